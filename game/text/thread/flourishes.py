"""A sentence without its description: why the fighter acts, what the others do, and gestures.

Each part that is left out must be shown to be description. What could change an order (a deed aimed at somebody, a
die, an unknown thing that is struck) makes the sentence no order.
"""

from dataclasses import dataclass, field, replace

from game.core.sheet import Sheet
from game.text.thread.cast import Cast
from game.text.thread.clauses import is_slot
from game.text.thread.ornaments import BLOWS, HANDS, TARGETS, BareOrder, is_scenery, phrases_of, unread
from game.text.thread.segments import Segment, is_noun_here, segments_of
from game.text.thread.subjects import Subjects
from game.text.thread.tokens import DICE, ITEMS, Token, mentioned

_AND = Token("and", ",")
_PLAIN_LINKS = (",", "and", "и", "а")
_STILL = ("wait", "focus", "roll")
_WITHOUT_OBJECT = (*_STILL, "release", "check", "open", "cast", "use", "stance", "fate")


@dataclass
class Trimmed:
    tokens: list[Token] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    guessed: bool = False  # what was left out might have been an order, so the rest must fill the round
    gestured: bool = False  # it had a deed of the fighter's own, though one that orders nothing


class Trimmer:
    def __init__(self, cast: Cast, me: Sheet, workings: set[str]) -> None:
        self.cast, self.me, self.workings = cast, me, workings
        self.subjects = Subjects(cast, me.id)
        self.found = Trimmed()

    def segments(self, tokens: list[Token]) -> list[Segment]:
        segments = segments_of(tokens)
        self.subjects.mark(segments)
        return segments

    def is_own_order(self, segment: Segment) -> bool:
        ordered = (segment.verb and segment.verb.is_verb) or self._tricks(segment)
        return bool(ordered) and segment.subject == "mine"

    def trim(self, segments: list[Segment]) -> Trimmed:
        self.found, withheld = Trimmed(), False
        # «Священник» is the author's fighter if he goes for an enemy.
        at_enemy = any(self._enemies(one) and one.subject == "epithet" and one.verb for one in segments)
        for place, segment in enumerate(segments):
            withheld = self._is_withheld(segment, segments[place + 1 :]) or (withheld and _runs_on(segment))
            own = segment.subject == "mine" or (segment.subject == "epithet" and at_enemy)
            follows = not place or self._follows_from(segment, segments[place - 1])
            if segment.has("rolled") and segment.has(*DICE) and not self.is_own_order(segment):
                kept = [token for token in segment.tokens if token.kind in ("rolled", *DICE)]
            elif withheld or not own or segment.is_subordinate or not follows:
                kept = self._left_out(segment, any(token.is_verb for token in segment.tokens), denied=withheld)
            else:
                kept = self._own(segment)
            links = [link for link in segment.links if link.kind == "and"] or [_AND]
            self.found.tokens += [*links, *kept] if kept else []
        return self.found

    def _others(self, segment: Segment) -> list[Token]:
        return [token for token in segment.tokens if token.kind == "fighter" and self.me.id not in token.numbers]

    def _enemies(self, segment: Segment) -> list[Token]:
        return [one for one in self._others(segment) if self.cast.view.fighters[one.numbers[0]].side != self.me.side]

    def _tricks(self, segment: Segment) -> list[Token]:
        """Abilities, spells and supplies."""
        return [token for token in segment.tokens if token.kind == "thing" and set(token.things) <= self.workings]

    def _shields(self, segment: Segment) -> list[Token]:
        worn = self.me.worn("shield")
        return [one for one in segment.tokens if one.kind == "shield" or (worn and one.things == (worn.spec.name,))]

    def _is_withheld(self, segment: Segment, later: list[Segment]) -> bool:
        """Denied, only wished for, or put in another round."""
        if segment.has("not", "other_round") or segment.has_a("unreal", "praise"):
            return True
        but = next((one for one in later if one.linked_by("but")), None)
        wished = any(token.is_a("wish") for token in segment.before)
        return but is not None and (wished or but.has_a("unreal") or (but.has("not") and not self._enemies(but)))

    def _follows_from(self, segment: Segment, earlier: Segment) -> bool:
        """A blow follows from "turns to", but not from "threatens to" or "tells Karl to"."""
        if not (verb := earlier.verb):
            return True
        if verb.is_a("say") and any(link.text == ":" for link in segment.links):
            return False
        if not segment.is_purpose or (verb.is_verb and verb.kind != "wait"):
            return True
        if verb.is_a("ready"):
            return segment.verb is not None and segment.verb.kind in ("defend", "reload")
        return verb.is_a("gesture") and not verb.is_a("threat") and not self._others(earlier)

    def _left_out(self, segment: Segment, guessed: bool, denied: bool = False) -> list[Token]:
        """Whomever it names may be the "him" of the next order."""
        if segment.has("dice", "bare", "condition") or (segment.has("number") and segment.subject == "mine"):
            raise unread(segment.tokens)
        self.found.left_out.append(segment.text)
        listed = any(link.kind == "and" and link.text not in _PLAIN_LINKS for link in segment.links)
        self.found.guessed = self.found.guessed or guessed or (not denied and (listed or segment.has(*ITEMS)))
        named = mentioned(segment.tokens, self.cast) - {self.me.id}
        return [Token("denial" if denied else "mention", segment.text, tuple(named))] if named else []

    def _order(self, segment: Segment, verb: Token | None, guessed: bool = False) -> list[Token]:
        order = BareOrder(segment, verb, self.me, self._enemies(segment), self._tricks(segment))
        self.found.guessed = self.found.guessed or guessed or order.guessed
        self.found.left_out += [" ".join(token.text for token in order.dropped)] if order.dropped else []
        return [token._replace(weak=True) if segment.is_weak and token is verb else token for token in order.kept]

    def _own(self, segment: Segment) -> list[Token]:
        verb = segment.verb
        ordered = verb is not None and verb.is_verb
        if segment.has_a("figurative") and not (ordered and segment.has(*ITEMS, "twice")):
            return self._left_out(segment, guessed=ordered)
        if verb is None:
            return self._order(segment, None) if self._tricks(segment) else self._without_verb(segment)
        if self._tricks(segment) and not ordered:  # «делаю финт», «встречаю хана встречным ударом»
            idle = verb.is_a("gesture", "say", "suffer", "stunt", "ready") or not self._enemies(segment)
            if idle and not verb.is_a("doing"):
                raise unread([verb])
            return self._order(segment.without(verb), None, guessed=not verb.is_a("doing"))
        if any(is_scenery(phrase) and verb in phrase for phrase in phrases_of(segment.tokens)):
            return self._left_out(segment, guessed=False)  # «без защиты»
        if ordered and self._has_its_object(segment, verb):
            return self._order(segment, verb)
        if _leads_to_defence(segment, verb):
            return self._own(segment.without(verb))
        if self._is_a_blow(segment, verb):
            blow = verb._replace(kind="attack")
            tokens = [blow if one is verb else one for one in segment.tokens]
            return self._order(replace(segment, tokens=tokens), blow, guessed=True)
        return self._gesture(segment, verb)

    def _has_its_object(self, segment: Segment, verb: Token) -> bool:
        """«Достаёт» orders something only with a weapon, and "steps" only with somewhere to go."""
        aimed = self._others(segment) or segment.has("ordinal", "him", "foe", "nearest", "other")
        aimed = aimed or segment.tokens[-1].kind == "her"
        if verb.kind in HANDS:
            return segment.has(*ITEMS) and not self._enemies(segment)
        if verb.kind in ("go", "move", "run"):
            return bool(aimed or segment.has(*DICE, "back", "from"))
        if verb.kind == "approach":
            return bool(aimed)
        if verb.kind in _WITHOUT_OBJECT and not self._tricks(segment):
            return not any(one.is_noun or one.is_verb or one.kind in TARGETS for one in segment.without(verb).tokens)
        return True

    def _is_a_blow(self, segment: Segment, verb: Token) -> bool:
        """Whatever the verb, a weapon and an enemy make one: «опускает булаву на голову хана»."""
        if _is_harmless(segment, verb) or verb.is_a("stunt", "suffer") or segment.has("shield"):
            return False
        enemies, rest = self._enemies(segment), segment.without(verb).tokens
        goes_on = verb.kind == "draw" and any(token.kind == "attack" for token in self.found.tokens)  # «достала»
        armed = goes_on or segment.has("thing", "weapon", "fist", *BLOWS) or segment.has_a("missile")
        theirs = any(one[0].kind == "from" and set(one) & set(enemies) for one in phrases_of(segment.tokens))
        only_wished = any("infinitive" in token.grammar for token in rest)  # «мечтает ударить»
        return armed and not theirs and not only_wished and bool(enemies or segment.has("him", "ordinal", "other"))

    def _gesture(self, segment: Segment, verb: Token) -> list[Token]:
        """A deed that is aimed at an enemy or listed among the orders is for the referee, and no gesture."""
        harmless, forms = _is_harmless(segment, verb), verb.grammar
        then = any(link.kind == "and" and link.text not in _PLAIN_LINKS for link in segment.links)
        listed = then and not forms & {"past", "third"} and ("first" in forms or verb.is_english)
        listed = listed or segment.has("slot") or is_noun_here(segment.tokens, len(segment.before))
        deed = listed or verb.is_a("stunt") or verb.kind in ("use", "cast", "open") or self._enemies(segment)
        if deed and not harmless and not segment.is_weak:
            raise unread([verb])
        self.found.gestured = self.found.gestured or not segment.is_weak
        return self._left_out(segment, guessed=not harmless or segment.has("shield", *BLOWS, "defend"))

    def _without_verb(self, segment: Segment) -> list[Token]:
        if segment.has_a("stunt"):
            raise unread(segment.tokens)
        if [token for token in segment.tokens if token.kind != "filler"] == self._shields(segment) != []:
            return segment.tokens
        if implied := self._implied(segment):
            verb = Token(implied, "")
            tokens = [token for token in segment.tokens if implied not in HANDS or token.kind in ITEMS]
            return self._order(replace(segment, tokens=[verb, *tokens]), verb, guessed=True)
        aimed = self._enemies(segment) or segment.has("ordinal", "other", "again", *DICE, "twice", "slot")
        if any(token.kind == "heal" for token in self.found.tokens) and segment.has("self", "fighter") and not aimed:
            return self._order(segment, None)
        if aimed and (segment.has_a("body") or "'s" not in segment.text):
            return self._order(segment, None)
        unlisted = any(token.is_noun and not token.is_ornament for token in segment.tokens)
        return self._left_out(segment, guessed=unlisted or segment.has("thing", "shield", "fighter", "wounds", "back"))

    def _implied(self, segment: Segment) -> str:
        """«От второго щитом», «хану по шее», «к Карлу», «бинт на Агнессу», «меч наголо»."""
        first, enemies, others = segment.tokens[0], self._enemies(segment), self._others(segment)
        signs = {
            "defend": segment.has("from") and self._shields(segment),
            "attack": (enemies or (segment.has("him") and segment.has("thing", "weapon")))
            and segment.has_a("body")
            and not segment.has_a("determiner"),
            "approach": others and first.text in ("к", "ко"),
            "heal": others and not enemies and first.kind == "wounds",
            "stow": segment.has("thing", "weapon") and segment.has_a("where_to_stow"),
            "draw": segment.has("thing", "weapon") and segment.has_a("where_to_draw"),
        }
        return next((kind for kind, shown in signs.items() if shown), "")


def _is_harmless(segment: Segment, verb: Token) -> bool:
    listed = verb.is_a("gesture", "say") or verb.kind in _STILL
    return listed and not (verb.is_a("doing") and segment.has(*BLOWS))


def _leads_to_defence(segment: Segment, verb: Token) -> bool:
    """«Готовлюсь парировать», «второе оставляю на защиту»."""
    numbered = segment.has("slot", "twice") or any(one.kind == "ordinal" and is_slot(one) for one in segment.before)
    parries = any(token.kind == "defend" and "infinitive" in token.grammar for token in segment.tokens)
    leads = verb.is_a("ready", "doing") or (numbered and not verb.is_a("stunt"))
    return leads and (parries or (segment.has("defend") and not segment.has(*BLOWS)))


def _runs_on(segment: Segment) -> bool:
    """A denial covers «и» with an infinitive, and a bare "and": "I won't shoot and reload"."""
    joined = [link.text for link in segment.links] in (["and"], ["и"]) or segment.is_purpose
    if not joined or not segment.verb or any(token.is_a("me") for token in segment.before):
        return False
    forms = segment.verb.grammar
    return not forms & {"third", "past"} if segment.verb.is_english else "infinitive" in forms
