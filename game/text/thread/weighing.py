"""Which of a post's sentences count, which are story, and which make it an error."""

import re
from dataclasses import dataclass, field, replace

from game.model import orders as o
from game.model.errors import BadInput, MalformedOrder
from game.model.events import Faces
from game.text.thread.passages import PassageReader, Sentence
from game.text.thread.phrases import has_word
from game.text.thread.rollers import Roll
from game.text.thread.steps import Step, settled, spent

RANKS = {"orders": 2, "apart": 1, "aside": 1}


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


def rank(sentence: Sentence) -> int:
    return RANKS.get(sentence.passage.mark, 0)


def _top_rank(sentences: list[Sentence]) -> int:
    def claims(sentence: Sentence) -> bool:
        marked = sentence.passage.mark
        return sentence.has_orders or (sentence.order_like and marked != "aside") or marked == "orders"

    top = max(map(rank, filter(claims, sentences)), default=0)
    marked = [step for sentence in sentences if rank(sentence) >= top for step in sentence.steps if step.order]
    return 0 if marked and all(step.slot > 1 for step in marked) else top  # "Shoot Otto. Second action: reload"


def _told_above(sentences: list[Sentence], actions: int) -> list[Sentence]:
    """«Карл ждал» is story when the last line has a whole round's orders, in the first person or by their names."""
    ordered = [sentence for sentence in sentences if sentence.has_orders]
    last = [sentence for sentence in ordered if sentence.passage.line == ordered[-1].passage.line]
    steps = [step for sentence in last for step in sentence.steps]
    if spent(steps) != actions or any(sentence.narrated or sentence.goes_on for sentence in last[:1]):
        return []
    return [sentence for sentence in ordered if sentence not in last and sentence.narrated and not rank(sentence)]


def _is_total(step: Step, rolls: list[Roll]) -> bool:
    """A number with no die, which only repeats or sums the roll above it."""
    faces = step.roll.faces if step.roll else step.faces
    if not rolls or (step.roll and (step.roll.sides or step.roll.verb)):
        return False
    above = rolls[-1]
    return faces in (above.faces, (sum(above.faces),)) and bool(above.sides or step.sentence.startswith("="))


def _mends(sentence: Sentence) -> bool:
    """A chat's correction: "*the second one", "I meant the archer"."""
    starred = re.fullmatch(r"\*[^ *][^*]*", sentence.passage.raw)
    return bool(starred or has_word(sentence.text, "typo")) and (sentence.names_somebody or sentence.has_verb)


class Weighing:
    def __init__(self, reader: PassageReader, sentences: list[Sentence]) -> None:
        self.reader, self.actions, self.sentences, self.top = reader, reader.actions, sentences, _top_rank(sentences)
        self.post = post = Post(errors=list(reader.errors), corrects=any(one.corrects for one in sentences))
        story = _told_above(sentences, self.actions)
        for sentence in sentences:
            counted = rank(sentence) >= min(self.top, 1) or (sentence.corrects and bool(post.steps))
            counted = counted and sentence not in story
            if sentence.steps and (counted or not sentence.has_orders):
                self._take(sentence)
            elif not self._gives_dice(sentence) and not self._is_an_error(sentence, counted):
                self._skip(sentence)
        post.steps = settled(post.steps, self.actions)
        self._check()

    def _check(self) -> None:
        post = self.post
        if spent(post.steps) >= self.actions and not (post.rolls or post.bare or any(s.faces for s in post.steps)):
            post.errors += post.lost_dice
        unread = (one for one in self.sentences if not one.has_orders and one.passage.mark not in ("story", "aside"))
        named = next((one for one in unread if one.names_somebody), None)
        if named and any(step.is_aimless for step in post.steps):
            post.errors.append((named.passage.line, self.reader.reader.targets.whom(named.text)))
        is_story = post.failures and not self.top and not any(one.first_person for one in self.sentences)
        if is_story and [step.order for step in post.steps] == [o.Wait()]:
            post.steps = []  # "He waits." is how many a story ends
        if post.steps and (n := spent(post.steps)) < self.actions:  # what didn't read may be the missing order
            post.errors += post.doubts + post.suspects
            if post.skipped:
                post.warnings.append((post.steps[-1].line, BadInput("post-few", n=n, most=self.actions)))

    def _take(self, sentence: Sentence) -> None:
        post, line = self.post, sentence.passage.line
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
        kinds = {type(step.order) for step in self.post.steps if not step.faces}
        if not sentence.has_orders or not all(step.faces and type(step.order) in kinds for step in sentence.steps):
            return False
        line = sentence.passage.line
        self.post.rolls += [Roll(step.faces, 0, o.verb(step.order), line) for step in sentence.steps if step.order]
        return True

    def _is_an_error(self, sentence: Sentence, counted: bool) -> bool:
        """If it isn't one, it may still be noted as a doubt, which becomes one when orders are missing."""
        post, passage, error = self.post, sentence.passage, sentence.error
        if not error or passage.mark == "story":
            return False
        aside, placed = passage.mark == "aside", (passage.line, error)
        post.names_somebody = post.names_somebody or sentence.names_somebody
        post.has_verb = post.has_verb or (sentence.has_verb and not sentence.text.endswith("?"))
        if post.steps and _mends(sentence):
            post.errors.append((passage.line, BadInput("post-amended", words=sentence.text[:80])))
            return True
        if sentence.has_dice and not aside:  # the game would roll another in its place
            post.lost_dice.append((passage.line, BadInput("post-roll", roll=sentence.text[:80])))
            post.doubts.append(post.lost_dice[-1])
        if error.key == "post-condition":
            # After the orders it qualifies them, however they are marked. Before marked orders it is story.
            ordered = sentence.order_like and not aside
            if (post.steps and (ordered or sentence.names_somebody)) or (counted and ordered):
                post.errors.append(placed)
                return True
            post.warnings += [placed] * (sentence.has_verb and self.top < RANKS["orders"])
            return False
        if not counted:
            return False
        goes_on = sentence.goes_on and bool(post.steps) and post.steps[-1].line == passage.line
        listed = passage.mark == "orders" and sentence.text == passage.text
        if not (sentence.order_like or ((goes_on or listed) and not sentence.harmless)):
            near = self.top or sentence.own_verb or (post.steps and sentence.names_somebody)
            post.suspects += [placed] if near and not sentence.harmless else []
            return False
        if aside and post.steps:
            return False
        clear = not isinstance(error, MalformedOrder) and not sentence.loose
        serious = bool(clear or (self.top and not aside) or (post.corrects and post.steps))
        (post.errors if serious else post.doubts).append(placed)
        return serious

    def _skip(self, sentence: Sentence) -> None:
        post, line = self.post, sentence.passage.line
        post.skipped.append((line, sentence.text))
        post.failures += [(line, sentence.error)] if sentence.error else []
        if sentence.has_orders and not sentence.loose:
            post.warnings.append((line, BadInput("post-outranked", words=sentence.text[:80])))
