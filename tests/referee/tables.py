"""Referee's tables, reopened from their files at every step."""

from itertools import count

from game.content.rulebook import load_rules
from game.content.scenes import as_amended_by, build_scene
from game.referee.carrying import Carrying
from game.referee.table import RefereeTable, table_file
from game.text.language import Language

EN, RU = Language("en"), Language("ru")
_numbers = count()


class Refereed:
    def __init__(self, rules, fighters, after=None, company=False, leaders=(), **keys):
        raw, self.path = {"fighter": fighters, **keys}, table_file(f"table {next(_numbers)}")
        scene, book = build_scene(raw, "scene", load_rules(rules)), as_amended_by(raw, load_rules(rules))
        self.carrying = after and Carrying(after.table.match, after.table.book, scene, book, company)
        RefereeTable.set_up(self.path, scene, book, 2, dict(leaders), self.carrying)

    @property
    def table(self):
        return RefereeTable.open(self.path)

    def __getitem__(self, name):
        return next(sheet for sheet in self.table.match.battle.view().fighters.values() if sheet.name == name)

    def rule(self, *rulings):
        self.table.overrule(RU, "\n".join(rulings))
        return self

    def play(self, *posts):
        self.table.resolve("\n".join(posts))
        return self

    def all(self, kind):
        return [event for event in self.table.match.events if isinstance(event, kind)]

    def items(self, name):
        return {item.spec.name: item.left for item in self[name].items}

    def text(self, markup="text", say=EN):
        return self.table.bulletin(say, markup)
