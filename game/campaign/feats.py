"""What the hero did and suffered in a fight, read off its events. Deeds and scars are earned by these."""

from collections import Counter
from typing import Literal

from game.core.view import View
from game.model import events as e
from game.model.orders import Defend

Feat = Literal[
    "kill", "crit_kill", "charge_kill", "shot_kill", "spell_kill", "fist_kill", "free_kill", "one_blow_kill",
    "first_strike", "crit", "armour_broken", "parry", "dodge", "endure", "armour_held", "spell_resisted",
    "crit_on_bare_head", "fists_after_fumble", "free_attack_escaped", "three_free_attacks", "fumble", "botch",
    "body_lost", "helmet_lost", "shield_lost", "bleeding", "poison", "stun", "injury", "backlash", "danger",
    "great_focus", "cast", "bandaged", "bandaged_ally", "fate", "fled", "companion_lost", "win", "flawless_win",
    "narrow_win", "outnumbered_win", "long_win", "quick_win", "door_forced",
    "sleeper_kill",  # of one who hadn't yet stirred
    "double_kill",  # a second in one round
    "wounded_kill",  # at half health or less
    "full_guard",  # a round of nothing but defence in which a blow came and none hurt; not in d6
    "ability",  # used
    "push",  # an enemy pushed or pulled
    "windup_dodged",  # it was aimed at the hero's cell, and landed without them
    "windup_broken",
    "struck_first",  # a fight begun on foes who hadn't noticed
    "slipped_by",  # a contract kept with no fight
    "goal_kept",  # a contract that asked for more than killing
    "chest_forced", "mended", "peril_win", "boss_win", "lone_win",
]  # fmt: skip
_LONG, _QUICK = 8, 2  # rounds
_NARROW = 5  # a fifth of the hero's HP
_GREAT_FOCUS = 15
_HELD: dict[str, Feat] = {"athletics": "dodge", "toughness": "endure", "armour": "armour_held"}


