"""Triggers: they wait for the end of the step that raised them, and then take effect together."""

from msgspec import structs

from game.core.field import reading_order
from game.core.table import FEATURES, Raised, Rule, Table
from game.model.events import Afflicted, Event, Healed, Recovered, Stacked
from game.model.magic import ECHOES, Effect, Feature, Occasion, Terrain
from game.model.values import NO_BONUS, Cell
from game.systems.effects import untie
from game.systems.firings import due, fires
from game.systems.part import Loosed
from game.systems.rounds import grant_actions
from game.systems.terrain import answer_stirs, stir_with_time
from game.systems.totals import judge_bonuses
from game.systems.turns import acting
from game.systems.workings import burst, loose


def react(table: Table) -> None:
    """The end of a step. There are twenty to a round, and most leave nothing to see to."""
    if table.raised or table.stirred:
        _answer(table)
    changeable = False
    for figure in table.standing:
        figure.turn.charged = False
        if figure.effects or figure.has_standing_bonuses or figure.situational is not NO_BONUS:
            changeable = True
    if changeable:
        untie(table)
        judge_bonuses(table)


def _answer(table: Table) -> None:
    answered: set[tuple[str, Cell]] = set()
    echoed: set[object] = set()
    while table.raised or table.stirred:  # a trigger raises only kills and echoes, and a cell answers an element once
        raised, table.raised = [one for one in table.raised if _echo(one) not in echoed], []
        echoed.update([_echo(one) for one in raised if one.on in ECHOES])
        raised.sort(key=lambda one: (reading_order(one.bearer.at), reading_order((one.other or one.bearer).at)))
        ready = [(one, feature, index) for one in raised for feature, index in due(table, one)]
        fired = {len(table.events) - 1: loosed for one in ready if (loosed := _fire(table, *one))}
        table.reacting = True
        loose(table, [*fired.values(), *(answer_stirs(table, answered) if table.stirred else ())])
        table.reacting = False
        for place, loosed in fired.items():
            if not (loosed.blows or "element" in loosed.working.parts or any(_shows(table, e) for e in loosed.events)):
                table.events[place] = structs.replace(table.events[place], quiet=True)


def _echo(raised: Raised) -> object:
    subject = raised.bearer if raised.whose == "own" else raised.other
    return raised.on, raised.bearer, subject, tuple(raised.numbers) if raised.on == "touched" else ()


def _shows(table: Table, event: Event) -> bool:
    if isinstance(event, Afflicted | Recovered | Stacked):
        return not table.rules.hides(event.effect)
    return not (type(event) is Healed and not event.gained)


def _fire(table: Table, raised: Raised, feature: Feature, index: int) -> Loosed | None:
    """If it fires, the last event tells of that."""
    bearer, other, trigger = raised.bearer, raised.other, feature.when[index]
    target = other if trigger.target == "other" else bearer
    if target is None or not fires(table, raised, feature, index):
        return None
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
