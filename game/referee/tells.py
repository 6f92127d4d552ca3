"""Tells by post: what those who give their orders first show before the others write theirs."""

from collections.abc import Mapping

from game.core.view import View
from game.model import orders as o
from game.model.errors import BadInput
from game.model.events import Told
from game.records.match import Match
from game.text.language import Language
from game.text.prose import Line, Narrator
from game.text.thread.reading import Remarks, Written


def tellers(view: View) -> list[int]:
    return [sheet.id for sheet in view.standing() if sheet.totals.tell]


def coming_tells(before: Match) -> dict[int, Told | None]:
    """Of the next round, tried on a copy: an AI's first order, or None for a player who has yet to post."""
    if before.over or not (telling := tellers(before.battle.view())):
        return {}
    match = before.rewound(len(before.rounds))
    with match.battle:
        match.next_round()
        players = []
        while asked := [one for one in match.battle.pending if one.fighter in telling and one.question == "orders"]:
            if decision := next((one for one in asked if one.fighter in match.seats), None):
                match.let_ai_decide(decision)
            else:
                players.append(asked[0].fighter)
                match.commit(asked[0].fighter, ())
        shown = {event.who: event for event in match.rounds[-1].events if isinstance(event, Told)}
    return {**shown, **dict.fromkeys(players)}


def tell_lines(say: Language, before: Match) -> list[Line]:
    view, tells = before.battle.view(), coming_tells(before)
    lines = Narrator(say).tell_all([told for told in tells.values() if told], view)
    if players := [say.name(view.fighters[fighter].spec) for fighter, told in tells.items() if not told]:
        lines.append(Line(say("table-posts-first", names=", ".join(players))))
    return [Line(say("table-next-round"), tone="heading"), *lines] if lines else []


def first_order(fighter: int, orders: o.Orders) -> list[Told]:
    shown = [o.bare(order) for order in orders if not isinstance(order, o.Release | o.Fate)]
    return [Told(fighter, order) for order in shown[:1]]


def broken_tells(before: Match, posts: Mapping[int, Written]) -> Remarks:
    """The referee may post for an AI's fighter, but the players have already been shown its first order."""
    view = before.battle.view()
    posted = [id_ for id_ in tellers(view) if id_ in before.seats and id_ in posts and posts[id_].orders]
    shown = coming_tells(before) if posted else {}
    return [
        (posts[id_].line, BadInput("post-against-tell", name=view.fighters[id_].spec))
        for id_ in posted
        if shown.get(id_) and first_order(id_, posts[id_].orders) != [shown[id_]]
    ]