class _Witness:
    def __init__(self, start: View, end: View, hero: int, surprise: str) -> None:
        self.sheets, self.hero = {**end.fighters, **start.fighters}, hero  # the summoned are only in the end
        self.feats = Counter[Feat]()
        self.hp = {id_: sheet.hp if id_ in start.fighters else sheet.max_hp for id_, sheet in self.sheets.items()}
        self.helmet = start.fighters[hero].worn("helmet") is not None
        self.touched = False
        self.free_attacks = 0
        self.last_striker = 0
        self.last_actor = 0
        self.round = self.round_kills = 0
        self.at = start.fighters[hero].at
        self.aimed_at_hero: set[int] = set()  # whose wind-ups
        self.guarding = self.guard_tried = False
        self.unready = {id_ for id_, sheet in start.fighters.items() if surprise in sheet.effects}

    def _is_foe(self, who: int) -> bool:
        return self.sheets[who].side != self.sheets[self.hero].side

    def end_round(self) -> None:
        self.feats["full_guard"] += self.guarding and self.guard_tried
        self.guarding = self.guard_tried = False
        self.round_kills = 0

    def _follow(self, event: e.Event) -> None:
        """What only the order of events tells."""
        feats = self.feats
        match event:
            case e.RoundBegan():
                self.end_round()
                self.round = event.round
            case e.Revealed() if event.who == self.hero:
                self.guarding = bool(event.orders) and all(type(order) is Defend for order in event.orders)
            case e.Struck() | e.Attacked() | e.SpellCast() | e.Used() | e.Triggered():
                self.last_actor = event.who
            case e.Moved() if event.path and event.who == self.hero:
                self.at = event.path[-1]
            case e.Moved(manner="push" | "pull") if event.path:
                feats["push"] += self.last_actor == self.hero and self._is_foe(event.who)
            case e.WoundUp() if self._is_foe(event.who) and self.at in event.cells:
                self.aimed_at_hero.add(event.who)
            case e.WindUpEnded() if self._is_foe(event.who):
                missed = bool(event.cells) and self.at not in event.cells
                feats["windup_dodged"] += missed and event.who in self.aimed_at_hero
                feats["windup_broken"] += not event.cells and self.last_actor == self.hero
                self.aimed_at_hero.discard(event.who)
            case e.Died() if event.by == self.hero and self._is_foe(event.who):
                self.round_kills += 1
                feats["double_kill"] += self.round_kills == 2
                feats["sleeper_kill"] += self.round <= 1 and event.who in self.unready
                feats["wounded_kill"] += self.hp[self.hero] * 2 <= self.sheets[self.hero].max_hp

    def see(self, event: e.Event) -> None:
        self._follow(event)
        if isinstance(event, e.Hurt | e.Healed):
            self.hp[event.target if isinstance(event, e.Healed) else event.who] = event.hp
        if isinstance(event, e.Struck | e.Attacked):
            self.last_striker = event.who
            if event.who == self.hero:
                self._gave(event)
            elif event.target == self.hero:
                self._took(event)
            self.hp[event.target] = event.hp
        elif isinstance(event, e.GearBroke) and event.who != self.hero:
            self.feats["armour_broken"] += self.last_striker == self.hero
        elif isinstance(event, e.Died):
            friend = self.sheets[event.who].side == self.sheets[self.hero].side
            slain = event.by == self.hero and not friend
            self.feats["companion_lost"] += (
                friend and event.who != self.hero and not self.sheets[event.who].spec.summoner
            )
            self.feats["kill"] += slain
            self.feats["spell_kill"] += slain and event.cause == "spell"
        elif getattr(event, "who", 0) == self.hero:
            self._own(event)

    def _gave(self, blow: e.Struck | e.Attacked) -> None:
        feats, hero = self.feats, self.sheets[self.hero]
        crit = blow.crit if isinstance(blow, e.Struck) else blow.roll.crit and blow.hit
        feats["crit"] += crit
        feats["first_strike"] += blow.manner == "first"
        feats["botch"] += isinstance(blow, e.Attacked) and blow.roll.botch
        if self.hp[blow.target] and not blow.hp:
            feats["crit_kill"] += crit
            feats["charge_kill"] += isinstance(blow, e.Struck) and blow.charge > 0
            feats["shot_kill"] += any(weapon.range for weapon in hero.weapons if weapon.name == blow.weapon)
            feats["free_kill"] += blow.manner == "free"
            feats["one_blow_kill"] += self.hp[blow.target] == self.sheets[blow.target].max_hp
            feats["fist_kill"] += not blow.weapon
            feats["fists_after_fumble"] += not blow.weapon and feats["fumble"] > 0

    def _took(self, blow: e.Struck | e.Attacked) -> None:
        self.free_attacks += blow.manner == "free"
        if isinstance(blow, e.Struck):
            harmed = blow.damage + blow.body + blow.helmet > 0
            self.feats["parry"] += blow.guard > 0 and not harmed
            crit = blow.crit and blow.damage > 0
            self.guard_tried, self.guarding = True, self.guarding and not blow.damage
        else:
            harmed, crit = blow.hit, blow.hit and blow.roll.crit
            self.feats[_HELD[blow.defence]] += blow.against is not None and not blow.hit
        self.feats["crit_on_bare_head"] += crit and not self.helmet
        self.touched |= harmed

    def _own(self, event: e.Event) -> None:
        feats = self.feats
        match event:
            case e.Moved():
                feats["free_attack_escaped"] += self.free_attacks if event.path else 0
                feats["three_free_attacks"] += bool(event.path) and self.free_attacks >= 3
                self.free_attacks = 0
            case e.GearBroke(slot="body" | "helmet" | "shield"):
                feats[f"{event.slot}_lost"] += 1  # type: ignore[index]
                self.helmet &= event.slot != "helmet"
            case e.Afflicted(effect="bleeding" | "poison" | "stun" | "injury"):
                feats[event.effect] += 1  # type: ignore[index]
            case e.Hurt():
                feats["backlash"] += event.cause == "backlash"
                self.touched = True
            case e.Healed(means="bandage"):
                feats["bandaged" if event.target == self.hero else "bandaged_ally"] += 1
            case e.Used() | e.WoundUp():
                feats["ability"] += all(event.item != supply.name for supply in self.sheets[self.hero].spec.supplies)
            case e.Resisted():
                feats["spell_resisted"] += event.held
            case e.Focused():
                feats["great_focus"] += event.psi >= _GREAT_FOCUS
            case e.FateRolled():
                feats["fate"] += event.saved
            case e.Tested():
                feats["door_forced"] += event.door and event.passed
            case _ if type(event) in _SIMPLE:
                feats[_SIMPLE[type(event)]] += 1


_SIMPLE: dict[type, Feat] = {e.Fumbled: "fumble", e.Fled: "fled", e.SpellCast: "cast", e.DangerStruck: "danger"}


def feats_of(events: list[e.Event], start: View, end: View, hero: int, surprise: str = "") -> Counter[Feat]:
    """`surprise` is the effect that foes have who were struck first."""
    witness = _Witness(start, end, hero, surprise)
    for event in events:
        witness.see(event)
    witness.end_round()
    feats, me = witness.feats, end.fighters[hero]
    feats["struck_first"] += bool(witness.unready)
    if end.winner == me.side and me.present:
        ours = sum(sheet.side == me.side for sheet in start.fighters.values())
        feats["win"] += 1
        feats["lone_win"] += ours == 1
        feats["flawless_win"] += not witness.touched
        feats["narrow_win"] += me.hp * _NARROW <= me.max_hp
        feats["outnumbered_win"] += len(start.fighters) - ours >= ours + 2
        feats["long_win"] += end.round >= _LONG
        feats["quick_win"] += end.round <= _QUICK
    else:
        del feats["fists_after_fumble"]
    return +feats
