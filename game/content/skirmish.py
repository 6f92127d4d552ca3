"""A fight put together from a menu's choices."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec import structs

from game.content.fields import GROUNDS, generate
from game.content.lineup import by_label, numbered
from game.content.prices import cost
from game.content.rulebook import Rulebook
from game.content.scenes import stage
from game.core.dice import derive
from game.model.fighter import Fighter
from game.model.scene import Scene

SIDES = ("blue", "red")
MOST_A_SIDE = 6


def heroes(book: Rulebook) -> list[Fighter]:
    return [fighter for fighter in book.all(Fighter) if fighter.role == "hero"]


def foes(book: Rulebook) -> list[Fighter]:
    return sorted((fighter for fighter in book.all(Fighter) if fighter.role == "foe"), key=lambda foe: foe.price)


def draft(book: Rulebook, size: int, luck: Random) -> list[Fighter]:
    among = heroes(book)
    return luck.sample(among, size) if size <= len(among) else luck.choices(among, k=size)


def skirmish(
    book: Rulebook, ground: str, seed: int, companies: Mapping[str, Sequence[Fighter]], leaders: Mapping[str, str]
) -> Scene:
    """`leaders` gives each side's AI, or nothing for a human."""
    fighters = [
        structs.replace(by_label(fighter), side=side, ai=leaders[side], at=None)
        for side, company in companies.items()
        for fighter in company
    ]
    return stage(ground, book, generate(ground, seed), numbered(fighters))


def quick_fight(book: Rulebook, seed: int, opponent: str) -> Scene:
    """One hero who needs no spells explained, against one or two foes who are a little weaker."""
    luck = Random(derive(seed, "quick"))
    hero = luck.choice([hero for hero in heroes(book) if not hero.spells] or heroes(book))
    worth = cost(book, hero)
    fair = [foe for foe in foes(book) if worth // 5 <= foe.price <= worth * 2 // 5] or foes(book)[:1]
    enemies = [luck.choice(fair), luck.choice(fair)]
    ground = luck.choice([name for name in GROUNDS if name not in ("crypt", "mine", "village")])
    return skirmish(book, ground, seed, {"blue": [hero], "red": enemies}, {"blue": "", "red": opponent})


def with_leaders(scene: Scene, leaders: Mapping[str, str]) -> Scene:
    fighters = (structs.replace(f, ai=leaders.get(f.side, f.ai)) for f in scene.fighters)
    return structs.replace(scene, fighters=tuple(fighters))
