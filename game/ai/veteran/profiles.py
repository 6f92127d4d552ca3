"""What stays the same of a fighter as they walk about and are wounded, so that it is worked out once."""

from functools import lru_cache
from operator import attrgetter

from msgspec import structs

from game.ai.footwork import keeps_back
from game.ai.veteran.averages import gait, guard
from game.ai.weights import WEIGHTS
from game.core.sheet import Carried, Sheet
from game.core.view import View
from game.model.gear import Weapon, Worn, reach_of, shoots
from game.model.house import Rules
from game.model.magic import Effect, Spell
from game.model.values import Bonus, mean_of
from game.questions.actions import actions_of
from game.questions.protection import guard_kept, one_blow_a_guard
from game.questions.reach import weapon_used
from game.questions.swings import charge_of
from game.questions.totals import totals_holding


def war_spell(sheet: Sheet) -> Spell | None:
    harmful = [spell for spell in sheet.spec.spells if spell.damage and spell.hostile]
    return max(harmful, key=lambda spell: mean_of(spell.damage) / (spell.cost + 4), default=None)


class Profile:
    """Equal sheets share one, which makes it a quick key. `pools`: attacks are contests of dice pools."""

    def __init__(self, rules: Rules, pools: bool, sheet: Sheet) -> None:
        if pools and shoots(sheet.weapon) and WEIGHTS.poor_shot * sheet.totals.shooting <= sheet.totals.melee:
            sheet = structs.replace(sheet, weapon=None)  # or both sides would reckon a good puncher harmless
        self.rules, self.house, self.pools, self.sheet = rules, rules.house, pools, sheet
        self.id, self.side, self.totals, self.weapon = sheet.id, sheet.side, sheet.totals, sheet.weapon
        self.actions = actions_of(self.house, sheet.totals)
        self.reach, self.shoots, self.keeps_back = reach_of(sheet.weapon), shoots(sheet.weapon), keeps_back(sheet)
        self.reach_if_close = reach_of(weapon_used(sheet.weapon, True))
        self.flanks = bool(sheet.weapon and sheet.weapon.flank)
        self.charge = charge_of(self.house, sheet.totals, sheet.weapon)
        self.reload = sheet.weapon.reload if sheet.weapon else 0
        self.spell = war_spell(sheet)
        entries = [entry for feature in sheet.features for entry in feature.when]
        self.reacts = any(entry.on for entry in entries)  # has triggers
        self.sizes_up = any(not entry.on and entry.asks_of_other for entry in entries)  # has a bonus against some
        self.gaits = [gait(self.house, sheet.totals, self.actions, sealed) for sealed in (False, True)]
        self.last_loadout: tuple[object, Loadout] | None = None  # and what it was made of

    def but(self, **changes: object) -> "Profile":
        return _shared(self.rules, self.pools, structs.replace(self.sheet, **changes))


_shared = lru_cache(maxsize=1024)(Profile)


# The fields that change from one action to the next are blanked by name, so a new field counts until it is named.
_BLANKS: dict[str, object] = {
    "body": 0, "helmet": 0, "at": (0, 0), "hp": 0, "items": (), "loading": 0, "bandages": 0, "supplies": (), "psi": 0,
    "cast": (), "spent": 0, "actions": 0, "charging": False, "channel": "", "channel_on": None, "origin": (0, 0),
    "fate": False, "attacked": False, "occupied": False, "cooldowns": (), "lasting": (), "marked": None, "dropped": (),
    "told": (), "past": (),
}  # fmt: skip
_the_rest = attrgetter(*(name for name in Sheet.__struct_fields__ if name not in _BLANKS))


def profile_of(view: View, sheet: Sheet) -> Profile:
    """With the weapon that is in hand, or about to be drawn."""
    weapon, armoured = sheet.weapon or next(iter(sheet.weapons), None), int(sheet.body + sheet.helmet > 0)
    changes = _BLANKS | {"weapon": weapon, "body": armoured, "spec": structs.replace(sheet.spec, at=None)}
    return _shared(view.rules, not view.ruleset.blow, structs.replace(sheet, **changes))


def same_profile(was: Sheet, now: Sheet) -> bool:
    """Under the same rules. It is several times quicker than looking the profile up."""
    if (was.body + was.helmet > 0) != (now.body + now.helmet > 0) or not (now.weapon or was.items == now.items):
        return False
    return bool(_the_rest(was) == _the_rest(now))


@lru_cache(maxsize=256)
def charmed(profile: Profile, bonus: Bonus) -> Profile:
    return profile.but(totals=profile.totals + bonus)


@lru_cache(maxsize=256)
def affected(profile: Profile, effect: Effect, has: bool) -> Profile:
    """With the effect, or rid of it."""
    others = tuple([one for one in profile.sheet.features if one != effect])
    if has:
        return profile.but(totals=profile.totals + effect.bonus, features=(*others, effect))
    return profile.but(totals=profile.totals - effect.bonus, features=others)


class Loadout:
    """A fighter's profile with each weapon that they carry, and the guard that their load leaves them."""

    def __init__(self, profile: Profile, armed: bool, items: tuple[tuple[Weapon | Worn, bool], ...]) -> None:
        carried = tuple(Carried(spec, in_use, 0, 0) for spec, in_use in items)
        sheet = structs.replace(profile.sheet, items=carried, weapon=profile.weapon if armed else None)

        def holding(weapon: Weapon | None) -> Profile:
            features = sheet.features
            if weapon is not sheet.weapon:
                own = [weapon] if weapon and (weapon.when or weapon.abilities) else []
                features = (*[one for one in features if type(one) is not Weapon], *own)
            return profile.but(weapon=weapon, totals=totals_holding(profile.rules, sheet, weapon), features=features)

        self.held = holding(sheet.weapon)
        spares = {spec.name: spec for spec, in_use in items if type(spec) is Weapon and not in_use}
        self.spares = [(weapon, holding(weapon)) for weapon in spares.values()]
        shield = sheet.worn("shield")
        self.spare_shield = shield.spec if shield and not shield.in_use else None
        self.weapons = len(sheet.weapons)
        self.first_guard, self.later_guard = (
            guard(profile.house, profile.totals, self.weapons, first) for first in (True, False)
        )
        self.guard_is_pooled = not guard_kept(profile.house, 1, 1)  # what one blow takes off it is gone for the next
        self.one_blow_a_guard = one_blow_a_guard(profile.house)


_loadouts = lru_cache(maxsize=512)(Loadout)
_in_use = attrgetter("spec", "in_use")


def loadout_of(profile: Profile, sheet: Sheet) -> Loadout:
    key = sheet.weapon is not None, tuple(map(_in_use, sheet.items))
    if not profile.last_loadout or profile.last_loadout[0] != key:  # comparing is quicker than hashing
        profile.last_loadout = key, _loadouts(profile, *key)
    return profile.last_loadout[1]
