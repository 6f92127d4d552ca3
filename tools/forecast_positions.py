"""Random positions in mid-fight, with random house rules, gear, spells, triggers, ground and drafted orders."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from msgspec import structs

from game.ai.recruit.tactic import Recruit
from game.components.effects import AILMENTS
from game.content.reader import Raw
from game.content.rulebook import Rulebook, load_rules
from game.content.scenes import stage
from game.core.battle import Battle
from game.core.field import distance
from game.model import orders as o
from game.model.fighter import Fighter
from game.model.gear import Trait, Weapon
from game.model.magic import Feature, Spell, Supply
from game.model.scene import Scene
from game.model.values import Cell
from game.rulesets import begin
from game.rulesets.legality import is_legal
from game.rulesets.options import options
from game.systems.muster import full_health
from game.ui.fight.draft import Draft
from tools.drawn_features import random_effects, random_features

F = TypeVar("F", bound=Feature)
_SEALED: list[dict[str, object]] = [
    {"defence": "each"}, {"defence": "first"}, {"deaths": "beat"}, {"actions": 1}, {"actions": 3}, {"heal_die": 0},
    {"fists": "half_to_hp"}, {"wear": "helmet_first"}, {"fumbles": False}, {"free_attacks": False}, {"die": 20},
]  # fmt: skip
_MAGIC: list[dict[str, object]] = [{"casts": "three_distinct"}, {"backlash": "overdraw"}, {"poison_period": 1}]
_HOUSES: dict[str, list[dict[str, object]]] = {
    "d100": _SEALED,
    "combined": [*_SEALED, *_MAGIC, {"keen_share": 60}],
    "d6": [*_MAGIC, {"free_attacks": True}, {"actions": 2}, {"crits_always_hit": True}, {"heal_die": 6}],
}
_BONUSES: list[Raw] = [
    {"attack": 3}, {"defence": -3}, {"attack_twice": 1}, {"defence_twice": -1}, {"resist": 50}, {"unhealable": 1},
]  # fmt: skip
_SEALED_BONUSES: list[Raw] = [{"pierce": 60}, {"crit": 100}, {"quick": 1}]
_WIDTH, _HEIGHT = 7, 5


def _fighter(luck: Random, book: Rulebook, name: str, side: str, at: Cell, mage: bool) -> Fighter:
    fighter = luck.choice(book.all(Fighter))
    changes: dict[str, object] = {"name": name, "side": side, "at": at, "ai": "", "bandages": luck.randint(0, 2)}
    if luck.random() < 0.6:
        full = full_health(fighter)
        changes |= {"max_hp": full, "hp": luck.choice((1, luck.randint(1, full), luck.randint(1, full)))}
    if luck.random() < 0.5:
        changes["weapons"] = tuple(luck.sample(book.all(Weapon), luck.randint(0, 2)))
    if luck.random() < 0.4:
        changes["traits"] = tuple(luck.sample(book.all(Trait), 2))
    if book.has("fighter.body") and luck.random() < 0.5:
        changes |= {"body": luck.choice((0, 15, 60)), "helmet": luck.choice((0, 10))}
    if book.has("spell"):
        changes["effects"] = tuple(name for name in AILMENTS if luck.random() < 0.12)
        if luck.random() < 0.35 or mage:
            spells, supplies = luck.sample(book.all(Spell), 3), luck.choices(book.all(Supply), k=2)
            psi = luck.choice((0, 6, 14)) + 9 * mage
            changes |= {"sorcery": luck.randint(1, 5), "psi": psi, "spells": tuple(spells), "supplies": tuple(supplies)}
    return structs.replace(fighter, **changes)


def _without_triggers(fighter: Fighter) -> Fighter:
    def plain(feature: F) -> F:
        return structs.replace(feature, when=())

    own = {key: tuple(map(plain, getattr(fighter, key))) for key in ("traits", "weapons", "gear")}
    return structs.replace(plain(fighter), people=fighter.people and plain(fighter.people), **own)


def _quirk(luck: Random, book: Rulebook) -> Trait:
    """Few at a time, since the first that the arithmetic can't follow hides the rest from it."""
    rules = book.rules.base
    drawn, sealed = random_features(luck, rules), rules != "d6"
    quirks: list[Raw] = [
        {},
        {"when": luck.sample(drawn["when"], 1)},
        {"abilities": drawn["abilities"]},
        {"bonus": luck.choice(_BONUSES + _SEALED_BONUSES * sealed)},
        {"bonus": {"tell" if sealed else "athletics_total": 1}},
    ]
    return book.struct(Trait, {"name": "quirk"} | luck.choice(quirks))


