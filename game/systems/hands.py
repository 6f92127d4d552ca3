"""Stowing, drawing, reloading, and losing what breaks."""

import esper

from game.components.gear import Broken, Item, Loading
from game.core.field import distance
from game.core.figure import Figure
from game.core.table import Rule, Table
from game.model.events import Drew, Lapsed, Reloaded, Stowed
from game.model.gear import Weapon, Worn
from game.model.orders import Draw, Reload, Stow
from game.model.values import NO_BONUS
from game.questions.hands import can_pair, fits, is_great, stowed
from game.systems.totals import recount


def spec_of(item: int) -> Weapon | Worn:
    return esper.component_for_entity(item, Item).spec


def destroy(table: Table, owner: Figure, item: int) -> None:
    kit = owner.kit
    esper.add_component(item, Broken())
    place = kit.items.index(item)
    kit.items = kit.items[:place] + kit.items[place + 1 :]
    spec, _ = owner.gear.pop(item)
    if item == kit.weapon:
        kit.pair = 0
    setattr(kit, "weapon" if type(spec) is not Worn else spec.slot, 0)
    if type(spec) is not Worn or spec.bonus is not NO_BONUS or spec.upgrades or owner.features:
        recount(table, owner)


def drop(table: Table, owner: Figure, item: int) -> None:
    """The weapon in hand falls where they stand. They can draw it again from within a step."""
    kit = owner.kit
    kit.items = tuple([other for other in kit.items if other != item])
    kit.weapon = kit.twin = kit.pair = 0
    kit.dropped += ((item, owner.at),)
    recount(table, owner)


def _pick_up(figure: Figure, item: int) -> None:
    kit = figure.kit
    if item not in kit.items:
        kit.items, kit.dropped = (*kit.items, item), tuple([one for one in kit.dropped if one[0] != item])


def _spare(figure: Figure, name: str) -> int:
    """Of a brace of pistols, the one that is loaded."""
    kit = figure.kit
    at_hand = (*kit.items, *(item for item, at in kit.dropped if distance(at, figure.at) <= 1))
    spares = (item for item in at_hand if item not in (kit.weapon, kit.shield) and spec_of(item).name == name)
    return min(spares, key=lambda item: (esper.try_component(item, Loading) or Loading()).left, default=0)


class Stowing(Rule):
    heeds = (Stow,)

    def process(self, table: Table) -> None:
        for who, order, _ in table.acts[Stow]:
            kit = who.kit
            item = stowed(order, who.weapon, spec_of(kit.shield) if kit.shield else None)
            if item is None:
                table.events.append(Lapsed(who.id, order, "empty-hands"))
                continue
            if item is who.weapon:
                kit.weapon = kit.twin = kit.pair = 0
            else:
                kit.shield = 0
            recount(table, who)
            table.events.append(Stowed(who.id, item.name))


class Drawing(Rule):
    """Only into hands that have room."""

    heeds = (Draw,)

    def process(self, table: Table) -> None:
        for who, order, _ in table.acts[Draw]:
            item = _spare(who, order.item)
            if item and (_pair_up if order.pair else self.take)(who, item):
                _pick_up(who, item)
                recount(table, who)
                table.events.append(Drew(who.id, order.item))
            else:
                table.events.append(Lapsed(who.id, order, "full-hands"))

    def take(self, who: Figure, item: int) -> bool:
        spec = spec_of(item)
        if not fits(spec, who.weapon, who.shielded):
            return False
        if isinstance(spec, Weapon):
            who.kit.weapon = item
        else:
            who.kit.shield = item
        return True


def _pair_up(who: Figure, item: int) -> bool:
    if possible := can_pair(who.weapon, spec_of(item)):
        who.kit.pair, who.kit.shield = item, 0
    return possible


class Swapping(Drawing):
    """One action changes weapons, and the shield comes up or goes down with them."""

    def take(self, who: Figure, item: int) -> bool:
        kit, spec = who.kit, spec_of(item)
        if isinstance(spec, Worn):
            return super().take(who, item)
        others = {other: spec_of(other) for other in kit.items if other != item}
        great = [other for other, s in others.items() if is_great(s)]
        shields = [other for other, s in others.items() if isinstance(s, Worn) and s.slot == "shield"]
        kit.weapon, kit.pair = item, 0
        kit.twin = great[0] if great and is_great(spec) and who.totals.twin_grip else 0
        kit.shield = shields[0] if shields and fits(others[shields[0]], spec, False) else 0
        return True


class Reloading(Rule):
    heeds = (Reload,)

    def process(self, table: Table) -> None:
        for who, order, _ in table.acts[Reload]:
            loading = esper.try_component(who.kit.weapon, Loading)
            if loading and loading.left:
                loading.left -= 1
                table.events.append(Reloaded(who.id, spec_of(who.kit.weapon).name, loading.left))
            else:
                table.events.append(Lapsed(who.id, order, "loaded"))
