"""What is counted over many fights. It is all read off events."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields

from game.core.sheet import Sheet
from game.lab.estimates import Estimate, mean, share
from game.model import events as e

STUN_LOCK = 2  # turns lost in a row
Ending = tuple[str, str | None]  # outcome and winner
Everybody = Callable[[], Mapping[int, Sheet]]  # with those who joined in mid-fight
# The commonest of the events that count for nothing.
_PASSED_OVER = frozenset({e.Revealed, e.Guarded, e.Moved, e.Resisted, e.Focused, e.Lapsed})


@dataclass
class Tally:
    fights: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    draws: int = 0
    stalemates: int = 0
    rounds: Counter[int] = field(default_factory=Counter)
    attacks: int = 0
    crits: int = 0
    weapons_broken: int = 0
    armour_broken: int = 0
    deaths: Counter[str] = field(default_factory=Counter)  # by cause
    damage: Counter[str] = field(default_factory=Counter)  # HP and armour really lost, by what took them
    one_blow_deaths: int = 0
    stun_locks: int = 0  # fights that had one
    first_mover_fights: int = 0  # decided, and with turns
    first_mover_wins: int = 0
    # By fighter's name.
    died: Counter[str] = field(default_factory=Counter)
    fled: Counter[str] = field(default_factory=Counter)
    summoned: Counter[str] = field(default_factory=Counter)
    hp_left: Counter[str] = field(default_factory=Counter)
    dealt: Counter[str] = field(default_factory=Counter)
    used: Counter[tuple[str, str, str]] = field(default_factory=Counter)  # who, what kind of thing, and its id
    examples: dict[Ending, int] = field(default_factory=dict)  # the first fight that ended so
    longest: tuple[int, int] = (0, 0)  # rounds, and the fight's number

    def add(self, later: "Tally") -> None:
        for name in (spec.name for spec in fields(self) if spec.name not in ("examples", "longest")):
            setattr(self, name, getattr(self, name) + getattr(later, name))
        self.examples = later.examples | self.examples
        self.longest = max(self.longest, later.longest, key=lambda longest: longest[0])

    def share(self, count: int) -> Estimate:
        return share(count, self.fights)

    @property
    def mean_rounds(self) -> Estimate:
        return mean(self.rounds)

    @property
    def margin(self) -> float:
        """Of the least certain outcome."""
        return max(self.share(count).margin for count in (*self.wins.values(), self.draws, self.stalemates))

    def count(
        self,
        number: int,
        rounds: int,
        events: list[e.Event],
        start: dict[int, Sheet],
        everybody: Everybody | None = None,
    ) -> Ending:
        ended = events[-1]
        assert type(ended) is e.Ended
        self.fights += 1
        self.rounds[rounds] += 1
        if ended.winner is not None:
            self.wins[ended.winner] += 1
        elif ended.outcome == "draw":
            self.draws += 1
        else:
            self.stalemates += 1
        self.examples.setdefault((ended.outcome, ended.winner), number)
        if rounds > self.longest[0]:
            self.longest = (rounds, number)
        self._read(events, start, everybody, ended.winner)
        return ended.outcome, ended.winner

    def _read(
        self, events: list[e.Event], sheets: Mapping[int, Sheet], everybody: Everybody | None, winner: str | None
    ) -> None:
        hp = {id_: sheet.hp for id_, sheet in sheets.items()}
        stunned: list[tuple[int, int]] = []
        # Plain dicts and local counts are markedly quicker than the tally's own.
        blows: dict[tuple[int, str], list[int]] = {}
        crits = round_ = first = 0
        for event in events:
            if type(event) in _PASSED_OVER:
                continue
            # `type(...) is`: this loop sees every event, and a match statement takes several times as long.
            if type(event) is e.Struck:
                crits += event.crit
                lost = self._wound(hp, sheets[event.target], event.hp) if event.damage else 0
                blows.setdefault((event.who, event.weapon), []).append(lost + event.body + event.helmet)
            elif type(event) is e.RoundBegan:
                round_ = event.round
            elif type(event) is e.GearBroke:
                self.armour_broken += 1
            elif type(event) is e.Died:
                self.deaths[event.cause] += 1
                self.died[sheets[event.who].spec.name] += 1
                hp[event.who] = 0
            elif type(event) is e.Attacked:
                crits += event.roll.crit
                blows.setdefault((event.who, event.weapon), []).append(self._wound(hp, sheets[event.target], event.hp))
            elif type(event) is e.Fumbled:
                blows.setdefault((event.who, event.weapon), []).append(0)
                self.weapons_broken += event.fate == "broken"
            elif type(event) is e.TurnBegan:
                first = first or event.who
            elif type(event) is e.TurnLost and event.why == "stun":
                stunned.append((event.who, round_))
            elif type(event) is e.Summoned and everybody:
                sheets = {**sheets, event.target: everybody()[event.target]}
                spec = sheets[event.target].spec
                hp[event.target] = spec.hp if spec.max_hp else sheets[event.target].max_hp
                self.summoned[spec.name] += 1
            else:
                self._note(event, sheets, hp)
        self.crits += crits
        for (who, weapon), losses in blows.items():
            name, lost = sheets[who].spec.name, sum(losses)
            self.attacks += len(losses)
            self.damage[weapon or "fists"] += lost
            self.dealt[name] += lost
            self.used[name, "weapon", weapon or "fists"] += len(losses)
        for id_, left in hp.items():
            if left:
                self.hp_left[sheets[id_].spec.name] += left
        if stunned:
            self.stun_locks += any(all((who, n + i) in stunned for i in range(STUN_LOCK)) for who, n in stunned)
        if first and winner is not None:
            self.first_mover_fights += 1
            self.first_mover_wins += sheets[first].side == winner

    def _note(self, event: e.Event, sheets: Mapping[int, Sheet], hp: dict[int, int]) -> None:
        """The rarer events."""
        if type(event) is e.Hurt:
            lost = self._wound(hp, sheets[event.who], event.hp)
            self.damage[event.means or event.cause] += lost
            if event.by and event.by != event.who:
                self.dealt[sheets[event.by].name] += lost
        elif type(event) is e.Healed:
            hp[event.target] = event.hp
            if event.means == "bandage":
                self.used[sheets[event.who].name, "supply", "bandage"] += 1
        elif type(event) is e.FateRolled:
            hp[event.who] = int(event.saved)
        elif type(event) is e.Fled:
            self.fled[sheets[event.who].name] += 1
        elif type(event) is e.SpellCast:
            self.used[sheets[event.who].name, "spell", event.spell] += 1
        elif type(event) is e.Used or type(event) is e.WoundUp:
            user = sheets[event.who]
            kind = "supply" if any(supply.name == event.item for supply in user.spec.supplies) else "ability"
            self.used[user.name, kind, event.item] += 1
        elif type(event) is e.Triggered and event.fired:
            self.used[sheets[event.who].name, "trigger", trigger_id(event.source, event.index)] += 1
        elif type(event) is e.Afflicted:
            self.used[sheets[event.who].name, "effect", event.effect] += 1

    def _wound(self, hp: dict[int, int], victim: Sheet, left: int) -> int:
        before, hp[victim.id] = hp[victim.id], left
        self.one_blow_deaths += before == victim.max_hp and not left
        return before - left


def trigger_id(source: str, index: int) -> str:
    return f"{source}.when.{index + 1}"
