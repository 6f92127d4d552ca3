"""What the enemy can do about a fighter who stands on this cell or that."""

from functools import lru_cache

from game.ai.veteran.blows import Harm, blow, share, spell_effect
from game.ai.veteran.cell_sets import rings_round, steps_into
from game.ai.veteran.overview import Overview
from game.ai.veteran.situation import Situation
from game.core.sheet import Sheet
from game.model.magic import Spell
from game.model.values import Cell
from game.questions.moves import free_attackers

Stakes = tuple[float, float]  # of an enemy's round: when free to move, and with one of ours beside them


class Threat:
    """One enemy's weapon or spell. `close`: a missile weapon, as something to hit with."""

    def __init__(
        self, overview: Overview, foe: Sheet, sealed: bool, rings: list[int], spell: Spell | None, close: bool
    ) -> None:
        self.overview, self.foe, self.rings, self.spell, self.close = overview, foe, rings, spell, close
        self.profile = profile = overview.profiles[foe.id]
        self.reach = spell.range if spell else profile.reach_if_close if close else profile.reach
        self.zones = overview.cell_sets.zones(self.reach)
        self.shoots = profile.shoots and not spell and self.reach > 1
        gait = profile.gaits[sealed]
        self.attacks = gait.casts if spell else gait.attacks  # by whether it is pinned, then by steps to walk first
        self._worth: dict[int, float] = {}

    def harm(self, victim: int) -> Harm:
        target = self.overview.profiles[victim]
        if self.spell:
            return spell_effect(self.profile, self.spell, target)[1]
        return blow(self.profile, target, True) if self.close else blow(self.profile, target)

    def worth(self, victim: int) -> float:
        """Of one attack on one of ours."""
        if (known := self._worth.get(victim)) is None:
            mean, variance = share(self.harm(victim), self.overview.fighters[victim])
            actions = 1 if self.spell else self.profile.actions
            times = actions / (self.profile.reload + 1) if self.shoots else actions
            known = self._worth[victim] = self.overview.values.wound(victim, mean * times, variance * times) / actions
        return known

    def on_others(self, places: dict[int, Cell], rings: list[int]) -> Stakes:
        """The best that it can do against comrades who stand there."""
        free = pinned = 0.0
        (if_free, if_pinned), zones, farthest = self.attacks, self.zones, rings[-1]
        for id_, at in places.items():
            if farthest & (zone := zones[at]):
                steps, worth = steps_into(rings, zone) or 0, self.worth(id_)
                if worth * if_free[steps] > free:
                    free = worth * if_free[steps]
                if worth * if_pinned[steps] > pinned:
                    pinned = worth * if_pinned[steps]
        return free, pinned


class Foe:
    """An enemy's threats, when they can't walk through the `blocked` cells."""

    def __init__(self, overview: Overview, id_: int, sealed: bool, blocked: int) -> None:
        sheet, profile = overview.fighters[id_], overview.profiles[id_]
        rings = rings_round(overview.cell_sets, sheet.at, len(profile.gaits[sealed].attacks[0]) - 1, blocked)
        weapon = Threat(overview, sheet, sealed, rings, None, False)
        # Each as it is, and as it is with one of ours beside them.
        self.threats = [(weapon, Threat(overview, sheet, sealed, rings, None, True) if weapon.shoots else weapon)]
        if profile.spell and sheet.psi and sheet.psi >= profile.spell.cost:
            spell = Threat(overview, sheet, sealed, rings, profile.spell, False)
            self.threats.append((spell, spell))


_foes = lru_cache(maxsize=32)(Foe)


def threats_to(situation: Situation) -> list[tuple[Threat, Threat]]:
    overview, me = situation.overview, situation.bits[situation.me.at]
    # Comrades can share the work if the enemy walks round them all. By a doorway, it matters that this one may leave.
    shared = situation.sealed and situation.allies and not situation.cell_sets.doorways & me
    blocked, threats = overview.occupied if shared else overview.occupied ^ me, []
    make = _foes if situation.allies else Foe
    for foe in situation.enemies:
        if not (foe.winding or foe.marked or foe.totals.routed) and "stun" not in foe.effects:
            threats += make(overview, foe.id, situation.sealed, blocked).threats
    return threats


class Danger:
    """What the enemy's next round or turn costs our side. Those who can't get at this fighter hit another."""

    def __init__(self, situation: Situation, threats: list[tuple[Threat, Threat]]) -> None:
        self.situation, self.threats = situation, []
        for threat, if_close in threats:
            held = bool(situation.beside_ally & threat.rings[0])
            self.threats.append((if_close if held else threat, if_close, held))
        self._elsewhere: dict[Threat, Stakes] = {}

    def _without_me(self, threat: Threat) -> Stakes:
        if (known := self._elsewhere.get(threat)) is None:
            known = self._elsewhere[threat] = threat.on_others(self.situation.places, threat.rings)
        return known

    def reaches(self, cell: Cell) -> bool:
        return any(threat.rings[-1] & threat.zones[cell] for threat, _, _ in self.threats)

    def at(self, cell: Cell) -> float:
        """With this fighter on that cell, beyond what it would cost with them out of the way."""
        situation, cell_sets, me = self.situation, self.situation.cell_sets, self.situation.me.id
        bit, beside, total, filled = situation.bits[cell], cell_sets.neighbours[cell], 0.0, 0
        narrow = bit & cell_sets.by_doorways
        for usual, if_close, held in self.threats:
            rings = usual.rings
            if not rings[-1] & usual.zones[cell]:
                continue
            threat, pinned = (if_close, True) if beside & rings[0] else (usual, held)
            zone, otherwise = threat.zones[cell], self._without_me(usual)
            elsewhere = otherwise if threat is usual else self._without_me(threat)
            if narrow and threat.reach == 1:
                # In a doorway it matters that nobody can walk through this fighter, or share a cell.
                rings = cell_sets.rings(threat.foe.at, len(rings) - 1, situation.taken | bit | filled)
                elsewhere = threat.on_others(situation.places, rings)
            here = 0.0
            if (steps := steps_into(rings, zone)) is not None:
                here = threat.worth(me) * threat.attacks[pinned][steps] * situation.fear
                if narrow and steps and threat.reach == 1 and (places := rings[steps] & zone).bit_count() == 1:
                    filled |= places
                if threat.shoots and bit & cell_sets.by_cover and situation.field.shelters(cell, threat.foe.at):
                    here *= blow(threat.profile, situation.profiles[me], sheltered=True)[0] / (threat.harm(me)[0] or 1)
            total += (here if here > elsewhere[pinned] else elsewhere[pinned]) - otherwise[held]
        return total


def free_attacks(situation: Situation) -> Harm | None:
    """What it costs this fighter to walk away from where they are."""
    if not situation.engaged or not (foes := free_attackers(situation.view, situation.me)):
        return None
    harms = [blow(situation.profiles[foe.id], situation.profiles[situation.me.id], True) for foe in foes]
    mean = sum([harm[0] for harm in harms])
    return mean, sum([harm[1] for harm in harms]), sum([harm[0] * harm[2] for harm in harms]) / (mean or 1)
