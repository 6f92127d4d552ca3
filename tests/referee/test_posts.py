import json
import subprocess
import sys
import tomllib
from functools import cache
from pathlib import Path

import pytest

from game.content.rulebook import load_rules
from game.model import events as e
from game.model.errors import BadPosts
from game.records.replays import first_difference
from game.referee.table import RefereeTable, table_file, table_setting
from game.text.diagram import tokens
from game.text.language import Language
from tests.fights import SWORD, karl, refused, scene, wolf
from tools.score_posts import reading

EN, RU = Language("en"), Language("ru")
FOLDER = Path(__file__).parent / "posts"
FILES = {path.stem: tomllib.loads(path.read_text("utf-8")) for path in sorted(FOLDER.glob("*.toml"))}
POSTS = {
    name: [{"scene": file.get("scene", "bridge.toml"), **post} for post in file["post"]]
    for name, file in FILES.items()
    if "post" in file
}


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    folder, scenes = tmp_path_factory.mktemp("tables"), {post["scene"] for posts in POSTS.values() for post in posts}
    return {name: RefereeTable.set_up(folder / name, *table_setting(str(FOLDER / name)), 1, {}) for name in scenes}


@pytest.fixture(scope="module")
def read_back(tables):
    return cache(lambda scene_name, text: reading(tables[scene_name].preview(text)))


def set_up(*fighters, rules="d100", **scene_keys):
    return RefereeTable.set_up(table_file("t"), scene(rules, list(fighters), **scene_keys), load_rules(rules), 2, {})


def keys(remarks):
    return [remark.key for _, remark in remarks]


def faces(table, kind, name):
    fighters = table.match.battle.view().fighters
    return [one.faces for one in table.match.events if isinstance(one, kind) and fighters[one.who].name == name]


@pytest.mark.parametrize("name", POSTS)
def test_each_post_gets_its_right_reading_and_that_reads_back(tables, read_back, name):
    for post in POSTS[name]:
        preview, text = tables[post["scene"]].preview(post["text"]), post["text"]
        remarks = preview.reading.errors + preview.reading.warnings
        assert all(say.error(remark) for say in (EN, RU) for _, remark in remarks), text
        if "error" in post:
            assert preview.reading.errors, text
            assert post["error"] is True or post["error"] in keys(preview.reading.errors), text
            continue
        assert (reading(preview), preview.errors(EN)) == (sorted(post["right"].split("; ")), []), text
        assert "warning" not in post or post["warning"] in keys(preview.reading.warnings), text
        assert read_back(post["scene"], "\n".join(reading(preview, RU))) == reading(preview), text


def test_all_the_errors_come_at_once_each_with_its_line_and_nothing_is_played(tables):
    table = tables["bridge.toml"]
    with pytest.raises(BadPosts) as caught:
        table.resolve("Карл: атака Фрица\nПётр: защита\n\nАгнесса: жду, жду, жду\nВальтер: защита (101)")
    found = [(number, error.key) for number, _, error in caught.value.errors]
    assert found == [(1, "order-unknown"), (4, "order-too-many"), (5, "error-dice-face")]
    assert table.match.rounds == []


def test_the_json_lists_orders_dice_and_what_was_skipped(tables):
    text = "[quote]Хан ждёт[/quote]\nКарл, [25.12.2026 14:07]\nКарл сплюнул.\nбью хана (86), защита))\nОтредактировано"
    assert json.loads(json.dumps(tables["bridge.toml"].preview(text).as_json(EN))) == {
        "orders": {"Карл Рыжий": ["attack Хан Курдюк", "defend"]},
        "dice": {"Карл Рыжий": [[86], []]},
        "skipped": ["Хан ждёт", "Карл, [25.12.2026 14:07]", "Карл сплюнул.", "))", "Отредактировано"],
        "warnings": [],
        "errors": [],
    }


@pytest.mark.parametrize("post", ["attack Wolf (86), defend (12)", "attack Wolf, defend [12 86]"])
def test_each_die_reaches_its_order_and_the_game_rolls_a_free_attack(post):
    table = set_up(karl(hp=900, weapons=[SWORD]), wolf(hp=900))
    table.resolve(f"Karl: {post}\nWolf: back off (1)")
    attack, free = faces(table, e.Struck, "Karl")
    assert (attack, len(free) > 0, faces(table, e.Guarded, "Karl")) == ((86,), True, [(12,)])
    assert first_difference(table.match) is None


def test_a_free_attack_before_an_order_does_not_take_its_die():
    table = set_up(karl(hp=900, weapons=[SWORD]), wolf(hp=900))
    table.resolve("Karl: wait, back off (77)\nWolf: back off")
    assert (len(faces(table, e.Struck, "Karl")), faces(table, e.Moved, "Karl")) == (1, [(77,)])


