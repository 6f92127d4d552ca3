"""The player's keys and clicks, turned into a draft of orders."""

from collections.abc import Callable, Sequence

from game.core.sheet import Sheet
from game.model import orders as o
from game.model.errors import BadInput
from game.model.magic import Ability, Working
from game.model.values import Cell
from game.questions.contests import may_attack
from game.questions.workings import order_for
from game.text.prose import Line
from game.ui.app import App
from game.ui.fight.aiming import Aim, AimAttack, AimMove, AimWorking
from game.ui.fight.draft import Draft
from game.ui.fight.panels import warning
from game.ui.fight.pickers import Pickers
from game.ui.keys import DIRECTIONS

_PLAIN: dict[str, o.Order] = {"defend": o.Defend(), "wait": o.Wait(), "roll": o.Roll()}

_STEPS = {"next": 1, "previous": -1}


def _named(orders: Sequence[o.Order], among: list[Sheet]) -> Sheet | None:
    """The last of them that those orders name."""
    named = [getattr(order, "target", 0) for order in reversed(orders)]
    return next((enemy for id_ in named for enemy in among if enemy.id == id_), None)


class Ordering:
    def __init__(
        self, app: App, draft: Draft, last: dict[int, o.Orders], commit: Callable[[dict[int, o.Orders]], None]
    ) -> None:
        self.app, self.draft, self.last, self.commit = app, draft, last, commit
        self.aim: Aim | None = None
        self.picking: int | None = None  # the line that is pointed at, while the abilities are listed
        self._picked: dict[int, int] = {}  # whom the target key has chosen for each fighter
        self.doubted: o.Orders | None = None  # what waits for a second press, where nothing can be taken back

    def give(self, order: o.Order) -> None:
        draft, self.aim, self.picking = self.draft, None, None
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
        """Whom an attack or an ability means: the one picked, or named in this round, or still in reach of the last."""
        draft = self.draft
        if draft.me.id in self._picked:
            return draft.view.fighters[self._picked[draft.me.id]]
        last, targets = self.last.get(draft.me.id, ()), draft.targets()
        now = draft.so_far if draft.sealed else last if draft.me.spent else ()
        return _named(now, targets) or _named(last, [*filter(draft.reaches, targets)]) or targets[0]

    def _next_quarry(self, step: int) -> None:
        """Those in reach come first."""
        draft, quarry = self.draft, self.quarry()
        enemies = sorted(draft.view.enemies(draft.me), key=lambda enemy: (not draft.reaches(enemy), enemy.id))
        near = [enemy for enemy in enemies if draft.reaches(enemy)]
        ids = [enemy.id for enemy in (near if len(near) > 1 else enemies)]
        self._picked[draft.me.id] = ids[(ids.index(quarry.id) + step) % len(ids) if quarry.id in ids else 0]

    def command(self, command: str) -> None:
        doubted, self.doubted = self.doubted, None
        if self.aim:
            self._steer(self.aim, command)
        elif command == "target" or (command in _STEPS and (self.picking is not None or len(self.draft.decisions) < 2)):
            self._next_quarry(_STEPS.get(command, 1))
        elif self.picking is not None:
            self._browse_abilities(self.picking, command)
        elif command == "confirm":
            self._confirm(doubted is not None)
        elif command == "undo":
            self.draft.undo()
        elif command in _STEPS:
            self.draft.switch(_STEPS[command])
        else:
            self._begin(command)

    def _begin(self, command: str) -> None:
        draft = self.draft
        pickers = Pickers(self.app, draft, self.give, self._aim_working)
        starts: dict[str, Callable[[], object]] = {
            "attack": self._attack,
            "approach": lambda: self._aim(AimAttack(draft, self.quarry(), approach=True)),
            "move": lambda: self._aim(AimMove(draft)),
            "gear": pickers.gear,
            "cast": pickers.magic,
            "ability": self._list_abilities,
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
        self.aim, self.picking = AimWorking(self.draft, working, self.quarry()), None

    def _attack(self) -> None:
        """Asks only before a move out of a melee."""
        draft = self.draft
        order = draft.order_against(self.quarry())
        if draft.costs_dear(order):
            self.aim = AimAttack(draft, self.quarry())
        else:
            self.give(order)

    def _list_abilities(self) -> None:
        draft = self.draft
        self.picking = next((n for n, ability in enumerate(draft.abilities()) if not draft.refuses(ability)), 0)

    def _browse_abilities(self, line: int, command: str) -> None:
        if command in ("north", "south"):
            self.picking = (line + (1 if command == "south" else -1)) % len(self.draft.abilities())
        elif command in ("confirm", "ability"):
            self.pick_ability(line)
        elif command in ("back", "undo"):
            self.picking = None
        elif command in ("attack", "defend"):
            self.picking = None
            self._begin(command)

    def pick_ability(self, line: int) -> None:
        """One that needs no cell and no comrade is ordered at once."""
        draft = self.draft
        if line >= len(abilities := draft.abilities()):
            return
        self._need_room()
        ability = abilities[line]
        order = order_for(ability, self.quarry().id if ability.target in ("enemy", "cell") else 0)
        if draft.refuses(ability):
            draft.view.ruleset.check(draft.view, draft.decision, (*draft.orders, order))  # says why
        if ability.target in ("enemy", "self"):
            self.give(order)
        else:
            self._aim_working(ability)

    @property
    def previewed(self) -> Ability | None:
        """The one that the list points at."""
        return None if self.picking is None else self.draft.abilities()[self.picking]

    def centre_for(self, ability: Ability) -> Cell:
        """Where it would be aimed, unless the player chose otherwise."""
        if ability.target == "cell":
            return AimWorking(self.draft, ability, self.quarry()).cursor
        return self.quarry().at if ability.target == "enemy" else self.draft.place

    def _steer(self, aim: Aim, command: str) -> None:
        if command in DIRECTIONS:
            aim.nudge(*DIRECTIONS[command])
        elif command in (*_STEPS, "target"):
            aim.hop(_STEPS.get(command, 1))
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
        if self.picking is not None:
            self._picked |= {draft.me.id: other.id} if other and other.side != draft.me.side else {}
            return
        if other and other.id in draft.chosen and other is not draft.me:
            draft.index = list(draft.chosen).index(other.id)
            return
        self._need_room()
        if other and other.side != draft.me.side and not draft.costs_dear(order := draft.order_against(other)):
            self._picked.pop(draft.me.id, None)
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
        """Last round's blows and abilities again, where they still make sense; else a guard."""
        draft = self.draft
        if not draft.room(draft.decision):
            draft.index = next(i for i, decision in enumerate(draft.decisions) if draft.room(decision))
            return
        decision = draft.decision
        again = [] if draft.so_far or draft.held else list(self.last.get(decision.fighter, ()))
        while draft.decision is decision and draft.room(decision):
            before = again.pop(0) if again else None
            meant = self._picked.get(decision.fighter) or getattr(before, "target", 0)
            near = sorted(filter(draft.reaches, draft.targets()), key=lambda enemy: enemy.id != meant)[:1]
            wishes: list[o.Order] = []
            if isinstance(before, o.Attack):
                wishes = [draft.order_against(enemy) for enemy in near]
            elif isinstance(before, o.Use):
                aimed = [one for one in draft.abilities() if one.name == before.item and one.target == "enemy"]
                wishes = [o.Use(one.name, enemy.id) for one in aimed for enemy in near]
            self.give(next(order for order in (*wishes, o.Defend(), o.Wait()) if draft.allows(order)))
