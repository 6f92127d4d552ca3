"""Results for Discord and Telegram, and the map as a picture."""

import re
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from game.referee.bulletin import messages_of
from game.referee.map_picture import map_picture
from game.referee.messages import FENCE, in_messages, length
from tests.fights import SWORD, karl, wolf
from tests.referee.tables import RU, Refereed

NAMES = ["@everyone", "<@1234> @here", "<@&55>", "```a", "**b** ||c||", "[d](e.com)", "Жук 🐞"]


@pytest.mark.parametrize(("markup", "limit"), [("discord", 2000), ("telegram", 4096)])
def test_a_crowded_round_fits_its_messages_and_pings_nobody(markup, limit):
    crowd = [
        wolf((x, y), name=f"{name} {y}", side=f"@s{y}", weapons=[SWORD], ai="berserk")
        for x, name in enumerate(NAMES)
        for y in (0, 1)
    ]
    text = Refereed("d100", crowd).play().rule("заметка: " + "@all_" * 390).text(markup, RU)
    messages = messages_of(text, markup)
    assert (len(messages) > 1, max(map(length, messages)) <= limit, "@" in text) == (True, True, False)
    assert all(message.count(FENCE) % 2 == 0 for message in messages)
    blocks = re.findall(rf"{FENCE}\n(.*?){FENCE}", "\n".join(messages), re.DOTALL)
    assert ("В руках" in blocks[0], blocks[-1].split()[:3]) == (True, ["0", "1", "2"])
    prose = re.sub(rf"(?s){FENCE}.*?{FENCE}|\\." if markup == "discord" else rf"(?s){FENCE}.*?{FENCE}", "", text)
    assert [mark for mark in ("**b", "||", "](") if mark in prose] == []


ROWS = st.lists(st.text("ab 🐞\\", min_size=1, max_size=90).filter(str.strip), min_size=1, max_size=6)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(ROWS, ROWS)
def test_cutting_loses_nothing_and_leaves_no_code_block_open(prose, code):
    text = "\n".join([*prose, "", FENCE, *code, FENCE, "", FENCE, *code, FENCE])
    messages = in_messages(text, 60)
    assert all(length(message) <= 60 and message.count(FENCE) % 2 == 0 for message in messages)
    assert re.sub(r"[\s`]", "", "".join(messages)) == re.sub(r"[\s`]", "", text)


def test_the_picture_has_each_fighter_in_their_sides_colour_on_their_cell():
    table = Refereed("d100", [karl((0, 0)), wolf((2, 1))], map="..#\n~..")
    image = Image.open(BytesIO(map_picture(RU, table.table.match.battle.view())))
    red, green, blue = zip(
        *(image.getpixel(((x + 1) * 56 + 10, (y + 1) * 56 + 28)) for x, y in [(0, 0), (2, 1), (2, 0)]), strict=True
    )
    assert (blue[0] > red[0], red[1] > blue[1], green[2] < 100) == (True, True, True)
