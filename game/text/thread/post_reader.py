"""One message as its author's orders and dice: which of its sentences count, and which are story."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace

from game.core.sheet import Sheet
from game.model import orders as o
from game.model.errors import BadInput, MalformedOrder
from game.model.events import Faces
from game.text import posts as notation_posts
from game.text.names import fold
from game.text.notation import read_orders
from game.text.thread.cast import Cast
from game.text.thread.messages import Message, Passage
from game.text.thread.passages import PassageReader, Sentence
from game.text.thread.phrases import has_word, phrase_at, plain_words
from game.text.thread.rollers import Roll
from game.text.thread.steps import Step, is_told_twice, settled, spent
from game.text.thread.tokens import faces_in

_RANKS = {"orders": 2, "apart": 1, "aside": 1}


@dataclass
class Post:
    steps: list[Step] = field(default_factory=list)
    rolls: list[Roll] = field(default_factory=list)
    bare: Faces = ()
    skipped: list[tuple[int, str]] = field(default_factory=list)
    warnings: list[tuple[int, BadInput]] = field(default_factory=list)
    errors: list[tuple[int, BadInput]] = field(default_factory=list)
    doubts: list[tuple[int, BadInput]] = field(default_factory=list)  # what looks like an order, and doesn't read
    failures: list[tuple[int, BadInput]] = field(default_factory=list)  # why each skipped sentence is no order
    suspects: list[tuple[int, BadInput]] = field(default_factory=list)  # stands where an order might
    lost_dice: list[tuple[int, BadInput]] = field(default_factory=list)  # a roll in a sentence that doesn't read
    goes_on: bool = False  # it adds to the author's last post: "and then defend"
    corrects: bool = False
    names_somebody: bool = False  # in a sentence that doesn't read
    has_verb: bool = False  # likewise
    amends: bool = False  # "the archer instead"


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
    ranks = {_RANKS.get(passage.mark, 0) for passage in message.passages}
    if written.has_dice_midway or not message.signed or (len(ranks) > 1 and max(ranks) == _RANKS["orders"]):
        return None
    words, dice = written.without_dice()
    with suppress(BadInput):
        orders = read_orders(words.text, cast.view, me) if fold(words.text).strip(". ") else ()
        if not dice or not re.search(r"(?<!\d)0(?!\d)|\d{7}|\d\.\d", dice.text):
            line = message.passages[0].line if message.passages else message.line
            return Post([Step(order, line=line) for order in orders], bare=faces_in(fold(dice.text)) if dice else ())
    return None


def _is_total(step: Step, rolls: list[Roll]) -> bool:
    """A number with no die, which only repeats or sums the roll above it."""
    faces = step.roll.faces if step.roll else step.faces
    if not rolls or (step.roll and (step.roll.sides or step.roll.verb)):
        return False
    above = rolls[-1]
    return faces in (above.faces, (sum(above.faces),)) and bool(above.sides or step.sentence.startswith("="))


def _claims_rank(sentence: Sentence) -> bool:
    marked = sentence.passage.mark
    return sentence.has_orders or (sentence.order_like and marked != "aside") or marked == "orders"


def _mends(passage: Passage, sentence: str) -> bool:
    """A chat's correction: "*the second one", "I meant the archer"."""
    return has_word(sentence, "typo") or passage.raw.count("*") == 1 == passage.raw.startswith(
        "*"
    ) != passage.raw.startswith("* ")


def _from_prose(message: Message, cast: Cast, me: Sheet) -> Post:
    """Orders in plain words outrank those that had to be picked out of a description."""
    reader, actions = PassageReader(cast, me), cast.actions(me)
    sentences = reader.read(message.passages)
    loose = [sentence for sentence in sentences if sentence.loose and sentence.has_orders]
    plain = _Weighing(reader, actions).post([s.refused() if s in loose else s for s in sentences])
    if not loose:
        return plain
    last = plain.steps[-1].line if plain.steps else 0
    rank = max((_RANKS.get(s.passage.mark, 0) for s in sentences if s.has_orders and not s.loose), default=0)

    def is_story(sentence: Sentence) -> bool:
        overrides = sentence.corrects or _RANKS.get(sentence.passage.mark, 0) > max(
            rank, sentence.passage.mark == "aside"
        )
        diced = all(step.faces for step in sentence.steps)
        return not overrides and not diced and not (sentence.passage.line >= last and sentence.goes_on)

    if spent(plain.steps) >= actions and not plain.errors and all(map(is_story, loose)):
        return plain
    post = _Weighing(reader, actions).post(sentences)
    used = [sentence for sentence in loose if any(step.sentence == sentence.text for step in post.steps)]
    if is_told_twice(post.steps) and used:
        return plain
    if spent(post.steps) >= actions:
        post.errors += post.doubts if used else []
        return post
    return plain if any(not sentence.stands_alone for sentence in used) else post


