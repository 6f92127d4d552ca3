"""What the player is told before choosing: the odds, the way, and what to beware of."""

from game.core.field import distance
from game.core.sheet import Sheet
from game.core.view import View
from game.model import orders as o
from game.model.magic import Working
from game.model.scene import TILES
from game.model.values import Cell
from game.odds.attack import Circumstances, Odds, attack_odds, working_odds
from game.odds.dice import exploding
from game.questions.moves import steps_for
from game.text.chances import decimal, percent, sparkline
from game.text.language import Language, capital
from game.text.prose import Line
from game.text.sheets import armed_with, condition
from game.ui.fight.aiming import AimMove
from game.ui.fight.draft import Draft

Panel = tuple[str, list[Line]]
_HISTOGRAM = 8


def names(say: Language, sheets: list[Sheet]) -> str:
    return ", ".join(say.name(sheet.spec) for sheet in sheets)


def warning(say: Language, view: View, enemies: list[Sheet]) -> list[Line]:
    """About getting away from those enemies."""
    if not enemies:
        return []
    house = view.house
    if house.free_attacks:
        return [Line(say("fight-provokes", names=names(say, enemies), n=len(enemies)), tone="grave")]
    return [Line(say("fight-disengage", n=house.disengage_actions), tone="harm")]


def hint(draft: Draft) -> str:
    """What a fighter's kit calls for just now, where that isn't a plain blow."""
    me, weapon = draft.me, draft.weapon
    if weapon is None and me.weapons:
        return "unarmed"
    if weapon and weapon.range and draft.sealed and draft.view.adjacent_enemies(me, draft.place):
        return "pressed"
    if draft.unloaded:
        return "unloaded"
    if me.spec.spells and not any(isinstance(order, o.Cast) for order in draft.so_far) and not me.cast:
        return "cast-now" if me.psi >= min(spell.cost for spell in me.spec.spells) else "focus"
    return "twin" if me.twin and not me.winding else ""


def _row(label: str, *cells: str) -> Line:
    return Line(f"{label:<9}" + "".join(f"{cell:>6}" for cell in cells[:-1]) + f"  {cells[-1]}")


def _odds_row(say: Language, label: str, odds: Odds, hp: int, first: float, guarded: bool = False) -> Line:
    third = percent(say, odds.armour_breaks) if guarded else decimal(say, odds.mean_hp_loss, 1)
    return _row(label, percent(say, first), percent(say, odds.kill), third, sparkline(odds.hp_loss, hp, _HISTOGRAM))


def _headings(say: Language, *columns: str) -> Line:
    return _row("", *(say(f"odds-{column}") for column in (*columns, "lost")))._replace(tone="quiet")


def attack_panel(say: Language, draft: Draft, enemy: Sheet) -> Panel:
    view, me = draft.view, draft.me
    if draft.weapon is not me.weapon:
        view = draft.rehearsed()
    far = not draft.reaches(enemy)
    charge = draft.sealed and (far or any(isinstance(order, o.Approach) for order in draft.so_far))
    close = not far and bool(view.adjacent_enemies(me, draft.place))
    guarded = o.Defend in view.ruleset.orders
    lines = [_headings(say, "hurt", "kill", "armour" if guarded else "mean")]
    for defences in range(1 + guarded):
        key = (me.id, id(draft.weapon), enemy.id, defences, charge, close)
        if key not in draft.odds:
            draft.odds[key] = attack_odds(view, me.id, enemy.id, Circumstances(defences, charge, close=close))
        odds = draft.odds[key]
        label = say(f"odds-defences-{defences}") if guarded else ""
        lines.append(_odds_row(say, label, odds, enemy.hp, odds.hurt, guarded))
    if odds.weapon_breaks:
        lines.append(Line(say("odds-own-weapon", chance=percent(say, odds.weapon_breaks)), tone="quiet"))
    return say("odds-on-arrival" if far else "odds-attack", name=enemy.spec), lines


def working_panel(say: Language, draft: Draft, working: Working, centre: Cell) -> Panel:
    view, me, title = draft.view, draft.me, capital(say.name(working))
    if not view.field.reaches(draft.place, centre, working.range):
        return title, [Line(say("fight-out-of-range"), tone="harm")]
    caught = [sheet for sheet in view.standing() if view.field.reaches(centre, sheet.at, working.radius)]
    if working.spares_allies or working.target == "ally":
        caught = [sheet for sheet in caught if (sheet.side != me.side) == working.hostile]
    if not working.hostile or not caught:
        return title, [Line(say("fight-touches", names=names(say, caught) or "—"))]
    lines = [_headings(say, "lands", "kill", "mean")]
    for sheet in sorted(caught, key=lambda sheet: sheet.side != me.side):
        odds = working_odds(view, me.id, working, sheet.id)
        row = _odds_row(say, say.name(sheet.spec)[:9], odds, sheet.hp, odds.hit)
        lines.append(row._replace(tone="grave") if sheet.side == me.side else row)
    return title, lines


def move_panel(say: Language, aim: AimMove) -> Panel:
    draft, view = aim.draft, aim.view
    needed = sum(view.field.steps.get(cell, 1) for cell in aim.path)
    if draft.held or not draft.sealed:
        chance = float(needed <= draft.least_steps)
    else:
        falls = exploding(view.house.die)
        chance = sum(p for faces, p in falls if steps_for(view.house, draft.me.totals, sum(faces)) >= needed)
    least, most = draft.least_steps, draft.most_steps
    lines = [Line(say("fight-move-fixed" if least == most else "fight-move-rolled", least=least, n=most), tone="quiet")]
    if needed:
        lines.append(Line(say("fight-move-chance", n=needed, chance=percent(say, chance))))
    return place_title(say, view, aim.cursor), lines


def place_title(say: Language, view: View, cell: Cell) -> str:
    other = view.occupant(cell)
    return f"{cell[0]} {cell[1]} · {say.name(other.spec) if other else say.word(TILES[view.field.tiles[cell]])}"


def look_panel(say: Language, view: View, cell: Cell, me: Sheet | None) -> Panel:
    other = view.occupant(cell)
    if other is None:
        house = view.house
        about = say(
            f"fight-tile-{TILES[view.field.tiles[cell]]}",
            water=house.water_steps,
            cover=house.cover,
            bar=house.barred_door,
        )
        return place_title(say, view, cell), [Line(about, tone="quiet")]
    facts = [armed_with(say, other), *condition(say, view, other)]
    facts += [say("fight-away", n=distance(me.at, other.at))] if me and me is not other else []
    lines = [Line(capital(", ".join(facts)))]
    if other.spec.temperament and other.spec.ai:
        temper = other.spec.temperament
        lines.append(Line(say("sheet-temperament", name=temper, about=say.pick(temper.about)), tone="quiet"))
    return place_title(say, view, cell), lines
