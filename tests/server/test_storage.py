"""Commits that wait or fail, and the database's versions."""

import asyncio
import sqlite3
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import psutil
import pytest

from schotten.server.database import Database
from schotten.server.errors import CannotServe
from schotten.tables import schema, store
from schotten.tables.events import as_told
from schotten.tables.table import Table
from tests.server.clients import Client, Sitter, accepted, eventually, play_out, refusal
from tests.server.guest import Guest
from tests.server.running import ServerProcess

STORED = Path(__file__).parent / "stored"
UNSAVED = (503, "storage")


@contextmanager
def before_each_commit(server, verdict):
    database = server.backend.database.writer

    def authorize(action, subject, *rest):
        is_commit = (action, subject) == (sqlite3.SQLITE_TRANSACTION, "COMMIT")
        return verdict() if is_commit else sqlite3.SQLITE_OK

    database.set_authorizer(authorize)
    yield
    database.set_authorizer(None)


def open_database(folder):
    folder.mkdir(exist_ok=True)
    return closing(sqlite3.connect(folder / schema.FILE_NAME, isolation_level=None))


def restore(folder, version):
    with open_database(folder) as database:
        database.executescript((STORED / f"version-{version}.sql").read_text("utf-8"))


def test_commits_are_synchronous(client):
    assert client.server.backend.database.writer.execute("PRAGMA synchronous").fetchall() == [
        (2,)  # FULL
    ]


def test_nobody_hears_of_a_move_before_it_is_committed(client):
    host, guest = client.pair()
    before, watch = host.position, guest.watch()
    reached, may_commit = threading.Event(), threading.Event()

    def hold():
        reached.set()
        may_commit.wait(60)
        return sqlite3.SQLITE_OK

    with before_each_commit(client.server, hold), ThreadPoolExecutor() as pool:
        answer = pool.submit(host.move)
        assert reached.wait(60)
        seen = (host.position, watch.drain(), answer.done())
        may_commit.set()
    assert seen == (before, [], False)
    assert watch.next()["version"] == accepted(answer.result())["version"]


@pytest.mark.parametrize("game", ["totten", "rennen"])
def test_a_failed_commit_shows_nobody_a_card_or_a_die(client, game):
    (host, guest), waiting = client.pair(game), client.create(game)
    everybody = [host, guest, host.using(None), waiting]
    watches = [sitter.watch() for sitter in everybody]
    before = [sitter.position for sitter in everybody]
    for watch in watches:
        watch.drain()
    with before_each_commit(client.server, lambda: sqlite3.SQLITE_DENY):
        answers = [host.move(), host.post("/resign"), waiting.post("/join", invite=waiting.invite)]
    assert [refusal(answer) for answer in answers] == [UNSAVED] * 3
    assert len({answer.text for answer in answers}) == 1
    assert [watch.drain() for watch in watches] == [[]] * 4
    assert [sitter.position for sitter in everybody] == before
    assert refusal(host.get("/record")) == (403, "forbidden")
    assert accepted(host.move())["version"] == before[0]["version"] + 1


def test_a_bot_moves_once_saving_works_again(serve):
    bot = Guest()
    client = serve(guests=bot.by_name)
    host = client.create(seats=["mine", "me"])
    with before_each_commit(client.server, lambda: sqlite3.SQLITE_DENY):
        bot.allow()
        eventually(lambda: host.state["bot_status"] == "stuck")
        assert host.view["history"] == []
    eventually(lambda: host.view["legal_moves"])


def test_a_locked_database_is_named_and_loses_nothing(serve, monkeypatch):
    monkeypatch.setattr(store, "HEARTBEAT_SECONDS", 0.1)
    client = serve({"locked_seconds": 0.05})
    host, guest = client.pair()
    before = host.position
    with open_database(client.server.data) as other:
        other.execute("BEGIN EXCLUSIVE")
        answer = host.move()
        assert (refusal(answer), host.position) == (UNSAVED, before)
        assert "another program has locked the database" in answer.text
        assert refusal(client.get("/healthz")) == UNSAVED
        assert client.head("/healthz").status_code == 503
    eventually(lambda: client.get("/healthz").status_code == 200)
    play_out(host, guest)


def test_a_full_database_is_named(serve):
    client = serve()
    client.server.backend.database.writer.execute("PRAGMA max_page_count = 1")
    body = {"game": "totten", "seats": ["me", "me"]}
    answers = [client.post("/api/tables", json=body) for _ in range(10)]
    assert refusal(answers[-1]) == UNSAVED
    assert "the disk is full." in answers[-1].text


