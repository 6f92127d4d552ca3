"""Draws rules files, runs each that `check` accepts through the other commands, and exits 1 if one of them fails.

python -m tools.check_rules_files --files 200 --keep failures
"""

import io
import os
import signal
import sys
import traceback
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time
from unittest.mock import patch

import click
import tomli_w
from tcod.console import Console

from game.campaign import campaign, chronicle, town
from game.campaign.autoplay import next_choice
from game.campaign.morgue import morgue
from game.cli import landsknecht
from game.cli.command import say
from game.content.rulebook import Rulebook, load_rules
from game.content.scenes import load_scene
from game.model.errors import BadInput
from game.model.fighter import Fighter
from game.records.match import Match
from game.records.saves import Slot
from game.records.settings import Settings
from game.text.language import LANGUAGES, Language
from game.ui.app import App
from game.ui.program import Key
from game.ui.road.wording import item_for
from game.ui.screens.single_fight import SingleFight
from tools.random_rules import draw_rules

_TYPED = ("attack", "attack, attack", "approach B", "defend", "end", "odds", "look A", "look B", "help", "heal", "1")
_KEYS = ("a", "a", "d", "enter", "enter", "right", "right", "tab", "u", "c", "x", "h", "escape")


class OutOfTime(BaseException):
    """Nothing in the game catches it."""


def _command(*words: object, typed: Sequence[str] = ()) -> None:
    given, out = io.TextIOWrapper(io.BytesIO("\n".join(typed).encode())), io.StringIO()
    arguments = [str(word) for word in words]
    say.cache_clear()
    try:
        with patch.multiple(sys, argv=["landsknecht", *arguments], stdin=given, stdout=out, stderr=out):
            landsknecht.main(arguments, standalone_mode=False)
    except SystemExit as leaving:
        if leaving.code == 130:  # the lab catches Ctrl-C to report what it has
            raise KeyboardInterrupt from None
        if leaving.code:
            raise BadInput("refused", output=out.getvalue()[-300:]) from None
    finally:
        say.cache_clear()


def _press_keys(scene: Path, seed: int, language: str) -> None:
    app, luck = App(Settings(animation="off"), Language(language)), Random(seed)
    SingleFight(app, Match.begin(load_scene(str(scene)), seed)).start()
    for key in luck.choices(_KEYS, k=20):
        for _ in range(4):
            if app.done:
                return
            app.tick(0)
        if not app.done:
            app.draw(Console(80, 24))
            app.handle(Key(key))


def _wander(book: Rulebook, hero: Fighter, seed: int, language: str) -> None:
    """A rich party's choices at random, as the screens word them, through a save now and then."""
    journey, luck, slot = campaign.set_out(book, hero, seed), Random(seed), Slot.fresh("campaign")
    journey.run.gold = 100_000
    town.arrive(journey)
    for step in range(40):
        if step % 13 == 12:
            chronicle.keep(journey, slot)
            journey = chronicle.reopen(slot, slot.read())
        if journey.run.stage == "over":
            break
        if journey.run.stage == "fight":
            campaign.choose(journey, next_choice(journey, set()))
            continue
        offered = (*campaign.choices(journey), *campaign.kit_choices(journey))
        among = [choice for choice in offered if choice.price <= journey.run.gold and not choice.is_hopeless]
        kind = luck.choice(sorted({choice.kind for choice in among}))
        choice = luck.choice([choice for choice in among if choice.kind == kind])
        item_for(Language(language), journey, choice, lambda _: None)
        campaign.choose(journey, choice)
    morgue(Language(language), journey)


