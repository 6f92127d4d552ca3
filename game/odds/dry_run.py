"""What a supposed round holds for one fighter, learnt by letting the engine play it with blows that do no harm.

So the round's order, actions, reloading, bandages, free attacks and ticks are the engine's own, and only the dice are
left to work out. Whatever could turn out otherwise on other dice raises NotFollowed.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

import esper
import numpy as np
from msgspec import structs

from game.components.effects import Winding
from game.components.gear import Durability
from game.core.figure import Figure
from game.core.table import Table
from game.model import events as e
from game.model.events import Event, Faces
from game.model.gear import Worn
from game.model.orders import MOVES, bare
from game.model.values import CHARACTERISTICS
from game.odds.attack import Fall, blow_falls, guard_amounts, pool_hits, trial_blows
from game.odds.dice import exploding
from game.odds.figures import Circumstances
from game.odds.followed import NotFollowed
from game.odds.outcomes import FUMBLE, Changes, Floats, Landing, Rolls
from game.odds.scratch import roll_ones, without_fumbles
from game.odds.supposed import Drafted, SupposedRound
from game.questions.ailments import inflicted
from game.questions.protection import guard_in_time
from game.questions.reach import next_in_line, weapon_used
from game.questions.swings import swing_at, swing_of
from game.questions.totals import item_bonus
from game.systems.blow import Blow, BlowRule, precedence
from game.systems.effects import afflict
from game.systems.hands import destroy

_ENDLESS = 10**9
_LARGEST_BLOW = 3000
_MOOT_EVENTS = (
    e.RoundBegan, e.TurnBegan, e.TurnLost, e.Revealed, e.Lapsed, e.Reloaded, e.StanceTaken, e.Fled, e.Died, e.Ended,
    e.Redirected,
)  # fmt: skip
# Bonuses that no blow, bandage or tick of a sealed round reads once the guards are up; then those that only blows do.
_MOOT_BONUSES = frozenset({*CHARACTERISTICS, "guard", "shield", "hp", "speed", "actions", "charge", "ward", "focus"})
_OWN_BLOWS = frozenset({"damage", "aim", "fists", "sure_grip"})


class DryRun(BlowRule):
    """It takes the place of all that a blow passes through, and notes the blow."""

    def __init__(self, supposed: SupposedRound, ailments: Sequence[str] = (), disarmed: bool = False) -> None:
        """The fighter begins with those `ailments`, and if `disarmed`, the enemy without their weapons."""
        self.supposed, self.view = supposed, supposed.view
        self.guards: list[Floats] = []
        self.steps: list[Changes | tuple[int, bool]] = []  # a change of HP, or the key of a landing
        self.landings: dict[tuple[int, bool], Landing] = {}  # by beat, and whether they are free attacks
        self.attackers: set[int] = set()
        self.cured: set[str] = set()
        self.explodes = False
        self._ticks, self._read, self._struck, self._moved = 0, 0, False, False
        ruleset = replace(self.view.ruleset, blow=(self,) if self.view.ruleset.blow else ())
        with supposed.imagine(ruleset, without_fumbles(self.view.rules)) as battle:
            battle.apply(partial(self._prepare, ailments, disarmed))
            for events in self.supposed.play(battle):
                battle.ask(partial(self._read_on, events))
                self._read = 0
        self._add(None)

    def _prepare(self, ailments: Sequence[str], disarmed: bool, table: Table) -> None:
        me = table.figures[self.supposed.fighter]
        roll_ones(table)
        me.health.hp = me.health.max_hp = _ENDLESS
        for ailment in ailments:
            afflict(table, me, ailment, 0)
        if table.field.eventful and any(
            isinstance(bare(order), MOVES) for order in self.supposed.drafts.get(me.id, Drafted()).orders
        ):
            raise NotFollowed  # how far a move goes decides what it steps on
        if me.totals.soak or me.totals.resist or any(figure.marked for figure in table.standing):
            raise NotFollowed
        if self.view.ruleset.blow:
            _check_steady(table, me)
        if disarmed:
            # They keep the orders that they gave with a weapon in hand.
            self.supposed = replace(self.supposed, drafts=self.supposed.sealed(table))
            for enemy in table.enemies(me):
                if enemy.weapon:
                    destroy(table, enemy, enemy.kit.weapon)

    def _add(self, step: Changes | tuple[int, bool] | None) -> None:
        """Ticks come before each step and after the last, even when there are none, so that runs can be compared."""
        self.steps += [{(-self._ticks, ()): 1.0}, *([] if step is None else [step])]
        self._ticks = 0

    def _seen(self, who: int, faces: Faces) -> bool:
        # By identity, since a seen 1 equals the 1 that stands here for every other roll.
        return any(faces is seen for seen in self.supposed.drafts.get(who, Drafted()).seen)

    def _read_on(self, events: list[Event], table: Table) -> None:
        for event in events[self._read :]:
            self._note(table, event)
        self._read = len(events)

    def _note(self, table: Table, event: Event) -> None:
        me = self.supposed.fighter
        match event:
            case e.Guarded():
                if event.who == me:
                    _check_shield(table.figures[me], event.shield)
                    falls = ((event.faces, 1.0),) if self._seen(me, event.faces) else exploding(table.house.die)
                    self.guards.append(guard_amounts(falls, event.bonus, event.shield, event.load))
            case e.Healed(means="bandage"):
                if event.target == me:
                    known = not event.faces or self._seen(event.who, event.faces)
                    self._heal(((event.faces, 1.0),) if known else exploding(table.house.heal_die), event.bonus)
            case e.Hurt(cause="bleeding" | "poison"):
                self._ticks += event.damage * (event.who == me)
            case e.Recovered():
                self.cured |= {event.effect} if event.who == me else set()
            case e.Attacked() if event.target == me and event.manner != "free":
                self._contest(table, table.figures[event.who], event)
            case e.Moved() if event.who == me and not (self._moved and self.view.ruleset.blow):
                self._moved = True
            case e.Stowed() | e.Drew() if not self._struck:  # or a fumble may have changed what is in hand
                pass
            case e.Lapsed() if self._moved and self.view.ruleset.blow:  # it might not, after a move of another length
                raise NotFollowed
            case _ if not isinstance(event, _MOOT_EVENTS):
                raise NotFollowed

    def _heal(self, falls: Iterable[tuple[Faces, float]], bonus: int) -> None:
        if self._moved and self.view.ruleset.blow:
            raise NotFollowed
        gains: Changes = defaultdict(float)
        for faces, chance in falls:
            gains[max(0, min(sum(faces) + bonus, self.view.fighters[self.supposed.fighter].max_hp)), ()] += chance
        self._add(gains)

    def _contest(self, table: Table, enemy: Figure, attack: e.Attacked) -> None:
        me, close = table.figures[attack.target], attack.manner == "club"
        weapon = weapon_used(enemy.weapon, close)
        if next_in_line(table, enemy, me, weapon):
            raise NotFollowed
        enemy.turn.attacked, attacked = False, enemy.turn.attacked  # as it was when this attack was made
        single = not esper.has_component(enemy.id, Winding)
        hits = pool_hits(table, enemy, me, Circumstances(single=single, close=close))[0]
        enemy.turn.attacked = attacked
        changes: Changes = defaultdict(float, {(0, ()): max(0.0, 1 - sum(hit.chance for hit in hits))})
        for hit in hits:
            changes[-hit.size, tuple(inflicted(weapon, hit.keen, True))] += hit.chance
        self.attackers.add(enemy.id)
        self._add(changes)

    def process(self, table: Table, blow: Blow) -> None:
        self._read_on(table.events, table)
        me, free = table.figures[self.supposed.fighter], blow.manner == "free"
        if self._moved or (blow.target is not me and blow.attacker.side != me.side):
            raise NotFollowed
        if blow.target is not me:
            self._struck = True
            return
        if (key := (table.clock.beat, free)) not in self.landings:
            guards = sum(guard_in_time(ordered, table.clock.beat, free) for ordered, _ in me.guard.rolls)
            self.landings[key] = Landing({}, guards, free)
            self._add(key)
        self.landings[key].blows[blow.attacker.id] = rolls = self._rolls(table, blow)
        self.attackers.add(blow.attacker.id)
        self.explodes |= bool(rolls.crits.any())

    def _rolls(self, table: Table, blow: Blow) -> Rolls:
        enemy, me, weapon = blow.attacker, blow.target, blow.weapon
        if enemy.totals.fumble or enemy.totals.lanyard:
            raise NotFollowed
        swing = swing_at(table, enemy, me, weapon)
        brittle = swing_of(self.view.house, weapon, enemy.totals).brittle  # the run itself has no fumbles
        falls, fumble = blow_falls(table.house, structs.replace(swing, brittle=brittle), blow.charge)
        falls += [Fall(FUMBLE, False, False, fumble)] if fumble else []
        if (largest := max(0, *(fall.size for fall in falls))) > _LARGEST_BLOW:
            raise NotFollowed
        trial = trial_blows(table, self.view.ruleset, enemy, me, weapon, thick=True)
        cover = trial(largest, False).cover
        blows = [trial(size + cover, False) for size in range(largest - cover + 1)]
        size, crit, keen, chance = map(np.array, zip(*falls, strict=True))
        ailments = tuple(inflicted(weapon, False, True)), tuple(inflicted(weapon, True, True))
        to_armour, past_armour = np.array([b.body + b.helmet for b in blows]), np.array([b.left for b in blows])
        return Rolls(enemy.id, precedence(blow)[2:], size, crit, keen, chance, ailments, cover, to_armour, past_armour)


def _check_steady(table: Table, me: Figure) -> None:
    """Nobody may die in mid-round, and nothing that may break in it may take a bonus that matters with it."""
    if table.house.deaths != "round":
        raise NotFollowed
    for figure in table.standing:
        moot = _MOOT_BONUSES | _OWN_BLOWS if figure.side == me.side else _MOOT_BONUSES
        for item, (spec, state) in figure.gear.items():
            fragile = type(state) is Durability or (item == figure.kit.weapon and figure.side == me.side)
            if fragile and (spec.immune or not item_bonus(table.rules, spec).parts().keys() <= moot):
                raise NotFollowed


def _check_shield(me: Figure, bonus: int) -> None:
    """A shield loses no more than its bonus in a round."""
    if any(
        type(state) is Durability and state.left <= bonus
        for spec, state in me.gear.values()
        if type(spec) is Worn and spec.slot == "shield"
    ):
        raise NotFollowed
