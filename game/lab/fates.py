"""What became of each fighter of a scene, and how often each trigger, ability and effect fired."""

from collections import Counter
from typing import Any

from game.lab.estimates import share
from game.lab.report import Part, Ranges, ReportTable
from game.lab.tally import Tally, trigger_id
from game.model.fighter import features_of, workings_of
from game.model.magic import Feature
from game.model.naming import by_label
from game.model.scene import Scene
from game.model.values import Entry
from game.text.chances import decimal, percent
from game.text.language import Language

_FIRING = ("trigger", "bonus", "ability", "effect")


def _features(scene: Scene) -> list[Feature]:
    """Those in play from the start."""
    return [*(one for fighter in scene.fighters for one in features_of(fighter)), *scene.rules.universal]


def name_in(say: Language, scene: Scene, id_: str) -> str:
    """Of anything that the tally counts by its id."""
    if id_ == "bandage":
        return say("lab-bandage")
    source, numbered, place = id_.rpartition(".when.")
    if numbered:
        return f"{name_in(say, scene, source)} #{place}"
    cast = [*scene.fighters, *map(by_label, scene.rules.summons.values())]
    features = [*(one for who in cast for one in features_of(who)), *scene.rules.universal]
    features += scene.rules.effects.values()
    known: list[Entry] = [*features, *(ability for one in features for ability in one.abilities)]
    known += [working for who in cast for working in workings_of(who)]
    known += [spell.school for who in cast for spell in who.spells if spell.school]
    return next((say.name(one) for one in known if one.name == id_ and one.label), None) or say.word(id_)


def fighters_json(scene: Scene, tally: Tally) -> dict[str, dict[str, Any]]:
    """Means are over the fights that the fighter was in."""
    present = {fighter.name: tally.fights for fighter in scene.fighters} | dict(sorted(tally.summoned.items()))
    used = {name: Counter[str]() for name in present}
    for (name, kind, id_), times in sorted(tally.used.items()):
        if kind not in ("effect", "trigger", "bonus"):
            used[name][id_] += times
    return {
        name: {
            "fights": fights, "died": tally.died[name], "fled": tally.fled[name],
            "mean_hp": tally.hp_left[name] / (fights or 1), "mean_damage": tally.dealt[name] / (fights or 1),
            "used": dict(used[name]),
        }
        for name, fights in present.items()
    }  # fmt: skip


def fired_json(scene: Scene, tally: Tally) -> dict[str, dict[str, int]]:
    """With a 0 for whatever could have fired and never did."""
    fired = {kind: Counter[str]() for kind in _FIRING}
    for feature in _features(scene):
        for place, one in enumerate(feature.when):
            fired["trigger" if one.on else "bonus"][trigger_id(feature.name, place)] = 0
        fired["ability"].update({ability.name: 0 for ability in feature.abilities})
    fired["effect"].update({id_: 0 for who in scene.fighters for one in workings_of(who) for id_ in one.inflict})
    for (_, kind, id_), times in tally.used.items():
        if kind in fired:
            fired[kind][id_] += times
    return {kind: dict(sorted(counts.items())) for kind, counts in fired.items()}


def fate_parts(say: Language, scene: Scene, tally: Tally) -> list[Part]:
    rows = [["", *(say(f"lab-fate-{column}") for column in ("died", "fled", "hp", "dealt"))]]
    uses, deaths, flights = [[say("lab-fate-used")]], [], []
    for id_, one in fighters_json(scene, tally).items():
        name, fights = name_in(say, scene, id_), one["fights"]
        shares = (percent(say, one[key] / fights) for key in ("died", "fled"))
        rows.append([name, *shares, decimal(say, one["mean_hp"], 1), decimal(say, one["mean_damage"], 1)])
        things = (f"{name_in(say, scene, what)} {decimal(say, n / fights, 2)}" for what, n in one["used"].items())
        uses.append([f"{name}: {'; '.join(things) or '—'}"])
        deaths.append((name, share(one["died"], fights)))
        flights.append(one["fled"] / fights or None)
    legend = (say("lab-fate-died"), say("lab-fate-fled"))
    parts: list[Part] = [ReportTable(say("lab-fates"), rows), Ranges("", say("lab-share"), deaths, flights, legend)]
    parts += [say("lab-fate-flights")] * bool(tally.fled) + [ReportTable("", uses)]
    fired = [
        [name_in(say, scene, id_), say(f"lab-fired-{kind}"), str(times), decimal(say, times / tally.fights, 2)]
        for kind, counts in fired_json(scene, tally).items()
        for id_, times in counts.items()
    ]
    heads = ["", "", say("lab-fired-times"), say("lab-a-fight")]
    return parts + [ReportTable(say("lab-fired"), [heads, *fired])] * bool(fired)
