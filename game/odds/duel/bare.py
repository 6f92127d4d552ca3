"""A scene cut down to the duel that can be solved, with a list of all that was cut."""

from collections.abc import Collection
from typing import NamedTuple, TypeVar

from msgspec import structs

from game.model.errors import BadInput
from game.model.fighter import Fighter
from game.model.gear import Gear, Property, Trait, Weapon, Worn, shoots
from game.model.house import Rules
from game.model.magic import Feature
from game.model.orders import Defend
from game.model.scene import Scene
from game.model.values import CHARACTERISTICS, Bonus, Entry
from game.questions.totals import item_bonus
from game.rulesets import RULE_SETS

F = TypeVar("F", bound=Feature)
G = TypeVar("G", bound=Gear)
_RING = ("####", "#..#", "####")
_MOST_SIDES = 1000  # of all the dice of one roll
# Bonuses that no plain attack or defence reads. One that is in none of these sets is left out, and named.
_MOOT = frozenset({
    *CHARACTERISTICS, "hide", "ward", "hp", "speed", "aim", "charge", "healing", "focus", "schools", "ironborn",
    "twin_grip", "slippery", "bloodless", "poison_proof", "steady", "rooted",
})  # fmt: skip
# A fighter's losses may hang on their own armour and on the other's weapon, but not the other way round.
_ON_ARMOUR = _MOOT | {"guard", "shield", "soak"}
_ON_A_WEAPON = _MOOT | {"guard", "shield", "damage", "fists", "crit", "fumble", "sure_grip", "actions"}
_LASTING = _ON_ARMOUR | _ON_A_WEAPON
_PLAIN_PROPERTIES = ("", "armour_piercing", "shield_breaker", "piercing_shot")


class Omission(NamedTuple):
    fighter: Fighter
    kind: str  # its words are `solve-without-KIND`
    entry: Entry | None = None
    bonus: Bonus | None = None


class BareDuel(NamedTuple):
    scene: Scene  # the engine plays it just as it is solved
    left_out: tuple[Omission, ...]


def bare_duel(scene: Scene) -> BareDuel:
    _check_rules(scene.rules)
    if len(scene.fighters) != 2 or len(scene.sides) != 2:
        raise BadInput("solve-not-a-duel", n=len(scene.fighters))
    cuts = [_Cuts(scene.rules, fighter) for fighter in scene.fighters]
    fighters = tuple(structs.replace(one.bare(), at=(x, 1)) for x, one in enumerate(cuts, 1))
    rules = structs.replace(scene.rules, universal=tuple(map(_inert, scene.rules.universal)), terrain={})
    bare = structs.replace(scene, rules=rules, map=_RING, fighters=fighters, initiative=(), rounds=(), expect={})
    return BareDuel(bare, tuple(dict.fromkeys(omission for one in cuts for omission in one.made)))


def _check_rules(rules: Rules) -> None:
    house = rules.house
    if not RULE_SETS[rules.base].blow or Defend not in RULE_SETS[rules.base].orders:
        raise BadInput("solve-no-turns", rules=rules.base)
    if house.deaths != "round":
        raise BadInput("solve-deaths").at(f"house.deaths = {house.deaths}")
    if house.fumbles and house.fumbled != "broken":
        raise BadInput("solve-fumbled").at(f"house.fumbled = {house.fumbled}")
    for key in ("die", "fist_die"):
        if getattr(house, key) > _MOST_SIDES:
            raise BadInput("solve-large-dice", most=_MOST_SIDES).at(f"house.{key}")
    for trait in rules.universal:
        if trait.when or not trait.bonus.parts().keys() <= _LASTING:
            raise BadInput("solve-universal").at(f"trait.{trait.name}")


def _inert(feature: F) -> F:
    return structs.replace(feature, when=(), abilities=())


class _Cuts:
    def __init__(self, rules: Rules, fighter: Fighter) -> None:
        self.rules, self.fighter = rules, fighter
        self.made: list[Omission] = []

    def _note(self, kind: str, entry: Entry | None = None, bonus: Bonus | None = None) -> None:
        self.made.append(Omission(self.fighter, kind, entry, bonus))

    def bare(self) -> Fighter:
        fighter = self.fighter
        weapons = sorted(fighter.weapons, key=shoots)  # toe to toe, a bow is no use
        for spare in weapons[1:]:
            self._note("spare", spare)
        for kind, entries in (("supply", fighter.supplies), ("spell", fighter.spells)):
            for entry in entries:
                self._note(kind, entry)
        for kind in ("bandages", "fate", "effects"):
            if getattr(fighter, kind):
                self._note(kind)
        for trait in self.rules.universal:
            self._plain(trait)
        return structs.replace(
            self._plain(fighter),
            people=fighter.people and self._trait(fighter.people),
            traits=tuple(map(self._trait, fighter.traits)),
            weapons=(*map(self._weapon, weapons[:1]), *map(_inert, weapons[1:])),  # spares still count as load
            gear=tuple(map(self._worn, fighter.gear)),
            supplies=(), spells=(), bandages=0, fate=False, effects=(), temperament=None, ai="",
        )  # fmt: skip

    def _plain(self, feature: F) -> F:
        for ability in feature.abilities:
            self._note("ability", ability)
        if feature.when:
            self._note("triggers", feature)
        return _inert(feature)

    def _kept(self, entry: Entry, bonus: Bonus, allowed: Collection[str]) -> Bonus:
        kept = Bonus(**{key: value for key, value in bonus.parts().items() if key in allowed})
        if kept != bonus:
            self._note("bonus", entry, bonus - kept)
        return kept

    def _trait(self, trait: Trait) -> Trait:
        return structs.replace(self._plain(trait), bonus=self._kept(trait, trait.bonus, _LASTING))

    def _gear(self, item: G, allowed: Collection[str]) -> G:
        bonus = self._kept(item, item_bonus(self.rules, item), allowed)
        return structs.replace(self._plain(item), bonus=bonus, upgrades=())

    def _weapon(self, weapon: Weapon) -> Weapon:
        if sum(weapon.damage.each) > _MOST_SIDES:
            raise BadInput("solve-large-dice", most=_MOST_SIDES).at(self.fighter.name, weapon.name)
        if shoots(weapon):
            self._note("shots", weapon)
        elif weapon.reload:
            raise BadInput("solve-reload").at(self.fighter.name, weapon.name)
        kept: Property = weapon.property if weapon.property in _PLAIN_PROPERTIES else ""
        if kept != weapon.property:
            self._note("property", weapon)
        return structs.replace(self._gear(weapon, _ON_A_WEAPON), property=kept)

    def _worn(self, piece: Worn) -> Worn:
        if piece.slot == "shield" and piece.durability:
            self._note("wear", piece)
            piece = structs.replace(piece, durability=0)
        return self._gear(piece, _ON_ARMOUR if piece.slot in ("body", "helmet") else _LASTING)
