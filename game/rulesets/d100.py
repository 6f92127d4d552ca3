"""Simultaneous orders, armour that wears out, and free attacks."""

from game.core.table import AILING, Phase, RuleSet
from game.model import orders
from game.rulesets.legality import check_sealed
from game.systems.abilities import CoolDown, FirstAbilities, LandWindUps, LoseTurnToWindUp, SpreadOrders
from game.systems.armour import FindGaps, HalveFists, MeetCover, WearArmour, Wound
from game.systems.casting import Casting, Using
from game.systems.checks import plain_test
from game.systems.d100_attacks import Attacks, FirstStrikes, FreeAttacks
from game.systems.death import Deaths, Stalemate, Verdict
from game.systems.doors import Doors
from game.systems.effects import Bleed, Fester, LoseTurnToStun, WearOff
from game.systems.guard import MeetGuard, RaiseGuards, WearShield
from game.systems.hands import Drawing, Reloading, Stowing
from game.systems.healing import Bandaging
from game.systems.movement import Advance, RollStrides, SetOut
from game.systems.past_orders import NoteOrders
from game.systems.rounds import (
    AskOrders,
    AskTells,
    ClearPlans,
    EndOfBeat,
    GrantActions,
    NewRound,
    NextBeat,
    Reveal,
    seal,
)
from game.systems.triggers import PassTime, Raise, React

HANDS = (Stowing(), Drawing(), Reloading(), Doors(), Bandaging())
REACT = React()
BLOWS = (REACT, FirstAbilities(), REACT, FirstStrikes(), REACT, Attacks(), REACT, Casting(), REACT)
MOVING = (SetOut(), RollStrides(), FreeAttacks(), REACT, Advance(), REACT)
OPENING = (NewRound(), Raise("fight_start"), GrantActions(), Raise("turn_start"), LoseTurnToWindUp())
_TICKS = (*(rule.needing(AILING) for rule in (Bleed(), Fester())), Raise("turn_end"), WearOff().needing(AILING))

D100 = RuleSet(
    name="d100",
    phases={
        "round": Phase((*OPENING, LoseTurnToStun().needing(AILING), AskTells()), "ask"),
        "ask": Phase((AskOrders(),), "reveal"),
        "reveal": Phase((Reveal(), NoteOrders(), SpreadOrders(), REACT, RaiseGuards(), NextBeat()), "acts"),
        "beat": Phase((NextBeat(),), "acts"),
        "acts": Phase((*HANDS, Using(), *BLOWS, *MOVING, EndOfBeat()), "ticks"),
        "ticks": Phase((LandWindUps(), REACT, *_TICKS, CoolDown()), "close"),
        "toll": Phase((Deaths(), Verdict()), "beat"),
        "close": Phase((ClearPlans(), PassTime(), Deaths(), Verdict(), Stalemate()), ""),
    },
    blow=(MeetCover(), MeetGuard(), WearShield(), HalveFists(), FindGaps(), WearArmour(), Wound()),
    orders=frozenset({
        orders.Attack, orders.Defend, orders.Move, orders.Approach, orders.Flee, orders.Stow, orders.Draw,
        orders.Reload, orders.Heal, orders.Open, orders.Wait, orders.Roll, orders.Rolled, orders.Use,
    }),
    check=check_sealed,
    accept=seal,
    test=plain_test,
)  # fmt: skip
