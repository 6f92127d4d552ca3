"""A post's lines as sentences, each with what it would order if it counted."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from game.core.sheet import Sheet
from game.model import orders as o
from game.model.errors import AmbiguousOrder, BadInput, MalformedOrder
from game.text.morphology import grammar
from game.text.posts import undecorated
from game.text.thread.cast import Cast
from game.text.thread.clauses import clauses_of
from game.text.thread.flourishes import Trimmer
from game.text.thread.messages import Passage
from game.text.thread.phrases import classes_of, phrase_at, plain_words
from game.text.thread.rollers import Roll, rolls_in
from game.text.thread.segments import Segment
from game.text.thread.sentences import SentenceReader
from game.text.thread.steps import Step
from game.text.thread.targets import Role
from game.text.thread.tokens import DICE, Token

_SENTENCE_END = re.compile(r"(?<=[.!?…])(?<!\.\.\.)\s+(?![^\[(]*[\])])|(?<=\.\.\.)\s+(?=[A-ZА-ЯЁ])")
_DIALOGUE = re.compile(r"^[—–] ?\S.*(?:[!?…]|[,.] [—–-] .*)")
_SPEAKER = re.compile(r"(?<=[,.!?…:]) [—–-] ")
_SPOKEN = re.compile(r"[«\"“„](?=[\w.…])[^«»\"“”]*[.!?…,][^«»\"“”]*[»\"”“]|^[«\"“][^«»\"“”]*[»\"”](?=\W*$|, [—–-])")
_ASIDE = re.compile(r"(?:^| )//(.*)$|\(\((?!\d+\)\))(.*?)\)\)")
_BRACKETED = re.compile(r"^(.*?\w.*?) [\[(]((?:[^\W\d]|2 ?[xх]? [^\W\d]).*)[\])]\W*$")
_INTRODUCED = re.compile(r"^([^:]+): (.+)$")
_TAG = re.compile(r"(?<=\w|\)), ([\w ]+)\?+\W*$")
_ORDER_LIKE = 6  # the most words in a clause that is taken for a botched order rather than for story
_LONGEST_QUOTE = 80


@dataclass(eq=False)
class Sentence:
    passage: Passage
    text: str
    steps: list[Step] = field(default_factory=list)
    error: BadInput | None = None  # why it doesn't read as it stands
    order_like: bool = False
    loose: bool = False  # it reads only with its description left out
    guessed: bool = False  # and that might have held an order
    harmless: bool = False  # all of it is description
    corrects: bool = False
    goes_on: bool = False  # "Then…"
    has_verb: bool = False
    own_verb: bool = False  # an order's verb, with the author's fighter for its subject
    has_dice: bool = False
    first_person: bool = False
    narrated: bool = False  # its subject is the fighter, by name or as "he"
    names_somebody: bool = False

    @property
    def has_orders(self) -> bool:
        return any(step.order for step in self.steps)

    @property
    def stands_alone(self) -> bool:
        """It can be trusted even if it leaves an action unspent."""
        told = self.passage.mark not in ("orders", "header", "apart")
        idle = any(isinstance(step.order, o.Wait | o.Flee) for step in self.steps) and not self.first_person
        vague = idle or (any(step.weak for step in self.steps if step.order) and len(self.steps) == 1)
        return not self.guessed and not vague and (not told or self.names_somebody or self.first_person)

    def refused(self) -> "Sentence":
        return replace(self, steps=[], order_like=self.order_like or (self.passage.mark == "orders" or self.goes_on))


class PassageReader:
    def __init__(self, cast: Cast, me: Sheet) -> None:
        self.reader, self.me, self.actions = SentenceReader(cast, me), me, cast.actions(me)
        self.trimmer = Trimmer(cast, me, set(self.reader.workings))
        self.errors: list[tuple[int, BadInput]] = []

    def read(self, passages: list[Passage]) -> list[Sentence]:
        sentences: list[Sentence] = []
        # A line that names the target serves the orders above it too.
        for passage in sorted(_with_faces_below(passages), key=lambda passage: passage.mark != "target"):
            try:
                sentences += self._sentences(passage)
            except BadInput as error:
                self.errors.append((passage.line, error))
        return sentences

    def _story(self, passage: Passage, text: str) -> Sentence:
        error = MalformedOrder("post-no-orders", name=self.me.spec)
        return Sentence(passage._replace(mark="story"), text, error=error, harmless=True)

    def _sentences(self, passage: Passage) -> Iterator[Sentence]:
        text = passage.text.strip()

        def part(piece: str, mark: str = passage.mark) -> Iterator[Sentence]:
            return self._sentences(passage._replace(text=piece, mark=mark))

        if not plain_words(text):
            return
        if passage.mark == "target":
            self.reader.read([Token("aim", ""), *self.reader.tokens(text)])
        elif passage.mark == "story":
            self.reader.targets.overhear(self.reader.tokens(text))
            yield self._story(passage, text)
        elif aside := _ASIDE.search(text):
            inner = re.sub(r"^\W*(?:ooc|оос)\b:?", "", aside[1] or aside[2] or "", flags=re.IGNORECASE)
            yield from (*part(text[: aside.start()]), *part(inner, "aside"), *part(text[aside.end() :]))
        elif passage.mark != "orders" and _DIALOGUE.match(text):
            for place, piece in enumerate(_SPEAKER.split(text)):  # «— Речь, — слова автора. — Речь»
                yield from part(piece, "" if place % 2 else "story")
        elif (
            (spoken := _SPOKEN.search(text)) and (passage.mark != "orders" or spoken[0] != text) and not rolls_in(text)
        ):
            yield from (*part(text[: spoken.start()]), *part(spoken[0], "story"))
            yield from part(text[spoken.end() :].lstrip(" ,—–-"))
        else:
            yield from self._with_dice(passage._replace(text=text))

    def _with_dice(self, passage: Passage) -> Iterator[Sentence]:
        text, rolls = passage.text, rolls_in(passage.text)
        rolled = passage.mark == "dice" or (rolls and not self._opens_with_order(text[: rolls[0][0].start()]))
        if rolled and (found := self._rolls(passage, rolls)):
            yield Sentence(passage, text, [Step(None, roll=roll._replace(line=passage.line)) for roll in found])
            return
        for match, roll in reversed(rolls):
            before, after = text[: match.start()], text[match.end() :]
            if after.startswith((")", "]")) and before.endswith(("(", "[")):
                before, after = before[:-1], after[1:]
            text = f"{before} ({' '.join(map(str, roll.faces))}) {after}"
        if numbered := re.match(r"(\d)\.(?!\d)", text):  # then the next number, with a full stop, goes on with the list
            text = re.sub(rf"(?:^{numbered[1]}|(?<= ){int(numbered[1]) + 1})\.(?= ?[^\W\d])", "; ", text)
        pieces: list[str] = []
        for piece in filter(plain_words, _SENTENCE_END.split(text)):
            if pieces and _is_a_count(piece):
                pieces[-1] = f"{pieces[-1].rstrip('.!…')}, {piece}"
            else:
                pieces.append(piece)
        for piece in pieces:
            yield from self._with_bracket(passage, piece)

    def _with_bracket(self, passage: Passage, text: str) -> list[Sentence]:
        """Story with a round's orders at the end, in brackets or after a colon."""
        found = _BRACKETED.match(text) or _INTRODUCED.match(text)
        if found and self._may_introduce(found[1]):
            memory = self.reader.memory()
            inner = self._sentence(passage._replace(mark="apart"), found[2])
            lead = self.reader.tokens(found[1])
            if sum(bool(step.order) for step in inner.steps) >= self.actions and not any(t.kind in DICE for t in lead):
                unnamed = any(step.is_aimless for step in inner.steps)
                if not unnamed or not any(token.kind in ("fighter", "ordinal") for token in lead):
                    return [self._story(passage, found[1]), inner]
            self.reader.recall(memory)
        return [self._sentence(passage, text)]

    def _may_introduce(self, text: str) -> bool:
        tokens = self.reader.tokens(text)
        withheld = any(
            t.kind in ("not", "condition", "other_round", "correction") or t.is_a("say", "unreal") for t in tokens
        )
        return not withheld and not all(token.kind in ("fighter", "filler", "towards") for token in tokens)

    def _opens_with_order(self, text: str) -> bool:
        kinds = ["verb" if t.is_verb and t.kind != "use" else t.kind for t in self.reader.tokens(text)]
        first = next((kind for kind in kinds if kind in ("verb", "rolled", "thing")), "")
        return first == "verb" or (first == "thing" and "fighter" in kinds and "rolled" not in kinds)

    def _rolls(self, passage: Passage, rolls: list[tuple[re.Match[str], Roll]]) -> list[Roll]:
        text, found = passage.text, []
        if rolls:
            comment_first = bool(self._verb_in(text[: rolls[0][0].end()]))
            edges = [0, *(match.end() if comment_first else match.start() for match, _ in rolls), len(text)]
            for place, (_, roll) in enumerate(rolls, 0 if comment_first else 1):
                found.append(roll._replace(verb=self._verb_in(text[edges[place] : edges[place + 1]])))
        else:
            for clause in clauses_of(self.reader.tokens(text), self.actions):
                faces = tuple(face for token in clause.take(*DICE) for face in token.numbers)
                found += [Roll(faces, 0, self._verb_in(clause.text))] if faces else []
        return found

    def _verb_in(self, text: str) -> str:
        return next((t.kind for t in self.reader.tokens(text) if t.is_verb and t.kind not in ("use", "roll")), "")

    def _sentence(self, passage: Passage, text: str) -> Sentence:
        words = _uncorrected(text)
        if (tag := _TAG.search(words)) and "tag" in classes_of(" ".join(plain_words(tag[1]))):
            words = words[: tag.start()]
        tokens = [_in_story(token, text) for token in self.reader.tokens(undecorated(words))]
        segments = self.trimmer.segments(tokens)
        sentence = Sentence(passage, text, has_verb=any(token.is_verb for token in tokens))
        sentence.first_person = any(t.is_a("me") or (t.is_verb and "first" in t.grammar) for t in tokens)
        subjects = (token for one in segments if one.verb for token in one.before)
        sentence.narrated = any(
            t.kind in ("he", "she") or (t.kind == "fighter" and self.me.id in t.numbers) for t in subjects
        )
        sentence.has_dice = any(one.has("rolled") and one.has(*DICE) and not one.has("other_round") for one in segments)
        sentence.own_verb = any(
            self.trimmer.is_own_order(one) and not one.has("not", "other_round") for one in segments
        )
        sentence.goes_on = phrase_at(plain_words(text), "words")[0] in ("and", "slot", "slot_ordinal", "again")
        sentence.names_somebody = any(
            token.kind == "ordinal" or (token.kind == "fighter" and self.me.id not in token.numbers) for token in tokens
        )
        if any(token.kind == "condition" for token in tokens) and (sentence.has_verb or sentence.names_somebody):
            sentence.error = AmbiguousOrder("post-condition", words=text.strip()[:200])
            sentence.order_like = any(self.trimmer.is_own_order(one) and not one.has("other_round") for one in segments)
            if any(one.has("other_round") for one in segments) and not sentence.order_like:
                return self._story(passage, text)
        elif re.search(r"\?[!?)]*$", words):
            sentence.error, sentence.harmless = MalformedOrder("post-no-orders", name=self.me.spec), True
        else:
            self._read(sentence, tokens, segments)
        if not sentence.has_orders:
            self.reader.targets.overhear(tokens)
        if _uncorrected(text) != text and (sentence.has_orders or sentence.order_like):
            sentence.corrects = True
            sentence.steps[:0] = [Step(None, restarts=True)] * sentence.has_orders
        elif len(plain_words(text)) <= 2 and phrase_at(plain_words(text), "words", only="correction")[1]:
            sentence.corrects = sentence.corrects or plain_words(text)[0] not in ("не", "sorry", "oops", "ой")
        if sentence.steps and sentence.goes_on:
            sentence.steps[0].insisted = True
        return sentence

    def _read(self, sentence: Sentence, tokens: list[Token], segments: list[Segment]) -> None:
        """As it stands; or else without its description."""
        try:
            if told := next((one for one in segments if one.verb and one.subject in ("other", "ally")), None):
                raise MalformedOrder("post-left-over", words=told.text[:_LONGEST_QUOTE])
            sentence.steps = self.reader.read(tokens)
            if sentence.steps or not tokens:
                return
            raise MalformedOrder("post-no-orders", name=self.me.spec)
        except BadInput as error:
            sentence.error = error
            sentence.order_like = not isinstance(error, MalformedOrder) or self._order_like(segments)
        try:
            trimmed = self.trimmer.trim(segments)
            steps = self.reader.read(trimmed.tokens)
        except BadInput as error:
            if not isinstance(error, MalformedOrder) and isinstance(sentence.error, MalformedOrder):
                sentence.error, sentence.loose, sentence.order_like = error, True, True
            elif isinstance(sentence.error, MalformedOrder) and len(tokens) > _ORDER_LIKE:
                sentence.error = error  # it names what stands in the way, and not the first flourish
            return
        sentence.steps, sentence.loose, sentence.guessed = steps, True, trimmed.guessed or trimmed.gestured
        if any(step.is_aimless for step in steps):
            sentence.guessed = True
        if not sentence.has_orders:
            sentence.harmless = not trimmed.guessed
            sentence.order_like = sentence.order_like and trimmed.guessed
        elif trimmed.left_out:
            first = next(step for step in steps if step.order)
            first.remarks.append(BadInput("post-description", words=" … ".join(trimmed.left_out)[: 2 * _LONGEST_QUOTE]))

    def _order_like(self, segments: list[Segment]) -> bool:
        """A short clause of the fighter's own that begins with an order's verb, or any whose verb has a target."""
        for segment in filter(self.trimmer.is_own_order, segments):
            if (
                segment.has("not", "other_round")
                or segment.is_subordinate
                or segment.has_a("figurative", "unreal", "praise")
            ):
                continue
            opens = not any(token.kind == "unknown" for token in segment.before) and (
                segment is segments[0] or not any(one.has("unknown") for one in segments)
            )
            role: Role = "enemy" if segment.has("attack") else "other"
            aimed = any(t.kind == "fighter" and self.reader.targets.fits(t.numbers[0], role) for t in segment.tokens)
            if aimed or (opens and len(segment.tokens) <= _ORDER_LIKE):
                return True
        return False


