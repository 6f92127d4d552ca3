"""What one side may know. Screens and AI get nothing else."""

from msgspec import Struct

from game.components.base import Component
from game.core.field import Field, distance
from game.core.sheet import Sheet
from game.core.table import RuleSet
from game.model.events import Faces, Outcome
from game.model.house import House, Rules
from game.model.orders import Decision, Orders
from game.model.values import Cell

Entities = tuple[tuple[Component, ...], ...]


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

    everyone = standing

    def present(self, entity: int) -> Sheet | None:
        return sheet if (sheet := self.fighters[entity]).present else None

    def has_order(self, kind: type) -> bool:
        return kind in self.ruleset.orders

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
