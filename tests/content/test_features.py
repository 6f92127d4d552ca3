import pytest

from game.content.rulebook import load_rules
from game.content.schema import read_damage
from game.content.variants import changed_rules
from game.model.errors import BadInput
from game.model.values import Dice
from game.text.language import LANGUAGES, Language
from game.text.sheets import numbers
from tests.fights import d100, karl, refused, wolf


@pytest.mark.parametrize(
    ("written", "dice"),
    [
        ("2d50", Dice(50, 0, (50,))), ("1d8+1d6+3", Dice(8, 3, (6,))), ("d%", Dice(100)), ("2к6", Dice(6, 0, (6,))),
        ("1 D 6 − 1", Dice(6, -1)), ("3 + d4", Dice(4, 3)), (7, Dice(0, 7)),
    ],
)  # fmt: skip
def test_dice_as_people_write_them(written, dice):
    assert read_damage(written) == dice == read_damage(str(dice))


@pytest.mark.parametrize("written", ["0d6", "2d6-1d4", "d", "2d6+", "", "2 6", "21d6", "1d1", "-5"])
def test_what_is_not_dice(written):
    with pytest.raises(BadInput):
        read_damage(written)


@pytest.mark.parametrize(
    ("entry", "key", "where"),
    [
        ({"on": "hit", "damage": 1}, "error-trigger-target", "when"),
        ({"on": "turn_end", "target": "other", "damage": 1}, "error-no-other", "target"),
        ({"on": "turn_end", "if": ["other.wounded"], "damage": 1}, "error-no-other", "if"),
        ({"on": "turn_end"}, "error-no-parts", "when"),
        ({"on": "turn_end", "strike": 100}, "error-strikes-self", "strike"),
        ({"on": "turn_end", "damage": 1, "range": 3}, "error-trigger-range", "range"),
        ({"on": "turn_end", "damage": 1, "spares_target": True}, "error-needs-key", "spares_target"),
        ({"on": "turn_end", "inflict": ["burnt"]}, "error-choice", "inflict"),
        ({"on": "turn_end", "summon": "gobbin"}, "error-choice", "summon"),
        ({"on": "turn_end", "psi": 1}, "error-foreign-key", "when"),
        ({"on": "sneeze", "damage": 1}, "error-choice", "on"),
        ({"damage": 1}, "error-needs-key", "damage"),
        ({"if": ["wounded"]}, "error-when-empty", "when"),
        ({"if": ["wonded"], "bonus": {"damage": 1}}, "error-condition", "if"),
        ({"radius": 2, "bonus": {"damage": 1}}, "error-aura", "target"),
        ({"chance": 50, "bonus": {"damage": 1}}, "error-needs-key", "chance"),
        ({"harms": True, "bonus": {"damage": 1}}, "error-unknown-key", "when"),
    ],
)
def test_a_trigger_that_makes_no_sense_is_refused_with_its_key(entry, key, where):
    with refused(key) as caught:
        load_rules("d100").amended({"trait": {"odd": {"when": [entry]}}}).get("trait", "odd")
    assert caught.value.where[-1] == where
    assert all("trait.odd" in Language(code).error(caught.value) for code in LANGUAGES)


@pytest.mark.parametrize(
    ("section", "entry", "key"),
    [
        ("ability", {"damage": 1, "slot": "body"}, "error-needs-key"),
        ("ability", {"push": 1, "spares_blocker": True}, "error-needs-key"),
        ("ability", {"intercept": True}, "error-intercept"),
        ("effect", {"then": ["stun"]}, "error-needs-key"),
        ("effect", {"turns": 1, "then": ["stunn"]}, "error-choice"),
        ("trait", {"when": [{"on": "moved", "within": 1, "heal": 1}]}, "error-needs-key"),
        ("trait", {"when": [{"on": "moved", "whose": "enemy", "heal": 1}]}, "error-trigger-target"),
        ("trait", {"when": [{"on": "moved", "if": ["hp < other.hp"], "heal": 1}]}, "error-no-other"),
        ("trait", {"when": [{"on": "moved", "if": ["5 < margin"], "heal": 1}]}, "error-no-blow"),
        ("trait", {"when": [{"if": ["other.maxhp > 5"], "bonus": {"aim": 1}}]}, "error-number"),
        ("trait", {"when": [{"if": ["helmet"], "bonus": {"aim": 1}}]}, "error-comparison"),
        ("trait", {"when": [{"if": ["1 < 2"], "bonus": {"aim": 1}}]}, "error-comparison"),
        ("trait", {"when": [{"if": ["inflicted.nothing"], "bonus": {"aim": 1}}]}, "error-condition-id"),
        ("trait", {"when": [{"per": "adjacent.nobody", "bonus": {"aim": 1}}]}, "error-condition-id"),
        ("trait", {"when": [{"per": "5", "bonus": {"aim": 1}}]}, "error-per-number"),
        ("ability", {"damage": 1, "actions": 0}, "error-range"),
        ("tactic", {"steps": [{"orders": "atack, defend"}]}, "order-unknown-verb"),
        ("trait", {"when": [{"on": "turn_end", "heal": 1}] * 21}, "error-long"),
    ],
)
def test_other_entries_that_make_no_sense(section, entry, key):
    with refused(key):
        load_rules("d100").amended({section: {"odd": entry}}).get(section, "odd")


def test_under_d100_a_scene_may_name_the_other_games_supplies_and_ailments():
    fighters = [karl(hp=10, max_hp=100, supplies=["healing_draught"]), wolf(effects=["poison"])]
    fight = d100(fighters, "Karl: drink healing draught", "", "")
    assert (fight["Karl"].hp, fight["Wolf"].hp) == (70, 92)
    assert load_rules("d100").entries["supply"] == {}


@pytest.fixture
def later(monkeypatch):
    """A catalogue with an effect, and a weapon that inflicts it, that the first release didn't have."""
    shipped = {
        "effect": {"soot": {"turns": 5}},
        "weapon": {"brand": {"damage": "1d6", "when": [{"on": "hit", "target": "other", "inflict": ["soot"]}]}},
    }
    book = load_rules("d100").with_entries(shipped, shipped=True)
    monkeypatch.setattr("game.content.rulebook.shipped_rules", lambda _: book)
    return book


def inflicted_turns(book):
    return book.rules.effects[book.get("weapon", "brand").when[0].inflict[0]].turns


def test_a_users_entry_with_a_later_id_stands_alone(later):
    book = later.amended({"effect": {"soot": {"tied": True}}})
    assert (book.get("effect", "soot").turns, inflicted_turns(book)) == (0, 5)


def test_it_changes_the_shipped_one_if_it_is_of_its_own_kind_or_set_by_the_lab(later):
    assert inflicted_turns(later.amended({"effect": {"soot": {"kind": "soot", "turns": 9}}})) == 9
    assert inflicted_turns(changed_rules(later, ["effect.soot.turns=8"])) == 8


def test_an_id_of_the_first_release_still_merges():
    sword = load_rules("d100").amended({"weapon": {"sword": {"price": 1}}}).get("weapon", "sword")
    assert (sword.price, sword.damage) == (1, load_rules("d100").get("weapon", "sword").damage)


def test_a_condition_calls_what_it_names_by_its_label():
    book = load_rules("d100")
    assert "удар с размаху" in numbers(Language("ru"), book.rules, book.get("trait", "short_winded"))
