"""The routes that programs rely on."""

import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest

import schotten
from tests.server.clients import Sitter, accepted, eventually, play_out, refusal

TRACK = "7 5 8 3 10 6 9 4 11 7 6 8 7"


@pytest.mark.parametrize(
    ("game", "people", "options"),
    [
        ("totten", 2, {}),
        ("totten", 2, {"tactics": True, "expert": True, "claims": "manual"}),
        ("totten", 2, {"rounds": 2}),
        ("totten", 2, {"battle_line": True}),
        ("rennen", 2, {}),
        ("rennen", 3, {"pro": True, "places": True}),
    ],
)
def test_a_game_is_played_to_its_end_and_its_record_replays(client, game, people, options):
    host = client.create(game, ["me", *["invite"] * (people - 1)], options=options)
    guests = [host.invite_guest() for _ in range(people - 1)]
    play_out(host, *guests)
    replayed = schotten.loads(host.get("/record").text)
    assert replayed.is_over
    for seat, sitter in [*enumerate([host, *guests]), (None, host.using(None))]:
        assert sitter.view == replayed.view(seat).to_dict()


def test_cards_are_dealt_once_every_seat_is_taken(client):
    host = client.create("rennen", ["invite", "me", "random", "invite"])
    assert host.view is None
    assert refusal(host.post("/moves", version=0, move="roll")) == (409, "not_started")
    first = accepted(host.post("/join", invite=host.invite))
    assert (first.keys(), first["seat"], host.view) == ({"seat", "token"}, 0, None)
    assert accepted(host.post("/join", invite=host.invite))["seat"] == 3
    assert host.view["seat"] == 1
    assert refusal(host.post("/join", invite=host.invite)) == (409, "full")


def test_opening_the_link_takes_no_seat(client):
    host = client.create()
    assert client.get(f"/t/{host.id}").headers["content-type"].startswith("text/html")
    assert host.using(None).watch().first["seats"][1]["kind"] == "open"
    assert refusal(host.get("/join", invite=host.invite)) == (405, "wrong_method")
    assert refusal(host.post("/join", invite="wrong")) == (403, "forbidden")
    assert refusal(host.using(host.invite).get()) == (401, "unauthorized")
    assert host.invite_guest().view["seat"] == 1


def test_of_many_who_join_at_once_one_gets_the_seat(client):
    host = client.create()
    with ThreadPoolExecutor(6) as pool:
        answers = pool.map(lambda _: host.post("/join", invite=host.invite), range(6))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 5


def test_a_move_needs_the_token_of_the_seat_to_act(client):
    (host, guest), stranger = client.pair(), client.create()
    before = host.position
    move = {"version": before["version"], "move": before["view"]["legal_moves"][0]}
    assert refusal(host.using(None).post("/moves", **move)) == (401, "unauthorized")
    assert refusal(host.using("made-up").post("/moves", **move)) == (401, "unauthorized")
    assert refusal(host.using(stranger.token).post("/moves", **move)) == (403, "forbidden")
    assert refusal(guest.post("/moves", **move)) == (403, "not_your_turn")
    assert host.position == before


def test_a_doubled_click_moves_once(client):
    host = client.create("rennen", ["me", "me"])
    version = host.position["version"]
    with ThreadPoolExecutor(6) as pool:
        answers = pool.map(lambda _: host.post("/moves", version=version, move="roll"), range(6))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 5
    assert len(host.view["history"]) == 1


@pytest.mark.parametrize(
    ("move", "reason"), [("pass", "can't pass"), ("joker@1", "tactic card"), ("xyzzy", "xyzzy")]
)
def test_an_illegal_move_gets_its_reason_and_changes_nothing(client, move, reason):
    host, _ = client.pair()
    before = host.position
    answer = host.move(move)
    assert refusal(answer) == (422, "illegal_move")
    assert reason in answer.json()["message"]
    assert host.position == before


def test_a_token_with_several_seats_names_the_one_it_wants(client):
    host = client.create("rennen", ["me", "me", "invite"], options={"starter": 1})
    host.invite_guest()
    assert host.view["seat"] == 1
    assert accepted(host.get(seat=0))["view"]["seat"] == 0
    assert refusal(host.get(seat=2)) == (403, "forbidden")
    assert refusal(host.get(seat=-3)) == (403, "forbidden")
    assert refusal(host.using(None).get(seat=0)) == (401, "unauthorized")


def test_dice_are_given_only_at_a_table_for_real_dice(client):
    host = client.create("rennen", ["me", "me"], options={"track": TRACK})
    assert refusal(host.move("roll = 6 6")) == (422, "illegal_move")
    host = client.create("rennen", ["me", "me"], options={"track": TRACK, "real_dice": True})
    assert accepted(host.move("roll = 6 5"))["view"]["history"][0]["dice"] == [6, 5]


