"""The rules in force with their catalogue: a shipped rule set, or a rules file that extends one."""

from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from msgspec import Struct, structs

from game.assets import ASSETS
from game.content import schema
from game.content.reader import MAX_DEPTH, Raw, is_file, read_toml, take_version, within
from game.content.restrictions import check_entry
from game.model.errors import BadInput
from game.model.fighter import Fighter, Temperament
from game.model.gear import Trait, Weapon, Worn
from game.model.house import Armoury, House, Rules
from game.model.magic import School, Spell, Supply
from game.model.values import Bonus, Entry, Source
from game.rulesets import RULE_SETS
from game.text.language import printable

S = TypeVar("S", bound=Struct)
E = TypeVar("E", bound=Entry)
VERSION = 1
DEFAULT_RULES = "combined"
SECTIONS: dict[str, type[Entry]] = {
    "weapon": Weapon, "gear": Worn, "supply": Supply, "trait": Trait, "people": Trait, "school": School,
    "spell": Spell, "temperament": Temperament, "fighter": Fighter,
}  # fmt: skip
_SECTION_OF: dict[type, str] = {cls: section for section, cls in reversed(SECTIONS.items())} | {Bonus: "bonus"}


@dataclass(eq=False)
class Rulebook(schema.Schema):
    rules: Rules
    armoury: Armoury
    switches: dict[str, Source]  # the house rules that this rule set has, and where their shipped values come from
    numbers: tuple[str, ...]
    lacks: frozenset[str]
    entries: dict[str, dict[str, Raw]]
    _built: dict[tuple[str, str], Entry] = field(default_factory=dict, init=False)

    def has(self, key: str) -> bool:
        """`key` is a section, or a section's key: "spell", "fighter.body"."""
        return key not in self.lacks

    def is_own(self, name: str) -> bool:
        """Whether a rules file added it."""
        return not any(name in known for known in shipped_rules(self.rules.base).entries.values())

    def get(self, section: str, name: str) -> Entry:
        name = self._id(section, name)
        if (section, name) not in self._built:
            with within(f"{section}.{name}"):
                self._built[section, name] = self._build(SECTIONS[section], self.raw(section, name))
        return self._built[section, name]

    def one(self, cls: type[E], name: str) -> E:
        return cast("E", self.get(self._section(cls, name), name))

    def all(self, cls: type[E], section: str = "") -> list[E]:
        section = section or _SECTION_OF[cls]
        return [cast("E", self.get(section, name)) for name in self.entries[section]]

    def _section(self, cls: type, name: str) -> str:
        return "people" if cls is Trait and name in self.entries["people"] else _SECTION_OF[cls]

    def _id(self, section: str, name: str) -> str:
        known = self.entries[section]
        if name not in known and (name := name.strip().casefold().replace(" ", "_")) not in known:
            raise BadInput("error-unknown-entry", rules=self.rules.name, kind=section, word=name).suggest(name, known)
        return name

    def raw(self, section: str, name: str, seen: tuple[str, ...] = ()) -> Raw:
        name = self._id(section, name)
        if name in seen:
            raise BadInput("error-kind-loop", word=name)
        if len(seen) > MAX_DEPTH:
            raise BadInput("error-too-deep", most=MAX_DEPTH)
        own = {**self.entries[section][name], "name": name}
        return self._inherit(section, own, (*seen, name)) | ({"kind": name} if section == "fighter" else {})

    def _inherit(self, section: str, own: Raw, seen: tuple[str, ...] = ()) -> Raw:
        if "kind" not in own:
            return own
        with within("kind"):
            base = self.raw(section, schema.text(own["kind"]), seen)
        if "name" in own:
            base = {key: value for key, value in base.items() if key != "label"}
        if own.keys() - {"kind", "name", "label", "about", "gender", "side", "at", "ai"}:
            base["source"] = "added"  # changed numbers are no longer the book's
        return base | {key: value for key, value in own.items() if key != "kind"}

    def struct(self, cls: type[S], value: object) -> S:
        if issubclass(cls, Entry) and cls in _SECTION_OF:
            if isinstance(value, str):
                return self.one(cls, schema.text(value))
            value = self._inherit(self._section(cls, str(schema.table(value).get("kind"))), schema.table(value))
        return self._build(cls, schema.table(value))

    def _build(self, cls: type[S], raw: Raw) -> S:
        section = _SECTION_OF.get(cls, "")
        for key in raw:
            if not self.has(f"{section}.{key}"):
                raise BadInput("error-foreign-key", rules=self.rules.base, word=key)
        fields = {key: spec for key, spec in schema.fields_of(cls).items() if self.has(f"{section}.{key}")}
        built = self.fill(cls, raw, fields)
        self.check(built)
        return built

    def check(self, entry: object) -> None:
        check_entry(entry, self.rules.house, self.has("weapon.damage"))

    def check_entries(self, raw: Raw) -> None:
        """Entries are built when first used, so a slip in one that nobody uses yet would go unseen."""
        for section in SECTIONS:
            for entry in raw.get(section, {}):
                if entry in self.entries[section]:
                    self.get(section, entry)

    def with_house(self, raw: object) -> "Rulebook":
        with within("house"):
            changes = schema.table(raw)
            for key in changes:
                if key not in self.switches and key in schema.fields_of(House):
                    raise BadInput("error-foreign-key", rules=self.rules.base, word=key)
            checked = self.fill(House, changes, {key: schema.fields_of(House)[key] for key in self.switches})
        house = structs.replace(self.rules.house, **{key: getattr(checked, key) for key in changes})
        return replace(self, rules=structs.replace(self.rules, house=house)) if changes else self

    def with_entries(self, raw: Raw, shipped: bool = False) -> "Rulebook":
        """Adds entries, or changes the keys given of those that exist."""
        entries = {section: dict(known) for section, known in self.entries.items()}
        for section in (section for section in SECTIONS if section in raw):
            if not self.has(section) and not shipped:
                raise BadInput("error-foreign-key", rules=self.rules.base, word=section)
            with within(section):
                for name, entry in schema.table(raw[section]).items() if self.has(section) else ():
                    with within(name):
                        own = self.for_these_rules(section, schema.table(entry), shipped)
                        if own is not None:
                            old = entries[section].get(schema.name(name), {})
                            if old and own.get("kind") == name:  # it starts from the entry that it changes anyway
                                del own["kind"]
                            entries[section][name] = old | ({} if shipped else {"source": "added"}) | own
        return replace(self, entries=entries)

    def for_these_rules(self, section: str, entry: Raw, shipped: bool) -> Raw | None:
        """An entry's common keys with its tables for this rule set; None if it has tables only for others."""
        tables = {name: entry[name] for name in RULE_SETS if name in entry}
        mine = [tables[name] for name in self.numbers if name in tables]
        if tables and (not mine or mine[-1] is False):
            return None
        merged = {key: value for key, value in entry.items() if key not in tables}
        if tables or shipped:
            merged = {key: value for key, value in merged.items() if self.has(f"{section}.{key}")}
        for numbers in mine:
            merged |= schema.table(numbers or {})
        return merged

    def amended(self, raw: Raw) -> "Rulebook":
        book = self.with_house(raw.get("house", {})).with_entries(raw)
        with within("upgrades"):
            changes = schema.table(raw.get("upgrades", {}))
            schema.only_keys(changes, self.rules.upgrades)
            upgrades = self.rules.upgrades | {key: book.struct(Bonus, bonus) for key, bonus in changes.items()}
        with within("armoury"):
            prices = schema.table(raw.get("armoury", {}))
            checked = self.struct(Armoury, prices)
        armoury = structs.replace(self.armoury, **{key: getattr(checked, key) for key in prices})
        return replace(book, rules=structs.replace(book.rules, upgrades=upgrades), armoury=armoury)


