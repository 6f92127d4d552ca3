"""Rules files drawn from a seed, along the specs' own annotations: a new key is drawn with no change here."""

from contextlib import suppress
from random import Random
from typing import Any

from msgspec import inspect

from game.ai import TACTICS
from game.components.effects import AILMENTS
from game.content.reader import Raw
from game.content.rulebook import SECTIONS, Rulebook, shipped_rules
from game.content.schema import fields_of
from game.model.errors import BadInput
from game.model.house import Armoury, House
from game.model.magic import Working
from game.model.values import Bonus, Dice, Entry
from game.questions.conditions import CONDITIONS
from game.rulesets import RULE_SETS
from game.systems.parts import PARTS

_TRIES = 12  # for an entry that the loader accepts
_NEVER = ("name", "label", "about", "source", "parts", "harms", "weapon_range", "summoner", "player")
# The keys that an entry is dull without, and how often each is written.
_OFTEN = {
    "on": 0.85, "target": 0.7, "when": 0.5, "abilities": 0.4, "weapons": 0.9, "traits": 0.7, "gear": 0.5,
    "price": 0.7, "bonus": 0.4, "damage": 0.5, "supplies": 0.4, "inflict": 0.2, "summon": 0.15, "radius": 0.3,
    "windup": 0.3, "melee": 0.6, "strength": 0.6, "sorcery": 0.5, "spells": 0.4,
}  # fmt: skip
_ORDERS = ("attack", "defend", "flee", "approach", "heal", "wait", "focus", "reload", "punch", "use {}", "cast {}")
_SECTION_OF = {cls: section for section, cls in reversed(SECTIONS.items())}


class Author:
    def __init__(self, seed: int) -> None:
        self.luck = Random(seed)
        self.book: Rulebook = shipped_rules([*RULE_SETS][seed % len(RULE_SETS)])
        self.raw: Raw = {"extends": self.book.rules.base}
        self.wildness = self.luck.choice([0.03, 0.15, 0.5])

    def number(self, least: int, most: int) -> int:
        """The ends of its range, anywhere in it by order of magnitude, or else small."""
        luck = self.luck
        if luck.random() < self.wildness:
            return luck.choice([least, most, max(least, int(max(1, most) ** luck.random()))])
        usual = luck.randint(-3, 6) if most <= 20 or luck.random() < 0.6 else luck.randint(-20, 100)
        return min(most, max(least, abs(usual) if least >= 0 else usual))

    def dice(self) -> str:
        count, sides = self.luck.choice([1, 1, 2, self.number(1, 20)]), self.number(2, 10_000)
        flat = self.luck.choice(["", "", f"{self.number(-1_000_000, 1_000_000):+}"])
        return self.luck.choice([f"{count}d{sides}{flat}", f"{count}d100{flat}", f"1d8+1d{sides}", str(sides)])

    def id_of(self, section: str) -> str:
        own, every = [*self.raw.get(section, ())], [*self.book.entries[section]]
        return self.luck.choice(own if own and self.luck.random() < 0.6 else every or ["none"])

    def word(self, key: str) -> str:
        luck = self.luck
        if key in ("if", "unless"):
            return luck.choice(["", "", "other."]) + luck.choice([*CONDITIONS, self.word("inflict")])
        if key in ("inflict", "cure", "immune", "effects"):
            return luck.choice([luck.choice([*AILMENTS]), self.id_of("effect")])
        if key in ("ai", "otherwise"):
            return luck.choice([*(name for name in TACTICS if name != "master"), *[*self.book.entries["tactic"]] * 3])
        if key == "orders":
            verbs = luck.choices(_ORDERS, k=luck.randint(1, 3))
            return ", ".join(verb.format(self.id_of("spell" if "cast" in verb else "ability")) for verb in verbs)
        return self.id_of("fighter") if key == "summon" else luck.choice(["x", "Ж", "blue", "two words"])

    def value(self, key: str, kind: inspect.Type, depth: int) -> Any:
        luck = self.luck
        match kind:
            case inspect.UnionType(types=types):
                return self.value(key, luck.choice([t for t in types if not isinstance(t, inspect.NoneType)]), depth)
            case inspect.BoolType():
                return luck.random() < 0.7
            case inspect.IntType(ge=least, le=most):
                return self.number(least or 0, 100 if most is None else most)
            case inspect.LiteralType(values=values):
                return luck.choice([one for one in values if one])
            case inspect.TupleType():
                return [luck.randint(-1, 20), luck.randint(-1, 10)]
            case inspect.VarTupleType(item_type=item):
                return [self.value(key, item, depth) for _ in range(luck.choice([0, 1, 1, 1, 2, 2, 3]))]
            case inspect.DictType():
                return {self.id_of("school"): luck.randint(1, 4)} if key == "schools" else "{who} and {target}"
            case inspect.StructType(cls=cls) if cls is Dice:
                return self.dice()
            case inspect.StructType(cls=cls) if cls in _SECTION_OF and (depth or luck.random() < 0.9):
                return self.id_of(_SECTION_OF[cls])
            case inspect.StructType(cls=cls):
                named = issubclass(cls, Entry) and fields_of(cls)["name"].required
                return self.table(cls, depth + 1) | ({"name": f"inline_{luck.randrange(3)}"} if named else {})
        return self.word(key)

    def table(self, cls: type, depth: int = 0, whole: bool = True) -> Raw:
        kinds = {key: field.type for key, field in fields_of(cls).items() if key not in _NEVER}
        section = "bonus" if cls is Bonus else _SECTION_OF.get(cls, "")
        if issubclass(cls, Working):
            section = "part"
            kinds = {key: inspect.type_info(part.holds) for key, part in PARTS.items()} | kinds
        often = _OFTEN if whole and cls is not Bonus else {}
        needed = [key for key, field in fields_of(cls).items() if field.required and whole]
        return {
            key: self.id_of(_SECTION_OF[cls]) if key == "kind" else self.value(key, kind, depth)
            for key, kind in kinds.items()
            if self.book.allows(f"{section}.{key}")
            if key in needed or self.luck.random() < often.get(key, min(0.3, 2 / len(kinds)))
        }

    def keep(self, section: str, name: str, value: object) -> bool:
        """If the loader accepts it."""
        with suppress(BadInput):
            book = self.book.amended({section: {name: value}})
            book.check_entries({section: {name: value}})
            self.book, self.raw.setdefault(section, {})[name] = book, value
            return True
        return False

    def entry(self, section: str, name: str, **keys: object) -> None:
        new = name not in self.book.entries[section]
        for _ in range(_TRIES):
            if self.keep(section, name, self.table(SECTIONS[section], whole=new) | keys):
                return


