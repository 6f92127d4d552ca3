"""The menus of orders that have no key of their own."""

from collections.abc import Callable
from functools import partial

from game.core.field import distance
from game.model import orders as o
from game.model.gear import Weapon
from game.model.magic import Working
from game.model.scene import SHUT
from game.model.values import DEFENCES
from game.questions.contests import chosen_defence
from game.questions.hands import arm_with
from game.questions.psi import affordable
from game.questions.workings import supply_named
from game.rulesets.options import aims
from game.text.language import capital
from game.text.order_writer import spell_order
from game.text.prose import Line
from game.text.sheets import describe
from game.ui.app import App
from game.ui.fight.draft import Draft
from game.ui.fight.panels import warning
from game.ui.widgets.menu import Detail, MenuItem, choose


class Pickers:
    def __init__(self, app: App, draft: Draft, give: Callable[[o.Order], None], aim: Callable[[Working], None]) -> None:
        self.app, self.say, self.draft, self.give, self.aim = app, app.say, draft, give, aim
        self.view, self.me = draft.after(), draft.then

    def _item(self, order: o.Order, detail: Detail = "") -> list[MenuItem]:
        if not self.draft.allows(order):
            return []
        label = capital(spell_order(order, self.view, self.me, self.say))
        about = [
            Line(self.say(f"fight-about-{o.verb(order)}")),
            *warning(self.say, self.draft, order),
        ]
        return [MenuItem(label, partial(self.give, order), detail or (lambda: about))]

    def _working(self, working: Working, value: str, usable: bool = True) -> MenuItem:
        detail = partial(describe, self.say, self.view.rules, working)
        return MenuItem(capital(self.say.name(working)), partial(self.aim, working) if usable else None, detail, value)

    def gear(self) -> None:
        choose(self.app, self.say("fight-gear"), self._gear())

    def _gear(self) -> list[MenuItem]:
        draft, me, items = self.draft, self.me, []
        for spec in {item.spec.name: item.spec for item in me.items}.values():
            detail = partial(describe, self.say, self.view.rules, spec)
            items += self._item(o.Draw(spec.name), detail)
            items += self._item(o.Draw(spec.name, pair=True), detail)
            held = draft.weapon
            if draft.sealed and isinstance(spec, Weapon) and held and held is not spec:
                items.append(MenuItem(self.say("fight-swap", item=spec), partial(self._swap, spec), detail))
        for name in dict.fromkeys(item.spec.name for item in me.items):
            items += self._item(o.Stow(name))
        items += self._item(o.Reload()) if draft.unloaded else []
        for patient in (me, *self.view.allies(me)) if me.bandages else ():
            if patient is me or distance(draft.place, patient.at) <= 1:
                for item in self._item(o.Heal(0 if patient is me else patient.id)):
                    item.value = f"×{me.bandages}"
                    items.append(item)
        for name in dict.fromkeys(me.supplies):
            items.append(self._working(supply_named(me.spec, name), f"×{me.supplies.count(name)}"))
        return items

    def _swap(self, wanted: Weapon) -> None:
        for order in arm_with(self.me, wanted, swaps=False)[: self.draft.room(self.draft.decision)]:
            self.give(order)

    def magic(self) -> None:
        me, items = self.me, self._item(o.Release())
        for spell in me.spec.spells:
            usable = affordable(self.view.house, spell.cost, me.psi)
            cost = self.say("sheet-cost", n=spell.cost)
            far = usable and spell.target == "enemy" and not self.draft.so_far and not aims(self.view, me, spell)
            items.append(self._working(spell, self.say("fight-too-far", cost=cost) if far else cost, usable))
        focus = self._item(o.Focus())
        items = items + focus if any(item.choose for item in items) else focus + items
        choose(self.app, self.say("fight-magic", psi=me.psi), items)

    def others(self) -> None:
        draft, me, field = self.draft, self.me, self.view.field
        items = [*self._item(o.Wait()), *self._item(o.Flee()), *self._item(o.Release())]
        spends = sorted({n for n in (1, 2, 3, me.psi // 2, me.psi) if 0 < n <= me.psi})
        for door in (cell for cell in field.around(draft.place) if field.tiles[cell] in SHUT):
            items += [item for psi in (0, *spends) for item in self._item(o.Open(door, psi))]
        for defence in (defence for defence in DEFENCES if defence != me.stance):
            for item in self._item(o.Stance(defence)):
                item.value = f"{chosen_defence(me.totals, defence, False)[1]}d6"
                items.append(item)
        for enemy in (enemy for enemy in draft.targets() if draft.reaches(enemy)):
            items += self._item(o.Attack(enemy.id))
            items += self._item(o.Attack(enemy.id, single=True)) if me.twin else []
            if me.weapon and distance(me.at, enemy.at) <= 1:
                items += self._item(o.Attack(enemy.id, fist=True))
            items += [item for psi in spends for item in self._item(o.Attack(enemy.id, psi))]
        choose(self.app, self.say("fight-orders"), items)
