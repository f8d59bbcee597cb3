"""Every route against every kind of caller."""

import json
import re
from functools import cached_property

import pytest
from fastapi.routing import iter_route_contexts
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from schotten.server.hosting.orders import order
from schotten.server.http.app import create_app
from tests.club.members import NUMBERS, Member
from tests.server.clients import PATIENCE, accepted

CALLERS = ("stranger", "player", "other", "director", "banned")
# After `#` is what `Scene` fills the path with, and then the body. A socket's method is WS.
# The coach's routes that would start the engine get a record that it refuses, with 422.
TABLE = """
GET    /healthz                               200 200 200 200 200
HEAD   /healthz                               200 200 200 200 200
GET    /openapi.json                          200 200 200 200 200
HEAD   /openapi.json                          200 200 200 200 200
GET    /{path:page}                           200 200 200 200 200  # page
HEAD   /{path:page}                           200 200 200 200 200  # page
GET    /api/info                              200 200 200 200 200
POST   /api/options                           200 200 200 200 200  # - {"game": "totten"}
POST   /api/qr                                200 200 200 200 200  # - {"text": "a"}
POST   /api/records                           422 422 422 422 422
POST   /api/games                             200 200 200 200 200  # - {"tokens": []}
POST   /api/coach/position                    200 200 200 200 200  # - {"record": "Game: totten"}
POST   /api/coach/rulings                     200 200 200 200 200  # - {"record": "Game: totten"}
POST   /api/coach/attempt                     422 422 422 422 422  # - {"record": "", "move": ""}
POST   /api/coach/figures                     422 422 422 422 422  # - {"record": ""}
POST   /api/coach/why                         422 422 422 422 422  # - {"record": "", "move": ""}
POST   /api/coach/review                      422 422 422 422 422  # - {"record": ""}
POST   /api/coach/board                       422 422 422 422 422  # - LINE
POST   /api/coach/rules                       422 422 422 422 422  # - RULES
GET    /api/coach/drills                      200 200 200 200 200
GET    /api/coach/drills/{position_id}        404 404 404 404 404  # page
POST   /api/coach/progress                    200 200 200 200 200  # - SCORES

POST   /api/tables                            200 200 200 200 200  # - BY_LINK
POST   /api/tables                            401 200 200 200 403  # - OPEN
GET    /api/tables/{table_id}                 200 200 200 200 200  # paired
WS     /api/tables/{table_id}/socket          200 200 200 200 200  # paired
GET    /api/tables/{table_id}/state           200 200 200 200 200  # paired
GET    /api/tables/{table_id}/club            200 200 200 200 200  # paired
GET    /api/tables/{table_id}/rounds/{number} 404 404 404 404 404  # paired
GET    /api/tables/{table_id}/record          403 403 403 403 403  # paired
GET    /api/tables/{table_id}/record          200 200 200 200 200  # over
POST   /api/tables/{table_id}/review          403 403 403 403 403  # paired
POST   /api/tables/{table_id}/idle-review     403 403 403 403 403  # paired
POST   /api/tables/{table_id}/moves           401 200 403 403 401  # paired MOVE
POST   /api/tables/{table_id}/ready           200 200 200 200 200  # paired {"version": 1}
DELETE /api/tables/{table_id}/ready           401 200 403 403 401  # paired
POST   /api/tables/{table_id}/resign          401 200 403 403 401  # paired
POST   /api/tables/{table_id}/abort           401 200 403 403 401  # paired
POST   /api/tables/{table_id}/say             401 200 403 403 401  # paired {"phrase": "hello"}
POST   /api/tables/{table_id}/pace            401 200 403 403 401  # paired {"pace": 1}
POST   /api/tables/{table_id}/recover         401 200 403 403 401  # paired
POST   /api/tables/{table_id}/hint            401 403 403 403 401  # paired {"version": 1}
POST   /api/tables/{table_id}/tutor           401 403 403 403 401  # paired MOVE
POST   /api/tables/{table_id}/takeback        401 403 403 403 401  # paired {"version": 1}
POST   /api/tables/{table_id}/name            401 403 403 403 401  # paired {"name": "Me"}
POST   /api/tables/{table_id}/name            401 200 403 403 401  # by_link {"name": "Me"}
POST   /api/tables/{table_id}/stand-in        401 403 403 403 401  # paired {"seat": 0, "on": true}
POST   /api/tables/{table_id}/rematch         401 200 403 403 401  # over
DELETE /api/tables/{table_id}/rematch         401 200 403 403 401  # over
POST   /api/tables/{table_id}/invite          401 200 403 403 401  # by_link
DELETE /api/tables/{table_id}                 401 200 403 403 401  # by_link
POST   /api/tables/{table_id}/leave           401 200 403 403 401  # joined
POST   /api/tables/{table_id}/join            403 403 403 403 403  # by_link
POST   /api/tables/{table_id}/join            401 200 403 403 401  # challenge
POST   /api/tables/{table_id}/decline         401 200 403 403 403  # challenge

POST   /api/players                           200 200 200 200 200  # - NEW_NAME
POST   /api/session                           200 200 200 200 403  # - NEW_NAME
POST   /api/session/owner                     200 200 200 200 200  # - CODE
POST   /api/session/former                    200 200 200 200 200  # - {"device": "", "tokens": []}
POST   /api/session/code                      200 200 200 200 200  # - CODE
GET    /api/players/{player_id}               200 200 200 200 200  # player_id
GET    /api/players/{player_id}/profile       200 200 200 200 200  # player_id
POST   /api/players/{player_id}/challenge     401 409 200 200 403  # player_id OPEN
GET    /api/legal/{page}                      404 404 404 404 404  # page
GET    /api/ladder                            200 200 200 200 200
GET    /api/lobby                             200 200 200 200 200
WS     /api/lobby/socket                      200 200 200 200 200
POST   /api/lobby/say                         401 200 200 200 403  # - {"phrase": "hello"}

GET    /api/me                                200 200 200 200 200
WS     /api/me/socket                         200 200 200 200 200
DELETE /api/me                                401 200 200 200 403
GET    /api/me/tables                         401 200 200 200 403
GET    /api/me/tournaments                    401 200 200 200 403
DELETE /api/me/declined/{player_id}           401 200 200 200 403  # player_id
GET    /api/me/export                         401 200 200 200 403
GET    /api/me/devices                        401 200 200 200 403
DELETE /api/me/devices/{device_id}            401 200 404 404 403  # device
POST   /api/me/codes                          401 200 200 200 403  # - {"kind": "link"}
POST   /api/me/seats                          401 200 200 200 403  # - {"tokens": []}
GET    /api/me/kept                           401 200 200 200 403
POST   /api/me/kept                           401 200 200 200 403  # - {"stores": {}}
POST   /api/me/push/key                       401 409 409 409 403
POST   /api/me/push                           401 409 409 409 403  # - PUSH
DELETE /api/me/push                           401 200 200 200 403

POST   /api/tournaments                       401 200 200 200 403  # - CUP
GET    /api/tournaments/{tournament_id}               200 200 200 200 200  # evening
WS     /api/tournaments/{tournament_id}/socket        200 200 200 200 200  # evening
GET    /api/tournaments/{tournament_id}/standings.csv 200 200 200 200 200  # evening
POST   /api/tournaments/{tournament_id}/join          401 200 200 200 403  # evening
POST   /api/tournaments/{tournament_id}/withdraw      401 200 403 200 403  # evening PLAYER
POST   /api/tournaments/{tournament_id}/guests        401 403 403 200 403  # evening NEW_NAME
POST   /api/tournaments/{tournament_id}/start         401 403 403 200 403  # evening
POST   /api/tournaments/{tournament_id}/finish        401 403 403 200 403  # evening
GET    /api/tournaments/{tournament_id}/standings.{language}.csv 200 200 200 200 200  # evening
GET    /api/tournaments/{tournament_id}/second-meetings 401 403 403 200 403  # evening
POST   /api/tournaments/{tournament_id}/readmit       401 403 403 200 403  # evening PLAYER
POST   /api/tournaments/{tournament_id}/hand-over     401 403 403 404 403  # evening NEW_NAME
POST   /api/tournaments/{tournament_id}/take-over     401 403 403 200 403  # evening
POST   /api/tournaments/{tournament_id}/undo          401 403 403 200 403  # under_way {"round": 0}
POST   /api/tournaments/{tournament_id}/results       401 200 403 200 403  # under_way RESULT
"""
ROWS = [" ".join(line.split()) for line in TABLE.splitlines() if line]
BODIES = {
    "BY_LINK": lambda _: {"game": "totten", "seats": ["me", "invite"]},
    "OPEN": lambda _: {"game": "totten", "seats": ["me", "open"]},
    "CUP": lambda _: {"game": "totten", "name": "Cup"},
    "LINE": lambda _: {"start": "", "lines": [], "at": 0},
    "SCORES": lambda _: {"pool": "totten", "games": []},
    "RULES": lambda _: {"start": "", "lines": [], "new_start": ""},
    "PUSH": lambda _: {"endpoint": "", "p256dh": "", "auth": ""},
    "RESULT": lambda _: {"round": 0, "table": 0, "places": [1, 2]},
    "NEW_NAME": lambda _: {"name": f"Name {next(NUMBERS)}"},
    "PLAYER": lambda scene: {"player": scene.player.id},
    "CODE": lambda scene: accepted(scene.player.post("/me/codes", kind="link")),
    "MOVE": lambda scene: {
        "version": 1,
        "move": scene.player.at(scene.paired).view["legal_moves"][0],
    },
}


