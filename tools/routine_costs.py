"""What each ordinary contract costs a hero who follows a routine, and one whom a master leads.

`python -m tools.routine_costs`. A cost is the share of the hero's HP and armour that is gone; a death costs it all.
"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import ceil
from statistics import fmean

import click
from msgspec import structs

from game.ai.seats import fight_out, seat
from game.campaign.loading import load_lore, with_bosses
from game.campaign.lore import Encounter
from game.content.rulebook import load_rules
from game.content.skirmish import heroes, skirmish
from game.core.dice import derive
from game.core.sheet import Sheet
from game.model.fighter import Fighter
from game.rulesets import begin

ROUTINES = ("all_out", "attack_and_guard", "guard_first", "best_ability")
DEARER, POINTS = 1.25, 0.05  # a routine is beaten when it costs so many times the master's cost, and so much more


def _substance(sheet: Sheet) -> int:
    return (sheet.hp + sheet.body + sheet.helmet) * sheet.alive


def cost_of(encounter: Encounter, rules: str, leader: str, fights: int, seed: int) -> float:
    """The heroes without spells take turns, alone and fresh. Every leader meets the same ground and dice."""
    book = load_rules(rules)
    fighters = [hero for hero in heroes(book) if not hero.spells]
    foes = [book.one(Fighter, kind) for kind in encounter.foes]
    foes = [structs.replace(foe, hp=ceil(foe.hp * encounter.vigour / 100)) for foe in foes]
    costs = []
    for fight in range(fights):
        dice, companies = derive(seed, encounter.name, fight), {"blue": [fighters[fight % len(fighters)]], "red": foes}
        scene = skirmish(book, encounter.ground or "meadow", dice, companies, {"blue": leader, "red": "veteran"})
        with begin(scene, dice) as battle:
            hero = next(sheet for sheet in battle.view().standing() if sheet.side == "blue")
            fight_out(battle, seat(battle.view(), dice))
            costs.append(1 - _substance(battle.view().fighters[hero.id]) / _substance(hero))
    return fmean(costs)


def _row(encounter: Encounter, leaders: tuple[str, ...], rules: str, fights: int, seed: int) -> list[float]:
    return [cost_of(encounter, rules, leader, fights, seed) for leader in leaders]


@click.command()
@click.argument("names", nargs=-1)
@click.option("--rules", type=click.Choice(["d100", "combined", "d6"]), default="combined")
@click.option("--best", default="master", help="Who the routines are set against.")
@click.option("--fights", default=16, help="For each contract and leader.")
@click.option("--seed", default=1)
@click.option("--jobs", default=1)
def main(names: tuple[str, ...], rules: str, best: str, fights: int, seed: int, jobs: int) -> None:
    every = load_lore(with_bosses(load_rules(rules))).encounters.values()
    chosen = [one for one in every if (one.name in names if names else one.place == "site")]
    leaders, rows = (best, *ROUTINES), []
    click.echo(f"{'':<20}" + "".join(f"{name:>18}" for name in leaders))
    with ProcessPoolExecutor(jobs) as pool:
        played = pool.map(partial(_row, leaders=leaders, rules=rules, fights=fights, seed=seed), chosen)
        for encounter, row in zip(chosen, played, strict=True):
            rows.append(row)
            click.echo(f"{encounter.name:<20}" + "".join(f"{cost:>18.0%}" for cost in row))
    beaten = [[cost >= max(row[0] * DEARER, row[0] + POINTS) for cost in row[1:]] for row in rows]
    click.echo(f"{'mean':<20}" + "".join(f"{fmean(column):>18.1%}" for column in zip(*rows, strict=True)))
    click.echo(
        f"{'clearly dearer in':<38}" + "".join(f"{fmean(column):>18.0%}" for column in zip(*beaten, strict=True))
    )
    click.echo(f"All four are clearly dearer in {sum(map(all, beaten))} of {len(rows)} contracts.")


if __name__ == "__main__":
    main()
