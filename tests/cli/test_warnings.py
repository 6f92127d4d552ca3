"""What `check` accepts runs, and what can do nothing gets a warning."""

import re

import pytest

from game.content.rulebook import load_rules
from game.content.scenes import load_scene, shipped_scenes
from game.content.variants import load_variant
from game.model.fighter import Fighter
from game.model.gear import Weapon
from tests.cli.running import run
from tests.fights import refused


@pytest.fixture
def write(tmp_path):
    def written(text, name="mine.toml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return str(tmp_path / name)

    return written


def warned_of(path, language="en"):
    ran = run("check", path, "--lang", language)
    assert ran.status == 0, ran.err
    return [line.partition(f"{path}: ")[2] for line in ran.err.splitlines()]


def scene_of(*sides):
    return "".join(f'[[fighter]]\nkind = "goblin"\nside = "{side}"\n' for side in sides)


@pytest.mark.parametrize(
    ("written", "sides"),
    [
        (("Blue", "blue", "red"), ("blue", "red")),
        (("blue", "Синие", "red"), ("blue", "red")),
        (("Old Guard", "old_guard", "red"), ("Old Guard", "red")),
        (("OPC", "ОРС", "red"), ("OPC", "red")),
        (("blue", "Blue"), ("blue", "Blue")),
    ],
)
def test_sides_that_look_alike_are_one_unless_that_leaves_no_fight(write, written, sides):
    path = write(scene_of(*written))
    assert load_scene(path).sides == sides
    assert len(warned_of(path, "ru")) == 1


def test_every_command_warns_of_merged_sides(write):
    path = write(scene_of("blue", "Blue", "red"))
    for words in (("sim", path, "-n", 1), ("resolve", path), ("table", "open", "t", path)):
        ran = run(*words)
        assert (ran.status, ran.err.count("they are one side, “blue”")) == (0, 1)
    assert "they are one side" in run("play", path, "--ui", "text").out
    assert warned_of(write(scene_of("Blue", "red"))) == []


@pytest.mark.parametrize(
    ("rules", "house", "kind", "key", "left"),
    [
        ("combined", "prepared_spells = 2", "agnes", "spells", 2),
        ("d100", "max_weapons = 1", "karl", "weapons", 1),
        ("d6", "slots = 1", "karl", "weapons", 1),
        ("d6", "top_mastery = 0", "agnes", "spells", 0),
    ],
)
def test_fighters_whom_a_house_rule_forbids_are_trimmed_and_listed(write, rules, house, kind, key, left):
    path = write(f'extends = "{rules}"\n[house]\n{house}\nmax_rounds = 2')
    whole, cut = (getattr(load_rules(name).one(Fighter, kind), key) for name in (rules, path))
    assert (cut, len(whole) > left) == (whole[:left], True)
    assert any(line.startswith(f"fighter.{kind}: ") for line in warned_of(path))
    assert getattr(load_variant(f"{kind} vs goblin", path).fighters[0], key) == cut
    assert run("play", "--rules", path, "--ui", "text", "--seed", 1).status == 0
    for name in shipped_scenes():
        assert load_scene(name).rules.base != rules or load_scene(name, path)


def test_what_an_author_writes_against_their_own_rules_is_still_refused(write):
    house, armed = "house.max_weapons = 1\n", 'weapons = ["sword", "dagger"]\n'
    with refused("error-too-many-weapons"):
        load_rules(write(f"{house}[fighter.karl]\n{armed}"))
    with refused("error-too-many-weapons"):
        load_scene(write(house + scene_of("blue", "red") + armed))
    assert len(load_rules(write(f"{house}[fighter.karl]\nhp = 5")).one(Fighter, "karl").weapons) == 1


def test_an_entry_of_its_own_kind_starts_from_the_shipped_one(write):
    path = write('extends = "d100"\n[weapon.sword]\nkind = "sword"\ndamage = "1d90"')
    sword, shipped = (load_rules(name).one(Weapon, "sword") for name in (path, "d100"))
    assert (str(sword.damage), sword.price, sword.label, warned_of(path)) == ("1d90", shipped.price, shipped.label, [])


IDLE = {
    "gear.a.durability = 500": "gear.a: durability",
    'spell.a = { school = "flame", bonus = { hp = -30 }, turns = 3 }': "spell.a: bonus: hp",
    "spell.a = { damage = 5, turns = 3 }": "spell.a: turns",
    "spell.a = { damage = 5, level = 2 }": "spell.a: level",
    "supply.a = { heal = 5, drain = 50 }": "supply.a: drain",
    "supply.a = { blink = true }": "supply.a: blink",
    "supply.a.price = 5": "supply.a",
    'weapon.a = { damage = 30, property = "thunder" }': "weapon.a: property",
    'weapon.a = { damage = "1d9", bonus = { aim = 5 } }': "weapon.a: bonus: aim",
    "weapon.a.d6.strength = 1": "weapon.a",
    "trait.a.bonus.actions = 10000": "trait.a: bonus: actions",
    "trait.a.bonus.melee = 2": "trait.a: bonus: melee",
    "effect.a.bonus.hp = 5": "effect.a: bonus: hp",
    'trait.a.when = [{ on = "death", heal = 5 }]': "trait.a: when: 1: heal",
    'trait.a.when = [{ on = "fight_start", heal = 5, per_fight = 2 }]': "trait.a: when: 1: per_fight",
    'trait.a.when = [{ if = ["wounded", "unhurt"], bonus = { guard = 5 } }]': "trait.a: when: 1: if",
    "ability.a = { damage = 5, uses = 1, cooldown = 2 }": "ability.a: cooldown",
    "house.most_actions = 3\nability.a = { damage = 5, actions = 4 }": "ability.a: actions",
    'house = { crits = "all_sixes", crit_per_die = 4 }': "house: crit_per_die",
    "upgrades.melee.hp = 5": "upgrades: melee: hp",
    'fighter.a = { hp = 5, gear = [{ name = "b", durability = 5 }] }': "fighter.a: gear: 1: durability",
}


@pytest.mark.parametrize("text", IDLE)
def test_a_key_that_can_do_nothing_is_named(write, text):
    (warning,) = warned_of(write(text), "ru")
    assert re.match(f"{IDLE[text]}: [^a-z]", warning)


def test_a_scene_gets_warnings_too(write):
    path = write('weapon.spare.damage = "1d9"\n' + scene_of("blue", "red") + "strength = 4")
    assert [line.rpartition(": ")[0] for line in warned_of(path)] == ["weapon.spare", "fighter: goblin: strength"]


def test_a_leader_who_does_not_exist_is_found_by_check_and_not_in_mid_batch(write):
    for text in ('fighter.a = { hp = 5, ai = "vetran" }', scene_of("blue", "red") + 'ai = "vetran"'):
        ran = run("check", write(text))
        assert (ran.status, "Did you mean “veteran”?" in ran.err) == (2, True)


def test_a_cell_from_the_catalogue_gives_way_where_it_is_taken_or_off_the_map(write):
    path = write("fighter.a = { hp = 5, at = [3, 3] }\nfighter.b = { hp = 5, at = [99, 0] }")
    first, *others = (fighter.at for fighter in load_variant("2 a vs b", path).fighters)
    assert (first, {(3, 3), (99, 0)} & set(others)) == ((3, 3), set())


def test_nothing_shipped_gets_a_warning():
    ran = run("check", *shipped_scenes())
    assert (ran.status, ran.err) == (0, "")


def test_weapons_that_can_do_no_harm_give_a_result(write):
    toy, sling = (
        '{ name = "toy", damage = "1d100-200", reach = 100 }',
        '{ name = "s", damage = "1d100-200", range = 1 }',
    )
    path = write(f"""map = "..%..~."
        house.max_rounds = 5
        fighter = [
            {{ name = "A", side = "blue", hp = 100, weapons = [{toy}] }},
            {{ name = "B", side = "red", hp = 1000000, ai = "veteran", weapons = [{sling}, {toy}] }},
            {{ kind = "goblin", side = "red", ai = "recruit" }},
        ]""")
    assert run("sim", path, "-n", 3, "--seed", 1, "--jobs", 1, "--json").json["fights"] == 3


def trait_with(*triggers, rules="d6"):
    return f'extends = "{rules}"\n[trait.odd]\nwhen = [{", ".join(triggers)}]\n'


@pytest.mark.parametrize(
    ("trigger", "told"),
    [
        ('{ on = "use", if = ["using.firebolt", "using.spell"], psi = 1 }', ""),
        ('{ on = "touched", if = ["using.fire"], damage = 1 }', ""),
        ('{ on = "use", if = ["using.firebolf"], psi = 1 }', "“firebolt”"),
        ('{ on = "touched", unless = ["using.fier"], damage = 1 }', "“fire”"),
        ('{ on = "hit", target = "self", if = ["using.spell"], heal = 1 }', "melee, shot, fist"),
        ('{ on = "turn_end", if = ["using.melee"], heal = 1 }', "using.melee"),
        ('{ if = ["stacks.oddd > 1"], bonus = { melee = 1 } }', "“odd”"),
    ],
)
def test_a_word_in_a_condition_that_names_nothing_is_warned_of(write, trigger, told):
    warnings = warned_of(path := write(trait_with(trigger)))
    assert [told in warning and "odd" in warning for warning in warnings] == [True] * bool(told)
    assert len(warned_of(path, "ru")) == len(warnings)


def test_an_ability_needs_no_part_if_a_trigger_answers_it(write):
    shout = "[ability.shout]\n"
    assert warned_of(write(trait_with('{ on = "use", if = ["using.shout"], heal = 1 }') + shout)) == []
    assert "nothing to do" in warned_of(write(shout))[0]


def test_an_entry_with_a_shipped_id_is_told_what_it_keeps(write):
    told = " ".join(run("check", write('extends = "d100"\n[weapon.fangs]\ndamage = "1d9"\n')).out.split())
    assert "weapon.fangs changes the entry" in told and 'style = "bite"' in told and "damage" not in told
    assert "supply.schnapps changes" in run("check", write('extends = "d100"\n[supply.schnapps]\nheal = 5\n')).out
    for own in ('[weapon.own_fangs]\ndamage = "1d9"\n', '[weapon.fangs]\nkind = "fangs"\ndamage = "1d9"\n'):
        assert "changes" not in run("check", write(own)).out


def test_an_empty_file_is_called_empty(write):
    assert "is empty" in run("check", write("# nothing yet\n")).out


def test_a_scenes_costs_are_told_and_the_reasons_when_asked_for(write):
    path = write(scene_of("blue") + '[[fighter]]\nname = "Giant"\nside = "red"\nhp = 900\n')
    brief, full = (run("check", path, *flag).out for flag in ((), ("--why",)))
    assert brief.count("gold") == 2
    assert ("at most" in brief, "at most" in full) == (False, True)


def test_a_stop_after_a_sides_name_makes_no_new_side(write):
    assert load_scene(write(scene_of("blue", "blue.", "red"))).sides == load_scene(write(scene_of("blue", "red"))).sides
    assert "“blue”" in warned_of(write(scene_of("blue.", "red")))[0]


def test_a_deed_in_a_rules_file_is_pointed_to_traits(write):
    assert "[trait." in run("check", write("[deed.mine]\ncount = 3\n")).err


def test_the_supplies_that_d100_borrows_are_listed():
    assert "schnapps" in run("rules", "d100", "--list", "supply").out


@pytest.mark.parametrize(("dice", "told"), [("10 17", "[17 HP]"), ("11 17", "dice =")])
def test_a_triggers_die_may_stand_beside_the_order_that_raised_it(write, dice, told):
    gun = '{ name = "gun", damage = "1d200", bonus = { fumble = 9 }, when = [%s] }'
    gun %= '{ on = "fumble", target = "self", damage = "1d30" }'
    ann = f'[[fighter]]\nname = "Ann"\nside = "blue"\nhp = 50\nat = [1, 1]\nweapons = [{gun}]\n'
    bob = '[[fighter]]\nname = "Bob"\nside = "red"\nhp = 50\nat = [2, 1]\n'
    ran = run("resolve", write(f'rules = "d100"\n{ann}{bob}[[round]]\norders = "Ann: attack Bob ({dice})"\n'))
    assert told in ran.out + ran.err
