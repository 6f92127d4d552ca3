"""Orders written out, in a form that `notation` reads back."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.core.sheet import Sheet
from game.core.view import View
from game.model import orders as o
from game.model.magic import Ability
from game.text.entries import thing
from game.text.language import Language
from game.text.names import matches, names_of, vocabulary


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
    aimed = known.get("aimed", {}).get(o.verb(order), {}) if getattr(order, "target", 0) else {}
    parts = [aimed.get("verb") or known["verbs"][o.verb(order)][0]]
    for field in order.__struct_fields__:
        match field, getattr(order, field):
            case _, (None | "" | 0):
                continue
            case "target", target:
                parts.append(_target(view, target, aimed, say))
            case "item", name if not isinstance(entry := thing(view, name, me.id), Ability):
                parts.append(say.name_in(entry, "acc") or say.name(entry))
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


def _target(view: View, target: int, aimed: Mapping[str, Any], say: Language) -> str:
    spec = view.fighters[target].spec
    if not aimed:
        return say.name(spec)
    form = say.name_in(spec, aimed["case"])
    # «Александра» may be another fighter.
    if not form or matches(form, {id_: names_of(sheet.spec) for id_, sheet in view.fighters.items()}) != [target]:
        return str(aimed["unsure"]).format(say.name(spec))
    before = aimed.get("before", "")
    return f"{'ко' if before == 'к' and form.startswith(('Льв', 'льв')) else before} {form}".lstrip()


def spell_orders(orders: Sequence[o.Order], view: View, me: Sheet, say: Language) -> str:
    return ", ".join(spell_order(order, view, me, say) for order in orders)
