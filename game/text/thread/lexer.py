"""A sentence as tokens, with its slips mended."""

import re
from collections.abc import Collection, Mapping

from game.text.morphology import in_dictionary, is_russian, lemmas
from game.text.names import fold, matches
from game.text.notation import verb_forms
from game.text.thread.cast import Cast, is_cut_short, is_small, meant_word
from game.text.thread.context import in_context
from game.text.thread.phrases import classes_of, mended_verb, phrase_at, plain_words, synonym_among, verb_kinds
from game.text.thread.tokens import FACE, Token, faces_in

_LONGEST_NAME = 6  # in words
_LONGEST_PHRASE = 8
_SHORTEST_CUT = 3
_LONGEST_VERB_ENDING = 5
_WORD = re.compile(
    rf"[\[(] ?{FACE}(?:(?:[ ,;+/]| и | and )+{FACE})* ?!*[\])]"
    r"|(?<![\w(])\d\)(?= ?[^\W\d])|\d+-?(?:st|nd|rd|th|г?о|ого|о?му|ы?й|ой|о?е|ы?м|а?я)\b"
    r"|\d*[dдк]\d+\b|[^\W\d]+\d+|\d[xх]\b|'s\b|[^\W\d]+(?:(?:-|'(?!s\b))[^\W\d]+)*|\d+|->|=>|[,;+&/→|?]"
    r"|[():\[\]—–]|(?<= )--?(?= )|\.\.\."
)
_PAUSE = re.compile(r"[():\[\]—–]|--?|\.\.\.")


class Lexer:
    def __init__(self, cast: Cast, things: Mapping[str, list[str]], abilities: Collection[str]) -> None:
        self.cast, self.things, self.abilities = cast, things, abilities
        self.own = {word for names in things.values() for name in names for word in plain_words(name)}

    def tokens(self, sentence: str) -> list[Token]:
        text = self.cast.without_signs(fold(sentence)).replace("×", "x").replace("w/", "with ")
        text = re.sub(r"\b[xх] ?[=:] ?(\d+),? ?[yу] ?[=:] ?(\d+)", r"\1 \2", text)
        words = _WORD.findall(re.sub(r"\b([xх]) (?=[23]\b)", r"\1", text))
        found: list[Token] = []
        while words:
            token, length = self._next(words[:_LONGEST_PHRASE], found)
            if halves := _halves(token):
                words[:1] = halves
                continue
            if length == 1 and (meant := self._meant(token)):
                mended, more = self._next([meant, *words[1:_LONGEST_PHRASE]], found)
                is_slip = not in_dictionary(token.text) and not synonym_among(token.text, {meant})
                if mended.kind != "unknown":
                    is_slip = is_slip or (mended.is_verb and not token.is_verb)
                    token, length = mended._replace(typed=token.text if is_slip else ""), more
            found.append(token)
            del words[:length]
        return in_context(found)

    def _next(self, words: list[str], before: list[Token]) -> tuple[Token, int]:
        # A label may spell a preposition, but no order ends in one: «атакую в, защита».
        aimed = before and before[-1].kind in ("attack", "approach") and (not words[1:] or words[1][0] in ",;(")
        if aimed and (labelled := self.cast.labelled(words[0])):
            return Token("fighter", words[0], tuple(labelled)), 1
        # Abilities have names such as "overhead blow", so a part of one counts only after "use".
        used = any(token.kind in ("use", "cast") for token in before[-2:])
        things = {
            one: names
            for one, names in self.things.items()
            if used or one not in self.abilities or _begins(words, names)
        }
        token, length = _token(words, self.cast, things)
        if not token.is_verb:
            return token, length
        if length > 1 and any(_begins(words[1:], self.things[one]) for one in self.abilities):
            return Token("use", words[0]), 1  # «делаю выпад», for one who has such an ability
        if before and _awaits_a_name(before[-1]) and (name := _name(words, self.cast, {}))[1] >= length:
            return name  # "attack the guard"
        return token, length

    def _meant(self, token: Token) -> str:
        word = token.text
        if token.kind in ("weapon", "attack"):
            return synonym_among(word, self.own)
        if token.kind != "unknown":
            return ""
        if classes_of(word):
            return min(lemmas(word) & self.own, default="") if "verb" in token.grammar else ""
        verb_from = min((own for own in self.own if _is_made_from(word, own)), default="")
        return self.cast.mended(word) or verb_from or mended_verb(word) or meant_word(word, self.own)


def _is_made_from(word: str, noun: str) -> bool:
    """«Финтую», "feinted": an ability's name as a verb."""
    stem = noun.rstrip("ая")
    russian = is_russian(noun) and len(stem) > _SHORTEST_CUT and len(word) <= len(stem) + _LONGEST_VERB_ENDING
    return noun in lemmas(word) or (russian and word.startswith(stem))


def _begins(words: list[str], names: list[str]) -> bool:
    spans = ((name, words[: len(plain_words(name))]) for name in names)
    return any(len(span) == len(plain_words(name)) and matches(" ".join(span), {0: [name]}) for name, span in spans)


def _awaits_a_name(token: Token) -> bool:
    return token.text in ("the", "at", "по") or token.kind in ("attack", "approach", "ordinal")


def _halves(token: Token) -> list[str]:
    """«Атаках2», «удар-защита»."""
    parts = re.fullmatch(r"(\D+)([xх]\d)|(\D+)-(\D+)", token.text)
    if not parts or token.kind != "unknown" or classes_of(token.text):
        return []
    first, second = filter(None, parts.groups())
    if phrase_at([first], "verbs")[1] and phrase_at([second], "verbs")[1]:
        return [first, ",", second]
    return [] if token.grammar & {"adverb", "adjective"} else [first, second]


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
        found = [one for one in found if not is_cut_short(text, things[one]) and not is_small(text)]
        if found and not (fighters and cast.is_nominative(text, fighters[0])):
            return Token("thing", text, things=tuple(found)), length
        if fighters and not is_cut_short(text, cast.names[fighters[0]] + cast.players.get(fighters[0], [])):
            return Token("fighter", text, tuple(fighters)), length
    return Token("unknown", words[0]), 0
