"""Which orders could never be carried out. Works on a view, so screens and AI can ask before they commit."""

from collections.abc import Sequence
from typing import NoReturn

from game.core.board import SheetBoard
from game.core.sheet import Sheet
from game.core.view import View
from game.model.errors import IllegalOrder
from game.model.gear import Weapon, Worn
from game.model.magic import Ability, Spell, Working
from game.model.orders import (
    Approach,
    Assignable,
    Attack,
    Cast,
    Check,
    Decision,
    Defend,
    Draw,
    Fate,
    Focus,
    Heal,
    Move,
    Open,
    Order,
    Release,
    Reload,
    Roll,
    Rolled,
    Stance,
    Stow,
    Use,
    Wait,
    bare,
    verb,
)
from game.model.scene import OPEN_DOOR, SHUT, TILES, WALKABLE, WALL
from game.model.values import CHARACTERISTICS, DEFENCES, Cell
from game.questions.abilities import ability_named, state_of
from game.questions.actions import beats_for, cost_in_turn
from game.questions.hands import can_pair, fits, stowed
from game.questions.psi import affordable, toll_of_ones
from game.questions.workings import supply_named

_ALL_BUT_WALLS = "".join(TILES).replace(WALL, "")


def _refuse(why: str, **details: object) -> NoReturn:
    raise IllegalOrder(f"order-{why}", **details)


def _is_plain_attack(view: SheetBoard, me: Sheet, order: Order) -> bool:
    return type(order) is Attack and not order.psi and view.fighters.get(order.target, me).side != me.side


def _is_step(view: SheetBoard, order: Order) -> bool:
    return type(order) is Move and order.to in view.field.steps


def check_sealed(view: SheetBoard, decision: Decision, orders: Sequence[Order]) -> None:
    if decision.question == "fate":
        return _check_fate(orders)
    me = view.fighters[decision.fighter]
    if decision.held and not (orders and isinstance(bare(orders[0]), Assignable)):
        _refuse("assign-roll")
    if len(orders) <= decision.actions and not (decision.given or me.channel):
        # Plain blows, guards and steps change nothing that a later order depends on, so they need no rehearsal.
        for order in orders:
            if not (type(order) is Defend or _is_plain_attack(view, me, order) or _is_step(view, order)):
                break
        else:
            return None
    plan = Rehearsal(view, me, False)
    for order in (*decision.given, *orders) if decision.given else orders:
        plan.add(order)
    if plan.spent > decision.actions:
        _refuse("too-many", actions=decision.actions)
    return None


def check_action(view: SheetBoard, decision: Decision, orders: Sequence[Order]) -> None:
    if decision.question == "fate":
        return _check_fate(orders)
    if len(orders) > 1:
        _refuse("one-at-a-time")
    for order in orders:
        me = view.fighters[decision.fighter]
        if decision.actions and not me.channel and _is_plain_attack(view, me, order):
            return None
        if decision.actions and not me.channel and _is_step(view, order):
            if decision.actions >= view.house.disengage_actions:
                return None
        else:
            Rehearsal(view, me, swaps=True).add(order)
        if cost_now(view, decision, order) > decision.actions:
            if type(order) is Use:
                _refuse("too-many", actions=decision.actions)
            _refuse("disengage", actions=view.house.disengage_actions)
    return None


def cost_now(view: SheetBoard, decision: Decision, order: Order) -> int:
    return cost_in_turn(view, view.fighters[decision.fighter], order, decision.actions)


def is_legal(view: View, decision: Decision, orders: Sequence[Order]) -> bool:
    try:
        view.ruleset.check(view, decision, orders)
    except IllegalOrder:
        return False
    return True


def _check_fate(orders: Sequence[Order]) -> None:
    if len(orders) != 1 or not isinstance(orders[0], Fate):
        _refuse("answer-fate")


