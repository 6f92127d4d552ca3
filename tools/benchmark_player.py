"""The processes that `benchmark_ai` starts in either commit's tree. They use only what every commit's `game` has.

They take scenes as JSON, as a save holds them, so both commits play the same fighters under the same rules.
"""

import resource
import sys
from random import Random
from time import process_time

import msgspec
from msgspec import structs

from game.ai import TACTICS
from game.content.fields import GROUNDS, generate
from game.content.rulebook import load_rules
from game.content.scenes import OPEN_FIELD
from game.content.skirmish import heroes
from game.core.view import View
from game.lab.bench import Bench, Trial  # type: ignore[attr-defined]  # its own module has been renamed
from game.lab.contenders import face_off
from game.model.orders import Decision, Orders
from game.model.scene import Scene
from game.rulesets import begin


def say(message: object) -> None:
    print(msgspec.json.encode(message).decode(), flush=True)


def draw_matchups(rules: str, size: int, ground: str, seed: int) -> None:
    """Two, as `compare` plays."""
    book, luck, scenes = load_rules(rules), Random(f"{seed} {rules} {size} {ground}"), []
    for _ in range(2):
        rows = OPEN_FIELD if ground == "open" else generate(luck.choice(sorted(GROUNDS)), seed)
        blue, red = (luck.sample(heroes(book), size) for _ in range(2))
        scenes.append(face_off(book, rows, blue, red))
    say(scenes)


def draw_mirrors(rules: str, size: int, count: int, seed: int) -> None:
    """The same heroes on both sides, and another company and ground in each."""
    book, luck, scenes = load_rules(rules), Random(f"{seed} {rules} {size}"), []
    everybody = heroes(book)
    for _ in range(count):
        kind, company = luck.choice(["", "", *sorted(GROUNDS)]), luck.sample(everybody, size)
        scenes.append(face_off(book, generate(kind, luck.randrange(1000)) if kind else OPEN_FIELD, company, company))
    say(scenes)


def _read_scenes() -> list[Scene]:
    scenes = msgspec.json.decode(input(), type=list[Scene])
    return [structs.replace(scene, rules=scenes[0].rules) for scene in scenes]  # shared, as when they were drawn


def recast(rules: str) -> None:
    """The same heroes on the same ground, as this tree's catalogue and rules have them."""
    book, scenes = load_rules(rules), []
    now = {hero.kind: hero for hero in heroes(book)}
    for scene in _read_scenes():
        blue, red = ([now[one.kind] for one in scene.fighters if one.side == side] for side in scene.sides)
        scenes.append(face_off(book, scene.map, blue, red))
    say(scenes)


def time_fights(seed: int, ai: str = "veteran") -> None:
    """Plays as many fights as each line of input asks for."""
    trials, played = [Trial(scene, ai) for scene in _read_scenes()], 0
    with Bench(seed) as bench:
        for line in sys.stdin:
            fights, began = int(line) // len(trials), process_time()
            series = bench.run(trials, fights, after=played)
            seconds, played = process_time() - began, played + fights
            rounds = sum(n * count for one in series for n, count in one.tally.rounds.items())
            say((seconds, rounds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss))


class Parted(Exception):
    """The two commits' engines no longer show the same fight."""


def _exchange(view: View, ended: bool, orders: Orders | None) -> Orders | None:
    """Tells the other process where the fight stands, with our orders if it is our turn, and hears the same."""
    state = repr((ended, view.step, [(one.at, one.hp, one.psi) for one in view.fighters.values()]))
    say(("step", state, orders))
    _, theirs, answer = msgspec.json.decode(input(), type=tuple[str, str, Orders | None])
    if theirs != state:
        raise Parted
    return answer if orders is None else orders


def _spar(scene: Scene, side: str, seed: int) -> str:
    veteran = TACTICS["veteran"](seed)

    def decide(view: View, decision: Decision) -> Orders:
        return _exchange(view, False, veteran.decide(view, decision) if view.side == side else None) or ()

    with begin(scene, seed) as battle:
        try:
            battle.play_out(decide)
            _exchange(battle.view(), True, None)
        except Parted:
            return "parted"
        return battle.outcome if battle.winner is None else "win" if battle.winner == side else "loss"


def spar(seed: int, second: bool) -> None:
    """Plays each scene from both ends on the same dice, leading one side while another process leads the other."""
    for number, scene in enumerate(_read_scenes()):
        sides = scene.sides[::-1] if second else scene.sides
        say(("pair", [_spar(scene, side, seed * 1_000_000 + number) for side in sides]))
