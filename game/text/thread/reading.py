"""A whole thread: each fighter's last word, and all that the referee should know of how it was read."""

from contextlib import suppress
from dataclasses import dataclass, field

from game.core.sheet import Sheet
from game.core.view import View
from game.model import orders as o
from game.model.errors import BadInput, MalformedOrder
from game.model.events import Faces
from game.text.names import fold
from game.text.notation import dice_in, orders_in
from game.text.posts import split_posts
from game.text.thread.cast import Cast
from game.text.thread.dealing import deal
from game.text.thread.markup import rows_of
from game.text.thread.messages import Cutter, Message
from game.text.thread.phrases import phrase_at, plain_words
from game.text.thread.post_reader import read_post
from game.text.thread.rollers import rolls_in
from game.text.thread.weighing import Post

Remarks = list[tuple[int, BadInput]]  # each with its line


@dataclass
class Written:
    """One fighter's round."""

    line: int
    orders: o.Orders = ()
    beside: tuple[Faces, ...] = ()  # for each order
    bare: Faces = ()  # in the order in which the rules roll


@dataclass
class Reading:
    posts: dict[int, Written] = field(default_factory=dict)
    skipped: list[tuple[int, str]] = field(default_factory=list)
    warnings: Remarks = field(default_factory=list)
    errors: Remarks = field(default_factory=list)
    lines: dict[int, set[int]] = field(default_factory=dict)  # where each fighter's own words are
    unread: set[int] = field(default_factory=set)  # fighters whose posts have errors

    @property
    def orders(self) -> dict[int, o.Orders]:
        return {fighter: post.orders for fighter, post in self.posts.items() if post.orders}


def read_thread(text: str, view: View) -> Reading:
    with suppress(BadInput):
        return _in_notation(text, view)
    cutter = Cutter(cast := Cast(view))
    cutter.cut(text)
    reading = Reading(skipped=cutter.skipped, errors=cutter.errors)
    only_quotes = all(message.quoted for message in cutter.messages)
    own: dict[int, list[Message]] = {}
    for message in cutter.messages:
        if message.quoted == "block" and not only_quotes:
            _skip(reading, message)
        elif author := message.author or _roller_for(message, cutter.messages, cast):
            own.setdefault(author, []).append(message)
        else:
            _stray(reading, message, cast)
    for author, messages in own.items():
        _settle(reading, cast, view.fighters[author], messages)
    if not own and not reading.errors and reading.skipped:  # or the wrong file would freeze everybody
        reading.errors.append((reading.skipped[0][0], BadInput("post-nobody")))
    reading.skipped.sort(key=lambda pair: pair[0])
    return reading


def _in_notation(text: str, view: View) -> Reading:
    """A paste that is nothing but notation means here what it means in a scene."""
    posts, rows = list(split_posts(text)), rows_of(text)
    if any(post.has_dice_midway for post in posts) or len({row.quoted == "block" for row in rows}) > 1:
        raise MalformedOrder("order-no-colon")
    reading, quoted = Reading(), {row.number for row in rows if row.quoted}
    halves = [post.without_dice() for post in posts]
    worded = [post for post, faces in halves if fold(post.text).strip(". ") or not faces]
    for post, (fighter, orders) in zip(worded, orders_in(worded, view).items(), strict=True):
        if not orders:
            raise MalformedOrder("post-no-orders", name=view.fighters[fighter].spec)
        reading.posts[fighter], reading.lines[fighter] = Written(post.number, orders), {post.number}
        if post.number in quoted:
            reading.warnings.append((post.number, BadInput("post-quoted", name=view.fighters[fighter].spec)))
    for faces in (faces for _, faces in halves if faces):
        for fighter, entered in dice_in([faces], view).items():
            reading.posts.setdefault(fighter, Written(faces.number)).bare += entered
    reading.skipped = [(row.number, row.raw) for row in rows if row.raw.startswith("#")]
    return reading


def _skip(reading: Reading, message: Message) -> None:
    reading.skipped += [(passage.line, passage.raw.strip()) for passage in message.passages]


def _roller_for(message: Message, messages: list[Message], cast: Cast) -> int:
    """A dice bot's message is for whomever it names, or else for the last who wrote."""
    try:
        rolled = [passage for passage in message.passages if rolls_in(passage.text)]
    except BadInput:
        return 0
    if not rolled or not message.trouble:
        return 0
    words = [word for passage in message.passages for word in plain_words(passage.text)]
    named = next((found[0] for word in words if len(found := cast.authors(word)) == 1), 0)
    message.passages[:] = [passage._replace(mark="dice") for passage in rolled]
    earlier = [other.author for other in messages if other.line < message.line and other.author and not other.quoted]
    return named or (earlier[-1] if earlier else 0)


