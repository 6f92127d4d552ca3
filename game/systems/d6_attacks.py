"""Attacks with dice pools: a roll against one of three defences, for flat Strength."""

import esper

from game.components.effects import Winding
from game.core.dice import excuse_spare_faces
from game.core.figure import Figure
from game.core.table import FEATURES, Rule, Table
from game.model.events import Attacked, Lapsed, Pool, StanceTaken
from game.model.gear import reach_of, shoots
from game.model.orders import MOVES, Attack, Stance
from game.questions.contests import Contest, contest_at, hits, holds, may_attack, multiplier, second_reaches, twin_share
from game.questions.occasions import attack_with
from game.questions.protection import soaked
from game.questions.reach import find_target, next_in_line, weapon_now, weapon_used
from game.systems.blow import note_attack
from game.systems.effects import afflict
from game.systems.firings import whoever_takes
from game.systems.health import wound
from game.systems.movement import provokers
from game.systems.pools import pool_twice
from game.systems.properties import after_hit
from game.systems.psi import spend_psi
from game.systems.rounds import end_charge
from game.systems.targets import tell_redirection
from game.systems.totals import count_bonuses


def contest_with(
    table: Table, attacker: Figure, target: Figure, terms: Contest, roll: Pool, manner: str, *, second: int = 0,
    twice: bool = False, percent: int = 100, means: str = "",
) -> Attacked:  # fmt: skip
    """`second` and `twice` are a twin grip's. `means` names a blow that no weapon strikes."""
    against = None
    if not roll.failed:
        against = pool_twice(table, target, terms.defence_points, terms.defence_bonus, terms.defence_twice)
    hit = against is not None and hits(table.house, roll, against)
    held = means or (attacker.weapon.name if attacker.weapon and manner != "fist" else "")
    times = 1 if manner == "through" else multiplier(table.house, roll.crit, twice)
    damage = (terms.strength + second) * times * percent // 100 if hit else 0
    soak, hp = soaked(table, target, attacker, damage), target.hp
    cause = "free_attack" if manner == "free" else "crit" if roll.crit else "blow" if held else "fist"
    wound(table, target, damage - soak, attacker.id, cause, held)
    event = Attacked(
        attacker.id, target.id, held, "attack" if manner == "fist" else manner, roll, terms.defence, against, hit,
        terms.strength, times, target.hp, second, percent, soak,
    )  # fmt: skip
    table.events.append(event)
    if attacker.has_triggers or target.has_triggers or table.watched:
        armed, melee = terms.weapon is not None or bool(means), not (shoots(terms.weapon) or means)
        margin = abs(roll.total - (against.total if against else 0))
        numbers = {"roll": sum(roll.faces), "damage": hp - target.hp, "margin": margin}
        numbers |= {} if means else attack_with(terms.weapon)
        if roll.botch:
            table.note("fumble", attacker, target, numbers, armed)
        parried = against is not None and not hit and melee
        note_attack(table, attacker, target, hit, roll.crit and manner != "through", parried, numbers, armed)
    if against and terms.defence == "toughness" and 1 in against.faces and not holds(against, roll.total):
        afflict(table, target, "bleeding", attacker.id)
        if against.botch:
            afflict(table, target, "injury", attacker.id)
    return event


def pool_attack(
    table: Table, attacker: Figure, target: Figure, close: bool, manner: str, psi: int = 0, both: bool = False,
    percent: int = 100,
) -> None:  # fmt: skip
    """`both`: weapons of a twin grip, if the other can take part."""
    if table.watched:
        target = whoever_takes(
            table, attacker, target, None if manner == "fist" else weapon_used(attacker.weapon, close)
        )
    if table.held is not None:
        count_bonuses(table, attacker, target)
    terms = contest_at(table, attacker, target, close, fist=manner == "fist")
    second = (
        twin_share(table.rules, attacker, terms.strength, second_reaches(table, attacker, target)) if both else None
    )
    if second is not None:
        esper.add_component(attacker.id, Winding())
    roll = pool_twice(table, attacker, terms.points, terms.bonus + psi * table.house.psi_attack, terms.attack_twice)
    twice = second is not None and table.rules.edition == 1  # its records tell a twin blow as a multiplier
    added = 0 if twice else second or 0
    if contest_with(table, attacker, target, terms, roll, manner, second=added, twice=twice, percent=percent).hit:
        after_hit(table, attacker, target, terms.weapon, roll.crit, True)
        if roll.crit and (behind := next_in_line(table, attacker, target, terms.weapon)):
            contest_with(table, attacker, behind, contest_at(table, attacker, behind, close), roll, "through")


class PoolAttacks(Rule):
    heeds = (Attack,)

    def process(self, table: Table) -> None:
        for who, order, _ in table.acts[Attack]:
            weapon = None if order.fist else weapon_now(table, who)
            target = find_target(table, who, order.target, reach_of(weapon))
            if target is None or who.totals.routed:
                table.events.append(Lapsed(who.id, order, "routed" if target else "no-reach"))
            elif not may_attack(table.house, esper.has_component(who.id, Winding)):
                table.events.append(Lapsed(who.id, order, "twin"))
                # Scenes that were written when it could attack again still hold the dice for that.
                excuse_spare_faces(who.dice, target.dice)
            else:
                if target.id != order.target:
                    tell_redirection(table, who, order.target, target.id)
                manner = "fist" if order.fist else "attack" if weapon is who.weapon else "club"
                both = who.kit.twin != 0 and manner == "attack" and not order.single
                pool_attack(table, who, target, manner == "club", manner, spend_psi(table, who, order.psi), both)
                if FEATURES in table.uses:
                    end_charge(table, who)
                who.turn.attacked = who.kit.twin != 0 and table.house.twin_attacks == "one"


class FreePoolAttacks(Rule):
    heeds = MOVES

    def process(self, table: Table) -> None:
        for enemy, mover in provokers(table):
            if mover.health.hp:
                pool_attack(table, enemy, mover, True, "free")


class Stances(Rule):
    heeds = (Stance,)

    def process(self, table: Table) -> None:
        for who, order, _ in table.acts[Stance]:
            who.guard.standing = order.defence
            table.events.append(StanceTaken(who.id, order.defence))
