"""Names cut to a width, so that they can still be told apart."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import takewhile

from game.text.cells import cells, cut, fitted


def keeping_number(text: str, width: int) -> str:
    """Cuts "Skeleton archer 2" to "Skeleton… 2"."""
    found = re.search(r" [0-9]{1,3}$", text)
    if not found or cells(text) <= width or width < len(found[0]) + 2:
        return fitted(text, width)
    return fitted(text[: found.start()], width - len(found[0])) + found[0]


def short_names(names: Mapping[int, str], width: int) -> dict[int, str]:
    """Names that would be cut alike give up the start that they share, in place of the end that differs.

    Any that are still alike are numbered.
    """
    starts = {id_: cut(name, width - 4) for id_, name in names.items()}
    short = {id_: keeping_number(name, width) for id_, name in names.items()}
    for id_, name in names.items():
        stems = {_stem(other) for other_id, other in names.items() if starts[other_id] == starts[id_]}
        if cells(name) > width and len({cut(stem, width - 4) for stem in stems}) < len(stems):
            shared = max((_shared_start(_stem(name), stem) for stem in stems - {_stem(name)}), key=len)
            short[id_] = _without_middle(name, shared, width)
    counts = Counter(short.values())
    alike = [id_ for id_, name in short.items() if counts[name] > 1 and cells(names[id_]) > width]
    return short | {id_: fitted(short[id_], width - len(f"#{n}")) + f"#{n}" for n, id_ in enumerate(alike, 1)}


def _stem(name: str) -> str:
    return re.sub(r" [0-9]{1,3}$", "", name)


def _shared_start(one: str, other: str) -> str:
    return "".join(a for a, _ in takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False)))


def _without_middle(name: str, shared: str, width: int) -> str:
    word = shared.rfind(" ") + 1
    start = word if word and len(shared) - word < width // 3 else len(shared)
    if not (end := _stem(name)[start:].strip() and name[start:].strip()):
        return keeping_number(name, width)
    end = keeping_number(end, width - 2)
    return cut(name, width - 1 - cells(end)).rstrip() + "…" + end
