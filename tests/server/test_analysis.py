"""The analysis board's routes, the tutor, and the marks that help leaves."""

import json
import random

import pytest

from schotten import totten
from schotten.tables import analysis, playing, seating
from schotten.tables.table import Table
from schotten.totten import replay
from tests.coach.games import LAST_SHOWDOWN, SHOWDOWN
from tests.server.clients import accepted, refusal

START = "Game: totten\nHand A: r5 r6 b9 g2 y8 p8\nHand B: ?"


def board(client, lines, at=None, start=START):
    body = {"start": start, "lines": lines, "at": len(lines) if at is None else at}
    return client.post("/api/coach/board", json=body)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_the_board_offers_each_move_and_draw_of_a_game_seen_from_one_side(seed):
    rules = {"tactics": seed > 0, "expert": seed == 2, "claims": "manual" if seed == 3 else "auto"}
    game, rng, seat = totten.Game(seed=seed, **rules), random.Random(seed), seed % 2
    while not game.is_over:
        moves = game.legal_moves()
        game.play(rng.choice([move for move in moves if move.kind == "recruiter"] or moves))
    start, _, moves = game.record(seat=seat).partition("\nMoves:\n")
    lines = moves.splitlines()
    for at, (before, _) in enumerate(replay.steps(game)):
        move, _, drawn = lines[at].partition(" = ")
        found = analysis.position(start, lines, at)
        assert (found["known"], found["draw"], found["fault"]) == (seat, None, None)
        assert move in found["moves"] + found["claims"]
        if move in found["moves"] and not found["guessed"]:
            assert found["view"]["hand"] == list(before.view(before.player).hand)
        unnamed = [*lines[:at], move]
        offered = analysis.position(start, unnamed, at + 1)["draw"]["cards"] if drawn else []
        assert all(card in cards for card, cards in zip(drawn.split(), offered, strict=False))
        assert not {*before.view(seat).hand} - {"joker"} & {c for cards in offered for c in cards}


def test_a_move_that_does_not_fit_ends_the_line_and_is_named(client):
    lines = ["r5@2 = g7", "b1@2", "r6@2 = y1", "g7@4", "b9@1"]
    found = accepted(board(client, lines))
    assert (found["at"], found["seats"], found["guessed"]) == (3, [0, 1, 0], True)
    assert found["fault"] == "B can't hold g7. It is in A's hand."
    assert "g7" not in found["view"]["hand"] and "g8@4" in found["moves"]
    assert accepted(board(client, lines, at=1))["fault"] == found["fault"]


@pytest.mark.parametrize(
    ("start", "lines"),
    [
        ("Game: chess", []),
        ("Game: totten\nRound: 1 of 3", []),
        (f"{START}\nMoves:\nr5@1", []),
    ],
)
def test_a_link_that_holds_no_study_is_refused(client, start, lines):
    assert refusal(board(client, lines, start=start)) == (422, "invalid")


@pytest.mark.parametrize("line", ["r5@1 b1@1", "r5@1\nb1@1", "# nothing", ""])
def test_a_line_that_is_not_one_move_does_not_fit(client, line):
    found = accepted(board(client, [line, "r7@9"]))
    assert found["at"] == 0 and found["fault"]


def test_figures_rate_every_move_and_say_when_they_are_final(client):
    def figures(record, depth=0):
        return client.post("/api/coach/figures", json={"record": record, "depth": depth})

    rough = accepted(figures(START))
    assert (len(rough["hint"]["moves"]), len(rough["hint"]["stones"])) == (54, 9)
    assert not rough["final"] and not rough["hint"]["exact"]
    race = accepted(figures("Game: rennen\nSeed: 1"))
    assert race["final"] and race["odds"]["win"][0] == race["hint"]["moves"][0]["win"]
    assert refusal(figures(f"{START}\nMoves:\nr5@1")) == (422, "invalid")
    assert figures(START, len(analysis.SECONDS)).status_code == 422


def test_with_the_deck_empty_the_unknown_hand_is_worked_out():
    start = LAST_SHOWDOWN.replace("b9 g1 o2 p3 y3 g5", "?").strip()
    found = analysis.position(start, ["y1@4"], 1)
    assert not found["guessed"] and " ".join(found["view"]["hand"]) == "y3 b9 g1 g5 o2 p3"


def helped(sitter):
    listed = accepted(sitter.client.post("/api/games", json={"tokens": [sitter.token]}))
    return listed["games"][0]["helped"]


def test_the_tutor_speaks_only_of_a_blunder_and_help_is_noted(client):
    me = client.create(seats=("me", "random"), record=LAST_SHOWDOWN)
    version = me.state["version"]
    for move in ("r9@3", "claim 1", "nonsense"):
        assert accepted(me.post("/tutor", version=version, move=move)) == {"blunder": None}
    assert helped(me) == []
    blunder = accepted(me.post("/tutor", version=version, move="y1@4"))["blunder"]
    assert (blunder["best"]["move"], blunder["loss"]) == ("r9@3", 1)
    accepted(me.post("/hint", version=version))
    assert helped(me) == ["tutor", "hint"] and me.state["version"] == version


def test_separate_people_have_no_tutor(client):
    host, guest = client.pair()
    for sitter in (host, guest):
        asked = sitter.post("/tutor", version=host.state["version"], move="r1@1")
        assert refusal(asked) == (403, "forbidden")


def test_a_take_back_is_noted_and_is_found_in_a_table_stored_without_the_marks():
    table = seating.new_table(seating.Plan("totten", ["me", "me"], record=SHOWDOWN), (), 0)

    def as_released():
        saved = json.loads(table.to_json())
        del saved["helped"]
        return Table.from_json(json.dumps(saved))

    playing.play_for_person(table, 0, table.host, table.version, "y1@4")
    assert as_released().helped == ()
    playing.take_back(table, 0, table.host, table.version)
    assert as_released().helped == table.helped == ("takeback",)
