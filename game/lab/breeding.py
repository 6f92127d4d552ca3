"""The search for strong builds: breed many, race them, and play on only with the leaders."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations, count

import numpy as np
from scipy.linalg import solve

from game.content.rulebook import shipped_rules
from game.lab.arena import Arena
from game.lab.batches import Steps
from game.lab.builds import Purchase, Shopper, purchases
from game.lab.matrix import Record
from game.lab.touched import ids_in, repriced, substance, touched
from game.model.fighter import Fighter

_GENERATIONS = (5, 3, 3, 3)  # against the heroes, and then three times against the champions so far
_FIRST_GENERATION = 4  # times the fights of any other
_HEATS, _FIRST_HEAT, _GO_ON = 3, 4, 3  # a race's heats, a build's fights in the first, and one in how many go on
_FIGHTS_A_BOUT = 2
_PARENTS = 6
_ALIKE = 0.65  # the part of two builds' purchases that they share, past which they count as one
_DOUBT = 8  # fights of the usual score that every record starts with, so that a lucky few don't lead
_RIDGE = 40


class Breeding:
    def __init__(self, arena: Arena, budget: int, fights: int) -> None:
        self.arena, self.luck = arena, arena.luck("breeding")
        self.shopper = Shopper(arena.book, budget, self.luck)
        self._share = fights / (sum(_GENERATIONS) + _FIRST_GENERATION - 1)
        self.champions: list[tuple[Fighter, int]] = []  # with the stage that found each
        self.records: dict[Fighter, Record] = defaultdict(Record)  # in this stage
        self.stage = self.fights = 0
        self.tried: set[frozenset[str]] = set()
        self._numbers = count()

    def kit(self, build: Fighter) -> frozenset[str]:
        return frozenset(purchase.id for purchase in purchases(self.arena.book, build))

    def unlike(self, builds: Iterable[Fighter], most: int) -> list[Fighter]:
        """The first so many, passing over any that is much like an earlier one."""
        kept: list[tuple[Fighter, frozenset[str]]] = []
        for build in builds:
            kit = self.kit(build)
            if all(len(kit & other) < _ALIKE * len(kit | other) for _, other in kept):
                kept.append((build, kit))
            if len(kept) == most:
                break
        return [build for build, _ in kept]

    def leaders(self, among: Iterable[Fighter] | None = None) -> list[Fighter]:
        def merit(build: Fighter) -> float:
            record = self.records[build]
            return (record.points + usual * _DOUBT) / (record.fights + _DOUBT)

        everybody = sum(self.records.values(), Record())
        usual = everybody.points / (everybody.fights or 1)
        return sorted(list(self.records) if among is None else among, key=merit, reverse=True)

    def steps(self) -> Steps:
        heroes = [self.shopper.copy_of(hero) for hero in self.arena.heroes]
        # Against heroes who are far richer, every build would lose alike.
        rivals = self.arena.heroes if self.shopper.budget >= self.arena.hero_cost else heroes
        for self.stage, generations in enumerate(_GENERATIONS):
            self.records = defaultdict(Record)
            for generation in range(generations):
                fights = self._share * (_FIRST_GENERATION if self.stage == generation == 0 else 1)
                size = max(2, int(fights / _HEATS / _FIRST_HEAT))
                if generation:
                    parents = self.unlike(self.leaders(), _PARENTS)
                    pool = parents + self._children(parents, size)
                else:
                    pool = self._founders(heroes, size)
                yield from self._race(list(dict.fromkeys(pool))[:size], rivals, fights)
            crowned = self.unlike(self.leaders(), 2 + (self.stage == 0))
            self.champions += [(build, self.stage) for build in crowned]
            rivals = [*(build for build, _ in self.champions), *crowned]

    def _founders(self, heroes: Sequence[Fighter], size: int) -> list[Fighter]:
        """Every ware gets a trial, and first of all the author's own, alone and in pairs."""
        shopper, luck = self.shopper, self.luck
        champions = [build for build, _ in self.champions]
        wares, (singles, pairs) = luck.sample(shopper.wares, len(shopper.wares)), self._suspects()
        pairs = luck.sample(pairs, len(pairs))
        wants: list[Sequence[Purchase]] = [*([ware] for ware in singles), *pairs] * 2 + pairs
        wants = wants[: size // (3 if champions else 2)] + [[ware] for ware in wares]
        while len(wants) < size:
            wants.append([luck.choice(singles if singles and luck.random() < 0.5 else wares), luck.choice(wares)])
        starts = [*heroes, *champions * 2, *[shopper.blank] * (len(heroes) // 4)]
        return champions + [shopper.refit(luck.choice(starts), wanted) for wanted in wants[:size]]

    def _suspects(self) -> tuple[list[Purchase], list[Sequence[Purchase]]]:
        """What a rules file has changed; then pairs of those, and pairs in which one asks for what the other gives."""
        book, wares = self.arena.book, self.shopper.wares
        shipped = shipped_rules(book.rules.base)
        changed = {id_ for _, id_ in (*touched(shipped, book), *repriced(shipped, book))}
        data = {ware.id: substance(ware.what) for ware in wares}
        gives = {ware.id: {ware.what.name, *ids_in(data[ware.id], ("inflict",))} for ware in wares}
        asks = {ware.id: set(ids_in(data[ware.id], ("if",))) for ware in wares}
        pairs: list[Sequence[Purchase]] = [
            (a, b)
            for a, b in combinations(wares, 2)
            if {a.what.name, b.what.name} <= changed or gives[a.id] & asks[b.id] or gives[b.id] & asks[a.id]
        ]
        return [ware for ware in wares if ware.what.name in changed], pairs

    def _children(self, parents: Sequence[Fighter], size: int) -> list[Fighter]:
        """Half are the likeliest of many, by what each purchase has been worth; the rest keep the search open."""
        luck, weights = self.luck, [1 / (rank + 2) for rank in range(len(parents))]
        born = (self.shopper.varied(*luck.choices(parents, weights, k=2)) for _ in range(3 * size))
        brood = [child for child in dict.fromkeys(born) if child not in self.records]
        worth = self._worth_of_purchases()
        likeliest = sorted(brood, key=lambda child: -sum(worth.get(id_, 0) for id_ in sorted(self.kit(child))))
        return [child for pair in zip(likeliest, brood, strict=True) for child in pair]

    def _worth_of_purchases(self) -> dict[str, float]:
        """A ridge regression of the stage's scores, which pools the few fights of many builds."""
        kits, records = [self.kit(build) for build in self.records], list(self.records.values())
        ids = sorted(frozenset().union(*kits))
        has = np.array([[id_ in kit for id_ in ids] for kit in kits], float)
        weights = np.minimum([record.fights for record in records], 4 * _FIRST_HEAT)
        scores = np.array([record.score.value for record in records])
        has -= np.average(has, axis=0, weights=weights) if ids else 0
        gram = has.T @ (weights[:, None] * has) + _RIDGE * np.eye(len(ids))
        return dict(zip(ids, solve(gram, has.T @ (weights * scores), assume_a="pos") if ids else (), strict=True))

    def _race(self, pool: list[Fighter], rivals: Sequence[Fighter], fights: float) -> Steps:
        """Successive halving. All in a heat meet the same rivals on the same dice."""
        self.tried.update(map(self.kit, pool))
        for _ in range(_HEATS):
            each = min(max(1, round(fights / _HEATS / len(pool) / _FIGHTS_A_BOUT)), 100)
            numbers = [next(self._numbers) for _ in range(each)]
            asked = [(build, n) for build in pool for n in numbers]
            bouts = [
                self.arena.bout([build], [rivals[n % len(rivals)]], n, _FIGHTS_A_BOUT, varied=False)
                for build, n in asked
            ]
            for (build, _), bout, batch in zip(asked, bouts, (yield bouts), strict=True):
                self.records[build] += Record.of(batch.tally, bout.side)
            self.fights += _FIGHTS_A_BOUT * len(bouts)
            pool = self.leaders(pool)[: max(2, len(pool) // _GO_ON)]
