"""What a notebook draws."""

from xml.etree import ElementTree

import pytest

import schotten
from schotten import rennen, totten
from tests.envs.variants import TRACK, positions
from tests.totten.tables import BUSY_POSITION


def words(drawn):
    root = ElementTree.fromstring(drawn._repr_svg_())
    return [text.text for text in root.iter("{http://www.w3.org/2000/svg}text")]


def test_a_view_shows_its_own_hand_and_a_game_both():
    game = schotten.loads(BUSY_POSITION)
    table, a, b = {"g5", "joker", "mud blind", "2: A", "B to claim."}, {"y1", "spy"}, {"r8"}
    everything = table | a | b
    for drawn, shown in [
        (game, everything),
        (game.view(0), table | a),
        (game.view(1), table | b),
        (game.view(None), table),
    ]:
        assert everything.intersection(words(drawn)) == shown
    assert game.view(0).sample(1).view(0)._repr_svg_() == game.view(0)._repr_svg_()


def test_a_race_shows_its_track_and_its_roll():
    game = rennen.Game(players=3, track=TRACK)
    game.play("roll vs B = 6 6, 1 2")
    assert {"duel", "6/9", "finish", "C risk 3", "A rolled 3 and needs 13."} <= set(words(game))


@pytest.mark.parametrize(
    "game",
    [totten.Match(rounds=2, seed=1, tactics=True), rennen.Game(players=4, seed=1, pro=True)],
    ids=["totten", "rennen"],
)
def test_every_step_is_drawn(game):
    game = game.copy()
    assert all(words(each) for each in positions(game, 1))
    assert words(game.view(0))[0].startswith(f"{'ABCD'[game.winner]} wins.")