def _uses(rules: Path, seed: int) -> Iterator[tuple[str, Callable[[], None]]]:
    luck, book = Random(seed), load_rules(str(rules))
    language, every = luck.choice(LANGUAGES), [*book.entries["fighter"]]
    first, second = (name if name in every else luck.choice(every) for name in ("own_0", "own_1"))
    cast = {"A": first, "B": second, "C": luck.choice(every), "D": luck.choice(every)}
    fighters = [
        {"kind": kind, "name": name, "side": ("blue", "red")[place % 2], "at": [2 + place % 2, place // 2]}
        | ({"ai": ""} if name == "A" else {} if book.one(Fighter, kind).ai else {"ai": "veteran"})
        for place, (name, kind) in enumerate(cast.items())
    ]
    scene = rules.with_name("scene.toml")
    ground = ".......\n..~..+.\n%.....>"
    scene.write_text(tomli_w.dumps({"rules": rules.name, "map": ground, "fighter": fighters}), encoding="utf-8")
    me = book.one(Fighter, first)
    own = [f"use {name}" for name in (*book.entries["ability"], *book.entries["supply"]) if name[-1].isdigit()]
    typed = luck.choices([*_TYPED, *own, *(f"cast {spell.name}" for spell in me.spells)], k=20)
    ai = luck.choice(["recruit", "veteran", "berserk", "master"])
    common, ruled = ("--lang", language, "--seed", seed), ("--rules", rules)
    hero = ("--hero", first) if first == "own_0" and seed % 4 else ()
    runs: dict[str, tuple[object, ...]] = {
        "sim": ("sim", scene, "-n", 2, "--jobs", 1, *common),
        "sim a matchup": ("sim", f"{first} vs 2 {second}", "--fight", 1, "--ai", ai, *ruled, *common),
        "odds": ("odds", scene, "A", "B", *["--defend"] * luck.randrange(2), "--lang", language),
        "rules": ("rules", rules, "--list", luck.choice([s for s in book.entries if book.has(s)]), "--lang", language),
        "campaign": ("campaign", "--autoplay", 1, *hero, *ruled, *common),
    }
    yield from ((name, partial(_command, *words)) for name, words in runs.items())
    yield "play", partial(_command, "play", scene, "--ui", "text", *common, typed=typed)
    yield "quick fight", partial(_command, "play", "--ui", "text", *ruled, *common, typed=typed[:2])
    yield "wandering", partial(_wander, book, me, seed, language)
    yield "screen", partial(_press_keys, scene, seed, language)


def examine(seed: int, folder: Path, most_rounds: int = 0, seconds: float = 0) -> dict[str, str]:
    """How each use of the seed's file went: "ran", "slow" after so many processor `seconds`, or else the fault."""
    rules, outcomes = folder / "rules.toml", {}
    rules.write_text(tomli_w.dumps(draw_rules(seed, most_rounds)), encoding="utf-8")
    try:
        _command("check", rules)
    except BadInput:
        return {"check": "refused"}
    for name, use in _uses(rules, seed):
        try:
            if seconds:
                signal.setitimer(signal.ITIMER_PROF, seconds)
            use()
            outcomes[name] = "ran"
        except OutOfTime:
            outcomes[name] = "slow"
        except click.Abort:
            raise KeyboardInterrupt from None
        except Exception:
            outcomes[name] = traceback.format_exc(-4)
        finally:
            if seconds:
                signal.setitimer(signal.ITIMER_PROF, 0)
    return outcomes


def _stop(*_: object) -> None:
    raise OutOfTime


@click.command()
@click.option("--files", default=200)
@click.option("--seed", default=1000)
@click.option("--seconds", default=5.0, help="Of processor time for one command; 0 is no limit, as Windows needs.")
@click.option("--keep", type=Path, help="A folder for the files that failed or were slow.")
def main(files: int, seed: int, seconds: float, keep: Path | None) -> None:
    if seconds:
        signal.signal(signal.SIGPROF, _stop)
    tally = Counter[str]()
    with TemporaryDirectory() as scratch, suppress(KeyboardInterrupt):
        os.environ["LANDSKNECHT_HOME"] = scratch
        for number in range(seed, seed + files):
            # A legal file can ask for 10,000 rounds, so most are cut short to leave time for more files.
            outcomes = examine(number, Path(scratch), 15 if number % 5 else 0, seconds)
            tally["files"] += 1
            for name, outcome in outcomes.items():
                tally[outcome if outcome in ("ran", "slow", "refused") else "failed"] += 1
                if outcome != "ran":
                    print(f"{number} {name}: {outcome}", flush=True)
                    for path in Path(scratch).glob("*.toml") if keep else ():
                        assert keep is not None
                        (keep / str(number)).mkdir(parents=True, exist_ok=True)
                        (keep / str(number) / path.name).write_bytes(path.read_bytes())
    print(dict(tally), f"in {process_time():.0f} processor seconds")
    sys.exit(tally["failed"] > 0)


if __name__ == "__main__":
    main()
