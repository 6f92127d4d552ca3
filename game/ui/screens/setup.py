"""Setting up a skirmish."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from game.content.fields import GROUNDS, generate
from game.content.rulebook import Rulebook, load_rules
from game.content.skirmish import MOST_A_SIDE, SIDES, draft, skirmish
from game.model.errors import BadInput
from game.model.fighter import Fighter
from game.records.match import Match
from game.rulesets import RULE_SETS
from game.text.prose import Line
from game.ui.app import App, fresh_seed
from game.ui.fight.handover import Handover
from game.ui.screens.company import Company
from game.ui.screens.leaders import leader_dial, still_known
from game.ui.screens.rivals import Rivals
from game.ui.screens.rulebook import book_of
from game.ui.screens.single_fight import SingleFight
from game.ui.widgets.menu import Menu, MenuItem, dial
from game.ui.widgets.prompt import Prompt

CLOCKS = (0, 10, 20, 30, 60, 120)


def rules_dial(app: App, book: Rulebook, put: Callable[[Rulebook], object]) -> MenuItem:
    """Enter asks for a rules file; left and right go through the shipped ones."""
    say = app.say
    about = say(f"setup-about-{book.rules.base}") + "\n\n" + say("setup-about-rules-file")
    item = dial(say("setup-rules"), list(RULE_SETS), book.rules.name, lambda name: put(load_rules(name)), detail=about)
    ask = Prompt(app, say("setup-rules"), lambda name: put(load_rules(name)), about=[Line(say("setup-ask-rules"))])
    item.choose = partial(app.push, ask)
    return item


def seed_item(app: App, seed: int, put: Callable[[int], object]) -> MenuItem:
    def take(text: str) -> None:
        if not (text.isascii() and text.isdigit() and len(text) < 19):
            raise BadInput("setup-bad-seed")
        put(int(text))

    ask = partial(app.push, Prompt(app, app.say("setup-seed"), take, str(seed)))
    return MenuItem(
        app.say("setup-seed"), ask, app.say("setup-about-seed"), str(seed), lambda step: put(max(0, seed + step))
    )


class SkirmishSetup(Menu):
    def __init__(self, app: App, book: Rulebook, hotseat: bool = False) -> None:
        super().__init__(app)
        self.book, self.ground, self.seed, self.clock = book, "ford", fresh_seed(), 0
        self.leaders = {"blue": "", "red": "" if hotseat else app.settings.opponent}
        self.size = 1 if hotseat else 2
        self.companies: dict[str, list[Fighter]] = {}
        self.rivals = Rivals()
        self._muster()

    def _muster(self) -> None:
        # Not from the seed on the screen, which would give away a company picked in secret.
        if self.hotseat:  # drawn apart, so that one's own company says nothing of the other
            self.companies = {side: draft(self.book, self.size, Random()) for side in SIDES}
        else:
            dealt = draft(self.book, self.size * len(SIDES), Random())
            self.companies = {side: dealt[index :: len(SIDES)] for index, side in enumerate(SIDES)}

    def _set(self, name: str, value: object) -> None:
        setattr(self, name, value)
        if name in ("book", "size"):
            self.leaders = still_known(self.leaders, self.book.rules, self.app.settings.opponent)
            self._muster()

    @property
    def hotseat(self) -> bool:
        return not any(self.leaders.values())

    def title(self) -> str:
        return self.say("title-hotseat" if self.hotseat else "title-skirmish")

    def preface(self) -> list[Line]:
        return [self.rivals.score_line(self.say, len(SIDES), (1, 2))] if self.hotseat and self.rivals.score else []

    def speak(self) -> list[str]:
        self.hides_the_past = False
        return super().speak()

    def build(self) -> list[MenuItem]:
        say = self.say
        seed = seed_item(self.app, self.seed, partial(self._set, "seed"))
        seed.detail = lambda: [*self._preview(), Line(""), Line(say("setup-about-seed"))]
        items = [
            MenuItem(say("setup-start"), self._start, self._preview),
            rules_dial(self.app, self.book, partial(self._set, "book")),
            dial(say("setup-field"), list(GROUNDS), self.ground, partial(self._set, "ground"), say.word, self._preview),
            seed,
            dial(
                say("setup-size"),
                range(1, MOST_A_SIDE + 1),
                self.size,
                partial(self._set, "size"),
                detail=say("setup-about-size", gold=self._budget),
            ),
        ]
        for side in SIDES:
            leader, company = self.leaders[side], self.companies[side]
            put = partial(self.leaders.__setitem__, side)
            label = say("setup-leader", side=say.word(side))
            items.append(leader_dial(say, self.book.rules, label, leader, put, say("setup-ai-human")))
            listed = say("setup-secret") if self.hotseat else ", ".join(say.name(fighter) for fighter in company)
            about = f"{listed}\n\n{say('setup-about-company')}"
            count = "?" if self.hotseat else str(len(company))
            items.append(
                MenuItem(say("setup-company", side=say.word(side)), partial(self._pick_company, side), about, count)
            )
        # Below the dials that bring them, so that the focus stays where it is.
        items += [self.rivals.name_item(self.app, number) for number in (1, 2) if self.hotseat]
        about = say("setup-about-clock")
        return [*items, dial(say("setup-clock"), CLOCKS, self.clock, partial(self._set, "clock"), self._seconds, about)]

    @property
    def _budget(self) -> int:
        return self.size * self.book.armoury.budget

    def _seconds(self, seconds: int) -> str:
        return self.say("fight-clock", n=seconds) if seconds else self.say("ui-off")

    def _preview(self) -> list[Line]:
        return [Line("\u00a0".join(row), tone="quiet") for row in generate(self.ground, self.seed, hazards=True)]

    def _pick_company(self, side: str) -> None:
        show = partial(self.app.push, Company(self.app, self.book, side, self.companies[side], self._budget))
        if self.hotseat:
            name, self.hides_the_past = self.rivals.name(self.say, SIDES.index(side) + 1), True
            player = self.say("hotseat-player-side", name=name, side=self.say.word(side))
            self.app.push(Handover(self.app, self.say("fight-handover", player=player), show))
        else:
            show()

    def _start(self) -> None:
        for side, company in self.companies.items():
            if not company:
                raise BadInput("setup-empty", side=self.say.word(side))
        scene = skirmish(self.book, self.ground, self.seed, self.companies, self.leaders)
        rivals = self.rivals if self.hotseat else Rivals()
        SingleFight(self.app, Match.begin(scene, self.seed), self.clock, rivals, regroup=new_companies).start()
        self.seed = fresh_seed()


def new_companies(fight: SingleFight) -> None:
    """Back to the screen that the fight was set up on, or to a new one; the names and the score go along."""
    app = fight.app
    setup = app.screens[-1] if app.screens else None
    if not isinstance(setup, SkirmishSetup):
        app.push(setup := SkirmishSetup(app, book_of(fight.match.scene.rules), hotseat=True))
    setup.rivals, setup.clock = replace(fight.rivals, swaps=0), fight.clock
    setup.refresh()
