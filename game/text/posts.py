"""Pasted posts, cut into who speaks and what they say, whatever a forum or a chat wrapped round them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.model.errors import MalformedOrder
from game.text.names import fold

MAX_LINE = 2000
MAX_LINES = 2000
_TAGS = re.compile(r"\[/?(?:[biu]|quote|color|size)(?:=[^\[\]]*)?\]", re.IGNORECASE)
_BULLET = re.compile(r"^(?:[>\s]|[-–—•*] |\d\d?[.)] )+")
_DICE = re.compile(r"\[([\d\s,;+?.…]*)\]")


class Post(NamedTuple):
    line: str  # enough of it for a message to point at
    name: str
    text: str
    number: int = 0  # of its first line

    @property
    def has_dice_midway(self) -> bool:
        found = _DICE.search(self.text)
        return bool(found and fold(undecorated(self.text[found.end() :])).strip(".!,; "))

    def without_dice(self) -> tuple["Post", "Post | None"]:
        """`Karl: attack Wolf, defend [86 40]` is two orders and a line of dice."""
        faces = _DICE.findall(self.text)
        return self._replace(text=_DICE.sub(" ", self.text)), self._replace(text=" ".join(faces)) if faces else None


def undecorated(text: str) -> str:
    return _BULLET.sub("", _TAGS.sub("", text)).strip()


def split_posts(text: str, no_name: str = "order-no-colon") -> Iterator[Post]:
    """`Karl: attack`, `Karl — attack`, or `Karl:` alone with the orders on the lines below."""
    lines = [line.strip() for line in text.replace("：", ":").splitlines()]
    if len(lines) > MAX_LINES:
        raise MalformedOrder("order-too-many-lines", most=MAX_LINES)
    post, open_ended = None, False
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE:
            raise MalformedOrder("order-too-long", most=MAX_LINE).at(line[:80])
        if line.startswith(("#", "```")) or not fold(undecorated(line)).strip("-–—= "):
            continue
        parts = line.split(":", 1) if ":" in line else re.split(r"(?<=[^>\s])\s[-–—]\s", line, maxsplit=1)
        if len(parts) == 2:
            yield from [post] if post else []
            post, open_ended = Post(line[:80], parts[0], parts[1], number), not fold(undecorated(parts[1]))
        elif post and open_ended and len(post.text) < MAX_LINE:
            post = post._replace(text=f"{post.text}; {undecorated(line)}".lstrip("; "))
        else:
            raise MalformedOrder(no_name).at(line[:80])
    yield from [post] if post else []
