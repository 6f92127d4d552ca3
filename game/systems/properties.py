"""Weapon properties that act once a blow has hit."""

from msgspec import structs

from game.core.figure import Figure
from game.core.table import Table
from game.model.gear import Weapon, has_property
from game.questions.ailments import inflicted, is_keen
from game.questions.reach import next_in_line
from game.systems.blow import Blow, BlowRule, land
from game.systems.effects import afflict


def after_hit(table: Table, attacker: Figure, target: Figure, weapon: Weapon | None, keen: bool, cut: bool) -> None:
    for ailment in inflicted(weapon, keen, cut):
        afflict(table, target, ailment, attacker.id)


class PierceArmour(BlowRule):
    def concerns(self, weapon: Weapon | None, guarded: bool) -> bool:
        return has_property(weapon, "armour_piercing")

    def process(self, table: Table, blow: Blow) -> None:
        blow.past_armour += (blow.left - blow.past_armour) * table.house.armour_piercing // 100


class FireProperties(BlowRule):
    def process(self, table: Table, blow: Blow) -> None:
        passed_guard = blow.left + blow.body + blow.helmet
        if not blow.weapon or not passed_guard or blow.manner == "through":
            return
        keen = bool(blow.faces) and is_keen(table.house, blow.sides, blow.faces[0])
        after_hit(table, blow.attacker, blow.target, blow.weapon, keen, blow.left > 0)
        if keen and (behind := next_in_line(table, blow.attacker, blow.target, blow.weapon)):
            whole = passed_guard + blow.guard + blow.cover
            fresh = dict.fromkeys(("cover", "guard", "past_armour", "body", "helmet"), 0)
            onward = structs.replace(blow, target=behind, manner="through", left=whole, crit=False, broke=(), **fresh)
            land(table, [onward])
