"""A company going from one fight to the next."""

from collections.abc import Mapping
from dataclasses import replace

from msgspec import structs

from game.content.rulebook import Rulebook
from game.content.scenes import stage
from game.core.sheet import Carried, Sheet
from game.core.table import Table
from game.model.errors import BadInput
from game.model.events import Afflicted, Ended
from game.model.fighter import Fighter
from game.model.gear import Weapon, Worn
from game.model.scene import Scene
from game.questions.hands import can_pair
from game.records.match import Match
from game.systems import overrides
from game.text.language import Language
from game.text.names import fold, names_of
from game.text.prose import Line


def with_own_player(fighter: Fighter, others: tuple[Fighter, ...], leaders: Mapping[str, str]) -> Fighter:
    """By post, whoever has no AI and no `player` is a player of their own, and so shares nobody's fate roll."""
    if fighter.player or leaders.get(fighter.side, fighter.ai):
        return fighter
    taken = any(other.player == fighter.name for other in others)
    return structs.replace(fighter, player=f"({fighter.name})" if taken else fighter.name)


def items_of(sheet: Sheet) -> list[Carried]:
    """Those in use first, and with any weapon that lies too far off to be among the sheet's own."""
    far = [weapon for weapon, (x, y) in sheet.dropped if max(abs(x - sheet.at[0]), abs(y - sheet.at[1])) > 1]
    first = sheet.weapon.name if sheet.weapon else ""
    items = [*sheet.items, *(Carried(weapon, False, 0, 0) for weapon in far)]
    return sorted(items, key=lambda item: (not item.in_use, item.spec.name != first))


def as_left(sheet: Sheet) -> Fighter:
    """With their wounds and what they still have. A spec can't hold a shield's wear, and its gear is whole."""
    items, spec = items_of(sheet), sheet.spec
    weapons = tuple(item.spec for item in items if isinstance(item.spec, Weapon))
    gear = tuple(structs.replace(item.spec, durability=item.full) for item in items if isinstance(item.spec, Worn))
    held = [item.spec for item in items if item.in_use and isinstance(item.spec, Weapon)]
    supplies = {supply.name: supply for supply in spec.supplies}
    return structs.replace(
        spec, hp=max(1, sheet.hp), max_hp=sheet.max_hp, weapons=weapons, gear=gear, body=None, helmet=None,
        shield=None, paired=len(held) == 2 and can_pair(*held), bandages=sheet.bandages, psi=0,
        supplies=tuple(supplies[name] for name in sheet.supplies), defence=sheet.stance,
        effects=tuple(effect for effect in sheet.effects if effect == "injury"),
    )  # fmt: skip


class Carrying:
    """Who goes on from an old table's fight into a scene. `company` puts its first side in place of the scene's."""

    def __init__(self, old: Match, old_book: Rulebook, scene: Scene, book: Rulebook, company: bool) -> None:
        if old.scene.rules.base != scene.rules.base:
            raise BadInput("ruling-other-rules", old=old.scene.rules.base, new=scene.rules.base)
        self.old = old
        self.sheets = [sheet for sheet in old.battle.view().fighters.values() if not sheet.spec.summoner]
        self.company = [sheet for sheet in self.sheets if sheet.side == old.scene.sides[0] and sheet.alive]
        if company:
            scene = self._with_company(scene, book)
        self.carried = {one.name: sheet for one in scene.fighters if (sheet := self._namesake(one))}
        if not self.carried:
            raise BadInput("ruling-nobody-carried")
        # What the old scene made up for its fighters goes with them.
        entries = {section: old_book.entries.get(section, {}) | own for section, own in book.entries.items()}
        self.book = replace(book, entries=entries, _named={})
        was, now = old.scene.rules, scene.rules
        rules = structs.replace(now, effects=was.effects | now.effects, summons=was.summons | now.summons)
        self.scene = structs.replace(scene, rules=rules, fighters=tuple(map(self._arriving, scene.fighters)))

    def _with_company(self, scene: Scene, book: Rulebook) -> Scene:
        if not self.company:
            raise BadInput("ruling-no-survivors")
        side = scene.sides[0]
        places = iter([one.at for one in scene.fighters if one.side == side])
        ours = [structs.replace(sheet.spec, side=side, at=next(places, None), effects=()) for sheet in self.company]
        staged = stage(scene.name, book, scene.map, [*ours, *(one for one in scene.fighters if one.side != side)])
        return structs.replace(scene, fighters=staged.fighters, initiative=(), rounds=())

    def _namesake(self, fighter: Fighter) -> Sheet | None:
        names = {*map(fold, names_of(fighter))}
        sheet = next((one for one in self.sheets if not names.isdisjoint(map(fold, names_of(one.spec)))), None)
        nameless = fighter.role == "foe" and fighter.kind and fighter.label  # the next Goblin 1 is another goblin
        return None if sheet and nameless and not sheet.alive else sheet

    def _arriving(self, fighter: Fighter) -> Fighter:
        if (sheet := self.carried.get(fighter.name)) is None:
            return fighter
        left = as_left(sheet)
        return structs.replace(
            left, name=fighter.name, side=fighter.side, at=fighter.at, ai=fighter.ai, psi=fighter.psi,
            player=fighter.player or left.player,
            effects=tuple(dict.fromkeys((*left.effects, *self._given_since(sheet), *fighter.effects))),
        )  # fmt: skip

    def _given_since(self, sheet: Sheet) -> list[str]:
        """Effects end with the fight, but not those that the referee gave after it."""
        rulings = self.old.coming.rulings
        end = max((place for place, event in enumerate(rulings) if isinstance(event, Ended)), default=0)
        given = {event.effect for event in rulings[end:] if isinstance(event, Afflicted) and event.who == sheet.id}
        return [effect for effect in sheet.effects if effect in given]

    def finish(self, match: Match) -> None:
        """Gives the new fight all that its fighters' specs could not say."""

        def used_up(table: Table) -> dict[int, tuple[bool, bool]]:
            figures = table.figures.items()
            return {id_: (overrides.fate_spent(table, one), overrides.has_camped(table, one)) for id_, one in figures}

        def apply(table: Table) -> None:
            for who in [*table.figures.values()]:
                if sheet := self.carried.get(who.spec.name):
                    wear = {item.spec.name: item.left for item in sheet.items if isinstance(item.spec, Worn)}
                    overrides.arrive(table, who, wear, alive=sheet.alive, camped=used[sheet.id][1])
                if who.spec.player in spent or (sheet and used[sheet.id][0]):
                    overrides.spend_fate(table, who)
            overrides.settle(table)

        used = self.old.battle.ask(used_up)
        spent = {sheet.spec.player for sheet in self.sheets if used[sheet.id][0]} - {""}
        match.battle.apply(apply)

    def report(self, say: Language) -> list[Line]:
        groups = {
            "carried": [sheet for sheet in self.carried.values() if sheet.alive],
            "stay-dead": [sheet for sheet in self.carried.values() if not sheet.alive],
            "left-behind": [sheet for sheet in self.company if sheet not in self.carried.values()],
        }
        named = {key: ", ".join(say.name(sheet.spec) for sheet in group) for key, group in groups.items() if group}
        return [Line(say(f"ruling-{key}", names=names)) for key, names in named.items()]
