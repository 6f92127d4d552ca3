"""The field as plain letters."""

from collections import Counter

from game.core.view import View
from game.text.language import Language


def tokens(say: Language, view: View) -> dict[int, str]:
    """Two characters each: capitals for the first side and small letters for the rest, and a digit for namesakes."""
    first = min(sheet.side for sheet in view.fighters.values())
    letters = {}
    for sheet in view.fighters.values():
        letter = next((sign for sign in sheet.spec.glyph + say.name(sheet.spec) if sign.isalpha()), "x")
        letters[sheet.id] = (letter.upper() if sheet.side == first else letter.lower())[0]
    total, so_far = Counter(letters.values()), Counter[str]()
    named = {}
    for id_, letter in letters.items():
        so_far[letter] += 1
        named[id_] = letter + (" " if total[letter] == 1 else str(so_far[letter] % 10))
    return named


def diagram(say: Language, view: View) -> list[str]:
    """With the numbers that orders name cells by."""
    named, ground = tokens(say, view), view.field
    placed = {sheet.at: named[sheet.id] for sheet in view.standing()}
    rows = ["    " + "".join(f"{x:<3}" for x in range(ground.width))]
    for y, row in enumerate(ground.rows):
        rows.append(f"{y:>3} " + "".join(f"{placed.get((x, y), tile):<3}" for x, tile in enumerate(row)))
    return [row.rstrip() for row in rows]
