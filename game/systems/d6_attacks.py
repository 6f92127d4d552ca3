"""Attacks with dice pools: a roll against one of three defences, for flat Strength."""

from typing import NamedTuple

import esper

from game.components.effects import Winding
from game.core.table import Figure, Rule, Table
from game.model.events import Attacked, Lapsed, Pool, StanceTaken
from game.model.gear import Weapon, has_property
from game.model.house import House
from game.model.orders import Attack, Stance
from game.model.values import Bonus
from game.systems.aim import engaged, find_target, flank_bonus, reach_of
from game.systems.effects import afflict
from game.systems.health import wound
from game.systems.movement import MOVES, provokers
from game.systems.pools import holds, roll_pool
from game.systems.properties import after_hit, next_in_line
from game.systems.psi import spend_psi


class Contest(NamedTuple):
    """All that is known of an attack before any die falls."""

    weapon: Weapon | None  # whose property counts
    points: int
    bonus: int
    strength: int
    defence: str
    defence_points: int
    defence_bonus: int


def defences(totals: Bonus) -> dict[str, int]:
    """In the order that settles ties."""
    armour = totals.armour + totals.hide + totals.shield + (totals.toughness if totals.ironborn else 0)
    return {"armour": armour, "athletics": totals.athletics, "toughness": totals.toughness}


def chosen_defence(totals: Bonus, standing: str, stunned: bool) -> tuple[str, int]:
    points = defences(totals)
    if stunned:
        del points["athletics"]
    name = standing if standing in points else max(points, key=points.__getitem__)
    return name, max(0, points[name])


def contest_of(table: Table, attacker: Figure, target: Figure, close: bool) -> Contest:
    """`close`: an enemy is adjacent, so a missile weapon is only something to hit with."""
    house, weapon, mine, theirs = table.house, attacker.weapon, attacker.totals.bonus, target.totals.bonus
    points, bonus, strength, cover = mine.melee, 0, mine.strength, 0
    if weapon and weapon.range and close:
        weapon, bonus = None, house.archer_in_melee
    elif weapon:
        strength += weapon.strength
        if weapon.range:
            points = mine.shooting
            cover = house.cover if table.field.shelters(target.position.at, attacker.position.at) else 0
        if weapon.flank:
            bonus += flank_bonus(table, attacker, target, weapon)
    if theirs.armour > 0 and has_property(weapon, "armour_piercing"):
        bonus += house.armour_piercing
    if target.kit.shield and has_property(weapon, "shield_breaker"):
        strength += house.shield_breaker
    defence = chosen_defence(theirs, target.guard.standing, "stun" in target.totals.effects)
    return Contest(weapon, points, bonus, max(0, strength), *defence, cover)


def hits(house: House, roll: Pool, against: Pool) -> bool:
    return not roll.failed and ((roll.crit and house.crits_always_hit) or not holds(against, roll.total))


def multiplier(house: House, crit: bool, twin: bool) -> int:
    return (house.crit_multiplier if crit else 1) * (2 if twin else 1)


def _contest(
    table: Table, attacker: Figure, target: Figure, terms: Contest, roll: Pool, times: int, manner: str
) -> bool:
    against = None if roll.failed else roll_pool(table.house, target.dice, terms.defence_points, terms.defence_bonus)
    hit = against is not None and hits(table.house, roll, against)
    held = attacker.weapon.name if attacker.weapon else ""
    if hit:
        cause = "free_attack" if manner == "free" else "crit" if roll.crit else "blow" if held else "fist"
        wound(table, target, terms.strength * times, attacker.id, cause, held)
    table.events.append(
        Attacked(
            attacker.id, target.id, held, manner, roll, terms.defence, against, hit, terms.strength, times,
            target.health.hp,
        )
    )  # fmt: skip
    if against and terms.defence == "toughness" and 1 in against.faces and not holds(against, roll.total):
        afflict(table, target, "bleeding", attacker.id)
        if against.botch:
            afflict(table, target, "injury", attacker.id)
    return hit


def _attack(table: Table, attacker: Figure, target: Figure, close: bool, psi: int, twin: bool, manner: str) -> None:
    terms = contest_of(table, attacker, target, close)
    roll = roll_pool(table.house, attacker.dice, terms.points, terms.bonus + psi * table.house.psi_attack)
    if _contest(table, attacker, target, terms, roll, multiplier(table.house, roll.crit, twin), manner):
        after_hit(table, attacker, target, terms.weapon, roll.crit, True)
        if roll.crit and (behind := next_in_line(table, attacker, target, terms.weapon)):
            _contest(table, attacker, behind, contest_of(table, attacker, behind, close), roll, 1, "through")


class PoolAttacks(Rule):
    heeds = (Attack,)

    def process(self, table: Table) -> None:
        for who, order, _ in table.acts[Attack]:
            weapon = who.weapon
            clubbing = weapon is not None and weapon.range > 0 and engaged(table, who)
            target = find_target(table, who, order.target, 1 if clubbing else reach_of(weapon))
            if target is None:
                table.events.append(Lapsed(who.id, order, "no-reach"))
                continue
            twin = who.kit.twin != 0 and not order.single and not clubbing
            if twin:
                esper.add_component(who.id, Winding())
            psi = spend_psi(table, who, order.psi)
            _attack(table, who, target, clubbing, psi, twin, "club" if clubbing else "attack")


class FreePoolAttacks(Rule):
    heeds = MOVES

    def process(self, table: Table) -> None:
        for enemy, mover in provokers(table):
            if mover.health.hp:
                _attack(table, enemy, mover, True, 0, False, "free")


class Stances(Rule):
    heeds = (Stance,)

    def process(self, table: Table) -> None:
        for who, order, _ in table.acts[Stance]:
            who.guard.standing = order.defence
            table.events.append(StanceTaken(who.id, order.defence))
