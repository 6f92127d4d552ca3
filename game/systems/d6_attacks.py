"""Attacks with dice pools: a roll against one of three defences, for flat Strength."""

import esper

from game.components.effects import Winding
from game.core.figure import Figure
from game.core.table import Rule, Table
from game.model.events import Attacked, Lapsed, Pool, StanceTaken
from game.model.gear import reach_of
from game.model.orders import MOVES, Attack, Stance
from game.questions.contests import Contest, contest_at, hits, holds, multiplier
from game.questions.reach import find_target, next_in_line, weapon_now
from game.systems.effects import afflict
from game.systems.health import wound
from game.systems.movement import provokers
from game.systems.pools import roll_pool
from game.systems.properties import after_hit
from game.systems.psi import spend_psi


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
    terms = contest_at(table, attacker, target, close)
    roll = roll_pool(table.house, attacker.dice, terms.points, terms.bonus + psi * table.house.psi_attack)
    if _contest(table, attacker, target, terms, roll, multiplier(table.house, roll.crit, twin), manner):
        after_hit(table, attacker, target, terms.weapon, roll.crit, True)
        if roll.crit and (behind := next_in_line(table, attacker, target, terms.weapon)):
            _contest(table, attacker, behind, contest_at(table, attacker, behind, close), roll, 1, "through")


class PoolAttacks(Rule):
    heeds = (Attack,)

    def process(self, table: Table) -> None:
        for who, order, _ in table.acts[Attack]:
            weapon = weapon_now(table, who)
            clubbing, target = weapon is not who.weapon, find_target(table, who, order.target, reach_of(weapon))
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
