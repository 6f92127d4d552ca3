"""Events as sentences."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import count
from typing import Literal, NamedTuple

from game.components.effects import AILMENTS
from game.core.view import View
from game.model import events as e
from game.model.fighter import Fighter
from game.model.magic import Ability, Effect, Spell, Supply, Working
from game.model.scene import TILES
from game.model.values import Entry
from game.questions.abilities import ability_named
from game.text.entries import effect_name, feature_named, thing
from game.text.features import condition_words
from game.text.language import LANGUAGES, Language, capital
from game.text.names import fold, names_of, vocabulary
from game.text.order_writer import spell_order, spell_orders
from game.text.sums import arithmetic

Tone = Literal["heading", "quiet", "plain", "harm", "grave", "good", "magic"]

# The sentences that an entry may replace with its own, and which of their details it is.
_SAID_BY = {
    "triggered": "trigger", "triggered-own": "trigger", "ability": "item", "ability-on": "item", "used": "item",
    "wind-up-lands": "item", "cast": "spell", "effect": "effect", "stirred": "reaction",
}  # fmt: skip


class Line(NamedTuple):
    text: str
    sums: str = ""
    tone: Tone = "plain"
    topic: str = ""  # the rule behind it

    @property
    def flat(self) -> str:
        """Where there are no inks to set the arithmetic apart."""
        return f"{self.text}  [{self.sums.strip('[]')}]" if self.sums else self.text


def cause_of_death(say: Language, view: View, death: e.Died) -> str:
    killer = view.fighters[death.by or death.who].spec
    means = thing(view, death.means, death.by) if death.means else Entry(name=say("word-fists"))
    return say(f"log-cause-{death.cause}", who=view.fighters[death.who].spec, by=killer, means=means)


def verdict(say: Language, outcome: str, winner: str | None) -> str:
    if outcome != "win" or winner is None:
        return say(f"log-ended-{outcome}")
    return say("log-ended-win", side=winner, name=say.word(winner))


class Narrator:
    """Goes round each sentence's variants in turn, so none comes twice running and the same fight reads the same."""

    def __init__(self, say: Language, seed: int = 0, reveal: bool = False) -> None:
        self.say, self.reveal = say, reveal
        self._start = seed % 9973
        self._told = Counter[str]()
        self._dying: set[int] = set()

    def tell_all(self, events: Iterable[e.Event], view: View) -> list[Line]:
        return [line for event in events if (line := self.tell(event, view))]

    def tell(self, event: e.Event, view: View) -> Line | None:
        if self._is_past_caring(event) or view.rules.hides(getattr(event, "effect", "")):
            return None
        roles = ("who", "target", "by", "wanted")
        details: dict[str, object] = {
            role: view.fighters[id_].spec for role in roles if (id_ := getattr(event, role, 0))
        }
        found = (
            self._sentence(event, view, details)
            or self._feature_sentence(event, view, details)
            or self._magic_sentence(event, view, details)
        )
        if found is None:
            return None
        key, tone, topic = found
        told = self._own_sentence(key, details) or self._vary(key, details)
        return Line(capital(told), arithmetic(self.say, event), tone, topic)

    def _is_past_caring(self, event: e.Event) -> bool:
        """Effects wear off before the round's deaths, and it is no news that the dying come round."""
        match event:
            case e.Struck(hp=0, target=who) | e.Attacked(hp=0, target=who) | e.Hurt(hp=0, who=who):
                self._dying.add(who)
            case e.Healed(target=who) | e.Revived(target=who) | e.FateRolled(who=who):
                self._dying.discard(who)
            case e.RoundBegan():
                self._dying.clear()
        return type(event) is e.Recovered and event.who in self._dying

    def _own_sentence(self, key: str, details: dict[str, object]) -> str:
        """An entry's `says`, with the names put in."""
        entry = details.get(_SAID_BY.get(key, ""))
        if not isinstance(entry, Working | Effect):
            return ""

        def named(role: re.Match[str]) -> str:
            fighter = details.get(role[1]) or details["who"]
            return self.say.name(fighter) if isinstance(fighter, Entry) else role[0]

        return re.sub(r"\{(who|target)\}", named, self.say.pick(entry.says))

    def _feature_sentence(self, event: e.Event, view: View, details: dict[str, object]) -> tuple[str, Tone, str] | None:
        match event:
            case e.Triggered() if event.face or not event.quiet:
                source = details["source"] = feature_named(view, event.source, event.who)
                details["trigger"] = source.when[event.index] if event.index < len(source.when) else ""
                if not event.fired:
                    return "not-triggered", "quiet", "triggers"
                return ("triggered-own" if type(source) is Fighter else "triggered"), "magic", "triggers"
            case e.Used() if type(details["item"]) is Ability:
                return ("ability-on" if event.target not in (0, event.who) else "ability"), "magic", "abilities"
            case e.WoundUp():
                details["n"] = event.turns
                return "wound-up", "grave", "abilities"
            case e.WindUpEnded():
                return (
                    ("wind-up-lands", "grave", "abilities") if event.cells else ("wind-up-broken", "good", "abilities")
                )
            case e.DiceRolled():
                details |= {"means": thing(view, event.means, event.who), "dice": event.dice}
                return "dice", "quiet", "abilities"
            case e.GroundStirred():
                reacts = view.rules.terrain[event.terrain].reacts
                details["reaction"] = next(one for one in reacts if one.to == event.element and one.says)
                return "stirred", "grave", "field"
            case e.Stacked():
                details |= {"effect": view.rules.effects[event.effect], "n": event.doses}
                return "stacked", "magic", "triggers"
            case e.Intercepted():
                return "intercepted", "good", "triggers"
            case e.Redirected():
                return "redirected", "quiet", "lapses"
            case e.RolledTwice():
                return ("twice-better" if event.better else "twice-worse"), "quiet", "triggers"
            case e.Saved():
                details["means"] = thing(view, event.means)
                return ("saved" if event.passed else "not-saved"), "plain", "triggers"
            case e.Unhealed():
                return "unhealed", "harm", "healing"
            case e.Summoned():
                return "summoned", "magic", "abilities"
            case e.Revived():
                details["hp"] = event.hp
                return "revived", "magic", "abilities"
            case e.Disarmed():
                return "disarmed", "harm", "hands"
            case e.Shifted():
                details |= {"n": abs(event.change), "left": event.left}
                return (
                    f"shifted-{event.what}{'-up' * (event.change > 0)}",
                    "plain",
                    "guard" if event.what == "guard" else "armour",
                )
            case e.Afflicted() | e.Recovered() if event.effect not in AILMENTS:
                entry = view.rules.effects.get(event.effect) or thing(view, event.effect)
                if not isinstance(entry, Spell | Supply):
                    details["effect"] = entry
                    caught = type(event) is e.Afflicted
                    key = "effect-ended" if not caught else "effect" if type(entry) is Effect else "bonus"
                    return key, "magic" if caught else "quiet", "triggers"
        return None

    def _vary(self, key: str, details: dict[str, object]) -> str:
        key = f"log-{key}"
        variants = next(n for n in count() if not self.say.has(f"{key}-{n + 1}"))
        self._told[key] += 1
        return self.say(f"{key}-{(self._start + self._told[key]) % variants + 1}" if variants else key, **details)

    def _swing(self, event: e.Struck | e.Attacked, view: View, details: dict[str, object]) -> None:
        weapon = details["weapon"] = thing(view, event.weapon, event.who)
        style = getattr(weapon, "style", "fist")
        if style == "cut" and not weapon.about:  # the default, which the scene's author may never have thought of
            style = _style_by_name(weapon)
        if getattr(weapon, "range", 0) and style != "throw":
            style = "shoot"
        manner = "charge" if getattr(event, "charge", 0) and event.manner == "attack" else event.manner
        details["swing"] = self._vary(f"swing-{style if manner == 'attack' else manner}", details)

    def _sentence(self, event: e.Event, view: View, details: dict[str, object]) -> tuple[str, Tone, str] | None:
        if item := getattr(event, "item", ""):
            details["item"] = thing(view, item, getattr(event, "who", 0))
        match event:
            case e.RoundBegan():
                details["round"] = event.round
                return "round", "heading", "round"
            case e.Revealed() if self.reveal or not event.orders:
                details["orders"] = spell_orders(event.orders, view, view.fighters[event.who], self.say)
                if view.fighters[event.who].channel and not event.orders:
                    return None
                return ("revealed" if event.orders else "frozen"), "quiet", "round"
            case e.Told():
                details["order"] = spell_order(event.order, view, view.fighters[event.who], self.say)
                return "told", "harm", "tells"
            case e.Stolen():
                return ("stolen" if event.item else "stolen-bandage"), "harm", "abilities"
            case e.TurnLost():
                return (
                    f"lost-{event.why}",
                    "quiet",
                    {"stun": "effects", "windup": "abilities"}.get(event.why, "exceptions"),
                )
            case e.InitiativeRolled():
                return "initiative", "quiet", "turn"
            case e.Guarded():
                return "guard", "quiet", "guard"
            case e.Struck():
                self._swing(event, view, details)
                return _blow_outcome(event, view)
            case e.Attacked():
                self._swing(event, view, details)
                return _attack_outcome(event, view)
            case e.Fumbled():
                details["weapon"] = thing(view, event.weapon, event.who)
                return ("fumble" if event.fate == "broken" else f"fumble-{event.fate}"), "grave", "fumble"
            case e.GearBroke():
                return "broke", "harm", "armour"
            case e.Moved():
                return f"moved-{event.manner if event.path else 'nowhere'}", "quiet", "moving"
            case e.Fled():
                return "fled", "grave", "moving"
            case e.Lapsed():
                details["order"] = spell_order(event.order, view, view.fighters[event.who], self.say)
                wanted = ability_named(view.fighters[event.who], getattr(event.order, "item", ""))
                needs = condition_words(self.say, view.rules, wanted) if wanted else []
                details["why"] = self.say(f"log-why-{event.why}", what=", ".join(needs))
                return "lapsed", "quiet", "lapses"
            case e.Stowed() | e.Drew():
                return type(event).__name__.lower(), "quiet", "hands"
            case e.Reloaded():
                return ("reloading" if event.left else "reloaded"), "quiet", "missiles"
            case e.Healed() if event.means == "bandage":
                return ("bandaged-self" if event.who == event.target else "bandaged"), "good", "healing"
            case e.Healed() if event.means == e.RESTING:
                details |= {"hp": event.hp, "gained": event.gained}
                return "rested", "good", "healing"
            case e.FateKept():
                return ("fate-kept" if event.has_roll else "fate-none"), "quiet", "fate"
            case e.GroundChanged():
                details["tile"] = TILES[event.tile]
                return "ground", "quiet", "field"
            case e.Overruled():
                value = event.about or (thing(view, event.value, event.who) if event.what == "gets" else event.value)
                details |= {
                    "value": self.say.word(TILES[event.value]) if event.what == "ground" else value,
                    "was": event.was,
                }
                if event.what == "repairs":
                    details["full"] = event.value
                elif event.what == "upgrades":
                    details["quality"] = self.say.word(event.value)
                    details["picks"] = ", ".join(f"{self.say.word(name)} +1" for name in event.was.split())
                return f"ruling-{event.what}", "magic", "referee"
            case e.Died():
                details["cause"] = cause_of_death(self.say, view, event)
                return "died", "grave", "death"
            case e.Ended():
                details["verdict"] = verdict(self.say, event.outcome, event.winner)
                return "ended", "heading", "ending"
        return None

    def _magic_sentence(self, event: e.Event, view: View, details: dict[str, object]) -> tuple[str, Tone, str] | None:
        for role in ("spell", "means", "school"):
            if name := getattr(event, role, ""):
                details[role] = thing(view, name, getattr(event, "by", 0) or getattr(event, "who", 0))
        match event:
            case e.Healed() if event.gained:
                return "healed", "good", "spells"
            case e.Hurt():
                return f"hurt-{event.cause}", "harm", "effects" if event.cause in ("bleeding", "poison") else "spells"
            case e.Tested():
                details["what"] = self.say.word(event.characteristic)
                return f"{'door' if event.door else 'test'}-{'passed' if event.passed else 'failed'}", "plain", "tests"
            case e.StanceTaken():
                details["what"] = self.say.word(event.defence)
                return "stance", "quiet", "defences"
            case e.Afflicted() | e.Recovered():
                details["what"] = effect_name(self.say, view, event.effect)
                key = "afflicted" if isinstance(event, e.Afflicted) else "recovered"
                own = self.say.has(f"log-{key}-{event.effect}")
                return (f"{key}-{event.effect}" if own else key), "magic" if key == "afflicted" else "quiet", "effects"
            case e.Focused():
                return "focused", "magic", "focus"
            case e.SpellCast():
                return (
                    ("fizzled" if event.roll and event.roll.failed else "kept" if event.kept else "cast"),
                    "magic",
                    "spells",
                )
            case e.Resisted() if event.roll.faces:
                return ("resisted" if event.held else "overcome"), "plain", "resistance"
            case e.DangerStruck():
                return "danger", "grave", "schools"
            case e.ChannelEnded():
                return "channel-ended", "quiet", "spells"
            case e.PsiChanged():
                details |= {"change": abs(event.change), "psi": event.psi}
                return ("psi-gained" if event.change > 0 else "psi-lost"), "quiet", "focus"
            case e.PsiFellShort():
                details |= {"declared": event.declared, "psi": event.psi}
                return "psi-short", "quiet", "focus"
            case e.Used():
                return "used", "magic", "supplies"
            case e.FateRolled():
                return ("fate-saved", "good", "fate") if event.saved else ("fate-failed", "grave", "fate")
        return None


