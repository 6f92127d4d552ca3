"""Why a text isn't TOML. The parser says only where it stopped, and in English; the line there shows the slip."""

import re
from typing import NamedTuple

from game.model.errors import BadInput

_STOP = re.compile(r"(.*) \(at (?:line (\d+), column (\d+)|end of document)\)", re.DOTALL)
_STRING = re.compile(r""""(?:[^"\\\n]|\\.)*+"|'[^'\n]*+\'""")
_LONGEST_LINE = 400  # of what is searched, so that no pattern can stall on a long one


class _Slip(NamedTuple):
    """Patterns for the parser's reason, and for the line with a NUL where it stopped. A message may quote `word`."""

    reason: str
    line: str
    key: str


_AFTER_VALUE = "Expected newline|Unclosed"
_IN_KEY = r"Invalid statement|Invalid initial|Expected '[=\]]"
_BARE = r"(?P<word>[^\s=\[\]{},#\"'][^=\[\]{},#\"]*?)\s*(?:[,\]}#]|$)"
# The first that fits is told.
_SLIPS = (
    _Slip("Unescaped|Invalid hex|Escaped character", "", "toml-backslash"),
    _Slip("Cannot declare", r"^\s*\[\s*(?P<word>fighter|round)\s*\0", "toml-list-of-tables"),
    _Slip("Cannot declare", r"^\s*\[\s*(?P<word>.*?)\s*\0", "toml-table-twice"),
    _Slip("Cannot overwrite|Cannot mutate", r"^\s*\[+\s*(?P<word>.*?)\s*\0", "toml-table-clash"),
    _Slip("Duplicate inline", r"(?P<word>[\w-]+)\s*=[^=]*\0", "toml-key-twice"),
    _Slip("Cannot overwrite|Cannot mutate|Cannot redefine", r"^\s*(?P<word>.*?)\s*=", "toml-key-twice"),
    _Slip("", r"\0[“”«»„‘’]|=\s*\"[^\"]*[”»“][^\"]*\0$", "error-curly-quotes"),
    _Slip("", r"\0\s*(?://|;|--|/\*)", "toml-comment"),
    _Slip("Invalid statement", r"^\s*\0\{", "toml-json"),
    _Slip("", r"\0[−–—]\s*\d", "toml-minus"),
    _Slip("Illegal character '\\\\n|Found invalid character '\\\\n|Unterminated|Expected \"'", "", "toml-open-quote"),
    _Slip("Illegal character|Found invalid character", "", "toml-unseen"),
    _Slip("", r"\0[\x01-\x08\xad\u200b-\u200f\u2060]", "toml-unseen"),
    _Slip("Expected '=' after", r"(?P<word>[\w-]+)\s*\0:", "toml-colon"),
    _Slip(_IN_KEY, r"(?P<word>(?:\w[\w -]*)?\0\w[\w -]*?)\s*[.=\]]", "toml-key"),
    _Slip("Expected '\\]|Invalid initial|Expected newline", r"^\s*\[+[^=\[]*$(?<!,)", "toml-heading"),
    _Slip("Invalid initial|Unclosed inline", r"\0\s*(?:#|$)|,\s*\0\}", "toml-braces"),
    _Slip("Invalid value", r"=\s*\0(?:#|$|[,}])", "toml-no-value"),
    _Slip("Invalid value", r"(?i)\0(?P<word>true|false|yes|no|on|off|да|нет)\s*(?:[,}#]|$)", "toml-boolean"),
    _Slip("Invalid value", r"\0\(", "toml-list"),
    _Slip("Invalid value|Unclosed array", r"^\s*\0(?:[\w.-]+\s*=|\[\[)|^\s*\[+\0[\w.]+\]|^\s*\0$", "toml-open-list"),
    _Slip("Expected newline", r"=\s*[+-]?(?:\d+\0(?:,\d+|\.|%| ?\d+)|0\0\d+|\d+ \0\d{3})\s*(?:#|$)", "toml-number"),
    _Slip("Invalid value", r"\0\.\d", "toml-number"),
    _Slip("Expected newline", r"\0,\s*(?:#|$)", "toml-last-comma"),
    _Slip("Expected newline", r"(?:\s\0|\0,\s*)[\w.-]+\s*=", "toml-one-a-line"),
    _Slip("Expected newline", r"\0,", "toml-list"),
    _Slip("Unclosed", r"(?:^|\s)\0(?:[\"'{\[]|\d+\s*[,\]]|[\w-]+\s*=)", "toml-comma"),
    _Slip(_AFTER_VALUE, r"[\"']\0[^\s\]},]", "toml-inner-quote"),
    _Slip(_AFTER_VALUE, r"[=\[,]\s*(?P<word>[\w+-]+ *\0[^\s=\[\]{},#\"][^=\[\]{},#\"]*?)\s*(?:[,\]}#]|$)", "toml-text"),
    _Slip("Invalid value", r"\0" + _BARE, "toml-text"),
    _Slip("Unclosed array", "", "toml-open-list"),
    _Slip("Expected newline", r"\0[\]}]", "toml-stray-bracket"),
    _Slip("Invalid statement|Expected '=' after", r"\w|[^\s\0]{2}", "toml-no-key"),
)


def explain(text: str, error: ValueError) -> BadInput:
    stop = _STOP.fullmatch(str(error))
    if not stop:  # a number of more digits than Python will read
        return BadInput("error-range", found="…", least=str(-(2**63)), most=str(2**63 - 1))
    reason, lines = stop[1], text.rstrip().split("\n")
    number = min(int(stop[2] or len(lines)), len(lines))
    column = int(stop[3]) - 1 if stop[2] == str(number) else len(lines[number - 1])
    if unclosed := _unclosed(text, reason, ended=not stop[2]):
        return unclosed
    line = lines[number - 1]
    marked = f"{line[:column][-_LONGEST_LINE:]}\0{line[column:][:_LONGEST_LINE]}"
    shown = marked.replace("\0", "").strip()[:80]
    for slip in _SLIPS:
        if re.match(slip.reason, reason) and (found := re.search(slip.line, marked)):
            word = (found.groupdict().get("word") or "").replace("\0", "").strip()[:60]
            code = f"U+{ord(line[column : column + 1] or ' '):04X}"
            return BadInput(slip.key, line=str(number), text=shown, word=word, code=code)
    return BadInput("error-toml", line=str(number), column=str(column + 1), text=shown)


def _unclosed(text: str, reason: str, ended: bool) -> BadInput | None:
    """The parser notices these only at the end of the file, far from where they were opened."""
    if not ended:
        return None
    for quotes in ('"""', "'''"):
        if text.count(quotes) % 2:
            return _at("toml-open-text", text, text.rindex(quotes), word=quotes)
    if reason.startswith('Expected "\'"'):
        return _at("toml-open-quote", text, text.rindex("'"))
    if reason.startswith(("Unclosed array", "Invalid value")):
        bare = _STRING.sub(lambda string: " " * len(string[0]), text)
        if bare.count("[") > bare.count("]") and (opened := [*re.finditer(r"= *+\[", bare)]):
            return _at("toml-open-list", text, opened[-1].start())
    return None


def _at(key: str, text: str, place: int, word: str = "") -> BadInput:
    number = text.count("\n", 0, place)
    return BadInput(key, line=str(number + 1), text=text.split("\n")[number].strip()[:80], word=word)
