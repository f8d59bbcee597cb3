"""The box, seeds and dice."""

from collections import Counter

import pytest

from schotten import NotationError, rennen
from schotten.core.chance import Chance
from schotten.rennen.box import RED, WHITE, Box
from schotten.rennen.dice import pass_chance
from schotten.rennen.track import write_cards
from tests.rennen.races import BASIC, position


def cards(**options):
    return rennen.Game(**options).view(None).to_dict()["track"]


def throws(game, count):
    while len(game.view(None).history) < count:
        game.play(game.legal_moves()[0])
    return [str(event) for event in game.view(None).history]


# These hold on every machine and in every release: never update them.
def test_seeds_deal_these_tracks():
    assert " ".join(cards(seed=0)) == "9 6 4 11 7 8 6 8 10 7 5 3 7"
    assert " ".join(cards(seed=7)) == "9 11 6 5 7 8 3 6 4 10 7 8 7"
    assert (
        " ".join(cards(seed=7, pro=True))
        == "busy:7:8 refund:6:9 8 5 9 11 3 6 4 busy:8:5 10 jump1:6:9 7"
    )


def test_a_seed_throws_these_dice():
    assert throws(rennen.Game(seed=7, track="duel " + "9 " * 12), 8) == [
        "roll vs B = 3 6, 3 2",
        "risk = 2",
        "roll vs A = 6 4, 3 6",
        "risk = 2",
        "roll = 4 4",
        "risk = 4",
        "roll = 3 1",
        "risk = 3",
    ]


def test_the_nth_roll_depends_only_on_the_seed_and_n():
    thrown = throws(position("2", seed=3), 5)
    assert throws(position("2", "roll = 6 6", "roll = 1 1", seed=3), 5)[2:] == thrown[2:]
    assert throws(position("2", "roll", "stop", seed=3), 5)[2:] == thrown[1:4]
    assert throws(position("duel", "roll = 1 1, 6 6", seed=3), 4)[1:] == thrown[2:]


def test_without_a_seed_the_dice_differ():
    assert throws(position("2"), 12) != throws(position("2"), 12)


def test_the_dice_are_fair():
    games = (rennen.Game(seed=seed, track="2 " * 13) for seed in range(300))
    rolls = Counter(roll for game in games for roll in throws(game, 12))
    assert len(rolls) == 36
    assert sum((count - 100) ** 2 / 100 for count in rolls.values()) < 66.6  # chi-square, p = 0.001


def test_a_basic_track_is_the_white_cards_and_the_finish():
    *shuffled, finish = cards(seed=1)
    assert (sorted(shuffled), finish) == (sorted(WHITE.split()), "7")


def test_a_pro_track_swaps_four_white_cards_for_any_four_red():
    seen = set()
    for seed in range(20):
        track = cards(seed=seed, pro=True)[:-1]
        assert sorted(int(card) for card in track if card.isdigit()) == [3, 4, 5, 6, 8, 9, 10, 11]
        reds = {card for card in track if not card.isdigit()}
        assert len(reds) == 4
        seen |= reds
    assert seen == set(RED.split())


def test_red_cards_can_be_chosen_by_name_in_any_order():
    track = cards(seed=1, reds="duel back busy:8:5 jump1")
    assert {"duel", "back:6:8", "busy:8:5", "jump1:6:9"} < set(track)
    assert track == cards(seed=1, reds=["jump1", "busy:8:5", "duel", "back"])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 1}, "2 to 4 players"),
        ({"players": "3"}, "2 to 4 players"),
        ({"starter": 2}, "no seat 2"),
        ({"reds": "duel place"}, "4 red cards"),
        ({"reds": "duel place risk 7"}, "white card"),
        ({"reds": "duel place risk busy"}, "busy:7:8 or busy:8:5"),
        ({"reds": "duel duel risk back"}, "chosen twice"),
        ({"reds": "duel place risk back", "track": BASIC}, "not both"),
    ],
)
def test_bad_options(options, cause):
    with pytest.raises(ValueError, match=cause):
        rennen.Game(**options)


def test_another_box_shuffles_its_own_numbers():
    box = Box.parse(white="2 2 2 2 2 2 2 2 6 7 7 8", finish="9", red="duel place risk back:5:9")
    track = write_cards(box.shuffle(Chance(1), pro=True)).split()
    assert sorted(track) == [*"222222229", "back:5:9", "duel", "place", "risk"]
    with pytest.raises(NotationError, match="12 white cards"):
        Box.parse(white="3 4 5")


@pytest.mark.parametrize(
    ("roll", "chance"),
    [
        ((7, False, False), 21 / 36),
        ((10, True, False), 10 / 36),
        ((11, True, False), 8 / 36),
        ((3, False, True), 35 / 36 + 1 / 36 * 5 / 6),
        ((None, False, False), 575 / 1296),
    ],
)
def test_the_chance_of_a_roll(roll, chance):
    assert pass_chance(*roll) == pytest.approx(chance)
