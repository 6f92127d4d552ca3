"""What the enemy can do about a fighter who stands on this cell or that."""

from functools import lru_cache
from math import ceil

from game.ai.veteran.averages import Harm, blow, burn, share, strides
from game.ai.veteran.cell_sets import steps_into
from game.ai.veteran.fighter_value import actions_of, ready_weapon, war_spell
from game.ai.veteran.situation import Situation
from game.core.field import distance
from game.core.sheet import Sheet
from game.model.house import House
from game.model.values import Cell

_PINNED = 0.4  # how often one who would take free attacks for it still walks away
Attacks = tuple[float, ...]


@lru_cache(maxsize=512)
def attacks_after(house: House, speed: int, actions: int, sealed: bool, pinned: bool) -> Attacks:
    """For each number of steps to be walked first, the attacks that a round still has room for."""
    chances = strides(house, speed, sealed)
    if sealed:
        return actions, *((actions - 1) * chance * (_PINNED if pinned else 1) for chance in chances[1:])
    stride, left = len(chances) - 1, actions - (house.disengage_actions - 1 if pinned else 0)
    return actions, *(max(0, left - ceil(steps / stride)) for steps in range(1, stride * (actions - 1) + 1))


class Threat:
    """One enemy's weapon or spell."""

    __slots__ = ("elsewhere", "foe", "free", "harms", "pinned", "reach", "rings", "shoots", "spell", "worth")

    def __init__(
        self, situation: Situation, foe: Sheet, reach: int, harms: dict[int, Harm], spell: bool = False
    ) -> None:
        house, stakes, actions = situation.house, situation.stakes, actions_of(situation.view, foe.totals)
        self.foe, self.reach, self.harms, self.spell = foe, reach, harms, spell
        self.shoots = not spell and reach > 1 and bool(foe.weapon and foe.weapon.range)
        self.free = attacks_after(house, foe.totals.speed, actions, situation.sealed, False)
        self.pinned = attacks_after(house, foe.totals.speed, actions, situation.sealed, not foe.totals.slippery)
        self.rings = situation.ground.rings(foe.at, len(self.free) - 1, situation.taken)
        rate = 1 / (foe.weapon.reload + 1) if self.shoots and foe.weapon else 1
        self.worth = {}  # of one attack on each of ours
        for id_, harm in harms.items():
            mean, variance = share(harm, situation.view.fighters[id_])
            times = 1 if spell else actions * rate
            self.worth[id_] = stakes.toll(id_, mean * times, variance * times) / (1 if spell else actions)
        self.elsewhere = self.on_others(situation, self.rings)

    def attacks(self, steps: int | None, pinned: bool) -> float:
        if steps is None:
            return 0.0
        attacks = (self.pinned if pinned else self.free)[steps]
        return min(1.0, attacks) if self.spell else attacks

    def on_others(self, situation: Situation, rings: list[int]) -> tuple[float, float]:
        """The best that it can do against our comrades: when free to move, and with an enemy beside it."""
        free = pinned = 0.0
        for id_, at in situation.places.items():
            if (steps := steps_into(rings, situation.ground.zone(at, self.reach))) is not None:
                free = max(free, self.worth[id_] * self.attacks(steps, False))
                pinned = max(pinned, self.worth[id_] * self.attacks(steps, True))
        return free, pinned


class Threats:
    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self.threats: list[Threat] = []
        self.clubs: dict[int, Threat] = {}  # what an archer is reduced to with an enemy beside them
        self._next: dict[Cell, float] = {}
        self._held = {e.id for e in situation.enemies if situation.beside_ally & situation.ground.bit(e.at)}
        self._ours = [situation.me, *situation.allies]
        for foe in situation.enemies:
            if "stun" in foe.effects or foe.winding:
                continue
            weapon = ready_weapon(foe)
            harms = {one.id: blow(situation.view, foe.totals, weapon, one) for one in self._ours}
            self.threats.append(Threat(situation, foe, (weapon.range or weapon.reach) if weapon else 1, harms))
            if foe.psi and (spell := war_spell(foe)) and foe.psi >= spell.cost:
                harms = {one.id: burn(situation.house, foe.totals, spell, one.totals) for one in self._ours}
                self.threats.append(Threat(situation, foe, spell.range, harms, spell=True))

    def club(self, foe: Sheet) -> Threat:
        if foe.id not in self.clubs:
            harms = {one.id: blow(self.situation.view, foe.totals, foe.weapon, one, True) for one in self._ours}
            self.clubs[foe.id] = Threat(self.situation, foe, 1, harms)
        return self.clubs[foe.id]

    def next_at(self, cell: Cell) -> float:
        """What the enemy's next round or turn costs our side. Those who can't get at this fighter hit another."""
        if (known := self._next.get(cell)) is not None:
            return known
        situation, ground, me = self.situation, self.situation.ground, self.situation.me.id
        bit, total, filled, (x, y) = ground.bit(cell), 0.0, 0, cell
        narrow = bit & ground.by_doorways
        for threat in self.threats:
            foe = threat.foe
            pinned = foe.id in self._held or (-2 < foe.at[0] - x < 2 and -2 < foe.at[1] - y < 2)
            if pinned and threat.shoots:
                threat = self.club(foe)
            rings, zone, elsewhere = threat.rings, ground.zone(cell, threat.reach), threat.elsewhere
            if narrow and threat.reach == 1:
                # In a doorway it matters that nobody can walk through this fighter, or share a cell.
                rings = ground.rings(foe.at, len(rings) - 1, situation.taken | bit | filled)
                elsewhere = threat.on_others(situation, rings)
                steps = steps_into(rings, zone)
                if steps and (posts := rings[steps] & zone).bit_count() == 1:
                    filled |= posts
            here = 0.0
            if rings[-1] & zone:
                here = threat.worth[me] * threat.attacks(steps_into(rings, zone), pinned) * situation.fear
                if threat.shoots and bit & ground.by_cover and situation.field.shelters(cell, foe.at):
                    covered = blow(situation.view, foe.totals, foe.weapon, situation.me, cover=True)
                    here *= covered[0] / (threat.harms[me][0] or 1)
            total += here if here > elsewhere[pinned] else elsewhere[pinned]
        self._next[cell] = total
        return total

    def free_attacks(self, cell: Cell) -> Harm:
        """What it costs to walk away from that cell."""
        situation, harms = self.situation, list[Harm]()
        if situation.house.free_attacks and not situation.me.totals.slippery:
            for foe in situation.enemies:
                if distance(foe.at, cell) <= 1 and not foe.channel and "stun" not in foe.effects:
                    harms.append(blow(situation.view, foe.totals, foe.weapon, situation.me, True))
        mean = sum(harm[0] for harm in harms)
        return mean, sum(harm[1] for harm in harms), sum(harm[0] * harm[2] for harm in harms) / (mean or 1)
