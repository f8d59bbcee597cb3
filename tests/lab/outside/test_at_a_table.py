import shlex
from pathlib import Path

import httpx
import pytest

import schotten
from tests.lab.outside.naming import program, python, wait_for
from tests.server.running import ServerThread


def test_it_plays_in_the_terminal(cli):
    bots = (python("First"), program("object"))
    run = cli("play", "totten", *bots, "--pause", 0, "--save", "game.txt")
    assert "A (First)" in run.out
    assert "B (program)" in run.out
    assert schotten.load("game.txt").view(0).result.ending != "forfeit"


def test_its_fault_is_told_in_the_terminal(cli):
    run = cli("play", "totten", program("crashing"), "me", "--save", "game.txt")
    assert "ValueError: out of ideas" in run.out
    assert schotten.load("game.txt").winner == 1


def test_a_record_starts_no_bot_but_the_offered_command_does(cli):
    run = cli("play", "totten", program("telling"), "me", "--pause", 0, "--save", "game.txt")
    Path("seen.jsonl").unlink()
    move = f"{schotten.load('game.txt').legal_moves()[0]}\n"
    assert "a record can't start your own bot" in cli("play", "game.txt", stdin=move).refusal
    assert not Path("seen.jsonl").exists()
    assert cli(*shlex.split(run.out.splitlines()[-1])[1:], "--pause", 0, stdin=move).status == 0
    assert Path("seen.jsonl").exists()


@pytest.fixture
def table(cli, monkeypatch, data_folder):
    """A server with the settings that `schotten --bot` makes."""
    started = []
    monkeypatch.setattr(
        "schotten.server.hosting.launching.play_here", lambda *given: started.extend(given)
    )
    named = (python("First"), python("First"), program("object"))
    assert cli(*(word for bot in named for word in ("--bot", bot))).status == 0
    assert list(started[0].guests) == ["First", "First-2", "program"]
    with (
        ServerThread(data_folder, guests=started[0].guests) as server,
        httpx.Client(base_url=server.url, trust_env=False) as client,
    ):
        yield client


def test_the_browser_table_seats_the_bots_of_its_command_line_and_no_others(table):
    for bot in ("First", "program"):
        made = table.post("/api/tables", json={"game": "totten", "seats": [bot, "me"]}).json()
        wait_for(lambda url=f"/api/tables/{made['id']}": table.get(url).json()["view"]["player"])
    for bot in (python("First"), program("telling"), "exec:touch seen.jsonl"):
        answer = table.post("/api/tables", json={"game": "totten", "seats": [bot, "me"]})
        assert answer.status_code in (400, 422)
    assert not Path("seen.jsonl").exists()


def test_the_option_is_for_the_local_table_alone(cli):
    assert "go with no command" in cli("--bot", python("First"), "serve").refusal
    assert "module:Class or exec:COMMAND" in cli("--bot", "club").refusal
