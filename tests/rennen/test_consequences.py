"""What a view says of a roll's two ends, and of the places."""

import pytest

import schotten

TRACK = "7 5 8 3 10 back:6:8 jump2:7:10 4 refund:6:9 7 jump3:8:11 8 7"


def race(headers, *moves):
    return schotten.loads("\n".join(["Game: rennen", f"Track: {TRACK}", headers, "Moves:", *moves]))


def ends(roll):
    return roll["landing"], roll["reward"], roll["fallback"], roll["refill"]


@pytest.mark.parametrize(
    ("marker", "risk", "moves", "rolls"),
    [
        (5, 2, [], [(6, 0, 3, 0), (6, 0, 5, 0)]),
        (6, 2, [], [(7, 0, 6, 0), (9, 0, 6, 0)]),
        (8, 2, [], [(9, 0, 8, 0), (9, 1, 8, 0)]),
        (10, 2, [], [(11, 0, 10, 0), (13, 0, 10, 0)]),
        (2, 1, ["roll = 6 6"] * 3, [(6, 1, 0, 2), (6, 1, 2, 0)]),
        (4, 3, ["roll = 6 6"], [(6, 0, 2, 0), (6, 0, 4, 0)]),
    ],
)
def test_each_roll_says_where_it_ends(marker, risk, moves, rolls):
    data = race(f"Markers: {marker} 1\nRisk: {risk} 3", *moves).view(None).to_dict()
    assert [ends(roll) for roll in data["rolls"]] == rolls


def test_a_marker_spent_makes_room_for_the_reward():
    game = race("Markers: 4 1", "roll = 6 6", "roll = 1 2")
    assert ends(game.view(0).to_dict()["pending"]) == (6, 1, 2, 0)
    game.play("risk = green")
    assert game.view(0).history[-1].reward == 1


def test_a_jump_says_how_far_it_went():
    history = race("Markers: 6 1", "roll yellow = 6 6", "roll = 6 6").view(0).to_dict()["history"]
    assert [event.get("jump") for event in history] == [2, None]


@pytest.mark.parametrize(("dice", "doublet"), [("2 2", True), ("5 5", None), ("1 2", None)])
def test_a_roll_says_if_only_a_doublet_saved_it(dice, doublet):
    data = race("Markers: 4 1", f"roll = {dice}").view(None).to_dict()
    assert (data["doublets"], data["history"][0].get("doublet")) == ([5], doublet)


@pytest.mark.parametrize(
    ("rules", "moves", "standings", "in_play"),
    [
        ("places", [], [None, None, None], (0, 1, 2)),
        ("places", ["roll = 6 6"], [1, None, None], (1, 2)),
        ("places", ["roll = 6 6", "roll = 6 6"], [1, 2, 3], ()),
        ("places", ["roll = 6 6", "resign B"], [1, None, 2], ()),
        ("", ["roll = 6 6"], [1, None, None], ()),
        ("", ["resign A", "resign C"], [None, 1, None], ()),
    ],
)
def test_standings(rules, moves, standings, in_play):
    game = race(f"Players: 3\nRules: {rules}\nMarkers: 12 12 12", *moves)
    assert game.standings == game.view(0).to_dict()["standings"] == standings
    assert (game.view(0).standings, game.in_play) == (tuple(standings), in_play)
