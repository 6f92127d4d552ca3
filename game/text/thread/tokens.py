"""A sentence as what its words mean: verbs, fighters, things, numbers, and the words that mean nothing here."""

import re
from collections.abc import Collection, Iterator, Mapping
from itertools import takewhile
from typing import NamedTuple

from game.model.events import AND_SO_ON, Faces
from game.text.morphology import grammar, in_dictionary, is_russian, lemmas
from game.text.names import fold, matches
from game.text.notation import verb_forms
from game.text.thread.cast import Cast, is_cut_short, meant_word
from game.text.thread.phrases import classes_of, mended_verb, phrase_at, plain_words, synonym_among, verb_kinds

DICE = ("number", "dice", "bare")
_LONGEST_NAME = 6  # in words
_LONGEST_PHRASE = 8
_SHORTEST_CUT = 3
_FACE = r"(?:\d{1,6}|\?|\.\.\.)"
_WORD = re.compile(
    rf"[\[(] ?{_FACE}(?:(?:[ ,;+/]| и | and )+{_FACE})* ?!*[\])]"
    r"|(?<![\w(])\d\)(?= ?[^\W\d])|\d+-?(?:st|nd|rd|th|г?о|ого|о?му|ы?й|ой|о?е|ы?м|а?я)\b"
    r"|\d*[dдк]\d+\b|[^\W\d]+\d+|\d[xх]\b|'s\b|[^\W\d]+(?:(?:-|'(?!s\b))[^\W\d]+)*|\d+|->|=>|[,;+&/→|?]"
    r"|[():\[\]—–]|(?<= )--?(?= )|\.\.\."
)
_PAUSE = re.compile(r"[():\[\]—–]|--?|\.\.\.")


class Token(NamedTuple):
    kind: str  # a key of thread.toml, or fighter, thing, number, ordinal, dice, bare, pause or unknown
    text: str
    numbers: tuple[int, ...] = ()  # the fighters who fit, a number's value, or faces
    things: tuple[str, ...] = ()
    typed: str = ""  # if `text` mends a slip
    weak: bool = False  # a verb that may only describe another order

    @property
    def is_verb(self) -> bool:
        return self.kind in verb_kinds()

    @property
    def grammar(self) -> frozenset[str]:
        return grammar(self.text.partition(" ")[0])

    def is_a(self, *classes: str) -> bool:
        """In one of these lists of [story]."""
        return self.kind not in ("fighter", "thing") and not classes_of(self.text).isdisjoint(classes)

    @property
    def is_preposition(self) -> bool:
        return self.kind in ("towards", "from") or (self.kind == "unknown" and self.is_a("past"))

    @property
    def is_ornament(self) -> bool:
        return self.is_a("body", "manner", "missile", "insult", "determiner") or self.kind == "measure"

    @property
    def is_adjective(self) -> bool:
        participle = self.text.isascii() and self.grammar & {"past", "gerund"} and "noun" not in self.grammar
        return self.kind == "unknown" and not self.is_preposition and bool(participle or "adjective" in self.grammar)

    @property
    def is_noun(self) -> bool:
        """A word that no dictionary has may be anything, so it counts."""
        plain = self.kind == "unknown" and not self.is_preposition and not self.is_a("determiner", "others")
        return plain and not self.grammar & {"adjective", "adverb"} and ("noun" in self.grammar or not self.grammar)


def faces_in(text: str) -> Faces:
    """`00` is how percentile dice show 100."""
    special = {"?": 0, "...": AND_SO_ON, "00": 100, "000": 100}
    return tuple(special[face] if face in special else int(face) for face in re.findall(_FACE, text))


def mentioned(tokens: list[Token], cast: Cast) -> set[int]:
    """Whom they name, with «первый разбойник» as one of his kind."""
    ordinals = [token.numbers[0] for token in tokens if token.kind == "ordinal"]
    named = [list(token.numbers) for token in tokens if token.kind == "fighter"]
    return {id_ for ids in named for id_ in [one for n in ordinals for one in cast.numbered(n, ids)] or ids}


