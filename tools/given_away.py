"""How many points each AI gives away to best play in the reference duels: `python -m tools.given_away [AI]...`.

The AI meets the solution's choices in the engine, and the solution says what each of its choices costs. Those costs add
up to the score that it loses, with far less noise than a count of wins has. Any other orders, such as a roll that is
looked at first, are played on the same dice as a defence and an attack, to see how much better or worse they do.
"""

from statistics import fmean, stdev

import click

from game.ai import TACTICS
from game.ai.master.regret import even_dice
from game.ai.tactic import Tactic
from game.content.variants import load_variant
from game.core.battle import Battle
from game.core.dice import derive
from game.core.table import Table
from game.lab.best_play import best_play, orders_for, position_in
from game.lab.estimates import Z
from game.model.orders import Attack, Defend, Orders
from game.odds.duel.bare import bare_duel
from game.odds.duel.rounds import Choice
from game.odds.duel.solution import Solution
from game.rulesets import begin

_NO_ARMOUR = "A.body=0 B.body=0 house.fumbles=false"
DUELS = {
    "300 body, 1d100": "",
    "300 body, 1d60": "weapon.blade.damage=1d60",
    "120 : 80 HP": f"{_NO_ARMOUR} A.hp=120 B.hp=80",
    "1d110 : 1d70": f"{_NO_ARMOUR} A.hp=70 B.hp=130 A.weapons.1.damage=1d110 B.weapons.1.damage=1d70",
    "100 HP, 1d60": f"{_NO_ARMOUR} weapon.blade.damage=1d60",
}
_STATES = 200
_THROWS = 24
MASTER_MAY_LOSE = 0.02


def _score(solution: Solution, battle: Battle, side: str) -> float:
    if battle.over:
        return float(battle.winner == side) if battle.winner else 0.5
    score = solution.score(position_in(solution, battle.view()))
    return score if side == solution.scene.sides[0] else 1 - score


def _finish_round(battle: Battle, given: dict[int, Orders], ai: Tactic) -> None:
    for fighter, orders in given.items():
        battle.submit(fighter, orders)
    while pending := battle.pending:  # it has rolled, and must assign
        battle.submit(pending[0].fighter, ai.decide(battle.view(battle.side_of(pending[0].fighter)), pending[0]))


def _worth(solution: Solution, battle: Battle, given: dict[int, Orders], ai: Tactic, side: str, seed: int) -> float:
    """The mean score after a round of those orders."""
    start, scores = battle.snapshot(), list[float]()
    dice = {fighter: even_dice(derive(seed, fighter), _THROWS) for fighter in given}

    def deal(table: Table) -> None:
        for fighter, states in dice.items():
            table.figures[fighter].dice.state = states[len(scores)]

    with battle.fork() as fork:
        for _ in range(_THROWS):
            fork.rewind(start, seed)
            fork.apply(deal)
            _finish_round(fork, given, ai)
            scores.append(_score(solution, fork, side))
    return fmean(scores)


def given_away(solution: Solution, kind: type[Tactic], seat: int, seed: int) -> float:
    """In one fight."""
    ai, best, side, lost = kind(seed), best_play(solution)(seed), solution.scene.sides[seat], 0.0
    with begin(solution.scene, seed) as battle:
        while not battle.over:
            battle.next_round()
            own, other = sorted(battle.pending, key=lambda one: battle.side_of(one.fighter) != side)
            orders = ai.decide(battle.view(side, position=True), own)
            theirs = {other.fighter: best.decide(battle.view(battle.side_of(other.fighter)), other)}
            counted = [sum(type(order) is wanted for order in orders) for wanted in (Attack, Defend)]
            plain = Choice(*counted) if sum(counted) == own.actions else Choice(own.actions - 1, 1)
            lost += solution.costs(seat, position_in(solution, battle.view()))[plain]
            if sum(counted) < own.actions:
                for sign, tried in ((1, orders_for(plain, other.fighter)[::-1]), (-1, orders)):
                    given = {own.fighter: tried} | theirs
                    lost += sign * _worth(solution, battle, given, ai, side, derive(seed, battle.round))
            _finish_round(battle, {own.fighter: orders} | theirs, ai)
    return lost


def lost_outright(solution: Solution, kind: type[Tactic], seat: int, seed: int) -> float:
    """By the result alone, for an AI that puts its weapon away: the solution knows no such position."""
    ai, best, side = kind(seed), best_play(solution)(seed), solution.scene.sides[seat]
    with begin(solution.scene, seed) as battle:
        due = _score(solution, battle, side)
        battle.play_out(lambda view, decision: (ai if view.side == side else best).decide(view, decision))
        return due - _score(solution, battle, side)


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(TACTICS)))
@click.option("--fights", default=200, type=click.IntRange(2), help="For each AI in each duel, half from each seat.")
@click.option("--duel", "duels", multiple=True, type=click.IntRange(1, len(DUELS)), help="Only the nth.")
@click.option("--seed", default=1)
def main(names: tuple[str, ...], fights: int, duels: tuple[int, ...], seed: int) -> None:
    """Exits 1 if the master gives away over 2 points."""
    missed = False
    for title, changes in [list(DUELS.items())[n - 1] for n in duels] or DUELS.items():
        solution = Solution(bare_duel(load_variant("examples/blows.toml", None, changes.split())).scene, _STATES)
        for _ in solution.work_out():
            pass
        for name in names or TACTICS:
            measure = lost_outright if name == "random" else given_away
            lost = [measure(solution, TACTICS[name], n % 2, derive(seed, n)) for n in range(fights)]
            click.echo(f"{title:16} {name:9}{100 * fmean(lost):5.1f} ± {100 * Z * stdev(lost) / fights**0.5:.1f}")
            missed |= name == "master" and fmean(lost) > MASTER_MAY_LOSE
    raise SystemExit(int(missed))


if __name__ == "__main__":
    main()
