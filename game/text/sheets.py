"""Fighters, gear and spells in words."""

from msgspec import structs

from game.core.sheet import Carried, Sheet
from game.core.view import View
from game.model.fighter import Routine
from game.model.gear import Gear, Trait, Weapon, Worn
from game.model.house import Rules
from game.model.magic import Ability, Effect, Feature, School, Spell, Working
from game.model.orders import Check, Stance
from game.model.values import CHARACTERISTICS, Dice, Entry
from game.questions.abilities import state_of
from game.questions.contests import chosen_defence
from game.questions.protection import load_penalty
from game.questions.totals import item_bonus
from game.text.entries import effect_name, thing
from game.text.features import (
    bonus_words,
    effect_words,
    effects_named,
    feature_words,
    routine_words,
    signed,
    working_words,
)
from game.text.language import Language, capital
from game.text.order_writer import spell_order
from game.text.prose import Line


def _weapon_words(say: Language, weapon: Weapon) -> list[str]:
    words = [str(weapon.damage)] if weapon.damage != Dice() else []
    if weapon.strength:
        words.append(say("sheet-bonus-strength", n=signed(weapon.strength)))
    if weapon.hands == 2:
        words.append(say("sheet-pair" if weapon.pair else "sheet-two-handed"))
    if weapon.reach > 1:
        words.append(say("sheet-reach", n=weapon.reach))
    for name in ("range", "reload", "pierce", "flank", "first_strike", "sturdy"):
        if value := getattr(weapon, name):
            words.append(say(f"sheet-{name}", n=int(value)))
    return words + [say.word(name) for name in (weapon.property, weapon.pair) if name]


def numbers(say: Language, rules: Rules, entry: Entry) -> str:
    """All that the rules make of an entry, on one line."""
    words: list[str] = []
    if isinstance(entry, Weapon):
        words = _weapon_words(say, entry)
    elif isinstance(entry, Worn) and entry.durability:
        words = [say("sheet-shield-lasts" if entry.slot == "shield" else "sheet-absorbs", n=entry.durability)]
    elif isinstance(entry, Working):
        words = working_words(say, rules, entry)
    elif isinstance(entry, School) and entry.danger:
        words = [say("sheet-danger", name=entry.danger), *working_words(say, rules, entry.danger, aimed=False)]
    if isinstance(entry, Gear):
        words += bonus_words(say, item_bonus(rules, entry))
        words += [say.word(entry.quality)] if entry.quality != "common" else []
    elif isinstance(entry, Trait):
        words += bonus_words(say, entry.bonus)
    elif isinstance(entry, Effect):
        words += effect_words(say, rules, entry)
    clauses = routine_words(say, rules, entry) if isinstance(entry, Routine) else []
    clauses += feature_words(say, rules, entry) if isinstance(entry, Feature) else []
    return "; ".join(filter(None, (", ".join(words), *clauses)))


def describe(say: Language, rules: Rules, entry: Entry, note: str = "") -> list[Line]:
    head = f"{capital(say.name(entry))}{f' ({note})' if note else ''}"
    lines = [Line(f"{head}: {figures}" if (figures := numbers(say, rules, entry)) else head)]
    about = [say.pick(entry.about)] if entry.about else []
    if isinstance(entry, Spell) and entry.school:
        about.append(say("sheet-school", school=entry.school, level=entry.level))
    if isinstance(entry, Weapon):
        about += [_property_rule(say, rules, name) for name in (entry.property, entry.pair) if name]
    about += [f"{capital(say.name(one))}: {numbers(say, rules, one) or '—'}." for one in effects_named(rules, entry)]
    if entry.label:
        about.append(f"[{say.word(entry.source)}]")
    return lines + ([Line("  " + " ".join(about), tone="quiet")] if about else [])


def _property_rule(say: Language, rules: Rules, name: str) -> str:
    house = rules.house
    return say(
        f"sheet-property-{name}", scale="blow" if house.keen_share else "pool", n=getattr(house, name, 0),
        keen=house.keen_share,
    )  # fmt: skip


def _state_of(say: Language, item: Carried) -> str:
    if isinstance(item.spec, Weapon):
        notes = [say("sheet-in-hand")] * item.in_use + [say("sheet-unloaded")] * bool(item.left)
    else:
        notes = [f"{item.left}/{item.full}"] * bool(item.full) + [say("sheet-stowed")] * (not item.in_use)
    return ", ".join(notes)


def effects_shown(rules: Rules, sheet: Sheet) -> list[str]:
    return [effect for effect in sheet.effects if not rules.hides(effect)]


