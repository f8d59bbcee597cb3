import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

CASES = tomllib.loads(Path(__file__).with_name("show_cases.toml").read_text("utf-8"))["case"]
POSITION = "Game: totten\nStone 1: r7 r8 r9 | b7 b8\nStone 2: y1 y2 y4 | g5 g6\n"


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(cli, case):
    run = cli("show", "-", "--json", stdin=case["record"])
    if case.get("refused"):
        assert run.refusal.startswith("schotten: Line ")
        return
    for path, wanted in case["expect"].items():
        got = run.json
        for key in path.split("."):
            got = got[int(key) if key.isdigit() else key]
        assert got == (None if wanted == "null" else wanted), path
    assert cli("show", "-", stdin=case["record"]).out.startswith("Schotten ")


def test_it_says_why_a_stone_is_not_claimable(cli, tmp_path):
    file = tmp_path / "position.txt"
    file.write_text("Rules: manual\n" + POSITION)
    data, text = cli("show", file, "--json").json, " ".join(cli("show", file).out.split())
    assert data["claimable"] == [[1], []]
    assert "could still beat it with g" in data["reasons"][1]
    assert f"Stone 1: Claimable by A. {data['reasons'][0]}" in text
    assert f"Stone 2: {data['reasons'][1]}" in text


def test_it_says_when_it_made_up_a_track(cli):
    race = "Game: rennen\nMarkers: 3 5\n"
    assert "track is made up" in cli("show", "-", stdin=race).out
    run = cli("show", "-", "--json", stdin=race)
    assert run.json["markers"] == [3, 5]
    assert "track is made up" in run.err
    assert "made up" not in cli("show", "-", stdin=race + "Seed: 1").out


def test_it_shows_no_hand(cli):
    record = "Game: totten\nHand A: p3\nHand B: o4\n"
    for output in (
        cli("show", "-", stdin=record).out,
        cli("show", "-", "--json", stdin=record).out,
    ):
        assert "p3" not in output
        assert "o4" not in output


def test_it_reads_utf16_from_standard_input(cli):
    clean = cli("show", "-", "--json", stdin=POSITION).json
    assert cli("show", "-", "--json", stdin=POSITION.encode("utf-16")).json == clean


def test_importing_showing_and_help_load_nothing_heavy():
    program = """
import sys, schotten
assert not {"typer", "rich"} & set(sys.modules)
from schotten.cli import main
assert main(["--help"]) == main(["show", "-"]) == 0
sys.exit(" ".join({"numba", "numpy", "fastapi", "torch"} & set(sys.modules)) or 0)
"""
    done = subprocess.run(
        [sys.executable, "-c", program], input=POSITION, text=True, capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, "")
