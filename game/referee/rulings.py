"""A referee's rulings as they are written: `Karl: hp 50`, `new: goblin red 3 4`."""

import re
from collections.abc import Callable, Iterable
from functools import cache, partial

from msgspec import structs

from game.content import schema
from game.content.rulebook import Rulebook
from game.content.scenes import MAX_FIGHTERS, check_newcomer
from game.core.sheet import Sheet
from game.core.table import Table
from game.core.view import View
from game.model.errors import BadInput, MalformedOrder
from game.model.fighter import Fighter
from game.model.gear import Weapon
from game.model.naming import by_label, with_free_name
from game.model.orders import Check
from game.model.scene import TILES, WALKABLE
from game.model.values import CHARACTERISTICS, Cell
from game.systems import overrides
from game.text.language import LANGUAGES, Language
from game.text.names import find, fold, names_of, vocabulary
from game.text.notation import any_of, fighter_named, forms
from game.text.posts import Post

Ruling = Callable[[Table], object]
_MOST = 1_000_000
_EFFECTS = ("bleeding", "poison", "stun", "injury")
_NUMBERS = {
    "hp": "fighter.hp",
    "body": "fighter.body",
    "helmet": "fighter.helmet",
    "psi": "fighter.psi",
    "bandages": "fighter.bandages",
}


@cache
def _keywords() -> dict[str, str]:
    return {fold(form): key for code in LANGUAGES for key, own in vocabulary(code)["rulings"].items() for form in own}


def _word_for(names: Iterable[str]) -> dict[str, list[str]]:
    return {name: [name, *(Language(code).word(name) for code in LANGUAGES)] for name in names}


def subject_of(head: str) -> str:
    """new, ground or note; empty if the ruling is about a fighter."""
    word = _keywords().get(fold(head), "")
    return word if word in ("new", "ground", "note") else ""


def clauses(post: Post) -> list[str]:
    pieces = [post.text] if subject_of(post.name) else re.split(r";|(?<!\d),|,(?! ?\d+\)?\.? *(?:[,;]|$))", post.text)
    if not (found := [piece.strip() for piece in pieces if fold(piece).strip(". ")]):
        raise MalformedOrder("table-no-ruling")
    return found


class RulingReader:
    def __init__(self, view: View, book: Rulebook, seed: int) -> None:
        self.view, self.book, self.seed = view, book, seed

    def read(self, head: str, clause: str) -> Ruling:
        match subject_of(head):
            case "note":
                return partial(overrides.note, text=schema.text(clause))
            case "new":
                return partial(overrides.bring_in, spec=self._newcomer(clause), seed=self.seed)
            case "ground":
                return self._ground(re.sub(r"(?<=\w)\.$", "", fold(clause)))
        sheet = self.view.fighters[fighter_named(head, self.view)]
        change = self._about(sheet, fold(clause).rstrip("."))
        return lambda table: change(table, table.figures[sheet.id])

    def _about(self, sheet: Sheet, clause: str) -> Callable[..., object]:
        clause = re.sub(r"^([-+−–]? ?\d\S*) (\w+)", r"\2 \1", clause)  # "-20 hp"
        word, rest = re.split(r"$|[ =]+|(?<=\w)(?=[-+−–]\d)", clause, maxsplit=1)
        what = _keywords().get(word)
        if what is None or what in ("new", "ground", "note", "guard", "crit"):
            raise MalformedOrder("table-unknown", word=word).suggest(word, _keywords())
        if not sheet.present and what not in ("hp", "at"):
            raise BadInput("table-gone", name=sheet.spec)
        if what in _NUMBERS:
            return self._number(sheet, what, word, rest)
        match what:
            case "at":
                return partial(overrides.place, cell=self._free_cell(rest, sheet))
            case "effect" | "cure":
                self._needs("fighter.effects", word)
                return partial(
                    overrides.set_effect, effect=find(rest, _word_for(_EFFECTS), "word"), on=what == "effect"
                )
            case "gets":
                weapons = {weapon.name: weapon for weapon in (*self.book.all(Weapon), *sheet.spec.weapons)}
                name = find(rest, {name: names_of(weapon) for name, weapon in weapons.items()}, "word")
                self.book.check(structs.replace(sheet.spec, weapons=(*sheet.weapons, weapons[name])))
                return partial(overrides.give_weapon, weapon=weapons[name])
            case "damage":
                return self._damage(rest)
            case "check":
                return self._test(rest)
        if rest:
            raise MalformedOrder("order-extra-words", words=rest)
        return overrides.send_off if what == "leaves" else overrides.disarm

    def _needs(self, key: str, word: str) -> None:
        if not self.book.has(key):
            raise BadInput("table-not-here", rules=self.book.rules.base, word=word)

    def _number(self, sheet: Sheet, what: str, word: str, written: str) -> Callable[..., object]:
        self._needs(_NUMBERS[what], word)
        found = re.fullmatch(r"([-+−–]?) ?([0-9]{1,9})", written)
        if not found:
            raise MalformedOrder("table-needs-number", word=word)
        change = {"": 0, "+": 1}.get(found[1], -1) * int(found[2])
        value = schema.whole(max(0, getattr(sheet, what) + change) if found[1] else int(found[2]), 0, _MOST)
        if what == "hp" and value and not sheet.present:
            self._free_cell(f"{sheet.at[0]} {sheet.at[1]}", sheet)
        if what in ("body", "helmet"):
            return partial(overrides.set_armour, slot=what, left=value)  # type: ignore[arg-type]
        setter = {"hp": overrides.set_hp, "psi": overrides.set_psi, "bandages": overrides.set_bandages}[what]
        return lambda table, who: setter(table, who, value)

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
        words = {
            key: "|".join(form for form, meant in _keywords().items() if meant == key) for key in ("guard", "crit")
        }
        found = re.fullmatch(rf"(.*?)(?: (?:{words['guard']}) ([0-9]{{1,6}}))?( (?:{words['crit']}))?", written)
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
        spec = structs.replace(spec, side=side, at=self._free_cell(found[3], None), ai=leader)
        check_newcomer(self.view.field, structs.replace(spec, at=None), here)
        return spec
