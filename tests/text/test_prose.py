"""The log of seeded fights: every event has its sentence, and the arithmetic adds up."""

import re
from functools import cache
from random import Random

import pytest
from msgspec import Struct, structs

from game.ai.seats import view_for
from game.content.rulebook import load_rules
from game.content.skirmish import foes, heroes, skirmish
from game.model import events as e
from game.records.match import Match
from game.rulesets import RULE_SETS
from game.text.language import LANGUAGES, Language
from game.text.prose import Narrator
from tests.fights import SWORD, combined, d6, karl, wolf
from tests.rulesets.test_contract import random_scene

# A run of signed terms, each with its words, and then the result.
EQUATION = re.compile(r"(\(*\d[\d+]*\)?(?: [+−×] \d+%?(?: [^\W\d]+)*\)?)*) = (\d+)")


def in_russian(value):
    """With a Russian label on every entry."""
    if isinstance(value, Struct):
        own = {name: in_russian(inner) for name, inner in structs.asdict(value).items()}
        return type(value)(**own | ({"label": {"ru": "нечто"}} if "label" in own else {}))
    if isinstance(value, dict):
        return {key: in_russian(inner) for key, inner in value.items()}
    return tuple(map(in_russian, value)) if isinstance(value, tuple) else value


def fought(match):
    battle = match.battle
    while not battle.over:
        if not battle.pending:
            match.next_round()
            continue
        decision = battle.pending[0]
        tactic = match.seats[decision.fighter]
        match.commit(decision.fighter, tactic.decide(view_for(battle, decision, tactic), decision))
    return match.events, battle.view()


@cache
def fights(rules):
    book, played = load_rules(rules), []
    for seed in range(16):
        luck = Random(seed)
        companies = {"blue": luck.sample(heroes(book), 3), "red": luck.sample(foes(book), 4)}
        leaders = {"blue": ("recruit", "random")[seed % 2], "red": "recruit"}
        scene = skirmish(book, luck.choice(["meadow", "village"]), seed, companies, leaders)
        played.append(fought(Match.begin(scene, seed)))
    if rules == "d6":  # what chance can't be trusted to bring about
        mage = karl(name="Карл", athletics=2, sorcery=2, psi=9, schools={"flame": 1}, spells=["firebolt"])
        rare = d6([mage, wolf(name="Волк")], "Карл: cast firebolt Волк, check athletics 7 psi 6 [1 1 3 5]")
        played.append((rare.events, rare.view))
    for seed in range(1, 24, 2):  # random triggers and abilities
        match = Match.begin(in_russian(random_scene(rules, seed)), seed)
        match.lead(dict.fromkeys("abc", "random"))
        played.append(fought(match))
    return played


@cache
def told(rules, code):
    narrator = Narrator(Language(code), reveal=True)
    return [(event, narrator.tell(event, view)) for events, view in fights(rules) for event in events]


def worked_out(terms):
    """Left to right, which is how the log brackets its sums. A percentage rounds down."""
    total = 0
    for sign, number, percent in re.findall(r"([+−×]?) ?\(*(\d+)(%?)", terms):
        if sign == "×":
            total = total * int(number) // (100 if percent else 1)
        else:
            total += int(number) * (-1 if sign == "−" else 1)
    return total


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_kind_of_event_is_told(code):
    kinds = {type(event) for rules in RULE_SETS for event, line in told(rules, code) if line}
    assert set(e.Event.__subclasses__()) - kinds == {
        e.TurnBegan,
        e.Overruled,
        e.FateKept,
    }  # the last two are told in tests/referee


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_arithmetic_adds_up(rules, code):
    sums = [line.sums for _, line in told(rules, code) if line]
    equations = [found for text in sums for found in EQUATION.findall(text)]
    assert len(equations) == sum(text.count("=") for text in sums) > 100
    assert [(terms, result) for terms, result in equations if worked_out(terms) != int(result)] == []


@pytest.mark.parametrize("rules", ["d100", "combined"])
def test_a_blow_ends_in_the_damage_done(rules):
    for event, line in told(rules, "en"):
        if isinstance(event, e.Struck):
            assert re.search(rf"(^|= ){event.damage} HP$|damage stops at 0$", line.sums), line


@pytest.mark.parametrize("rules", RULE_SETS)
def test_russian_has_no_english_left_in_it(rules):
    lines = [line for _, line in told(rules, "ru") if line]
    assert [line for line in lines if re.search("[A-Za-z_]{2}", line.text + line.sums)] == []


def test_sentences_vary():
    guards = [line.text.split()[-1] for event, line in told("d100", "en") if isinstance(event, e.Guarded)]
    assert len(set(guards[:3])) == 3


@pytest.mark.parametrize(("roll", "told"), [(30, True), (60, False)])
def test_the_dying_do_not_come_round(roll, told):
    fight = combined([karl(weapons=[SWORD]), wolf(hp=50, effects=["stun"])], f"Karl: attack [{roll}]")
    lines = Narrator(Language("en")).tell_all(fight.events, fight.view)
    assert ("Wolf comes round." in [line.text for line in lines]) == told
