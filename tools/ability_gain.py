"""What an AI makes of each cookbook ability, against a twin who lacks it: `python -m tools.ability_gain`."""

import re
import tomllib

import click
from msgspec import structs

from game.ai import TACTICS
from game.assets import ASSETS
from game.content.fields import generate
from game.content.rulebook import load_rules
from game.lab.batches import Trial, play_batch
from game.lab.contenders import YARDSTICK, face_off
from game.lab.estimates import share
from game.lab.matrix import Record
from game.model.fighter import Fighter
from game.model.magic import Ability


@click.command()
@click.option("--ai", type=click.Choice(list(TACTICS)), default="veteran")
@click.option("--rules", type=click.Choice(["d100", "combined"]), default="d100")  # the recipes' numbers suit these
@click.option("--size", default=1, help="Fighters a side.")
@click.option("--fights", default=200, help="From each end.")
@click.option("--seed", default=1)
def main(ai: str, rules: str, size: int, fights: int, seed: int) -> None:
    page = (ASSETS.parent / "docs" / "cookbook.md").read_text(encoding="utf-8")
    for recipe in map(tomllib.loads, re.findall(r"```toml\n(.*?)```", page, re.S)):
        for name in recipe.get("ability", ()):
            book = load_rules(rules).amended(recipe)
            twin = structs.replace(book.one(Fighter, YARDSTICK), ai=ai)
            bearer = structs.replace(twin, abilities=(*twin.abilities, book.one(Ability, name)))
            record = Record()
            for side, blue, red in (("blue", bearer, twin), ("red", twin, bearer)):
                scene = face_off(book, generate("meadow", 1), [blue] * size, [red] * size)
                record += Record.of(play_batch(Trial(scene), seed, range(fights)).tally, side)
            won = share(record.wins, record.wins + record.losses)
            click.echo(f"{name:<10}{won.value:.0%} ({won.low:.0%} to {won.high:.0%}), {record.stalemates} stalemates")


if __name__ == "__main__":
    main()
