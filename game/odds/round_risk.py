"""What a fighter risks in a supposed round."""

from collections import Counter
from collections.abc import Generator
from functools import partial, reduce
from itertools import combinations
from typing import NamedTuple

import numpy as np

from game.core.battle import Battle
from game.core.sheet import Sheet
from game.model import events as e
from game.model.events import Event
from game.odds.dice import within_the_possible
from game.odds.dry_run import DryRun
from game.odds.followed import NotFollowed, check_followed
from game.odds.outcomes import Changes, Outcomes
from game.odds.scratch import Forecast, replayed, vitals
from game.odds.supposed import SupposedRound
from game.questions.protection import one_blow_a_guard

_LARGEST_GUARD = 3000


class Risk(NamedTuple):
    death: float
    hurt: float  # ends with less HP than now
    armour_worn: float  # the mean, of body and helmet together
    piece_lost: float  # armour or a shield
    attackers: int
    exact: bool


def round_risk(supposed: SupposedRound) -> Forecast[Risk]:
    try:
        yield from _worked_out(supposed)
    except NotFollowed:
        yield from _played(supposed)


def _worked_out(supposed: SupposedRound) -> Forecast[Risk]:
    view, me = supposed.view, supposed.view.fighters[supposed.fighter]
    with Battle.imagine(view, 0) as battle:
        battle.ask(lambda table: check_followed(table, view.ruleset.phases.values()))
    plain = DryRun(supposed)
    yield None
    runs: dict[tuple[str, ...], DryRun] = {(): plain}  # by the ailments that have been caught
    telling = yield from _telling_ailments(runs)
    disarmed = DryRun(supposed, disarmed=True) if len(plain.landings) > 1 else plain
    outcomes, guards = Outcomes(view.house, me, telling), plain.guards if plain.landings else []
    if len(guards) > 1 and not one_blow_a_guard(view.house) and all(not one.free for one in plain.landings.values()):
        if sum(map(len, guards)) > _LARGEST_GUARD:
            raise NotFollowed
        guards = [reduce(np.convolve, guards)]  # every blow meets them all, so only their sum matters
    for guard in guards:
        yield from outcomes.raise_guard(guard)
    for index, step in enumerate(plain.steps):
        if isinstance(step, tuple):
            last = step == max(plain.landings)
            yield from outcomes.endure(plain.landings[step], disarmed.landings.get(step), last)
        elif any(run.steps[index] != {(0, ()): 1.0} for run in runs.values()):
            yield from outcomes.change_hp(partial(_changes, runs, index))
    explodes, guarded = plain.explodes, bool(guards)
    yield Risk(
        within_the_possible(outcomes.hp_below(1), explodes, guarded),
        within_the_possible(outcomes.hp_below(me.hp), explodes, guarded),
        outcomes.armour_worn,
        within_the_possible(outcomes.piece_lost, explodes and me.helmet > 0, guarded),
        len(plain.attackers),
        exact=True,
    )


def _changes(runs: dict[tuple[str, ...], DryRun], index: int, caught: tuple[str, ...]) -> Changes:
    changes = runs[caught].steps[index]
    assert not isinstance(changes, tuple)
    return changes


def _telling_ailments(runs: dict[tuple[str, ...], DryRun]) -> Generator[None, None, list[str]]:
    """Those that the round's blows may bring and that would change the rest of it. Adds a run for each mix of them."""
    plain = runs[()]
    brought = {name for step in plain.steps if isinstance(step, dict) for _, ailments in step for name in ailments}
    brought |= {
        name for landing in plain.landings.values() for one in landing.blows.values() for name in one.ailments[1]
    }
    for count in range(1, len(brought) + 1):
        for caught in combinations(sorted(brought), count):
            run = runs[caught] = DryRun(plain.supposed, caught)
            if len(run.steps) != len(plain.steps) or (run.landings and run.cured & brought):
                raise NotFollowed  # a bandage may come before the wound or after it
            yield None
    return [name for name in sorted(brought) if runs[name,].steps != plain.steps]


def _played(supposed: SupposedRound) -> Forecast[Risk]:
    view, me = supposed.view, supposed.view.fighters[supposed.fighter]
    counts, attackers = Counter[str](), set[int]()

    def play() -> int:
        events = [event for step in supposed.play(battle) for event in step]
        hp, armour = battle.ask(lambda table: vitals(table.figures[me.id]))
        counts["death"] += not hp
        counts["hurt"] += hp < me.hp
        counts["worn"] += max(0, me.body + me.helmet - armour)
        counts["lost"] += any(type(event) is e.GearBroke and event.who == me.id for event in events)
        attackers.update(who for event in events if (who := _assailant(event, me)))
        return len(events)

    def figure(plays: int) -> Risk:
        death, hurt, worn, lost = (counts[name] / plays for name in ("death", "hurt", "worn", "lost"))
        return Risk(death, hurt, worn, lost, sum(view.fighters[who].side != me.side for who in attackers), exact=False)

    with supposed.imagine(view.ruleset, view.rules) as battle:
        yield from replayed(battle, play, figure)


def _assailant(event: Event, me: Sheet) -> int:
    if isinstance(event, e.Struck | e.Attacked | e.Fumbled | e.SpellCast) and event.target == me.id:
        return event.who
    return event.by if type(event) is e.Hurt and event.who == me.id and event.cause == "spell" else 0