@cache
def _catalogue() -> list[Raw]:
    return [read_toml(path) for path in sorted((ASSETS / "catalogue").glob("*.toml"))]


@cache
def shipped_rules(name: str) -> Rulebook:
    raw: dict[str, Any] = read_toml(ASSETS / "rules" / f"{name}.toml")
    plain = schema.Schema()
    upgrades = {key: plain.struct(Bonus, bonus) for key, bonus in raw.get("upgrades", {}).items()}
    rules = Rules(
        name=name,
        base=raw["systems"],
        house=plain.struct(House, raw["house"]),
        edition=raw["edition"],
        upgrades=upgrades,
    )
    armoury = plain.struct(Armoury, raw["armoury"])
    sources: dict[str, Source] = dict.fromkeys(raw["house"], "added")
    sources |= {key: source for source, keys in raw["sources"].items() for key in keys}
    empty: dict[str, dict[str, Raw]] = {section: {} for section in SECTIONS}
    book = Rulebook(rules, armoury, sources, tuple(raw["numbers"]), frozenset(raw["lacks"]), empty)
    for part in _catalogue():
        book = book.with_entries(part, shipped=True)
    return book


def load_rules(name: str, folder: Path = Path(), seen: tuple[Path, ...] = ()) -> Rulebook:
    """`name` is a shipped rule set, or the path of a rules file from `folder`."""
    if name.strip().casefold() in RULE_SETS:
        return shipped_rules(name.strip().casefold())
    path = folder / name
    if not is_file(path):
        raise BadInput("error-no-rules", word=name, known=", ".join(RULE_SETS)).suggest(name, RULE_SETS)
    with within(path):
        if path.resolve() in seen:
            raise BadInput("error-rules-loop")
        if len(seen) > MAX_DEPTH:
            raise BadInput("error-too-deep", most=MAX_DEPTH)
        raw = read_toml(path)
        take_version(raw, VERSION)
        schema.only_keys(raw, ("version", "extends", "house", "upgrades", "armoury", *SECTIONS))
        with within("extends"):
            base = load_rules(schema.text(raw.get("extends", DEFAULT_RULES)), path.parent, (*seen, path.resolve()))
        book = base.amended(raw)
        book.rules = structs.replace(book.rules, name=printable(path.stem))
        book.check_entries(raw)
    return book
