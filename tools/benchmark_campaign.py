"""Measures the Road against its targets, and exits 1 if it misses one. Times are of the processor, on one core.

python -m tools.benchmark_campaign [sites] [normal] [easy] [hard] [--rules R]... [--runs N] [--seed FIRST]
"""

import sys
from argparse import ArgumentParser
from collections import Counter
from statistics import mean, median
from time import process_time

from game.campaign import campaign
from game.campaign.autoplay import Result, play_run
from game.campaign.lore import DIFFICULTIES
from game.campaign.sites import make_site
from game.content.rulebook import Rulebook, load_rules
from game.content.skirmish import heroes
from game.rulesets import RULE_SETS

VICTORIES, FIRST_FIGHT, RUN_SECONDS, SITE_MS = (0.15, 0.40), 0.05, 5, 100
_SITE_SEEDS = 3


def sites(book: Rulebook, first: int) -> bool:
    spent = []
    for seed in range(first, first + _SITE_SEEDS):
        journey = campaign.set_out(book, heroes(book)[0], seed)
        for encounter in journey.lore.encounters.values():
            began = process_time()
            make_site(journey, encounter)
            spent.append(1000 * (process_time() - began))
    print(f"{book.rules.name}, {len(spent)} sites: median {median(spent):.0f} ms, slowest {max(spent):.0f} ms")
    return max(spent) <= SITE_MS


def _counted(counts: Counter[str] | Counter[int]) -> str:
    return ", ".join(f"{key}: {count}" for key, count in counts.items())


def runs(book: Rulebook, difficulty: str, seeds: range) -> bool:
    """A crash or a dead end stops the benchmark."""
    results, seconds = list[Result](), []
    for seed in seeds:
        began = process_time()
        results.append(play_run(book, seed, difficulty))
        seconds.append(process_time() - began)
    won = [result for result in results if result.ending == "victory"]
    deaths = [result for result in results if result.ending == "death"]
    by_fight, winners = Counter(sorted(death.fights for death in deaths)), Counter(result.hero for result in won)
    share, early = len(won) / len(results), by_fight[1] / max(1, len(deaths))
    print(
        f"{book.rules.name}, {difficulty}, seeds {seeds[0]}-{seeds[-1]}: {len(won)} victories ({share:.1%}),", end=" "
    )
    print(f"{len(deaths)} deaths, {by_fight[1]} of them in the first fight ({early:.1%})")
    print(f"  deaths by region: {_counted(Counter(sorted(death.region + 1 for death in deaths)))}")
    print(f"  by fight: {_counted(by_fight)}")
    print(f"  deadliest: {_counted(Counter(dict(Counter(death.place for death in deaths).most_common(4))))}")
    print(f"  victories: {', '.join(f'{hero.name} {winners[hero.name]}' for hero in heroes(book))}")
    if won:
        deeds = [len(result.deeds) for result in won]
        print(f"  a won run: {mean(result.fights for result in won):.1f} fights,", end=" ")
        print(f"{median(deeds):g} deeds and scars ({min(deeds)} to {max(deeds)})")
    print(f"  a run takes {mean(seconds):.1f} s, the slowest {max(seconds):.1f} s", flush=True)
    balanced = VICTORIES[0] <= share <= VICTORIES[1] and early < FIRST_FIGHT and len(winners) == len(heroes(book))
    return max(seconds) <= RUN_SECONDS and (balanced or difficulty != "normal")


def main() -> int:
    parser = ArgumentParser(usage=__doc__)
    parser.add_argument("parts", nargs="*")
    parser.add_argument("--rules", action="append", choices=list(RULE_SETS))
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--seed", type=int, default=10_000)
    given = parser.parse_args()
    if not set(given.parts) <= {"sites", *DIFFICULTIES} or given.runs < 1:
        sys.exit(__doc__)
    seeds = range(given.seed, given.seed + given.runs)
    met = [
        sites(book, given.seed) if part == "sites" else runs(book, part, seeds)
        for part in given.parts or ("sites", "normal")
        for book in map(load_rules, given.rules or RULE_SETS)
    ]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
