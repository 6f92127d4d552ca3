import pytest

from game.content.reader import MAX_BYTES, decode, parse_toml, read_text
from game.content.schema import read_damage
from game.model.values import Dice
from tests.fights import refused

TEXT = 'name = "Пётр Лихой"\nhp = 5\n'


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251"])
def test_encodings_and_line_ends(encoding, end):
    assert decode(TEXT.replace("\n", end).encode(encoding)) == TEXT


def test_decomposed_letters_and_odd_spaces():
    assert decode(TEXT.replace("ё", "е\u0308").replace(" ", "\u00a0").encode()) == TEXT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
@pytest.mark.parametrize("text", ["", "я", "«—»№…", 'map = """\n#%~+#\n#=>.#"""\n# ё', "# coding: cp1251\nя"])
def test_short_and_odd_texts(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_valid_utf_8_is_never_taken_for_a_code_page():
    text = "# ─────┼┼┼ ▓▓▓ ⚔⚔⚔ 🧙\u200d♂️\n"
    assert decode(text.encode()) == text


@pytest.mark.parametrize("data", [b"\x89PNG\0\0\0\0\0\r", TEXT.encode() + bytes(8), TEXT.encode("utf-16")[:-1]])
def test_what_is_not_text(data):
    with refused("error-not-text"):
        decode(data)


def test_a_file_copied_with_its_markdown_fence():
    assert parse_toml(f"```toml\n{TEXT}```\n") == parse_toml(TEXT)


def test_files_that_cannot_be_read(tmp_path):
    (tmp_path / "big").write_bytes(b"#" * (MAX_BYTES + 1))
    for name, key in {"big": "error-too-big", "none": "error-no-file", ".": "error-unreadable"}.items():
        with refused(key):
            read_text(tmp_path / name)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("a = " + "[" * 17 + "]" * 17, "error-too-deep"),
        ("a = " + "[" * 100_000, "error-too-deep"),
        ("a." * 400_000 + "a = 1", "error-too-deep"),
        ("b = {" + "a." * 400_000 + "a = 1}", "error-too-deep"),
        (" " * 900_000 + "?", "error-toml"),
        ("a = 0x" + "f" * 9000, "error-range"),
        ("a = «Карл»", "error-curly-quotes"),
    ],
    ids=lambda value: value[:16],
)
def test_toml_that_is_refused_before_it_can_stall_the_parser(text, key):
    with refused(key):
        parse_toml(text)


@pytest.mark.parametrize("written", ["1d100", "D100", "1д100", "1к100", "К100", " 1 d 100 "])
def test_dice_spellings(written):
    assert [read_damage(written + tail) for tail in ("", " + 5", "−5")] == [Dice(100), Dice(100, 5), Dice(100, -5)]


@pytest.mark.parametrize(
    ("written", "key"),
    [("1d1", "error-die-size"), ("d0", "error-die-size"), ("d10001", "error-die-size"), ("2d6-1d4", "error-dice")],
)
def test_dice_that_are_refused(written, key):
    with refused(key):
        read_damage(written)
