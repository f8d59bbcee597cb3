import random
import re

import pytest

import schotten
from schotten.coach import advice
from schotten.core.english import percent

TRACK = "7 5 8 3 10 back:6:8 jump2:7:10 4 11 7 6 8 7"


def reason(view, move):
    return advice.hint(view).reasons[move]


@pytest.mark.parametrize(
    ("marker", "rolls", "move", "said"),
    [
        (3, ["4 2"], "roll", "28% of the time, or 60% with a risk marker; 1 card at stake; "),
        (3, ["4 2"], "roll", "a pass makes your chance 63%, and a miss 49%."),
        (3, ["4 2"], "stop", "Banks 1 card; stays 1 behind the leader."),
        (3, ["4 2", "4 5"], "risk", "Saves 1 card and the roll 83% of the time; leaves 1 risk"),
        (3, ["4 2", "4 5"], "fail", "Keeps 2 risk markers; gives up 1 card."),
        (4, ["5 5"], "roll", "wins a risk marker back if it passes; 3 cards at stake"),
        (6, [], "roll yellow", "jumps 2 cards further; no ground at stake"),
        (6, [], "withdraw", "Gives up 6 cards and the turn for 1 risk marker."),
        (12, [], "roll", "Finishes 58% of the time"),
    ],
)
def test_a_reason_says_what_is_to_win_and_to_lose(marker, rolls, move, said):
    game = schotten.loads(f"Game: rennen\nTrack: {TRACK}\nMarkers: {marker} 5\nRisk: 2 1")
    for dice in rolls:
        game.play(f"roll = {dice}")
    reasons = {str(each): text for each, text in advice.hint(game.view(0)).reasons.items()}
    assert said in reasons[move]


def test_only_a_certainty_reads_as_one():
    view = schotten.loads(f"Game: rennen\nTrack: {TRACK}\nMarkers: 3 5").view(0)
    assert "97% of the time, or 99% with" in reason(view, view.legal_moves()[0])
    chances = (0, 0.001, 0.5, 0.999, 1 - 1e-12)
    assert [percent(chance) for chance in chances] == ["0%", "1%", "50%", "99%", "100%"]
    assert [percent(chance, 1) for chance in (0.0001, 0.9999)] == ["0.1%", "99.9%"]


def figure(pattern, text):
    found = re.search(pattern, text)
    return 0 if found is None else 1 if found[1] == "a" else int(found[1])


def after(game, move):
    trial = game.copy()
    trial.play(move)
    return trial.view(None)


@pytest.mark.parametrize("markers", ["0 0", "1 4", "8 9"])
def test_what_a_reason_promises_is_what_the_rules_do(markers):
    track = "3 back:6:8 back:9:9 10 refund:3:4 2 2 jump1:3:4 back:7:8 jump3:3:4 jump3:3:4 4 7"
    chance = random.Random(0)
    for seed in range(6):
        game = schotten.loads(f"Game: rennen\nSeed: {seed}\nTrack: {track}\nMarkers: {markers}")
        while not game.is_over:
            seat, moves = game.player, game.legal_moves()
            view = game.view(seat)
            here = view.scotsmen[seat]
            for move, text in advice.hint(view).reasons.items():
                said = text.lower()
                if move.action == "roll":
                    passed = after(game, f"{move} = 6 6")
                    assert said.startswith("finishes") == passed.is_over
                    if not passed.is_over:
                        assert figure(r"jumps (\d)", said) == passed.scotsmen[seat] - here - 1
                        assert figure(r"wins (\w)", said) == passed.risk[seat] - view.risk[seat]
                elif move.action in ("risk", "fail"):
                    failed = after(game, "fail")
                    assert figure(r"(\d+) card", said) == here - failed.scotsmen[seat]
                    if move.action == "fail":
                        assert figure(r"(\d) risk marker", said) == failed.risk[seat]
            eager = [move for move in moves if move.action in ("roll", "risk")]
            game.play(chance.choice(moves + 4 * eager))
