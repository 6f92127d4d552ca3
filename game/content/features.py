"""What makes no sense in a trigger, an ability, an effect or a tactic."""

import re
from collections.abc import Collection, Mapping

from game.components.effects import AILMENTS
from game.content import schema
from game.content.reader import within
from game.content.schema import shown
from game.model.errors import BadInput
from game.model.fighter import BUILT_IN_AIS, Routine, Step
from game.model.magic import OF_A_WEAPON, WITH_OTHER, Ability, Effect, Feature, Terrain, Trigger, Working
from game.model.scene import SIGNS
from game.model.values import NO_BONUS
from game.questions.conditions import COMPARISON, CONDITIONS, OF_A_BLOW, OF_THE_PAST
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
)
_SEES_OTHER = (*WITH_OTHER, "ally_falls", "death", "dying", "use", "pushed", "touched", "")
_OF_THE_GROUND = ("enter", "pushed", "turn_start", "turn_end")
_OF_A_MAKER = ("blow", "blink", "drain", "pull", "revive", "steal", "summon")
_SAME_SIGN = {"==": "=", "≤": "<=", "≥": ">="}


def read_condition(written: str, ids: Collection[str]) -> str:
    """As the engine spells it. `ids`: of the entries that a fighter can be or have."""
    text = re.sub(r"\s*(<=|>=|==?|<|>|≤|≥)\s*", lambda sign: f" {_SAME_SIGN.get(sign[1], sign[1])} ", written)
    for name in (text, text.casefold(), text.casefold().replace(" ", "_")):
        bare = name.removeprefix("other.")
        if bare in CONDITIONS or bare in ids or COMPARISON.fullmatch(bare) or re.fullmatch(r"using\.\S+", name):
            return name
    known = [*CONDITIONS, *ids]
    error = BadInput("error-condition", word=written, known=", ".join(CONDITIONS))
    raise error.suggest(written, [*known, *(f"other.{name}" for name in known)])


def check_feature(entry: object, written: Collection[str]) -> None:
    """`written`: the keys that its table has."""
    for key in ("when", "abilities", "steps", "habits"):
        if len(getattr(entry, key, ())) > MOST_ENTRIES:
            raise BadInput("error-long", most=MOST_ENTRIES).at(key)
    if isinstance(entry, Working):
        _check_working(entry)
    if isinstance(entry, Trigger):
        _check_trigger(entry, written)
    if isinstance(entry, Ability) and not parts_of(entry):
        raise BadInput("error-no-parts", known=", ".join(PARTS))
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
    if terrain.abilities or terrain.immune or any(one.on not in _OF_THE_GROUND for one in terrain.when):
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
    if working.line and (working.radius or working.target == "self"):
        raise BadInput("error-line").at("line")
    if working.stacks > 1 and working.bonus == NO_BONUS:
        raise BadInput("error-needs-key", word="bonus").at("stacks")
    if working.target == "self" and not working.radius:
        for key in (part.key for part, _ in parts_of(working) if part.uses_weapon):
            raise BadInput("error-strikes-self").at(key)


def _check_trigger(trigger: Trigger, written: Collection[str]) -> None:
    keys = [part.key for part, _ in parts_of(trigger)]
    for key in ("range", "line"):
        if key in written:
            raise BadInput("error-trigger-range").at(key)
    if trigger.asks_of_other and trigger.on not in _SEES_OTHER:
        raise BadInput("error-no-other", word=trigger.on).at("if" if "other." in "".join(trigger.if_) else "unless")
    asked = {found[1] for name in (*trigger.if_, *trigger.unless) if (found := COMPARISON.fullmatch(name))}
    if (trigger.of or asked & set(OF_A_BLOW)) and trigger.on not in (*OF_A_WEAPON, "parry", "struck", "hurt"):
        raise BadInput("error-no-blow").at("of" if trigger.of else "if")
    if trigger.every > 1 and not trigger.per:
        raise BadInput("error-needs-key", word="per").at("every")
    if not trigger.on:
        _check_standing_bonus(
            trigger, [key for key in (*keys, *_NOT_FOR_STANDING) if key in written and key != "bonus"]
        )
    elif not keys:
        raise BadInput("error-no-parts", known=", ".join(PARTS))
    elif trigger.per:
        raise BadInput("error-per").at("per")
    elif trigger.on in WITH_OTHER and "target" not in written:
        raise BadInput("error-trigger-target", word=trigger.on)
    elif trigger.target in ("ally", "enemy"):
        raise BadInput("error-trigger-target", word=trigger.on).at("target")
    elif trigger.target == "other" and trigger.on not in _SEES_OTHER:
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
    if trigger.per and trigger.radius:
        raise BadInput("error-per").at("per")
