"""What the enemy's sealed orders are likely to bring down on one fighter."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil

from game.ai.guesses import Hidden, eagerness, likely_uses, on_their_orders, seen_to_hold, tricks_of
from game.ai.veteran.blows import life_against
from game.ai.veteran.cell_sets import steps_into
from game.ai.veteran.reactions import in_attacks
from game.ai.veteran.situation import Situation
from game.ai.veteran.threats import Threat
from game.ai.weights import WEIGHTS
from game.core.sheet import Sheet
from game.model.orders import Approach, Attack, Cast, Flee, Move, Reload, Use
from game.model.values import Cell


class IncomingBlows:
    """The blows that a round of sealed orders may bring down on one fighter."""

    def __init__(self) -> None:
        self.chance = 0.0  # that there are any; the next four are given that there are
        self.blows = self.mean = self.variance = 0.0
        self.share = 0.0  # of their life, for a point of damage
        self.magic = 0.0  # the share that spells take, whatever the guard
        self.drawn = 0.0  # what these blows would have cost comrades
        self.traps: list[tuple[Hidden, float]] = []  # what orders that meet an enemy's conditions are likely to cost
        self.losses: dict[object, float] = {}  # what they cost with given guards and wounds, as plans have asked


def _attacks(threat: Threat, busy: bool, start: Cell, then: Cell) -> tuple[float, int]:
    """How many fall on one who is at `start` for the first beat and at `then` after it; and the walk before."""
    attacks, told = threat.attacks[False], threat.foe.told
    if busy:
        here = threat.rings[0]
        first, later = bool(threat.zones[start] & here), bool(threat.zones[then] & here)
        if told and type(told[0]) not in (Attack, Use, Cast, Reload):
            first, later = False, later and type(told[0]) not in (Move, Flee)
        return (float(first or later) if threat.spell else first + later * (attacks[0] - 1)), 0
    steps = steps_into(threat.rings, threat.zones[then])
    if steps is None:
        return 0.0, 0
    return (attacks[steps] if steps else min(1.0, threat.profile.actions - 1)) * _comes(threat.foe), steps


def _comes(foe: Sheet) -> float:
    """The chance that one with nobody in reach closes in at once."""
    if not foe.told or type(foe.told[0]) is Move:
        return WEIGHTS.comes
    return float(type(foe.told[0]) is Approach)


@lru_cache(maxsize=32)
def _victims(threat: Threat, busy: bool, side: str) -> list[tuple[int, float, tuple[int, int]]]:
    """Those of that side whom it can get at: what its attacks on each are worth, and how far off and hale each is."""
    victims = []
    for one in threat.overview.standing:
        if one.side == side and threat.zones[one.at] & threat.rings[0 if busy else -1]:
            attacks, steps = _attacks(threat, busy, one.at, one.at)
            if attacks:
                victims.append((one.id, threat.worth(one.id) * attacks, (steps, one.hp)))
    return victims


class Incoming:
    """Whom each enemy is likely to go for with sealed orders."""

    def __init__(self, situation: Situation, threats: list[tuple[Threat, Threat]]) -> None:
        self.situation = situation
        self.threats: list[tuple[Threat, bool]] = []  # each with whether it has somebody in reach already
        self.coming: dict[int, Threat] = {}  # the weapons that must be walked up to the fight
        self._known: dict[Cell, IncomingBlows] = {}
        self._traps: dict[Threat, list[tuple[Hidden, float]]] = {}
        ours, neighbours = situation.overview.held_by[situation.me.side], situation.cell_sets.neighbours
        self._comrades = situation.cell_sets.cells(ours ^ situation.bits[situation.me.at]) if situation.allies else []
        for threat, if_close in threats:
            at = threat.foe.at
            if threat.shoots and neighbours[at] & ours:
                threat = if_close
            busy = bool(threat.zones[at] & ours)
            if not (busy or threat.spell or threat.shoots):
                self.coming[threat.foe.id] = threat
            self.threats.append((threat, busy))

    def arrives(self, foe: Sheet, zone: int, reach: int) -> float:
        """The chance that their first move brings them into the zone, which is of that reach."""
        threat = self.coming.get(foe.id)
        if not threat or threat.reach > reach or (steps := steps_into(threat.rings, zone)) is None:
            return 0.0
        gait = threat.profile.gaits[True]
        return _comes(foe) * gait.chances[min(steps, gait.usual + 1, gait.longest)]

    def at(self, cell: Cell) -> IncomingBlows:
        """On this fighter, if the first beat leaves them on that cell."""
        if known := self._known.get(cell):
            return known
        me, total = self.situation.me, IncomingBlows()
        likeliest, spared = 0.0, 1.0
        blows_sum = mean_sum = variance_sum = share_sum = 0.0
        for threat, busy in self.threats:
            attacks, steps = _attacks(threat, busy, me.at, cell)
            if not attacks:
                continue
            chosen, elsewhere = self._chosen(threat, busy, attacks, steps) if self.situation.allies else (1.0, 0.0)
            total.drawn += chosen * elsewhere * WEIGHTS.presses
            if busy and threat.foe.abilities and not threat.spell:
                if threat not in self._traps:
                    self._traps[threat] = [*self._find_traps(threat)]
                total.traps += [(conditions, cost * chosen) for conditions, cost in self._traps[threat]]
            mean, variance, past_armour = threat.harm(me.id)
            chance, whole = (chosen, attacks) if attacks > 1 else (chosen * attacks, 1.0)
            blows, foe = whole * WEIGHTS.presses, threat.profile
            if threat.foe.past:
                blows *= eagerness(threat.foe.past)
            if threat.spell:
                total.magic += chance * mean / me.hp
                continue
            if threat.shoots and foe.reload:
                blows = ceil(max(0, foe.actions - threat.foe.loading) / (foe.reload + 1))
            elif not busy:
                mean += foe.charge / whole
            if blows := blows * chance:
                likeliest, spared = chance if chance > likeliest else likeliest, spared * (1 - chance)
                blows_sum += blows
                mean_sum += blows * mean
                variance_sum += blows * variance
                share_sum += blows * mean / life_against(me.hp, me.body + me.helmet, past_armour)
        if mean_sum:
            # Enemies tend to agree on a victim, so the truth lies between all together and each by themselves.
            total.chance = chance = (likeliest + (1 - spared)) / 2  # adding 1 first would round a tiny chance to 0
            total.blows, total.mean, total.variance = blows_sum / chance, mean_sum / chance, variance_sum / chance
            total.share = share_sum / mean_sum
        self._known[cell] = total
        return total

    def _find_traps(self, threat: Threat) -> Iterator[tuple[Hidden, float]]:
        """Its feints and the like, each by the chance that it is ordered."""
        situation, foe, me = self.situation, threat.foe, self.situation.me
        uses = likely_uses(situation.guess(foe))
        tricks = {one.name: one for one in tricks_of(foe)} if uses else {}
        for name, ordered in uses:
            trick = tricks.get(name)
            if trick and trick.target == "enemy" and situation.field.reaches(foe.at, me.at, trick.range):
                size = in_attacks(threat.profile, trick, situation.profiles[me.id]) * seen_to_hold(
                    situation.view, trick, foe, me
                )
                yield on_their_orders(trick), ordered * size * threat.worth(me.id) * situation.fear

    def _others(self, threat: Threat) -> int:
        """The cells from which it would reach any comrade."""
        cells = 0
        for at in self._comrades:
            cells |= threat.zones[at]
        return cells

    def _chosen(self, threat: Threat, busy: bool, attacks: float, steps: int) -> tuple[float, float]:
        """The chance that it picks this fighter, and the most that it could do to another."""
        me = self.situation.me
        if not (threat.foe.told or self._others(threat) & threat.rings[0 if busy else -1]):
            return 1.0, 0.0
        mine, bullied, rivals, most = (steps, me.hp), 1.0, 0.0, 0.0
        for id_, worth, theirs in _victims(threat, busy, me.side):
            if id_ != me.id:
                rivals += worth * worth * worth
                most = worth if worth > most else most
                if bullied and theirs <= mine:
                    bullied = 0.5 if theirs == mine else 0.0
        named = getattr(threat.foe.told[0], "target", 0) if threat.foe.told else 0
        if named == me.id or named in self.situation.places:
            return float(named == me.id), most
        appeal = (threat.worth(me.id) * attacks) ** 3
        return WEIGHTS.bullies * bullied + (1 - WEIGHTS.bullies) * (appeal / (appeal + rivals) if rivals else 1), most
