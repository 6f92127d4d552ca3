"""Holds the figures and warnings of the fight screen against what the engine then does, and exits 1 if one is wrong.

python -m tools.check_forecasts --positions 300 --plays 2000
"""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from math import sqrt
from random import Random
from statistics import fmean, pstdev
from typing import TypeVar

import click

from game.components.effects import AILMENTS
from game.core.battle import Battle
from game.core.sheet import Sheet
from game.model import events as e
from game.model import orders as o
from game.model.events import Event
from game.model.gear import shoots
from game.model.magic import Ability
from game.model.values import Cell
from game.odds.attack import attack_forecast
from game.odds.figures import Odds
from game.odds.round_risk import round_risk
from game.odds.scratch import PLAYS, Forecast, settled
from game.odds.standing import Provoked
from game.odds.working import working_forecast
from game.questions.workings import aimed_at, touched_by, working_of
from game.rulesets import RULE_SETS
from game.rulesets.options import options
from game.systems.part import Stage
from game.systems.parts import parts_of
from game.text.entries import feature_named
from game.ui.fight.aiming import AimMove
from game.ui.fight.draft import Draft
from tools.forecast_positions import position

T = TypeVar("T")
_STILL = (o.Defend, o.Wait, o.Stow, o.Draw, o.Reload)
_SIGMAS = 4.6  # so that a run of 10,000 figures raises a false alarm about once in 25


