"""What a referee can do to a fight between rounds. Each says so in an event."""

from collections.abc import Mapping, Sequence

import esper
from msgspec import structs

from game.components.combatant import Combatant, Gone
from game.components.effects import Camped, FateRoll
from game.components.gear import Durability
from game.core.dice import explode, face, roll_each
from game.core.figure import Figure
from game.core.table import Table
from game.model.errors import BadInput
from game.model.events import RESTING, Died, Overruled
from game.model.fighter import Fighter
from game.model.gear import Slot, Weapon, Worn
from game.model.values import Cell, Dice, Entry
from game.systems.blow import Blow, land
from game.systems.checks import attempt
from game.systems.death import Deaths, Verdict
from game.systems.effects import DropChannels, afflict, break_wind_up, cure, end_channel, lift_charms
from game.systems.fate import roll_fate, sharing_fate
from game.systems.hands import destroy
from game.systems.health import hurt, mend
from game.systems.muster import enlist, wear
from game.systems.totals import recount
from game.systems.triggers import React

_OUTSIDE = Weapon(name="referee")
_CAMP_DIE = 100


def announce(
    table: Table, who: Figure | None, what: str, value: object = "", was: object = "", about: Entry | None = None,
    by: int = 0,
) -> None:  # fmt: skip
    bare = about and Entry(name=about.name, label=about.label, gender=about.gender)
    table.events.append(Overruled(who.id if who else 0, what, str(value), str(was), bare, by))


def revise(table: Table, who: Figure, **changes: object) -> None:
    """Changes their spec. `who` is stale afterwards."""
    esper.component_for_entity(who.id, Combatant).spec = structs.replace(who.spec, **changes)
    table.standing = [other for other in table.standing if other.id != who.id]
    recount(table, table.seat(who.id))
    table.standing.sort(key=lambda figure: figure.id)


def roll(table: Table, who: Figure, dice: Dice) -> int:
    """For the number in a ruling. These dice don't explode."""
    faces = [face(who.dice, sides) for sides in dice.each]
    total = max(0, sum(faces) + dice.flat)
    if faces:
        terms = "+".join(map(str, faces)) + (f"{dice.flat:+}" if dice.flat else "")
        announce(table, who, "roll", dice, terms if terms == str(total) else f"{terms} = {total}")
    return total


def settle(table: Table) -> None:
    """A ruling may end the fight, or open it again."""
    clock, ended = table.clock, (table.clock.outcome, table.clock.winner)
    clock.outcome, clock.winner, clock.phase, clock.last_hurt = "ongoing", None, "", clock.round
    for figure in table.standing:
        figure.plan.orders = figure.plan.rolls = figure.guard.rolls = ()
    for rule in (React(), Deaths(), DropChannels(), Verdict()):
        rule.process(table)
    if ended[0] != "ongoing" and ended == (clock.outcome, clock.winner):
        table.events.pop()  # it had been told already


def set_hp(table: Table, who: Figure, hp: int) -> None:
    announce(table, who, "hp", hp, who.health.hp)
    who.health.hp, who.health.max_hp, who.health.felled = hp, max(hp, who.health.max_hp), (0, "referee", "")
    gone = esper.try_component(who.id, Gone)
    if gone and not hp:
        gone.fled = False
    elif not (
        gone and gone.fled and table.clock.outcome != "ongoing"
    ):  # tending a runaway doesn't start the fight again
        _bring_back(table, who)


def set_max_hp(table: Table, who: Figure, most: int) -> None:
    announce(table, who, "max", most, who.health.max_hp)
    who.health.hp, who.health.max_hp = min(most, who.health.hp), most


def _bring_back(table: Table, who: Figure) -> None:
    if who.health.hp:
        table.restore(who)


def set_armour(table: Table, who: Figure, slot: Slot, left: int) -> None:
    piece = getattr(who.kit, slot)
    wearing = esper.try_component(piece, Durability)
    announce(table, who, slot, left, wearing.left if wearing else 0)
    if wearing and left:
        wearing.left, wearing.full = left, max(left, wearing.full)
        who.look_up()
    elif wearing:
        destroy(table, who, piece)
    elif left:
        wear(who, Worn(name=slot, slot=slot), left)
        recount(table, who)


def set_psi(table: Table, who: Figure, psi: int) -> None:
    announce(table, who, "psi", psi, who.psi.pool)
    who.psi.pool = psi


def set_bandages(table: Table, who: Figure, bandages: int) -> None:
    announce(table, who, "bandages", bandages, who.kit.bandages)
    who.kit.bandages = bandages


def set_effect(table: Table, who: Figure, effect: str, on: bool) -> None:
    announce(table, who, "effect")
    if on:
        afflict(table, who, effect, 0)
    else:
        cure(table, who, effect)
        lift_charms(table, who, lambda charm: charm.name == effect)
    table.notice(who)


