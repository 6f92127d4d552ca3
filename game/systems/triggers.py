"""Triggers: they wait for the end of the step that raised them, and then take effect together."""

import esper

from game.components.effects import Firings
from game.core.dice import face
from game.core.field import reading_order
from game.core.table import FEATURES, Raised, Rule, Table
from game.model.events import Triggered
from game.model.magic import Effect, Feature, Occasion, Terrain
from game.model.values import Cell
from game.questions.conditions import conditions_hold
from game.systems.effects import untie
from game.systems.part import Loosed
from game.systems.rounds import grant_actions
from game.systems.terrain import answer_stirs, stir_with_time
from game.systems.totals import judge_bonuses
from game.systems.turns import acting
from game.systems.workings import burst, loose


def react(table: Table) -> None:
    """The end of a step."""
    answered: set[tuple[str, Cell]] = set()
    while table.raised or table.stirred:  # a trigger raises only kills, and a cell answers an element once
        raised, table.raised = table.raised, []
        raised.sort(key=lambda one: (reading_order(one.bearer.at), reading_order((one.other or one.bearer).at)))
        due = [(one, feature, index) for one in raised for feature, index in _due(table, one)]
        fired = [loosed for one in due if (loosed := _fire(table, *one))]
        table.reacting = True
        loose(table, fired + answer_stirs(table, answered) if table.stirred else fired)
        table.reacting = False
    for figure in table.standing:
        figure.turn.charged = False
    untie(table)
    judge_bonuses(table)


def _due(table: Table, raised: Raised) -> list[tuple[Feature, int]]:
    if raised.on != "death" and raised.bearer not in table.standing:
        return []
    return [
        (feature, index)
        for feature in raised.features
        for index, trigger in enumerate(feature.when)
        if trigger.on == raised.on and conditions_hold(table, trigger, raised.bearer, raised.other, raised.numbers)
    ]


def _fire(table: Table, raised: Raised, feature: Feature, index: int) -> Loosed | None:
    bearer, other, trigger = raised.bearer, raised.other, feature.when[index]
    target = other if trigger.target == "other" else bearer
    key, firings = f"{feature.name} {index}", esper.try_component(bearer.id, Firings) or Firings(())
    _, last, lately, ever = next((one for one in firings.counts if one[0] == key), (key, 0, 0, 0))
    lately *= last == table.round
    if target is None or 0 < trigger.per_turn <= lately or 0 < trigger.per_fight <= ever:
        return None
    rolled = face(bearer.dice, 100) if trigger.chance < 100 else 0
    fires = rolled <= trigger.chance
    table.events.append(Triggered(bearer.id, feature.name, index, other.id if other else 0, rolled, fires))
    if not fires:
        return None
    if trigger.per_turn or trigger.per_fight:
        others = [one for one in firings.counts if one[0] != key]
        esper.add_component(bearer.id, Firings((*others, (key, table.round, lately + 1, ever + 1))))
    loosed = burst(table, bearer, trigger, target.id, target.at, "trigger")
    loosed.means = feature.name
    if type(feature) is Effect:  # its harm is the doing of whoever inflicted it
        loosed.by = next((one.by for one in bearer.lasting if one.name == feature.name), 0) * (target is bearer)
    if type(feature) is Terrain:  # its harm is the doing of whoever pushed them there
        loosed.cause, loosed.by, loosed.unowned = "ground", other.id if other else 0, other is None
    if not trigger.harms:
        loosed.dealt = raised.numbers.get("damage", 0)
    if trigger.of:
        loosed.basis = raised.numbers.get(trigger.of, 0)
    return loosed


def has_triggers(table: Table) -> bool:
    return any(feature.when for figure in table.standing for feature in figure.features)


class React(Rule):
    """It follows each step of a round."""

    needs = FEATURES

    def process(self, table: Table) -> None:
        react(table)

    def idle(self, table: Table) -> bool:
        return not has_triggers(table)


class Raise(React):
    """Raises an occasion for whoever's turn it is."""

    def __init__(self, on: Occasion) -> None:
        self.on = on

    def process(self, table: Table) -> None:
        if self.on != "fight_start" or table.round == 1:
            for figure in table.standing if self.on == "fight_start" else acting(table):
                table.note(self.on, figure)
                table.note_ground(self.on, figure)
        react(table)
        for figure in acting(table) if self.on == "turn_start" else ():
            grant_actions(table, figure)  # again, since a trigger may have changed how many


class PassTime(React):
    """Flames spread and die down."""

    def process(self, table: Table) -> None:
        stir_with_time(table)
        react(table)
