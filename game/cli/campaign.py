from collections import Counter
from collections.abc import Iterable
from datetime import date
from functools import partial
from secrets import randbelow

import click

from game.ai import LAB_AI
from game.ai.seats import checked_ai
from game.campaign.autoplay import Result, play_run
from game.campaign.campaign import seed_of_the_day
from game.campaign.loading import count_of_ranks
from game.campaign.lore import DIFFICULTIES
from game.campaign.records import read_records
from game.cli.command import Command, json_option, rules_option, say, seed_option, ui_option
from game.cli.output import print_json, show
from game.content.rulebook import DEFAULT_RULES, Rulebook, load_rules
from game.content.skirmish import heroes
from game.lab.estimates import share
from game.lab.report import with_interval
from game.model.errors import BadInput
from game.model.fighter import Fighter
from game.referee.bulletin import aligned
from game.text.chances import decimal
from game.text.names import find, names_of


@click.command("campaign", cls=Command)
@rules_option
@seed_option
@click.option("--hero", "hero_name", metavar="NAME")
@click.option("--difficulty", type=click.Choice(DIFFICULTIES), default="normal")
@click.option("--rank", type=click.IntRange(0, count_of_ranks()), default=0, metavar="N")
@click.option("--daily", is_flag=True)
@click.option("--autoplay", "runs", type=click.IntRange(1, 100_000), metavar="N")
@click.option("--ai", metavar="NAME")
@json_option
@ui_option
def command(
    rules: str | None,
    seed: int | None,
    hero_name: str | None,
    difficulty: str,
    rank: int,
    daily: bool,
    runs: int | None,
    ai: str | None,
    as_json: bool,
    ui: str,
) -> None:
    book = load_rules(rules or DEFAULT_RULES)
    ready = heroes(book)
    hero = ready[find(hero_name, dict(enumerate(map(names_of, ready))), "fighter")] if hero_name else None
    if daily and seed is not None:
        raise BadInput("road-daily-has-seed")
    seed = seed_of_the_day(date.today()) if daily else seed
    if runs:
        first = randbelow(1_000_000) if seed is None else seed
        leader = checked_ai(ai or LAB_AI, book.rules)
        play = partial(play_run, book, difficulty=difficulty, hero=hero, ai=leader, rank=rank)
        results = _gather(map(play, range(first, first + runs)))
        return _report(book, results, first, as_json)
    if ai:
        raise BadInput("road-ai-needs-autoplay")
    if as_json:
        raise BadInput("road-json-needs-autoplay")
    if rank and rank > (highest := read_records().open_rank):
        raise BadInput("road-rank-shut", n=rank, open=highest)
    return _play(ui, book, seed, difficulty, rank, hero)


def _play(ui: str, book: Rulebook, seed: int | None, difficulty: str, rank: int, hero: Fighter | None) -> None:
    from game.cli.launch import launch
    from game.ui.app import App
    from game.ui.road.start import RoadSetup
    from game.ui.screens.title import Title

    def open_first(app: App) -> None:
        app.push(Title(app))
        app.push(setup := RoadSetup(app, book, seed, difficulty, rank))
        if hero:
            setup.hero = hero
            setup.start()

    launch(ui, open_first)


def _gather(runs: Iterable[Result]) -> list[Result]:
    """Ctrl-C keeps the runs that were finished."""
    results: list[Result] = []
    try:
        results.extend(runs)
    except KeyboardInterrupt:
        if not results:
            raise
    return results


def _report(book: Rulebook, results: list[Result], seed: int, as_json: bool) -> None:
    runs, won = Counter(r.hero for r in results), Counter(r.hero for r in results if r.ending == "victory")
    deaths = Counter(result.fights for result in results if result.ending == "death")
    mean_fights = sum(result.fights for result in results) / len(results)
    bosses = [sum(result.bosses_beaten >= n for result in results) for n in (1, 2, 3)]
    if as_json:
        return print_json({
            "runs": len(results), "victories": won.total(), "mean_fights": mean_fights, "seed": seed,
            "deaths": deaths.total(), "deaths_by_fight": dict(sorted(deaths.items())),
            "bosses_beaten": bosses,
            "heroes": {hero: {"runs": runs[hero], "victories": won[hero]} for hero in sorted(runs)},
        })  # fmt: skip
    summary = say()(
        "road-autoplayed", n=len(results), seed=str(seed), rules=book.rules.name,
        deaths=deaths.total(), first=deaths[1], bosses=", ".join(map(str, bosses)),
        victories=with_interval(say(), share(won.total(), len(results))), fights=decimal(say(), mean_fights, 1),
    )  # fmt: skip
    rows = [[say().name(book.one(Fighter, hero)), f"{won[hero]} / {runs[hero]}"] for hero in sorted(runs)]
    return show("\n".join([summary, *(f"  {row}" for row in aligned(rows))]))
