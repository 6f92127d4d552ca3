"""The fight screen in the text mode: what happened is told, and orders and questions are typed."""

import re
from collections.abc import Callable, Iterable

from game.core.sheet import Sheet
from game.core.view import View
from game.model import orders as o
from game.model.errors import BadInput
from game.odds.attack import attack_odds
from game.odds.figures import likely_defences
from game.odds.round_risk import round_risk
from game.odds.scratch import settled
from game.odds.supposed import SupposedRound
from game.odds.working import working_forecast, working_odds
from game.questions.abilities import ready_abilities
from game.rulesets.legality import cost_now
from game.rulesets.options import options
from game.text.bearings import bearing, dangers, ground_in_words, standing
from game.text.diagram import diagram
from game.text.forecast import attack_title, guard_word, odds_table
from game.text.intents import gists, intent
from game.text.language import Language
from game.text.names import matches, names_of
from game.text.notation import fighter_named, read_orders
from game.text.order_writer import spell_order
from game.ui.app import App
from game.ui.fight import panels
from game.ui.fight.draft import Draft
from game.ui.fight.risk import risk_lines
from game.ui.fight.state import FightState
from game.ui.screens.rulebook import book_of, rules_about
from game.ui.widgets.page import spoken


class TextMode:
    def __init__(
        self, app: App, say: Language, state: FightState, commit: Callable[[dict[int, o.Orders]], None]
    ) -> None:
        self.app, self.say, self.state, self.commit = app, say, state, commit
        self._told = 0
        self._surveyed = 0  # the last round whose state was read out

    @property
    def view(self) -> View:
        return self.state.playback.view

    @property
    def me(self) -> Sheet | None:
        return self.state.ordering.draft.me if self.state.ordering else None

    def news(self) -> list[str]:
        log = self.state.playback.log
        fresh, self._told = log[self._told :], len(log)
        return spoken(fresh)

    def start_afresh(self) -> None:
        """For a player who has just sat down to a wiped screen: the last round is told again, and the field."""
        log = self.state.playback.log
        rounds = [place for place, line in enumerate(log) if (line.tone, line.topic) == ("heading", "round")]
        self._told, self._surveyed = rounds[-2] if rounds[1:] else 0, 0

    def _survey(self) -> list[str]:
        return [*map(self._standing, self.view.standing()), *dangers(self.say, self.view)]

    def _standing(self, sheet: Sheet) -> str:
        say, view, rounds = self.say, self.view, self.state.seen.get(sheet.id)
        last = [say("text-last", orders=gists(say, view, sheet, rounds[-1]))] if rounds else []
        return " ".join([standing(say, view, sheet, self.me), *last])

    def _danger(self, _: str) -> list[str]:
        say, view = self.say, self.view
        tells = [f"{say.name(one.spec)} — {intent(say, view, one)}" for one in view.standing() if one.told]
        shown = [say("fight-tells", tally="; ".join(tells))] if tells else []
        return (dangers(say, view) or [say("text-no-wind-up")]) + shown

    def speak(self) -> list[str]:
        say, coached = self.say, spoken(self.state.advice())
        if self.state.ordering is None:
            return [*coached, say("text-continue")]
        draft = self.state.ordering.draft
        lines = self._survey() if self._surveyed != self.view.round else []
        self._surveyed = self.view.round
        near = [enemy for enemy in draft.targets() if draft.reaches(enemy)]
        lines.append(say("text-in-reach", names=panels.names(say, near)) if near else say("text-none-in-reach"))
        lines += spoken(panels.warning(say, draft, o.Flee()))
        lines += dangers(say, draft.view, draft.me.at)
        if near and (ready := ready_abilities(draft.me)):
            lines.append(say("text-ready", names=", ".join(map(say.name, ready))))
        if draft.sealed and draft.me.totals.tell and not draft.so_far:
            lines.append(say("fight-hint-tell", who=draft.me.spec))
        if draft.held:
            return [*lines, say("text-assign", who=draft.me.spec, roll=draft.held, n=draft.room(draft.decision))]
        ask = say("text-orders" if draft.sealed else "text-turn", who=draft.me.spec, n=draft.room(draft.decision))
        return [*lines, *coached, ask]

    def answer(self, line: str) -> bool:
        """Whether the line was a question."""
        word, _, rest = line.partition(" ")
        questions: dict[str, Callable[[str], Iterable[str]]] = {
            "help": self._help, "look": self._look, "where": self._where, "odds": self._odds, "rule": self._rule,
            "danger": self._danger,
            "map": lambda _: diagram(self.say, self.view), "log": lambda _: spoken(self.state.playback.log),
        }  # fmt: skip
        for name, answer in questions.items():
            if self.app.means(word, name) and ":" not in line:
                self.app.tell("\n".join(answer(rest.strip())))
                return True
        return False

    def order(self, draft: Draft, line: str) -> None:
        """An empty line asks to hear again how everybody stands."""
        if not line:
            self._surveyed = 0
            return None
        name, colon, written = line.rpartition(":")
        if colon:
            who = fighter_named(name, draft.view)
            if who not in draft.chosen:
                raise BadInput("order-not-asked")
            draft.index = list(draft.chosen).index(who)
        me, battle = draft.me, self.state.match.battle
        orders = () if self.app.means(written, "end") else read_orders(written, draft.view, me)
        if o.Fate(take=True) in orders and draft.view.has_order(o.Fate):
            self.app.tell(self.say("log-fate-kept" if me.fate else "log-fate-none", who=me.spec))
            if not (orders := tuple(order for order in orders if not isinstance(order, o.Fate))):
                return None
        if draft.sealed or not orders:
            battle.check(draft.decision, orders)
            return self.commit({me.id: orders})
        if sum(min(1, cost_now(draft.view, draft.decision, order)) for order in orders) > draft.decision.actions:
            raise BadInput("order-too-many", actions=draft.decision.actions)
        round_ = battle.round
        for order in orders:
            asked = next((d for d in battle.pending if (d.fighter, d.question) == (me.id, "action")), None)
            if asked is None or battle.over or battle.round != round_:
                break
            battle.check(asked, (order,))
            self.commit({me.id: (order,)})
        return None

    def _help(self, _: str) -> Iterable[str]:
        yield self.say("text-fight-help")
        if ordering := self.state.ordering:
            draft = ordering.draft
            among = options(draft.view, draft.decision)
            one_cell_each = {
                (type(x), getattr(x, "spell", getattr(x, "item", ""))) if _names_cell(x) else x: x for x in among
            }
            yield self.say(
                "text-open-orders",
                orders=", ".join(spell_order(x, draft.view, draft.me, self.say) for x in one_cell_each.values()),
            )

    def _where(self, _: str) -> list[str]:
        return [*self._survey(), *ground_in_words(self.say, self.view.field)]

    def _look(self, what: str) -> list[str]:
        view, say = self.view, self.say
        if found := re.fullmatch(r"([0-9]{1,6})[ ,]+([0-9]{1,6})", what):
            x, y = cell = int(found[1]), int(found[2])
            if cell not in view.field.tiles:
                raise BadInput("order-off-map", x=x, y=y, width=view.field.width, height=view.field.height)
            title, lines = panels.place_title(say, view, cell), self.state.look(say, view, cell)
            seen = (
                [
                    say(
                        "text-in-sight" if view.field.sees(me.at, cell) else "text-out-of-sight",
                        where=bearing(say, me.at, cell),
                    )
                ]
                if (me := self.me)
                else []
            )
            return [title, *spoken(lines), *seen]
        if not what:
            return self._survey()
        sheet = view.fighters[fighter_named(what, view)]
        return [standing(say, view, sheet, self.me), *spoken(self.state.sheet_lines(say, view, sheet))]

    def _odds(self, what: str) -> Iterable[str]:
        """Of an attack on somebody, or with orders in place of a name, of living through the round."""
        if (ordering := self.state.ordering) is None:
            raise BadInput("order-not-asked")
        draft, say = ordering.draft, self.say
        view, me = draft.view, draft.me
        if what and not matches(what, {sheet.id: names_of(sheet.spec) for sheet in view.fighters.values()}):
            trial = Draft(view, [draft.decision])
            for order in read_orders(what, view, me):
                trial.add(order)
            supposed = SupposedRound(view, me.id, draft.drafts() | trial.drafts())
            yield from spoken(risk_lines(say, supposed, settled(round_risk(supposed)))) or [say("text-no-peril")]
            return
        enemy = view.fighters[fighter_named(what, view)] if what else ordering.quarry()
        if not enemy.present or enemy.side == me.side:
            raise BadInput("order-not-enemy", name=enemy.spec)
        for defences in likely_defences(view, enemy):
            how = draft.circumstances(enemy, defences)
            yield attack_title(say, view, me, enemy, how)
            yield from odds_table(say, attack_odds(view, me.id, enemy.id, how))
        for spell in (spell for spell in me.spec.spells if spell.hostile):
            yield say("odds-title", who=me.spec, means=spell, target=enemy.spec, guard="none", charge=0)
            yield from odds_table(say, working_odds(view, me.id, spell, enemy.id))
        for ability in (ability for ability in ready_abilities(me) if ability.harmful):
            for defences in likely_defences(view, enemy):
                guard = guard_word(view, defences)
                yield say("odds-title", who=me.spec, means=ability, target=enemy.spec, guard=guard, charge=0)
                yield from odds_table(say, settled(working_forecast(view, me.id, ability, enemy.id, None, defences)))

    def _rule(self, words: str) -> list[str]:
        """With no words, the rule behind the last line that had arithmetic."""
        log = self.state.playback.log
        last = next((line.topic for line in reversed(log) if line.topic and line.sums), "field")
        return spoken(rules_about(self.say, book_of(self.view.rules), words, last))


def _names_cell(order: o.Order) -> bool:
    return isinstance(order, o.Move) or (isinstance(order, o.Cast | o.Use) and order.at is not None)
