"""Scores the thread reader on files of posts: read right, rightly refused, wrongly refused, misread.

    python -m tools.score_posts tests/referee/posts/fresh_a.toml [--show]

The files are as in tests/referee/posts/. A scene is looked for beside the file, and then there.
"""

import re
import tempfile
import tomllib
from collections import Counter
from pathlib import Path

import click

from game.referee.preview import Preview
from game.referee.table import RefereeTable, table_setting
from game.text.language import Language

FOLDER = Path(__file__).parent.parent / "tests" / "referee" / "posts"
_OWN_HEALING = re.compile(r"^(([^:]+):.*?\bheal) \2(\b)")
ENGLISH = Language("en")
VERDICTS = ("read right", "rightly refused", "wrongly refused", "misread")


def reading(preview: Preview, say: Language = ENGLISH) -> list[str]:
    posted = (sheet for sheet in preview.fighters() if sheet.id in preview.reading.posts)
    return sorted(f"{sheet.name}: {preview.orders(say, sheet)}" for sheet in posted)


def wanted(post: dict[str, str]) -> list[str]:
    """Nothing, for a post that must be refused. Remarks after the orders are dropped."""
    parts = re.split(r"[;.] |\n", post.get("right") or post.get("meant", ""))
    if re.match(r"(?:an )?error|refus", parts[0], re.IGNORECASE):
        return []
    orders = (re.sub(r", (?:since|with|and) .*|\.$", "", part.strip()) for part in parts)
    return sorted(part for part in orders if re.match(r"[^:]+: [a-z]", part))


def verdict(preview: Preview, post: dict[str, str]) -> str:
    # "heal" and "heal" with one's own name are one order.
    found, right = ([_OWN_HEALING.sub(r"\1\3", one) for one in side] for side in (reading(preview), wanted(post)))
    if preview.reading.errors:
        return "wrongly refused" if right else "rightly refused"
    # A post that is passed over in silence leaves its fighter frozen, which is a misreading too.
    # An attack that is wanted with no target may have any.
    pattern = re.sub(r"attack(?=\\ \\\(|,|$)", "attack[^,(;]*?", re.escape("; ".join(right)))
    return "read right" if right and re.fullmatch(pattern, "; ".join(found)) else "misread"


@click.command(help=__doc__)
@click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--show", is_flag=True, help="Print each post that is wrongly refused or misread.")
def main(files: tuple[Path, ...], show: bool) -> None:
    say, tables = ENGLISH, dict[Path, RefereeTable]()
    with tempfile.TemporaryDirectory() as folder:
        for path in files:
            file, counts = tomllib.loads(path.read_text("utf-8")), Counter[str]()
            for number, post in enumerate(file.get("post", ()), 1):
                name = post.get("scene", file.get("scene", "bridge.toml"))
                scene = next(
                    (one for one in (path.parent / name, FOLDER / name) if one.is_file()), FOLDER / "bridge.toml"
                )
                if scene not in tables:
                    tables[scene] = RefereeTable.set_up(
                        Path(folder, str(len(tables))), *table_setting(str(scene)), 1, {}
                    )
                preview = tables[scene].preview(post["text"])
                counts[result := verdict(preview, post)] += 1
                if show and result in VERDICTS[2:]:
                    got = "; ".join(preview.errors(say) or reading(preview, say))
                    right = "; ".join(wanted(post)) or "an error"
                    click.echo(f"--- {number}: {result}\n{post['text'].strip()}\n  wanted: {right}\n  got: {got}")
            if counts:
                click.echo(f"{path.name}: " + ", ".join(f"{counts[one]} {one}" for one in VERDICTS))


if __name__ == "__main__":
    main()
