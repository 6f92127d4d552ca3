"""The `price` question: what was named, and the report of its worth."""

from collections.abc import Callable, Sequence
from math import isfinite
from typing import Any, NamedTuple

from game.content.prices import cost
from game.content.rulebook import Rulebook
from game.content.variants import typed_value
from game.lab.arena import Arena
from game.lab.batches import Steps
from game.lab.bearers import WARES, fittings
from game.lab.bench import Stopped
from game.lab.estimates import Estimate
from game.lab.report import Ranges, Report, ReportTable, Trend, interval_fields, with_bounds
from game.lab.setup import Setup
from game.lab.show import entry_named
from game.lab.sim import run_note
from game.lab.worth import FoeWorth, Gain, Market
from game.model.errors import BadInput
from game.model.fighter import Fighter
from game.model.gear import Trait
from game.model.values import Bonus, Entry
from game.text.chances import decimal, percent
from game.text.features import bonus_words
from game.text.language import LANGUAGES, Language, capital

FIGHTS, PRECISION = 2000, 0.2
_SMALL_PRICE = 1 / 8  # of a hero's cost; the precision asked of anything cheaper is that of this much
_HP_STEP = 0.4  # of the armoury's HP: enough to stand out from the dice
_RATES = ("guard=10", "damage=10", "aim=10", "melee=1", "strength=1", "toughness=1", "athletics=1", "speed=1")


class Ware(NamedTuple):
    section: str  # or "bonus"
    entry: Entry


def usual_rates(book: Rulebook) -> list[str]:
    by_dice = not book.has("weapon.damage")
    rates = [rate for rate in _RATES if book.has(f"bonus.{rate.partition('=')[0]}")]
    return [rate for rate in rates if by_dice or not rate.startswith(("melee", "strength"))]


def ware_named(book: Rulebook, name: str) -> Ware:
    """An entry, or a bare bonus such as `guard=10`."""
    key, equals, written = (part.strip() for part in name.partition("="))
    if equals and not any(name in known for known in book.entries.values()):
        bonus = book.struct(Bonus, {key: typed_value(written)})
        label = {code: ", ".join(bonus_words(Language(code), bonus)) or name for code in LANGUAGES}
        return Ware("bonus", Trait(name=name, label=label, bonus=bonus))
    section, id_ = entry_named(book, name, (*WARES, "fighter"))
    if section not in (*WARES, "fighter"):
        raise BadInput("price-not-for-sale").at(name)
    return Ware(section, book.get(section, id_))


