"""What triggers add to an exchange of blows, in HP. They are priced on a bare field, so it holds for a whole fight."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec import structs

from game.ai.guesses import chance_to_hold
from game.ai.rough_prices import TICKS, RoughPrices, good_to, good_to_maker
from game.ai.veteran.profiles import Profile
from game.core.field import Field
from game.core.view import View
from game.model.magic import Ability, Effect, Trigger
from game.questions.occasions import using
from game.questions.workings import touched_by
from game.rulesets import RULE_SETS

_BARE = Field(("...",), 1)
_MOVES, _CASTS = 0.25, 0.5  # the shares of turns in which an enemy walks up, and in which a mage casts
_ARMOUR = 10_000  # a profile knows only whether there is any


def _duel(bearer: Profile, other: Profile, apart: int, hurt: bool) -> View:
    fighters = {
        one.id: structs.replace(
            one.sheet,
            at=(x, 0),
            origin=(x, 0),
            hp=max(1, one.sheet.max_hp // (1 + hurt)),
            body=one.sheet.body * _ARMOUR,
        )
        for one, x in ((bearer, 0), (other, apart))
    }
    ruleset = RULE_SETS.get(bearer.rules.base) or RULE_SETS["d6" if bearer.pools else "combined"]
    return View("", ruleset, bearer.rules, _BARE, 2, 0, 0, "ongoing", None, fighters, (), {}, {})


def _goods(bearer: Profile, other: Profile, trigger: Trigger, apart: int, took: float) -> tuple[float, float]:
    """To its bearer and to the other, if it is raised: the mean of when both are whole and when both are wounded."""
    goods = {bearer.id: 0.0, other.id: 0.0}
    for hurt in (False, True):
        view = _duel(bearer, other, apart, hurt)
        mine, theirs = view.fighters[bearer.id], view.fighters[other.id]
        alone = trigger.on in TICKS and trigger.whose == "own"
        kinds = using("spell", "shot" if apart > 1 else "melee")
        chance = (
            trigger.chance / 100 * chance_to_hold(view, trigger, mine, None if alone else theirs, numbers=kinds) / 2
        )
        prices = RoughPrices(view, mine)
        prices.dealt = 0.0 if trigger.harms else took
        touched = touched_by(view, mine, trigger, (theirs if trigger.target == "other" else mine).at)
        for one in touched:
            goods[one.id] += chance * good_to(prices, trigger, one)
        goods[bearer.id] += chance * good_to_maker(prices, trigger, touched)
    return goods[bearer.id], goods[other.id]


def fired(
    bearer: Profile, other: Profile, chances: Mapping[str, float], blows: int, apart: int = 1, took: float = 0.0
) -> tuple[float, float]:
    """The good to the bearer and to the other of one of a round's `blows`, which raises occasions by those chances."""
    own = theirs = 0.0
    for feature in bearer.sheet.features:
        for trigger in feature.when:
            # An effect's ticks are counted when it is inflicted.
            occasion = trigger.on if trigger.whose == "own" else f"{trigger.whose}.{trigger.on}"
            if (chance := chances.get(occasion, 0) / trigger.every) and not (
                type(feature) is Effect and occasion in TICKS
            ):
                most = min(trigger.per_turn or blows, trigger.per_fight / 3 or blows) / blows
                good, bad = _goods(bearer, other, trigger, apart, took)
                own, theirs = own + min(chance, most) * good, theirs + min(chance, most) * bad
    return own, theirs


@lru_cache(maxsize=512)
def each_turn(bearer: Profile, other: Profile) -> tuple[float, float]:
    """What every turn brings the bearer and an enemy beside them."""
    theirs = {f"enemy.{on}": 1.0 for on in TICKS} | {"enemy.moved": _MOVES, "enemy.use": _CASTS * bool(other.spell)}
    return fired(bearer, other, dict.fromkeys(TICKS, 1.0) | theirs, 1)


@lru_cache(maxsize=2048)
def in_attacks(maker: Profile, ability: Ability, target: Profile) -> float:
    """Roughly how many plain attacks it is worth, if its conditions hold."""
    view = _duel(maker, target, 1 + maker.shoots, False)
    prices, theirs = RoughPrices(view, view.fighters[maker.id]), view.fighters[target.id]
    attack = -prices.strike(theirs, 100, maker.shoots)
    return prices.worth(ability, theirs.at) / max(attack, 0.1)
