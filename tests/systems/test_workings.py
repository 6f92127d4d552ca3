import pytest
from msgspec import structs

from game.content.rulebook import load_rules
from game.model.events import Afflicted, Healed, Hurt, PsiChanged, Recovered
from game.model.magic import Spell, Supply
from game.model.scene import TILES
from game.model.values import NO_BONUS
from tests.fights import BOLT, anna, d6, karl, play, rolf, wolf


def cast(aim, *others, dice="3 4", rounds=0, me=None, map=None, **parts):
    caster = karl(**{"sorcery": 2, "psi": 5, "spells": [{"name": "hex", "range": 8} | parts]} | (me or {}))
    return d6([caster, *(others or [wolf((4, 1))])], f"Karl: cast hex {aim} [{dice}]", *[""] * rounds, map=map)


def test_a_drain_heals_its_maker_by_a_share_of_the_damage():
    assert cast("Wolf", damage=9, drain=50, me={"hp": 10, "max_hp": 20})["Karl"].hp == 14


def test_a_friendly_spell_rolls_nothing_and_heals_and_cures():
    patient = anna(hp=5, max_hp=8, effects=["poison", "injury"])
    sheet = cast("Anna", patient, wolf(), dice="", target="ally", heal=4, cure=["poison"])["Anna"]
    assert (sheet.hp, sheet.effects) == (8, ("injury",))


@pytest.mark.parametrize(("change", "psi"), [(-2, 1), (-9, 0), (4, 7)])
def test_psi_is_given_or_taken_down_to_zero(change, psi):
    assert cast("Wolf", wolf(psi=3), psi=change)["Wolf"].psi == psi


def test_a_resisted_spell_does_nothing_at_all():
    sheet = d6(
        [karl(sorcery=1, spells=[BOLT | {"cost": 0, "inflict": ["poison"], "push": 2}]), wolf(ward=1)],
        "Karl: cast bolt Wolf [2] / Wolf: [3]",
    )["Wolf"]
    assert (sheet.hp, sheet.effects, sheet.at) == (100, (), (2, 1))


@pytest.mark.parametrize(("turns", "melee"), [(2, [-1, 0, 0]), (0, [-1, -1, -1])])
def test_a_bonus_lasts_so_many_of_its_bearers_turns_or_the_whole_fight(turns, melee):
    assert [
        totals.melee for totals in cast("Wolf", rounds=2, bonus={"melee": -1}, turns=turns).each_round("Wolf", "totals")
    ] == melee


def test_the_same_bonus_does_not_stack():
    tonic = {"name": "tonic", "target": "self", "bonus": {"melee": 2}}
    assert d6([karl(supplies=[tonic] * 2), wolf()], "Karl: use tonic, use tonic")["Karl"].totals.melee == 2


@pytest.mark.parametrize(("row", "x"), [(".........", 7), ("......#..", 5)])
def test_a_push_drives_its_target_straight_back_until_something_is_in_the_way(row, x):
    assert cast("Wolf", push=3, map=f".........\n{row}")["Wolf"].at == (x, 1)


def test_a_burst_pushes_a_file_of_fighters_whatever_their_names():
    fight = cast("3 1", rolf((4, 1)), wolf((5, 1)), target="cell", radius=2, push=2, spares_allies=True)
    assert (fight["Rolf"].at, fight["Wolf"].at) == ((6, 1), (7, 1))


@pytest.mark.parametrize(("aim", "at"), [("6 6", (6, 6)), ("2 1", (1, 1))])
def test_a_blink_lands_only_on_a_free_cell(aim, at):
    assert cast(aim, wolf(), dice="", target="cell", blink=True)["Karl"].at == at


@pytest.mark.parametrize(("ground", "row"), [("water", "...~~~..."), ("cover", "...%.%..."), ("wall", "...#.#...")])
def test_ground_changes_but_never_closes_on_a_fighter(ground, row):
    assert cast("4 1", dice="", target="cell", radius=1, ground=ground, map=".........\n" * 3).view.field.rows[1] == row


def test_one_spell_can_both_open_and_flood():
    assert (
        cast("2 0", dice="", target="cell", radius=1, opens=True, ground="water", map=".+=..\n.....").view.field.rows[0]
        == ".''~."
    )


