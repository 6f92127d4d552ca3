"""The referee's table: a fight that lives in a file and moves one posted round at a time."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Self

from msgspec import structs

from game.content.reader import is_file, within
from game.content.rulebook import Rulebook
from game.content.scenes import as_amended_by, read_scene, shipped_scenes
from game.content.variants import load_variant, rules_behind
from game.model.errors import BadInput
from game.model.events import Faces
from game.model.scene import Scene
from game.records.fights import pack
from game.records.file_names import first_file_name, name_in, named_file
from game.records.games import Game, StoredBook, open_game
from game.records.home import typed_path
from game.records.match import Match, Round
from game.records.saves import Slot, encode, folder_of, saved_files
from game.referee.bulletin import bulletin
from game.referee.carrying import Carrying, with_own_player
from game.referee.preview import Preview
from game.referee.reading import named_as_in, play_posts, preview
from game.referee.rulings import RulingReader, clauses, ruling_posts, subject_of
from game.referee.scene_rounds import play_scene
from game.referee.tells import tell_lines
from game.systems.overrides import settle
from game.text.language import Language, printable
from game.text.notation import dice_in
from game.text.prose import Line, Narrator


def new_table_file(name: str) -> Path:
    """A name is one of the tables that the menu lists; what ends in .json is a path."""
    path = typed_path(name)
    return path if path.name.endswith((".json", ".json.bak")) else named_file(folder_of("table"), name, ".json")


def table_file(name: str) -> Path:
    """A table that isn't `named` is from version 0.1.0, which kept only the file's spelling of its name."""
    own, older = new_table_file(name), folder_of("table") / f"{first_file_name(name)}.json"
    if is_file(own) or own.parent != older.parent or not is_file(older):
        return own
    with suppress(BadInput):  # opening it reports the damage
        if Slot(older).read().named:
            return own
    return older


def table_setting(scene_name: str, rules: str | None = None) -> tuple[Scene, Rulebook]:
    """The book has the scene's own entries and house rules, since rulings draw on it."""
    scene, book = load_variant(scene_name, rules), rules_behind(scene_name, rules)
    if is_file(Path(scene_name)) or scene_name in shipped_scenes():
        book = as_amended_by(read_scene(scene_name)[0], book)
    return scene, book


class RefereeTable:
    """Every change is made on a copy and saved before it counts, so an error leaves the table as it was."""

    def __init__(self, slot: Slot, match: Match, book: Rulebook) -> None:
        self.slot, self.match, self.book = slot, match, book
        self._named = True
        self.undone_dice: dict[int, dict[str, Faces]] = {}

    @classmethod
    def set_up(
        cls, path: Path, scene: Scene, book: Rulebook, seed: int, leaders: Mapping[str, str],
        carrying: Carrying | None = None,
    ) -> Self:  # fmt: skip
        """`carrying` brings its own version of the scene and the book."""
        if is_file(path):
            raise BadInput("table-exists").at(str(path))
        if carrying:
            scene, book = carrying.scene, carrying.book
        fighters = tuple(with_own_player(fighter, scene.fighters, leaders) for fighter in scene.fighters)
        match = Match.begin(structs.replace(scene, fighters=fighters), seed)
        if carrying:
            carrying.finish(match)
        match.lead(leaders)
        with within(scene.name):
            play_scene(match)
        table = cls(Slot(path), match, book)
        table._keep(match)
        return table

    @classmethod
    def open(cls, path: Path) -> Self:
        if path.parent == folder_of("table") and not is_file(path):
            name, known = name_in(path.stem), [name_in(other.stem) for other in saved_files("table")]
            raise BadInput("table-missing", word=name, known=", ".join(known) or "—").suggest(name, known)
        slot = Slot(path)
        game, match = open_game(slot, save := slot.read())
        if game.book is None:
            raise BadInput("save-not-a-table").at(str(path))
        table = cls(slot, match, game.book.opened())
        table.undone_dice = game.undone_dice
        table._named = save.named
        return table

    @property
    def stem(self) -> str:
        return self.slot.path.name.removesuffix(".bak").removesuffix(".json")

    @property
    def name(self) -> str:
        return printable(name_in(self.stem))

    def _copy(self) -> Match:
        return self.match.rewound(len(self.match.rounds))

    def _keep(self, match: Match) -> None:
        game = Game(pack(match), book=StoredBook.of(self.book), undone_dice=self.undone_dice)
        self.slot.write(encode("table", {"en": self.name}, game, self._named))
        self.match = match

    def lead(self, leaders: Mapping[str, str]) -> None:
        match = self._copy()
        match.lead(leaders)
        self._keep(match)

    def read(self, say: Language, text: str, dice_text: str = "") -> list[Line]:
        """How the posts are understood, and what is wrong with them."""
        return self.preview(text, dice_text).lines(say)

    def preview(self, text: str, dice_text: str = "") -> Preview:
        return preview(self.match, self.undone_dice, text, dice_text)

    def resolve(self, text: str, dice_text: str = "") -> None:
        self._keep(play_posts(self.match, self.undone_dice, text, dice_text))

    def overrule(self, say: Language, text: str) -> list[Line]:
        match, events = self._copy(), []
        match.overrule(lambda _: None)  # marks the state to go back to, before any dice are entered
        for post in ruling_posts(text):
            written, faces = (post, None) if subject_of(post.name) == "note" else post.without_dice()
            for fighter, entered in dice_in([faces] if faces else [], match.battle.view()).items():
                match.battle.enter_dice(fighter, entered)
            with within(post.line), named_as_in(text, match.battle.view()):
                for clause in clauses(written):
                    ruling = RulingReader(match.battle.view(), self.book, match.seed, match.leaders).read(
                        post.name, clause
                    )
                    events += match.overrule(ruling) + match.overrule(settle)
                match.battle.finish_dice()
        if not events:
            raise BadInput("table-no-ruling")
        was, tells = tell_lines(say, self.match), tell_lines(say, match)
        self._keep(match)
        return Narrator(say, match.seed).tell_all(events, match.battle.view()) + (tells if tells != was else [])

    def undo(self) -> int:
        """Takes back the rulings since the last round, or else that round. Returns its number, or 0 for rulings."""
        match, number = self._copy(), 0
        if match.coming.rulings:
            match.battle, match.coming = match.battle_at(match.coming.before_rulings), Round()
            match.lead({})
        elif number := len(match.rounds):
            fighters = match.battle.view().fighters
            self.undone_dice[number] = {fighters[who].name: faces for who, faces in match.rounds[-1].dice.items()}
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
        narrator = Narrator(say, match.seed + (number or last), reveal=True)
        # A ruling may since have taken away a trait that the round's events name.
        then = match.view_after(last) if last and not number and match.coming.rulings else view
        lines = [line for one in shown for line in narrator.tell_all(one.told, view if one is match.coming else then)]
        lines += tell_lines(say, match.rewound(number) if number else match)
        return bulletin(say, markup, say.pick(match.scene.title, self.name), lines, view)
