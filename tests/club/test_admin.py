"""`schotten admin`, beside a running server and without one."""

import pytest

from tests.club.members import Event, Member
from tests.server.clients import accepted, refusal


@pytest.fixture
def admin(cli):
    def run(*arguments):
        done = cli("admin", *arguments)
        assert done.status == 0, done.err
        return done.out

    return run


def test_a_player_is_renamed_at_their_tables_too(serve, admin, cli):
    client = serve()
    rude, bob = Member(client, "Rude"), Member(client, "Bob")
    finished, live = bob.beat(rude), rude.join(bob.create())
    assert admin("rename", "RUDE", "Polite") == "Rude is now Polite.\n"
    for table in (finished, live):
        assert table.state["seats"][1]["name"] == "Polite"
        assert "Rude" not in table.get("/state").text
    assert admin("players") == f"{bob.id}  Bob\n{rude.id}  Polite\n"
    assert "bob is taken" in cli("admin", "rename", rude.id, "bob").refusal
    assert "Did you mean 'Polite'" in cli("admin", "ban", "Polte").refusal
    assert "at most" in cli("admin", "rename", "Bob", "b" * 500).refusal
    Member(client, "Rude")


def test_a_ban_resigns_withdraws_and_shuts_out_until_it_is_lifted(serve, admin):
    client = serve()
    event = Event(client, 2)
    cheat, bob = event.members.values()
    cheat.beat(bob)
    live, waiting = bob.join(cheat.create(rated=True)), cheat.create()
    watch = cheat.at(live.id).watch()
    admin("ban", cheat.name)
    assert watch.until(lambda message: message["type"] == "error")
    assert live.view["winner"] == 1
    assert refusal(waiting.using(None).get()) == (404, "not_found")
    assert list(event.points) == [bob.id]
    assert [row["id"] for row in accepted(bob.get("/ladder"))["players"]["totten"]] == [bob.id]
    assert refusal(cheat.get("/me/tables")) == (403, "forbidden")
    assert refusal(client.post("/api/players", json={"name": cheat.name})) == (409, "conflict")
    assert "(banned)" in admin("players")
    admin("unban", cheat.name)
    assert len(cheat.tables) == 2


@pytest.mark.parametrize("sign_out", [False, True])
def test_a_player_is_let_back_in_once(serve, admin, sign_out):
    client = serve()
    ann = Member(client)
    code = admin("recover", ann.name, *["--sign-out"] * sign_out).splitlines()[1]
    assert ann.get("/me/tables").status_code == (401 if sign_out else 200)
    accepted(client.post("/api/session/code", json={"code": code}))
    assert accepted(client.get("/api/me"))["player"]["id"] == ann.id
    assert refusal(client.post("/api/session/code", json={"code": code})) == (401, "unauthorized")


def test_a_table_is_ended_unrated_and_its_tournament_goes_on(serve, admin, cli):
    client = serve()
    event = Event(client, 2)
    (pairing,) = event.start()
    admin("end", f"{client.server.url}/t/{pairing['table']}#invite=x")
    assert event.state["status"] == "over"
    assert [member.rating()["games"] for member in event.members.values()] == [0, 0]
    assert "over" in cli("admin", "end", pairing["table"]).refusal
    assert "no such table" in cli("admin", "end", "nothing").refusal
    assert admin("end", event.director.create().id) == "The table is cancelled.\n"


def test_a_club_is_named_and_asks_for_a_code_before_its_server_first_runs(serve, admin, cli):
    assert "There is no club in" in cli("admin", "players").refusal
    admin("club", "--name", "Glen Club", "--code", "Thistle")
    client = serve()
    about = accepted(client.get("/api/me"))["club"]
    assert (about["name"], about["asks_code"]) == ("Glen Club", True)
    for wrong in ({}, {"code": "rose"}):
        assert refusal(client.post("/api/players", json={"name": "A", **wrong}))[0] == 403
    ann = Member(client, code=" THISTLE ")
    client.pair()  # playing by link needs no code
    assert (
        admin("club", "--code", "") == "Name: Glen Club\nCode to join: (none: anybody may join)\n"
    )
    Member(client)

    client.server.stop()
    admin("rename", ann.name, "Ann")
    client.server.start()
    assert accepted(ann.get("/me"))["player"]["name"] == "Ann"
