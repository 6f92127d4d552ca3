"""The AI's own numbers, as assets/ai.toml explains them."""

from typing import Literal

import msgspec

from game.assets import ASSETS


class Weights(msgspec.Struct, forbid_unknown_fields=True):
    focus: float
    kill: float
    horizon: float
    thrift: float
    waste: float
    psi: float
    reload: float
    wind_up: float
    ails: float
    cuts: float
    poor_shot: int
    heeds: int
    targets: tuple[int, int]
    content: float
    wasted: float
    keen: float
    bold: float
    calm: float
    comes: float
    presses: float
    defends: float
    attacks: float
    uses: float
    usual_rounds: float
    fading: float
    hunch: float
    long_shot: float
    guarded: float
    stays: tuple[float, float, float]
    bullies: float
    guard: float
    danger: tuple[float, float]
    prospect: tuple[float, float]
    pull: tuple[float, float]
    hurry: tuple[float, float]
    impatience: float
    patience: int
    restless: float
    stuck: int
    weariness: int
    screen: float
    doorway: float
    charges: float
    surrounds: float
    protects: float
    rollouts: int
    turns: int
    plans: int
    depth: float
    samples: int
    instinct: tuple[float, float]
    trust: tuple[float, float]
    expects: tuple[Literal["veteran", "recruit", "berserk", "again"], ...]
    whim: float
    slip: float
    duel_states: int
    doubt: float
    rut: int
    temper: float
    lead: float
    features: dict[str, dict[str, float]]


WEIGHTS = msgspec.toml.decode((ASSETS / "ai.toml").read_bytes(), type=Weights)
