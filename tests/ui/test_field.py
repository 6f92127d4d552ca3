"""How the field and the roster look, at every size."""

import re

import pytest

from game.model import orders as o
from game.model.scene import TILES
from game.referee.map_picture import map_picture
from game.rulesets import begin
from game.text.cells import cells
from game.text.diagram import SIDE_SIGNS, tokens
from game.text.language import Language
from game.text.short_names import short_names
from game.ui.drivers.colours import Depth, style
from game.ui.palettes import palette, tints
from game.ui.program import BACKGROUND
from tests.fights import BOLT, BOW, SWORD, karl, scene, wolf
from tests.screens import Player

SIZES = [(80, 24), (100, 32), (120, 36), (160, 50), (240, 70)]


def open_ground(width, height):
    return "\n".join(["." * width] * height)


def spots(player):
    """The characters of each cell that is shown."""
    found, board = {}, player.fight.picture.board
    for y in range(player.size[1]):
        for x in range(player.size[0]):
            if cell := board.cell_at(x, y):
                found.setdefault(cell, []).append((x, y))
    return found


def drawn(player, cell):
    return "".join(chr(player.console.ch[y, x]) for x, y in spots(player)[cell])


@pytest.mark.parametrize(("size", "characters"), list(zip(SIZES, (2, 6, 8, 18, 32), strict=True)))
def test_cells_grow_with_the_screen_and_the_mouse_finds_them(size, characters):
    player = Player(size=size).play(scene("d100", [karl(weapons=[SWORD]), wolf(ai="berserk")], map=open_ground(17, 9)))
    assert [len(found) for found in spots(player).values()] == [characters] * 17 * 9
    assert "@" in drawn(player, (1, 1)) and "w" in drawn(player, (2, 1))
    player.click_cell((2, 1)).click_cell((16, 8)).click_cell((16, 8))
    assert player.fight.state.ordering.draft.orders == [o.Attack(player.sheet("Wolf").id), o.Move((16, 8))]


def test_a_large_field_is_shown_close_up_only_while_everybody_fits_or_on_request():
    def fight(at):
        return Player(size=(120, 36)).play(scene("d100", [karl(), wolf(at, ai="berserk")], map=open_ground(29, 15)))

    near, far = fight((14, 7)), fight((28, 14))
    assert (len(spots(near)[14, 7]), len(spots(far)[28, 14])) == (8, 2)
    assert (len(spots(near.press("z"))), len(spots(far.press("z"))[1, 1])) == (29 * 15, 8)


@pytest.mark.parametrize("size", SIZES[::2])
def test_every_tile_is_told_apart_in_plain_ascii(size):
    ground = "".join(TILES) + "\n" + "." * len(TILES)
    fight = scene("d100", [karl((0, 1)), wolf((1, 1), ai="berserk")], map=ground)
    player = Player(size=size, ascii=True, palette="monochrome").play(fight)
    looks = [drawn(player, (x, 0)) for x in range(len(TILES))]
    assert player.text.isascii() and len(set(looks)) == len(TILES)
    assert all(tile in look for tile, look in zip(TILES, looks, strict=True))
    assert map_picture(Language(), player.match.battle.view()).startswith(b"\x89PNG")


@pytest.mark.parametrize("depth", [Depth.NONE, Depth.SIXTEEN])
@pytest.mark.parametrize("name", ["standard", "colour_blind", "monochrome"])
def test_with_few_colours_tints_are_left_out_and_highlights_are_not(name, depth):
    inks = palette(name)
    bare = style(inks["plain"], BACKGROUND, depth)
    assert {style(inks["plain"], tint, depth) for tint in tints()} == {bare}
    papers = ("chosen", "sure", "maybe", "area", "flash", "danger")
    assert bare not in [style(inks["plain"], inks[paper], depth) for paper in papers]


@pytest.mark.parametrize(("hp", "pips"), [(100, "▬▬▬"), (99, "▬▬-"), (50, "▬-·"), (1, "-··")])
def test_health_shows_where_a_fighter_stands(hp, pips):
    fight = scene("d100", [karl(), wolf(hp=hp, max_hp=100, ai="berserk")], map=open_ground(17, 9))
    assert drawn(Player(size=(120, 36)).play(fight), (2, 1))[4:7] == pips
    assert (drawn(Player().play(fight), (2, 1)) == "w ") == (hp == 100)


