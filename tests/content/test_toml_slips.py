import random
import tomllib
from pathlib import Path

import pytest

from game.content.reader import parse_toml
from game.model.errors import BadInput
from game.text.language import LANGUAGES, Language

# Each has a text, the message, and the line and word that the message gives.
SLIPS = [
    ('extends = "C:\\Users\\me\\base.toml"', "backslash", 1, ""),
    ('extends = "D:\\игры\\base.toml"', "backslash", 1, ""),
    ('extends = "..\\house.toml"', "backslash", 1, ""),
    ("[weapon.коса]", "key", 1, "коса"),
    ("[weapon.épée.d100]", "key", 1, "épée"),
    ("[weapon.säbel]", "key", 1, "säbel"),
    ("[weapon.long sword]", "key", 1, "long sword"),
    ("имя = 1", "key", 1, "имя"),
    ("max hp = 1", "key", 1, "max hp"),
    ("fighters.Карл.hp = 1", "key", 1, "Карл"),
    ("a = { урон = 1 }", "key", 1, "урон"),
    ("[house]\na = 1\n[house]", "table-twice", 3, "house"),
    ("[weapon.pike]\n[weapon.pike]", "table-twice", 2, "weapon.pike"),
    ("[fighter]\n[fighter]", "list-of-tables", 2, "fighter"),
    ("[[fighter]]\n[fighter]", "list-of-tables", 2, "fighter"),
    ("[fighter]\n[[fighter]]", "table-clash", 2, "fighter"),
    ("fighter = []\n[[fighter]]", "table-clash", 2, "fighter"),
    ("hp = 1\nhp = 2", "key-twice", 2, "hp"),
    ("a = { hp = 1, hp = 2 }", "key-twice", 1, "hp"),
    ("name = Karl", "text", 1, "Karl"),
    ("name = Хан Курдюк  # the chief", "text", 1, "Хан Курдюк"),
    ("damage = 1d100", "text", 1, "1d100"),
    ("damage = 2d6 + 3", "text", 1, "2d6 + 3"),
    ("a = { damage = 1d100, hands = 2 }", "text", 1, "1d100"),
    ("weapons = [sword, dagger]", "text", 1, "sword"),
    ("fumbles = True", "boolean", 1, "True"),
    ("fumbles = нет", "boolean", 1, "нет"),
    ("hp =", "no-value", 1, ""),
    ("hp: 100", "colon", 1, "hp"),
    ("a = 1,5", "number", 1, ""),
    ("a = 10%", "number", 1, ""),
    ("a = 007", "number", 1, ""),
    ("a = 1 000", "number", 1, ""),
    ("a = .5", "number", 1, ""),
    ("a = −5", "minus", 1, ""),
    ("at = (1, 2)", "list", 1, ""),
    ('weapons = "sword", "dagger"', "list", 1, ""),
    ("hp = 1,", "last-comma", 1, ""),
    ("hp = 1, body = 2", "one-a-line", 1, ""),
    ("hp = 1 body = 2", "one-a-line", 1, ""),
    ("// a note", "comment", 1, ""),
    ("hp = 1;", "comment", 1, ""),
    ('name = "Karl\nhp = 1', "open-quote", 1, ""),
    ("name = 'Karl\nhp = 1", "open-quote", 1, ""),
    ('name = "Karl', "open-quote", 1, ""),
    ('a = 1\nmap = """\n...\n...', "open-text", 2, '"""'),
    ('name = "Karl "the Bold""', "inner-quote", 1, ""),
    ("name = 'D'Arvo'", "inner-quote", 1, ""),
    ('weapons = ["sword" "dagger"]', "comma", 1, ""),
    ("at = [1 2]", "comma", 1, ""),
    ("a = [\n  { b = 1 }\n  { b = 2 }\n]", "comma", 3, ""),
    ("a = { b = 1 c = 2 }", "comma", 1, ""),
    ("at = [1, 2\nhp = 1", "open-list", 2, ""),
    ("at = [1, 2", "open-list", 1, ""),
    ("at = [1, 2,\n[[fighter]]", "open-list", 2, ""),
    ("at = [1, 2]]", "stray-bracket", 1, ""),
    ("a = {\n  b = 1\n}", "braces", 1, ""),
    ("a = { b = 1, }", "braces", 1, ""),
    ("a = { b = 1", "braces", 1, ""),
    ("[house", "heading", 1, ""),
    ("[[fighter]", "heading", 1, ""),
    ("[fighter]]", "heading", 1, ""),
    ('{"hp": 1}', "json", 1, ""),
    ("My house rules", "no-key", 1, ""),
    ("Мои правила", "no-key", 1, ""),
    ('name = "Ka\x07rl"', "unseen", 1, ""),
    ("\u200bhp = 1", "unseen", 1, ""),
]


def error_in(text):
    with pytest.raises(BadInput) as caught:
        parse_toml(text)
    return caught.value


@pytest.mark.parametrize(("text", "key", "line", "word"), SLIPS, ids=[slip[0] for slip in SLIPS])
def test_a_slip_is_named_with_its_line(text, key, line, word):
    for end in ("", "\n"):
        error = error_in(f"# first\n{text}{end}")
        assert (error.key, error.details["line"], error.details["word"]) == (f"toml-{key}", str(line + 1), word)
    assert all(str(line + 1) in Language(code).error(error) for code in LANGUAGES)


@pytest.mark.parametrize("text", ["a = «Карл»", 'a = "Karl”\n', "a = [“x”]", "[weapon.«коса»]"])
def test_curly_quotes(text):
    assert error_in(text).key == "error-curly-quotes"


def test_a_path_whose_backslashes_all_happen_to_be_escapes():
    error = error_in('extends = "C:\\new\\base.toml"')
    assert (error.key, error.where) == ("toml-backslash-path", ("extends",))


def test_any_mistyped_file_gets_a_message_without_the_parsers_english():
    text, dice = (Path(__file__).parents[2] / "examples" / "yard.toml").read_text(encoding="utf-8"), random.Random(1)
    told = 0
    for _ in range(1000):
        at = dice.randrange(len(text))
        typed = text[:at] + dice.choice(["", *"\"'[]{}=,.\\\n я"]) + text[at + dice.randrange(2) :]
        try:
            tomllib.loads(typed)
        except ValueError as error:
            assert str(error)[:12] not in Language("ru").error(error_in(typed))
            told += 1
    assert told > 300
