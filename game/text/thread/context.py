"""The words whose meaning depends on their neighbours."""

from collections.abc import Iterator
from itertools import takewhile

from game.text.thread.phrases import phrase_at
from game.text.thread.tokens import DICE, NAMES, Token

_LONGEST_PHRASE = 8
_EDGE = Token("and", "")
_WITHIN_A_VERB = {*NAMES, "filler", "twice", "thrice", "both", "again", "him", "her", "number", "self", "total"}


def in_context(tokens: list[Token]) -> list[Token]:
    tokens = _without_denied_target(list(_with_split_verbs(tokens)))
    return [one for place, token in enumerate(tokens) for one in _meaning(tokens[:place], token, tokens[place + 1 :])]


def _with_split_verbs(tokens: list[Token]) -> Iterator[Token]:
    """«Наносит хану два мощных удара», "raises her battered shield": the verb's phrase is put together."""
    while tokens:
        joined, length = _split_verb(tokens[:_LONGEST_PHRASE])
        yield from joined
        tokens = tokens[length:]


def _split_verb(tokens: list[Token]) -> tuple[list[Token], int]:
    first, words, between = tokens[0], tokens[0].text.split(), list[Token]()
    for place, token in enumerate(tokens[1:] if first.is_verb or first.kind == "unknown" else (), 1):
        own = token.text.split()
        if token.kind in ("and", "pause") or (token.kind == "thing" and phrase_at(own, "verbs")[1]):
            break
        if token.kind == "thing":  # a shield may have a name of several words
            own = [word for word in own if phrase_at([word], "words")[0] == "shield"] or own
        kind, length = phrase_at(words + own, "verbs")
        if length <= len(words) and _may_split_a_verb(token):
            between += [_about_the_blow(token, (*tokens, _EDGE)[place + 1])] * (token.text != "her")
            continue
        words += own
        if length == len(words):
            handled = [token] * (token.kind == "thing" and kind in ("stow", "draw"))
            return [Token(kind, " ".join(words), typed=first.typed), *between, *handled], place + 1
    return [first], 1


def _may_split_a_verb(token: Token) -> bool:
    adverb = token.kind == "unknown" and "adverb" in token.grammar and not token.is_preposition
    return adverb or token.is_adjective or token.kind in _WITHIN_A_VERB or token.is_a("determiner")


def _about_the_blow(token: Token, following: Token) -> Token:
    """«Второй удар» says which action it is, and «2 удара» how many."""
    if following.kind == "attack" and "noun" in following.grammar and token.kind == "ordinal":
        agrees = token.is_english or not token.text.endswith(("го", "му"))
        return Token("slot", str(token.numbers[0])) if agrees else token
    return Token("twice", token.text) if token.text == "2" and following.is_verb else token


def _without_denied_target(tokens: list[Token]) -> list[Token]:
    """«Бью не хана, а лучника»."""
    for start in (place for place, token in enumerate(tokens) if token.kind == "not"):
        rest = tokens[start + 1 :]
        denied = list(takewhile(lambda one: one.kind in (*NAMES, "towards", "filler") or one.text == ",", rest))
        if any(one.kind in NAMES for one in denied) and (*rest, _EDGE)[len(denied)].text in ("а", "but"):
            return tokens[:start] + rest[len(denied) + 1 :]
    return tokens


