"""What outlasts a run, read from the hall: the ranks that are open, each hero's record, and the foes that were met."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import msgspec
from msgspec import Struct

from game.campaign.chronicle import hall
from game.campaign.run import Ending
from game.model.errors import BadInput
from game.model.values import Entry
from game.records.saves import Slot, saved_files


# As little of a stored run as is needed, so that a long hall is read in a moment.
class _Member(Struct):
    spec: Entry


class _Run(Struct):
    party: list[_Member]
    region: int
    fights: int
    ending: Ending
    rank: int = 0
    met: dict[str, int] = {}


class _Stored(Struct):
    run: _Run


@dataclass
class HeroRecord:
    hero: Entry
    runs: int = 0
    victories: int = 0
    farthest: int = 0  # the third of the Road, from 1
    most_fights: int = 0
    best_rank: int = 0  # of a victory


@dataclass
class Records:
    heroes: dict[str, HeroRecord] = field(default_factory=dict)
    slain: Counter[str] = field(default_factory=Counter)  # every kind that was met, even if none of it fell
    open_rank: int = 0


def _read(path: Path) -> _Run | None:
    """A damaged file is for the hall's own list to report."""
    with suppress(BadInput, msgspec.DecodeError):
        save = Slot(path).read()
        if save.kind == "campaign" and (run := msgspec.json.decode(save.body, type=_Stored).run).party:
            return run
    return None


def read_records() -> Records:
    records = Records()
    for run in filter(None, map(_read, [*sorted(hall().glob("*.json")), *saved_files("campaign")])):
        records.slain.update(run.met)
        if not run.ending:
            continue
        hero = run.party[0].spec
        record = records.heroes.setdefault(hero.name, HeroRecord(hero))
        record.runs += 1
        record.farthest, record.most_fights = max(record.farthest, run.region + 1), max(record.most_fights, run.fights)
        if run.ending == "victory":
            record.victories, record.best_rank = record.victories + 1, max(record.best_rank, run.rank)
            records.open_rank = max(records.open_rank, run.rank + 1)
    return records
