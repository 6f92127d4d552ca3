"""One fighter's situation as they choose: who is near, what is at stake, and what comrades have settled on."""

from functools import lru_cache

from game.ai.guesses import Guess, guess_orders
from game.ai.veteran.averages import NOTHING, Spread
from game.ai.veteran.blows import blow, facing, share, spell_effect, twin_times
from game.ai.veteran.overview import Overview, overview_of
from game.ai.veteran.profiles import Profile, loadout_of
from game.ai.weights import WEIGHTS
from game.core.field import distance
from game.core.paths import FAR, route, slope_to, walk
from game.core.sheet import Sheet
from game.core.view import View
from game.model.fighter import Temperament
from game.model.orders import Approach, Attack, Cast, Decision, Move, Orders, bare
from game.model.values import Cell
from game.questions.workings import spell_named

_EVEN_TEMPER = Temperament(name="")


def _nearest(me: Sheet, others: list[Sheet], most: int) -> list[Sheet]:
    return others if len(others) <= most else sorted(others, key=lambda other: distance(me.at, other.at))[:most]


@lru_cache(maxsize=16)
def _outcome(overview: Overview, ally_id: int, orders: Orders) -> tuple[Cell, list[tuple[int, Spread]]]:
    """Where a comrade's sealed orders will leave them, and the share of each enemy that they will take."""
    fighters, profiles, cell_sets = overview.fighters, overview.profiles, overview.cell_sets
    ally, profile, field = fighters[ally_id], profiles[ally_id], cell_sets.field
    close = bool(overview.beside_enemies(ally.side) & cell_sets.bits[ally.at])
    place, strikes_from, dealt = ally.at, ally.at, []
    for order in map(bare, orders):
        if type(order) is Move:
            place = order.to
        elif type(order) is Approach:
            taken = {sheet.at for sheet in overview.standing}
            way = route(field, ally.at, fighters[order.target].at, taken)
            place = strikes_from = (ally.at, *walk(field, way, profile.gaits[True].usual, taken))[-1]
        elif type(order) is Attack and (target := fighters[order.target]).present:
            if field.reaches(strikes_from, target.at, profile.reach_if_close if close else profile.reach):
                dealt.append((target.id, share(blow(profile, profiles[target.id], close), target)))
        elif type(order) is Cast:
            for victim in overview.standing:
                if victim.id == order.target or victim.at == order.at:
                    _, harm = spell_effect(profile, spell_named(ally.spec, order.spell), profiles[victim.id])
                    dealt.append((victim.id, share(harm, victim)))
    return place, dealt


