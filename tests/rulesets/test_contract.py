"""What must hold in every rule set, on random scenes under random legal play."""

import random

import esper
import msgspec
import pytest

from game.ai.fixed import Random
from game.ai.seats import view_for
from game.core.battle import Battle
from game.model import orders as o
from game.model.errors import IllegalOrder
from game.model.events import Ended, Struck
from game.records.fights import StoredFight, pack, unpack
from game.records.match import Match
from game.records.replays import first_difference
from game.rulesets import begin, resume
from tests.ai.drawn import answer
from tests.fights import scene
from tools.drawn_features import random_effects, random_features

PROPERTIES = ["armour_piercing", "shield_breaker", "piercing_shot", "thunder", "sharpened", "venom"]
SWITCHES = {
    "d100": {
        "deaths": ["round", "beat"],
        "defence": ["pool", "each", "first"],
        "wear": ["body_first", "helmet_first"],
        "fists": ["half_lost", "half_to_hp"],
        "fumbles": [True, False],
        "fumbled": ["broken", "dropped"],
    },
    "d6": {"casts": ["one", "three_distinct"], "backlash": ["ones", "overdraw"], "free_attacks": [True, False]},
}
SWITCHES["combined"] = SWITCHES["d100"] | SWITCHES["d6"]
AI = Random(1)


def workings(point):
    return [
        {"name": "leech", "damage": 2 * point, "drain": 50, "range": 6, "psi": -2},
        {"name": "clap", "inflict": ["stun"], "range": 5, "push": 2},
        {"name": "blast", "target": "cell", "radius": 1, "damage": point, "push": 1, "range": 5, "opens": True},
        {"name": "leap", "target": "cell", "blink": True, "range": 5},
        {"name": "rampart", "target": "cell", "ground": "wall", "radius": 1, "range": 4},
        {"name": "balm", "target": "ally", "heal": point, "cure": ["poison", "stun"], "range": 3},
        {"name": "haste", "target": "self", "bonus": {"actions": 1}, "turns": 2},
    ]


def random_weapon(luck, rules, name):
    weapon = {"name": name, "hands": luck.randint(1, 2)} | luck.choice([{}, {"reach": 2}, {"range": 6}])
    if rules != "d6":
        weapon |= {"damage": luck.choice(["1d100", "1d6+30", "1d20-5", "40"]), "pierce": luck.choice([0, 30])}
        weapon |= {"reload": 1} if "range" in weapon else {"first_strike": "reach" in weapon}
    return weapon | ({} if rules == "d100" else {"property": luck.choice(PROPERTIES)})


def random_fighter(luck, rules):
    point, roll = 1 if rules == "d6" else 12, luck.randint
    fighter = {"hp": roll(1, 4) * point, "max_hp": 5 * point, "bandages": roll(0, 1)}
    fighter["weapons"] = [random_weapon(luck, rules, name) for name in ("first", "second")[: roll(0, 2)]]
    knack = luck.choice(["speed", "actions", "slippery", "twin_grip" if rules == "d6" else "charge"])
    fighter["traits"] = [{"name": "knack", "bonus": {knack: 1}}]
    if rules == "d6":
        fighter |= {key: roll(0, 3) for key in ("melee", "shooting", "strength", "armour", "shield")}
    else:
        fighter |= {"body": roll(0, 30), "helmet": roll(0, 10)}
        fighter["gear"] = [{"name": "targe", "slot": "shield", "durability": 15, "bonus": {"shield": 20}}]
    if rules != "d100":
        school = {"name": "wild", "danger": {"name": "surge", "radius": 1, "damage": point, "inflict": ["stun"]}}
        fighter |= {key: roll(0, 3) for key in ("toughness", "athletics", "sorcery", "psi")}
        fighter |= {"fate": roll(0, 1) == 1, "supplies": luck.sample(workings(point), 1)}
        fighter["spells"] = [
            spell | {"cost": 1, "upkeep": luck.choice([0, 0, 1]), "school": school}
            for spell in luck.sample(workings(point), 2)
        ]
    return fighter


def random_scene(rules, seed, listed=list):
    luck = random.Random(f"{rules} {seed}")
    rows = [luck.choices('.#~%+=^"0I', [22, 2, 2, 1, 1, 1, 1, 1, 1, 1], k=7) for _ in range(6)]
    if seed % 4:  # mostly walled, or random flight ends the fight before it starts
        rows = [["#"] * 7, *(["#", *row[1:-1], "#"] for row in rows[1:-1]), [*"###>###"]]
    cells = luck.sample([(x, y) for y in range(1, 5) for x in range(1, 6)], luck.randint(3, 6))
    sides, fighters = luck.randint(2, 3), []
    for index, (x, y) in enumerate(cells):
        rows[y][x] = "."
        fighters.append({"name": f"F{index}", "side": "abc"[index % sides], "at": [x, y]} | random_fighter(luck, rules))
    open_rules = {}
    if seed % 2:
        fighters = [fighter | random_features(luck, rules) for fighter in fighters]
        open_rules = {"effect": random_effects(luck, rules)}
    house = {key: luck.choice(values) for key, values in SWITCHES[rules].items()} | {
        "max_rounds": 10,
        "most_summons": 2,
    }
    return scene(rules, listed(fighters), map="\n".join(map("".join, rows)), house=house, initiative=None, **open_rules)


def step(battle, which=0):
    pending = battle.pending
    return answer(battle, pending[which], AI) if pending else battle.next_round()


def finish(battle, which=0):
    events = []
    while not battle.over:
        events += step(battle, which)
    return events


def told(played, seed, which=0):
    with begin(played, seed) as battle:
        return finish(battle, which)


