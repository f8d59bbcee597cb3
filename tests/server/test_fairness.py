"""One heavy client leaves the others their share."""

import asyncio
import json
from collections import OrderedDict

import pytest

from schotten.server.workers.queue import FairQueue
from schotten.tables import reviews
from schotten.tables.api import general
from tests.coach.games import RECKLESS_RACE, SHOWDOWN
from tests.server.clients import accepted, eventually, refusal
from tests.server.guest import Guest

OTHER = {"X-Forwarded-For": "127.1.0.2"}


def test_bots_that_wait_out_a_pace_use_no_place_and_their_maker_can_end_them(serve):
    client = serve({"bots_waiting": 3})
    paced = {"seats": ["random", "random"], "pace": 5, "options": {"rounds": 25}}
    tables = [client.create(**paced) for _ in range(10)]
    assert refusal(tables[0].using(None).request("DELETE", "")) == (401, "unauthorized")
    for table in tables:
        accepted(table.request("DELETE", ""))
        assert refusal(table.get()) == (404, "not_found")


def test_each_client_has_its_own_places_for_bots(serve):
    guest = Guest()
    client = serve({"bots_waiting": 1}, guests=guest.by_name)
    client.create(seats=["mine", "me"])
    eventually(lambda: guest.views)
    table = {"game": "totten", "seats": ["me", "random"]}
    assert refusal(client.post("/api/tables", json=table)) == (429, "too_many")
    accepted(client.post("/api/tables", json=table, headers=OTHER))
    guest.allow()


def served(*clients, queue=None):
    """The order in which jobs of equal length are done, that all arrive at once."""
    order, queue = [], queue or FairQueue()

    async def job(client):
        async with queue.turn(client):
            order.append(client)
            await asyncio.sleep(0)

    async def all_at_once():
        await asyncio.gather(*map(job, clients))

    asyncio.run(all_at_once())
    return order


@pytest.fixture
def steady_time(monkeypatch):
    """Each job takes a second, whatever the machine is doing."""
    charge = FairQueue._charge
    monkeypatch.setattr(FairQueue, "_charge", lambda queue, client, _: charge(queue, client, 1))


def test_a_newcomer_waits_for_one_job_of_a_heavy_client(steady_time):
    assert served(*["heavy"] * 16, "other")[:3] == ["heavy", "other", "heavy"]


def test_a_table_that_nobody_attends_gives_way(steady_time):
    assert served(*[None] * 5, *["player"] * 10) == [None, *["player"] * 10, *[None] * 4]


def test_a_new_table_of_bots_counts_as_its_makers_from_the_first_move(serve, monkeypatch):
    client, asking = serve(), []
    move = client.server.backend.workers.move
    monkeypatch.setattr(
        client.server.backend.workers, "move", lambda turn: asking.append(turn.client) or move(turn)
    )
    client.create(seats=["random", "random"], pace=5)
    assert eventually(lambda: asking)[0] is not None


def test_a_job_that_is_given_up_leaves_the_queue():
    async def give_up():
        queue = FairQueue()

        async def job():
            async with queue.turn("client"):
                return len(queue)

        async with queue.turn("first"):
            lost, kept = asyncio.create_task(job()), asyncio.create_task(job())
            await asyncio.sleep(0)
            lost.cancel()
        return await kept

    assert asyncio.run(give_up()) == 1


def test_only_the_client_with_too_many_questions_is_refused(serve, monkeypatch):
    client = serve({"analyses_waiting": 2})
    waiting = {"127.0.0.1": 2}
    queue = client.server.backend.workers._coach_queue
    monkeypatch.setattr(queue, "count", lambda who: waiting.get(who, 0))
    question = {"record": SHOWDOWN, "move": "r9@3"}
    assert refusal(client.post("/api/coach/why", json=question)) == (429, "too_many")
    accepted(client.post("/api/coach/why", json=question, headers=OTHER))


@pytest.mark.parametrize("clients", [1, 40])
def test_more_reviews_than_there_are_places_all_finish(monkeypatch, clients):
    monkeypatch.setattr(reviews, "SECONDS_A_REQUEST", 0)
    monkeypatch.setattr(reviews, "_answers", OrderedDict())
    monkeypatch.setattr(reviews, "_under_way", {})
    open_ones = {number: f'Tag table: "{number}"\n{RECKLESS_RACE}' for number in range(40)}
    for _ in range(100):
        for number, record in list(open_ones.items()):
            if "review" in json.loads(reviews.go_on(str(number % clients), record, 0) or "{}"):
                del open_ones[number]
    assert not open_ones


def test_a_long_list_of_games_comes_in_pages_newest_first(client, monkeypatch):
    monkeypatch.setattr(general, "GAMES_A_PAGE", 3)
    tables = [client.create(seats=["me", "me"]) for _ in range(7)]
    accepted(tables[0].move())
    pages, body = [], {"tokens": [table.token for table in tables], "before": None}
    while not pages or body["before"]:
        page = accepted(client.post("/api/games", json=body))
        pages.append([game["id"] for game in page["games"]])
        body["before"] = page["next"]
    newest_first = [tables[0].id, *(table.id for table in reversed(tables[1:]))]
    assert pages == [newest_first[:3], newest_first[3:6], newest_first[6:]]
