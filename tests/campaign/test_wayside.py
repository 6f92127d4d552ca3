import pytest
from msgspec import structs

from game.campaign import campaign
from game.campaign.checks import ways_to_try
from game.campaign.lore import Option, Outcome, RoadEvent
from game.campaign.party import recruit
from tests.campaign.roads import do, go_to, offered, setting_out

MEND = {"name": "mend", "cost": 1, "heal": 1, "target": "ally"}
FALL = Option(label={}, then=Outcome(hp=-100, deadly=True))
GAMBLE = Option(label={}, fate=True, then=Outcome(), otherwise=Outcome())


def facing(journey, *options):
    journey.lore.events["own"] = RoadEvent(name="own", options=options)
    return go_to(journey, "event", "own")


@pytest.mark.parametrize(("rules", "percent"), [("d100", 100), ("d6", 25)])
def test_a_camp_heals_one_roll_once(rules, percent):
    journey = setting_out(rules, hp=1000)
    journey.lore = structs.replace(journey.lore, ways=structs.replace(journey.ways, camp_percent=percent))
    journey.run.hero.hp, journey.run.luck.entered = 1, (100, 20)
    do(go_to(journey, "camp"), "rest")
    assert journey.run.hero.hp == 1 + 120 * percent // 100
    assert {choice.kind for choice in campaign.choices(journey)} <= {"leave", "hail"}


def test_magic_heals_only_as_far_as_one_focus_in_each_place():
    journey = setting_out("d6", sorcery=4, spells=[MEND])
    journey.run.hero.hp = 10
    do(go_to(journey, "camp"), "focus")
    psi = journey.run.hero.psi
    while offered(journey, "use"):
        do(journey, "use")
    assert (journey.run.hero.hp, offered(journey, "focus")) == (10 + psi, [])
    assert psi > 0
    do(journey, "leave")
    assert offered(journey, "focus") == []
    assert offered(go_to(journey, "camp"), "focus")


@pytest.mark.parametrize(
    ("rules", "keys", "difficulty", "psi"),
    [("d100", {}, 70, 0), ("d6", {"strength": 3}, 12, 0), ("combined", {"toughness": 2}, 12, 4)],
)
def test_the_odds_shown_are_the_odds_had(rules, keys, difficulty, psi):
    journey, passes, tries = setting_out(rules, **keys), [], 400
    for _ in range(tries):
        journey.run.hero.psi = psi
        *_, choice = ways_to_try(journey, "option", "strength", difficulty, lambda _, passed: passes.append(passed))
        campaign.choose(journey, choice)
    assert (choice.psi, journey.run.hero.psi) == (psi, 0)
    assert 0.25 < choice.chance < 0.5
    assert sum(passes) / tries == pytest.approx(choice.chance, abs=0.07)  # three standard errors


@pytest.mark.parametrize(("face", "stage"), [(51, "road"), (50, "over")])
def test_fate_is_rolled_once_in_a_run(face, stage):
    journey = facing(setting_out(), FALL)
    do(journey, "option")
    journey.run.luck.entered = (face,)
    assert do(journey, "call_on_fate").chance == 0.5
    assert (journey.run.stage, journey.run.fate) == (stage, False)
    if stage == "road":
        assert journey.run.hero.hp == 1
        assert [choice.option for choice in offered(facing(journey, GAMBLE, FALL), "option")] == [FALL]
        do(journey, "option")
        assert journey.run.ending == "death"


def test_an_option_settled_by_fate_spends_the_roll():
    journey = facing(setting_out(), GAMBLE)
    do(journey, "option")
    assert not journey.run.fate


def test_only_a_deadly_outcome_kills():
    journey = facing(setting_out("d100"), Option(label={}, then=Outcome(hp=-100, gold=-10_000)))
    do(journey, "option")
    assert (journey.run.hero.hp, journey.run.gold, journey.run.stage) == (1, 0, "road")
    do(facing(journey, FALL), "option")
    assert journey.run.ending == "death"


def test_a_full_party_shares_a_rest_and_is_sold_no_companion():
    journey = setting_out("d100")
    hire, rest = Option(label={}, price=1, then=Outcome(companion="pikeman")), Option(label={}, then=Outcome(hp=10))
    assert len(offered(facing(journey, hire, rest), "option")) == 2
    for _ in range(2):
        journey.run.party.append(recruit(journey.run.hero.spec, journey.run.party))
    for member in journey.run.party:
        member.hp = 5
    assert do(journey, "option").option == rest
    assert [member.hp for member in journey.run.party] == [15] * 3
