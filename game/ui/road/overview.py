"""The party's strip and the map of a region's road."""

from game.campaign.journey import Journey
from game.campaign.road import LANES, joined
from game.campaign.run import Member, Stop
from game.text.cells import cells
from game.text.language import Language
from game.ui.fight.layout import draw_header
from game.ui.widgets.canvas import Box, Canvas

ROWS = 2 * LANES - 1
_INKS = {"site": "plain", "hard": "harm", "event": "magic", "camp": "good", "town": "good", "boss": "grave"}


def standing(say: Language, journey: Journey) -> str:
    run = journey.run
    hours, minutes = divmod(run.minutes % (24 * 60), 60)
    time = say("road-time", day=run.minutes // (24 * 60) + 1, time=f"{hours}:{minutes:02}", night=int(run.night))
    return " · ".join([time, say("road-purse", n=run.gold), *[say("road-has-fate")] * run.fate])


def baggage(say: Language, journey: Journey) -> list[str]:
    run = journey.run
    spare = [say("road-has-spare", item=run.spare, left=run.spare_left, full=run.spare.durability)] if run.spare else []
    return [say("road-has-kits", n=run.kits)] * bool(run.kits) + spare


def vitals(say: Language, member: Member) -> str:
    parts = [say("sheet-hp", hp=member.hp, most=member.max_hp)]
    parts += [say.word("injury")] * member.injured + [say("sheet-psi", n=member.psi)] * bool(member.psi)
    steel = sorted((piece for piece in member.spec.gear if piece.durability), key=lambda piece: piece.slot)
    parts += [f"{say(f'road-slot-{piece.slot}')} {member.left_of(piece)}/{piece.durability}" for piece in steel]
    return ", ".join([*parts, *(say.name(weapon) for weapon in member.spec.weapons[:1])])


def draw_party(canvas: Canvas, x: int, y: int, say: Language, journey: Journey) -> int:
    """Returns the next free row."""
    party = journey.run.party
    width = min(14, max(cells(say.name(member.spec)) for member in party))
    for row, member in enumerate(party, y):
        canvas.put(x, row, say.name(member.spec), "side0", width=width)
        canvas.bar(
            x + width + 1, row, 6, member.hp, member.max_hp, "good" if member.hp * 3 > member.max_hp else "grave"
        )
        told = vitals(say, member)
        while cells(told) > canvas.width - x - width - 8 and ", " in told:  # the sheet has the rest
            told = told.rpartition(", ")[0]
        canvas.put(x + width + 8, row, told)
    return y + len(party)


def draw_top(canvas: Canvas, x: int, say: Language, journey: Journey, title: str) -> int:
    """Returns the next free row."""
    draw_header(canvas, title, standing(say, journey))
    top = draw_party(canvas, x, 1, say, journey)
    canvas.rule(0, top, canvas.width, " · ".join(baggage(say, journey)))
    return top + 1


def draw_road(canvas: Canvas, box: Box, say: Language, journey: Journey, pointed: Stop | None) -> None:
    run = journey.run
    legs = run.road[run.region]
    step = box.width // len(legs)
    open_lanes = set(run.lanes[-1:]) or set(range(LANES))
    for number, leg in enumerate(legs):
        x, past = box.x + number * step, number < len(run.lanes)
        ahead = {stop.lane for stop in leg if not past and any(joined(lane, stop) for lane in open_lanes)}
        open_lanes = open_lanes if past else ahead
        for stop in leg:
            here = past and number + 1 == len(run.lanes) and stop.lane == run.lanes[number]
            taken = past and stop.lane == run.lanes[number]
            word = "@" if here else "✓" if taken else say(f"road-place-{stop.place}")
            word = word if taken or stop.lane in ahead else "·"  # out of reach for good
            chosen = stop is pointed
            ink = "side0" if taken else _INKS[stop.place] if stop.lane in ahead else "faint"
            text = (f"[{word}]" if chosen else word).center(step - 2)
            canvas.put(
                x, box.y + 2 * stop.lane, text, "bright" if chosen else ink, "chosen" if chosen else "", step - 2
            )
        slopes: dict[int, set[int]] = {}
        for stop in leg:
            for onward in (one for later in legs[number + 1 : number + 2] for one in later if joined(stop.lane, one)):
                slopes.setdefault(stop.lane + onward.lane, set()).add(onward.lane - stop.lane)
        for row, ways in slopes.items():
            canvas.put(
                x + step - 2, box.y + row, "><" if len(ways) > 1 else {0: "──", 1: "╲", -1: "╱"}[ways.pop()], "faint"
            )


def road_in_words(say: Language, journey: Journey) -> str:
    run = journey.run
    legs = run.road[run.region][len(run.lanes) + 1 :]
    return say(
        "road-beyond", legs="; ".join(" / ".join(say(f"road-place-{s.place}") for s in leg) for leg in legs) or "—"
    )
