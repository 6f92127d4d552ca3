import pytest
from markdown_it import MarkdownIt

from game.content.rulebook import load_rules
from game.model import events as e
from game.records.replays import first_difference
from game.referee.table import RefereeTable, table_file, table_setting
from game.text.language import LANGUAGES, Language
from tests.fights import DAGGER, SWORD, karl, refused, scene, wolf
from tests.records.cast import GOLDEN, RULE_SETS, state

EN, RU = Language("en"), Language("ru")
MECH = SWORD | {"label": {"ru": "меч"}}
COMPANY = [
    karl(name="Карл", hp=500, weapons=[MECH]),
    karl((1, 2), name="Грета", hp=500, weapons=[MECH, DAGGER | {"label": {"ru": "кинжал"}}]),
    karl((0, 0), name="Пётр", hp=500),
    wolf(name="Хан Курдюк", hp=500, weapons=[MECH]),
    wolf((2, 2), name="Lion", label={"en": "Lion", "ru": "Лев"}, hp=500, weapons=[MECH]),
]
POSTS = """
Карл: атака Курдюка, защита [25, 40]
ГРЕТА — бью Льва мечом и ещё раз бью Льва [10 20].

[b]Петр:[/b] пропускаю ход
Курдюк:
1) Рубит Карла
2) уходит в защиту [15 60]
> Лев:\u00a0две атаки по Грете! [7 8]
"""


def set_up(fighters=COMPANY, rules="d100", **leaders):
    return RefereeTable.set_up(table_file("пятница"), scene(rules, fighters), load_rules(rules), 2, leaders)


def next_week():
    return RefereeTable.open(table_file("пятница"))


def sheet(name):
    return next(sheet for sheet in next_week().match.battle.view().fighters.values() if sheet.name == name)


def rolled(table):
    return [event.faces for event in table.match.rounds[-1].events if isinstance(event, e.Struck)]


def test_five_posts_are_read_back_and_nothing_happens():
    before = state(set_up().match)
    assert sorted(line.text for line in next_week().read(RU, POSTS)[:5]) == [
        "Грета: атака Льва (10), атака Льва (20)",
        "Карл: атака Хана Курдюка (40), защита (25)",
        "Лев: атака Греты (7), атака Греты (8)",
        "Пётр: ждать",
        "Хан Курдюк: атака Карла (60), защита (15)",
    ]
    assert state(next_week().match) == before


def test_five_posts_are_resolved_with_their_dice():
    set_up().resolve(POSTS)
    assert [500 - sheet(fighter["name"]).hp for fighter in COMPANY] == [60 - 25, 7 + 8, 0, 40 - 15, 10 + 20]


@pytest.mark.parametrize(("dice", "place"), [("? 33", 1), ("33 ...", 0)])
def test_some_dice_are_entered_and_the_seed_rolls_the_rest(dice, place):
    table = set_up()
    table.resolve("Карл: атака Льва дважды", f"Карлу: {dice}")
    assert (len(rolled(table)), rolled(table)[place]) == (2, (33,))


def test_absentees_freeze_or_follow_the_ai_and_a_post_comes_before_both():
    set_up(red="berserk").resolve("Лев: защита")
    strikers = {event.who for event in next_week().match.events if isinstance(event, e.Struck)}
    assert strikers == {sheet("Хан Курдюк").id}


@pytest.mark.parametrize(
    ("post", "told"),
    [
        ("Лев: атака Карла, защита [5]", "Лев: костей не хватает"),
        ("Лев: жду, жду, жду", "«Лев: жду, жду, жду». Слишком много"),
    ],
)
def test_a_bad_round_changes_nothing_and_is_told_in_the_names_of_the_post(post, told):
    table = set_up()
    before = table.slot.path.read_bytes()
    with refused("error-dice-few" if "[" in post else "order-too-many") as caught:
        table.resolve(post)
    assert told in RU.error(caught.value)
    assert (table.slot.path.read_bytes(), table.match.rounds) == (before, [])


