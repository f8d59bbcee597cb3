"""`kill -9` at random moments under play. SCHOTTEN_KILLS=100 runs the full count."""

import os
import random
import time
from contextlib import suppress

import httpx

from tests.server.clients import Client, accepted, eventually, random_move
from tests.server.running import ForkedServer

KILLS = int(os.environ.get("SCHOTTEN_KILLS", 8))
TABLES = [
    ("totten", ["me", "invite"], {"tactics": True}),
    ("totten", ["me", "random"], {}),
    ("rennen", ["me", "invite"], {"pro": True}),
    ("rennen", ["random", "me", "invite"], {}),
]


class Player:
    """Plays one table after another, and remembers the last thing that the server said of each."""

    def __init__(self, client, game, seats, options):
        self.client, self.game, self.seats, self.options = client, game, seats, options
        self.rng, self.sitters, self.told, self.moves = random.Random(1), [], {}, 0

    def play_until_the_server_dies(self):
        with suppress(httpx.TransportError):
            while True:
                self.play_a_little()

    def play_a_little(self):
        if not self.sitters:
            host = self.client.create(self.game, self.seats, options=self.options)
            self.sitters = [host, host.invite_guest()] if host.invite else [host]
        for sitter in self.sitters:
            now = self.told[sitter] = sitter.position
            if now["view"]["is_over"]:
                self.sitters = []
            while now["view"]["legal_moves"]:
                move = random_move(now["view"], self.rng)
                answer = sitter.post("/moves", version=now["version"], move=move)
                now = self.told[sitter] = accepted(answer)
                self.moves += 1

    def check_that_nothing_is_lost(self):
        for sitter, told in self.told.items():
            now, history = sitter.position, told["view"]["history"]
            assert now["version"] >= told["version"]
            assert now["view"]["history"][: len(history)] == history
            assert now["version"] > told["version"] or now == told
        self.told = {sitter: self.told[sitter] for sitter in self.sitters if sitter in self.told}


def test_no_acknowledged_move_is_lost(data_folder):
    rng = random.Random(9)
    with ForkedServer(data_folder) as server, Client(server) as client:
        players = [Player(client, *table) for table in TABLES]
        for _ in range(KILLS):
            before = [player.moves for player in players]
            with server.killed_under([player.play_until_the_server_dies for player in players]):
                # Every table moves again, so the bots have resumed too.
                for player, moves in zip(players, before, strict=True):
                    eventually(lambda player=player, moves=moves: player.moves > moves)
                time.sleep(rng.uniform(0, 0.4))
            for player in players:
                player.check_that_nothing_is_lost()
    print(f"{KILLS} kills lost none of {sum(player.moves for player in players):,} moves.")
