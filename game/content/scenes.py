"""Scene files."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import structs

from game.assets import ASSETS
from game.content import schema
from game.content.lineup import line_up
from game.content.reader import Raw, is_file, read_toml, take_version, within
from game.content.rulebook import DEFAULT_RULES, SECTIONS, Rulebook, load_rules
from game.content.shadowing import Shipped, as_shipped
from game.content.sides import merged_sides
from game.core.field import Field, field_of
from game.model.errors import BadInput
from game.model.fighter import Fighter
from game.model.naming import by_label, numbered
from game.model.scene import FLOOR, TILES, Scene, WrittenRound
from game.text.language import printable
from game.text.names import fold

VERSION = 1
MAX_MAP = 200
MAX_FIGHTERS = 200
OPEN_FIELD = (FLOOR * 15,) * 9
KEYS = ("version", "title", "about", "rules", "seed", "initiative", "map", "house", "fighter", "round", "expect")
CATALOGUE_KEYS = tuple(section for section in SECTIONS if section != "fighter")


def shipped_scenes() -> dict[str, Path]:
    """By name; the files are numbered to give the order in which to play them."""
    return {path.stem.partition("-")[2]: path for path in sorted((ASSETS / "scenes").glob("*.toml"))}


def find_scene(name: str) -> Path:
    if is_file(Path(name)):
        return Path(name)
    shipped = shipped_scenes()
    if name not in shipped:
        raise BadInput("error-no-scene", known=", ".join(shipped)).suggest(name, shipped).at(name)
    return shipped[name]


def read_scene(name: str) -> tuple[Raw, Path]:
    path = find_scene(name)
    with within(name):
        raw = read_toml(path)
    return Shipped(raw) if path.is_relative_to(ASSETS) else raw, path.parent


def load_scene(name: str, rules: str | None = None) -> Scene:
    """`name` is a file or a shipped scene; `rules` replaces the scene's own."""
    raw, folder = read_scene(name)
    book = load_rules(rules) if rules else None
    with within(name):
        return build_scene(raw, Path(name).stem, book or rules_of(raw, folder))


def rules_of(raw: Raw, folder: Path = Path()) -> Rulebook:
    with within("rules"):
        return load_rules(schema.text(raw.get("rules", DEFAULT_RULES)), folder)


def as_amended_by(raw: Raw, book: Rulebook) -> Rulebook:
    """With a scene's own house rules and catalogue entries."""
    book = book.with_house(raw.get("house", {}))
    if own_entries := {section: raw[section] for section in CATALOGUE_KEYS if section in raw}:
        book = book.with_entries(own_entries)
        book.check_entries(own_entries)
    return book


def as_meant(raw: Raw, book: Rulebook) -> Raw:
    """A copy, in which a shipped scene keeps the shipped entries whose ids a user's own have taken."""
    return dict(as_shipped(raw, book.entries) if isinstance(raw, Shipped) else raw)


def build_scene(raw: Raw, name: str, book: Rulebook) -> Scene:
    raw = as_meant(raw, book)
    take_version(raw, VERSION)
    schema.only_keys(raw, (*KEYS, *CATALOGUE_KEYS))
    if "initiative" in raw and not book.has("scene.initiative"):
        raise BadInput("error-foreign-key", rules=book.rules.base, word="initiative")
    book = as_amended_by(raw, book)
    with within("map"):
        rows = read_map(raw["map"]) if "map" in raw else OPEN_FIELD
    with within("fighter"):
        fighters = _muster_roll(schema.listed(raw.get("fighter", []), MAX_FIGHTERS), book, rows)
    merged = merged_sides(fighter.side for fighter in fighters)
    fighters = [structs.replace(one, side=merged[one.side]) if one.side in merged else one for one in fighters]
    with within("round"):
        rounds = tuple(_written_round(entry) for entry in schema.listed(raw.get("round", [])))
    with within("expect"):
        expect = schema.table(raw.get("expect", {}))
    details = {}
    for key in raw.keys() & {"title", "about", "seed", "initiative"}:
        with within(key):
            details[key] = book.value(schema.fields_of(Scene)[key].type, raw[key])
    scene = structs.replace(stage(name, book, rows, fighters), rounds=rounds, expect=expect, merged=merged, **details)
    names = [fighter.name for fighter in scene.fighters]
    if "initiative" in raw and sorted(scene.initiative) != sorted(names):
        raise BadInput("error-initiative", known=", ".join(names)).at("initiative")
    return scene


