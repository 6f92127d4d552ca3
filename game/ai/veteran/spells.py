"""What spells, supplies and psi are worth to a veteran."""

from typing import NamedTuple

from game.ai.veteran.averages import backlash, burn, gathered, lands, share
from game.ai.veteran.fighter_value import pace
from game.ai.veteran.situation import NOTHING, Situation, keeps_back
from game.ai.weights import WEIGHTS
from game.core.field import distance
from game.core.sheet import Sheet
from game.model.magic import Spell, Working
from game.model.orders import Cast, Use
from game.model.values import NO_BONUS, Bonus, Cell
from game.questions.ailments import immune
from game.questions.psi import affordable
from game.questions.workings import supply_named

_SPARE_PSI = 0.005  # in rounds; even a brimming pool prefers the cheaper of two equal spells


class AimedWorking(NamedTuple):
    worth: float
    working: Working
    centre: Cell
    order: Cast | Use


def ailment_cost(situation: Situation, sheet: Sheet, ailment: str) -> float:
    house, stakes = situation.house, situation.stakes
    if ailment == "stun":
        return stakes.round[sheet.id]
    if ailment == "injury":
        return stakes.round[sheet.id] / 10
    tick = house.bleeding if ailment == "bleeding" else house.poison / house.poison_period
    return stakes.toll(sheet.id, tick * WEIGHTS.horizon * stakes.point[sheet.id], 0.0)


def squandered(healed: float, usual: float, patient: Sheet) -> float:
    """The HP that a bandage or a draught is marked down by, for being spent on a scratch."""
    return WEIGHTS.waste * max(0.0, min(usual, patient.max_hp / 2) - healed)


