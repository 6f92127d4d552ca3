"""The player's keys and clicks, turned into a draft of orders."""

from collections.abc import Callable

from game.core.sheet import Sheet
from game.model import orders as o
from game.model.errors import BadInput
from game.model.magic import Working
from game.model.values import Cell
from game.questions.contests import may_attack
from game.text.prose import Line
from game.ui.app import App
from game.ui.fight.aiming import Aim, AimAttack, AimMove, AimWorking
from game.ui.fight.draft import Draft
from game.ui.fight.panels import warning
from game.ui.fight.pickers import Pickers
from game.ui.keys import DIRECTIONS

_PLAIN: dict[str, o.Order] = {"defend": o.Defend(), "wait": o.Wait(), "roll": o.Roll()}


class Ordering:
    def __init__(
        self, app: App, draft: Draft, last: dict[int, o.Orders], commit: Callable[[dict[int, o.Orders]], None]
    ) -> None:
        self.app, self.draft, self.last, self.commit = app, draft, last, commit
        self.aim: Aim | None = None
        self.doubted: o.Orders | None = None  # what waits for a second press, where nothing can be taken back

    def give(self, order: o.Order) -> None:
        draft, self.aim = self.draft, None
        if draft.sealed:
            draft.add(order)
        elif isinstance(order, o.Attack) and not may_attack(draft.view.house, draft.me.winding):
            raise BadInput("order-twin-done")  # it would only lapse
        else:
            draft.view.ruleset.check(draft.view, draft.decision, (order,))
            self.commit({draft.me.id: (order,)})

    def _aimed(self) -> o.Order | None:
        """While a move is aimed at the fighter's own cell, any move will do."""
        if self.aim is None:
            return None
        return self.aim.order() or (o.Flee() if isinstance(self.aim, AimMove) else o.Wait())

    def cautions(self) -> list[Line]:
        return warning(self.app.say, self.draft, self._aimed())

    def risky_move(self) -> o.Order | None:
        """A move that gives away the same free attacks as the one being aimed, if that gives any."""
        order = self._aimed()
        return o.Flee() if order and any(self.draft.provoked(order)) else None

    def quarry(self) -> Sheet:
        """Whom the attack key means, unless told otherwise."""
        return self._chosen_already() or self.draft.targets()[0]

    def _chosen_already(self) -> Sheet | None:
        """The enemy attacked earlier in this round or turn, if they can still be."""
        draft = self.draft
        earlier = draft.so_far if draft.sealed else self.last.get(draft.me.id, ()) if draft.me.spent else ()
        named = [order.target for order in earlier if isinstance(order, o.Attack | o.Approach)]
        return next((enemy for id_ in reversed(named) for enemy in draft.targets() if enemy.id == id_), None)

    def command(self, command: str) -> None:
        doubted, self.doubted = self.doubted, None
        if self.aim:
            self._steer(self.aim, command)
        elif command == "confirm":
            self._confirm(doubted is not None)
        elif command == "undo":
            self.draft.undo()
        elif command in ("next", "previous"):
            self.draft.switch(1 if command == "next" else -1)
        else:
            self._begin(command)

    def _begin(self, command: str) -> None:
        draft = self.draft
        pickers = Pickers(self.app, draft, self.give, self._aim_working)
        starts: dict[str, Callable[[], object]] = {
            "attack": self._attack,
            "approach": lambda: self._aim(AimAttack(draft, approach=True)),
            "move": lambda: self._aim(AimMove(draft)),
            "gear": pickers.gear,
            "cast": pickers.magic,
            "ability": pickers.abilities,
            "orders": pickers.others,
        }
        if command not in (*starts, *_PLAIN, *DIRECTIONS):
            return
        self._need_room()
        if command in DIRECTIONS:
            (x, y), (dx, dy) = draft.place, DIRECTIONS[command]
            enemy = draft.enemy_toward((dx, dy))
            self.click(enemy.at if enemy else (x + dx, y + dy))
        elif command in _PLAIN:
            self.give(_PLAIN[command])
        elif command == "cast" and not draft.me.spec.spells and not draft.me.totals.sorcery:
            raise BadInput("fight-no-magic", who=draft.me.spec)
        elif command == "ability" and not draft.then.abilities:
            raise BadInput("fight-no-abilities", who=draft.me.spec)
        else:
            starts[command]()

    def _need_room(self) -> None:
        if not self.draft.room(self.draft.decision):
            raise BadInput("fight-orders-full")

    def _aim(self, aim: Aim) -> None:
        self.aim = aim

    def _aim_working(self, working: Working) -> None:
        self.aim = AimWorking(self.draft, working)

    def _attack(self) -> None:
        """Asks only when there is a real choice: several in reach, and none of them picked yet."""
        draft = self.draft
        order = draft.order_against(self.quarry())
        several = sum(map(draft.reaches, draft.targets())) > 1 and not self._chosen_already()
        if (several and isinstance(order, o.Attack)) or draft.costs_dear(order):
            self.aim = AimAttack(draft)
        else:
            self.give(order)

    def _steer(self, aim: Aim, command: str) -> None:
        if command in DIRECTIONS:
            aim.nudge(*DIRECTIONS[command])
        elif command in ("next", "previous"):
            aim.hop(1 if command == "next" else -1)
        elif command in ("confirm", aim.name) or (command == "ability" and isinstance(aim, AimWorking)):
            if order := aim.order():
                self.give(order)
        elif command in ("back", "undo"):
            self.aim = None

    def click(self, cell: Cell) -> None:
        """The first click on open ground shows the way there, and the second takes it."""
        draft = self.draft
        if self.aim:
            self.aim.point(cell)
            if self.aim.cursor == cell:
                self._steer(self.aim, "confirm")
            return
        other = draft.view.occupant(cell)
        if other and other.id in draft.chosen and other is not draft.me:
            draft.index = list(draft.chosen).index(other.id)
            return
        self._need_room()
        if other and other.side != draft.me.side and not draft.costs_dear(order := draft.order_against(other)):
            self.give(order)
        else:
            self.aim = AimMove(draft)
            self.aim.point(cell)

    def _confirm(self, sure: bool) -> None:
        draft = self.draft
        if not draft.sealed:
            if sure or draft.me.channel:
                self.commit({draft.me.id: ()})
            else:
                self.doubted = ()
        elif draft.wants_roll:
            self.commit({draft.me.id: tuple(draft.orders)})
        elif draft.complete:
            self.commit({fighter: tuple(orders) for fighter, orders in draft.chosen.items()})
        else:
            self._fill()

    def _fill(self) -> None:
        """Last round's blows again, where they still make sense; else a guard."""
        draft = self.draft
        if not draft.room(draft.decision):
            draft.index = next(i for i, decision in enumerate(draft.decisions) if draft.room(decision))
            return
        decision = draft.decision
        again = [] if draft.so_far or draft.held else list(self.last.get(decision.fighter, ()))
        while draft.decision is decision and draft.room(decision):
            before = again.pop(0) if again else None
            near = [enemy for enemy in draft.targets() if draft.reaches(enemy)] if isinstance(before, o.Attack) else []
            near.sort(key=lambda enemy: enemy.id != getattr(before, "target", 0))
            wishes = [draft.order_against(enemy) for enemy in near[:1]]
            self.give(next(order for order in (*wishes, o.Defend(), o.Wait()) if draft.allows(order)))
