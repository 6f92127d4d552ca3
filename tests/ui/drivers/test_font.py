from tcod.console import Console

from game.ui.drivers import font


def line(text):
    console = Console(len(text), 1)
    console.print(0, 0, text, fg=(255, 0, 0), bg=(0, 0, 255))
    return console


def test_the_font_covers_the_languages_and_the_signs():
    assert set(map(ord, " ~ßŁžΩЁяї—…№→−≥┌╬█▁░▲●☠⚔✓�")) <= font.glyphs()


def test_a_picture_has_the_colours_of_its_cells():
    picture = font.picture(line("█ "))
    assert picture.shape == (20, 20, 4)
    assert (picture[:, :10] == (255, 0, 0, 255)).all()
    assert (picture[:, 10:] == (0, 0, 255, 255)).all()


def test_box_lines_are_unbroken():
    assert (font.picture(line("───"))[..., 0] == 255).all(axis=1).any()


def test_a_missing_character_is_marked_and_the_console_is_left_alone():
    console = line("漢")
    picture = font.picture(console)
    assert (picture == font.picture(line("�"))).all()
    assert picture[..., 0].any()
    assert console.ch[0, 0] == ord("漢")
