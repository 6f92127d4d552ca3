import sys
from pathlib import Path

import click

from game.cli.command import Command, json_option, say, ui_option
from game.cli.output import print_json, show, warn
from game.content.reader import within
from game.records.games import open_game
from game.records.replays import first_difference
from game.records.saves import Slot, as_damage
from game.referee.bulletin import FORMATS, bulletin
from game.text.prose import Narrator


@click.command("replay", cls=Command)
@click.argument("path", metavar="FILE", type=click.Path(path_type=Path, readable=False))
@click.option("--verify", is_flag=True)
@click.option("--format", "markup", type=click.Choice(list(FORMATS)))
@json_option
@ui_option
def command(path: Path, verify: bool, markup: str | None, as_json: bool, ui: str) -> None:
    slot = Slot(path)
    save = slot.read()
    _, match = open_game(slot, save, checked=False)
    if verify or as_json:
        with within(path), as_damage(path):
            found = first_difference(match)
        if as_json:
            print_json({"rounds": len(match.rounds), "verified": not found, "differs_in_round": found and found.round})
        elif found:
            warn(say()("save-differs", file=path, n=found.round, what=found.what))
        else:
            show(say()("save-verified", file=path, n=len(match.rounds)))
        sys.exit(1 if found else 0)
    if markup:
        view = match.battle.view()
        lines = Narrator(say(), match.seed, reveal=True).tell_all(match.events, view)
        return show(bulletin(say(), markup, say().pick(save.title), lines, view))
    from game.cli.launch import launch
    from game.ui.screens.single_fight import watch_replay

    return launch(ui, lambda app: watch_replay(app, match))
