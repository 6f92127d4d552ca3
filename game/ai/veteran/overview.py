"""What is the same for everybody who looks at one position: who stands where, and what each is worth."""

from game.ai.veteran.cell_sets import cell_sets_of
from game.ai.veteran.fighter_value import FighterValues, fighter_values
from game.ai.veteran.memory import Latest
from game.ai.veteran.profiles import Profile, profile_of, same_profile
from game.core.field import distance
from game.core.sheet import Sheet
from game.core.view import View


class Overview:
    def __init__(self, view: View, earlier: "Overview | None") -> None:
        self.fighters, self.rules, self.ruleset = view.fighters, view.rules, view.ruleset
        self.cell_sets = cell_sets_of(view.field)
        self.standing: list[Sheet] = []
        self.profiles: dict[int, Profile] = {}
        self.held_by: dict[str, int] = {}  # each side's cells
        self.wounded: dict[str, list[Sheet]] = {}  # each side's, whom a bandage could help
        self.winding_up: list[Sheet] = []
        self._nearest: dict[int, tuple[int, Sheet]] = {}
        sheets: dict[int, Sheet] = {}
        profiles: dict[int, Profile] = {}
        if earlier and earlier.rules is view.rules and earlier.ruleset is view.ruleset:
            sheets, profiles = earlier.fighters, earlier.profiles  # one action changes few
        conditions, bits, held_by, occupied = [], self.cell_sets.bits, self.held_by, 0
        for id_, sheet in view.fighters.items():
            if sheet.present:
                self.standing.append(sheet)
                was, bit = sheets.get(id_), bits[sheet.at]
                same = was is sheet or (was and same_profile(was, sheet))
                self.profiles[id_] = profiles[id_] if same else profile_of(view, sheet)
                held_by[sheet.side] = held_by.get(sheet.side, 0) | bit
                occupied |= bit
                if sheet.hp < sheet.max_hp or "bleeding" in sheet.effects:
                    self.wounded.setdefault(sheet.side, []).append(sheet)
                if sheet.marked:
                    self.winding_up.append(sheet)
                conditions.append((sheet.hp, sheet.body + sheet.helmet, sheet.psi))
        self.occupied = occupied
        self.values: FighterValues = fighter_values(tuple(self.profiles.values()), tuple(conditions))

    def beside_enemies(self, side: str) -> int:
        return self.cell_sets.spread(self.occupied ^ self.held_by[side])

    def nearest_enemy(self, of: Sheet) -> tuple[int, Sheet]:
        """As the crow flies: the distance, and who it is."""
        if (known := self._nearest.get(of.id)) is None:
            gap, id_ = min([(distance(of.at, one.at), one.id) for one in self.standing if one.side != of.side])
            known = self._nearest[of.id] = gap, self.fighters[id_]
        return known


_latest = Latest[Overview]()


def overview_of(view: View) -> Overview:
    """Everybody who gives orders in one round looks at the same sheets."""
    key = view.fighters, view.field, view.rules, view.ruleset
    return _latest.get(key) or _latest.keep(key, Overview(view, _latest.value))
