"""What a round's orders showed of a fighter, in the words of the conditions that they met."""

from game.core.board import Board, P
from game.model.orders import MOVES, Attack, Defend, Orders, Use, bare

Way = tuple[str, ...]
ORDERED = {"attacking": Attack, "defending": Defend, "using": Use}  # the conditions that turn on sealed orders
STAYED, DODGED = "stayed", "dodged"
WORDS: dict[type, str] = {kind: word for word, kind in ORDERED.items()}


def way_of(orders: Orders) -> Way:
    """An ability or a supply adds `using.ID`."""
    words = set()
    for order in map(bare, orders):
        if word := WORDS.get(type(order)):
            words.add(word)
        if type(order) is Use:
            words.add(f"using.{order.item}")
    return tuple(sorted(words))


def answer_to_wind_up(board: Board[P], who: P, orders: Orders) -> Way:
    """If an enemy's is about to land on them."""
    if not any(one.marked and not one.marked.turns and who.at in one.marked.cells for one in board.enemies(who)):
        return ()
    return (DODGED if any(isinstance(bare(order), MOVES) for order in orders) else STAYED,)
