"""What spells, supplies and psi are worth to a veteran."""

from functools import lru_cache
from math import ceil
from operator import attrgetter

from msgspec import Struct

from game.ai.rough_prices import good_to_maker, is_directed, is_for_enemies, serves_maker, stirring
from game.ai.veteran.abilities import AbilityChoices
from game.ai.veteran.averages import backlash, focused
from game.ai.veteran.cell_sets import answering
from game.ai.veteran.centres import centres_for
from game.ai.veteran.situation import Situation
from game.ai.veteran.spell_effects import Prices
from game.ai.weights import WEIGHTS
from game.core.field import distance
from game.core.sheet import Sheet
from game.model.magic import Spell, Working
from game.model.orders import Cast, Use
from game.model.values import Cell
from game.questions.abilities import ready_abilities
from game.questions.psi import affordable
from game.questions.workings import area_of, is_resisted, supply_named, touches

_WORTH = attrgetter("worth")
_SPARE_PSI = 0.005  # in rounds; even a brimming pool prefers the cheaper of two equal spells


class Aim(Struct, frozen=True, gc=False):
    worth: float
    working: Working
    centre: Cell
    target: int  # 0 for a cell, or for its own maker

    def order(self) -> Cast | Use:
        at = self.centre if self.working.target == "cell" else None
        return (Cast if type(self.working) is Spell else Use)(self.working.name, self.target, at)


@lru_cache(maxsize=512)
def _touches_one(working: Working) -> tuple[bool, bool] | None:
    """If it does nothing but to the one it is aimed at: whether it touches an enemy, and whether an ally."""
    wide = working.target == "cell" or working.radius or working.line or working.spares_target
    return None if wide or working.blink or stirring(working) else (touches(working, False), touches(working, True))


