"""A shopper's rough idea of how strong a party is: what it deals, times what it can take."""

from collections.abc import Sequence
from math import erf, log, sqrt

from game.campaign.journey import Journey
from game.campaign.party import totals
from game.campaign.run import Member
from game.campaign.trigger_worth import Bearer, added_by
from game.model.gear import Weapon, shoots
from game.model.house import House
from game.model.values import NO_BONUS, Bonus, mean_of
from game.questions.actions import actions_of
from game.questions.contests import contest_of, defences
from game.questions.protection import load_penalty
from game.questions.swings import charge_of, swing_of

_FOE_ATTACK, _FOE_DEFENCE = 4.3, 3.0  # the dice of an ordinary foe
_GUARD_DOUBLES = 170  # the bonus to guard that makes a fighter last twice as long
_CHARGES = 1 / 6  # of a fighter's blows
_AT_RANGE = 0.55  # of a fight, for somebody with a missile weapon in hand
_COMPANION_FLESH = 0.5  # the run ends with the hero, so a companion's staying power counts for less


def _beats(dice: float, against: float) -> float:
    return (1 + erf(1.45 * (dice - against) / sqrt(max(1, dice + against)))) / 2


def _blow(house: House, weapon: Weapon, own: Bonus, by_pools: bool) -> float:
    if by_pools:
        terms = contest_of(house, weapon, own, NO_BONUS)
        return _beats(terms.points, _FOE_DEFENCE) * terms.strength * actions_of(house, own)
    swing = swing_of(house, weapon, own)
    charge = charge_of(house, own, weapon) - charge_of(house, NO_BONUS, weapon)  # what everybody has is left out
    mean = (swing.sides + sum(swing.more)) / 2 + swing.flat + swing.bonus + charge * _CHARGES
    return max(0, mean) * (1 + weapon.pierce / 200) * actions_of(house, own) / (1 + weapon.reload)


def _dealt(house: House, member: Member, own: Bonus, by_pools: bool) -> float:
    weapons = member.spec.weapons
    first = _blow(house, weapons[0], own, by_pools) * (1.1 if weapons[0].reach > 1 else 1) if weapons else 0
    if weapons and weapons[0].range:
        close = max((_blow(house, weapon, own, by_pools) for weapon in weapons if not weapon.range), default=0)
        first = 1.3 * _AT_RANGE * first + (1 - _AT_RANGE) * close
    spell = max((mean_of(spell.damage) * (1 + spell.radius / 4) for spell in member.spec.spells), default=0)
    magic = spell * max(0, own.sorcery + own.focus / 3.5) / (3 if by_pools else 2)
    return max(first, magic) + min(first, magic) / 3 + 0.1


def _borne(journey: Journey, member: Member, own: Bonus, by_pools: bool) -> float:
    if by_pools:
        return member.max_hp / (0.1 + _beats(_FOE_ATTACK, max(defences(own).values()))) * (1 + own.ward / 50)
    # Flesh is worth more than steel, since crits, points and spells get past the steel.
    shares = {"body": 0.8, "helmet": 0.9, "shield": 0.15}
    steel = sum(member.left_of(piece) * shares.get(piece.slot, 0) for piece in member.spec.gear)
    guard = own.guard + own.shield - load_penalty(journey.book.rules.house, len(member.spec.weapons))
    return (member.max_hp + steel) * max(0.5, 1 + guard / _GUARD_DOUBLES) * (1 + own.ward / 50)


def _times_stronger(journey: Journey, member: Member, own: Bonus, by_pools: bool) -> float:
    """How many times stronger their triggers and abilities make them."""
    spec, house = member.spec, journey.book.rules.house
    in_use = [spec, *filter(None, [spec.people]), *spec.traits, *spec.weapons[:1], *spec.gear]
    if not (features := [one for one in in_use if one.when or one.abilities or one.immune]):
        return 1

    def strength(totals: Bonus) -> float:
        soaked = 1 + totals.soak / (4 if by_pools else 45)
        return _dealt(house, member, totals, by_pools) * _borne(journey, member, totals, by_pools) * max(0.1, soaked)

    plain = strength(own)
    bearer = Bearer(
        max(1, _dealt(house, member, own, by_pools)),
        actions_of(house, own),
        shoots(next(iter(spec.weapons), None)),
        bool(spec.spells),
        lambda bonus: strength(own + bonus) / plain - 1,
    )
    return max(0.2, 1 + sum(added_by(feature, bearer) for feature in features))


def _dealt_and_borne(journey: Journey, member: Member) -> tuple[float, float]:
    """Kept, since a market asks of the same party hundreds of times. Holding the spec keeps its id from reuse."""
    key = ("appraised", id(member.spec), *member.worn.items())
    if key not in journey.worked_out:
        by_pools, own = not journey.book.has("weapon.damage"), totals(journey, member)
        dealt = _dealt(journey.book.rules.house, member, own, by_pools) * _times_stronger(
            journey, member, own, by_pools
        )
        journey.worked_out[key] = dealt, _borne(journey, member, own, by_pools), member.spec
    dealt, borne, _ = journey.worked_out[key]
    return dealt, borne


def might(journey: Journey, party: Sequence[Member], reserve: float = 0) -> float:
    """A logarithm, so that a difference means the same early and late. `reserve` is HP that the hero has put by."""
    blows, (hero, *others) = zip(*(_dealt_and_borne(journey, member) for member in party), strict=True)
    dealt = sum(blows)
    return log(
        dealt * max(1, hero + reserve + _COMPANION_FLESH * sum(others))
    )  # a curse can be worth less than nothing
