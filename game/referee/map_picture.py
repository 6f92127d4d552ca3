"""The field as a PNG, for chats that would wrap a map of letters."""

from functools import cache
from io import BytesIO
from pathlib import Path

from matplotlib import get_data_path
from PIL import Image, ImageDraw, ImageFont

from game.core.view import View
from game.model.scene import FLOOR, TILES, WALL
from game.text.diagram import tokens
from game.text.language import Language

_PAPER, _INK, _GRID, _MARK, _HEALTH = "#f4efe2", "#22201c", "#cfc7b2", "#e8590c", "#2f9e44"
_GROUND = {
    "floor": _PAPER, "wall": "#55504a", "door": "#c9a26b", "open_door": "#e9dcc0", "barred_door": "#a97c45",
    "water": "#a9cfe8", "cover": "#b7cf9a", "exit": "#f3dd7a", "fire": "#f08c3c", "flames": "#f7b267",
    "brush": "#e0d39a", "keg": "#d9a066", "pillar": "#b5aa98",
}  # fmt: skip
_SIDES = {"blue": "#1f5fae", "red": "#b5281f", "gold": "#96700a", "green": "#23733a"}
_OTHER_SIDES = (*_SIDES.values(), "#7239a8", "#0b7285")
_CELL, _LEAST_CELL, _LONGEST_SIDE = 56, 18, 2400
_ROW, _KEY_SIZE, _MARGIN = 28, 18, 12  # of the key under the map


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(Path(get_data_path()) / "fonts" / "ttf" / "DejaVuSans-Bold.ttf", size)


def _colours(view: View) -> dict[str, str]:
    sides = sorted({sheet.side for sheet in view.fighters.values()})
    free = [colour for colour in _OTHER_SIDES if colour not in map(_SIDES.get, sides)]
    return {side: _SIDES.get(side) or free[index % len(free)] for index, side in enumerate(sides)}


def map_picture(say: Language, view: View) -> bytes:
    """With the cells' numbers, the labels of the text map, wind-ups' marks, and a key to the labels."""
    field, labels, colours = view.field, tokens(say, view), _colours(view)
    cell = max(_LEAST_CELL, min(_CELL, _LONGEST_SIDE // (max(field.width, field.height) + 1)))
    standing = sorted(view.standing(), key=lambda sheet: sheet.side)
    key = [(f"{labels[s.id].strip()} — {say.name(s.spec)}, {s.hp}/{s.max_hp}", colours[s.side]) for s in standing]
    column = 2 * _MARGIN + max((int(_font(_KEY_SIZE).getlength(text)) for text, _ in key), default=0)
    width, top = max(column, (field.width + 1) * cell + _MARGIN), (field.height + 1) * cell + _MARGIN
    columns = width // column
    rows = -(-len(key) // columns)
    image = Image.new("RGB", (width, top + rows * _ROW + _MARGIN), _PAPER)
    pen = ImageDraw.Draw(image)

    def box(x: int, y: int, inset: int = 0) -> tuple[int, int, int, int]:
        return (x + 1) * cell + inset, (y + 1) * cell + inset, (x + 2) * cell - inset, (y + 2) * cell - inset

    def write(x: int, y: int, text: str, colour: str) -> None:
        font = _font(cell * (4 if len(text) < 3 else 3) // 10)
        pen.text(((x + 1.5) * cell, (y + 1.5) * cell), text, colour, font, anchor="mm")

    for x in range(field.width):
        write(x, -1, str(x), _INK)
    for y in range(field.height):
        write(-1, y, str(y), _INK)
    for (x, y), tile in field.tiles.items():
        pen.rectangle(box(x, y), _GROUND[TILES[tile]], _GRID)
        if tile not in FLOOR + WALL:
            write(x, y, tile, _INK)
    for x, y in (marked for sheet in standing if sheet.marked for marked in sheet.marked.cells):
        pen.rectangle(box(x, y, 1), outline=_MARK, width=max(2, cell // 14))
    for sheet in standing:
        left, _, right, bottom = box(*sheet.at, cell // 10)
        pen.ellipse(box(*sheet.at, cell // 10), colours[sheet.side])
        write(*sheet.at, labels[sheet.id].strip(), "white")
        pen.rectangle((left, bottom - cell // 14, right, bottom), "white", _INK)
        pen.rectangle((left, bottom - cell // 14, left + (right - left) * sheet.hp // sheet.max_hp, bottom), _HEALTH)
    for index, (text, colour) in enumerate(key):
        pen.text((_MARGIN + index // rows * column, top + index % rows * _ROW), text, colour, _font(_KEY_SIZE))
    image.save(data := BytesIO(), "PNG")
    return data.getvalue()
