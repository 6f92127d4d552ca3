"""The parts that workings are made of. A new one is a new file here, and its words in `part.ftl`."""

from functools import lru_cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from game.model.magic import Working
from game.model.values import NO_BONUS
from game.systems.part import Part

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")

PARTS = {kind.key: kind() for kind in sorted(Part.__subclasses__(), key=lambda k: (k.stage, k.rank, k.key))}


@lru_cache(maxsize=512)
def parts_of(working: Working) -> list[tuple[Part, Any]]:
    """Those that are set, with their values, in the order in which they take effect."""
    return [(part, value) for key, part in PARTS.items() if (value := working.setting(key)) and value != NO_BONUS]
