from collections import Counter

import pytest

from game.content.rulebook import shipped_rules
from game.content.scenes import build_scene
from game.content.variants import load_variant
from game.lab.arena import Arena
from game.lab.batches import Trial, play_batch
from game.lab.bench import Bench
from game.lab.parcels import packed, unpacked
from game.lab.tally import Tally
from tools.reference_duels import DUELS, TOLERANCE, errors_off, figures

DUEL = Trial(DUELS[0].scene())


@pytest.mark.parametrize("duel", DUELS, ids=lambda duel: f"{duel.damage}-{duel.blue}")
def test_the_reference_duels(duel):
    (series,) = Bench(1).run([Trial(duel.scene())], 1500)
    for name, found in figures(series.tally).items():
        assert abs(errors_off(found, duel.known[name])) < TOLERANCE, name


def test_workers_change_neither_the_counts_nor_where_a_run_stops():
    def play(jobs):
        with Bench(5, jobs) as bench:
            trials = [DUEL, Trial(DUELS[1].scene())]
            return bench.run(trials, 5000, lambda series: series[0].tally.margin / 0.045), bench.stopped

    (series, stopped), with_workers = play(1), play(2)
    assert (series[0].tally.fights, stopped) == (600, "precision")
    assert with_workers == (series, stopped)


def test_ctrl_c_leaves_every_trial_with_the_same_fights():
    def press(done, _):
        if done > 400:
            raise KeyboardInterrupt

    bench = Bench(5, 1, press)
    cut_short = bench.run([DUEL, DUEL], 1000)
    assert bench.stopped == "interrupted"
    assert cut_short == Bench(5).run([DUEL, DUEL], 200)
    assert bench.run([DUEL], 10)[0].tally.fights == 0


def test_trials_share_their_dice_only_when_asked():
    same, apart = (Bench(5).run([DUEL, DUEL], 50, same_dice=shared) for shared in (True, False))
    assert same[1].longer_by == {0: 50}
    assert apart[1].longer_by[0] < 40


@pytest.mark.parametrize("scene", ["ford", "tavern", "mage_duel", "toll_bridge"])
def test_a_fight_played_by_its_number_is_the_one_in_the_run(scene):
    trial = Trial(load_variant(scene))
    again = Tally()
    for number in range(1, 4):
        match = trial.match(9, number)
        start = match.battle.view().fighters
        match.play_out()
        again.count(number, match.battle.round, match.events, start)
    batch = play_batch(trial, 9, range(1, 4)).tally
    batch.used = Counter({key: n for key, n in batch.used.items() if key[1] != "bonus"})  # these are in no event
    assert again == batch


def test_damage_counts_what_was_lost_and_not_the_overkill():
    fighters = [
        {"name": "Gun", "side": "a", "at": [1, 1], "hp": 500, "weapons": [{"name": "ball", "damage": 900}]},
        {"name": "Mark", "side": "b", "at": [2, 1], "hp": 100, "body": 30, "weapons": [{"name": "pin", "damage": 1}]},
    ]
    scene = build_scene({"fighter": fighters}, "", shipped_rules("d100"))
    tally = play_batch(Trial(scene, "berserk"), 1, range(1, 4)).tally
    assert tally.damage == {"ball": 3 * 130, "pin": 3 * 2}
    assert (tally.attacks, tally.crits, tally.armour_broken, tally.one_blow_deaths) == (12, 0, 3, 3)
    assert (tally.wins, tally.deaths, tally.rounds) == ({"a": 3}, {"blow": 3}, {1: 3})


def test_a_worker_gets_the_very_same_rules_and_entries_in_every_job():
    arena = Arena(shipped_rules("combined"), "veteran", 1)
    sent = [arena.bout(arena.heroes[:1], arena.heroes[n : n + 1], 7) for n in (1, 2)]
    got = [unpacked(packed([bout]))[0] for bout in sent]
    assert got == sent
    first, second = (bout.trial.scene for bout in got)
    assert first.rules is second.rules is not sent[0].trial.scene.rules
    karls = [next(one for one in scene.fighters if one.kind == "karl") for scene in (first, second)]
    assert karls[0].weapons[0] is karls[1].weapons[0]