class Rehearsal:
    """Goes through one fighter's orders in turn, minding what each does to their hands and their psi."""

    closed = ""  # why nothing more can follow
    used: tuple[str, ...] = ()
    winding = False

    def __init__(self, view: SheetBoard, me: Sheet, swaps: bool) -> None:
        self.view, self.me, self.swaps = view, me, swaps
        self.spent, self.psi, self.cast = me.spent, me.psi, me.cast
        self.channelling, self.weapon, self.shield = me.channel != "", me.weapon, me.shielded

    def add(self, order: Order) -> None:
        kind = type(order)
        if not self.view.has_order(kind) or kind is Fate:
            _refuse("not-here", verb="roll" if kind is Rolled else verb(order), rules=self.view.rules.base)
        if self.closed:
            _refuse(self.closed)
        if type(order) is Rolled and not isinstance(order.then, Assignable):
            _refuse("assign-roll")
        if self.channelling and kind not in (Release, Wait, Stance):
            _refuse("channelling")
        if type(order) is Attack:
            self._other(order.target, enemy=True)
            if order.psi:
                self._declare(order.psi)
        elif type(order) is Cast:  # the commonest don't wait their turn in the match
            self._cast(order)
        elif type(order) is Use:
            self._use(order)
        elif kind is Roll:
            self.closed = "assign-roll"
        elif kind is not Defend and kind is not Reload:
            self._rehearse(bare(order))
        self.spent += beats_for(self.me, order)

    def _rehearse(self, order: Order) -> None:
        match order:
            case Move(to=cell):
                self._tile(cell, WALKABLE + SHUT, "not-ground")
            case Approach(target=target):
                self._other(target, enemy=None)
            case Heal(target=target) if target not in (0, self.me.id):
                self._other(target, enemy=False)
            case Open(at=cell, psi=psi):
                self._tile(cell, SHUT + OPEN_DOOR, "not-door")
                self._declare(psi)
            case Stow() | Draw():
                self._hands(order)
            case Focus():
                if self.spent:
                    _refuse("focus-whole")
                if self.me.totals.sorcery <= 0:
                    _refuse("no-sorcery")
                self.closed = "focus-whole"
            case Release():
                if not self.channelling or (self.spent and not self.swaps):
                    _refuse("not-channelling")
                self.channelling = False
            case Stance(defence=defence) if defence not in DEFENCES:
                _refuse("unknown-defence", word=defence)
            case Check(characteristic=name, difficulty=difficulty, psi=psi):
                if name not in CHARACTERISTICS:
                    _refuse("unknown-characteristic", word=name)
                if not 1 <= difficulty <= self.view.house.max_difficulty:
                    _refuse("difficulty", most=self.view.house.max_difficulty)
                self._declare(psi)

    def _other(self, target: int, enemy: bool | None) -> None:
        other = self.view.fighters.get(target)
        if other is None or other is self.me:
            _refuse("needs-other")
        if enemy is not None and (other.side != self.me.side) != enemy:
            _refuse("not-enemy" if enemy else "not-ally", name=other.spec)

    def _tile(self, cell: Cell, allowed: str, why: str) -> None:
        tile = self.view.field.tiles.get(cell)
        if tile is None:
            _refuse("off-map", x=cell[0], y=cell[1], width=self.view.field.width, height=self.view.field.height)
        if tile not in allowed:
            _refuse(why, x=cell[0], y=cell[1])

    def _declare(self, psi: int) -> None:
        # A cast's dice may have taken psi that was counted on when the turn was written down.
        lost = toll_of_ones(self.view.house, self.view.house.max_dice) * len(self.me.cast)
        if not 0 <= psi <= self.psi + lost:
            _refuse("no-psi", cost=psi, psi=self.psi)
        self.psi = max(0, self.psi - psi)

    def _hands(self, order: Stow | Draw) -> None:
        shield = self.me.worn("shield")
        if isinstance(order, Stow):
            item = stowed(order, self.weapon, shield.spec if shield and self.shield else None)
            if item is None:
                _refuse("not-in-hand")
            if item is self.weapon:
                self.weapon = None
            else:
                self.shield = False
            return
        wieldable: list[Weapon | Worn] = [*self.me.weapons, *([shield.spec] if shield else [])]
        same = [spec for spec in wieldable if spec.name == order.item]
        if not same:
            _refuse("not-carried", word=order.item)
        wanted = same[0]
        if order.pair:
            if not self.swaps:
                _refuse("not-here", verb="pair", rules=self.view.rules.base)
            if not can_pair(self.weapon, wanted) or (len(same) == 1 and wanted is self.weapon):
                _refuse("no-pair")
            return
        if len(same) == 1 and (wanted == self.weapon or (isinstance(wanted, Worn) and self.shield)):
            _refuse("in-hand", item=wanted)
        if not (self.swaps and isinstance(wanted, Weapon)) and not fits(wanted, self.weapon, self.shield):
            _refuse("full-hands", item=wanted)
        if isinstance(wanted, Weapon):
            self.weapon = wanted
        else:
            self.shield = True

    def _use(self, order: Use) -> None:
        self.used += (order.item,)
        if ability := ability_named(self.me, order.item):
            self._ability(ability)
            self._aim(ability, order)
            return
        if self.used.count(order.item) > self.me.supplies.count(order.item):
            _refuse("not-carried", word=order.item)
        self._aim(supply_named(self.me.spec, order.item), order)

    def _ability(self, ability: Ability) -> None:
        me, state, times = self.me, state_of(self.me, ability), self.used.count(ability.name)
        held = (one for one in (*me.features, self.weapon) if one and (one is self.weapon or type(one) is not Weapon))
        if all(one.name != ability.name for feature in held for one in feature.abilities):
            _refuse("not-theirs", item=ability)
        if ability.uses and state.used + times > ability.uses:
            _refuse("used-up", item=ability, n=ability.uses)
        if state.turns or (times > 1 and ability.cooldown is not None):
            _refuse("cooling", item=ability, n=state.turns or (ability.cooldown or 0) + 1)
        if ability.windup and (me.marked or self.winding):
            _refuse("winding-up")
        self.winding |= ability.windup > 0

    def _cast(self, order: Cast) -> None:
        house = self.view.house
        spell: Spell | None = next((spell for spell in self.me.spec.spells if spell.name == order.spell), None)
        if spell is None:
            _refuse("unknown-spell", word=order.spell)
        if self.cast and (house.casts == "one" or spell.name in self.cast):
            _refuse("second-cast" if house.casts == "one" else "same-spell")
        if not affordable(house, spell.cost, self.psi):
            _refuse("no-psi", cost=spell.cost, psi=self.psi)
        self._aim(spell, order)
        self.psi = max(0, self.psi - spell.cost)
        self.cast += (spell.name,)
        self.channelling = spell.upkeep > 0

    def _aim(self, working: Working, order: Cast | Use) -> None:
        if order.at is not None:
            if working.target != "cell":
                _refuse("no-cell", item=working)
            self._tile(order.at, _ALL_BUT_WALLS, "not-ground")
        elif working.target == "enemy" or (working.target == "cell" and not order.target):
            if not order.target:
                _refuse("needs-target", item=working)
            self._other(order.target, enemy=True)
        elif order.target not in (0, self.me.id):
            if working.target == "self":
                _refuse("self-only", item=working)
            self._other(order.target, enemy=False if working.target == "ally" else None)
