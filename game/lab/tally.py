"""What is counted over many fights. It is all read off events."""

from collections import Counter
from dataclasses import dataclass, field, fields

from game.core.sheet import Sheet
from game.lab.estimates import Estimate, mean, share
from game.model import events as e

STUN_LOCK = 2  # turns lost in a row
Ending = tuple[str, str | None]  # outcome and winner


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

    def count(self, number: int, rounds: int, events: list[e.Event], start: dict[int, Sheet]) -> Ending:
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
        self._read(events, start, ended.winner)
        return ended.outcome, ended.winner

    def _read(self, events: list[e.Event], start: dict[int, Sheet], winner: str | None) -> None:
        hp = {id_: sheet.hp for id_, sheet in start.items()}
        stunned: list[tuple[int, int]] = []
        damage: dict[str, int] = {}  # a plain dict and local counts are markedly quicker than the tally's own
        attacks = crits = round_ = first = 0
        for event in events:
            # `type(...) is`: this loop sees every event, and a match statement takes several times as long.
            if type(event) is e.Struck:
                attacks += 1
                crits += event.crit
                lost = self._wound(hp, start[event.target], event.hp) if event.damage else 0
                damage[event.weapon] = damage.get(event.weapon, 0) + lost + event.body + event.helmet
            elif type(event) is e.RoundBegan:
                round_ = event.round
            elif type(event) is e.Revealed:
                continue
            elif type(event) is e.GearBroke:
                self.armour_broken += 1
            elif type(event) is e.Died:
                self.deaths[event.cause] += 1
            elif type(event) is e.Attacked:
                attacks += 1
                crits += event.roll.crit
                damage[event.weapon] = damage.get(event.weapon, 0) + self._wound(hp, start[event.target], event.hp)
            elif type(event) is e.Fumbled:
                attacks += 1
                self.weapons_broken += 1
            elif type(event) is e.Hurt:
                self.damage[event.means or event.cause] += self._wound(hp, start[event.who], event.hp)
            elif type(event) is e.Healed:
                hp[event.target] = event.hp
            elif type(event) is e.FateRolled:
                hp[event.who] = int(event.saved)
            elif type(event) is e.TurnBegan:
                first = first or event.who
            elif type(event) is e.TurnLost and event.why == "stun":
                stunned.append((event.who, round_))
        self.attacks += attacks
        self.crits += crits
        for weapon, lost in damage.items():
            self.damage[weapon or "fists"] += lost
        if stunned:
            self.stun_locks += any(all((who, n + i) in stunned for i in range(STUN_LOCK)) for who, n in stunned)
        if first and winner is not None:
            self.first_mover_fights += 1
            self.first_mover_wins += start[first].side == winner

    def _wound(self, hp: dict[int, int], victim: Sheet, left: int) -> int:
        before, hp[victim.id] = hp[victim.id], left
        self.one_blow_deaths += before == victim.max_hp and not left
        return before - left
