"""Draws the fight screen."""

from math import ceil

from game.core.paths import route
from game.core.sheet import Sheet
from game.core.view import View
from game.model import orders as o
from game.model.scene import Scene
from game.model.values import Cell
from game.questions.workings import area_of
from game.text.bearings import dangers
from game.text.intents import told_order
from game.text.language import Language
from game.text.order_writer import spell_order
from game.text.prose import Line, verdict
from game.text.short_names import keeping_number
from game.ui.app import App
from game.ui.fight import panels
from game.ui.fight.ability_list import draw_list, draw_strip
from game.ui.fight.aiming import AimMove, AimWorking
from game.ui.fight.board import Board
from game.ui.fight.dossier import conduct_lines, power_lines
from game.ui.fight.draft import Draft
from game.ui.fight.layout import Layout, Zoom, draw_header, draw_log, lay_out
from game.ui.fight.ordering import Ordering
from game.ui.fight.overlay import Overlay
from game.ui.fight.roster import Roster
from game.ui.fight.state import FightState
from game.ui.widgets.canvas import Box, Canvas, Span, rows_of, wrapped


def scene_title(say: Language, scene: Scene) -> str:
    return say.pick(scene.title, say.word(scene.name))


def _whole_lines(lines: list[Line], width: int, height: int) -> list[tuple[Span, ...]]:
    """As many as fit, and none cut in two but the first."""
    rows = rows_of(lines[:1], width)
    for line in lines[1:]:
        if len(rows) + len(more := wrapped(line, width)) > height:
            break
        rows += more
    return rows


