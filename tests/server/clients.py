"""A visitor and a seat, as a program on the other end of the wire would write them."""

import json
import random
import time
from contextlib import ExitStack, suppress

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 60


def eventually(look, seconds=PATIENCE):
    """What `look` returns, once that is true."""
    deadline = time.monotonic() + seconds
    while not (seen := look()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.01)
    return seen


def accepted(response):
    assert response.status_code == 200, response.text
    return response.json()


def refusal(response):
    body = response.json()
    assert body.keys() - {"message_says"} == {"error", "message"}
    return response.status_code, body["error"]


def random_move(view, rng):
    return rng.choice([move for move in view["legal_moves"] if move != "withdraw"])


class Client(httpx.Client):
    def __init__(self, server):
        super().__init__(base_url=server.url, timeout=PATIENCE, trust_env=False, verify=False)
        self.server = server
        self.sockets = ExitStack()

    def __exit__(self, *fault):
        self.sockets.close()
        super().__exit__(*fault)

    def create(self, game="totten", seats=("me", "invite"), **body):
        made = accepted(self.post("/api/tables", json={"game": game, "seats": seats, **body}))
        return Sitter(self, made["id"], made["token"], made["invite"])

    def pair(self, game="totten", **body):
        host = self.create(game, **body)
        return host, host.invite_guest()


class Sitter:
    """Whoever has one token at one table; a spectator has none."""

    def __init__(self, client, table_id, token=None, invite=None):
        self.client, self.id, self.token, self.invite = client, table_id, token, invite
        self.path = f"/api/tables/{table_id}"

    def request(self, method, route, key=None, **arguments):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        headers |= {"Idempotency-Key": key} if key else {}
        return self.client.request(method, self.path + route, headers=headers, **arguments)

    def get(self, route="", **query):
        return self.request("GET", route, params=query)

    def post(self, route, key=None, **body):
        return self.request("POST", route, key, json=body)

    def call(self, route, body=None):
        return accepted(self.request("GET" if body is None else "POST", f"/{route}", json=body))

    def using(self, token):
        return Sitter(self.client, self.id, token)

    def invite_guest(self, **body):
        joined = accepted(self.using(None).post("/join", invite=self.invite, **body))
        return self.using(joined["token"])

    @property
    def state(self):
        return accepted(self.get("/state"))

    @property
    def position(self):
        return accepted(self.get())

    @property
    def view(self):
        return self.position["view"]

    def move(self, move=None):
        """By default, the first legal one."""
        now = self.position
        move = move or now["view"]["legal_moves"][0]
        return self.post("/moves", version=now["version"], move=move)

    def connect(self, **options):
        address = self.client.server.url.replace("http", "ws") + self.path + "/socket"
        socket = connect(address, proxy=None, max_queue=None, **options)
        return self.client.sockets.enter_context(socket)

    def watch(self):
        socket = self.connect()
        with suppress(ConnectionClosed):  # a refusal can overtake the greeting
            socket.send(json.dumps({"token": self.token}))
        return Watch(socket)


class Watch:
    def __init__(self, socket):
        self.socket = socket
        self.first = self.next()

    def next(self):
        return json.loads(self.socket.recv(PATIENCE))

    def until(self, wanted):
        while not wanted(state := self.next()):
            pass
        return state

    def drain(self):
        """The text of all that was pushed and not yet read: the pong comes after it."""
        self.socket.send("ping")
        return list(iter(lambda: self.socket.recv(PATIENCE), '{"type":"pong"}'))


def move_once_each(*sitters, call=Sitter.call):
    """Plays until the game can no longer be aborted, and the first of them is to act."""
    while (first := call(sitters[0], "state"))["can"]["abort"] or not first["view"]["legal_moves"]:
        for sitter in sitters:
            if moves := (state := call(sitter, "state"))["view"]["legal_moves"]:
                move = "stop" if "stop" in moves else moves[0]
                call(sitter, "moves", {"version": state["version"], "move": move})
                break
    return sitters


def play_out(*sitters, seed=0):
    """Random moves for these people, while any bots make theirs. Returns the last view."""
    rng = random.Random(seed)
    while True:
        for sitter in sitters:
            now = sitter.position
            while now["view"]["legal_moves"]:
                move = random_move(now["view"], rng)
                now = accepted(sitter.post("/moves", version=now["version"], move=move))
            if now["view"]["is_over"]:
                return now["view"]