@pytest.mark.parametrize(("spares", "hp"), [(False, 97), (True, 100)])
def test_a_burst_strikes_all_in_its_radius_whom_it_does_not_spare(spares, hp):
    fight = cast("Wolf", wolf((4, 1)), anna((5, 2)), rolf((6, 1)), damage=3, radius=1, spares_allies=spares)
    assert [fight[name].hp for name in ("Wolf", "Anna", "Rolf")] == [97, hp, 100]


def test_a_blast_round_oneself_that_spares_allies_falls_on_enemies():
    blast = {"name": "blast", "target": "self", "radius": 1, "damage": 3, "spares_allies": True}
    fight = d6([karl(supplies=[blast]), anna(), wolf()], "Karl: use blast")
    assert [fight[name].hp for name in ("Karl", "Anna", "Wolf")] == [100, 100, 97]


def test_a_wall_stops_a_burst():
    assert cast("3 1", wolf((5, 1)), target="cell", radius=2, damage=3, map="....#.\n" * 3)["Wolf"].hp == 100


@pytest.mark.parametrize("rules", ["d6", "combined"])
def test_a_supply_is_used_up_with_no_roll_and_no_resistance(rules):
    fight = play(rules, [karl(supplies=[{"name": "bomb", "damage": 4}] * 2), wolf(ward=5)], "Karl: use bomb Wolf")
    assert (fight["Wolf"].hp, fight["Karl"].supplies) == (96, ("bomb",))


SHIPPED = [
    (rules, working)
    for rules in ("d6", "combined")
    for kind in (Spell, Supply)
    for working in load_rules(rules).all(kind)
]


@pytest.mark.parametrize(("rules", "working"), SHIPPED, ids=[f"{rules}-{working.name}" for rules, working in SHIPPED])
def test_every_part_of_a_shipped_spell_or_supply_happens(rules, working):
    spell, near = isinstance(working, Spell), (6, 4)
    hurt = {"hp": 500, "max_hp": 1000, "psi": 50, "effects": list(working.cure)}
    own = working.target == "self"
    maker = karl((5, 4), sorcery=2, **hurt, **{"spells" if spell else "supplies": [working.name]})
    maker["effects"] = [effect for effect in working.cure if own and effect != "stun"]
    other = anna if working.target == "ally" else wolf
    on_ground = working.blink or working.opens
    far = [rolf((0, 0))] if on_ground else [other(near, **hurt), rolf((0, 0))]
    rows = ["." * 15] * 9
    rows[4] = "......+........" if working.opens else rows[4]
    aim = {"self": "", "cell": "6 4", "ally": "Anna", "enemy": "Wolf"}[working.target]
    dice = "3 4" if spell and working.hostile else ""
    fight = play(
        rules, [maker, *far], f"Karl: {'cast' if spell else 'use'} {working.name} {aim} [{dice}]", map="\n".join(rows)
    )
    me = fight["Karl"]
    them = me if own or on_ground else fight[other()["name"]]

    def told(kind, field, role="who", who=them):
        return [getattr(event, field) for event in fight.all(kind) if getattr(event, role) == who.id]

    seen = {
        "damage": lambda: working.damage in told(Hurt, "damage"),
        "drain": lambda: told(Healed, "gained", "target", me) == [working.damage * working.drain // 100],
        "heal": lambda: told(Healed, "gained", "target") == [working.heal],
        "psi": lambda: told(PsiChanged, "change") == [working.psi],
        "inflict": lambda: set(working.inflict) <= set(told(Afflicted, "effect")),
        "cure": lambda: (
            set(told(Recovered, "effect")) >= set(them.spec.effects) and not set(them.effects) & set(working.cure)
        ),
        "bonus": lambda: (
            working.name in told(Afflicted, "effect")
            and (working.turns == 1 or them.totals != structs.replace(NO_BONUS, sorcery=them.spec.sorcery))
        ),
        "push": lambda: them.at == (6 + working.push, 4),
        "blink": lambda: me.at == near,
        "ground": lambda: working.ground in {TILES[tile] for tile in fight.view.field.tiles.values()},
        "opens": lambda: fight.view.field.tiles[near] == "'",
    }
    declared = [part for part in seen if getattr(working, part) and getattr(working, part) != NO_BONUS]
    assert declared
    assert [part for part in declared if not seen[part]()] == []
    assert bool(me.channel) == bool(spell and working.upkeep)
    assert me.supplies == ()
