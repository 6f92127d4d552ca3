"""Orders as people write them, in either language: `Karl: attack Wolf, defend`."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, lru_cache

from game.core.sheet import Sheet
from game.core.view import View
from game.model import orders as o
from game.model.errors import AmbiguousOrder, BadInput, MalformedOrder
from game.model.events import AND_SO_ON, Faces
from game.model.magic import Working
from game.model.values import CHARACTERISTICS, DEFENCES, Cell, Entry
from game.questions.abilities import abilities_of
from game.text.language import LANGUAGES
from game.text.names import as_written, find, fold, matches, names_of, vocabulary
from game.text.posts import Post, split_posts, undecorated

_LONGEST_NAME = 20  # in words
_PLAIN: dict[str, o.Order] = {
    "defend": o.Defend(), "flee": o.Flee(), "back_off": o.Flee(stay=True),
    "reload": o.Reload(), "wait": o.Wait(), "focus": o.Focus(),
    "release": o.Release(), "fate": o.Fate(True), "no_fate": o.Fate(False),
}  # fmt: skip
_BESIDE = re.compile(r"\(([\d?][\d\s,+?.]*)\)(?=\s*(?:[,;.]|$))")
_CELL = r"\(?(-?\d{1,6})[ ,]+(-?\d{1,6})\)?"


@lru_cache(maxsize=256)
def forms(name: str) -> list[str]:
    return [fold(form) for code in LANGUAGES for form in vocabulary(code)["words"][name]]


@cache
def any_of(name: str) -> str:
    return "(?:" + "|".join(map(re.escape, sorted(forms(name), key=len, reverse=True))) + ")"


@cache
def verb_forms() -> dict[str, str]:
    verbs = {fold(form): verb for code in LANGUAGES for verb, fs in vocabulary(code)["verbs"].items() for form in fs}
    return dict(sorted(verbs.items(), key=lambda pair: -len(pair[0])))


def _everyone(view: View) -> dict[int, list[str]]:
    return {sheet.id: names_of(sheet.spec) for sheet in view.fighters.values()}


def fighter_named(typed: str, view: View) -> int:
    everyone = _everyone(view)
    return find(typed if matches(typed, everyone) else undecorated(typed), everyone, "fighter")


def read_posts(text: str, view: View) -> dict[int, o.Orders]:
    return orders_in(split_posts(text), view)


def read_posts_with_dice(text: str, view: View) -> tuple[dict[int, o.Orders], dict[int, tuple[Faces, ...]]]:
    """`Karl: attack Wolf (86), defend (12)`: the orders, and for those who wrote any, the faces beside each order."""
    posts, beside = list(split_posts(text)), {}
    for place, post in enumerate(posts):
        with suppress(BadInput):
            orders_in([post], view)  # a cell or a name may be in brackets too
            continue
        pieces, faces = _BESIDE.split(post.text), list[Faces]()
        for words, dice in zip(pieces[::2], [*pieces[1::2], ""], strict=True) if pieces[1:] else ():
            ((fighter, orders),) = orders_in([post._replace(text=words)], view).items()
            faces += [()] * (len(orders) - 1) + [dice_in([post._replace(text=dice)], view)[fighter]] * bool(orders)
            beside[fighter] = tuple(faces)
        posts[place] = post._replace(text=";".join(pieces[::2]))
    return orders_in(posts, view), beside


def read_dice(text: str, view: View) -> dict[int, Faces]:
    return dice_in(split_posts(text), view)


def orders_in(posts: Iterable[Post], view: View) -> dict[int, o.Orders]:
    """One post for each fighter."""
    orders: dict[int, o.Orders] = {}
    for post in posts:
        try:
            fighter = fighter_named(post.name, view)
            if fighter in orders:
                raise MalformedOrder("order-twice", name=view.fighters[fighter].spec)
            orders[fighter] = read_orders(post.text, view, view.fighters[fighter])
        except BadInput as error:
            raise error.at(post.line) from None
    return orders


def dice_in(posts: Iterable[Post], view: View) -> dict[int, Faces]:
    """The faces that each fighter rolled. `?` leaves one die to the seed, and a closing `...` all the rest."""
    dice: dict[int, list[int]] = {}
    for post in posts:
        try:
            fighter = fighter_named(post.name, view)
            faces, text = dice.setdefault(fighter, []), fold(post.text)
            for word in filter(None, re.split(r"[\s,;+]+", text.rstrip("."))):
                if not re.fullmatch(r"0{0,5}[1-9][0-9]{0,5}|\?", word) or AND_SO_ON in faces[-1:]:
                    raise BadInput("error-dice-word", name=view.fighters[fighter].spec, word=word[:80])
                faces.append(0 if word == "?" else int(word))
        except BadInput as error:
            raise error.at(post.line) from None
        faces += [AND_SO_ON] * text.endswith("...")
    return {fighter: tuple(faces) for fighter, faces in dice.items()}


def read_orders(text: str, view: View, me: Sheet) -> o.Orders:
    text = undecorated(_glued(fold(text), view))
    text = re.sub(rf"(?<![^ ,])({_roll()}),(?= {any_of('then')} )", r"\1", text.rstrip(".! "))
    text = re.sub(r"\((\d+)[;, ]+(\d+)\)", r"\1 \2", text)
    reader, orders = _Reader(view, me), list[o.Order]()
    for piece in re.split(r";|(?<!\d),|,(?! ?-?\d)", text):
        for clause in _clauses(piece.strip(".! ")):
            once = re.sub(rf"^{_doubling()} | {any_of('twice')}$", "", clause)
            reader.clause = clause
            orders += [reader.order(once)] * (1 if once == clause else 2)
    return tuple(orders)


def check_verbs(text: str) -> None:
    """As much as can be told of orders before there is anybody to give them."""
    for piece in re.split(r";|(?<!\d),|,(?! ?-?\d)", fold(text)):
        for clause in _clauses(piece.strip(".! ")):
            if not _verb_of(re.sub(rf"^{_doubling()} ", "", clause)):
                word = clause.split()[0]
                raise MalformedOrder("order-unknown-verb", word=word).suggest(word, verb_forms())


def _glued(text: str, view: View) -> str:
    """Makes one word of each whole name, so that nothing in "Psi 4" or "Hit and Run" is taken for notation."""
    names = {fold(name) for sheet in view.fighters.values() for name in names_of(sheet.spec)}
    for name in sorted((name for name in names if name in text), key=lambda name: (-len(name), name)):
        glued = name.replace(" ", "_").replace("[", "[_")  # `matches` sees through both
        text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", glued.replace("\\", r"\\"), text)
    return text


def _doubling() -> str:
    return f"(?:{any_of('twice')}|{any_of('two')})"


@cache
def _roll() -> str:
    return "|".join(form for form, verb in verb_forms().items() if verb == "roll")


def _clauses(piece: str) -> Iterator[str]:
    """Split at "and", "then", a full stop and the like, but only where another order follows."""
    word = rf"(?:{any_of('and')}|{any_of('then')}|{any_of('me')}|\+|\d\)|(?<![^.] )\d\.)"
    start = 0
    for found in re.finditer(rf"(?:^|[.!]* )(?:{word} )+|[.!]+ ", piece):
        before, after = piece[start : found.start()], piece[found.end() :]
        if _verb_of(re.sub(rf"^{_doubling()} ", "", after)) and not re.fullmatch(_roll(), before):
            yield from [before] if before else []
            start = found.end()
    yield from [piece[start:]] if piece[start:] else []


def _verb_of(clause: str) -> tuple[str, str] | None:
    plain = clause.replace("_", " ").replace(":", " ") + " "
    for form, verb in verb_forms().items():
        if plain.startswith(form + " "):
            return verb, clause[len(form) :].strip("_: ")
    return None


class _Reader:
    def __init__(self, view: View, me: Sheet) -> None:
        self.view, self.me = view, me
        self.clause = ""
        self.in_hand = me.weapon.name if me.weapon else ""  # as the orders so far leave it

    def order(self, clause: str) -> o.Order:
        found = _verb_of(clause)
        if self._ability_length(clause) > (len(clause.split()) - len(found[1].split()) if found else 0):
            return self._use(clause)  # an ability's name is verb enough
        if found is None:
            word = clause.split()[0]
            raise MalformedOrder("order-unknown-verb", word=word).suggest(word, verb_forms())
        verb, rest = found
        if verb == "punch":
            verb, rest = "attack", f"{rest} {forms('fist')[0]}".strip()
        if verb in _PLAIN:
            if rest:
                raise MalformedOrder("order-extra-words", words=rest)
            return _PLAIN[verb]
        order: o.Order = getattr(self, f"_{verb}")(rest)
        return order

    def _ability_length(self, clause: str) -> int:
        """In words, of an ability's whole name that the clause begins with."""
        words, names = clause.split(), [name for one in abilities_of(self.me) for name in names_of(one)]
        lengths = ((len(name.split()), name) for name in names)
        return max(
            (n for n, name in lengths if n <= len(words) and matches(" ".join(words[:n]), {0: [name]})), default=0
        )

    def _bare(self, words: str) -> str:
        return re.sub(rf"^(?:{any_of('filler')} )+", "", words)

    def _find(self, words: str, things: list[Entry], what: str) -> str:
        among = {thing.name: names_of(thing) + self._slot_words(thing) for thing in things}
        return find(words if matches(words, among) else self._bare(words), among, what)

    def _slot_words(self, thing: Entry) -> list[str]:
        return forms("shield") if getattr(thing, "slot", "") == "shield" else []

    def _fighter(self, words: str) -> int:
        everyone = _everyone(self.view)
        if self._bare(words) in forms("self") and not any(
            self._bare(words) in map(fold, own) for own in everyone.values()
        ):
            return self.me.id
        words = words if matches(words, everyone) else self._bare(words)
        living = {id_: everyone[id_] for id_ in matches(words, everyone) if self.view.fighters[id_].present}
        return find(words, living or everyone, "fighter")

    def _enemy(self, words: str) -> int:
        if words:
            return self._fighter(words)
        enemies = self.view.enemies(self.me)
        if len(enemies) != 1:
            names = (as_written(names_of(enemy.spec), self.clause) for enemy in enemies)
            raise AmbiguousOrder("order-whom", candidates=", ".join(names))
        return enemies[0].id

    def _cell(self, words: str) -> Cell:
        found = re.fullmatch(_CELL, self._bare(words))
        if not found:
            raise MalformedOrder("order-needs-cell", words=words)
        return int(found[1]), int(found[2])

    def _psi(self, words: str) -> tuple[str, int]:
        found = re.search(rf"(?:^{any_of('psi')} ?| {any_of('psi')}[ _]?)(\d{{1,6}})$", words)
        return (words[: found.start()], int(found[1])) if found else (words, 0)

    def _attack(self, words: str) -> o.Order:
        armed = re.sub(
            rf"(?:^| )(?:{any_of('with')} )?(?:{any_of('filler')} )?{any_of('fist')}(?= |$)", "", words
        ).strip()
        # A weapon that is called a fist is a weapon, and one with empty hands punches anyway.
        named = self.me.weapon and any(matches(form, {0: names_of(self.me.weapon)}) for form in forms("fist"))
        words, fist = armed, armed != words and self.in_hand != "" and not named
        plain = re.sub(rf"(?:^| ){any_of('single')}(?= {any_of('psi')}|$)", "", words).strip()
        name, psi = self._psi(plain)
        try:
            target = self._enemy(name)
        except MalformedOrder:
            target = self._enemy(self._without_weapon(name))
        return o.Attack(target, psi, plain != words, fist)

    def _without_weapon(self, words: str) -> str:
        """ "Бью Льва мечом" is an attack, if it is the sword that is in hand."""
        pieces, weapons = words.split(), {weapon.name: weapon for weapon in self.me.weapons}
        among = {name: names_of(weapon) for name, weapon in weapons.items()}
        for cut in range(min(len(pieces), _LONGEST_NAME) + 1):
            for means, rest in ((pieces[cut:], pieces[:cut]), (pieces[:cut], pieces[cut:])):
                named = matches(self._bare(re.sub(rf"^{any_of('with')} ", "", " ".join(means))), among)
                if self.in_hand in named:
                    return " ".join(rest)
                if named:
                    raise MalformedOrder("order-draw-first", item=weapons[named[0]])
        return words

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
        alone = re.sub(rf" {any_of('pair')}$", "", words)
        name = self._find(alone, self._wieldable(), "item")
        if alone != words:
            return o.Draw(name, pair=True)
        if any(weapon.name == name for weapon in self.me.weapons):
            self.in_hand = name
        return o.Draw(name)

    def _heal(self, words: str) -> o.Order:
        return o.Heal(self._fighter(words) if words else 0)

    def _use(self, words: str) -> o.Order:
        if found := re.fullmatch(rf"{any_of('bandage')}(?: (.*))?", words):
            return self._heal(found[1] or "")
        return o.Use(*self._aimed(words, [*abilities_of(self.me), *self.me.spec.supplies], "item"))

    def _cast(self, words: str) -> o.Order:
        return o.Cast(*self._aimed(words, list(self.me.spec.spells), "spell"))

    def _aimed(self, words: str, workings: list[Working], what: str) -> tuple[str, int, Cell | None]:
        """The name takes as many of the words as it can, and the rest is the target."""
        among, pieces = {working.name: names_of(working) for working in workings}, words.split()
        longest = min(len(pieces), _LONGEST_NAME)
        cut = next((n for n in range(longest, 0, -1) if matches(" ".join(pieces[:n]), among)), len(pieces))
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
        words = re.sub(rf"^{any_of('then')} ", "", words)
        then = None if re.match(_roll(), words) else self.order(words)
        if not isinstance(then, o.Assignable):
            raise MalformedOrder("order-assign-roll")
        return o.Rolled(then)
