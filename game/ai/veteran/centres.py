"""The few cells that are worth aiming a burst at."""

from game.ai.rough_prices import stirring
from game.ai.veteran.cell_sets import answering
from game.ai.veteran.situation import Situation
from game.core.sheet import Sheet
from game.model.magic import Working
from game.model.values import Cell


def centres_for(situation: Situation, working: Working, near: list[Sheet]) -> list[Cell]:
    """On each of them, between each two, and to the side of each that is away from our own."""
    cell_sets = situation.cell_sets
    centres = _fuses(situation, working, near) if stirring(working) else 0
    if not working.radius:
        return [*(sheet.at for sheet in near), *cell_sets.cells(centres & ~situation.overview.occupied)]
    zones = cell_sets.zones(working.radius)
    spared = zones[situation.me.at]
    for at in situation.places.values():
        spared |= zones[at]
    usable = (cell_sets.dry | cell_sets.wet) & cell_sets.zones(working.range)[situation.me.at]
    for index, sheet in enumerate(near):
        zone = zones[sheet.at] & usable
        zone = zone & ~spared or zone
        centres |= situation.bits[sheet.at] | zone & -zone
        for other in near[:index]:
            shared = zone & zones[other.at]
            centres |= shared & -shared
    return cell_sets.cells(centres)


def _fuses(situation: Situation, working: Working, near: list[Sheet]) -> int:
    """For each of them, the nearest cell beside them that answers its element, such as a keg."""
    cell_sets, fuses = situation.cell_sets, 0
    if cells := answering(cell_sets, situation.view.rules, working.setting("element") or ""):
        for one in near:
            if beside := cells & cell_sets.neighbours[one.at]:
                fuses |= cell_sets.bits[cell_sets.nearest(beside, one.at)]
    return fuses
