"""Sides whose names would look alike on screen are one side."""

from collections.abc import Iterable

from game.model.errors import BadInput
from game.model.scene import Scene
from game.text.language import LANGUAGES, Language
from game.text.names import look_of

COLOURS = ("blue", "red", "gold", "green")  # the sides that have a name in each language


def _look(side: str) -> str:
    return look_of(side).strip(".!?'`") or side


def lookalike_sides(sides: Iterable[str]) -> dict[str, str]:
    """Each name that looks like another's, with the one that stands for both."""
    written = sorted(dict.fromkeys(sides), key=lambda side: side not in COLOURS)
    translated = {_look(Language(code).word(side)): side for side in written if side in COLOURS for code in LANGUAGES}
    first = {_look(side): side for side in reversed(written)} | translated
    return {side: first[_look(side)] for side in written if first[_look(side)] != side}


def merged_sides(sides: Iterable[str]) -> dict[str, str]:
    """Those of them that are merged: none, if that would leave nobody to fight."""
    written = dict.fromkeys(sides)
    alike = lookalike_sides(written) if written.keys() - COLOURS else {}
    return alike if len(written) - len(alike) > 1 else {}


def side_warnings(scene: Scene) -> list[BadInput]:
    apart = lookalike_sides(scene.sides) if set(scene.sides) - set(COLOURS) else {}
    told = {"warning-sides-merged": scene.merged, "warning-sides-alike": apart}
    marked = (side for side in scene.sides if side not in apart and _look(side) != look_of(side))
    told["warning-side-marked"] = {
        side: colour for side in marked for colour in COLOURS if _look(side) == _look(colour)
    }
    return [BadInput(key, word=side, other=other) for key, sides in told.items() for side, other in sides.items()]