class Scene:
    """All of it is the player's, or open to them; the other player has no part in any of it."""

    stranger, page = None, "nothing"

    def __init__(self, client, banned):
        self.client, self.banned = client, banned

    player = cached_property(lambda self: self._entrants[0])
    rival = cached_property(lambda self: self._entrants[1])
    other = cached_property(lambda self: Member(self.client))
    director = cached_property(lambda self: Member(self.client))
    _entrants = cached_property(lambda self: [Member(self.client), Member(self.client)])

    player_id = property(lambda self: self.player.id)
    device = property(lambda self: accepted(self.player.get("/me/devices"))["this"])
    by_link = cached_property(lambda self: self.player.create(seats=["me", "invite"]).id)
    challenge = cached_property(lambda self: self.rival.challenge(self.player).id)
    over = cached_property(lambda self: self.player.beat(self.rival).id)
    evening = cached_property(lambda self: self._tournament(real_cards=True))

    @cached_property
    def joined(self):
        return self.player.join(self.rival.create("rennen", ["me", "open", "open"])).id

    @cached_property
    def under_way(self):
        accepted(self.director.post(f"/tournaments/{self.evening}/start"))
        return self.evening

    @cached_property
    def paired(self):
        """A table of the director's tournament, at which the player is to move."""
        self.cup = self._tournament()
        accepted(self.director.post(f"/tournaments/{self.cup}/start"))
        (pairing,) = accepted(self.director.get(f"/tournaments/{self.cup}"))["rounds"][0]
        self._entrants.sort(key=lambda entrant: pairing["players"].index(entrant.id))
        return pairing["table"]

    def _tournament(self, **plan):
        made = accepted(self.director.post("/tournaments", name="Cup", game="totten", **plan))
        for entrant in self._entrants:
            accepted(entrant.post(f"/tournaments/{made['id']}/join"))
        return made["id"]


