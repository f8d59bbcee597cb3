"""`schotten connect`, against real servers on loopback."""

import http.server
import json
import os
import socket
import threading
from contextlib import ExitStack, contextmanager

import pytest

from schotten.lab.connecting import account, member, seat
from schotten.lab.connecting.client import Client, Unreachable, parse_url
from schotten.lab.entrants import Entrant
from tests.club.members import Event, Member
from tests.server.clients import accepted, eventually, play_out

RANDOM = Entrant("random")


@pytest.fixture(autouse=True)
def _on_loopback_and_in_a_hurry(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(member, "LOOK_SECONDS", 0.02)


class Program:
    """A bot that is signed in, as the command would do it."""

    def __init__(self, client, file, name):
        self.said = []
        self.client = Client(client.server.url, self.said.append)
        account.sign_in(self.client, name, None, file)
        self.id = json.loads(file.read_text())["id"]

    @contextmanager
    def attending(self, entrant=RANDOM, games=8):
        thread = threading.Thread(target=member.attend, args=[self.client, entrant, games])
        thread.start()
        try:
            yield self
        finally:
            self.client.stopping.set()
            thread.join()

    def says(self, words):
        return eventually(lambda: [line for line in self.said if words in line])


@pytest.fixture
def program(tmp_path):
    return lambda client, name: Program(client, tmp_path / f"{name}.json", name)


def started(table):
    eventually(lambda: table.position["status"] != "waiting")
    return table


def test_it_plays_several_challenges_at_once_and_is_rated(client, program):
    person = Member(client)
    with program(client, "Several").attending() as bot:
        tables = [
            person.challenge(bot, rated=True, options={"tactics": True, "claims": "manual"}),
            person.challenge(bot, seats=["open", "me"], options={"rounds": 2, "battle_line": True}),
            person.challenge(bot, game="rennen", seats=["open", "me", "random"]),
        ]
        for table in reversed(list(map(started, tables))):
            play_out(table)
        eventually(lambda: len(bot.says(f"against {person.name}")) == 3)
    assert not tables[0].state["can"]["rematch"]
    known = accepted(client.get(f"/api/players/{bot.id}"))
    assert (known["bot"], known["ratings"]["totten"]["games"]) == (True, 1)
    assert not [line for line in bot.said if "random move" in line or "Left" in line]


def test_a_challenge_waits_for_room_and_an_idle_game_makes_some(client, program, monkeypatch):
    person = Member(client)
    with program(client, "Busy").attending(games=1) as bot:
        first = started(person.challenge(bot))
        second, third = person.challenge(bot), person.challenge(bot)
        accepted(first.post("/resign"))
        eventually(lambda: len(bot.says("Playing at")) == 2)
        assert {second.position["status"], third.position["status"]} == {"playing", "waiting"}
        monkeypatch.setattr(seat, "IDLE_SECONDS", 0)
        started(second), started(third)


def test_it_rides_out_a_restart_and_a_later_run_goes_on_with_its_token(serve, program, tmp_path):
    client = serve()
    person = Member(client)
    (tmp_path / "Steady.json").touch(0o644)
    with program(client, "Steady").attending() as bot:
        table = started(person.challenge(bot))
        client.server.stop()
        bot.says("Trying again")
        client.server.start()
        accepted(table.move())
        eventually(lambda: table.view["legal_moves"])
        bot.says("The server is back")
    with program(client, "Steady").attending() as again:
        assert again.id == bot.id
        play_out(table)
    if os.name == "posix":
        assert (tmp_path / "Steady.json").stat().st_mode & 0o777 == 0o600


def test_two_of_them_play_a_tournament(client, program):
    event = Event(client, 0, format="round-robin")
    with ExitStack() as stack:
        for name in ("Left", "Right"):
            bot = stack.enter_context(program(client, name).attending(games=0))
            link = f"{client.server.url}/tournaments/{event.id}?from=qr"
            member.join_tournament(bot.client, member.parse_tournament(link))
        event.start()
        eventually(lambda: event.state["status"] == "over")
        member.join_tournament(bot.client, event.id)
        bot.says("Could not join")
    assert sorted(event.points.values()) == [0, 1]


def test_a_bots_fault_is_told_and_its_opponent_is_not_kept_waiting(client, program):
    class Broken:
        def choose(self, view):
            raise KeyError("oops")

    with program(client, "Broken").attending(Entrant("Broken", make=Broken)) as bot:
        play_out(started(Member(client).challenge(bot)))
        bot.says("The bot raised KeyError('oops')")


def test_a_program_shows_as_connected_until_it_stops_reading(serve):
    host, guest = serve({"reader_seconds": 0.3}).pair()
    watch = host.watch()
    assert not watch.first["seats"][1]["connected"]
    accepted(guest.get())
    watch.until(lambda state: state["seats"][1]["connected"])
    watch.until(lambda state: not state["seats"][1]["connected"])


def test_a_move_keeps_a_program_connected_and_does_not_make_a_page_seem_open(client):
    host, guest = client.pair(options={"starter": 0})
    readers = client.server.tables.registry.rooms[host.id].readers
    now = host.state
    accepted(host.post("/moves", version=now["version"], move=now["view"]["legal_moves"][0]))
    assert not host.state["seats"][0]["connected"]
    now = guest.position
    [before] = readers.values()
    accepted(guest.post("/moves", version=now["version"], move=now["view"]["legal_moves"][0]))
    [after] = readers.values()
    assert before.cancelled() and after.when() > before.when()


def test_a_lost_answer_to_signing_up_does_not_cost_the_name(client, program, monkeypatch):
    send = Client._send

    def losing(*request):
        send(*request)
        raise Unreachable("It was lost")

    with monkeypatch.context() as patch, pytest.raises(Unreachable):
        patch.setattr(Client, "_send", losing)
        program(client, "Unlucky")
    assert program(client, "Unlucky").id


def test_the_command_refuses_with_the_cause(cli, client, tmp_path):
    def refusal(*options, url=client.server.url, bot="random", name="Fresh"):
        return cli("connect", url, bot, "--name", name, *options).refusal

    assert "--token-file" in refusal(name=Member(client).name)
    assert "no bot called" in refusal(bot="clubb")
    assert "address is like" in refusal(url="ftp://127.0.0.1")
    assert "takes a tournament's link" in refusal("--tournament", "a b")
    assert "tournament" in refusal("--tournament", "abc")
    assert "no ordinary file" in refusal("--token-file", tmp_path)
    (file := tmp_path / "mine.txt").write_text("my notes")
    assert "was not written by connect" in refusal("--token-file", file)
    assert file.read_text() == "my notes"
    file.write_text(json.dumps({"key": "k", "token": "forgotten"}))
    assert "delete that file" in refusal("--token-file", file)
    file.write_text(json.dumps({"name": "Other", "key": "k", "token": "its"}))
    assert "holds the token of 'Other'" in refusal("--token-file", file)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert "can't be reached" in refusal(url=f"127.0.0.1:{deaf.getsockname()[1]}")


@pytest.mark.parametrize(
    ("status", "cause"), [(404, "is no schotten server"), (301, "has moved to '/club'")]
)
def test_another_kind_of_server_is_told_apart(cli, status, cause):
    class Elsewhere(http.server.BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            self.send_response_only(status)
            self.send_header("Location", f"/club{self.path}")
            self.end_headers()

    with http.server.HTTPServer(("127.0.0.1", 0), Elsewhere) as server:
        threading.Thread(target=server.handle_request).start()
        run = cli("connect", f"127.0.0.1:{server.server_port}", "random", "--name", "Lost")
    assert cause in run.refusal


@pytest.mark.parametrize("text", ["Club.example:7268", " http://club.example:7268/club?x#y "])
def test_any_pages_address_will_do(text):
    assert parse_url(text) == "http://club.example:7268"
