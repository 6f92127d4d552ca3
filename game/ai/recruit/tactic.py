"""The first level: rules of thumb, one fighter at a time."""

from game.ai.fixed import Berserk, Cautious
from game.ai.footwork import can_use, in_reach, keeps_back, nearest, plain_attack, spare_weapon
from game.ai.recruit.spells import best_working
from game.ai.tactic import Tactic
from game.ai.temperament import flight
from game.core.dice import face
from game.core.field import distance
from game.core.paths import FAR, steps_between
from game.core.sheet import Sheet
from game.core.view import View
from game.model.gear import reach_of
from game.model.orders import Attack, Decision, Focus, Heal, Order, Orders, Release, Stow, Use, Wait
from game.questions.abilities import ability_named
from game.questions.hands import arm_with
from game.rulesets.legality import is_legal


class Recruit(Tactic):
    effort = 4
    keeps_habits = True

    def choose(self, view: View, decision: Decision) -> Orders:
        me = view.decider(decision)
        sealed = decision.question == "orders"
        if me.channel:
            return (Release(),) if view.adjacent_enemies(me) and not me.cast else ()
        orders = self._first_things(view, decision, me)
        temper = me.spec.temperament
        guards = face(self.luck(view, decision), 300) <= (temper.caution if temper else 100)
        for order in (Cautious if guards else Berserk)().choose(view, decision):
            if type(order) is Attack and (marked := self._marked(view, me)):
                order = plain_attack(view, me, marked)
            if is_legal(view, decision, (*orders, order)) or not (orders or sealed):
                orders.append(order)
        return tuple(orders) if is_legal(view, decision, orders) else (Wait(),)

    def _marked(self, view: View, me: Sheet) -> Sheet | None:
        """Whom their temperament singles out: one who is at an archer or a mage, or whom comrades are at already."""
        temper = me.spec.temperament
        if not temper or not (temper.protects or temper.surrounds):
            return None
        comrades = [ally for ally in view.allies(me) if temper.surrounds or keeps_back(ally)]
        near = (e for e in in_reach(view, me, me.weapon) if any(distance(e.at, ally.at) <= 1 for ally in comrades))
        return min(near, key=lambda enemy: enemy.hp, default=None)

    def _first_things(self, view: View, decision: Decision, me: Sheet) -> list[Order]:
        """What comes before simply fighting on."""
        pressed = bool(view.adjacent_enemies(me))
        if fleeing := flight(view, decision, me):
            return list(fleeing)
        wishes: list[list[Order]] = []
        value, working = best_working(view, decision, [])
        if working and (value >= me.max_hp / 12 or (type(working) is Use and ability_named(me, working.item))):
            wishes.append([working])
        hurt = me.hp * 2 < me.max_hp and view.house.heal_die
        if me.bandages and (hurt or ("bleeding" in me.effects and not pressed)):
            wishes.append([Heal()])
        harmful = [spell.cost for spell in me.spec.spells if spell.hostile]
        if harmful and me.psi < min(harmful) and not pressed:
            wishes.append([Focus()])
        if swap := self._better_weapon(view, decision, me, pressed):
            wishes.append(swap[: decision.actions])
        return next((wish for wish in wishes if is_legal(view, decision, wish)), [])

    def _better_weapon(self, view: View, decision: Decision, me: Sheet, pressed: bool) -> list[Order]:
        if me.weapon is None:
            return []
        if not can_use(view, me, me.weapon):
            spare = spare_weapon(view, me)
            return arm_with(me, spare, swaps=True) if spare else [Stow(me.weapon.name)]
        if me.weapon.range and pressed:
            spares = [weapon for weapon in me.weapons if not weapon.range]
        elif not in_reach(view, me, me.weapon) and steps_between(view.field, me.at, nearest(view, me).at) >= FAR:
            spares = sorted((w for w in me.weapons if reach_of(w) > me.reach), key=reach_of, reverse=True)
        elif not me.weapon.range and distance(me.at, nearest(view, me).at) > 7:
            spares = [weapon for weapon in me.weapons[:1] if weapon.range and in_reach(view, me, weapon)]
        else:
            return []
        spares = [weapon for weapon in spares if can_use(view, me, weapon)]
        return arm_with(me, spares[0], swaps=decision.question == "action") if spares else []
