"""A fighter as the systems hold them."""

import esper

from game.components.battle import Stream
from game.components.combatant import Combatant, Guard, Health, Kit, Plan, Position, Psi, Totals, Turn
from game.components.effects import Channel, Charms
from game.components.gear import Durability, Item, Loading
from game.model.gear import Weapon, Worn, paired
from game.model.values import NO_BONUS, Bonus, Cell


class Figure:
    """One fighter's lasting components, looked up once."""

    __slots__ = (
        "dice", "effects", "gear", "guard", "health", "id", "kit", "plan", "position", "psi", "side", "spec", "totals",
        "turn", "weapon",
    )  # fmt: skip

    def __init__(self, entity: int) -> None:
        get = esper.component_for_entity
        self.id = entity
        self.spec = spec = get(entity, Combatant).spec
        self.side = spec.side
        self.position = get(entity, Position)
        self.health = get(entity, Health)
        self.kit = get(entity, Kit)
        self.guard = get(entity, Guard)
        self.plan = get(entity, Plan)
        self.turn = get(entity, Turn)
        self.psi = get(entity, Psi)
        self.dice = get(entity, Stream)
        self.look_up()

    def look_up(self) -> None:
        """Again, after their gear or totals have changed."""
        totals = esper.component_for_entity(self.id, Totals)
        self.totals, self.effects = totals.bonus, totals.effects
        self.gear: dict[int, tuple[Weapon | Worn, Durability | Loading | None]] = {}
        self.weapon: Weapon | None = None
        for item in self.kit.items:
            spec = esper.component_for_entity(item, Item).spec
            if type(spec) is Weapon:
                self.gear[item] = (spec, esper.try_component(item, Loading) if spec.reload else None)
                if item == self.kit.weapon:
                    self.weapon = spec
            else:
                self.gear[item] = (spec, esper.try_component(item, Durability))
        if self.weapon and self.kit.pair:
            self.weapon = paired(self.weapon, self.weapon_at(self.kit.pair))

    def weapon_at(self, item: int) -> Weapon:
        spec = self.gear[item][0]
        assert type(spec) is Weapon
        return spec

    @property
    def second(self) -> Weapon | None:
        """The other weapon of a twin grip."""
        return self.weapon_at(self.kit.twin) if self.kit.twin else None

    @property
    def attacked(self) -> bool:
        return self.turn.attacked

    @property
    def at(self) -> Cell:
        return self.position.at

    @property
    def hp(self) -> int:
        return self.health.hp

    @property
    def actions(self) -> int:
        return self.turn.actions

    @property
    def shielded(self) -> bool:
        return self.kit.shield != 0

    @property
    def stance(self) -> str:
        return self.guard.standing

    @property
    def channel(self) -> str:
        channel = esper.try_component(self.id, Channel)
        return channel.spell if channel else ""

    @property
    def charms(self) -> Bonus:
        charms = esper.try_component(self.id, Charms)
        return sum((charm.bonus for charm in charms.active), NO_BONUS) if charms else NO_BONUS