class SpellChoices:
    """Each spell is looked into only when it can be cast, or when psi has to be priced."""

    def __init__(self, situation: Situation) -> None:
        self.situation, me = situation, situation.me
        self.workings: list[Working] = [*me.spec.spells]
        if me.supplies:
            self.workings += [supply_named(me.spec, name) for name in dict.fromkeys(me.supplies)]
        self.abilities = None
        if me.abilities:
            ready = ready_abilities(me)
            self.workings += [one for one in ready if one.blink]  # weighed with other ways of moving
            self.abilities = AbilityChoices(situation, [one for one in ready if not one.blink])
        self._aims: dict[int, list[Aim]] = {}
        self._reserves: dict[float, float] = {}
        self._prices: dict[tuple[str, int, int], float] = {}

    def aims(self, working: Working) -> list[Aim]:
        """Those that do any good, in range or not. The best first."""
        if (known := self._aims.get(id(working))) is None:  # their spec keeps every working alive
            touched = _touches_one(working)
            known = self._aims[id(working)] = self._at_one(working, touched) if touched else self._at_areas(working)
            if len(known) > 1:
                known.sort(key=_WORTH, reverse=True)
        return known

    def _at_one(self, working: Working, touched: tuple[bool, bool]) -> list[Aim]:
        situation, me, aims, serves = self.situation, self.situation.me, [], serves_maker(working)
        for other in self._marks(working):
            prices, hit = Prices(situation, working), touched[other.side == me.side]
            worth = prices.of_touching(other) if hit else 0.0
            if serves:
                worth += good_to_maker(prices, working, (other,) if hit else ())
            if worth > 0:
                aims.append(Aim(worth, working, other.at, 0 if other is me else other.id))
        return aims

    def _at_areas(self, working: Working) -> list[Aim]:
        places = [] if working.blink else self._places(working)  # a blink is weighed with other ways of moving
        worths = self.worths(working, [centre for centre, _ in places])
        return [Aim(worth, working, *place) for worth, place in zip(worths, places, strict=True) if worth > 0]

    def reserve(self, psi: float) -> float:
        """What a pool is worth as the spells that it will pay for."""
        if (known := self._reserves.get(psi)) is None:
            situation, known, horizon = self.situation, 0.0, WEIGHTS.horizon
            war, steel = situation.held.spell, situation.round / situation.actions / 4
            # With no psi, the other spells would be looked into for this alone.
            for spell in [war] if war and psi >= war.cost > situation.me.psi else situation.me.spec.spells:
                if psi >= spell.cost and (aims := self.aims(spell)):
                    casts = psi / (spell.cost + 0.5)
                    worth = WEIGHTS.psi * (aims[0].worth - steel) * (casts if casts < horizon else horizon)
                    known = worth if worth > known else known
            self._reserves[psi] = known
        return known

    def reserve_lost(self, psi: int, spent: int) -> float:
        return self.reserve(psi) - self.reserve(psi - spent)

    def spare(self, psi: int) -> int:
        """What is too little for any spell, or more than the dearest could use while it counts."""
        costs = [spell.cost for spell in self.situation.me.spec.spells]
        if not costs or psi < min(costs):
            return psi
        return max(0, psi - ceil((max(costs) + 0.5) * WEIGHTS.horizon))

    def focus(self) -> float:
        me = self.situation.me
        return self.reserve(focused(self.situation.house, me.totals.sorcery, me.totals.focus)) - self.reserve(me.psi)

    def price(self, spell: Spell, psi: int, cost: int) -> float:
        if (price := self._prices.get((spell.name, psi, cost))) is None:
            situation, me = self.situation, self.situation.me
            # Hoarding is no use to one who may not live to spend it, so only half of the loss counts.
            price = self.reserve_lost(psi, cost) / 2 + cost * situation.round * _SPARE_PSI
            if burnt := backlash(situation.house, me.totals.sorcery if is_resisted(spell) else 0, psi - cost):
                point = situation.values.point[me.id]
                price += situation.values.wound(
                    me.id, burnt * point, burnt * situation.house.backlash_damage * point**2
                )
            self._prices[spell.name, psi, cost] = price
        return price

    def best(self, at: Cell, psi: int, used: tuple[str, ...], casts: int) -> tuple[float, Aim | None]:
        """`used` names what has been cast or used in this round, and `casts` counts the spells among them."""
        situation, house = self.situation, self.situation.house
        most, best, may_cast = 0.0, None, not (casts and house.casts == "one")
        for working in self.workings:
            spell = working if type(working) is Spell else None
            if working.name in used or (spell and not (may_cast and affordable(house, spell.cost, psi))):
                continue
            in_range = situation.cell_sets.zones(working.range)[at]
            for aim in self.aims(working):
                if aim.worth <= most:
                    break
                if (not aim.target or in_range & situation.bits[aim.centre]) and self._can_take(aim, at):
                    price = self.price(spell, psi, spell.cost) if spell else WEIGHTS.thrift * situation.round
                    if aim.worth - price > most:
                        most, best = aim.worth - price, aim
                    break
        return most, best

    def better_elsewhere(self, gain: float) -> bool:
        """Whether a spell that is out of range from here would gain more."""
        me = self.situation.me
        return any(
            aim.worth - self.price(spell, me.psi, spell.cost) > gain
            for spell in me.spec.spells
            if spell.cost <= me.psi
            for aim in self.aims(spell)[:1]
        )

    def _can_take(self, aim: Aim, at: Cell) -> bool:
        """From that cell: it is in range, and its maker hasn't walked into it."""
        situation, working = self.situation, aim.working
        if not aim.target and working.target != "cell":
            return at == situation.me.at or not working.radius  # a burst round its maker was weighed where they stand
        if (aim.target and aim.centre == at) or not situation.field.reaches(at, aim.centre, working.range):
            return False
        inside = at != situation.me.at and distance(at, aim.centre) <= working.radius
        return not (inside and working.harmful and touches(working, True))

    def _places(self, working: Working) -> list[tuple[Cell, int]]:
        situation, me = self.situation, self.situation.me
        if working.target == "cell":
            near = situation.enemies if is_for_enemies(working) else [me, *situation.allies]
            return [(centre, 0) for centre in centres_for(situation, working, near)]
        return [(one.at, 0 if one is me else one.id) for one in self._marks(working)]

    def _marks(self, working: Working) -> list[Sheet]:
        """Those whom it can be aimed at."""
        situation = self.situation
        if working.target == "enemy":
            return situation.enemies
        return [situation.me, *situation.allies] if working.target == "ally" else [situation.me]

    def worths(self, working: Working, centres: list[Cell]) -> list[float]:
        """Of having it land on each."""
        situation, side, bits = self.situation, self.situation.me.side, self.situation.bits
        zones = situation.cell_sets.zones(working.radius)
        areas, anywhere = [zones[centre] for centre in centres], 0
        if working.line or working.spares_target:
            mask, start = situation.cell_sets.mask, situation.me.at
            areas = [
                mask(area_of(situation.field, working, start, centre)) & ~(bits[centre] * working.spares_target)
                for centre in centres
            ]
        for area in areas:
            anywhere |= area
        serves, touched = serves_maker(working), (touches(working, False), touches(working, True))
        anyway = good_to_maker(Prices(situation, working), working, ()) if serves else 0.0
        worths = [anyway] * len(areas)
        for other in situation.overview.standing:
            bit = bits[other.at]
            if anywhere & bit and touched[other.side == side]:
                prices = Prices(situation, working)
                effect = prices.of_touching(other)
                if serves:
                    effect += good_to_maker(prices, working, (other,)) - anyway
                for index, area in enumerate(areas):
                    if area & bit:
                        worths[index] += effect
        if stirring(working) and (lively := answering(situation.cell_sets, situation.view.rules, None)):
            for index, centre in enumerate(centres):
                if lively & areas[index] or is_directed(working):
                    worths[index] += Prices(situation, working).of_ground(centre)
        return worths
