"""The d100 round with the d6 book's magic, effects, properties, tests and fate."""

from game.core.table import Phase, RuleSet
from game.model import orders
from game.rulesets.d6 import D6, DEATHS, TICKS
from game.rulesets.d100 import BLOWS, D100, HANDS, MOVING, OPENING, REACT
from game.systems.abilities import SpreadOrders
from game.systems.armour import FindGaps, HalveFists, MeetCover, WearArmour, Wound
from game.systems.casting import ReleaseFirst, Using
from game.systems.checks import Checks
from game.systems.death import Stalemate
from game.systems.effects import LoseTurnToStun
from game.systems.fate import OfferFate, or_fate
from game.systems.guard import MeetGuard, RaiseGuards, WearShield
from game.systems.past_orders import NoteOrders
from game.systems.properties import FireProperties, PierceArmour
from game.systems.psi import Focusing
from game.systems.rounds import AskOrders, AskTells, ClearPlans, EndOfBeat, NextBeat, Reveal
from game.systems.triggers import PassTime

COMBINED = RuleSet(
    name="combined",
    phases={
        "round": Phase((*OPENING, LoseTurnToStun(), AskTells()), "ask"),
        "ask": Phase((AskOrders(),), "reveal"),
        "reveal": Phase(
            (Reveal(), NoteOrders(), ReleaseFirst(), SpreadOrders(), REACT, RaiseGuards(), NextBeat()), "acts"
        ),
        "beat": Phase((NextBeat(),), "acts"),
        "acts": Phase((*HANDS, Using(), Checks(), Focusing(), *BLOWS, *MOVING, EndOfBeat()), "ticks"),
        "toll": Phase((OfferFate("toll"),), "toll_deaths"),
        "toll_deaths": Phase(DEATHS, "beat"),
        "ticks": Phase((*TICKS, ClearPlans(), PassTime()), "fate"),
        "fate": Phase((OfferFate("fate"),), "close"),
        "close": Phase((*DEATHS, Stalemate()), ""),
    },
    blow=(
        MeetCover(), MeetGuard(), WearShield(), HalveFists(), FindGaps(), PierceArmour(), WearArmour(), Wound(),
        FireProperties(),
    ),
    orders=D100.orders | (D6.orders - {orders.Stance}),
    check=D100.check,
    accept=or_fate(D100.accept),
    test=D6.test,
)  # fmt: skip
