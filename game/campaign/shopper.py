"""What the autoplayer buys, takes and keeps in hand: whatever adds most to the party's might for its price."""

from msgspec import structs

from game.campaign import kit
from game.campaign.appraisal import might
from game.campaign.armour import coat_of
from game.campaign.journey import Choice, Journey
from game.campaign.party import recruit
from game.campaign.run import Member
from game.content.prices import open_upgrades
from game.model.fighter import Fighter
from game.model.gear import Trait, Weapon, Worn
from game.model.magic import Spell, Supply
from game.model.values import mean_of

_FAIR_PRICE = 2500  # the most gold that a whole step of might is worth
_A_DRESSING = 0.03  # of might, for each of the hero's first two bandages and draughts
_A_TRIFLE = 0.005
_PUT_BY = 0.3  # what a point of armour in the baggage is worth, beside one that is worn


def _with(member: Member, **changes: object) -> Member:
    return structs.replace(member, spec=structs.replace(member.spec, **changes))


def _upgraded(member: Member, item: Weapon | Worn, picks: tuple[str, ...]) -> Member:
    better = structs.replace(item, upgrades=(*item.upgrades, *picks))
    weapons, gear = ([better if one is item else one for one in own] for own in (member.spec.weapons, member.spec.gear))
    return _with(member, weapons=tuple(weapons), gear=tuple(gear))


def _afterwards(member: Member, choice: Choice) -> list[Member]:
    """What the choice may make of them, each as likely as the others."""
    item, old, spec = choice.subject, choice.details.get("old"), member.spec
    if isinstance(item, Spell):
        kept = [spell for spell in spec.spells if spell != old]
        return [_with(member, spells=(*kept, item))]
    if isinstance(item, Trait):
        return [_with(member, traits=(*spec.traits, item))]
    if not isinstance(item, Weapon | Worn):
        return [member]
    fresh = {slot: left for slot, left in member.worn.items() if slot != getattr(item, "slot", "")}
    match choice.kind:
        case "wield":
            place = spec.weapons.index(item)  # two of a kind may be one object
            return [_with(member, weapons=(item, *spec.weapons[:place], *spec.weapons[place + 1 :]))]
        case "mend":
            return [structs.replace(member, worn=fresh)]
        case "upgrade":
            picks = choice.details["picks"]
            lots = [picks] if isinstance(picks, tuple) and picks else [(pick,) for pick in open_upgrades(item)]
            return [_upgraded(member, item, lot) for lot in lots]
        case "buy" | "trade" | "take" | "claim" | "swap" | "reforge" | "reforge_for":
            carrying = kit.with_ware(spec, item, old if isinstance(old, Weapon) else None)
            return [structs.replace(member, spec=carrying, worn=fresh)]
    return [member]


def _gain_put_by(journey: Journey, choice: Choice) -> float:
    run, coat = journey.run, coat_of(journey.run.hero)
    if isinstance(choice.subject, Worn):
        points = float(choice.subject.durability)
    else:
        points = coat.durability * journey.ways.kit_percent / 100 / (1 + run.kits) if coat else 0
    return might(journey, run.party, _PUT_BY * points) - might(journey, run.party)


def _gain(journey: Journey, choice: Choice) -> float:
    party, who = journey.run.party, choice.who
    spec = party[who].spec
    if choice.kind == "buy_bandage":
        return _A_DRESSING * (who == 0 and spec.bandages < (2 if journey.book.rules.house.heal_die else 1))
    if choice.kind in ("buy_kit", "buy_spare", "keep_spare"):
        return _gain_put_by(journey, choice)
    if isinstance(choice.subject, Supply):
        wanted = mean_of(choice.subject.heal) > 0 or mean_of(choice.subject.damage) > 0
        return _A_DRESSING if wanted and who == 0 and len(spec.supplies) < 2 else 2 * _A_TRIFLE * (not choice.price)
    if isinstance(choice.subject, Fighter):
        parties = [[*party, recruit(choice.subject, party, journey.book.rules.universal)]]
    else:
        parties = [[*party[:who], after, *party[who + 1 :]] for after in _afterwards(party[who], choice)]
    return sum(might(journey, after) for after in parties) / len(parties) - might(journey, party)


def worth_of_gift(journey: Journey, choice: Choice) -> float:
    """Of an improvement or a prize. A new weapon is judged in hand."""
    hero, item = journey.run.hero, choice.subject
    if isinstance(item, Weapon):
        armed = _with(hero, weapons=(item, *hero.spec.weapons[1:]))
        return might(journey, [armed]) - might(journey, [hero])
    return _gain(journey, choice)


def appeal(journey: Journey, choice: Choice) -> float:
    """Above 0 if it is worth its price."""
    gain = -1 if choice.kind == "sell" else _gain(journey, choice)
    if gain < _A_TRIFLE or gain * _FAIR_PRICE < choice.price:
        return -1
    # Not quite by the gold piece, or small bargains would always eat the price of a coat of armour.
    return float(1000 * gain / (60 + max(0, choice.price)))


def is_better_arranged(journey: Journey, choice: Choice) -> bool:
    """Of the choices that cost nothing: the weapon in hand, the spells prepared, and a spare that has become a load."""
    if choice.kind == "drop":
        weapons = journey.run.party[choice.who].spec.weapons
        return bool(journey.house_here.load_penalty) and choice.subject is weapons[-1]
    if choice.kind == "wield" and journey.run.party[choice.who].spec.weapons[0].range:
        return False  # a missile weapon is loosed first, and the blade drawn afterwards
    return choice.kind in ("wield", "prepare") and _gain(journey, choice) > 4 * _A_TRIFLE