def tokens_of(sentence: str, cast: Cast, things: Mapping[str, list[str]], abilities: Collection[str]) -> list[Token]:
    """Abilities have names such as "overhead blow", so a part of one counts only after "use"."""
    text = cast.without_signs(fold(sentence)).replace("×", "x").replace("w/", "with ")
    text = re.sub(r"\b[xх] ?[=:] ?(\d+),? ?[yу] ?[=:] ?(\d+)", r"\1 \2", text)
    words = _WORD.findall(re.sub(r"\b([xх]) (?=[23]\b)", r"\1", text))
    found: list[Token] = []
    own = {word for names in things.values() for name in names for word in plain_words(name)}
    place = 0
    while place < len(words):
        ahead = words[place : place + _LONGEST_PHRASE]
        used = any(token.kind in ("use", "cast") for token in found[-2:])
        named = {one: names for one, names in things.items() if used or one not in abilities or _begins(ahead, names)}
        token, length = _token(ahead, cast, named)
        if token.is_verb and length > 1 and any(_begins(ahead[1:], things[one]) for one in abilities):
            token, length = Token("use", ahead[0]), 1  # «делаю выпад», for one who has such an ability
        if token.is_verb and found and _awaits_a_name(found[-1]) and (name := _name(ahead, cast, {}))[1] >= length:
            token, length = name  # "attack the guard"
        if length == 1 and not _halves(token) and (meant := _meant(token, cast, own)):
            ahead = [meant, *ahead[1:]]
            named |= {one: names for one, names in things.items() if _begins(ahead, names)}
            mended, length = _token(ahead, cast, named)
            is_slip = not in_dictionary(token.text) and not synonym_among(token.text, {meant})
            if mended.kind != "unknown":
                token = mended._replace(typed=token.text if is_slip or (mended.is_verb and not token.is_verb) else "")
        elif parts := _halves(token):
            words[place : place + 1] = parts
            continue
        found.append(token)
        place += length
    return list(_in_context(_without_denied_target(_with_split_verbs(found))))


def _begins(words: list[str], names: list[str]) -> bool:
    spans = ((name, words[: len(plain_words(name))]) for name in names)
    return any(len(span) == len(plain_words(name)) and matches(" ".join(span), {0: [name]}) for name, span in spans)


def _awaits_a_name(token: Token) -> bool:
    return token.text in ("the", "at", "по") or token.kind in ("attack", "approach", "ordinal")


def _halves(token: Token) -> list[str]:
    """«Атаках2», «удар-защита»."""
    parts = re.fullmatch(r"(\D+)([xх]\d)|(\D+)-(\D+)", token.text)
    is_a_word = token.kind != "unknown" or token.grammar & {"adverb", "adjective"} or classes_of(token.text)
    halves = list(filter(None, parts.groups())) if parts else []
    two_orders = token.kind == "unknown" and all(phrase_at([half], "verbs")[1] for half in halves)
    return [halves[0], ",", halves[1]] if halves and two_orders else [] if is_a_word else halves


def _meant(token: Token, cast: Cast, own: set[str]) -> str:
    if token.kind in ("weapon", "attack"):
        return synonym_among(token.text, own)
    if token.kind != "unknown":
        return ""
    if classes_of(token.text):
        return min(lemmas(token.text) & own, default="") if "verb" in token.grammar else ""
    # «Финтую», "feinted": an ability's name as a verb.
    stems = (word for word in own if word in lemmas(token.text) or _is_verb_from(token, word))
    return cast.mended(token.text) or min(stems, default="") or mended_verb(token.text) or meant_word(token.text, own)


def _is_verb_from(token: Token, noun: str) -> bool:
    stem = noun.rstrip("ая")
    return (
        is_russian(noun)
        and len(stem) > _SHORTEST_CUT
        and token.text.startswith(stem)
        and len(token.text) <= len(stem) + 5
    )


def _token(words: list[str], cast: Cast, things: Mapping[str, list[str]]) -> tuple[Token, int]:
    first = words[0]
    if _PAUSE.fullmatch(first):
        return Token("pause", first), 1
    if first[0] in "[(":
        return Token("bare" if first[0] == "[" else "dice", first, faces_in(first)), 1
    if re.fullmatch(r"\d\)|\W+", first):
        return Token("unknown" if first == "?" else "and", first), 1
    kind, length = phrase_at(words, "ordinals", "words", "verbs")
    name, span = _name(words, cast, things)
    if (idiom := phrase_at(words, "story")[1]) > max(length, span):
        return Token("unknown", " ".join(words[:idiom])), idiom
    whole = name.kind == "fighter" and kind != "he" and cast.is_nominative(name.text, name.numbers[0])
    if span > length or (span == length > 0 and whole and kind not in verb_kinds() and len(name.text) > 2):
        return name, span
    if span == length and name.kind == "thing" and first not in verb_forms():
        # An ability may be called "bash", and a weapon "sword".
        named = any(len(plain_words(one)) == span for thing in name.things for one in things[thing])
        if kind == "weapon" or (named and kind in verb_kinds()):
            return name, span
    if (not kind or (kind == "towards" and len(words) == 1)) and (labelled := cast.labelled(first)):
        return Token("fighter", first, tuple(labelled)), 1
    text = " ".join(words[:length])
    if kind:
        return (Token("ordinal", text, (int(kind),)) if kind.isdigit() else Token(kind, text)), length
    if first.isdigit():
        if words[1:] and "unit" in classes_of(words[1]):
            return Token("measure", " ".join(words[:2])), 2
        return Token("number", first, faces_in(first[:6])), 1
    if re.fullmatch(r"\d*[dдк]\d+", first):
        return Token("filler", first), 1
    if first[0].isdigit() and (ordinal := re.match(r"\d{1,6}", first)):
        following = phrase_at([ordinal[0], *words[1:]], "words", only="slot")[1]
        return (Token("slot", ordinal[0]), following) if following else (Token("ordinal", first, (int(ordinal[0]),)), 1)
    return Token("unknown", first), 1


