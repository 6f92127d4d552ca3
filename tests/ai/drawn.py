"""Small scenes for watching an AI: letters on the map are the fighters, capitals for blue."""

from game.ai import TACTICS
from game.ai.seats import fight_out, tactic_named, view_for
from game.model.orders import Roll, bare
from game.rulesets import begin
from tests.fights import SWORD, scene

D6_MAN = {"hp": 20, "melee": 4, "shooting": 4, "strength": 3, "toughness": 2, "athletics": 3}
BLADE = {"name": "blade"}


def answer(battle, decision, tactic):
    return battle.submit(decision.fighter, tactic.decide(view_for(battle, decision, tactic), decision))


def _side(letter):
    return "blue" if letter.isupper() else "red"


def drawn(rules, picture, house=None, entries=None, **who):
    """Everybody is a plain swordsman, but for what `who` says of their letter. In d6, capitals go first."""
    rows = picture.split()
    plain = D6_MAN | {"weapons": [BLADE]} if rules == "d6" else {"hp": 100, "body": 150, "weapons": [SWORD]}
    fighters = [
        {"name": f"{_side(letter)} {letter}", "side": _side(letter), "at": [x, y]} | plain | who.get(letter, {})
        for y, row in enumerate(rows)
        for x, letter in enumerate(row)
        if letter.isalpha()
    ]
    ground = "\n".join("".join("." if tile.isalpha() else tile for tile in row) for row in rows)
    return scene(rules, sorted(fighters, key=lambda fighter: fighter["name"]), house=house, map=ground, **entries or {})


class Watch:
    def __init__(self, played, ai="veteran", seed=1):
        self.battle, self.tactic = begin(played, seed), tactic_named(ai, played.rules)(seed)
        self.ids = {sheet.name[-1]: id_ for id_, sheet in self.battle.view().fighters.items()}
        self.battle.next_round()

    def __getitem__(self, name):
        return self.battle.view().fighters[self.ids[name]]

    def asked(self, name):
        return next((decision for decision in self.battle.pending if decision.fighter == self.ids[name]), None)

    def choice(self, name):
        decision = self.asked(name)
        return self.tactic.decide(view_for(self.battle, decision, self.tactic), decision)

    def orders(self, name):
        """Gives and returns a whole round's or turn's orders, rolls assigned."""
        given, round_ = [], self.battle.round
        while self.asked(name) and self.battle.round == round_ and not self.battle.over:
            orders = self.choice(name)
            self.battle.submit(self.ids[name], orders)
            given += [bare(order) for order in orders if order != Roll()]
        return given

    def kinds(self, name):
        return [type(order) for order in self.orders(name)]

    def rounds(self, count, red=None):
        events = []
        while not self.battle.over and (self.battle.pending or self.battle.round < count):
            if pending := self.battle.pending:
                theirs = red and self.battle.side_of(pending[0].fighter) == "red"
                events += answer(self.battle, pending[0], TACTICS[red](0) if theirs else self.tactic)
            else:
                events += self.battle.next_round()
        return events


def ending(played, blue, red, seed=1):
    with begin(played, seed) as battle:
        sheets = battle.view().fighters
        fight_out(battle, {id_: TACTICS[blue if s.side == "blue" else red](seed) for id_, s in sheets.items()})
        return battle.outcome, battle.winner
