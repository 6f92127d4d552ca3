"""Odds in plain words."""

from math import ceil

from game.core.sheet import Sheet
from game.core.view import View
from game.model.events import Event
from game.model.orders import Defend
from game.odds.figures import Circumstances, Odds
from game.odds.luck import luck_of_sides
from game.questions.reach import weapon_now, weapon_used
from game.questions.swings import charge_of
from game.text.cells import cells, ljust
from game.text.chances import bins, decimal, percent
from game.text.language import Language
from game.text.prose import Line
from game.text.sheets import armed_with

_BAR = 30
_BINS = 12


def guard_word(view: View, defences: int) -> str:
    return ("down", "up", "twice")[defences if defences < 3 else 1] if Defend in view.ruleset.orders else "none"


def attack_title(say: Language, view: View, me: Sheet, target: Sheet, how: Circumstances) -> str:
    weapon = weapon_now(view, me) if how.close is None else weapon_used(me.weapon, how.close)
    means = say("word-fists") if weapon is not me.weapon and view.ruleset.blow else armed_with(say, me)
    guard = guard_word(view, how.defences)
    charge = charge_of(view.house, me.totals, weapon) if how.charge and view.ruleset.blow else 0
    return say("odds-title", who=me.spec, means=means, target=target.spec, guard=guard, charge=charge)


def odds_table(say: Language, odds: Odds) -> list[str]:
    chances = ("hit", "hurt", "kill", "crit", "armour_breaks", "weapon_breaks")
    rows = [(say(f"odds-long-{name}"), roughly(say, getattr(odds, name), odds.exact, 1)) for name in chances]
    rows.append((say("odds-long-mean"), ("" if odds.exact else "≈") + decimal(say, odds.mean_hp_loss, 2 * odds.exact)))
    width = max(cells(label) for label, _ in rows)
    return [f"  {ljust(label, width)}  {figure:>7}" for label, figure in rows]


def histogram(say: Language, odds: Odds, target: Sheet) -> list[str]:
    spans = [span for span in bins(odds.hp_loss, target.hp, _BINS) if span[2] > 0]
    tallest = max(chance for _, _, chance in spans)
    rows = [say("odds-lost")]
    for low, high, chance in spans:
        label = say("odds-dies", hp=target.hp) if low == target.hp else str(low) if low == high else f"{low}–{high}"
        rows.append(f"  {label:>12}  {roughly(say, chance, odds.exact, 1):>7}  {'█' * ceil(_BAR * chance / tallest)}")
    return rows


def roughly(say: Language, chance: float, exact: bool, places: int = 0) -> str:
    """An estimate is never told as a certainty."""
    if exact:
        return percent(say, chance, places)
    return "<1%" if chance < 0.01 else ">99%" if chance > 0.99 else f"≈{percent(say, chance)}"


def luck_report(say: Language, events: list[Event], view: View) -> list[Line]:
    lines = []
    for side, luck in luck_of_sides(events, view).items():
        rank = max(1, min(99, round(100 * luck.percentile)))
        # No totals: every die counts alike, so a sum of unlike dice could seem to contradict the rank.
        told = say("odds-luck", side=say.word(side), n=luck.dice, rank=rank)
        lines.append(Line(told, tone="quiet"))
    return lines
