"""What a console's cell holds when one code point won't do: half of a wide sign, or a sign made of several."""

import sys

from game.text.cells import cells, signs

RIGHT_HALF = sys.maxunicode + 1
_CODES: dict[str, int] = {"": RIGHT_HALF}
_SIGNS = [""]


def _code(sign: str) -> int:
    if len(sign) == 1:
        return ord(sign)
    if sign not in _CODES:
        _CODES[sign] = RIGHT_HALF + len(_SIGNS)
        _SIGNS.append(sign)
    return _CODES[sign]


def codes_of(text: str) -> list[int]:
    """One for each cell."""
    return [code for sign in signs(text) for code in (_code(sign), RIGHT_HALF)[: cells(sign)]]


def sign_of(code: int) -> str:
    """Empty for a right half."""
    if 0 <= code < RIGHT_HALF:
        return chr(code)
    return _SIGNS[code - RIGHT_HALF] if 0 <= code - RIGHT_HALF < len(_SIGNS) else "\ufffd"
