import sys
from collections.abc import Iterable
from pathlib import Path

import click

from game.ai.seats import tactic_of
from game.campaign.loading import load_lore, with_bosses
from game.cli.command import Command, say
from game.cli.output import show, warn, warn_of
from game.content.purchase import cost_note
from game.content.reader import within
from game.content.review import inherited, review_rules, review_scene
from game.content.rulebook import DEFAULT_RULES, Rulebook, load_rules
from game.content.scenes import as_amended_by, load_scene, read_scene, rules_of
from game.model.errors import BadInput
from game.model.fighter import Fighter
from game.model.house import Rules
from game.records.characters import read_character
from game.records.games import open_game
from game.records.saves import Slot
from game.records.settings import Settings, read_settings
from game.referee.resolve import as_json, resolve, unmet
from game.text.cells import wrap


@click.command("check", cls=Command)
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--why", is_flag=True)
def command(files: tuple[str, ...], why: bool) -> None:
    faults = 0
    for name in files:
        try:
            if name.endswith((".json", ".json.bak")):
                _check_save(Slot(Path(name)))
                show(say()("save-checked", file=name))
            else:
                kind, warnings, notes = _check(name, why)
                show(say()("cli-checked", file=name, kind=kind))
                for note in notes:
                    show("\n".join(wrap(note, 79, "  ", "    ")))
                warn_of(say(), name, warnings)
        except BadInput as error:
            warn(say().error(error))
            faults += 1
    sys.exit(2 if faults else 0)


def _check_save(slot: Slot) -> None:
    save = slot.read()
    if save.kind == "campaign":
        slot.body(save, object)
    else:
        open_game(slot, save)


def _check(name: str, why: bool) -> tuple[str, list[BadInput], list[str]]:
    """What kind of file it is, by its keys; the warnings; and notes. Characters and heroes are always told `why`."""
    raw, folder = read_scene(name)
    if not raw:
        return "empty", [], []
    if "character" in raw:
        with within(name):
            book = rules_of(raw, folder)
        return "character", [], [cost_note(say(), book, book.struct(Fighter, read_character(book, Path(name))))]
    if raw.keys() & set(Settings.__struct_fields__):
        read_settings(Path(name))
        return "settings", [], []
    if "extends" in raw or not (isinstance(raw.get("fighter"), list) or raw.keys() & {"rules", "map", "round"}):
        book = load_rules(name)
        with within(name):
            _build_everything(book)
            _check_leaders(book.all(Fighter), book.rules)
            own = [fighter for fighter in book.all(Fighter) if fighter.kind in raw.get("fighter", {})]
            notes = [*inherited(say(), raw, load_rules(raw.get("extends", DEFAULT_RULES), folder), book)]
            notes += [cost_note(say(), book, one, why or one.role == "hero") for one in own]
            return "rules", [*review_rules(say(), raw, book)], notes
    scene = load_scene(name)
    with within(name):
        resolution = resolve(scene)
        list(unmet(scene.expect, as_json(resolution.end, resolution.events)))  # only its keys are judged here
        _check_leaders((*scene.fighters, *scene.rules.summons.values()), scene.rules)
        book = rules_of(raw, folder)
        amended = as_amended_by(raw, book)
        notes = [*inherited(say(), raw, book, amended)]
        notes += [cost_note(say(), amended, fighter, why) for fighter in scene.fighters]
        return "scene", [*review_scene(say(), raw, scene, book)], notes


def _build_everything(book: Rulebook) -> None:
    """A change to one entry can spoil another that starts from it, in a file that this one extends."""
    book = with_bosses(book)
    for section, entries in book.entries.items():
        for id_ in entries:
            book.get(section, id_)
    load_lore(book)


def _check_leaders(fighters: Iterable[Fighter], rules: Rules) -> None:
    """Nothing else looks at an `ai` until it is needed."""
    for fighter in fighters:
        tactic_of(fighter, rules)