def stage(name: str, book: Rulebook, rows: tuple[str, ...], fighters: Sequence[Fighter]) -> Scene:
    field = field_of(rows, book.rules.house.water_steps)
    with within("fighter"):
        if len({fighter.side for fighter in fighters}) < 2:
            raise BadInput("error-sides")
        if len(fighters) > MAX_FIGHTERS:
            raise BadInput("error-long", most=MAX_FIGHTERS)
        for index, fighter in enumerate(fighters):
            check_newcomer(field, fighter, fighters[:index])
        return Scene(name=printable(name), rules=book.rules_for(fighters), map=rows, fighters=line_up(field, fighters))


def check_newcomer(field: Field, fighter: Fighter, others: Sequence[Fighter]) -> None:
    if any(fold(other.name) == fold(fighter.name) for other in others):
        raise BadInput("error-same-name", word=fighter.name)
    if fighter.at is None:
        return
    x, y = fighter.at
    with within(fighter.name, "at"):
        if fighter.at not in field.tiles:
            raise BadInput("order-off-map", x=x, y=y, width=field.width, height=field.height)
        if fighter.at not in field.steps:
            raise BadInput("order-not-ground", x=x, y=y)
        if holder := next((other for other in others if other.at == fighter.at), None):
            raise BadInput("error-same-cell", x=x, y=y, name=holder)


def read_map(value: object) -> tuple[str, ...]:
    if not isinstance(value, str):
        raise schema.wrong_type("str", value)
    rows = tuple(row.strip() for row in value.strip().split("\n"))
    if not rows[0] or len(rows) > MAX_MAP or len(rows[0]) > MAX_MAP:
        raise BadInput("error-map-size", most=MAX_MAP)
    for y, row in enumerate(rows):
        for x, tile in enumerate(row):
            if tile not in TILES:
                raise BadInput("error-map-tile", found=tile, x=x, y=y, known=" ".join(TILES))
        if len(row) != len(rows[0]):
            raise BadInput("error-map-ragged", y=y, found=len(row), width=len(rows[0]))
    return rows


def _muster_roll(entries: list[object], book: Rulebook, rows: tuple[str, ...]) -> list[Fighter]:
    named: dict[tuple[int, int], Fighter] = {}
    nameless: dict[tuple[int, int], Fighter] = {}
    for index, entry in enumerate(entries):
        raw = dict(schema.table(entry))
        with within(str(raw.get("name") or raw.get("kind") or index + 1)[: schema.MAX_NAME]):
            with within("count"):
                count = schema.whole(raw.pop("count", 1), 1, MAX_FIGHTERS)
            if len(named) + len(nameless) + count > MAX_FIGHTERS:
                raise BadInput("error-long", most=MAX_FIGHTERS)
            fighter = book.struct(Fighter, raw)
            if "side" not in raw:
                raise BadInput("error-missing-key", word="side")
            with within("side"):
                schema.name(fighter.side)
        if "name" in raw and count == 1:
            named[index, 0] = fighter
        else:
            nameless |= {(index, copy): fighter if "name" in raw else by_label(fighter) for copy in range(count)}
    named |= zip(nameless, numbered(list(nameless.values())), strict=True)
    free = set(field_of(rows, book.rules.house.water_steps).steps)
    written = {place for place in named if "at" in schema.table(entries[place[0]])}
    free -= {named[place].at for place in written}
    for place in sorted(named.keys() - written):  # a cell from the catalogue may not suit this field
        if (at := named[place].at) is not None and at in free:
            free.remove(at)
        elif at:
            named[place] = structs.replace(named[place], at=None)
    return [named[place] for place in sorted(named)]


def _written_round(entry: object) -> WrittenRound:
    raw = schema.table(entry)
    schema.only_keys(raw, ("orders", "dice"))
    for key, value in raw.items():
        if not isinstance(value, str):
            raise schema.wrong_type("str", value).at(key)
    return WrittenRound(**raw)
