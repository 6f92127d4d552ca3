"""Attacks of the d100 scale: the roll is the damage."""

from typing import Literal

import esper

from game.components.gear import Loading
from game.core.dice import explode
from game.core.field import distance, reading_order
from game.core.figure import Figure
from game.core.table import Act, Rule, Table
from game.model.events import Fumbled, Lapsed, TurnLost
from game.model.gear import Weapon, reach_of, shoots
from game.model.orders import MOVES, Attack
from game.questions.occasions import attack_with
from game.questions.reach import find_target, weapon_now, weapon_used
from game.questions.swings import charge_of, fumbles, percent_of, swing_at
from game.systems.blow import Blow, land
from game.systems.firings import whoever_takes
from game.systems.hands import destroy, drop
from game.systems.movement import provokers
from game.systems.pools import roll_again
from game.systems.psi import spend_psi
from game.systems.rounds import cut_short, end_charge
from game.systems.targets import tell_redirection
from game.systems.totals import count_bonuses


def strike(
    table: Table, attacker: Figure, target: Figure, weapon: Weapon | None, manner: str, charge: int = 0, psi: int = 0,
    percent: int = 100,
) -> Blow | None:  # fmt: skip
    if table.watched:
        target = whoever_takes(table, attacker, target, weapon)
    if table.held is not None:
        count_bonuses(table, attacker, target)
    swing = swing_at(table, attacker, target, weapon)
    sides, flat, more = swing.sides, swing.flat, swing.more
    faces = explode(attacker.dice, sides) if sides else ()
    for further in more:
        faces += explode(attacker.dice, further)
    if swing.twice and sides:
        faces = roll_again(table, attacker, faces, (sides, *more), swing.twice > 0)
    rolled = sum(faces)
    if weapon and rolled <= len(faces) + swing.fumble and fumbles(swing, faces):
        table.note("fumble", attacker, target, {"roll": rolled} | attack_with(weapon))
        fate: Literal["broken", "dropped", "kept"] = "kept" if attacker.totals.lanyard else table.house.fumbled
        if fate != "kept":
            (drop if fate == "dropped" else destroy)(table, attacker, attacker.kit.weapon)
        table.events.append(
            Fumbled(attacker.id, target.id, weapon.name, sides, more, fate, faces * (rolled > len(faces)))
        )
        return None
    rolled += flat + charge
    bonus, crit = swing.bonus + psi * table.house.psi_attack, len(faces) > 1 + len(more)
    if bonus < -rolled and table.rules.edition == 1:  # its records made the sum add up by a false bonus
        bonus = -rolled
    percent = percent_of(swing, crit, percent)
    left = max(0, rolled + bonus) * percent // 100
    return Blow(
        attacker, target, weapon, manner, sides, faces, flat, bonus, charge, left, crit, more=more, percent=percent,
        pierce=swing.pierce,
    )  # fmt: skip


def _attack(table: Table, acts: list[Act], manner: str) -> None:
    blows = []
    if table.watched:  # who is stepped in front of mustn't hang on the order of listing
        acts = sorted(acts, key=lambda act: reading_order(act[0].at))
    for who, order, _ in acts:
        weapon = None if order.fist else weapon_now(table, who)
        target = find_target(table, who, order.target, reach_of(weapon))
        if target is None or who.totals.routed:
            table.events.append(Lapsed(who.id, order, "routed" if target else "no-reach"))
            continue
        if weapon and weapon.reload:
            loading = esper.component_for_entity(who.kit.weapon, Loading)
            if loading.left:
                table.events.append(Lapsed(who.id, order, "unloaded"))
                continue
            loading.left = weapon.reload
        if target.id != order.target:
            tell_redirection(table, who, order.target, target.id)
        charge = 0
        if who.turn.charging and not shoots(weapon):
            charge = charge_of(table.house, who.totals, weapon)
            end_charge(table, who)
        psi = spend_psi(table, who, order.psi) if order.psi else 0
        if blow := strike(table, who, target, weapon, manner, charge, psi):
            blows.append(blow)
    land(table, blows)


class Attacks(Rule):
    heeds = (Attack,)

    def process(self, table: Table) -> None:
        _attack(table, table.acts[Attack], "attack")


class FirstStrikes(Rule):
    """A pike meets whoever walked into its reach, and the quick strike first. The felled lose the round."""

    heeds = (Attack,)

    def process(self, table: Table) -> None:
        first = []
        for act in table.acts[Attack]:
            if (
                (weapon := act[0].weapon)
                and weapon.first_strike
                and not act[1].fist
                and self._met_on_the_way(table, act)
            ) or act[0].totals.quick:
                first.append(act)
        if not first:
            return
        table.acts[Attack] = [act for act in table.acts[Attack] if act not in first]
        upright = [figure for figure in table.standing if figure.health.hp]
        _attack(table, first, "first")
        for figure in upright:
            if not figure.health.hp:
                cut_short(table, figure)
                table.events.append(TurnLost(figure.id, "interrupted"))

    def _met_on_the_way(self, table: Table, act: Act) -> bool:
        who, order, _ = act
        if table.clock.beat == 1:
            return False
        target = find_target(table, who, order.target, reach_of(who.weapon))
        if target is None or target.position.origin == target.position.at:
            return False
        return distance(who.position.origin, target.position.origin) > reach_of(who.weapon)


class FreeAttacks(Rule):
    heeds = MOVES

    def process(self, table: Table) -> None:
        blows = []
        for enemy, mover in provokers(table):
            if blow := strike(table, enemy, mover, weapon_used(enemy.weapon, close=True), "free"):
                blows.append(blow)
        if blows:
            land(table, blows)
