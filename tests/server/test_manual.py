"""The manual's example runs, and its tables say what the code does."""

import re
from pathlib import Path

from schotten.server import settings
from schotten.server.http.errors import STATUSES
from schotten.tables import reviews
from schotten.tables import settings as table_settings
from schotten.totten.description import MOST_ROUNDS

DOCS = Path(__file__).parents[2] / "docs"
HTTP, HOSTING = ((DOCS / f"{name}.md").read_text("utf-8") for name in ("http", "hosting"))


def test_the_example_client_plays_a_game(client, capsys, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    code = re.search(r"```python\n(.*?)```", HTTP, re.S)[1]
    code, found = re.subn(r'(?m)^SERVER = ".*"$', f"SERVER = {client.server.url!r}", code)
    assert found == 1
    exec(code, {})
    assert capsys.readouterr().out.startswith("The winner is seat")


def test_every_error_is_listed_with_its_status():
    rows = re.findall(r"^\| (\d{3}) \| (.*?) \|", HTTP, re.M)
    listed = {code: int(status) for status, codes in rows for code in re.findall(r"\w+", codes)}
    assert listed == STATUSES


def test_the_stated_limits_are_the_servers():
    limits = settings.Limits()
    for stated in (
        f"headers | {limits.head_bytes >> 10} KB",
        f"body | {limits.body_bytes >> 10} KB",
        f"arrive | {limits.request_seconds} s",
        f"message | {limits.message_bytes >> 10} KB",
        f"name | {table_settings.LONGEST_NAME} characters",
        f"{table_settings.LONGEST_RECORD:,} characters, and {MOST_ROUNDS} rounds",
        f"Take-backs end after {table_settings.MOST_CHANGES:,}",
        f"{limits.requests_a_second} a second, and {limits.requests_at_once:,} in a burst",
        f"{limits.tables_an_hour} an hour",
        f"{limits.sockets_a_seat} for a seat, {limits.sockets_a_client} for a client",
        f"and {limits.sockets:,} in all",
        f"sent within {limits.greeting_seconds} s",
        f"for the coach | {limits.analyses_waiting} for a client",
        f"A review | {reviews.LONGEST_REVIEW:,} moves",
        f"list of games | {table_settings.GAMES_A_PAGE} games",
        f"{limits.solved_bytes >> 20} MB of solved",
        f"{limits.connections_a_client:,} for a client, and {limits.connections:,} in all",
        f"Spectators at a table | {limits.spectators_a_table} ",
        f"bot's move | {limits.bots_waiting} for a client",
        f"{limits.tables_in_memory:,}, each for {limits.idle_seconds // 60} minutes",
    ):
        assert stated in HOSTING
