import shutil
from pathlib import Path

from schotten.coach.drills import exercises
from schotten.coach.totten import puzzles
from tests.coach.games import LAST_SHOWDOWN
from tests.server.clients import accepted, refusal

STORED = Path(__file__).parents[1] / "coach/totten/stored"


def test_an_exercise_is_marked_by_its_own_figures(client):
    drill = accepted(client.get("/api/coach/drills"))["pools"]["totten"][0]
    exercise = exercises.by_id()[next(iter(drill["exercises"]))]
    position = accepted(client.get(f"/api/coach/drills/{exercise.id}"))
    assert set(position) == {"record", "view"}
    chances = {str(m): win for m, win in exercises.unpacked(exercise.view(), exercise.wins).items()}

    def attempt(move):
        body = {"record": position["record"], "move": move}
        return accepted(client.post("/api/coach/attempt", json=body))

    wrong = attempt(exercise.played)
    assert (wrong["right"], wrong["theme"]) == (False, drill["theme"])
    assert (wrong["played"]["win"], wrong["best"]["win"]) == (
        chances[exercise.played],
        max(chances.values()),
    )
    assert all(attempt(move)["right"] for move in exercises.right_moves(chances))


def test_own_puzzles_of_both_formats_are_served_at_once(serve, data_folder):
    client = serve()
    data_folder.mkdir(exist_ok=True)
    for version in (1, 2):
        path = shutil.copy(STORED / f"puzzles-format-{version}.json", data_folder / "puzzles.json")
        (own,) = puzzles.read(path)
        listed = accepted(client.get("/api/coach/drills"))
        assert listed["puzzles"] == [own.id] and len(listed["endgames"]) > 200
        position = accepted(client.get(f"/api/coach/drills/{own.id}"))
        assert bool(position.get("theirs")) == (version == 1) and "solution" not in position
        body = {"record": position["record"], "move": own.solution}
        assert accepted(client.post("/api/coach/attempt", json=body))["right"]


def test_damaged_puzzles_hold_up_no_other_drill(serve, data_folder):
    client, path = serve(), data_folder / puzzles.FILE_NAME
    for record in (LAST_SHOWDOWN.replace("r9", "r99"), f"{LAST_SHOWDOWN}\nMoves:\nr9@3"):
        puzzles.write(path, [broken := puzzles.Puzzle(record, "r9@3", 1)])
        assert refusal(client.get(f"/api/coach/drills/{broken.id}")) == (422, "invalid")
    assert refusal(client.get("/api/coach/drills/none")) == (404, "not_found")
    path.write_text("{")
    listed = accepted(client.get("/api/coach/drills"))
    assert "puzzles.json" in listed["fault"] and str(data_folder) not in listed["fault"]
    assert accepted(client.get(f"/api/coach/drills/{listed['endgames'][0]}"))["grade"] == "easy"
