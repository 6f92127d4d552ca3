import pytest

from game.referee.table import table_file
from game.ui.screens.referee import new_table
from tests.records.cast import V1
from tests.screens import Player


@pytest.fixture
def referee():
    player = Player("ru").title()
    new_table(player.app, str(V1 / "scene.toml"))
    return player.draw().press("enter")


def test_a_round_from_pasting_to_copying_out(referee):
    referee.choose("Ввести приказы").type("Карл: бью Курдюка [14]").press("tab")
    assert "Карл: атака Хана Курдюка (14)" in referee.text
    assert "Хан Курдюк: приказов нет" in referee.text
    assert "440/500" in referee.choose("Разыграть").text
    referee.press("escape").choose("Забрать", "Markdown")
    assert "### Раунд 2" in referee.app.clipboard
    assert table_file("У ворот").with_name("У ворот-2.md").read_text("utf-8") == referee.app.clipboard


def test_a_slip_is_corrected_in_its_line(referee):
    assert "Бойца по имени «кв»" in referee.choose("Ввести").type("Карл: бью Кв").press("tab").text
    assert "Разыграть" not in referee.text
    referee.choose("Исправить строку 1").press("backspace").type("у").press("enter")
    assert "Карл: атака Хана Курдюка" in referee.text


def test_a_reading_is_corrected_in_place_and_the_correction_is_what_is_played(referee):
    referee.choose("Ввести").type("Карл: бью Курдюка").press("tab").choose("Карл: атака")
    assert "Карл: атака Хана Курдюка (14)" in referee.type(" (14)").press("enter").text
    assert "440/500" in referee.choose("Разыграть").text


def test_an_undo_brings_the_posts_back(referee):
    referee.choose("Ввести").type("Карл: жду").press("tab").choose("Разыграть").press("escape")
    assert "Раунд 2 отменён" in referee.choose("Отменить").text
    assert "Карл: жду" in referee.choose("Ввести").text


def test_rulings_and_the_ai_are_there_next_week(referee):
    assert "Мастер: Карл" in referee.choose("Решение мастера").type("Карл: хп 77").press("enter").text
    referee.press("escape").select("Красные").press("right")
    later = Player().title().press("r").choose("У ворот", "Open")
    assert "77/500" in later.text
    assert "the AI gives the orders" in later.choose("Enter the posts").press("tab").text


def test_a_settlement_sheets_and_the_next_fight(referee):
    assert "теперь 500 ХП" in referee.choose("Между боями", "Отдых в поселении").text
    referee.press("escape").choose("Листы", "Карл", "Telegram")
    assert referee.app.clipboard.startswith("**Карл**")
    referee.press("escape escape").choose("Между боями", "в любой сцене", "Брод")
    assert "Пришли из прошлого боя как есть: Карл" in referee.text
    assert "500/500" in referee.press("enter").text
    referee.choose("Забрать", "картинкой")
    assert len([*table_file("x").parent.glob("*-0.png")]) == 1
