"""One message as its author's orders and dice: which of its sentences count, and which are story."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from game.core.sheet import Sheet
from game.model import orders as o
from game.model.errors import AmbiguousOrder, BadInput, MalformedOrder
from game.model.events import Faces
from game.text import posts as notation_posts
from game.text.names import fold
from game.text.notation import read_orders
from game.text.thread.cast import Cast
from game.text.thread.clauses import clauses_of
from game.text.thread.messages import Message, Passage
from game.text.thread.phrases import has_word, phrase_at, plain_words
from game.text.thread.rollers import Roll, rolls_in
from game.text.thread.sentences import SentenceReader, Step
from game.text.thread.targets import Role
from game.text.thread.tokens import faces_in

_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+(?![^\[(]*[\])])")
_SPEECH = re.compile(r"^[—–] ?\S.*(?:[!?…]|, [—–].*)|^[«\"“].*[»\"”]\W*$")
_SPOKEN = re.compile(r"[«\"“](?=\w)[^«»\"“”]*[.!?…,][^«»\"“”]*[»\"”]")
_TRAILING_ASIDE = re.compile(r"^(.*\S) +(?://.*|\(\(.*\)\))$")
_BRACKETED = re.compile(r"^(.*?\w.*?) [\[(]([^\W\d].*)[\])]\W*$")
_INTRODUCED = re.compile(r"^([^:]+): (.+)$")
_RANKS = {"orders": 2, "apart": 1}
_ORDER_LIKE = 6  # the most words in a clause that is taken for a botched order rather than for story


@dataclass
class Sentence:
    passage: Passage
    text: str
    steps: list[Step] = field(default_factory=list)
    error: BadInput | None = None
    order_like: bool = False

    @property
    def has_orders(self) -> bool:
        return any(step.order for step in self.steps)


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
    goes_on: bool = False  # it adds to the author's last post: "and then defend"
    corrects: bool = False
    names_somebody: bool = False
    amends: bool = False  # "the archer instead"


def read_post(message: Message, cast: Cast, me: Sheet) -> Post:
    post = _in_notation(message, cast, me) or _PostReader(cast, me).read(message)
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


def _mends(passage: Passage, sentence: str) -> bool:
    """A chat's correction: "*the second one", "I meant the archer"."""
    return has_word(sentence, "typo") or passage.raw.count("*") == 1 == passage.raw.startswith(
        "*"
    ) != passage.raw.startswith("* ")


