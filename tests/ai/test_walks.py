"""A turn's plan is carried out an action at a time, in companies whose ways cross."""

from random import Random

from game.ai.veteran.tactic import Veteran
from game.content.rulebook import load_rules
from game.content.scenes import OPEN_FIELD
from game.content.skirmish import heroes
from game.core.sheet import sheet_of
from game.lab.contenders import face_off
from game.model.gear import shoots
from game.model.orders import Move
from game.questions.reach import engaged
from game.rulesets import begin


def watch(fights, look):
    book = load_rules("d6")
    for seed in range(fights):
        company = Random(seed).sample(heroes(book), 5)
        with begin(face_off(book, OPEN_FIELD, company, company), seed) as battle:

            def decide(view, decision, battle=battle):
                orders = Veteran().decide(view, decision)
                look(battle, view, decision, orders)
                return orders

            battle.play_out(decide)


def test_one_whose_walk_has_brought_them_beside_an_enemy_neither_walks_on_nor_stands_idle():
    chosen = []

    def look(battle, view, decision, orders):
        me = view.decider(decision)
        plain = me.weapon and not (shoots(me.weapon) or me.twin or me.totals.slippery or me.spec.spells or me.abilities)
        if decision.question == "action" and plain and me.moved and engaged(view, me):
            chosen.append(type(orders[0]) if orders else None)

    watch(8, look)
    assert len(chosen) > 20
    assert not {Move, None} & set(chosen)


def test_a_sheet_that_is_kept_from_an_earlier_action_is_as_one_made_afresh():
    kept, last = [], {}

    def look(battle, view, decision, orders):
        fresh = battle.ask(lambda table: {f.id: sheet_of(f, f in table.standing) for f in table.figures.values()})
        assert view.fighters == fresh
        kept.extend(id_ for id_, sheet in view.fighters.items() if last.get(id_) is sheet)
        last.update(view.fighters)

    watch(2, look)
    assert kept
