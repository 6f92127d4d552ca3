"""Playing a solution in the engine."""

from game.ai.master.regret import draw
from game.ai.tactic import Tactic
from game.core.view import View
from game.model.orders import Attack, Decision, Defend, Orders
from game.odds.duel.grid import Vitals
from game.odds.duel.losses import ARMED
from game.odds.duel.rounds import Choice
from game.odds.duel.solution import Position, Solution


def position_in(solution: Solution, view: View) -> Position:
    named = {sheet.name: sheet for sheet in view.fighters.values()}
    first, second = (named[fighter.name] for fighter in solution.scene.fighters)
    hands = [ARMED if one.weapon else solution.losses[n].hands[-1] for n, one in enumerate((first, second))]
    vitals = [Vitals(sheet.hp, sheet.body, sheet.helmet) for sheet in (first, second)]
    return Position((vitals[0], vitals[1]), (hands[0], hands[1]))


def orders_for(choice: Choice, target: int) -> Orders:
    return (*[Attack(target)] * choice.attacks, *[Defend()] * choice.defences)


def best_play(solution: Solution) -> type[Tactic]:
    class BestPlay(Tactic):
        def choose(self, view: View, decision: Decision) -> Orders:
            me = view.decider(decision)
            mix = solution.mix(int(me.name != solution.scene.fighters[0].name), position_in(solution, view))
            choice = list(mix)[draw(self.luck(view, decision), list(mix.values()))]
            return orders_for(choice, view.enemies(me)[0].id)

    return BestPlay
