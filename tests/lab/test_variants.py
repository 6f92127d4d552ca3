import pytest

from game.content.variants import load_changed_rules, load_variant
from game.lab.sweep import values_of
from game.model.errors import BadInput
from game.model.fighter import Fighter

MATCHUP = "karl vs 2 goblin"


def changed(*changes):
    return load_variant(MATCHUP, None, changes)


@pytest.mark.parametrize("text", ["2 pikeman vs 3 goblin", "2 Pikemen vs 3 goblins", "2 пикинёра против 3 гоблинов"])
def test_a_matchup_needs_no_file(text):
    assert [(f.kind, f.side) for f in load_variant(text).fighters] == [("pikeman", "blue")] * 2 + [
        ("goblin", "red")
    ] * 3


@pytest.mark.parametrize(
    ("who", "places"),
    [
        ("Karl", [0]), ("Карл", [0]), ("fighter.karl", [0]), ("goblin", [1, 2]), ("гоблин", [1, 2]), ("red", [1, 2]),
        ("Goblin 2", [2]), ("гоблин 1", [1]),
    ],
)  # fmt: skip
def test_a_setting_finds_its_fighters(who, places):
    fighters = changed(f"{who}.hp=7").fighters
    assert [place for place, fighter in enumerate(fighters) if fighter.hp == 7] == places
    assert [(f.name, f.at) for f in fighters] == [(f.name, f.at) for f in changed().fighters]


@pytest.mark.parametrize("path", ["Karl.weapons.1", "Karl.weapons.zweihander", "weapon.zweihander"])
def test_a_setting_reaches_into_a_weapon(path):
    weapon, spare = changed(f"{path}.damage=1d20").fighters[0].weapons
    assert (weapon.name, str(weapon.damage), weapon.hands, spare.name) == ("zweihander", "1d20", 2, "dagger")


@pytest.mark.parametrize("written", ["axe+dagger", "axe, dagger", '["axe", "dagger"]'])
def test_a_list_needs_no_brackets(written):
    assert [weapon.name for weapon in changed(f"Karl.weapons={written}").fighters[0].weapons] == ["axe", "dagger"]


def test_one_part_of_a_bonus_leaves_the_others():
    scene = changed("Karl.people.bonus.hp=5", "upgrades.strength.charge=1")
    assert scene.fighters[0].people.bonus.parts() == {"hp": 5, "healing": 10}
    assert scene.rules.upgrades["strength"].parts() == {"damage": 4, "charge": 1, "fists": 10}


def test_a_setting_reaches_into_a_weapon_that_the_scene_defines(tmp_path):
    fighters = "".join(f'[[fighter]]\nname = "{n}"\nside = "{n}"\nhp = 9\nweapons = ["blade"]\n' for n in "AB")
    (tmp_path / "s.toml").write_text(f'weapon.blade.damage = "1d9"\n{fighters}')
    scene = load_variant(str(tmp_path / "s.toml"), None, ["A.weapons.1.reach=2"])
    assert [(str(f.weapons[0].damage), f.weapons[0].reach) for f in scene.fighters] == [("1d9", 2), ("1d9", 1)]


def test_house_rules_and_rule_sets():
    rules = changed("house.fumbles=False", "house.defence=each", "rules=d100").rules
    assert (rules.base, rules.house.fumbles, rules.house.defence) == ("d100", False, "each")


def test_a_whole_rule_set_is_changed_and_the_shipped_one_is_not():
    book = load_changed_rules("d100", ["rules=d6", "Карл.hp=7", "armoury.point=3"])
    assert (book.rules.base, book.one(Fighter, "karl").hp, book.armoury.point) == ("d6", 7, 3)
    assert load_changed_rules("d6", []).one(Fighter, "karl").hp == 24


@pytest.mark.parametrize(
    ("change", "key"),
    [
        ("Karl", "error-set"), ("defence=each", "lab-set-house"), ("weapon.sword=3", "lab-set-key"),
        ("Kral.hp=1", "error-set-target"), ("weapon.swrod.price=1", "error-unknown-entry"),
        ("Karl.hp.x=1", "error-type"), ("Karl.gear.9.price=1", "error-unknown-key"), ("house.die=1", "error-range"),
    ],
)  # fmt: skip
def test_a_bad_setting_is_named(change, key):
    with pytest.raises(BadInput) as error:
        changed(change)
    assert (error.value.key, error.value.where[0]) == (key, change)


@pytest.mark.parametrize(
    ("written", "values"),
    [
        ("0..40:20", ["0", "20", "40"]), ("3..1", ["3", "2", "1"]), ("1d60..1d100:40", ["1d60", "1d100"]),
        ("axe, pike+dagger", ["axe", "pike+dagger"]), ("[1,1],[2,1]", ["[1,1]", "[2,1]"]),
        ("", ["each", "first", "pool"]),
    ],
)  # fmt: skip
def test_the_values_of_a_sweep(written, values):
    assert values_of("house.defence", written) == values


@pytest.mark.parametrize("written", ["", "5", "1..999999999:1"])
def test_a_sweep_needs_a_sensible_number_of_values(written):
    with pytest.raises(BadInput):
        values_of("house.charge", written)