class _PostReader:
    def __init__(self, cast: Cast, me: Sheet) -> None:
        self.reader, self.me, self.post = SentenceReader(cast, me), me, Post()
        self.actions = cast.actions(me)

    def read(self, message: Message) -> Post:
        sentences: list[Sentence] = []
        for passage in message.passages:
            try:
                sentences += self._sentences(passage)
            except BadInput as error:
                self.post.errors.append((passage.line, error))
        top = max((_RANKS.get(s.passage.mark, 0) for s in sentences if self._claims_rank(s)), default=0)
        counted = [s for s in sentences if _RANKS.get(s.passage.mark, 0) >= min(top, 1)]
        for sentence in sentences:
            if sentence.steps and (sentence in counted or not sentence.has_orders):
                self._take(sentence)
            elif not self._gives_dice(sentence):
                self._pass_over(sentence, sentence in counted, top)
        if all(step.slot for step in self.post.steps):
            self.post.steps.sort(key=lambda step: step.slot)
        spent = sum(not isinstance(step.order, o.Fate | o.Stance | o.Release) for step in self.post.steps)
        if self.post.steps and spent < self.actions:  # what didn't read may be the missing order
            self.post.errors += self.post.doubts + self.post.suspects
            if self.post.skipped:
                self.post.warnings.append((self.post.steps[-1].line, BadInput("post-few", n=spent, most=self.actions)))
        return self.post

    def _claims_rank(self, sentence: Sentence) -> bool:
        return sentence.has_orders or sentence.order_like or sentence.passage.mark == "orders"

    def _sentences(self, passage: Passage) -> Iterator[Sentence]:
        text = passage.text
        if aside := _TRAILING_ASIDE.match(text):
            yield from self._sentences(passage._replace(text=aside[1]))
            yield from self._sentences(passage._replace(text=text[len(aside[1]) :].strip(" /()"), mark="apart"))
            return
        if passage.mark == "story" or (_SPEECH.match(text) and passage.mark != "orders"):
            self.reader.targets.overhear(self.reader.tokens(text))
            yield Sentence(passage, text, error=MalformedOrder("post-no-orders", name=self.me.spec))
            return
        if passage.mark != "orders" and (spoken := _SPOKEN.search(text)):
            yield from self._sentences(passage._replace(text=text[: spoken.start()]))
            yield from self._sentences(passage._replace(text=spoken[0], mark="story"))
            yield from self._sentences(passage._replace(text=text[spoken.end() :]))
            return
        rolls = rolls_in(text)
        rolled = passage.mark == "dice" or (rolls and not self._opens_with_order(text[: rolls[0][0].start()]))
        if rolled and (found := self._rolls(passage, rolls)):
            yield from found
            return
        for match, roll in reversed(rolls):
            text = f"{text[: match.start()]} ({' '.join(map(str, roll.faces))}) {text[match.end() :].lstrip('])')}"
        if numbered := re.match(r"(\d)\.(?!\d)", text):  # then the next number, with a full stop, goes on with the list
            text = re.sub(rf"(?:^{numbered[1]}|(?<= ){int(numbered[1]) + 1})\.(?= ?[^\W\d])", "; ", text)
        for piece in _SENTENCE_END.split(text):
            if plain_words(piece):
                yield from self._with_bracket(self._sentence(passage, piece))

    def _with_bracket(self, whole: Sentence) -> list[Sentence]:
        """Story with its orders at the end, in brackets or after a colon."""
        found = _BRACKETED.match(whole.text) or _INTRODUCED.match(whole.text)
        if whole.error and whole.error.key != "post-condition" and found and not has_word(found[1], "not"):
            inner = self._sentence(whole.passage._replace(mark="apart"), found[2])
            if inner.has_orders and (len(inner.steps) >= self.actions or not self._order_like(found[1])):
                return [
                    Sentence(whole.passage, found[1], error=MalformedOrder(whole.error.key, **whole.error.details)),
                    inner,
                ]
        return [whole]

    def _opens_with_order(self, text: str) -> bool:
        kinds = ["verb" if t.is_verb and t.kind != "use" else t.kind for t in self.reader.tokens(text)]
        return "verb" in kinds and "rolled" not in kinds[: kinds.index("verb")]

    def _rolls(self, passage: Passage, rolls: list[tuple[re.Match[str], Roll]]) -> list[Sentence]:
        """Each becomes a sentence with no order, so that it keeps its place among the orders."""
        text, found = passage.text, []
        if rolls:
            comment_first = bool(self._verb_in(text[: rolls[0][0].start()]))
            edges = [0, *(match.end() if comment_first else match.start() for match, _ in rolls), len(text)]
            for place, (_, roll) in enumerate(rolls, 0 if comment_first else 1):
                found.append(roll._replace(verb=self._verb_in(text[edges[place] : edges[place + 1]])))
        else:
            for clause in clauses_of(self.reader.tokens(text), self.actions):
                faces = tuple(face for token in clause.take("number", "dice", "bare") for face in token.numbers)
                found += [Roll(faces, 0, self._verb_in(clause.text))] if faces else []
        return [Sentence(passage, text, [Step(None, roll=roll._replace(line=passage.line)) for roll in found])][
            : len(found)
        ]

    def _verb_in(self, text: str) -> str:
        return next((t.kind for t in self.reader.tokens(text) if t.is_verb and t.kind not in ("use", "roll")), "")

    def _sentence(self, passage: Passage, text: str) -> Sentence:
        sentence, words = Sentence(passage, text), text
        while (length := phrase_at(plain_words(words), "words", only="correction")[1]) and (
            opening := re.match(rf"\W*(?:[\w'-]+\W+){{{length}}}", words)
        ):
            # «Не» corrects only as a word apart: «не, лучше защита», but «не атакую».
            if plain_words(words)[0] in ("не", "no") and length == 1 and not re.search(r"[,.!:—-]", opening[0]):
                break
            words = words[opening.end() :]
        try:
            if has_word(text, "other_round"):
                return Sentence(
                    passage._replace(mark="story"), text, error=MalformedOrder("post-no-orders", name=self.me.spec)
                )
            if has_word(text, "condition") and self._verb_in(text):
                raise AmbiguousOrder("post-condition", words=text.strip()[:200])
            if text.rstrip(")").endswith("?"):
                raise MalformedOrder("post-no-orders", name=self.me.spec)
            sentence.steps = self.reader.read(notation_posts.undecorated(words))
        except BadInput as error:
            sentence.error = error
            sentence.order_like = not isinstance(error, MalformedOrder) or self._order_like(words)
        if words != text and (sentence.has_orders or sentence.order_like):
            self.post.corrects = True
            sentence.steps[:0] = [Step(None, restarts=True)] * sentence.has_orders
        elif phrase_at(plain_words(text), "words")[0] == "correction" and len(plain_words(text)) <= 2:
            self.post.corrects = True
        return sentence

    def _order_like(self, text: str) -> bool:
        """A short clause that begins with an order's verb, or any whose verb has an enemy after it."""
        if text.rstrip(")").endswith("?"):
            return False
        tokens, fits = self.reader.tokens(text), self.reader.targets.fits
        if tokens and tokens[0].kind == "fighter" and self.me.id not in tokens[0].numbers:
            return False  # it is about somebody else, or to them
        for clause in clauses_of(tokens, self.actions):
            if clause.verb and not any(t.kind == "fighter" and self.me.id not in t.numbers for t in clause.before):
                opens = not any(token.kind == "unknown" for token in clause.before)
                role: Role = "enemy" if clause.verb_is("attack") else "other"
                aimed = any(t.kind == "fighter" and fits(t.numbers[0], role) for t in clause.rest)
                if aimed or (opens and len(clause.all) <= _ORDER_LIKE):
                    return True
        return False

    def _take(self, sentence: Sentence) -> None:
        post, line = self.post, sentence.passage.line
        if len(post.steps) >= self.actions and self._gives_dice(sentence):
            return
        for step in sentence.steps:
            step.line = line
            if step.restarts:
                post.warnings += [(line, BadInput("post-replaced", n=post.steps[0].line))] if post.steps else []
                post.steps = []
            elif step.order:
                post.steps.append(step)
            elif step.roll and not step.roll.sides and post.rolls[-1:] and post.rolls[-1].sides and not step.roll.verb:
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

    def _pass_over(self, sentence: Sentence, counted: bool, top: int) -> None:
        post, passage, error = self.post, sentence.passage, sentence.error
        if post.steps and phrase_at(plain_words(sentence.text), "words")[0] in ("and", "slot", "slot_ordinal"):
            sentence.order_like = sentence.order_like or post.steps[-1].line == passage.line
        if error and passage.mark != "story" and not _SPEECH.match(passage.text):
            tokens = self.reader.tokens(sentence.text)
            names = any(t.kind == "ordinal" or (t.kind == "fighter" and self.me.id not in t.numbers) for t in tokens)
            post.names_somebody = post.names_somebody or names
            if post.steps and (names or self._verb_in(sentence.text)) and _mends(passage, sentence.text):
                post.errors.append((passage.line, BadInput("post-amended", words=sentence.text[:80])))
                return
            if counted and not sentence.order_like and (top or (post.steps and names)):
                post.suspects.append((passage.line, error))
        if error and counted and (sentence.order_like or (passage.mark == "orders" and sentence.text == passage.text)):
            serious = top or not isinstance(error, MalformedOrder) or (post.corrects and post.steps)
            (post.errors if serious else post.doubts).append((passage.line, error))
            if serious:
                return
        elif error and error.key == "post-condition" and passage.mark != "story" and top < _RANKS["orders"]:
            post.warnings.append((passage.line, error))
        post.skipped.append((passage.line, sentence.text))
        post.failures += [(passage.line, error)] if error else []
        if sentence.has_orders:
            post.warnings.append((passage.line, BadInput("post-outranked", words=sentence.text[:80])))
