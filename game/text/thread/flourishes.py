"""A sentence without its description: how a blow falls, why, and what the fighter does meanwhile.

Each word that is left out must be shown to be description. What could change an order (another fighter, a
negation, an unknown thing that is struck) makes the sentence no order.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

from game.core.sheet import Sheet
from game.model.errors import MalformedOrder
from game.text.thread.cast import Cast
from game.text.thread.clauses import is_slot
from game.text.thread.segments import Segment, Subjects, is_noun_here, segments_of
from game.text.thread.tokens import DICE, Token, mentioned

_MOVES = ("go", "move", "run", "approach", "flee", "retreat", "back_off")
_BLOWS = ("attack", "punch")
_TARGETS = ("fighter", "ordinal", "him", "her", "foe", "nearest", "other")
_COUNTS = ("twice", "thrice", "times", "again", "slot", "both")
_AND = Token("and", ",")
# The kinds of word that say nothing more about an order, though they do about others.
_IDLE = {
    "attack": ("back", "short", "wounds", "pair", "from"),
    "defend": ("back", "short", "wounds", "foe", "nearest", "self", "weapon", "fist", "other"),
    "heal": ("short", "weapon", "from", "back"),
    "reload": ("back", "short", "from", "self", "total"),
    "hands": ("short", "from", "self", "him", "her"),
    "move": ("weapon", "thing", "shield", "wounds", "self"),
}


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
        ordered = segment.verb is not None and segment.verb.is_verb
        return (ordered or self._working(segment)) and segment.subject == "mine"

    def trim(self, segments: list[Segment]) -> Trimmed:
        self.found, withheld = Trimmed(), False
        at_enemy = any(self._enemies(one) and one.subject == "epithet" and one.verb for one in segments)
        for place, segment in enumerate(segments):
            earlier = segments[place - 1] if place else None
            withheld = self._is_withheld(segment, segments[place + 1 :]) or (withheld and _runs_on(segment))
            own = segment.subject == "mine" or (segment.subject == "epithet" and at_enemy)
            if segment.has("rolled") and segment.has(*DICE) and not self.is_own_order(segment):
                kept = [token for token in segment.tokens if token.kind in ("rolled", *DICE)]
            elif withheld or not own or segment.is_subordinate or not self._follows_from(segment, earlier):
                kept = self._left_out(
                    segment, guessed=any(token.is_verb for token in segment.tokens), named=not withheld
                )
            else:
                kept = self._own(
                    segment, weak=segment.is_purpose or segment.is_gerund or segment.linked_by("meanwhile")
                )
            links = [link for link in segment.links if link.kind == "and"] or [_AND]
            self.found.tokens += [*links, *kept] if kept else []
        return self.found

    def _is_withheld(self, segment: Segment, later: list[Segment]) -> bool:
        """Denied, only wished for, or put in another round."""
        if segment.has("not", "other_round") or segment.has_a("unreal", "praise"):
            return True
        but = next((one for one in later if one.linked_by("but")), None)
        wished = any(token.is_a("wish") for token in segment.before)
        return but is not None and (wished or but.has_a("unreal") or (but.has("not") and not self._enemies(but)))

    def _follows_from(self, segment: Segment, earlier: Segment | None) -> bool:
        """ "Turns to strike" is a blow. "Threatens to strike" and "tells Karl to strike" are not."""
        if not earlier or not earlier.verb:
            return True
        if earlier.verb.is_a("say") and any(link.text == ":" for link in segment.links):
            return False
        if not segment.is_purpose or (earlier.verb.is_verb and earlier.verb.kind != "wait"):
            return True
        if earlier.verb.is_a("ready"):
            return segment.verb is not None and segment.verb.kind in ("defend", "reload")
        turns = earlier.verb.is_a("gesture") and not earlier.verb.is_a("threat") and len(earlier.tokens) > 0
        return turns and not self._others(earlier)

    def _others(self, segment: Segment) -> list[Token]:
        return [token for token in segment.tokens if token.kind == "fighter" and self.me.id not in token.numbers]

    def _is_enemy(self, token: Token) -> bool:
        return token.kind == "fighter" and self.cast.view.fighters[token.numbers[0]].side != self.me.side

    def _enemies(self, segment: Segment) -> list[Token]:
        return list(filter(self._is_enemy, segment.tokens))

    def _working(self, segment: Segment) -> bool:
        return any(token.kind == "thing" and set(token.things) <= self.workings for token in segment.tokens)

    def _is_shield(self, token: Token) -> bool:
        worn = self.me.worn("shield")
        return token.kind == "shield" or (worn is not None and token.things == (worn.spec.name,))

    def _left_out(self, segment: Segment, guessed: bool, named: bool = True) -> list[Token]:
        """Whomever it names may be the "him" of the next order."""
        if segment.has("dice", "bare", "condition") or (segment.has("number") and segment.subject == "mine"):
            raise _unread(segment.tokens)
        self.found.left_out.append(segment.text)
        self.found.guessed = self.found.guessed or guessed
        ids = mentioned(segment.tokens, self.cast) - {self.me.id}
        return [Token("mention" if named else "denial", segment.text, tuple(ids))] if ids else []

    def _own(self, segment: Segment, weak: bool) -> list[Token]:
        verb, tokens = segment.verb, segment.tokens
        if segment.has_a("figurative") and not (
            segment.has("thing", "weapon", "shield", "twice") and verb and verb.is_verb
        ):
            return self._left_out(segment, guessed=bool(verb and verb.is_verb))
        if self._working(segment) and not (verb and verb.is_verb and verb.kind not in ("use", "cast", "attack")):
            if verb and not verb.is_verb and not verb.is_a("doing"):
                if verb.is_a("gesture", "say", "suffer", "stunt", "ready") or not self._enemies(segment):
                    raise _unread([verb])
                self.found.guessed = True
            return self._order(Segment(tokens=[t for t in tokens if t is not verb or t.is_verb]), "attack", weak)
        if verb is not None and any(
            one[0].is_a("past") and one[0].kind == "unknown" and verb in one for one in _phrases(tokens)
        ):
            return self._left_out(segment, guessed=False)  # «без защиты»
        if verb is None:
            return self._without_verb(segment)
        if verb.is_verb and self._has_its_object(segment, verb):
            return self._order(segment, verb.kind, weak)
        defends = any(token.kind == "defend" and "infinitive" in token.grammar for token in tokens)
        numbered = segment.has("slot", "twice") or any(
            token.kind == "ordinal" and is_slot(token) for token in segment.before
        )
        if numbered and segment.has("defend") and not verb.is_verb and not verb.is_a("stunt"):
            defends = True  # «второе оставляю на защиту»
        if (verb.is_a("ready", "doing") or numbered) and (
            defends or (segment.has("defend") and not segment.has(*_BLOWS))
        ):
            return self._own(Segment(tokens=[token for token in tokens if token is not verb]), weak)
        return self._other_deed(segment, verb, weak)

    def _has_its_object(self, segment: Segment, verb: Token) -> bool:
        """«Достаёт» orders something only with a weapon, and "steps" only with somewhere to go."""
        if verb.kind in ("draw", "stow", "put", "swap"):
            return segment.has("thing", "weapon", "shield") and not self._enemies(segment)
        aimed = self._others(segment) or segment.has("ordinal", "him", "foe", "nearest", "other")
        aimed = aimed or segment.tokens[-1].kind == "her"
        if verb.kind in ("go", "move", "run"):
            return bool(aimed or segment.has(*DICE, "back", "from"))
        if verb.kind == "approach":
            return bool(aimed)
        if verb.kind in ("wait", "focus", "roll", "release", "check", "open", "cast", "use", "stance", "fate"):
            return not any(token.is_noun or token.is_verb or token.kind in _TARGETS for token in _others(segment))
        return True

    def _other_deed(self, segment: Segment, verb: Token, weak: bool) -> list[Token]:
        """With a verb that orders nothing: a gesture, a blow told in other words, or something for the referee."""
        harmless = verb.is_a("gesture", "say") or verb.kind in ("wait", "focus", "roll", "aim")
        harmless = harmless and not (verb.is_a("doing") and segment.has(*_BLOWS))
        armed = segment.has("thing", "weapon") or segment.has_a("missile") or segment.has(*_BLOWS)
        aimed = self._enemies(segment) or segment.has("him", "ordinal", "other")
        armed = armed or (
            verb.kind == "draw" and any(token.kind == "attack" for token in self.found.tokens)
        )  # «достала»
        armed = (
            (armed or segment.has("fist"))
            and not verb.is_a("suffer")
            and not any(one[0].kind == "from" and any(map(self._is_enemy, one)) for one in _phrases(segment.tokens))
        )
        if not harmless and not verb.is_a("stunt") and armed and aimed and not segment.has("shield"):
            if any("infinitive" in token.grammar for token in _others(segment)):
                raise _unread([verb])  # «мечтает ударить хана»
            self.found.guessed = True
            blow = Segment(tokens=[t._replace(kind="attack") if t is verb else t for t in segment.tokens])
            blow.tokens = [t for t in blow.tokens if not (t in segment.before and t.is_a("missile"))]
            return self._order(blow, "attack", weak)
        listed = any(link.kind == "and" and link.text not in (",", "and", "и", "а") for link in segment.links)
        listed = listed and not verb.grammar & {"past", "third"} and ("first" in verb.grammar or verb.text.isascii())
        terse = segment.place is not None and is_noun_here(segment.tokens, segment.place)
        deed = verb.is_a("stunt") or verb.kind in ("use", "cast", "open") or segment.has("slot") or listed or terse
        if not harmless and not weak and (deed or self._enemies(segment)):
            raise _unread([verb])
        self.found.gestured = self.found.gestured or not weak
        return self._left_out(segment, guessed=not harmless or segment.has("shield", *_BLOWS, "defend"))

    def _implied(self, segment: Segment) -> str:
        """«К Карлу», «бинт на Агнессу», «хану по шее», «от второго щитом»."""
        if segment.has("from") and any(map(self._is_shield, segment.tokens)):
            return "defend"
        if self._enemies(segment) and segment.has_a("body") and not segment.has_a("determiner"):
            return "attack"
        if self._others(segment) and segment.tokens[0].text in ("к", "ко"):
            return "approach"
        return (
            "heal"
            if self._others(segment) and not self._enemies(segment) and segment.tokens[0].kind == "wounds"
            else ""
        )

    def _without_verb(self, segment: Segment) -> list[Token]:
        if [token.kind for token in segment.tokens if token.kind != "filler"] in (
            ["shield"],
            ["thing"],
        ) and self._is_shield(segment.tokens[-1]):
            return segment.tokens
        if implied := self._implied(segment):
            self.found.guessed = True
            return self._order(Segment(tokens=[Token(implied, ""), *segment.tokens]), implied, weak=False)
        if segment.has_a("stunt"):
            raise _unread(segment.tokens)
        moved = [kind for kind in ("stow", "draw") if segment.has_a(f"where_to_{kind}")]
        if moved and segment.has("thing", "weapon"):  # «арбалет за спину, меч наголо»
            return self._order(
                Segment(tokens=[Token(moved[0], ""), *(t for t in segment.tokens if t.kind in ("thing", "weapon"))]),
                moved[0],
                weak=False,
            )
        aimed = self._enemies(segment) or segment.has("ordinal", "other", "again", *DICE, "twice", "slot")
        if aimed and not any(token.text == "'s" and not segment.has_a("body") for token in segment.tokens):
            return self._order(segment, "attack", weak=False)
        return self._left_out(
            segment,
            guessed=any(t.is_noun and not t.is_ornament for t in segment.tokens)
            or segment.has("thing", "shield", "fighter", "wounds", "back"),
        )

    def _order(self, segment: Segment, kind: str, weak: bool) -> list[Token]:
        family = "attack" if kind in (*_BLOWS, "aim") else "move" if kind in _MOVES else kind
        family = {"heal_self": "heal", **dict.fromkeys(("draw", "stow", "put", "swap"), "hands")}.get(family, family)
        verb = next(
            (
                token
                for token in (*segment.tokens[:1], segment.verb)
                if token and token.is_verb and (not token.text or token is segment.verb)
            ),
            None,
        )
        kept = [token for phrase in _phrases(segment.tokens) for token in self._phrase(phrase, segment, verb, family)]
        if any(token.kind == "fighter" and self.me.id not in token.numbers for token in kept):
            kept = [token for token in kept if token.kind not in ("him", "her", "foe", "he", "she")]
        dropped = [token for token in segment.tokens if token not in kept and token.kind not in ("filler", "towards")]
        aimless = not any(token.kind in _TARGETS and token.kind != "foe" for token in kept)
        vague = [
            t
            for t in dropped
            if t.kind == "fighter" or (t.is_noun and not t.is_ornament) or _stands_for_somebody(t, segment)
        ]
        if vague and aimless and (kind in (*_BLOWS, "flee", "retreat", "heal") and not segment.has("short", "self")):
            raise _unread(vague)  # they may say whom, or where to
        self.found.left_out += [" ".join(token.text for token in dropped)] if dropped else []
        return [token._replace(weak=True) if weak and token is verb else token for token in kept]

    def _phrase(self, phrase: list[Token], segment: Segment, verb: Token | None, family: str) -> Iterator[Token]:
        """What an order needs of a preposition's phrase, or of the words that have none."""
        lead = phrase[0] if phrase[0].is_preposition else None
        if lead and family == "move" and lead.is_a("beside") and not segment.has(*DICE, "towards"):
            lead, phrase = Token("towards", lead.text), [Token("towards", lead.text), *phrase[1:]]
        elif lead and lead.is_a("past") and lead.kind == "unknown":
            yield from (token for token in phrase if token.kind in (*DICE, *_COUNTS, "rolled") or token is verb)
            return
        aside = lead is not None and lead.is_a("means")
        for place, token in enumerate(phrase):
            following = next((one for one in phrase[place + 1 :] if not one.is_adjective), None)
            owns = following is not None and (
                following.is_noun or following.is_verb or following.kind in ("thing", "weapon", "shield")
            )
            if token is verb or token.kind == "earlier":
                yield token
            elif token.is_verb:
                self._second_verb(token, segment, family, lead)
            elif family == "defend" and lead and token.kind == "thing" and set(token.things) <= self.workings:
                continue  # "brace for his counter"
            elif token.kind == "unknown":
                self._unknown(token, segment, family, bare=lead is None, aside=aside)
            elif (
                token.kind in ("him", "her")
                and owns
                and (family not in ("attack", "heal") or (token.text == "her" and not segment.has_a("body")))
            ):
                continue  # «его удар»
            elif (family == "defend" and self._is_enemy(token)) or (
                family == "defend" and token.kind == "ordinal" and self._enemies(segment)
            ):
                yield from [Token("from", ""), token]
            elif (
                (token.kind == "fighter" and self.me.id in token.numbers and token in segment.before)
                or token.kind in ("he", "she")
                or (token.kind == "rolled" and not segment.has(*DICE))
            ):
                continue
            elif token.kind not in _IDLE.get(family, ()):
                yield token

    def _second_verb(self, token: Token, segment: Segment, family: str, lead: Token | None) -> None:
        """Only as a noun that describes the order: «бью сильным ударом», "block his swing"."""
        noun = is_noun_here(segment.tokens, segment.tokens.index(token))
        same = token.kind == family or (family == "move" and token.kind in _MOVES)
        theirs = token.kind in _BLOWS and family in ("defend", "move") and (noun or lead is not None)
        theirs = theirs or (
            token.kind == "defend" and family == "attack" and lead is not None and not lead.is_a("means")
        )
        if not (same or token.is_ornament or (token.kind in ("go", "move", "run", "aim") and noun and lead)):
            if not theirs and not (family == "defend" and token.kind in _BLOWS and token.text.isascii()):
                raise _unread([token])
            self.found.guessed = self.found.guessed or family != "defend"

    def _unknown(self, token: Token, segment: Segment, family: str, bare: bool, aside: bool) -> None:
        if token.is_ornament or (
            not token.is_noun
            and token.grammar - {"verb", "infinitive", "first", "past"}
            and "infinitive" not in token.grammar
        ):
            return
        place = segment.tokens.index(token)
        neighbours = segment.tokens[max(0, place - 1) : place + 2]
        following = segment.tokens[place + 1 : place + 2]
        describes = (
            token.text.isascii()
            and any(
                one.kind in ("fighter", "thing", "weapon", "shield") or one.is_verb or one.is_ornament
                for one in following
            )
            and is_noun_here(segment.tokens, place)
        )
        if describes or (token in segment.before and segment.subject == "epithet"):
            return
        # «В лошадь хана», "the khan's horse": the blow is not at the one who is named.
        owned = any(one.text in ("'s", "of") or (one.kind == "fighter" and one in following) for one in neighbours)
        if (
            (bare and family not in ("move", "defend"))
            or (owned and not aside and family in ("attack", "heal"))
            or token.is_a("stunt")
        ):
            raise _unread([token])
        self.found.guessed = self.found.guessed or not aside or not token.grammar


