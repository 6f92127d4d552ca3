"""A fighter's sheet before there is any fight to put them in."""

from msgspec import structs

from game.content.rulebook import Rulebook
from game.model.fighter import Fighter
from game.model.scene import FLOOR, Scene
from game.rulesets import begin
from game.text.language import Language
from game.text.prose import Line
from game.text.sheets import fighter_sheet


def fighter_preview(say: Language, book: Rulebook, fighter: Fighter) -> list[Line]:
    alone = Scene(rules=book.rules, map=(FLOOR,), fighters=(structs.replace(fighter, at=(0, 0)),))
    with begin(alone, 0) as battle:
        view = battle.view()
    lines = fighter_sheet(say, view, view.standing()[0])
    return [line for line in lines if not line.text.startswith(" ")]  # each item's own description is in the armoury