def scenes(count):
    return pytest.mark.parametrize(("rules", "seed"), [(r, n) for r in SWITCHES for n in range(count)])


@scenes(40)
def test_random_play_ends_and_keeps_every_number_and_cell_in_order(rules, seed):
    events = []
    with begin(random_scene(rules, seed), seed) as battle:
        while not battle.over:
            events += step(battle)
            view = battle.view()
            assert len(view.taken()) == len(view.standing())
            assert view.taken() <= view.field.steps.keys()
            for sheet in view.fighters.values():
                assert 0 <= sheet.hp <= sheet.max_hp
                assert min(sheet.psi, sheet.bandages, *(item.left for item in sheet.items)) >= 0
                assert battle.pending or battle.over or bool(sheet.hp) == sheet.alive
        assert battle.round <= 10
    assert [event for event in events if isinstance(event, Ended)] == events[-1:]
    for e in (event for event in events if isinstance(event, Struck)):
        stopped = (e.cover, e.guard, e.halved, e.body, e.helmet, e.soaked, e.damage)
        assert max(0, sum(e.faces) + e.flat + e.bonus + e.charge) * e.percent // 100 == sum(stopped)
        assert min(stopped) >= 0


@scenes(3)
def test_an_illegal_order_changes_nothing(rules, seed):
    bad = [[o.Wait()] * 9, [o.Attack(999)], [o.Roll(), o.Roll()], [o.Rolled(o.Defend()), o.Move((-1, 0))], [o.Use("x")]]
    with begin(random_scene(rules, seed), seed) as battle:
        while not battle.over:
            before = battle.snapshot()
            for decision in battle.pending[:1]:
                for fighter, orders in [*((decision.fighter, orders) for orders in bad), (999, [])]:
                    with pytest.raises(IllegalOrder):
                        battle.submit(fighter, orders)
            assert battle.snapshot() == before
            step(battle)


@scenes(8)
def test_the_order_of_listing_and_of_answering_changes_nothing(rules, seed):
    backwards = random_scene(rules, seed, lambda fighters: fighters[::-1])
    assert told(backwards, seed, which=-1) == told(random_scene(rules, seed), seed)


@scenes(2)
def test_interleaved_battles_do_not_touch_and_leave_no_world_behind(rules, seed):
    one, other = random_scene(rules, seed), random_scene("combined", seed + 1)
    worlds, events = set(esper.list_worlds()), ([], [])
    with begin(one, 1) as first, begin(other, 2) as second:
        while not (first.over and second.over):
            for battle, so_far in zip((first, second), events, strict=True):
                so_far += [] if battle.over else step(battle)
    assert events == (told(one, 1), told(other, 2))
    assert set(esper.list_worlds()) <= worlds


def test_a_battle_that_is_dropped_takes_its_world_along():
    worlds = set(esper.list_worlds())
    begin(random_scene("d100", 0), 0).fork().next_round()
    assert set(esper.list_worlds()) <= worlds


@scenes(8)
def test_a_battle_rebuilt_at_every_decision_goes_on_identically(rules, seed):
    played, events = random_scene(rules, seed), []
    battle = begin(played, seed)
    while not battle.over:
        with battle as old:
            battle, before = resume(old.snapshot()), old.snapshot()
            with old.fork() as twin:
                expected = step(twin)
            assert old.snapshot() == before
        assert step(battle) == expected
        events += expected
    battle.close()
    assert events == told(played, seed)


@pytest.mark.parametrize("rules", ["d100", "combined"])
@pytest.mark.parametrize("seed", range(5))
def test_a_view_is_the_same_whatever_the_enemy_has_sealed_or_rolled(rules, seed):
    compared = 0
    with begin(random_scene(rules, seed), seed) as battle:
        while not battle.over:
            pending = battle.pending
            if len({battle.side_of(decision.fighter) for decision in pending}) < 2:
                step(battle)
                continue
            side = battle.side_of(pending[-1].fighter)
            enemy = next(decision for decision in pending if battle.side_of(decision.fighter) != side)
            before = battle.view(side, position=True)
            assert answer(battle, enemy, AI) == []
            with battle.fork() as fresh:  # a fork has no cached sheets to hide a change
                assert fresh.view(side, position=True) == before
            compared += 1
    assert compared


@scenes(1)
def test_a_view_holds_no_dice_and_a_battle_imagined_from_it_plays_out(rules, seed):
    played = random_scene(rules, seed)
    with begin(played, 1) as one, begin(played, 2) as other:
        view = one.view("a", position=True)
        assert msgspec.json.encode(view.position) == msgspec.json.encode(other.view("a", position=True).position)
    with Battle.imagine(view, 5) as imagined:
        assert finish(imagined) == told(played, 5)


@scenes(8)
def test_a_rewound_battle_is_as_good_as_a_new_one(rules, seed):
    played = random_scene(rules, seed)
    with begin(played, 0) as battle:
        start = battle.snapshot()
        finish(battle)
        for again in (1, 2):
            battle.rewind(start, again)
            assert finish(battle) == told(played, again)


@scenes(6)
def test_a_fight_saved_and_opened_at_every_decision_verifies(rules, seed):
    match = Match.begin(random_scene(rules, 2 * seed + 1), seed)
    while not match.over:
        if pending := match.battle.pending:
            match.commit(pending[0].fighter, AI.decide(view_for(match.battle, pending[0], AI), pending[0]))
        else:
            match.next_round()
        if len(match.rounds) < 4:
            match = unpack(msgspec.json.decode(msgspec.json.encode(pack(match)), type=StoredFight))
    assert match.events == told(random_scene(rules, 2 * seed + 1), seed)
    assert first_difference(match) is None