class Pricing:
    def __init__(
        self, setup: Setup, seed: int, names: Sequence[str], fights: int | None = None, precision: float | None = None,
        bearer: str | None = None, limit: float = 0,
    ) -> None:  # fmt: skip
        """With `limit`, an entry is done as soon as it is plain whether its price is off by more than that factor."""
        self.limit = limit
        self.setup, self.seed, self.bearer, self.book = setup, seed, bearer, setup.book()
        self.arena, most, self.precision = Arena(self.book, setup.ai, seed), fights or FIGHTS, precision or PRECISION
        self.market = Market(self.arena, most)
        self._bearers = [self.book.one(Fighter, bearer)] if bearer else self.arena.heroes
        self.wares = [ware_named(self.book, name) for name in names]
        self.found = [
            FoeWorth(self.arena, ware.entry, most, self._enough_for(ware, 0.5))
            if isinstance(ware.entry, Fighter)
            else self._add(ware)
            for ware in self.wares
        ]
        self._hp_step = max(1, round(_HP_STEP * self.book.armoury.hp))
        self._hp = self._add(ware_named(self.book, f"hp={self._hp_step}"), 1 / 3) if self.market.gains else None
        self.expected = most * (2 * len(self.market.gains)) + min(most, 500) * (
            len(names) - max(0, len(self.market.gains) - 1)
        )

    def _add(self, ware: Ware, share_of_fights: float = 1) -> Gain:
        return self.market.add(fittings(self.book, *ware, self._bearers), self._enough_for(ware), share_of_fights)

    def _enough_for(self, ware: Ware, finer: float = 1) -> Callable[[Estimate], bool]:
        listed = ware.entry.price
        bounds = (listed / self.limit, listed * self.limit) if self.limit and listed else ()

        def enough(price: Estimate) -> bool:
            plain = bool(bounds) and not any(price.low <= bound <= price.high for bound in bounds)
            return plain or self._is_precise(price, finer)

        return enough

    def _is_precise(self, price: Estimate, finer: float = 1) -> bool:
        return price.margin <= finer * self.precision * max(abs(price.value), _SMALL_PRICE * self.arena.hero_cost)

    def steps(self) -> Steps:
        yield from self.market.steps()
        for found in self.found:
            if isinstance(found, FoeWorth):
                yield from found.steps()

    def _record(self, ware: Ware, found: Gain | FoeWorth) -> dict[str, Any]:
        entry = ware.entry
        listed = cost(self.book, entry) if isinstance(entry, Fighter) else entry.price
        price = found.price() if isinstance(found, FoeWorth) else self.market.price(found)
        fights = found.search.fights.total() if isinstance(found, FoeWorth) else found.fights
        verdict = "cheap" if listed < price.low else "dear" if listed > price.high else "fair"
        verdict = (
            "unlisted" if not listed else "unclear" if verdict == "fair" and not isfinite(price.margin) else verdict
        )
        record: dict[str, Any] = {"id": entry.name, "section": ware.section}
        record |= dict(zip(("price", "low", "high"), (round(n, 1) for n in price), strict=True))
        record |= {"listed": listed, "verdict": verdict, "precise": self._is_precise(price), "fights": fights}
        if isinstance(found, Gain) and self._hp and fights:
            without, having = (sum(scores) / len(scores) for scores in zip(*found.scores, strict=True))
            record |= interval_fields("hp", found.over(self._hp, self._hp_step))
            record |= {"score_without": without, "score_with": having, "felt": any(a != b for a, b in found.scores)}
        return record | {"seed": self.seed}

    def report(self, say: Language, stopped: Stopped) -> Report:
        names = [capital(say.name(ware.entry)) for ware in self.wares]
        title = names[0] if len(names) == 1 else say("price-title")
        report = Report(say("lab-title", scene=title, rules=self.book.rules.name))
        done = [
            (name, found, record)
            for name, ware, found in zip(names, self.wares, self.found, strict=True)
            if (record := self._record(ware, found))["fights"]
        ]
        report.records = [record for *_, record in done]
        report.json = [record | {"stopped": stopped} for record in report.records]
        fights = self.market.fights + sum(record["fights"] for _, one, record in done if isinstance(one, FoeWorth))
        report.parts = [run_note(say, fights, self.seed, stopped)]
        rows, prices, notes = [["", *(say(f"price-{head}") for head in ("worth", "listed", "hp")), ""]], [], []
        for name, found, record in done:
            price = Estimate(record["price"], record["low"], record["high"])
            in_hp = (
                with_bounds(say, found.over(self._hp, self._hp_step)) if isinstance(found, Gain) and self._hp else "—"
            )
            verdict = say(f"price-{record['verdict']}") if record["listed"] else ""
            rows.append([name, with_bounds(say, price), str(record["listed"] or "—"), in_hp, verdict])
            prices.append((name, price))
            notes += [say("price-unfelt", name=name)] * (record.get("felt") is False)
        if done:
            legend, listed = (
                (say("price-worth"), say("price-listed")),
                [one["listed"] or None for *_, one in done],
            )
            report.parts += [
                ReportTable("", rows),
                *notes,
                Ranges("", say("price-gold"), prices, listed, legend, 0, False),
            ]
            report.parts += self._working(say, *done[0][1:]) if len(done) == 1 else []
        if self._hp and self._hp.scores:
            each = Estimate(*(n / self._hp_step for n in self.market.price(self._hp)))
            report.parts += [say("price-rate", gold=with_bounds(say, each, 1)), say("price-method")]
        report.parts += [say("price-weapons")] * any(ware.section == "weapon" for ware in self.wares)
        report.parts += [say("price-imprecise")] * any(not record["precise"] for record in report.records)
        return self.setup.stamp(say, report, self.book.rules, {"fighter": self.bearer})

    def _working(self, say: Language, found: Gain | FoeWorth, record: dict[str, Any]) -> list[Any]:
        if isinstance(found, Gain):
            who = dict.fromkeys(say.name(found.fitting(n).having) for n in range(2 * len(self._bearers)))
            scores = {key: percent(say, record[f"score_{key}"], 1) for key in ("with", "without")}
            return [say("price-bearers", who=", ".join(who), **scores)]
        odds = [f"{foes}:{heroes}" for heroes, foes in found.odds]
        scores_ = {n: found.search.score(n) for n in sorted(found.search.fights)}
        tried = ", ".join(f"{odds[n]} — {percent(say, score.value)}" for n, score in scores_.items())
        return [
            say("price-foe-method", gold=decimal(say, self.arena.hero_cost, 0), tried=tried),
            Trend(say("lab-score"), say("price-odds"), odds, {say.name(found.foe): scores_}, 0.5),
        ]
