"""The lessons."""

from functools import partial

from msgspec import structs

from game.content.scenes import load_scene
from game.referee.lesson import Lesson, lessons
from game.text.order_writer import spell_orders
from game.text.prose import Line
from game.ui.app import App
from game.ui.fight.draft import Draft
from game.ui.fight.hints import key_names
from game.ui.fight.screen import FightScreen
from game.ui.screens.settings import change
from game.ui.widgets.menu import Menu, MenuItem, choose
from game.ui.widgets.page import Page


class Tutorial(Menu):
    def __init__(self, app: App) -> None:
        super().__init__(app, app.say("title-tutorial"), preface=[Line(app.say("lesson-about"), tone="quiet")])
        self._point_at_next()

    def _point_at_next(self) -> None:
        self.index = next((n for n, name in enumerate(lessons()) if name not in self.app.settings.lessons_done), 0)

    def build(self) -> list[MenuItem]:
        done = self.app.settings.lessons_done
        return [
            MenuItem(
                self.say(f"lesson-{name}"),
                partial(self.begin, name),
                self.say(f"lesson-{name}-intro"),
                "✓" * (name in done),
            )
            for name in lessons()
        ]

    def begin(self, name: str) -> None:
        say = self.say
        lesson = Lesson.begin(structs.replace(load_scene(str(lessons()[name])), title={"en": say(f"lesson-{name}")}), 0)

        def pause(screen: FightScreen) -> None:
            choose(
                self.app,
                say("fight-menu"),
                [MenuItem(say("end-resume"), list), MenuItem(say("lesson-leave"), screen.close)],
            )

        screen = FightScreen(self.app, lesson, partial(self._finish, name), pause)
        screen.state.coach = partial(self._coach, name, lesson)
        self.app.push(
            Page(self.app, say(f"lesson-{name}"), [Line(say(f"lesson-{name}-intro"))], partial(self.app.push, screen))
        )

    def _coach(self, name: str, lesson: Lesson, draft: Draft) -> Line:
        say = self.say
        step = f"lesson-{name}-{len(lesson.rounds)}-{lesson.answered(draft.me.id) + 1}"
        if self.app.spoken:
            typed = spell_orders(lesson.scripted(draft.decision), draft.view, draft.me, say)
            return Line(f"{say(step)} {say('lesson-type', orders=typed) if typed else say('lesson-type-end')}")
        keys = key_names(self.app) | {ability.name: digit for digit, ability in enumerate(draft.abilities(), 1)}
        return Line(f"{say(step)} {say(f'{step}-keys', **keys)}", tone="good")

    def _finish(self, name: str) -> None:
        if name not in self.app.settings.lessons_done:
            change(self.app, "lessons_done", (*self.app.settings.lessons_done, name))
        self._point_at_next()
        self.app.push(
            Page(
                self.app,
                self.say(f"lesson-{name}"),
                [Line(self.say(f"lesson-{name}-moral", **key_names(self.app)))],
                list,
            )
        )
