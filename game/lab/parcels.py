"""Sending bouts to a worker so that it gets the same rules and entries each time, and not equal copies.

The AI's caches are keyed by them, and comparing copies field by field would make a short job take half as long again.
"""

import pickle
from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO
from typing import Any

from game.lab.batches import Batch, Bout, play_bouts
from game.model.fighter import Fighter
from game.model.house import Rules
from game.model.values import Entry

_KEPT = 2048  # several catalogues' worth


class _Packer(pickle.Pickler):
    whole: object = None

    def reducer_override(self, part: object) -> Any:
        # A fighter is made afresh for each bout.
        shared = isinstance(part, Rules | Entry) and type(part) is not Fighter and part is not self.whole
        return (_unpacked, (_packed_once(part),)) if shared else NotImplemented


def packed(whole: object) -> bytes:
    packer = _Packer(parcel := BytesIO())
    packer.whole = whole
    packer.dump(whole)
    return parcel.getvalue()


_packed_once = lru_cache(_KEPT)(packed)


@lru_cache(_KEPT)
def _unpacked(parcel: bytes) -> object:
    return pickle.loads(parcel)


def unpacked(parcel: bytes) -> Sequence[Bout]:
    bouts: Sequence[Bout] = pickle.loads(parcel)
    return bouts


def play_parcel(parcel: bytes) -> list[Batch]:
    return play_bouts(unpacked(parcel))
