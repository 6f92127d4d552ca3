"""A fight on its own, from the first round to the end screen and any rematches."""

from collections import Counter
from dataclasses import dataclass, field
from functools import partial

from msgspec import structs

from game.content import schema
from game.content.skirmish import with_leaders
from game.model.events import Died, Fled
from game.model.scene import Scene
from game.records.fights import pack
from game.records.games import Game, record_replay, title_of
from game.records.home import typed_path
from game.records.match import Match
from game.records.saves import Slot, encode
from game.text.forecast import luck_report
from game.text.prose import Line, Narrator, cause_of_death, verdict
from game.ui.app import App, fresh_seed
from game.ui.fight.help import reference_items
from game.ui.fight.picture import scene_title
from game.ui.fight.screen import FightScreen
from game.ui.screens.replay import ReplayScreen
from game.ui.screens.rulebook import LogPage
from game.ui.widgets.leaving import leave_game, quit_game
from game.ui.widgets.menu import Menu, MenuItem, choose
from game.ui.widgets.prompt import Prompt


def swapped(scene: Scene) -> Scene:
    """Each side's leaders take over the next side."""
    sides = sorted(scene.sides)
    leaders = [next(fighter.ai for fighter in scene.fighters if fighter.side == side) for side in sides]
    fighters = (structs.replace(f, ai=leaders[sides.index(f.side) - 1]) for f in scene.fighters)
    return structs.replace(scene, fighters=tuple(fighters))


def end_summary(app: App, match: Match, score: Line) -> list[Line]:
    """Who won, and last, since the list can be long, what became of everybody."""
    say, view = app.say, match.battle.view()
    lines, round_ = [Line(verdict(say, view.outcome, view.winner), tone="heading"), score], 0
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
    swaps: int = 0
    score: Counter[int] = field(default_factory=Counter)  # wins by player, who are numbered from 1; draws under 0
    slot: Slot = field(default_factory=lambda: Slot.fresh("fight"))

    def start(self) -> None:
        screen = FightScreen(self.app, self.match, self._end, self._pause, self.clock)
        if screen.state.director.hotseat:
            say = self.app.say
            screen.state.players = {s: say("end-player-side", n=self._player(s), side=say.word(s)) for s in self._sides}
        self.match.on_decision = self._autosave
        screen.save, screen.save_elsewhere = self._save, self._ask_name
        self.app.push(screen)

    def _encoded(self, name: str = "") -> bytes:
        game = Game(pack(self.match), self.clock, self.swaps, dict(self.score))
        return encode("fight", {"en": name} if name else title_of(self.match), game, named=bool(name))

    def _save(self) -> None:
        self.slot.write(self._encoded())

    def _autosave(self) -> None:
        with self.app.forgiving():  # the fight goes on, and the next decision tries again
            self._save()

    def _save_as(self, name: str) -> None:
        path = typed_path(name)
        slot, name = (Slot(path), path.stem) if path.suffix == ".json" else (Slot.fresh("fight"), name)
        slot.write(self._encoded(schema.text(name) or self.app.say.pick(title_of(self.match))))
        self.app.tell(self.app.say("save-saved", path=slot.path))

    @property
    def _sides(self) -> list[str]:
        return sorted(self.match.scene.sides)

    def _player(self, side: str) -> int:
        return (self._sides.index(side) - self.swaps) % len(self._sides) + 1

    def _pause(self, screen: FightScreen) -> None:
        say = self.app.say
        items = [
            MenuItem(say("end-resume"), lambda: None),
            *reference_items(self.app, screen.state.playback.view),
            MenuItem(say("save-as"), self._ask_name, say("save-about-as")),
            MenuItem(say("end-leave"), partial(leave_game, self.app, screen.close), say("save-about-leave")),
            MenuItem(say("title-quit"), partial(quit_game, self.app)),
        ]
        choose(self.app, say("fight-menu"), items)

    def _ask_name(self) -> None:
        say = self.app.say
        self.app.push(Prompt(self.app, say("save-as"), self._save_as, about=[Line(say("save-about-as"))]))

    def _end(self) -> None:
        winner = self.match.battle.winner
        self.score[self._player(winner) if winner else 0] += 1
        say = self.app.say
        with self.app.forgiving():  # the autosave goes only once the replay is safe
            record_replay(self.match)
            self.slot.discard()

        def again(swap: bool) -> None:
            menu.close()
            scene = with_leaders(self.match.scene, self.match.leaders)
            scene = swapped(scene) if swap else scene
            SingleFight(self.app, Match.begin(scene, fresh_seed()), self.clock, self.swaps + swap, self.score).start()

        rematches = [
            MenuItem(say("end-again"), lambda: again(False), key="r"),
            MenuItem(say("end-swap"), lambda: again(True), key="s"),
        ]
        if len(self.match.human_sides) > 1:
            rematches.reverse()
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
        menu = Menu(self.app, title, lambda: items, end_summary(self.app, self.match, self._score()))
        self.app.push(menu)

    def _log(self) -> list[Line]:
        return Narrator(self.app.say, self.match.seed, reveal=True).tell_all(
            self.match.events, self.match.battle.view()
        )

    def _score(self) -> Line:
        say, humans = self.app.say, {self._player(side) for side in self.match.human_sides}
        tallies = [
            f"{say('end-player' if len(humans) > 1 else 'end-you', n=n) if n in humans else say('end-computer')}"
            f" — {self.score[n]}"
            for n in range(1, len(self._sides) + 1)
        ]
        return Line(say("end-score", score=", ".join(tallies), draws=self.score[0]))


def watch_replay(app: App, match: Match) -> None:
    """Taking a side over starts a fight of its own."""
    app.push(ReplayScreen(app, match, lambda rewound: SingleFight(app, rewound).start()))
