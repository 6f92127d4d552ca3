"""One order without the words that only describe it: how a blow falls, where on the body, and with what cry."""

from collections.abc import Iterator

from game.core.sheet import Sheet
from game.model.errors import MalformedOrder
from game.text.thread.segments import Segment, is_noun_here
from game.text.thread.tokens import DICE, ITEMS, NAMES, Token

MOVES = ("go", "move", "run", "approach", "flee", "retreat", "back_off")
BLOWS = ("attack", "punch")
HANDS = ("draw", "stow", "put", "swap")
TARGETS = (*NAMES, "him", "her", "nearest", "other")
_COUNTS = ("twice", "thrice", "times", "again", "slot", "both")
_FAMILIES = {
    **dict.fromkeys((*BLOWS, "aim"), "attack"), **dict.fromkeys(MOVES, "move"), **dict.fromkeys(HANDS, "hands"),
    "heal_self": "heal",
}  # fmt: skip
# The kinds of word that say nothing more about an order, though they do about others.
_IDLE = {
    "attack": ("back", "short", "wounds", "pair", "from"),
    "defend": ("back", "short", "wounds", "foe", "nearest", "self", "weapon", "fist", "other"),
    "heal": ("short", "weapon", "from", "back"),
    "reload": ("back", "short", "from", "self"),
    "hands": ("short", "from", "self", "him", "her"),
    "move": ("weapon", "thing", "shield", "wounds", "self"),
}


def unread(tokens: list[Token]) -> MalformedOrder:
    return MalformedOrder("post-left-over", words=" ".join(token.text for token in tokens)[:80])


def phrases_of(tokens: list[Token]) -> Iterator[list[Token]]:
    """Cut before each preposition and verb. In Russian, also after a preposition's noun, unless a name owns it."""
    phrase: list[Token] = []
    for place, token in enumerate(tokens):
        if phrase:
            last = phrase[-1]
            whole = last.kind in ("fighter", "thing", "weapon") or (last.is_noun and token.kind not in NAMES)
            closed = phrase[0].is_preposition and not token.is_english and whole
            acts = token.is_verb and not is_noun_here(tokens, place)
            if closed or acts or (token.is_preposition and token.text != "of"):
                yield phrase
                phrase = []
        phrase.append(token)
    yield from [phrase] if phrase else []


def is_scenery(phrase: list[Token]) -> bool:
    """«Мимо хана», "without a parry"."""
    return phrase[0].kind == "unknown" and phrase[0].is_a("past")


