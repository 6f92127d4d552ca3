"""What one side may know. Screens and AI get nothing else."""

import esper
from msgspec import Struct

from game.components.base import Component
from game.components.combatant import Gone
from game.components.effects import Channel, FateRoll, Winding
from game.components.gear import Durability
from game.core.field import Field, distance
from game.core.table import Figure, RuleSet
from game.model.events import Faces, Outcome
from game.model.fighter import Fighter
from game.model.gear import Weapon, Worn
from game.model.house import House, Rules
from game.model.orders import Decision, Orders
from game.model.values import Bonus, Cell

Entities = tuple[tuple[Component, ...], ...]


class Carried(Struct, frozen=True, gc=False):
    spec: Weapon | Worn
    in_use: bool
    left: int  # durability, or for a weapon the actions until it is loaded
    full: int


class Sheet(Struct, frozen=True, gc=False):
    """A fighter as everybody sees them."""

    id: int
    spec: Fighter
    side: str
    at: Cell
    hp: int
    max_hp: int
    present: bool
    fled: bool
    totals: Bonus
    effects: tuple[str, ...]
    items: tuple[Carried, ...]
    weapon: Weapon | None
    loading: int
    twin: bool
    winding: bool  # has struck with both, and owes the next turn
    body: int
    helmet: int
    bandages: int
    supplies: tuple[str, ...]
    psi: int
    stance: str
    fate: bool
    channel: str
    channel_on: int | Cell | None  # the fighter or the cell that the spell is kept on
    cast: tuple[str, ...]
    spent: int

    @property
    def name(self) -> str:
        return self.spec.name

    @property
    def alive(self) -> bool:
        return self.present or self.fled

    @property
    def weapons(self) -> list[Weapon]:
        return [item.spec for item in self.items if isinstance(item.spec, Weapon)]

    @property
    def reach(self) -> int:
        return (self.weapon.range or self.weapon.reach) if self.weapon else 1

    def worn(self, slot: str) -> Carried | None:
        return next((item for item in self.items if isinstance(item.spec, Worn) and item.spec.slot == slot), None)


class View(Struct, frozen=True, gc=False):
    side: str  # empty for an onlooker
    ruleset: RuleSet
    rules: Rules
    field: Field
    round: int
    quiet: int  # whole rounds since anybody was hurt
    step: int
    outcome: Outcome
    winner: str | None
    fighters: dict[int, Sheet]
    turn_order: tuple[int, ...]
    sealed: dict[int, Orders]  # this side's own
    early: dict[int, tuple[Faces, ...]]  # for each of those, the roll that came first, if any
    position: Entities | None = None  # every public component, for looking ahead

    @property
    def house(self) -> House:
        return self.rules.house

    def standing(self) -> list[Sheet]:
        return [sheet for sheet in self.fighters.values() if sheet.present]

    def enemies(self, of: Sheet) -> list[Sheet]:
        return [sheet for sheet in self.fighters.values() if sheet.present and sheet.side != of.side]

    def allies(self, of: Sheet) -> list[Sheet]:
        return [s for s in self.fighters.values() if s.present and s.side == of.side and s.id != of.id]

    def adjacent_enemies(self, of: Sheet, at: Cell | None = None) -> list[Sheet]:
        return [enemy for enemy in self.enemies(of) if distance(at or of.at, enemy.at) <= 1]

    def taken(self) -> set[Cell]:
        return {sheet.at for sheet in self.fighters.values() if sheet.present}

    def occupant(self, cell: Cell) -> Sheet | None:
        return next((sheet for sheet in self.fighters.values() if sheet.present and sheet.at == cell), None)

    def decider(self, decision: Decision) -> Sheet:
        return self.fighters[decision.fighter]


def sheet_of(figure: Figure, present: bool) -> Sheet:
    kit, entity, health, totals = figure.kit, figure.id, figure.health, figure.totals
    items = []
    loading = body = helmet = 0
    for item, (spec, state) in figure.gear.items():
        left = state.left if state else 0
        if type(spec) is Weapon:  # isinstance is slow to say no to a Struct
            items.append(Carried(spec, item == kit.weapon or item == kit.twin, left, spec.reload))
            if item == kit.weapon:
                loading = left
        elif type(spec) is Worn:
            full = state.full if type(state) is Durability else 0
            items.append(Carried(spec, spec.slot != "shield" or item == kit.shield, left, full))
            if item == kit.body:
                body = left
            elif item == kit.helmet:
                helmet = left
    channel = esper.try_component(entity, Channel) if figure.spec.spells else None
    return Sheet(
        entity, figure.spec, figure.side, figure.position.at, health.hp, health.max_hp,
        present, not present and esper.component_for_entity(entity, Gone).fled, totals.bonus, totals.effects,
        tuple(items), figure.weapon, loading, kit.twin != 0,
        totals.bonus.twin_grip > 0 and esper.has_component(entity, Winding), body, helmet, kit.bandages, kit.supplies,
        figure.psi.pool, figure.guard.standing, figure.spec.fate and esper.has_component(entity, FateRoll),
        channel.spell if channel else "", (channel.target or channel.at) if channel else None,
        figure.turn.cast, figure.turn.spent,
    )  # fmt: skip
