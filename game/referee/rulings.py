"""A referee's rulings as they are written: `Karl: hp 50`, `new: goblin red 3 4`."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import cast

from msgspec import structs

from game.components.effects import AILMENTS
from game.content import schema
from game.content.rulebook import Rulebook
from game.content.scenes import MAX_FIGHTERS, check_newcomer
from game.core.figure import Figure
from game.core.sheet import Sheet
from game.core.table import Table
from game.core.view import View
from game.model.errors import BadInput, MalformedOrder
from game.model.fighter import Fighter
from game.model.naming import by_label, with_free_name
from game.model.orders import Check
from game.model.scene import TILES, WALKABLE
from game.model.values import CHARACTERISTICS, Cell, plain_id
from game.questions.ailments import proof_against
from game.referee.belongings import BelongingsReader
from game.referee.carrying import with_own_player
from game.referee.ruling_words import any_ruling_word, fighter_ruled_on, ruling_words, split_keyword
from game.systems import outfitting, overrides
from game.text.entries import thing
from game.text.language import LANGUAGES, Language
from game.text.names import find, fold, matches, names_of
from game.text.notation import any_of, forms
from game.text.posts import Post, split_posts

Ruling = Callable[[Table], object]
_EVERYBODY = "(all)"  # in place of a name
_MOST = 1_000_000
_NOT_RULINGS = ("new", "ground", "note", "guard", "crit", "from")
_OF_BELONGINGS = ("gets", "buys", "loses", "takes", "draws", "stows", "repairs", "upgrades")
_RESTS = {"camp": overrides.camp, "town": overrides.town}
_NUMBERS = {
    "hp": "fighter.hp",
    "max": "fighter.hp",
    "gold": "fighter.gold",
    "body": "fighter.body",
    "helmet": "fighter.helmet",
    "psi": "fighter.psi",
    "bandages": "fighter.bandages",
}


_SETTERS: dict[str, Callable[[Table, Figure, int], None]] = {
    "hp": overrides.set_hp,
    "max": overrides.set_max_hp,
    "gold": outfitting.set_gold,
    "body": lambda table, who, left: overrides.set_armour(table, who, "body", left),
    "helmet": lambda table, who, left: overrides.set_armour(table, who, "helmet", left),
    "psi": overrides.set_psi,
    "bandages": overrides.set_bandages,
}


def _word_for(names: Iterable[str]) -> dict[str, list[str]]:
    return {name: [name, *(Language(code).word(name) for code in LANGUAGES)] for name in names}


def subject_of(head: str) -> str:
    """new, ground, note or everybody; empty if the ruling is about a fighter."""
    word = ruling_words().get(fold(head), "")
    return word if word in ("new", "ground", "note") else "everybody" if head == _EVERYBODY else ""


def ruling_posts(text: str) -> Iterator[Post]:
    """`camp` and `town` may stand alone on a line, and are then for everybody."""
    lines = (
        f"{_EVERYBODY}: {one}" if ruling_words().get(fold(one).strip(".!: ")) in _RESTS else one
        for one in text.splitlines()
    )
    for post in split_posts("\n".join(lines), "table-no-colon"):
        yield post._replace(line=post.text.strip()) if post.name == _EVERYBODY else post


def _counted(written: str) -> tuple[str, str] | None:
    """`50 gold` or `a bandage`: which it is, and how many."""
    found = re.fullmatch(rf"(?:(\d\S*) |{any_of('filler')} )?(\w+)", written)
    what = ruling_words().get(found[2]) if found else None
    return (what, found[1] or "1") if found and (what == "bandages" or (what == "gold" and found[1])) else None


def clauses(post: Post) -> list[str]:
    pieces = [post.text] if subject_of(post.name) else re.split(r";|(?<!\d),|,(?! ?\d+\)?\.? *(?:[,;]|$))", post.text)
    if not (found := [piece.strip() for piece in pieces if fold(piece).strip(". ")]):
        raise MalformedOrder("table-no-ruling")
    return found


class RulingReader:
    def __init__(self, view: View, book: Rulebook, seed: int, leaders: Mapping[str, str]) -> None:
        self.view, self.book, self.seed, self.leaders = view, book, seed, leaders

    def read(self, head: str, clause: str) -> Ruling:
        match subject_of(head):
            case "note":
                return partial(overrides.note, text=schema.text(clause))
            case "new":
                return partial(overrides.bring_in, spec=self._newcomer(clause), seed=self.seed)
            case "ground":
                return self._ground(re.sub(r"(?<=\w)\.$", "", fold(clause)))
            case "everybody":
                rest = _RESTS[ruling_words()[fold(clause).strip(".!: ")]]
                return lambda table: rest(table, [one for one in table.figures.values() if one.hp])
        sheet = fighter_ruled_on(head, self.view)
        change = self._about(sheet, fold(clause).rstrip("."))
        return lambda table: change(table, table.figures[sheet.id])

    def _about(self, sheet: Sheet, clause: str) -> Callable[..., object]:
        clause = re.sub(r"^([-+−–]? ?\d\S*) ([^\W\d]+(?: [^\W\d]+)?)", r"\2 \1", clause)  # "-20 hp"
        word, rest = split_keyword(clause)
        what = ruling_words().get(word)
        if what is None or what in _NOT_RULINGS:
            raise MalformedOrder("table-unknown", word=word).suggest(word, ruling_words())
        on_the_field = what in ("leaves", "disarmed")
        if not (sheet.present if on_the_field else sheet.alive or what in ("hp", "at", "fate", "loses", "gold")):
            raise BadInput("table-gone", name=sheet.spec)
        if what == "gets" and matches(rest, {0: [form for form, key in ruling_words().items() if key == "fate"]}):
            self._needs("fighter.fate", rest)
            return overrides.grant_fate
        if what in ("gets", "loses") and (counted := _counted(rest)):
            what, rest = counted[0], ("+" if what == "gets" else "-") + counted[1]
        if what in _OF_BELONGINGS and not rest and what not in ("stows", "repairs"):
            raise MalformedOrder("ruling-needs-thing", word=word)
        if what in _NUMBERS:
            return self._number(sheet, what, word, rest)
        if what in _OF_BELONGINGS:
            return cast("Callable[..., object]", getattr(BelongingsReader(self.view, self.book, sheet), what)(rest))
        match what:
            case "at":
                return partial(overrides.place, cell=self._free_cell(rest, sheet))
            case "effect" | "cure":
                return self._effect(sheet, rest, on=what == "effect")
            case "damage":
                return self._damage(rest)
            case "check":
                return self._test(rest)
        if rest:
            raise MalformedOrder("order-extra-words", words=rest)
        if what in _RESTS:
            return lambda table, who: _RESTS[what](table, [who])
        if what == "fate":
            self._needs("fighter.fate", word)
            if not sheet.alive:
                self._free_cell(f"{sheet.at[0]} {sheet.at[1]}", sheet)
            return overrides.call_fate
        return overrides.send_off if what == "leaves" else overrides.disarm

    def _effect(self, sheet: Sheet, written: str, on: bool) -> Callable[..., object]:
        """An ailment or an effect of the rules; a cure also lifts what a spell or a supply has lent."""
        effects = self.view.rules.effects
        known = _word_for(AILMENTS) | {id_: names_of(one) for id_, one in effects.items() if id_ == plain_id(id_)}
        upon = {id_: known.get(id_) or names_of(effects.get(id_) or thing(self.view, id_)) for id_ in sheet.effects}
        effect = find(written, upon if not on and matches(written, upon) else known, "word")
        if effect in AILMENTS and self.view.rules.edition == 1:  # its d100 had no numbers for them
            self._needs("fighter.effects", written)
        if on and proof_against(sheet, effect):
            raise BadInput("ruling-immune", name=sheet.spec)
        return partial(overrides.set_effect, effect=effect, on=on)

    def _needs(self, key: str, word: str) -> None:
        if not self.book.has(key):
            raise BadInput("table-not-here", rules=self.book.rules.base, word=word)

    def _number(self, sheet: Sheet, what: str, word: str, written: str) -> Callable[..., object]:
        self._needs(_NUMBERS[what], word)
        found = re.fullmatch(r"([-+−–]?) ?([0-9dдк][-+−–0-9dдк% ]*)", written)
        if not found:
            raise MalformedOrder("table-needs-number", word=word)
        sign, amount = {"": 0, "+": 1}.get(found[1], -1), schema.read_damage(found[2])
        now = sheet.spec.gold if what == "gold" else getattr(sheet, "max_hp" if what == "max" else what)

        def change(table: Table, who: Figure) -> None:
            rolled = overrides.roll(table, who, amount)
            value = now + sign * rolled if sign else rolled
            if what == "gold" and value < 0:
                raise BadInput("ruling-too-dear", name=sheet.spec, price=rolled, gold=now)
            if what == "hp" and sign:
                value = min(value, sheet.max_hp)
            value = schema.whole(max(int(what == "max"), value), 0, _MOST)
            if what == "hp" and value and not sheet.present and not (sheet.fled and self.view.outcome != "ongoing"):
                self._free_cell(f"{sheet.at[0]} {sheet.at[1]}", sheet)
            _SETTERS[what](table, who, value)

        return change

    def _cell(self, written: str) -> Cell:
        found = re.fullmatch(r"\(?([0-9]{1,6})[ ,]+([0-9]{1,6})\)?", written)
        if not found:
            raise MalformedOrder("order-needs-cell", words=written)
        (x, y), field = (int(found[1]), int(found[2])), self.view.field
        if (x, y) not in field.tiles:
            raise BadInput("order-off-map", x=x, y=y, width=field.width, height=field.height)
        return x, y

    def _free_cell(self, written: str, mover: Sheet | None) -> Cell:
        x, y = cell = self._cell(written)
        if cell not in self.view.field.steps:
            raise BadInput("order-not-ground", x=x, y=y)
        if (holder := self.view.occupant(cell)) and holder is not mover:
            raise BadInput("error-same-cell", x=x, y=y, name=holder.spec)
        return cell

    def _damage(self, written: str) -> Callable[..., object]:
        guard, crit = any_ruling_word("guard"), any_ruling_word("crit")
        found = re.fullmatch(rf"(.*?)(?: {guard} ([0-9]{{1,6}}))?( {crit})?", written)
        assert found
        if found[2] or found[3]:
            self._needs("fighter.body", written[len(found[1]) :].split()[0])
        damage = schema.read_damage(found[1])
        return partial(overrides.strike_from_outside, damage=damage, guard=int(found[2] or 0), crit=bool(found[3]))

    def _test(self, written: str) -> Callable[..., object]:
        found = re.fullmatch(r"(?:(.+) )?([0-9]{1,6})", written)
        pools = Check in self.view.ruleset.orders
        if not found or (pools and not found[1]):
            raise MalformedOrder("order-needs-difficulty")
        if pools and not 1 <= int(found[2]) <= self.view.house.max_difficulty:
            raise BadInput("order-difficulty", most=self.view.house.max_difficulty)
        named = find(found[1], {name: forms(name) for name in CHARACTERISTICS}, "word") if found[1] else "luck"
        return partial(overrides.free_test, characteristic=named, difficulty=int(found[2]))

    def _ground(self, written: str) -> Ruling:
        found = re.fullmatch(r"([0-9]+[ ,]+[0-9]+) (.+)", written)
        cell = self._cell(found[1] if found else written)
        named = _word_for(TILES.values())
        tile = find(found[2] if found else "", {sign: [*named[name], sign] for sign, name in TILES.items()}, "word")
        if tile not in WALKABLE and (holder := self.view.occupant(cell)):
            raise BadInput("error-same-cell", x=cell[0], y=cell[1], name=holder.spec)
        return partial(overrides.lay_tile, cell=cell, tile=tile)

    def _newcomer(self, written: str) -> Fighter:
        filler, cell = f"(?:{any_of('filler')} )", "[0-9]+[ ,]+[0-9]+"
        pattern = rf"(?i)(.+?),? {filler}?([^ ,]+),? {filler}*({cell}),?(?: (.+?))?\.?"
        found = re.fullmatch(pattern, " ".join(written.split()))
        if not found:
            raise MalformedOrder("table-bad-newcomer")
        here = [sheet.spec for sheet in self.view.fighters.values()]
        if len(here) >= MAX_FIGHTERS:
            raise BadInput("error-long", most=MAX_FIGHTERS)
        kinds = {spec.name: spec for spec in here if not spec.kind}
        own = {fold(name) for spec in kinds.values() for name in names_of(spec)}  # they come before their namesakes
        kinds |= {kind.name: kind for kind in self.book.all(Fighter) if own.isdisjoint(map(fold, names_of(kind)))}
        spec = by_label(kinds[find(found[1], {name: names_of(kind) for name, kind in kinds.items()}, "fighter")])
        side = find(found[2], _word_for(dict.fromkeys(other.side for other in here)), "word")
        if found[4]:
            spec = structs.replace(spec, name=schema.name(found[4]), label={})
        else:
            spec = with_free_name(spec, [other.name for other in here])
        leader = next(other.ai for other in here if other.side == side)
        spec = structs.replace(spec, side=side, at=self._free_cell(found[3], None), ai=leader, player="")
        spec = with_own_player(spec, tuple(here), self.leaders)
        check_newcomer(self.view.field, structs.replace(spec, at=None), here)
        return spec
