"""What planning a round of sealed orders and planning a turn have in common."""

from functools import lru_cache
from operator import itemgetter

from msgspec import Struct

from game.ai.veteran.blows import Harm, blow, share
from game.ai.veteran.destinations import Destinations
from game.ai.veteran.fighter_value import matchup
from game.ai.veteran.positions import Positions
from game.ai.veteran.profiles import Loadout, Profile
from game.ai.veteran.situation import Situation
from game.ai.veteran.spells import Aim, SpellChoices
from game.ai.veteran.threats import Threat
from game.ai.weights import WEIGHTS
from game.core.field import distance
from game.core.sheet import Sheet
from game.model.gear import Weapon
from game.model.magic import Spell, Working
from game.model.orders import Open, Order, Orders
from game.model.scene import BARRED_DOOR
from game.model.values import Cell
from game.questions.hands import arm_with
from game.questions.workings import spell_named

Plan = tuple[float, Orders]  # with its worth; only the differences between one decision's plans mean anything


class Swap(Struct, frozen=True, gc=False):
    held: Profile
    loading: int
    orders: Orders
    gain: float  # in the rounds after this one


@lru_cache(maxsize=1024)
def _promising(loadout: Loadout, enemy: Profile) -> list[tuple[Weapon, Profile, Harm | None]]:
    """The spares that could be better in some position. Most are a dagger that never is.

    One that could be better only by its blow comes with the most that this could be.
    """
    held, found = loadout.held, list[tuple[Weapon, Profile, Harm | None]]()
    for weapon, spare in loadout.spares:
        unlike = held.shoots or spare.shoots or held.reload or held.sizes_up or spare.sizes_up or enemy.sizes_up
        if unlike or spare.reach > held.reach or spare.actions > held.actions:
            found.append((weapon, spare, None))
        elif (most := blow(spare, enemy, flanked=spare.flanks))[0] > (now := blow(held, enemy))[0] or most[2] > now[2]:
            found.append((weapon, spare, most))
    return found


