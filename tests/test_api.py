import re

import pytest

from game import api
from game.assets import ASSETS


class Idle(api.Tactic):
    def choose(self, view, decision):
        return api.orders("wait", view, decision)


@pytest.mark.parametrize("rules", ["d100", "d6"])
def test_ones_own_tactic_leads_a_side_or_a_fighter(rules):
    scene = api.load_scene("karl vs deserter", rules)
    for who in ("blue", "Karl"):
        results = api.simulate(scene, 5, seed=1, ai={who: Idle, "red": "berserk"})
        assert results.wins == {"blue": 0, "red": 5}


def test_results_agree_with_themselves():
    results = api.simulate(api.load_scene("duel"), 30, seed=3, ai={"blue": "berserk", "red": "cautious"})
    assert sum(results.rounds.values()) == sum(results.wins.values()) + results.draws + results.stalemates == 30
    assert results.mean_rounds == sum(length * count for length, count in results.rounds.items()) / 30
    rate = results.win_rate("blue")
    assert rate.low < rate.value == results.wins["blue"] / 30 < rate.high
    assert (results.json["seed"], results.json["wins"]) == (3, results.wins)


def test_changes_are_python_values():
    scene = api.load_scene("duel", changes={"house.fumbles": False, "Karl.hp": 7, "Karl.weapons": ["axe", "pike"]})
    karl = scene.fighters[0]
    assert (scene.rules.house.fumbles, karl.hp, [weapon.name for weapon in karl.weapons]) == (False, 7, ["axe", "pike"])


@pytest.mark.parametrize("options", [{"ai": {"bleu": "berserk"}}, {"ai": {"blue": "wizard"}}, {"fights": 0}])
def test_bad_input_can_be_explained(options):
    with pytest.raises(api.BadInput) as error:
        api.simulate(api.load_scene("duel"), **options)
    assert api.explain(error.value) != api.explain(error.value, "ru")


def test_the_manual_names_everything_public_and_its_example_runs(capsys):
    manual = (ASSETS.parent / "docs" / "api.md").read_text(encoding="utf-8")
    assert [name for name in api.__all__ if f"`{name}" not in manual] == []
    exec("\n".join(re.findall(r"```python\n(.*?)```", manual, re.DOTALL)), {"__name__": "manual"})
    assert "%" in capsys.readouterr().out


def test_the_questions_give_flat_rows_and_print_briefly():
    rules, quick = {"extends": "d100", "weapon": {"sword": {"damage": 7}}}, {"ai": "berserk", "seed": 1}
    answers = [
        api.odds("mercenary vs karl", "Mercenary", "Karl", rules=rules),
        api.compare("duel", {"Karl.hp": 1}, 4, **quick),
        api.sweep("duel", {"Karl.hp": range(1, 4), "house.fumbles": [True, False]}, 2, **quick),
        api.matrix("weapons", ["sword", "axe"], 2, rules=rules, **quick),
        api.simulate(api.load_scene("duel"), 2, seed=1),
    ]
    assert [len(answer.rows) for answer in answers[2:]] == [6, 2, 2]
    assert api.show("sword", rules=rules)["damage"] == 7
    for answer in answers:
        assert {type(value) for row in answer.rows for value in row.values()} <= {str, int, float, bool, type(None)}
        assert len(repr(answer)) < 200


def test_an_error_reads_as_its_message():
    with pytest.raises(api.BadInput) as error:
        api.price("sword", rules={"weapon": {"sword": {"damgae": 1}}})
    assert str(error.value) == api.explain(error.value) and "damage" in str(error.value)
