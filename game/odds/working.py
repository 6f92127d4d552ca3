"""The odds of a spell, a supply or an ability on one fighter."""

from game.core.battle import Battle
from game.core.sheet import Sheet
from game.core.view import View
from game.model.events import Pool
from game.model.house import House
from game.model.magic import Ability, Spell, Working
from game.model.values import Cell
from game.odds.dice import contest, pools
from game.odds.figures import Circumstances, Odds
from game.odds.followed import NotFollowed, check_one_act
from game.odds.played import played_odds
from game.odds.scratch import Forecast, settled
from game.questions.psi import shortfall, toll_of_ones
from game.questions.workings import damage_of, is_resisted, order_for, resistance, touched_by


def working_odds(view: View, maker: int, working: Working, target: int) -> Odds:
    """The target is taken to be in range, and the psi to be there. The view needs its `position`."""
    return settled(working_forecast(view, maker, working, target))


def working_forecast(
    view: View, maker: int, working: Working, target: int, at: Cell | None = None, defences: int = 0, glimpse: int = 0
) -> Forecast[Odds]:
    """`at`: its centre, if that isn't the target. `glimpse`: the plays behind a first, rough figure."""
    try:
        with Battle.imagine(view, 0) as battle:
            battle.ask(lambda table: check_one_act(table, table.figures[maker], table.figures[target], blows=False))
        yield _worked_out(view, view.fighters[maker], working, view.fighters[target])
    except NotFollowed:
        centre = view.occupant(at) if at else view.fighters[target]
        aimed = working.target == "cell" and at is not None
        order = order_for(
            working, 0 if aimed or not centre or working.target == "self" else centre.id, at if aimed else None
        )
        yield from played_odds(view, maker, order, target, Circumstances(defences), glimpse)


def _worked_out(view: View, mine: Sheet, working: Working, theirs: Sheet) -> Odds:
    house, odds = view.house, Odds()
    damage = working.damage
    # Only a flat amount is worked out. Dice, blows and conditions are played.
    if (
        not isinstance(damage, int)
        or working.save
        or (working.harms and working.parts)
        or (type(working) is Ability and (working.if_ or working.unless))
    ):
        raise NotFollowed
    if (damage and working.heal) or (theirs is mine and (working.drain or _may_backlash(house, mine, working))):
        raise NotFollowed
    if not (isinstance(working, Spell) and is_resisted(working)):
        odds.add(1.0, damage, theirs.hp, hit=True)
        return odds
    rolls = pools(house, mine.totals.sorcery)
    landed = contest(house, mine.totals.sorcery, 0, resistance(house, theirs.totals), 0, spell=True)
    danger, botch = working.school and working.school.danger, 0.0
    if danger and theirs in touched_by(view, mine, danger, mine.at):
        if danger.heal or danger.drain or danger.save or danger.parts or not isinstance(danger.damage, int):
            raise NotFollowed
        odds.add(botch := sum(chance for roll, chance in rolls if roll.botch), danger.damage, theirs.hp, hit=False)
    odds.add(1 - sum(landed) - botch, 0, theirs.hp, hit=False)
    for crit, chance in enumerate(landed):
        odds.add(chance, damage_of(house, damage, Pool(crit=bool(crit))), theirs.hp, hit=True)
    odds.crit = sum(chance for roll, chance in rolls if roll.crit)
    return odds


def _may_backlash(house: House, mage: Sheet, working: Working) -> bool:
    if not isinstance(working, Spell):
        return False
    ones = min(mage.totals.sorcery, house.max_dice) if is_resisted(working) else 0
    return shortfall(working.cost + toll_of_ones(house, ones), mage.psi) > 0
