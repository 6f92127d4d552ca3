"""How the AI levels stand against each other: `python -m tools.ladder`. docs/ai.md has the figures."""

from collections.abc import Iterator, Sequence
from statistics import median
from time import process_time

import click
from msgspec import structs

from game.ai import TACTICS
from game.ai.fixed import Berserk
from game.ai.footwork import in_reach, usual_steps
from game.ai.seats import view_for
from game.ai.tactic import Tactic
from game.content.fields import generate
from game.content.rulebook import Rulebook, load_rules
from game.core.dice import derive
from game.core.field import distance
from game.core.paths import reachable
from game.core.view import View
from game.lab.batches import Trial, play_batch
from game.lab.bench import Bench
from game.lab.contenders import face_off
from game.lab.estimates import Estimate, share
from game.lab.matrix import Record
from game.model.fighter import Fighter
from game.model.gear import Trait, Worn
from game.model.magic import Supply
from game.model.orders import Attack, Decision, Defend, Heal, Move, Order, Orders, Use
from game.model.scene import Scene
from game.rulesets import begin
from game.rulesets.legality import is_legal

RULES = ("d100", "combined", "d6")
PARTS = ("veteran", "master", "duels", "exploits", "timings")
# The ground and its seed; the company of both sides; and the one that takes its place where there is magic.
SCENES = (
    ("meadow", 1, "karl greta walter", "karl greta walter"),
    ("ford", 2, "brunna snag", "brunna agnes"),
    ("forest", 3, "hedda adelbert kurdyuk", "hedda adelbert kaspar"),
    ("village", 4, "karl brunna greta snag", "karl brunna ivka snag"),
    ("ruins", 5, "kurdyuk greta", "kurdyuk orlik"),
    ("crypt", 6, "adelbert hedda walter", "greta hedda agnes"),
    ("mine", 7, "karl adelbert kurdyuk brunna", "karl adelbert kurdyuk walter"),
)
DUELLISTS = ("karl", "greta", "brunna", "walter")
PURSUERS = ("karl", "greta", "brunna", "adelbert", "walter", "kurdyuk")  # the last two can shoot back
_STORES = 10  # bandages, and as many draughts, for the turtle and its opponent


class Kiter(Tactic):
    """Shoots, and keeps away from whoever could get at it. It never leaves the field."""

    effort = 10

    def choose(self, view: View, decision: Decision) -> Orders:
        me = view.decider(decision)
        shots = Berserk().choose(view, decision)
        danger = [e.at for e in view.enemies(me) if distance(me.at, e.at) <= e.reach + 2 * usual_steps(view, e)]
        if not danger:
            return shots
        cells = reachable(view.field, me.at, usual_steps(view, me), view.taken())
        cell = max(cells, key=lambda c: (min(distance(c, at) for at in danger), len(list(view.field.around(c))), c))
        pressed, away = bool(view.adjacent_enemies(me)), Move(cell)
        if decision.question == "orders":
            orders = (away, *shots[:-1]) if pressed else (*shots[:-1], away)
        else:
            orders = (away,) if pressed or decision.actions == 1 else shots
        return orders if cell != me.at and is_legal(view, decision, orders) else shots


class Turtle(Tactic):
    """Never comes forward, heals every wound worth healing, and keeps its guard up."""

    def choose(self, view: View, decision: Decision) -> Orders:
        me, orders = view.decider(decision), list[Order]()
        wishes: list[Order] = []
        if me.hp * 4 < me.max_hp * 3:
            wishes += [Use(name) for name in me.supplies[:1]]
            wishes += [Heal()] if me.bandages and view.house.heal_die else []
        attacks = [Attack(enemy.id) for enemy in in_reach(view, me, me.weapon)[:1]]
        for wish in (*wishes, Defend(), *attacks, Defend()):
            if is_legal(view, decision, (*orders, wish)):
                orders.append(wish)
        return tuple(orders)


def mirrored(book: Rulebook) -> list[Scene]:
    scenes = []
    for ground, seed, steel, mixed in SCENES:
        company = [book.one(Fighter, name) for name in (mixed if book.has("spell") else steel).split()]
        scenes.append(face_off(book, generate(ground, seed), company, company))
    return scenes


def duel(book: Rulebook, blue: Fighter, red: Fighter) -> Scene:
    return face_off(book, generate("meadow", 1), [blue], [red])


def meet(bench: Bench, scenes: Sequence[Scene], one: type[Tactic], other: type[Tactic], fights: int) -> list[Record]:
    """For each scene, how the first did over so many fights from each end."""
    ends = ({"blue": one, "red": other}, {"blue": other, "red": one})
    series = bench.run([Trial(scene, own_ai=end) for scene in scenes for end in ends], fights, same_dice=False)
    pairs = zip(series[::2], series[1::2], strict=True)
    return [Record.of(west.tally, "blue") + Record.of(east.tally, "red") for west, east in pairs]


def _percent(found: Estimate) -> str:
    return f"{found.value:.1%} ({found.low:.1%} to {found.high:.1%})"


