import sys
from pathlib import Path

import click

from game.cli.command import Command, say
from game.cli.output import show, warn
from game.content.reader import within
from game.content.rulebook import load_rules
from game.content.scenes import load_scene, read_scene, rules_of
from game.model.errors import BadInput
from game.records.characters import read_character
from game.records.games import open_game
from game.records.saves import Slot
from game.records.settings import Settings, read_settings
from game.referee.resolve import as_json, resolve, unmet


@click.command("check", cls=Command)
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
def command(files: tuple[str, ...]) -> None:
    faults = 0
    for name in files:
        try:
            if name.endswith((".json", ".json.bak")):
                _check_save(Slot(Path(name)))
                show(say()("save-checked", file=name))
            else:
                show(say()("cli-checked", file=name, kind=_check(name)))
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


def _check(name: str) -> str:
    """Tells what kind of file it is by its keys."""
    raw, folder = read_scene(name)
    if "character" in raw:
        with within(name):
            book = rules_of(raw, folder)
        read_character(book, Path(name))
        return "character"
    if raw.keys() & set(Settings.__struct_fields__):
        read_settings(Path(name))
        return "settings"
    if "extends" in raw or not (isinstance(raw.get("fighter"), list) or raw.keys() & {"rules", "map", "round"}):
        load_rules(name)
        return "rules"
    scene = load_scene(name)
    with within(name):
        resolution = resolve(scene)
        list(unmet(scene.expect, as_json(resolution.end, resolution.events)))  # only its keys are judged here
    return "scene"
