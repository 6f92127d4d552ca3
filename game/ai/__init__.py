"""Opponents. Each gets a side's view and nothing more."""

from game.ai.fixed import Berserk, Cautious, Random
from game.ai.recruit import Recruit
from game.ai.tactic import Tactic

TACTICS: dict[str, type[Tactic]] = {"random": Random, "berserk": Berserk, "cautious": Cautious, "recruit": Recruit}
LAB_AI = "recruit"
