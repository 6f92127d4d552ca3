"""A round tried out on a copy, to find every order that can't be carried out and where each written die goes."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from msgspec import structs

from game.core.view import View
from game.model.errors import BadInput
from game.model.events import AND_SO_ON, Faces
from game.model.orders import Defend, Order, Rolled, bare
from game.records.match import Match
from game.referee.entered_dice import OTHER_ROLLS, Hand, watch_dice
from game.referee.written import play_round
from game.text.thread.dealing import dice_of
from game.text.thread.reading import Written


@dataclass
class Rehearsal:
    dice: dict[int, Faces] = field(default_factory=dict)  # as the rules take them
    beside: dict[int, list[Faces]] = field(default_factory=dict)  # for each order
    other: dict[int, Faces] = field(default_factory=dict)  # bare faces that go to no order
    errors: dict[int, BadInput] = field(default_factory=dict)
    rolled_more: list[tuple[int, int]] = field(default_factory=list)  # the fighters and orders that had too few faces
    unused: dict[int, Faces] = field(default_factory=dict)


def rehearse(before: Match, posts: Mapping[int, Written]) -> Rehearsal:
    """Bare dice that come out even go to every roll. Otherwise they go to the orders; the seed has the rest."""
    view, found = before.battle.view(), Rehearsal()
    uneven: dict[int, BadInput] = {}
    while True:
        kept = {fighter: post for fighter, post in posts.items() if fighter not in found.errors}
        hands = {fighter: _hand(view, fighter, post, fighter not in uneven) for fighter, post in kept.items()}
        rolling = {fighter: hand for fighter, hand in hands.items() if hand.bare or any(hand.beside)}
        try:
            _play(before, hands)
        except BadInput as error:
            named = error.where[0] if error.where else error.details.get("name")
            if not (fighter := next((id_ for id_ in hands if view.fighters[id_].name == named), 0)):
                raise
            retry = hands[fighter].every_roll and error.key in ("error-dice-few", "error-dice-many", "error-dice-face")
            (uneven if retry else found.errors)[fighter] = error
            continue
        if wrong := {id_: uneven[id_] for id_, hand in rolling.items() if id_ in uneven and _uneven(hand, kept[id_])}:
            found.errors |= wrong
            continue
        for fighter, hand in rolling.items():
            _note(found, fighter, kept[fighter], hand)
        return found


def exact_dice(before: Match, posts: Mapping[int, Written]) -> dict[int, Faces]:
    """For those with dice beside their orders. The bare ones go to their other rolls, and all must come out even."""
    hands = {
        fighter: Hand(tuple(map(_own, post.orders)), list(post.beside or [()] * len(post.orders)), post.bare, True)
        for fighter, post in posts.items()
    }
    _play(before, hands)
    for fighter, hand in hands.items():
        if left := [face for faces in hand.beside for face in faces if face > 0]:
            name = before.battle.view().fighters[fighter].name
            raise BadInput("error-dice-beside", name=name, faces=" ".join(map(str, left)))
    return {fighter: (*hand.entered, AND_SO_ON) for fighter, hand in hands.items() if posts[fighter].beside}


def _play(before: Match, hands: Mapping[int, Hand]) -> None:
    match = before.rewound(len(before.rounds))
    with match.battle:
        rolling = {fighter: hand for fighter, hand in hands.items() if hand.bare or any(hand.beside)}
        match.battle.ask(lambda table: watch_dice(table, rolling))
        play_round(match, {fighter: hand.orders for fighter, hand in hands.items() if hand.orders}, {})


def _own(order: Order) -> Order:
    return Rolled(structs.replace(order.then)) if isinstance(order, Rolled) else structs.replace(order)


def _hand(view: View, fighter: int, post: Written, every_roll: bool) -> Hand:
    orders = tuple(map(_own, post.orders))
    hand = Hand(orders, list(post.beside or [()] * len(orders)), post.bare)
    hand.every_roll = every_roll and bool(post.bare) and not any(post.beside)
    if post.bare and not hand.every_roll and view.ruleset.blow and AND_SO_ON not in post.bare:
        # With a face for each order, a highest face doesn't take the next order's for its explosion.
        counts = [len(dice_of(order, view, view.fighters[fighter], orders[:n])) for n, order in enumerate(orders)]
        waiting = [place for place, count in enumerate(counts) if count and not hand.beside[place]]
        if sum(counts[place] for place in waiting) == len(post.bare):
            for place in sorted(waiting, key=lambda place: not isinstance(bare(orders[place]), Defend)):
                hand.beside[place], hand.bare = hand.bare[: counts[place]], hand.bare[counts[place] :]
    hand.written = list(hand.beside)
    return hand


def _uneven(hand: Hand, post: Written) -> bool:
    """Too many bare faces even for the orders alone, or too few to give each order one."""
    if AND_SO_ON in post.bare or any(hand.written):
        return False
    taken = [faces for place, faces in hand.got.items() if place != OTHER_ROLLS]
    return any(hand.bare) or (sum(map(len, taken[:-1])) >= len(post.bare) and len(taken) > 1)


def _note(found: Rehearsal, fighter: int, post: Written, hand: Hand) -> None:
    found.dice[fighter] = post.bare if hand.every_roll else (*_trimmed(hand.entered), AND_SO_ON)
    got = [hand.got.get(place, ()) for place in range(len(hand.orders))]
    found.beside[fighter] = [written or _trimmed(faces) for written, faces in zip(hand.written, got, strict=True)]
    found.other[fighter] = _trimmed(hand.got.get(OTHER_ROLLS, ()))
    for place, (shown, faces) in enumerate(zip(found.beside[fighter], got, strict=True)):
        if shown and len(faces) > len(shown) and AND_SO_ON not in (*shown, *post.bare):
            found.rolled_more.append((fighter, place))
    # An order that lapses rolls nothing, which the player couldn't foresee.
    spare = [face for left, faces in zip(hand.beside, got, strict=True) if faces for face in left]
    found.unused[fighter] = tuple(face for face in (*spare, *(() if hand.every_roll else hand.bare)) if face > 0)


def _trimmed(faces: Faces) -> Faces:
    return faces[: max((place for place, face in enumerate(faces, 1) if face), default=0)]
