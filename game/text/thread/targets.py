"""Whom a clause is aimed at: by name, ordinal or pronoun, or as the last one named."""

from itertools import pairwise
from typing import Literal

from game.core.field import distance
from game.core.sheet import Sheet
from game.model.errors import AmbiguousOrder, BadInput, MalformedOrder
from game.model.gear import reach_of
from game.text.names import as_written
from game.text.thread.cast import Cast
from game.text.thread.clauses import Clause, is_slot
from game.text.thread.phrases import plain_words
from game.text.thread.tokens import Token, mentioned

Role = Literal["enemy", "ally", "other", "any"]
_HIGHEST_OF_A_KIND = 20


class Targets:
    def __init__(self, cast: Cast, me: Sheet) -> None:
        self.cast, self.view, self.me = cast, cast.view, me
        self.last = 0  # of the orders so far
        self.overheard: set[int] = set()  # whom the story round the orders has named
        self.spared: set[int] = set()  # those of them whom it named with a "not"
        self.struck = 0  # the last enemy of an order

    def overhear(self, tokens: list[Token]) -> None:
        named = (
            mentioned(tokens, self.cast) | {n for t in tokens if t.kind in ("mention", "denial") for n in t.numbers}
        ) - {self.me.id}
        if any(token.kind in ("not", "denial") for token in tokens):
            self.spared |= named
        elif self.last and any(self.fits(id_, "enemy") == self.fits(self.last, "enemy") for id_ in named - {self.last}):
            named, self.last = named | {self.last}, 0  # "him" could now be either
        self.overheard |= named

    def fits(self, fighter: int, role: Role) -> bool:
        enemy = self.view.fighters[fighter].side != self.me.side
        return {"enemy": enemy, "ally": not enemy, "other": fighter != self.me.id, "any": True}[role]

    def drop_subject(self, clause: Clause) -> None:
        """A sentence about what somebody else does is story, whatever its verb."""
        for place, token in enumerate(clause.before):
            governed = any(earlier.kind in ("towards", "from") for earlier in clause.before[:place])
            if token.kind in ("he", "she"):
                clause.rest.remove(token)  # `segments` has found that it is the author's fighter
            elif token.kind == "fighter" and not governed and self.cast.is_nominative(token.text, token.numbers[0]):
                if self.me.id not in token.numbers:
                    raise MalformedOrder("post-left-over", words=token.text)
                clause.rest.remove(token)
            elif token.kind in ("foe", "nearest") and not governed:
                raise MalformedOrder("post-left-over", words=token.text)

    def named(self, clause: Clause, remarks: list[BadInput], role: Role, needed: bool = True) -> int:
        """0 if the clause names nobody."""
        names, ordinals, pronouns = clause.take("fighter"), clause.take("ordinal"), clause.take("him", "her", "self")
        anyone, nearest, other = clause.take("foe"), clause.take("nearest"), clause.take("other")
        if not (said := [*ordinals, *names, *pronouns, *anyone, *nearest, *other]):
            return 0
        words = " ".join(token.text for token in clause.all if token in said)
        if (pronouns and len(said) > len(pronouns)) or (
            ordinals and not names and not anyone and is_slot(ordinals[0]) and f"the {words}" not in clause.text
        ):
            raise MalformedOrder("post-left-over", words=words)
        found = self._pronoun(pronouns[0], role, remarks) if pronouns else list(self.view.fighters)
        for name in names:
            found = [id_ for id_ in found if id_ in name.numbers]
        if anyone or not (names or pronouns):
            found = [id_ for id_ in found if self.fits(id_, "ally" if role == "ally" and not anyone else "enemy")]
        for number in [ordinal.numbers[0] for ordinal in ordinals] or self._number(clause, names, found):
            found = self.cast.numbered(number, found)
        if other:
            kin = self.cast.named(plain_words(self.view.fighters[self.struck].name)[0]) if self.struck else []
            found = [id_ for id_ in found if id_ in kin and id_ != self.struck]
        elif names and not ordinals and not nearest and self.last in found:
            found = [self.last]
        if not found or (found == [self.me.id] and role in ("enemy", "other")):
            raise MalformedOrder("post-left-over", words=words)
        found = self.cast.living([id_ for id_ in found if self.fits(id_, role)] or found)
        if nearest:
            gaps = {id_: distance(self.me.at, self.view.fighters[id_].at) for id_ in found}
            found = [id_ for id_ in found if gaps[id_] == min(gaps.values())]
        if len(found) > 1 and needed:
            if not names and not pronouns and not ordinals and not other:
                return self._nearest(remarks)
            counted = clause.times() > 1 and "2" in clause.text.split()
            key = "post-number-or-count" if counted else "order-ambiguous"
            raise AmbiguousOrder(key, word=words, candidates=self._listed(found, words))
        self.last = found[0] if len(found) == 1 else self.last
        return found[0]

    def both(self, clause: Clause) -> list[int]:
        """The two in "attack both bandits", as against "both actions on the bandit"."""
        for token, following in pairwise(clause.rest):
            if token.kind == "both" and following.kind == "fighter":
                if len(found := self.cast.living(list(following.numbers))) != 2:
                    raise MalformedOrder("post-left-over", words=f"{token.text} {following.text}")
                clause.rest.remove(following)
                return found
        return []

    def enemy(self, clause: Clause, remarks: list[BadInput]) -> int:
        self.struck = self._enemy(clause, remarks)
        return self.struck

    def _enemy(self, clause: Clause, remarks: list[BadInput]) -> int:
        if clause.has("again") and self.struck and not clause.has("fighter", "ordinal", "other", "nearest", "foe"):
            clause.take("him", "her")
            return self.last if self.last and self.fits(self.last, "enemy") else self.struck
        if target := self.named(clause, remarks, "enemy"):
            return target
        if self.last and self.fits(self.last, "enemy"):
            return self.last
        enemies = [enemy.id for enemy in self.view.enemies(self.me)]
        numbers = [token for token in clause.rest if token.kind == "number"]
        if len(numbers) == 1 and (found := self.cast.numbered(numbers[0].numbers[0], enemies)):
            if len(found) > 1:
                raise AmbiguousOrder("order-whom", candidates=self._listed(found, clause.text))
            clause.rest.remove(numbers[0])
            self.last = found[0]
            return self.last
        if len(enemies) > 1 and (meant := self.overheard & set(enemies)):  # the story may say whom
            told = self.view.fighters[min(meant)]
            reaches = self.view.field.reaches(self.me.at, told.at, reach_of(self.me.weapon))
            if len(meant) == 1 and reaches and told.id not in self.spared:
                remarks.append(BadInput("post-from-story", target=told.spec))
                self.last = told.id
                return self.last
            raise self.whom(clause.text)
        return self._nearest(remarks)

    def whom(self, typed: str) -> BadInput:
        enemies = [enemy.id for enemy in self.view.enemies(self.me)]
        return AmbiguousOrder("order-whom", candidates=self._listed(enemies, typed))

    def _nearest(self, remarks: list[BadInput]) -> int:
        """As the rules choose for an attack whose target is gone."""
        enemies = self.view.enemies(self.me)
        target = min(enemies, key=lambda e: (distance(self.me.at, e.at), e.hp, e.at[::-1]))
        if len(enemies) > 1:
            remarks.append(BadInput("post-nearest", target=target.spec))
        self.last = target.id
        return self.last

    def _number(self, clause: Clause, names: list[Token], found: list[int]) -> list[int]:
        """«Разбойника номер 2». After the name of a numbered fighter, a small number is never a die."""
        if not names or any(map(str.isdigit, names[-1].text)) or not any(map(self.cast.has_number, found)):
            return []
        after = [token for token in clause.all[clause.all.index(names[-1]) + 1 :] if token.kind != "filler"]
        if after and after[0].kind == "number" and after[0].numbers[0] <= _HIGHEST_OF_A_KIND:
            clause.rest.remove(after[0])
            return [after[0].numbers[0]]
        return []

    def _pronoun(self, pronoun: Token, role: Role, remarks: list[BadInput]) -> list[int]:
        if pronoun.kind == "self":
            return [self.me.id]

        def agrees(id_: int) -> bool:
            return (self.view.fighters[id_].spec.gender == "f") == (pronoun.kind == "her")

        if self.last and self.fits(self.last, role):
            return [self.last]
        found = sorted(id_ for id_ in self.overheard - self.spared if self.fits(id_, role) and agrees(id_))
        if len(found) == 1:
            remarks.append(BadInput("post-pronoun", word=pronoun.text, target=self.view.fighters[found[0]].spec))
        return found or [s.id for s in self.view.standing() if s.id != self.me.id and self.fits(s.id, role)]

    def _listed(self, fighters: list[int], typed: str) -> str:
        return ", ".join(as_written(self.cast.names[id_], typed) for id_ in fighters)
