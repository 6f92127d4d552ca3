"""Opponents. Each gets a side's view and nothing more."""

from game.ai.fixed import Berserk, Cautious, Random
from game.ai.master.tactic import Master
from game.ai.recruit.tactic import Recruit
from game.ai.tactic import Tactic
from game.ai.veteran.tactic import Veteran

TACTICS: dict[str, type[Tactic]] = {
    "random": Random, "berserk": Berserk, "cautious": Cautious, "recruit": Recruit, "veteran": Veteran,
    "master": Master,
}  # fmt: skip
LAB_AI = "veteran"
