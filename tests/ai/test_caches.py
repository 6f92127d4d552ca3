"""What a veteran keeps from one decision to the next saves time, and never changes a choice."""

import sys
from collections import Counter

import pytest
from msgspec import structs

from game.ai.veteran.averages import Gait, gait
from game.ai.veteran.cell_sets import cell_sets_of
from game.ai.veteran.memory import Asked, Latest
from game.ai.veteran.profiles import profile_of, same_profile
from game.ai.veteran.tactic import Veteran
from game.content.fields import generate
from game.content.rulebook import shipped_rules
from game.core.field import field_of
from game.core.sheet import Sheet
from game.lab.batches import Trial, play_batch
from game.model.values import Bonus
from game.rulesets import begin
from tests.ai.crowds import RULES, crowd
from tests.ai.drawn import Watch, drawn


def caches():
    modules = [module for name, module in sys.modules.items() if name.startswith("game.ai.")]
    things = {id(thing): thing for module in modules for thing in vars(module).values()}.values()
    return [thing for thing in things if hasattr(thing, "cache_clear") and not isinstance(thing, type)]


def forgetful():
    # The dice's own averages are slow to work out again, and are keyed by plain numbers and house rules.
    kept = [one for one in caches() if not one.__module__.endswith(("averages", "odds.dice", "paths"))]

    class Forgetful(Veteran):
        def choose(self, view, decision):
            for cache in kept:
                cache.cache_clear()
            return super().choose(view, decision)

    return Forgetful


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("seed", [1, 2])
def test_a_fight_is_the_same_late_in_a_batch_as_with_nothing_kept(rules, seed):
    scene = crowd(rules, seed, most=2)
    play_batch(Trial(scene), 1, range(3))
    late = play_batch(Trial(scene), 1, range(3, 4))
    alone = play_batch(Trial(scene, own_ai=dict.fromkeys(("blue", "red", "green"), forgetful())), 1, range(3, 4))
    assert late.tally.attacks > 0
    assert late == alone


def test_every_cache_is_bounded():
    bounds = [1 if type(one) is Latest else one.cache_info().maxsize for one in caches()]
    assert len(bounds) > 10
    assert None not in bounds


@pytest.mark.parametrize("field", Sheet.__struct_fields__)
def test_a_remembered_choice_is_keyed_by_every_field_of_every_sheet(field):
    watch = Watch(drawn("d6", "Aa"))
    view, decision, other = watch.battle.view("blue"), watch.battle.pending[0], watch["a"]
    changed = structs.replace(view, fighters=view.fighters | {other.id: structs.replace(other, **{field: "other"})})
    assert Asked(view, decision) == Asked(structs.replace(view, fighters=dict(view.fighters)), decision)
    assert Asked(view, decision) != Asked(changed, decision)


def test_fighters_of_one_name_with_different_weapons_do_not_share_a_profile():
    def profile(damage):
        watch = Watch(drawn("d100", "Aa", A={"weapons": [{"name": "x", "damage": damage}]}))
        return profile_of(watch.battle.view(), watch["A"])

    assert profile("1d50") is profile("1d50")
    assert profile("1d50") is not profile("1d60")


@pytest.mark.parametrize("rules", RULES)
def test_sheets_are_taken_for_the_same_profile_only_when_they_have_it(rules):
    seen, verdicts = {}, Counter()

    def decide(view, decision):
        for sheet in view.standing():
            was, seen[sheet.id] = seen.get(sheet.id, sheet), sheet
            verdicts[same_profile(was, sheet), profile_of(view, was).sheet == profile_of(view, sheet).sheet] += 1
        return Veteran(1).decide(view, decision)

    for seed in (1, 2, 3):
        seen.clear()
        with begin(crowd(rules, seed), seed) as battle:
            battle.play_out(decide)
    assert verdicts[True, True] > verdicts[False, False] > 0
    assert not verdicts[True, False]


@pytest.mark.parametrize("field", Bonus.__struct_fields__)
def test_a_shared_gait_leaves_out_no_bonus_that_counts(field):
    house, totals = shipped_rules("combined").rules.house, Bonus(**{field: 2})
    assert vars(gait(house, totals, 2, True)) == vars(Gait(house, totals, 2, True))


@pytest.mark.parametrize("reach", [1, 2, 6])
def test_a_zone_is_just_what_the_rules_say_is_in_reach(reach):
    field = field_of(generate("crypt", 1, 13, 9), 1)
    cell_sets = cell_sets_of(field)
    for cell in field.tiles:
        in_reach = {other for other in field.tiles if field.reaches(cell, other, reach)}
        assert set(cell_sets.cells(cell_sets.zones(reach)[cell])) == in_reach
