import re
from collections import Counter

import pytest

from game.campaign import campaign
from game.campaign.autoplay import play_run
from game.campaign.loading import _files
from game.content.rulebook import load_rules
from game.content.variants import changed_rules
from game.model.fighter import Fighter
from game.model.gear import Worn
from tests.campaign.roads import RULES, bosses_of, go_to, in_town, ready, setting_out

each_rule_set = pytest.mark.parametrize("rules", RULES)
MAGIC = re.compile(
    r"\b(spells?|psi|sorcery|fate|quality|rare|epic|potions?|пси)\b|заклина|колдов|судьб|качеств|эпическ|зель", re.I
)


def outcomes(lore):
    return [o for event in lore.events.values() for option in event.options for o in (option.then, option.otherwise)]


def texts(journey):
    """Each with the most characters that its place on the screen has room for."""
    lore = journey.lore
    bosses = [journey.book.one(Fighter, one.foes[0]) for one in bosses_of(lore)]
    for entry in (*lore.regions, *lore.encounters.values(), *lore.deeds.values(), *lore.improvements.values(), *bosses):
        yield from [(entry.label, 24), (entry.about, 160)]
    for region in lore.regions:
        yield from ((name, 24) for name in region.towns)
    yield from ((boss.omen, 200) for boss in bosses_of(lore))
    for event in lore.events.values():
        yield from [(event.label, 24), (event.about, 300)]
        for option in event.options:
            if journey.book.has("spell") or not (option.mage or option.fate):
                yield from [(option.label, 36), (option.then.text, 160)]
                yield from [(option.otherwise.text, 160)] if option.test or option.fate else []


@each_rule_set
def test_every_text_is_in_both_languages_and_fits(rules):
    for words, most in texts(ready(rules)):
        assert set(words) == {"en", "ru"}, words
        assert re.search("[а-я]", words["ru"]) and not re.search("[а-я]", words["en"]), words
        assert max(map(len, words.values())) <= most, words


@each_rule_set
def test_there_is_enough_of_everything(rules):
    lore = ready(rules).lore
    places = Counter((one.region, one.place) for one in lore.encounters.values())
    assert [(len(lore.lands(third)), len(lore.bosses(third))) for third in range(lore.thirds)] == [
        (1, 3),
        (2, 3),
        (2, 3),
    ]
    contracts = [one for one in lore.encounters.values() if one.place in ("site", "hard")]
    assert len(contracts) >= 90
    for region in lore.regions:
        assert (places[region.name, "site"] >= 7, places[region.name, "hard"] >= 3) == (True, True)
        assert len(region.towns) >= 3 and len(region.hirelings) >= 2 and len(region.treasures) >= 5
        own = [one for one in contracts if one.region == region.name]
        assert sum(one.first for one in own) >= 3
        assert {one.goal for one in own} == {"kill", "hold", "rescue", "runner", "standard"}
        assert {one.waits for one in own} >= {"asleep", "posted", "rounds"}
    assert {one.ground for one in lore.encounters.values()} >= {"ruins", "forest", "ford", "village", "crypt", "mine"}
    assert len(lore.events) >= 45 and sum(bool(event.needs) for event in lore.events.values()) >= 8
    assert len(lore.improvements) >= 60
    assert all(one.when or one.abilities for one in lore.improvements.values())
    assert {name for deed in lore.deeds.values() for name in deed.offers} == lore.improvements.keys()
    assert sum(piece.slot == "relic" and piece.price > 0 for piece in ready(rules).book.all(Worn)) >= 23
    assert sum(deed.feat is not None for deed in lore.deeds.values()) >= 18
    assert all(
        len(d.offers) >= 2 if d.offers else d.bonus.parts() or d.when or d.abilities for d in lore.deeds.values()
    )
    assert all(min(d.bonus.parts().values()) < 0 < max(d.bonus.parts().values()) for d in lore.deeds.values() if d.scar)


def test_the_rule_sets_together_use_every_entry_and_every_ware():
    lores = [ready(rules).lore for rules in RULES]
    assert {name for lore in lores for name in lore.encounters} == _files()["encounter"].keys()
    assert {name for lore in lores for name in lore.deeds} == _files()["deed"].keys()
    assert len({name for lore in lores for name, deed in lore.deeds.items() if deed.feat}) >= 25
    for index, region in enumerate(_files()["region"].values()):
        for key in ("wares", "treasures", "hirelings"):
            assert {name for lore in lores for name in getattr(lore.regions[index], key)} == set(region[key])