@dataclass
class Examiner:
    """One position. The engine gets its orders as it would from players, checks and all."""

    battle: Battle
    draft: Draft
    plays: int
    tally: Counter[str]
    faults: list[str]

    def examine(self) -> None:
        self.start, self.asked = self.battle.snapshot(), [decision.fighter for decision in self.battle.pending]
        luck = Random(repr(self.draft.me))
        self._risk()
        draft, me = self.draft, self.draft.me
        self._warning(draft.provoking() if len(draft.decisions) == 1 else None)
        if not draft.room(draft.decision) or draft.held:
            return
        self._move(luck.choice(list(draft.view.field.steps)))
        if any(isinstance(order, o.Attack | o.Cast | o.Use) for order in draft.so_far):
            return  # the panels speak of the target as they are now
        self._attack(draft.targets()[0], luck.randint(0, draft.sealed))
        among = [x for x in options(draft.view, draft.decision, draft.orders) if isinstance(x, o.Cast | o.Use)]
        if among and draft.place == me.at and not any(isinstance(order, o.MOVES) for order in draft.so_far):
            self._working(luck.choice(among))

    def _figure(self, forecast: Forecast[T]) -> tuple[T, int]:
        """With the number of plays that it may rest on. A short run takes the first figure that a screen would show."""
        if self.plays < 1000:
            return next(figure for figure in forecast if figure is not None), 400
        return settled(forecast), PLAYS

    def _hold(self, what: str, shown: float, seen: Sequence[float], rests_on: int | None, most: float = 1) -> None:
        """`rests_on`: the plays behind an estimate, or None for a figure that claims to be exact."""
        mean, scarce = fmean(seen), 1 / len(seen) + (1 / rests_on if rests_on else 0)
        spread = max(pstdev(seen), sqrt(max(0.0, shown * (1 - shown))) if most == 1 else 0)
        room = _SIGMAS * spread * sqrt(scarce) + _SIGMAS * most * scarce
        certain = rests_on is None and (shown == 0 or (most == 1 and shown >= 1 - 1e-13))
        self.tally[f"{what}, {'estimated' if rests_on else 'exact'}"] += 1
        if abs(mean - shown) > (1e-9 if certain else room):
            self.faults.append(f"{what}: shown {shown:.4f}, played {mean:.4f}, {'estimated' if rests_on else 'exact'}")

    def _same(self, what: str, shown: object, seen: object) -> None:
        self.tally[what] += 1
        if shown != seen:
            self.faults.append(f"{what}: shown {shown}, played {seen}")

    def _rounds(self, orders: Mapping[int, Sequence[o.Order]], plays: int) -> Iterator[list[Event]]:
        """With turns, only the one action that is given."""
        battle = self.battle
        for seed in range(plays):
            battle.rewind(self.start, -1 - seed)
            events: list[Event] = []
            for asked in battle.pending:
                given = orders.get(asked.fighter, ())
                events += battle.submit(asked.fighter, given or (o.Defend(),) * bool(asked.held))
            yield events + self._no_fate()

    def _no_fate(self) -> list[Event]:
        events: list[Event] = []
        while not self.battle.over and (pending := self.battle.pending) and pending[0].question == "fate":
            events += self.battle.submit(pending[0].fighter, (o.Fate(False),))
        return events

    def _turns(self) -> Iterator[list[Event]]:
        """The fighter ends the turn, and every enemy casts and attacks, until the fighter's next turn."""
        battle, me = self.battle, self.draft.me.id
        for seed in range(self.plays):
            battle.rewind(self.start, -1 - seed)
            events = battle.submit(me, ()) + self._no_fate()
            whose, left = 0, list[o.Order]()
            while not battle.over and e.TurnBegan(me) not in events:
                if not battle.pending:
                    events += battle.next_round() + self._no_fate()
                    continue
                if whose != (asked := battle.pending[0]).fighter:
                    whose, left = asked.fighter, [*battle.ask(partial(self.draft.supposed().turn, asked.fighter))]
                events += battle.submit(whose, left[:1]) + self._no_fate()
                del left[:1]
            yield events[: events.index(e.TurnBegan(me))] if e.TurnBegan(me) in events else events

    def _risk(self) -> None:
        draft, me = self.draft, self.draft.me
        risk, plays = self._figure(round_risk(draft.supposed()))
        enemy = (
            {id_: one.orders for id_, one in self.battle.ask(draft.supposed().sealed).items()} if draft.sealed else {}
        )
        rounds = self._rounds(enemy | draft.chosen, self.plays) if draft.sealed else self._turns()
        hps, worn, lost = zip(*[_toll(events, me) for events in rounds], strict=True)
        rests_on = None if risk.exact else plays
        self._hold("dies in the round", risk.death, [hp == 0 for hp in hps], rests_on)
        self._hold("is hurt in the round", risk.hurt, [hp < me.hp for hp in hps], rests_on)
        if me.body or me.helmet:
            self._hold("armour worn", risk.armour_worn, worn, rests_on, me.body + me.helmet + 0.5)
            self._hold("a piece lost", risk.piece_lost, lost, rests_on)

    def _warning(self, warned: Provoked | None) -> None:
        """Of the drafted orders; and what the menus go by."""
        draft, me = self.draft, self.draft.me
        if warned is None or not draft.orders or any(isinstance(x, o.Attack | o.Cast | o.Use) for x in draft.so_far):
            return
        sure, possible = ({enemy.id for enemy in some} for some in warned)
        for events in self._rounds(draft.chosen, 20):
            then = self.battle.view().fighters[me.id]
            if then.hp and not any(type(event) is e.SpellCast for event in events):
                self._same("free attacks", True, sure <= _attackers(events, me.id) <= sure | possible)
                if then.present and draft.then.present:  # whoever has left the field does no more
                    self._same("hands and bandages", _kit(draft.then), _kit(then))

    def _move(self, cell: Cell) -> None:
        draft, me = self.draft, self.draft.me
        aim = AimMove(draft)
        aim.point(cell)
        order = aim.order()
        if type(order) is not o.Move or not draft.allows(order) or any(type(x) not in _STILL for x in draft.so_far):
            return
        warned, plays = draft.provoked(order), max(100, self.plays // 4)
        rounds = list(self._rounds({me.id: [*draft.orders, order]}, plays))
        if hardy := [events for events in rounds if _toll(events, me)[0]]:
            self._same("free attacks", {enemy.id for enemy in warned.sure}, _attackers(hardy[0], me.id))
        moves = [event for events in rounds for event in events if type(event) is e.Moved and event.who == me.id]
        if moves and aim.needed:
            self._hold("gets there", aim.chance, [move.path[-1:] == (cell,) for move in moves], None)
        if warned.sure:
            risk, rests_on = self._figure(round_risk(draft.supposed(order)))
            hps = [_toll([x for x in events if type(x) is not e.Hurt], me)[0] for events in rounds]
            if not any(type(event) is e.SpellCast for event in rounds[0]) and (
                draft.sealed or draft.decision.actions > draft.cost(order)
            ):
                self._hold("dies of free attacks", risk.death, [not hp for hp in hps], None if risk.exact else rests_on)

    def _attack(self, enemy: Sheet, defences: int) -> None:
        draft, me, order = self.draft, self.draft.me, o.Attack(enemy.id)
        charges = draft.so_far[-1:] == [o.Approach(enemy.id)] and len(draft.so_far) == 1 and not shoots(me.weapon)
        moved = any(isinstance(earlier, o.MOVES) for earlier in draft.so_far)
        can_defend = enemy.id in self.asked and not enemy.channel
        if not (draft.allows(order) and draft.reaches(enemy)) or draft.unloaded or (moved and not charges):
            return
        if any(
            type(told) is not o.Defend for told in enemy.told
        ):  # the odds suppose that order, which isn't given here
            return
        defences = max(defences, len(enemy.told))
        defences, how = defences * can_defend, draft.circumstances(enemy, defences * can_defend)
        odds, rests_on = self._figure(attack_forecast(draft.after(), me.id, enemy.id, how))
        orders: dict[int, list[o.Order]] = {me.id: [*draft.orders, order], enemy.id: [o.Defend()] * defences}
        seen = [
            _toll(self._of_the_act(events), enemy)[0]
            for events in self._rounds(orders, self.plays)
            if any(_is_attack(event, me.id) and getattr(event, "target", 0) == enemy.id for event in events)
            if not any(type(event) is e.GearBroke and event.who == me.id for event in events)
            if not charges or not _attackers(events, me.id)
        ]
        if len(seen) > 20:
            self._hold_odds("an attack", odds, seen, enemy, rests_on)

    def _of_the_act(self, events: list[Event]) -> list[Event]:
        """With its triggers, but short of deaths and of what the turn's end brings."""

        def within(event: Event) -> bool:
            match event:
                case e.Triggered():
                    source = feature_named(self.battle.view(), event.source, event.who)
                    return source.when[event.index].on not in ("turn_end", "turn_start", "dying")
                case e.Hurt():
                    return event.cause not in AILMENTS and (event.cause != "ground" or event.by != 0)
            return not (isinstance(event, e.TurnBegan | e.Died) or (type(event) is e.SpellCast and event.kept))

        return [*takewhile(within, events)]

    def _hold_odds(self, what: str, odds: Odds, hps: list[int], target: Sheet, plays: int) -> None:
        rests_on = None if odds.exact else plays
        self._hold(f"{what} hurts", odds.hurt, [hp < target.hp for hp in hps], rests_on)
        self._hold(f"{what} kills", odds.kill, [not hp for hp in hps], rests_on)
        lost = [max(0, target.hp - hp) for hp in hps]
        self._hold(f"{what} takes HP", odds.mean_hp_loss, lost, rests_on, target.hp + 0.5)

    def _working(self, order: o.Cast | o.Use) -> None:
        draft, view = self.draft, self.draft.after()
        me, working = draft.then, working_of(draft.me, order)
        aimed = aimed_at(view, me, working, order.target, order.at)
        hurts = working.damage or any(part.stage is Stage.BLOWS for part, _ in parts_of(working))
        winds_up = type(working) is Ability and working.windup > 0
        if not (aimed and hurts) or winds_up or any(type(x) not in _STILL for x in draft.so_far):
            return
        if any(one.told for one in view.standing()) and not working.damage:  # as for an attack
            return
        rounds = [self._of_the_act(events) for events in self._rounds({me.id: [*draft.orders, order]}, self.plays)]
        if any(type(event) is e.Lapsed and event.why == "unmet" for event in rounds[0]):
            return  # it turns on what the enemy does, and here they do nothing
        caught = touched_by(view, me, working, aimed[1])
        met = {
            x.who
            for events in rounds
            for x in events
            if type(x) is e.Resisted or (isinstance(x, e.Hurt | e.Saved) and x.means == working.name)
            if getattr(x, "cause", "") != "slam"
        }
        if working.damage and not any(type(event) is e.Lapsed for event in rounds[0]):
            self._same("whom it touches", {sheet.id for sheet in caught}, met)
        for sheet in caught[:2]:
            odds, plays = self._figure(working_forecast(view, me.id, working, sheet.id, aimed[1]))
            self._hold_odds(
                "an ability" if type(working) is Ability else "a spell",
                odds,
                [_toll(events, sheet)[0] for events in rounds],
                sheet,
                plays,
            )


def _kit(sheet: Sheet) -> tuple[object, ...]:
    return sheet.weapon and sheet.weapon.name, sheet.loading, sheet.bandages


def _is_attack(event: Event, who: int) -> bool:
    return isinstance(event, e.Struck | e.Attacked | e.Fumbled) and event.who == who


def _attackers(events: list[Event], victim: int) -> set[int]:
    return {x.who for x in events if isinstance(x, e.Struck | e.Attacked | e.Fumbled) and x.target == victim}


def _toll(events: Sequence[Event], who: Sheet) -> tuple[int, int, bool]:
    """HP left, armour worn away, and whether a piece broke: read off the events alone."""
    hp, worn, broke = who.hp, 0, False
    for event in events:
        if isinstance(event, e.Struck | e.Attacked | e.Healed | e.Revived) and event.target == who.id:
            hp, worn = event.hp, worn + (event.body + event.helmet if type(event) is e.Struck else 0)
        elif type(event) is e.Hurt and event.who == who.id:
            hp = event.hp
        elif type(event) is e.Shifted and event.who == who.id and event.what != "guard":
            worn -= event.change
        broke |= type(event) is e.GearBroke and event.who == who.id
    return hp, worn, broke


def examine(rules: str, seeds: Iterable[int], plays: int) -> tuple[Counter[str], list[str]]:
    """How many figures of each kind were checked, and those that were wrong."""
    tally, faults = Counter[str](), []
    for seed in seeds:
        battle, draft = position(rules, seed)
        with battle:
            (examiner := Examiner(battle, draft, plays, tally, [])).examine()
        faults += [f"{rules} {seed}: {fault}" for fault in dict.fromkeys(examiner.faults)]
    return tally, faults


@click.command()
@click.option("--positions", default=300)
@click.option("--plays", default=2000)
@click.option("--seed", default=1000)
@click.option("--rules", type=click.Choice(list(RULE_SETS)), multiple=True)
def main(positions: int, plays: int, seed: int, rules: tuple[str, ...]) -> None:
    wrong = 0
    for name in rules or RULE_SETS:
        tally, faults = examine(name, range(seed, seed + positions), plays)
        print(f"{name}: {tally.total()} checks, {len(faults)} wrong")
        print(*(f"  {count:6} {what}" for what, count in sorted(tally.items())), *faults, sep="\n", flush=True)
        wrong += len(faults)
    sys.exit(wrong > 0)


if __name__ == "__main__":
    main()