@pytest.mark.skipif(sys.platform != "linux", reason="It limits another process's file sizes.")
def test_a_disk_that_takes_no_more_bytes_loses_nothing(data_folder):
    with ServerProcess(data_folder) as server, Client(server) as client:
        host, guest = client.pair()
        accepted(host.move())
        before, process = guest.position, psutil.Process(server.process.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        room = (data_folder / f"{schema.FILE_NAME}-wal").stat().st_size + 100  # a torn write
        process.rlimit(psutil.RLIMIT_FSIZE, (room, usual[1]))
        answer = guest.move()
        assert (refusal(answer), guest.position) == (UNSAVED, before)
        assert "disk is full" in answer.text and "disk is full" in server.log
        process.rlimit(psutil.RLIMIT_FSIZE, usual)
        after = accepted(guest.move())
        server.kill()
        server.start()
        assert guest.position == after


def test_one_server_holds_the_folder(serve, cli):
    host, _ = serve().pair()
    assert "Another schotten server is using" in cli("serve", "--port", 0).refusal
    accepted(host.move())


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("PRAGMA journal_mode = WAL; PRAGMA user_version = 999", "from a later release"),
        ("PRAGMA user_version = 999", "from a later release"),
        ("PRAGMA application_id = 7", "another program's database"),
    ],
)
def test_a_database_that_is_not_this_releases_is_refused_untouched(data_folder, cli, script, cause):
    restore(data_folder, 1)
    with open_database(data_folder) as database:
        database.executescript(script)
    file = data_folder / schema.FILE_NAME
    before = file.read_bytes(), file.stat().st_mtime_ns
    assert cause in cli("serve", "--port", 0).refusal
    assert (file.read_bytes(), file.stat().st_mtime_ns) == before


def test_a_file_that_is_no_database_is_refused_untouched(data_folder, cli):
    data_folder.mkdir()
    file = data_folder / schema.FILE_NAME
    file.write_text("A shopping list.\n" * 100)
    assert "not a database" in cli("serve", "--port", 0).refusal
    assert file.read_text() == "A shopping list.\n" * 100


def test_a_migration_applies_whole_or_not_at_all(data_folder, monkeypatch):
    restore(data_folder, 1)
    released = schema.MIGRATIONS

    def upgrade(step):
        monkeypatch.setattr(schema, "MIGRATIONS", [*released, step])
        asyncio.run(Database(data_folder).close())

    def columns():
        with open_database(data_folder) as database:
            return [row[1] for row in database.execute("PRAGMA table_info(uptime)")]

    with pytest.raises(CannotServe):
        upgrade("ALTER TABLE uptime ADD COLUMN later; NONSENSE")
    assert columns() == ["seconds"]
    for _ in range(2):
        upgrade("ALTER TABLE uptime ADD COLUMN later")
    assert columns() == ["seconds", "later"]


@pytest.mark.parametrize("version", range(1, len(schema.MIGRATIONS) + 1))
def test_the_stored_sample_of_each_version_plays_on(data_folder, serve, version):
    restore(data_folder, version)
    client = serve()

    def sitter(table, token=None):
        return Sitter(client, table, token or f"{table}-host", f"{table}-invite")

    assert sitter("waiting").invite_guest().view["rules"]["tactics"]

    host, guest = sitter("match"), sitter("match", "match-guest")
    state = host.state
    assert [seat["name"] for seat in state["seats"]] == ["Zoë", "Guest"]
    assert (state["view"]["round"], state["view"]["scores"]) == (2, [0, 5])
    assert state["view"]["hand"] == ["b5", "o1", "p5", "p7", "p8", "r9"]
    assert state["clock"]["seconds"] == 86400
    assert state["events"][-1]["text"] == "Zoë resigned."
    assert len(play_out(host, guest)["results"]) == 2

    race = sitter("race")
    eventually(lambda: race.view["legal_moves"])  # its bots were to act
    back = accepted(race.post("/takeback", version=race.position["version"]))
    assert [event["move"] for event in back["view"]["history"]] == ["roll = 6 6"]

    assert sitter("over").get("/record").text.endswith("resign A\n")


def test_an_event_is_stored_as_data_and_worded_when_sent(serve):
    client = serve()
    host = client.create(seats=("me", "me"))
    event = accepted(host.post("/resign"))["events"][-1]
    assert event["text"] == "Player A resigned."
    args = {"seat": {"seat": 0}, "name": ""}
    assert event["text_says"] == {"name": "event-resigned", "args": args}
    (saved,) = client.server.backend.database.writer.execute("SELECT saved FROM tables").fetchone()
    assert "Player A" not in saved
    assert [as_told(each) for each in Table.from_json(saved).events] == [event]


def test_no_query_reads_through_the_stored_games(serve, monkeypatch):
    statements, connect = set(), sqlite3.connect

    def traced(*arguments, **options):
        database = connect(*arguments, **options)
        database.set_trace_callback(statements.add)
        return database

    monkeypatch.setattr(sqlite3, "connect", traced)
    client = serve()
    host, _ = client.pair(clock={"seconds": 600})
    accepted(host.move())
    accepted(client.post("/api/games", json={"tokens": [host.token]}))
    accepted(host.post("/recover", "key"))
    accepted(client.create().request("DELETE", ""))
    eventually(lambda: any("deadline <=" in statement for statement in list(statements)))
    queries = [text for text in list(statements) if text.startswith(("SELECT", "UPDATE", "DELETE"))]
    with open_database(client.server.data) as database:
        steps = {
            row[3] for text in queries for row in database.execute(f"EXPLAIN QUERY PLAN {text}")
        }
    assert {step for step in steps if step.startswith("SCAN")} == {
        "SCAN uptime",
        "SCAN club",
        "SCAN tables USING INDEX tables_with_a_bot_to_act",
    }
