"""The odds of one attack or spell, counted from the engine's own, for when they can't be worked out."""

from collections import Counter
from math import dist

from game.core.battle import Battle
from game.core.figure import Figure
from game.core.table import Table
from game.core.view import View
from game.model import events as e
from game.model.events import Event, Pool
from game.model.gear import reach_of, shoots
from game.model.magic import Spell
from game.model.orders import Attack, Cast, Defend, Order, Orders, Use
from game.odds.figures import Circumstances, Odds
from game.odds.followed import acting_phase
from game.odds.scratch import Forecast, replayed, vitals
from game.odds.supposed import Drafted
from game.questions.actions import beats_for
from game.questions.psi import affordable
from game.questions.reach import engaged, weapon_used
from game.questions.workings import working_of
from game.systems.abilities import LandWindUps
from game.systems.guard import RaiseGuards
from game.systems.totals import judge_bonuses


def played_odds(
    view: View, maker: int, order: Attack | Cast | Use, target: int, how: Circumstances, glimpse: int = 0
) -> Forecast[Odds]:
    before, rules = view.fighters[target], acting_phase(view.ruleset)[type(order),]
    counts, losses = Counter[str](), Counter[tuple[int, bool]]()

    def act(table: Table) -> None:
        suppose(table, table.figures[maker], order, table.figures[target], how)
        RaiseGuards().process(table)
        table.acts = {type(order): [(table.figures[maker], order, ())]}
        for process in rules:
            process(table)
        while table.figures[maker].marked and type(order) is Use:  # as if nobody stepped aside
            LandWindUps().process(table)

    def play() -> int:
        events = battle.apply(act)
        hp, armour = battle.ask(lambda table: vitals(table.figures[target]))
        hit = hp < before.hp or armour < before.body + before.helmet
        counts["worn"] += max(0, before.body + before.helmet - armour)
        if type(order) is not Attack:
            hit = not any(_foiled(event, target) for event in events)
        losses[max(0, before.hp - hp), hit] += 1
        counts.update({name for event in events if (name := _counted(event, maker, target))})
        return len(events)

    def figure(plays: int) -> Odds:
        crit, armour, weapon = (counts[name] / plays for name in ("crit", "armour", "weapon"))
        odds = Odds(crit=crit, armour_breaks=armour, weapon_breaks=weapon, exact=False)
        odds.armour_worn = counts["worn"] / plays
        for (lost, hit), count in losses.items():
            odds.add(count / plays, lost, before.hp, hit)
        return odds

    with Battle.imagine(view, 0) as battle:
        battle.apply(lambda table: _make_ready(table, table.figures[maker], order, table.figures[target], how))
        for odds in replayed(battle, play, figure, glimpse):
            if counts["unmet"]:  # an ability's conditions hang on no dice
                yield Odds(damage={0: 1.0}, hp_loss={0: 1.0})
                return
            yield odds


def suppose(table: Table, maker: Figure, order: Order, target: Figure, how: Circumstances) -> None:
    """The orders that conditions may ask about."""
    Drafted((order,)).seal(maker)
    Drafted(_orders_of(target, maker, how.defences)).seal(target)
    maker.turn.charging = how.charge
    judge_bonuses(table)


def _orders_of(target: Figure, maker: Figure, defences: int) -> Orders:
    """Besides what their tell has shown, one who doesn't defend is taken to attack."""
    guards = (Defend(),) * defences
    if not target.turn.told:
        return guards or (() if target.turn.occupied else (Attack(maker.id),))
    known = (*guards, *(order for order in target.turn.told if type(order) is not Defend))
    return known + (Attack(maker.id),) * (target.actions - sum(beats_for(target, order) for order in known))


def _make_ready(table: Table, maker: Figure, order: Attack | Cast | Use, target: Figure, how: Circumstances) -> None:
    """In reach, loaded, and with the psi for it."""
    table.clock.beat = 1
    if isinstance(order, Attack):
        close = engaged(table, maker) if how.close is None else how.close
        reach, centre = reach_of(weapon_used(maker.weapon, close)), target.at
        if maker.weapon and (loading := maker.gear[maker.kit.weapon][1]):
            loading.left = 0
    else:
        working = working_of(maker, order)
        close, reach = False, working.range
        centre = order.at or table.figures[order.target or maker.id].at
        if isinstance(working, Spell) and not affordable(table.house, working.cost, maker.psi.pool):
            maker.psi.pool = working.cost
    taken, shot = (
        {other.at for other in table.standing if other is not maker},
        type(order) is Attack and shoots(maker.weapon),
    )
    cells = [
        cell
        for cell in (maker.at, *table.field.area(centre, reach))
        if cell in table.field.steps and cell not in taken and table.field.reaches(cell, centre, reach)
        if not shot or engaged(table, maker, cell) == close
    ]
    maker.position.at = min(cells, key=lambda cell: dist(cell, maker.at), default=centre)


def _foiled(event: Event, target: int) -> bool:
    if type(event) is e.SpellCast:
        return event.roll is not None and event.roll.failed
    if type(event) is e.Saved:
        return event.who == target and event.passed
    return type(event) is e.Lapsed or (type(event) is e.Resisted and event.who == target and event.held)


def _counted(event: Event, maker: int, target: int) -> str:
    match event:
        case e.Struck(crit=True) | e.Attacked(roll=Pool(crit=True)) | e.SpellCast(roll=Pool(crit=True)):
            return "crit" if event.who == maker else ""
        case e.GearBroke(slot="body" | "helmet") if event.who == target:
            return "armour"
        case e.Fumbled(fate="broken") if event.who == maker:
            return "weapon"
        case e.Lapsed(why="unmet") if event.who == maker:
            return "unmet"
    return ""
