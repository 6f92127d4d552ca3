from typing import get_args

import pytest

from game.model import orders as o
from game.model.events import AND_SO_ON
from game.rulesets import begin
from game.text.language import LANGUAGES, Language
from game.text.notation import read_dice, read_orders, read_posts
from game.text.order_writer import spell_orders
from tests.fights import BOLT, DAGGER, SWORD, karl, refused, scene, wolf

FOES = [
    "Хан Курдюк",
    "Лев",
    "Goblin 1",
    "Goblin 2",
    "Ann and Bob",
    "Psi 4",
    "Hit and Guard",
    "The Rock",
    "Jr. Wait",
    "Me",
]
MECH, KINZHAL = SWORD | {"label": {"ru": "меч"}}, DAGGER | {"label": {"ru": "кинжал"}}
SPELLS = [BOLT | {"label": {"ru": "огненная стрела"}}, {"name": "fire wall", "target": "cell"}]
KARL = karl(
    name="Карл", weapons=[MECH, KINZHAL], shield=5, spells=SPELLS, supplies=[{"name": "red potion", "target": "ally"}]
)
with begin(scene("combined", [KARL, *(wolf((x, 2), name=name) for x, name in enumerate(FOES))]), 0) as battle:
    VIEW = battle.view()
ID = {sheet.name: sheet.id for sheet in VIEW.fighters.values()}
ME, KHAN, LEV = VIEW.fighters[ID["Карл"]], ID["Хан Курдюк"], ID["Лев"]


@pytest.mark.parametrize(
    "post",
    [
        "Карл: атака Курдюка, защита",
        "Карл: attack Хан Курдюк, defend",
        "КАРЛ: АТАКА КУРДЮКА, DEFEND.",
        "  Карл\u00a0:  атака\u00a0\u00a0хана Курдюка ,защита ,",
        "Карл: бьёт Кур и защищается",
        "Карл: бьет Кур; блок!",
        "Карл: бье\u0308т Курдюка, а потом защищаюсь",
        "Карл: Атакую Курдюка. Ухожу в защиту.",
        "Карл — удар по Курдюку + защита",
        "Карл: я рублю Курдюка мечом и прикрываюсь щитом",
        "Карл: 1) атака Курдюка 2) защита",
        "Kарл: aтака: Курдюк, защита",
        "**Карл:**\r\n1. атака Курдюка\r\n2. защита",
        "> [b]Карл[/b]: нападаю на Курдюка, защита\n---\n# мимо",
        "- Карл: strikes at Курдюк with my sword then parries",
    ],
)
def test_ways_of_writing_one_post(post):
    assert read_posts(post, VIEW) == {ME.id: (o.Attack(KHAN), o.Defend())}


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("две атаки по Льву", [o.Attack(LEV)] * 2),
        ("attack Лев twice", [o.Attack(LEV)] * 2),
        ("иду на 3,4, жду", [o.Move((3, 4)), o.Wait()]),
        ("иду в клетку (3; 4) и жду", [o.Move((3, 4)), o.Wait()]),
        ("иду ко Льву", [o.Approach(LEV)]),
        ("бросок, затем защита", [o.Rolled(o.Defend())]),
        ("перевязываю себя", [o.Heal(ME.id)]),
        ("достаю кинжал, колю Льва кинжалом", [o.Draw("dagger"), o.Attack(LEV)]),
        ("колдую огненную стрелу во Льва", [o.Cast("bolt", LEV)]),
        ("attack goblin 2. defend", [o.Attack(ID["Goblin 2"]), o.Defend()]),
    ],
)
def test_other_turns_of_phrase(text, orders):
    assert list(read_orders(text, VIEW, ME)) == orders


def every_order():
    yield from (o.Defend(), o.Flee(), o.Reload(), o.Wait(), o.Focus(), o.Release(), o.Roll(), o.Fate(), o.Fate(False))
    yield from (o.Move((0, 4)), o.Open((3, 0)), o.Open((3, 0), 4), o.Stow(), o.Stow("sword"), o.Draw("shield"))
    yield from (o.Heal(), o.Use("red potion"), o.Cast("fire wall", 0, (2, 2)), o.Rolled(o.Move((1, 2))))
    yield from (o.Stance("best"), o.Stance("armour"), o.Check("melee", 7), o.Check("athletics", 12, 4))
    for target in ID.values():
        yield from (o.Attack(target), o.Attack(target, 4), o.Attack(target, 2, True), o.Approach(target))
        yield from (o.Heal(target), o.Use("red potion", target), o.Cast("bolt", target), o.Rolled(o.Approach(target)))


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_order_reads_back_as_it_was_spelled(code):
    assert {type(order) for order in every_order()} == set(get_args(o.Order))
    for order in every_order():
        assert read_orders(spell_orders([order] * 2, VIEW, ME, Language(code)), VIEW, ME) == (order, order)


@pytest.mark.parametrize(
    ("post", "key"),
    [
        ("Карл: attack goblin", "order-ambiguous"),
        ("Карл: атака", "order-whom"),
        ("Карл: атака Фрица", "order-unknown"),
        ("Карл: пляшу", "order-unknown-verb"),
        ("атака Льва", "order-no-colon"),
        ("Карл: жду\nКарл: жду", "order-twice"),
        ("Карл: жду\nзащита", "order-no-colon"),
        ("Карл: защита атака Льва", "order-extra-words"),
        ("Карл: бью Льва кинжалом", "order-draw-first"),
        ("Карл: иду 3", "order-needs-cell"),
        ("Карл: " + "roll " * 390, "order-assign-roll"),
        ("Карл: " + "жду," * 600, "order-too-long"),
        ("\n" * 2001, "order-too-many-lines"),
    ],
    ids=lambda value: value[:20],
)
def test_nothing_is_guessed(post, key):
    with refused(key):
        read_posts(post, VIEW)


@pytest.mark.parametrize(
    ("text", "faces"),
    [("40 86", (40, 86)), ("40,86.", (40, 86)), ("100 + 07", (100, 7)), ("? 5", (0, 5)), ("5…", (5, AND_SO_ON))],
)
def test_dice(text, faces):
    assert read_dice(f"Льва: {text}", VIEW) == {LEV: faces}


@pytest.mark.parametrize("text", ["0", "-4", "4.5", "сорок", "4 ...\nЛев: 5"])
def test_what_is_no_face(text):
    with refused("error-dice-word"):
        read_dice(f"Лев: {text}", VIEW)
