"""What all commands share: --lang, and help that comes from the message files."""

import re
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from itertools import pairwise

import click
from click.shell_completion import CompletionItem

from game.content.scenes import shipped_scenes
from game.model.errors import BadInput
from game.records.settings import Settings, language_of, load_settings
from game.rulesets import RULE_SETS
from game.text.language import LANGUAGES, Language


@cache
def say() -> Language:
    """Read straight off the arguments, since --help and errors can come before click gets to --lang."""
    words = [part for word in sys.argv[1:] for part in (word.split("=", 1) if word.startswith("--lang=") else [word])]
    asked = [code for flag, code in pairwise(words) if flag == "--lang" and code in LANGUAGES]
    settings = Settings()
    with suppress(BadInput):  # the game itself reports it; other commands have no use for the rest of the file
        settings = load_settings()
    return Language(asked[-1] if asked else language_of(settings))


def _placeholders(text: str) -> str:
    """FILE, SCENE and the like, in the language of the help."""
    return re.sub(r"\b[A-Z][A-Z_]+\b", lambda found: say().foreign("placeholder", found[0]), text)


class Command(click.Command):
    """Its help is `cli-NAME`; an option's is `cli-NAME-OPTION`, or else `cli-option-OPTION`."""

    within = ""  # the group that it belongs to

    def __init__(self, *args: object, **kwargs: object) -> None:
        super().__init__(*args, **kwargs)  # type: ignore[arg-type]
        self.params.append(click.Option(["--lang"], type=click.Choice(LANGUAGES), expose_value=False))

    @property
    def key(self) -> str:
        return f"cli-{self.within}{self.name}"

    def get_short_help_str(self, limit: int = 45) -> str:
        return say()(self.key).split("\n")[0]

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        self.help = say()(self.key)
        for option in self.get_params(ctx):
            if isinstance(option, click.Option):
                name = option.opts[-1].lstrip("-")
                own = f"{self.key}-{name}"
                option.help = say()(own if say().has(own) else f"cli-option-{name}")
                option.help, option.metavar = (
                    _placeholders(option.help),
                    option.metavar and _placeholders(option.metavar),
                )
        self.help = _placeholders(self.help)
        super().format_help(ctx, formatter)

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        return [_placeholders(piece) for piece in super().collect_usage_pieces(ctx)]

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section(say()("cli-examples")):
            for example in say()(f"{self.key}-examples").split("\n"):
                formatter.write(f"  {example}\n")


class Group(Command, click.Group):
    def add_command(self, cmd: click.Command, name: str | None = None) -> None:
        if isinstance(cmd, Command):
            cmd.within = f"{self.name}-"
        super().add_command(cmd, name)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """A command's options may stand before it too."""
        for at, word in enumerate(args if args and args[0].startswith("-") else ()):
            if (command := self.get_command(ctx, word)) and not _wants_a_value(ctx, command, args[at - 1]):
                own, others = self._sorted_out(ctx, args[:at])
                return super().parse_args(ctx, [*own, word, *others, *args[at + 1 :]])
        return super().parse_args(ctx, args)

    def _sorted_out(self, ctx: click.Context, words: list[str]) -> tuple[list[str], list[str]]:
        """This group's options with their values, and the other words."""
        mine = {name: option for option in _options(ctx, self) for name in option.opts}
        own: list[str] = []
        others: list[str] = []
        for before, word in pairwise(["", *words]):
            is_value = before in mine and not mine[before].is_flag
            (own if is_value or word == "--" or word.partition("=")[0] in mine else others).append(word)
        return own, others


def _options(ctx: click.Context, command: click.Command) -> list[click.Option]:
    return [option for option in command.get_params(ctx) if isinstance(option, click.Option)]


def _wants_a_value(ctx: click.Context, command: click.Command, word: str) -> bool:
    """In `--out round show`, the command is `show`."""
    family = [command, *(command.commands.values() if isinstance(command, click.Group) else ())]
    flags = {name for member in family for option in _options(ctx, member) if option.is_flag for name in option.opts}
    return re.fullmatch(r"--[\w-]+|-\w", word) is not None and word not in flags


ui_option = click.option("--ui", type=click.Choice(["terminal", "window", "text"]), default="terminal")


def _completing(names: Callable[[], Iterable[str]]) -> Callable[..., list[CompletionItem]]:
    """With those that begin as typed, or failing that with files."""

    def complete(_: click.Context, __: click.Parameter, typed: str) -> list[CompletionItem]:
        found = [CompletionItem(name) for name in names() if name.startswith(typed)]
        return found or [CompletionItem(typed, type="file")]

    return complete


complete_scene = _completing(shipped_scenes)
rules_option = click.option("--rules", metavar="R", shell_complete=_completing(lambda: RULE_SETS))
seed_option = click.option("--seed", type=click.IntRange(0, 2**63 - 1), metavar="N")
json_option = click.option("--json", "as_json", is_flag=True)
set_option = click.option("--set", "changes", multiple=True, metavar="KEY=VALUE")
