"""Turns of three actions, dice pools, magic and status effects."""

from game.core.table import FEATURES, Phase, RuleSet
from game.model import orders
from game.rulesets.legality import check_action
from game.systems.abilities import CoolDown, FirstAbilities, LandWindUps, LoseTurnToWindUp
from game.systems.casting import Casting, Releasing, Upkeep, Using
from game.systems.checks import Checks, pool_test
from game.systems.d6_attacks import FreePoolAttacks, PoolAttacks, Stances
from game.systems.death import Deaths, Stalemate, Verdict
from game.systems.doors import Doors
from game.systems.effects import Bleed, DropChannels, Fester, LoseTurnToStun, WearOff
from game.systems.fate import OfferFate, or_fate
from game.systems.hands import Stowing, Swapping
from game.systems.healing import Bandaging
from game.systems.movement import Advance, SetOut
from game.systems.psi import Focusing
from game.systems.rounds import NewRound
from game.systems.triggers import PassTime, Raise, React
from game.systems.turns import AskAction, Initiative, NextTurn, WindUp, take_action

HANDS = (Stances(), Stowing(), Swapping(), Doors(), Bandaging(), Using(), Checks())
REACT = React()
MAGIC = (Releasing(), Focusing(), FirstAbilities(), Casting())
MOVING = (SetOut(), FreePoolAttacks(), REACT, Advance(), REACT)
TICKS = (LandWindUps(), REACT, Upkeep(), Bleed(), Fester(), Raise("turn_end"), WearOff(), CoolDown())
DEATHS = (Deaths(), DropChannels(), Verdict())

D6 = RuleSet(
    name="d6",
    phases={
        "round": Phase((NewRound(), PassTime(), Raise("fight_start"), Initiative()), "turn"),
        "turn": Phase((NextTurn(),), "turn_start"),
        "turn_start": Phase((Raise("turn_start"), LoseTurnToWindUp(), LoseTurnToStun(), WindUp()), "start_fate"),
        "start_fate": Phase((OfferFate("start_fate").needing(FEATURES),), "start_deaths"),
        "start_deaths": Phase(tuple(type(rule)().needing(FEATURES) for rule in DEATHS), "ask"),
        "ask": Phase((AskAction(),), "act"),
        "act": Phase((*HANDS, *MAGIC, PoolAttacks(), *MOVING), "act_fate"),
        "act_fate": Phase((OfferFate("act_fate"),), "act_deaths"),
        "act_deaths": Phase(DEATHS, "ask"),
        "turn_end": Phase((*TICKS, REACT), "turn_fate"),
        "turn_fate": Phase((OfferFate("turn_fate"),), "turn_deaths"),
        "turn_deaths": Phase(DEATHS, "turn"),
        "close": Phase((Stalemate(),), ""),
    },
    orders=frozenset({
        orders.Attack, orders.Move, orders.Approach, orders.Flee, orders.Stow, orders.Draw, orders.Heal, orders.Use,
        orders.Open, orders.Wait, orders.Focus, orders.Cast, orders.Release, orders.Stance, orders.Check, orders.Fate,
    }),
    check=check_action,
    accept=or_fate(take_action),
    test=pool_test,
)  # fmt: skip
