"""`kill -9` at random moments while rated games end. SCHOTTEN_KILLS=100 runs the full count."""

import os
import random
import sqlite3
import time
from collections import Counter
from contextlib import closing, suppress
from functools import partial

import httpx
import pytest

from schotten.tables.schema import FILE_NAME
from schotten.tables.table import Table
from tests.club.members import Member
from tests.server.clients import Client, eventually
from tests.server.running import ForkedServer

KILLS = int(os.environ.get("SCHOTTEN_KILLS", 4))
THREADS = 4


def play_until_the_server_dies(members, rng, acknowledged):
    """Games as short as can be, so that a kill falls on the end of one."""
    with suppress(httpx.TransportError):
        while True:
            winner, loser = rng.sample(members, 2)
            acknowledged.append(winner.beat(loser).id)


def test_every_finished_game_is_rated_exactly_once(data_folder):
    rng, acknowledged = random.Random(9), []
    with ForkedServer(data_folder) as server, Client(server) as client:
        members = [Member(client) for _ in range(5)]
        for _ in range(KILLS):
            before = len(acknowledged)
            play = partial(play_until_the_server_dies, members, rng, acknowledged)
            with server.killed_under([play] * THREADS):
                eventually(lambda before=before: len(acknowledged) > before)
                time.sleep(rng.uniform(0, 0.3))
            for member in members:  # a player may have only so many tables waiting
                for table, about in member.tables.items():
                    if about["status"] == "waiting":
                        member.at(table).request("DELETE", "")
        ratings = {member.id: member.rating() for member in members}

    with closing(sqlite3.connect(data_folder / FILE_NAME)) as database:
        tables = [
            Table.from_json(saved) for (saved,) in database.execute("SELECT saved FROM tables")
        ]
        query = "SELECT table_id, player, before, rating FROM results ORDER BY number"
        results = database.execute(query).fetchall()
        (wins,) = database.execute("SELECT total(wins) FROM head_to_head").fetchone()
    over = {table.id: table.members for table in tables if table.status == "over"}
    assert over.keys() >= set(acknowledged) and wins == len(over)
    expected = Counter((table, player) for table, players in over.items() for player in players)
    assert Counter(result[:2] for result in results) == expected
    for player, rating in ratings.items():
        starts, ends = zip(*(each[2:] for each in results if each[1] == player), strict=True)
        assert starts == (1500, *ends[:-1])  # each game built on the one before
        assert (rating["games"], rating["rating"]) == (len(ends), pytest.approx(ends[-1], abs=0.5))
    unheard = len(over) - len(acknowledged)
    print(f"{KILLS} kills, {len(over):,} games each rated once; {unheard} ended without an answer.")
