"""A fighter as the systems hold them."""

from typing import Any

import esper

from game.components.battle import Stream
from game.components.combatant import Combatant, Guard, Health, Kit, PastOrders, Plan, Position, Psi, Totals, Turn
from game.components.effects import Channel, Charms, Cooldown, Cooldowns, Effects, Impending, Lasting, Marked
from game.components.gear import Durability, Item, Loading
from game.model.gear import Weapon, Worn, in_hand, paired
from game.model.house import Rules
from game.model.magic import Ability, Feature
from game.model.orders import bare
from game.model.values import Bonus, Cell


class Figure:
    """One fighter's lasting components, looked up once."""

    __slots__ = (
        "_abilities",
        "_inborn",
        "carried",
        "dice",
        "effects",
        "features",
        "gear",
        "guard",
        "has_standing_bonuses",
        "has_triggers",
        "health",
        "id",
        "kit",
        "plan",
        "position",
        "psi",
        "rules",
        "side",
        "situational",
        "spec",
        "totals",
        "turn",
        "weapon",
        "wear",
    )  # fmt: skip

    def __init__(self, entity: int, rules: Rules) -> None:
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
        self.rules = rules
        own = (spec, spec.people, *spec.traits, *rules.universal)
        self._inborn = tuple([one for one in own if one and (one.when or one.abilities or one.immune)])
        self.look_up()

    def look_up(self) -> None:
        """Again, after their gear or totals have changed."""
        totals = esper.component_for_entity(self.id, Totals)
        self.totals, self.effects, self.situational = totals.bonus, totals.effects, totals.situational
        self.features: tuple[Feature, ...] = self._inborn  # those with any triggers, abilities or immunities
        self.gear: dict[int, tuple[Weapon | Worn, Durability | Loading | None]] = {}
        self.weapon: Weapon | None = None
        for item in self.kit.items:
            spec = esper.component_for_entity(item, Item).spec
            if (spec.when or spec.abilities or spec.immune) and self.in_use(item, spec):
                self.features += (spec,)
            if type(spec) is Weapon:
                self.gear[item] = (spec, esper.try_component(item, Loading) if spec.reload else None)
                if item == self.kit.weapon:
                    self.weapon = spec
            else:
                self.gear[item] = (spec, esper.try_component(item, Durability))
        self.wear = tuple([state for _, state in self.gear.values() if state])
        if self.weapon and self.kit.pair:
            self.weapon = paired(self.weapon, self.weapon_at(self.kit.pair))
        if lasting := self.lasting:
            self.features += tuple({one.name: self.rules.effects[one.name] for one in lasting}.values())
        self.carried: Any = None  # the gear as the last sheet showed it
        self._abilities: tuple[Ability, ...] | None = None
        self.has_triggers = bool(self.features) and any(one.when for one in self.features)  # or standing bonuses
        self.has_standing_bonuses = self.has_triggers and any(not it.on for one in self.features for it in one.when)

    def in_use(self, item: int, spec: Weapon | Worn) -> bool:
        """Whether its bonus, triggers and abilities count."""
        return item in (self.kit.weapon, self.kit.shield) or (type(spec) is Worn and spec.slot != "shield")

    @property
    def lasting(self) -> tuple[Lasting, ...]:
        effects = esper.try_component(self.id, Effects) if self.effects else None
        return effects.active if effects else ()

    @property
    def abilities(self) -> tuple[Ability, ...]:
        if self._abilities is None:
            known = {ability.name: ability for feature in self.features for ability in feature.abilities}
            self._abilities = tuple([in_hand(ability, self.weapon) for ability in known.values()])
        return self._abilities

    @property
    def past(self) -> tuple[tuple[str, ...], ...]:
        past = esper.try_component(self.id, PastOrders)
        return past.rounds if past else ()

    @property
    def cooldowns(self) -> tuple[Cooldown, ...]:
        cooldowns = esper.try_component(self.id, Cooldowns)
        return cooldowns.active if cooldowns else ()

    @property
    def marked(self) -> Marked | None:
        impending = esper.try_component(self.id, Impending)
        return impending.marked if impending else None

    @property
    def doses(self) -> tuple[str, ...]:
        """Each effect, and each bonus that they have been lent, as often as it stacks."""
        if not self.effects:
            return ()
        charms = esper.try_component(self.id, Charms)
        return tuple([one.name for one in (charms.active if charms else ())] + [one.name for one in self.lasting])

    def ordered(self, kind: type) -> int:
        return sum(type(bare(order)) is kind for order in self.plan.orders)

    def _left_of(self, piece: int) -> int:
        wear = self.gear[piece][1] if piece else None
        return wear.left if wear else 0

    @property
    def body(self) -> int:
        return self._left_of(self.kit.body)

    @property
    def helmet(self) -> int:
        return self._left_of(self.kit.helmet)

    @property
    def psi_left(self) -> int:
        return self.psi.pool

    @property
    def max_hp(self) -> int:
        return self.health.max_hp

    @property
    def armoured(self) -> bool:
        return bool(self.kit.body or self.kit.helmet or self.totals.armour > 0)

    @property
    def charging(self) -> bool:
        return self.turn.charging or self.turn.charged

    @property
    def moved(self) -> bool:
        return self.position.at != self.position.origin

    @property
    def occupied(self) -> bool:
        return self.turn.occupied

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
        """All that spells, supplies, effects and circumstances lend."""
        charms = esper.try_component(self.id, Charms)
        total = self.situational
        for charm in charms.active if charms else ():
            total += charm.bonus
        for one in self.lasting:
            total += self.rules.effects[one.name].bonus
        return total
