"""What a referee can do to a fight between rounds. Each says so in an event."""

import esper

from game.components.combatant import Gone
from game.components.gear import Durability, Item, Loading
from game.core.dice import roll_each
from game.core.figure import Figure
from game.core.table import Table
from game.model.events import Overruled
from game.model.fighter import Fighter
from game.model.gear import Slot, Weapon, Worn
from game.model.values import Cell, Dice
from game.questions.hands import fits
from game.systems.blow import Blow, land
from game.systems.checks import attempt
from game.systems.death import Deaths, Verdict
from game.systems.effects import DropChannels, afflict, cure
from game.systems.hands import destroy
from game.systems.health import hurt
from game.systems.muster import enlist, wear
from game.systems.totals import recount
from game.systems.triggers import React

_OUTSIDE = Weapon(name="referee")


def _announce(table: Table, who: Figure | None, what: str, value: object = "", was: object = "") -> None:
    table.events.append(Overruled(who.id if who else 0, what, str(value), str(was)))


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
    _announce(table, who, "hp", hp, who.health.hp)
    who.health.hp, who.health.max_hp, who.health.felled = hp, max(hp, who.health.max_hp), (0, "referee", "")
    if hp:
        _bring_back(table, who)


def _bring_back(table: Table, who: Figure) -> None:
    if who.health.hp and esper.has_component(who.id, Gone):
        esper.remove_component(who.id, Gone)
        table.standing = sorted([*table.standing, who], key=lambda figure: figure.id)


def set_armour(table: Table, who: Figure, slot: Slot, left: int) -> None:
    piece = getattr(who.kit, slot)
    wearing = esper.try_component(piece, Durability)
    _announce(table, who, slot, left, wearing.left if wearing else 0)
    if wearing and left:
        wearing.left, wearing.full = left, max(left, wearing.full)
    elif wearing:
        destroy(table, who, piece)
    elif left:
        wear(who, Worn(name=slot, slot=slot), left)
        recount(table, who)


def set_psi(table: Table, who: Figure, psi: int) -> None:
    _announce(table, who, "psi", psi, who.psi.pool)
    who.psi.pool = psi


def set_bandages(table: Table, who: Figure, bandages: int) -> None:
    _announce(table, who, "bandages", bandages, who.kit.bandages)
    who.kit.bandages = bandages


def set_effect(table: Table, who: Figure, effect: str, on: bool) -> None:
    _announce(table, who, "effect")
    if on:
        afflict(table, who, effect, 0)
    else:
        cure(table, who, effect)


def place(table: Table, who: Figure, cell: Cell) -> None:
    _announce(table, who, "at", f"{cell[0]} {cell[1]}")
    who.position.at = cell
    _bring_back(table, who)


def send_off(table: Table, who: Figure) -> None:
    _announce(table, who, "leaves")
    table.remove(who, fled=True)


def give_weapon(table: Table, who: Figure, weapon: Weapon) -> None:
    item = esper.create_entity(Item(weapon), Loading())
    who.kit.items += (item,)
    if fits(weapon, who.weapon, who.kit.shield != 0):
        who.kit.weapon = item
    recount(table, who)
    _announce(table, who, "gets", weapon.name)


def disarm(table: Table, who: Figure) -> None:
    _announce(table, who, "disarmed")
    if who.kit.weapon:
        who.kit.twin = 0
        destroy(table, who, who.kit.weapon)


def strike_from_outside(table: Table, who: Figure, damage: Dice, guard: int, crit: bool) -> None:
    """A cannonball or a falling beam. Where blows pass through guard and armour, so does this."""
    faces = sum(roll_each(who.dice, damage.each), ())
    size = max(0, sum(faces) + damage.flat)
    _announce(table, who, "damage", damage)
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


def free_test(table: Table, who: Figure, characteristic: str, difficulty: int) -> None:
    _announce(table, who, "check")
    attempt(table, who, characteristic, difficulty, 0)


def bring_in(table: Table, spec: Fighter, seed: int) -> None:
    _announce(table, enlist(table, spec, seed), "new")


def lay_tile(table: Table, cell: Cell, tile: str) -> None:
    table.reshape(table.field.with_tile([cell], tile))
    _announce(table, None, "ground", tile, f"{cell[0]} {cell[1]}")


def note(table: Table, text: str) -> None:
    _announce(table, None, "note", text)
