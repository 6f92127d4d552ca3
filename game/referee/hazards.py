"""Orders that are legal, and probably not what their player meant."""

from collections.abc import Iterator, Mapping

from game.core.field import distance
from game.core.sheet import Sheet
from game.core.view import View
from game.model import orders as o
from game.model.errors import BadInput
from game.model.gear import reach_of
from game.questions.reach import engaged, weapon_used
from game.referee.rehearsal import Rehearsal
from game.text.thread.reading import Remarks, Written


def hazards(view: View, posts: Mapping[int, Written], rehearsal: Rehearsal) -> Remarks:
    """Judged as the fighters stand now, since what the others have ordered is no business of this player's."""
    found: Remarks = []
    for fighter, post in posts.items():
        if me := view.present(fighter):
            remarks = (*_of_orders(view, me, post.orders), *_of_dice(me, post, rehearsal))
            found += [(post.line, remark) for remark in {str(remark): remark for remark in remarks}.values()]
    return found


def _of_orders(view: View, me: Sheet, orders: o.Orders) -> Iterator[BadInput]:
    weapon, moved = me.weapon, False
    comrade: Sheet | None = None  # whom the last order approached
    for order in map(o.bare, orders):
        target = view.fighters.get(getattr(order, "target", 0))
        if target and not target.present:
            yield BadInput("post-gone", target=target.spec)
        match order:
            case o.Flee(stay=False) if view.field.ways_out:
                yield BadInput("post-flight", name=me.spec)
            case o.Draw(item=item, pair=False):
                weapon = next((one for one in me.weapons if one.name == item), weapon)
            case o.Stow(item=item) if weapon and item in ("", weapon.name):
                weapon = None
            case o.Attack(fist=fist) if target and not moved:
                used = None if fist else weapon_used(weapon, engaged(view, me))
                if weapon and not used and not fist:
                    yield BadInput("post-punch", name=me.spec, item=weapon)
                if target.present and not view.field.reaches(me.at, target.at, reach_of(used)):
                    yield BadInput("post-out-of-reach", target=target.spec)
            case o.Heal() if target and target.present and not moved and distance(me.at, target.at) > 1:
                yield BadInput("post-too-far", target=target.spec)
            case o.Heal(target=0) if comrade:
                yield BadInput("post-heals-self", name=me.spec, target=comrade.spec)
        comrade = target if isinstance(order, o.Approach) and target and target.side == me.side else None
        moved = moved or isinstance(order, o.MOVES)


def _of_dice(me: Sheet, post: Written, rehearsal: Rehearsal) -> Iterator[BadInput]:
    dealt = [face for faces in rehearsal.beside.get(me.id, ()) for face in faces if face > 0]
    written = [face for face in post.bare if face > 0]
    if post.line and not any(post.beside) and dealt != written and sorted(dealt) == sorted(written):
        yield BadInput("post-dice-order")
    for fighter, place in rehearsal.rolled_more:
        if fighter == me.id:
            yield BadInput("post-dice-more", faces=" ".join(map(str, rehearsal.beside[fighter][place])))
    if unused := rehearsal.unused.get(me.id):
        yield BadInput("post-roll-unused", faces=" ".join(map(str, unused)))
