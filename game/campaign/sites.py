"""Making a site: its ground, a way in, a locked store, chests, and where the enemy waits."""

from functools import lru_cache
from math import ceil
from random import Random

from msgspec import structs

from game.campaign.journey import Journey
from game.campaign.lore import Encounter
from game.campaign.run import MOST_HP, Site
from game.content.fields import generate
from game.core.dice import derive
from game.core.field import Field, distance, field_of
from game.core.paths import FAR, reachable, slope_to
from game.model.fighter import Fighter
from game.model.naming import by_label, numbered, with_free_name
from game.model.scene import BARRED_DOOR, DOOR, EXIT, FLOOR, OPEN_DOOR, WALL
from game.model.values import Cell

WIDTH, HEIGHT = 29, 15
ENTRANCE = (1, HEIGHT // 2)
FOES = "red"
_STORE_TRIES = 12


@lru_cache(maxsize=64)
def for_walking(rows: tuple[str, ...]) -> Field:
    """The ground as somebody at leisure plans a way over it: doors open, and barred ones don't."""
    return field_of(tuple(row.replace(DOOR, OPEN_DOOR).replace(BARRED_DOOR, WALL) for row in rows), 1)


def _cut_off(field: Field) -> set[Cell]:
    slope = slope_to(field, ENTRANCE)
    return {(x, y) for x, y in field.steps if slope[y][x] >= FAR}


def _with_store(field: Field, luck: Random) -> tuple[Field, list[Cell]]:
    """A cell walled in behind a barred door, wherever that shuts nothing else off."""
    for _ in range(_STORE_TRIES):
        x, y = inside = luck.randrange(6, WIDTH - 3), luck.randrange(2, HEIGHT - 2)
        dx, dy = luck.choice([(1, 0), (-1, 0), (0, 1), (0, -1)])
        if field.tiles[x + 2 * dx, y + 2 * dy] == FLOOR:
            rows = [list(row) for row in field.rows]
            for wall_x, wall_y in field.around(inside):
                rows[wall_y][wall_x] = WALL
            rows[y][x], rows[y + dy][x + dx] = FLOOR, BARRED_DOOR
            built = tuple(map("".join, rows))
            if _cut_off(for_walking(built)) == {inside}:
                return field_of(built, 1), [inside]
    return field, []


def vigour_of(journey: Journey, encounter: Encounter) -> float:
    return encounter.vigour * journey.region.vigour * journey.ways.vigour[journey.run.difficulty] / 100**3


def foes_of(journey: Journey, encounter: Encounter) -> list[Fighter]:
    vigour = vigour_of(journey, encounter)
    foes = numbered([by_label(journey.book.one(Fighter, kind)) for kind in encounter.foes])

    def on_the_road(foe: Fighter) -> Fighter:
        hp, max_hp = (min(MOST_HP, ceil(points * vigour)) for points in (foe.hp, foe.max_hp))
        ai = foe.ai if foe.ai in journey.book.rules.tactics else "veteran"
        return structs.replace(foe, hp=hp, max_hp=max_hp, side=FOES, ai=ai, fate=False)

    return [*map(on_the_road, foes)]


def make_site(journey: Journey, encounter: Encounter) -> Site:
    run = journey.run
    seed = derive(run.seed, "site", run.region, len(run.lanes), encounter.name)
    luck = Random(seed)
    field = field_of(generate(encounter.ground, seed, WIDTH, HEIGHT, mirrored=False), 1).with_tile([ENTRANCE], EXIT)
    field, chests = _with_store(field, luck)
    walking = for_walking(field.rows)
    slope = slope_to(walking, ENTRANCE)
    floor = [(x, y) for x, y in walking.steps if field.tiles[x, y] == FLOOR and slope[y][x] < FAR]
    inland = [cell for cell in floor if 1 < cell[1] < HEIGHT - 2 and cell[0] < WIDTH - 2] or floor
    farthest = sorted(inland, key=lambda cell: distance(cell, ENTRANCE))[-max(1, len(inland) // 3) :]
    near = reachable(walking, luck.choice(farthest), 8, ())
    spots = sorted((cell for cell in near if cell in floor), key=lambda cell: (near[cell] + 2 * luck.random(), cell))
    names, foes = [member.spec.name for member in run.party], []
    for foe, spot in zip(foes_of(journey, encounter), spots, strict=False):
        foes.append(structs.replace(with_free_name(foe, names) if foe.name in names else foe, at=spot))
        names.append(foes[-1].name)
    chests += [luck.choice(floor)] if not chests or luck.random() < 0.3 else []
    return Site(encounter.name, field.rows, ENTRANCE, foes, chests)
