"""A damaged row, or a lost database, is noticed and said, and spoils no more than it must."""

import shutil

import pytest

from schotten.tables import schema
from tests.server.clients import accepted, eventually, refusal
from tests.server.test_storage import open_database

DAMAGES = [
    "substr(saved, 1, 100)",
    "x'fffe00'",
    "'[]'",
    "json_remove(saved, '$.seats')",
    "json_set(saved, '$.record', 'Game: totten' || char(10) || 'Moves: x')",
]


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_damaged_table_is_named_once_and_the_rest_are_served(serve, caplog, damage):
    client = serve()
    (bad, _), (good, _) = client.pair(clock={"seconds": 5}), client.pair(clock={"seconds": 5})
    client.server.stop()
    with open_database(client.server.data) as database:
        database.execute(f"UPDATE tables SET saved = {damage} WHERE id = ?", [bad.id])
        database.execute("UPDATE tables SET deadline = 0, bot_to_act = 1 WHERE id = ?", [bad.id])
    client.server.start()
    eventually(lambda: caplog.messages)
    answer = bad.get()
    assert refusal(answer) == (404, "not_found") and "damaged" in answer.text
    listed = accepted(client.post("/api/games", json={"tokens": [bad.token, good.token]}))
    assert [game["id"] for game in listed["games"]] == [good.id]
    accepted(good.move())
    assert caplog.messages == [f"Table {bad.id} is damaged in the database, and is set aside."]


def test_a_deleted_data_folder_is_noticed(serve, caplog):
    client = serve()
    host, _ = client.pair()
    before = host.position
    shutil.rmtree(client.server.data)
    for answer in (client.get("/healthz"), host.move()):
        assert refusal(answer) == (503, "storage") and "deleted" in answer.text
    assert host.position == before
    assert caplog.messages == ["Nothing can be saved: the database has been deleted or replaced."]


def test_a_database_cut_to_nothing_is_not_taken_for_a_new_one(serve, cli, data_folder):
    client = serve()
    client.create()
    client.server.stop()
    (data_folder / schema.FILE_NAME).write_bytes(b"")
    assert "is empty, so its games are lost" in cli("serve").refusal
