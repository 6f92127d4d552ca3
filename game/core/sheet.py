"""A fighter as screens and AI hold them."""

from collections.abc import Mapping
from operator import attrgetter
from typing import cast

import esper
from msgspec import Struct, structs

from game.components.base import Component
from game.components.combatant import Combatant, Gone
from game.components.effects import Channel, Cooldown, FateRoll, Lasting, Marked, Winding
from game.components.gear import Durability, Item
from game.core.field import distance
from game.core.figure import Figure
from game.model.fighter import Fighter
from game.model.gear import Weapon, Worn, reach_of
from game.model.magic import Ability, Feature
from game.model.orders import Orders
from game.model.values import Bonus, Cell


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
    actions: int  # in this round, or left in this turn
    charging: bool
    shielded: bool
    charms: Bonus  # the part of `totals` that spells, supplies, effects and circumstances lend
    origin: Cell  # where their round or turn began
    second: Weapon | None  # the other weapon of a twin grip
    attacked: bool  # in this turn, with a twin grip
    occupied: bool
    told: Orders  # their first order of this round, if a tell has shown it
    features: tuple[Feature, ...] = ()
    abilities: tuple[Ability, ...] = ()
    cooldowns: tuple[Cooldown, ...] = ()
    lasting: tuple[Lasting, ...] = ()
    doses: tuple[str, ...] = ()
    marked: Marked | None = None  # where their wind-up will land
    dropped: tuple[tuple[Weapon, Cell], ...] = ()  # any within a step are among the `items` too
    past: tuple[tuple[str, ...], ...] = ()  # their last rounds of sealed orders at close quarters, the latest first

    def ordered(self, kind: type) -> int:
        """How many such orders, as far as anybody else can tell."""
        return sum(type(order) is kind for order in self.told)

    @property
    def psi_left(self) -> int:
        return self.psi

    @property
    def moved(self) -> bool:
        return self.at != self.origin

    @property
    def armoured(self) -> bool:
        return bool(self.body or self.helmet or self.totals.armour > 0)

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
        return reach_of(self.weapon)

    def worn(self, slot: str) -> Carried | None:
        return next((item for item in self.items if isinstance(item.spec, Worn) and item.spec.slot == slot), None)


class KeptSheets:
    """The sheets last made, each with a copy of the components that it was made of. One action changes few."""

    def __init__(self) -> None:
        self._kept: dict[int, tuple[tuple[Component, ...], Sheet]] = {}

    def sheets_of(self, figures: Mapping[int, Figure], standing: list[Figure]) -> dict[int, Sheet]:
        sheets, last, components = {}, self._kept.get, esper.components_for_entity
        for entity, figure in figures.items():
            now: tuple[Component, ...] = components(entity) + figure.wear
            if (kept := last(entity)) is None or kept[0] != now:
                # What is kept as it is always compares equal: a sheet shows no secret, and a spec never changes.
                copies = tuple([one if one.secret or type(one) is Combatant else one.__copy__() for one in now])
                kept = self._kept[entity] = copies, sheet_of(figure, figure in standing)
            sheets[entity] = kept[1]
        return sheets


_LEFT = attrgetter("left")


def _carried(figure: Figure) -> tuple[tuple[Carried, ...], int, int, int]:
    """Their gear; then the loading of the weapon in hand, and what is left of body armour and helmet."""
    kit, items = figure.kit, []
    loading = body = helmet = 0
    for item, (spec, state) in figure.gear.items():
        left = state.left if state else 0
        if type(spec) is Weapon:  # isinstance is slow to say no to a Struct
            items.append(Carried(spec, item in (kit.weapon, kit.twin, kit.pair), left, spec.reload))
            if item == kit.weapon:
                loading = left
        elif type(spec) is Worn:
            full = state.full if type(state) is Durability else 0
            items.append(Carried(spec, spec.slot != "shield" or item == kit.shield, left, full))
            if item == kit.body:
                body = left
            elif item == kit.helmet:
                helmet = left
    return tuple(items), loading, body, helmet


def sheet_of(figure: Figure, present: bool) -> Sheet:
    kit, entity, health, totals, turn = figure.kit, figure.id, figure.health, figure.totals, figure.turn
    state = kit.weapon, kit.twin, kit.pair, kit.shield, kit.body, kit.helmet, *map(_LEFT, figure.wear)
    if figure.carried is None or figure.carried[0] != state:
        figure.carried = state, _carried(figure)
    items, loading, body, helmet = figure.carried[1]
    channel = esper.try_component(entity, Channel) if figure.spec.spells else None
    sheet = Sheet(
        entity, figure.spec, figure.side, figure.position.at, health.hp, health.max_hp,
        present, not present and esper.component_for_entity(entity, Gone).fled, totals, figure.effects,
        items, figure.weapon, loading, kit.twin != 0,
        totals.twin_grip > 0 and esper.has_component(entity, Winding), body, helmet, kit.bandages, kit.supplies,
        figure.psi.pool, figure.guard.standing, figure.spec.fate and esper.has_component(entity, FateRoll),
        channel.spell if channel else "", (channel.target or channel.at) if channel else None,
        turn.cast, turn.spent, turn.actions, turn.charging, kit.shield != 0,
        figure.charms if figure.effects else figure.situational, figure.position.origin,
        figure.second if kit.twin else None, turn.attacked,
        turn.occupied, turn.told,
    )  # fmt: skip
    past = figure.past
    if not (figure.features or kit.dropped or past):
        return sheet
    dropped: tuple[tuple[Weapon, Cell], ...] = ()
    for item, at in kit.dropped:
        weapon = cast("Weapon", esper.component_for_entity(item, Item).spec)
        dropped += ((weapon, at),)
        items += (Carried(weapon, False, 0, weapon.reload),) * (distance(at, sheet.at) <= 1)
    return structs.replace(
        sheet, features=figure.features, abilities=figure.abilities, cooldowns=figure.cooldowns, lasting=figure.lasting,
        marked=figure.marked if present else None, dropped=dropped, items=items, doses=figure.doses, past=past,
    )  # fmt: skip
