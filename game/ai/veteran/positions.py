"""What it is worth to end a round on a cell."""

from game.ai.veteran.errands import errands_of
from game.ai.veteran.profiles import Profile
from game.ai.veteran.situation import Situation
from game.ai.veteran.threats import Danger, Threat, threats_to
from game.ai.weights import WEIGHTS
from game.core.field import distance, heading
from game.core.paths import FAR, Slope, slope_round, slope_to
from game.core.sheet import Sheet
from game.model.values import Cell

_LOST = 40  # steps that an enemy counts as away when there is no getting at them


class Positions:
    def __init__(self, situation: Situation, threats: list[tuple[Threat, Threat]] | None) -> None:
        self.situation, self._threats = situation, threats
        self._danger: Danger | None = None
        me, enemies, profiles = situation.me, situation.enemies, situation.profiles
        self.slopes: list[tuple[Sheet, Slope]] = [(one, slope_to(situation.field, one.at, True)) for one in enemies]
        self.goes_round = bool(situation.allies and not situation.engaged) and self._look_for_way_round()
        self.spell_range = 0  # of the farthest harmful spell that they can pay for
        self._spell_zone = 0
        if me.spec.spells:
            self.spell_range = max([one.range for one in me.spec.spells if one.damage and one.cost <= me.psi] or [0])
            for enemy in enemies if self.spell_range else ():
                self._spell_zone |= situation.cell_sets.zones(self.spell_range)[enemy.at]
        fighters = [enemy for enemy in enemies if not profiles[enemy.id].keeps_back]  # who must come to close quarters
        self.pull = self._pull() * situation.round / situation.gait.usual
        self.screen = self._screen(fighters)
        self.outnumbered = 0  # by how many, if they must all come to close quarters
        if len(fighters) == len(enemies) and not situation.temper.charges:
            self.outnumbered = max(0, len(enemies) - len(situation.allies) - 1)
        self._has_role = bool(self.screen or self.outnumbered or situation.temper.surrounds)
        self.errands = errands_of(situation)
        self._worth: dict[tuple[Cell, Profile], float] = {}

    @property
    def danger(self) -> Danger:
        if self._danger is None:
            self._danger = Danger(
                self.situation, threats_to(self.situation) if self._threats is None else self._threats
            )
        return self._danger

    def _look_for_way_round(self) -> bool:
        """If comrades who won't move on bar the direct way, and there is another, distances are measured along that."""
        situation, me, bits = self.situation, self.situation.me, self.situation.bits
        stuck = situation.view.quiet >= WEIGHTS.stuck
        posted = [
            one.at
            for one in situation.allies
            if stuck or one.totals.rooted or situation.beside_enemy & bits[one.at] or self._shoots_from_there(one)
        ]
        if not posted or (walk := min([slope[me.at[1]][me.at[0]] for _, slope in self.slopes])) >= FAR:
            return False
        cell_sets, goal = situation.cell_sets, 0
        for enemy in situation.enemies:
            goal |= cell_sets.zones(situation.held.reach)[enemy.at]
        if cell_sets.rings(me.at, walk, cell_sets.mask(posted) | situation.taken & ~situation.comrades)[-1] & goal:
            return False
        slopes = [(one, slope_round(situation.field, one.at, frozenset(posted))) for one in situation.enemies]
        if all(slope[me.at[1]][me.at[0]] >= FAR for _, slope in slopes):
            return False
        self.slopes = slopes
        return True

    def _shoots_from_there(self, ally: Sheet) -> bool:
        situation = self.situation
        reach, enemies = situation.profiles[ally.id].reach, situation.taken & ~situation.comrades
        return reach > 1 and bool(situation.cell_sets.zones(reach)[ally.at] & enemies)

    def _pull(self) -> float:
        """The cost of each move still to go, in rounds of their own harm."""
        situation, view = self.situation, self.situation.view
        pull = WEIGHTS.pull[not situation.sealed] + WEIGHTS.impatience * max(0, view.round - WEIGHTS.patience)
        if len(situation.allies) >= len(situation.enemies):
            # Each would rather that a comrade went first, and the fewer have no reason to come out.
            pull += WEIGHTS.restless * view.quiet
        if situation.beside_enemy & situation.comrades or self._outshot():
            pull += WEIGHTS.hurry[not situation.sealed]
        in_vain = all(enemy.totals.rooted for enemy in situation.enemies)  # to wait for them
        return pull + (WEIGHTS.charges if situation.temper.charges or in_vain else 0)

    def _outshot(self) -> bool:
        situation, lead = self.situation, 0.0
        for one in situation.overview.standing:
            if situation.profiles[one.id].keeps_back:
                lead += situation.values.round[one.id] * (1 if one.side == situation.me.side else -1)
        return lead < -situation.round / 1000

    def _screen(self, fighters: list[Sheet]) -> Cell | None:
        """The cell between an archer or a mage of ours and whoever is coming for them."""
        situation = self.situation
        if not (situation.allies and fighters) or situation.view.round > WEIGHTS.weariness:
            return None
        gap, pair = FAR, None
        for ally in situation.protected():
            place = situation.places[ally.id]
            for foe in fighters:
                if (apart := distance(place, foe.at)) < gap:
                    gap, pair = apart, (place, foe.at)
        if pair is None or gap < 2:
            return None
        (x, y), (dx, dy), ahead = pair[0], heading(*pair), min(2, gap - 1)
        return x + dx * ahead, y + dy * ahead

    def worth(self, cell: Cell, held: Profile) -> float:
        if (known := self._worth.get((cell, held))) is not None:
            return known
        situation, (x, y), turns = self.situation, cell, not self.situation.sealed
        reach, prospect, nearest = situation.reach(held, cell), 0.0, FAR
        rate = 1 / (held.reload + 1) if reach > 1 else 1
        zone, attacks, life = situation.cell_sets.zones(reach)[cell], situation.gait.attacks[0], situation.values.life
        for enemy, slope in self.slopes:
            if zone & situation.bits[enemy.at]:
                gap = 0
            elif (gap := slope[y][x]) >= FAR:
                gap = _LOST + distance(cell, enemy.at)
            elif reach == 1 or situation.field.sees(cell, enemy.at):  # round a corner, a long reach is no help
                gap = gap - reach if gap > reach else 1
            if gap < nearest:
                nearest = gap
            if gap < len(attacks):
                taken = situation.blow(held, enemy, cell)[0] * attacks[gap] * rate
                if (gain := life[enemy.id] * taken if taken < 1 else life[enemy.id]) > prospect:
                    prospect = gain
        worth = WEIGHTS.prospect[turns] * prospect - WEIGHTS.danger[turns] * self.danger.at(cell)
        if not self._spell_zone & situation.bits[cell]:
            worth -= self.pull * nearest
        if self.errands:
            worth += self.errands.worth(cell)
        if self._has_role:
            worth += self._role(cell) * situation.round
        self._worth[cell, held] = worth
        return worth

    def _role(self, cell: Cell) -> float:
        """What screening a comrade, holding a doorway or getting round an enemy adds, in rounds."""
        situation, worth = self.situation, 0.0
        if self.screen and distance(cell, self.screen) <= 1:
            worth += (WEIGHTS.protects if situation.temper.protects else WEIGHTS.screen) / (1 + (cell != self.screen))
        if self.holds_doorway(cell):
            worth += WEIGHTS.doorway * self.outnumbered * situation.fear
        if situation.temper.surrounds:
            for enemy in situation.enemies:
                if distance(cell, enemy.at) == 1:
                    others = [at for at in situation.places.values() if distance(at, enemy.at) == 1]
                    if others and all(distance(cell, at) > 1 for at in others):
                        return worth + WEIGHTS.surrounds
        return worth

    def holds_doorway(self, cell: Cell) -> bool:
        """Against odds: every enemy's way here ends in one narrow cell, where the first to come bars the rest."""
        if not self.outnumbered:
            return False
        cell_sets = self.situation.cell_sets
        if not cell_sets.by_doorways & cell_sets.bits[cell]:
            return False
        ways = [
            (x, y)
            for x, y in cell_sets.field.around(cell)
            if any(slope[y][x] < slope[cell[1]][cell[0]] for _, slope in self.slopes)
        ]
        return len(ways) == 1 and bool(cell_sets.doorways & cell_sets.bits[ways[0]])
