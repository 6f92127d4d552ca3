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
from game.odds.attack import attack_odds
from game.odds.figures import Circumstances
from game.odds.round_risk import round_risk
from game.odds.scratch import settled
from game.odds.supposed import Drafted, SupposedRound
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
        book, panels, risks = load_rules(name), [], []
        for index, hero in enumerate(heroes(book)):
            with begin(face_off(book, ("..",), [hero], [heroes(book)[index - 1]]), 0) as battle:
                battle.next_round()
                view = battle.view(position=True)
            me = view.fighters[view.turn_order[0]] if view.turn_order else view.standing()[0]
            (other,) = view.enemies(me)
            guard = Drafted((Defend(),) * (Defend in view.ruleset.orders))
            panels.append(_milliseconds(partial(_panel, view, me.id, other.id)))
            risks.append(_milliseconds(partial(settled, round_risk(SupposedRound(view, me.id, {me.id: guard})))))
        print(f"{name}: a target's odds {_spread(panels)}; a round's risk {_spread(risks)}")
        worst = max(worst, *panels)
    return int(worst > TARGET)


if __name__ == "__main__":
    sys.exit(main())