def test_undoing_rerolls_nothing_however_far_back_it_goes():
    set_up(red="berserk")
    for dice in ("[41 42]", "[? 43]", ""):
        next_week().resolve(f"Карл: атака Льва дважды {dice}")
    before = state(next_week().match)
    assert [next_week().undo() for _ in range(3)] == [3, 2, 1]
    with refused("table-nothing-to-undo"):
        next_week().undo()
    for _ in range(3):
        next_week().resolve("Карл: атака Льва дважды")
    assert state(next_week().match) == before


def test_undone_dice_serve_other_orders_until_new_ones_are_entered():
    table = set_up()
    for post, faces in [
        ("атака Льва дважды [41 42]", [(41,), (42,)]),
        ("атака Хана", [(41,)]),
        ("бью Льва [9]", [(9,)]),
    ]:
        table.resolve(f"Карл: {post}")
        assert rolled(table) == faces
        table.undo()


@pytest.mark.parametrize(
    ("ruling", "attribute", "value"),
    [
        ("Karl: hp 50", "hp", 50),
        ("Karl: -20 хп", "hp", 80),
        ("Karl: хп 78, хп +57.", "hp", 100),
        ("Karl: хп 78, хп +57.", "max_hp", 100),
        ("Karl: hp 135", "max_hp", 135),
        ("Karl: макс хп +20", "max_hp", 120),
        ("Karl: max 60", "hp", 60),
        ("Karl: hp 10, хп +1д100 [57]", "hp", 67),
        ("Karl: -2d6+1 hp [6 3]", "hp", 90),
        ("Karl: hp 0", "alive", False),
        ("Karl: hp 0, hp 5", "present", True),
        ("Karl: доспех 70", "body", 70),
        ("Karl: body 0", "body", 0),
        ("Karl: шлем 80", "helmet", 80),
        ("Karl: psi 5", "psi", 5),
        ("Karl: бинты 2,", "bandages", 2),
        ("Karl: клетка 3,4", "at", (3, 4)),
        ("Karl: at 3, 4, hp 7", "hp", 7),
        ("Karl: эффект оглушение", "effects", ("stun",)),
        ("Karl: effect poison; effect stun; снять яд", "effects", ("stun",)),
        ("Karl: disarmed", "weapon", None),
        ("Karl: уходит", "fled", True),
        ("Karl: leaves\nKarl: at 0 0", "present", True),
        ("Karl: ядро 100 защита 30", "hp", 70),
        ("Karl: урон 1к100 крит [25]", "hp", 75),
    ],
)
def test_a_ruling_takes_effect_is_logged_and_can_be_undone(ruling, attribute, value):
    table = set_up([karl(body=40, weapons=[SWORD]), wolf()], "combined")
    before = state(table.match)
    table.overrule(RU, ruling)
    assert getattr(sheet("Karl"), attribute) == value
    assert "Мастер: Karl" in next_week().bulletin(RU, "text")
    assert (table.undo(), state(table.match)) == (0, before)


def test_rulings_on_the_field():
    table = set_up()
    table.overrule(
        RU, "новый: Карл за красных на 5 5 Хрящ\nместность: 4 4 стена.\nзаметка: Горит [3]\nГрета: получает Меч"
    )
    assert (sheet("Хрящ").side, sheet("Хрящ").at, len(sheet("Грета").weapons)) == ("red", (5, 5), 3)
    assert next_week().match.battle.view().field.tiles[4, 4] == "#"
    assert "Мастер: Горит [3]" in table.bulletin(RU, "text")


@pytest.mark.parametrize(
    ("rules", "ruling", "total"), [("d100", "check 50 [60]", 60), ("d6", "проверка атлетики 9 [3 4]", 7)]
)
def test_a_free_test(rules, ruling, total):
    table = set_up([karl(**{"athletics": 2} if rules == "d6" else {}), wolf()], rules)
    table.overrule(EN, f"Karl: {ruling}")
    assert (table.match.events[-1].roll.total, table.match.events[-1].passed) == (total, rules == "d100")


