"""A new option needs its game's description and rules, and nothing else."""

import json
import subprocess
import sys

# Before anything derives from `GAMES`, as if the source had been edited.
WITH_A_NEW_OPTION = """
import json, sys
from pathlib import Path
from schotten.core.description import Option
from schotten.totten.description import Totten

dealt, deal = [], Totten.deal
def deal_and_note(self, short_wall=False, **options):
    dealt.append(short_wall)
    return deal(self, **options)
Totten.deal = deal_and_note
Totten.options += (Option("short_wall", "flag", False, "Short wall", "Fewer stones."),)

from schotten.cli import main
from tests.server.clients import Client
from tests.server.running import ServerThread

seen = {}
for command in ("play", "arena"):
    dealt.clear()
    more = ["--games", "2", "--jobs", "1"] if command == "arena" else []
    assert not main([command, "totten", "random", "random", "--short-wall", *more])
    seen[command] = set(dealt) == {True}
with ServerThread(Path(sys.argv[1])) as server, Client(server) as client:
    dealt.clear()
    client.create(seats=["me", "me"], options={"short_wall": True})
    seen["table"] = set(dealt) == {True}
    seen["openapi"] = "Fewer stones." in client.get("/openapi.json").text
    seen["page"] = "Short wall" in client.get("/api/info").text
print(json.dumps(seen))
"""


def test_a_new_option_reaches_the_command_line_the_lab_the_server_and_the_page(
    tmp_path, pytestconfig
):
    command = [sys.executable, "-c", WITH_A_NEW_OPTION, tmp_path]
    run = subprocess.run(command, capture_output=True, text=True, cwd=pytestconfig.rootpath)
    assert run.returncode == 0, run.stderr
    seen = json.loads(run.stdout.splitlines()[-1])
    assert seen == dict.fromkeys(["play", "arena", "table", "openapi", "page"], True)
