"""Workings, triggers and effects in words that are made from their data."""

from game.model.fighter import Routine, Step
from game.model.house import Rules
from game.model.magic import OF_A_TARGET, Ability, Effect, Feature, Spell, Terrain, Trigger, Working
from game.model.orders import Check
from game.model.values import CHARACTERISTICS, Bonus, Entry
from game.questions.conditions import CONDITIONS
from game.questions.numbers import OF_A_BLOW, Term, comparison_in, term_in
from game.questions.occasions import KINDS
from game.rulesets import RULE_SETS
from game.systems.parts import parts_of
from game.text.language import Language


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def bonus_words(say: Language, bonus: Bonus) -> list[str]:
    return [say(f"sheet-bonus-{name}", n=signed(value), up=int(value > 0)) for name, value in bonus.parts().items()]


def _effect(say: Language, rules: Rules, name: str) -> str:
    if name in rules.effects:
        return say.name(rules.effects[name])
    return say.pick(rules.labels[name]) if name in rules.labels else say.word(name)


def part_words(say: Language, rules: Rules, working: Working) -> list[str]:
    words = []
    for part, value in parts_of(working):
        for key, details in part.words(working, value):
            match details:
                case {"bonus": Bonus() as bonus}:
                    words += bonus_words(say, bonus)
                case {"effect": str(name)}:
                    words.append(say(key, what=_effect(say, rules, name)))
                case {"fighter": str(name)}:
                    words.append(say(key, what=rules.summons.get(name) or name))
                case {"word": str(name)}:
                    words.append(say(key, what=say.word(name)))
                case _:
                    words.append(say(key, **details))
    return words


def _area_words(say: Language, working: Working) -> list[str]:
    flags = [name for name in ("radius", "line", "spares_allies", "spares_target", "most") if getattr(working, name)]
    return [
        say(f"sheet-{name}", n=working.most if name == "most" else working.radius)
        for name in (*flags, *[f"only-{working.only}"] * bool(working.only))
    ]


def _save_words(say: Language, rules: Rules, working: Working) -> list[str]:
    key = "part-save" if Check in RULE_SETS[rules.base].orders else "part-save-plain"
    return [say(key, n=working.save, what=say.word(working.save_with))] if working.save else []


def _term_words(say: Language, rules: Rules, term: Term, of_blow: bool = True, ally: int = 0) -> str:
    if not term.name:
        return say.word(term.id) if term.id else str(term.value)
    if term.name in CHARACTERISTICS and not (of_blow and term.name in OF_A_BLOW):
        what = say.word(term.name)
    else:
        what = say(f"condition-number-{term.name}", what=_effect(say, rules, term.id))
    return say("condition-number-of-other", what=what, ally=ally) if term.of_other else what


def _per_words(say: Language, rules: Rules, per: str) -> str:
    if say.has(f"condition-per-{per}"):
        return say(f"condition-per-{per}")
    what = _term_words(say, rules, term_in(per) or Term(), of_blow=False)
    return say("condition-per" if per in CHARACTERISTICS else "condition-times", what=what)


def _other_is_an_ally(trigger: Trigger) -> bool:
    return "ally" in (trigger.whose, trigger.target) or (trigger.on, trigger.whose) == ("ally_falls", "own")


def condition_words(say: Language, rules: Rules, entry: Trigger | Ability | Step) -> list[str]:
    ally = int(isinstance(entry, Trigger) and _other_is_an_ally(entry))

    def told(condition: str) -> str:
        name = condition.removeprefix("other.")
        if compared := comparison_in(condition):
            left, right = (_term_words(say, rules, term, ally=ally) for term in (compared.left, compared.right))
            return f"{left} {compared.sign} {right}"
        kind, _, word = name.partition(".")
        if kind == "using" and word:
            key = f"condition-using-{word}"
            return say(key) if word in KINDS else say("condition-using-that", what=_effect(say, rules, word))
        if kind == "inflicted" and word:
            key = "condition-inflicted" if name == condition else "condition-inflicted-by-other"
            return say(key, what=_effect(say, rules, word))
        what = say(f"condition-{name}") if name in CONDITIONS else say("condition-has", what=_effect(say, rules, name))
        return say("condition-of-other", what=what, ally=ally) if name != condition else what

    clauses = (("if", "and", entry.if_), ("unless", "or", entry.unless))
    return [
        say(f"condition-{key}", what=f" {say(f'condition-{joint}')} ".join(map(told, names)))
        for key, joint, names in clauses
        if names
    ]


