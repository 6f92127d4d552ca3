"""Finding the entry that an event or an order names by its id."""

from game.components.effects import AILMENTS
from game.core.sheet import Sheet
from game.core.view import View
from game.model.fighter import features_of, workings_of
from game.model.house import Rules
from game.model.magic import Feature
from game.model.values import Entry
from game.text.language import Language


def belongings(sheet: Sheet) -> dict[str, Entry]:
    """Everything of theirs that an event or an order can name, lost and used things too."""
    spec = sheet.spec
    schools = [spell.school for spell in spec.spells if spell.school]
    features = (*sheet.features, *features_of(spec), *(item.spec for item in sheet.items))
    named = (*schools, *features, *(one for one in workings_of(spec) if one.name), *sheet.abilities)
    return {thing.name: thing for thing in named}


def _shared(rules: Rules) -> dict[str, Entry]:
    features = (*rules.terrain.values(), *rules.effects.values(), *rules.universal)
    return {one.name: one for one in (*features, *(ability for feature in features for ability in feature.abilities))}


def thing(view: View, name: str, owner: int = 0) -> Entry:
    """Looked for among its owner's things first."""
    sheets = sorted(view.fighters.values(), key=lambda sheet: sheet.id != owner)
    found = next((known[name] for sheet in sheets if name in (known := belongings(sheet))), None)
    return found or _shared(view.rules).get(name) or Entry(name=name)


def feature_named(view: View, name: str, owner: int) -> Feature:
    """The one whose trigger has fired, even if an ability or a spell has the same id."""
    sheet, rules = view.fighters[owner], view.rules
    features = (
        *sheet.features,
        *features_of(sheet.spec),
        *rules.universal,
        *rules.effects.values(),
        *rules.terrain.values(),
    )
    return next((one for one in features if one.name == name and one.when), Feature(name=name))


def effect_name(say: Language, view: View, effect: str) -> str:
    if effect in view.rules.effects:
        return say.name(view.rules.effects[effect])
    return say.word(effect) if effect in AILMENTS else say.name(thing(view, effect))
