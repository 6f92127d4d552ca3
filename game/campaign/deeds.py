"""Earning deeds and scars, and choosing the improvements that deeds offer."""

from collections import Counter
from collections.abc import Mapping
from functools import partial
from random import Random

from game.campaign.feats import Feat
from game.campaign.journey import Choice, Journey, in_every_language
from game.campaign.lore import Calling, Deed, Gift, Improvement
from game.campaign.run import Member
from game.core.dice import derive
from game.model.gear import shoots
from game.text.sheets import numbers

_OFFERED = 2


def callings(hero: Member) -> list[Calling]:
    """The chief one first."""
    weapon = next(iter(hero.spec.weapons), None)
    chief: Calling = "magic" if hero.known else "shot" if shoots(weapon) else "melee"
    return [chief, "shield"] if any(piece.slot == "shield" for piece in hero.spec.gear) else [chief]


def offers(journey: Journey, deed: Deed) -> list[Improvement]:
    """It rolls no dice, so it can be shown beforehand. Any other stands in for one that is had or doesn't suit."""
    run, known = journey.run, journey.lore.improvements
    if not deed.offers:
        return []
    luck, suited = Random(derive(run.seed, "offer", deed.name)), ("", *callings(run.hero))
    names = [*luck.sample(deed.offers, len(deed.offers)), *luck.sample(list(known), len(known))]
    fitting = (known[name] for name in dict.fromkeys(names) if name not in run.improvements)
    open_to_us = [one for one in fitting if one.suits in suited]
    builds = Counter(known[name].build for name in reversed(run.improvements) if known[name].build)
    chief = [build for build, _ in builds.most_common(1)]  # of equals, the latest
    return [*open_to_us[:1], *sorted(open_to_us[1:], key=lambda one: one.build not in chief)][:_OFFERED]


def credit(journey: Journey, feats: Mapping[Feat, int]) -> None:
    run = journey.run
    run.feats |= {feat: run.feats.get(feat, 0) + count for feat, count in feats.items() if count}
    for deed in journey.lore.deeds.values():
        if deed.feat and run.feats.get(deed.feat, 0) >= deed.count:
            earn(journey, deed.name)


def earn(journey: Journey, name: str) -> None:
    run, deed = journey.run, journey.lore.deeds.get(name)
    if deed is None or name in run.deeds:
        return
    run.deeds.append(name)
    if offers(journey, deed):
        run.picks.append(name)
        told = in_every_language(lambda say: say("road-deed-done", name=deed, about=say.pick(deed.about)))
        journey.recount(told, "magic", lasting=True)
    else:
        _grant(journey, deed, "road-scar" if deed.scar else "road-deed")


def _grant(journey: Journey, gift: Gift, key: str) -> None:
    hero = journey.run.hero
    hero.change(traits=(*hero.spec.traits, gift.trait))
    hero.hp += max(0, gift.bonus.hp) if hero.hp else 0
    told = in_every_language(
        lambda say: say(key, name=gift, about=say.pick(gift.about), effect=numbers(say, journey.book.rules, gift.trait))
    )
    journey.recount(told, "magic", lasting=True)


def improvement_choices(journey: Journey) -> list[Choice]:
    run = journey.run

    def take(improvement: Improvement) -> None:
        run.improvements.append(improvement.name)
        _grant(journey, improvement, "road-improved")
        # Deeds done together may have been left with nothing to offer.
        run.picks = [name for name in run.picks[1:] if offers(journey, journey.lore.deeds[name])]

    offered = offers(journey, journey.lore.deeds[run.picks[0]])
    return [Choice("improve", partial(take, one), subject=one.trait) for one in offered]


def under_way(journey: Journey) -> list[tuple[Deed, int]]:
    """The deeds still to be done, nearest first, each with its count so far."""
    run = journey.run
    left = [deed for deed in journey.lore.deeds.values() if deed.feat and not deed.scar and deed.name not in run.deeds]
    counted = [(deed, run.feats.get(deed.feat or "", 0)) for deed in left]
    return sorted(counted, key=lambda pair: (-pair[1] / pair[0].count, pair[0].count))