class Picture:
    def __init__(self, app: App, say: Language, state: FightState) -> None:
        self.app, self.say, self.state = app, say, state
        self.board, self.zoom = Board(), Zoom()
        self.landmarks: dict[Cell, tuple[str, str]] = {}
        self.scrolled = 0
        self._log_rows = 1
        # Odds are the slowest part of a picture, so each panel is kept until the fight moves on.
        self._panels: dict[object, panels.Panel | None] = {}
        self._panels_at: object = None

    def scroll(self, back: int, whole_pages: bool = False) -> None:
        self.scrolled = max(0, self.scrolled + back * (max(1, self._log_rows - 1) if whole_pages else 1))

    def draw(self, canvas: Canvas) -> None:
        state, say = self.state, self.say
        view, overlay = state.playback.frame()
        ordering, layout = state.ordering, lay_out(canvas, view, self.zoom.size(canvas, view, not state.playback.busy))
        if ordering:
            overlay = self._planned(ordering)
            self._draw_orders(canvas, layout.orders, ordering.draft)
        overlay.landmarks = self.landmarks
        if state.looking:
            overlay.cursor, overlay.quarry = state.looking.cursor, None
        place = say("fight-header", round=max(1, view.round), title=scene_title(say, state.match.scene))
        draw_header(canvas, place, self._whose_move())
        self.board.draw(canvas, layout.board, say, view, overlay, layout.cell)
        pointed = view.occupant(overlay.cursor or state.hovered or overlay.quarry or (-1, -1))
        panel = self._panel(view)
        roster = Roster(self.app, say, view, state.seen, overlay.active, [pointed.id] if pointed else [])
        tells_shown = roster.draw(canvas, layout.roster)
        if panel:
            x, y, width, height = layout.panel
            canvas.rule(x, y, width, keeping_number(panel[0], width - 4))
            canvas.rows(Box(x, y + 1, width, height - 1), _whole_lines(panel[1], width, height - 1))
        if state.looking:
            self._draw_look(canvas, layout.drawer, view, state.looking.cursor)
        elif ordering and ordering.picking is not None:
            draw_list(canvas, layout.drawer, say, ordering, ordering.picking)
        else:
            self._draw_news(canvas, layout, view, [] if tells_shown else state.playback.short_log.tells)

    def _draw_look(self, canvas: Canvas, box: Box, view: View, cell: Cell) -> None:
        canvas.rule(0, box.y, canvas.width, panels.place_title(self.say, view, cell))
        lines, room = self.state.look(self.say, view, cell), box.height - 1
        if len(rows := rows_of(lines, box.width)) > room:  # the figures are the first to go
            rows = rows_of([line._replace(sums="") for line in lines], box.width)
        if len(rows) > room:
            rows[room - 1] = ((self.say("fight-more-on-sheet"), "heading"),)
        canvas.rows(Box(box.x, box.y + 1, box.width, room), rows)

    def _draw_news(self, canvas: Canvas, layout: Layout, view: View, tells: list[Line]) -> None:
        state, say, ordering = self.state, self.say, self.state.ordering
        status = self._status(view)
        x, y, width, _ = layout.status
        canvas.put(x, y, status.text, status.tone, width=width)
        for row, risk in enumerate(state.risk.lines if ordering else [], y + 1):
            canvas.put(x, row, risk.text, risk.tone, width=width)
        coached = tells + state.advice()
        self._log_rows = layout.log.height
        short_log = state.playback.short_log
        self.scrolled = draw_log(canvas, layout.log, short_log.lines + coached, self.scrolled, say("fight-earlier"))
        unseen = len(rows_of(short_log.lines[short_log.seen :] + coached, layout.log.width)) - layout.log.height
        if unseen > 0 and not self.scrolled and not state.playback.busy:
            canvas.rule(0, layout.log.y - 1, canvas.width, say("fight-unseen", n=unseen))
        if ordering:
            draw_strip(canvas, layout.abilities, say, ordering, flush_right=layout.abilities.y > layout.status.y)

    def _planned(self, ordering: Ordering) -> Overlay:
        draft, aim = ordering.draft, ordering.aim
        overlay = Overlay(active=draft.me.id, focus=draft.me.at, also=ordering.quarry().at)
        if draft.place != draft.me.at:
            way = route(draft.view.field, draft.me.at, draft.place, draft.view.taken())
            overlay.marks = dict.fromkeys(way, ("", "•"))
        if ability := ordering.previewed:
            field, centre = draft.view.field, ordering.centre_for(ability)
            if field.reaches(draft.place, centre, ability.range):
                overlay.marks |= dict.fromkeys(area_of(field, ability, draft.place, centre), ("area", "*"))
        if not aim and len(draft.view.enemies(draft.me)) > 1:
            overlay.quarry = overlay.also
        if aim:
            overlay.cursor, overlay.also, overlay.marks = aim.cursor, draft.me.at, overlay.marks | aim.marks()
        return overlay

    def _whose_move(self) -> str:
        state, say = self.state, self.say
        if not state.ordering:
            return ""
        draft = state.ordering.draft
        parts = [state.called(draft.me.side, draft.me.spec.player)] if state.director.hotseat else []
        if draft.sealed:
            given = draft.decision.actions - draft.room(draft.decision)
            parts.append(say("fight-given", who=draft.me.spec, given=given, actions=draft.decision.actions))
        else:
            parts.append(say("fight-turn", who=draft.me.spec, n=draft.decision.actions))
        if draft.me.psi and not state.director.hotseat:  # there the header is full
            parts.append(say("sheet-psi", n=draft.me.psi))
        if state.director.clock:
            parts.append(say("fight-clock", n=max(0, ceil(state.director.time_left))))
        return " · ".join(parts)

    def _draw_orders(self, canvas: Canvas, box: Box, draft: Draft) -> None:
        say, decision = self.say, draft.decision
        if not draft.sealed:
            order = [draft.view.fighters[id_] for id_ in draft.view.turn_order]
            here = order.index(draft.me)
            later = [sheet for sheet in order[here + 1 :] + order[:here] if sheet.present]
            canvas.lines(box, [Line(say("fight-next", names=panels.names(say, later)), tone="quiet")])
            return
        slots = [
            told_order(say, draft.view, draft.me, order)
            if isinstance(order, o.Use) and order.target
            else spell_order(order, draft.view, draft.me, say)
            for order in (*decision.given, *draft.orders)
        ]
        slots += ["…"] * draft.room(decision)
        if decision.held:
            slots[len(decision.given)] += f" ({say('fight-rolled', roll=sum(decision.held))})"
        per_row = ceil(len(slots) / box.height)
        for index, slot in enumerate(slots):
            x, y = box.x + index % per_row * (box.width // per_row), box.y + index // per_row
            room = box.width // per_row - 1
            canvas.spans(x, y, [(f"{index + 1} ", "heading"), (keeping_number(slot, room - 2), "bright")], room)

    def _panel(self, view: View) -> panels.Panel | None:
        state, ordering = self.state, self.state.ordering
        aim = ordering and ordering.aim
        if (ordering, view.step) != self._panels_at:
            self._panels_at, self._panels = (ordering, view.step), {}
        key = (
            aim and (aim.name, aim.cursor, isinstance(aim, AimWorking) and aim.working.name), state.hovered,
            state.looking and state.looking.cursor, ordering and (ordering.draft.index, *ordering.draft.orders),
            ordering and (ordering.draft.forecasts.revision, ordering.picking, ordering.quarry().id),
        )  # fmt: skip
        if key not in self._panels:
            self._panels[key] = self._new_panel(view)
        return self._panels[key]

    def _new_panel(self, view: View) -> panels.Panel | None:
        state, say, ordering = self.state, self.say, self.state.ordering
        if not ordering:
            return None
        draft, aim = ordering.draft, ordering.aim
        if state.looking:
            other = draft.view.occupant(state.looking.cursor)
            return panels.attack_panel(say, draft, other) if other and other.side != draft.me.side else None
        if (ability := ordering.previewed) and not draft.refuses(ability):
            return self._with_conduct(panels.working_panel(say, draft, ability, ordering.centre_for(ability)))
        if isinstance(aim, AimMove):
            return panels.move_panel(say, aim)
        if isinstance(aim, AimWorking):
            return panels.working_panel(say, draft, aim.working, aim.cursor)
        if not (aim or state.hovered) and (ordered := panels.ordered_working_panel(say, draft)):
            return self._with_conduct(ordered)
        cell = aim.cursor if aim else state.hovered or ordering.quarry().at
        other = draft.view.occupant(cell)
        if other and other.side != draft.me.side:
            return self._with_conduct(panels.attack_panel(say, draft, other), other)
        return panels.place_title(say, draft.view, cell), state.look(say, draft.view, cell)

    def _with_conduct(self, panel: panels.Panel, enemy: Sheet | None = None) -> panels.Panel:
        """What is known of the enemy follows the odds, for a screen that has the room."""
        state = self.state
        assert state.ordering
        view, enemy = state.ordering.draft.view, enemy or state.ordering.quarry()
        known = conduct_lines(self.say, view, enemy, state.match, state.seen)
        return panel[0], [*panel[1], *known, *(line._replace(sums="") for line in power_lines(self.say, view, enemy))]

    def _status(self, view: View) -> Line:
        state, say, ordering = self.state, self.say, self.state.ordering
        if state.playback.busy:
            return Line("")
        if state.match.over:
            return Line(verdict(say, view.outcome, view.winner) if view.outcome != "ongoing" else "", tone="heading")
        if state.lingering:
            return Line(say("fight-hint-linger"), tone="quiet")
        if not ordering:
            return Line(say("fight-thinking") if state.director.thinking and not state.watched else "", tone="quiet")
        draft = ordering.draft
        if cautions := ordering.cautions():
            return cautions[0]
        if not ordering.aim and (coming := dangers(say, draft.view, draft.place)):
            return Line(coming[0], tone="grave")
        if ordering.aim and isinstance(ordering.aim.order(), o.Open):
            return Line(say("fight-hint-open"), tone="quiet")
        if ordering.aim:
            return Line(say(f"fight-hint-{ordering.aim.name}"), tone="quiet")
        if ordering.doubted is not None:
            return Line(say("fight-hint-end-turn", n=draft.decision.actions), tone="harm")
        if draft.held:
            return Line(say("fight-hint-assign", roll=draft.held), tone="heading")
        if draft.wants_roll:
            return Line(say("fight-hint-roll"), tone="heading")
        if draft.me.channel and not draft.orders:
            return Line(say("fight-hint-channel", key=self.app.key("cast")), tone="magic")
        if draft.sealed and draft.me.totals.tell and not draft.so_far:
            return Line(say("fight-hint-tell", who=draft.me.spec), tone="harm")
        if draft.room(draft.decision) and (hint := panels.hint(draft)):
            keys = {name: self.app.key(name) for name in ("attack", "cast", "gear", "orders")}
            return Line(say(f"fight-hint-{hint}", **keys), tone="quiet")
        if draft.room(draft.decision) and sum(map(draft.reaches, draft.targets())) > 1:
            keys = {name: self.app.key(name) for name in ("attack", "target")}
            return Line(say("fight-hint-several", **keys), tone="quiet")
        stage = "sealed" if draft.sealed and draft.complete else "orders" if draft.sealed else "turn"
        return Line(say(f"fight-hint-{stage}", key=self.app.key("attack")), tone="quiet")

    def keys(self) -> list[tuple[str, str]]:
        state, ordering = self.state, self.state.ordering
        if state.playback.busy:
            return [("confirm", "skip"), *[("back", "menu")] * state.watched]
        if state.looking:
            return [("←↑↓→", "look"), ("next", "next"), ("confirm", "sheet"), ("back", "back")]
        if not ordering:
            return [("confirm", "continue"), ("look", "look"), ("log", "log"), ("help", "help"), ("back", "menu")]
        if ordering.aim:
            return [("confirm", "select"), ("next", "next"), ("back", "back")]
        draft = ordering.draft
        crowd = len(draft.view.enemies(draft.me)) > 1
        if ordering.picking is not None:
            digits = f"1–{min(9, len(draft.abilities()))}".removesuffix("–1")
            return [(digits, "select"), ("↑↓", "choose"), *[("target", "target")] * crowd, ("back", "back")]
        several = [("next", "fighter")] if len(draft.decisions) > 1 else []
        if draft.sealed and not draft.room(draft.decision):
            return [
                ("confirm", "confirm"),
                ("undo", "undo"),
                *several,
                ("look", "look"),
                ("help", "help"),
                ("back", "menu"),
            ]
        mage = bool(draft.me.spec.spells)
        wanted = {
            "attack": not draft.held, "defend": draft.sealed, "cast": mage, "ability": bool(draft.then.abilities),
            "target": crowd, "look": True, "move": True, "gear": True, "orders": True,
            "roll": o.Roll in draft.view.ruleset.orders and not draft.held,
        }  # fmt: skip
        keys = [(command, command) for command, shown in wanted.items() if shown]
        last = ("undo", "undo") if draft.orders else ("back", "menu") if draft.sealed else ("confirm", "end-turn")
        return [*keys, ("help", "help"), last]
