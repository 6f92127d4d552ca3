"""Orders as people write them, in either language: `Karl: attack Wolf, defend`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from game.core.view import Sheet, View
from game.model import orders as o
from game.model.errors import AmbiguousOrder, BadInput, MalformedOrder
from game.model.events import AND_SO_ON, Faces
from game.model.magic import Working
from game.model.values import CHARACTERISTICS, DEFENCES, Cell, Entry
from game.text.language import LANGUAGES
from game.text.names import find, fold, matches, names_of, vocabulary

MAX_LINE = 2000
_PLAIN: dict[str, o.Order] = {
    "defend": o.Defend(), "flee": o.Flee(), "reload": o.Reload(), "wait": o.Wait(), "focus": o.Focus(),
    "release": o.Release(), "fate": o.Fate(True), "no_fate": o.Fate(False),
}  # fmt: skip
_CELL = r"\(?(-?\d{1,6})[ ,]+(-?\d{1,6})\)?"


@cache
def forms(name: str) -> list[str]:
    return [fold(form) for code in LANGUAGES for form in vocabulary(code)["words"][name]]


def any_of(name: str) -> str:
    return "(?:" + "|".join(map(re.escape, sorted(forms(name), key=len, reverse=True))) + ")"


@cache
def _verbs() -> dict[str, str]:
    verbs = {fold(form): verb for code in LANGUAGES for verb, fs in vocabulary(code)["verbs"].items() for form in fs}
    return dict(sorted(verbs.items(), key=lambda pair: -len(pair[0])))


def fighter_named(typed: str, view: View) -> int:
    return find(typed, {sheet.id: names_of(sheet.spec) for sheet in view.fighters.values()}, "fighter")


def _lines(text: str, view: View) -> Iterator[tuple[str, int, str]]:
    for raw in text.splitlines():
        line = raw.replace("：", ":").strip()
        if not fold(line) or line.startswith("#"):
            continue
        name, colon, rest = line.partition(":")
        try:
            if len(line) > MAX_LINE:
                raise MalformedOrder("order-too-long", most=MAX_LINE)
            if not colon:
                raise MalformedOrder("order-no-colon")
            fighter = fighter_named(name, view)
        except BadInput as error:
            raise error.at(line[:80]) from None
        yield line[:80], fighter, rest


def read_posts(text: str, view: View) -> dict[int, o.Orders]:
    """One line for each fighter."""
    posts: dict[int, o.Orders] = {}
    for line, fighter, rest in _lines(text, view):
        try:
            if fighter in posts:
                raise MalformedOrder("order-twice", name=view.fighters[fighter].spec)
            posts[fighter] = read_orders(rest, view, view.fighters[fighter])
        except BadInput as error:
            raise error.at(line) from None
    return posts


def read_dice(text: str, view: View) -> dict[int, Faces]:
    """The faces that each fighter rolled. `?` leaves one die to the seed, and a closing `...` all the rest."""
    dice: dict[int, Faces] = {}
    for line, fighter, rest in _lines(text, view):
        faces = []
        for word in filter(None, re.split(r"[\s,;+]+", fold(rest).rstrip("."))):
            if not re.fullmatch(r"0*[1-9][0-9]{0,5}|\?", word):
                raise BadInput("error-dice-word", name=view.fighters[fighter].spec, word=word).at(line)
            faces.append(0 if word == "?" else int(word))
        dice[fighter] = (*dice.get(fighter, ()), *faces, *[AND_SO_ON] * fold(rest).endswith("..."))
    return dice


def read_orders(text: str, view: View, me: Sheet) -> o.Orders:
    text = re.sub(rf"(?<![^ ,])({_roll()}),(?= {any_of('then')} )", r"\1", fold(text).rstrip(".!… "))
    orders: list[o.Order] = []
    for piece in re.split(r";|(?<!\d),|,(?! ?-?\d)", text):
        for clause in _clauses(piece.strip()):
            once = re.sub(rf"^{any_of('twice')} | {any_of('twice')}$", "", clause)
            orders += [_Reader(view, me).order(once)] * (1 if once == clause else 2)
    return tuple(orders)


def _roll() -> str:
    return "|".join(form for form, verb in _verbs().items() if verb == "roll")


def _clauses(piece: str) -> Iterator[str]:
    """Split at "and" or "then" where another order follows; a name may hold such a word too."""
    joint = rf"(?:^| )(?:{any_of('and')}|{any_of('then')})(?: {any_of('then')})? "
    start = 0
    for found in re.finditer(joint, piece):
        before, after = piece[start : found.start()], piece[found.end() :]
        if _verb_of(after) and not re.fullmatch(_roll(), before):
            yield from [before] if before else []
            start = found.end()
    yield from [piece[start:]] if piece[start:] else []


def _verb_of(clause: str) -> tuple[str, str] | None:
    for form, verb in _verbs().items():
        if clause == form or clause.startswith(form + " "):
            return verb, clause[len(form) :].strip()
    return None


class _Reader:
    def __init__(self, view: View, me: Sheet) -> None:
        self.view, self.me = view, me

    def order(self, clause: str) -> o.Order:
        found = _verb_of(clause)
        if found is None:
            word = clause.split()[0]
            raise MalformedOrder("order-unknown-verb", word=word).suggest(word, _verbs())
        verb, rest = found
        if verb in _PLAIN:
            if rest:
                raise MalformedOrder("order-extra-words", words=rest)
            return _PLAIN[verb]
        order: o.Order = getattr(self, f"_{verb}")(rest)
        return order

    def _bare(self, words: str) -> str:
        return re.sub(rf"^(?:{any_of('filler')} )+", "", words)

    def _find(self, words: str, things: list[Entry], what: str) -> str:
        among = {thing.name: names_of(thing) + self._slot_words(thing) for thing in things}
        return find(words if matches(words, among) else self._bare(words), among, what)

    def _slot_words(self, thing: Entry) -> list[str]:
        return forms("shield") if getattr(thing, "slot", "") == "shield" else []

    def _fighter(self, words: str) -> int:
        if self._bare(words) in forms("self"):
            return self.me.id
        everyone = {sheet.id: names_of(sheet.spec) for sheet in self.view.fighters.values()}
        return find(words if matches(words, everyone) else self._bare(words), everyone, "fighter")

    def _enemy(self, words: str) -> int:
        if words:
            return self._fighter(words)
        enemies = self.view.enemies(self.me)
        if len(enemies) != 1:
            raise AmbiguousOrder("order-whom", candidates=", ".join(enemy.name for enemy in enemies))
        return enemies[0].id

    def _cell(self, words: str) -> Cell:
        found = re.fullmatch(_CELL, self._bare(words))
        if not found:
            raise MalformedOrder("order-needs-cell", words=words)
        return int(found[1]), int(found[2])

    def _psi(self, words: str) -> tuple[str, int]:
        found = re.search(rf"(?:^| ){any_of('psi')} ?(\d{{1,6}})$", words)
        return (words[: found.start()], int(found[1])) if found else (words, 0)

    def _attack(self, words: str) -> o.Order:
        plain = re.sub(rf"(?:^| ){any_of('single')}(?= {any_of('psi')}|$)", "", words).strip()
        name, psi = self._psi(plain)
        return o.Attack(self._enemy(name), psi, plain != words)

    def _approach(self, words: str) -> o.Order:
        return o.Approach(self._enemy(words))

    def _move(self, words: str) -> o.Order:
        if words and not re.search(_CELL, words):
            with suppress(MalformedOrder):
                return o.Approach(self._fighter(words))
        return o.Move(self._cell(words))

    def _open(self, words: str) -> o.Order:
        place, psi = self._psi(re.sub(rf"^{any_of('door')} ", "", words))
        return o.Open(self._cell(place), psi)

    def _wieldable(self) -> list[Entry]:
        return [*self.me.spec.weapons, *self.me.weapons, *([shield.spec] if (shield := self.me.worn("shield")) else [])]

    def _stow(self, words: str) -> o.Order:
        return o.Stow(self._find(words, self._wieldable(), "item") if words not in ("", *forms("weapon")) else "")

    def _draw(self, words: str) -> o.Order:
        return o.Draw(self._find(words, self._wieldable(), "item"))

    def _heal(self, words: str) -> o.Order:
        return o.Heal(self._fighter(words) if words else 0)

    def _use(self, words: str) -> o.Order:
        if found := re.fullmatch(rf"{any_of('bandage')}(?: (.*))?", words):
            return self._heal(found[1] or "")
        return o.Use(*self._aimed(words, list(self.me.spec.supplies), "item"))

    def _cast(self, words: str) -> o.Order:
        return o.Cast(*self._aimed(words, list(self.me.spec.spells), "spell"))

    def _aimed(self, words: str, workings: list[Working], what: str) -> tuple[str, int, Cell | None]:
        """The name takes as many of the words as it can, and the rest is the target."""
        among, pieces = {working.name: names_of(working) for working in workings}, words.split()
        cut = next((n for n in range(len(pieces), 0, -1) if matches(" ".join(pieces[:n]), among)), len(pieces))
        name, rest = find(" ".join(pieces[:cut]), among, what), " ".join(pieces[cut:])
        if re.fullmatch(_CELL, self._bare(rest)):
            return name, 0, self._cell(rest)
        if next(working for working in workings if working.name == name).target == "enemy":
            return name, self._enemy(rest), None
        return name, self._fighter(rest) if rest else 0, None

    def _stance(self, words: str) -> o.Order:
        return o.Stance(find(words, {name: forms(name) for name in DEFENCES}, "word"))

    def _check(self, words: str) -> o.Order:
        test, psi = self._psi(words)
        found = re.fullmatch(r"(.+) (-?\d{1,6})", test)
        if not found:
            raise MalformedOrder("order-needs-difficulty")
        return o.Check(find(found[1], {name: forms(name) for name in CHARACTERISTICS}, "word"), int(found[2]), psi)

    def _roll(self, words: str) -> o.Order:
        if not words:
            return o.Roll()
        then = self.order(re.sub(rf"^{any_of('then')} ", "", words))
        if not isinstance(then, o.Assignable):
            raise MalformedOrder("order-assign-roll")
        return o.Rolled(then)
