"""The rounds that a scene writes out, played strictly: every die of a fighter who has any must be written."""

from game.content.reader import within
from game.model.events import Faces
from game.records.match import Match
from game.referee.rehearsal import exact_dice
from game.referee.written import play_round
from game.text.notation import read_dice, read_posts_with_dice
from game.text.thread.reading import Written


def play_scene(match: Match) -> None:
    """As far as the fight lasts."""
    for number, written in enumerate(match.scene.rounds, 1):
        if match.battle.over:
            break
        with within(f"round {number}"):
            view = match.battle.view()
            with within("orders"):
                posts, beside = read_posts_with_dice(written.orders, view)
            with within("dice"):
                dice: dict[int, Faces] = read_dice(written.dice, view)
            if beside:
                both = {
                    id_: Written(0, posts.get(id_, ()), beside.get(id_, ()), dice.get(id_, ())) for id_ in posts | dice
                }
                dice |= exact_dice(match, both)
            play_round(match, posts, dice)