def line(title: str, records: Sequence[Record]) -> str:
    total = sum(records, Record())
    each = " ".join(f"{share(one.wins, one.wins + one.losses).value:.0%}" for one in records)
    return (
        f"{title:<34}{_percent(share(total.wins, total.wins + total.losses)):<26}"
        f"{total.fights:>5} fights, {total.draws} drawn, {total.stalemates} stale; by scene: {each}"
    )


def exploits(bench: Bench, book: Rulebook, fights: int) -> Iterator[str]:
    archer, swordsman, shieldman = (book.one(Fighter, name) for name in ("snag", "karl", "brunna"))
    draughts = (book.one(Supply, "healing_draught"),) * _STORES if book.has("supply") else ()
    stocked = structs.replace(shieldman, bandages=_STORES, supplies=draughts)
    veteran = TACTICS["veteran"]
    yield line("kiter : veteran, both archers", meet(bench, [duel(book, archer, archer)], Kiter, veteran, fights))
    chase = [Trial(duel(book, archer, swordsman), own_ai={"blue": Kiter, "red": veteran})]
    yield line("kiter : veteran swordsman", [Record.of(bench.run(chase, 2 * fights)[0].tally, "blue")])
    # As fast as gold can make an archer, whatever the budget.
    legs, foot = book.one(Trait, "fleet"), book.one(Worn, "hares_foot")
    runner = structs.replace(archer, traits=(legs,), gear=(*(one for one in archer.gear if one.slot != "relic"), foot))
    hunts = [duel(book, runner, book.one(Fighter, name)) for name in PURSUERS]
    for name, ai in (("kiter", Kiter), ("veteran", veteran)):
        played = bench.run([Trial(hunt, own_ai={"blue": ai, "red": veteran}) for hunt in hunts], fights // 2)
        yield line(f"runner as {name} : veterans", [Record.of(series.tally, "blue") for series in played])
    yield line("turtle : veteran", meet(bench, [duel(book, stocked, stocked)], Turtle, veteran, fights))


def timings(scenes: Sequence[Scene], seed: int) -> Iterator[str]:
    """Processor time, in the scenes of three a side."""
    trios = [scene for scene in scenes if len(scene.fighters) == 6]
    began = process_time()
    for scene in trios:
        play_batch(Trial(scene, "veteran"), seed, range(10))
    yield f"veteran : veteran, a fight        {(process_time() - began) / (10 * len(trios)) * 1000:.0f} ms"
    decisions, slices = [], []
    for scene in trios:
        seats = {"blue": TACTICS["master"](seed), "red": TACTICS["veteran"](seed)}
        with begin(scene, seed) as battle:
            while not battle.over:
                if not battle.pending:
                    battle.next_round()
                    continue
                decision = battle.pending[0]
                tactic, times = seats[battle.side_of(decision.fighter)], [process_time()]
                pondering = tactic.ponder(view_for(battle, decision, tactic), decision)
                try:
                    while True:
                        next(pondering)
                        slices.append(process_time() - times[-1])
                        times.append(process_time())
                except StopIteration as decided:
                    decisions += [process_time() - times[0]] if len(times) > 1 else []
                    battle.submit(decision.fighter, decided.value)
    for title, spans in (("master, a decision looked ahead", decisions), ("master, between two yields", slices)):
        yield f"{title:<34}{median(spans) * 1000:.1f} ms median, {max(spans) * 1000:.0f} ms at most"


def climb(bench: Bench, book: Rulebook, part: str, fights: int, slow: int) -> Iterator[str]:
    scenes, veteran, master = mirrored(book), TACTICS["veteran"], TACTICS["master"]
    if part == "veteran":
        for name in ("berserk", "cautious", "recruit", "veteran"):
            yield line(f"veteran : {name}", meet(bench, scenes, veteran, TACTICS[name], fights))
    elif part == "master":
        yield line("master : veteran", meet(bench, scenes, master, veteran, slow))
    elif part == "duels":
        duels = [duel(book, book.one(Fighter, name), book.one(Fighter, name)) for name in DUELLISTS]
        for name in ("berserk", "cautious"):
            yield line(f"master : {name}, duels", meet(bench, duels, master, TACTICS[name], slow))
    elif part == "exploits":
        yield from exploits(bench, book, 2 * fights)
    else:
        yield from timings(scenes, bench.seed)


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--rules", multiple=True, default=RULES, help="A rule set or a rules file; may be repeated.")
@click.option("--fights", default=15, type=click.IntRange(1), help="From each end of each scene.")
@click.option("--master-fights", default=8, type=click.IntRange(1), help="The same, where the master plays.")
@click.option("--seed", default=1000)
@click.option("--jobs", default=1, type=click.IntRange(1))
def main(parts: tuple[str, ...], rules: tuple[str, ...], fights: int, master_fights: int, seed: int, jobs: int) -> None:
    """Prints the first-named's share of decided fights, with its 95% interval."""
    for part in parts or PARTS:
        for name in rules:
            with Bench(derive(seed, name), jobs) as bench:
                for text in climb(bench, load_rules(name), part, fights, master_fights):
                    click.echo(f"{name:<9}{text}")
                    if bench.stopped == "interrupted":
                        return


if __name__ == "__main__":
    main()