@each_rule_set
def test_all_that_is_named_exists(rules):
    journey = ready(rules)
    lore, book = journey.lore, journey.book
    for boss in bosses_of(lore):
        assert (boss.place, book.one(Fighter, boss.foes[0]).role) == ("boss", "boss")
        callings = {"", "melee", "shot", *["magic"] * book.has("spell")}
        suited = {prize.suits for prize in boss.prizes}
        assert journey.ware(boss.prize) if boss.third == lore.thirds else suited == callings and len(boss.prizes) >= 4
        assert boss.arena and boss.fixture and not (boss.bends and boss.foes[1:])
        bent = changed_rules(book, [f"house.{key}={value}" for key, value in boss.bends.items()])
        assert bent.rules.house != book.rules.house or boss.on_party or boss.on_foes
    for region in lore.regions:
        wares = [journey.ware(name) for name in region.wares]
        assert len({ware.price for ware in wares if getattr(ware, "slot", "") == "body"}) >= 3
        assert {getattr(ware, "slot", "") for ware in wares} >= {"helmet", "shield", "relic"}
        assert all(getattr(ware, "quality", "common") == "common" for ware in wares)
    shown = [e for event in lore.events.values() for e in event.options if book.has("spell") or not e.mage]
    for outcome in (outcome for option in shown for outcome in (option.then, option.otherwise)):
        assert outcome.deed in ("", *lore.deeds)
        assert outcome.fight in ("", *lore.encounters)
        assert outcome.companion in ("", *book.entries["fighter"])
        assert outcome.item in ("", "ware", "treasure") or journey.ware(outcome.item)
    assert {name for event in lore.events.values() for name in event.regions} == {r.name for r in lore.regions}
    assert {o.fight for o in outcomes(lore)} - {""} == {n for n, e in lore.encounters.items() if e.place == "ambush"}


@each_rule_set
def test_every_memory_is_left_by_something_and_comes_back_later(rules):
    lore = ready(rules).lore
    left = {one.remember for one in (*outcomes(lore), *lore.encounters.values())} - {""}
    assert left == {event.needs for event in lore.events.values()} - {""}


def test_every_offer_prize_and_relic_is_somewhere_to_be_had():
    journey, files = ready("combined"), _files()
    assert {name for deed in files["deed"].values() for name in deed.get("offers", ())} == files["improvement"].keys()
    prizes = [prize["item"] for boss in files["encounter"].values() for prize in boss.get("prizes", ())]
    assert all(map(journey.ware, prizes))
    found = {*prizes, *(one.prize for one in journey.lore.encounters.values())}
    found |= {name for land in journey.lore.regions for name in (*land.wares, *land.treasures)}
    assert {piece.name for piece in journey.book.all(Worn) if piece.slot == "relic"} <= {*found, journey.ways.keepsake}


@each_rule_set
def test_a_penniless_hero_with_no_magic_or_fate_has_a_way_out_of_every_event(rules):
    journey = setting_out(rules)
    journey.run.fate = False
    for name in journey.lore.events:
        choices = campaign.choices(go_to(journey, "event", name))
        assert len(choices) >= 2 and any(not choice.price for choice in choices), name
        assert not any(choice.option.mage or choice.option.fate for choice in choices)


def test_d100_has_no_magic_quality_or_fate():
    journey = in_town(ready("d100"))
    assert not journey.run.fate
    kinds = {choice.kind for choice in (*campaign.choices(journey), *campaign.kit_choices(journey))}
    assert "hire" in kinds and not kinds & {"upgrade", "learn", "focus", "use", "prepare"}
    assert [words for words, _ in texts(journey) if MAGIC.search(" ".join(words.values()))] == []
    assert any(MAGIC.search(words["en"]) for words, _ in texts(ready("d6")))


def test_an_authors_items_are_sold_and_unpriced_ones_are_not(tmp_path):
    ours = ready("d100").region.wares[0]
    (tmp_path / "own.toml").write_text(
        f'extends = "d100"\n[weapon.ladle]\ndamage = "1d40"\nprice = 5\n[weapon.{ours}]\nprice = 0\n'
        '[fighter.abbess]\nhp = 7\nweapons = ["ladle"]\n'
    )
    book = load_rules("own.toml", tmp_path)
    journey = setting_out(book)
    assert all("ladle" in region.wares and ours not in region.wares for region in journey.lore.regions)
    assert journey.book.one(Fighter, "abbess").hp == 7
    assert play_run(book, 1, hero=book.struct(Fighter, {"name": "Ulf", "hp": 1})).ending == "death"
