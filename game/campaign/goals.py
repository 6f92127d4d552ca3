"""Contracts that ask for more than killing: what each adds to a fight, and whether it was kept."""

from collections.abc import Sequence

from msgspec import structs

from game.campaign.lore import Encounter
from game.campaign.party import SIDE
from game.campaign.run import Site
from game.core.field import distance
from game.core.view import View
from game.model.events import Event, Moved
from game.model.fighter import Routine, Step
from game.model.house import Post, Rules

BOLTING = "road:bolt"  # a runner's tactic; no written id has a colon


def with_goal(rules: Rules, encounter: Encounter, site: Site) -> Rules:
    if site.post is None:
        return rules
    holding = encounter.goal == "hold"
    rules = structs.replace(rules, post=Post(site.post, SIDE, encounter.rounds) if holding else Post(site.post))
    if encounter.goal != "runner":
        return rules
    # One move a turn, or nobody on foot would ever catch them.
    steps = (Step(orders="flee", if_=("at_post",)), Step(orders="move {},{}".format(*site.post)))
    bolting = Routine(name=BOLTING, label={"en": "runner", "ru": "беглец"}, steps=steps)
    return structs.replace(rules, tactics=rules.tactics | {BOLTING: bolting})


def standard_bearers(site: Site, start: View, events: Sequence[Event]) -> set[int]:
    """Whoever of the party has been next to it."""
    ours = {sheet.id: sheet.at for sheet in start.fighters.values() if sheet.side == SIDE}
    if site.holding or site.post is None:
        return set(ours)
    walked = [(e.who, cell) for e in events if isinstance(e, Moved) and e.who in ours for cell in e.path]
    return {who for who, cell in (*ours.items(), *walked) if distance(cell, site.post) <= 1}


def is_kept(encounter: Encounter, site: Site, start: View, end: View, events: Sequence[Event]) -> bool:
    won, named = end.winner == SIDE, {sheet.name: sheet for sheet in end.fighters.values()}
    if encounter.goal == "runner":
        return not named[site.foes[0].name].alive
    if encounter.goal == "rescue" and site.captive:
        captive = named[site.captive.name]
        return captive.alive and (won or captive.fled)
    if encounter.goal == "standard":
        return won or any(end.fighters[who].fled for who in standard_bearers(site, start, events))
    return won
