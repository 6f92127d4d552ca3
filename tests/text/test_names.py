import pytest

from game.text.names import find
from tests.fights import refused

CAST = [
    "Карл",
    "Карла",
    "Хан Курдюк",
    "Лев",
    "Стрелок",
    "Пётр",
    "Грета",
    "Чёрный рыцарь",
    "Андрей",
    "Goblin 1",
    "Goblin 12",
]
AMONG = {name: [name] for name in CAST} | {
    "Reiver 1": ["Reiver 1", "Налётчик 1"],
    "Reiver 2": ["Reiver 2", "Налётчик 2"],
}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("КАРЛ", "Карл"),
        ("Карла", "Карла"),
        ("Kapл", "Карл"),
        ("Курдюка", "Хан Курдюк"),
        ("хану\u00a0 курдюку", "Хан Курдюк"),
        ("Кур", "Хан Курдюк"),
        ("Льва", "Лев"),
        ("стрелка", "Стрелок"),
        ("Петра", "Пётр"),
        ("Пе\u0308тр", "Пётр"),
        ("Гретой", "Грета"),
        ("черного рыцаря", "Чёрный рыцарь"),
        ("Андрея", "Андрей"),
        ("Андреи\u0306", "Андрей"),
        ("goblin1", "Goblin 1"),
        ("gob #12", "Goblin 12"),
        ("налетчика №2", "Reiver 2"),
        ("«Лев»", "Лев"),
    ],
)
def test_a_name_is_found(typed, meant):
    assert find(typed, AMONG, "fighter") == meant


@pytest.mark.parametrize(
    ("typed", "candidates"),
    [("Карлу", "Карл, Карла"), ("reiver", "Reiver 1, Reiver 2"), ("налётчика", "Налётчик 1, Налётчик 2")],
)
def test_candidates_are_listed_in_the_alphabet_that_was_typed(typed, candidates):
    with refused("order-ambiguous") as caught:
        find(typed, AMONG, "fighter")
    assert caught.value.details["candidates"] == candidates


@pytest.mark.parametrize(("typed", "guess"), [("Гретта", "Грета"), ("Goblin 3", "Goblin 1"), ("Л", ""), ("", "")])
def test_a_near_miss_is_suggested_and_never_taken(typed, guess):
    with refused("order-unknown") as caught:
        find(typed, AMONG, "fighter")
    assert caught.value.guess == guess
