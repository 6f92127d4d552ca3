"""A fight put together from a menu's choices."""

from collections.abc import Mapping, Sequence
from itertools import combinations_with_replacement, cycle, islice
from math import dist
from random import Random

from msgspec import structs

from game.content.fields import GROUNDS, generate
from game.content.prices import cost
from game.content.rulebook import Rulebook
from game.content.scenes import stage
from game.core.dice import derive
from game.core.field import field_of
from game.core.paths import steps_between
from game.model.fighter import Fighter
from game.model.naming import by_label, numbered
from game.model.scene import FLOOR, Scene

SIDES = ("blue", "red")
MOST_A_SIDE = 6
_QUICK_SHARE = 55  # of the hero's price, in per cent: about four wins in five for somebody who only attacks
_QUICK_PAIRS = 40
_QUICK_GAP = 5


def _in_role(book: Rulebook, role: str) -> list[Fighter]:
    """Anybody, if a rules file has left nobody in it."""
    return [fighter for fighter in book.all(Fighter) if fighter.role == role] or book.all(Fighter)


def heroes(book: Rulebook) -> list[Fighter]:
    return _in_role(book, "hero")


def foes(book: Rulebook) -> list[Fighter]:
    return sorted(_in_role(book, "foe"), key=lambda foe: foe.price)


def draft(book: Rulebook, size: int, luck: Random) -> list[Fighter]:
    """Nobody comes twice until everybody has come once."""
    among = heroes(book)
    return list(islice(cycle(luck.sample(among, len(among))), size))


def skirmish(
    book: Rulebook, ground: str, seed: int, companies: Mapping[str, Sequence[Fighter]], leaders: Mapping[str, str]
) -> Scene:
    """`leaders` gives each side's AI, or nothing for a human."""
    fighters = [
        structs.replace(by_label(fighter), side=side, ai=leaders[side], at=None)
        for side, company in companies.items()
        for fighter in company
    ]
    return stage(ground, book, generate(ground, seed, hazards=True), numbered(fighters))


def quick_fight(book: Rulebook, seed: int, opponent: str) -> Scene:
    """A hero who needs nothing explained, a short charge away from two foes whom plain attacks usually beat."""
    luck = Random(derive(seed, "quick"))
    plain = [hero for hero in heroes(book) if not hero.spells and hero.weapons and not hero.weapons[0].range]
    hero = luck.choice(plain or heroes(book))
    worth = cost(book, hero) * _QUICK_SHARE // 100
    pairs = combinations_with_replacement([foe for foe in foes(book) if not foe.spells] or foes(book), 2)
    enemies = luck.choice(sorted(pairs, key=lambda pair: abs(sum(foe.price for foe in pair) - worth))[:_QUICK_PAIRS])
    ground = luck.choice([name for name in GROUNDS if name not in ("crypt", "mine", "village")])
    scene = skirmish(book, ground, seed, {"blue": [hero], "red": enemies}, {"blue": "", "red": opponent})
    return _face_to_face(scene)


def _face_to_face(scene: Scene) -> Scene:
    """Moves the first fighter to the middle of the field, and the rest to a few steps east of there."""
    field = field_of(scene.map, scene.rules.house.water_steps)
    free = [cell for cell, tile in field.tiles.items() if tile == FLOOR]
    start = min(free, key=lambda cell: dist(cell, (field.width // 2 - 2, field.height // 2)))
    free.remove(start)
    facing = (start[0] + _QUICK_GAP, start[1])
    free.sort(key=lambda cell: abs(steps_between(field, cell, start) - _QUICK_GAP) * 3 + dist(cell, facing))
    placed = (structs.replace(fighter, at=at) for fighter, at in zip(scene.fighters, [start, *free], strict=False))
    return structs.replace(scene, fighters=tuple(placed))


def with_leaders(scene: Scene, leaders: Mapping[str, str]) -> Scene:
    fighters = (structs.replace(f, ai=leaders.get(f.side, f.ai)) for f in scene.fighters)
    return structs.replace(scene, fighters=tuple(fighters))