def _name(words: list[str], cast: Cast, things: Mapping[str, list[str]]) -> tuple[Token, int]:
    """The longest run of words that names a fighter or one of the things."""
    words = words[:_LONGEST_NAME]
    usable = next((n for n, word in enumerate(words) if not word.replace("-", "").replace("'", "", 1).isalnum()), None)
    for length in range(len(words[:usable]) if words[0][0].isalpha() else 0, 0, -1):
        text, after = " ".join(words[:length]), words[length:]
        # «разбойника 2 раза»: the number may be a count, so it can't settle who is meant.
        if words[length - 1] == "2" and phrase_at(after, "words", only="times")[1]:
            continue
        fighters = cast.named(text)
        found = matches(text, things) if len(words[0]) >= _SHORTEST_CUT else []
        found = [one for one in found if not is_cut_short(text, things[one])]
        found = [] if phrase_at([text], "words")[0] in ("filler", "towards", "from", "and") else found
        if found and not (fighters and cast.is_nominative(text, fighters[0])):
            return Token("thing", text, things=tuple(found)), length
        if fighters and not is_cut_short(text, cast.names[fighters[0]] + cast.players.get(fighters[0], [])):
            return Token("fighter", text, tuple(fighters)), length
    return Token("unknown", words[0]), 0


def _may_split_a_verb(token: Token) -> bool:
    describes = (
        token.kind == "unknown" and (token.is_adjective or "adverb" in token.grammar) and not token.is_preposition
    )
    kinds = (
        "filler",
        "twice",
        "thrice",
        "both",
        "again",
        "ordinal",
        "fighter",
        "him",
        "her",
        "number",
        "self",
        "total",
    )
    return describes or token.kind in kinds or token.is_a("determiner")


def _with_split_verbs(tokens: list[Token]) -> list[Token]:
    """«Наносит хану два мощных удара», "raises her battered shield": the verb's phrase is put together."""
    tokens = list(tokens)
    for start in range(len(tokens)):
        if start >= len(tokens) or not (tokens[start].is_verb or tokens[start].kind == "unknown"):
            continue
        words, places = tokens[start].text.split(), [start]
        for place in range(start + 1, min(len(tokens), start + _LONGEST_PHRASE)):
            token = tokens[place]
            # A shield may have a name of several words.
            more = [
                word
                for word in token.text.split()
                if token.kind != "thing" or phrase_at([word], "words")[0] == "shield"
            ]
            if _may_split_a_verb(token) and not phrase_at(words + more, "verbs")[1] > len(words):
                continue
            if token.kind in ("and", "pause") or (token.kind == "thing" and phrase_at(token.text.split(), "verbs")[1]):
                break
            words, places = words + (more or token.text.split()), [*places, place]
            kind, length = phrase_at(words, "verbs")
            if length == len(words):
                # A count or an ordinal between them is about the blow, not the target.
                between = [
                    _as_slot(one, tokens[n + 1])
                    for n, one in enumerate(tokens[:place])
                    if n > start and n not in places and one.text != "her"
                ]
                kept = [token] if token.kind == "thing" and kind in ("stow", "draw") else []
                tokens[start : place + 1] = [Token(kind, " ".join(words), typed=tokens[start].typed), *between, *kept]
                break
    return tokens


def _as_slot(token: Token, following: Token) -> Token:
    """«Второй удар» says which action it is, and «2 удара» how many."""
    if following.kind == "attack" and "noun" in following.grammar and token.kind == "ordinal":
        agrees = token.text.isascii() or not token.text.endswith(("го", "му"))
        return Token("slot", str(token.numbers[0])) if agrees else token
    return Token("twice", token.text) if token.text == "2" and following.is_verb else token


def _without_denied_target(tokens: list[Token]) -> list[Token]:
    """«Бью не хана, а лучника»."""
    for start, token in enumerate(tokens):
        rest = tokens[start + 1 :]
        end = next(
            (
                n
                for n, one in enumerate(rest)
                if one.kind not in ("fighter", "ordinal", "towards", "filler") and one.text != ","
            ),
            0,
        )
        if (
            token.kind == "not"
            and end
            and rest[end].text in ("а", "but")
            and any(one.kind in ("fighter", "ordinal") for one in rest[:end])
        ):
            return tokens[:start] + rest[end + 1 :]
    return tokens


