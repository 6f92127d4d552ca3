"""A round copied out for posting: prose, arithmetic, a status table and the map."""

import re
from collections.abc import Sequence

from game.core.sheet import Sheet
from game.core.view import View
from game.referee.messages import in_messages
from game.text.cells import cells, ljust
from game.text.diagram import diagram, tokens
from game.text.entries import thing
from game.text.language import Language, printable
from game.text.prose import Line
from game.text.sheets import ability_state, armed_with, condition, effects_shown, turns_left

Rows = Sequence[Sequence[str]]


def aligned(rows: Rows) -> list[str]:
    widths = [max(map(cells, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(ljust(cell, width) for cell, width in zip(row, widths, strict=True)).rstrip() for row in rows]


class Plain:
    limit = 0  # of a message's length, if there is one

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


def _unpinging(text: str) -> str:
    """No chat has an escape for a mention or for a backtick within code, so look-alikes stand in."""
    return text.replace("@", "\N{FULLWIDTH COMMERCIAL AT}").replace("`", "'")


class Discord(Markdown):
    limit = 2000

    def _text(self, text: str) -> str:
        return super()._text(_unpinging(text))

    def heading(self, text: str) -> list[str]:
        return ["", f"**{self._text(text)}**"]

    def line(self, line: Line) -> str:
        return self._text(line.text) + (f" `{_unpinging(line.sums)}`" if line.sums else "")

    def table(self, rows: Rows) -> list[str]:
        return self.block(aligned([[_unpinging(cell) for cell in row] for row in rows]))

    def block(self, rows: list[str]) -> list[str]:
        return super().block([*map(_unpinging, rows)])


class Telegram(Discord):
    """What its apps make of pasted text: markup is doubled signs, and a backslash escapes nothing."""

    limit = 4096

    def _text(self, text: str) -> str:
        text = re.sub(r"([*_~|])(?=\1)|\](?=\()", r"\g<0> ", _unpinging(text))
        return re.sub(r"^\*|\*$", "\N{ASTERISK OPERATOR}", text)  # it would join a heading's own


FORMATS = {"text": Plain(), "markdown": Markdown(), "bbcode": BBCode(), "discord": Discord(), "telegram": Telegram()}


def _state(say: Language, view: View, sheet: Sheet) -> str:
    words = condition(say, view, sheet)
    if sheet.present:
        for place, effect in enumerate(effects_shown(view.rules, sheet)):
            if turns := turns_left(sheet).get(effect):
                words[place] += f" ({say('sheet-turns-left', n=turns)})"
        cooling = {one.ability for one in sheet.cooldowns} - {sheet.marked.ability if sheet.marked else ""}
        used = [ability for ability in sheet.abilities if ability.name in cooling]
        words += [f"{say.name(one)} ({state})" for one in used if (state := ability_state(say, sheet, one))]
    return ", ".join(words)


def field_map(say: Language, view: View) -> list[str]:
    """With a line under it for each wind-up."""
    rows = diagram(say, view)
    for sheet in view.standing():
        if marked := sheet.marked:
            ability, lands = thing(view, marked.ability, sheet.id), view.round + 1 + marked.turns
            rows.append(say("bulletin-marked", who=sheet.spec, what=ability, round=lands))
    return rows


def status_table(say: Language, view: View) -> Rows:
    named = tokens(say, view)

    def row(sheet: Sheet) -> list[str]:
        return [
            named[sheet.id].strip(), say.name(sheet.spec), say.word(sheet.side), f"{sheet.at[0]} {sheet.at[1]}",
            f"{sheet.hp}/{sheet.max_hp}", *([str(sheet.body), str(sheet.helmet)] if view.ruleset.blow else []),
            armed_with(say, sheet), _state(say, view, sheet),
        ]  # fmt: skip

    columns = ["name", "side", "at", "hp", *(["body", "helmet"] if view.ruleset.blow else []), "weapon", "state"]
    sheets = sorted(view.fighters.values(), key=lambda sheet: sheet.side)
    rows = [["", *(say(f"table-{column}") for column in columns)], *map(row, sheets)]
    return rows if any(own[-1] for own in rows[1:]) else [own[:-1] for own in rows]  # to fit 80 columns more often


def _rows(style: Plain, lines: Sequence[Line]) -> list[str]:
    return [row for one in lines for row in (style.heading(one.text) if one.tone == "heading" else [style.line(one)])]


def _joined(rows: list[str]) -> str:
    return printable(re.sub("\n{3,}", "\n\n", "\n".join(rows)).strip("\n") + "\n")


def marked_up(markup: str, lines: Sequence[Line]) -> str:
    return _joined(_rows(FORMATS[markup], lines))


def bulletin(say: Language, markup: str, title: str, lines: Sequence[Line], view: View) -> str:
    style = FORMATS[markup]
    rows = style.heading(title) + _rows(style, lines)
    return _joined(rows + style.table(status_table(say, view)) + style.block(field_map(say, view)))


def messages_of(text: str, markup: str) -> list[str]:
    limit = FORMATS[markup].limit
    return in_messages(text, limit) if limit else [text.rstrip("\n")]


def with_cuts(say: Language, messages: Sequence[str]) -> str:
    """All in one text, with a line where each further message begins."""
    cuts = ["", *(f"\n\n{say('bulletin-cut', n=n + 1, of=len(messages))}\n\n" for n in range(1, len(messages)))]
    return "".join(cut + message for cut, message in zip(cuts, messages, strict=True)) + "\n"
