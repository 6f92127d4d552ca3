"""What fighters are about to do, and what they have done, in few words."""

from itertools import groupby

from game.core.sheet import Sheet
from game.core.view import View
from game.model import orders as o
from game.model.values import Cell
from game.questions.workings import area_of, working_of
from game.text.entries import thing
from game.text.language import Language
from game.text.names import vocabulary
from game.text.order_writer import spell_order


def aim_of(view: View, order: o.Order) -> Cell | None:
    """The cell that an order names, or where the fighter that it names stands."""
    if cell := getattr(order, "at", None) or getattr(order, "to", None):
        return cell[0], cell[1]
    return view.fighters[target].at if (target := getattr(order, "target", 0)) else None


def told_area(view: View, sheet: Sheet) -> tuple[Cell, ...]:
    """The cells that a harmful burst or line would cover, if that is what their tell has shown."""
    for order in sheet.told:
        if isinstance(order, o.Cast | o.Use) and (working := working_of(sheet, order)).harmful:
            centre = sheet.at if working.target == "self" else aim_of(view, order)
            wide = working.radius or working.line or working.target == "cell" or getattr(working, "windup", 0)
            if wide and centre and view.field.reaches(sheet.at, centre, working.range):
                return tuple(cell for cell in area_of(view.field, working, sheet.at, centre) if cell != sheet.at)
    return ()


def gist(say: Language, view: View, sheet: Sheet, order: o.Order) -> str:
    """Its verb alone, or the name of what it lets loose."""
    if isinstance(order, o.Cast | o.Use):
        return say.name(thing(view, order.spell if isinstance(order, o.Cast) else order.item, sheet.id))
    return str(vocabulary(say.code)["verbs"]["back_off" if order == o.Flee(stay=True) else o.verb(order)][0])


def gists(say: Language, view: View, sheet: Sheet, orders: o.Orders) -> str:
    return ", ".join(gist(say, view, sheet, order) for order in orders) or say("fight-no-orders")


def told_order(say: Language, view: View, sheet: Sheet, order: o.Order) -> str:
    if not isinstance(order, o.Cast | o.Use):
        return spell_order(order, view, sheet, say)
    what = gist(say, view, sheet, order)
    if order.at or order.target in (0, sheet.id):
        return what
    return say("fight-told-on", what=what, name=view.fighters[order.target].spec)


def intent(say: Language, view: View, sheet: Sheet) -> str:
    """What a wind-up or a tell gives away."""
    if sheet.marked:
        return say("sheet-marked", what=thing(view, sheet.marked.ability, sheet.id))
    return ", ".join(told_order(say, view, sheet, order) for order in sheet.told)


def seen_orders(say: Language, view: View, sheet: Sheet, rounds: list[o.Orders]) -> str:
    """The latest first, and rounds that were alike together."""
    runs = [(words, len([*run])) for words, run in groupby(gists(say, view, sheet, one) for one in reversed(rounds))]
    return "; ".join(f"{words}\u00a0×{count}" if count > 1 else words for words, count in runs)
