"""What a spell or a supply would be worth just now, in HP."""

from game.core.field import distance
from game.core.sheet import Sheet
from game.core.view import View
from game.model.magic import Spell, Working
from game.model.orders import Cast, Decision, Order, Use
from game.model.values import NO_BONUS, Cell, mean_of
from game.odds.dice import contest
from game.questions.workings import is_resisted, resistance, supply_named, touched_by
from game.rulesets.legality import is_legal


def landing_chance(view: View, mage: Sheet, victim: Sheet) -> tuple[float, float]:
    return contest(view.house, mage.totals.sorcery, 0, resistance(view.house, victim.totals), 0, True)


def _effect_on(view: View, me: Sheet, working: Working, other: Sheet) -> float:
    """How much good it does them."""
    house, gain = view.house, float(min(mean_of(working.heal), other.max_hp - other.hp))
    if working.heal and other.hp * 2 > other.max_hp:
        gain /= 3
    ailments = {"bleeding": house.bleeding * 3, "poison": house.poison, "stun": other.max_hp / 4, "injury": 1}
    gain += sum(ailments[name] for name in working.cure if name in other.effects)
    gain -= sum(ailments[name] for name in working.inflict if name not in other.effects)
    gain -= min(mean_of(working.damage), other.hp) * (1.5 if mean_of(working.damage) >= other.hp else 1)
    if working.bonus != NO_BONUS and working.name not in other.effects:
        parts = working.bonus.parts()
        if set(parts) != {"ward"} or any(enemy.spec.spells for enemy in view.enemies(other)):
            gain += other.max_hp / 8 * (1 if sum(parts.values()) > 0 else -1)
    if other.spec.spells:
        gain += max(working.psi, -other.psi) * house.backlash_damage
    if working.push and distance(me.at, other.at) <= 1:
        gain -= me.max_hp / 10
    return gain


def worth(view: View, me: Sheet, working: Working, centre: Cell) -> float:
    total = 0.0
    for other in touched_by(view, me, working, centre):
        chance = sum(landing_chance(view, me, other)) if is_resisted(working) else 1
        total += chance * _effect_on(view, me, working, other) * (1 if other.side == me.side else -1)
    return total


def best_working(view: View, decision: Decision, chosen: list[Order]) -> tuple[float, Order | None]:
    me = view.decider(decision)
    workings: list[Working] = [*me.spec.spells, *(supply_named(me.spec, name) for name in dict.fromkeys(me.supplies))]
    best: tuple[float, Order | None] = (0.0, None)
    for working in workings:
        for other in [me] if working.target == "self" else view.standing():
            if view.field.reaches(me.at, other.at, working.range):
                order = (Cast if isinstance(working, Spell) else Use)(working.name, 0 if other is me else other.id)
                if (
                    is_legal(view, decision, (*chosen, order))
                    and (value := worth(view, me, working, other.at)) > best[0]
                ):
                    best = (value, order)
    return best
