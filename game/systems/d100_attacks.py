"""Attacks of the d100 scale: the roll is the damage."""

import esper
from msgspec import Struct

from game.components.gear import Loading
from game.core.dice import explode
from game.core.field import distance
from game.core.table import Act, Figure, Rule, Table
from game.model.events import Faces, Fumbled, Lapsed, TurnLost
from game.model.gear import Weapon, has_property
from game.model.orders import Attack
from game.systems.aim import engaged, find_target, flank_bonus, reach_of
from game.systems.blow import Blow, land
from game.systems.hands import destroy
from game.systems.movement import MOVES, provokers
from game.systems.psi import spend_psi


class Swing(Struct, frozen=True, gc=False):
    """All that is known of a blow before its die falls."""

    sides: int
    flat: int
    bonus: int
    brittle: bool


def swing_of(table: Table, attacker: Figure, target: Figure, weapon: Weapon | None) -> Swing:
    totals, house = attacker.totals.bonus, table.house
    if weapon is None:
        return Swing(house.fist_die, 0, totals.damage + totals.fists, False)
    bonus = totals.aim if weapon.range else totals.damage
    if weapon.flank:
        bonus += flank_bonus(table, attacker, target, weapon)
    if target.kit.shield and has_property(weapon, "shield_breaker"):
        bonus += house.shield_breaker
    brittle = house.fumbles and not weapon.sturdy and not totals.sure_grip
    return Swing(weapon.damage.sides, weapon.damage.flat, bonus, brittle)


def fumbles(swing: Swing, faces: Faces) -> bool:
    return swing.brittle and faces == (1,)


def strike(
    table: Table, attacker: Figure, target: Figure, weapon: Weapon | None, manner: str, charge: int = 0, psi: int = 0
) -> Blow | None:
    swing = swing_of(table, attacker, target, weapon)
    sides, flat = swing.sides, swing.flat
    faces = explode(attacker.dice, sides) if sides else ()
    rolled = sum(faces)
    if rolled == 1 and weapon and fumbles(swing, faces):
        destroy(table, attacker, attacker.kit.weapon)
        table.events.append(Fumbled(attacker.id, target.id, weapon.name, sides))
        return None
    rolled += flat + charge
    bonus = swing.bonus + psi * table.house.psi_attack
    if bonus < -rolled:
        bonus = -rolled
    return Blow(attacker, target, weapon, manner, sides, faces, flat, bonus, charge, rolled + bonus, len(faces) > 1)


def _attack(table: Table, acts: list[Act], manner: str) -> None:
    blows = []
    for who, order, _ in acts:
        weapon = who.weapon
        if weapon and weapon.range and engaged(table, who):
            weapon = None
        target = find_target(table, who, order.target, (weapon.range or weapon.reach) if weapon else 1)
        if target is None:
            table.events.append(Lapsed(who.id, order, "no-reach"))
            continue
        if weapon and weapon.reload:
            loading = esper.component_for_entity(who.kit.weapon, Loading)
            if loading.left:
                table.events.append(Lapsed(who.id, order, "unloaded"))
                continue
            loading.left = weapon.reload
        charge = 0
        if who.turn.charging and not (weapon and weapon.range):
            who.turn.charging, charge = False, max(0, table.house.charge + who.totals.bonus.charge)
        psi = spend_psi(table, who, order.psi) if order.psi else 0
        if blow := strike(table, who, target, weapon, manner, charge, psi):
            blows.append(blow)
    land(table, blows)


class Attacks(Rule):
    heeds = (Attack,)

    def process(self, table: Table) -> None:
        _attack(table, table.acts[Attack], "attack")


class FirstStrikes(Rule):
    """A pike meets whoever walked into its reach; those it fells lose the rest of their round."""

    heeds = (Attack,)

    def process(self, table: Table) -> None:
        if table.clock.beat == 1:
            return
        first = []
        for act in table.acts[Attack]:
            if (weapon := act[0].weapon) and weapon.first_strike and self._met_on_the_way(table, act):
                first.append(act)
        if not first:
            return
        table.acts[Attack] = [act for act in table.acts[Attack] if act not in first]
        upright = [figure for figure in table.standing if figure.health.hp]
        _attack(table, first, "first")
        for figure in upright:
            if not figure.health.hp:
                figure.plan.orders = ()
                table.acts = {kind: [a for a in acts if a[0] is not figure] for kind, acts in table.acts.items()}
                table.events.append(TurnLost(figure.id, "interrupted"))

    def _met_on_the_way(self, table: Table, act: Act) -> bool:
        who, order, _ = act
        target = find_target(table, who, order.target, reach_of(who.weapon))
        if target is None or target.position.origin == target.position.at:
            return False
        return distance(who.position.origin, target.position.origin) > reach_of(who.weapon)


class FreeAttacks(Rule):
    heeds = MOVES

    def process(self, table: Table) -> None:
        blows = []
        for enemy, mover in provokers(table):
            weapon = enemy.weapon
            if blow := strike(table, enemy, mover, None if weapon and weapon.range else weapon, "free"):
                blows.append(blow)
        if blows:
            land(table, blows)
