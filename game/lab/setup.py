"""What a question was asked with, and saying so in its report."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from msgspec import structs

from game.ai import LAB_AI
from game.ai.seats import checked_ai
from game.content.reader import within
from game.content.rulebook import DEFAULT_RULES, Rulebook, shipped_rules
from game.content.switches import written
from game.content.variants import load_changed_rules, load_variant
from game.lab.batches import Trial
from game.lab.report import Report, finite
from game.model.house import Rules
from game.text.language import Language


@dataclass(frozen=True)
class Setup:
    scene: str = ""  # none for a question about a whole rule set
    rules: str | Rulebook | None = None
    changes: tuple[str, ...] = ()
    ai: str = LAB_AI

    def changed(self, *changes: str) -> "Setup":
        return replace(self, changes=(*self.changes, *changes))

    def trial(self) -> Trial:
        scene = load_variant(self.scene, self.rules, self.changes)
        trial = Trial(scene, checked_ai(self.ai, scene.rules))
        with within(self.scene):
            for fighter in trial.scene.fighters:
                trial.tactic(fighter)
        return trial

    def book(self) -> Rulebook:
        book = load_changed_rules(self.rules or DEFAULT_RULES, self.changes)
        checked_ai(self.ai, book.rules)
        return book

    def as_json(self, rules: Rules) -> dict[str, object]:
        named = self.rules if isinstance(self.rules, str) else rules.name
        asked = {"rules": named, "base": rules.base, "house": _house_rules(rules), "changes": list(self.changes)}
        return ({"scene": self.scene} if self.scene else {}) | asked | {"ai": self.ai}

    def stamp(self, say: Language, report: Report, rules: Rules, options: Mapping[str, object] = {}) -> Report:
        """Adds all this to every form of the report, so that a page or a table found later explains itself."""
        options = {name: value for name, value in options.items() if value}
        asked = self.as_json(rules) | options
        house = [f"{key} = {written(value)}" for key, value in _house_rules(rules).items()]
        details = {
            "scene": self.scene,
            "rules": f"{asked['rules']}" + (f" ({rules.base})" if asked["rules"] != rules.base else ""),
            "house": ", ".join(house),
            "changes": ", ".join(self.changes),
            "options": " ".join(f"--{name} {value}" for name, value in options.items()),
            "ai": say.ai(self.ai),
        }
        report.parts.insert(0, " ".join(say(f"lab-setup-{key}", text=text) for key, text in details.items() if text))
        report.json = [finite(line | {"setup": line.get("setup", asked)}) for line in report.json]
        columns = {f"setup_{key}": text for key, text in details.items() if text}
        report.records = [finite(record | columns) for record in report.records]
        return report


def shared_rules(variants: Sequence[Rules]) -> Rules:
    """The first, less the house rules that vary among them: each row of the report names those itself."""
    first = variants[0]
    shipped = structs.asdict(shipped_rules(first.base).rules.house)
    varied = {key: value for key, value in shipped.items() if len({getattr(one.house, key) for one in variants}) > 1}
    return structs.replace(first, house=structs.replace(first.house, **varied))


def _house_rules(rules: Rules) -> dict[str, object]:
    """Those that aren't as shipped, whether a rules file, the scene or a change set them."""
    shipped = shipped_rules(rules.base).rules.house
    return {key: value for key, value in structs.asdict(rules.house).items() if value != getattr(shipped, key)}
