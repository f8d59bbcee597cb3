"""Moves, tracks and records as text."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import schotten
from schotten import IllegalMove, NotationError, rennen
from schotten.rennen.moves import parse_move
from tests.rennen.races import BASIC, PRO, any_race, position, steps


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("  ROLL ", "roll"),
        ("roll red", "roll"),
        ("Roll  Yellow=3+4", "roll yellow = 3 4"),
        ("roll against c = 2 3 4 4", "roll vs C = 2 3, 4 4"),
        ("risk=GREEN", "risk = green"),
        ("secure\t", "secure"),
    ],
)
def test_a_move_as_people_type_it(typed, clean):
    assert str(parse_move(typed)) == clean


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("rol", "Did you mean 'roll'"),
        ("", "is no move"),
        ("roll blue", "is no move"),
        ("roll = 3", "both dice"),
        ("roll = 0 7", "A die"),
        ("roll vs E", "no player"),
        ("risk = 5", "risk die shows"),
        ("stop = 1 2", "write 'stop'"),
        ("roll " * 99, "too long"),
        (7, "not int"),
    ],
)
def test_text_that_is_no_move(typed, cause):
    with pytest.raises(NotationError, match=cause):
        position().play(typed)


@pytest.mark.parametrize(
    "parts",
    [
        {"action": "jump"},
        {"action": "stop", "yellow": True},
        {"action": "roll", "dice": (0, 9)},
        {"action": "roll", "dice": (1.0, 2)},
        {"action": "roll", "face": "green"},
    ],
)
def test_parts_that_make_no_move(parts):
    with pytest.raises(NotationError):
        rennen.Move(**parts)


def test_a_track_as_people_type_it():
    typed = "DUEL, 5, Jump 2: 7 : 10, 3,10 busy:8:5\t9 4 11 back:6:8 6 8 7"
    for track in (typed, PRO.split()):
        assert rennen.Game(track=track).view(0).to_dict()["track"] == PRO.split()


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("Players: 5", "number of players"),
        ("Rules: prp", "Did you mean 'pro'"),
        ("Marker: 1 2", "Markers"),
        ("Markers: 1 14", "marker's position"),
        ("Markers: -1 0", "marker's position"),
        ("Markers: 1 2 3", "need 'Players:'"),
        ("Risk: 4 3", "risk markers"),
        ("Risk: 2 3\nMarkers: 0 1", "on the start card"),
        ("Markers: 13 13", "one winner"),
        ("Markers: 13 13 0\nPlayers: 3\nRules: places", "give their order"),
        ("Finished: A A\nRules: places", "only once"),
        ("Finished: A\nMarkers: 3 4", "marker on 13"),
        ("Turn: C", "no player"),
        ("Turn: B\nPlayers: 3\nRules: places\nFinished: B", "has finished"),
        ("Track: 7 7 7", "13 cards"),
        ("Track: 13" + " 7" * 12, "card's number"),
        ("Track: dual" + " 7" * 12, "Did you mean 'duel'"),
        ("Track: duel:3:4" + " 7" * 12, "takes no numbers"),
        ("Track: back:6" + " 7" * 12, "two numbers"),
        ("Track:" + " 7" * 12 + " duel", "finish card is a plain number"),
        ("Seed: many", "[Ss]eed"),
    ],
)
def test_a_faulty_header_is_refused_with_its_line(lines, cause):
    with pytest.raises(NotationError, match=f"^Line 2: .*{cause}"):
        schotten.loads(f"Game: rennen\n{lines}")


def test_an_illegal_move_is_refused_with_its_line():
    with pytest.raises(IllegalMove, match=r"^Line 5: .*risk or fail"):
        position(BASIC, "roll = 1 1", "stop")


def test_the_written_form():
    game = position(PRO, "ROLL=1 1", "risk = 4", "resign c", markers="1 5 0", risk="2 1 3", seed=9)
    game.tags["Event"] = "Clan night"
    assert [line for line in game.record().splitlines() if line] == [
        "Format: 1",
        "Game: rennen",
        "Players: 3",
        "Rules: pro",
        "Seed: 9",
        f"Track: {PRO}",
        "Markers: 1 5 0",
        "Risk: 2 1 3",
        "Turn: A",
        'Tag Event: "Clan night"',
        "Moves:",
        "roll = 1 1",
        "risk = 4",
        "resign C",
    ]


@pytest.mark.parametrize(
    ("headers", "options"),
    [
        ("", {"seed": 0}),
        ("Seed: 5", {"seed": 5}),
        ("Seed: 5\nRules: pro", {"seed": 5, "pro": True}),
    ],
)
def test_an_open_track_comes_from_the_seed(headers, options):
    assert schotten.loads(f"Game: rennen\n{headers}").view(0) == rennen.Game(**options).view(0)


def finished_record(seed):
    game = any_race(seed)
    list(steps(game, seed))
    return game.record()


RECORDS = [finished_record(seed).split(" ") for seed in (4, 14, 17)]
SCRAPS = ["", "\n", ":", "=", "#", "-1", "13", "9" * 5000, "\0", "٣", "½", "vs", "D", "Finished:"]


@settings(max_examples=400)
@given(st.sampled_from(RECORDS), st.integers(0, 2**32))
def test_a_mangled_record_gives_only_the_two_errors(words, seed):
    rng, words = random.Random(seed), list(words)
    for _ in range(rng.randint(1, 3)):
        spoilt = rng.randrange(min(len(words), rng.choice([25, 1000])))
        words[spoilt] = rng.choice(rng.choice([SCRAPS, words]))
    try:
        game = schotten.loads(" ".join(words))
    except (NotationError, IllegalMove) as fault:
        assert len(str(fault)) < 300
        assert "\n" not in str(fault)
    else:
        assert schotten.loads(game.record()).view(None) == game.view(None)
