"""Making a site: its ground, a way in, a locked store, chests, and where the enemy waits."""

from functools import lru_cache
from itertools import takewhile
from math import ceil
from random import Random

from msgspec import structs

from game.campaign.arenas import HEIGHT, WIDTH, Layout, drawn
from game.campaign.goals import BOLTING
from game.campaign.journey import Journey
from game.campaign.lore import Encounter
from game.campaign.party import SIDE
from game.campaign.run import MOST_HP, Site
from game.content.fields import generate
from game.core.dice import derive
from game.core.field import Field, distance, field_of
from game.core.paths import FAR, reachable, route, slope_to
from game.model.fighter import Fighter, Temperament
from game.model.gear import Trait
from game.model.naming import by_label, numbered, with_free_name
from game.model.scene import BARRED_DOOR, DOOR, EXIT, FIRE, FLOOR, OPEN_DOOR, WALL
from game.model.values import Cell

ENTRANCE = (1, HEIGHT // 2)
FOES = "red"
_STORE_TRIES = 12
_DOOR_TO_HOLD = (5, HEIGHT // 2)
# In steps:
_BESIEGERS, _BEAT, _RUN, _GUARDED = 9, 5, 15, 4  # from the door; of a sentry; of a runner; from foes to their prize


@lru_cache(maxsize=64)
def for_walking(rows: tuple[str, ...]) -> Field:
    """The ground as somebody at leisure plans a way over it: doors open; barred ones and fires are in the way."""
    as_planned = str.maketrans({DOOR: OPEN_DOOR, BARRED_DOOR: WALL, FIRE: WALL})
    return field_of(tuple(row.translate(as_planned) for row in rows), 1)


def _cut_off(field: Field) -> set[Cell]:
    slope = slope_to(field, ENTRANCE)
    return {(x, y) for x, y in field.steps if slope[y][x] >= FAR}


def _with_store(field: Field, luck: Random) -> tuple[Field, list[Cell]]:
    """A cell walled in behind a barred door, wherever that shuts nothing else off."""
    for _ in range(_STORE_TRIES):
        x, y = inside = luck.randrange(9, WIDTH - 3), luck.randrange(2, HEIGHT - 2)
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
    land = journey.ways.boss_vigour[encounter.third - 1] if encounter.third else journey.region.vigour
    return encounter.vigour * land * journey.ways.vigour[journey.run.difficulty] / 100**3


def _hardening(journey: Journey) -> Trait | None:
    run, ways = journey.run, journey.ways
    return dict(enumerate(ways.hardening, 1)).get(run.region) if run.difficulty in ways.hardened_on else None


def foes_of(journey: Journey, encounter: Encounter) -> list[Fighter]:
    vigour = vigour_of(journey, encounter)
    foes = numbered([by_label(journey.book.one(Fighter, kind)) for kind in encounter.foes])

    def on_the_road(foe: Fighter) -> Fighter:
        hp, max_hp = (min(MOST_HP, ceil(points * vigour)) for points in (foe.hp, foe.max_hp))
        ai = foe.ai if foe.ai in journey.book.rules.tactics else "veteran"
        ai = BOLTING if encounter.goal == "runner" and foe is foes[0] else ai
        lent = [_hardening(journey), encounter.on_foes, *(rank.on_foes for rank in journey.ranks)]
        lent += [rank.on_bosses for rank in journey.ranks if foe.role == "boss"]
        traits = (*foe.traits, *filter(None, lent))
        return structs.replace(foe, hp=hp, max_hp=max_hp, side=FOES, ai=ai, fate=False, traits=traits)

    return [*map(on_the_road, foes)]


def _with_door(field: Field) -> Field:
    """A wall right across, with a lane on either side so that it cuts nothing off."""
    x, _ = _DOOR_TO_HOLD
    lanes = [(x + dx, y) for dx in (-1, 1) for y in range(1, HEIGHT - 1)]
    porch = [(column, ENTRANCE[1]) for column in range(ENTRANCE[0] + 1, x)]
    walled = field.with_tile(lanes + porch, FLOOR).with_tile([(x, y) for y in range(HEIGHT)], WALL)
    return walled.with_tile([_DOOR_TO_HOLD], OPEN_DOOR)


def _about(steps: int, start: Cell, cells: list[Cell], field: Field, luck: Random) -> Cell:
    """One of the cells that is about so many steps away."""
    slope = slope_to(field, start)
    return min(cells, key=lambda cell: abs(slope[cell[1]][cell[0]] - steps) + luck.random())


def _generated(encounter: Encounter, seed: int, luck: Random, hazards: bool) -> Layout:
    goal = encounter.goal
    rows = generate(encounter.ground, seed, WIDTH, HEIGHT, mirrored=False, hazards=hazards)
    field = field_of(rows, 1).with_tile([ENTRANCE], EXIT)
    field, chests = _with_store(_with_door(field) if goal == "hold" else field, luck)
    walking = for_walking(field.rows)
    slope = slope_to(walking, ENTRANCE)
    floor = [(x, y) for x, y in walking.steps if field.tiles[x, y] == FLOOR and slope[y][x] < FAR]
    inland = [cell for cell in floor if 1 < cell[1] < HEIGHT - 2 and cell[0] < WIDTH - 2] or floor
    farthest = sorted(inland, key=lambda cell: distance(cell, ENTRANCE))[-max(1, len(inland) // 3) :]
    outside = [cell for cell in inland if cell[0] > _DOOR_TO_HOLD[0] + 3] or inland
    camp = _about(_BESIEGERS, _DOOR_TO_HOLD, outside, walking, luck) if goal == "hold" else luck.choice(farthest)
    near = reachable(walking, camp, 8, ())
    spots = sorted((cell for cell in near if cell in floor), key=lambda cell: (near[cell] + 2 * luck.random(), cell))
    spots = spots[: len(encounter.foes)]
    layout = Layout(field.rows, ENTRANCE, spots, chests)
    apart = [cell for cell in inland if all(distance(cell, spot) > 2 for spot in spots)] or inland
    if goal == "hold":
        layout.post, layout.start = _DOOR_TO_HOLD, (_DOOR_TO_HOLD[0] - 1, _DOOR_TO_HOLD[1])
    elif goal != "kill":
        layout.post = _about(_RUN if goal == "runner" else _GUARDED, spots[0], apart, walking, luck)
    if not chests or luck.random() < 0.3:
        chests.append(luck.choice([cell for cell in floor if cell not in (*spots, layout.post, layout.start)]))
    return layout


def _beats(layout: Layout, luck: Random) -> list[list[Cell]]:
    """Every other foe walks there and back. No two beats cross."""
    field = field_of(layout.rows, 1)
    beats, taken = [], {*layout.spots, layout.post or layout.start, layout.start}
    for number, spot in enumerate(layout.spots):
        near = reachable(field, spot, _BEAT * (number % 2 == 0), taken)
        ends = [cell for cell in near if near[cell] == max(near.values())]
        way = list(takewhile(near.__contains__, route(field, spot, luck.choice(ends), taken)))
        taken.update(way)
        beats.append([spot, *way, *way[-2::-1]])
    return beats


def make_site(journey: Journey, encounter: Encounter) -> Site:
    run = journey.run
    seed = derive(run.seed, "site", run.region, len(run.lanes), encounter.name)
    luck, names = Random(seed), [member.spec.name for member in run.party]
    hazards = bool(journey.book.rules.terrain)  # a run of the first release has no rules for them
    layout = drawn(encounter.arena) if encounter.arena else _generated(encounter, seed, luck, hazards)

    def placed(fighter: Fighter, at: Cell | None) -> Fighter:
        fighter = structs.replace(with_free_name(fighter, names) if fighter.name in names else fighter, at=at)
        names.append(fighter.name)
        return fighter

    foes = [placed(foe, spot) for foe, spot in zip(foes_of(journey, encounter), layout.spots, strict=False)]
    site = Site(encounter.name, layout.rows, layout.start, foes, layout.chests, way_in=layout.start, post=layout.post)
    site.facing = encounter.goal == "hold" or (bool(encounter.arena) and encounter.waits == "alert")
    site.waits = "alert" if site.facing else encounter.waits
    site.beats = _beats(layout, luck) if site.waits == "rounds" else []
    if encounter.goal == "runner" and layout.post:
        site.rows, site.seen = field_of(site.rows, 1).with_tile([layout.post], EXIT).rows, {layout.post}
    if encounter.goal == "rescue":
        captive = placed(by_label(journey.book.one(Fighter, encounter.captive)), layout.post)
        timid = Temperament(name="timid", label={"en": "timid", "ru": "робкий"}, caution=300, flee_below=100)
        site.captive = structs.replace(captive, side=SIDE, ai="", fate=False, temperament=timid)
    return site