def turns_left(sheet: Sheet) -> dict[str, int]:
    """Of each effect, by its last dose; 0 if it doesn't run out."""
    return {one.name: one.turns for one in sheet.lasting}


def _doses(sheet: Sheet, effect: str) -> str:
    return f" ×{doses}" if (doses := sheet.doses.count(effect)) > 1 else ""


def condition(say: Language, view: View, sheet: Sheet) -> list[str]:
    """What is upon them just now, in a word or two each."""
    if not sheet.present:
        return [say("sheet-fled" if sheet.fled else "sheet-dead", who=sheet.spec)]
    words = [effect_name(say, view, effect) + _doses(sheet, effect) for effect in effects_shown(view.rules, sheet)]
    words += [say("sheet-psi", n=sheet.psi)] if sheet.psi or sheet.spec.spells else []
    words += [say("sheet-told", order=spell_order(order, view, sheet, say)) for order in sheet.told]
    words += [say("sheet-channel")] if sheet.channel else []
    words += [say("sheet-winding")] if sheet.winding else []
    words += [say("sheet-marked", what=thing(view, sheet.marked.ability, sheet.id))] if sheet.marked else []
    return words + ([say("sheet-unloaded")] if sheet.loading else [])


def ability_state(say: Language, sheet: Sheet, ability: Ability) -> str:
    """How far it is from ready, and how many uses are left."""
    state = state_of(sheet, ability)
    words = [say("sheet-ready-in", n=state.turns)] if state.turns else []
    return ", ".join(words + ([say("sheet-uses-left", n=ability.uses - state.used)] if ability.uses else []))


def armed_with(say: Language, sheet: Sheet) -> str:
    if sheet.weapon is None:
        return say("word-fists")
    return f"{say.name(sheet.weapon)} {sheet.weapon.damage if sheet.weapon.damage != Dice() else ''}".rstrip()


def fighter_sheet(say: Language, view: View, sheet: Sheet) -> list[Line]:
    spec, rules, totals = sheet.spec, view.rules, sheet.totals
    vitals = [say("sheet-hp", hp=sheet.hp, most=sheet.max_hp), *condition(say, view, sheet)]
    vitals += [say("sheet-bandages", n=sheet.bandages)] if sheet.bandages else []
    vitals += [say("sheet-fate")] if sheet.fate else []
    if load := load_penalty(view.house, len(sheet.weapons)):
        vitals.append(say("sheet-load", n=load))
    lines = [Line(say.pick(spec.about), tone="quiet")] if spec.about else []
    lines.append(Line(capital(", ".join(vitals))))
    if Check in view.ruleset.orders:
        known = [name for name in (*CHARACTERISTICS, "ward") if getattr(totals, name)]
        lines += [Line(", ".join(f"{say.word(name)} {getattr(totals, name)}" for name in known))] if known else []
    if Stance in view.ruleset.orders:
        defence, dice = chosen_defence(totals, sheet.stance, "stun" in sheet.effects)
        lines.append(Line(say("sheet-defence", what=say.word(defence), n=dice)))
    if spec.temperament and spec.ai:
        lines.append(Line(say("sheet-temperament", name=spec.temperament, about=say.pick(spec.temperament.about))))
    for item in sheet.items:
        lines += describe(say, rules, item.spec, _state_of(say, item))
    supplies = {supply.name: supply for supply in spec.supplies if supply.name in sheet.supplies}
    for name, supply in supplies.items():
        lines += describe(say, rules, supply, f"×{sheet.supplies.count(name)}")
    for entry in (*spec.spells, *filter(None, [spec.people]), *spec.traits, *rules.universal):
        lines += describe(say, rules, entry)
    for ability in spec.abilities:
        lines += describe(say, rules, ability)
    if own := feature_words(say, rules, structs.replace(spec, abilities=())):
        lines += [Line(capital(phrase)) for phrase in own]
        lines += [
            line
            for one in effects_named(rules, structs.replace(spec, abilities=()))
            for line in describe(say, rules, one)
        ]
    for name, turns in turns_left(sheet).items():
        note = say("sheet-turns-left", n=turns) if turns else ""
        lines += describe(say, rules, rules.effects[name], f"{_doses(sheet, name)} {note}".strip())
    for ability in sheet.abilities:
        if state := ability_state(say, sheet, ability):
            lines.append(Line(f"{capital(say.name(ability))}: {state}", tone="magic"))
    for weapon, (x, y) in sheet.dropped:
        lines.append(Line(say("sheet-dropped", item=weapon, x=x, y=y), tone="harm"))
    return lines
