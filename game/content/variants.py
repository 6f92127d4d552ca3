"""Scenes for the lab: `2 pikeman vs 3 goblin` in place of a file, and `KEY=VALUE` changes to either."""

import re
from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Any

from game.content import schema
from game.content.reader import Raw, is_file, parse_toml, within
from game.content.rulebook import DEFAULT_RULES, Rulebook, load_rules
from game.content.scenes import CATALOGUE_KEYS, build_scene, read_scene, rules_of
from game.model.errors import BadInput
from game.model.fighter import Fighter
from game.model.scene import Scene
from game.text.names import find, fold, names_of
from game.text.notation import any_of

_SIDES = ("blue", "red", "gold", "green")
_PEOPLE_OF = {"men": "man", "ves": "f"}  # English plurals that no ending explains


def matchup(text: str, book: Rulebook) -> Raw:
    among = {fighter.kind: names_of(fighter) for fighter in book.all(Fighter)}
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


def load_variant(name: str, rules: str | None = None, changes: Sequence[str] = ()) -> Scene:
    """`name` is a file, a shipped scene or a matchup."""
    settings = [_setting(change) for change in changes]
    rules = next((str(value) for key, value in reversed(settings) if key == "rules"), rules)
    book = load_rules(rules) if rules else None
    if re.search(rf" {any_of('versus')} ", fold(name)) and not is_file(Path(name)):
        book = book or load_rules(DEFAULT_RULES)
        with within(name):
            raw, title = matchup(name, book), name
    else:
        (raw, folder), title = read_scene(name), Path(name).stem
        with within(name):
            book = book or rules_of(raw, folder)
    with within(name):
        scene = build_scene(raw, title, book)
    for (key, value), change in zip(settings, changes, strict=True):
        with within(change):
            raw = raw if key == "rules" else changed(raw, book, key, value)
    with within(", ".join(changes)):
        return build_scene(raw, title, book) if changes else scene


def changed_rules(book: Rulebook, changes: Sequence[str]) -> Rulebook:
    """For questions about a whole rule set, where there is no scene."""
    for change in changes:
        key, value = _setting(change)
        with within(change):
            book = book.amended(changed({}, book, key, value))
    return book


def _setting(change: str) -> tuple[str, Any]:
    key, equals, value = change.partition("=")
    if not equals or not key.strip():
        raise BadInput("error-set").at(change)
    with suppress(BadInput):
        return key.strip(), parse_toml(f"value = {value}")["value"]
    return key.strip(), value.strip()  # a bare word needs no quotes


def changed(raw: Raw, book: Rulebook, key: str, value: object) -> Raw:
    raw, (head, *path) = deepcopy(raw), key.split(".")
    if not path:
        raise BadInput("error-set")
    if head == "house":
        _put(raw.setdefault("house", {}), path, value)
    elif head in CATALOGUE_KEYS and len(path) > 1:
        known = raw.get(head, {}).get(path[0]) or {}
        if path[0] not in raw.get(head, {}) or path[0] in book.entries[head]:
            whole = book.raw(head, path[0])
            known = {path[1]: deepcopy(whole[path[1]])} | known if path[1] in whole else known
        _put(raw.setdefault(head, {}).setdefault(path[0], known), path[1:], value)
    else:
        for fighter, rest in _fighters_meant(raw, key):
            if len(rest) > 1 and rest[0] not in fighter and "kind" in fighter:
                fighter[rest[0]] = deepcopy(book.raw("fighter", fighter["kind"]).get(rest[0], {}))
            _put(fighter, rest, value)
    return raw


def _fighters_meant(raw: Raw, key: str) -> list[tuple[Raw, list[str]]]:
    """By name, or else all of a kind, or all of a side. A name may have full stops of its own."""
    parts = key.split(".")
    for label in ("name", "kind", "side"):
        for cut in range(len(parts) - 1, 0, -1):
            if found := [f for f in raw.get("fighter", []) if fold(f.get(label, "")) == fold(".".join(parts[:cut]))]:
                return [(fighter, parts[cut:]) for fighter in found]
    known = [
        fighter[label] for fighter in raw.get("fighter", []) for label in ("name", "kind", "side") if label in fighter
    ]
    raise BadInput("error-set-target", word=parts[0]).suggest(parts[0], ["house", *known, *CATALOGUE_KEYS])


def _put(holder: Any, path: list[str], value: object) -> None:
    """Into a list by place from 1, or by name."""
    step: Any = path[0]
    if isinstance(holder, list):
        names = [entry if isinstance(entry, str) else entry.get("name", entry.get("kind")) for entry in holder]
        places = {str(place + 1): place for place in range(len(holder))} | {n: names.index(n) for n in names}
        schema.only_keys({step: None}, [str(place) for place in places])
        step = places[step]
    else:
        schema.table(holder).setdefault(step, {})
    if len(path) == 1:
        holder[step] = value
        return
    if isinstance(holder[step], str) and isinstance(holder, list):
        holder[step] = {"kind": holder[step]}
    _put(holder[step], path[1:], value)