def _meaning(before: list[Token], token: Token, after: list[Token]) -> list[Token]:
    earlier, following = (_EDGE, *before)[-1], (*after, _EDGE)[0]
    name = before[-2] if before[1:] and earlier.text in ("номер", "number") else earlier
    several = name.kind == "fighter" and len(name.numbers) > 1
    if several and (number := phrase_at([token.text], "cardinals")[0]) and following.kind != "times":
        return [Token("ordinal", token.text, (int(number),))]  # "bandit two"
    if token.kind == "ordinal" and _stands_for_an_action(before, token, following):
        repeats = following.kind == "and" and token.numbers[0] > 1  # «удар по хану, и сразу второй»
        return [Token("slot", str(token.numbers[0])), *[Token("again", "")] * repeats]
    if token.kind == "ordinal" and not several and not earlier.is_verb:
        return [_about_the_blow(token, following)]
    if kind := _other_kind(before, token, after):
        return [token._replace(kind=kind)]
    describes = earlier.text == "," and any(one.is_verb and "gerund" not in one.grammar for one in before)
    return [token._replace(weak=token.is_verb and "gerund" in token.grammar and (describes or not token.is_english))]


def _other_kind(before: list[Token], token: Token, after: list[Token]) -> str:
    earlier, following = (_EDGE, *before)[-1], (*after, _EDGE)[0]
    match token.kind, token.text:
        case "number", _ if _numbers_the_next(earlier, token, following) or _numbers_another(before, token, following):
            return "ordinal"
        case "use", _ if {"slot", "twice"} & _kinds(after[:2]) and "thing" not in _kinds(before + after):
            return "filler"  # "use my first action to attack"
        case "use", _ if next((one.kind for one in after if one.kind not in ("self", "pause", "filler")), "") in DICE:
            return "rolled"  # «кидаю сам: 86»
        case _, "после" if following.is_verb and "genitive" in following.grammar:
            return "earlier"
        case _, "before" if not before:
            return "unknown"
        case "earlier", _ if following.kind in ("and", "he"):
            return "unknown"
        case _, "is" | "это" if _is_a_saying(before, after):
            return "not"
        case _, "все" | "all" | "everything" if following.kind == "towards":
            return "twice"  # «всё в атаку»
        case "other_round", text if "reload" in _kinds(before) and (earlier.text in ("for", "к") or text[:3] == "на "):
            return "filler"  # "reload for next round"
        case "other", _ if following.kind == "attack":
            return "slot"
    opens = next((one.kind for one in reversed(before) if one.kind != "filler"), "and") in (
        "and",
        "pause",
        "slot",
        "again",
    )
    return "attack" if opens and token.is_a("missile") and following.kind in ("towards", "fighter") else ""  # «болт в…»


def _kinds(tokens: list[Token]) -> set[str]:
    return {token.kind for token in tokens}


def _stands_for_an_action(before: list[Token], ordinal: Token, following: Token) -> bool:
    """«…, второй — по лучнику», "and my second to defend"; but «второго» is always somebody."""
    if next((one.kind for one in reversed(before) if one.kind != "filler"), "and") not in ("and", "pause"):
        return False
    if ordinal.is_english:
        return " " not in ordinal.text and (following.kind in ("towards", "pause") or following.text == "is")
    return ordinal.text.endswith(("й", "я")) and following.kind in ("towards", "pause", "and", "again")


def _numbers_the_next(earlier: Token, number: Token, following: Token) -> bool:
    """«По 1 разбойнику»; but «2 разбойников» are two of them."""
    several = following.kind == "fighter" and len(following.numbers) >= max(2, number.numbers[0])
    singular = not following.is_english and "plural" not in following.grammar
    return several and singular and (earlier.is_preposition or earlier.is_verb)


def _numbers_another(before: list[Token], number: Token, following: Token) -> bool:
    """As in "attack bandits 1 and 2"."""
    name, link = (_EDGE, _EDGE, *before)[-2:]
    listed = link.text in ("and", "и", "&") and name.kind == "fighter" and name.text[-1].isdigit()
    return listed and len(number.text) == 1 and following.kind in ("and", "pause", "dice", "unknown", "filler", "thing")


def _is_a_saying(before: list[Token], after: list[Token]) -> bool:
    """As in "the best defence is attack", which orders neither."""
    sides = (takewhile(lambda token: token.kind != "and", side) for side in (before[::-1], after))
    return all(any(token.is_verb for token in side) for side in sides)
