"""What arrives on standard input when nobody is typing."""

import os
import re
import stat
import sys

from game.content.reader import CODE_PAGES, decode
from game.model.errors import BadInput

# A name, an order or several words that are nothing but question marks.
_LOST_LETTERS = re.compile(r"(?:^|: ?|\?,? )\?{3,}", re.MULTILINE)


def code_pages() -> tuple[str, ...]:
    """The likeliest first. cmd.exe writes in the console's own, but a file after `<` is more often an editor's."""
    if sys.platform == "win32":
        from ctypes import windll

        console = f"cp{windll.kernel32.GetConsoleOutputCP() or windll.kernel32.GetOEMCP()}"
        return (console, *CODE_PAGES) if stat.S_ISFIFO(os.fstat(0).st_mode) else (*CODE_PAGES, console)
    return CODE_PAGES


def piped_text(data: bytes) -> str:
    text = decode(data, code_pages=code_pages())
    if text.isascii() and _LOST_LETTERS.search(text):
        raise BadInput("error-lost-letters")
    return text
