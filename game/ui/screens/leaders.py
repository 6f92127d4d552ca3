"""The dial that chooses who leads a side."""

from collections.abc import Callable

from game.ai.seats import leaders_in
from game.model.house import Rules
from game.text.features import routine_words
from game.text.language import Language
from game.ui.widgets.menu import MenuItem, dial


def leader_dial(
    say: Language, rules: Rules, label: str, now: str, put: Callable[[str], object], nobody: str = "", about: str = ""
) -> MenuItem:
    """`nobody` is what to call having no AI, where that is allowed."""

    def name_of(ai: str) -> str:
        return say.name(rules.tactics[ai]) if ai in rules.tactics else say(f"setup-ai-{ai}") if ai else nobody

    if routine := rules.tactics.get(now):
        about = "\n".join(filter(None, [about, say.pick(routine.about, ""), *routine_words(say, rules, routine)]))
    about = about or say(f"setup-about-ai-{now or 'human'}")
    return dial(label, [""] * bool(nobody) + leaders_in(rules), now, put, name_of, about)


def still_known(leaders: dict[str, str], rules: Rules, otherwise: str) -> dict[str, str]:
    """A tactic goes with the rules that it came from."""
    return {side: ai if ai in ("", *leaders_in(rules)) else otherwise for side, ai in leaders.items()}
