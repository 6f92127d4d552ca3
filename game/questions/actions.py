"""How many actions a fighter has, and what an order costs of them."""

from game.core.board import Board, P, Participant
from game.model.house import House
from game.model.orders import MOVES, Focus, Order, Release, Stance, Use
from game.model.values import Bonus
from game.questions.abilities import ability_named
from game.questions.moves import has_arrived
from game.questions.reach import engaged


def actions_of(house: House, totals: Bonus) -> int:
    actions = house.actions + totals.actions
    if actions > house.most_actions > 0:
        return house.most_actions
    return actions if actions > 1 else 1


def action_cost(house: House, order: Order, totals: Bonus, engaged: bool, left: int) -> int:
    kind = type(order)
    if kind is Release or kind is Stance:
        return 0
    if kind is Focus:
        return left
    if engaged and kind in MOVES and not totals.slippery:
        return house.disengage_actions
    return 1


def beats_for(who: Participant, order: Order) -> int:
    """The actions that it takes of a round of sealed orders."""
    if type(order) is Use and (ability := ability_named(who, order.item)):
        return ability.actions
    return 0 if type(order) is Release else 1


def cost_in_turn(board: Board[P], who: P, order: Order, left: int) -> int:
    """A move that has nowhere to go lapses, so it doesn't pay for leaving melee."""
    if type(order) is Use:
        return beats_for(who, order)
    leaving = type(order) in MOVES and engaged(board, who) and not has_arrived(board, who, order)
    return action_cost(board.house, order, who.totals, leaving, left)
