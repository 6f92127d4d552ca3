"""The field as plain letters."""

from collections import Counter
from string import ascii_letters

from game.core.view import View
from game.model.scene import FLOOR
from game.text.language import Language


def tokens(say: Language, view: View) -> dict[int, str]:
    """Two characters each, and no two alike: capitals for the first side and small letters for the rest.

    "Goblin 2" is g2. Others who share an initial take a second letter, so a digit always comes from the name.
    """
    first = min(sheet.side for sheet in view.fighters.values())
    spelt = {}
    for sheet in view.fighters.values():
        letters = _letters(say.name(sheet.spec), sheet.spec.glyph)
        spelt[sheet.id] = [(sign.upper() if sheet.side == first else sign.lower())[0] for sign in letters]
    initials = Counter(letters[0] for letters in spelt.values())
    named: dict[int, str] = {}
    for id_, letters in spelt.items():
        initial, last = letters[0], say.name(view.fighters[id_].spec)[-1:]
        if last.isdigit():
            wishes = [letter + last for letter in letters]
        else:
            wishes = [initial + " "] if initials[initial] == 1 else [initial + x.lower()[0] for x in letters[1:]]
        wishes += [initial + spare for spare in ascii_letters]
        named[id_] = next((wish for wish in wishes if wish not in named.values()), initial + "?")
    return named


def _letters(name: str, glyph: str) -> list[str]:
    """A glyph leads only in the name's own alphabet: a Latin `a` beside a Cyrillic one would look the same."""
    letters = [sign for sign in name if sign.isalpha()] or ["x"]
    return [*(sign for sign in glyph[:1] if sign.isalpha() and sign.isascii() == letters[0].isascii()), *letters]


def diagram(say: Language, view: View) -> list[str]:
    """With the numbers that orders name cells by. A star marks where a wind-up will land."""
    named, ground = tokens(say, view), view.field
    placed = {sheet.at: named[sheet.id] for sheet in view.standing()}
    for cell in {cell for sheet in view.standing() if sheet.marked for cell in sheet.marked.cells}:
        placed[cell] = placed.get(cell, ground.tiles[cell].strip(FLOOR)).strip() + "*"
    rows = ["    " + "".join(f"{x:<3}" for x in range(ground.width))]
    for y, row in enumerate(ground.rows):
        rows.append(f"{y:>3} " + "".join(f"{placed.get((x, y), tile):<3}" for x, tile in enumerate(row)))
    return [row.rstrip() for row in rows]
