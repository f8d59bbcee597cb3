"""Turn clocks, which run by the server's uptime."""

import time

import pytest

from schotten.server import store
from tests.server.clients import accepted, eventually, refusal
from tests.server.guest import Guest


def let_pass(server, seconds):
    server.hall.store._uptime += seconds


def test_the_clock_restarts_with_each_turn_and_ends_the_game(serve):
    client = serve()
    host, guest = client.pair(clock={"seconds": 600})
    let_pass(client.server, 400)
    assert host.state["clock"]["left"] == pytest.approx(200, abs=30)
    accepted(host.move())
    clock = host.state["clock"]
    assert (clock["seat"], clock["left"]) == (1, pytest.approx(600, abs=30))
    watch = host.watch()
    let_pass(client.server, 600)
    assert watch.next()["view"]["winner"] == 0
    assert guest.get("/record").text.endswith("time B\n")


def test_a_bot_takes_over_when_time_is_up_and_hands_back_a_full_clock(serve):
    bot = Guest()
    client = serve(guests=bot.by_name, stand_in="mine")
    host, _ = client.pair(options={"claims": "manual"}, clock={"seconds": 600, "timeout": "bot"})
    watch = host.watch()
    let_pass(client.server, 600)
    assert watch.next()["seats"][0]["bot"] == "mine"
    assert refusal(host.move()) == (409, "conflict")
    bot.allow(1)
    assert watch.until(lambda state: state["view"]["history"])["view"]["phase"] == "claim"
    clock = accepted(host.post("/stand-in", seat=0, on=False))["clock"]
    bot.allow()
    assert (clock["seat"], clock["left"]) == (0, pytest.approx(600, abs=30))


def test_clocks_pause_while_the_server_is_down_and_run_with_nobody_looking(serve, monkeypatch):
    monkeypatch.setattr(store, "HEARTBEAT_SECONDS", 0.1)
    client = serve()
    server = client.server
    host, _ = client.pair(clock={"seconds": 600})
    let_pass(server, 400)
    eventually(lambda: server.hall.store._column("SELECT seconds FROM uptime")[0] > 400)
    server.stop()
    for name in ("time", "monotonic"):
        monkeypatch.setattr(time, name, lambda real=getattr(time, name): real() + 3600)  # noqa: B008
    server.start()
    assert host.state["clock"]["left"] == pytest.approx(200, abs=30)
    server.restart()
    let_pass(server, 200)
    eventually(lambda: server.hall.store.table(host.id).winner == 1)
