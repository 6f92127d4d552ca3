"""What makes no sense in a trigger, an ability, an effect or a tactic."""

import re
from collections.abc import Collection, Mapping

from game.components.effects import AILMENTS
from game.content import schema
from game.content.reader import within
from game.content.schema import shown
from game.model.errors import BadInput
from game.model.fighter import BUILT_IN_AIS, Routine, Step
from game.model.magic import (
    OF_A_TARGET,
    OF_A_WEAPON,
    WITH_OTHER,
    Ability,
    Effect,
    Feature,
    Terrain,
    Trigger,
    Working,
    about_both,
)
from game.model.scene import SIGNS
from game.model.values import NO_BONUS
from game.questions.conditions import CONDITIONS, OF_THE_PAST
from game.questions.numbers import NUMBERS, NUMBERS_OF_AN_ID, OF_A_BLOW, comparison_in, term_in, terms_in
from game.questions.numbers import SIGNS as COMPARING
from game.systems.parts import PARTS, parts_of
from game.text.notation import check_verbs

MOST_ENTRIES = 20  # in one `when`, `abilities`, `summon` or `steps`
_NOT_FOR_STANDING = (
    "chance",
    "per_turn",
    "per_fight",
    "turns",
    "of",
    "most",
    "says",
    "spares_target",
    "spares_allies",
    "only",
    "whose",
    "within",
    "save",
)
_SEES_OTHER = (*WITH_OTHER, "ally_falls", "death", "dying", "use", "pushed", "touched", "harmed", "")
_OF_THE_GROUND = ("enter", "pushed", "turn_start", "turn_end")
_OF_A_MAKER = ("blow", "blink", "drain", "pull", "revive", "steal", "summon")
_NUMBERS = (*dict.fromkeys((*NUMBERS, *OF_A_BLOW)), *(f"{name}.ID" for name in NUMBERS_OF_AN_ID))
_SAME_SIGN = {"==": "=", "≤": "<=", "≥": ">="}


def read_condition(written: str, ids: Collection[str]) -> str:
    """As the engine spells it. `ids`: of the entries that a fighter can be or have."""
    text = re.sub(r"\s*(<=|>=|==?|<|>|≤|≥)\s*", lambda sign: f" {_SAME_SIGN.get(sign[1], sign[1])} ", written)
    for name in (text, text.casefold(), text.casefold().replace(" ", "_")):
        bare = name.removeprefix("other.")
        if bare in CONDITIONS or bare in ids or re.fullmatch(r"using\.\S+", bare):
            return name
        if bare.startswith("inflicted."):
            return name.removesuffix(id_ := bare.removeprefix("inflicted.")) + _known_id(id_, ids)
    words = text.split()
    if len(words) == 3 and words[1] in COMPARING:
        compared = " ".join((read_number(words[0], ids), words[1], read_number(words[2], ids)))
        if comparison_in(compared):
            return compared
    numbers = ", ".join(_NUMBERS)
    if any(word in COMPARING for word in words) or term_in(text.casefold()):
        raise BadInput("error-comparison", word=written, known=numbers)
    error = BadInput("error-condition", word=written, known=", ".join(CONDITIONS), numbers=numbers)
    raise _suggesting(error, written, [*CONDITIONS, *ids])


def read_number(written: str, ids: Collection[str]) -> str:
    """One side of a comparison, or what a bonus is counted `per`."""
    for name in (written, written.casefold()):
        if term := term_in(name):
            return name.removesuffix(term.id) + _known_id(term.id, ids) if term.name == "adjacent" else name
    raise _suggesting(BadInput("error-number", word=written, known=", ".join(_NUMBERS)), written, _NUMBERS)


def _known_id(name: str, ids: Collection[str]) -> str:
    if (found := name if name in ids else name.casefold()) not in ids:
        raise BadInput("error-condition-id", word=name).suggest(name, ids)
    return found


def _suggesting(error: BadInput, written: str, known: Collection[str]) -> BadInput:
    """Without `other.`, which would make any two words look alike."""
    bare = written.removeprefix("other.")
    if error.suggest(bare, known).guess:
        error.guess = written.removesuffix(bare) + error.guess
    return error


def check_feature(entry: object, written: Collection[str]) -> None:
    """`written`: the keys that its table has."""
    for key in ("when", "abilities", "steps", "habits"):
        if len(getattr(entry, key, ())) > MOST_ENTRIES:
            raise BadInput("error-long", most=MOST_ENTRIES).at(key)
    if isinstance(entry, Working):
        _check_working(entry)
    if isinstance(entry, Trigger):
        _check_trigger(entry, written)
    if isinstance(entry, Effect) and entry.then and not entry.turns:
        raise BadInput("error-needs-key", word="turns").at("then")
    if isinstance(entry, Effect) and entry.name in (*AILMENTS, *CONDITIONS):
        raise BadInput("error-effect-id", word=entry.name)
    if isinstance(entry, Terrain):
        _check_terrain(entry)
    elif isinstance(entry, Feature) and any(trigger.on == "enter" for trigger in entry.when):
        raise BadInput("error-enter").at("when")
    if isinstance(entry, Trigger | Ability):
        for name in (name for name in entry.if_ + entry.unless if name.removeprefix("other.") in OF_THE_PAST):
            raise BadInput("error-past-condition", word=name).at("if" if name in entry.if_ else "unless")
    if isinstance(entry, Step):
        with within("orders"):
            check_verbs(entry.orders)


