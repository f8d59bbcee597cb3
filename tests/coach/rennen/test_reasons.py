import pytest

import schotten
from schotten.coach import advice

TRACK = "7 5 8 3 10 back:6:8 jump2:7:10 4 11 7 6 8 7"


@pytest.mark.parametrize(
    ("marker", "rolls", "move", "said"),
    [
        (3, ["4 2"], "roll", "28% of the time, or 60% with a risk marker; 1 card at stake."),
        (3, ["4 2"], "stop", "Banks 1 card; stays 1 behind the leader."),
        (3, ["4 2", "4 5"], "risk", "Saves 1 card and the roll 83% of the time; leaves 1 risk"),
        (3, ["4 2", "4 5"], "fail", "Keeps 2 risk markers; gives up 1 card."),
        (4, ["5 5"], "roll", "wins a risk marker back if it passes; 3 cards at stake."),
        (6, [], "roll yellow", "jumps 2 cards further; no ground at stake."),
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
