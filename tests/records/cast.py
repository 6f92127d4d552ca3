"""Fights for the tests of saves, replays and readers, with every fighter written out."""

from game.content.scenes import load_scene
from game.records.fights import pack
from game.records.games import Game, open_game, title_of
from game.records.match import Match
from game.records.saves import Slot, encode
from tools.golden import GOLDEN

RULE_SETS = ("d100", "d6", "combined")
V1 = GOLDEN.parent / "formats" / "v1"


def begun(rules="d100", seed=4):
    return Match.begin(load_scene(str(GOLDEN / f"{rules}.toml")), seed)


def finished(rules="d100", seed=4):
    match = begun(rules, seed)
    match.play_out()
    return match


def saved(match, kind="fight"):
    return encode(kind, title_of(match), Game(pack(match)))


def opened(path):
    slot = Slot(path)
    return open_game(slot, slot.read())[1]


def state(match):
    rows = match.battle.snapshot().entities
    return [sorted(row, key=lambda component: type(component).__name__) for row in rows], match.events