@pytest.fixture(scope="module")
def banned(client):
    member = Member(client)
    order(client.server.data, "ban", member.id)
    return member


def cookie_of(client, member):
    name = f"schotten-{client.server.backend.club.config.get('id')}"
    return {"Cookie": f"{name}={member.token}"} if member else {}


def send(client, method, path, headers, body=None, token=None):
    """The status and the text of the answer, or of a socket's first message."""
    if method != "WS":
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        answer = client.request(method, path, headers=headers, json=body)
        client.cookies.clear()
        return answer.status_code, answer.text
    address = client.server.url.replace("http", "ws") + path
    try:
        with connect(address, additional_headers=headers, proxy=None) as socket:
            socket.send(json.dumps({"token": token}))
            text = socket.recv(PATIENCE)
    except InvalidStatus as refused:
        return refused.response.status_code, ""
    return {"state": 200, "error": 403}[json.loads(text)["type"]], text


def test_every_route_has_a_row(client):
    routes = iter_route_contexts(create_app(client.server.backend).routes)
    declared = {(method, each.path) for each in routes for method in each.methods or ["WS"]}
    assert declared == {tuple(row.split()[:2]) for row in ROWS}


@pytest.mark.parametrize("row", ROWS)
def test_who_may_do_what(client, banned, row):
    columns, _, rest = row.partition(" # ")
    method, route, *statuses = columns.split()
    subject, _, body = rest.partition(" ")
    filled = route.replace("{number}", "1").replace("{language}", "de")

    def ask(scene, caller, token=None, **headers):
        path = re.sub("{.*?}", lambda _: getattr(scene, subject), filled)
        fields = BODIES[body](scene) if body in BODIES else json.loads(body or "{}")
        headers |= cookie_of(client, getattr(scene, caller))
        return send(client, method, path, headers, fields, token)[0]

    scene, found = Scene(client, banned), []
    assert ask(scene, "player", Origin="https://elsewhere.example") == 403
    if route.startswith("/api/"):
        assert ask(scene, "stranger", banned.token) == 403
    for caller in CALLERS:
        found.append(str(ask(scene, caller)))
        if found[-1] == "200" and method in ("POST", "DELETE"):
            scene = Scene(client, banned)
    assert dict(zip(CALLERS, found, strict=True)) == dict(zip(CALLERS, statuses, strict=True))


