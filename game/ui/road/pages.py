"""Pages to read: the deeds under way, the foes in view, the bestiary and the heroes' records."""

from functools import partial

from game.campaign import deeds
from game.campaign.journey import Journey
from game.campaign.loading import load_lore, with_bosses
from game.campaign.lore import Deed
from game.campaign.records import read_records
from game.content.rulebook import Rulebook
from game.model.fighter import Fighter
from game.model.values import plain_id
from game.text.language import Language, capital
from game.text.prose import Line
from game.text.sheets import describe
from game.ui.app import App
from game.ui.screens.fighter_preview import fighter_preview
from game.ui.widgets.menu import Menu, MenuItem
from game.ui.widgets.page import Page

_NEAREST = 3


def _deed_lines(say: Language, journey: Journey, deed: Deed) -> list[Line]:
    gifts = deeds.offers(journey, deed)
    reward = [describe(say, journey.book.rules, trait)[0] for trait in [gift.trait for gift in gifts] or [deed.trait]]
    return [
        Line(capital(say(f"road-feat-{deed.feat}")) + f": {deed.count}.", tone="heading"),
        Line(say("road-deed-offers" if gifts else "road-deed-gives"), tone="quiet"),
        *reward,
    ]


def show_deeds(app: App, journey: Journey) -> None:
    say = app.say
    items = [
        MenuItem(say.name(deed), None, partial(_deed_lines, say, journey, deed), f"{count}/{deed.count}")
        for deed, count in deeds.under_way(journey)
    ]
    app.push(Menu(app, say("road-deeds"), lambda: items))


def nearest_deeds(say: Language, journey: Journey) -> list[Line]:
    return [
        Line(f"{say.name(deed)}: {say(f'road-feat-{deed.feat}')}, {count}/{deed.count}")
        for deed, count in deeds.under_way(journey)[:_NEAREST]
    ]


def _foe_lines(say: Language, book: Rulebook, foe: Fighter) -> list[Line]:
    return [*fighter_preview(say, book, foe), Line(say.pick(foe.about), tone="quiet")]


def show_foes(app: App, journey: Journey) -> None:
    say, kinds = app.say, {foe.kind: foe for foe in reversed(journey.site.foes)}
    lines = [
        line
        for foe in reversed(kinds.values())
        for line in (Line(say.name(foe), tone="heading"), *_foe_lines(say, journey.book, foe), Line(""))
    ]
    app.push(Page(app, say("road-size-up"), lines))


def show_bestiary(app: App, book: Rulebook) -> None:
    say, slain, book = app.say, read_records().slain, with_bosses(book)
    on_the_road = {kind for one in load_lore(book).encounters.values() for kind in one.foes}
    kinds = on_the_road | {kind for kind in slain if kind in book.entries["fighter"]}
    met = sorted((book.one(Fighter, kind) for kind in kinds if plain_id(kind) in slain), key=say.name)

    def item(foe: Fighter) -> MenuItem:
        lines, name = partial(_foe_lines, say, book, foe), capital(say.name(foe))
        tally = say("road-slain", n=slain[plain_id(foe.kind)])
        return MenuItem(name, lambda: app.push(Page(app, name, lines())), lines, tally)

    items = [*map(item, met)]
    app.push(Menu(app, say("road-bestiary"), lambda: items, [Line(say("road-met", n=len(met), most=len(kinds)))]))


def show_records(app: App) -> None:
    say = app.say
    lines = [
        Line(
            say(
                "road-record", who=one.hero, runs=one.runs, victories=one.victories, rank=one.best_rank,
                region=one.farthest, fights=one.most_fights,
            ),
            tone="good" if one.victories else "plain",
        )
        for one in sorted(read_records().heroes.values(), key=lambda one: (-one.victories, -one.most_fights))
    ]  # fmt: skip
    app.push(Page(app, say("road-records"), lines or [Line(say("road-no-records"))]))
