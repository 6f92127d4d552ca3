"""What the enemy's sealed orders are likely to bring down on one fighter."""

from math import ceil

from game.ai.veteran.averages import life_against, strides, usual
from game.ai.veteran.cell_sets import steps_into
from game.ai.veteran.situation import Situation
from game.ai.veteran.threats import Threat, Threats
from game.ai.weights import WEIGHTS
from game.core.sheet import Sheet
from game.model.values import Cell


class IncomingBlows:
    """The blows that a round of sealed orders may bring down on one fighter."""

    __slots__ = ("blows", "chance", "elsewhere", "magic", "mean", "share", "variance")

    def __init__(self) -> None:
        self.chance = 0.0  # that there are any; the rest is given that there are
        self.blows = self.mean = self.variance = 0.0
        self.share = 0.0  # of their life, for a point of damage
        self.magic = 0.0  # the share that spells take, whatever the guard
        self.elsewhere = 0.0  # what the blows that go to comrades cost


class Incoming:
    """Whom each enemy is likely to go for with sealed orders."""

    def __init__(self, situation: Situation, menace: Threats) -> None:
        self.situation = situation
        self.threats: list[tuple[Threat, bool, list[tuple[Sheet, float, int]]]] = []
        self.coming: dict[int, Threat] = {}  # those with nobody in reach, who must walk to fight
        self._known: dict[Cell, IncomingBlows] = {}
        ground, ours = situation.ground, [situation.me, *situation.allies]
        beside = ground.spread(ground.mask([one.at for one in ours]))
        for threat in menace.threats:
            foe = threat.foe
            if threat.shoots and beside & ground.bit(foe.at):
                threat = menace.club(foe)
            busy = any(ground.zone(one.at, threat.reach) & threat.rings[0] for one in ours)
            if not (busy or threat.spell or threat.shoots):
                self.coming[foe.id] = threat
            others = [(ally, *self._attacks(threat, busy, ally.at, ally.at)) for ally in situation.allies]
            self.threats.append((threat, busy, [other for other in others if other[1]]))

    def _attacks(self, threat: Threat, busy: bool, start: Cell, then: Cell) -> tuple[float, int]:
        """How many fall on one who is at `start` for the first beat and at `then` after it; and the walk before."""
        zone, actions = self.situation.ground.zone, threat.free[0]
        if busy:
            here = threat.rings[0]
            first, later = bool(zone(start, threat.reach) & here), bool(zone(then, threat.reach) & here)
            return (float(first or later) if threat.spell else first + later * (actions - 1)), 0
        steps = steps_into(threat.rings, zone(then, threat.reach))
        if steps is None:
            return 0.0, 0
        return (threat.attacks(steps, False) if steps else min(1.0, actions - 1)) * WEIGHTS.comes, steps

    def arrives(self, foe: Sheet, cell: Cell, reach: int) -> float:
        """The chance that their first move brings them within that reach of the cell."""
        threat = self.coming.get(foe.id)
        if not threat or threat.reach > reach:
            return 0.0
        steps = steps_into(threat.rings, self.situation.ground.zone(cell, reach))
        chances = strides(self.situation.house, foe.totals.speed, True)
        return 0.0 if steps is None else WEIGHTS.comes * chances[min(steps, usual(chances) + 1, len(chances) - 1)]

    def onslaught(self, cell: Cell) -> IncomingBlows:
        """On this fighter, if the first beat leaves them on that cell."""
        if known := self._known.get(cell):
            return known
        me, house, total = self.situation.me, self.situation.house, IncomingBlows()
        likeliest, spared = 0.0, 1.0
        for threat, busy, others in self.threats:
            attacks, steps = self._attacks(threat, busy, me.at, cell)
            elsewhere = max([threat.worth[ally.id] * theirs for ally, theirs, _ in others], default=0.0)
            chosen = self._chosen(threat, attacks, steps, others) if attacks else 0.0
            total.elsewhere += (1 - chosen) * elsewhere * WEIGHTS.presses
            if not chosen:
                continue
            mean, variance, past_armour = threat.harms[me.id]
            chance, blows = chosen * min(1.0, attacks), max(1.0, attacks) * WEIGHTS.presses
            if threat.spell:
                total.magic += chance * mean / me.hp
                continue
            if threat.shoots and (weapon := threat.foe.weapon) and weapon.reload:
                blows = ceil(max(0, threat.free[0] - threat.foe.loading) / (weapon.reload + 1))
            elif not (busy or threat.shoots):
                mean += max(0, house.charge + threat.foe.totals.charge) / max(1.0, attacks)
            if blows:
                likeliest, spared = max(likeliest, chance), spared * (1 - chance)
                total.blows += chance * blows
                total.mean += chance * blows * mean
                total.variance += chance * blows * variance
                total.share += chance * blows * mean / life_against(me, past_armour)
        if total.mean:
            # Enemies tend to agree on a victim, so the truth lies between all together and each by themselves.
            total.chance = chance = (likeliest + 1 - spared) / 2
            total.share /= total.mean
            total.blows, total.mean, total.variance = total.blows / chance, total.mean / chance, total.variance / chance
        self._known[cell] = total
        return total

    def _chosen(self, threat: Threat, attacks: float, steps: int, others: list[tuple[Sheet, float, int]]) -> float:
        if not others:
            return 1.0
        me = self.situation.me
        appeal = (threat.worth[me.id] * attacks) ** 3
        rivals = sum([(threat.worth[ally.id] * theirs) ** 3 for ally, theirs, _ in others])
        mine, easiest = (steps, me.hp), min([(walk, ally.hp) for ally, _, walk in others])
        bullied = 1.0 if mine < easiest else 0.5 if mine == easiest else 0.0
        return WEIGHTS.bullies * bullied + (1 - WEIGHTS.bullies) * appeal / (appeal + rivals or 1)
