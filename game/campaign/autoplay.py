"""Plays whole runs through the choices that a player has: `veteran` in fights, and plain thrift between them."""

from dataclasses import dataclass

from game.campaign import campaign
from game.campaign.journey import Choice, Journey
from game.campaign.lore import Outcome
from game.campaign.party import SIDE
from game.campaign.run import Ending, Member
from game.content.rulebook import Rulebook
from game.content.skirmish import heroes
from game.model.fighter import Fighter
from game.model.gear import Gear, Weapon, Worn
from game.model.magic import Spell, Supply

_MOST_CHOICES = 5000  # a run takes a few hundred; more means a dead end
_LEGEND = 500  # what an item without a price is worth
_RESERVE = 60  # gold kept back from luxuries, for the next mending


@dataclass(frozen=True)
class Result:
    seed: int
    hero: str
    ending: Ending
    fights: int
    region: int
    deeds: tuple[str, ...]


def _condition(member: Member) -> float:
    armour = [piece for piece in member.spec.gear if piece.slot in ("body", "helmet")]
    left, full = sum(map(member.left_of, armour)), sum(piece.durability for piece in armour)
    return (member.hp + left) / (member.max_hp + full) * (1 if any(p.slot == "body" for p in armour) else 0.6)


def _value(item: object) -> float:
    if not isinstance(item, Gear):
        return 0
    return _LEGEND if item.quality == "legendary" else item.price + 80 * len(item.upgrades)


def _gain(member: Member, choice: Choice) -> float:
    """In gold, of taking the choice's item."""
    item, old = choice.subject, choice.details.get("old")
    if isinstance(item, Supply):
        return item.price * 1.2 * (item.heal > 0 and len(member.spec.supplies) < 2)
    if isinstance(item, Weapon):
        weapons = member.spec.weapons
        same_trade = not weapons or (bool(item.range), item.hands) == (bool(weapons[0].range), weapons[0].hands)
        if not isinstance(old, Weapon):
            return _value(item) if len(weapons) < 2 else 0
        return (_value(item) - _value(old)) * (
            old is weapons[0] and (same_trade or _value(old) < 30 or _value(item) == _LEGEND)
        )
    if isinstance(item, Worn):
        if item.slot == "shield" and member.spec.weapons and member.spec.weapons[0].hands == 2:
            return 0
        state = member.left_of(old) / old.durability if isinstance(old, Worn) and old.durability else 1
        return (_value(item) - _value(old) * state) * {"body": 2, "helmet": 1.5}.get(item.slot, 0.8)
    return 0


def _worth(journey: Journey, member: Member, outcome: Outcome) -> float:
    fatal = outcome.deadly and member.hp + member.max_hp * outcome.hp / 100 <= 0
    goods = outcome.gold + 15 * outcome.bandages + 60 * bool(outcome.item) + 150 * bool(outcome.companion)
    deed = journey.lore.deeds.get(outcome.deed)
    flesh = 2 * min(outcome.hp, 100 - 100 * member.hp / member.max_hp) + 2 * outcome.armour - 40 * outcome.injury
    return goods + flesh + (0 if deed is None else -20 if deed.scar else 60) - 80 * bool(outcome.fight) - 2000 * fatal


