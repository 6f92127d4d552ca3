"""A key's work doesn't grow with a number's size. It is counted in calls, since time depends on the machine."""

import cProfile

import pytest

from game.ui.program import Key
from tests.fights import SWORD, karl, scene, wolf
from tests.screens import Player

SIZED = {
    "damage": lambda n: {"weapons": [{"name": "gun", "damage": str(n * 100)}]},
    "added damage": lambda n: {"weapons": [{"name": "gun", "damage": f"1d100+{n * 100}"}]},
    "sides": lambda n: {"weapons": [{"name": "gun", "damage": f"1d{n}"}]},
    "hp": lambda n: {"weapons": [SWORD], "hp": n * 100},
    "speed": lambda n: {"weapons": [SWORD], "traits": [{"name": "quick", "bonus": {"speed": n}}]},
    "guard": lambda n: {"weapons": [SWORD], "traits": [{"name": "wall", "bonus": {"guard": n}}]},
}


def calls(numbers):
    player = Player().play(scene("d100", [karl(**numbers), wolf(ai="berserk", **numbers)]))
    with cProfile.Profile() as profile, pytest.MonkeyPatch.context() as patch:
        patch.setattr("game.ui.fight.forecasts._SLICE", 0)  # or the work between keys would go by the clock
        for key in ("m", "escape", "d", "d"):
            player.app.handle(Key(key))
            player.draw()
        player.app.tick(0)
        player.app.tick(1)
    return sum(entry.callcount for entry in profile.getstats())


@pytest.mark.parametrize("sized", SIZED.values(), ids=SIZED)
def test_five_times_the_number_is_no_more_work(sized):
    calls(sized(2000))  # messages are parsed when first used
    assert calls(sized(10_000)) < 1.3 * calls(sized(2000))