def _stands_for_an_action(tokens: list[Token], place: int) -> bool:
    """«…, второй — по лучнику», "and my second to defend"; but «второго» is always somebody."""
    token, rest = tokens[place], tokens[place + 1 :]
    opens = next((one.kind for one in reversed(tokens[:place]) if one.kind != "filler"), "and") in ("and", "pause")
    if token.text.isascii():
        return (
            opens
            and bool(rest)
            and (rest[0].kind in ("towards", "pause") or rest[0].text == "is")
            and " " not in token.text
        )
    return (
        opens and token.text.endswith(("й", "я")) and (not rest or rest[0].kind in ("towards", "pause", "and", "again"))
    )


def _numbers_the_next(earlier: Token, number: Token, following: Token) -> bool:
    """«По 1 разбойнику»; but «2 разбойников» are two of them."""
    several = following.kind == "fighter" and len(following.numbers) >= max(2, number.numbers[0])
    singular = not following.text.isascii() and "plural" not in following.grammar
    return several and singular and (earlier.is_preposition or earlier.is_verb)


def _numbers_another(tokens: list[Token], place: int) -> bool:
    """ "Attack bandits 1 and 2"."""
    last = place + 1 == len(tokens) or tokens[place + 1].kind in ("and", "pause", "dice", "unknown", "filler", "thing")
    listed = place > 1 and tokens[place - 1].text in ("and", "и", "&") and tokens[place - 2].kind == "fighter"
    return last and listed and tokens[place - 2].text[-1].isdigit() and len(tokens[place].text) == 1


def _leads_to_a_face(rest: list[Token]) -> bool:
    """«Кидаю сам: 86»."""
    return next((token.kind for token in rest if token.kind not in ("self", "pause", "filler")), "") in DICE


def _is_a_saying(tokens: list[Token], place: int) -> bool:
    """ "The best defence is attack" orders neither."""
    sides = (
        takewhile(lambda token: token.kind != "and", side) for side in (reversed(tokens[:place]), tokens[place + 1 :])
    )
    return all(any(token.is_verb for token in side) for side in sides)


def _in_context(tokens: list[Token]) -> Iterator[Token]:
    for place, token in enumerate(tokens):
        earlier = tokens[place - 1] if place else Token("and", "")
        following = tokens[place + 1] if place + 1 < len(tokens) else Token("and", "")
        several = earlier.kind == "fighter" and len(earlier.numbers) > 1
        if several and (number := phrase_at([token.text], "cardinals")[0]) and following.kind != "times":
            yield Token("ordinal", token.text, (int(number),))  # "bandit two"
        elif token.kind == "number" and (
            _numbers_the_next(earlier, token, following) or _numbers_another(tokens, place)
        ):
            yield token._replace(kind="ordinal")
        elif token.kind == "ordinal" and _stands_for_an_action(tokens, place):
            yield Token("slot", str(token.numbers[0]))
            yield from [Token("again", "")] * (following.kind == "and" and token.numbers[0] > 1)
        elif (
            token.kind == "use"
            and any(one.kind in ("slot", "twice") for one in tokens[place + 1 : place + 3])
            and not any(one.kind == "thing" for one in tokens)
        ):
            yield token._replace(kind="filler")  # "use my first action to attack"
        elif token.kind == "use" and _leads_to_a_face(tokens[place + 1 :]):
            yield token._replace(kind="rolled")
        elif (
            token.is_a("missile")
            and following.kind in ("towards", "fighter")
            and earlier.kind in ("and", "pause", "slot", "again")
        ):
            yield token._replace(kind="attack")  # «болт в лучника»
        elif token.kind == "ordinal" and not several and not earlier.is_verb:
            yield _as_slot(token, following)
        elif token.text == "после" and following.is_verb and "genitive" in following.grammar:
            yield token._replace(kind="earlier")
        elif (token.text == "before" and not place) or (token.kind == "earlier" and following.kind in ("and", "he")):
            yield token._replace(kind="unknown")
        elif token.text in ("is", "это") and _is_a_saying(tokens, place):
            yield token._replace(kind="not")
        elif token.text in ("все", "all", "everything") and following.kind == "towards":
            yield token._replace(kind="twice")  # «всё в атаку»
        elif (
            token.kind == "other_round"
            and (earlier.text in ("for", "к") or token.text.startswith("на "))
            and "reload" in (one.kind for one in tokens[:place])
        ):
            yield token._replace(kind="filler")  # "reload for next round"
        elif token.kind == "other" and following.kind == "attack":
            yield token._replace(kind="slot")
        elif (
            token.is_verb
            and "gerund" in token.grammar
            and (
                not token.text.isascii()
                or (earlier.text == "," and any(one.is_verb and "gerund" not in one.grammar for one in tokens[:place]))
            )
        ):
            yield token._replace(weak=True)
        else:
            yield token
