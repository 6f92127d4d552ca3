"""One character for what a fighter intends, and the inks of sides and health."""

from game.core.field import heading
from game.core.sheet import Sheet
from game.core.view import View
from game.model import orders as o
from game.text.intents import aim_of
from game.ui.widgets.canvas import Span

GUARD = "]"
WESTWARD = "←↖↙"
_ARROWS = {(1, 0): "→", (1, -1): "↗", (0, -1): "↑", (-1, -1): "↖", (-1, 0): "←", (-1, 1): "↙", (0, 1): "↓", (1, 1): "↘"}
# The command that gives each kind of order. Its key stands for the order in the roster.
_COMMANDS: dict[type, str] = {
    o.Attack: "attack", o.Defend: "defend", o.Move: "move", o.Approach: "approach", o.Flee: "move", o.Cast: "cast",
    o.Focus: "cast", o.Release: "cast", o.Wait: "wait", o.Stow: "gear", o.Draw: "gear", o.Reload: "gear",
    o.Heal: "gear",
}  # fmt: skip


def side_ink(view: View, sheet: Sheet) -> str:
    return f"side{sorted({other.side for other in view.fighters.values()}).index(sheet.side) % 4}"


def health_ink(sheet: Sheet) -> str:
    return "good" if sheet.hp * 3 > sheet.max_hp * 2 else "heading" if sheet.hp * 3 > sheet.max_hp else "grave"


def intent_sign(view: View, sheet: Sheet) -> Span:
    """An attack is an arrow at its target. Empty if nothing is known."""
    if sheet.marked:
        return "!", "bright"
    for order in sheet.told:
        if isinstance(order, o.Attack):
            return _ARROWS.get(heading(sheet.at, aim_of(view, order) or sheet.at), "→"), "bright"
        if isinstance(order, o.Cast | o.Use | o.Focus):
            return "*", "magic"
        return (GUARD, "body") if isinstance(order, o.Defend) else ("»" if isinstance(order, o.MOVES) else "…", "plain")
    return "", "plain"


def command_for(sheet: Sheet, order: o.Order) -> str:
    if isinstance(order, o.Use):
        return "gear" if any(supply.name == order.item for supply in sheet.spec.supplies) else "ability"
    return _COMMANDS.get(type(order), "orders")
