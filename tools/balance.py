"""Measures the shipped content against its balance targets, and exits 1 if one is missed.

python -m tools.balance [PART]... [--rules R] [--seed N] [--effort PERCENT] [--jobs N]

Lopsided builds are left to `landsknecht best`, which searches for them.
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from msgspec import structs

from game.ai import LAB_AI, TACTICS
from game.ai.footwork import in_reach
from game.ai.tactic import Tactic
from game.content.rulebook import Rulebook, load_rules
from game.content.scenes import OPEN_FIELD, load_scene, shipped_scenes
from game.content.skirmish import heroes, with_leaders
from game.core.view import View
from game.lab.batches import Trial
from game.lab.bench import Bench
from game.lab.contenders import YARDSTICK, contenders, face_off
from game.lab.dominance import prove
from game.lab.estimates import Estimate, quantile
from game.lab.matrix import Record, against_the_field, round_robin
from game.model.fighter import Fighter
from game.model.orders import Decision, Defend, Orders
from game.rulesets import RULE_SETS

FAIR, ROUNDS, LEAST_COST = (0.35, 0.65), (3, 10), 0.9
Line = tuple[bool, str]  # whether the target is met, and the figure


class Waiter(Tactic):
    """Stands on guard until somebody is in reach or it has been hurt, and is a veteran from then on."""

    effort = TACTICS[LAB_AI].effort

    def choose(self, view: View, decision: Decision) -> Orders:
        me = view.decider(decision)
        touched = me.hp < me.max_hp or any(item.left < item.full for item in me.items)
        if touched or decision.given or decision.held or in_reach(view, me, me.weapon):
            return TACTICS[LAB_AI](self.seed).decide(view, decision)
        return (Defend(),) * decision.actions if Defend in view.ruleset.orders else ()


def shown(score: Estimate) -> str:
    return f"{score.value:.0%} ({100 * score.low:.0f}-{100 * score.high:.0f})"


@dataclass
class Survey:
    bench: Bench
    book: Rulebook
    effort: int

    def _fights(self, usual: int) -> int:
        return max(2, usual * self.effort // 100)

    def _records(
        self, pairs: Sequence[tuple[list[Fighter], list[Fighter]]], fights: int, ai: type[Tactic] | None = None
    ) -> list[Record]:
        """Of the first of each pair, whom `ai` leads, from both ends."""
        trials = [
            Trial(face_off(self.book, OPEN_FIELD, *ends), LAB_AI, {side: ai} if ai else {})
            for pair in pairs
            for side, ends in (("blue", pair), ("red", pair[::-1]))
        ]
        played = self.bench.run(trials, self._fights(fights) // 2, same_dice=False)
        return [
            Record.of(west.tally, "blue") + Record.of(east.tally, "red")
            for west, east in zip(played[::2], played[1::2], strict=True)
        ]

    def heroes(self) -> Iterator[Line]:
        field = contenders(self.book, "builds", self.book.one(Fighter, YARDSTICK))
        results = round_robin(self.bench, self.book, OPEN_FIELD, field, self._fights(60), LAB_AI)
        budget = self.book.armoury.budget
        for place, hero in enumerate(field):
            record = against_the_field(results, place)
            met = FAIR[0] <= record.score.value <= FAIR[1] and LEAST_COST * budget <= hero.price <= budget
            stalemates = f"{record.stalemates} stalemates in {record.fights}"
            yield met, f"{hero.entry.name:9} {hero.price} of {budget} gold  {shown(record.score)}  {stalemates}"

    def items(self) -> Iterator[Line]:
        for proving in prove(self.bench, self.book, self._fights(60), LAB_AI):
            beaten = [f"{item.entry.name} by {better.entry.name}" for item, better in proving.beaten()]
            yield not beaten, f"{proving.kind}: {len(beaten)} of {len(proving.items)} beaten  {', '.join(beaten)}"

    def scenes(self) -> Iterator[Line]:
        for name in shipped_scenes():
            if (scene := load_scene(name)).rules.base == self.book.rules.base:
                trials = [Trial(scene), Trial(with_leaders(scene, {"red": LAB_AI}))]
                tallies = [series.tally for series in self.bench.run(trials, self._fights(100))]
                medians = [quantile(tally.rounds, 0.5) for tally in tallies]
                figures = (
                    f"{red}: median {median}, blue {shown(tally.share(tally.wins['blue']))}, {tally.stalemates} stale"
                    for red, median, tally in zip(("as shipped", LAB_AI), medians, tallies, strict=True)
                )
                yield all(ROUNDS[0] <= n <= ROUNDS[1] for n in medians), f"{name:12}" + "; ".join(figures)

    def waiting(self) -> Iterator[Line]:
        """Each hero of steel against a twin who comes: one who runs straight in, and one who thinks."""
        cast = [hero for hero in heroes(self.book) if not hero.spells and not hero.weapons[0].range]
        for ai in ("berserk", LAB_AI):
            pairs = [([hero], [structs.replace(hero, ai=ai)]) for hero in cast]
            waits, goes = (sum(self._records(pairs, 100, own), Record()) for own in (Waiter, None))
            figures = f"waiting {shown(waits.score)}, {waits.stalemates} stale; not waiting {shown(goes.score)}"
            yield waits.score.value - goes.score.value <= FAIR[1] - 0.5, f"against {ai}: {figures}"

    def magic(self) -> Iterator[Line]:
        steel = [hero for hero in heroes(self.book) if not hero.spells]
        if mages := [hero for hero in heroes(self.book) if hero.spells]:
            duels = [([mage], [hero]) for mage in mages for hero in steel]
            teams = [
                ([*a, steel[n % len(steel) - 3]], [*b, steel[n % len(steel) - 3]]) for n, (a, b) in enumerate(duels)
            ]
            for name, pairs in (("alone", duels), ("with the same friend on each side", teams)):
                score = sum(self._records(pairs, 16), Record()).score
                yield FAIR[0] <= score.value <= FAIR[1], f"a mage against steel, {name}: {shown(score)}"


PARTS = {part.__name__: part for part in (Survey.heroes, Survey.items, Survey.scenes, Survey.waiting, Survey.magic)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--rules", action="append", help="a rule set or rules file; all three by default")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", type=int, default=100, help="a percentage of the usual number of fights")
    parser.add_argument("--jobs", type=int)
    asked = parser.parse_args()
    if unknown := set(asked.parts) - PARTS.keys():
        parser.error(f"no such part: {', '.join(unknown)}")
    missed = 0
    with Bench(asked.seed, asked.jobs) as bench:
        for rules in asked.rules or RULE_SETS:
            for part in asked.parts or PARTS:
                for met, figure in PARTS[part](Survey(bench, load_rules(rules), asked.effort)):
                    if bench.cut_short:
                        return 130
                    missed += not met
                    print(f"{'ok  ' if met else 'MISS'} {rules} {part}: {figure}".rstrip(), flush=True)
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
