"""What the player is told before choosing: the odds, the way, and what to beware of."""

from functools import partial

from game.core.sheet import Sheet
from game.core.view import View
from game.model import orders as o
from game.model.magic import Ability, Working
from game.model.scene import TILES
from game.model.values import Cell
from game.odds.arrival import arrival_chances
from game.odds.attack import attack_forecast
from game.odds.figures import Odds, likely_defences
from game.odds.working import working_forecast
from game.questions.moves import close_enough
from game.questions.reach import weapon_now
from game.questions.swings import charge_of
from game.questions.workings import aimed_at, touched_by, working_of
from game.systems.part import Stage
from game.systems.parts import parts_of
from game.text.bearings import dangers
from game.text.cells import ljust
from game.text.chances import decimal, percent, sparkline
from game.text.forecast import roughly
from game.text.language import Language, capital
from game.text.prose import Line
from game.text.short_names import short_names
from game.ui.fight.aiming import AimMove
from game.ui.fight.draft import Draft

Panel = tuple[str, list[Line]]
_HISTOGRAM = 8
_LABEL = 9
_GLIMPSE = 50  # plays; a list of abilities needs a figure for each at once


def names(say: Language, sheets: list[Sheet]) -> str:
    return ", ".join(say.name(sheet.spec) for sheet in sheets)


def warning(say: Language, draft: Draft, order: o.Order | None = None) -> list[Line]:
    """About getting away from the enemy: with that order next, or else with those drafted."""
    sure, possible = draft.provoked(order) if order else draft.provoking()
    told = [
        say(key, names=names(say, enemies), n=len(enemies))
        for key, enemies in (("fight-provokes", sure), ("fight-may-provoke", possible))
        if enemies
    ]
    if isinstance(order, o.MOVES) and (cost := draft.cost(order)) > 1:
        told.append(say("fight-disengage", n=cost))
    return [Line(" ".join(told), tone="grave" if sure or possible else "harm")] if told else []


def hint(draft: Draft) -> str:
    """What a fighter's kit calls for just now, where that isn't a plain blow."""
    me, weapon = draft.me, draft.weapon
    if weapon is None and me.weapons:
        return "unarmed"
    if draft.sealed and weapon_now(draft.view, draft.then) is not weapon:
        return "pressed"
    if draft.unloaded:
        return "unloaded"
    if me.spec.spells and not any(isinstance(order, o.Cast) for order in draft.so_far) and not me.cast:
        return "cast-now" if me.psi >= min(spell.cost for spell in me.spec.spells) else "focus"
    return "twin" if me.twin and not (me.winding or me.attacked) else ""


def _row(label: str, *cells: str) -> Line:
    return Line(ljust(label, _LABEL) + "".join(f"{cell:>6}" for cell in cells[:-1]) + f"  {cells[-1]}")


def _odds_row(say: Language, label: str, odds: Odds | None, hp: int, first: str, guarded: bool = False) -> Line:
    if odds is None:
        return _row(label, "…", "…", "…", "")
    chances = [roughly(say, chance, odds.exact) for chance in (getattr(odds, first), odds.kill, odds.armour_breaks)]
    third = chances[2] if guarded else ("" if odds.exact else "≈") + decimal(say, odds.mean_hp_loss, int(odds.exact))
    return _row(label, *chances[:2], third, sparkline(odds.hp_loss, hp, _HISTOGRAM))


def _headings(say: Language, *columns: str) -> Line:
    return _row("", *(say(f"odds-{column}") for column in (*columns, "lost")))._replace(tone="quiet")


def odds_of_attack(draft: Draft, enemy: Sheet, defences: int, at_once: bool = True) -> Odds | None:
    me, how = draft.then, draft.circumstances(enemy, defences)
    # Orders that leave the attack as it was, such as a defence, needn't have its odds worked out again.
    key = (me.id, me.at, id(me.weapon), me.totals, enemy.id, how)
    return draft.forecasts.get(key, partial(attack_forecast, draft.after(), me.id, enemy.id, how), at_once)


def odds_of_working(
    draft: Draft, view: View, working: Working, other: Sheet, centre: Cell, defences: int = 0
) -> Odds | None:
    me = view.fighters[draft.me.id]
    key = (me.id, me.at, id(me.weapon), me.totals, me.psi, working.name, other.id, other.hp, centre, defences)
    start = partial(working_forecast, view, me.id, working, other.id, centre, defences, _GLIMPSE)
    return draft.forecasts.get(key, start, at_once=not isinstance(working, Ability))


def _arrival(say: Language, draft: Draft, enemy: Sheet) -> list[Line]:
    """A blow that follows an approach is lost if the dice fall short."""
    me, view = draft.me, draft.view
    closing_in = all(isinstance(o.bare(order), o.Approach | o.Attack | o.Defend) for order in draft.so_far)
    if not draft.sealed or not closing_in or close_enough(view, me, enemy):
        return []
    chances = arrival_chances(view, me, enemy, 2, 0 if draft.so_far else draft.held)
    one, two = (percent(say, chance) for chance in chances)
    return [Line(say("odds-arrival", one=one, two=two), tone="quiet")]


