"""Scenes for the lab: `2 pikeman vs 3 goblin` in place of a file, and `KEY=VALUE` changes to either."""

import re
from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Any

from game.content import schema
from game.content.reader import Raw, is_file, parse_toml, within
from game.content.rulebook import DEFAULT_RULES, SECTIONS, Rulebook, load_rules
from game.content.scenes import CATALOGUE_KEYS, as_meant, build_scene, read_scene, rules_of
from game.model.errors import BadInput
from game.model.fighter import Fighter
from game.model.scene import Scene
from game.text.names import find, fold, names_of
from game.text.notation import any_of

_SIDES = ("blue", "red", "gold", "green")
_PEOPLE_OF = {"men": "man", "ves": "f"}  # English plurals that no ending explains
_OF_THE_SCENE = ("house", *CATALOGUE_KEYS)
_OF_THE_BOOK = ("fighter", "armoury", "upgrades")  # what a rules file can say and a scene can't
# Written as axe+dagger, since shells eat the brackets and quotes of a TOML list.
_LISTS = (
    "weapons",
    "gear",
    "traits",
    "spells",
    "supplies",
    "effects",
    "inflict",
    "cure",
    "qualities",
    "upgrades",
    "abilities",
    "immune",
    "summon",
    "if",
    "unless",
)
_SECTION_UNDER = {
    "weapons": "weapon",
    "traits": "trait",
    "spells": "spell",
    "supplies": "supply",
    "abilities": "ability",
} | {section: section for section in ("gear", "people", "temperament", "school")}


def _kinds(book: Rulebook) -> dict[str, list[str]]:
    return {fighter.kind: names_of(fighter) for fighter in book.all(Fighter)}


def matchup(text: str, book: Rulebook) -> Raw:
    among = _kinds(book)
    companies = re.split(rf" {any_of('versus')} ", fold(text))
    if len(companies) > len(_SIDES):
        raise BadInput("error-long", most=len(_SIDES))
    fighters = []
    for side, company in zip(_SIDES, companies, strict=False):
        for part in re.split(rf"[+,]| {any_of('and')} ", company):
            found = re.fullmatch(r"\s*(?:(\d{1,6})\s*[x×х]? )?\s*(.*?)\s*", part)
            count, name = found.groups() if found else (None, part)
            if count and int(count) > 1:
                name = re.sub("(men|ves)$", lambda ending: _PEOPLE_OF[ending[0]], name)
            fighters.append({"kind": find(name, among, "fighter"), "side": side, "count": int(count or 1)})
    return {"fighter": fighters, "title": text}


def load_variant(name: str, rules: str | Rulebook | None = None, changes: Sequence[str] = ()) -> Scene:
    """`name` is a file, a shipped scene or a matchup."""
    rules, changes = _without_rules(rules, changes)
    book = _book(rules) if rules else None
    if _is_matchup(name):
        book = book or load_rules(DEFAULT_RULES)
        with within(name):
            raw, title = matchup(name, book), name
    else:
        (raw, folder), title = read_scene(name), Path(name).stem
        with within(name):
            book = book or rules_of(raw, folder)
        raw = as_meant(raw, book)
    with within(name):
        scene = build_scene(raw, title, book)
    for change in changes:
        key, value = _setting(change)
        with within(change):
            if key.partition(".")[0] in _OF_THE_BOOK:
                book = book.amended(_amendment({}, book, key, value), changing=True)
            else:
                raw = _changed_scene(deepcopy(raw), book, key, value)
    with within(", ".join(changes)):
        return build_scene(raw, title, book) if changes else scene


def _book(rules: str | Rulebook) -> Rulebook:
    return load_rules(rules) if isinstance(rules, str) else rules


def load_changed_rules(name: str | Rulebook, changes: Sequence[str]) -> Rulebook:
    rules, changes = _without_rules(name, changes)
    return changed_rules(_book(rules or name), changes)


def rules_behind(name: str, rules: str | None = None) -> Rulebook:
    """The rulebook that `load_variant` reads that scene with."""
    if rules or _is_matchup(name):
        return load_rules(rules or DEFAULT_RULES)
    return rules_of(*read_scene(name))


def _is_matchup(name: str) -> bool:
    return bool(re.search(rf" {any_of('versus')} ", fold(name))) and not is_file(Path(name))


def changed_rules(book: Rulebook, changes: Sequence[str]) -> Rulebook:
    """For questions about a whole rule set, where there is no scene and a fighter is the catalogue's."""
    for change in changes:
        key, value = _setting(change)
        head, dot, rest = key.partition(".")
        with within(change):
            if dot and head not in (*_OF_THE_SCENE, *_OF_THE_BOOK):
                key = f"fighter.{find(head, _kinds(book), 'fighter')}.{rest}"
            amendment = _amendment({}, book, key, value)
            book = book.amended(amendment, changing=True)
            for section in amendment.keys() & SECTIONS.keys():
                book.get(section, *amendment[section])
    return book


