"""A referee's changes to what a fighter has: gear, supplies, traits, spells and gold. None of them takes an action."""

import esper
from msgspec import structs

from game.components.gear import Broken, Durability, Item, Loading
from game.core.figure import Figure
from game.core.table import Table
from game.model.events import Drew, Stowed
from game.model.gear import Trait, Weapon, Worn
from game.model.magic import Ability, Spell, Supply
from game.questions.hands import fits
from game.systems.effects import end_channel
from game.systems.hands import Swapping
from game.systems.muster import wear
from game.systems.overrides import announce, revise
from game.systems.totals import recount

Belonging = Weapon | Worn | Supply | Trait | Spell | Ability
SHELVES: dict[type, str] = {
    Weapon: "weapons", Worn: "gear", Supply: "supplies", Trait: "traits", Spell: "spells", Ability: "abilities",
}  # fmt: skip


def displaces(new: Worn, old: Weapon | Worn) -> bool:
    return isinstance(old, Worn) and old.slot == new.slot and (new.slot != "relic" or old.name == new.name)


def _item_of(who: Figure, spec: Weapon | Worn) -> int:
    """Of two alike, the one that is not in hand."""
    items = [*who.kit.items, *(item for item, _ in who.kit.dropped)]
    alike = (item for item in items if esper.component_for_entity(item, Item).spec == spec)
    return min(alike, key=lambda item: item == who.kit.weapon)


def _shift_health(who: Figure, thing: Belonging, sign: int) -> None:
    """The maximum is worked out only as a fight starts."""
    if isinstance(thing, Trait | Worn) and (change := sign * thing.bonus.hp):
        health = who.health
        health.max_hp = max(1, health.max_hp + change)
        health.hp = min(health.max_hp, health.hp + max(0, change))


def _discard(who: Figure, spec: Weapon | Worn) -> None:
    kit, item = who.kit, _item_of(who, spec)
    esper.add_component(item, Broken())
    if item == kit.weapon:
        kit.twin = kit.pair = 0
    for place in ("weapon", "twin", "pair", "shield", "body", "helmet"):
        if getattr(kit, place) == item:
            setattr(kit, place, 0)
    kit.items = tuple(other for other in kit.items if other != item)
    kit.dropped = tuple(lying for lying in kit.dropped if lying[0] != item)
    who.look_up()


def _add(table: Table, who: Figure, thing: Belonging, wear_left: tuple[int, int] | None = None) -> None:
    kit, shelf = who.kit, SHELVES[type(thing)]
    if isinstance(thing, Weapon):
        kit.items += (item := esper.create_entity(Item(thing), Loading()),)
        if fits(thing, who.weapon, who.shielded):
            kit.weapon = item
    elif isinstance(thing, Worn):
        for old, _ in [*who.gear.values()]:
            if displaces(thing, old):
                take(table, who, old)
        left, full = wear_left or (thing.durability, thing.durability)
        wear(who, structs.replace(thing, durability=full), left)
    elif isinstance(thing, Supply):
        kit.supplies += (thing.name,)
    _shift_health(who, thing, 1)
    # The spec also keeps what has been lost or used, since the log looks names up there.
    others = tuple(one for one in getattr(who.spec, shelf) if one.name != thing.name)
    revise(table, who, **{shelf: (*others, thing)})


def _remove(table: Table, who: Figure, thing: Belonging) -> None:
    _shift_health(who, thing, -1)
    if isinstance(thing, Weapon | Worn):
        _discard(who, thing)
        recount(table, who)
    elif isinstance(thing, Supply):
        place = who.kit.supplies.index(thing.name)
        who.kit.supplies = who.kit.supplies[:place] + who.kit.supplies[place + 1 :]
    else:
        if who.channel == thing.name:
            end_channel(table, who)
        shelf = SHELVES[type(thing)]
        revise(table, who, **{shelf: tuple(one for one in getattr(who.spec, shelf) if one != thing)})


def give(table: Table, who: Figure, thing: Belonging) -> None:
    _add(table, who, thing)
    announce(table, who, "gets", thing.name, about=thing)


def take(table: Table, who: Figure, thing: Belonging) -> None:
    _remove(table, who, thing)
    announce(table, who, "loses", thing.name, about=thing)


def hand_over(table: Table, who: Figure, thing: Weapon | Worn | Supply, owner: int) -> None:
    """From a comrade or from the fallen, as worn as it is."""
    giver = table.figures[owner]
    state = esper.try_component(_item_of(giver, thing), Durability) if isinstance(thing, Worn) else None
    _remove(table, giver, thing)
    _add(table, who, thing, (state.left, state.full) if state else None)
    announce(table, who, "takes", thing.name, about=thing, by=owner)


def draw(table: Table, who: Figure, spec: Weapon | Worn) -> None:
    kit, item = who.kit, _item_of(who, spec)
    if item not in kit.items:
        kit.items, kit.dropped = (*kit.items, item), tuple(lying for lying in kit.dropped if lying[0] != item)
    Swapping().take(who, item)
    recount(table, who)
    table.events.append(Drew(who.id, spec.name))


def stow(table: Table, who: Figure, spec: Weapon | Worn) -> None:
    if isinstance(spec, Weapon):
        who.kit.weapon = who.kit.twin = who.kit.pair = 0
    else:
        who.kit.shield = 0
    recount(table, who)
    table.events.append(Stowed(who.id, spec.name))


def repair(table: Table, who: Figure, piece: Worn) -> None:
    state = esper.component_for_entity(_item_of(who, piece), Durability)
    announce(table, who, "repairs", state.full, state.left, about=piece)
    state.left = state.full


def improve(table: Table, who: Figure, old: Weapon | Worn, new: Weapon | Worn) -> None:
    in_hand = who.kit.weapon and who.weapon_at(who.kit.weapon) == old
    esper.component_for_entity(who.kit.weapon if in_hand else _item_of(who, old), Item).spec = new
    recount(table, who)
    announce(table, who, "upgrades", new.quality, " ".join(new.upgrades[len(old.upgrades) :]), about=new)


def set_gold(table: Table, who: Figure, gold: int) -> None:
    announce(table, who, "gold", gold, who.spec.gold)
    revise(table, who, gold=gold)
