"""Simultaneous orders, armour that wears out, and free attacks."""

from game.core.table import Phase, RuleSet
from game.model import orders
from game.rulesets.legality import check_sealed
from game.systems.armour import FindGaps, HalveFists, MeetCover, WearArmour, Wound
from game.systems.checks import plain_test
from game.systems.d100_attacks import Attacks, FirstStrikes, FreeAttacks
from game.systems.death import Deaths, Stalemate, Verdict
from game.systems.doors import Doors
from game.systems.guard import MeetGuard, RaiseGuards, WearShield
from game.systems.hands import Drawing, Reloading, Stowing
from game.systems.healing import Bandaging
from game.systems.movement import Advance, RollStrides, SetOut
from game.systems.rounds import AskOrders, ClearPlans, EndOfBeat, GrantActions, NewRound, NextBeat, Reveal, seal

HANDS = (Stowing(), Drawing(), Reloading(), Doors(), Bandaging())
BLOWS = (FirstStrikes(), Attacks())
MOVES = (SetOut(), RollStrides(), FreeAttacks(), Advance())

D100 = RuleSet(
    name="d100",
    phases={
        "round": Phase((NewRound(), GrantActions(), AskOrders()), "reveal"),
        "reveal": Phase((Reveal(), RaiseGuards(), NextBeat()), "acts"),
        "beat": Phase((NextBeat(),), "acts"),
        "acts": Phase((*HANDS, *BLOWS, *MOVES, EndOfBeat()), "close"),
        "toll": Phase((Deaths(), Verdict()), "beat"),
        "close": Phase((ClearPlans(), Deaths(), Verdict(), Stalemate()), ""),
    },
    blow=(MeetCover(), MeetGuard(), WearShield(), HalveFists(), FindGaps(), WearArmour(), Wound()),
    orders=frozenset({
        orders.Attack, orders.Defend, orders.Move, orders.Approach, orders.Flee, orders.Stow, orders.Draw,
        orders.Reload, orders.Heal, orders.Open, orders.Wait, orders.Roll, orders.Rolled,
    }),
    check=check_sealed,
    accept=seal,
    test=plain_test,
)  # fmt: skip
