"""Names for the fighters who came without."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import count

from msgspec import structs

from game.model.fighter import Fighter


def numbered(fighters: Sequence[Fighter]) -> list[Fighter]:
    """Three goblins become Goblin 1, Goblin 2 and Goblin 3."""
    total, so_far, named = Counter(fighter.name for fighter in fighters), Counter[str](), []
    for fighter in fighters:
        so_far[fighter.name] += 1
        named.append(_with_number(fighter, so_far[fighter.name]) if total[fighter.name] > 1 else fighter)
    return named


def with_free_name(fighter: Fighter, taken: Collection[str]) -> Fighter:
    """A latecomer takes the next number, if the name is in use."""
    if not any(name == fighter.name or name.startswith(f"{fighter.name} ") for name in taken):
        return fighter
    return _with_number(fighter, next(n for n in count(2) if f"{fighter.name} {n}" not in taken))


def _with_number(fighter: Fighter, number: int) -> Fighter:
    label = {code: f"{text} {number}" for code, text in fighter.label.items()}
    return structs.replace(fighter, name=f"{fighter.name} {number}", label=label)


def by_label(fighter: Fighter) -> Fighter:
    """A catalogue fighter, under the name that people see."""
    return structs.replace(fighter, name=fighter.label.get("en", fighter.name))
