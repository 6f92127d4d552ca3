"""The abilities: a strip of those at hand, and the list that weighs them against a plain attack."""

from functools import partial

from game.core.sheet import Sheet
from game.model.magic import Ability
from game.odds.figures import Odds, likely_defences
from game.questions.abilities import state_of, why_not
from game.questions.workings import touched_by
from game.text.cells import cells, rjust
from game.text.chances import decimal
from game.text.language import Language, capital
from game.text.prose import Line
from game.text.sheets import ability_state, numbers
from game.text.short_names import keeping_number, short_names
from game.ui.fight.ordering import Ordering
from game.ui.fight.panels import odds_of_attack, odds_of_working
from game.ui.widgets.canvas import Box, Canvas, rows_of

_COLUMN = 10
_LONGEST_NAME = 18
_DIGITS = 9


def draw_strip(canvas: Canvas, box: Box, say: Language, ordering: Ordering, flush_right: bool) -> None:
    """Each with its number, and the turns until it is ready."""
    draft, key = ordering.draft, ordering.app.key("ability")
    abilities = draft.abilities()[:_DIGITS]
    if not abilities:
        return
    waits = [f" ({turns})" if (turns := state_of(draft.me, one).turns) else "" for one in abilities]
    names = {line: say.name(ability) for line, ability in enumerate(abilities)}
    room = box.width - 3 - sum(4 + len(wait) for wait in waits)
    longest = next((n for n in range(30, 4, -1) if sum(min(n, cells(name)) for name in names.values()) <= room), 4)
    names = short_names(names, longest)
    x = box.x + (max(0, room - sum(map(cells, names.values()))) if flush_right else 0)
    end = box.x + box.width
    x = canvas.put(x, box.y, f"{' ' * flush_right}{key}:", "heading")
    for line, ability in enumerate(abilities):
        ready, start = not why_not(draft.me, ability), x
        if x + 4 + cells(names[line] + waits[line]) <= end:
            x = canvas.put(x, box.y, f" {line + 1} ", "heading" if ready else "faint")
            x = canvas.put(x, box.y, f"{names[line]}{waits[line]} ", "magic" if ready else "faint")
            canvas.button(Box(start, box.y, x - start, 1), partial(ordering.pick_ability, line))


def draw_list(canvas: Canvas, box: Box, say: Language, ordering: Ordering, chosen: int) -> None:
    draft, quarry = ordering.draft, ordering.quarry()
    abilities, cases = draft.abilities(), likely_defences(draft.view, quarry)
    names = {line: capital(say.name(ability)) for line, ability in enumerate(abilities)}
    width = max(cells(say("key-attack")), min(_LONGEST_NAME, max(map(cells, names.values()))))
    names, figures_x = short_names(names, width), box.x + 4 + width
    about_x = figures_x + _COLUMN * len(cases) + 2
    title = say("fight-abilities-on" if draft.view.ruleset.blow else "fight-abilities-on-hp", name=quarry.spec)
    canvas.rule(0, box.y, canvas.width, keeping_number(title, canvas.width - 8))
    if draft.sealed:
        headings = "".join(rjust(say(f"odds-ordered-{case}"), _COLUMN) for case in cases)
        canvas.put(figures_x, box.y + 1, headings, "quiet")
    y = box.y + 1 + draft.sealed
    canvas.put(box.x + 2, y, ordering.app.key("attack"), "heading")
    canvas.put(box.x + 4, y, capital(say("key-attack")))
    canvas.put(figures_x, y, "".join(_harm(say, odds_of_attack(draft, quarry, case)) for case in cases))
    room = box.y + box.height - y - 1
    first = max(0, chosen - room + 1)
    for line, ability in [*enumerate(abilities)][first : first + room]:
        y, refused = y + 1, draft.refuses(ability)
        ink = "quiet" if refused else "bright" if line == chosen else "plain"
        if line == chosen:
            canvas.put(box.x, y, "►".ljust(box.width), ink, "chosen")
            canvas.focus = (box.x + 1, y)
        canvas.put(box.x + 2, y, str(line + 1) * (line < _DIGITS), "heading")
        canvas.put(box.x + 4, y, names[line], ink)
        note = ability_state(say, draft.me, ability) or say("fight-not-now") * refused
        if not refused:
            figures, remark = _weighed(say, ordering, ability, quarry, cases)
            canvas.put(figures_x, y, figures, ink)
            note = ", ".join(filter(None, (note, remark)))
        about = say.pick(ability.about) or numbers(say, draft.view.rules, ability)
        spans = [(f"{capital(note)}. " * bool(note), "harm"), (about, "plain" if line == chosen else "quiet")]
        canvas.spans(about_x, y, spans, box.x + box.width - about_x)
        canvas.button(Box(box.x, y, box.width, 1), partial(ordering.pick_ability, line))
    ability = abilities[chosen]
    cut = about_x + cells(say.pick(ability.about)) > box.x + box.width
    said = [say.pick(ability.about)] * cut + [capital(numbers(say, draft.view.rules, ability)) + "."]
    rest = Box(box.x + 2, y + 1, box.width - 2, box.y + box.height - y - 1)
    canvas.rows(rest, rows_of([Line(" ".join(said), tone="quiet")], rest.width))


def _harm(say: Language, odds: Odds | None) -> str:
    if odds is None:
        return rjust("…", _COLUMN)
    harm = odds.mean_hp_loss + odds.armour_worn
    return rjust(("" if odds.exact or not harm else "≈") + decimal(say, harm, int(0 < harm < 10)), _COLUMN)


def _weighed(
    say: Language, ordering: Ordering, ability: Ability, quarry: Sheet, cases: tuple[int, ...]
) -> tuple[str, str]:
    """Its figures, and a remark on whom it reaches."""
    if not ability.harmful:
        return "", ""
    draft, centre = ordering.draft, ordering.centre_for(ability)
    view, me = draft.after(), draft.then
    near = view.field.reaches(me.at, centre, ability.range)
    caught = touched_by(view, me, ability, centre) if near else []
    if ability.target != "enemy" and quarry.id not in [sheet.id for sheet in caught]:
        return "", say("fight-catches", n=len(caught))
    figures = "".join(_harm(say, odds_of_working(draft, view, ability, quarry, centre, case)) for case in cases)
    return figures, say("fight-not-in-reach") if not near else say("fight-catches", n=len(caught)) * (len(caught) > 1)
