"""A fight on its own, from the first round to the end screen and any rematches."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from game.content import schema
from game.content.skirmish import with_leaders
from game.model.events import Died, Fled
from game.records.fights import pack
from game.records.games import Game, record_replay, title_of
from game.records.home import typed_path
from game.records.match import Match
from game.records.reveals import note_reveals, seen_until
from game.records.saves import Slot, encode
from game.text.forecast import luck_report
from game.text.prose import Line, Narrator, cause_of_death, verdict
from game.ui.app import App, fresh_seed
from game.ui.fight.help import reference_items
from game.ui.fight.picture import scene_title
from game.ui.fight.screen import FightScreen
from game.ui.screens.replay import ReplayScreen
from game.ui.screens.rivals import Rivals, swapped
from game.ui.screens.rulebook import LogPage
from game.ui.widgets.leaving import leave_game, quit_game
from game.ui.widgets.menu import Menu, MenuItem, choose
from game.ui.widgets.prompt import Prompt


def end_summary(app: App, match: Match, score: list[Line]) -> list[Line]:
    """Who won, and last, since the list can be long, what became of everybody."""
    say, view = app.say, match.battle.view()
    lines, round_ = [Line(verdict(say, view.outcome, view.winner), tone="heading"), *score], 0
    lines += [*luck_report(say, match.events, view), Line("")]
    for sheet in view.standing():
        lines.append(Line(say("end-stands", who=sheet.spec, hp=sheet.hp, most=sheet.max_hp), tone="good"))
    for event in match.events:
        round_ = getattr(event, "round", round_)
        if isinstance(event, Died):
            cause = cause_of_death(say, view, event)
            lines.append(Line(say("end-fell", who=view.fighters[event.who].spec, round=round_, cause=cause)))
        elif isinstance(event, Fled):
            lines.append(Line(say("end-fled", who=view.fighters[event.who].spec, round=round_)))
    return lines


@dataclass
class SingleFight:
    app: App
    match: Match
    clock: int = 0
    rivals: Rivals = field(default_factory=Rivals)
    slot: Slot = field(default_factory=lambda: Slot.fresh("fight"))
    regroup: Callable[["SingleFight"], object] | None = None  # opens the picking of new companies
    reloads: list[tuple[int, int]] = field(default_factory=list)  # the round gone back to, and the last one seen
    _begun: bool = field(default=False, init=False)

    @property
    def _hotseat(self) -> bool:
        return len(self.match.human_sides) > 1

    def resume(self) -> None:
        """From a save, which two players may have played beyond."""
        if (
            self._hotseat
            and (seen := seen_until(self.match))
            and seen > max((one for _, one in self.reloads), default=0)
        ):
            self.reloads.append((self.match.battle.round, seen))
        self.start()

    def _reload_lines(self) -> list[Line]:
        return [Line(self.app.say("hotseat-reloaded", round=to, seen=seen), tone="grave") for to, seen in self.reloads]

    def start(self) -> None:
        screen = FightScreen(self.app, self.match, self._end, self._pause, self.clock)
        if self._hotseat:
            self.rivals.learn_names(self.match.scene)
            screen.state.player = partial(self.rivals.at_keyboard, self.app.say, self.match.scene)
            for line in self._reload_lines():
                screen.state.playback.note(line)
                screen.state.reloaded = line.text
        self._begun = bool(self.match.rounds)
        self.match.on_decision = self._autosave
        screen.save, screen.save_elsewhere = self._save, self._ask_name
        self.app.push(screen)

    def _encoded(self, name: str = "") -> bytes:
        swaps, score, names = self.rivals.swaps, dict(self.rivals.score), self.rivals.names
        game = Game(pack(self.match), self.clock, swaps, score, names=names, reloads=self.reloads)
        return encode("fight", {"en": name} if name else title_of(self.match), game, named=bool(name))

    def _save(self) -> None:
        self.slot.write(self._encoded())

    def _autosave(self) -> None:
        if self._hotseat and self.match.rounds:
            note_reveals(self.match, afresh=not self._begun)
            self._begun = True
        with self.app.forgiving():  # the fight goes on, and the next decision tries again
            self._save()

    def _save_as(self, name: str) -> None:
        path = typed_path(name)
        slot, name = (Slot(path), path.stem) if path.suffix == ".json" else (Slot.fresh("fight"), name)
        slot.write(self._encoded(schema.text(name) or self.app.say.pick(title_of(self.match))))
        self.app.tell(self.app.say("save-saved", path=slot.path))

    def _pause(self, screen: FightScreen) -> None:
        say = self.app.say
        items = [
            MenuItem(say("end-resume"), lambda: None),
            *reference_items(self.app, screen.state.playback.view),
            MenuItem(say("save-as"), self._ask_name, say("save-about-as")),
            *(self.rivals.name_item(self.app, n) for n in sorted(self._humans) if self._hotseat),
            MenuItem(say("end-leave"), partial(leave_game, self.app, screen.close), say("save-about-leave")),
            MenuItem(say("title-quit"), partial(quit_game, self.app)),
        ]
        choose(self.app, say("fight-menu"), items)

    def _ask_name(self) -> None:
        say = self.app.say
        self.app.push(Prompt(self.app, say("save-as"), self._save_as, about=[Line(say("save-about-as"))]))

    def _end(self) -> None:
        winner = self.match.battle.winner
        self.rivals.score[self.rivals.number(self.match.scene, winner) if winner else 0] += 1
        say = self.app.say
        with self.app.forgiving():  # the autosave goes only once the replay is safe
            record_replay(self.match)
            self.slot.discard()

        def again(swap: bool) -> None:
            menu.close()
            scene = with_leaders(self.match.scene, self.match.leaders)
            scene = swapped(scene) if swap else scene
            rivals = replace(self.rivals, swaps=self.rivals.swaps + swap)
            SingleFight(self.app, Match.begin(scene, fresh_seed()), self.clock, rivals, regroup=self.regroup).start()

        def regroup(pick: Callable[[SingleFight], object]) -> None:
            menu.close()
            pick(self)

        rematches = [
            MenuItem(say("end-again"), lambda: again(False), key="r"),
            MenuItem(say("end-swap"), lambda: again(True), key="s"),
        ]
        if self._hotseat:
            rematches.reverse()
            if self.regroup and len(self.match.scene.sides) == 2:
                about = say("hotseat-about-regroup")
                rematches.append(MenuItem(say("hotseat-regroup"), partial(regroup, self.regroup), about, key="c"))
        items = [
            *rematches,
            MenuItem(
                say("end-log"), lambda: self.app.push(LogPage(self.app, self._log(), self.match.scene.rules)), key="p"
            ),
            MenuItem(say("end-replay"), partial(watch_replay, self.app, self.match), key="w"),
            MenuItem(say("end-done"), lambda: menu.close()),
        ]
        title = say(
            "end-title", title=scene_title(say, self.match.scene), n=self.match.battle.round, seed=str(self.match.seed)
        )
        menu = Menu(
            self.app, title, lambda: items, end_summary(self.app, self.match, [self._score(), *self._reload_lines()])
        )
        self.app.push(menu)

    def _log(self) -> list[Line]:
        return Narrator(self.app.say, self.match.seed, reveal=True).tell_all(
            self.match.events, self.match.battle.view()
        )

    @property
    def _humans(self) -> set[int]:
        return {self.rivals.number(self.match.scene, side) for side in self.match.human_sides}

    def _score(self) -> Line:
        return self.rivals.score_line(self.app.say, len(self.match.scene.sides), self._humans)


def watch_replay(app: App, match: Match) -> None:
    """Taking a side over starts a fight of its own."""
    app.push(ReplayScreen(app, match, lambda rewound: SingleFight(app, rewound).start()))
