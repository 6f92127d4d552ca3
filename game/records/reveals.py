"""How far each two-player fight has been seen, so that going back to an earlier save can be told to both players."""

from contextlib import suppress

import msgspec
from msgspec import Struct

from game.model.errors import BadInput
from game.model.events import Revealed
from game.records.home import home, write_whole
from game.records.match import Match, state_check

VERSION = 1
_MOST_FIGHTS = 500


class _Seen(Struct):
    version: int = VERSION
    fights: dict[str, tuple[int, int]] = {}  # by the state that each began in: the orders shown, and the last round


def _read() -> _Seen:
    """Without the file a reload goes untold, which is no reason to stop a game."""
    with suppress(OSError, msgspec.DecodeError):
        return msgspec.json.decode((home() / "reveals.json").read_bytes(), type=_Seen)
    return _Seen()


def _shown(match: Match) -> int:
    """Where fighters take turns, every order is seen as it is given."""
    if match.battle.view().turn_order:
        return sum(len(round_.commits) for round_ in match.rounds)
    return sum(isinstance(event, Revealed) for event in match.events)


def seen_until(match: Match) -> int:
    """The last round that was revealed after this fight was saved; 0 if it went no further."""
    shown, round_ = _read().fights.get(state_check(match.rounds[0].start), (0, 0)) if match.rounds else (0, 0)
    return round_ if shown > _shown(match) else 0


def note_reveals(match: Match, afresh: bool = False) -> None:
    """`afresh`: the fight is a new one, even if another began from the same scene and seed."""
    seen, key, shown = _read(), state_check(match.rounds[0].start), _shown(match)
    if seen.version == VERSION and (afresh or shown > seen.fights.get(key, (0, 0))[0]):
        kept = [(other, far) for other, far in seen.fights.items() if other != key][-_MOST_FIGHTS:]
        seen.fights = dict(kept) | {key: (shown, match.battle.round)}
        with suppress(BadInput):
            write_whole(home() / "reveals.json", msgspec.json.encode(seen))
