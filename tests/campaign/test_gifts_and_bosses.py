"""Improvements, relics, prizes and bosses do in a fight what their data says."""

import re
from itertools import product

import pytest
from msgspec import structs

from game.campaign.fights import scene_of
from game.campaign.sites import make_site
from game.model.events import Triggered, Used, WoundUp
from game.model.fighter import Fighter
from game.model.gear import Trait, Worn
from game.model.house import Post
from game.model.orders import Use
from game.model.scene import Scene
from game.questions.conditions import conditions_hold
from game.records.match import Match
from game.text.language import Language
from game.text.sheets import numbers
from tests.campaign.roads import RULES, bosses_of, ready

each_rule_set = pytest.mark.parametrize("rules", RULES)
YARD = ("#" * 12, *["#...~~.....#"] * 5, "#" * 12)
MOST_ROUNDS = 8


def gifts(journey):
    """As traits, so that one fighter can bear them all."""
    prizes = [journey.ware(prize.item) for boss in bosses_of(journey.lore) for prize in boss.prizes]
    relics = [piece for piece in journey.book.all(Worn) if piece.slot == "relic" and piece.price]
    lent = [trait for boss in bosses_of(journey.lore) for trait in (boss.fixture, boss.on_party, boss.on_foes) if trait]
    every = {one.name: one for one in (*journey.lore.improvements.values(), *relics, *prizes, *lent)}
    keys = ("name", "label", "bonus", "when", "abilities", "immune")
    return [Trait(**{key: getattr(one, key) for key in keys}) for one in every.values() if one.when or one.abilities]


