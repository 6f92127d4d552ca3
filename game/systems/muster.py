"""Specs become entities."""

from collections.abc import Sequence

import esper

from game.components.base import Component
from game.components.battle import Clock, Ground, TurnOrder
from game.components.combatant import Combatant, Guard, Health, Kit, Plan, Position, Psi, Totals, Turn
from game.components.effects import AILMENTS, Effects, FateRoll, Lasting
from game.components.gear import Durability, Item, Loading
from game.core.battle import LOTS, Battle
from game.core.dice import stream
from game.core.figure import Figure
from game.core.table import RuleSet, Table
from game.model.fighter import Fighter
from game.model.gear import Trait, Weapon, Worn
from game.model.scene import Scene
from game.model.values import Bonus
from game.questions.hands import fits, is_great
from game.questions.totals import inborn
from game.systems.totals import judge_bonuses, recount


def muster(ruleset: RuleSet, scene: Scene, seed: int) -> Battle:
    def line_up(table: Table) -> None:
        # Ids follow names, so the order in which a scene lists its fighters changes nothing.
        ids = {spec.name: enlist(table, spec, seed).id for spec in sorted(scene.fighters, key=lambda f: f.name)}
        table.turns.fighters = tuple(ids[name] for name in scene.initiative)
        judge_bonuses(table)

    battle = Battle(ruleset, scene.rules, [(Clock(), Ground(scene.map), TurnOrder(), stream(seed, LOTS))])
    battle.apply(line_up)
    return battle


def enlist(table: Table, spec: Fighter, seed: int) -> Figure:
    if spec.at is None:
        raise ValueError(f"{spec.name} has no place on the field")
    full = full_health(spec, table.rules.universal)
    health = Health(spec.hp if spec.max_hp else full, full)
    kit = Kit(bandages=spec.bandages, supplies=tuple(supply.name for supply in spec.supplies))
    components: list[Component] = [
        Combatant(spec), Position(spec.at, spec.at), health, Totals(), kit, Guard(standing=spec.defence),
        Plan(), Turn(), Psi(spec.psi), stream(seed, spec.name),
    ]  # fmt: skip
    components += [AILMENTS[effect]() for effect in spec.effects if effect in AILMENTS]
    if lasting := [Lasting(name, 0, table.rules.effects[name].turns) for name in spec.effects if name not in AILMENTS]:
        components.append(Effects(tuple(lasting)))
    if spec.fate:
        components.append(FateRoll())
    figure = table.seat(esper.create_entity(*components))
    _arm(kit, spec.weapons, twin_grip=inborn(spec).twin_grip > 0)
    if spec.paired:
        kit.pair = kit.items[1]
    figure.look_up()
    for piece, left in worn_pieces(spec):
        wear(figure, piece, left)
    recount(table, figure)
    return figure


def full_health(spec: Fighter, universal: Sequence[Trait] = ()) -> int:
    """A written `max_hp` is final. Otherwise traits and gear add to `hp`, once, as the fight starts."""
    gear = sum(item.bonus.hp for item in (*spec.weapons[:1], *spec.gear)) + sum(trait.bonus.hp for trait in universal)
    return spec.max_hp or max(1, spec.hp + inborn(spec).hp + gear)


def _arm(kit: Kit, weapons: tuple[Weapon, ...], twin_grip: bool) -> None:
    kit.items = tuple(esper.create_entity(Item(weapon), Loading()) for weapon in weapons)
    if weapons:
        kit.weapon = kit.items[0]
    if twin_grip and len(weapons) == 2 and all(map(is_great, weapons)):
        kit.twin = kit.items[1]


def wear(figure: Figure, piece: Worn, left: int) -> None:
    kit, item = figure.kit, esper.create_entity(Item(piece))
    kit.items += (item,)
    if left:
        esper.add_component(item, Durability(left, max(left, piece.durability)))
    if piece.slot == "shield":
        kit.shield = item if fits(piece, figure.weapon, False) else 0
    elif left and piece.slot != "relic":
        setattr(kit, piece.slot, item)


def worn_pieces(spec: Fighter) -> list[tuple[Worn, int]]:
    """Each piece with its durability. A bare `body` or `helmet` is what is left of that piece, or stands for one."""
    pieces = {piece.name if piece.slot == "relic" else piece.slot: (piece, piece.durability) for piece in spec.gear}
    if spec.body is not None:
        pieces["body"] = (pieces["body"][0] if "body" in pieces else Worn(name="body", slot="body"), spec.body)
    if spec.helmet is not None:
        helmet = pieces["helmet"][0] if "helmet" in pieces else Worn(name="helmet", slot="helmet")
        pieces["helmet"] = (helmet, spec.helmet)
    if spec.shield is not None:
        pieces["shield"] = (Worn(name="shield", slot="shield", bonus=Bonus(shield=spec.shield)), 0)
    absent = {slot for slot in ("body", "helmet", "shield") if getattr(spec, slot) == 0}
    return [piece for slot, piece in pieces.items() if slot not in absent]
