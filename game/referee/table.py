"""The referee's table: a fight that lives in a file and moves one posted round at a time."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Self

from game.content.reader import within
from game.content.rulebook import Rulebook
from game.model.errors import BadInput
from game.model.events import AND_SO_ON, Faces
from game.model.orders import Orders
from game.model.scene import Scene
from game.records.fights import pack
from game.records.games import Game, StoredBook, open_game
from game.records.home import file_name
from game.records.match import Match, Round
from game.records.saves import Slot, encode, folder_of
from game.referee.bulletin import bulletin
from game.referee.rulings import RulingReader, clauses
from game.referee.written import play_round, play_scene
from game.systems.rulings import settle
from game.text.language import Language
from game.text.notation import MAX_LINE, read_dice, read_posts
from game.text.prose import Line, Narrator
from game.text.spelling import spell_orders

_DICE_AT_THE_END = re.compile(r"\s*\[([^\[\]]*)\][.\s]*$")


def table_file(name: str) -> Path:
    """A bare name is one of the tables that the menu lists; anything with a folder or a suffix is a path."""
    path = Path(name)
    return (
        path
        if path.suffix in (".json", ".bak") or len(path.parts) > 1
        else folder_of("table") / f"{file_name(name)}.json"
    )


def _split_dice(text: str) -> tuple[str, str]:
    """`Karl: attack Wolf [40 86]` is an order and a line of dice."""
    orders, dice = [], []
    for line in text.splitlines():
        found = _DICE_AT_THE_END.search(line) if len(line) <= MAX_LINE and not line.lstrip().startswith("#") else None
        order = line[: found.start()] if found else line
        orders += [] if found and order.rstrip().endswith(":") else [order]
        dice += [f"{line.partition(':')[0]}: {found[1]}"] if found else []
    return "\n".join(orders), "\n".join(dice)


class RefereeTable:
    """Every change is made on a copy and saved before it counts, so an error leaves the table as it was."""

    def __init__(self, slot: Slot, match: Match, book: Rulebook) -> None:
        self.slot, self.match, self.book = slot, match, book

    @classmethod
    def set_up(cls, path: Path, scene: Scene, book: Rulebook, seed: int, leaders: Mapping[str, str]) -> Self:
        if path.exists():
            raise BadInput("table-exists").at(str(path))
        match = Match.begin(scene, seed)
        match.lead(leaders)
        play_scene(match)
        table = cls(Slot(path), match, book)
        table._keep(match)
        return table

    @classmethod
    def open(cls, path: Path) -> Self:
        slot = Slot(path)
        game, match = open_game(slot, slot.read())
        if game.book is None:
            raise BadInput("save-not-a-table").at(str(path))
        return cls(slot, match, game.book.opened())

    @property
    def name(self) -> str:
        return self.slot.path.stem

    def _copy(self) -> Match:
        return self.match.rewound(len(self.match.rounds))

    def _keep(self, match: Match) -> None:
        self.slot.write(encode("table", {"en": self.name}, Game(pack(match), book=StoredBook.of(self.book))))
        self.match = match

    def lead(self, leaders: Mapping[str, str]) -> None:
        match = self._copy()
        match.lead(leaders)
        self._keep(match)

    def _played(self, text: str, dice_text: str) -> tuple[Match, dict[int, Orders], dict[int, Faces]]:
        if self.match.battle.over:
            raise BadInput("table-over")
        view, (orders, inline) = self.match.battle.view(), _split_dice(text)
        posts, dice = read_posts(orders, view), read_dice(f"{inline}\n{dice_text}", view)
        # The dice entered for a round that was undone still stand, however many of them the new orders need.
        kept = {
            who: (*(f for f in faces if f != AND_SO_ON), AND_SO_ON) for who, faces in self.match.coming.dice.items()
        }
        match, dice = self._copy(), {who: faces for who, faces in kept.items() if who in view.fighters} | dice
        play_round(match, posts, dice)
        return match, posts, dice

    def read(self, say: Language, text: str, dice_text: str = "") -> list[Line]:
        """How the posts are understood. Nothing is rolled that the referee could see."""
        _, posts, dice = self._played(text, dice_text)
        view, lines = self.match.battle.view(), []
        for sheet in view.fighters.values():
            if not sheet.present and sheet.id not in posts:
                continue
            if sheet.id in posts and sheet.present:
                told = spell_orders(posts[sheet.id], view, sheet, say) or say("table-frozen")
            else:
                told = say(
                    "table-skipped"
                    if not sheet.present
                    else "table-by-ai"
                    if sheet.id in self.match.seats
                    else "table-frozen"
                )
            faces = " ".join({0: "?", AND_SO_ON: "..."}.get(face, str(face)) for face in dice.get(sheet.id, ()))
            lines.append(
                Line(
                    f"{say.name(sheet.spec)}: {told}{f' [{faces}]' if faces else ''}",
                    tone="plain" if sheet.id in posts else "quiet",
                )
            )
        return lines

    def resolve(self, text: str, dice_text: str = "") -> None:
        self._keep(self._played(text, dice_text)[0])

    def overrule(self, say: Language, text: str) -> list[Line]:
        match, events = self._copy(), []
        match.overrule(lambda _: None)  # marks the state to go back to, before any dice are entered
        for line in filter(str.strip, text.splitlines()):
            with within(line[:80]):
                if len(line) > MAX_LINE:
                    raise BadInput("order-too-long", most=MAX_LINE)
                written, dice = _split_dice(line)
                for fighter, faces in read_dice(dice, match.battle.view()).items():
                    match.battle.enter_dice(fighter, faces)
                for head, clause in clauses(written):
                    events += match.overrule(
                        RulingReader(match.battle.view(), self.book, match.seed).read(head, clause)
                    )
                    events += match.overrule(settle)
                match.battle.finish_dice()
        if not events:
            raise BadInput("table-no-ruling")
        self._keep(match)
        return Narrator(say, match.seed).tell_all(events, match.battle.view())

    def undo(self) -> int:
        """Takes back the rulings since the last round, or else that round. Returns its number, or 0 for rulings."""
        match, number = self._copy(), 0
        if match.coming.rulings:
            match.battle, match.coming = match.battle_at(match.coming.before_rulings), Round(dice=match.coming.dice)
            match.lead({})
        elif number := len(match.rounds):
            match = match.rewound(number - 1)
        else:
            raise BadInput("table-nothing-to-undo")
        self._keep(match)
        return number

    def bulletin(self, say: Language, markup: str, number: int | None = None) -> str:
        """One round; by default the last, with any rulings since and the fight as it stands."""
        match, last = self.match, len(self.match.rounds)
        if number is not None and not 1 <= number <= last:
            raise BadInput("table-no-round", n=last)
        shown = match.rounds[(number or last) - 1 : number or last] + ([] if number else [match.coming])
        view = match.view_after(number) if number else match.battle.view()
        events = [event for round_ in shown for event in (*round_.rulings, *round_.events)]
        lines = Narrator(say, match.seed + (number or last), reveal=True).tell_all(events, view)
        return bulletin(say, markup, say.pick(match.scene.title, self.name), lines, view)