class _Weighing:
    """Which of a post's sentences count."""

    def __init__(self, reader: PassageReader, actions: int) -> None:
        self.reader, self.me, self.actions = reader, reader.me, actions
        self.found = Post(errors=list(reader.errors))

    def post(self, sentences: list[Sentence]) -> Post:
        post = self.found
        post.corrects = any(sentence.corrects for sentence in sentences)
        top = max((_RANKS.get(s.passage.mark, 0) for s in sentences if _claims_rank(s)), default=0)
        marked = [step for s in sentences if _RANKS.get(s.passage.mark, 0) >= top for step in s.steps if step.order]
        top = 0 if marked and all(step.slot > 1 for step in marked) else top  # "Shoot Otto. Second action: reload"
        for sentence in sentences:
            counted = _RANKS.get(sentence.passage.mark, 0) >= min(top, 1) or (sentence.corrects and bool(post.steps))
            if sentence.steps and (counted or not sentence.has_orders):
                self._take(sentence)
            elif not self._gives_dice(sentence):
                self._pass_over(sentence, counted, top)
        post.steps = settled(post.steps, self.actions)
        if spent(post.steps) >= self.actions and not (post.rolls or post.bare or any(s.faces for s in post.steps)):
            post.errors += post.lost_dice
        named = [
            s for s in sentences if s.names_somebody and not s.has_orders and s.passage.mark not in ("story", "aside")
        ]
        if named and any(remark.key == "post-nearest" for step in post.steps for remark in step.remarks):
            post.errors.append((named[0].passage.line, self.reader.reader.targets.whom(named[0].text)))
        if (
            [step.order for step in post.steps] == [o.Wait()]
            and post.failures
            and not top
            and not any(s.first_person for s in sentences)
        ):
            post.steps = []  # "He waits." is how many a story ends
        if post.steps and (n := spent(post.steps)) < self.actions:  # what didn't read may be the missing order
            post.errors += post.doubts + post.suspects
            if post.skipped:
                post.warnings.append((post.steps[-1].line, BadInput("post-few", n=n, most=self.actions)))
        return post

    def _take(self, sentence: Sentence) -> None:
        post, line = self.found, sentence.passage.line
        if len(post.steps) >= self.actions and self._gives_dice(sentence):
            return
        for step in (replace(step, line=line, sentence=sentence.text) for step in sentence.steps):
            if step.restarts:
                post.warnings += [(line, BadInput("post-replaced", n=post.steps[0].line))] if post.steps else []
                post.steps = []
            elif step.order:
                post.steps.append(step)
            elif _is_total(step, post.rolls):
                post.skipped.append((line, sentence.text))  # the roller's total
            elif step.roll:
                post.rolls.append(step.roll._replace(after=len(post.steps)))
            elif step.bare:
                post.bare += step.faces
            else:
                post.rolls.append(Roll(step.faces, line=line, after=len(post.steps)))

    def _gives_dice(self, sentence: Sentence) -> bool:
        """`Attack: 1d130 = 86` under the orders is the attack's die, and no third order."""
        kinds = {type(step.order) for step in self.found.steps if not step.faces}
        if not sentence.has_orders or not all(step.faces and type(step.order) in kinds for step in sentence.steps):
            return False
        line = sentence.passage.line
        self.found.rolls += [Roll(step.faces, 0, o.verb(step.order), line) for step in sentence.steps if step.order]
        return True

    def _pass_over(self, sentence: Sentence, counted: bool, top: int) -> None:
        post, passage, error = self.found, sentence.passage, sentence.error
        same_line = bool(post.steps) and post.steps[-1].line == passage.line
        order_like = sentence.order_like or (same_line and sentence.goes_on and not sentence.harmless)
        aside = passage.mark == "aside"
        if error and passage.mark != "story":
            post.names_somebody = post.names_somebody or sentence.names_somebody
            post.has_verb = post.has_verb or (sentence.has_verb and not sentence.text.endswith("?"))
            if post.steps and (sentence.names_somebody or sentence.has_verb) and _mends(passage, sentence.text):
                post.errors.append((passage.line, BadInput("post-amended", words=sentence.text[:80])))
                return
            if sentence.has_dice and not aside:  # it would be lost, and the game would roll another
                post.doubts.append((passage.line, BadInput("post-roll", roll=sentence.text[:80])))
                post.lost_dice.append(post.doubts[-1])
            if error.key == "post-condition":
                # After the orders it qualifies them, however they are marked. Before marked orders it is story.
                qualifies = bool(post.steps) and (sentence.names_somebody or (sentence.order_like and not aside))
                if qualifies or (counted and sentence.order_like and not aside):
                    post.errors.append((passage.line, error))
                    return
                post.warnings += [(passage.line, error)] * (sentence.has_verb and top < _RANKS["orders"])
                order_like = False
            elif (
                counted
                and not order_like
                and not sentence.harmless
                and (top or sentence.own_verb or (post.steps and sentence.names_somebody))
            ):
                post.suspects.append((passage.line, error))
        whole = passage.mark == "orders" and sentence.text == passage.text and not sentence.harmless
        if error and counted and (order_like or whole) and not (aside and post.steps):
            serious = (top and not aside) or (post.corrects and post.steps)
            serious = serious or (not isinstance(error, MalformedOrder) and not sentence.loose)
            (post.errors if serious else post.doubts).append((passage.line, error))
            if serious:
                return
        post.skipped.append((passage.line, sentence.text))
        post.failures += [(passage.line, error)] if error else []
        if sentence.has_orders and not sentence.loose:
            post.warnings.append((passage.line, BadInput("post-outranked", words=sentence.text[:80])))
