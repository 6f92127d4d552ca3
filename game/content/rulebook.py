"""The rules in force with their catalogue: a shipped rule set, or a rules file that extends one."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar, cast

from msgspec import Struct, inspect, structs

from game.assets import ASSETS
from game.components.effects import AILMENTS
from game.content import schema
from game.content.features import check_feature, check_tactics, read_condition, read_number
from game.content.reader import MAX_DEPTH, Raw, is_file, read_toml, take_version, within
from game.content.restrictions import check_entry
from game.content.shadowing import merges, set_aside
from game.content.trimming import TRIMMED_KEYS, TRIMMING_RULES, trimmed
from game.model.errors import BadInput
from game.model.fighter import Fighter, Routine, Step, Temperament, workings_of
from game.model.gear import Trait, Weapon, Worn
from game.model.house import Armoury, House, Rules
from game.model.magic import Ability, Effect, Feature, School, Spell, Supply, Terrain, Trigger, Working
from game.model.values import SET_ASIDE, Bonus, Entry, Source, Words, plain_id
from game.questions.conditions import CONDITIONS
from game.rulesets import RULE_SETS
from game.systems.parts import PARTS, parts_of
from game.text.language import printable

S = TypeVar("S", bound=Struct)
E = TypeVar("E", bound=Entry)
VERSION = 1
DEFAULT_RULES = "combined"
SECTIONS: dict[str, type[Entry]] = {
    "weapon": Weapon, "gear": Worn, "supply": Supply, "trait": Trait, "people": Trait, "school": School,
    "spell": Spell, "temperament": Temperament, "fighter": Fighter, "effect": Effect, "ability": Ability,
    "tactic": Routine, "terrain": Terrain,
}  # fmt: skip
_SECTION_OF: dict[type, str] = {cls: section for section, cls in reversed(SECTIONS.items())} | {Bonus: "bonus"}
_ID_LISTS = ("inflict", "cure", "immune", "effects", "summon", "then", "if", "unless")
_FILLED_IN = ("parts", "harms", "weapon_range", "summoner")  # fields that no file may write


@dataclass(eq=False)
class Rulebook(schema.Schema):
    plain: Rules  # without what entries name by id
    armoury: Armoury
    switches: dict[str, Source]  # the house rules that this rule set has, and where their shipped values come from
    numbers: tuple[str, ...]
    lacks: frozenset[str]
    entries: dict[str, dict[str, Raw]]
    _named: dict[str, Any] = field(default_factory=dict)  # shared by all books with these entries and limits
    _built: dict[tuple[str, str], Entry] = field(default_factory=dict, init=False)

    def __post_init__(self) -> None:
        self.entries = {section: self.entries.get(section, {}) for section in SECTIONS}  # a stored book may lack some

    @cached_property
    def rules(self) -> Rules:
        if not self._named:
            tactics = {id_: self.one(Routine, id_) for id_ in self.entries["tactic"]}
            check_tactics(tactics)
            universal = [id_ for id_ in self.entries["trait"] if self.raw("trait", id_).get("universal")]
            self._named.update(
                effects={id_: self.get("effect", id_) for id_ in self.entries["effect"]},
                tactics=tactics,
                terrain={
                    plain_id(id_): self.get("terrain", id_)
                    for id_ in sorted(self.entries["terrain"], key=lambda id_: id_ == plain_id(id_))
                },
                summons={id_: self.get("fighter", id_) for id_ in self._summoned_in(self.entries)},
                labels=self._labels_for_conditions(),
                universal=tuple(self.get("trait", id_) for id_ in universal),
            )
        return structs.replace(self.plain, **self._named)

    def rules_for(self, fighters: Iterable[Fighter]) -> Rules:
        """With whomever these fighters' own entries summon."""
        ids = {
            id_ for fighter in fighters for working in workings_of(fighter) for id_ in working.setting("summon") or ()
        }
        more = {id_: self.one(Fighter, id_) for id_ in sorted(ids - self.rules.summons.keys())}
        return structs.replace(self.rules, summons=self.rules.summons | more) if more else self.rules

    def _summoned_in(self, value: object) -> Iterator[str]:
        ids = (_as_id(name, self.entries["fighter"]) for name in _listed_under(("summon",), value))
        return (id_ for id_ in ids if id_ in self.entries["fighter"])

    def _labels_for_conditions(self) -> dict[str, Words]:
        named = {name.rpartition(".")[2] for name in _listed_under(("if", "unless"), self.entries)} - CONDITIONS.keys()
        return {
            id_: label
            for section in ("fighter", "people", "trait", "weapon", "supply", "spell", "ability")
            for id_ in sorted(named & self.entries[section].keys())
            if (label := self.get(section, id_).label)
        }

    def has(self, key: str) -> bool:
        """`key` is a section, or a section's key: "spell", "fighter.body"."""
        return key not in self.lacks or (self.allows(key) and bool(self.entries["supply"]) and "suppl" in key)

    def allows(self, key: str) -> bool:
        """Whether a user's file may have it, even though nothing shipped for this rule set does."""
        return key not in self.lacks or key in _settings(self.plain.base).get("allows", ())

    def known(self, section: str) -> dict[str, Raw]:
        """With those that this rule set borrows, which are on no list."""
        if section not in self.lacks or not self.allows(section):
            return self.entries[section]
        return shipped_rules(_settings(self.plain.base)["borrows"]).entries[section] | self.entries[section]

    def borrowed(self, section: str) -> list[Entry]:
        """Those of them that make sense here."""
        entries = []
        for id_ in (id_ for id_ in self.known(section) if id_ not in self.entries[section]):
            with suppress(BadInput):
                entries.append(self.get(section, id_))
        return entries

    def is_own(self, name: str) -> bool:
        """Whether a rules file added it."""
        return not any(name in known for known in shipped_rules(self.plain.base).entries.values())

    def get(self, section: str, name: str) -> Entry:
        name = self._id(section, name)
        if (section, name) not in self._built:
            with within(f"{section}.{name}"):
                built = self._build(SECTIONS[section], self.raw(section, name))
                built = trimmed(built, self.plain.house) if isinstance(built, Fighter) else built
                self.check(built)
            # A battle knows an effect by its name alone, so one that was set aside keeps its whole id.
            self._built[section, name] = structs.replace(built, name=name) if section == "effect" else built
        return self._built[section, name]

    def untrimmed(self, name: str) -> Fighter:
        """As the catalogue has them, whatever these rules allow."""
        return self._build(Fighter, self.raw("fighter", name))

    def one(self, cls: type[E], name: str) -> E:
        return cast("E", self.get(self._section(cls, name), name))

    def all(self, cls: type[E], section: str = "") -> list[E]:
        section = section or _SECTION_OF[cls]
        return [cast("E", self.get(section, name)) for name in self.entries[section] if name == plain_id(name)]

    def _section(self, cls: type, name: str) -> str:
        return "people" if cls is Trait and name in self.entries["people"] else _SECTION_OF[cls]

    def _id(self, section: str, name: str) -> str:
        known = self.known(section)
        if (name := _as_id(name, known)) not in known:
            raise BadInput("error-unknown-entry", rules=self.plain.name, kind=section, word=name).suggest(name, known)
        return name

    def raw(self, section: str, name: str, seen: tuple[str, ...] = ()) -> Raw:
        name = self._id(section, name)
        if name in seen:
            raise BadInput("error-kind-loop", word=name)
        if len(seen) > MAX_DEPTH:
            raise BadInput("error-too-deep", most=MAX_DEPTH)
        own = {**self.known(section)[name], "name": plain_id(name)}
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
        if not (issubclass(cls, Entry) and cls in _SECTION_OF):
            return self._build(cls, schema.table(value))
        if isinstance(value, str):
            return self.one(cls, schema.text(value))
        own = schema.table(value)
        built = self._build(cls, self._inherit(self._section(cls, str(own.get("kind"))), own))
        if isinstance(built, Fighter) and built.kind:  # what is inherited is trimmed; what is written must be legal
            base = self.one(Fighter, built.kind)
            built = structs.replace(built, **{key: getattr(base, key) for key in TRIMMED_KEYS if key not in own})
        self.check(built)
        return built

    def _build(self, cls: type[S], raw: Raw) -> S:
        section = "part" if issubclass(cls, Working) else _SECTION_OF.get(cls, "")
        for key in raw:
            if not self.allows(f"{section}.{key}"):
                raise BadInput("error-foreign-key", rules=self.plain.base, word=key)
        fields = {key: spec for key, spec in schema.fields_of(cls).items() if key not in _FILLED_IN}
        fields = {key: spec for key, spec in fields.items() if self.allows(f"{section}.{key}")}
        extra = [key for key in PARTS if section == "part" and key not in schema.fields_of(cls)]
        schema.only_keys(raw, [*fields, *(key for key in extra if self.allows(f"part.{key}"))])
        lists = _ID_LISTS if issubclass(cls, Working | Feature | Step) else ()
        own = {key: self._ids(key, value) if key in lists else value for key, value in raw.items()}
        if cls is Trigger and own.get("per", "") != "":
            with within("per"):
                own["per"] = read_number(schema.text(own["per"]), self._ids_of_fighters())
        built = self.fill(cls, {key: value for key, value in own.items() if key not in extra}, fields)
        if isinstance(built, Working):
            built = cast("S", self._with_parts(built, {key: own[key] for key in extra if key in own}, raw))
        check_feature(built, raw)
        return built

    def _ids(self, key: str, value: object) -> list[str]:
        """A list of ids or conditions, each as the catalogue spells it. One alone needs no brackets."""
        known: list[str] = list(self.entries["fighter"]) if key == "summon" else [*AILMENTS, *self.entries["effect"]]
        with within(key):
            names = [schema.text(name) for name in ([value] if isinstance(value, str) else schema.listed(value))]
            if key not in ("if", "unless"):
                return [name if name in known else schema.choice(_as_id(name, known), known) for name in names]
            return [read_condition(name, self._ids_of_fighters()) for name in names]

    def _ids_of_fighters(self) -> list[str]:
        """Of all that one can be or have."""
        sections = ("effect", "trait", "people", "fighter", "weapon")
        return [*AILMENTS, *(id_ for section in sections for id_ in self.entries[section])]

    def _with_parts(self, working: Working, settings: Raw, raw: Raw) -> Working:
        parts = {}
        for key, value in settings.items():
            with within(key):
                parts[key] = self.value(inspect.type_info(PARTS[key].holds), value)
        working = structs.replace(working, parts={key: value for key, value in parts.items() if value})
        used = [part for part, _ in parts_of(working)]
        if any(part.harmful and (part.key in parts or type(working) is Trigger) for part in used):
            working = structs.replace(working, harms=True)
        if type(working) is Ability and "range" not in raw and any(part.uses_weapon for part in used):
            working = structs.replace(working, weapon_range=True)
        keys = [part.key for part in used]
        bare = (type(working) is not Trigger and keys == ["summon"]) or (type(working) is Ability and not keys)
        if bare and "target" not in raw:
            working = structs.replace(working, target="self")
        return working

    def check(self, entry: object) -> None:
        check_entry(entry, self.plain.house, self.has("weapon.damage"))

    def check_entries(self, raw: Raw) -> None:
        """Entries are built when first used, so a slip in one that nobody uses yet would go unseen."""
        for section in SECTIONS:
            for entry in raw.get(section, {}):
                if entry in self.entries[section]:
                    self.get(section, entry)
        check_tactics({id_: self.one(Routine, id_) for id_ in self.entries["tactic"]})
        for name in raw.get("fighter", {}):
            if own := self.for_these_rules("fighter", raw["fighter"][name], shipped=False):
                with within(f"fighter.{name}"):
                    self.struct(Fighter, own | {"kind": name})

    def with_house(self, raw: object) -> "Rulebook":
        with within("house"):
            changes = schema.table(raw)
            for key in changes:
                if key not in self.switches and key in schema.fields_of(House):
                    raise BadInput("error-foreign-key", rules=self.plain.base, word=key)
            checked = self.fill(House, changes, {key: schema.fields_of(House)[key] for key in self.switches})
        house = structs.replace(self.plain.house, **{key: getattr(checked, key) for key in changes})
        named = self._named if changes.keys().isdisjoint(TRIMMING_RULES) else {}  # the summoned are trimmed too
        return replace(self, plain=structs.replace(self.plain, house=house), _named=named) if changes else self

    def with_entries(self, raw: Raw, shipped: bool = False, changing: bool = False) -> "Rulebook":
        """Adds entries, or changes the keys given of those that exist. `changing`: of later releases' ids too."""
        entries = {section: dict(known) for section, known in self.entries.items()}
        added: list[tuple[str, str, Raw]] = []
        for section in (section for section in SECTIONS if section in raw):
            if not self.allows(section) and not shipped:
                raise BadInput("error-foreign-key", rules=self.plain.base, word=section)
            with within(section):
                for name, entry in (
                    schema.table(raw[section]).items() if not (shipped and section in self.lacks) else ()
                ):
                    with within(name):
                        own = self.for_these_rules(section, schema.table(entry), shipped)
                        added += [] if own is None else [(section, name, own)]
                        schema.name(plain_id(name) if shipped else name)
        for section, name, own in added if not (shipped or changing) else ():
            if own.get("kind") != name and self._is_shipped_later(section, name):
                set_aside(entries, section, name)
        for section, name, own in added:
            old = (self.known(section) if section in self.lacks else entries[section]).get(name, {})
            if old and own.get("kind") == name:  # it starts from the entry that it changes anyway
                del own["kind"]
            entries[section][name] = old | ({} if shipped else {"source": "added"}) | own
        return replace(self, entries=entries, _named={}) if added else self

    def _is_shipped_later(self, section: str, name: str) -> bool:
        taken = SET_ASIDE + name in self.entries[section]
        return not (taken or merges(section, name)) and name in shipped_rules(self.plain.base).entries[section]

    def for_these_rules(self, section: str, entry: Raw, shipped: bool) -> Raw | None:
        """An entry's common keys with its tables for this rule set; None if it has tables only for others."""
        tables = {name: entry[name] for name in RULE_SETS if name in entry}
        mine = [tables[name] for name in self.numbers if name in tables]
        if tables and (not mine or mine[-1] is False):
            return None
        merged = {key: value for key, value in entry.items() if key not in tables}
        if tables or shipped:
            merged = {key: value for key, value in merged.items() if f"{section}.{key}" not in self.lacks}
        for numbers in mine:
            merged |= schema.table(numbers or {})
        return merged

    def amended(self, raw: Raw, changing: bool = False) -> "Rulebook":
        book = self.with_house(raw.get("house", {})).with_entries(raw, changing=changing)
        with within("upgrades"):
            changes = schema.table(raw.get("upgrades", {}))
            schema.only_keys(changes, self.plain.upgrades)
            upgrades = self.plain.upgrades | {key: book.struct(Bonus, bonus) for key, bonus in changes.items()}
        with within("armoury"):
            prices = schema.table(raw.get("armoury", {}))
            checked = self.struct(Armoury, prices)
        armoury = structs.replace(self.armoury, **{key: getattr(checked, key) for key in prices})
        return replace(book, plain=structs.replace(book.plain, upgrades=upgrades), armoury=armoury)


