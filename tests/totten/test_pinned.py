"""What must be the same on every machine and in every release."""

import tomllib
from pathlib import Path

import pytest

import schotten
from schotten import totten
from tests.totten import pinned
from tests.totten.tables import hand

PERFT = tomllib.loads(Path(__file__).with_name("perft.toml").read_text("utf-8"))["position"]


@pytest.mark.parametrize(
    ("seed", "a", "b"),
    [
        (0, "y8 g8 o4 o9 p5 r3", "y1 y5 y9 g6 o7 r1"),
        (7, "b9 o1 o4 o7 p5 p6", "y3 y8 g1 o2 o5 p1"),
        (-1, "o9 p3 r3 r5 r8 r9", "b7 g8 o2 o4 p6 r1"),
        (2**70, "y3 y8 g4 o2 o3 r6", "b5 o7 p2 p7 r5 r9"),
    ],
)
def test_a_seed_deals_these_hands(seed, a, b):
    game = totten.Game(seed=seed)
    assert (hand(game, 0), hand(game, 1)) == (a, b)


def test_a_seed_orders_both_decks():
    assert totten.Game(seed=7, tactics=True).record().splitlines()[5:9] == [
        "Hand A: b9 o1 o4 o7 p1 p5 p6",
        "Hand B: y2 y3 y5 y8 g1 o2 o5",
        "Deck: p9 g7 y7 b6 g9 y4 b3 g5 p4 r7 b1 o6 p7 b5 g4 y9 g2 o8 r3 r8"
        " r2 o9 o3 b7 p2 b4 p8 g6 b2 y1 y6 g8 r9 r6 p3 b8 r4 g3 r5 r1",
        "Tactic deck: spy blind recruiter banshee mud shield joker traitor strategist joker",
    ]


def test_a_seed_deals_each_round_of_a_match():
    match = totten.Match(seed=7)
    assert hand(match, 0) == "b9 o1 o4 o7 p5 p6"
    match.concede(0)
    assert hand(match, 0) == "b9 g1 o4 p7 r4 r9"


@pytest.mark.parametrize("name", pinned.GAMES)
def test_a_golden_playthrough(name):
    golden = (pinned.FOLDER / f"{name}.txt").read_text("utf-8")
    assert pinned.playthrough(name) == golden
    assert schotten.loads(golden).is_over


def perft(game, depth):
    moves = game.legal_moves()
    if depth == 1:
        return len(moves)
    total = 0
    for move in moves:
        after = game.copy()
        after.play(move)
        total += perft(after, depth - 1)
    return total


@pytest.mark.parametrize("position", PERFT, ids=lambda position: position["name"])
def test_move_counts(position):
    game, counts = schotten.loads(position["record"]), position["counts"]
    assert [perft(game, depth + 1) for depth in range(len(counts))] == counts
