"""What each kind of save holds, and opening one."""

from pathlib import Path
from typing import Any

from msgspec import Struct

from game.content.reader import within
from game.content.rulebook import Rulebook
from game.model.errors import BadInput
from game.model.events import Faces
from game.model.house import Armoury, Rules
from game.model.values import Source, Words
from game.records.fights import StoredFight, pack, unpack
from game.records.match import Match
from game.records.saves import Save, Slot, as_damage, encode
from game.text.diagram import diagram
from game.text.language import LANGUAGES, Language
from game.text.prose import Narrator
from game.text.sheets import fighter_sheet


class StoredBook(Struct):
    rules: Rules
    armoury: Armoury
    switches: dict[str, Source]
    numbers: tuple[str, ...]
    lacks: frozenset[str]
    entries: dict[str, dict[str, dict[str, Any]]]

    @classmethod
    def of(cls, book: Rulebook) -> "StoredBook":
        return cls(book.plain, book.armoury, book.switches, book.numbers, book.lacks, book.entries)

    def opened(self) -> Rulebook:
        return Rulebook(*(getattr(self, name) for name in self.__struct_fields__))


class Game(Struct, omit_defaults=True):
    """The body of a saved fight, a replay and a referee's table."""

    fight: StoredFight
    clock: int = 0
    swaps: int = 0
    score: dict[int, int] = {}
    names: dict[int, str] = {}  # of two players, by their numbers in the score
    reloads: list[tuple[int, int]] = []  # theirs: the round that they went back to, and the last that had been seen
    book: StoredBook | None = None  # a table's, for bringing in new fighters
    undone_dice: dict[int, dict[str, Faces]] = {}  # a table's: what was entered for undone rounds, by round and name


def title_of(match: Match) -> Words:
    def title(say: Language) -> str:
        names = [[say.name(f) for f in match.scene.fighters if f.side == side] for side in match.scene.sides]
        cast = " — ".join(own[0] + (f" +{len(own) - 1}" if own[1:] else "") for own in names)
        return f"{say.pick(match.scene.title) or cast} · {say('log-round', round=match.battle.round)}"

    return {code: title(Language(code)) for code in LANGUAGES}


def record_replay(match: Match) -> Path:
    slot = Slot.fresh("replay")
    slot.write(encode("replay", title_of(match), Game(pack(match))))
    return slot.path


def open_game(slot: Slot, save: Save, checked: bool = True) -> tuple[Game, Match]:
    if save.kind == "campaign":
        raise BadInput("save-not-a-fight").at(str(slot.path))
    game = slot.body(save, Game, checked)
    with within(slot.path), as_damage(slot.path):
        match = unpack(game.fight)
        if not checked:
            _rehearse(match)
    return game, match


def _rehearse(match: Match) -> None:
    """With no checksum to trust, show it all once to nobody, so that a fault comes up now and not on the screen."""
    say = Language()
    for number, round_ in enumerate(match.rounds):
        view = match.view_after(number + 1)
        Narrator(say, reveal=True).tell_all((*round_.rulings, *round_.events), view)
        match.battle_at(round_.start).close()
        diagram(say, view)
        if not (view.taken() <= view.field.tiles.keys() and round_.dice.keys() <= view.fighters.keys()):
            raise ValueError("a fighter who isn't there")
    view = match.battle.view()
    for sheet in view.fighters.values():
        fighter_sheet(say, view, sheet)
