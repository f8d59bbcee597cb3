import io

import pytest

from schotten import NotationError
from schotten.core.errors import quote, suggestion
from schotten.core.seats import check_seat, parse_seat
from schotten.core.text import MOST_BYTES, decode, parse_number, printable, read_text, tidy, words

TEXT = "Game: totten # Löpmann\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_every_encoding_reads_alike(encoding):
    assert decode(TEXT.encode(encoding)) == TEXT


@pytest.mark.parametrize(
    "name", ["Zoë", "“Né”", "田中", "Иван", "محمد", "🎲", "Ã©", "coding: cp1252 é"]
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le"])
def test_a_name_in_any_script_survives(name, encoding):
    text = f'Game: totten\nStone 1: | | won A\nTag A: "{name}"\n'
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("name", ["Дима", "Ω", "grün €"])
def test_utf_8_is_never_taken_for_a_code_page(name):
    text = f"# {name}\nGame: totten\nStone 1: r7 r8 r9 | b7 b8\n"
    assert decode(text.encode()) == text


def test_a_stray_zero_does_not_make_a_file_utf_16():
    assert decode(b"Game: totten\n\0") == "Game: totten\n\0"


def test_a_comment_in_another_code_page_spoils_only_itself():
    assert decode("Game: totten # Müller".encode("cp850")).startswith("Game: totten # M")


def test_a_file_that_is_cut_off_is_refused():
    with pytest.raises(NotationError, match="cut off"):
        decode(TEXT.encode("utf-16")[:-1])


def test_reading_stops_at_the_limit():
    assert len(read_text(io.BytesIO(b"a" * MOST_BYTES))) == MOST_BYTES
    stream = io.BytesIO(b"a" * 3 * MOST_BYTES)
    with pytest.raises(NotationError, match="1 MB"):
        read_text(stream)
    assert stream.tell() == MOST_BYTES + 1


def test_tidying():
    assert tidy("\ufeff Hand\u00a0A\uff1a\tR7\u200b  ") == "hand a: r7"
    assert words("R7,b2 , g3") == ["r7", "b2", "g3"]


@pytest.mark.parametrize("text", ["", "0", "7", "1.0", "1_0", "\u00b2", "9" * 5000])
def test_bad_numbers(text):
    with pytest.raises(NotationError, match="A die is a whole number from 1 to 6"):
        parse_number(text, "die", 1, 6)


def test_a_users_text_cannot_steer_a_terminal():
    assert printable("é\x1b[2J\u202e\n") == "é\\x1b[2J\\u202e\\n"
    assert quote("\x1b" + "x" * 100) == "'\\x1b" + "x" * 39 + "...'"


def test_suggestions():
    assert suggestion("MARKER", ["Markers", "Risk"]) == " Did you mean 'Markers'?"
    assert suggestion("zzz", ["Markers", "Risk"]) == ""


def test_seats():
    assert parse_seat(" c ", 3) == 2
    for text in ("c", "", "ab"):
        with pytest.raises(NotationError, match="the players are A, B"):
            parse_seat(text, 2)


@pytest.mark.parametrize("seat", [-1, 2, True, "A", None, 1.0])
def test_what_is_no_seat(seat):
    with pytest.raises(ValueError, match="no seat"):
        check_seat(seat, 2)
