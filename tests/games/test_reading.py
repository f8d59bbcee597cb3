"""Records as people save them, and as accidents leave them."""

import random
import re
from pathlib import Path

import pytest

import schotten

SAVED_FORMS = {
    "windows": lambda text: text.replace("\n", "\r\n").encode(),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "bare utf-16": lambda text: text.encode("utf-16-be"),
    "latin-1 comment": lambda text: f"# Löpmann\n{text}".encode("latin-1"),
    "upper case": lambda text: text.upper().encode(),
    "lower case": lambda text: text.lower().encode(),
    "tabs": lambda text: text.replace(" ", "\t").encode(),
    "hard spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "loose": lambda text: text.replace(" ", "  ").replace("\n", " \n\n  ").encode(),
    "tight": lambda text: text.replace(": ", ":").replace(" = ", "=").encode(),
    "comments": lambda text: text.replace("\n", " # Turn: B\n").encode(),
    "full name": lambda text: text.replace("Game: ", "Game: Schotten ").encode(),
    "commas": lambda text: re.sub(r"(?<=[ybgopr]\d) (?=[a-z])", ", ", text).encode(),
    "strength first": lambda text: re.sub(r"\b([ybgopr])(\d)\b", r"\2\1", text).encode(),
    "colour names": lambda text: re.sub(r"\br(\d)\b", r"red \1", text).encode(),
}
JUNK = [*' :|,#@="\\\n\0-', "", "0", "13", "9" * 5000, "\u0663", "\u00b2", "İ", "joker", "mud", "C"]
JUNK += ["won A", "first B", "\nMoves:\n", "\nRound: 2 of 2\n", "\nTag ", "\nresign A\n", "\ud800"]


def test_every_saved_form_reads_like_a_clean_one(positions, tmp_path):
    game, file = positions[-2].copy(), tmp_path / "game.txt"
    game.tags.clear()
    for name, save in SAVED_FORMS.items():
        file.write_bytes(save(game.record()))
        assert schotten.load(file).record() == game.record(), name


def mangled(record, rng):
    pieces = record.splitlines(keepends=True) if rng.random() < 0.3 else re.split(r"\b", record)
    for _ in range(rng.randint(1, 3)):
        here, there = rng.randrange(len(pieces)), rng.randrange(len(pieces))
        pieces[here] = rng.choice(["", rng.choice(JUNK), pieces[there], pieces[here] * 2])
    text = "".join(pieces)
    return text[: rng.randrange(len(text) + 1)] if rng.random() < 0.1 else text


def test_a_mangled_record_is_read_or_refused_in_one_line(positions):
    rng, refused = random.Random(2), 0
    for _ in range(150):
        text = mangled(rng.choice(positions).record(), rng)
        try:
            game = schotten.loads(text)
        except (schotten.NotationError, schotten.IllegalMove) as fault:
            assert str(fault).isprintable()
            assert len(str(fault)) < 400
            refused += 1
        else:
            assert schotten.loads(game.record()).view(0) == game.view(0)
    assert refused > 75


def test_random_bytes_are_refused():
    rng = random.Random(3)
    for size in range(200):
        with pytest.raises(schotten.NotationError):
            schotten.loads(rng.randbytes(size))


@pytest.mark.parametrize("name", ["totten-match", "rennen-places"])
def test_records_of_format_1_still_open(name):
    game = schotten.load(Path(__file__).with_name("stored") / f"format-1-{name}.txt")
    assert game.is_over
    assert game.tags["Winner"] == "ABCD"[game.winner]


def test_a_record_of_format_2_from_one_side_still_opens():
    match = schotten.load(Path(__file__).with_name("stored") / "format-2-totten-one-side.txt")
    view = match.view(0)
    assert (match.round, match.scores, match.player) == (2, (5, 0), 0)
    assert " ".join(view.hand) == "b2 b4 b9 g5 joker shield strategist"
    assert (view.deck_sizes, view.tactics_held) == ((42, 1), (3, 5))
    assert not any(card.is_known for card in match.view(1).hand)


def test_a_record_of_format_2_still_opens():
    match = schotten.load(Path(__file__).with_name("stored") / "format-2-totten-match.txt")
    assert (match.round, match.rounds, match.scores, match.winner) == (3, 5, (10, 5), 1)
