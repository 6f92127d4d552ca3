import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from secrets import randbelow

import click

from game.ai.seats import leaders_in
from game.cli.command import Command, Group, json_option, rules_option, say, seed_option
from game.cli.out_file import out_option
from game.cli.output import print_json, show, warn, warn_of
from game.content import schema
from game.content.piped import piped_text
from game.content.reader import MAX_BYTES, read_text, within
from game.content.sides import side_warnings
from game.model.errors import BadInput
from game.model.scene import Scene
from game.referee import resolve
from game.referee.bulletin import FORMATS, Plain
from game.referee.table import RefereeTable, new_table_file, table_file, table_setting
from game.text.language import LANGUAGES, Language
from game.text.names import find
from game.text.prose import Line

name_argument = click.argument("name", metavar="TABLE")
format_option = click.option("--format", "markup", type=click.Choice(list(FORMATS)), default="text")
ai_option = click.option("--ai", "leaders", multiple=True, metavar="SIDE=AI")


@click.group("table", cls=Group)
def command() -> None:
    pass


def posts_options(function: Callable[..., None]) -> Callable[..., None]:
    return click.argument("posts", default="-")(click.option("--dice", metavar="FILE")(function))


def _text(source: str | None) -> str:
    if source is None:
        return ""
    with within(source):
        if source != "-":
            return read_text(Path(source))
        if sys.stdin is None:
            return ""
        if sys.stdin.isatty():
            warn(say()("table-paste"))
            return sys.stdin.read()
        return piped_text(sys.stdin.buffer.read(MAX_BYTES + 1))


def _leaders(scene: Scene, written: tuple[str, ...]) -> dict[str, str]:
    sides = {side: [side, *(Language(code).word(side) for code in LANGUAGES)] for side in scene.sides}
    leaders = {}
    for pair in written:
        side, equals, ai = pair.rpartition("=")
        with within(f"--ai {pair}"):
            if not equals:
                raise BadInput("table-bad-leader")
            ai = schema.choice(ai, [*leaders_in(scene.rules), "none"])
            leaders[find(side, sides, "word")] = "" if ai == "none" else ai
    return leaders


@contextmanager
def _opened(name: str) -> Iterator[RefereeTable]:
    table = RefereeTable.open(path := table_file(name))
    yield table
    if table.slot.path != path:
        warn(say()("save-moved", path=table.slot.path))


def _show_lines(lines: list[Line]) -> None:
    show("\n".join(Plain().line(line) for line in lines))


@command.command("open", cls=Command)
@name_argument
@click.argument("scene_name", metavar="SCENE")
@rules_option
@seed_option
@ai_option
@format_option
@out_option
def open_(
    name: str, scene_name: str, rules: str | None, seed: int | None, leaders: tuple[str, ...], markup: str
) -> None:
    scene, book = table_setting(scene_name, rules)
    warn_of(say(), scene_name, side_warnings(scene))
    seed = next(n for n in (seed, scene.seed, randbelow(2**48)) if n is not None)
    older = table_file(name)
    table = RefereeTable.set_up(new_table_file(name), scene, book, seed, _leaders(scene, leaders))
    if older != table.slot.path:
        warn(say()("cli-older-table", name=older.stem))
    show(table.bulletin(say(), markup))


@command.command("read", cls=Command)
@name_argument
@posts_options
@out_option
def read(name: str, posts: str, dice: str | None) -> None:
    with _opened(name) as table:
        _show_lines(table.read(say(), _text(posts), _text(dice)))


@command.command("round", cls=Command)
@name_argument
@posts_options
@ai_option
@format_option
@out_option
def round_(name: str, posts: str, dice: str | None, leaders: tuple[str, ...], markup: str) -> None:
    with _opened(name) as table:
        table.match.lead(_leaders(table.match.scene, leaders))
        table.resolve(_text(posts), _text(dice))
        show(table.bulletin(say(), markup))


@command.command("rule", cls=Command)
@name_argument
@click.argument("rulings", metavar="[RULING]...", nargs=-1)
@out_option
def rule(name: str, rulings: tuple[str, ...]) -> None:
    with _opened(name) as table:
        _show_lines(table.overrule(say(), "\n".join(rulings) or _text("-")))


@command.command("undo", cls=Command)
@name_argument
@out_option
def undo(name: str) -> None:
    with _opened(name) as table:
        show(say()("table-undone", n=table.undo()))


@command.command("show", cls=Command)
@name_argument
@click.option("--round", "number", type=int, metavar="N")
@format_option
@json_option
@out_option
def show_(name: str, number: int | None, markup: str, as_json: bool) -> None:
    with _opened(name) as table:
        text = table.bulletin(say(), markup, number)
        if as_json:
            match = table.match.rewound(number or len(table.match.rounds))
            events = [event for round_ in match.rounds for event in round_.told]
            view = table.match.view_after(number) if number else match.battle.view()
            print_json(resolve.as_json(view, events if number else match.events))
        else:
            show(text)
