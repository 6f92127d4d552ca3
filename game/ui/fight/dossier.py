"""What look mode says of a fighter and of the ground."""

from msgspec import structs

from game.core.field import distance
from game.core.sheet import Sheet
from game.core.view import View
from game.model.magic import Feature
from game.model.scene import FLOOR, TILES
from game.model.values import Cell
from game.records.match import Match
from game.text.bearings import dangers
from game.text.features import feature_words
from game.text.intents import seen_orders
from game.text.language import Language, capital
from game.text.prose import Line
from game.text.sheets import ability_state, armed_with, condition, numbers
from game.ui.fight.seen import Seen

_ROUNDS_RECALLED = 12


def look_lines(say: Language, view: View, cell: Cell, me: Sheet | None, match: Match, seen: Seen) -> list[Line]:
    other, lines = view.occupant(cell), [Line(told, tone="grave") for told in dangers(say, view, cell)]
    if other is None:
        return lines + ground_lines(say, view, cell)
    facts = [armed_with(say, other), *condition(say, view, other)]
    facts += [say("fight-away", n=distance(me.at, other.at))] if me and me.id != other.id else []
    lines += [Line(capital(", ".join(facts))), *conduct_lines(say, view, other, match, seen)]
    lines += power_lines(say, view, other)
    return lines + (ground_lines(say, view, cell) if view.field.tiles[cell] != FLOOR else [])


def conduct_lines(say: Language, view: View, sheet: Sheet, match: Match, seen: Seen) -> list[Line]:
    """What they have been seen to do, and the ways that they are known for."""
    lines, spec = [], sheet.spec
    if rounds := seen.get(sheet.id, [])[-_ROUNDS_RECALLED:]:
        lines.append(Line(say("fight-seen", orders=seen_orders(say, view, sheet, rounds)), tone="heading"))
    if sheet.id in match.seats:
        lines += [Line(say.pick(spec.about))] if spec.about else []
        tactic = view.rules.tactics.get(match.leaders.get(spec.side, spec.ai))
        if tactic and tactic.about:
            lines.append(Line(say("fight-tactic", about=say.pick(tactic.about))))
        if (temper := spec.temperament) and not (tactic or (spec.habits and spec.about)):  # those say more
            lines.append(Line(say("sheet-temperament", name=temper, about=say.pick(temper.about)), tone="quiet"))
    return lines


def power_lines(say: Language, view: View, sheet: Sheet) -> list[Line]:
    """Their abilities and triggers, but not those that everybody has."""
    rules, lines = view.rules, []
    common = {ability.name for feature in rules.universal for ability in feature.abilities}
    for ability in (ability for ability in sheet.abilities if ability.name not in common):
        state = f" ({state})" if (state := ability_state(say, sheet, ability)) else ""
        figures = numbers(say, rules, ability)
        lines.append(_entry(capital(say.name(ability)) + state, say.pick(ability.about), figures))
    for feature in sheet.features:
        if feature not in rules.universal and (words := _triggers(say, view, feature)):
            own = feature.name == sheet.name  # then its `about` is the fighter's, and no rule
            lines.append(_entry(capital(say.name(feature)), "" if own else say.pick(feature.about), words))
    return lines


def _triggers(say: Language, view: View, feature: Feature) -> str:
    return "; ".join(feature_words(say, view.rules, structs.replace(feature, abilities=())))


def _entry(name: str, about: str, figures: str) -> Line:
    return Line(f"{name}: {about}", figures, "magic") if about else Line(f"{name}: {figures}", tone="magic")


def ground_lines(say: Language, view: View, cell: Cell) -> list[Line]:
    house, name = view.house, TILES[view.field.tiles[cell]]
    told = [say(f"fight-tile-{name}", water=house.water_steps, cover=house.cover, bar=house.barred_door)]
    terrain = view.rules.terrain.get(name)
    told += [say.pick(terrain.about)] if terrain and terrain.about else []
    figures = numbers(say, view.rules, terrain) if terrain else ""
    return [Line(f"{capital(say.word(name))}. {' '.join(told)}", figures)]