def attack_panel(say: Language, draft: Draft, enemy: Sheet) -> Panel:
    view, me, guarded = draft.after(), draft.then, o.Defend in draft.view.ruleset.orders
    lines, how = [_headings(say, "hurt", "kill", "armour" if guarded else "mean")], draft.circumstances(enemy, 0)
    cases = likely_defences(draft.view, enemy)
    # A key waits for one row; the other follows in the next picture.
    rows = [odds_of_attack(draft, enemy, defences, at_once=defences == cases[0]) for defences in cases]
    for defences, odds in zip(cases, rows, strict=True):
        label = say(f"odds-defences-{defences}") if guarded else ""
        lines.append(_odds_row(say, label, odds, enemy.hp, "hurt", guarded))
    lines += _arrival(say, draft, enemy)
    if (odds := rows[0]) and odds.weapon_breaks:
        lines.append(Line(say("odds-own-weapon", chance=roughly(say, odds.weapon_breaks, odds.exact)), tone="quiet"))

    if how.charge and (bonus := charge_of(view.house, me.totals, None)):
        return say("odds-charge", name=enemy.spec, bonus=bonus), lines
    return say("odds-attack" if draft.reaches(enemy) else "odds-on-arrival", name=enemy.spec), lines


def working_panel(say: Language, draft: Draft, working: Working, centre: Cell, count: int | None = None) -> Panel:
    """Of one that follows so many of the orders so far; by default, all."""
    view, title = draft.after(count), capital(say.name(working))
    me = view.fighters[draft.me.id]
    if not view.field.reaches(me.at, centre, working.range):
        return title, [Line(say("fight-out-of-range"), tone="harm")]
    caught = touched_by(view, me, working, centre)
    if not working.harmful or not caught:
        return title, [Line(say("fight-touches", names=names(say, caught) or "—"))]
    if len(caught) == 1 and caught[0].side != me.side and draft.sealed and _meets_guard(working):
        return _blow_panel(say, draft, view, working, caught[0], centre)
    lines = [_headings(say, "lands", "kill", "mean")]
    labels = short_names({sheet.id: say.name(sheet.spec) for sheet in view.standing()}, _LABEL)
    for sheet in sorted(caught, key=lambda sheet: (sheet is not me, sheet.side != me.side)):
        shown = int(draft.view.fighters[sheet.id].ordered(o.Defend) > 0 and _meets_guard(working))
        odds = odds_of_working(draft, view, working, sheet, centre, shown)
        row = _odds_row(say, labels[sheet.id], odds, sheet.hp, "hit")
        lines.append(row._replace(tone="grave") if sheet.side == me.side else row)
    return say("odds-if-they-stay", name=title) if getattr(working, "windup", 0) else title, lines


def _meets_guard(working: Working) -> bool:
    return any(part.stage is Stage.BLOWS for part, _ in parts_of(working))


def _blow_panel(say: Language, draft: Draft, view: View, working: Working, enemy: Sheet, centre: Cell) -> Panel:
    """As for an attack: against an enemy who only attacks, and one who defends."""
    lines = [_headings(say, "hurt", "kill", "armour")]
    for defences in likely_defences(draft.view, draft.view.fighters[enemy.id]):
        odds = odds_of_working(draft, view, working, enemy, centre, defences)
        lines.append(_odds_row(say, say(f"odds-ordered-{defences}"), odds, enemy.hp, "hurt", guarded=True))
    title = say("odds-working-on", what=working, name=enemy.spec)
    return capital(say("odds-if-they-stay", name=title) if getattr(working, "windup", 0) else title), lines


def ordered_working_panel(say: Language, draft: Draft) -> Panel | None:
    """Of the last spell or supply among the orders so far, unless an attack has followed it."""
    for count, order in reversed([*enumerate(draft.so_far)]):
        if isinstance(order, o.Attack):
            break
        if isinstance(order, o.Cast | o.Use):
            view, working = draft.after(count), working_of(draft.me, order)
            aimed = aimed_at(view, view.fighters[draft.me.id], working, order.target, order.at)
            centre = aimed[1] if aimed else order.at or view.fighters[order.target].at
            return working_panel(say, draft, working, centre, count)
    return None


def move_panel(say: Language, aim: AimMove) -> Panel:
    draft, view, needed, chance = aim.draft, aim.view, aim.needed, aim.chance
    least, most = draft.least_steps, draft.most_steps
    lines = [Line(told, tone="grave") for told in (*_hazards(say, view, aim.path), *dangers(say, view, aim.cursor))]
    if needed:
        lines.append(Line(say("fight-move-chance", n=needed, chance=percent(say, chance))))
    lines.append(
        Line(say("fight-move-fixed" if least == most else "fight-move-rolled", least=least, n=most), tone="quiet")
    )
    return place_title(say, view, aim.cursor), lines


def _hazards(say: Language, view: View, path: list[Cell]) -> list[str]:
    """Of ground that harms whoever enters it."""
    kinds = (view.rules.terrain.get(name) for name in dict.fromkeys(TILES[view.field.tiles[cell]] for cell in path))
    harmful = [kind for kind in kinds if kind and any(one.on == "enter" and one.harmful for one in kind.when)]
    return [say("fight-way-through", what=kind) for kind in harmful]


def place_title(say: Language, view: View, cell: Cell) -> str:
    other = view.occupant(cell)
    return f"{cell[0]} {cell[1]} · {say.name(other.spec) if other else say.word(TILES[view.field.tiles[cell]])}"