def _others(segment: Segment) -> list[Token]:
    return [token for token in segment.tokens if token is not segment.verb]


def _stands_for_somebody(token: Token, segment: Segment) -> bool:
    """«Бью толстого», "hit the big one"."""
    which = segment.has("foe") or segment.has_a("insult") or segment.text.endswith(" one")
    return token.is_adjective and (which or token.text.endswith(("го", "му")))


def _runs_on(segment: Segment) -> bool:
    """A denial covers «и» with an infinitive, and a bare "and": "I won't shoot and reload"."""
    joined = [link.text for link in segment.links] in (["and"], ["и"]) or segment.is_purpose
    if not joined or not segment.verb or any(token.is_a("me") for token in segment.before):
        return False
    forms = segment.verb.grammar
    return not forms & {"third", "past"} if segment.verb.text.isascii() else "infinitive" in forms


def _phrases(tokens: list[Token]) -> Iterator[list[Token]]:
    """Cut before each preposition, and after the noun that it governs unless a name belongs to that."""
    phrase: list[Token] = []
    for place, token in enumerate(tokens):
        last = phrase[-1] if phrase else None
        governed = last is not None and phrase[0].is_preposition and not token.text.isascii()
        closed = (
            governed
            and last is not None
            and (
                last.kind in ("fighter", "thing", "weapon")
                or (last.is_noun and token.kind not in ("fighter", "ordinal"))
            )
        )
        acts = token.is_verb and not is_noun_here(tokens, place)
        if phrase and ((token.is_preposition and token.text != "of") or closed or acts):
            yield phrase
            phrase = []
        phrase.append(token)
    yield from [phrase] if phrase else []


def _unread(tokens: list[Token]) -> MalformedOrder:
    return MalformedOrder("post-left-over", words=" ".join(token.text for token in tokens)[:80])
