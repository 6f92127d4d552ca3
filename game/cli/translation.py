"""Click's own words in the user's language."""

from collections.abc import Callable

import click

from game.text.language import Language


def translate_click(say: Callable[[], Language]) -> None:
    """Click asks gettext, which wants compiled catalogues and goes by the locale rather than by --lang."""

    def one(message: str) -> str:
        return say().foreign("click", message)

    def counted(singular: str, plural: str, count: int) -> str:
        return one(singular if count == 1 else plural)

    for module in (click.core, click.exceptions, click.formatting, click.parser, click.types):
        vars(module).update(_=one, ngettext=counted)
