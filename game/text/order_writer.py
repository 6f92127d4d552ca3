"""Orders written out, in a form that `notation` reads back."""

from collections.abc import Sequence

from game.core.sheet import Sheet
from game.core.view import View
from game.model import orders as o
from game.text.entries import thing
from game.text.language import Language
from game.text.names import vocabulary


def spell_order(order: o.Order, view: View, me: Sheet, say: Language) -> str:
    known = vocabulary(say.code)

    def word(name: str) -> str:
        return str(known["words"][name][0])

    if isinstance(order, o.Rolled):
        return f"{known['verbs']['roll'][0]} {word('then')} {spell_order(order.then, view, me, say)}"
    if isinstance(order, o.Fate):
        return str(known["verbs"]["fate" if order.take else "no_fate"][0])
    if order == o.Flee(stay=True):
        return str(known["verbs"]["back_off"][0])
    parts = [known["verbs"][o.verb(order)][0]]
    for field in order.__struct_fields__:
        match field, getattr(order, field):
            case _, (None | "" | 0):
                continue
            case "target", target:
                parts.append(say.name(view.fighters[target].spec))
            case "item" | "spell", name:
                parts.append(say.name(thing(view, name, me.id)))
            case "to" | "at", (x, y):
                parts.append(f"{x} {y}")
            case "defence" | "characteristic", name:
                parts.append(word(name))
            case "psi", points:
                parts.append(f"{word('psi')} {points}")
            case "single" | "fist" | "pair", _:
                parts.append(word(field))
            case _, number:
                parts.append(str(number))
    return " ".join(parts)


def spell_orders(orders: Sequence[o.Order], view: View, me: Sheet, say: Language) -> str:
    return ", ".join(spell_order(order, view, me, say) for order in orders)
