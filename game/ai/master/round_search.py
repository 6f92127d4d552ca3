"""A master's round of sealed orders: a matrix game between two sides' plans, filled in by playing them."""

from collections.abc import Generator
from math import exp

from msgspec import structs

from game.ai.footwork import in_reach, nearest
from game.ai.guesses import chance_to_hold
from game.ai.master.expectation import Expectation, Joint, bluffs_of
from game.ai.master.regret import even_dice, solve
from game.ai.master.win_chance import PositionValue
from game.ai.steps import by_habit
from game.ai.temperament import reckless, set_in_ways
from game.ai.veteran.tactic import plans_for
from game.ai.weights import WEIGHTS
from game.core.battle import Battle
from game.core.dice import derive
from game.core.field import distance
from game.core.sheet import Sheet
from game.core.table import Table
from game.core.view import View
from game.model.magic import Ability
from game.model.orders import Approach, Attack, Decision, Defend, Fate, Flee, Order, Orders, Use
from game.questions.abilities import ready_abilities
from game.rulesets.legality import is_legal

_PLANS_EACH = 4  # of the veteran's, for each fighter
_ROWS, _COLUMNS = 6, 5
_FINALISTS = 5  # of a fighter's choices, that are tried on all the dice
_USUAL_CROWD = 6  # the budget is for so many fighters; with more, a rollout costs more and there are fewer


