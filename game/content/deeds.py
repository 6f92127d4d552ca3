"""The Road's improvements, deeds and scars, for a referee to award."""

from contextlib import suppress

from game.assets import ASSETS
from game.content.reader import read_toml
from game.content.rulebook import Rulebook
from game.model.errors import BadInput
from game.model.gear import Trait

_HOW_EARNED = ("feat", "count", "scar", "suits", "build", "offers")


def deeds_as_traits(book: Rulebook) -> list[Trait]:
    listed = read_toml(ASSETS / "campaign" / "deeds.toml")
    deeds = listed["deed"] | listed["improvement"]
    own = {name: book.for_these_rules("deed", deed, shipped=True) for name, deed in deeds.items()}
    traits = []
    for name, deed in own.items():
        if deed is not None and deed.keys() & {"bonus", "when", "abilities", "immune"}:
            keys = {key: value for key, value in deed.items() if key not in _HOW_EARNED}
            with suppress(BadInput):  # a table from an earlier release lacks the effects that newer ones name
                traits.append(book.struct(Trait, keys | {"name": name}))
    return traits
