"""Whose deed each part of a sentence tells."""

from game.text.thread.cast import Cast
from game.text.thread.segments import Segment, Subject, is_noun_here
from game.text.thread.tokens import Token


class Subjects:
    """Follows whom a post is speaking of, from one sentence to the next."""

    def __init__(self, cast: Cast, me: int) -> None:
        self.cast, self.me = cast, cast.view.fighters[me]
        self.last: Subject = "mine"
        self.others_met = False  # somebody whom "he" or "she" could mean
        self.topic = False  # the last subject was the author's fighter, in the third person

    def mark(self, segments: list[Segment]) -> None:
        running: Subject = self.last if self.last in ("other", "ally") else "mine"
        for place, segment in enumerate(segments):
            stated = self._stated(segment)
            runs_on = place and [link.text for link in segment.links] in (["and"], ["и"])
            if runs_on and not stated and self._inherits(segment, "mine") and segments[place - 1].is_subordinate:
                segment.links += segments[place - 1].links  # «пока хан встаёт и бьёт»
            segment.subject = stated or (running if self._inherits(segment, running) else "mine")
            if not segment.linked_by("because") and not any(link.text == "(" for link in segment.links):
                running = segment.subject if segment.verb or stated == "addressed" else running
                if stated and segment.verb:
                    self.topic = (
                        stated == "mine"
                        and not any(token.is_a("me") for token in segment.before)
                        and "first" not in segment.verb.grammar
                    )
            self.others_met = self.others_met or any(map(self._could_be_mistaken, segment.tokens))
        self.last = running

    def _could_be_mistaken(self, token: Token) -> bool:
        genders = {self.cast.view.fighters[id_].spec.gender for id_ in token.numbers if token.kind == "fighter"}
        return self.me.id not in token.numbers and self.me.spec.gender in genders

    def _is_at_enemy(self, segment: Segment) -> bool:
        fighters = self.cast.view.fighters
        return any(t.kind == "fighter" and fighters[t.numbers[0]].side != self.me.side for t in segment.tokens)

    def _inherits(self, segment: Segment, running: Subject) -> bool:
        forms = segment.verb.grammar if segment.verb else frozenset()
        if running == "addressed" or segment.is_purpose:
            return True
        if running in ("other", "thing") and self._is_at_enemy(segment):
            return False
        if segment.verb and segment.verb.is_english:
            return bool(forms & {"third", "past", "gerund"})
        return "verb" in forms

    def _stated(self, segment: Segment) -> Subject | None:
        verb = segment.verb
        forms = verb.grammar if verb and not verb.is_english else frozenset()
        if "first" in forms or any(token.is_a("me") for token in segment.before):
            return "mine"
        if "imperative" in forms:
            return "addressed"
        # Russian may put the subject after its verb.
        after = (
            segment.tokens[len(segment.before) :] if "verb" in forms and not forms & {"gerund", "infinitive"} else []
        )
        for token in (*_ungoverned(segment.before), *(t for t in _ungoverned(after) if t.kind == "fighter")):
            if found := self._subject(token, segment):
                return found
        return "other" if {"verb", "plural"} <= forms and not segment.has("twice", "both") else None

    def _subject(self, token: Token, segment: Segment) -> Subject | None:
        verb, fighters = segment.verb, self.cast.view.fighters
        acts = bool(verb and segment.place is not None and not is_noun_here(segment.tokens, segment.place))
        if token.kind == "fighter" and self.cast.is_nominative(token.text, token.numbers[0]):
            if self.me.id in token.numbers:
                return "mine"
            if fighters[token.numbers[0]].side == self.me.side:
                told = verb and (verb.grammar & {"third", "past"} or not verb.is_english)
                return "ally" if told else "addressed"
            return "other" if verb and (acts or segment.has_a("determiner")) else None
        if token.kind in ("he", "she"):
            agrees = (token.kind == "she") == (self.me.spec.gender == "f")
            alone = (
                self._is_at_enemy(segment)
                or not self.others_met
                or (self.topic and not segment.linked_by("because", "but", "so"))
            )
            return "mine" if agrees and alone and self.last != "ally" else "other"
        if not acts or token.is_a("manner"):
            return None
        if token.is_a("others") and not token.is_a("determiner"):
            return "other" if token.text not in ("it", "there", "это") else "thing"
        nominative = token.is_english or "nominative" in token.grammar
        if nominative and (token.kind in ("thing", "weapon") or token.is_a("missile")):
            return "mine" if self._is_at_enemy(segment) or segment.has("him", "ordinal", "defend") else None
        if nominative and (token.kind == "foe" or token.is_a("insult")):
            return "other"
        if nominative and token.kind == "unknown" and token.is_noun and not token.is_a("body", "missile"):
            return "epithet" if token.is_english or "animate" in token.grammar else "thing"
        return None


def _ungoverned(tokens: list[Token]) -> list[Token]:
    """Without prepositions and the nouns that they govern."""
    found, governed = [], False
    for token in tokens:
        if token.is_preposition:
            governed = True
        elif not governed:
            found.append(token)
        elif not (token.is_adjective or token.is_a("determiner") or token.kind in ("ordinal", "filler")):
            governed = False
    return found
