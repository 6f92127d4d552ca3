"""Which order each of a post's dice was written for."""

from game.core.sheet import Sheet
from game.core.view import View
from game.model import orders as o
from game.model.errors import BadInput
from game.model.events import Faces
from game.text.thread.rollers import Roll
from game.text.thread.steps import Step
from game.text.thread.weighing import Post

_KINDS: dict[str, tuple[type, ...]] = {
    "attack": (o.Attack,), "punch": (o.Attack,), "defend": (o.Defend,), "heal": (o.Heal,), "heal_self": (o.Heal,),
    "cast": (o.Cast,), "focus": (o.Focus,), "check": (o.Check,), "open": (o.Open,),
    **dict.fromkeys(("go", "move", "run", "approach", "flee", "retreat", "back_off"), o.MOVES),
}  # fmt: skip


def dice_of(order: o.Order, view: View, me: Sheet, earlier: o.Orders = ()) -> tuple[int, ...]:
    """On the d100 scale, the sides of the dice that a player expects an order to roll."""
    order = o.bare(order)
    if isinstance(order, o.Attack):
        drawn = [one.item for one in earlier if isinstance(one, o.Draw)]
        weapon = next((one for one in me.weapons if one.name in drawn[-1:]), me.weapon)
        return weapon.damage.each if weapon and not order.fist else (view.house.die,)
    if isinstance(order, o.Heal):
        return (view.house.heal_die,)
    return (view.house.die,) if isinstance(order, (o.Defend, *o.MOVES)) else ()


def deal(post: Post, view: View, me: Sheet) -> tuple[tuple[Faces, ...], Faces]:
    """The faces beside each order, and the bare ones."""
    steps, bare = post.steps, post.bare
    orders = tuple(step.order for step in steps if step.order)
    sides = [dice_of(order, view, me, orders[:place]) for place, order in enumerate(orders)]
    diced = [place for place, step in enumerate(steps) if step.faces]
    if diced == [len(steps) - 1] and not post.rolls:
        last = steps[-1]
        # More faces than the last order can use are the whole post's.
        spare = len(last.faces) > len(sides[-1]) and last.faces[0] not in sides[-1] and len(steps) > 1
        if (
            last.bare
            or (view.ruleset.blow and spare and (sides[-1] or any(sides)))
            or (view.ruleset.blow and not sides[-1] and isinstance(last.order, o.Reload | o.Stow | o.Draw | o.Wait))
        ):
            bare, last.faces = bare + last.faces, ()
    interleaved = any(0 < roll.after < len(steps) for roll in post.rolls)
    for roll in sorted(post.rolls, key=lambda roll: not roll.verb):
        free = [place for place, step in enumerate(steps) if not step.faces and (sides[place] or not view.ruleset.blow)]
        places = _places(roll, steps, free, sides, interleaved)
        if not places and roll.verb:
            raise BadInput("post-roll-unused", faces=" ".join(map(str, roll.faces)))
        if not places:
            bare += roll.faces
            continue
        each = len(places) == len(roll.faces) and all(len(sides[place]) == 1 for place in places) and view.ruleset.blow
        for place, faces in zip(places, [(face,) for face in roll.faces] if each else [roll.faces], strict=False):
            steps[place].faces = faces
            if roll.sides and view.ruleset.blow and roll.sides not in sides[place]:
                remark = BadInput("post-wrong-die", rolled=str(roll.sides), wanted=str((sides[place] or (0,))[0]))
                post.warnings.append((roll.line, remark))
    return tuple(step.faces for step in steps), bare


def _places(
    roll: Roll, steps: list[Step], free: list[int], sides: list[tuple[int, ...]], interleaved: bool
) -> list[int]:
    """By its comment; or as the only kind of order with such a die; or by standing under its order."""

    def kind(place: int) -> type:
        return type(o.bare(steps[place].order or o.Wait()))

    if roll.verb:
        return [place for place in free if kind(place) in _KINDS.get(roll.verb, ())]
    if interleaved and roll.after - 1 in free:
        return [roll.after - 1]
    fitting = [place for place in free if roll.sides in sides[place]] or free
    return fitting if len({kind(place) for place in fitting}) == 1 else []