class Planner:
    positions: Positions  # these two are made by `survey`, which a fighter who stays put does without
    destinations: Destinations
    _swaps_found: list[Swap] | None = None

    def __init__(self, situation: Situation, actions: int) -> None:
        self.situation, self.me, self.actions = situation, situation.me, actions
        self.spells = SpellChoices(situation) if self.me.spec.spells or self.me.supplies or self.me.abilities else None
        self.plans: list[Plan] = []

    def survey(self, threats: list[tuple[Threat, Threat]] | None = None) -> None:
        self.positions = Positions(self.situation, threats)
        self.destinations = Destinations(self.positions, self.actions)

    def offer(self, worth: float, orders: Orders, end: Cell, held: Profile) -> None:
        self.plans.append((worth + self.positions.worth(end, held), orders))

    def ranked(self) -> list[Plan]:
        return sorted(self.plans, key=itemgetter(0), reverse=True) if len(self.plans) > 1 else self.plans

    def likely_targets(self) -> list[Sheet]:
        """The few who are worth going after."""
        situation, me = self.situation, self.me
        if len(situation.enemies) <= (most := WEIGHTS.targets[not situation.sealed]):
            return situation.enemies

        def appeal(enemy: Sheet) -> float:
            worth = situation.blow(situation.held, enemy, me.at)[0] * situation.values.life[enemy.id]
            walk = situation.gait.usual + max(situation.held.reach, distance(me.at, enemy.at))
            return worth * situation.preferences.get(enemy.id, 1.0) / walk

        return sorted(situation.enemies, key=appeal)[-most:]

    @property
    def swaps(self) -> list[Swap]:
        """The other weapons that are worth taking up."""
        if self._swaps_found is None:
            self._swaps_found = self._find_swaps()
        return self._swaps_found

    def _find_swaps(self) -> list[Swap]:
        situation, me = self.situation, self.me
        if not situation.loadout.spares:
            return []
        enemy, walk = situation.nearest()
        spares = [
            (weapon, spare)
            for weapon, spare, most in _promising(situation.loadout, situation.profiles[enemy.id])
            if not most or share(most, enemy)[0] > situation.blow(situation.held, enemy, me.at)[0]
        ]
        if not spares:
            return []
        now, swaps = self._round_with(situation.held, enemy, walk), []
        for weapon, held in spares:
            then = self._round_with(held, enemy, walk)
            another = me.loading and not situation.sealed and me.weapon and weapon.name == me.weapon.name
            if then - now <= situation.round / 20 and not another:
                continue
            rounds = WEIGHTS.horizon
            if situation.engaged and then:
                # Toe to toe, it will be in hand for as long as the weakest enemy lasts.
                lasts = min(situation.values.life[enemy.id] for enemy in situation.enemies) / then
                rounds = max(rounds, min(lasts, 2 * rounds))
            loading = min(item.left for item in me.items if item.spec.name == weapon.name and not item.in_use)
            orders = tuple(arm_with(me, weapon, swaps=not situation.sealed))
            swaps.append(Swap(held, loading, orders, (then - now) * (rounds - 1)))
        return swaps

    def _round_with(self, held: Profile, enemy: Sheet, walk: int) -> float:
        """What a round with that weapon is worth, at the distance that the fight is likely to be at."""
        situation, me = self.situation, self.me
        worth = min(1.0, situation.blow(held, enemy, me.at)[0] * held.actions) * situation.values.life[enemy.id]
        reach = situation.reach(held, me.at)
        if held.shoots and reach > 1:
            # Shooting lasts only until the enemy gets here, unless they are held up or shoot too.
            stays_away = enemy.reach > 2 or situation.beside_ally & situation.bits[enemy.at]
            lasts = 1.0 if stays_away else min(1.0, 0.5 + walk / (4 * situation.gait.usual * situation.actions))
            return worth / (held.reload + 1) * lasts
        if walk <= reach:
            return worth
        if walk > situation.field.width * situation.field.height:
            return worth * (reach >= min(2, distance(me.at, enemy.at)))
        # The walk is paid for once, and a poorer weapon in every round.
        return worth * max(0.7, 1 - (walk - reach) / (situation.gait.usual * situation.actions * 4))

    def may_focus(self) -> bool:
        return bool(self.me.spec.spells) and self.me.totals.sorcery > 0 and not self.me.spent

    def must_focus(self) -> bool:
        """They fight by spells, can pay for none, and have nobody within a move of their weapon."""
        situation, me, held = self.situation, self.me, self.situation.held
        if not held.spell or any(spell.cost <= me.psi for spell in me.spec.spells):
            return False
        gap, foe = situation.overview.nearest_enemy(me)
        by_weapon, _, by_spell = matchup(held, situation.profiles[foe.id])
        return gap > held.reach + situation.gait.usual and by_spell * WEIGHTS.horizon > by_weapon / held.actions

    def channel_worth(self) -> float:
        """Of keeping the spell up for another round."""
        me = self.me
        spell = spell_named(me.spec, me.channel)
        if self.spells is None or me.psi < spell.upkeep:
            return 0.0
        on = me.channel_on or me.id
        centre = self.situation.view.fighters[on].at if isinstance(on, int) else on
        if not self.situation.field.reaches(me.at, centre, spell.range):
            return 0.0
        return self.spells.worths(spell, [centre])[0] - self.spells.price(spell, me.psi, spell.upkeep)

    def _at_hand(self) -> list[Working]:
        """What could be cast on a cell, or thrown at one."""
        me = self.me
        return [
            one
            for one in (self.spells.workings if self.spells else ())
            if one.target == "cell" and (type(one) is not Spell or (one.cost <= me.psi and not (me.cast or one.upkeep)))
        ]

    def blinks(self) -> list[tuple[Cell, Order, float]]:
        """Where a blink could lead, out of a melee or into one, and what it costs."""
        situation, cell_sets = self.situation, self.situation.cell_sets
        found: list[tuple[Cell, Order, float]] = []
        for working in self._at_hand() if self.spells else ():
            if working.blink and self.spells:
                zone = cell_sets.zones(working.range)[self.me.at] & (cell_sets.dry | cell_sets.wet)
                cells = self.destinations.refuge(zone) if situation.engaged else []
                for enemy in self.likely_targets():
                    cells += self.destinations.refuge(zone & cell_sets.zones(situation.held.reach)[enemy.at])
                price = WEIGHTS.thrift * situation.round
                if type(working) is Spell:
                    price += self.spells.price(working, self.me.psi, working.cost)
                found += [(cell, Aim(0.0, working, cell, 0).order(), price) for cell in cells]
        return found

    def opening(self) -> Plan | None:
        """The order that opens the door in the way."""
        situation, door = self.situation, self.destinations.door
        if door is None:
            return None
        order: Order = Open(door)
        if situation.field.tiles[door] == BARRED_DOOR:
            keys = [working for working in self._at_hand() if working.opens]
            order = Aim(0.0, keys[0], door, 0).order() if keys else Open(door, min(self.me.psi, 3))
        return self.positions.pull * situation.gait.usual * 2 + situation.round / 10, (order,)
