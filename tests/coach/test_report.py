"""Reports on a player's games: in Python, and by `schotten report`."""

import pytest

import schotten
from schotten import coach, rennen, totten
from schotten.coach import scores
from schotten.core.tags import player_tag
from tests.coach.games import RECKLESS_RACE, THROWN_AWAY, finish

EFFORT = 4


def named(game, *names):
    game.tags.update({player_tag(seat): name for seat, name in enumerate(names)})
    return game


@pytest.fixture(scope="module")
def races():
    """`novice` against `champion`, in either seat."""
    names = [("novice", "champion")[:: -1 if seed % 2 else 1] for seed in range(4)]
    return [
        named(finish(rennen.Game(seed=seed, pro=seed > 1), *each, seed=seed), *each)
        for seed, each in enumerate(names)
    ]


@pytest.fixture
def folder(races, tmp_path):
    for number, race in enumerate(races, 8):
        (tmp_path / f"game-{number}.txt").write_text(race.record())
    (tmp_path / "results.json").write_text("{}")
    (tmp_path / "._game-8.txt").write_bytes(b"\0\5\x16\7")  # as macOS leaves on a memory stick
    return tmp_path


def test_a_report_adds_up_the_reviews(races):
    pairs = [(race, number % 2) for number, race in enumerate(races)]
    found = coach.report(iter(pairs)).to_dict()
    own = [
        move
        for race, seat in pairs
        for move in coach.review(race).moves
        if move.seat == seat and move.decision
    ]
    assert (found["games"], found["decisions"]) == (4, len(own))
    assert found["loss"] == pytest.approx(sum(move.loss for move in own) / len(own), abs=1e-5)
    losses = [move.loss for move in own if move.mark and move.move == "stop"]
    assert {
        "theme": "stopped_too_early",
        "title": "Stopping too early",
        "count": len(losses),
        "loss_a_game": pytest.approx(sum(losses) / 4, abs=1e-4),
    } in found["leaks"]
    assert found["rating"]["low"] < found["rating"]["estimate"] < found["rating"]["high"] < 1700


def test_the_command_follows_a_player_from_seat_to_seat(cli, races, folder):
    expected = coach.report((race, number % 2) for number, race in enumerate(races)).to_dict()
    twice = folder / "game-8.txt"
    assert cli("report", folder, twice, "--player", " Novice", "--json").json == expected
    perfect = cli("report", folder, "--player", "champion")
    assert "nearest to champion" in perfect.out and "No mistake" in perfect.out
    assert "Stopping too early (" in cli("report", twice, "--seat", "a").out


def test_an_arenas_games_are_taken_by_a_bots_name(cli, tmp_path):
    arena = "arena", "rennen", "novice", "club", "expert", "--players", 2, "--games", 6
    assert cli(*arena, "--seed", 1, "--effort", 1, "--jobs", 1, "--records", tmp_path).status == 0
    own = sum('"club' in file.read_text() for file in tmp_path.iterdir())
    assert own < len(list(tmp_path.iterdir()))
    assert cli("report", tmp_path, "--player", "club", "--json").json["games"] == own


def test_one_side_of_a_match_needs_no_seat_and_is_judged_as_in_the_whole_record(cli):
    match = totten.Match(rounds=2, seed=3)
    for _ in range(2):
        for _ in range(6):
            match.play(match.legal_moves()[0])
        match.concede(0)
    whole = coach.report([(match, 1)], effort=EFFORT).to_dict()
    assert (whole["games"], whole["decisions"]) == (1, 6)
    reviewed = coach.review(match, effort=EFFORT).to_dict()
    assert whole["loss"] == pytest.approx(reviewed["errors"][1] / 6, abs=1e-4)
    side = match.record(1)
    assert cli("report", "-", "--json", "--effort", EFFORT, stdin=side).json == whole
    assert "A's hand is unknown" in cli("report", "-", "--seat", "A", stdin=side).err


def test_each_place_of_a_race_counts_in_one_game():
    race = finish(rennen.Game(seed=1, players=3, places=True), *["beginner"] * 3)
    last = race.standings.index(3)
    parts = [scores.score(each, last) for each in coach.review(race, effort=1).contests]
    assert [part.variant for part in parts] == ["rennen_3", "rennen_2"]
    found = coach.report([(race, last)], effort=1)
    assert (found.games, found.decisions) == (1, sum(part.decisions for part in parts))


def test_a_game_with_no_choice_is_left_out():
    race, unplayed, forfeited = schotten.loads(RECKLESS_RACE), rennen.Game(), rennen.Game()
    forfeited.concede(0, "forfeit")
    assert coach.report([(unplayed, 0), (forfeited, 0), (race, 0)]) == coach.report([(race, 0)])
    with pytest.raises(coach.NoAdvice, match="no choice to make"):
        coach.report([(forfeited, 0)])


@pytest.mark.parametrize(
    ("games", "fault", "words"),
    [
        ([], coach.NoAdvice, "at least one game"),
        ([rennen.Game()], TypeError, "pairs of a game and a seat"),
        ([(rennen.Game(), 2)], ValueError, "Game 1: There is no seat 2"),
        ([(rennen.Game(), 0), (totten.Game(), 0)], coach.NoAdvice, "Game 2 is Schotten Totten"),
        ([(totten.Game(), 0), (totten.Game(battle_line=True), 0)], ValueError, "is Battle Line"),
    ],
)
def test_python_is_told_what_is_wrong(games, fault, words):
    with pytest.raises(fault, match=words):
        coach.report(games)


@pytest.mark.parametrize(
    ("extra", "options", "words"),
    [
        (None, [], "game-8.txt is not a record from one side"),
        (None, ["--seat", "C"], "game-8.txt: 'C' is no player"),
        (None, ["--player", "Ada"], "called 'Ada'. The players are 'novice', 'champion'."),
        (None, ["--player", "novice", "--seat", "A"], "not both"),
        (None, ["--seat", "A", "--effort", 0], "effort is a whole number"),
        ("Buy milk", ["--seat", "A"], "more.txt: Line 1"),
        (THROWN_AWAY, ["--seat", "A"], "more.txt is Schotten Totten"),
        ("Game: rennen\nMoves:\nroll = 6 6", ["--seat", "A"], "more.txt: "),
    ],
)
def test_the_command_names_the_fault_and_its_file(cli, folder, extra, options, words):
    if extra:
        (folder / "more.txt").write_text(extra)
    run = cli("report", folder, *options)
    assert (run.status, run.out) == (2, "") and words in run.err


def test_a_path_must_lead_to_records(cli, tmp_path):
    assert "holds no records" in cli("report", tmp_path, "--seat", "A").err
    assert "No such file" in cli("report", tmp_path / "none.txt", "--seat", "A").err
