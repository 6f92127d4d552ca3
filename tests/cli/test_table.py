import pytest

from game.referee.table import table_file
from tests.cli.running import run
from tests.records.cast import V1


@pytest.fixture(autouse=True)
def _friday():
    assert run("table", "open", "friday", V1 / "scene.toml").status == 0


def fighters(*options):
    return run("table", "show", "friday", "--json", *options).json["fighters"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1251"])
def test_posts_are_piped_in_read_resolved_and_undone(encoding):
    posts = "Карл: бью Курдюка. [14]\r\n".encode(encoding)
    assert "Карл: attack Хан Курдюк (14)" in run("table", "read", "friday", stdin=posts).out
    assert "[b]Round 2[/b]" in run("table", "round", "friday", "--format", "bbcode", stdin=posts).out
    assert fighters()["Хан Курдюк"]["hp"] == 440
    assert "Round 2 is undone" in run("table", "undo", "friday").out
    assert fighters()["Хан Курдюк"]["hp"] == 457


def test_an_old_round_is_shown_without_the_rulings_that_followed():
    assert run("table", "rule", "friday", "Карл: hp 5").status == 0
    assert (fighters()["Карл"]["hp"], fighters("--round", 1)["Карл"]["hp"]) == (5, 500)


def test_the_ai_takes_a_side_named_in_russian_and_keeps_it():
    run("table", "round", "friday", "--ai", "красные=berserk")
    assert "Хан Курдюк: the AI" in run("table", "read", "friday").out


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["show", "fridy"], "Did you mean “friday”?"),
        (["open", "friday", "duel"], "already"),
        (["round", "friday", "--ai", "red"], "red=veteran"),
        (["round", "friday", "--ai", "red=bersek"], "Did you mean “berserk”?"),
        (["round", "friday", "none.txt"], "none.txt: There is no such file"),
        (["round", "friday", "--png", "posts.txt"], "ends in .png"),
        (["show", "friday", "--part", 2], "number 1"),
        (["open", "next", "duel", "--from", "fridy"], "Did you mean “friday”?"),
        (["show", "friday", "--round", 5], "1 to 1"),
    ],
)
def test_a_slip_exits_2_and_leaves_the_table(arguments, told):
    before, ran = table_file("friday").read_bytes(), run("table", *arguments)
    assert (ran.status, told in ran.err, table_file("friday").read_bytes()) == (2, True, before)


def test_a_damaged_table_goes_on_from_its_backup():
    run("table", "round", "friday")
    table_file("friday").write_text("{")
    assert "friday.json.bak" in run("table", "show", "friday").err
    ran = run("table", "round", f"{table_file('friday')}.bak")
    assert (ran.status, "Round 2" in ran.out, "now lives in" in ran.err) == (0, True, True)


def test_a_company_camps_and_goes_on_with_its_sheets_and_a_picture(tmp_path):
    assert "rests, and has 57 HP" in run("table", "rule", "friday", "Карл: hp 7", "Карл: camp [50]").out
    picture = tmp_path / "map.png"
    ran = run("table", "open", "next", V1 / "scene.toml", "--from", "friday", "--png", picture, "--format", "discord")
    assert (ran.status, "57/500" in ran.out, "Карл" in ran.err, picture.read_bytes()[1:4]) == (0, True, True, b"PNG")
    assert [fighters()["Карл"][key] for key in ("hp", "max_hp", "gold")] == [57, 500, 0]
    assert "Saved as a character" in run("table", "sheet", "next", "Карла", "--save").err