def test_a_director_is_told_what_a_stranger_is_and_sees_no_hand(client, banned):
    scene = Scene(client, banned)
    table, cup = f"/api/tables/{scene.paired}", f"/api/tournaments/{scene.cup}"
    hands = [each.at(scene.paired).view["hand"] for each in (scene.player, scene.rival)]
    held = re.compile("|".join(rf"\b{card}\b" for hand in hands for card in hand))
    asked = [("GET", f"{table}{route}") for route in ("", "?seat=0", "/state", "/club", "/record")]
    asked += [("WS", f"{table}/socket"), ("GET", cup), ("WS", f"{cup}/socket")]
    asked += [("GET", "/api/lobby"), ("GET", "/api/me"), ("GET", "/api/me/tables")]

    def told(member):
        by_cookie = [send(client, *each, cookie_of(client, member)) for each in asked]
        by_token = [send(client, *each, {}, token=member.token) for each in asked]
        games = member.post("/games", tokens=[], tables=[scene.paired]).text
        return " ".join([games, *(text for _, text in by_cookie + by_token)])

    assert len(set(held.findall(told(scene.player)))) == 6
    assert held.findall(told(scene.director)) == []
    assert scene.director.at(scene.paired).view == accepted(client.get(table))["view"]


@pytest.mark.parametrize("site", ["same-site", "cross-site"])
def test_a_request_from_another_site_with_no_origin_is_a_strangers(client, site):
    headers = cookie_of(client, Member(client))
    assert send(client, "GET", "/api/me/export", headers)[0] == 200
    assert send(client, "GET", "/api/me/export", headers | {"Sec-Fetch-Site": site})[0] == 401
