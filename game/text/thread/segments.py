"""A sentence cut at its commas and conjunctions, with the verb of each piece."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, Self

from game.text.thread.tokens import DICE, Token

# "epithet": a noun that may stand for the author's fighter; "addressed": somebody else is told what to do.
Subject = Literal["mine", "epithet", "thing", "other", "ally", "addressed"]
_LINKS = ("but", "so", "because", "purpose")


@dataclass
class Segment:
    links: list[Token] = field(default_factory=list)  # what joins it to the one before
    tokens: list[Token] = field(default_factory=list)
    subject: Subject = "mine"

    @property
    def text(self) -> str:
        return " ".join(token.text for token in self.tokens).replace(" 's", "'s")

    def has(self, *kinds: str) -> bool:
        return any(token.kind in kinds for token in self.tokens)

    def has_a(self, *classes: str) -> bool:
        return any(token.is_a(*classes) for token in self.tokens)

    def linked_by(self, *classes: str) -> bool:
        return any(link.is_a(*classes) for link in self.links)

    @property
    def is_purpose(self) -> bool:
        return self.linked_by("purpose") or any(link.text == "to" for link in self.links)

    @cached_property
    def place(self) -> int | None:
        return verb_place(self.tokens)

    @property
    def verb(self) -> Token | None:
        return None if self.place is None else self.tokens[self.place]

    @property
    def before(self) -> list[Token]:
        return self.tokens[: self.place]

    def without(self, token: Token) -> Self:
        return replace(self, tokens=[one for one in self.tokens if one is not token])

    @property
    def is_weak(self) -> bool:
        """It tells how or why something else is done."""
        gerund = self.verb and "gerund" in self.verb.grammar and not any(t.is_a("me") for t in self.before)
        return bool(gerund) or self.is_purpose or self.linked_by("meanwhile")

    @property
    def is_subordinate(self) -> bool:
        """ "Before he can react" is; "before raising my shield" and "as I step back" go on with the orders."""
        if not self.linked_by("because"):
            return False
        return not (self.subject == "mine" and (self.linked_by("meanwhile") or self.links[-1].kind == "and"))


def is_noun_here(tokens: list[Token], place: int) -> bool:
    """Russian shows it in the word; English, in what stands before it."""
    token = tokens[place]
    if not token.is_english:
        return "verb" not in token.grammar
    for earlier in reversed(tokens[:place]):
        if earlier.is_a("determiner") and not (earlier.text in ("this", "that", "all") and "third" in token.grammar):
            return earlier.text != "'s" or "gerund" not in token.grammar  # "Karl's attacking"
        if earlier.kind in ("towards", "from", "both") or earlier.is_a("past"):
            return earlier.text != "to"
        if not (earlier.is_adjective or earlier.kind in ("ordinal", "twice", "number")):
            break
    return False


def verb_place(tokens: list[Token]) -> int | None:
    """The first real verb; or else an order's name, such as «атака» or "a quick slash"."""
    verbs = []
    for place, token in enumerate(tokens):
        following = tokens[place + 1] if place + 1 < len(tokens) else None
        if token.is_verb or (token.kind == "unknown" and "verb" in token.grammar and not token.is_a("manner")):
            describes = (
                token.is_english and following and following.is_verb and not token.is_verb
                and token.grammar & {"adjective", "noun", "gerund"} and not token.grammar & {"third", "past"}
            )  # fmt: skip
            if not describes and not is_noun_here(tokens, place) and not token.is_a("missile", "past"):
                verbs.append(place)
    finite = [place for place in verbs if tokens[place].is_verb or "gerund" not in tokens[place].grammar]
    named = [place for place, token in enumerate(tokens) if token.is_verb]
    named.sort(key=lambda place: tokens[place].kind in ("go", "move", "run"))  # «с шага удар»
    return next(iter(finite or verbs or named), None)


def segments_of(tokens: list[Token]) -> list[Segment]:
    segments = [Segment()]
    for place, token in enumerate(tokens):
        current, following = segments[-1], tokens[place + 1 : place + 3]
        has_verb = verb_place(current.tokens) is not None
        lone = [one.kind for one in current.tokens] in (["he"], ["she"], ["fighter"]) or current.text in (
            "i",
            "я",
            "i'll",
        )
        if (
            lone
            and token.text in ("then", "also", "затем", "потом", "также")
            and following
            and following[0].kind != "fighter"
        ):
            current.links.append(token)  # "He then raises his shield"
        elif _links(token, current, following, has_verb):
            segments += [Segment()] * bool(current.tokens)
            segments[-1].links.append(token)
        elif token.kind == "earlier" or (has_verb and _begins_anew(tokens, place, current.tokens)):
            segments.append(Segment(tokens=[token]))
        else:
            current.tokens.append(token)
    return _glued([segment for segment in segments if segment.tokens])


def _links(token: Token, current: Segment, following: list[Token], has_verb: bool) -> bool:
    if token.kind in ("and", "pause"):
        return True
    if token.text in ("to", "that") and has_verb and following:
        first = following[1] if following[1:] and "adverb" in following[0].grammar else following[0]
        verb = first.is_verb or (first.kind == "unknown" and "verb" in first.grammar and not first.is_a("body"))
        return (verb and first.text not in ("head", "defence", "defense")) or first.kind in ("he", "she")
    # «Пока» and "so" are also fillers: «пока защищаюсь».
    return (
        token.is_a(*_LINKS)
        and token.kind != "times"
        and (token.kind != "filler" or has_verb or not current.tokens or token.text == "so")
    )


def _begins_anew(tokens: list[Token], place: int, so_far: list[Token]) -> bool:
    """A second verb or subject, where a comma was left out."""
    token = tokens[place]
    if token.kind == "slot" or ((token.is_a("me") or token.kind in ("he", "she")) and token.is_english):
        return any(one.is_verb for one in tokens[place:])
    if not token.is_verb and token.kind != "unknown":
        return False
    if token.is_english:
        ends = so_far[-1].kind in ("fighter", "him", "twice", "thing", *DICE)
        return ends and ("gerund" in token.grammar or (token.kind in ("defend", "reload") and " " not in token.text))
    finite = "verb" in token.grammar and not token.grammar & {"infinitive", "noun"} and not token.is_a("manner")
    return finite or (token.kind in ("defend", "reload") and "nominative" in token.grammar)


def _glued(segments: list[Segment]) -> list[Segment]:
    """A dash, a colon or a bracket may only set off an order's target or count: «Хану — два удара»."""
    glued = segments[:1]
    for segment in segments[1:]:
        last, paused = glued[-1], bool(segment.links) and all(link.kind == "pause" for link in segment.links)
        aimed = [one.has("fighter", "ordinal") for one in (last, segment)]
        ordered = [bool(one.verb and one.verb.is_verb) for one in (last, segment)]
        completes = ordered[0] and not segment.verb and not all(aimed) and not segment.has("not", "slot")
        leads = ordered[1] and not last.verb and not all(aimed) and not last.has("not", *DICE)
        which = [token.kind for token in segment.tokens if token.kind != "filler"] == ["ordinal"] and any(
            token.kind == "fighter" and len(token.numbers) > 1 for token in last.tokens
        )  # «бью разбойника, первого»
        says = (segment if completes else last).has(
            "fighter", "ordinal", "twice", "both", "thing", "slot", "him", "back", *DICE
        )
        if (paused and says and (completes or leads)) or (which and not last.has("ordinal")):
            glued[-1] = Segment(last.links, last.tokens + segment.tokens)
        else:
            glued.append(segment)
    return glued
