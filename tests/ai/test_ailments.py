"""A veteran prices the ailments that a weapon inflicts, and knows what they stop an enemy from doing."""

import pytest

from game.ai.veteran.plans import Planner
from game.ai.veteran.situation import Situation
from game.ai.veteran.threats import free_attacks
from game.model.orders import Attack, Draw
from tests.ai.drawn import BLADE, Watch, drawn
from tests.fights import SWORD, trait

PROOFS = {"venom": "poison_proof", "thunder": "steady", "sharpened": "bloodless"}
DIRE = {"d6": {"poison": 9, "bleeding": 9}, "combined": {"poison": 60, "bleeding": 60, "keen_share": 30}}
each_rules = pytest.mark.parametrize("rules", DIRE)
each_property = pytest.mark.parametrize("property", PROOFS)


def fighter(rules, *properties, **keys):
    plain, naked = (BLADE, {}) if rules == "d6" else (SWORD, {"body": 0})
    return {"weapons": [plain | {"name": name or "plain", "property": name} for name in properties]} | naked | keys


@each_rules
@each_property
def test_it_goes_first_for_the_enemy_whose_weapon_ails(rules, property):
    for bearer in "ab":
        enemies = {name: fighter(rules, property if name == bearer else "") for name in "ab"}
        watch = Watch(drawn(rules, "Aa Bb", DIRE[rules], **enemies))
        assert next(order for order in watch.orders("A") if type(order) is Attack).target == watch.ids[bearer]


@each_rules
@each_property
def test_it_takes_up_such_a_weapon_unless_the_enemy_is_proof_against_it(rules, property):
    def draws(**enemy):
        foe = fighter(rules, "", hp=900, **({"strength": 30} if rules == "d6" else {})) | enemy
        owner = fighter(rules, "", property, hp=900)
        watch = Watch(drawn(rules, "A.............a", DIRE[rules], A=owner, a=foe))
        situation = Situation(watch.battle.view("blue"), watch.asked("A"))
        return [swap.orders[-1] for swap in Planner(situation, 2).swaps] == [Draw(property)]

    assert draws()
    assert not draws(traits=trait(**{PROOFS[property]: 1}))


def test_it_fears_no_free_attack_from_the_stunned():
    def feared(**enemy):
        watch = Watch(drawn("combined", "Aa", a=enemy))
        return free_attacks(Situation(watch.battle.view("blue"), watch.asked("A")))

    assert feared()[0] > 0
    assert feared(effects=["stun"]) is None
