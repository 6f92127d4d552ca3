"""A post's orders, less those that only say another one over again."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise

from msgspec import structs

from game.model import orders as o
from game.model.errors import BadInput
from game.model.events import Faces
from game.text.thread.rollers import Roll


@dataclass(eq=False)
class Step:
    """One order with the dice beside it; or, with no order, dice that stand alone."""

    order: o.Order | None
    faces: Faces = ()
    bare: bool = False  # its dice were in square brackets
    remarks: list[BadInput] = field(default_factory=list)
    line: int = 0
    sentence: str = ""
    verb: str = ""  # as it was written
    slot: int = 0  # which action the player says that it is
    roll: Roll | None = None  # from a roller's line
    restarts: bool = False  # "no, rather…": the orders before it are withdrawn
    weak: bool = False  # told as a purpose or a manner: "…to block his blow", «прикрываясь щитом»
    idle: bool = False  # it would change nothing, such as approaching a neighbour
    doubled: bool = False  # by "twice"
    insisted: bool = False  # "again", "then": it is no echo of the one before
    whole_round: bool = False  # "total defence"

    @property
    def is_aimless(self) -> bool:
        return any(remark.key == "post-nearest" for remark in self.remarks)


def spent(steps: list[Step]) -> int:
    return sum(step.order is not None and not isinstance(step.order, o.Fate | o.Stance | o.Release) for step in steps)


def settled(steps: list[Step], actions: int) -> list[Step]:
    """Too many orders are cut down only by what adds nothing. Otherwise they stay too many, and are refused."""
    steps = _aimed_afterwards(steps, actions)
    for step, following in pairwise(steps):
        _aim_as(step, following)
    steps = _without(steps, lambda step: any(_describes(step, other) for other in _neighbours(steps, step)))
    if all(step.slot for step in steps):
        steps = sorted(steps, key=lambda step: step.slot)
    elif len(steps) == actions:
        steps = sorted(steps, key=lambda step: step.slot != 1)  # "…, but first I step back"
    for cut in (_spelt_out, _restated, _less_idle, _less_echoes, _less_weak):
        if spent(steps) > actions and spent(fewer := cut(steps, actions)) >= actions:
            steps = fewer
    if (
        len(steps) == 1
        and steps[0].whole_round
        and isinstance(steps[0].order, o.Attack | o.Defend)
        and not steps[0].faces
    ):
        return steps + [Step(steps[0].order, line=steps[0].line) for _ in range(actions - 1)]
    return steps


def is_told_twice(steps: list[Step]) -> bool:
    """Two sentences give the same order, and nothing says that the second is another action."""
    return any(
        one.order == other.order and one.sentence != other.sentence and not (other.insisted or other.slot or one.faces)
        for one, other in pairwise(steps)
    )


def _aimed_afterwards(steps: list[Step], actions: int) -> list[Step]:
    """ "Attack, attack, both at the khan"."""
    given, rest = steps[:actions], steps[actions:]
    aimless = bool(given) and given[0].is_aimless
    if not aimless or not rest or any(step.verb or step.faces or step.order != rest[0].order for step in rest):
        return steps
    return [replace(step, order=rest[0].order, remarks=[]) if step.order == given[0].order else step for step in given]


def _aim_as(step: Step, following: Step) -> None:
    """ "Feint, then attack the khan" is all at the khan, whoever is nearest."""
    named = [remark for remark in step.remarks if remark.key != "post-nearest"]
    order, then = step.order, following.order
    if isinstance(order, o.Attack | o.Use) and isinstance(then, o.Attack) and step.is_aimless:
        step.order = structs.replace(order, target=then.target)
        step.remarks = step.remarks if then.target == order.target else named


def _neighbours(steps: list[Step], step: Step) -> list[Step]:
    place = steps.index(step)
    return [other for other in steps[max(0, place - 1) : place + 2] if other is not step]


def _describes(step: Step, other: Step) -> bool:
    """ "I raise my shield to block" is one order."""
    if step.order != other.order or step.sentence != other.sentence or step.insisted or (step.faces and other.faces):
        return False
    if step.doubled != other.doubled:
        return other.doubled and (step.weak or other.weak)
    return step.weak and not step.doubled and not other.weak


def _without(steps: list[Step], spare: Callable[[Step], bool]) -> list[Step]:
    """The dice of one that goes pass to the same order."""
    kept = [step for step in steps if not spare(step)]
    for step in (step for step in steps if step not in kept and step.faces):
        if not (heir := next((one for one in kept if one.order == step.order and not one.faces), None)):
            return steps
        heir.faces = step.faces
    return kept


def _spelt_out(steps: list[Step], actions: int) -> list[Step]:
    """ "Attack twice: first blow at the head, second at the legs"."""
    summary, parts = steps[:actions], steps[actions:]
    if all(step.doubled for step in summary) and all(s.slot and type(s.order) is type(steps[0].order) for s in parts):
        return _without(
            steps,
            lambda step: step in summary if len(parts) == actions else step in parts and step.order == steps[0].order,
        )
    return steps


def _restated(steps: list[Step], actions: int) -> list[Step]:
    """One sentence or line has a whole round's orders, and the others tell the same ones."""
    for key in (lambda step: (step.line, step.sentence), lambda step: step.line):
        for whole in reversed([list(group) for _, group in groupby(steps, key)]):
            others = [step for step in steps if step not in whole]
            orders = [step.order for step in whole]
            if spent(whole) == actions and all(step.order in orders and not step.insisted for step in others):
                return _without(steps, others.__contains__)
    return steps


def _less_idle(steps: list[Step], actions: int) -> list[Step]:
    return _less(steps, actions, [step for step in steps if step.idle])


def _less_echoes(steps: list[Step], actions: int) -> list[Step]:
    """«Поднимаю щит и защищаюсь»: the same order in other words."""
    echoes = [
        other if one.doubled else one
        for one, other in pairwise(steps)
        if one.order == other.order and one.verb != other.verb and not other.insisted and not other.slot
    ]
    return _less(steps, actions, echoes)


def _less_weak(steps: list[Step], actions: int) -> list[Step]:
    return _less(
        steps, actions, [s for s in steps if s.weak and isinstance(s.order, o.Defend | o.Attack) and not s.faces]
    )


def _less(steps: list[Step], actions: int, spare: list[Step]) -> list[Step]:
    return _without(steps, spare[: spent(steps) - actions].__contains__)
