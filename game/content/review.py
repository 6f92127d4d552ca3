"""What `check` warns of in a file that it accepts. A warning has the shape of an error, and is never raised."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
from msgspec import Struct, structs

from game.content.idle_keys import idle_keys
from game.content.mentions import answered, unknown_words
from game.content.reader import Raw
from game.content.rulebook import SECTIONS, Rulebook
from game.content.scenes import CATALOGUE_KEYS, as_amended_by
from game.content.schema import shown
from game.content.sides import side_warnings
from game.content.trimming import lost_in_trimming
from game.model.errors import BadInput
from game.model.fighter import Fighter
from game.model.scene import Scene
from game.rulesets import RULE_SETS
from game.text.language import Language

Warnings = Iterator[BadInput]
_ONLY_WORDS = ("about", "gender", "source")


def _written(raw: Any, path: Sequence[str]) -> bool:
    """And set to something other than nothing."""
    for step in path:
        if isinstance(raw, list):
            raw = dict(zip(map(str, range(1, len(raw) + 1)), raw, strict=True))
        raw = raw.get(step) if isinstance(raw, dict) else None
    return bool(raw) or not path


def _idle(book: Rulebook, raw: Raw, built: object, *where: str, shared: bool = False) -> Warnings:
    """In one table and those inside it. `shared`: it serves other rule sets too."""
    for key, reason, word in idle_keys(book, built):
        path = key.split(".") if key else []
        if _written(raw, path) and not (shared and reason in ("rules", "tests")):
            yield BadInput(f"warning-{reason}", word=word).at(*where, *path)
    for key, value in raw.items():
        inner = getattr(built, key, None)
        if isinstance(value, dict) and isinstance(inner, Struct) and key != "bonus":
            yield from _idle(book, value, inner, *where, key, shared=shared)
        elif isinstance(value, list) and isinstance(inner, tuple):
            for place, (table, one) in enumerate(zip(value, inner, strict=False), 1):
                if isinstance(table, dict):
                    yield from _idle(book, table, one, *where, key, str(place), shared=shared)


def _entries(book: Rulebook, raw: Raw, sections: Sequence[str]) -> Warnings:
    yield from _idle(book, raw.get("house", {}), book.rules.house, "house")
    for section in sections:
        for name, entry in raw.get(section, {}).items():
            if (own := book.for_these_rules(section, entry, shipped=False)) is not None:
                shared = any(rules in entry for rules in RULE_SETS if rules not in book.numbers)
                yield from _idle(book, own, book.get(section, name), f"{section}.{name}", shared=shared)
            elif entry.get(book.rules.base) is not False:
                yield BadInput("warning-left-out", word=book.rules.base).at(f"{section}.{name}")


def _trimmed(say: Language, book: Rulebook, ids: Sequence[str]) -> Warnings:
    for id_ in ids:
        whole, cut = book.untrimmed(id_), book.one(Fighter, id_)
        if lost := lost_in_trimming(whole, cut):
            yield BadInput("warning-trimmed", who=whole, word=", ".join(map(say.name, lost))).at(f"fighter.{id_}")
        elif whole != cut:
            yield BadInput("warning-trimmed-mastery", who=whole).at(f"fighter.{id_}")


def _but_for_answered(warnings: Warnings, book: Rulebook, raw: Raw) -> Warnings:
    """What only feeds a `use` trigger needs no part of its own."""
    fed = answered(book, raw)
    return (one for one in warnings if one.key != "warning-no-parts" or one.details["word"] not in fed)


def inherited(say: Language, raw: Raw, before: Rulebook, after: Rulebook) -> Iterator[str]:
    """For each entry that changes one of the same id, perhaps unawares: the keys that it keeps."""
    for section in (section for section in SECTIONS if isinstance(raw.get(section), dict)):
        for name, entry in raw[section].items():
            own = after.for_these_rules(section, entry, shipped=False)
            if own is None or "kind" in own or name not in before.known(section):
                continue
            kept = {key: value for key, value in after.known(section)[name].items() if key not in (*own, *_ONLY_WORDS)}
            if kept:
                keys = ", ".join(
                    key if isinstance(v, dict | list) else f"{key} = {shown(v)}" for key, v in kept.items()
                )
                yield say("warning-inherits", entry=f"{section}.{name}", kept=keys)


def review_rules(say: Language, raw: Raw, book: Rulebook) -> Warnings:
    """`book` is what the file makes."""
    yield from _but_for_answered(_entries(book, raw, [*SECTIONS]), book, raw)
    yield from unknown_words(book, raw)
    yield from _idle(book, raw.get("armoury", {}), book.armoury, "armoury")
    for name, bonus in raw.get("upgrades", {}).items():
        yield from _idle(book, bonus, book.rules.upgrades[name], "upgrades", name)
    yield from _trimmed(say, book, [*book.entries["fighter"]])


def _mentions(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value.removeprefix("other.").strip().casefold().replace(" ", "_")
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list | tuple) else ():
        yield from _mentions(inner)


def _unused(raw: Raw, scene: Scene, book: Rulebook) -> Warnings:
    """A referee can hand out the other kinds in mid-fight, and name an AI."""
    rules = structs.replace(scene.rules, tactics={})
    used = {*_mentions(msgspec.to_builtins((scene.fighters, rules))), *_mentions(raw)}
    for section in (section for section in CATALOGUE_KEYS if section not in ("effect", "tactic")):
        for name in raw.get(section, {}):
            if name in book.entries[section] and used.isdisjoint(_mentions(name)):
                yield BadInput("warning-unused").at(f"{section}.{name}")


def review_scene(say: Language, raw: Raw, scene: Scene, book: Rulebook) -> Warnings:
    """`book` is the one that the scene names."""
    book = as_amended_by(raw, book)
    yield from side_warnings(scene)
    yield from _but_for_answered(_entries(book, raw, CATALOGUE_KEYS), book, raw)
    yield from unknown_words(book, raw)
    yield from _unused(raw, scene, book)
    kinds = []
    for place, entry in enumerate(raw["fighter"], 1):
        own = {key: value for key, value in entry.items() if key != "count"}
        fighter, name = book.struct(Fighter, own), str(own.get("name") or own.get("kind") or place)
        kinds += [fighter.kind] if fighter.kind and not own.keys() >= {"weapons", "spells"} else []
        for warning in _but_for_answered(_idle(book, own, fighter, "fighter", name), book, raw):
            if not (scene.rounds and warning.key == "warning-tests"):  # a written round may well be a test
                yield warning
    yield from _trimmed(say, book, [*dict.fromkeys(kinds)])
