"""A fight on the road: how it starts from a site, and what the party takes away from it."""

from collections.abc import Mapping
from math import dist

from game.campaign import kit
from game.campaign.feats import Feat, feats_of
from game.campaign.journey import Journey, in_every_language
from game.campaign.lore import Encounter
from game.campaign.party import SIDE, fielded, take_stock
from game.campaign.run import Ending
from game.core.dice import derive
from game.core.field import field_of
from game.core.paths import reachable
from game.core.view import View
from game.model.events import Died
from game.model.scene import Scene
from game.model.values import Words
from game.records.match import Match
from game.text.prose import cause_of_death
from game.text.sheets import numbers


def begin_fight(journey: Journey) -> None:
    run, site = journey.run, journey.run.site
    assert site is not None
    encounter = journey.lore.encounters[site.encounter]
    foes = [foe.at for foe in site.foes if foe.at]
    near = reachable(field_of(site.rows, 1), site.at, 10, foes)
    # Companions were following, so they start on the hero's far side from the enemy.
    spots = sorted(near, key=lambda cell: (near[cell], -sum(dist(cell, at) for at in foes), cell))
    party = [fielded(member, at, run.fate and member is run.hero) for member, at in zip(run.party, spots, strict=False)]
    scene = Scene(
        title=encounter.label,
        about=encounter.omen,
        rules=journey.rules_here,
        map=site.rows,
        fighters=(*party, *site.foes),
    )
    run.stage, run.fights = "fight", run.fights + 1
    journey.match = Match.begin(scene, derive(run.seed, "fight", run.fights) % 2**48)


def hero_in(journey: Journey, view: View) -> int:
    return next(sheet.id for sheet in view.fighters.values() if sheet.name == journey.run.hero.spec.name)


def end_run(journey: Journey, ending: Ending, epitaph: Words) -> None:
    run = journey.run
    run.stage, run.ending, run.epitaph, run.found = "over", ending, epitaph, []


def after_fight(journey: Journey) -> None:
    run, site, match = journey.run, journey.run.site, journey.match
    assert site is not None and match is not None
    view, events, encounter = match.battle.view(), match.events, journey.lore.encounters[site.encounter]
    hero, sheets = view.fighters[hero_in(journey, view)], {sheet.name: sheet for sheet in view.fighters.values()}
    for member in run.party:
        if sheet := sheets.get(member.spec.name):
            take_stock(member, sheet)
        member.psi = 0
    run.fate = hero.fate
    if not hero.alive:
        death = next(event for event in events if isinstance(event, Died) and event.who == hero.id)
        return end_run(journey, "death", in_every_language(lambda say: cause_of_death(say, view, death)))
    for member in [member for member in run.party if not member.hp]:
        run.party.remove(member)
        journey.tell("companion-lost", "grave", True, who=member.spec)
    credit(journey, feats_of(events, match.view_after(0), view, hero.id))
    site.foes, site.rows = [], view.field.rows
    if view.winner == SIDE:
        site.at, run.stage = hero.at, "site"
        return _collect(journey, encounter, view, stayed=hero.present)
    return _slink_off(journey, encounter, stalemate=view.outcome == "stalemate")


def _is_last(journey: Journey, encounter: Encounter) -> bool:
    return encounter.place == "boss" and journey.run.region + 1 == journey.lore.thirds


def _collect(journey: Journey, encounter: Encounter, view: View, stayed: bool) -> None:
    """A contract is kept whoever finishes it, but a prize is only for a hero who stayed."""
    run, ways = journey.run, journey.ways
    pay = encounter.price * ways.pay[run.difficulty] // 100
    run.gold += pay
    journey.tell("won", "good", True, what=encounter, n=pay)
    if stayed and (prize := journey.ware(encounter.prize or "".join(one.item for one in encounter.prizes[:1]))):
        journey.tell("prize", "magic", True, item=prize)
        kit.find(journey, prize)
    if _is_last(journey, encounter):
        return end_run(
            journey, "victory", in_every_language(lambda say: say("road-epitaph-victory", who=run.hero.spec))
        )
    fallen = [sheet for sheet in view.fighters.values() if sheet.side != SIDE and not sheet.alive]
    fallen = [sheet for sheet in fallen if not sheet.spec.summoner]  # what was conjured leaves nothing
    whole = [item.spec for sheet in fallen for item in sheet.items if item.spec.price]
    if whole and journey.roll(100) <= ways.salvage_percent:
        (ware,) = journey.some(whole, 1)
        journey.tell("salvage", "good", item=ware)
        kit.find(journey, ware)
    return None


def _slink_off(journey: Journey, encounter: Encounter, stalemate: bool) -> None:
    run = journey.run
    if _is_last(journey, encounter):
        return end_run(
            journey, "retreat", in_every_language(lambda say: say("road-epitaph-retreat", who=run.hero.spec))
        )
    lost = run.gold * journey.ways.detour_percent // 100 if encounter.place == "boss" else 0
    run.gold -= lost
    journey.tell("stalemate" if stalemate else "withdrew", "harm", True, what=encounter, n=lost)
    run.site, run.stage = None, "road"
    return None


def credit(journey: Journey, feats: Mapping[Feat, int]) -> None:
    run = journey.run
    run.feats |= {feat: run.feats.get(feat, 0) + count for feat, count in feats.items()}
    for deed in journey.lore.deeds.values():
        if deed.feat and run.feats.get(deed.feat, 0) >= deed.count:
            earn(journey, deed.name)


def earn(journey: Journey, name: str) -> None:
    run, deed = journey.run, journey.lore.deeds.get(name)
    if deed is None or name in run.deeds:
        return
    run.deeds.append(name)
    run.hero.change(traits=(*run.hero.spec.traits, deed.trait))
    run.hero.hp += max(0, deed.bonus.hp) if run.hero.hp else 0
    key = "road-scar" if deed.scar else "road-deed"
    told = in_every_language(
        lambda say: say(key, name=deed, about=say.pick(deed.about), effect=numbers(say, journey.book.rules, deed.trait))
    )
    journey.recount(told, "magic", lasting=True)
