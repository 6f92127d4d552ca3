"""Fits the weights of the features in assets/ai.toml to fights between veterans: `python -m tools.win_chance RULES`."""

from random import Random

import click
import numpy as np
from numpy.typing import NDArray

from game.ai import TACTICS
from game.ai.master.win_chance import FEATURES, features
from game.content.fields import generate
from game.content.rulebook import Rulebook, load_rules
from game.content.skirmish import heroes
from game.lab.contenders import face_off
from game.rulesets import begin
from tools.ladder import RULES, SCENES

Figures = NDArray[np.float64]
_SIZES = (1, 2, 2, 3, 3, 3, 4)
_MIRRORED = 0.4  # of the fights; the rest are lopsided as often as not
_LONGEST = 40  # rounds of one fight that count, so that a stalemate can't outvote the rest
_HINDSIGHT = 0.7  # how much of a position's target is the next one's target, and not the model's word on it
_RIDGE = 2.0


def fight(book: Rulebook, luck: Random) -> tuple[list[list[float]], float]:
    """Blue's features before each round between random companies on random ground, and blue's score."""
    size, cast = luck.choice(_SIZES), heroes(book)
    blue = luck.sample(cast, size)
    red = blue if luck.random() < _MIRRORED else luck.sample(cast, size)
    ground = generate(luck.choice(SCENES)[0], luck.randrange(100, 10_000))
    seed, seen = luck.randrange(10**9), []
    veteran = TACTICS["veteran"](seed)
    with begin(face_off(book, ground, blue, red), seed) as battle:
        while not battle.over:
            if not battle.pending:
                seen.append(list(features(battle.view(), "blue").values()))
                battle.next_round()
                continue
            decision = battle.pending[0]
            battle.submit(decision.fighter, veteran.decide(battle.view(battle.side_of(decision.fighter)), decision))
        return seen[:_LONGEST], float(battle.winner == "blue") if battle.winner else 0.5


def _chances(seen: Figures, weights: Figures) -> Figures:
    return np.array(1 / (1 + np.exp(-np.clip(seen @ weights, -30, 30))), dtype=np.float64)


def _regress(seen: Figures, targets: Figures) -> Figures:
    weights = np.zeros(seen.shape[1])
    for _ in range(8):
        chances = _chances(seen, weights)
        curve = (seen.T * chances * (1 - chances)) @ seen + _RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curve, seen.T @ (targets - chances) - _RIDGE * weights)
    return weights


def fit(fights: list[tuple[list[list[float]], float]]) -> Figures:
    """By temporal differences: a fight's end alone says little about its first rounds."""
    seen = np.array([row for rows, _ in fights for row in rows])
    weights = _regress(seen, np.array([score for rows, score in fights for _ in rows]))
    for _ in range(3):
        targets = []
        for rows, score in fights:
            backwards = [score]
            for later in _chances(np.array(rows), weights)[:0:-1]:
                backwards.append((1 - _HINDSIGHT) * later + _HINDSIGHT * backwards[-1])
            targets += backwards[::-1]
        weights = _regress(seen, np.array(targets))
    return weights


@click.command()
@click.argument("rules", type=click.Choice(RULES))
@click.option("--fights", default=4000, type=click.IntRange(1))
@click.option("--seed", default=1)
def main(rules: str, fights: int, seed: int) -> None:
    """Prints the table for assets/ai.toml."""
    book, luck = load_rules(rules), Random(seed)
    weights = fit([fight(book, luck) for _ in range(fights)])
    click.echo(f"[features.{rules}]")
    for name, weight in zip(FEATURES, weights, strict=True):
        click.echo(f"{name} = {weight:.2f}")


if __name__ == "__main__":
    main()
