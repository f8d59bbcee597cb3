"""The club in the stored sample of each version of the database that has one."""

import pytest

from schotten.tables.schema import MIGRATIONS
from tests.server.clients import Sitter, accepted, eventually
from tests.server.test_storage import restore


@pytest.mark.parametrize("version", range(2, len(MIGRATIONS) + 1))
def test_its_players_ratings_lobby_and_tournament_go_on(data_folder, serve, version):
    restore(data_folder, version)
    client = serve()

    def read(path, name="Ann"):
        return accepted(
            client.get(f"/api{path}", headers={"Authorization": f"Bearer {name}-token"})
        )

    ann, bob = ladder = read("/ladder")["players"]["totten"]
    assert [(row["name"], row["rating"]) for row in ladder] == [("Ann", 1600), ("Bob", 1400)]
    assert read("/me/kept")["stores"] == {"puzzles": {"a": True}}
    assert (
        accepted(client.post("/api/session/owner", json={"code": "anns-code"}))["id"] == ann["id"]
    )
    assert len(read("/me", "Bob")["challenges"]) == 1
    lobby = read("/lobby")
    assert len(lobby["open"]) == len(lobby["live"]) == 1

    table = Sitter(client, lobby["live"][0]["id"], "Bob-token")
    cup = f"/tournaments/{table.state['tournament']}"
    accepted(table.post("/resign"))
    eventually(lambda: len(read(cup)["rounds"]) == 2)
    assert [(row["name"], row["points"]) for row in read(cup)["standings"]] == [
        ("Ann", 1),
        ("Bob", 0),
    ]
    (rival,) = read(f"/players/{ann['id']}/profile")["rivals"]["totten"]
    assert (rival["id"], rival["wins"]) == (bob["id"], 2)
