"""A sentence as orders. Every word of it must have its place in one, or the sentence is no order at all."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from game.core.sheet import Sheet
from game.model import orders as o
from game.model.errors import AmbiguousOrder, BadInput, MalformedOrder
from game.model.events import Faces
from game.model.values import Entry
from game.questions.abilities import abilities_of
from game.text.names import names_of
from game.text.notation import read_orders
from game.text.thread.cast import Cast
from game.text.thread.clauses import Clause, clauses_of
from game.text.thread.rollers import Roll
from game.text.thread.targets import Targets
from game.text.thread.tokens import Token, tokens_of

_LIKE_A_COUNT = 3  # a bare number up to this may be a count or a place in a list, so it is no die


@dataclass
class Step:
    """One order with the dice beside it; or, with no order, dice that stand alone."""

    order: o.Order | None
    faces: Faces = ()
    bare: bool = False  # its dice were in square brackets
    remarks: list[BadInput] = field(default_factory=list)
    line: int = 0
    slot: int = 0  # which action the player says that it is
    roll: Roll | None = None  # from a roller's line
    restarts: bool = False  # "no, rather…": the orders before it are withdrawn


def _with_early_rolls(steps: list[Step]) -> list[Step]:
    """ "Roll, then defend" is one order."""
    joined: list[Step] = []
    for step in steps:
        if joined and joined[-1].order == o.Roll() and isinstance(step.order, o.Assignable):
            step.order, step.faces = o.Rolled(step.order), joined.pop().faces + step.faces
        joined.append(step)
    return joined


class SentenceReader:
    """Reads one post's sentences in turn, remembering whom they have named and what they leave in hand."""

    def __init__(self, cast: Cast, me: Sheet) -> None:
        self.cast, self.view, self.me = cast, cast.view, me
        self.targets = Targets(cast, me)
        self.in_hand = me.weapon.name if me.weapon else ""
        self.last: o.Order | None = None
        shield = [item.spec for item in [me.worn("shield")] if item]
        workings = (*abilities_of(me), *me.spec.supplies, *me.spec.spells)
        self.workings = {working.name: working for working in workings}
        self.things: dict[str, Entry] = {one.name: one for one in (*me.spec.weapons, *me.weapons, *shield, *workings)}

    def tokens(self, sentence: str) -> list[Token]:
        return tokens_of(sentence, self.cast, {name: names_of(thing) for name, thing in self.things.items()})

    def read(self, sentence: str) -> list[Step]:
        tokens = self.tokens(sentence)
        before = self.in_hand, self.last, self.targets.last
        try:
            clauses = clauses_of(tokens, self.cast.actions(self.me))
            clauses = [clause for clause in clauses if not clause.is_aside] or clauses
            return _with_early_rolls([step for clause in clauses for step in self._steps(clause)])
        except BadInput:
            self.in_hand, self.last, self.targets.last = before
            self.targets.overhear(tokens)
            raise

    def _steps(self, clause: Clause) -> list[Step]:
        typed, remarks = clause.text, [BadInput("post-slip", typed=t.typed, word=t.text) for t in clause.all if t.typed]
        slot = clause.slot()
        try:
            orders = self._orders(clause, remarks)
            times = 1 if clause.has("both") and len(orders) == 2 else clause.times()
            faces, bare = self._dice(clause)
            clause.finish()
        except MalformedOrder as error:
            times, orders, faces, bare = 1, self._in_notation(clause, typed, error), (), False
        if not orders:
            return [Step(None, faces, bare)] if faces else []
        self.last = orders[-1]
        for order in orders:
            if isinstance(order, o.Draw) and not order.pair and any(w.name == order.item for w in self.me.weapons):
                self.in_hand = order.item
        steps = [Step(order) for order in list(orders) * times]
        steps[0].remarks, steps[0].slot = remarks, slot
        share = len(faces) // times if not bare and len(faces) % times == 0 else 0
        for place, step in enumerate(steps if share and len(orders) == 1 else ()):
            step.faces = faces[place * share : (place + 1) * share]
        if not share or len(orders) > 1:
            steps[-1 if bare else 0].faces, steps[-1].bare = faces, bare
        return steps

    def _in_notation(self, clause: Clause, typed: str, error: BadInput) -> Sequence[o.Order]:
        """The rarer orders have one spelling, and `notation` knows it."""
        if clause.all[0].is_verb and not any(token.kind in ("dice", "bare", "self") for token in clause.all):
            try:
                return read_orders(typed, self.view, self.me)
            except MalformedOrder as strict:
                if strict.key != "order-extra-words" and not clause.has("fighter", "ordinal"):
                    raise  # it lists the choices
        raise error

    def _dice(self, clause: Clause) -> tuple[Faces, bool]:
        announced, found = clause.take("rolled"), clause.take("number", "dice", "bare")
        if not announced and len(found) == 1 and found[0].kind == "number" and found[0].numbers[0] <= _LIKE_A_COUNT:
            raise AmbiguousOrder("post-number", n=found[0].text)
        faces = tuple(face for token in found for face in token.numbers)
        if any(re.search(r"(?<!\d)0(?!\d)", token.text) for token in found):
            raise BadInput("error-dice-word", name=self.me.spec, word="0")
        return faces, any(token.kind == "bare" for token in found)

    def _orders(self, clause: Clause, remarks: list[BadInput]) -> Sequence[o.Order]:
        self.targets.drop_subject(clause)
        verb = clause.verb.kind if clause.verb else ""
        working = next((t for t in clause.rest if t.kind == "thing" and set(t.things) <= self.workings.keys()), None)
        if working and verb in ("", "use", "cast", "attack"):
            return [self._working(clause, working, remarks)]
        clause.refuse_unknown()
        match verb:
            case "":
                return self._without_verb(clause, remarks)
            case "attack" if pair := self.targets.both(clause):
                return [o.Attack(target) for target in pair]
            case "attack" | "punch":
                return [self._attack(clause, remarks, fist=verb == "punch")]
            case "defend":
                clause.take("shield")
                self._take_held(clause)
                if clause.take("from") or (clause.verb and " " in clause.verb.text) or clause.has("towards"):
                    self.targets.named(clause, remarks, "enemy", needed=False)
                return [o.Defend()]
            case "go" | "move" | "run" | "approach" | "flee" | "retreat" | "back_off":
                return [self._move(verb, clause, remarks)]
            case "heal" | "heal_self":
                clause.take("wounds")
                patient = self.targets.named(clause, remarks, "ally") if verb == "heal" else 0
                beside = isinstance(self.last, o.Approach) and self.targets.fits(self.last.target, "ally")
                return [o.Heal(patient or (self.targets.last if beside and verb == "heal" else 0))]
            case "stow" | "put" | "draw" | "swap":
                return self._hands(verb, clause)
            case "reload":
                clause.take("weapon", "him")
                self._take_held(clause)
                return [o.Reload()]
            case "wait" | "roll" | "focus" | "release" | "fate" | "no_fate":
                return read_orders(verb.replace("_", " "), self.view, self.me)
            case "open":
                return read_orders(
                    " ".join(["open", *(t.text for t in clause.take("number", "psi"))]), self.view, self.me
                )
        raise clause.left_over()

    def _without_verb(self, clause: Clause, remarks: list[BadInput]) -> Sequence[o.Order]:
        """«…, и ещё раз», "attack the khan, then the archer"; or nothing but dice."""
        if clause.follows and isinstance(self.last, o.Attack) and clause.has("fighter", "ordinal"):
            return [self._attack(clause, remarks, self.last.fist)]
        armed = any(self.in_hand in token.things or token.kind == "fist" for token in clause.rest)
        if clause.has("fighter") and ((armed and clause.has("towards")) or clause.times() > 1):
            return [self._attack(clause, remarks, fist=False)]  # «саблей по хану», «хана х2»
        if clause.slot() and clause.take("shield"):
            return [o.Defend()]
        if self.last and clause.has("again"):
            return [self.last]
        if clause.times() > 1:
            raise clause.left_over()
        return []

    def _take_held(self, clause: Clause) -> None:
        for token in clause.take("thing"):
            if self.in_hand not in token.things:
                thing = self.things[token.things[0]]
                if thing not in self.me.weapons and not (getattr(thing, "slot", "") and clause.verb_is("defend")):
                    raise MalformedOrder("order-extra-words", words=token.text)
                if thing in self.me.weapons:
                    raise BadInput("order-draw-first", item=thing)

    def _attack(self, clause: Clause, remarks: list[BadInput], fist: bool) -> o.Attack:
        fist = bool(clause.take("fist") or fist) and bool(self.in_hand)
        psi, single = clause.number_after("psi"), bool(clause.take("single"))
        clause.take("weapon")
        self._take_held(clause)
        return o.Attack(self.targets.enemy(clause, remarks), psi, single, fist)

    def _move(self, verb: str, clause: Clause, remarks: list[BadInput]) -> o.Order:
        back, away, short = clause.take("back"), clause.take("from"), clause.take("short")
        if away:
            self.targets.named(clause, remarks, "enemy", needed=False)
        if verb == "flee" or (verb == "run" and away):
            return o.Flee()
        if verb != "approach" and not clause.has("fighter") and (cell := clause.cell()):
            return o.Move(cell)
        if (verb == "approach" or clause.has("towards")) and (target := self.targets.named(clause, remarks, "other")):
            return o.Approach(target)
        if verb == "approach" and not back and not away:
            return o.Approach(self.targets.enemy(clause, remarks))
        if verb == "back_off" or (verb != "approach" and (away or back or (verb == "retreat" and short))):
            return o.Flee(stay=True)
        if verb == "retreat" or (verb == "run" and len(clause.all) == 1):
            return o.Flee()
        raise MalformedOrder("post-where-to")

    def _hands(self, verb: str, clause: Clause) -> Sequence[o.Order]:
        names = [self._item(token) for token in clause.take("thing", "shield")]
        clause.take("weapon")
        if verb in ("stow", "put") and len(names) <= 1 and (clause.take("back") or verb == "stow"):
            return [o.Stow(*names)]
        if verb == "draw" and len(names) == 1:
            return [o.Draw(names[0], pair=bool(clause.take("pair")))]
        if verb == "swap" and names and names[:-1] in ([], [self.in_hand]) and names[-1] != self.in_hand:
            stows = self.in_hand and self.view.ruleset.blow  # under d6, drawing puts the other away
            return [*([o.Stow(self.in_hand)] if stows else []), o.Draw(names[-1])]
        raise MalformedOrder("post-which-item")

    def _item(self, token: Token) -> str:
        if token.kind == "shield" and (shield := self.me.worn("shield")):
            return shield.spec.name
        if len(token.things) > 1:
            raise AmbiguousOrder("order-ambiguous", word=token.text, candidates=", ".join(token.things))
        if not token.things:
            raise MalformedOrder("order-not-carried", word=token.text)
        return token.things[0]

    def _working(self, clause: Clause, token: Token, remarks: list[BadInput]) -> o.Order:
        clause.refuse_unknown()
        clause.rest.remove(token)
        working = self.workings[self._item(token)]
        kind = o.Cast if working in self.me.spec.spells else o.Use
        if working.target == "cell" and (cell := clause.cell()):
            return kind(working.name, 0, cell)
        if working.target == "enemy":
            return kind(working.name, self.targets.enemy(clause, remarks))
        return kind(working.name, self.targets.named(clause, remarks, "ally" if working.target == "ally" else "any"))