def _style_by_name(weapon: Entry) -> str:
    words = set(re.findall(r"\w+", fold(" ".join(names_of(weapon)))))
    styles = (pair for code in LANGUAGES for pair in vocabulary(code)["styles"].items())
    return next((style for style, names in styles if words & set(map(fold, names))), "plain")


def _blow_outcome(blow: e.Struck, view: View) -> tuple[str, Tone, str]:
    topic = "crits" if blow.crit else "moving" if blow.manner == "free" else "armour" if blow.weapon else "fists"
    if not blow.damage:
        if blow.soaked:
            return "feeble", "plain", topic
        if blow.body or blow.helmet:
            return ("armour" if blow.body else "helmet"), "plain", topic
        return ("parried" if blow.guard else "covered" if blow.cover else "feeble"), "plain", "guard"
    if blow.crit:
        return "crit", "grave", topic
    if not blow.hp:
        return "mortal", "grave", topic
    return _severity(blow, view), "harm", topic


def _severity(blow: e.Struck | e.Attacked, view: View) -> str:
    full = view.fighters[blow.target].max_hp
    return "wound" if blow.damage * 4 >= full else "cut" if blow.damage * 10 >= full else "graze"


def _attack_outcome(attack: e.Attacked, view: View) -> tuple[str, Tone, str]:
    if attack.against is None:
        return "botch", "plain", "pools"
    if not attack.hit:
        return f"held-{attack.defence}", "plain", "defences"
    if not attack.damage and attack.soaked:
        return "feeble", "plain", "attack"
    if attack.roll.crit:
        return "crit-hit", "grave", "pools"
    return (_severity(attack, view) if attack.hp else "mortal"), "harm", "attack"