def _listed_under(keys: tuple[str, ...], value: object) -> Iterator[str]:
    """The texts that these keys hold, at any depth."""
    for key in keys if isinstance(value, dict) else ():
        named = cast("Raw", value).get(key, [])
        yield from (name for name in (named if isinstance(named, list) else [named]) if isinstance(name, str))
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        if isinstance(inner, dict | list):
            yield from _listed_under(keys, inner)


def _as_id(name: str, known: Collection[str]) -> str:
    return name if name in known else name.strip().casefold().replace(" ", "_")


@cache
def _settings(name: str) -> Raw:
    return read_toml(ASSETS / "rules" / f"{name}.toml")


@cache
def _catalogue() -> list[Raw]:
    return [read_toml(path) for path in sorted((ASSETS / "catalogue").glob("*.toml"))]


@cache
def shipped_rules(name: str) -> Rulebook:
    raw = _settings(name)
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
        return rules_from(read_toml(path), path.stem, path.parent, (*seen, path.resolve()))


def rules_from(raw: Raw, name: str, folder: Path = Path(), seen: tuple[Path, ...] = ()) -> Rulebook:
    """`raw` is what a rules file holds."""
    take_version(raw, VERSION)
    if "deed" in raw:
        raise BadInput("error-deed").at("deed")
    schema.only_keys(raw, ("version", "extends", "house", "upgrades", "armoury", *SECTIONS))
    with within("extends"):
        base = load_rules(schema.text(raw.get("extends", DEFAULT_RULES)), folder, seen)
    book = base.amended(raw)
    book = replace(book, plain=structs.replace(book.plain, name=printable(name)))
    book.check_entries(raw)
    return book