def working_words(say: Language, rules: Rules, working: Working, aimed: bool = True) -> list[str]:
    words = []
    if isinstance(working, Spell):
        words.append(say("sheet-cost", n=working.cost))
        words += [say("sheet-upkeep", n=working.upkeep)] if working.upkeep else []
    if aimed:
        by_weapon = isinstance(working, Ability) and working.weapon_range and working.target != "self"
        words.append(say("sheet-target-reach" if by_weapon else f"sheet-target-{working.target}", n=working.range))
    words += [*_area_words(say, working), *part_words(say, rules, working), *_save_words(say, rules, working)]
    if isinstance(working, Ability):
        words += condition_words(say, rules, working)
        words += [say("sheet-actions", n=working.actions)] if working.actions > 1 else []
        words += [
            say(f"sheet-{name}", n=int(n)) for name in ("first", "windup", "uses") if (n := getattr(working, name))
        ]
        words += [say("sheet-cooldown", n=working.cooldown)] if working.cooldown is not None else []
    return words


def trigger_words(say: Language, rules: Rules, trigger: Trigger) -> str:
    """Such as "on a parry, once a turn: at the attacker, a strike for 100%"."""
    head = [say(f"condition-on-{trigger.on}")] if trigger.on else []
    if trigger.whose != "own":
        head = [say("condition-whose", whose=trigger.whose, n=trigger.within, what=head[0])]
    head += condition_words(say, rules, trigger)
    head += [say("condition-every", n=trigger.every)] if trigger.on and trigger.every > 1 else []
    head += [say("condition-chance", n=trigger.chance)] if trigger.chance < 100 else []
    head += [say(f"condition-{name}", n=n) for name in ("per_turn", "per_fight") if (n := getattr(trigger, name))]
    body = working_words(say, rules, trigger, aimed=False)
    if trigger.per:
        body[-1] += f" {_per_words(say, rules, trigger.per)}" + (f" / {trigger.every}" if trigger.every > 1 else "")
    if trigger.of:
        body[-1] += " " + say("condition-of", what=say(f"condition-number-{trigger.of}", what=""))
    if trigger.target != "self":
        attacked = (
            trigger.target == "other" and trigger.whose == "own" and trigger.on in (*OF_A_TARGET, "death", "dying")
        )
        ally = int(_other_is_an_ally(trigger))
        body.insert(0, say("condition-to-attacker" if attacked else f"condition-to-{trigger.target}", ally=ally))
    return ": ".join(filter(None, (", ".join(head), ", ".join(body))))


def feature_words(say: Language, rules: Rules, feature: Feature) -> list[str]:
    """One phrase for each trigger, ability and immunity."""
    words = [trigger_words(say, rules, trigger) for trigger in feature.when]
    for ability in feature.abilities:
        words.append(say("sheet-ability", name=ability, what=", ".join(working_words(say, rules, ability))))
    for reaction in feature.reacts if isinstance(feature, Terrain) else ():
        becomes = [say("part-ground", what=say.word(reaction.becomes))] if reaction.becomes else []
        what = ", ".join([*becomes, *working_words(say, rules, reaction, aimed=False)])
        words.append(say("sheet-reacts", to=reaction.to, element=say.word(reaction.to), what=what))
    return words + [say("sheet-immune", what=_effect(say, rules, name)) for name in feature.immune]


def effect_words(say: Language, rules: Rules, effect: Effect) -> list[str]:
    words = [*bonus_words(say, effect.bonus), *[say("sheet-tied")] * effect.tied, *[say("sheet-mark")] * effect.mark]
    words += [say("part-stacks", n=effect.stacks)] if effect.stacks > 1 else []
    words += [say("part-turns", n=effect.turns)] if effect.turns else []
    return words + [say("sheet-then", what=_effect(say, rules, name)) for name in effect.then]


def step_words(say: Language, rules: Rules, step: Step) -> str:
    head = condition_words(say, rules, step) + [say("condition-chance", n=step.chance)] * (step.chance < 100)
    return ": ".join(filter(None, (", ".join(head), step.orders)))


def routine_words(say: Language, rules: Rules, routine: Routine) -> list[str]:
    steps = [step_words(say, rules, step) for step in routine.steps]
    return [*steps, say("sheet-otherwise", what=say.word(routine.otherwise))]


def effects_named(rules: Rules, entry: Entry) -> list[Effect]:
    """Those that it can inflict, for a description to go on to."""
    workings = (
        [entry] if isinstance(entry, Working) else [*entry.when, *entry.abilities] if isinstance(entry, Feature) else []
    )
    names = dict.fromkeys(name for working in workings for name in working.inflict)
    names |= dict.fromkeys(then for name in names if name in rules.effects for then in rules.effects[name].then)
    return [rules.effects[name] for name in names if name in rules.effects and name != entry.name]
