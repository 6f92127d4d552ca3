import pytest

from tests.fights import BOLT, SWORD, d6, karl, refused, scene, trait, wolf

GREAT, SMALL = {"name": "maul", "hands": 2}, {"name": "knife"}


@pytest.mark.parametrize(
    ("rules", "keys", "why"),
    [
        ("d100", {"weapons": [SWORD] * 5}, "too-many-weapons"),
        ("combined", {"weapons": [SWORD] * 5}, "too-many-weapons"),
        ("d6", {"weapons": [GREAT, GREAT, SMALL]}, "slots"),
        ("d6", {"weapons": [SMALL] * 5}, "slots"),
        ("d6", {"spells": [BOLT | {"name": name} for name in "abcd"]}, "too-many-spells"),
        ("d6", {"schools": {"ash": 1, "ice": 1}}, "too-many-schools"),
        ("d6", {"schools": {"ash": 1}, "spells": [BOLT | {"school": {"name": "ash"}, "level": 2}]}, "spell-unlearnt"),
        ("d6", {"weapons": [SMALL | {"qualities": ["common", "rare"], "quality": "epic"}]}, "quality-cap"),
        ("d6", {"weapons": [SMALL | {"quality": "rare", "upgrades": ["melee", "strength"]}]}, "upgrades"),
        ("d6", {"weapons": [SMALL | {"quality": "epic", "upgrades": ["melee", "melee", "strength"]}]}, "upgrades"),
        ("d100", {"max_hp": 99}, "hp-over-max"),
        ("d100", {"spells": [BOLT]}, "foreign-key"),
        ("d100", {"toughness": 1}, "foreign-key"),
        ("d100", {"fate": True}, "foreign-key"),
        ("d100", {"weapons": [SWORD | {"quality": "rare"}]}, "foreign-key"),
    ],
)
def test_a_fighter_who_breaks_a_rule_is_refused_with_the_reason(rules, keys, why):
    with refused(f"error-{why}"):
        scene(rules, [karl(**keys), wolf()])


@pytest.mark.parametrize("weapons", [[GREAT, GREAT], [SMALL, GREAT, SMALL], [SMALL] * 4])
def test_what_two_slots_hold(weapons):
    assert len(d6([karl(weapons=weapons), wolf()])["Karl"].weapons) == len(weapons)


@pytest.mark.parametrize(("schools", "top"), [("ab", 3), ("abc", 2), ("abcd", 1)])
def test_each_further_school_lowers_the_top_mastery(schools, top):
    scene("d6", [karl(traits=trait(schools=3), schools=dict.fromkeys(schools, top)), wolf()])
    with refused("error-mastery"):
        scene("d6", [karl(traits=trait(schools=3), schools=dict.fromkeys(schools, top + 1)), wolf()])