def check_tactics(tactics: Mapping[str, Routine]) -> None:
    """Each `otherwise` must lead to a built-in AI in the end."""
    known = [*BUILT_IN_AIS, *tactics]
    for id_, routine in tactics.items():
        if id_ in (*BUILT_IN_AIS, "none"):
            raise BadInput("error-tactic-id", word=id_).at(f"tactic.{id_}")
        if (name := routine.otherwise) not in known:
            error = BadInput("error-choice", found=shown(name), known=", ".join(known))
            raise error.suggest(name, known).at(f"tactic.{id_}", "otherwise")
    for id_ in tactics:
        chain = [id_]
        while (name := tactics[chain[-1]].otherwise) in tactics:
            if name in chain:
                raise BadInput("error-tactic-loop", chain=" → ".join([*chain, name])).at(f"tactic.{id_}", "otherwise")
            chain.append(name)


def _check_terrain(terrain: Terrain) -> None:
    schema.choice(terrain.name, SIGNS)
    if (
        terrain.abilities
        or terrain.immune
        or any(one.on not in _OF_THE_GROUND or one.whose != "own" for one in terrain.when)
    ):
        raise BadInput("error-terrain-when", known=", ".join(_OF_THE_GROUND))
    for part in (
        part for one in terrain.reacts for part, _ in parts_of(one) if part.uses_weapon or part.key in _OF_A_MAKER
    ):
        raise BadInput("error-terrain-part").at("reacts", part.key)


def _check_working(working: Working) -> None:
    if len(working.setting("summon") or ()) > MOST_ENTRIES:
        raise BadInput("error-long", most=MOST_ENTRIES).at("summon")
    if working.spares_target and not working.radius:
        raise BadInput("error-needs-key", word="radius").at("spares_target")
    if working.setting("slam") and not (working.push or working.setting("pull")):
        raise BadInput("error-needs-key", word="push").at("slam")
    for key, part in (("slot", "corrode"), ("spares_blocker", "slam")):
        if getattr(working, key) and not working.setting(part):
            raise BadInput("error-needs-key", word=part).at(key)
    if working.save_with != "toughness" and not working.save:
        raise BadInput("error-needs-key", word="save").at("save_with")
    if working.setting("intercept") and not _only_intercepts(working):
        raise BadInput("error-intercept").at("intercept")
    if working.line and (working.radius or working.target == "self"):
        raise BadInput("error-line").at("line")
    if working.stacks > 1 and working.bonus == NO_BONUS:
        raise BadInput("error-needs-key", word="bonus").at("stacks")
    if working.target == "self" and not working.radius:
        for key in (part.key for part, _ in parts_of(working) if part.uses_weapon):
            raise BadInput("error-strikes-self").at(key)


def _only_intercepts(working: Working) -> bool:
    alone = len(parts_of(working)) == 1 and not (working.radius or working.save) and working.target == "self"
    return alone and isinstance(working, Trigger) and (working.on, working.whose) == ("attacked", "ally")


def _check_trigger(trigger: Trigger, written: Collection[str]) -> None:
    keys = [part.key for part, _ in parts_of(trigger)]
    for key in ("range", "line"):
        if key in written:
            raise BadInput("error-trigger-range").at(key)
    sees_other, intercepts = trigger.on in _SEES_OTHER or trigger.whose != "own", "intercept" in keys
    if about_both((*trigger.if_, *trigger.unless)) and not sees_other:
        raise BadInput("error-no-other", word=trigger.on).at("if" if about_both(trigger.if_) else "unless")
    asked = {trigger.of, *(term.name for name in (*trigger.if_, *trigger.unless) for term in terms_in(name))}
    asked -= {"damage"} if trigger.on == "harmed" else set()
    if asked & set(OF_A_BLOW) and (intercepts or trigger.on not in (*OF_A_WEAPON, *OF_A_TARGET)):
        raise BadInput("error-no-blow").at("of" if trigger.of else "if")
    if trigger.every > 1 and not (trigger.per or trigger.on):
        raise BadInput("error-needs-key", word="per").at("every")
    if trigger.within and trigger.whose == "own":
        raise BadInput("error-needs-key", word="whose").at("within")
    if not trigger.on:
        _check_standing_bonus(
            trigger, [key for key in (*keys, *_NOT_FOR_STANDING) if key in written and key != "bonus"]
        )
    elif not keys:
        raise BadInput("error-no-parts", known=", ".join(PARTS))
    elif trigger.per:
        raise BadInput("error-per").at("per")
    elif (trigger.on in WITH_OTHER or trigger.whose != "own") and "target" not in written and not intercepts:
        raise BadInput("error-trigger-target", word=trigger.on)
    elif trigger.target in ("ally", "enemy"):
        raise BadInput("error-trigger-target", word=trigger.on).at("target")
    elif trigger.target == "other" and not sees_other:
        raise BadInput("error-no-other", word=trigger.on).at("target")


def _check_standing_bonus(trigger: Trigger, out_of_place: list[str]) -> None:
    if out_of_place:
        raise BadInput("error-needs-key", word="on").at(out_of_place[0])
    if trigger.bonus == NO_BONUS:
        raise BadInput("error-when-empty")
    if trigger.bonus.hp:
        raise BadInput("error-bonus-hp").at("bonus", "hp")
    if trigger.target == "other" or (trigger.target == "self") == bool(trigger.radius):
        raise BadInput("error-aura").at("target")
    term = term_in(trigger.per)
    if term and (not term.name or (term.name in OF_A_BLOW and term.name not in NUMBERS)):
        raise BadInput("error-no-blow" if term.name else "error-per-number").at("per")
    if trigger.per and trigger.radius:
        raise BadInput("error-per").at("per")
