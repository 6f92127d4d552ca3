"""How the referee's table reads a round's posts."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from game.core.view import View
from game.model.errors import BadInput
from game.model.events import AND_SO_ON, Faces
from game.records.match import Match
from game.referee.hazards import hazards
from game.referee.preview import Preview
from game.referee.rehearsal import rehearse
from game.referee.tells import broken_tells
from game.referee.written import play_round
from game.text.names import as_written, names_of
from game.text.notation import dice_in
from game.text.posts import split_posts
from game.text.thread.reading import Written, read_thread

UndoneDice = Mapping[int, Mapping[str, Faces]]  # by round and name


@contextmanager
def named_as_in(text: str, view: View) -> Iterator[None]:
    """The engine knows a catalogue fighter by the English name, which a Russian referee has never seen."""
    try:
        yield
    except BadInput as error:
        raise _renamed(error, text, view) from None


def _renamed(error: BadInput, text: str, view: View) -> BadInput:
    known = {sheet.name: as_written(names_of(sheet.spec), text) for sheet in view.fighters.values()}
    error.where = tuple(known.get(step, step) for step in error.where)
    if isinstance(name := error.details.get("name"), str):
        error.details["name"] = known.get(name, name)
    return error


def preview(before: Match, undone_dice: UndoneDice, text: str, dice_text: str) -> Preview:
    """Nothing is rolled that the referee could see."""
    if before.battle.over:
        raise BadInput("table-over")
    view = before.battle.view()
    reading = read_thread(text, view)
    for fighter, faces in dice_in(split_posts(dice_text), view).items():
        reading.posts.setdefault(fighter, Written(0)).bare += faces
    # The dice entered for a round that was undone still stand, however many of them the new orders need.
    undone = undone_dice.get(len(before.rounds) + 1, {})
    for sheet in view.fighters.values():
        if sheet.name in undone:
            post = reading.posts.setdefault(sheet.id, Written(0))
            if not post.bare and not any(post.beside):
                post.bare = (*(face for face in undone[sheet.name] if face != AND_SO_ON), AND_SO_ON)
    rehearsal = rehearse(before, reading.posts)
    for fighter, error in rehearsal.errors.items():
        error.where = ()
        reading.errors.append((reading.posts.pop(fighter).line, _renamed(error, text + dice_text, view)))
        reading.unread.add(fighter)
    reading.warnings += hazards(view, reading.posts, rehearsal) + broken_tells(before, reading.posts)
    return Preview(view, set(before.seats), text, reading, rehearsal)


def play_posts(before: Match, undone_dice: UndoneDice, text: str, dice_text: str) -> Match:
    found = preview(before, undone_dice, text, dice_text)
    found.check()
    match = before.rewound(len(before.rounds))
    play_round(match, found.reading.orders, found.rehearsal.dice)
    return match
