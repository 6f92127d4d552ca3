"""The three games. Each is a list of systems; none has a rule of its own."""

from game.core.battle import Battle, Snapshot
from game.core.table import RuleSet
from game.model.scene import Scene
from game.rulesets.combined import COMBINED
from game.rulesets.d6 import D6
from game.rulesets.d100 import D100
from game.systems.muster import muster

RULE_SETS: dict[str, RuleSet] = {ruleset.name: ruleset for ruleset in (COMBINED, D100, D6)}


def begin(scene: Scene, seed: int) -> Battle:
    return muster(RULE_SETS[scene.rules.base], scene, seed)


def resume(snapshot: Snapshot) -> Battle:
    return Battle.restore(RULE_SETS[snapshot.rules.base], snapshot)