class BareOrder:
    """Raises an error for a word that might change the order."""

    def __init__(
        self, segment: Segment, verb: Token | None, me: Sheet, enemies: list[Token], tricks: list[Token]
    ) -> None:
        self.segment, self.verb, self.me, self.enemies, self.tricks = segment, verb, me, enemies, tricks
        self.kind = verb.kind if verb else "attack"
        self.family = _FAMILIES.get(self.kind, self.kind)
        self.guessed = False  # a noun was dropped that is in no list
        self.kept = [token for phrase in phrases_of(segment.tokens) for token in self._phrase(phrase)]
        if any(token.kind == "fighter" and not self._is_me(token) for token in self.kept):
            self.kept = [token for token in self.kept if token.kind not in ("him", "her", "foe")]
        idle = ("filler", "towards", "he", "she")
        self.dropped = [t for t in segment.tokens if t not in self.kept and t.kind not in idle and not self._is_me(t)]
        self._refuse_vague_aim()

    def _is_me(self, token: Token) -> bool:
        return token.kind == "fighter" and self.me.id in token.numbers

    def _refuse_vague_aim(self) -> None:
        """With no target left, what was dropped may have said whom, or where to."""
        if self.kind not in (*BLOWS, "flee", "retreat", "heal") or self.segment.has("short", "self"):
            return
        if not any(token.kind in TARGETS for token in self.kept) and (vague := [*filter(self._may_aim, self.dropped)]):
            raise unread(vague)

    def _may_aim(self, token: Token) -> bool:
        """«В воздух», «толстого», "the big one"."""
        which = self.segment.has("foe") or self.segment.has_a("insult") or self.segment.text.endswith(" one")
        somebody = token.is_adjective and (which or token.text.endswith(("го", "му")))
        return token.kind == "fighter" or (token.is_noun and not token.is_ornament) or somebody

    def _phrase(self, phrase: list[Token]) -> Iterator[Token]:
        lead = phrase[0] if phrase[0].is_preposition else None
        if lead and self.family == "move" and lead.is_a("beside") and not self.segment.has(*DICE, "towards"):
            phrase = [lead := Token("towards", lead.text), *phrase[1:]]
        elif is_scenery(phrase):
            yield from (token for token in phrase if token.kind in (*DICE, *_COUNTS, "rolled") or token is self.verb)
            return
        for place, token in enumerate(phrase):
            if token is self.verb or token.kind == "earlier":
                yield token
            elif token.is_verb:
                self._second_verb(token, lead)
            elif token.kind == "unknown":
                self._unknown(token, lead)
            elif self.family == "defend" and self.enemies and (token in self.enemies or token.kind == "ordinal"):
                yield from (Token("from", ""), token)
            elif not self._is_idle(token, phrase[place + 1 :], lead):
                yield token

    def _is_idle(self, token: Token, rest: list[Token], lead: Token | None) -> bool:
        if token.kind in ("him", "her"):
            following = next((one for one in rest if not one.is_adjective), None)
            owns = following is not None and (following.is_noun or following.is_verb or following.kind in ITEMS)
            own_gear = token.text == "her" and not self.segment.has_a("body")
            if owns and (own_gear or self.family not in ("attack", "heal")):
                return True  # «его удар», "her sabre"
        subject = token.kind in ("he", "she") or (self._is_me(token) and token in self.segment.before)
        theirs = self.family == "defend" and lead is not None and token in self.tricks  # "brace for his counter"
        no_dice = token.kind == "rolled" and not self.segment.has(*DICE)
        return subject or theirs or no_dice or token.kind in _IDLE.get(self.family, ())

    def _second_verb(self, token: Token, lead: Token | None) -> None:
        """Only as a noun that describes the order: «бью сильным ударом», "block his swing", «сквозь защиту»."""
        noun = is_noun_here(self.segment.tokens, self.segment.tokens.index(token))
        family = _FAMILIES.get(token.kind, token.kind)
        if family == self.family or token.is_ornament or (family == "move" and noun and lead):
            return
        match self.family, family:
            case "defend", "attack" if noun or lead or token.is_english:
                pass
            case "move", "attack" if noun or lead:
                self.guessed = True
            case "attack", "defend" if lead and not lead.is_a("means"):
                self.guessed = True
            case _:
                raise unread([token])

    def _unknown(self, token: Token, lead: Token | None) -> None:
        modifies = token.grammar & {"adjective", "adverb", "gerund"} or token.is_adjective or token.is_a("others")
        if token.is_ornament or (modifies and not token.is_noun) or self._is_attribute(token):
            return
        tokens, aside = self.segment.tokens, lead is not None and lead.is_a("means")
        place = tokens.index(token)
        # «В лошадь хана», "the khan's horse": the blow is not at the one who is named.
        owned = any(one.text in ("'s", "of") for one in tokens[max(0, place - 1) : place + 2])
        owned = owned or any(one.kind == "fighter" for one in tokens[place + 1 : place + 2])
        is_object = lead is None and self.family not in ("move", "defend")
        if is_object or (owned and not aside and self.family in ("attack", "heal")) or token.is_a("stunt"):
            raise unread([token])
        self.guessed = self.guessed or not aside or not token.grammar

    def _is_attribute(self, token: Token) -> bool:
        """A noun for the fighter («священник»), or before another noun ("a power attack")."""
        tokens = self.segment.tokens
        place = tokens.index(token)
        leads = any(
            one.kind in ("fighter", *ITEMS) or one.is_verb or one.is_ornament for one in tokens[place + 1 :][:1]
        )
        epithet = self.segment.subject == "epithet" and token in self.segment.before
        return epithet or (token.is_english and leads and is_noun_here(tokens, place))
