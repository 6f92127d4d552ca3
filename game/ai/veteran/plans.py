"""What a veteran might do with a round or a turn, each plan with its worth."""

from game.ai.veteran.actions import ActionPlan
from game.ai.veteran.fighter_value import actions_of
from game.ai.veteran.positions import Positions
from game.ai.veteran.situation import Situation
from game.ai.veteran.spells import SpellChoices
from game.ai.veteran.threats import Threats
from game.ai.weights import WEIGHTS
from game.core.field import distance
from game.core.sheet import Sheet
from game.model.gear import Weapon
from game.model.magic import Spell, Working
from game.model.orders import Cast, Open, Order, Orders, Use
from game.model.scene import BARRED_DOOR
from game.model.values import Cell
from game.questions.hands import arm_with
from game.questions.workings import spell_named

Plan = tuple[float, Orders]
_QUARRIES = 3


class Planner:
    """What planning a round of sealed orders and planning a turn have in common."""

    def __init__(self, situation: Situation) -> None:
        self.situation, self.me, self.actions = situation, situation.me, situation.decision.actions
        me = situation.me
        self.sorcery = SpellChoices(situation) if me.spec.spells or me.supplies else None
        self.menace = Threats(situation)
        ranges = [spell.range for spell in me.spec.spells if spell.damage and spell.cost <= me.psi]
        self.posts = Positions(situation, self.menace, max(ranges, default=0))
        self.plans: list[Plan] = []

    def offer(self, deeds: ActionPlan, end: Cell, before: Orders = (), after: Orders = (), extra: float = 0.0) -> None:
        worth = deeds.worth + self.posts.worth(end, deeds.weapon) + extra
        self.plans.append((worth, (*before, *deeds.orders, *after)))

    def quarries(self) -> list[Sheet]:
        situation, me = self.situation, self.me
        if len(situation.enemies) <= _QUARRIES:
            return situation.enemies

        def appeal(enemy: Sheet) -> float:
            worth = (
                situation.blow(me.weapon, enemy, me.at)[0] * situation.stakes.life[enemy.id] * situation.grudge(enemy)
            )
            return worth / (situation.stride + max(me.reach, distance(me.at, enemy.at)))

        return sorted(situation.enemies, key=appeal)[-_QUARRIES:]

    def swaps(self) -> list[tuple[Weapon, Orders, float]]:
        """Each other weapon, the orders that put it in hand, and what it gains in the rounds after this one."""
        situation, me = self.situation, self.me
        spares = {item.spec.name: item.spec for item in me.items if type(item.spec) is Weapon and not item.in_use}
        if not spares:
            return []
        now, swaps = self._keenness(me.weapon), []
        for weapon in spares.values():
            keenness = self._keenness(weapon)
            gain, rounds = keenness - now, WEIGHTS.horizon
            if situation.engaged and keenness:
                # Toe to toe, it will be in hand for as long as the weakest enemy lasts.
                lasts = min(situation.stakes.life[enemy.id] for enemy in situation.enemies) / keenness
                rounds = max(rounds, min(lasts, 2 * rounds))
            spent = me.loading and me.weapon and weapon.name == me.weapon.name
            if gain > situation.round / 20 or (spent and not situation.sealed):
                orders = tuple(arm_with(me, weapon, swaps=not situation.sealed))
                swaps.append((weapon, orders, gain * (rounds - 1)))
        return swaps

    def _keenness(self, weapon: Weapon | None) -> float:
        """What a round with it is worth, at the distance that the fight is likely to be at."""
        situation, me = self.situation, self.me
        enemy, slope = min(self.posts.slopes, key=lambda pair: pair[1][me.at[1]][me.at[0]])
        walk = slope[me.at[1]][me.at[0]]
        actions = actions_of(situation.view, situation.totals_with(weapon))  # a heavy gun costs one
        worth = min(1.0, situation.blow(weapon, enemy, me.at)[0] * actions) * situation.stakes.life[enemy.id]
        reach = situation.reach(weapon, me.at)
        if weapon and weapon.range and reach > 1:
            # Shooting lasts only until the enemy gets here, unless they are held up or shoot too.
            held = enemy.reach > 2 or situation.beside_ally & situation.ground.bit(enemy.at)
            lasts = 1.0 if held else min(1.0, 0.5 + walk / (4 * situation.stride * situation.actions))
            return worth / (weapon.reload + 1) * lasts
        if walk > situation.field.width * situation.field.height:
            return worth * (reach >= min(2, distance(me.at, enemy.at)))
        # The walk is paid for once, and a poorer weapon in every round.
        return worth * max(0.7, 1 - max(0, walk - reach) / (situation.stride * situation.actions * 4))

    def channel_worth(self) -> float:
        """Of keeping the spell up for another round."""
        me = self.me
        spell = spell_named(me.spec, me.channel)
        if self.sorcery is None or me.psi < spell.upkeep:
            return 0.0
        on = me.channel_on or me.id
        centre = self.situation.view.fighters[on].at if isinstance(on, int) else on
        if not self.situation.field.reaches(me.at, centre, spell.range):
            return 0.0
        return self.sorcery.worth(spell, centre) - self.sorcery.price(spell, me.psi, spell.upkeep)

    def _at_hand(self) -> list[Working]:
        me = self.me
        spells = [spell for spell in me.spec.spells if spell.cost <= me.psi and not me.cast and not spell.upkeep]
        return [*spells, *(supply for supply in me.spec.supplies if supply.name in me.supplies)]

    def blinks(self) -> list[tuple[Cell, Order, float]]:
        """Where a blink could lead, out of a melee or into one, and what it costs."""
        situation, ground, found = self.situation, self.situation.ground, []
        for working in self._at_hand() if self.sorcery else ():
            if working.blink and working.target == "cell" and self.sorcery:
                zone = ground.zone(self.me.at, working.range) & (ground.dry | ground.wet)
                cells = self.posts.refuge(zone) if situation.engaged else []
                for enemy in self.quarries():
                    cells += self.posts.refuge(zone & ground.zone(enemy.at, self.me.reach))
                price = WEIGHTS.thrift * situation.round
                if type(working) is Spell:
                    price += self.sorcery.price(working, self.me.psi, working.cost)
                found += [(cell, _aimed(working, cell), price) for cell in cells]
        return found

    def opening(self) -> Order | None:
        """The order that opens the door in the way."""
        door = self.posts.door
        if door is None or self.situation.field.tiles[door] != BARRED_DOOR:
            return door and Open(door)
        keys = [working for working in self._at_hand() if working.opens and working.target == "cell"]
        return _aimed(keys[0], door) if keys else Open(door, min(self.me.psi, 3))


def _aimed(working: Working, cell: Cell) -> Order:
    return (Cast if type(working) is Spell else Use)(working.name, 0, cell)
