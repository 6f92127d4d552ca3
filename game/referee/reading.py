"""How the referee's table reads a round's posts."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from game.core.view import View
from game.model.errors import BadInput
from game.model.events import AND_SO_ON, Faces
from game.model.orders import Orders
from game.records.match import Match
from game.referee.written import fate_remarks, play_round
from game.text.language import Language
from game.text.names import as_written, fold, names_of
from game.text.notation import dice_in, orders_in
from game.text.order_writer import spell_orders
from game.text.posts import split_posts
from game.text.prose import Line, Narrator

UndoneDice = Mapping[int, Mapping[str, Faces]]  # by round and name


@contextmanager
def named_as_in(text: str, view: View) -> Iterator[None]:
    """The engine knows a catalogue fighter by the English name, which a Russian referee has never seen."""
    try:
        yield
    except BadInput as error:
        known = {sheet.name: as_written(names_of(sheet.spec), text) for sheet in view.fighters.values()}
        error.where = tuple(known.get(step, step) for step in error.where)
        if isinstance(name := error.details.get("name"), str):
            error.details["name"] = known.get(name, name)
        raise


def play_posts(
    before: Match, undone_dice: UndoneDice, text: str, dice_text: str
) -> tuple[Match, dict[int, Orders], dict[int, Faces]]:
    if before.battle.over:
        raise BadInput("table-over")
    match, view = before.rewound(len(before.rounds)), before.battle.view()
    written = list(split_posts(text))
    # Faces are taken in the order in which the rules roll, so those written beside an order may not go to it.
    if scattered := next((post for post in written if post.has_dice_midway), None):
        raise BadInput("table-dice-midway").at(scattered.line)
    halves = [post.without_dice() for post in written]
    posts = orders_in((post for post, faces in halves if fold(post.text).strip(". ") or not faces), view)
    dice = dice_in([*(faces for _, faces in halves if faces), *split_posts(dice_text)], view)
    # The dice entered for a round that was undone still stand, however many of them the new orders need.
    undone = undone_dice.get(len(match.rounds) + 1, {})
    for sheet in view.fighters.values():
        if sheet.name in undone:
            dice.setdefault(sheet.id, (*(face for face in undone[sheet.name] if face != AND_SO_ON), AND_SO_ON))
    with named_as_in(text + dice_text, view):
        play_round(match, posts, dice)
    return match, posts, dice


def preview(say: Language, before: Match, undone_dice: UndoneDice, text: str, dice_text: str) -> list[Line]:
    """How the posts are understood. Nothing is rolled that the referee could see."""
    _, posts, dice = play_posts(before, undone_dice, text, dice_text)
    view, lines = before.battle.view(), []
    for sheet in view.fighters.values():
        if sheet.id not in posts and not sheet.present:
            continue
        if sheet.id not in posts:
            told = say("table-by-ai" if sheet.id in before.seats else "table-frozen")
        elif sheet.present:
            told = spell_orders(posts[sheet.id], view, sheet, say) or say("table-frozen")
        else:
            told = say("table-skipped")
        faces = " ".join({0: "?", AND_SO_ON: "..."}.get(face, str(face)) for face in dice.get(sheet.id, ()))
        line = f"{say.name(sheet.spec)}: {told}{f' [{faces}]' if faces else ''}"
        lines.append(Line(line, tone="plain" if sheet.id in posts else "quiet"))
    return lines + Narrator(say).tell_all(fate_remarks(view, posts), view)
