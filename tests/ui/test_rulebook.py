import re
from pathlib import Path

import pytest

from game.content.rulebook import load_rules
from game.content.topics import _outline, search, topic_lines, topics
from game.rulesets import RULE_SETS
from game.text.language import LANGUAGES, Language
from tests.screens import Player


def text(book, topic, language="en"):
    return "\n".join(line.flat for line in topic_lines(Language(language), book, topic))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_topic_says_where_each_paragraph_comes_from(rules, language):
    say, book = Language(language), load_rules(rules)
    marks = {f"[{say.word(source)}]" for source in ("printed", "ruling", "added")}
    for topic in topics(book):
        assert say(f"book-{topic}")
        assert {line.sums for line in topic_lines(say, book, topic) if line.text and line.tone != "quiet"} <= marks


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_house_rule_is_under_some_topic(rules):
    book = load_rules(rules)
    assert (
        set(book.switches) - {key for topic in topics(book) for key in _outline()[topic].get("switches", ())} == set()
    )


def test_it_shows_the_numbers_in_force_and_marks_the_changed_ones():
    book = load_rules("d100").with_house({"fist_die": 12})
    assert "A punch rolls 1d12." in text(book, "fists")
    assert "fist_die = 12  [house rule]" in text(book, "fists")
    assert "fist_die = 35  [printed]" in text(load_rules("d100"), "fists")


def test_a_rule_set_shows_only_what_it_has():
    assert not {"spells", "fate", "quality", "pools"} & set(topics(load_rules("d100")))
    assert not {"guard", "fumble"} & set(topics(load_rules("d6")))


@pytest.mark.parametrize(("language", "words", "topic"), [("en", "FUMBLE", "fumble"), ("ru", "кулаками", "fists")])
def test_a_search_puts_the_topic_of_that_name_first(language, words, topic):
    assert search(Language(language), load_rules("combined"), words)[0] == topic


def test_a_search_finds_gear_too_and_says_when_it_finds_nothing():
    player = Player().title().press("b /").type("zzz").press("enter")
    assert "Nothing mentions" in player.text
    player.press("backspace backspace backspace").type("brigand").press("enter")
    assert "absorbs 300" in player.select("Brigandine").text


def test_a_line_of_the_log_leads_to_its_rule():
    player = Player().play("duel").press("d d enter p")
    player.screen.point_at(next(n for n, line in enumerate(player.screen.lines) if line.sums.endswith(" guard")))
    assert "Defending rolls 1d100" in player.press("enter").text


def test_every_catalogue_entry_can_be_read():
    player = Player("ru").title().press("b").choose("Каталоги")
    for index in range(len(player.screen.items)):
        player.screen.index = index
        assert all(item.lines for item in player.press("enter").screen.items)
        player.press("escape")


@pytest.mark.parametrize(
    ("rules", "topic", "words", "source"),
    [
        ("d100", "time", "doesn't always wait", "printed"),
        ("d100", "time", "frozen", "ruling"),
        ("d6", "focus", "your own test", "printed"),
        ("d6", "focus", "to your attack", "ruling"),
        ("d6", "pools", "At most 6", "printed"),
        ("d6", "pools", "max_dice", "printed"),
        ("d6", "pools", "30 or more on 6", "printed"),
        ("d6", "pools", "5 a die", "ruling"),
        ("d6", "spells", "One spell a turn, out", "ruling"),
        ("d6", "hands", "its own damage", "ruling"),
        ("d6", "defences", "at a risk", "printed"),
        ("d6", "defences", "fails with a 1", "added"),
        ("d6", "schools", "danger of its own", "printed"),
        ("d6", "schools", "critical failure", "added"),
    ],
)
def test_a_paragraph_is_marked_as_the_tabletop_has_it(rules, topic, words, source):
    (line,) = (line for line in text(load_rules(rules), topic).splitlines() if words in line)
    assert line.endswith(f"[{source}]")


@pytest.mark.parametrize("rules", ["d100", "d6"])
def test_the_manual_marks_each_house_rule_as_the_game_does(rules):
    manual = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")
    section, switches = manual.split(f"\n## {rules}\n")[1].split("\n## ")[0], load_rules(rules).switches
    rows = re.findall(r"^(.*)\| (printed|ruling|added) \|$", section, re.MULTILINE)
    marked = [(key, source) for row, source in rows for key in re.findall(r"`(\w+)[` ]", row) if key in switches]
    assert len(marked) > 5
    assert marked == [(key, switches[key]) for key, _ in marked]
