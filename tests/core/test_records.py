import pytest
from hypothesis import given
from hypothesis import strategies as st

import schotten
from schotten.core.records import read_sections, write_section

ANY_TEXT = st.text(
    st.characters() | st.sampled_from('#:"\\ \n\u2028\ufeff\u201c\x1b\x85'), max_size=12
)


@given(st.dictionaries(ANY_TEXT, ANY_TEXT, max_size=3))
def test_any_tags_come_back_and_stay_printable(tags):
    record = write_section("totten", {}, tags, ["pass"])
    (section,) = read_sections(record)
    assert section.tags == tags
    assert list(section.headers) == ["format", "game", "moves"]
    assert record.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    "line",
    ['Tag Event: "No #1"', 'TAG\tEvent :"No #1" # ours', "tag Event: \u201cNo #1\u201d"],
)
def test_tags_as_people_type_them(line):
    assert schotten.loads(f"Game: rennen\n{line}").tags == {"Event": "No #1"}


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ("# nothing\n", "The record is empty"),
        ("Seed: 1", "Line 1: The record needs 'Game: totten'"),
        ("Game: toten", "Line 1: .*Did you mean 'totten'"),
        ("Game: rennen\n\nMarker: 1 1", "Line 3: .*Did you mean 'Markers:'"),
        ("Game: rennen\nroll", "Line 2: 'roll' is no header"),
        ("Game: rennen\nTurn: A\nTurn: B", "Line 3: .*already given on line 2"),
        ("Game: rennen\nMoves:\nTurn: B", "Line 3: .*headers go before it"),
        ("Game: rennen\nSeed: x", "Line 2: A seed is a whole number"),
        ("Game: rennen\nTag a: b", "Line 2: A tag is written"),
        ('Game: rennen\nTag a: "b" c', "Line 2: A tag is written"),
        ('Game: rennen\nTag a: "b"\nTag a: "c"', "Line 3: The tag 'a' is given twice"),
        ("Game: rennen\nMoves:\nresign", "Line 3: Say who"),
        ("Game: rennen\nMoves:\nresign C", "Line 3: 'c' is no player"),
        ("Format: 3\nWhatever comes later", "Line 1: .*from a later release"),
        ("Game: totten\nMoves:\nGame: rennen", "Line 3: A record holds only one game"),
        ("Game: totten\n\x0c\nTurn: C", "Line 3: "),
        pytest.param("Game: totten\n#" + "é" * 600_000, "1 MB", id="large"),
    ],
)
def test_a_fault_gets_its_line_and_cause(record, cause):
    with pytest.raises(schotten.NotationError, match=cause):
        schotten.loads(record)


def test_an_illegal_move_is_not_a_fault_of_notation():
    with pytest.raises(schotten.IllegalMove, match="Line 3: You can't stop yet"):
        schotten.loads("Game: rennen\nMoves:\nstop")


def test_a_comment_ends_only_with_its_line():
    assert schotten.loads("Game: rennen # one\x85two\x0cthree\nTurn: B").player == 1


def test_a_mark_before_a_comment_or_a_tag_is_ignored():
    record = '\ufeff# ours\n\u200bTag a: "b"\nGame: Schotten Rennen'
    assert schotten.loads(record).tags == {"a": "b"}
