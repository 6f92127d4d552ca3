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
from game.core.view import View
from game.model.errors import BadInput
from game.model.scene import Scene
from game.records.home import write_whole
from game.referee import resolve
from game.referee.bulletin import FORMATS, Plain, marked_up, messages_of, with_cuts
from game.referee.carrying import Carrying
from game.referee.sheets import keep_as_character, posted_sheets, sheets_named
from game.referee.table import RefereeTable, new_table_file, table_file, table_setting
from game.text.language import LANGUAGES, Language
from game.text.names import find
from game.text.prose import Line

name_argument = click.argument("name", metavar="TABLE")
format_option = click.option("--format", "markup", type=click.Choice(list(FORMATS)), default="text")
png_option = click.option("--png", metavar="FILE")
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


def _post(text: str, markup: str, part: int | None = None) -> None:
    messages = messages_of(text, markup)
    if part and part > len(messages):
        raise BadInput("bulletin-no-part", n=len(messages)).at(f"--part {part}")
    show(messages[part - 1] if part else with_cuts(say(), messages).rstrip("\n"))


def _png_file(png: str | None) -> Path | None:
    """The suffix keeps a slip from writing over the posts or the table."""
    if png is not None and not png.lower().endswith(".png"):
        raise BadInput("bulletin-not-png").at(f"--png {png}")
    return None if png is None else Path(png)


def _draw(path: Path | None, view: View) -> None:
    if path:
        from game.referee.map_picture import map_picture  # slow to load

        write_whole(path, map_picture(say(), view))


@command.command("open", cls=Command)
@name_argument
@click.argument("scene_name", metavar="SCENE")
@rules_option
@seed_option
@ai_option
@format_option
@png_option
@click.option("--from", "old_name", metavar="OLD_TABLE")
@click.option("--company", is_flag=True)
@out_option
def open_(
    name: str, scene_name: str, rules: str | None, seed: int | None, leaders: tuple[str, ...], markup: str,
    png: str | None, old_name: str | None, company: bool,
) -> None:  # fmt: skip
    if company and old_name is None:
        raise BadInput("ruling-company-alone")
    picture, old = _png_file(png), None if old_name is None else RefereeTable.open(table_file(old_name))
    scene, book = table_setting(scene_name, rules)
    warn_of(say(), scene_name, side_warnings(scene))
    seed = next(n for n in (seed, scene.seed, randbelow(2**48)) if n is not None)
    carrying = Carrying(old.match, old.book, scene, book, company) if old else None
    older = table_file(name)
    table = RefereeTable.set_up(new_table_file(name), scene, book, seed, _leaders(scene, leaders), carrying)
    if older != table.slot.path:
        warn(say()("cli-older-table", name=older.stem))
    for line in carrying.report(say()) if carrying else ():
        warn(line.text)
    _post(table.bulletin(say(), markup), markup)
    _draw(picture, table.match.battle.view())


@command.command("read", cls=Command)
@name_argument
@posts_options
@out_option
@json_option
def read(name: str, posts: str, dice: str | None, as_json: bool) -> None:
    with _opened(name) as table:
        preview = table.preview(_text(posts), _text(dice))
        if as_json:
            print_json(preview.as_json(say()))
        else:
            _show_lines(preview.lines(say(), with_errors=False))
    preview.check()


@command.command("round", cls=Command)
@name_argument
@posts_options
@ai_option
@format_option
@png_option
@out_option
def round_(name: str, posts: str, dice: str | None, leaders: tuple[str, ...], markup: str, png: str | None) -> None:
    picture = _png_file(png)
    with _opened(name) as table:
        table.match.lead(_leaders(table.match.scene, leaders))
        table.resolve(_text(posts), _text(dice))
        _post(table.bulletin(say(), markup), markup)
        _draw(picture, table.match.battle.view())


@command.command("rule", cls=Command)
@name_argument
@click.argument("rulings", metavar="[RULING]...", nargs=-1)
@format_option
@out_option
def rule(name: str, rulings: tuple[str, ...], markup: str) -> None:
    with _opened(name) as table:
        lines = table.overrule(say(), "\n".join(rulings) or _text("-"))
        _post(marked_up(markup, lines), markup)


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
@png_option
@click.option("--part", type=click.IntRange(1), metavar="N")
@out_option
def show_(name: str, number: int | None, markup: str, as_json: bool, png: str | None, part: int | None) -> None:
    picture = _png_file(png)
    with _opened(name) as table:
        text = table.bulletin(say(), markup, number)
        view = table.match.view_after(number) if number else table.match.battle.view()
        if as_json:
            match = table.match.rewound(number or len(table.match.rounds))
            events = [event for round_ in match.rounds for event in round_.told]
            print_json(resolve.as_json(view, events if number else match.events))
        else:
            _post(text, markup, part)
        _draw(picture, view)


@command.command("sheet", cls=Command)
@name_argument
@click.argument("fighters", metavar="[FIGHTER]...", nargs=-1)
@format_option
@click.option("--save", is_flag=True)
@out_option
def sheet(name: str, fighters: tuple[str, ...], markup: str, save: bool) -> None:
    with _opened(name) as table:
        view = table.match.battle.view()
        sheets = sheets_named(table.match, fighters)
        _post(posted_sheets(say(), markup, view, sheets), markup)
        for one in sheets if save else ():
            warn(say()("ruling-sheet-saved", path=keep_as_character(say(), table.book, one)))
