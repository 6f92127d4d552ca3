import re

import pytest
from fluent.syntax import FluentParser, ast, visitor

from game.assets import ASSETS
from game.text.language import LANGUAGES, Language, _sources
from game.text.names import vocabulary
from game.ui.drivers.font import glyphs

SOURCE = "\n".join(path.read_text(encoding="utf-8") for path in (ASSETS.parent / "game").rglob("*.py"))


class Parts(visitor.Visitor):
    def __init__(self, message):
        self.variables, self.selections, self.references = set(), [], []
        self.visit(message)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):
        self.references.append(node.id.name)

    visit_TermReference = visit_MessageReference

    def visit_SelectExpression(self, node):
        self.selections.append({getattr(variant.key, "name", "") for variant in node.variants})
        self.generic_visit(node)


def entries(code):
    for path in (ASSETS / "text" / code).glob("*.ftl"):
        for entry in FluentParser().parse(path.read_text(encoding="utf-8")).body:
            yield path, entry


def messages(code):
    return {entry.id.name: Parts(entry) for _, entry in entries(code) if isinstance(entry, ast.Message)}


MESSAGES = {code: messages(code) for code in LANGUAGES}


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_entry_parses_and_is_in_the_file_that_its_key_names(code):
    assert [entry.content for _, entry in entries(code) if isinstance(entry, ast.Junk)] == []
    keys = [(path.stem, entry.id.name) for path, entry in entries(code) if isinstance(entry, ast.Message)]
    assert [key for file, key in keys if not key.startswith(f"{file}-")] == []
    assert len(keys) == len(set(keys))


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_message_parsed_alone_is_what_it_is_in_its_file_and_needs_no_other(code):
    for path, entry in entries(code):
        if isinstance(entry, ast.Message):
            (alone,) = FluentParser().parse(_sources(code, path.stem)[entry.id.name]).body
            assert alone.value.equals(entry.value), entry.id.name
    assert [key for key, parts in MESSAGES[code].items() if parts.references] == []


def test_both_languages_have_the_same_messages():
    english, russian = ({re.sub(r"(?<=^log-)(.*)-\d+$", r"\1", key) for key in MESSAGES[code]} for code in LANGUAGES)
    assert english ^ russian == set()


def test_every_key_that_the_code_spells_out_has_a_message():
    files = "|".join(path.stem for path in (ASSETS / "text" / "en").glob("*.ftl"))
    used = set(re.findall(rf'(?:say|say\(\)|BadInput|Order)\(\s*"((?:{files})-[\w-]+)"', SOURCE))
    used |= {f"order-{why}" for why in re.findall(r'_refuse\("([\w-]+)"', SOURCE)}
    assert len(used) > 100
    assert used - set(MESSAGES["en"]) == set()


def test_russian_plurals_have_their_forms():
    counted = {key: forms for key, parts in MESSAGES["ru"].items() for forms in parts.selections if "few" in forms}
    assert counted
    assert [key for key, forms in counted.items() if not {"one", "few", "many"} <= forms] == []


@pytest.mark.parametrize(("count", "words"), [(1, "1 бинт"), (3, "3 бинта"), (11, "11 бинтов"), (21, "21 бинт")])
def test_russian_counts_agree(count, words):
    assert Language("ru")("sheet-bandages", n=count) == words


def test_both_languages_have_the_same_words_for_orders():
    english, russian = (vocabulary(code) for code in LANGUAGES)
    for part in ("verbs", "words", "text_mode"):
        assert english[part].keys() == russian[part].keys()


def test_the_font_has_every_glyph():
    texts = [path.read_text(encoding="utf-8") for kind in ("ftl", "toml", "txt") for path in ASSETS.rglob(f"*.{kind}")]
    assert {sign for sign in "".join([SOURCE, *texts]) if ord(sign) not in glyphs()} <= {"\n", "："}


def test_the_lab_names_every_cause_of_death_that_a_fight_can_have():
    causes = {key.removeprefix("log-cause-") for key in MESSAGES["en"] if key.startswith("log-cause-")}
    assert {cause for cause in causes if f"lab-cause-{cause}" not in MESSAGES["en"]} == {"referee"}
