"""A round copied out for posting: prose, arithmetic, a status table and the map."""

import re
from collections.abc import Sequence

from game.core.sheet import Sheet
from game.core.view import View
from game.text.diagram import diagram, tokens
from game.text.language import Language, printable
from game.text.prose import Line
from game.text.sheets import armed_with, condition

Rows = Sequence[Sequence[str]]


def aligned(rows: Rows) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip() for row in rows]


class Plain:
    def heading(self, text: str) -> list[str]:
        return ["", f"== {text} =="]

    def line(self, line: Line) -> str:
        return line.flat

    def table(self, rows: Rows) -> list[str]:
        return self.block(aligned(rows))

    def block(self, rows: list[str]) -> list[str]:
        return ["", *rows]


class Markdown(Plain):
    def _text(self, text: str) -> str:
        text = re.sub(r"[\\`*_\[\]<>|~#&!@$]|(?<=\w)[.:](?=[\w/])", r"\\\g<0>", text)
        return re.sub(r"^(\d*)([-+=.)])", r"\1\\\2", text)

    def heading(self, text: str) -> list[str]:
        return ["", f"### {self._text(text)}", ""]

    def line(self, line: Line) -> str:
        sums = line.sums.replace("`", "'")
        return f"- {self._text(line.text)}" + (f" `{sums}`" if sums else "")

    def table(self, rows: Rows) -> list[str]:
        head, *body = ("| " + " | ".join(map(self._text, row)) + " |" for row in rows)
        return ["", head, "|" + "---|" * len(rows[0]), *body]

    def block(self, rows: list[str]) -> list[str]:
        return ["", "```", *rows, "```"]


class BBCode(Plain):
    def _text(self, text: str) -> str:
        # Forums agree on no way to escape a bracket, so look-alikes stand in.
        return text.translate(str.maketrans("[]", "()"))

    def heading(self, text: str) -> list[str]:
        return ["", f"[b]{self._text(text)}[/b]"]

    def line(self, line: Line) -> str:
        return self._text(line.text) + (f" [i]{self._text(line.sums)}[/i]" if line.sums else "")

    def block(self, rows: list[str]) -> list[str]:
        return ["", "[code]", *map(self._text, rows), "[/code]"]


FORMATS = {"text": Plain(), "markdown": Markdown(), "bbcode": BBCode()}


def status_table(say: Language, view: View) -> Rows:
    named = tokens(say, view)

    def row(sheet: Sheet) -> list[str]:
        return [
            named[sheet.id].strip(), say.name(sheet.spec), say.word(sheet.side), f"{sheet.at[0]} {sheet.at[1]}",
            f"{sheet.hp}/{sheet.max_hp}", *([str(sheet.body), str(sheet.helmet)] if view.ruleset.blow else []),
            armed_with(say, sheet), ", ".join(condition(say, view, sheet)),
        ]  # fmt: skip

    columns = ["name", "side", "at", "hp", *(["body", "helmet"] if view.ruleset.blow else []), "weapon", "state"]
    sheets = sorted(view.fighters.values(), key=lambda sheet: sheet.side)
    rows = [["", *(say(f"table-{column}") for column in columns)], *map(row, sheets)]
    return rows if any(own[-1] for own in rows[1:]) else [own[:-1] for own in rows]  # to fit 80 columns more often


def bulletin(say: Language, markup: str, title: str, lines: Sequence[Line], view: View) -> str:
    style = FORMATS[markup]
    rows = style.heading(title)
    for line in lines:
        rows += style.heading(line.text) if line.tone == "heading" else [style.line(line)]
    rows += style.table(status_table(say, view)) + style.block(diagram(say, view))
    return printable(re.sub("\n{3,}", "\n\n", "\n".join(rows)).strip("\n") + "\n")
