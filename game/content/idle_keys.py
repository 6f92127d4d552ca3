"""Keys that can do nothing where they are written. Each comes with its reason, which is told by `warning-REASON`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.content.rulebook import Rulebook
from game.model.fighter import Fighter, Routine, Step
from game.model.gear import Trait, Weapon, Worn, has_property
from game.model.house import Armoury, House
from game.model.magic import Ability, Effect, Feature, School, Spell, Trigger, Working
from game.model.values import NO_BONUS, Bonus
from game.questions.totals import inborn
from game.systems.parts import parts_of


class Idle(NamedTuple):
    key: str  # as `bonus.hp`; empty for the whole entry
    reason: str
    word: str | int = ""


Found = Iterator[Idle]
_NEVER_BOTH = (
    ("wounded", "unhurt"), ("near_death", "unhurt"), ("alone", "beside_ally"), ("unarmed", "shooting"),
)  # fmt: skip
_OF_POINTS = ("point", "most_points")
_ASKING = ("per", "if", "unless")
_ONLY_WITH_POOLS = ("melee", "shooting", "strength", "armour")


def idle_keys(book: Rulebook, entry: object) -> Found:
    """Written or not: a key that is left at its default is nobody's mistake."""
    match entry:
        case House():
            yield from _house(entry, book)
        case Armoury() if not book.has("fighter.toughness"):
            yield from (Idle(key, "rules", book.rules.base) for key in (*_OF_POINTS, "extra_die", "characteristics"))
        case Armoury() if not entry.characteristics:
            yield from (Idle(key, "needs", "characteristics") for key in _OF_POINTS)
        case Weapon():
            yield from _weapon(entry, book)
        case Worn() if entry.slot == "relic":
            yield Idle("durability", "relic")
        case Fighter():
            yield from _fighter(entry, book)
        case Effect():
            yield from _effect(entry)
        case Working():
            yield from _working(entry, book)
        case Routine():
            yield from _routine(entry)
        case School() if entry.danger:
            yield Idle("danger.range", "danger")
    if isinstance(entry, Trigger | Ability | Step):
        yield from _conditions(entry)
    if isinstance(entry, Feature):
        yield from _occasions(entry, book)
    if isinstance(bonus := entry if isinstance(entry, Bonus) else getattr(entry, "bonus", None), Bonus):
        prefix = "" if bonus is entry else "bonus."
        yield from (idle._replace(key=prefix + idle.key) for idle in _bonus(bonus, entry, book))


def _house(house: House, book: Rulebook) -> Found:
    overruled = {
        "load_penalty": ("free_weapons", 0 < house.max_weapons <= house.free_weapons),
        "crit_per_die": ("crits", house.crits == "all_sixes"),
        "fumbled": ("fumbles", not house.fumbles),
        "poison_period": ("poison", not house.poison),
        "quiet_rounds": ("max_rounds", house.quiet_rounds > house.max_rounds),
        "backlash_damage": ("prepared_spells", not house.prepared_spells),
        "casts": ("prepared_spells", house.prepared_spells < 2),
        "resist_penalty": ("prepared_spells", not house.prepared_spells),
    }
    for key, (other, idle) in overruled.items():
        if idle and other in book.switches:
            yield Idle(key, "overruled", f"house.{other}")
    if house.fate_needs > house.fate_die:
        yield from (Idle(key, "fate", house.fate_die) for key in ("fate_needs", "fate_die"))
    if 0 < house.most_actions < house.actions:
        yield Idle("actions", "actions", house.most_actions)


def _only_for_tests(book: Rulebook) -> Found:
    """Unless a bonus is counted `per` point of it, or a condition compares it."""
    whens = (entry.get("when", ()) for known in book.entries.values() for entry in known.values())
    asked = (str(one.get(key)) for when in whens for one in when if isinstance(one, dict) for key in _ASKING)
    counted = set(re.findall(r"\w+", " ".join(asked)))
    return (Idle(key, "tests", book.rules.base) for key in _ONLY_WITH_POOLS if key not in counted)


def _bonus(bonus: Bonus, bearer: object, book: Rulebook) -> Found:
    house = book.rules.house
    if not isinstance(bearer, Trait | Weapon | Worn):
        yield Idle("hp", "hp")
    if not isinstance(bearer, Trait):
        yield Idle("schools", "inborn")
    if house.most_actions and bonus.actions > 0 and house.actions + bonus.actions > house.most_actions:
        yield Idle("actions", "actions", house.most_actions)
    if book.has("weapon.damage"):
        yield from _only_for_tests(book)
        yield Idle("armour_total", "tests", book.rules.base)
        if not house.fumbles:
            yield Idle("sure_grip", "overruled", "house.fumbles")
    if isinstance(bearer, Weapon):
        yield Idle("slippery", "missile") if bearer.range else Idle("aim", "needs", "range")
        if not bearer.range and not book.has("weapon.damage"):
            yield Idle("shooting", "needs", "range")


def _weapon(weapon: Weapon, book: Rulebook) -> Found:
    if weapon.pair == weapon.property:
        yield Idle("pair", "repeats", "property")
    if book.has("weapon.damage") and not weapon.damage.sides:
        yield Idle("sturdy", "no-die")
        for key in ("property", "pair"):
            if getattr(weapon, key) in ("thunder", "sharpened", "piercing_shot"):
                yield Idle(key, "no-die")
    elif book.has("weapon.damage") and not book.rules.house.fumbles:
        yield Idle("sturdy", "overruled", "house.fumbles")
    if weapon.pierce == 100 and has_property(weapon, "armour_piercing"):
        yield Idle("property" if weapon.property == "armour_piercing" else "pair", "overruled", "pierce")


