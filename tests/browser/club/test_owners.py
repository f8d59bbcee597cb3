"""People take turns at shared browsers, and sign in and out by every way that there is.

All that a person leaves has a mark, and a model says whose each mark is.
"""

import itertools
import json
import random
import re
from collections import Counter
from dataclasses import dataclass, field

import pytest

from schotten.club.api import players as player_routes
from schotten.club.players import code_hash, new_code
from tests.browser.club.members import ask, get, order
from tests.browser.visitor import LOST_CONNECTION
from tests.server.clients import Client, accepted
from tests.server.conftest import UNHURRIED
from tests.server.running import ServerThread

SEEDS = [1]
MOST_DEVICES = 3
WAYS_IN = ("name", "recovery code", "link", "host's code")
WAYS_OUT = (
    "here",
    "elsewhere",
    "host",
    "deleted here",
    "deleted elsewhere",
    "ban",
    "limit",
    "cookies",
)
# The kinds of mark that follow a player to every device.
FOLLOWING = ("game", "review", "blunder", "puzzle")
NUMBERS = itertools.count()

MODULES = """
    const [storage, { api, openTable }, journal, me, { synchronise }] = await Promise.all(
        ["platform/storage", "client/api", "client/progress", "features/club/me",
            "features/club/sync"]
            .map((name) => import(`/${name}.js`)));
    const player = storage.owner.read().player;
"""
LEAVE = """
    await openTable({ game: "totten", seats: ["me", "me"], names: [`game-${it}`] });
    const seatless = { game: "totten", seats: ["invite", "invite"] };
    if (player) await openTable(seatless, { mark: `host-${it}` });
    journal.scores.update({ [`review-${it}`]: { 0: { errors: 0, decisions: 1 } } });
    journal.mistakes.update({ [`blunder-${it}`]: { game: "totten", record: "", time: 0 } });
    journal.solved.update({ [`puzzle-${it}`]: true });
    journal.training.update({ [`puzzle-${it}`]: { time: 0 } });
    storage.setPreference({ name: `name-${it}` });
    new storage.Stored("analysis", {}).update({ [`study-${it}`]: true });
    (await import("/platform/router.js")).navigate("/rules/totten");
"""
SYNCHRONISE = "if (player) await synchronise(player);"
SHOWN = """
    const games = await (await import("/client/my-games.js")).myGames();
    return JSON.stringify([storage.personalStores(), storage.preferences.read(), games]);
"""
IS_OWNED_BY = "id => (JSON.parse(localStorage['schotten.owner'] ?? '{}').player ?? '') === id"


def marks_in(text):
    return set(re.findall(r"\b(?:game|review|blunder|puzzle|name|study|host)-\d+", text))


def of_kind(marks, kinds=FOLLOWING):
    return {mark for mark in marks if mark.startswith(kinds)}


@dataclass(eq=False)
class Player:
    id: str
    phone: Client
    marks: set = field(default_factory=set)


class Browser:
    def __init__(self, visitor):
        visitor.tolerate("status of 401", "status of 403", "status of 409", *LOST_CONNECTION)
        self.visitor, self.page = visitor, visitor.go("/rules/totten").page
        self.player, self.guests_marks, self.tokens = None, set(), {}

    def run(self, code, argument=None):
        return self.page.evaluate(f"async (it) => {{ {MODULES} {code} }}", argument)

    @property
    def marks(self):
        return self.player.marks if self.player else self.guests_marks


