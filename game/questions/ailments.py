"""Which ailments a hit brings, and who is proof against them."""

from collections.abc import Iterator

from game.core.board import Participant
from game.model.gear import Weapon, has_property
from game.model.house import House, Rules
from game.model.values import Bonus

PROOF_AGAINST = {"bleeding": "bloodless", "poison": "poison_proof", "stun": "steady"}


def immune(totals: Bonus, effect: str) -> bool:
    return effect in PROOF_AGAINST and bool(getattr(totals, PROOF_AGAINST[effect]))


def proof_against(who: Participant, effect: str) -> bool:
    return immune(who.totals, effect) or any(effect in feature.immune for feature in who.features)


def can_catch(rules: Rules, who: Participant, effect: str, by: int) -> bool:
    """Whether inflicting it would change anything."""
    if proof_against(who, effect):
        return False
    if (spec := rules.effects.get(effect)) is None:
        return effect not in who.effects
    return sum(one.name == effect and (one.by == by or not spec.mark) for one in who.lasting) < spec.stacks


def inflicted(weapon: Weapon | None, keen: bool, cut: bool) -> Iterator[str]:
    """`keen`: the hit counts as critical. `cut`: it reached flesh."""
    if keen and has_property(weapon, "thunder"):
        yield "stun"
    if keen and cut and has_property(weapon, "sharpened"):
        yield "bleeding"
    if cut and has_property(weapon, "venom"):
        yield "poison"


def is_keen(house: House, sides: int, first_face: int) -> bool:
    return (sides - first_face) * 100 < sides * house.keen_share
