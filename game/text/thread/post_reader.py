"""One message as its author's orders and dice."""

import re
from contextlib import suppress

from game.core.sheet import Sheet
from game.model.errors import BadInput
from game.text import posts as notation_posts
from game.text.names import fold
from game.text.notation import read_orders
from game.text.thread.cast import Cast
from game.text.thread.messages import Message
from game.text.thread.passages import PassageReader, Sentence
from game.text.thread.phrases import has_word, phrase_at, plain_words
from game.text.thread.steps import Step, is_told_twice, spent
from game.text.thread.tokens import faces_in
from game.text.thread.weighing import RANKS, Post, Weighing, rank


def read_post(message: Message, cast: Cast, me: Sheet) -> Post:
    post = _in_notation(message, cast, me) or _from_prose(message, cast, me)
    opening = plain_words(message.passages[0].text) if message.passages else []
    while phrase_at(opening, "words")[0] == "filler":
        opening = opening[1:]
    kind = phrase_at(opening, "words", "ordinals")[0]
    later = any(phrase_at([word], "ordinals")[0] in ("2", "3") or word in ("2", "3") for word in opening[:2])
    post.goes_on = kind in ("and", "again") or (kind in ("slot", "slot_ordinal") and later)
    post.corrects = post.corrects or message.update
    post.amends = any(has_word(passage.text, "typo") for passage in message.passages)
    return post


def _in_notation(message: Message, cast: Cast, me: Sheet) -> Post | None:
    """A post that is all notation needs no dictionary, and means here what it means in a scene."""
    lines = (notation_posts.undecorated(p.raw) for p in message.passages)
    written = notation_posts.Post("", "", "; ".join(lines))
    ranks = {RANKS.get(passage.mark, 0) for passage in message.passages}
    if written.has_dice_midway or not message.signed or (len(ranks) > 1 and max(ranks) == RANKS["orders"]):
        return None
    words, dice = written.without_dice()
    with suppress(BadInput):
        orders = read_orders(words.text, cast.view, me) if fold(words.text).strip(". ") else ()
        if not dice or not re.search(r"(?<!\d)0(?!\d)|\d{7}|\d\.\d", dice.text):
            line = message.passages[0].line if message.passages else message.line
            return Post([Step(order, line=line) for order in orders], bare=faces_in(fold(dice.text)) if dice else ())
    return None


def _from_prose(message: Message, cast: Cast, me: Sheet) -> Post:
    """Orders in plain words outrank those that had to be picked out of a description."""
    reader = PassageReader(cast, me)
    sentences = reader.read(message.passages)
    loose = [sentence for sentence in sentences if sentence.loose and sentence.has_orders]
    plain = Weighing(reader, [one.refused() if one in loose else one for one in sentences]).post
    if not loose:
        return plain
    top = max((rank(one) for one in sentences if one.has_orders and not one.loose), default=0)

    def is_story(one: Sentence) -> bool:
        outranks = rank(one) > top and one.passage.mark != "aside"
        goes_on = one.goes_on and one.passage.line >= plain.steps[-1].line
        return not (one.corrects or outranks or goes_on or all(step.faces for step in one.steps))

    if plain.steps and spent(plain.steps) >= reader.actions and not plain.errors and all(map(is_story, loose)):
        return plain
    post = Weighing(reader, sentences).post
    if not (used := [one for one in loose if any(step.sentence == one.text for step in post.steps)]):
        return post
    if is_told_twice(post.steps):
        return plain
    if spent(post.steps) < reader.actions:
        return post if all(one.stands_alone for one in used) else plain
    post.errors += post.doubts
    return post