@pytest.mark.parametrize(
    ("ruling", "key"),
    [
        ("Карл: at 2 1", "error-same-cell"),
        ("Карл: at 99 1", "order-off-map"),
        ("Карл: psi 1", "table-not-here"),
        ("Карл: хп", "table-needs-number"),
        ("Карл: пляшет", "table-unknown"),
        ("хп 5", "table-no-colon"),
        ("ground: 1 1 wall", "error-same-cell"),
        ("Карл: damage 1d1", "error-die-size"),
        ("note: \x1b[2J", "error-control"),
    ],
)
def test_one_bad_ruling_keeps_all_from_taking_effect(ruling, key):
    with refused(key):
        set_up().overrule(EN, f"Карл: hp 1\n{ruling}")
    assert sheet("Карл").hp == 500


def test_a_ruling_ends_a_fight_and_another_opens_it_again():
    table = set_up([karl(), wolf()])
    table.overrule(EN, "Wolf: hp 0")
    with refused("table-over"):
        table.resolve("")
    table.overrule(EN, "Wolf: hp 9")
    table.resolve("Wolf: wait")
    assert (table.match.battle.round, table.match.battle.over) == (1, False)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_newcomer_fights_and_a_table_with_rulings_verifies(rules):
    RefereeTable.set_up(table_file("пятница"), *table_setting(str(GOLDEN / f"{rules}.toml")), 1, {"red": "berserk"})
    next_week().resolve("")
    next_week().overrule(EN, "Karl: hp 900, at 1 1, disarmed\nnew: Курдюк red 2 1 Grub")
    next_week().resolve("")
    match, grub = next_week().match, sheet("Grub").id
    assert any(isinstance(event, e.Struck | e.Attacked) and event.who == grub for event in match.rounds[-1].events)
    assert first_difference(match) is None


def test_rulings_know_the_entries_of_the_scene(tmp_path):
    path = tmp_path / "scene.toml"
    path.write_text((GOLDEN / "d100.toml").read_text("utf-8") + '[weapon.rake]\ndamage = "1d7"', "utf-8")
    RefereeTable.set_up(table_file("пятница"), *table_setting(str(path)), 1, {})
    next_week().overrule(EN, "Anna: gets rake")
    assert sheet("Anna").weapons[-1].damage.sides == 7


def test_a_name_with_a_slash_is_not_a_path():
    assert table_file("Игра 12/05").parent == table_file("пятница").parent


HOSTILE = [
    "**a** _b_ `c`",
    "[x](//e.com) ![y](z)",
    "<img src=x> &lt",
    "a | b \\| ~~c~~",
    "1. - > ```",
    "[/code][b]x[/b]",
]


@pytest.fixture
def hostile():
    fighters = [wolf((x, 0), name=name, side=name, weapons=[SWORD | {"name": name}]) for x, name in enumerate(HOSTILE)]
    table = set_up(fighters, **dict.fromkeys(HOSTILE, "berserk"))
    table.resolve("")
    return table


@pytest.mark.parametrize("code", LANGUAGES)
def test_names_stay_text_in_markdown(hostile, code):
    blocks = (
        MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(hostile.bulletin(Language(code), "markdown"))
    )
    pieces = [piece for block in blocks for piece in block.children or ()]
    kinds = [block.type for block in blocks]
    assert {piece.type for piece in pieces} == {"text", "code_inline"}
    assert set(HOSTILE) <= {piece.content for piece in pieces}
    assert (kinds.count("fence"), kinds.count("tr_open")) == (1, 1 + len(HOSTILE))
    assert not {"ordered_list_open", "blockquote_open", "html_block"} & set(kinds)


def test_names_stay_text_in_bbcode_and_plain_text(hostile):
    text = hostile.bulletin(EN, "bbcode")
    assert "(/code)(b)x(/b)" in text
    assert (text.count("[code]"), text.count("[/code]"), text.count("[b]"), text.count("[x]")) == (2, 2, 2, 0)
    assert all(name in hostile.bulletin(EN, "text") for name in HOSTILE)


@pytest.mark.parametrize("markup", ["text", "markdown", "bbcode"])
def test_an_old_round_is_copied_out_with_prose_arithmetic_status_and_map(markup):
    table = set_up()
    table.resolve(POSTS)
    first = table.bulletin(RU, markup)
    table.overrule(RU, "Карл: хп 1, клетка 9 8")
    table.resolve("")
    assert table.bulletin(RU, markup, 1) == first
    assert all(part in first for part in ("Раунд 1", "60 − 25", "465/500", "  1 .  К  х  ."))