def frames(player):
    while player.fight.state.playback.busy:
        yield player.wait(0.03)


def test_a_shot_crosses_the_field_before_it_wounds():
    fighters = [karl(weapons=[BOW | {"damage": "37"}]), wolf((8, 1), ai="still")]
    fight = scene("d100", fighters, map=open_ground(17, 9), tactic={"still": {"steps": [{"orders": "wait, wait"}]}})
    player = Player(size=(120, 36), animation="normal").play(fight)
    row = spots(player)[1, 1][0][1]
    seen = [(p.rows[row][:68].rfind("─"), " 63" in p.text, "−37" in p.text) for p in frames(player.press("a . enter"))]
    flying = [x for x, wounded, _ in seen if x >= 0 and not wounded]
    assert len(set(flying)) > 4 and flying == sorted(flying)
    assert (-1, True, True) in seen and not any(x >= 0 and wounded for x, wounded, _ in seen)


def test_a_spell_flies_to_its_cell_and_bursts():
    mage = karl(sorcery=6, psi=20, spells=[BOLT | {"target": "cell", "radius": 1}])
    fight = scene("d6", [mage, wolf((8, 4), ai="berserk")], map=open_ground(17, 9))
    player = Player(size=(120, 36), animation="slow").play(fight).press("c enter enter")
    stars = [sum(row[:68].count("*") for row in shown.rows[:20]) for shown in frames(player)]
    assert stars[0] == 1 and max(stars) == 8  # the wolf stands on the ninth


CROWDS = [
    ["Skeleton archer 1", "Skeleton archer 2", "Skeleton warrior 1", "Skeleton"],
    ["Landsknecht of the left wing", "Landsknecht of the right wing", "Landsknecht of the left"],
    ["Скелет-лучник 10", "Скелет-лучник 11", "Скелет-латник 10"],
    ["武士道の達人の弟", "武士道の達人の兄"],
    [f"Aaaaaaaaaaaa{a}aaaaaaaaaaaa{b}" for a in "xy" for b in "xy"],
]


@pytest.mark.parametrize("width", [7, 9, 11, 14])
@pytest.mark.parametrize("names", CROWDS)
def test_no_two_names_are_cut_alike(names, width):
    short = short_names(dict(enumerate(names)), width)
    assert len(set(short.values())) == len(names)
    assert max(map(cells, short.values())) <= width


def test_the_roster_keeps_the_words_that_tell_names_apart():
    foes = [wolf((9, y), name=name, ai="berserk", body=9, helmet=9) for y, name in enumerate(CROWDS[0])]
    text = Player().play(scene("d100", [karl(), *foes])).text
    assert re.findall(r"…(\w+ \d)", text) == ["archer 1", "archer 2", "warrior 1"]


def labels(language, *foes):
    fighters = [karl(), *(wolf((9, y), ai="berserk", **foe) for y, foe in enumerate(foes))]
    with begin(scene("d100", fighters), 1) as battle:
        view = battle.view()
    named = {view.fighters[id_].name: label.strip() for id_, label in tokens(Language(language), view).items()}
    return [named[foe["name"]] for foe in foes]


def test_a_label_comes_from_the_name_that_is_shown_unless_its_author_chose_one():
    foes = {"name": "Spider", "label": {"en": "Spider", "ru": "Паук"}}, {"name": "Bat", "glyph": "v"}
    assert (labels("en", *foes), labels("ru", *foes)) == (["s", "v"], ["п", "v"])


def test_kinds_that_share_an_initial_are_told_apart():
    names = ("Goblin 1", "Goblin 3", "Ghoul 1", "Ghoul 2", "Giant rat", "Giant spider")
    assert labels("en", *({"name": name} for name in names)) == ["o1", "o3", "g1", "g2", "gr", "gs"]


def test_a_foe_is_not_told_from_a_hero_by_the_size_of_one_letter():
    assert labels("ru", {"name": "Каспар", "side": "blue"}, {"name": "Кикимора"}) == ["Ка", "ки"]


def test_no_label_looks_like_a_tile():
    assert not set(SIDE_SIGNS) & set(TILES)
    assert labels("en", {"name": "Ivan", "side": "blue"}, {"name": "Wolf"}) == ["Iv", "w"]
