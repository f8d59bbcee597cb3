import json
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

import schotten
from schotten.coach.drills import mining
from schotten.coach.reviews import weigh
from schotten.coach.totten import composer, puzzles

SHIPPED = puzzles.read(puzzles.SHIPPED)
STORED = Path(__file__).with_name("stored") / "puzzles-format-1.json"


def view_of(puzzle):
    game = schotten.loads(puzzle.record)
    return game.view(game.player)


def proof(puzzle):
    move, turns = composer.only_win(view_of(puzzle))
    return puzzles.Puzzle(puzzle.record, str(move), turns)


def wins_within(game, seat, turns):
    """By the plain rules alone: whether `seat` can force a win in so many turns of its own."""
    if game.is_over or (game.player == seat and not turns):
        return game.winner == seat
    is_own = game.player == seat
    results = (wins_within(after(game, m), seat, turns - is_own) for m in game.legal_moves())
    return any(results) if is_own else all(results)


def after(game, move):
    twin = game.copy()
    twin.play(move)
    return twin


def test_enough_are_shipped_of_every_grade():
    assert len({puzzle.id for puzzle in SHIPPED}) == len(SHIPPED) >= 200
    grades = Counter(puzzle.grade for puzzle in SHIPPED)
    assert min(grades[grade] for grade in puzzles.GRADES) >= 20


def test_every_shipped_puzzle_is_proved_again():
    assert [proof(puzzle) for puzzle in SHIPPED] == SHIPPED


def test_the_plain_rules_agree_on_small_puzzles():
    def cards_left(puzzle):
        return sum(schotten.loads(puzzle.record).view(None).hand_sizes)

    for puzzle in sorted(SHIPPED, key=cards_left)[:8]:
        game = schotten.loads(puzzle.record)
        seat = game.player
        wins = [move for move in game.legal_moves() if wins_within(after(game, move), seat, 9)]
        assert list(map(str, wins)) == [puzzle.solution]
        assert wins_within(game, seat, puzzle.turns)
        assert not wins_within(game, seat, puzzle.turns - 1)


def test_the_composer_proves_what_it_finds(monkeypatch):
    monkeypatch.setattr(composer, "FEWEST_MOVES", 2)  # which makes a find come sooner
    found = next(filter(None, composer.compose(seed=1)))
    assert proof(found) == found and found.turns > 1


def test_the_command_adds_only_new_puzzles_and_keeps_the_old(cli, data_folder, monkeypatch):
    new = [puzzle._replace(record=f"# new\n{puzzle.record}") for puzzle in SHIPPED[:2]]
    monkeypatch.setattr(composer, "compose", lambda seed: iter([None, SHIPPED[0], *new]))
    for _ in new:
        assert "Added 1 puzzle (" in cli("puzzles", "--count", 1).out
    assert puzzles.read(data_folder / puzzles.FILE_NAME) == new
    assert len(puzzles.collection(data_folder)) == len(SHIPPED) + 2
    assert json.loads((data_folder / puzzles.FILE_NAME).read_text())["format"] == puzzles.FORMAT


def test_the_command_makes_puzzles_of_an_earlier_stage(cli, data_folder, monkeypatch):
    monkeypatch.setattr(mining, "DEEP", replace(mining.DEEP, effort=300))
    made = cli("puzzles", "--count", 1, "--stage", "middle", "--seed", 1)
    assert "Added 1 puzzle (1 middle)" in made.out
    (puzzle,) = puzzles.read(data_folder / puzzles.FILE_NAME)
    view = view_of(puzzle)
    (solution,) = (move for move in view.legal_moves() if str(move) == puzzle.solution)
    assert mining.stage_of(view) == "middle" and not weigh(view, solution).mark
    assert json.loads((data_folder / puzzles.FILE_NAME).read_text())["format"] == 2


def test_format_1_stays_readable():
    (puzzle,) = puzzles.read(STORED)
    assert proof(puzzle) == puzzle


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "damaged"),
        ("[]", "damaged"),
        (
            json.dumps({"format": 1, "puzzles": [{"record": 1, "solution": "", "turns": 2}]}),
            "damaged",
        ),
        (json.dumps({"format": 3}), "later release"),
    ],
)
def test_a_file_that_cannot_be_read_is_left_alone(cli, tmp_path, content, cause):
    path = tmp_path / puzzles.FILE_NAME
    path.write_text(content)
    assert cause in cli("puzzles", "--data", tmp_path).refusal
    assert "is a file" in cli("puzzles", "--data", path).refusal
    assert path.read_text() == content


def test_the_coach_marks_attempts_at_the_hardest_exactly():
    for puzzle in sorted(SHIPPED, key=lambda each: each.turns)[-10:]:
        game = schotten.loads(puzzle.record)
        wrong = next(move for move in game.legal_moves() if str(move) != puzzle.solution)
        decision = weigh(game.view(game.player), wrong)
        assert (str(decision.best.move), decision.loss) == (puzzle.solution, 1)
