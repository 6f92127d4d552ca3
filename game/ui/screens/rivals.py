"""Who is playing whom at one keyboard, and the score between them."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import partial

from msgspec import structs

from game.content import schema
from game.model.errors import BadInput
from game.model.scene import Scene
from game.text.language import Language
from game.text.prose import Line
from game.ui.app import App
from game.ui.widgets.menu import MenuItem
from game.ui.widgets.prompt import Prompt

LONGEST_NAME = 14  # so that the fight's header has room for it


def player_name(typed: str) -> str:
    if len(name := schema.text(typed)) > LONGEST_NAME:
        raise BadInput("error-long", most=LONGEST_NAME)
    return name


def players_of(scene: Scene, side: str) -> list[str]:
    """As the scene names them."""
    return list(dict.fromkeys(one.player for one in scene.fighters if one.side == side and one.player))


def swapped(scene: Scene) -> Scene:
    """Each side's leaders and players take over the next side."""
    sides, fighters = sorted(scene.sides), []
    for fighter in scene.fighters:
        before = sides[sides.index(fighter.side) - 1]
        ai, coming = next(one.ai for one in scene.fighters if one.side == before), players_of(scene, before)
        place = [one for one in scene.fighters if one.side == fighter.side].index(fighter)
        fighters.append(structs.replace(fighter, ai=ai, player=coming[place % len(coming)] if coming else ""))
    return structs.replace(scene, fighters=tuple(fighters))


@dataclass
class Rivals:
    """They are numbered from 1, by the sides that they first led."""

    names: dict[int, str] = field(default_factory=dict)
    score: Counter[int] = field(default_factory=Counter)  # wins; draws are under 0
    swaps: int = 0

    def number(self, scene: Scene, side: str) -> int:
        return (sorted(scene.sides).index(side) - self.swaps) % len(scene.sides) + 1

    def name(self, say: Language, number: int) -> str:
        return self.names.get(number) or say("end-player", n=number)

    def learn_names(self, scene: Scene) -> None:
        for side in scene.sides:
            if players := players_of(scene, side):
                self.names.setdefault(self.number(scene, side), " & ".join(players))

    def at_keyboard(self, say: Language, scene: Scene, side: str, player: str) -> str:
        """Comrades go by their own names."""
        shared = len({one.player for one in scene.fighters if one.side == side}) > 1
        name = player if shared else self.name(say, self.number(scene, side))
        return say("hotseat-player-side", name=name, side=say.word(side)) if name else say.word(side)

    def score_line(self, say: Language, sides: int, humans: Collection[int]) -> Line:
        def called(n: int) -> str:
            if n not in humans:
                return say("end-computer")
            return self.name(say, n) if len(humans) > 1 else say("end-you")

        tallies = ", ".join(f"{called(n)} — {self.score[n]}" for n in range(1, sides + 1))
        return Line(say("end-score", score=tallies, draws=self.score[0]))

    def name_item(self, app: App, number: int) -> MenuItem:
        def rename(typed: str) -> None:
            self.names[number] = player_name(typed)

        label = app.say("hotseat-name", n=number)
        ask = partial(app.push, Prompt(app, label, rename, self.names.get(number, "")))
        return MenuItem(label, ask, app.say("hotseat-about-name"), self.names.get(number, ""))