def test_an_owners_box_makes_the_track(client):
    box = accepted(client.get("/api/info"))["box"]
    box |= {"whites": ["4"] * len(box["whites"]), "finish": "9"}
    host = client.create("rennen", ["me", "me"], options={"box": box})
    assert host.view["track"] == ["4"] * 12 + ["9"]


def test_a_table_of_bots_plays_itself(client):
    host = client.create("rennen", ["random"] * 3)
    assert eventually(lambda: host.view["is_over"])
    assert host.view["seat"] is None


def test_creating_and_joining_can_be_retried(serve):
    client = serve()
    key, body = secrets.token_hex(16), {"game": "totten", "seats": ["me", "invite"]}

    def create(body=body):
        return client.post("/api/tables", json=body, headers={"Idempotency-Key": key})

    with ThreadPoolExecutor(4) as pool:
        made, *again = pool.map(lambda _: accepted(create()), range(4))
    assert (made.keys(), again) == ({"id", "token", "invite"}, [made] * 3)
    visitor = Sitter(client, made["id"])
    joined = accepted(visitor.post("/join", key, invite=made["invite"]))
    client.server.restart()
    assert accepted(create()) == made
    assert accepted(visitor.post("/join", key, invite=made["invite"])) == joined
    assert refusal(visitor.post("/join", key[::-1], invite=made["invite"])) == (409, "full")
    assert refusal(create(body | {"game": "rennen"})) == (422, "invalid")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"game": "chess"}, "totten or rennen"),
        ({"seats": ["me"]}, "'seats'"),
        ({"seats": ["me", "champoin"]}, "Did you mean 'champion'?"),
        ({"seats": ["me", "os:system"]}, "A seat is one of"),
        ({"options": {"seed": 7}}, "'options.seed': There is no such field"),
        ({"options": {"tactics": "yes"}}, "'options.tactics'"),
        ({"options": {"starter": 2}}, "from 0 to 1"),
        ({"options": {"starter": "me"}}, "'options.starter'"),
        ({"clock": {"seconds": 0}}, "'clock.seconds'"),
        ({"record": "Game: totten"}, "dealt afresh"),
        ({"seats": ["me", "me"], "record": "Game: rennen"}, "a game of rennen"),
        ({"seats": ["me", "me"], "record": "Game: totten\nTrun: A"}, "Line 2"),
        ({"game": "rennen", "options": {"track": "7 7"}}, "13"),
        ({"game": "rennen", "options": {"reds": ["nonsense"] * 4}}, "nonsense"),
    ],
)
def test_a_faulty_table_is_refused_with_the_cause(client, body, cause):
    answer = client.post("/api/tables", json={"game": "totten", "seats": ["me", "invite"], **body})
    assert refusal(answer) == (422, "invalid")
    assert cause in answer.json()["message"]


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"[]",
        b"null",
        b"\xff\xfe\xfd",
        b"[" * 50_000,
        b'{"game": ["totten"]}',
        b'{"game": "totten", "seats": ["me", "me"], "pace": NaN}',
        b'{"game": "totten", "seats": ["me", "me"], "names": ["\\ud800"]}',
        b'{"game": "totten", "seats": ["me", "me"], "\\ud800": 1}',
        b'{"game": "totten", "seats": ["me", "me"], "record": "\\ud800"}',
        b'{"version": 1%s, "move": "roll"}' % (b"0" * 5000),
    ],
    ids=lambda body: repr(body[-20:]),
)
def test_a_malformed_body_is_refused(client, body):
    host, _ = client.pair()
    assert refusal(client.post("/api/tables", content=body)) == (422, "invalid")
    for route in ("/moves", "/join"):
        assert refusal(host.request("POST", route, content=body)) == (422, "invalid")


def test_unknown_places_get_the_usual_error(client):
    for path in ("/api/tables/nothing", "/api/tables/%00", "/api/nothing", "/nothing.js"):
        assert refusal(client.get(path)) == (404, "not_found")


def test_openapi_describes_the_public_routes_and_no_others(client):
    assert accepted(client.get("/openapi.json"))["paths"].keys() == {
        "/api/tables/{table_id}/abort",
        "/api/tables",
        "/api/tables/{table_id}",
        "/api/tables/{table_id}/join",
        "/api/tables/{table_id}/moves",
        "/api/players",
        "/api/players/{player_id}",
        "/api/me/tables",
        "/api/lobby",
        "/api/tournaments",
        "/api/tournaments/{tournament_id}",
        "/api/tournaments/{tournament_id}/join",
        "/api/tournaments/{tournament_id}/start",
        "/healthz",
    }
    assert accepted(client.get("/healthz")) == {"status": "ok"}
