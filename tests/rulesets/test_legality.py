import pytest

from tests.fights import BOLT, anna, d100, karl, play, refused, wolf

SPELLS = [BOLT, BOLT | {"name": "meteor", "cost": 9}, {"name": "glow", "target": "self", "heal": 1}]
KEYS = {"sorcery": 1, "psi": 4, "spells": SPELLS, "supplies": [{"name": "bomb", "target": "cell", "damage": 1}]}
GROUND = "#....\n.....\n....."


@pytest.mark.parametrize(
    ("orders", "why"),
    [
        ("wait, wait, wait, wait", "too-many"),
        ("attack Nobody", "unknown"),
        ("attack Anna", "not-enemy"),
        ("approach Karl", "needs-other"),
        ("heal Wolf", "not-ally"),
        ("move 9 9", "off-map"),
        ("move 0 0", "not-ground"),
        ("open 1 0", "not-door"),
        ("stow", "not-in-hand"),
    ],
)
@pytest.mark.parametrize("rules", ["d100", "d6", "combined"])
def test_an_order_that_could_never_be_carried_out_is_bad_input(rules, orders, why):
    with refused(f"order-{why}"):
        play(rules, [karl(), anna(), wolf()], f"Karl: {orders}", map=GROUND)


@pytest.mark.parametrize(
    ("orders", "why"),
    [
        ("cast glow, cast bolt Wolf", "second-cast"),
        ("cast meteor Wolf", "no-psi"),
        ("attack Wolf psi 5", "no-psi"),
        ("wait, focus", "focus-whole"),
        ("release", "not-channelling"),
        ("check melee 0", "difficulty"),
        ("check melee 37", "difficulty"),
        ("cast bolt 2 1", "no-cell"),
        ("cast glow Wolf", "self-only"),
        ("use bomb", "needs-target"),
        ("use bomb 2 1, use bomb 2 1", "not-carried"),
        ("use bomb 0 0", "not-ground"),
    ],
)
@pytest.mark.parametrize("rules", ["d6", "combined"])
def test_so_is_magic_that_could_never_be_worked(rules, orders, why):
    with refused(f"order-{why}"):
        play(rules, [karl(**KEYS), wolf()], f"Karl: {orders}", map=GROUND)


@pytest.mark.parametrize(("rules", "why"), [("d6", "too-many"), ("combined", "focus-whole")])
def test_nothing_follows_a_focus(rules, why):
    with refused(f"order-{why}"):
        play(rules, [karl(sorcery=1), wolf()], "Karl: focus, attack Wolf [3]")


@pytest.mark.parametrize(
    ("rules", "order"),
    [
        ("d100", "focus"),
        ("d100", "check melee 5"),
        ("d6", "defend"),
        ("d6", "reload"),
        ("d6", "roll then heal"),
        ("combined", "stance armour"),
    ],
)
def test_an_order_of_another_rule_set_is_refused(rules, order):
    with refused("order-not-here"):
        play(rules, [karl(), wolf()], f"Karl: {order}")


@pytest.mark.parametrize(("dice", "why"), [("", "few"), ("35", "few"), ("5 5", "many"), ("36", "face")])
def test_wrong_dice_are_bad_input_that_says_whose(dice, why):
    with refused(f"error-dice-{why}") as caught:
        d100([karl(), wolf()], f"Karl: attack Wolf [{dice}]")
    assert caught.value.details["name"] == "Karl"


def test_rounds_after_the_end_are_skipped():
    assert d100([karl(), wolf(hp=1)], "Karl: attack Wolf [5]", "Karl: dance").view.round == 1
