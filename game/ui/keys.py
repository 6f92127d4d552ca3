"""Keys to commands."""

from string import ascii_lowercase

from game.model.values import Cell
from game.records.settings import Settings, latin, shipped_keys, with_shipped_letters

DIRECTIONS: dict[str, Cell] = {
    "west": (-1, 0), "east": (1, 0), "north": (0, -1), "south": (0, 1),
    "northwest": (-1, -1), "northeast": (1, -1), "southwest": (-1, 1), "southeast": (1, 1),
}  # fmt: skip
_NAMED = {"confirm": "Enter", "undo": "Bksp", "next": "Tab", "back": "Esc", "page_up": "PgUp", "page_down": "PgDn"}


def letters(settings: Settings) -> dict[str, str]:
    return with_shipped_letters(settings.keys)


def command_of(settings: Settings, key: str) -> str:
    """By the character first, then by where a Russian keyboard has it."""
    own = {letter.lower(): command for command, letter in letters(settings).items()}
    bound = shipped_keys()["spare"] | shipped_keys()["fixed"] | own
    return str(bound.get(key.lower()) or bound.get(latin(key.lower()), ""))


def is_foreign(settings: Settings, key: str) -> bool:
    """A character that is no command, and that neither a Latin nor a Russian keyboard has on a letter's key."""
    return len(key) == 1 and latin(key.lower()) not in ascii_lowercase and not command_of(settings, key)


def as_direction(command: str) -> str:
    """Without Num Lock, numpad 9 and 3 are PgUp and PgDn."""
    return {"page_up": "northeast", "page_down": "southeast"}.get(command, command)


def key_name(settings: Settings, command: str) -> str:
    return _NAMED.get(command) or letters(settings).get(command, command)
