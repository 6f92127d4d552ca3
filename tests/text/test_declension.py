import subprocess
import sys

import pytest

from game.model import orders as o
from game.rulesets import begin
from game.text.declension import CASES, decline
from game.text.language import Language
from game.text.notation import read_orders
from game.text.order_writer import spell_orders
from game.text.prose import Narrator
from tests.fights import karl, scene, wolf

RU = Language("ru")


@pytest.mark.parametrize(
    ("name", "gender", "forms"),
    [
        ("Хан Курдюк", "m", "Хана Курдюка, Хану Курдюку, Хана Курдюка"),
        ("Карл Рыжий", "m", "Карла Рыжего, Карлу Рыжему, Карла Рыжего"),
        ("Отец Пётр", "m", "Отца Петра, Отцу Петру, Отца Петра"),
        ("Упырь 2", "m", "Упыря 2, Упырю 2, Упыря 2"),
        ("Гоблин-лучник", "m", "Гоблина-лучника, Гоблину-лучнику, Гоблина-лучника"),
        ("Гнилая ива", "f", "Гнилой ивы, Гнилой иве, Гнилую иву"),
        ("Мария", "f", "Марии, Марии, Марию"),
        ("Ингрид", "f", "Ингрид, Ингрид, Ингрид"),
        ("Wolf", "m", "Wolf, Wolf, Wolf"),
    ],
)
def test_a_name_whose_spelling_leaves_no_doubt_is_declined(name, gender, forms):
    assert ", ".join(decline(name, gender, case) for case in CASES) == forms


@pytest.mark.parametrize(
    "name",
    ["Изгой", "Василий", "Сурок", "Капитан стражи", "Король Волков", "Сын Петра", "Аль-Рашид", "Невеста Дракона/f"],
)
def test_any_other_is_not(name):
    assert decline(name.removesuffix("/f"), "f" if name.endswith("/f") else "m", "gen") is None


@pytest.mark.parametrize(
    ("foe", "written"),
    [
        ({"name": "Хан Курдюк"}, "атака Хана Курдюка, подойти к Хану Курдюку"),
        ({"name": "Лев"}, "атака Льва, подойти ко Льву"),
        ({"name": "Сурок"}, "атака цели «Сурок», подойти к цели «Сурок»"),
        ({"name": "Сурок", "label": {"ru_gen": "Сурка", "ru_dat": "Сурку"}}, "атака Сурка, подойти к Сурку"),
        ({"name": "Александр"}, "атака цели «Александр», подойти к цели «Александр»"),
    ],
)
def test_orders_decline_their_target_or_do_without_and_read_back(foe, written):
    with begin(scene("d100", [karl(name="Александра"), wolf(**foe)]), 0) as battle:
        view = battle.view()
    me, other = sorted(view.fighters.values(), key=lambda sheet: sheet.side)
    orders = (o.Attack(other.id), o.Approach(other.id))
    assert spell_orders(orders, view, me, RU) == written
    assert read_orders(spell_orders(orders, view, me, RU), view, me) == orders


@pytest.mark.parametrize(("weapon", "cuts"), [("булава", False), ("кочерга", False), ("двуручный меч", True)])
def test_only_a_blade_cuts(weapon, cuts):
    fighters = [karl(weapons=[{"name": weapon, "damage": "1d100+1"}]), wolf(name="Хан", hp=9000)]
    with begin(scene("d100", fighters), 0) as battle:
        events = []
        for _ in range(4):
            battle.next_round()
            me, foe = sorted(battle.view().fighters.values(), key=lambda sheet: sheet.side)
            events += battle.submit(me.id, [o.Attack(foe.id)] * 2) + battle.submit(foe.id, [o.Wait()])
        told = " ".join(line.text for line in Narrator(RU).tell_all(events, battle.view()))
    assert ("рубит" in told, "задевает Хана" in told) == (cuts, True)


def test_clicks_own_messages_are_russian_too():
    run = subprocess.run(
        [sys.executable, "-X", "utf8", "-m", "game", "table", "read", "--lang", "ru"], capture_output=True
    )
    assert [line.split()[0] for line in run.stderr.decode().splitlines() if line] == ["Вызов:", "Справка:", "Ошибка."]