def _with_faces_below(passages: list[Passage]) -> list[Passage]:
    """Some rollers print the die on one line, and its faces on the next."""
    joined: list[Passage] = []
    for passage in passages:
        if joined and re.search(r"\d?[dдк]\d{2,}\W*$", joined[-1].text) and re.fullmatch(r"[\d\W]+", passage.text):
            joined[-1] = joined[-1]._replace(text=f"{joined[-1].text} {passage.text}")
        elif joined and _is_a_count(passage.text):
            joined[-1] = joined[-1]._replace(text=f"{joined[-1].text.rstrip('.!…')}, {passage.text}")
        else:
            joined.append(passage)
    return joined


def _is_a_count(text: str) -> bool:
    return phrase_at(words := plain_words(text), "words") in (("twice", len(words)), ("thrice", len(words)))


def _uncorrected(text: str) -> str:
    """Without "no, rather" before it."""
    while (length := phrase_at(plain_words(text), "words", only="correction")[1]) and (
        opening := re.match(rf"\W*(?:[\w'-]+\W+){{{length}}}", text)
    ):
        # «Не» corrects only as a word apart: «не, лучше защита», but «не атакую».
        if plain_words(text)[0] in ("не", "no") and length == 1 and not re.search(r"[,.!:—-]", opening[0]):
            break
        text = text[opening.end() :]
    return text


def _in_story(token: Token, sentence: str) -> Token:
    """«Когда хан замахнулся» tells what happened, and is no condition."""
    past = token.text in ("when", "когда") and any("past" in grammar(word) for word in plain_words(sentence))
    return token._replace(kind="unknown") if past else token
