"""Text measured as a terminal shows it: a Chinese letter or an emoji takes two cells, and an accent none."""

import textwrap
from functools import lru_cache

import wcwidth


@lru_cache(maxsize=4096)
def is_narrow(text: str) -> bool:
    """Each character is one cell."""
    return text.isascii() or all(wcwidth.wcwidth(letter) == 1 for letter in set(text))


def cells(text: str) -> int:
    return len(text) if is_narrow(text) else sum(map(_sign_cells, signs(text)))


def signs(text: str) -> list[str]:
    """What a reader takes for characters: a letter with its accents is one, and so is a joined emoji."""
    return list(text) if is_narrow(text) else list(wcwidth.iter_graphemes(text))


def _sign_cells(sign: str) -> int:
    return 1 if sign.isascii() else min(2, wcwidth.width(sign))


def ljust(text: str, width: int) -> str:
    return text + " " * (width - cells(text))


def rjust(text: str, width: int) -> str:
    return " " * (width - cells(text)) + text


def cut(text: str, width: int) -> str:
    """As much of its start as fits."""
    if is_narrow(text):
        return text[: max(0, width)]
    kept = []
    for sign in signs(text):
        if (width := width - _sign_cells(sign)) < 0:
            break
        kept.append(sign)
    return "".join(kept)


def fitted(text: str, width: int) -> str:
    return text if cells(text) <= width else cut(text, width - 1) + "…" * (width > 0)


def wrap(text: str, width: int, first: str = "", later: str = "") -> list[str]:
    """`first` and `later` are indents."""
    # textwrap counts characters, and is five times quicker where that is right.
    wrapper = textwrap.wrap if is_narrow(text) else wcwidth.wrap
    return wrapper(text, width, initial_indent=first, subsequent_indent=later, break_on_hyphens=False)
