import os
import shlex
import subprocess
import sys
from concurrent.futures.process import BrokenProcessPool
from unittest.mock import Mock

import pytest

from schotten.cli import bench as bench_command
from schotten.cli.commands import app

COMMAND = [sys.executable, "-m", "schotten"]


def test_help_lists_the_commands(cli):
    run = cli("--help")
    assert run.status == 0
    assert {"play", "show", "arena", "bench"} <= set(run.out.split())


@pytest.mark.parametrize("command", [info.callback.__name__ for info in app.registered_commands])
def test_a_commands_help_fits_the_screen_and_shows_no_python(cli, command):
    run = cli(command, "--help")
    assert run.out.startswith(f"Usage: schotten {command} ")
    assert max(map(len, run.out.splitlines())) <= 80
    assert not any(mark in run.out for mark in ("<str>", "<path>", "<=", "{", "[["))


@pytest.mark.parametrize("fault", [MemoryError, BrokenProcessPool])
def test_running_out_of_memory_is_one_line(cli, monkeypatch, fault):
    monkeypatch.setattr("schotten.terminal.arena.watch", Mock(side_effect=fault))
    run = cli("arena", "totten", "random", "random")
    assert (run.status, run.err.count("\n")) == (1, 1)
    assert "memory" in run.err


def test_version(cli):
    assert cli("--version").out.startswith("schotten 0.")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("shwo", "Did you mean 'show'?"),
        ("show", "Missing argument"),
        ("show a b", "extra argument"),
        ("show --jsno -", "No such option: --jsno"),
        ("show missing.txt", "missing.txt: No such file"),
        ("show 'a\x1b[2J\nb'", "a\\x1b[2J b: No such file"),
        ("show .", "Is a directory"),
        ("show -", "The record is empty"),
        ("play toten", "Did you mean 'totten'?"),
        ("play last", "no unfinished game"),
        ("play totten clbu", "Did you mean 'club'?"),
        ("play totten me me me", "2 seats, but 3 players"),
        ("play totten --pro", "Totten has no option --pro"),
        ("play totten --rounds 0", "1 to 100 rounds"),
        ("play totten --real-dice", "no dice"),
        ("play totten --starter C", "'C' is no player"),
        ("play totten --seconds nan", "seconds is above 0"),
        ("play totten --seconds 1 --effort 1", "not both"),
        ("play totten --pause nan", "--pause is from 0"),
        ("play totten --seed " + "9" * 101, "at most 100 digits"),
        ("play totten --save no/such/file", "no folder"),
        ("play totten --save .", "is a folder"),
        ("play rennen --players 5", "2 to 4 players"),
        ("play rennen me me --players 3", "3 seats, but 2 players"),
        ("play rennen --track '1 2 3'", "13 cards"),
        ("play rennen --tactics", "Rennen has no option --tactics"),
        ("arena chess random random", "totten and rennen"),
        ("arena totten random", "2 to 16 bots"),
        ("arena totten random os:system", "has no class 'system'"),
        ("arena totten random mcts:0", "effort is a whole number"),
        ("arena totten random random --games 0", "--games"),
        ("arena totten random random --games many", "--games"),
        ("arena totten random random --threads 0", "threads is a whole number"),
        ("arena totten random random --sprt 5 0", "the lower first"),
        ("arena totten random random random --sprt 0 5", "exactly two"),
        ("arena rennen random random --players 3", "3 seats need as many bots"),
    ],
)
def test_a_users_fault_is_one_line(cli, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    assert cause in cli(*shlex.split(arguments)).refusal
    assert not list(tmp_path.iterdir())


def test_ctrl_c_is_quiet(cli, monkeypatch):
    def interrupted(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(bench_command, "print_json", interrupted)
    monkeypatch.setattr("schotten.lab.bench.games_per_second", lambda game: 1)
    run = cli("bench", "--json")
    assert (run.status, run.err) == (130, "")


@pytest.mark.parametrize("flags", [[], ["--json"]])
@pytest.mark.parametrize("turns", [0, 400])
def test_a_broken_pipe_is_quiet(flags, turns):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [*COMMAND, "show", "-", *flags],
        input=b"Game: rennen\nMoves:\n" + b"roll = 1 1\nfail\n" * turns,
        stdout=writer,
        stderr=subprocess.PIPE,
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_a_terminal_without_unicode_gets_plain_symbols():
    done = subprocess.run(
        [*COMMAND, "play", "rennen", "me", "--seed", "3"],
        input=b"\xff\xfe\nroll\nrules\n",
        capture_output=True,
        env={**os.environ, "PYTHONIOENCODING": "ascii"},
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert "A ***  O---^   ." in done.stdout.decode("ascii")
