"""Nothing hidden leaves the server."""

import json
import logging
import random
import re
import secrets

import pytest

from schotten import loads, totten
from schotten.tables import messages, options, playing
from schotten.tables.errors import Refused
from tests.server.clients import accepted, eventually, move_once_each, random_move, refusal

TIMES = re.compile(r'"(created|updated|left|starts_in|replaceable_in)":[0-9.]+')
# The length changes with the digits of a time.
IGNORED = (b"date", b"content-length")


def twins(seed, least_moves, **rules):
    """Two deals that differ in A's hand and the decks, and moves that look alike from B's seat."""
    rng, game, moves = random.Random(seed), totten.Game(seed=seed, tactics=True, **rules), []
    while len(moves) < least_moves:
        moves.append(rng.choice(game.legal_moves()))
        game.play(moves[-1])
    twin = game.view(1).sample(seed)
    assert not game.is_over and twin.view(0).hand != game.view(0).hand
    return [split_record(each) for each in (game, twin)]


def split_record(game):
    opening, moves = game.record().split("Moves:\n")
    return loads(re.sub("Seed.*\n", "", opening)), moves.splitlines()


def all_that_others_get(client, monkeypatch, deal, moves):
    """Every answer and push to B and to a spectator while the moves are made, as it was sent."""
    monkeypatch.setattr(options, "deal", lambda game, chosen, players: deal.copy())
    rules = deal.view(None).rules
    chosen = {"tactics": True, "battle_line": rules.battle_line}
    host, guest = client.pair(options=chosen, clock={"seconds": 600})
    others, seen = [guest, host.using(None)], []
    watches = [other.watch() for other in others]

    def note(answer):
        headers = [pair for pair in answer.headers.raw if pair[0] not in IGNORED]
        seen.append(f"{answer.status_code} {headers} {answer.text}")

    for number, move in enumerate(moves):
        if guest.view["player"] == 0:
            accepted(host.move(move))
        else:
            note(guest.move(move))
        for other, watch in zip(others, watches, strict=True):
            seen += watch.drain()
            note(other.get())
            if number % 8 == 0 or number == len(moves) - 1:
                for answer in prying(other):
                    note(answer)
    now = guest.position
    for card in rules.edition.cards:
        for move in (f"{card}@1", f"return {card}", f"banshee {card}", f"traitor {card}@9"):
            if move not in now["view"]["legal_moves"]:
                note(guest.post("/moves", version=now["version"], move=move))
    return [TIMES.sub("TIME", text).replace(host.id, "ID") for text in seen]


def prying(other):
    version = other.position["version"]
    yield other.get("/state")
    yield other.get(seat=0)
    yield other.get("/record")
    yield other.post("/takeback", version=version)
    yield other.post("/rematch")
    yield other.post("/hint", version=version)
    yield other.post("/review")
    yield other.post("/stand-in", seat=0, on=True)
    yield other.post("/moves", version=version - 1, move="r1@1")
    yield other.post("/moves", version=version, move="nonsense")
    yield other.client.post("/api/games", json={"tokens": [other.token or ""]})


@pytest.mark.parametrize(
    ("seed", "moves", "rules"),
    [
        (3, 60, {}),
        (258, 70, {"expert": True, "claims": "manual"}),
        (239, 18, {"battle_line": True}),  # Scout has just put a 10 on top, in one of the two
    ],
)
def test_twin_games_send_the_others_the_same_bytes(client, monkeypatch, seed, moves, rules):
    one, other = twins(seed, moves, **rules)
    assert one[1] != other[1], "A should put different cards back with Recruiter."
    seen = all_that_others_get(client, monkeypatch, *one)
    assert seen == all_that_others_get(client, monkeypatch, *other)
    assert any("You don't hold" in text for text in seen)


def test_the_twins_would_show_a_leak(client, monkeypatch):
    honest = messages.summary
    monkeypatch.setattr(
        messages, "summary", lambda table, holder: honest(table, holder) | {"n": table.record}
    )
    one, other = (all_that_others_get(client, monkeypatch, *twin) for twin in twins(1, 2))
    assert one != other


def test_every_deal_is_fresh_and_has_no_seed(client):
    tables = [client.pair() for _ in range(4)]
    assert len({tuple(host.view["hand"]) for host, _ in tables}) == 4
    host, _ = move_once_each(*tables[0])
    accepted(host.post("/resign"))
    record = host.get("/record").text
    assert "Game: totten" in record and "Seed" not in record


def test_a_live_table_for_separate_people_stays_closed_after_a_bot_takes_over(client):
    host, guest = client.pair("rennen", pace=5)
    accepted(host.move("roll"))
    accepted(guest.post("/stand-in", seat=1, on=True))
    assert refusal(host.get("/record")) == (403, "forbidden")
    assert refusal(host.post("/takeback", version=host.position["version"])) == (403, "forbidden")
    assert not any(host.state["can"][deed] for deed in ("takeback", "record"))
    table = client.server.tables.store.table(host.id)
    with pytest.raises(Refused, match="no hints"):
        table.coaching_view(table.host)


def test_a_hint_at_a_local_table_starts_from_the_seats_own_view(client):
    host = client.create(seats=["me", "random"])
    table = client.server.tables.store.table(host.id)
    assert table.coaching_view(table.host).to_dict() == host.view
    assert refusal(host.get("/record")) == (403, "forbidden")


def test_a_match_keeps_its_record_while_a_later_round_is_live(client):
    host, _ = move_once_each(*client.pair(options={"rounds": 2}))
    accepted(host.post("/resign"))
    assert host.view["round"] == 2
    assert refusal(host.get("/record")) == (403, "forbidden")


def test_secrets_reach_neither_the_host_nor_the_disk_nor_the_log(serve, caplog):
    caplog.set_level(logging.DEBUG, "schotten")
    client, key = serve(), secrets.token_hex(16)
    host = client.create()
    watch = host.watch()
    guest = host.using(accepted(host.using(None).post("/join", key, invite=host.invite))["token"])
    moved = accepted(guest.post("/recover", key))["token"]
    accepted(host.post("/moves", version=1, move=random_move(host.view, random.Random(1))))
    eventually(lambda: host.using(moved).view["legal_moves"])
    told = json.dumps([host.state, watch.drain()])
    stored = b"".join(file.read_bytes() for file in client.server.data.iterdir())
    assert host.id.encode() in stored
    for secret in (host.token, host.invite, guest.token, moved, key):
        assert secret not in told + caplog.text
        assert secret.encode() not in stored


def test_a_fault_of_the_servers_own_quotes_no_card(client, monkeypatch, caplog):
    def fail(table, now, move):
        raise KeyError(table.record)

    monkeypatch.setattr(playing, "play", fail)
    host, _ = client.pair()
    answer = host.move()
    assert refusal(answer) == (500, "internal")
    assert "KeyError" in caplog.text
    assert "Hand B" not in answer.text + caplog.text