class SpellChoices:
    def __init__(self, situation: Situation) -> None:
        self.situation, me = situation, situation.me
        self.aims: list[AimedWorking] = []  # the best first, in range or not
        self._best: list[tuple[float, float]] = []  # for each spell, what a cast gains over steel, and its psi
        self._effects: dict[tuple[str, int], float] = {}
        for spell in me.spec.spells:
            aims = self._aims(spell)
            if aims and (gain := max(aim.worth for aim in aims) - situation.round / situation.actions / 4) > 0:
                self._best.append((gain, spell.cost + 0.5))
            self.aims += aims
        for name in dict.fromkeys(me.supplies):
            self.aims += self._aims(supply_named(me.spec, name))
        self.aims.sort(key=lambda aim: -aim.worth)

    def reserve(self, psi: float) -> float:
        """What a pool is worth as the spells that it will pay for."""
        casts = (gain * min(psi / cost, WEIGHTS.horizon) for gain, cost in self._best if psi >= cost - 0.5)
        return WEIGHTS.psi * max(casts, default=0.0)

    def focus(self) -> float:
        me = self.situation.me
        pool = gathered(self.situation.house, me.totals.sorcery, me.totals.focus)
        return self.reserve(pool) - self.reserve(me.psi)

    def price(self, spell: Spell, psi: int, cost: int) -> float:
        situation, me = self.situation, self.situation.me
        burnt = backlash(situation.house, me.totals.sorcery if spell.hostile else 0, psi - cost)
        # Hoarding is no use to one who may not live to spend it, so only half of the loss counts.
        price = (self.reserve(psi) - self.reserve(psi - cost)) / 2 + cost * situation.round * _SPARE_PSI
        if burnt:
            point = situation.stakes.point[me.id]
            price += situation.stakes.toll(me.id, burnt * point, burnt * situation.house.backlash_damage * point**2)
        return price

    def best(self, at: Cell, psi: int, spent: list[str], cast: int) -> tuple[float, AimedWorking | None]:
        """`spent` names what has been cast or used in this round, and `cast` counts the spells among them."""
        situation, house = self.situation, self.situation.house
        most, best = 0.0, None
        for aim in self.aims:
            if aim.worth <= most:
                break
            working = aim.working
            if working.name in spent or (aim.order.target and aim.centre == at):
                continue
            if (aim.order.target or aim.order.at) and not situation.field.reaches(at, aim.centre, working.range):
                continue
            if type(working) is not Spell:
                worth = aim.worth - WEIGHTS.thrift * situation.round
            elif (cast and house.casts == "one") or not affordable(house, working.cost, psi):
                continue
            else:
                worth = aim.worth - self.price(working, psi, working.cost)
            walks_into_it = at != situation.me.at and working.hostile and distance(at, aim.centre) <= working.radius
            if worth > most and (working.spares_allies or not walks_into_it):
                most, best = worth, aim
        return most, best

    def _aims(self, working: Working) -> list[AimedWorking]:
        situation, me = self.situation, self.situation.me
        kind = Cast if type(working) is Spell else Use
        places: list[tuple[int, Cell]]
        if working.blink:
            return []  # a way of moving, and weighed with the others
        if working.target == "cell":
            near = situation.enemies if working.hostile or working.ground else [me, *situation.allies]
            aims = [
                AimedWorking(self.worth(working, c), working, c, kind(working.name, 0, c))
                for c in self._centres(working, near)
            ]
            return [aim for aim in aims if aim.worth > 0]
        if working.target == "enemy":
            places = [(enemy.id, enemy.at) for enemy in situation.enemies]
        else:
            places = [(0, me.at), *((ally.id, ally.at) for ally in situation.allies if working.target == "ally")]
        aims = [AimedWorking(self.worth(working, at), working, at, kind(working.name, id_)) for id_, at in places]
        return [aim for aim in aims if aim.worth > 0]

    def _centres(self, working: Working, near: list[Sheet]) -> list[Cell]:
        """On each of them, between each two, and to the side of each that is away from our own."""
        situation, ground, radius = self.situation, self.situation.ground, working.radius
        centres = [sheet.at for sheet in near]
        if radius:
            spared = 0
            for at in (situation.me.at, *situation.places.values()):
                spared |= ground.zone(at, radius)
            usable = (ground.dry | ground.wet) & ground.zone(situation.me.at, working.range)
            for index, sheet in enumerate(near):
                zone = ground.zone(sheet.at, radius) & usable
                zone = zone & ~spared or zone
                for shared in (zone, *(zone & ground.zone(other.at, radius) for other in near[:index])):
                    centres += ground.cells(shared & -shared)
        return list(dict.fromkeys(centres))

    def worth(self, working: Working, centre: Cell) -> float:
        situation, total = self.situation, 0.0
        me, zone = situation.me, situation.ground.zone(centre, working.radius)
        choosy = working.target == "ally" or working.spares_allies
        for other in situation.stakes.standing:
            ally = other.side == me.side
            if zone & situation.ground.bit(other.at) and not (choosy and ally == working.hostile):
                if (working.name, other.id) not in self._effects:
                    self._effects[working.name, other.id] = self._effect(working, other)
                total += self._effects[working.name, other.id]
        return total

    def _effect(self, working: Working, other: Sheet) -> float:
        """The good that it does our side to have it touch that fighter."""
        situation, me, stakes = self.situation, self.situation.me, self.situation.stakes
        ally, good, drained = other.side == me.side, 0.0, 0.0
        mean, variance = situation.dealt.get(other.id, NOTHING)
        if working.heal:
            healed: float = min(working.heal, other.max_hp - other.hp)
            if type(working) is not Spell:
                healed = max(0.0, healed - squandered(healed, working.heal, other))
            good += healed * stakes.point[other.id] * stakes.life[other.id]
        for ailment in working.cure:
            good += ailment_cost(situation, other, ailment) if ailment in other.effects else 0
        for ailment in working.inflict:
            if ailment not in other.effects and not immune(other.totals, ailment):
                good -= ailment_cost(situation, other, ailment) * self._timely(other) ** 2 * max(0.0, 1 - mean)
        if working.bonus != NO_BONUS and working.name not in other.effects:
            kept = type(working) is Spell and working.upkeep
            turns = 1 if kept else min(working.turns or WEIGHTS.horizon, WEIGHTS.horizon)
            good += self._charm(other, working.bonus) * turns * self._timely(other)
        if working.psi and other.spec.spells:
            cheapest = min(spell.cost for spell in other.spec.spells) + 1
            casts = max(working.psi, -other.psi) / cheapest if working.psi < 0 or other.psi < cheapest else 0
            good += min(casts, WEIGHTS.horizon) * stakes.round[other.id] / 3
        if working.push and not keeps_back(other) and self._timely(other) == 1:
            good -= stakes.round[other.id] / situation.actions / 2
        good *= lands(situation.house, me.totals, working, other.totals)
        if working.ground in ("water", "cover") and not ally:
            good -= self._mired(other)
        if working.damage:
            harm = burn(situation.house, me.totals, working, other.totals)
            more, wider = share(harm, other)
            good -= stakes.toll(other.id, mean + more, variance + wider) - stakes.toll(other.id, mean, variance)
            drained = min(harm[0] * working.drain / 100, me.max_hp - me.hp) * stakes.point[me.id] * stakes.life[me.id]
        return drained + (good if ally else -good * situation.grudge(other))

    def _timely(self, sheet: Sheet) -> float:
        """Less than 1 for a fighter who is still too far off to fight."""
        gap = min(distance(sheet.at, other.at) for other in self.situation.stakes.standing if other.side != sheet.side)
        return 1.0 if gap <= sheet.reach + 1 or sheet.psi else 0.5 if gap <= sheet.reach + 6 else 0.1

    def _mired(self, foe: Sheet) -> float:
        """Bad ground keeps one who must close in under fire for longer."""
        situation = self.situation
        if keeps_back(foe) or self._timely(foe) == 1 or situation.ground.wet & situation.ground.bit(foe.at):
            return 0.0
        return situation.stakes.round[foe.id] / situation.actions / 3

    def _charm(self, bearer: Sheet, bonus: Bonus) -> float:
        """What a round of it is worth to them."""
        view, stakes, charmed = self.situation.view, self.situation.stakes, bearer.totals + bonus
        others = sorted(view.enemies(bearer), key=lambda other: distance(bearer.at, other.at))[:3]
        gain = 0.0
        for other in others:
            dealt = pace(view, bearer, charmed, other)[0] - pace(view, bearer, bearer.totals, other)[0]
            spared = pace(view, other, other.totals, bearer)[0] - pace(view, other, other.totals, bearer, charmed)[0]
            spared += bonus.guard * stakes.point[bearer.id] / 4
            gain += max(-1.0, min(1.0, dealt)) * stakes.life[other.id] + spared * stakes.life[bearer.id]
        return gain / len(others)
