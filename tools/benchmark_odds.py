"""Times the forecast, and exits 1 if the odds against one target take over 20 ms.

python -m tools.benchmark_odds
"""

import gc
import sys
from collections.abc import Callable
from functools import partial
from time import process_time

from game.content.rulebook import load_rules
from game.content.skirmish import heroes
from game.core.view import View
from game.lab.contenders import face_off
from game.model.orders import Defend
from game.odds.attack import Circumstances, attack_odds
from game.odds.round_risk import round_peril
from game.rulesets import RULE_SETS, begin

TARGET = 20.0


def _milliseconds(work: Callable[[], object]) -> float:
    began = process_time()
    work()
    return 1000 * (process_time() - began)


def _panel(view: View, attacker: int, target: int) -> None:
    for defences in range(1 + (Defend in view.ruleset.orders)):
        attack_odds(view, attacker, target, Circumstances(defences, close=False))


def _spread(times: list[float]) -> str:
    return f"median {sorted(times)[len(times) // 2]:.1f} ms, worst {max(times):.1f} ms"


def main() -> int:
    gc.freeze()  # as the game does when it starts
    worst = 0.0
    for name in RULE_SETS:
        book, panels, perils = load_rules(name), [], []
        for index, hero in enumerate(heroes(book)):
            with begin(face_off(book, ("..",), [hero], [heroes(book)[index - 1]]), 0) as battle:
                view = battle.view(position=True)
            me, other = view.standing()
            guard = [Defend()] * (Defend in view.ruleset.orders)
            panels.append(_milliseconds(partial(_panel, view, me.id, other.id)))
            perils.append(_milliseconds(partial(round_peril, view, me.id, guard, me.at)))
        print(f"{name}: a target's odds {_spread(panels)}; a round's risk {_spread(perils)}")
        worst = max(worst, *panels)
    return int(worst > TARGET)


if __name__ == "__main__":
    sys.exit(main())
