"""Random scenes with everything in the catalogue in them."""

from random import Random

from msgspec import structs

from game.content.fields import GROUNDS, generate
from game.content.rulebook import load_rules
from game.content.scenes import stage
from game.model.fighter import Fighter
from game.model.magic import Spell, Supply

RULES = ("d100", "combined", "d6")
_SEALED = [{"defence": "each"}, {"defence": "first"}, {"deaths": "beat"}, {"actions": 1}, {"fists": "half_to_hp"}]
_MAGIC = [{"casts": "three_distinct"}, {"backlash": "overdraw"}]
HOUSES = {
    "d100": [*_SEALED, {"actions": 3}],
    "combined": _SEALED + _MAGIC,
    "d6": [*_MAGIC, {"free_attacks": True}, {"actions": 2}, {"crits_always_hit": True}],
}


def crowd(rules, seed, most=3):
    luck, book = Random(seed), load_rules(rules)
    if luck.random() < 0.5:
        book = book.with_house(luck.choice(HOUSES[rules]))
    everyone, fighters = book.all(Fighter), []
    for side in ("blue", "red", "green")[: luck.choice((2, 2, 3))]:
        for place in range(luck.randint(1, most)):
            fighter = structs.replace(luck.choice(everyone), name=f"{side} {place}", side=side, at=None, ai="")
            if rules != "d100" and luck.random() < 0.5:
                fighter = structs.replace(
                    fighter,
                    sorcery=4,
                    psi=luck.choice((0, 12)),
                    spells=tuple(luck.sample(book.all(Spell), 3)),
                    supplies=tuple(luck.choices(book.all(Supply), k=2)),
                )
            fighters.append(fighter)
    rows = generate(luck.choice(list(GROUNDS)), seed % 5, 13, 9)
    return stage("", book, tuple(row.replace("+", luck.choice("+=")) for row in rows), fighters)
