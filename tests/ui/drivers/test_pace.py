"""Background work must neither hold up a key nor leave a picture stale."""

from game.records.settings import Settings
from game.text.language import Language
from game.ui.app import App, Screen
from game.ui.drivers import pace
from game.ui.program import Key


class Working(Screen):
    def __init__(self, app, slices):
        super().__init__(app)
        self.slices, self.left_at_key = slices, None

    @property
    def patience(self):
        return 0 if self.slices else None

    def tick(self, seconds):
        self.slices = max(0, self.slices - 1)

    def draw(self, canvas):
        pass

    def key(self, name):
        self.left_at_key = self.slices


def started(monkeypatch, slices, chores=None):
    """Just after the first picture, with a clock that moves only when told to."""
    now, app = [0.0], App(Settings(), Language())
    monkeypatch.setattr(pace, "monotonic", lambda: now[0])
    app.push(screen := Working(app, slices))
    app.chores, paced = chores, pace.Pace(app)
    paced.frame(80, 24)
    return paced, screen, now


def test_work_goes_on_without_pictures_until_it_is_done(monkeypatch):
    paced, screen, _ = started(monkeypatch, 5)
    assert [paced.works_on() for _ in range(4)] == [True, True, True, False]
    assert screen.slices == 0


def test_long_work_is_still_shown_thirty_times_a_second(monkeypatch):
    paced, _, now = started(monkeypatch, 50)
    assert paced.works_on()
    now[0] += 0.04
    assert not paced.works_on()


def test_a_key_waits_for_no_more_work_and_gets_a_picture(monkeypatch):
    paced, screen, _ = started(monkeypatch, 50)
    paced.deliver([Key("a")])
    assert screen.left_at_key == 49
    assert not paced.works_on()


def test_chores_wait_for_the_first_picture_and_for_each_that_answers_a_key(monkeypatch):
    done = []
    paced, screen, _ = started(monkeypatch, 0, map(done.append, range(20)))
    paced.deliver([Key("a")])
    paced.frame(80, 24)
    assert done == []
    while paced.works_on():
        pass
    assert (len(done), screen.app.patience) == (20, None)
