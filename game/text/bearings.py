"""The map in words, for those who can't see it."""

from collections.abc import Collection
from itertools import groupby

from game.core.field import Field, distance, heading, reading_order
from game.core.sheet import Sheet
from game.core.view import View
from game.model.scene import FLOOR, TILES
from game.model.values import Cell
from game.text.entries import thing
from game.text.intents import gist, told_area
from game.text.language import Language
from game.text.sheets import armed_with, condition

_POINTS = {
    (0, -1): "north", (1, -1): "northeast", (1, 0): "east", (1, 1): "southeast",
    (0, 1): "south", (-1, 1): "southwest", (-1, 0): "west", (-1, -1): "northwest",
}  # fmt: skip


def bearing(say: Language, start: Cell | None, cell: Cell) -> str:
    if start is None or start == cell:
        return say("text-at", x=cell[0], y=cell[1])
    way = say.word(_POINTS[heading(start, cell)])
    return say("text-bearing", x=cell[0], y=cell[1], n=distance(start, cell), way=way)


def standing(say: Language, view: View, sheet: Sheet, me: Sheet | None) -> str:
    facts = [bearing(say, me.at if me else None, sheet.at), say("sheet-hp", hp=sheet.hp, most=sheet.max_hp)]
    facts += [f"{say.word(slot)} {left}" for slot in ("body", "helmet") if (left := getattr(sheet, slot))]
    facts += [armed_with(say, sheet), *condition(say, view, sheet)]
    return f"{say.name(sheet.spec)} ({say.word(sheet.side)}): {', '.join(facts)}."


def _stretches(cells: list[Cell]) -> str:
    """Neighbours in a row run together: 3–7 2."""
    runs = groupby(enumerate(cells), key=lambda placed: (placed[1][0] - placed[0], placed[1][1]))
    spans = ([cell for _, cell in run] for _, run in runs)
    return "; ".join(f"{span[0][0]}{f'–{span[-1][0]}' if span[1:] else ''} {span[0][1]}" for span in spans)


def ground_in_words(say: Language, field: Field, known: Collection[Cell] | None = None) -> list[str]:
    lines = [say("text-ground", width=field.width, height=field.height)]
    for tile, name in TILES.items():
        cells = [
            cell for cell, there in field.tiles.items() if there == tile != FLOOR and (known is None or cell in known)
        ]
        lines += [f"{say.word(name)}: {_stretches(cells)}"] if cells else []
    return lines


def wind_ups(say: Language, view: View, cell: Cell | None = None) -> list[str]:
    """Each great blow that is coming: with its cells, or only those that will fall on that one."""
    return [
        say(
            "text-wind-up-here" if cell else "text-wind-up", who=sheet.spec, what=thing(view, marked.ability, sheet.id),
            n=marked.turns, cells=_stretches(sorted(marked.cells, key=reading_order)),
        )
        for sheet in view.standing()
        if (marked := sheet.marked) and (cell is None or cell in marked.cells)
    ]  # fmt: skip


def dangers(say: Language, view: View, cell: Cell | None = None) -> list[str]:
    """The wind-ups, and the bursts that tells have shown."""
    return wind_ups(say, view, cell) + [
        say(
            "text-told-area-here" if cell else "text-told-area", who=sheet.spec,
            what=gist(say, view, sheet, sheet.told[0]), cells=_stretches(sorted(area, key=reading_order)),
        )
        for sheet in view.standing()
        if (area := told_area(view, sheet)) and (cell is None or cell in area)
    ]  # fmt: skip
