"""What an enemy's sealed orders are likely to hold, going by their tell and their past rounds."""

from functools import lru_cache

from game.ai.weights import WEIGHTS
from game.core.sheet import Sheet
from game.core.view import View
from game.model.fighter import Step
from game.model.magic import Ability, Conditions, Trigger
from game.model.orders import Defend
from game.model.values import NO_NUMBERS, Numbers
from game.questions.abilities import why_not
from game.questions.conditions import conditions_hold
from game.questions.past_orders import DODGED, ORDERED, STAYED, Way, way_of

HUNCHES = 10  # a hunch is a number from 1 to this, and 0 is none
Hidden = tuple[tuple[str, bool], ...]  # conditions on one fighter's orders, each with whether it must hold
Guess = tuple[tuple[Way, float], ...]
_REMOTE = 0.12
_ALL_OUT: Way = ("attacking",)
_IDLE: Guess = (((), 1.0),)


@lru_cache(maxsize=256)
def _split(wanted: Conditions, unwanted: Conditions) -> tuple[Step | None, Hidden, Hidden]:
    """Those that can be seen, if any; those on its maker's orders; and those on the other party's."""
    named = [(name, True) for name in wanted] + [(name, False) for name in unwanted]
    seen = [one for one in named if one[0].removeprefix("other.") not in ORDERED]
    if_, unless = (tuple(name for name, must in seen if must is holds) for holds in (True, False))
    own = tuple(one for one in named if one[0] in ORDERED)
    theirs = tuple((name.removeprefix("other."), must) for name, must in named if (name, must) not in (*seen, *own))
    return Step(orders="", if_=if_, unless=unless) if seen else None, own, theirs


def on_own_orders(entry: Ability | Trigger) -> Hidden:
    return _split(entry.if_, entry.unless)[1]


def on_their_orders(entry: Ability | Trigger) -> Hidden:
    return _split(entry.if_, entry.unless)[2]


def hidden_conditions(entry: Ability | Trigger) -> Hidden:
    return on_own_orders(entry) + on_their_orders(entry)


@lru_cache(maxsize=512)
def meets(way: Way, conditions: Hidden) -> bool:
    return all((name in way) == must for name, must in conditions)


def tricks_of(who: Sheet) -> list[Ability]:
    """Their ready abilities that turn on an enemy's orders."""
    tricks = [one for one in who.abilities if (one.if_ or one.unless) and _split(one.if_, one.unless)[2]]
    return [one for one in tricks if not why_not(who, one)] if who.cooldowns else tricks


def _usual(tricks: tuple[str, ...]) -> dict[Way, float]:
    all_out, uses = 1 - WEIGHTS.defends, WEIGHTS.uses * bool(tricks)
    return {
        _ALL_OUT: all_out * (1 - uses),
        ("attacking", "defending"): WEIGHTS.attacks - all_out,
        ("defending",): 1 - WEIGHTS.attacks,
        **{("attacking", "using", f"using.{name}"): all_out * uses / len(tricks) for name in tricks},
    }


def _given(chances: dict[Way, float], shown: Way, actions: int) -> dict[Way, float]:
    """Once their first order is known. The ways that have no room for it, or no such order, count for little."""
    narrowed: dict[Way, float] = {}
    for way, chance in chances.items():
        rest = [word for word in way if word in ORDERED and word not in shown]
        whole = tuple(sorted({*shown, *(way if len(rest) < actions else rest[: actions - 1])}))
        fits = len(rest) < actions and set(shown) <= set(way)
        narrowed[whole] = narrowed.get(whole, 0.0) + chance * (1.0 if fits else 0.02)
    return narrowed


@lru_cache(maxsize=4096)
def _guess(past: tuple[Way, ...], tricks: tuple[str, ...], shown: Way | None, actions: int, hunch: int) -> Guess:
    if hunch:
        guess, place, hunched = _guess(past, tricks, shown, actions, 0), (hunch - 0.5) / HUNCHES, []
        for way, chance in guess:
            hunched.append((way, chance * (1 - WEIGHTS.hunch) + WEIGHTS.hunch * (0 <= place < chance)))
            place -= chance
        return tuple(hunched)
    chances = {way: chance * WEIGHTS.usual_rounds for way, chance in _usual(tricks).items()}
    for age, way in enumerate(past):
        chances[way] = chances.get(way, 0.0) + WEIGHTS.fading**age
    chances = chances if shown is None else _given(chances, shown, actions)
    whole = sum(chances.values())
    return tuple([(way, chance / whole) for way, chance in chances.items()])


def guess_orders(view: View, who: Sheet | None, hunch: int = 0) -> Guess:
    """Each way that their orders may go in this round, with its chance."""
    if who is None or not view.has_order(Defend) or who.marked or who.channel or "stun" in who.effects:
        return _IDLE
    tricks = tuple([one.name for one in tricks_of(who)]) if who.abilities else ()
    return _guess(
        who.past, tricks, way_of(who.told) if who.told else None, max(1, who.actions) if who.told else 0, hunch
    )


def chance_of(guess: Guess, conditions: Hidden) -> float:
    return sum([chance for way, chance in guess if meets(way, conditions)])


def likely_uses(guess: Guess) -> list[tuple[str, float]]:
    """The abilities and supplies that are likely enough to beware of, each with its chance."""
    chances: dict[str, float] = {}
    for way, chance in guess:
        if "using" in way:
            for word in way[way.index("using") + 1 :]:
                chances[word] = chances.get(word, 0.0) + chance
    return [
        (word.removeprefix("using."), chance)
        for word, chance in chances.items()
        if chance > _REMOTE and word.startswith("using.")
    ]


def seen_to_hold(
    view: View, entry: Ability | Trigger, who: Sheet, other: Sheet | None, numbers: Numbers = NO_NUMBERS
) -> bool:
    """Those of its conditions that don't turn on orders."""
    seen = _split(entry.if_, entry.unless)[0]
    return seen is None or conditions_hold(view, seen, who, other, numbers)


def chance_to_hold(
    view: View,
    entry: Ability | Trigger,
    who: Sheet,
    other: Sheet | None,
    own: bool = True,
    numbers: Numbers = NO_NUMBERS,
) -> float:
    """Without `own`, what turns on their own orders is left for the caller to see to."""
    if not (entry.if_ or entry.unless):
        return 1.0
    chance = float(seen_to_hold(view, entry, who, other, numbers))
    for party, conditions in ((who, on_own_orders(entry) if own else ()), (other, on_their_orders(entry))):
        chance *= chance_of(guess_orders(view, party), conditions) if conditions else 1.0
    return chance


@lru_cache(maxsize=1024)
def eagerness(past: tuple[Way, ...]) -> float:
    """The share of the usual attacks that their past rounds promise; never more than all."""

    def attacks(guess: Guess) -> float:
        return sum([chance / (1 + ("defending" in way)) for way, chance in guess if "attacking" in way])

    return min(1.0, attacks(_guess(past, (), None, 0, 0)) / attacks(_guess((), (), None, 0, 0)))


def chance_to_stay(who: Sheet) -> float:
    """In a wind-up's cells, when they could step out."""
    as_a_rule, heedless, stubborn = WEIGHTS.stays
    last = next((word for way in who.past for word in way if word in (STAYED, DODGED)), "")
    if last == STAYED or (who.spec.temperament and not who.spec.temperament.caution):
        return stubborn
    return heedless if not last and who.past[:3] == (_ALL_OUT,) * 3 else as_a_rule