class RoundSearch:
    def __init__(self, view: View, seed: int, leader: int = 0) -> None:
        """`leader`: the seed that our own fighters' habits are thrown with."""
        # What comrades have sealed is left out, so that each of them comes to the same plan.
        self.view, self.seed = structs.replace(view, sealed={}), seed
        self.position_value = PositionValue(view)
        self.values = self.position_value.values
        with Battle.imagine(view, seed) as battle:
            self.asked = {decision.fighter: decision for decision in battle.pending}
        self.ours = [id_ for id_ in self.asked if view.fighters[id_].side == view.side]
        self.settled = {  # ours whose orders aren't ours to choose
            id_: orders
            for id_ in self.ours
            if (orders := view.sealed.get(id_) if view.fighters[id_].told else by_habit(view, self.asked[id_], leader))
        }
        self.opinions: dict[int, dict[Orders, float]] = {}  # the veteran's, below its best
        self.veterans_plan: Joint = {}  # what veterans would do
        self.budget = WEIGHTS.rollouts * _USUAL_CROWD // max(_USUAL_CROWD, len(self.asked))
        self.samples = WEIGHTS.samples * _USUAL_CROWD // min(_USUAL_CROWD, max(2, len(self.asked)))
        self.round = sum(self.values.round[id_] for id_ in self.ours) / len(self.ours)
        self._dice: dict[int, list[int]] = {}
        self._played: dict[tuple[tuple[Orders, ...], int], float] = {}

    def deliberate(self) -> Generator[None, None, list[tuple[Joint, float]]]:
        """Our plans, each with the chance that it should be played."""
        for decision in self.asked.values():
            self._ask_veteran(decision)
            yield
        obvious = {id_: orders for id_, orders in self.veterans_plan.items() if id_ not in self.ours}
        own = {id_: self.veterans_plan[id_] for id_ in self.ours} | self.settled
        if not self._in_contact():
            return [(own, 1.0)]
        self._dice = {id_: even_dice(derive(self.seed, id_), self.samples) for id_ in self.asked}
        yield
        expected = Expectation(self.view, self.asked, obvious, self.seed)
        likely = expected.likely()
        rivals = _distinct(expected.sharp(self._ganging_up(obvious))) if expected.can_choose() else []
        columns = [likely, *([plan] for plan in rivals)][:_COLUMNS]
        samples = max(1, min(self.samples, self.budget // (2 * _ROWS * len(columns))))
        rows = yield from self._answers(own, likely, self.budget - _ROWS * (len(columns) - 1) * samples)
        guarded = {id_: self._guarded(id_, orders) for id_, orders in rows[0].items()}
        hedges = self._hedges(rows[0]) if rivals else []
        rows = _distinct([rows[0], own, guarded | self.settled, *hedges, *rows[1:]])[:_ROWS]
        if not rivals:
            samples = self.samples
        trust = WEIGHTS.trust[bool(hedges)]
        payoffs = []
        for row in rows:
            line = []
            for column in columns:
                line.append((yield from self._payoff(row, column, samples)))
            payoffs.append([trust * line[0] + (1 - trust) * payoff for payoff in line])
        return list(zip(rows, self._mix(payoffs), strict=True))

    def _mix(self, payoffs: list[list[float]]) -> list[float]:
        """The solution, with a little of each plan that the rollouts can't tell from it."""
        mix, floors = solve(payoffs), [min(line) for line in payoffs]
        near = [exp((floor - max(floors)) / (WEIGHTS.whim * self.round)) for floor in floors]
        return [(weight + close / sum(near)) / 2 for weight, close in zip(mix, near, strict=True)]

    def _ask_veteran(self, decision: Decision) -> None:
        side = self.view.fighters[decision.fighter].side
        sealed = {id_: orders for id_, orders in self.veterans_plan.items() if self.view.fighters[id_].side == side}
        view = structs.replace(self.view, side=side, sealed=sealed)
        plans = [
            plan for plan in plans_for(view, decision, True)[: 2 * _PLANS_EACH] if is_legal(view, decision, plan[1])
        ]
        self.veterans_plan[decision.fighter] = plans[0][1] if plans else ()
        self.opinions[decision.fighter] = {orders: worth - plans[0][0] for worth, orders in reversed(plans)}

    def _in_contact(self) -> bool:
        """Whether a blow could fall this round. Until then there is nothing for dice to tell."""
        view, house = self.view, self.view.house
        closing = 2 * (house.move_cells + house.die // house.move_divisor)
        return any(
            distance(view.fighters[id_].at, enemy.at) <= closing + max(enemy.reach, view.fighters[id_].reach)
            for id_ in self.ours
            for enemy in view.enemies(view.fighters[id_])
        )

    def _aimed(self, plan: Joint, victim: int) -> Joint:
        """The same, with everybody who can turned on one victim."""
        view, aimed = self.view, dict(plan)
        for id_, orders in plan.items():
            sheet = view.fighters[id_]
            if id_ in self.settled or set_in_ways(sheet):
                continue
            if any(enemy.id == victim for enemy in in_reach(view, sheet, sheet.weapon)):
                aimed[id_] = tuple(Attack(victim, o.psi) if type(o) is Attack else o for o in orders)
        return aimed

    def _guarded(self, id_: int, orders: Orders) -> Orders:
        all_out = len(orders) > 1 and type(orders[0]) is type(orders[1]) is Attack
        return (Defend(), *orders[1:]) if all_out and not reckless(self.view.fighters[id_]) else orders

    def _hedges(self, best: Joint) -> list[Joint]:
        """Where there is bluffing, the other corners of the game: all-out attack, and each bluff."""
        view, corners = self.view, [dict(best) for _ in range(3)]
        for id_ in best.keys() - self.settled.keys():
            sheet, actions = view.fighters[id_], self.asked[id_].actions
            near = [enemy.id for enemy in in_reach(view, sheet, sheet.weapon) if distance(sheet.at, enemy.at) == 1]
            named = [order.target for order in best[id_] if isinstance(order, Attack | Use) and order.target in near]
            if named and (bluffs := bluffs_of(sheet)):
                attack = Attack(named[0])
                openings: list[tuple[Order, int]] = [
                    (attack, 1),
                    *((Use(one.name, named[0]), one.actions) for one in bluffs),
                ]
                for corner, (first, cost) in zip(corners, openings, strict=False):
                    if self._allowed(id_, orders := (first, *[attack] * (actions - cost))):
                        corner[id_] = orders
        return [corner for corner in corners if corner != best]

    def _allowed(self, id_: int, orders: Orders) -> bool:
        return is_legal(self.view, self.asked[id_], orders)

    def _ganging_up(self, obvious: Joint) -> list[Joint]:
        victims = sorted(self.ours, key=lambda id_: -self.values.life[id_] * self.values.point[id_])
        return _distinct([obvious, *(self._aimed(obvious, victim) for victim in victims[:3])])[1:3]

    def _choices(self, id_: int, orders: Orders) -> list[Orders]:
        """What else one fighter might do: the veteran's other plans, other targets, and more or less guard."""
        view, actions, sheet = self.view, self.asked[id_].actions, self.view.fighters[id_]
        opinions = self.opinions[id_]
        if not orders or Flee() in orders or sheet.totals.routed or id_ in self.settled:
            return []
        choices = sorted(opinions, key=lambda plan: -opinions[plan])[: 1 if reckless(sheet) else _PLANS_EACH]
        targets = [enemy.id for enemy in in_reach(view, sheet, sheet.weapon)] if not sheet.loading else []
        named = [order.target for order in orders if type(order) is Attack and order.target in targets]
        most = 0 if reckless(sheet) else actions
        if view.round > WEIGHTS.weariness:
            most = min(most, actions - 1)
        for target in (named or targets)[:1]:
            if not (sheet.weapon and sheet.weapon.reload):
                choices += [(Defend(),) * n + (Attack(target),) * (actions - n) for n in range(min(most + 1, actions))]
        for target in list(dict.fromkeys(named + targets))[:2] or [nearest(view, sheet).id]:
            for ability in ready_abilities(sheet):
                choices += self._with_ability(sheet, ability, view.fighters[target], guards=bool(most))
        if most == actions:
            choices.append((Defend(),) * actions)
        if most and type(orders[-1]) is not Defend and type(orders[0]) is not Approach:
            choices.append((Defend(),) * (actions - 1) + orders[-1:])
        choices += [self._aimed({id_: orders}, target)[id_] for target in targets[:3]]
        return [choice for choice in dict.fromkeys(choices) if choice != orders and self._allowed(id_, choice)]

    def _with_ability(self, sheet: Sheet, ability: Ability, enemy: Sheet, guards: bool) -> list[Orders]:
        view, aimed = self.view, ability.target in ("enemy", "cell")
        if ability.target == "ally" or not chance_to_hold(view, ability, sheet, enemy if aimed else None, own=False):
            return []
        span = ability.range if aimed else ability.radius * ability.harmful
        if span and not view.field.reaches(sheet.at, enemy.at, span):
            return []
        cell = ability.target == "cell"
        use = Use(ability.name, enemy.id if aimed and not cell else 0, enemy.at if cell else None)
        rest = self.asked[sheet.id].actions - ability.actions
        attacks = [Attack(enemy.id)] * rest
        parting = ability.push or ability.windup or ability.blink  # after which an attack may find nobody
        plans: list[Orders] = [(*attacks, use) if parting else (use, *attacks)]
        return [*plans, (use, *[Defend()] * rest)] if guards else plans

    def _answers(self, own: Joint, theirs: list[Joint], budget: int) -> Generator[None, None, list[Joint]]:
        """Improves our plan against theirs, a fighter at a time. All that were tried, the best first."""
        tried: list[tuple[float, Joint]] = []
        sheets = [self.view.fighters[id_] for id_ in own]
        victims = dict.fromkeys(enemy.id for one in sheets for enemy in in_reach(self.view, one, one.weapon))
        samples = self.samples
        for plan in _distinct([own, *(self._aimed(own, victim) for victim in list(victims)[:3])]):
            if not tried or len(self._played) + samples <= budget:
                tried.append(((yield from self._payoff(plan, theirs, samples)), plan))
        for id_ in sorted(own, key=lambda id_: -self.values.life[id_] * self.values.point[id_]):
            best = max(tried, key=lambda entry: entry[0])[1]
            plans = [best | {id_: orders} for orders in self._choices(id_, best[id_])]
            if samples > len(theirs) and len(plans) > _FINALISTS:  # a heat on few dice leaves more for the best
                heats = []
                for plan in plans:
                    if len(self._played) + _FINALISTS * (samples - len(theirs)) <= budget:
                        heats.append(((yield from self._payoff(plan, theirs, len(theirs))), plan))
                plans = [plan for _, plan in sorted(heats, key=lambda heat: -heat[0])[:_FINALISTS]]
            for plan in plans:
                if len(self._played) + samples <= budget:
                    tried.append(((yield from self._payoff(plan, theirs, samples)), plan))
        return _distinct([plan for _, plan in sorted(tried, key=lambda entry: -entry[0])])

    def _payoff(self, ours: Joint, theirs: list[Joint], samples: int) -> Generator[None, None, float]:
        """Their plans take turns. Each of ours meets the same dice, so that luck cancels out of the comparison."""
        total = 0.0
        for sample in range(samples):
            everyone = ours | theirs[sample % len(theirs)]
            plans = tuple(everyone[id_] for id_ in self.asked)
            if (plans, sample) not in self._played:
                self._played[plans, sample] = self._play(everyone, sample)
                yield
            total += self._played[plans, sample]
        # The veteran's opinion brings in temperament, and in a long fight the will to end it.
        opinion = WEIGHTS.instinct[0] * sum(self._opinion(id_, orders) for id_, orders in ours.items())
        return total / samples + opinion * max(1.0, self.view.round / WEIGHTS.weariness) ** 2

    def _opinion(self, id_: int, orders: Orders) -> float:
        opinions = self.opinions[id_]
        if orders in opinions:
            return opinions[orders]
        standing = [worth for plan, worth in opinions.items() if all(type(o) in (Attack, Defend) for o in plan)]
        return max(standing, default=min(opinions.values(), default=0.0)) - self.round / 20

    def _play(self, everyone: Joint, sample: int) -> float:
        *others, last = everyone

        def deal(table: Table) -> None:
            # These orders were checked once already, and a check for each rollout would take a third of its time.
            for id_ in others:
                table.ruleset.accept(table, table.figures[id_], everyone[id_])
            table.clock.waiting = (last,)
            for id_, states in self._dice.items():
                table.figures[id_].dice.state = states[sample]

        with Battle.imagine(self.view, self.seed + sample) as battle:
            battle.apply(deal)
            battle.submit(last, everyone[last])
            while not battle.over and (pending := battle.pending):
                battle.submit(pending[0].fighter, (Fate(),))
            return self.position_value.on(battle.view())


def _distinct(plans: list[Joint]) -> list[Joint]:
    return [plan for index, plan in enumerate(plans) if plan not in plans[:index]]
