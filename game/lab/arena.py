"""Varied fights in which to try a fighter out: against whom, beside whom, and on what ground."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from random import Random

from game.content.fields import generate
from game.content.prices import cost
from game.content.rulebook import Rulebook
from game.content.scenes import OPEN_FIELD
from game.content.skirmish import SIDES, foes, heroes
from game.core.dice import derive
from game.lab.batches import Bout, Trial
from game.lab.contenders import face_off
from game.model.errors import BadInput
from game.model.fighter import Fighter
from game.model.scene import FLOOR

FIGHTS_A_BOUT = 4  # setting a fight up costs about as much as playing it
_PACK, _PAIRS = 0.125, 0.125  # of the fights; the rest are duels
_PACK_WORTH = 0.3  # of a hero's cost, for each of two foes


@cache
def _grounds() -> list[tuple[str, ...]]:
    return [OPEN_FIELD, OPEN_FIELD, (FLOOR * 7,) * 5, *(generate(name, 1) for name in ("meadow", "ford", "ruins"))]


@dataclass
class Arena:
    book: Rulebook
    ai: str
    seed: int

    @cached_property
    def heroes(self) -> list[Fighter]:
        if len(cast := heroes(self.book)) < 2:
            raise BadInput("lab-needs-heroes")
        return cast

    @cached_property
    def hero_cost(self) -> float:
        return sum(cost(self.book, hero) for hero in self.heroes) / len(self.heroes)

    @cached_property
    def _pack(self) -> list[Fighter]:
        return sorted(foes(self.book), key=lambda foe: abs(foe.price - _PACK_WORTH * self.hero_cost))[:12]

    def luck(self, *purpose: str | int) -> Random:
        return Random(derive(self.seed, "arena", *purpose))

    def bout(
        self, ours: Sequence[Fighter], theirs: Sequence[Fighter], number: int, fights: int = FIGHTS_A_BOUT,
        varied: bool = True,
    ) -> Bout:  # fmt: skip
        """The ground, the end of it and the dice go by the number, so variants with one number share them."""
        luck = self.luck("ground", number)
        end = luck.randrange(2)
        rows = luck.choice(_grounds()) if varied else OPEN_FIELD
        scene = face_off(self.book, rows, *((theirs, ours) if end else (ours, theirs)))
        return Bout(Trial(scene, self.ai), derive(self.seed, "bout", number), range(1, fights + 1), SIDES[end])

    def mixed_bout(self, bearer: Fighter, number: int) -> Bout:
        """Mostly a duel with a hero; at times two foes, or two against two."""
        luck = self.luck("rivals", number)
        kind, (rival, second, friend) = luck.random(), luck.choices(self.heroes, k=3)
        if kind < _PACK and self._pack:
            return self.bout([bearer], luck.choices(self._pack, k=2), number)
        if kind < _PACK + _PAIRS:
            return self.bout([bearer, friend], [rival, second], number)
        return self.bout([bearer], [rival], number)
