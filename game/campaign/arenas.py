"""Ground that an encounter draws for itself."""

from dataclasses import dataclass

from game.campaign.lore import Encounter
from game.core.field import field_of
from game.core.paths import FAR, steps_between
from game.model.scene import EXIT, FLOOR, TILES
from game.model.values import Cell

WIDTH, HEIGHT = 29, 15
START, CHEST, POST, FOES = "@", "&", "*", "123456789"


@dataclass
class Layout:
    rows: tuple[str, ...]
    start: Cell
    spots: list[Cell]  # of the foes, in order
    chests: list[Cell]
    post: Cell | None = None


def drawn(arena: tuple[str, ...]) -> Layout:
    def cells(sign: str) -> list[Cell]:
        return [(x, y) for y, row in enumerate(arena) for x, tile in enumerate(row) if tile == sign]

    rows = tuple("".join(tile if tile in TILES else FLOOR for tile in row) for row in arena)
    spots = [cell for sign in FOES for cell in cells(sign)]
    return Layout(rows, cells(START)[0], spots, cells(CHEST), next(iter(cells(POST)), None))


def check_arena(encounter: Encounter) -> None:
    """Only the game's own files have arenas, so a slip in one is a fault of the program's."""
    arena, signs = encounter.arena, "".join(encounter.arena)
    wants_post = encounter.fixture is not None or encounter.goal != "kill"
    slips = {
        "rows of one length": len(set(map(len, arena))) > 1,
        f"at most {WIDTH} by {HEIGHT} cells": len(arena) > HEIGHT or len(arena[0]) > WIDTH,
        "known tiles": not set(signs) <= {*TILES, START, CHEST, POST, *FOES},
        f"one {START} and an exit": signs.count(START) != 1 or EXIT not in signs,
        "a digit for each foe": sorted(filter(FOES.__contains__, signs)) != list(FOES[: len(encounter.foes)]),
        f"one {POST} for its fixture or goal, and none otherwise": signs.count(POST) != wants_post,
    }
    if not any(slips.values()):
        layout = drawn(arena)
        ground = field_of(layout.rows, 1)
        slips["a way to every foe"] = any(steps_between(ground, layout.start, at) >= FAR for at in layout.spots)
    if wanted := [what for what, wrong in slips.items() if wrong]:
        raise ValueError(f"the arena of {encounter.name} must have {'; '.join(wanted)}")
