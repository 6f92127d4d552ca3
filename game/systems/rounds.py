"""The round of secret orders: everybody is asked, then beat follows beat."""

from game.core.dice import explode
from game.core.figure import Figure
from game.core.table import FEATURES, Act, Rule, Table
from game.model.events import Revealed, RoundBegan, Told
from game.model.orders import Orders, Release, Roll, Rolled, bare
from game.questions.actions import actions_of

_ROLL_FIRST = frozenset((Roll, Rolled))


class NewRound(Rule):
    def process(self, table: Table) -> None:
        clock = table.clock
        clock.round += 1
        clock.beat = 0
        table.events.append(RoundBegan(clock.round))


def grant_actions(table: Table, figure: Figure) -> None:
    turn = figure.turn
    turn.actions = actions_of(table.house, figure.totals)
    if turn.spent or turn.charging or turn.cast:
        turn.spent, turn.charging, turn.cast, turn.attacked = 0, False, (), False
    turn.occupied = False
    figure.position.origin = figure.position.at


def end_charge(table: Table, figure: Figure) -> None:
    """The triggers of the blow that ends it still count it as a charge."""
    figure.turn.charged, figure.turn.charging = figure.turn.charging and FEATURES in table.uses, False


def cut_short(table: Table, figure: Figure) -> None:
    """They lose the rest of their orders."""
    figure.plan.orders = ()
    table.acts = {kind: [act for act in acts if act[0] is not figure] for kind, acts in table.acts.items()}


class GrantActions(Rule):
    def process(self, table: Table) -> None:
        for figure in table.standing:
            grant_actions(table, figure)


class AskTells(Rule):
    """Whoever has a tell gives their orders first."""

    needs = FEATURES

    def process(self, table: Table) -> None:
        table.clock.question = "orders"
        table.clock.waiting = tuple([figure.id for figure in table.standing if figure.actions and figure.totals.tell])


class AskOrders(Rule):
    def process(self, table: Table) -> None:
        clock = table.clock
        clock.question = "orders"
        for figure in table.standing:
            if not figure.turn.actions:
                continue
            if not figure.totals.tell:
                clock.waiting += (figure.id,)
            elif shown := tuple([bare(order) for order in figure.plan.orders if type(order) is not Release][:1]):
                figure.turn.told = shown
                table.events.append(Told(figure.id, *shown))


def seal(table: Table, figure: Figure, orders: Orders) -> None:
    """Add orders to a fighter's plan. `roll` shows them a die, and keeps the decision open to assign it."""
    plan = figure.plan
    if not plan.held and _ROLL_FIRST.isdisjoint(map(type, orders)):
        plan.orders += orders
        plan.rolls += ((),) * len(orders)
        return
    for order in orders:
        kind = type(order)
        if kind is Roll:
            plan.held = explode(figure.dice, table.house.die)
            return
        early = plan.held
        if early:
            plan.held = ()
            if kind is not Rolled:
                order = Rolled(order)  # type: ignore[arg-type]
        elif kind is Rolled and figure.dice.entered is None:
            # Entered dice keep the book's order; seeded ones must fall as they did when the roll was looked at.
            early = explode(figure.dice, table.house.die)
        plan.orders += (order,)
        plan.rolls += (early,)


class Reveal(Rule):
    def process(self, table: Table) -> None:
        for figure in table.standing:
            if figure.turn.actions:
                table.events.append(Revealed(figure.id, figure.plan.orders))


class NextBeat(Rule):
    def process(self, table: Table) -> None:
        beat = table.clock.beat
        table.clock.beat += 1
        acts: dict[type, list[Act]] = {}
        for figure in table.standing:
            plan = figure.plan
            if beat < len(plan.orders):
                order = plan.orders[beat]
                if type(order) is Rolled:
                    order = order.then
                acts.setdefault(type(order), []).append((figure, order, plan.rolls[beat]))
        table.acts = acts


class EndOfBeat(Rule):
    def process(self, table: Table) -> None:
        clock, toll = table.clock, table.house.deaths == "beat"
        for figure in table.standing:
            # An empty beat is skipped, unless that would put off the deaths that come before it.
            if clock.beat < (figure.turn.actions if toll else len(figure.plan.orders)):
                clock.phase = "toll" if toll else "beat"
                return


class ClearPlans(Rule):
    def process(self, table: Table) -> None:
        for figure in table.figures.values():
            figure.plan.orders = figure.plan.rolls = figure.guard.rolls = figure.turn.told = ()