def draw_rules(seed: int, most_rounds: int = 0) -> Raw:
    """Its fighters `own_0` and `own_1`, if it has them, are heroes. `most_rounds` keeps every fight short."""
    author = Author(seed)
    luck, book = author.luck, author.book
    for key in luck.sample([*book.switches], luck.choice([0, 2, 5, 15])):
        kind = fields_of(House)[key].type
        ends = [kind.ge, kind.le] if isinstance(kind, inspect.IntType) else []
        author.keep("house", key, luck.choice([*ends, *(author.value(key, kind, 0) for _ in range(3))]))
    if most_rounds:
        author.keep("house", "max_rounds", min(most_rounds, author.book.rules.house.max_rounds))
    for key, value in author.table(Armoury).items():
        author.keep("armoury", key, value)
    for key in (key for key in book.rules.upgrades if luck.random() < 0.1):
        author.keep("upgrades", key, author.table(Bonus))
    sections = [section for section in SECTIONS if book.allows(section)]
    # Effects come first and fighters last, so that each can name what was drawn before.
    order = {"effect": -2, "ability": -1, "tactic": 1, "fighter": 2}
    for section in sorted(sections, key=lambda section: order.get(section, 0)):
        for _ in range(luck.choice([0, 0, 1, 3]) if book.entries[section] else 0):
            author.entry(section, luck.choice([*book.entries[section]]))
        for number in range(2 if section == "fighter" else luck.randint(0, 2)):
            if section == "fighter":
                author.entry(section, f"own_{number}", role="hero", hp=luck.choice([30, 300, author.number(1, 10**6)]))
            else:
                author.entry(section, f"{section}_{number}")
    if luck.random() < 0.3:
        author.entry("trait", "everybody", universal=True)
    return author.raw
