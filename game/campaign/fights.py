"""A fight on the road: how it starts from a site, and what the party takes away from it."""

from math import dist

from msgspec import structs

from game.campaign import armour, deeds, goals, kit, payment
from game.campaign.feats import feats_of
from game.campaign.journey import Journey, in_every_language
from game.campaign.lore import Encounter
from game.campaign.party import SIDE, fielded, take_stock
from game.campaign.run import Site
from game.core.dice import derive
from game.core.field import field_of
from game.core.paths import reachable
from game.core.view import View
from game.model.events import Died
from game.model.scene import Scene
from game.model.values import plain_id
from game.records.match import Match
from game.text.prose import cause_of_death


def scene_of(journey: Journey, encounter: Encounter, site: Site, surprise: bool = False) -> Scene:
    run, foes, captives = journey.run, site.foes, [site.captive] if site.captive else []
    posts = [foe.at for foe in foes if foe.at]
    bound = [one.at for one in captives if one.at and not site.holding]
    near = reachable(field_of(site.rows, 1), site.at, 10, posts + bound)
    # Companions were following, so they start on the hero's far side from the enemy.
    spots = sorted(near, key=lambda cell: (near[cell], -sum(dist(cell, at) for at in posts), cell))
    bound_by = tuple(filter(None, [encounter.on_party]))
    party = [fielded(member, at, run.fate and member is run.hero) for member, at in zip(run.party, spots, strict=False)]
    party = [structs.replace(one, traits=one.traits + bound_by) for one in party]
    if encounter.fixture:  # `uses` are counted for each fighter, and there is only one such thing
        party[0] = structs.replace(party[0], traits=(*party[0].traits, encounter.fixture))
    if site.holding and len(spots) > len(party):
        captives = [structs.replace(one, at=spots[len(party)]) for one in captives]
    if surprise and journey.ways.surprise:
        foes = [structs.replace(foe, effects=(*foe.effects, journey.ways.surprise)) for foe in foes]
    fighters = (*party, *captives, *foes)
    rules = goals.with_goal(journey.bent_by(encounter).rules_for(fighters), encounter, site)
    return Scene(title=encounter.label, about=encounter.omen, rules=rules, map=site.rows, fighters=fighters)


def begin_fight(journey: Journey, surprise: bool = False) -> None:
    run, scene = journey.run, scene_of(journey, journey.encounter, journey.site, surprise)
    run.stage, run.fights = "fight", run.fights + 1
    journey.match = Match.begin(scene, derive(run.seed, "fight", run.fights) % 2**48)


def hero_in(journey: Journey, view: View) -> int:
    return next(sheet.id for sheet in view.fighters.values() if sheet.name == journey.run.hero.spec.name)


def after_fight(journey: Journey) -> None:
    run, site, match, encounter = journey.run, journey.site, journey.match, journey.encounter
    assert match is not None
    start, view, events = match.view_after(0), match.battle.view(), match.events
    hero, sheets = view.fighters[hero_in(journey, view)], {sheet.name: sheet for sheet in view.fighters.values()}
    for member in run.party:
        if sheet := sheets.get(member.spec.name):
            take_stock(member, sheet)
        member.psi = 0
    run.fate = hero.fate
    for foe in (sheet for sheet in view.fighters.values() if sheet.side != SIDE):
        kind = plain_id(foe.spec.kind)
        run.met[kind] = run.met.get(kind, 0) + (not foe.alive)
    if not hero.alive:
        death = next(event for event in events if isinstance(event, Died) and event.who == hero.id)
        payment.end_run(journey, "death", in_every_language(lambda say: cause_of_death(say, view, death)))
        return
    for member in [member for member in run.party if not member.hp]:
        run.party.remove(member)
        journey.tell("companion-lost", "grave", True, who=member.spec)
    armour.put_on_spare(journey)
    deeds.credit(journey, feats_of(events, start, view, hero.id, journey.ways.surprise))
    kept, won = goals.is_kept(encounter, site, start, view, events), view.winner == SIDE
    site.foes, site.rows, site.at, run.stage = [], view.field.rows, hero.at, "site"
    site.post, site.captive, site.beats, site.sighted, site.facing = None, None, [], False, False
    if kept:
        payment.collect(journey, encounter, stayed=hero.present)
    elif won:
        journey.tell(f"failed-{encounter.goal}", "harm", True, what=encounter)
    else:
        payment.slink_off(journey, encounter, "stalemate" if view.outcome == "stalemate" else "withdrew")
    if run.stage == "site" and won:
        _salvage(journey, view)
    elif run.stage == "site":
        run.site, run.stage = None, "road"


def _salvage(journey: Journey, view: View) -> None:
    fallen = [sheet for sheet in view.fighters.values() if sheet.side != SIDE and not sheet.alive]
    fallen = [sheet for sheet in fallen if not sheet.spec.summoner]  # what was conjured leaves nothing
    whole = [item.spec for sheet in fallen for item in sheet.items if item.spec.price]
    if whole and journey.roll(100) <= journey.ways.salvage_percent:
        (ware,) = journey.some(whole, 1)
        journey.tell("salvage", "good", item=ware)
        kit.find(journey, ware)