def fighter(journey, name, side, at, hp, **keys):
    """`hp` is on the scale of d100."""
    d6 = journey.book.rules.base == "d6"
    keys = {"name": name, "side": side, "at": list(at), "hp": hp // 10 if d6 else hp, "ai": "recruit"} | keys
    return journey.book.struct(
        Fighter, ({"melee": 3, "shooting": 3, "strength": 4, "athletics": 3} if d6 else {}) | keys
    )


def begun(journey, fighters, seed):
    rules = structs.replace(journey.book.rules_for(fighters), post=Post(fighters[0].at))
    return Match.begin(Scene(rules=rules, map=YARD, fighters=tuple(fighters)), seed)


def named(view, name):
    return next(sheet for sheet in view.fighters.values() if sheet.name == name)


def rounds_of(match, most):
    """The view after each."""
    while not match.over and len(match.rounds) < most:
        match.next_round()
        while match.battle.pending:
            match.let_ai_decide(match.battle.pending[0])
        yield match.battle.view()


@each_rule_set
def test_each_is_put_into_words_in_both_languages(rules):
    journey = ready(rules)
    bosses = [journey.book.one(Fighter, boss.foes[0]) for boss in bosses_of(journey.lore)]
    for entry in (*gifts(journey), *(ability for boss in bosses for ability in boss.abilities)):
        english, russian = (numbers(Language(code), journey.book.rules, entry) for code in ("en", "ru"))
        assert english and not re.search("[а-я_{]", english), english
        assert russian and not re.search("[a-z_{]", re.sub(r"\dd\d", "", russian)), russian


def brawl(journey, traits, seed):
    """The seed picks the weapon, the armour, the way of fighting, the ground and the distance."""
    keen = {"name": "keen", "sturdy": True, "damage": "1d4+50"} if journey.book.has("weapon.damage") else "sword"
    gear = ["round_shield", *["gambeson"] * (seed % 5 > 1)]
    kit = [{"weapons": ["spear"], "gear": gear}, {"weapons": ["bow"]}, {"weapons": [keen], "gear": gear}][seed % 3]
    jeer = {"name": "jeer", "range": 9, "damage": 1, "cooldown": 1}
    ways = [
        {"ai": "cautious"},
        {"ai": "berserk"},
        {"habits": [{"orders": "defend, defend"}]},
        {"abilities": [jeer], "habits": [{"orders": "use jeer"}]},
    ]
    hero = structs.replace(
        fighter(journey, "Ulf", "blue", (5 if seed % 5 else 1, 3), 400, **kit, **ways[seed % 4]), traits=tuple(traits)
    )
    x = 10 if seed % 7 < 3 else 6
    slow = {"abilities": [jeer | {"windup": 4}], "habits": [{"orders": "use jeer"}], "effects": ["sprawling"]}
    foes = [
        fighter(journey, "Small", "red", (x, 2), 60, weapons=["sword"], effects=["burning"], ai="berserk"),
        fighter(journey, "Big", "red", (x, 3), 300, **slow),
        fighter(journey, "Guarded", "red", (x, 4), 400, weapons=["sword"], gear=["mail"], ai="cautious"),
    ]
    return begun(journey, [hero, fighter(journey, "Boy", "blue", (1, 2), 60, ai="berserk"), *foes], seed)


@each_rule_set
def test_every_trigger_fires_and_every_standing_bonus_counts_in_some_brawl(rules):
    journey = ready(rules)
    traits = gifts(journey)
    unseen = {(trait.name, index): entry for trait in traits for index, entry in enumerate(trait.when)}
    for seed in range(60):
        left = [trait for trait in traits if any(name == trait.name for name, _ in unseen)]
        if not left:
            break
        match = brawl(journey, left, seed)
        for view in rounds_of(match, MOST_ROUNDS):
            hero = named(view, "Ulf")
            for (key, entry), other in product(list(unseen.items()), view.standing()):
                if not entry.on and other is not hero and conditions_hold(view, entry, hero, other):
                    unseen.pop(key, None)
        for event in match.events:
            if type(event) is Triggered and event.fired:
                unseen.pop((event.source, event.index), None)
    assert not list(unseen)


@each_rule_set
def test_every_ability_can_be_used(rules):
    journey = ready(rules)
    for trait, ability in [(gift, one) for gift in gifts(journey) for one in gift.abilities]:
        shot = "shooting" in ability.if_
        kit = {"weapons": ["bow"]} if shot else {"weapons": ["sword"], "gear": ["round_shield"]}
        hero = structs.replace(fighter(journey, "Ulf", "blue", (1, 3), 900, **kit), traits=(trait,))
        foe = fighter(journey, "Foe", "red", (8 if shot else 2, 3), 900, weapons=["bow" if shot else "sword"])
        match = begun(journey, [hero, structs.replace(foe, ai="berserk")], 1)
        match.next_round()
        me, other = (named(match.battle.view(), name) for name in ("Ulf", "Foe"))
        while (decision := match.battle.pending[0]).fighter != me.id:
            match.let_ai_decide(decision)
        aim = {"enemy": (other.id, None), "cell": (0, (1, 1) if ability.blink else other.at)}
        match.commit(me.id, (Use(ability.name, *aim.get(ability.target, ())),))
        while match.battle.pending:
            match.let_ai_decide(match.battle.pending[0])
        assert any(type(event) is Used and event.item == ability.name for event in match.events), ability.name


@each_rule_set
def test_every_boss_winds_up_each_of_its_abilities_and_changes_at_half_health(rules):
    journey = ready(rules)
    for encounter in bosses_of(journey.lore):
        scene = scene_of(journey, encounter, make_site(journey, encounter))
        hero, boss, *men = scene.fighters
        assert len(boss.abilities) >= 2 and all(ability.windup for ability in boss.abilities), boss.name
        assert encounter.fixture in hero.traits and not any(encounter.on_party in one.traits for one in (boss, *men))
        x, y = boss.at
        crowd = [fighter(journey, f"Ulf {dy}", "blue", (x - 2, y + dy), 9000, ai="berserk") for dy in (-1, 0, 1)]
        done = set()
        wanted = {"change", *(ability.name for ability in boss.abilities)}
        for seed in range(8):
            ours = structs.replace(boss, ai="recruit", hp=boss.hp // (2 if seed % 2 else 1), max_hp=boss.hp)
            match = Match.begin(structs.replace(scene, fighters=(ours, *crowd)), seed)
            first, *_ = rounds_of(match, 4)
            done |= {event.item for event in match.events if type(event) is WoundUp}
            own = (named(first, boss.name).id, boss.name)
            done |= {"change" for e in match.events if type(e) is Triggered and (e.who, e.source) == own}
            if done >= wanted:
                break
        assert done >= wanted, boss.name
