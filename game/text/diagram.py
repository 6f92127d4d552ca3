"""The field as plain letters."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, product
from string import ascii_lowercase, digits
from typing import NamedTuple

from game.core.view import View
from game.model.scene import PILLAR
from game.text.cells import is_narrow
from game.text.language import Language

# For the third side and those after it. None means anything else on a map.
SIDE_SIGNS = "$?/}|\\-_({<`"
_COUNT = digits + ascii_lowercase
_MORE_LETTERS = (*range(ord("A"), ord("Z") + 1), *range(0x100, 0x1C0))  # enough for the largest side


class _Named(NamedTuple):
    id: int
    name: str
    side: str
    glyph: str
    summoned: bool


def tokens(say: Language, view: View) -> dict[int, str]:
    """Two cells each, and no two alike. The first side is in capitals, the second in small letters, and each
    further one has a sign of its own.

    "Goblin 2" is g2, and past 9 the count goes on in letters: "Goblin 10" is ga. All of a numbered kind share a letter
    that no other such kind has. Others who share an initial take a second letter: a digit always comes from the name.
    """
    fighters = view.fighters.values()
    return dict(
        _tokens(tuple(_Named(s.id, say.name(s.spec), s.side, s.spec.glyph, s.spec.summoner > 0) for s in fighters))
    )


@lru_cache(maxsize=16)
def _tokens(fighters: tuple[_Named, ...]) -> dict[int, str]:
    by_id, sides = {one.id: one for one in fighters}, sorted({one.side for one in fighters})
    spelt, numbers = {}, {}
    kinds: dict[tuple[str, str], list[int]] = {}
    for id_, name, side, glyph, _ in fighters:
        case = str.upper if side == sides[0] else str.lower
        spelt[id_] = [case(sign)[0] for sign in _letters(name, glyph)]
        numbers[id_] = int(found[0]) if (found := re.search(r"[0-9]{1,3}$", name)) else None
        if found and side in sides[:2]:
            kinds.setdefault((side, name[: found.start()]), []).append(id_)
    by_rank = sorted(kinds, key=lambda kind: (by_id[kinds[kind][0]].summoned, kind))
    _give_each_kind_a_letter(spelt, [kinds[kind] for kind in by_rank])
    # Whoever is summoned makes way, so that the others keep their labels.
    first = [one.id for one in fighters if one.side in sides[:2] and not one.summoned]
    # Whatever their case: a small Cyrillic letter is only a smaller capital.
    initials = Counter([*(spelt[id_][0].lower() for id_ in first), PILLAR.lower()])
    starts = {one.id: set(re.findall(r"(?<![^\W_])[^\W\d_]{2}", one.name.lower())) for one in fighters}
    named: dict[int, str] = {}
    taken: set[str] = set()
    for id_, letters in spelt.items():
        place = sides.index(by_id[id_].side)
        if place < 2:
            wishes = _plain_tokens(letters, numbers[id_], initials[letters[0].lower()] == (id_ in first))
        else:
            sign = SIDE_SIGNS[(place - 2) % len(SIDE_SIGNS)]
            own = [str(numbers[id_])] if numbers[id_] in range(10) else []
            wishes = (letter + sign for letter in chain(own, letters, ascii_lowercase, map(chr, _MORE_LETTERS)))
        # Two letters that begin a word of another's name would be read as that name.
        others = {start for other, own in starts.items() if other != id_ for start in own}
        named[id_] = next(wish for wish in wishes if wish not in taken and wish.lower() not in others)
        taken.add(named[id_])
    return named


def _give_each_kind_a_letter(spelt: dict[int, list[str]], kinds: list[list[int]]) -> None:
    """A kind whose initial is taken leads with the next letter of its name that is free."""
    initials, used = {spelt[ids[0]][0] for ids in kinds}, set[str]()
    for ids in kinds:
        letters = spelt[ids[0]]
        free = (letter for letter in letters[1:] if letter not in initials | used)
        used.add(letter := next(free, letters[0]) if letters[0] in used else letters[0])
        for id_ in ids:
            spelt[id_] = [letter, *letters]


def _plain_tokens(letters: list[str], number: int | None, alone: bool) -> Iterator[str]:
    initial = letters[0]
    if number is None:
        yield from [initial + " "] * alone
        yield from (initial + letter.lower()[0] for letter in letters[1:])
    elif number < len(_COUNT):
        yield from (letter + _COUNT[number] for letter in letters)
    others = ascii_lowercase.upper() if initial.isupper() else ascii_lowercase
    yield from map("".join, product([*letters, *others], ascii_lowercase))


def _letters(name: str, glyph: str) -> list[str]:
    """Those that are one cell wide and have a capital, with each word's initial first. A glyph leads only in the
    name's own alphabet: a Latin `a` beside a Cyrillic one would look the same."""
    words = [letters for word in re.split(r"[\s_-]", name) if (letters := [*filter(_has_cases, word)])]
    letters = [word[0] for word in words] + [sign for word in words for sign in word[1:]]
    leads = [sign for sign in glyph[:1] if _has_cases(sign) and sign.isascii() == "".join(letters[:1]).isascii()]
    return [*leads, *letters] or ["x"]


def _has_cases(sign: str) -> bool:
    return sign.isalpha() and sign.upper() != sign.lower() and is_narrow(sign)


def diagram(say: Language, view: View) -> list[str]:
    """With the numbers that orders name cells by. A ! marks where a wind-up will land."""
    named, ground = tokens(say, view), view.field
    placed = {sheet.at: named[sheet.id] for sheet in view.standing()}
    for cell in {cell for sheet in view.standing() if sheet.marked for cell in sheet.marked.cells}:
        placed[cell] = placed.get(cell, ground.tiles[cell]).rstrip() + "!"
    rows = ["    " + "".join(f"{x:<3}" for x in range(ground.width))]
    for y, row in enumerate(ground.rows):
        rows.append(f"{y:>3} " + "".join(f"{placed.get((x, y), tile):<3}" for x, tile in enumerate(row)))
    return [row.rstrip() for row in rows]