def _stray(reading: Reading, message: Message, cast: Cast) -> None:
    """Orders under a name that nobody has are an error; an onlooker's chat is not."""
    for passage in message.passages if message.trouble and not message.quoted else ():
        words = plain_words(passage.text)
        opens = any(phrase_at(words[start:], "verbs")[1] for start in (0, 1)) and len(words) <= 12
        if message.trouble and (passage.mark in ("orders", "dice") or (opens and not passage.text.endswith("?"))):
            reading.errors.append((message.line, message.trouble))
            return
    _skip(reading, message)


def _amends(message: Message, post: Post, kept: Post) -> bool:
    """It changes the earlier orders, and doesn't give them whole."""
    unread = not post.steps and (post.names_somebody or post.has_verb)
    return len(post.steps) < len(kept.steps) and (
        (post.amends and bool(post.steps)) or (unread and (post.amends or message.update))
    )


def _settle(reading: Reading, cast: Cast, me: Sheet, messages: list[Message]) -> None:
    """A later post replaces an earlier one. Chat replaces nothing, and a quote yields to any post of their own."""
    posts = [(message, read_post(message, cast, me)) for message in messages]
    if any(not message.quoted and (post.steps or post.errors or post.doubts) for message, post in posts):
        for message in (message for message in messages if message.quoted):
            _skip(reading, message)
        posts = [(message, post) for message, post in posts if not message.quoted]
    reading.lines[me.id] = {passage.line for message, _ in posts for passage in message.passages}
    kept, first, notes = Post(), None, Remarks()
    for message, post in posts:
        reading.skipped += post.skipped
        if message.quoted and not post.steps:
            reading.skipped += [] if post.skipped else [(p.line, p.raw) for p in message.passages]
        elif _amends(message, post, kept):
            kept.errors = [(message.line, BadInput("post-amended", words=message.passages[0].text[:80]))]
        elif post.steps and post.goes_on and kept.steps and not post.errors:
            kept.steps += post.steps
            kept.rolls, kept.bare = kept.rolls + post.rolls, kept.bare + post.bare
        elif post.steps or post.errors or (first and (post.doubts or (post.corrects and not message.update))):
            if first and post.steps and not post.errors:
                notes.append((message.line, BadInput("post-replaced", n=first.line)))
            if not post.steps and not post.errors:
                post.errors = post.doubts or [(message.line, BadInput("post-no-orders", name=me.spec))]
            if not (post.bare or post.rolls or any(step.faces for step in post.steps)) and not first:
                post.bare, post.rolls = kept.bare, kept.rolls
            kept, first = post, message
        else:
            kept.rolls += [roll._replace(after=len(kept.steps)) for roll in post.rolls]
            kept.bare += post.bare
            kept.doubts += post.doubts
            notes += [(message.line, BadInput("post-not-replaced", n=first.line))] if first and post.has_verb else []
    signed = next((message for message, _ in posts if message.signed and not message.quoted), None)
    if not first and not kept.bare and signed and me.present:
        whole = len(signed.passages) == 1 and signed.passages[0].mark == "header" and len(posts) == 1
        failed = kept.doubts or (posts[0][1].failures if whole else [])
        kept.errors = [(signed.line, BadInput("post-no-orders", name=me.spec))]
        kept.errors = failed[:1] if whole and failed else kept.errors + failed[:1]
    line = first.line if first else messages[0].line
    if not kept.errors and (kept.steps or kept.bare):
        try:
            beside, bare = deal(kept, cast.view, me)
            reading.posts[me.id] = Written(line, tuple(step.order for step in kept.steps if step.order), beside, bare)
        except BadInput as error:
            kept.errors.append((line, error))
    if kept.errors and me.present:
        reading.errors += kept.errors
        reading.unread.add(me.id)
        reading.skipped = [pair for pair in reading.skipped if pair[0] not in dict(kept.errors)]
    elif first:
        notes += [(line, BadInput("post-quoted", name=me.spec))] * bool(first.quoted)
        notes += [(line, BadInput("post-unsigned", name=me.spec))] * (not first.signed)
        notes += [(line, BadInput("post-slip", typed=first.slip, word=me.spec))] * bool(first.slip)
        remarks = [(step.line, remark) for step in kept.steps for remark in step.remarks]
        reading.warnings += notes + kept.warnings + remarks
