"""Bots at a table: where they think, and what happens when they fail."""

import asyncio
import os
import sys

import psutil
import pytest

from schotten.server import tuning
from schotten.server.workers.process import Worker
from tests.server.clients import Client, accepted, eventually, play_out, refusal
from tests.server.guest import Guest
from tests.server.running import ServerProcess


def test_a_guest_bot_gets_its_view_and_holds_up_nobody(serve):
    guest = Guest()
    client = serve({"bots_waiting": 1}, guests=guest.by_name)
    host = client.create(seats=["mine", "me"])
    assert eventually(lambda: guest.views)[0].seat == 0
    assert host.state["bot_status"] == "thinking"
    accepted(client.pair()[0].move())
    crowded = client.post("/api/tables", json={"game": "totten", "seats": ["me", "random"]})
    assert refusal(crowded) == (429, "too_many")
    guest.allow()
    play_out(host)
    assert guest.closed.wait(60)


def test_an_answer_to_a_move_that_was_taken_back_is_dropped(serve):
    guest = Guest()
    client = serve(guests=guest.by_name)
    host = client.create(seats=["me", "mine"])
    version = accepted(host.move())["version"]
    eventually(lambda: guest.views)
    accepted(host.post("/takeback", version=version))
    guest.allow()
    eventually(lambda: not client.server.tables.scheduler.bot_turns)
    assert host.view["history"] == []


def test_a_guest_bot_that_gives_its_own_dice_forfeits(serve):
    guest = Guest("roll = 6 6")
    guest.allow()
    host = serve(guests=guest.by_name).create("rennen", ["mine", "me"])
    eventually(lambda: host.view["winner"] == 1)
    assert "mine forfeits: The bot answered 'roll = 6 6'" in host.state["events"][-1]["text"]


def test_a_table_waits_for_a_guest_bot_that_the_server_lacks(serve):
    guests = {"mine": Guest}
    client = serve(guests=guests)
    host = client.create(seats=["me", "mine"])
    guests.clear()
    accepted(host.move())
    eventually(lambda: host.state["bot_status"] == "stuck")
    assert host.state["status"] == "playing"


def test_a_bots_turn_outlasts_its_process_and_the_servers(data_folder):
    with ServerProcess(data_folder) as server, Client(server) as client:
        host = client.create("rennen", ["beginner", "club"], pace=0.2)
        eventually(lambda: host.view["history"])
        helpers = psutil.Process(server.process.pid).children()
        next(each for each in helpers if "spawn_main" in " ".join(each.cmdline())).kill()
        version = host.position["version"]
        eventually(lambda: host.position["version"] > version + 1)
        helpers = psutil.Process(server.process.pid).children()
        server.kill()
        eventually(lambda: not any(map(is_alive, helpers)))
        server.start()
        accepted(host.post("/pace", pace=0))
        eventually(lambda: host.view["is_over"])


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def budget_for_solved_tracks():
    from schotten.engine.rennen.library import LIBRARY

    return LIBRARY.most_bytes


def test_a_worker_keeps_to_its_budget_and_ends_when_idle():
    async def use():
        worker = Worker(solved_bytes=12345)
        try:
            assert await worker.run(budget_for_solved_tracks) == 12345
            process = psutil.Process(await worker.run(os.getpid))
            worker.end_if_idle(60)
            assert await worker.run(os.getpid) == process.pid
            worker.end_if_idle(0)
            eventually(lambda: not is_alive(process))
        finally:
            worker.close()

    asyncio.run(use())


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has this policy")
def test_bots_give_way_once_the_server_is_crowded(serve, monkeypatch):
    monkeypatch.setattr(tuning, "CROWD_OF_SOCKETS", 2)
    others = set(psutil.Process().children())
    client = serve()

    def policies():
        return {os.sched_getscheduler(new.pid) for new in set(psutil.Process().children()) - others}

    host, guest = client.pair()
    host.watch()
    bots = client.create(seats=["beginner", "beginner"], pace=0.5)
    eventually(lambda: len(bots.view["history"]) > 1)
    assert policies() == {os.SCHED_OTHER}
    guest.watch()
    eventually(lambda: os.SCHED_IDLE in policies())
