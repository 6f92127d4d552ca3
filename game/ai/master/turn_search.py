"""A master's turn: each likely plan is played on for a while, with veterans in every seat."""

from collections.abc import Generator

from game.ai.footwork import in_reach
from game.ai.master.win_chance import PositionValue
from game.ai.temperament import reckless, set_in_ways
from game.ai.veteran.blows import damage, spell_effect, twin_times
from game.ai.veteran.plans import Plan
from game.ai.veteran.profiles import loadout_of, profile_of
from game.ai.veteran.tactic import plans_for
from game.ai.weights import WEIGHTS
from game.core.battle import Battle
from game.core.dice import derive
from game.core.sheet import Sheet
from game.core.view import View
from game.model.errors import IllegalOrder
from game.model.gear import shoots
from game.model.orders import Attack, Cast, Decision, Fate, Order, Orders
from game.questions.reach import engaged, flanked
from game.questions.workings import aimed_at, spell_named, touched_by
from game.rulesets.legality import is_legal

_LONGEST = 14  # turns in one rollout, however large the fight


def _turned(order: Order, target: int) -> Order:
    return Attack(target, single=order.single) if type(order) is Attack else order


class TurnSearch:
    def __init__(self, view: View, decision: Decision, seed: int) -> None:
        self.view, self.decision, self.seed = view, decision, seed
        self.position_value = PositionValue(view)
        self.values = self.position_value.values
        self.length = min(_LONGEST, round(len(self.position_value.overview.standing) * WEIGHTS.depth) + 1)

    def deliberate(self) -> Generator[None, None, Orders]:
        """Successive halving: every plan is tried, and the budget that is left goes to the better half."""
        plans = self._plans()
        instinct = WEIGHTS.instinct[1] * max(1.0, self.view.round / WEIGHTS.weariness) ** 2
        budget = WEIGHTS.turns // (2 if self.view.decider(self.decision).spent else 1) // self.length
        heats = max(1, (len(plans) - 1).bit_length())
        totals, samples = {plan: 0.0 for _, plan in plans}, 0
        while len({plan[:1] for _, plan in plans}) > 1:
            more = max(1, budget // (heats * len(plans)))
            for _, plan in plans:
                for sample in range(samples, samples + more):
                    totals[plan] += yield from self._play(plan, sample)
            samples += more
            plans.sort(key=lambda entry: -totals[entry[1]] / samples - instinct * entry[0])
            del plans[(len(plans) + 1) // 2 :]
        return plans[0][1][:1] if plans else ()

    def _plans(self) -> list[Plan]:
        view, decision, me = self.view, self.decision, self.view.decider(self.decision)
        plans = [p for p in plans_for(view, decision, True) if is_legal(view, decision, p[1][:1])]
        if not plans or reckless(me):
            return plans[:1]
        (most, best), round_ = plans[0], self.values.round[me.id]
        if best and type(first := best[0]) is Attack and not set_in_ways(me):
            for enemy in in_reach(view, me, me.weapon)[:3]:
                if enemy.id != first.target:
                    plans.append((most - round_ / 5, tuple(_turned(order, enemy.id) for order in best)))
        distinct: dict[Orders, float] = {}
        for worth, plan in sorted(plans, key=lambda plan: -plan[0]):
            if worth > most - round_ * WEIGHTS.doubt:
                distinct.setdefault(plan, worth)
        return [(worth, plan) for plan, worth in distinct.items()][: WEIGHTS.plans]

    def _play(self, plan: Orders, sample: int) -> Generator[None, None, float]:
        luck, turns = 0.0, 0
        with Battle.imagine(self.view, derive(self.seed, sample)) as battle:
            turn, left = (battle.round, self.decision.fighter), [*plan, None]
            while not battle.over:
                if not (pending := battle.pending):
                    battle.next_round()
                    continue
                decision = pending[0]
                if decision.question == "fate":
                    battle.submit(decision.fighter, (Fate(),))
                    continue
                view = battle.view(battle.side_of(decision.fighter))
                if turn != (battle.round, decision.fighter):
                    turn, left, turns = (battle.round, decision.fighter), [], turns + 1
                    if turns >= self.length:
                        break
                    battle.deal_dice(derive(self.seed, sample, *turn))
                if not left or (type(left[0]) is Attack and not view.fighters[left[0].target].present):
                    whole = plans_for(view, decision)[0][1]
                    left = [*whole] if len(whole) == 1 else [*whole, None]
                    yield
                luck += self._act(battle, view, decision, left.pop(0))
            return self.position_value.on(battle.view()) - luck

    def _act(self, battle: Battle, view: View, decision: Decision, order: Order | None) -> float:
        """Returns what the dice gave our side beyond their average. Without it a few rollouts would tell nothing."""
        try:
            battle.submit(decision.fighter, (order,) if order else ())
        except IllegalOrder:  # the dice have overtaken the plan
            battle.submit(decision.fighter, ())
            return 0.0
        luck = 0.0
        for id_, expected in _expected_damage(view, view.decider(decision), order).items():
            before, after = view.fighters[id_], battle.view().fighters[id_]
            price = self.values.point[id_] * self.values.life[id_]
            windfall = (before.hp - after.hp - min(expected, before.hp * 0.75)) * price
            luck += -windfall if before.side == self.view.side else windfall
        return luck


def _expected_damage(view: View, who: Sheet, order: Order | None) -> dict[int, float]:
    if type(order) is Attack and (target := view.fighters[order.target]) in in_reach(view, who, who.weapon):
        close = shoots(who.weapon) and engaged(view, who)
        cover, psi = view.field.shelters(target.at, who.at), order.psi * view.house.psi_attack
        times = twin_times(view, who, target, who.at) if who.twin and not (order.single or close) else 1
        held, flanks = loadout_of(profile_of(view, who), who).held, flanked(view, who, target)
        return {target.id: damage(held, profile_of(view, target), close, psi, cover, flanks)[0] * times}
    if type(order) is Cast and (spell := spell_named(who.spec, order.spell)).damage:
        aim, maker = aimed_at(view, who, spell, order.target, order.at), profile_of(view, who)
        touched = touched_by(view, who, spell, aim[1]) if aim else []
        return {one.id: spell_effect(maker, spell, profile_of(view, one))[1][0] for one in touched}
    return {}
