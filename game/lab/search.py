"""A question that picks its next fights by the results so far."""

from typing import Protocol

from game.lab.batches import Steps
from game.lab.bench import Bench, Stopped
from game.lab.report import Report
from game.text.language import Language


class Search(Protocol):
    expected: int  # about the most fights that it will ask for

    def steps(self) -> Steps: ...

    def report(self, say: Language, stopped: Stopped) -> Report:
        """It can be asked at any step."""


def searched(say: Language, bench: Bench, search: Search) -> Report:
    bench.follow(search.steps(), search.expected)
    return search.report(say, bench.stopped)
