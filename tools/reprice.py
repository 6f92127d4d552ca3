"""Prices a whole catalogue, coarsely, and lists what is off by more than a third.

python -m tools.reprice [SECTION or ID]... [--rules R] [--precision 0.3] [--fights 600] [--seed N] [--toml]

All entries share the rate of gold and the bearers' fights without them. An entry gets more fights only while its
interval is wider than the precision and still straddles the limit of a third. Confirm a find with `landsknecht price`.
"""

import argparse
import sys
from statistics import median
from time import process_time

from game.ai import LAB_AI
from game.content.purchase import on_sale
from game.content.rulebook import DEFAULT_RULES, SECTIONS, Rulebook
from game.lab.bearers import WARES
from game.lab.bench import Bench
from game.lab.price import Pricing
from game.lab.search import searched
from game.lab.setup import Setup
from game.model.errors import BadInput
from game.text.language import Language

LIMIT = 4 / 3
_STEP = 5  # prices are round


def names_in(book: Rulebook, asked: list[str]) -> list[str]:
    names = [name for name in asked if name not in SECTIONS]
    for section in [name for name in asked if name in SECTIONS] if asked else (*WARES, "fighter"):
        names += [f"{section}.{e.name}" for e in book.all(SECTIONS[section], section) if e.price and on_sale(e)]
    return names


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="SECTION or ID")
    parser.add_argument("--rules", default=DEFAULT_RULES)
    parser.add_argument("--precision", type=float, default=0.3)
    parser.add_argument("--fights", type=int, default=600, help="the most with each entry")
    parser.add_argument("--ai", default=LAB_AI)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--toml", action="store_true", help="print a rules file with the new prices")
    asked, say = parser.parse_args(), Language()
    setup = Setup(rules=asked.rules, ai=asked.ai)
    try:
        pricing = Pricing(
            setup, asked.seed, names_in(setup.book(), asked.names), asked.fights, asked.precision, limit=LIMIT
        )
    except BadInput as error:
        parser.error(say.error(error))
    with Bench(asked.seed, asked.jobs) as bench:
        rows = searched(say, bench, pricing).json
    if asked.toml:
        print(f"extends = {asked.rules!r}")
    for row in rows:
        listed, low, high = row["listed"], row["low"] or 0, float("inf") if row["high"] is None else row["high"]
        off = "CHEAP" if low > listed * LIMIT else "DEAR" if high < listed / LIMIT else ""
        note = (
            f"{listed:4} -> {row['price']:4.0f} ({low:.0f} to {high:.0f}) {off}{' unused' * (row.get('felt') is False)}"
        )
        if not asked.toml:
            print(f"{row['section'] + '.' + row['id']:28}{note}".rstrip())
        elif off:
            print(f"{row['section']}.{row['id']}.price = {max(_STEP, _STEP * round(row['price'] / _STEP))}  # {note}")
    for section in dict.fromkeys(row["section"] for row in rows):
        if ratios := [row["price"] / row["listed"] for row in rows if row["section"] == section and row["listed"]]:
            print(f"# {section}: the median worth is {median(ratios):.2f} of the price")
    print(f"# {bench.played} fights, seed {asked.seed}, {process_time():.0f} s of this process")
    return 130 if bench.cut_short else 0


if __name__ == "__main__":
    sys.exit(main())
