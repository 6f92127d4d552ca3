import json
import sys

import click

from game.cli.command import Command, json_option, rules_option, say
from game.cli.output import print_json, show, warn, warn_of
from game.content.reader import within
from game.content.scenes import load_scene
from game.content.sides import side_warnings
from game.model.errors import BadInput
from game.referee import resolve
from game.referee.bulletin import FORMATS, bulletin
from game.text.prose import Narrator


@click.command("resolve", cls=Command)
@click.argument("scenes", metavar="SCENE...", nargs=-1, required=True)
@rules_option
@json_option
@click.option("--format", "markup", type=click.Choice(list(FORMATS)), default="text")
def command(scenes: tuple[str, ...], rules: str | None, as_json: bool, markup: str) -> None:
    status = 0
    for name in scenes:
        try:
            status = max(status, _resolve(name, rules, as_json, markup))
        except BadInput as error:
            warn(say().error(error))
            status = 2
    sys.exit(status)


def _resolve(name: str, rules: str | None, as_json: bool, markup: str) -> int:
    scene = load_scene(name, rules)
    warn_of(say(), name, side_warnings(scene))
    with within(name):
        resolution = resolve.resolve(scene)
        result = resolve.as_json(resolution.end, resolution.events)
        unmet = list(resolve.unmet(scene.expect, result))
    if as_json:
        print_json(result)
    else:
        lines = Narrator(say(), scene.seed or 0, reveal=True).tell_all(resolution.events, resolution.end)
        show(bulletin(say(), markup, say().pick(scene.title, scene.name), lines, resolution.end))
    for path, *values in unmet:
        expected, found = (json.dumps(value, ensure_ascii=False, default=str) for value in values)
        warn(say()("cli-unmet", file=name, path=path, expected=expected, found=found))
    return 1 if unmet else 0
