"""The catalogues against Python's messages, and the check that compares them with the page."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.serializer import serialize_expression, serialize_placeable
from fluent.syntax.visitor import Visitor

from schotten.core import fluent
from schotten.core.messages import catalogue
from schotten.core.text import tidy
from schotten.rennen.track import RED_KINDS, card_texts
from schotten.totten.cards import parse_card
from schotten.totten.editions import EDITIONS
from tests.browser.conftest import need
from tests.browser.made_up import LANGUAGES, WEB

ROOT = Path(__file__).parents[2]
# The further forms in which games/common/messages.js offers an argument.
FORMS = {"formation": ("_bare", "_kind", "_name"), "card": ("_title",), "chance": ("_points",)}


class Reading(Visitor):
    """The arguments that a message reads, with the variants that it tells apart for each."""

    def __init__(self, messages, name):
        self.messages, self.arguments = messages, {}
        self.visit(messages[name].value)

    def generic_visit(self, node):
        match node:
            case ast.VariableReference():
                self.arguments.setdefault(node.id.name, set())
            case ast.MessageReference():
                self.visit(self.messages[node.id.name])
            case ast.SelectExpression(selector=ast.VariableReference(id=argument)):
                keys = {getattr(v.key, "name", None) or v.key.value for v in node.variants}
                self.arguments.setdefault(argument.name, set()).update(keys)
        super().generic_visit(node)


def entries_in(language, kind, vocabulary=""):
    folder = WEB / "locales" / language
    files = [file for file in folder.iterdir() if file.stem != "battle-line"]
    files += folder.glob(f"{vocabulary}.ftl")
    entries = (entry for file in files for entry in parse(file.read_text("utf-8")).body)
    return {entry.id.name: entry for entry in entries if isinstance(entry, kind)}


def messages_in(language):
    return entries_in(language, ast.Message)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_from_python_is_worded_with_all_its_arguments(language):
    messages, source = messages_in(language), catalogue()
    worded = {name.removeprefix("message-") for name in messages if name.startswith("message-")}
    assert worded == set(source)
    for name, arguments in source.items():
        types = dict(arguments)
        if name.startswith("event-"):
            del types["name"]  # the log gives it as the seat's name
        meant = {arg + form: arg for arg in types for form in ("", *FORMS.get(types[arg], ()))}
        read = Reading(messages, f"message-{name}").arguments
        assert {meant.get(arg, arg) for arg in read} == set(types), name
        for arg, choices in types.items():
            if isinstance(choices, tuple) and read[arg] and "other" not in read[arg] - {*choices}:
                assert read[arg] == set(choices), name


def as_python_reads(pattern):
    match pattern.elements:
        case [ast.Placeable(expression=ast.SelectExpression() as select)]:
            variants = {
                getattr(each.key, "name", None) or each.key.value: as_python_reads(each.value)
                for each in select.variants
            }
            return fluent.Select(serialize_expression(select.selector), variants)
    return "".join(getattr(e, "value", None) or serialize_placeable(e) for e in pattern.elements)


def test_python_reads_the_english_as_fluent_does():
    messages = messages_in("en")
    deeds = [name for name in messages if name.startswith("deed-")]
    for entry in [fluent.PREFIX + name for name in catalogue()] + deeds:
        assert fluent.pattern(entry) == as_python_reads(messages[entry].value)


@pytest.mark.parametrize("edition", EDITIONS, ids=lambda edition: edition.name)
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_card_can_be_typed_as_the_page_names_it(language, edition):
    messages, terms = messages_in(language), entries_in(language, ast.Term, edition.vocabulary)

    def text(node):
        part = node.value.elements[0]
        return text(terms[part.expression.id.name]) if hasattr(part, "expression") else part.value

    for name, message in messages.items():
        if name.startswith("tactic-"):
            typed = edition.words.read(tidy(text(message)))
            assert parse_card(typed) == name.removeprefix("tactic-")
    for kind in RED_KINDS:
        assert card_texts(f"{text(messages[f'red-card-{kind}'])}:6:8") == [f"{kind}:6:8"]
    for colour in messages["colour"].value.elements[0].expression.variants:
        assert str(parse_card(f"{text(colour)} 7")) == f"{colour.key.name}7"


def test_french_has_no_break_spaces_and_curly_apostrophes():
    lines = [
        line
        for file in (WEB / "locales/fr").iterdir()
        for line in file.read_text("utf-8").splitlines()
        if not line.startswith("#")
    ]
    assert [line for line in lines if re.search(r"« | [:;?!»]|\w'\w", line)] == []


GOOD = {
    "screen.js": 'loadMessages("club"); export const f = (who) => t("wins", { who });',
    "locales/en/club.ftl": "wins = { $who } wins",
    "locales/de/club.ftl": "wins = { $who } gewinnt",
    "locales/en/common.ftl": "-stone = stone",
    "locales/en/battle-line.ftl": "-stone = flag",
}


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("screen.js", "", "", None),
        ("screen.js", '"wins"', '"won"', "locales/en has no won"),
        ("screen.js", "{ who }", "{}", "$who is missing"),
        ("screen.js", "{ who }", "{ who, count: 1 }", "$count is unused"),
        ("screen.js", 'loadMessages("club");', "", 'needs loadMessages("club")'),
        ("screen.js", "(who) =>", "", "before its catalogue is loaded"),
        ("screen.js", '"wins"', "who", "must be a string"),
        ("locales/en/club.ftl", "wins =", "loses = Loses\nwins =", "loses is unused"),
        ("locales/de/club.ftl", "wins", "# wins", "wins is missing"),
        ("locales/de/club.ftl", "{ $who }", "Er", "leaves out $who"),
        ("locales/de/club.ftl", "gewinnt", "{ $wer }", "$wer is missing"),
        ("locales/de/club.ftl", "gewinnt", "{ $who ->\n *[x] siegt\n }", "glued from parts"),
        ("locales/de/club.ftl", "}", "", "can't be read"),
        ("locales/en/club.ftl", "} wins", "} wins a { -stone }", None),
        ("locales/en/club.ftl", "} wins", "} wins a stone", 'says "stone", which is { -stone }'),
        ("locales/en/club.ftl", "} wins", "} typed 'stone'", 'says "stone"'),
        ("locales/en/club.ftl", "wins = ", "# Schotten Totten only\nwins = A stone: ", None),
        ("locales/de/club.ftl", "gewinnt", "{ -stone }", "quotes -stone, which is missing"),
        ("locales/en/battle-line.ftl", "-stone", "-rock", "-rock replaces nothing"),
        ("locales/en/battle-line.ftl", "-stone", "# -stone", "-stone is missing from battle-line"),
        ("locales/en/battle-line.ftl", "flag", "flag\nwins = Won", "in only some languages"),
        ("locales/en/battle-line.ftl", "flag", "flag\nwins = { $he }", "isn't given"),
    ],
)
def test_the_check_names_each_kind_of_fault(tmp_path, file, old, new, fault):
    need(shutil.which("node") and (ROOT / "node_modules/acorn").exists(), "`npm install`")
    for name, text in (GOOD | {file: GOOD[file].replace(old, new, 1)}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text + "\n", "utf-8")
    command = ["node", ROOT / "scripts/check-messages.js", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == bool(fault)
    assert fault in done.stderr if fault else not done.stderr
