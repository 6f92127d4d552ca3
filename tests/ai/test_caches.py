"""What a veteran keeps from one decision to the next saves time, and never changes a choice."""

import sys

import pytest
from msgspec import structs

from game.ai.veteran.memory import Asked, Latest
from game.ai.veteran.profiles import profile_of
from game.ai.veteran.tactic import Veteran
from game.core.sheet import Sheet
from game.lab.batches import Trial, play_batch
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
