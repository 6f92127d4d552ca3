"""The whole sheet of a catalogue entry."""

from collections.abc import Collection

import tomli_w
from msgspec import structs

from game.content.purchase import cost_note
from game.content.rulebook import SECTIONS, Rulebook
from game.lab.report import Listing, Report
from game.lab.setup import Setup
from game.model.errors import BadInput
from game.model.fighter import Fighter
from game.model.scene import FLOOR, Scene
from game.rulesets import begin
from game.text.features import step_words
from game.text.language import Language, capital
from game.text.names import fold, matches, names_of
from game.text.prose import Line
from game.text.sheets import describe, fighter_sheet


def entry_named(book: Rulebook, name: str, preferred: Collection[str] = ()) -> tuple[str, str]:
    """A section and an id, from an id, `section.id`, or a name in either language."""
    section, _, id_ = name.partition(".")
    sections, word = ([section], id_) if section in SECTIONS and id_ else (list(SECTIONS), name)
    among = {
        (section, entry.name): names_of(entry) for section in sections for entry in book.all(SECTIONS[section], section)
    }
    found = [key for key in among if fold(key[1]) == fold(word)] or matches(word, among)
    found = [key for key in found if key[0] in preferred] or found
    if len({id_ for _, id_ in found}) > 1:
        raise BadInput("show-ambiguous", word=name, known=", ".join(".".join(key) for key in found))
    if not found:
        known = (one for names in among.values() for one in names)
        raise BadInput("show-unknown", word=name[:80], rules=book.rules.name).suggest(word[:80], known)
    return found[0]  # an ability or an effect often has the id of the item that gives it


def sheet_lines(say: Language, book: Rulebook, section: str, id_: str) -> list[Line]:
    entry = book.get(section, id_)
    if not isinstance(entry, Fighter):
        price = [Line(capital(say("rule-price", n=str(entry.price))))] * bool(entry.price)
        return describe(say, book.rules, entry) + price
    fighter = structs.replace(entry, at=(0, 0), ai=entry.ai or "veteran")  # with an AI, the sheet has the temperament
    with begin(Scene(rules=book.rules_for([entry]), map=(FLOOR,), fighters=(fighter,)), 0) as battle:
        view = battle.view()
    # In a fight, habits are left to be learnt.
    habits = [Line(say("show-habit", what=step_words(say, book.rules, step))) for step in entry.habits]
    return [*fighter_sheet(say, view, view.standing()[0]), *habits, Line(cost_note(say, book, entry))]


def show(say: Language, setup: Setup, name: str) -> Report:
    book = setup.book()
    section, id_ = entry_named(book, name, ["fighter"])
    keys = {key: value for key, value in book.raw(section, id_).items() if key not in ("kind", "name")}
    title = say("lab-title", scene=capital(say.name(book.get(section, id_))), rules=book.rules.name)
    report = Report(title, [Listing("", [line.text for line in sheet_lines(say, book, section, id_)])])
    written = tomli_w.dumps({section: {id_: keys}}).splitlines()
    report.parts.append(Listing(say("show-keys"), written, wraps=False))
    if namesakes := [f"{other}.{id_}" for other in SECTIONS if other != section and id_ in book.entries[other]]:
        report.parts.append(say("show-namesakes", known=", ".join(namesakes)))
    report.parts[:0] = [say("lab-setup-changes", text=", ".join(setup.changes))] * bool(setup.changes)
    report.json = [{"name": id_} | keys]
    report.records = [{"section": section, "name": id_} | keys]
    return report
