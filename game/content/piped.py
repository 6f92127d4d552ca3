"""What arrives on standard input when nobody is typing."""

import os
import re
import stat
import sys

from game.content.reader import CODE_PAGES, decode
from game.model.errors import BadInput

# A name, an order or several words that are nothing but question marks.
_LOST_LETTERS = re.compile(r"(?:^|: ?|\?,? )\?{3,}", re.MULTILINE)


def console_code_page() -> str | None:
    """In which cmd.exe writes to a pipe. A file after `<` is an editor's work, like any other."""
    if sys.platform == "win32" and stat.S_ISFIFO(os.fstat(0).st_mode):
        from ctypes import windll

        return f"cp{windll.kernel32.GetConsoleOutputCP() or windll.kernel32.GetOEMCP()}"
    return None


def piped_text(data: bytes) -> str:
    console = console_code_page()
    text = decode(data, code_pages=(console, *CODE_PAGES) if console else CODE_PAGES)
    if text.isascii() and _LOST_LETTERS.search(text):
        raise BadInput("error-lost-letters")
    return text