def _without_rules(rules: str | Rulebook | None, changes: Sequence[str]) -> tuple[str | Rulebook | None, list[str]]:
    named = {change: str(value) for change in changes for key, value in [_setting(change)] if key == "rules"}
    return [rules, *(named[c] for c in changes if c in named)][-1], [c for c in changes if c not in named]


def typed_value(written: str) -> Any:
    with suppress(BadInput):
        return parse_toml(f"value = {written}")["value"]
    return {"true": True, "false": False}.get(written.lower(), written)  # a bare word needs no quotes


def _setting(change: str) -> tuple[str, Any]:
    key, equals, written = (part.strip() for part in change.partition("="))
    if not equals or not key:
        raise BadInput("error-set").at(change)
    value = typed_value(written)
    if isinstance(value, str) and key.rpartition(".")[2] in _LISTS:
        value = [word.strip() for word in re.split("[+,]", value) if word.strip()]
    return key, value


def _amendment(raw: Raw, book: Rulebook, key: str, value: object) -> Raw:
    """Writes one setting of the rules or the catalogue into `raw`, as a rules file would have it."""
    head, *path = key.split(".")
    if not path:
        raise BadInput("lab-set-house", word=key) if key in book.switches else BadInput("error-set")
    if head in SECTIONS:
        name, *path = path
        if not path:
            raise BadInput("lab-set-key")
        own = raw.setdefault(head, {})
        if name not in own or name in book.entries[head]:
            whole = book.raw(head, name)
            name = whole["name"]
            if name not in own:
                own[name] = {"kind": name}  # or a later release's id would make a new entry
            if path[0] in whole:
                own.setdefault(name, {}).setdefault(path[0], deepcopy(whole[path[0]]))
        _put(book, head, own.setdefault(name, {}), path, value)
    else:
        if head == "upgrades" and path[0] in book.rules.upgrades:
            raw[head] = {path[0]: book.rules.upgrades[path[0]].parts()}
        _put(book, "", raw.setdefault(head, {}), path, value)
    return raw


def _changed_scene(raw: Raw, book: Rulebook, key: str, value: object) -> Raw:
    if "." not in key or key.partition(".")[0] in _OF_THE_SCENE:
        return _amendment(raw, book, key, value)
    meant = _fighters_meant(raw, book, key)
    book = book.with_entries({section: raw[section] for section in CATALOGUE_KEYS if section in raw})
    for fighter, path in meant:
        _put(book, "fighter", fighter, path, value)
    return raw


def _fighters_meant(raw: Raw, book: Rulebook, key: str) -> list[tuple[Raw, list[str]]]:
    """By name, or else all of a kind or a side, or else as the log calls them. A name may have full stops."""
    parts = key.split(".")
    readings = [(fold(".".join(parts[:cut])), parts[cut:]) for cut in range(len(parts) - 1, 0, -1)]
    for label in ("name", "kind", "side"):
        for who, path in readings:
            if found := [fighter for fighter in raw["fighter"] if fold(fighter.get(label, "")) == who]:
                return [(fighter, path) for fighter in found]
    built = build_scene(raw, "", book).fighters
    entries = [entry for entry in raw["fighter"] for _ in range(entry.get("count", 1))]
    raw["fighter"] = [
        deepcopy(entry) | {"count": 1} | ({"name": fighter.name} if "name" in entry else {})
        for entry, fighter in zip(entries, built, strict=True)
    ]
    kinds = _kinds(book)
    for who, path in readings:
        if found := [
            entry
            for entry, fighter in zip(raw["fighter"], built, strict=True)
            if who in map(fold, (*names_of(fighter), *kinds.get(fighter.kind, ())))
        ]:
            return [(entry, path) for entry in found]
    known = [name for fighter in built for name in (*names_of(fighter), fighter.kind, fighter.side)]
    raise BadInput("error-set-target", word=parts[0]).suggest(parts[0], [*known, *_OF_THE_SCENE, *_OF_THE_BOOK])


def _put(book: Rulebook, section: str, holder: Any, path: list[str], value: object) -> None:
    """Into a list by place from 1, or by name. What an entry has from its kind is written out before it is changed."""
    step: Any = path[0]
    if isinstance(holder, list):
        names = [entry if isinstance(entry, str) else entry.get("name", entry.get("kind")) for entry in holder]
        places = {str(place + 1): place for place in range(len(holder))} | {n: names.index(n) for n in names}
        schema.only_keys({step: None}, [str(place) for place in places])
        step = places[step]
    else:
        if step not in schema.table(holder):
            kind = book.raw(section, holder["kind"]) if section and isinstance(holder.get("kind"), str) else {}
            holder[step] = deepcopy(kind.get(step, {}))
        section = _SECTION_UNDER.get(step, "")
    if len(path) == 1:
        holder[step] = value
        return
    if section and isinstance(holder[step], str):
        holder[step] = {"kind": holder[step]}
    _put(book, section, holder[step], path[1:], value)