class Situation:
    def __init__(self, view: View, decision: Decision, hunch: int = 0) -> None:
        self.hunch = hunch
        self.overview = overview = overview_of(view)
        self.view, self.house, self.field = view, view.rules.house, view.field
        self.values, self.profiles, self.cell_sets = overview.values, overview.profiles, overview.cell_sets
        self.me = me = overview.fighters[decision.fighter]
        self.sealed = decision.question == "orders"
        self.loadout = loadout_of(overview.profiles[me.id], me)
        self.held = self.loadout.held  # their profile with what is in hand now
        self.actions, self.gait = self.held.actions, self.held.gaits[self.sealed]
        self.round = self.values.round[me.id]
        self.enemies: list[Sheet] = []
        self.allies: list[Sheet] = []
        for one in overview.standing:
            if one is not me:
                (self.allies if one.side == me.side else self.enemies).append(one)
        if len(overview.standing) > (most := WEIGHTS.heeds) + 1:
            self.enemies, self.allies = _nearest(me, self.enemies, most), _nearest(me, self.allies, most)
        self.temper = me.spec.temperament or _EVEN_TEMPER
        self.bits = bits = self.cell_sets.bits
        self.places: dict[int, Cell] = {}  # where comrades will be
        self.dealt: dict[int, Spread] = {}  # and the share of each enemy that they will take
        comrades = 0
        for ally in self.allies:
            place = self._count_on(ally, view.sealed[ally.id]) if self.sealed and ally.id in view.sealed else ally.at
            self.places[ally.id] = place
            comrades |= bits[place]
        self.comrades, self.beside_ally = comrades, comrades and self.cell_sets.spread(comrades)
        self.taken = overview.occupied ^ overview.held_by[me.side] | comrades
        self.beside_enemy = overview.beside_enemies(me.side)
        self.engaged = bool(self.beside_enemy & bits[me.at])
        self.fear = self.temper.caution / 100
        if view.round > WEIGHTS.weariness:
            # Without this, two who each gain by guarding or backing off would do so for ever.
            self.fear *= (WEIGHTS.weariness / view.round) ** 2
        if self.engaged and self.cell_sets.doorways & bits[me.at] and self._shuts_comrades_out():
            self.fear /= 1 + len(self.allies)  # a guard buys time for comrades' blows, and these can strike none
        # How much more than its plain worth their temperament makes of a blow at each enemy.
        self.preferences = self._preferences() if self.temper.protects or self.temper.surrounds else {}
        self._blows: dict[tuple[Profile, int, bool, int, bool, bool], Spread] = {}
        self._guesses: dict[int, Guess] = {}

    def guess(self, enemy: Sheet) -> Guess:
        """At their sealed orders."""
        if (known := self._guesses.get(enemy.id)) is None:
            known = self._guesses[enemy.id] = guess_orders(self.view, enemy, self.hunch)
        return known

    def _shuts_comrades_out(self) -> bool:
        idle = (one.reach == 1 and not self.beside_enemy & self.bits[one.at] for one in self.allies)
        return len(self.allies) >= len(self.enemies) and all(idle)

    def _count_on(self, ally: Sheet, orders: Orders) -> Cell:
        place, dealt = _outcome(self.overview, ally.id, orders)
        for target, (more, wider) in dealt:
            mean, variance = self.dealt.get(target, NOTHING)
            self.dealt[target] = mean + more, variance + wider
        return place

    def nearest(self) -> tuple[Sheet, int]:
        """The enemy who is the shortest walk away, and that walk."""
        (x, y), nearest, least = self.me.at, self.enemies[0], FAR
        for enemy in self.enemies:
            if (steps := slope_to(self.field, enemy.at, True)[y][x]) < least:
                nearest, least = enemy, steps
        return nearest, least

    def protected(self) -> list[Sheet]:
        """The archers and mages whom this fighter might stand before."""
        return [] if self.held.keeps_back else [ally for ally in self.allies if self.profiles[ally.id].keeps_back]

    def _preferences(self) -> dict[int, float]:
        protected, preferences = self.protected() if self.temper.protects else [], {}
        for enemy in self.enemies:
            harries = any(distance(ally.at, enemy.at) <= 2 for ally in protected)
            beset = self.temper.surrounds and bool(self.beside_ally & self.bits[enemy.at])
            preferences[enemy.id] = 1 + 2 * WEIGHTS.protects * harries + WEIGHTS.surrounds * beset
        return preferences

    def blow(self, held: Profile, target: Sheet, at: Cell, added: int = 0, both: bool = False) -> Spread:
        """The share of an enemy's life that one attack from that cell takes. `both`: weapons of a twin grip."""
        close = cover = False
        if held.shoots:
            close = bool(self.beside_enemy & self.bits[at])
            cover = bool(self.cell_sets.by_cover & self.bits[target.at]) and self.field.shelters(target.at, at)
        key = held, target.id, close, added, cover, both
        if (known := self._blows.get(key)) is None:
            flanked = held.flanks and bool(self.beside_ally & self.bits[target.at])
            theirs, plain = self.profiles[target.id], not (close or added or cover or flanked)
            if held.sizes_up or theirs.sizes_up:
                held, theirs = facing(self.view, self.me, held, target), facing(self.view, target, theirs, self.me)
            # The cache tells arguments that are left out from those that are spelled out.
            harm = blow(held, theirs) if plain else blow(held, theirs, close, added, cover, flanked)
            if both and not close:
                times = twin_times(self.view, self.me, target, at)
                harm = harm[0] * times, harm[1] * times**2, harm[2]
            known = self._blows[key] = share(harm, target)
        return known

    def reach(self, held: Profile, at: Cell) -> int:
        return held.reach_if_close if self.beside_enemy & self.bits[at] else held.reach
