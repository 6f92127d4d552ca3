import pytest

from game.ui.screens.lab_searches import LabProgress
from tests.screens import Player


@pytest.mark.parametrize(
    ("choices", "told"),
    [
        (("What is it worth?", "Traits", "Hardy"), "Worth, gold"),
        (("How many does it take?", "75%"), "Answer: red.count = "),
        (("Look an entry up", "Foes and heroes", "Goblin"), "Temperament: coward"),
    ],
)
def test_a_question_from_the_menu_ends_on_its_report(choices, told, monkeypatch):
    monkeypatch.setattr("game.lab.price.FIGHTS", 4)
    monkeypatch.setattr("game.lab.tune.FIGHTS", 2)
    monkeypatch.setattr("game.ui.screens.lab_searches.fresh_seed", lambda: 1)
    player = Player().title().press("a").choose(*choices)
    while isinstance(player.screen, LabProgress):
        player.wait(0.1)
    assert told in player.text
