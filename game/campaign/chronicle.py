"""A run on disk: its save while it lasts, and its place in the hall once it is over."""

from pathlib import Path

from msgspec import Struct

from game.campaign.journey import Journey, in_every_language
from game.campaign.lore import Lore
from game.campaign.morgue import headline, morgue
from game.campaign.run import Run
from game.content.reader import within
from game.records.fights import StoredFight, pack, unpack
from game.records.file_names import file_name
from game.records.games import StoredBook
from game.records.home import home, write_whole
from game.records.saves import Save, Slot, as_damage, encode
from game.text.language import Language


class StoredRun(Struct):
    run: Run
    book: StoredBook
    lore: Lore
    fight: StoredFight | None = None


def _encoded(journey: Journey) -> bytes:
    fight = pack(journey.match) if journey.match and journey.run.stage in ("fight", "over") else None
    stored = StoredRun(journey.run, StoredBook.of(journey.book), journey.lore, fight)
    return encode("campaign", in_every_language(lambda say: headline(say, journey)), stored)


def keep(journey: Journey, slot: Slot) -> None:
    slot.write(_encoded(journey))


def reopen(slot: Slot, save: Save) -> Journey:
    stored = slot.body(save, StoredRun)
    with within(slot.path), as_damage(slot.path):
        return Journey(stored.run, stored.book.opened(), stored.lore, unpack(stored.fight) if stored.fight else None)


def hall() -> Path:
    return home() / "hall"


def lay_to_rest(say: Language, journey: Journey, slot: Slot) -> Path:
    """Returns the morgue file. The save goes only when the hall has the run."""
    path = hall() / f"{slot.path.stem}-{file_name(journey.run.hero.spec.name)}.json"
    write_whole(path, _encoded(journey))
    rows = (line.flat for line in morgue(say, journey))
    write_whole(path.with_suffix(".txt"), ("\n".join(rows) + "\n").encode())
    slot.discard()
    return path.with_suffix(".txt")