def _fighter(fighter: Fighter, book: Rulebook) -> Found:
    if book.has("weapon.damage"):
        yield from _only_for_tests(book)
        yield Idle("defence", "rules", book.rules.base)
    if fighter.role == "hero":
        yield Idle("price", "hero-price")
    if len(fighter.glyph) > 1 or not fighter.glyph.isalpha():
        yield Idle("glyph", "glyph")
    if fighter.shield and fighter.weapons and all(weapon.hands == 2 for weapon in fighter.weapons):
        yield Idle("shield", "hands")
    if inborn(fighter).actions + book.rules.house.actions > book.rules.house.most_actions > 0:
        yield Idle("traits", "actions", book.rules.house.most_actions)


def _effect(effect: Effect) -> Found:
    if any(trigger.on == "turn_end" and effect.name in trigger.unless for trigger in effect.when):
        yield Idle("when", "never", effect.name)


def _occasions(feature: Feature, book: Rulebook) -> Found:
    for place, trigger in enumerate(feature.when, 1):
        if trigger.on == "fumble" and book.has("weapon.damage"):
            if not book.rules.house.fumbles:
                yield Idle(f"when.{place}.on", "overruled", "house.fumbles")
            elif isinstance(feature, Weapon) and feature.sturdy:
                yield Idle(f"when.{place}.on", "overruled", "sturdy")
        dieless = isinstance(feature, Weapon) and book.has("weapon.damage") and not feature.damage.sides
        if trigger.on in ("fumble", "crit") and dieless:
            yield Idle(f"when.{place}.on", "no-die")
        if isinstance(feature, Weapon) and "unarmed" in trigger.if_ and trigger.on != "fumble":
            yield Idle(f"when.{place}.if", "never", "unarmed")


def _conditions(entry: Trigger | Ability | Step) -> Found:
    for name in entry.if_:
        if name in entry.unless:
            yield Idle("if", "never", name)
    for whose in ("", "other."):
        for one, other in _NEVER_BOTH:
            if whose + one in entry.if_ and whose + other in entry.if_:
                yield Idle("if", "never", f"{whose}{one} + {whose}{other}")


def _routine(routine: Routine) -> Found:
    seen: list[Step] = []
    for place, step in enumerate(routine.steps, 1):
        if step in seen and step.chance == 100:
            yield Idle(f"steps.{place}", "repeats", f"steps.{seen.index(step) + 1}")
        seen.append(step)


def _working(working: Working, book: Rulebook) -> Found:
    parts = {part.key for part, _ in parts_of(working)}
    area, at_cell = bool(working.radius or working.line), working.target == "cell"
    if not parts:
        yield Idle("", "no-parts", working.name)
    if working.bonus == NO_BONUS:
        yield Idle("turns", "turns")
    after_a_blow = isinstance(working, Trigger) and working.on in ("hit", "wound", "crit", "hurt", "struck")
    if parts.isdisjoint(("damage", "blow", "strike", "shoot")) and not after_a_blow:
        yield Idle("drain", "needs", "damage")
    if working.target == "self":
        yield Idle("range", "overruled", 'target = "self"')
        yield from (Idle(key, "needs", "radius") for key in ("push", "pull") if not area)
    if not area and not at_cell:
        yield from (Idle(key, "needs", "radius") for key in ("spares_allies", "opens"))
    elif working.only:
        yield Idle("spares_allies", "overruled", "only")
    if not at_cell and not (isinstance(working, Trigger) and working.on in ("kill", "ally_falls")):
        yield Idle("blink", "needs", 'target = "cell"')
    if not area and working.only == {"enemy": "allies", "ally": "enemies", "self": "enemies"}.get(working.target):
        yield Idle("only", "nobody")
    if "summon" in parts and not book.rules.house.most_summons:
        yield Idle("summon", "overruled", "house.most_summons")
    if isinstance(working, Spell):
        yield from _spell(working, book.rules.house)
    elif isinstance(working, Ability):
        yield from _ability(working, book)
    elif isinstance(working, Trigger):
        yield from _trigger(working, area)


def _spell(spell: Spell, house: House) -> Found:
    if not spell.school:
        yield Idle("level", "needs", "school")
    elif spell.level > house.top_mastery:
        yield Idle("level", "mastery", house.top_mastery)


def _ability(ability: Ability, book: Rulebook) -> Found:
    if ability.uses == 1:
        yield Idle("cooldown", "overruled", "uses = 1")
    if not book.has("weapon.damage"):
        yield Idle("first", "rules", book.rules.base)
    if ability.actions > book.rules.house.most_actions > 0:
        yield Idle("actions", "too-dear", book.rules.house.most_actions)


def _trigger(trigger: Trigger, area: bool) -> Found:
    if trigger.whose != "own":
        return
    if trigger.on in ("fight_start", "death"):
        yield from (Idle(key, "once", trigger.on) for key in ("per_turn", "per_fight"))
    elif trigger.on in ("turn_start", "turn_end"):
        yield Idle("per_turn", "once-a-turn", trigger.on)
    elif 0 < trigger.per_fight <= trigger.per_turn:
        yield Idle("per_turn", "overruled", "per_fight")
    dead = (trigger.on, trigger.target) in (("death", "self"), ("ally_falls", "other"))
    if not area and (dead or (trigger.on, trigger.target) == ("kill", "other")):
        touching = ("damage", "blow", "strike", "heal", "cure", "inflict", "bonus", "psi") if dead else ("heal",)
        yield from (Idle(key, "dead") for key in touching)