class World:
    def __init__(self, client, browsers, rng):
        self.client, self.browsers, self.rng, self.players = client, browsers, rng, []

    def phone(self, code):
        phone = self.client.sockets.enter_context(Client(self.client.server))
        accepted(phone.post("/api/session/code", json={"code": code}))
        return phone

    def hosts_code(self, player, sign_out):
        order(
            self.client.server.data, "recover", player.id, code_hash(code := new_code()), sign_out
        )
        return code

    def play(self, browser):
        browser.run(LEAVE + SYNCHRONISE, number := next(NUMBERS))
        browser.marks.update(f"{kind}-{number}" for kind in (*FOLLOWING, "name", "study", "host"))
        if browser.player:  # the token that its page throws away
            made = ask(browser.visitor, "/tables", game="totten", seats=["me", "me"])
            browser.tokens[made["id"]] = made["token"]

    def sign_in(self, browser, way, bring):
        tickets = browser.run("return storage.tickets.read();")
        free = [each for each in self.players if all(b.player is not each for b in self.browsers)]
        if way == "name" or not free:
            if get(browser.visitor, "/me")["banned"]:  # whose browser can't sign anybody up
                browser.visitor.context.clear_cookies()
            way, body = "name", {"name": f"Player {next(NUMBERS)}"}
            browser.run("await me.enter('/session', ...it);", [body, bring])
            phone = self.phone(ask(browser.visitor, "/me/codes", kind="link")["code"])
            self.players.append(
                player := Player(accepted(phone.get("/api/me"))["player"]["id"], phone)
            )
        else:
            player = self.rng.choice(free)
            if way == "host's code":
                code = self.hosts_code(player, False)
            else:
                kind = {"kind": way.split()[0]}
                code = accepted(player.phone.post("/api/me/codes", json=kind))["code"]
            browser.run("await me.enter('/session/code', ...it);", [{"code": code}, bring])
        browser.player = player
        if bring:
            player.marks |= browser.guests_marks
            browser.guests_marks = set()
            browser.tokens |= {table: its["token"] for table, its in tickets.items()}
        browser.run(SYNCHRONISE)
        return way

    def sign_out(self, browser, way, is_open):
        player, page = browser.player, browser.page
        device = browser.run("return storage.owner.read().device;")
        depart = "await api(it, { method: 'DELETE' }); await me.refreshMe();"
        if way in ("here", "deleted here"):
            browser.run(depart, f"/me/devices/{device}" if way == "here" else "/me")
        else:
            is_open &= way != "cookies"
            if not is_open:
                page.goto("about:blank")
            self.sign_out_from_afar(browser, device, way)
            if not is_open:
                browser.visitor.go("/rules/totten")
        page.wait_for_function(IS_OWNED_BY, arg="")
        if way.startswith(("deleted", "ban")):
            self.players.remove(player)
        for table, token in browser.tokens.items() if way not in ("ban", "cookies") else ():
            seat = {"Authorization": f"Bearer {token}"}
            assert self.client.get(f"/api/tables/{table}", headers=seat).status_code == 401
        browser.player, browser.tokens = None, {}

    def sign_out_from_afar(self, browser, device, way):
        player = browser.player
        if way == "elsewhere":
            accepted(player.phone.delete(f"/api/me/devices/{device}"))
        elif way == "deleted elsewhere":
            accepted(player.phone.delete("/api/me"))
        elif way == "host":
            player.phone = self.phone(self.hosts_code(player, True))
        elif way == "ban":
            order(self.client.server.data, "ban", player.id)
        elif way == "limit":
            code = accepted(player.phone.post("/api/me/codes", json={"kind": "recovery"}))["code"]
            *_, player.phone = (self.phone(code) for _ in range(MOST_DEVICES))
        else:
            browser.visitor.context.clear_cookies()

    def check(self, browser):
        shown = marks_in(browser.run(SYNCHRONISE + SHOWN))
        assert of_kind(browser.marks) <= shown <= browser.marks
        stored = marks_in(browser.page.evaluate("JSON.stringify(localStorage)"))
        assert stored <= browser.marks | browser.guests_marks
        for player in self.players:
            kept = accepted(player.phone.get("/api/me/kept"))
            games = accepted(player.phone.post("/api/games", json={"tokens": []}))
            assert marks_in(json.dumps([kept, games])) == of_kind(player.marks)


def shuffled_for_ever(ways, rng):
    while True:
        yield from rng.sample(ways, len(ways))


@pytest.fixture
def client(tmp_path, monkeypatch):
    monkeypatch.setattr(player_routes, "MOST_DEVICES", MOST_DEVICES)
    with ServerThread(tmp_path, UNHURRIED) as server, Client(server) as client:
        yield client


@pytest.mark.parametrize("seed", SEEDS)
def test_nobody_ever_holds_anothers_data_or_loses_their_own(client, visit, seed):
    rng, taken = random.Random(seed), Counter()
    world = World(client, [Browser(visit(url=client.server.url)) for _ in range(2)], rng)
    ways_in, ways_out = shuffled_for_ever(WAYS_IN, rng), shuffled_for_ever(WAYS_OUT, rng)
    while not all(taken[way] for way in (*WAYS_IN, *WAYS_OUT)):
        browser = rng.choice(world.browsers)
        if rng.random() < 0.8:
            world.play(browser)
        if browser.player:
            world.sign_out(browser, way := next(ways_out), is_open=rng.random() < 0.6)
        else:
            way = world.sign_in(browser, next(ways_in), bring=rng.random() < 0.5)
        taken[way] += 1
        world.check(browser)
