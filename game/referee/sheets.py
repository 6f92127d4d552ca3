"""A table's fighters, printed for posting or kept as characters."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import structs

from game.content.rulebook import Rulebook
from game.content.writer import as_written_in
from game.core.sheet import Sheet
from game.core.view import View
from game.model.fighter import Fighter
from game.records.characters import save_character
from game.records.match import Match
from game.referee.bulletin import marked_up
from game.referee.carrying import as_left
from game.referee.ruling_words import fighter_ruled_on
from game.systems.muster import full_health
from game.text.language import Language
from game.text.prose import Line
from game.text.sheets import fighter_sheet


def sheets_named(match: Match, names: Sequence[str]) -> list[Sheet]:
    """With no names, the players': the living of the first side, and any whose `player` the scene names."""
    view = match.battle.view()
    if names:
        return [fighter_ruled_on(name, view) for name in names]
    living = [sheet for sheet in view.fighters.values() if sheet.alive and not sheet.spec.summoner]
    return [sheet for sheet in living if sheet.side == match.scene.sides[0] or _player(sheet.spec)] or living


def _player(spec: Fighter) -> str:
    """Empty for a fighter who is only their own."""
    return "" if spec.player.strip("()") == spec.name else spec.player


def posted_sheets(say: Language, markup: str, view: View, sheets: Sequence[Sheet]) -> str:
    lines: list[Line] = []
    for sheet in sheets:
        spec = sheet.spec
        player = f" ({spec.player})" if _player(spec) else ""
        lines += [Line(say.name(spec) + player, tone="heading"), *fighter_sheet(say, view, sheet)]
        lines += [Line(say("ruling-sheet-gold", n=spec.gold))] if spec.gold else []
    return marked_up(markup, lines)


def keep_as_character(say: Language, book: Rulebook, sheet: Sheet) -> Path:
    """Rested and mended, and with nothing of the table's own: no side, place or player."""
    spec = structs.replace(
        as_left(sheet), name=say.name(sheet.spec), label={}, kind="", side="", at=None, ai="", player="", summoner=0,
        effects=(), max_hp=0, role="hero", price=0, source="added",
    )  # fmt: skip
    # Traits and gear will add their HP again.
    spec = structs.replace(spec, hp=max(1, spec.hp + sheet.max_hp - full_health(spec)))
    return save_character(book, as_written_in(book, spec))
