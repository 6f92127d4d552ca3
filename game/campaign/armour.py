"""Keeping armour alive between smiths: mending kits, a night's work at camp, and a spare coat."""

from collections.abc import Iterator
from functools import partial

from game.campaign import deeds, kit
from game.campaign.journey import Choice, Journey
from game.campaign.run import Member
from game.model.gear import Worn


def after_mending(member: Member, piece: Worn, percent: int) -> int:
    return max(1, min(piece.durability, member.left_of(piece) + piece.durability * percent // 100))


def shift(journey: Journey, member: Member, piece: Worn, percent: int) -> None:
    """Mends so much of the whole piece, or wears it away if negative."""
    left = after_mending(member, piece, percent)
    if left != member.left_of(piece):
        member.worn[piece.slot] = left
        if left == piece.durability:
            del member.worn[piece.slot]
        journey.tell("armour", "good" if percent > 0 else "harm", item=piece, left=left, full=piece.durability)


def damaged(member: Member) -> list[Worn]:
    return [piece for piece in member.spec.gear if piece.slot in member.worn]


def mend_all_night(journey: Journey) -> None:
    run = journey.run
    run.rested, run.minutes = True, run.minutes + 8 * 60
    for member in run.party:
        for piece in damaged(member):
            shift(journey, member, piece, journey.ways.camp_mend_percent)
    deeds.credit(journey, {"mended": 1})


def _patch(journey: Journey, member: Member, piece: Worn) -> None:
    journey.run.kits -= 1
    shift(journey, member, piece, journey.ways.kit_percent)
    deeds.credit(journey, {"mended": 1})


def coat_of(member: Member) -> Worn | None:
    return next((piece for piece in member.spec.gear if piece.slot == "body"), None)


def could_be_spare(journey: Journey, ware: object) -> bool:
    hero = journey.run.hero
    wanted = bool(journey.ways.kit_price) and journey.run.spare is None and coat_of(hero) is not None
    return wanted and isinstance(ware, Worn) and ware.slot == "body" and _fits(journey, ware)


def _fits(journey: Journey, coat: Worn) -> bool:
    return kit.allowed(journey, kit.with_ware(journey.run.hero.spec, coat))


def pack_spare(journey: Journey, coat: Worn) -> None:
    journey.run.spare, journey.run.spare_left = coat, coat.durability
    journey.tell("spare-packed", "good", item=coat)


def _change_coats(journey: Journey) -> None:
    run, hero = journey.run, journey.run.hero
    coat, left, old = run.spare, run.spare_left, coat_of(hero)
    assert coat is not None
    run.spare, run.spare_left = old, hero.left_of(old) if old else 0
    kit.equip(hero, coat)
    hero.worn |= {"body": left} if left < coat.durability else {}
    journey.tell("spare-worn", "good", who=hero.spec, item=coat)


def put_on_spare(journey: Journey) -> None:
    if (spare := journey.run.spare) and coat_of(journey.run.hero) is None and _fits(journey, spare):
        _change_coats(journey)


def found_choices(journey: Journey) -> list[Choice]:
    found = journey.run.found

    def keep(coat: Worn) -> None:
        found.pop(0)
        pack_spare(journey, coat)

    coat = found[0].worn
    return [Choice("keep_spare", partial(keep, coat), subject=coat)] if coat and could_be_spare(journey, coat) else []


def kit_choices(journey: Journey) -> Iterator[Choice]:
    run = journey.run
    for who, member in enumerate(run.party if run.kits else []):
        for piece in damaged(member):
            after = after_mending(member, piece, journey.ways.kit_percent)
            details: dict[str, object] = {"left": member.left_of(piece), "after": after}
            yield Choice("patch", partial(_patch, journey, member, piece), who, piece, details=details)
    if run.spare and _fits(journey, run.spare):
        details = {"left": run.spare_left, "full": run.spare.durability}
        yield Choice("change_coats", partial(_change_coats, journey), subject=run.spare, details=details)