def has_camped(table: Table, who: Figure) -> bool:
    return esper.try_component(who.id, Camped) == Camped(table.round)


def _recover(table: Table, who: Figure, keeping: str = "") -> None:
    """Whatever lasts only a fight is over."""
    for effect in who.effects:
        if effect != keeping:
            cure(table, who, effect)
    lift_charms(table, who, lambda _: True)
    end_channel(table, who)
    break_wind_up(table, who)


def camp(table: Table, resting: Sequence[Figure]) -> None:
    fresh = [who for who in resting if not has_camped(table, who)]
    if not fresh:
        raise BadInput("ruling-camped")
    announce(table, None, "camp")
    for who in fresh:
        esper.add_component(who.id, Camped(table.round))
        mend(table, who, who, RESTING, explode(who.dice, _CAMP_DIE), 0)
        _recover(table, who, keeping="injury")


def town(table: Table, resting: Sequence[Figure]) -> None:
    announce(table, None, "town")
    for who in resting:
        esper.try_remove_component(who.id, Camped)
        mend(table, who, who, RESTING, (), who.max_hp - who.hp)
        _recover(table, who)


def fate_spent(table: Table, who: Figure) -> bool:
    fated = [one for one in sharing_fate(table, who) if one.spec.fate]
    return bool(fated) and not any(esper.has_component(one.id, FateRoll) for one in fated)


def spend_fate(table: Table, who: Figure) -> None:
    esper.try_remove_component(who.id, FateRoll)
    revise(table, who, fate=True)  # with no roll beside it, that is how a spent one is remembered


def call_fate(table: Table, who: Figure) -> None:
    """For any hopeless spot. One who has just been killed may live after all."""
    if fate_spent(table, who):
        raise BadInput("ruling-fate-spent", name=who.spec)
    announce(table, who, "fate")
    dead = not who.health.hp
    roll_fate(table, who)
    if dead:
        _bring_back(table, who)
    spend_fate(table, who)


def grant_fate(table: Table, who: Figure) -> None:
    announce(table, who, "gets-fate")
    for one in sharing_fate(table, who):
        if one is who or one.spec.fate:
            esper.add_component(one.id, FateRoll())
    revise(table, who, fate=True)


def arrive(table: Table, who: Figure, wear_left: Mapping[str, int], alive: bool, camped: bool) -> None:
    """As an earlier fight left them."""
    for spec, state in who.gear.values():
        if isinstance(state, Durability):
            state.left = wear_left[spec.name]
    if camped:
        esper.add_component(who.id, Camped(0))
    if not alive:
        who.health.hp = 0
        table.remove(who, fled=False)


def place(table: Table, who: Figure, cell: Cell) -> None:
    announce(table, who, "at", f"{cell[0]} {cell[1]}")
    who.position.at = cell
    _bring_back(table, who)


def send_off(table: Table, who: Figure) -> None:
    announce(table, who, "leaves")
    table.remove(who, fled=True)


def disarm(table: Table, who: Figure) -> None:
    announce(table, who, "disarmed")
    if who.kit.weapon:
        who.kit.twin = 0
        destroy(table, who, who.kit.weapon)


def strike_from_outside(table: Table, who: Figure, damage: Dice, guard: int, crit: bool) -> None:
    """A cannonball or a falling beam. Where blows pass through guard and armour, so does this."""
    faces = sum(roll_each(who.dice, damage.each), ())
    size = max(0, sum(faces) + damage.flat)
    announce(table, who, "damage", damage)
    if table.ruleset.blow:
        who.guard.rolls, who.guard.shield = ((0, guard),) if guard else (), 0
        crit = crit or len(faces) > len(damage.each)
        flat = size - sum(faces)
        land(
            table, [Blow(who, who, _OUTSIDE, "referee", damage.sides, faces, flat, 0, 0, size, crit, more=damage.more)]
        )
    else:
        hurt(table, who, size, 0, "referee")
    who.health.felled = (0, "referee", "")
    if not who.health.hp and (gone := esper.try_component(who.id, Gone)):
        gone.fled = False
        table.events.append(Died(who.id, *who.health.felled))


def free_test(table: Table, who: Figure, characteristic: str, difficulty: int) -> None:
    announce(table, who, "check")
    attempt(table, who, characteristic, difficulty, 0)


def bring_in(table: Table, spec: Fighter, seed: int) -> None:
    spent = any(one.spec.player == spec.player != "" and fate_spent(table, one) for one in table.figures.values())
    announce(table, newcomer := enlist(table, spec, seed), "new")
    if spent:
        spend_fate(table, newcomer)


def lay_tile(table: Table, cell: Cell, tile: str) -> None:
    table.reshape(table.field.with_tile([cell], tile))
    announce(table, None, "ground", tile, f"{cell[0]} {cell[1]}")


def note(table: Table, text: str) -> None:
    announce(table, None, "note", text)
