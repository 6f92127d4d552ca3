"""A sentence as orders. Every word of it must have its place in one, or the sentence is no order at all."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from game.core.field import distance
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
from game.text.thread.lexer import Lexer
from game.text.thread.phrases import phrase_at, plain_words
from game.text.thread.steps import Step
from game.text.thread.targets import Targets
from game.text.thread.tokens import DICE, Token

Memory = tuple[str, o.Order | None, int, frozenset[int]]
_LIKE_A_COUNT = 3  # a bare number up to this may be a count or a place in a list, so it is no die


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
        names = {name: names_of(thing) for name, thing in self.things.items()}
        self.tokens = cache(Lexer(cast, names, {ability.name for ability in abilities_of(me)}).tokens)

    def memory(self) -> Memory:
        return self.in_hand, self.last, self.targets.last, frozenset(self.targets.overheard)

    def recall(self, memory: Memory) -> None:
        self.in_hand, self.last, self.targets.last, self.targets.overheard = *memory[:3], set(memory[3])

    def read(self, tokens: list[Token]) -> list[Step]:
        before = self.memory()
        try:
            clauses = clauses_of(tokens, self.cast.actions(self.me))
            self._look_ahead(clauses)
            return _with_early_rolls([step for clause in clauses for step in self._steps(clause)])
        except BadInput:
            self.recall(before)
            raise

    def _look_ahead(self, clauses: list[Clause]) -> None:
        """«Стреляю, целясь в лучника» names its target late."""
        for first, second in pairwise(clauses):
            describes = second.verb and (
                second.verb.kind == "aim" or (second.verb.kind == "attack" and second.verb.weak)
            )
            aimed = any(t.kind in ("fighter", "ordinal") and self.me.id not in t.numbers for t in first.all)
            if first.verb_is("attack") and not aimed and describes and second.has("fighter", "ordinal"):
                self.targets.named(Clause(second.all, follows=True), [], "enemy")

    def _steps(self, clause: Clause) -> list[Step]:
        typed, remarks = clause.text, [BadInput("post-slip", typed=t.typed, word=t.text) for t in clause.all if t.typed]
        slot, held = clause.slot(), self.in_hand
        if clause.has("mention", "denial"):
            self.targets.overhear(clause.all)
            return []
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
        verb = clause.verb or Token("", "")
        steps = [
            Step(
                order,
                verb=verb.text,
                weak=verb.weak or clause.has("earlier"),
                doubled=times > 1,
                idle=self._is_idle(order, verb, held),
            )
            for order in list(orders) * times
        ]
        steps[0].remarks, steps[0].slot, steps[0].insisted = remarks, slot, clause.insists
        steps[0].whole_round = not slot and (clause.has("total") or "all" in plain_words(verb.text.replace("-", " ")))
        share = len(faces) // times if not bare and len(faces) % times == 0 else 0
        for place, step in enumerate(steps if share and len(orders) == 1 else ()):
            step.faces = faces[place * share : (place + 1) * share]
        if not share or len(orders) > 1:
            steps[-1 if bare else 0].faces, steps[-1].bare = faces, bare
        return steps

    def _is_idle(self, order: o.Order, verb: Token, held: str) -> bool:
        """Told as a deed, and not listed as an action: «бросается на хана», who is a step away."""
        if "verb" not in verb.grammar or verb.text in ("approach", "move", "wait", "draw"):
            return False
        if isinstance(order, o.Approach):
            return distance(self.me.at, self.view.fighters[order.target].at) <= 1
        return order == o.Draw(held) or (order == o.Wait() and " " in verb.text)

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
            case "aim":
                clause.take("weapon", "thing")
                self.targets.named(clause, remarks, "enemy")
                return []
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
        goes_on = clause.follows or clause.insists or clause.slot()
        if goes_on and isinstance(self.last, o.Attack) and clause.has("fighter", "ordinal", "other"):
            return [self._attack(clause, remarks, self.last.fist)]
        if clause.insists and isinstance(self.last, o.Heal) and clause.has("fighter", "self"):
            return [o.Heal(self._patient(clause, remarks))]
        armed = any(self.in_hand in token.things or token.kind == "fist" for token in clause.rest)
        armed = armed or clause.has("weapon")
        if clause.has("fighter", "ordinal", "him") and (
            (armed and (clause.has("towards") or self._is_struck(clause))) or clause.times() > 1
        ):
            return [self._attack(clause, remarks, fist=False)]  # «саблей по хану», «хана х2»
        if (
            isinstance(self.last, o.Draw | o.Stow)
            and clause.follows
            and not clause.insists
            and clause.has("thing", "shield")
        ):
            return self._hands(o.verb(self.last), clause)  # «достаю меч и щит»
        if not clause.has("fighter", "ordinal") and self._is_just_a_shield(clause):
            return [o.Defend()]
        if self.last and (clause.has("again") or (clause.slot() > 1 and clause.has("him", "her", *DICE))):
            clause.take("him", "her")
            return [self.last]
        if clause.times() > 1:
            raise clause.left_over()
        return []

    def _patient(self, clause: Clause, remarks: list[BadInput]) -> int:
        """Of "heal Agnes, then myself"."""
        patient = self.targets.named(clause, remarks, "ally")
        if not self.targets.fits(patient, "ally"):
            raise MalformedOrder("post-left-over", words=clause.text)
        return patient

    def _is_struck(self, clause: Clause) -> bool:
        """«Хана саблей» and "sabre the khan" need no preposition; "the khan's sabre" is no order."""
        named = next(token for token in clause.all if token.kind in ("fighter", "ordinal", "him"))
        if any(token.text.isascii() for token in clause.all):
            return clause.all[0].kind in ("thing", "weapon") or clause.all[0].is_a("me")
        return named.kind != "fighter" or not self.cast.is_nominative(named.text, named.numbers[0])

    def _is_just_a_shield(self, clause: Clause) -> bool:
        worn = self.me.worn("shield")
        shields = [t for t in clause.rest if t.kind == "shield" or (worn and t.things == (worn.spec.name,))]
        clause.rest = [token for token in clause.rest if token not in shields]
        return bool(shields)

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
        spare = [weapon.name for weapon in self.me.weapons if weapon.name != self.in_hand]
        if clause.take("weapon") and verb in ("draw", "swap") and names in ([], [self.in_hand]) and len(spare) == 1:
            names += spare if verb == "swap" or not names else []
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
        clause.rest = [
            one
            for one in clause.rest
            if one is not token
            and not (one is clause.all[0] and one.numbers == (self.me.id,) and one.kind == "fighter")
        ]
        working = self.workings[self._item(token)]
        said_so = clause.verb and phrase_at(clause.verb.text.split(), "verbs")[0] in ("use", "cast")
        if not said_so and phrase_at(token.text.split(), "verbs")[1]:
            remarks.append(BadInput("post-ability", words=token.text, ability=working))
        clause.take("weapon")
        self._take_held(clause)
        kind = o.Cast if working in self.me.spec.spells else o.Use
        if working.target == "cell" and (cell := clause.cell()):
            return kind(working.name, 0, cell)
        if working.target == "self":  # "sweep the goblins"
            self.targets.named(clause, remarks, "any", needed=False)
            return kind(working.name)
        if working.target == "enemy":
            return kind(working.name, self.targets.enemy(clause, remarks))
        return kind(working.name, self.targets.named(clause, remarks, "ally" if working.target == "ally" else "any"))