def test_the_game_rolls_an_explosion_without_taking_the_next_die():
    table = set_up(karl(), wolf())
    table.resolve("Karl: defend (00), defend (31)")
    first, second = faces(table, e.Guarded, "Karl")
    assert (first[0], len(first) > 1, second) == (100, True, (31,))


def test_under_d6_the_game_rolls_initiative_and_defences():
    table = set_up(karl(melee=3, athletics=2, hp=90), wolf(melee=2, hp=90), rules="d6")
    table.resolve("Karl: attack Wolf (2 3 4), attack Wolf (5 5 2)\nWolf: attack Karl")
    mine = [one.roll.faces for one in table.match.events if isinstance(one, e.Attacked) and len(one.roll.faces) == 3]
    assert (mine, first_difference(table.match)) == ([(2, 3, 4), (5, 5, 2)], None)


@pytest.mark.parametrize(("order", "fled"), [("flee", True), ("back off", False)])
def test_backing_off_never_leaves_the_field(order, fled):
    table = set_up(karl(hp=900), wolf())
    table.resolve(f"Karl: {order} (99), {order} (99)")
    me, foe = sorted(table.match.battle.view().fighters.values(), key=lambda sheet: sheet.name)
    assert (me.fled, max(abs(me.at[0] - foe.at[0]), abs(me.at[1] - foe.at[1])) > 1) == (fled, True)


def test_a_players_name_stands_for_their_fighter_and_only_the_living_count():
    table = set_up(karl(player="anna"), wolf(name="Orc 1"), wolf((2, 2), name="Orc 2"), wolf((0, 0), name="Bat"))
    table.overrule(EN, "Orc 1: hp 0")
    assert reading(table.preview("@anna: attack the orc")) == ["Karl: attack Orc 2"]
    assert keys(table.preview("anna: attack orc 1").reading.warnings) == ["post-gone"]


def test_a_shot_beside_an_enemy_is_warned_of():
    table = set_up(karl(weapons=[{"name": "bow", "damage": "1d60", "range": 9}]), wolf())
    assert keys(table.preview("Karl: shoot Wolf").reading.warnings) == ["post-punch"]


def test_a_label_names_its_fighter_past_ten_of_a_kind_and_on_a_third_side():
    table = set_up(
        karl((0, 0)),
        wolf((1, 0), name="Bat", side="wild"),
        *(wolf((n % 6, 2 + n // 6), name=f"Goblin {n}") for n in range(1, 13)),
    )
    view = table.match.battle.view()
    labels = {view.fighters[id_].name: label for id_, label in tokens(EN, view).items()}
    assert reading(table.preview(f"Karl: attack {labels['Goblin 12']}, attack {labels['Bat']}")) == [
        "Karl: attack Goblin 12, attack Bat"
    ]


@pytest.mark.parametrize("names", [("Ворон", "Упырь", "Истукан"), ("Barrow lord", "Bloater", "Hedda", "Hedge witch")])
def test_a_label_names_its_fighter_though_it_spells_a_small_word_or_could_begin_another_name(names):
    table = set_up(karl((0, 0)), *(wolf((n, 1), name=name) for n, name in enumerate(names)))
    view = table.match.battle.view()
    labels = {view.fighters[id_].name: label.strip() for id_, label in tokens(RU, view).items()}
    for name in names:
        assert reading(table.preview(f"Karl: атакую {labels[name]}, защита")) == [f"Karl: attack {name}, defend"]


def test_the_dictionary_stays_out_of_start_up():
    code = "import sys, game.cli.table, game.ui.screens.title; sys.exit('pymorphy3' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_scene_may_write_dice_beside_orders_and_stays_strict():
    def played(orders):
        return set_up(karl(weapons=[SWORD]), wolf(hp=900), round=[{"orders": orders}])

    with refused("error-dice-few"):
        played("Karl: attack Wolf (86), defend (12)\nWolf: back off")
    table = played("Karl: attack Wolf (86), defend (12)")
    assert (faces(table, e.Struck, "Karl"), faces(table, e.Guarded, "Karl")) == ([(86,)], [(12,)])


def test_colour_codes_are_no_part_of_a_name(tables):
    assert reading(tables["bridge.toml"].preview("\x1b[32mКарл: защита\x1b[0m")) == ["Карл Рыжий: defend"]


def test_a_paste_with_nobodys_post_freezes_nobody(tables):
    assert keys(tables["bridge.toml"].preview("Глава первая\nБыло темно.").reading.errors) == ["post-nobody"]
    assert not tables["bridge.toml"].preview("# nobody posted\n").reading.errors


def test_a_bandage_for_nobody_after_going_to_a_comrade_is_warned_of(tables):
    assert keys(tables["bridge.toml"].preview("Пётр: подхожу к Карлу и лечу").reading.warnings) == ["post-heals-self"]
