import pytest

from game.content.rulebook import load_rules
from game.model.gear import Weapon
from tests.fights import refused


def load(folder, **files):
    for name, text in files.items():
        (folder / f"{name}.toml").write_text(text, encoding="utf-8")
    return load_rules("a.toml", folder)


def test_a_file_changes_only_what_it_names_and_leaves_the_shipped_rules_alone(tmp_path):
    shipped = load_rules("d100").rules.house
    base = 'extends = "d100"\nhouse.charge = 777\nweapon.slungshot = { damage = "1d9", reach = 2 }'
    book = load(tmp_path, a='extends = "b.toml"\nweapon.slungshot.damage = "1к7"', b=base)
    slungshot = book.one(Weapon, "slungshot")
    assert (slungshot.damage.sides, slungshot.reach, book.rules.house.charge) == (7, 2, 777)
    assert load_rules("d100").rules.house == shipped != book.rules.house


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ('extends = "a.toml"', "error-rules-loop"),
        ('extends = "d10"', "error-no-rules"),
        ('weapon.x.kind = "x"', "error-kind-loop"),
        ("\n".join(f'weapon.w{n}.kind = "w{n + 1}"' for n in range(2000)), "error-too-deep"),
        ('weapon.x.damage = "1d1"', "error-die-size"),
        ('extends = "d6"\nhouse.defence = "each"', "error-foreign-key"),
        ("version = 2", "error-newer"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused(tmp_path, text, key):
    with refused(key):
        load(tmp_path, a=text)


def test_a_long_chain_of_files_is_refused(tmp_path):
    with refused("error-too-deep"):
        load(tmp_path, a='extends = "f0.toml"', **{f"f{n}": f'extends = "f{n + 1}.toml"' for n in range(30)})
