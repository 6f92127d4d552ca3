"""Reasons to go somewhere besides getting at the enemy: danger underfoot, a fallen weapon, a place for an ability."""

from msgspec import structs

from game.ai.rough_prices import TICKS, good_to
from game.ai.veteran.cell_sets import answering, steps_into
from game.ai.veteran.fighter_value import kill_rate
from game.ai.veteran.situation import Situation
from game.ai.veteran.spell_effects import Prices
from game.ai.weights import WEIGHTS
from game.core.field import distance, heading
from game.model.magic import UNDERFOOT
from game.model.scene import TILES
from game.model.values import Cell
from game.questions.abilities import ability_named, ready_abilities, why_not
from game.questions.moves import shove_path
from game.questions.totals import totals_holding
from game.questions.workings import touches
from game.systems.ground_worth import worth_of_triggers


def is_called_away(situation: Situation) -> bool:
    """Whether even one who has the fight at hand should look round."""
    me, winding = situation.me, situation.overview.winding_up
    if situation.cell_sets.hazards & situation.bits[me.at]:
        return True
    if not (winding or me.dropped):
        return False
    return any(one.marked and me.at in one.marked.cells for one in winding) or bool(me.dropped and not me.weapon)


def errands_of(situation: Situation) -> "Errands | None":
    me = situation.me
    if not (situation.overview.winding_up or me.dropped or me.abilities or situation.cell_sets.hazards):
        return None
    errands = Errands(situation)
    return errands if errands.marks or errands.fallen or errands.spans or errands.shoves else None


def shoving_cells(situation: Situation) -> int:
    """Those from which an ability would push an enemy into, or against, ground that does something."""
    me, cell_sets, cells = situation.me, situation.cell_sets, 0
    farthest = max([one.push for one in me.abilities if one.push and not why_not(me, one)] or [0])
    if farthest and (lively := answering(cell_sets, situation.view.rules, None)):
        for enemy in situation.enemies:
            if lively & cell_sets.zones(farthest)[enemy.at]:
                for cell in situation.field.around(enemy.at):
                    path, stop = shove_path(situation.view, enemy.at, heading(cell, enemy.at), farthest)
                    if lively & cell_sets.mask([*path, stop] if stop else path):
                        cells |= situation.bits[cell]
    return cells


class Errands:
    def __init__(self, situation: Situation) -> None:
        self.situation, me = situation, situation.me
        self.marks = (
            self._marks() + self._hazards() if situation.overview.winding_up or situation.cell_sets.hazards else []
        )
        self.shoves = shoving_cells(situation)
        self.fallen = [(at, gain) for index, (_, at) in enumerate(me.dropped) if (gain := self._regained(index)) > 0]
        spans = {one.radius if one.target == "self" else one.range for one in ready_abilities(me) if one.harmful}
        self.spans = sorted(spans - {0, situation.held.reach})  # the weapon's own reach is looked into anyway

    def _marks(self) -> list[tuple[int, float]]:
        """The cells of each wind-up, with what it costs to be there."""
        situation, me, marks = self.situation, self.situation.me, []
        for maker in situation.overview.winding_up if situation.temper.caution else ():
            ability = ability_named(maker, maker.marked.ability) if maker.marked else None
            if maker.marked and ability and touches(ability, maker.side == me.side):
                prices = Prices(situation, ability, maker)
                prices.aimed = me.id
                soon = maker is me or not maker.marked.turns
                cost = -good_to(prices, ability, me) * (1.0 if soon else WEIGHTS.stays[0])
                marks.append((situation.cell_sets.mask(maker.marked.cells), cost))
        return marks

    def _hazards(self) -> list[tuple[int, float]]:
        """The same for each kind of ground that hurts. They have entered their own cell already."""
        situation, me, marks = self.situation, self.situation.me, []
        for tile in situation.field.hazards:
            if cells := situation.cell_sets.tiles.get(tile):
                terrain, own = situation.view.rules.terrain[TILES[tile]], cells & situation.bits[me.at]
                for where, occasions in ((cells ^ own, UNDERFOOT), (own, TICKS)):
                    if where and (triggers := [one for one in terrain.when if one.on in occasions]):
                        # As if whole: an effect that they have now will run out, unless they stay.
                        cost = -worth_of_triggers(
                            Prices(situation, triggers[0]), structs.replace(me, effects=()), triggers
                        )
                        marks.append((where, cost))
        return marks

    def _regained(self, index: int) -> float:
        """What it is worth to have that fallen weapon within a step."""
        situation, me, held = self.situation, self.situation.me, self.situation.held
        weapon, foe = me.dropped[index][0], situation.overview.nearest_enemy(me)[1]
        armed, theirs = (
            held.but(weapon=weapon, totals=totals_holding(held.rules, me, weapon)),
            situation.profiles[foe.id],
        )
        others = [held, *(spare for one, spare in situation.loadout.spares if one != weapon)]
        more = kill_rate(armed, 0, theirs, foe) - max(kill_rate(one, 0, theirs, foe) for one in others)
        return min(1.0, more) * situation.values.life[foe.id] * (WEIGHTS.horizon - 1)

    def worth(self, cell: Cell) -> float:
        situation, worth = self.situation, 0.0
        for cells, cost in self.marks:
            if cells & situation.bits[cell]:
                worth -= cost
        for at, gain in self.fallen:
            worth += gain / (1 + max(0, distance(cell, at) - 1) / situation.gait.usual)
        return worth

    def cells(self, rings: list[int], most: int) -> list[Cell]:
        """The nearest that serve each, within so many steps."""
        situation, cell_sets, me = self.situation, self.situation.cell_sets, self.situation.me
        rings, safe, zones = rings[: most + 1], cell_sets.everywhere, []
        for cells, cost in self.marks:
            safe &= ~cells if cost > 0 else -1
        if self.marks:
            zones += [safe, *(cell_sets.zones(situation.held.reach)[enemy.at] for enemy in situation.enemies)]
        zones += [cell_sets.zones(span)[enemy.at] for span in self.spans for enemy in situation.enemies[:3]]
        zones += [self.shoves] if self.shoves else []
        found = [
            cell_sets.nearest(rings[steps] & zone & safe, me.at)
            for zone in zones
            if (steps := steps_into(rings, zone & safe))
        ]
        if others := rings[-1] & ~rings[0]:
            found += [cell_sets.nearest(others, at) for at, _ in self.fallen]
        return list(dict.fromkeys(found))
