from os.path import relpath
from pathlib import Path

import click

from game.cli.command import Command, json_option, rules_option, say
from game.cli.output import print_json, show
from game.content.rulebook import DEFAULT_RULES, SECTIONS, Rulebook, load_rules, shipped_rules
from game.content.switches import armoury_settings, starter, switches, written
from game.model.errors import BadInput
from game.records.home import write_whole
from game.text.cells import wrap
from game.text.language import printable
from game.text.sheets import numbers


@click.command("rules", cls=Command)
@click.argument("name", metavar="[RULES]", required=False)
@rules_option
@click.option("--list", "section", type=click.Choice(list(SECTIONS)))
@click.option("--starter", "path", type=click.Path(path_type=Path), metavar="FILE")
@json_option
def command(name: str | None, rules: str | None, section: str | None, path: Path | None, as_json: bool) -> None:
    name = name or rules or DEFAULT_RULES
    book = load_rules(name)
    if path:
        if path.exists():
            raise BadInput("rule-file-exists").at(str(path))
        shipped = book is shipped_rules(book.rules.base)
        extends = book.rules.base if shipped else _path_from(path.parent, name)
        write_whole(path, starter(say(), book, extends).encode())
        show("\n".join(wrap(printable(say()("rule-starter-written", file=path)), 79)))
    elif section:
        _list_entries(book, section, as_json)
    else:
        _list_switches(book, as_json)


def _path_from(folder: Path, name: str) -> str:
    try:
        return Path(relpath(Path(name).resolve(), folder.resolve())).as_posix()
    except ValueError:  # no relative path leads to another Windows drive
        return Path(name).resolve().as_posix()


def _list_switches(book: Rulebook, as_json: bool) -> None:
    armoury = armoury_settings(say(), book)
    for switch in (*switches(say(), book), *armoury):
        if as_json:
            print_json(switch._asdict() | ({"key": f"armoury.{switch.key}"} if switch in armoury else {}))
            continue
        if switch is armoury[0]:
            show("\n[armoury]")
        values = " | ".join(dict.fromkeys([written(switch.value).strip('"'), *switch.choices]))
        show(f"{switch.key} = {values}  [{say().word(switch.source)}]")
        show(_indented(switch.meaning))


def _list_entries(book: Rulebook, section: str, as_json: bool) -> None:
    if not book.allows(section):
        raise BadInput("error-foreign-key", rules=book.rules.base, word=section)
    for entry in (*book.borrowed(section), *book.all(SECTIONS[section], section)):
        figures = numbers(say(), book.rules, entry)
        if as_json:
            print_json({"id": entry.name, "source": entry.source, "price": entry.price, "numbers": figures})
        else:
            price = f", {say()('rule-price', n=str(entry.price))}" if entry.price else ""
            show(f"{entry.name}: {say().name(entry)}{price}  [{say().word(entry.source)}]")
            show(_indented(f"{figures}{'. ' * bool(figures)}{say().pick(entry.about)}"))


def _indented(text: str) -> str:
    return "\n".join(wrap(text, 79, "    ", "    "))
