"""A long text cut into messages that a chat will take."""

from collections.abc import Iterator

FENCE = "```"


def length(text: str) -> int:
    """Chats count in UTF-16 units, so most emoji are two."""
    return len(text.encode("utf-16-le")) // 2


def _pieces(row: str, room: int) -> Iterator[str]:
    """A row that no message could hold is cut at a space, and never just after an escaping backslash."""
    while length(row) > room:
        head = row[: room // 2]
        head = head[: head.rfind(" ") + 1] or head.rstrip("\\") or head[: len(head) // 2 * 2]
        yield head
        row = row[len(head) :]
    yield row


def _fill(units: list[str], room: int) -> list[str]:
    filled: list[str] = []
    for unit in units:
        if filled and length(filled[-1]) + 1 + length(unit) <= room:
            filled[-1] += f"\n{unit}"
        else:
            filled.append(unit)
    return filled


def in_messages(text: str, limit: int) -> list[str]:
    """Cut between rows. A code block stays whole if one message can hold it, and is otherwise closed and reopened."""
    units: list[str] = []
    for index, part in enumerate(f"\n{text.rstrip()}\n".split(f"\n{FENCE}\n")):
        room = limit - 2 * (len(FENCE) + 1) if index % 2 else limit
        rows = [piece for row in part.split("\n") for piece in _pieces(row, room)]
        units += [f"{FENCE}\n{block}\n{FENCE}" for block in _fill(rows, room)] if index % 2 else rows
    return [message.strip("\n") for message in _fill(units, limit) if message.strip()]
