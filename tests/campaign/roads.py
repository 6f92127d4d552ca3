"""Runs put where a test wants them. Heroes carry gear of their own, so that no catalogue number matters."""

from msgspec import structs

from game.campaign import campaign, road, town
from game.campaign.lore import Encounter
from game.campaign.run import Stop
from game.content.rulebook import load_rules
from game.content.skirmish import heroes
from game.model.fighter import Fighter
from game.systems.death import Deaths, Verdict

RULES = ("d100", "d6", "combined")
BLADE = {"name": "blade", "damage": "1d100", "price": 50}
COAT = {"name": "coat", "slot": "body", "durability": 200, "price": 100}


def ready(rules, seed=1):
    book = load_rules(rules)
    return campaign.set_out(book, heroes(book)[seed % len(heroes(book))], seed)


def setting_out(rules="combined", seed=1, **keys):
    book = load_rules(rules) if isinstance(rules, str) else rules
    return campaign.set_out(book, book.struct(Fighter, {"name": "Ulf", "hp": 100} | keys), seed)


def bosses_of(lore):
    return [lore.encounters[name] for third in range(lore.thirds) for name in lore.bosses(third)]


def offered(journey, kind):
    return [c for c in (*campaign.choices(journey), *campaign.kit_choices(journey)) if c.kind == kind]


def do(journey, kind, **wanted):
    choice = next(c for c in offered(journey, kind) if all(getattr(c, k) == v for k, v in wanted.items()))
    campaign.choose(journey, choice)
    return choice


def go_to(journey, place, subject=""):
    """Back to the first leg, which now offers only this."""
    run = journey.run
    run.stage, run.lanes, run.road[run.region][0] = "road", [], [Stop(place, 1, 60, subject)]
    do(journey, "travel")
    return journey


def to_last_third(journey):
    for third in range(journey.run.region + 1, journey.lore.thirds):
        road.enter_land(journey, journey.lore.lands(third)[0], third)
    return journey


def in_town(journey, gold=10_000):
    journey.run.gold = gold
    town.arrive(journey)
    return journey


def at_site(journey, **keys):
    own = Encounter(**{"name": "errand", "ground": "meadow", "foes": ("reiver",), "price": 100} | keys)
    journey.lore.encounters[own.name] = own
    return go_to(journey, "site", own.name)


def without_deeds(journey):
    journey.lore.deeds.clear()
    return journey


def in_fight(journey, foe_hp=None, **encounter):
    """A boss's fight with a plain foe in it, unless `encounter` says otherwise."""
    site = at_site(
        journey,
        **{
            "place": "boss",
            "price": 250,
        }
        | encounter,
    ).site
    site.foes = [structs.replace(foe, hp=foe_hp, max_hp=foe_hp) if foe_hp else foe for foe in site.foes]
    while journey.run.stage == "site":
        do(journey, next(kind for kind in ("begin", "strike", "explore") if offered(journey, kind)))
    return journey


def end_fight(journey, change):
    """`change` settles the fight on the table, given its figures by name."""

    def settle(table):
        change(table, {figure.spec.name: figure for figure in table.standing})
        Deaths().process(table)
        Verdict().process(table)

    journey.match.overrule(settle)
    campaign.choose(journey, campaign.close_fight(journey))
    journey.run.picks = []


def rout(table, figures):
    for figure in figures.values():
        if figure.side != "blue":
            table.remove(figure, fled=True)