def _scene(luck: Random, rules: str, open_rules: bool, mages: bool) -> Scene:
    book = load_rules(rules)
    book = book.amended({"effect": random_effects(luck, rules)}) if open_rules else book
    for change in luck.sample(_HOUSES[rules], luck.choice((0, 1, 2))):
        book = book.with_house(change)
    cells = [(x, y) for y in range(_HEIGHT) for x in range(_WIDTH)]
    cells.sort(key=lambda cell: distance(cell, (3, 2)) + luck.random() * 2.2)  # they huddle, so that much is in reach
    sides = ["blue", "red", *luck.choices(("blue", "red", "red", "green"), k=luck.choice((0, 0, 1, 1, 2)))]
    fighters = [_fighter(luck, book, f"{side} {n}", side, cells[n], mages) for n, side in enumerate(sides)]
    ground = ".~%#+" + '^"0I' * (open_rules and luck.random() < 0.4)
    tiles = {cell: luck.choices(ground, (20, 2, 2, 1, 1, 3, 2, 2, 1)[: len(ground)])[0] for cell in cells[len(sides) :]}
    if not open_rules or luck.random() < 0.7:  # or the exact arithmetic would seldom be put to the test
        fighters = [_without_triggers(one) for one in fighters]
    if open_rules:
        fighters = [structs.replace(one, traits=(*one.traits, _quirk(luck, book))) for one in fighters]
    rows = tuple("".join(tiles.get((x, y), ".") for x in range(_WIDTH)) for y in range(_HEIGHT))
    return stage("", book, rows, fighters)


def _order(luck: Random, among: Sequence[o.Order]) -> o.Order:
    kinds = list(dict.fromkeys(map(type, among)))
    kind = luck.choices(kinds, [3 if kind in (o.Attack, o.Defend, o.Cast, o.Heal) else 1 for kind in kinds])[0]
    return luck.choice([order for order in among if type(order) is kind])


def position(rules: str, seed: int) -> tuple[Battle, Draft]:
    """A battle with a decision pending, and that side's draft of none, some or all of its orders.

    Odd seeds add triggers, abilities, tells and ground that does things.
    In every third, all are mages with nothing drafted.
    """
    luck, mages = Random(f"{rules} {seed}"), seed % 3 == 2
    while True:
        battle, decisions = begin(_scene(luck, rules, seed % 2 == 1, mages), seed), luck.choice((0, 0, 3, 6))
        while not battle.over and (decisions > 0 or not battle.pending or battle.pending[0].question == "fate"):
            if not battle.pending:
                battle.next_round()
                continue
            asked, decisions = battle.pending[0], decisions - 1
            battle.submit(asked.fighter, Recruit(seed).decide(battle.view(battle.side_of(asked.fighter)), asked))
        if not battle.over:
            break
    # Whatever the enemy has sealed is taken back: the forecast supposes their orders.
    battle = Battle.imagine(battle.view(position=True), seed)
    asked = luck.choice(battle.pending)
    side = battle.side_of(asked.fighter)
    if luck.random() < 0.15 and is_legal(battle.view(side), asked, (o.Roll(),)):
        battle.submit(asked.fighter, (o.Roll(),))
    ours = [decision for decision in battle.pending if battle.side_of(decision.fighter) == side]
    draft = Draft(battle.view(side, position=True), ours)
    for index, decision in enumerate(ours if draft.sealed and (not mages or any(one.held for one in ours)) else ()):
        for _ in range(max(bool(decision.held), luck.randint(0, decision.actions - (luck.random() < 0.3)))):
            draft.index = index
            if among := [x for x in options(draft.view, decision, draft.orders) if type(x) is not o.Roll]:
                draft.add(_order(luck, among))
    draft.index = [decision.fighter for decision in ours].index(asked.fighter)
    return battle, draft