def _appeal(journey: Journey, choice: Choice) -> float:
    """Anything above 0 is better than leaving."""
    run, member, chance = journey.run, journey.run.party[choice.who], choice.chance or 0
    shape, spare = _condition(run.hero), run.gold - choice.price >= _RESERVE
    hero_first = 1 if choice.who == 0 else 0.6
    if choice.stop:
        camp = 2 * (1 - run.hero.hp / run.hero.max_hp)
        likes = {"town": 2 - shape + run.gold / 400, "camp": camp, "event": 0.6, "hard": 2 * shape - 1.4}
        return likes.get(choice.stop.place, 0.5)
    if option := choice.option:
        chance = 1 if choice.chance is None else chance
        hoped = chance * _worth(journey, member, option.then) + (1 - chance) * _worth(journey, member, option.otherwise)
        return hoped - choice.price - 150 * option.fate
    match choice.kind:
        case "take" | "swap":
            return _gain(member, choice) * hero_first
        case "buy" | "trade":
            gain = _gain(member, choice)
            return gain * hero_first if gain > max(0, choice.price) else -1
        case "mend":
            return 1000 * hero_first
        case "hire":
            return 250
        case "reforge" | "reforge_for":
            return _gain(member, choice) * spare
        case "upgrade":
            in_use = choice.subject not in member.spec.weapons[1:]
            useful = {"melee", "strength", "toughness", "sorcery" if member.known else "armour"}
            return (20 + len(useful.intersection(choice.details["picks"]))) * hero_first if spare and in_use else -1  # type: ignore[arg-type]
        case "learn":
            return 60 if spare and isinstance(choice.subject, Spell) and choice.subject.damage else -1
        case "buy_bandage":
            return 100 if member.spec.bandages < 2 and choice.who == 0 else -1
        case "force_door":
            return chance if chance > 0.3 and member.hp * 4 > member.max_hp * 3 else -1
        case "force_chest":
            return 1 + chance
        case "to_door":
            return 0.05 if run.site and not run.site.foes and shape > 0.7 else -1
    return {"rest": 1, "call_on_fate": 1, "unbar": 2, "to_chest": 0.5, "explore": 0.1, "leave": 0, "pass": 0.01}.get(
        choice.kind, -1
    )


def _damage(spell: object) -> int:
    return spell.damage if isinstance(spell, Spell) else 0


def _care(journey: Journey) -> Choice | None:
    run = journey.run
    before_a_fight = run.stage == "site" and run.site is not None and bool(run.site.foes)
    for choice in campaign.kit_choices(journey) if before_a_fight or run.stage == "event" else ():
        member = run.party[choice.who]
        patient = run.party[int(str(choice.details.get("patient", 0)))]
        heals = choice.kind == "bandage" or (choice.kind == "use" and getattr(choice.subject, "heal", False))
        if choice.kind == "focus" or (heals and before_a_fight and patient.hp * 5 < patient.max_hp * 3):
            return choice
        if choice.kind == "wield" and _value(choice.subject) > 2 * _value(member.spec.weapons[0]) + 30:
            return choice
        if choice.kind == "prepare" and _damage(choice.subject) > _damage(choice.details["old"]) > 0:
            return choice
    return None


def next_choice(journey: Journey, given_up: set[str]) -> Choice:
    """`given_up` is the autoplayer's memory of the door that it has walked up to already."""
    if journey.run.stage == "fight":
        assert journey.match is not None
        journey.match.lead({SIDE: "veteran"})
        journey.match.play_out()
        return campaign.close_fight(journey)
    open_to_us = [c for c in campaign.choices(journey) if c.price <= journey.run.gold and c.kind not in given_up]
    choice = _care(journey) or max(open_to_us, key=lambda choice: _appeal(journey, choice))
    if choice.kind == "travel":
        given_up.clear()
    given_up.update({choice.kind} & {"to_door"})
    return choice


def play_run(book: Rulebook, seed: int, difficulty: str = "normal", hero: Fighter | None = None) -> Result:
    """With no hero named, the seed's turn among the ready-made ones."""
    hero = hero or heroes(book)[seed % len(heroes(book))]
    journey, given_up = campaign.set_out(book, hero, seed, difficulty), set[str]()
    for _ in range(_MOST_CHOICES):
        run = journey.run
        if run.stage == "over":
            return Result(seed, hero.name, run.ending, run.fights, run.region, tuple(run.deeds))
        campaign.choose(journey, next_choice(journey, given_up))
    raise RuntimeError(f"run {seed} is stuck at a {journey.run.stage}")
