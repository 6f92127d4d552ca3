"""The lab's simple questions, from the menu."""

from functools import partial

from msgspec import structs

from game.ai import LAB_AI
from game.content.rulebook import Rulebook
from game.content.scenes import OPEN_FIELD, stage
from game.content.skirmish import MOST_A_SIDE, SIDES, foes, heroes
from game.content.switches import switches, written
from game.content.variants import changed_rules
from game.lab.batches import Bout, Steps, Trial
from game.lab.bench import Series, Stopped, add_row
from game.lab.compare import compare_report
from game.lab.report import Report
from game.lab.setup import Setup
from game.lab.sim import sim_report
from game.model.errors import BadInput
from game.model.fighter import Fighter
from game.model.naming import by_label, numbered
from game.model.scene import Scene
from game.text.language import Language
from game.text.prose import Line
from game.ui.app import App, fresh_seed
from game.ui.screens.company import fighter_item
from game.ui.screens.lab_searches import LabProgress, ask_price, ask_show, ask_tune, report_page
from game.ui.screens.leaders import leader_dial, still_known
from game.ui.screens.setup import rules_dial
from game.ui.screens.single_fight import SingleFight
from game.ui.widgets.menu import Menu, MenuItem, choose, dial
from game.ui.widgets.prompt import Prompt

_COUNTS = (200, 1000, 5000, 20_000)


class LabMenu(Menu):
    def __init__(self, app: App, book: Rulebook) -> None:
        super().__init__(app, app.say("lab-menu"))
        self.book, self.fights = book, _COUNTS[1]
        self.kinds = {"blue": heroes(book)[0].kind, "red": heroes(book)[:2][-1].kind}
        self.sizes = dict.fromkeys(SIDES, 1)
        self.leaders = dict.fromkeys(SIDES, LAB_AI)

    def build(self) -> list[MenuItem]:
        say = self.say
        items = [
            MenuItem(say("lab-ask-sim"), lambda: self._ask([self._scene()]), say("lab-about-sim")),
            MenuItem(say("lab-ask-compare"), self._choose_switch, say("lab-about-compare")),
            MenuItem(say("lab-ask-tune"), self._tune, say("lab-about-tune")),
            MenuItem(say("lab-ask-price"), partial(ask_price, self.app, self.book), say("lab-about-price")),
            MenuItem(say("lab-ask-show"), partial(ask_show, self.app, self.book), say("lab-about-show")),
            rules_dial(self.app, self.book, self._use_rules),
        ]
        for side in SIDES:
            name = say.word(side)
            who = fighter_item(
                self.app, self.book, self.book.one(Fighter, self.kinds[side]), partial(self._choose, side)
            )
            who.label, who.value = name, who.label
            size = dial(
                say("lab-how-many", side=name),
                range(1, MOST_A_SIDE + 1),
                self.sizes[side],
                partial(self.sizes.__setitem__, side),
            )
            leader = self.leaders[side]
            put = partial(self.leaders.__setitem__, side)
            led = leader_dial(say, self.book.rules, say("setup-leader", side=name), leader, put)
            items += [who, size, led]
        return [
            *items,
            dial(
                say("lab-fights"),
                _COUNTS,
                self.fights,
                partial(setattr, self, "fights"),
                detail=say("lab-about-fights"),
            ),
        ]

    def _use_rules(self, book: Rulebook) -> None:
        self.book, self.leaders = book, still_known(self.leaders, book.rules, LAB_AI)
        self.kinds = {
            side: k if k in book.entries["fighter"] else heroes(book)[0].kind for side, k in self.kinds.items()
        }

    def _choose(self, side: str) -> None:
        among = [*heroes(self.book), *foes(self.book)]
        items = [fighter_item(self.app, self.book, f, partial(self.kinds.__setitem__, side, f.kind)) for f in among]
        choose(self.app, self.say.word(side), items)

    def _scene(self, book: Rulebook | None = None) -> Scene:
        book = book or self.book
        chosen = {side: by_label(book.one(Fighter, self.kinds[side])) for side in SIDES}
        fighters = [
            structs.replace(f, side=side, ai=self.leaders[side])
            for side, f in chosen.items()
            for _ in range(self.sizes[side])
        ]
        title = " — ".join(f"{self.sizes[side]} × {self.say.name(fighter)}" for side, fighter in chosen.items())
        return stage(title, book, OPEN_FIELD, numbered(fighters))

    def _tune(self) -> None:
        """A side left with the usual AI is tried under each level."""
        matchup = f"{self.sizes['blue']} {self.kinds['blue']} vs {self.kinds['red']}"
        leaders = tuple(f"{side}.ai={ai}" for side, ai in self.leaders.items() if ai != LAB_AI)
        ask_tune(self.app, Setup(matchup, self.book, leaders))

    def _choose_switch(self) -> None:
        items = [
            MenuItem(
                switch.key,
                partial(self._choose_value, switch.key, switch.choices, switch.meaning, written(switch.value)),
                switch.meaning,
                written(switch.value),
            )
            for switch in switches(self.say, self.book)
        ]
        choose(self.app, self.say("lab-ask-compare"), items)

    def _choose_value(self, key: str, choices: list[str], meaning: str, now: str) -> None:
        def compare(value: str) -> None:
            self._ask(
                [self._scene(), self._scene(changed_rules(self.book, [f"house.{key}={value}"]))], f"{key} = {value}"
            )

        if choices:
            choose(self.app, key, [MenuItem(choice, partial(compare, choice), meaning) for choice in choices])
        else:
            self.app.push(Prompt(self.app, key, compare, about=[Line(meaning), Line(f"{key} = {now}", tone="quiet")]))

    def _ask(self, scenes: list[Scene], change: str = "") -> None:
        run = PlainRun([Series(Trial(scene)) for scene in scenes], self.fights, change, fresh_seed())
        self.app.push(LabProgress(self.app, run, partial(self._offer, run)))

    def _offer(self, run: "PlainRun", report: Report) -> None:
        def watch(number: str) -> None:
            if not (number.isascii() and number.isdigit() and len(number) < 9 and 1 <= int(number) <= run.fights):
                raise BadInput("error-range", found=number, least=1, most=run.fights)
            SingleFight(app, run.series[-1].trial.match(run.seed, int(number))).start()

        app, say = self.app, self.say
        read = partial(app.push, report_page(app, report))
        ask = partial(app.push, Prompt(app, say("lab-watch"), watch, "1", [Line(say("lab-about-watch"))]))
        items = [MenuItem(say("lab-read"), read), MenuItem(say("lab-watch"), ask, say("lab-about-watch"))]
        app.push(Menu(app, report.title, lambda: items))
        read()


class PlainRun:
    """A sim, or with a change a comparison, in the steps of a search."""

    def __init__(self, series: list[Series], fights: int, change: str, seed: int) -> None:
        self.series, self.fights, self.change, self.seed = series, fights, change, seed
        self.expected = fights * len(series)

    def steps(self) -> Steps:
        numbers, size = range(1, self.fights + 1), max(1, self.series[0].trial.batch_size // 4)
        for start in range(0, self.fights, size):
            add_row(self.series, (yield [Bout(one.trial, self.seed, numbers[start:][:size]) for one in self.series]))

    def report(self, say: Language, stopped: Stopped) -> Report:
        first = self.series[0]
        if self.change:
            return compare_report(say, (first.trial.scene.rules.name, self.change), self.series, self.seed, stopped)
        return sim_report(say, first.trial, first.tally, self.seed, stopped)
