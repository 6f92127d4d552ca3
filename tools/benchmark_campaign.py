"""Measures the Road against its targets, and exits 1 if it misses one. Times are of the processor, on one core.

python -m tools.benchmark_campaign [sites] [normal] [easy] [hard] [heroes] [routines] [tolls]
    [--rules R]... [--runs N] [--seed FIRST] [--rank N] [--hero ID]...

`heroes` gives each hero N runs of their own, `routines` each fixed way of fighting, and `tolls` sets the likely cost
that a contract shows beside what the veteran then paid.
"""

import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable
from itertools import combinations
from pathlib import Path
from statistics import correlation, mean, median
from time import process_time

from game.campaign import campaign
from game.campaign.autoplay import Result, next_choice, play_run
from game.campaign.fights import hero_in
from game.campaign.lore import DIFFICULTIES
from game.campaign.rehearsal import Toll, likely_toll
from game.campaign.sites import make_site
from game.content.reader import parse_toml
from game.content.rulebook import Rulebook, load_rules, rules_from
from game.content.skirmish import heroes
from game.rulesets import RULE_SETS

VICTORIES, FIRST_FIGHT, RUN_SECONDS, SITE_MS = (0.20, 0.40), 0.05, 10, 100
A_HEROS_VICTORIES, SHARED_CONTRACTS, ROUTINE_BEATS_TWO = (0.10, 0.55), 0.2, 0.15
_ROUTINES = """
tactic.attack_defend.steps = [{ orders = "attack, defend" }]
tactic.defend_attack.steps = [{ orders = "defend, attack" }]
tactic.best_ability.steps = [{ orders = "use best, attack" }, { orders = "attack, defend" }]
"""
_SITE_SEEDS = _A_BUILD = 3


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


def _shared_contracts(won: list[Result]) -> float:
    """Of two whole runs, on average. Bosses are left out."""
    taken = [set(result.contracts) for result in won]
    return mean(len(a & b) / len(a) for a, b in combinations(taken, 2)) if len(won) > 1 else 0


def each_hero(book: Rulebook, seeds: range, only: list[str]) -> bool:
    shares = []
    for hero in [hero for hero in heroes(book) if not only or hero.name in only]:
        won = sum(play_run(book, seed, hero=hero).ending == "victory" for seed in seeds)
        print(f"{book.rules.name}, {hero.name}: {won} victories in {len(seeds)} runs", flush=True)
        shares.append(won / len(seeds))
    return all(A_HEROS_VICTORIES[0] <= share <= A_HEROS_VICTORIES[1] for share in shares)


def routines(book: Rulebook, seeds: range) -> bool:
    own = parse_toml(_ROUTINES)
    book, shares = rules_from(own | {"extends": book.rules.name}, "routines", Path(), ()), []
    for ai in ("berserk", "cautious", *own["tactic"]):
        beaten = [play_run(book, seed, ai=ai).bosses_beaten for seed in seeds]
        counts = [sum(count >= n for count in beaten) for n in (1, 2, 3)]
        print(f"{book.rules.base}, {ai}: of {len(seeds)} runs, {counts} beat one, two and three bosses", flush=True)
        shares.append(counts[1] / len(seeds))
    return max(shares) <= ROUTINE_BEATS_TWO


def tolls(book: Rulebook, seeds: range) -> bool:
    shown, paid = list[Toll](), list[tuple[int, int]]()
    for seed in seeds:
        journey, memory = campaign.set_out(book, heroes(book)[seed % len(heroes(book))], seed), set[str]()
        while journey.run.stage != "over":
            toll = likely_toll(journey, journey.encounter) if journey.run.stage == "fight" else None
            choice = next_choice(journey, memory)
            if toll and (match := journey.match):
                before, after = (v.fighters[hero_in(journey, v)] for v in (match.view_after(0), match.battle.view()))
                shown.append(toll)
                paid.append((max(0, before.hp - after.hp), max(0, before.body - after.body)))
            campaign.choose(journey, choice)
    for name, told, true in zip(
        ("HP", "armour"), ([t.hp for t in shown], [t.body for t in shown]), zip(*paid, strict=True), strict=True
    ):
        if any(true):
            print(
                f"{book.rules.name}, {len(paid)} fights, {name}: shown {mean(told):.1f}, paid {mean(true):.1f},",
                end=" ",
            )
            print(f"correlation {correlation(told, true):.2f}")
    return True


def runs(book: Rulebook, difficulty: str, seeds: range, rank: int) -> bool:
    """A crash or a dead end stops the benchmark."""
    results, seconds = list[Result](), []
    for seed in seeds:
        began = process_time()
        results.append(play_run(book, seed, difficulty, rank=rank))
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
    played = Counter(result.hero for result in results)
    print(f"  victories: {', '.join(f'{hero} {winners[hero]}/{count}' for hero, count in played.items())}")
    print(f"  beat one, two and three bosses: {[sum(r.bosses_beaten >= n for r in results) for n in (1, 2, 3)]}")
    if won:
        deeds = [len(result.deeds) for result in won]
        print(f"  a won run: {mean(result.fights for result in won):.1f} fights,", end=" ")
        print(f"{median(deeds):g} deeds and scars ({min(deeds)} to {max(deeds)})")
        taken = [set(result.improvements) for result in won]
        print(f"  winners took {len(set().union(*taken))} improvements, in {len(set(map(frozenset, taken)))} sets")
        known = campaign.set_out(book, heroes(book)[0], 0).lore.improvements
        leanings = [Counter(known[name].build for name in own if known[name].build).most_common(1) for own in taken]
        builds = Counter(build for leaning in leanings for build, count in leaning if count >= _A_BUILD)
        print(f"  winners with {_A_BUILD} or more of one build: {_counted(builds)}")
        print(f"  two won runs share {_shared_contracts(won):.1%} of their contracts")
    print(f"  a run takes {mean(seconds):.1f} s, the slowest {max(seconds):.1f} s", flush=True)
    balanced = (
        VICTORIES[0] <= share <= VICTORIES[1] and early < FIRST_FIGHT and _shared_contracts(won) < SHARED_CONTRACTS
    )
    return max(seconds) <= RUN_SECONDS and (balanced or difficulty != "normal" or rank > 0)


def main() -> int:
    parser = ArgumentParser(usage=__doc__)
    parser.add_argument("parts", nargs="*")
    parser.add_argument("--rules", action="append", choices=list(RULE_SETS))
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--seed", type=int, default=10_000)
    parser.add_argument("--rank", type=int, default=0)
    parser.add_argument("--hero", action="append", default=[])
    given = parser.parse_args()
    others: dict[str, Callable[[Rulebook, range], bool]] = {
        "sites": lambda book, seeds: sites(book, seeds[0]),
        "heroes": lambda book, seeds: each_hero(book, seeds, given.hero),
        "routines": routines,
        "tolls": tolls,
    }
    if not set(given.parts) <= {*others, *DIFFICULTIES} or given.runs < 1:
        sys.exit(__doc__)
    seeds = range(given.seed, given.seed + given.runs)
    met = [
        others[part](book, seeds) if part in others else runs(book, part, seeds, given.rank)
        for part in given.parts or ("sites", "normal")
        for book in map(load_rules, given.rules or RULE_SETS)
    ]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
