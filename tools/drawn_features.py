"""Triggers, abilities and effects drawn at random, as a rules file would hold them."""

from random import Random
from typing import get_args

from game.content.reader import Raw
from game.model.magic import WITH_OTHER, Occasion
from game.questions.conditions import CONDITIONS, OF_THE_PAST

_COMPARED = ["hp < other.hp", "stacks.mark > 1", "attacks > 0", "adjacent.mark = 0", "inflicted.hold", "using.melee"]
_ASKED = [*(name for name in CONDITIONS if name not in OF_THE_PAST), "mark", *_COMPARED]


def random_parts(luck: Random, rules: str) -> Raw:
    point = 1 if rules == "d6" else 12
    among: Raw = {
        "damage": f"{point}+1d4", "blow": f"2d{point + 2}", "strike": 50, "shoot": 150, "heal": "1d6", "drain": 50,
        "inflict": luck.choice([["stun"], ["bleeding"], ["mark", "mark"], ["hold"]]), "cure": ["mark"],
        "push": 1, "pull": 2,
        "disarm": True, "interrupt": True,
        "summon": "goblin", "ground": "water", "revive": 2, "shatter": True, "steal": True,
        "element": luck.choice(["fire", "force", "shock"]),
        "bonus": {luck.choice(["actions", "soak", "speed", "routed", "quick"] + ["tell"] * (rules != "d6")): 1},
    } | ({} if rules == "d6" else {"guard": luck.choice([-30, 30]), "corrode": 9})  # fmt: skip
    parts = {key: among[key] for key in luck.sample(sorted(among), luck.randint(1, 3))}
    parts |= {"slam": 3} if "push" in parts else {}
    parts |= luck.choice([{}, {}, {}, {"save": 50 if rules == "d100" else 5}])
    return parts | luck.choice([{}, {"radius": 1}, {"radius": 2, "only": "enemies", "spares_target": True}])


def random_conditions(luck: Random) -> Raw:
    names = [luck.choice(["", "other."]) + name for name in luck.sample(_ASKED, 1)]
    return luck.choice([{}, {}, {"if": names}, {"unless": names}])


def random_trigger(luck: Random, rules: str) -> Raw:
    on = luck.choice([occasion for occasion in get_args(Occasion) if occasion != "enter"])  # that one is the ground's
    if not on:
        aura: Raw = luck.choice([{}, {"per": "adjacent_enemy"}, {"target": "ally", "radius": 2}])
        return {"bonus": {luck.choice(["soak", "speed", "actions", "shield"]): 1}} | aura | random_conditions(luck)
    limits: Raw = luck.choice([{}, {"chance": 50}, {"per_turn": 1}, {"per_fight": 2}, {"every": 2}])
    if on == "attacked" and luck.random() < 0.7:
        return {"on": on, "whose": "ally", "intercept": True} | limits
    if luck.random() < 0.25:
        watches = {"on": on, "target": "other", "whose": luck.choice(["ally", "enemy"]), "within": 2}
        return watches | random_parts(luck, rules) | limits | random_conditions(luck)
    if on in (*WITH_OTHER, "death"):
        return {"on": on, "target": "other"} | random_parts(luck, rules) | limits | random_conditions(luck)
    return {"on": on} | random_parts(luck, rules) | limits | {"radius": 1}


def random_features(luck: Random, rules: str) -> Raw:
    abilities = [
        {"name": name, "target": luck.choice(["enemy", "cell"]), "range": 4}
        | random_parts(luck, rules)
        | luck.choice([{}, {"cooldown": 1}, {"uses": 1}, {"windup": 1}, {"actions": 2}, {"first": True}])
        for name in ("trick", "feat")
    ]
    bonus = luck.choice([{"attack_twice": 1}, {"defence_twice": -1}, {"unhealable": 1}, {"resist": 50}, {"attack": 2}])
    when = [*(random_trigger(luck, rules) for _ in range(3)), {"bonus": bonus} | random_conditions(luck)]
    return {"when": when, "abilities": abilities}


def random_effects(luck: Random, rules: str) -> Raw:
    """The two that the others name."""
    mark = {"turns": 2, "stacks": 2, "then": ["hold"], "when": [random_trigger(luck, rules)]}
    return {"mark": mark, "hold": {"tied": True, "mark": True, "bonus": {"rooted": 1}}}
