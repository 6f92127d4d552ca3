"""A veteran and the ground: what hurts, what a push or a spark sets off, and the way round a comrade."""

import pytest

from game.core.field import distance
from game.model import events as e
from game.model.orders import Attack, Use
from tests.ai.drawn import Watch, drawn
from tests.fights import trait

RULES = ["d100", "d6"]
POST = {"traits": trait(rooted=1), "hp": 5000}
HARDY = {"hp": 20_000}
SOAKING = {"terrain": {"water": {"when": [{"on": "enter", "damage": 9}]}}}


def able(**keys):
    return {"abilities": [{"name": "feat"} | keys]}


def walked(watch, rounds, name="A"):
    moves = [event for event in watch.rounds(rounds) if type(event) is e.Moved and event.who == watch.ids[name]]
    return {watch.battle.view().field.tiles[cell] for move in moves for cell in move.path}


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize(("tile", "entries"), [("^", None), ("~", SOAKING)])
def test_it_walks_round_whatever_the_data_says_hurts(rules, tile, entries):
    watch = Watch(
        drawn(rules, "....... ...^... A..^^b. ...^... .......".replace("^", tile), None, entries, A=HARDY, b=POST)
    )
    assert walked(watch, 6) == {"."}
    assert distance(watch["A"].at, watch["b"].at) == 1


@pytest.mark.parametrize("rules", RULES)
def test_it_crosses_fire_when_there_is_no_other_way(rules):
    watch = Watch(drawn(rules, "A..^..b", A=HARDY, b=POST))
    assert "^" in walked(watch, 8)
    assert watch["A"].at == (5, 0)


@pytest.mark.parametrize("rules", RULES)
def test_it_does_not_shoot_on_from_a_fire(rules):
    bow = {"name": "sling", "range": 9} | ({} if rules == "d6" else {"damage": "1d20"})
    watch = Watch(drawn(rules, "..... A...b .....", A={"weapons": [bow]}, b={"traits": trait(rooted=1)}))
    watch.battle.apply(lambda table: table.reshape(table.field.with_tile([(0, 1)], "^")))
    watch.rounds(2)
    assert watch["A"].at != (0, 1)


@pytest.mark.parametrize(
    ("picture", "pays"), [("Ab...", False), ("Ab^..", True), ("Ab#..", True), ("Abc..", True), ("AbC..", False)]
)
def test_a_push_is_worth_what_it_ends_in(picture, pays):
    assert (Use in Watch(drawn("d100", picture, A=able(push=1, slam=45, cooldown=1))).kinds("A")) == pays


@pytest.mark.parametrize(("behind", "pays"), [(".", False), ("~", True)])
def test_a_push_into_water_counts(behind, pays):
    watch = Watch(drawn("d100", f"Ab{behind}", A=able(push=1, strike=35, cooldown=1), b={"hp": 500}))
    assert (Use in watch.kinds("A")) == pays


@pytest.mark.parametrize(("behind", "pays"), [("#", False), ("0", True)])
def test_a_push_against_a_keg_counts(behind, pays):
    assert (Use in Watch(drawn("d100", f"Ab{behind}", A=able(push=1, slam=1, cooldown=1))).kinds("A")) == pays


def test_it_walks_round_to_push_an_enemy_into_the_fire():
    watch = Watch(drawn("d6", "...... A..b.. ...^..", A=able(push=1, strike=100, cooldown=2), b={"hp": 60}))
    watch.orders("A")
    assert watch["b"].at == (3, 2)


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize(("picture", "pays"), [("A...0b", True), ("A....b", False), ("A0b...", False)])
def test_a_spark_is_for_a_keg_beside_the_enemy_alone(rules, picture, pays):
    spark = able(target="cell", range=6, element="fire", cooldown=3)
    assert (Use in Watch(drawn(rules, picture, A=spark | {"hp": 8}, b=POST)).kinds("A")) == pays


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("ai", ["berserk", "recruit", "veteran"])
@pytest.mark.parametrize("caution", [0, 100])
def test_it_goes_round_a_comrade_who_fills_the_passage(rules, ai, caution):
    picture = "...ABc... .#######. .#######. ........."
    boss = {"temperament": {"name": "set", "caution": caution}}
    watch = Watch(drawn(rules, picture, A=boss, B=POST, c=POST), ai)
    watch.rounds(7)
    assert watch["A"].at == (6, 0)


def test_a_push_comes_after_the_blow_that_it_would_spoil():
    assert Watch(drawn("d100", "Ab...", A=able(push=1, strike=100, cooldown=1), b={"hp": 500})).kinds("A") == [
        Attack,
        Use,
    ]


@pytest.mark.parametrize(("behind", "pays"), [(".", False), ("^", True)])
def test_a_push_that_may_lapse_is_still_tried_beside_a_fire(behind, pays):
    shove = able(push=1, unless=["other.defending"], cooldown=1)
    assert (Use in Watch(drawn("d100", f"Ab{behind}", A=shove | {"hp": 300}, b={"hp": 300})).kinds("A")) == pays


@pytest.mark.parametrize("held", [False, True])
def test_a_push_is_for_breaking_a_hold(held):
    hold = {"effect": {"gripped": {"tied": True, "bonus": {"damage": -30}}}}
    grip = {"abilities": [{"name": "grip", "inflict": ["gripped"]}], "hp": 500}
    watch = Watch(drawn("d100", "Ab.", None, hold, A=able(push=1, cooldown=1) | {"hp": 500}, b=grip))
    watch.battle.submit(watch.ids["A"], ())
    watch.battle.submit(watch.ids["b"], (Use("grip", watch.ids["A"]),) * held)
    watch.battle.next_round()
    assert (Use in watch.kinds("A")) == held
