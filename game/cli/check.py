import sys
from pathlib import Path

import click

from game.cli.command import Command, say
from game.cli.output import show
from game.content.reader import within
from game.content.rulebook import load_rules
from game.content.scenes import load_scene, read_scene, rules_of
from game.model.errors import BadInput
from game.records.characters import read_character
from game.records.settings import Settings, read_settings
from game.referee.resolve import as_json, resolve, unmet
from game.text.language import printable


@click.command("check", cls=Command)
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
def command(files: tuple[str, ...]) -> None:
    faults = 0
    for name in files:
        try:
            show(printable(say()("cli-checked", file=name, kind=_check(name))))
        except BadInput as error:
            click.echo(say().error(error), err=True)
            faults += 1
    sys.exit(2 if faults else 0)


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
