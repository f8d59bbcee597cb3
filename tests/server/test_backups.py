"""`schotten backup` and `schotten restore`."""

import os
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

import pytest

from schotten.server.hosting.backup import back_up
from schotten.tables import schema
from tests.server.clients import Client, Sitter, accepted, play_out, refusal
from tests.server.running import ServerProcess, ServerThread

NOBODY = 65534


def test_a_backup_taken_under_play_restores_to_a_new_folder(serve, cli, tmp_path):
    client = serve()
    host, _ = client.pair()
    after = accepted(host.move())
    with ThreadPoolExecutor() as pool:
        playing = pool.submit(play_out, client.create(seats=["me", "me"]))
        assert cli("backup", tmp_path / "copy").out.startswith("Saved 2 tables")
        playing.result()
    assert "kept as" not in cli("restore", tmp_path / "copy", "--data", tmp_path / "new").out
    with ServerThread(tmp_path / "new") as server, Client(server) as restored:
        assert Sitter(restored, host.id, host.token).position == after


def test_a_backup_replaces_nothing_unasked(serve, cli, tmp_path, data_folder):
    file = tmp_path / "copy"
    assert "no saved tables" in cli("backup", file).refusal
    serve().create()
    file.write_text("mine")
    assert "--overwrite" in cli("backup", file).refusal
    assert file.read_text() == "mine"
    assert "server's own" in cli("backup", data_folder / schema.FILE_NAME, "--overwrite").refusal
    assert cli("backup", file, "--overwrite").out.startswith("Saved 1 table ")


def test_a_restore_after_a_crash_can_be_undone(cli, tmp_path, data_folder):
    with ServerProcess(data_folder) as server, Client(server) as client:
        host, _ = client.pair()
        before = host.position
        cli("backup", tmp_path / "copy")
        after = accepted(host.move())
        assert "Stop it" in cli("restore", tmp_path / "copy").refusal
        server.kill()  # which leaves the move in the log beside the database
        kept = data_folder / "replaced-1.sqlite3"
        assert f"kept as {kept}" in cli("restore", tmp_path / "copy").out
        server.start()
        assert host.position == before
        server.kill()
        assert "replaced-2" in cli("restore", kept).out
        server.start()
        assert host.position == after


def test_a_seat_that_moved_since_the_backup_is_back_on_its_old_device(serve, cli, tmp_path):
    client = serve()
    host, _ = client.pair()
    cli("backup", tmp_path / "copy")
    moved = host.using(accepted(host.post("/recover"))["token"])
    assert refusal(host.get()) == (401, "unauthorized")
    client.server.stop()
    cli("restore", tmp_path / "copy")
    client.server.start()
    assert host.view["seat"] == 0
    assert refusal(moved.get()) == (401, "unauthorized")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda whole: b"", "is empty"),
        (lambda whole: b"Game: totten\n" * 20, "not a database"),
        (lambda whole: whole[: len(whole) // 2], "damaged"),
        (lambda whole: whole[:60] + (99).to_bytes(4) + whole[64:], "later release"),
    ],
)
def test_a_bad_backup_changes_nothing(serve, cli, tmp_path, data_folder, spoil, cause):
    client, file = serve(), tmp_path / "copy"
    client.create()
    client.server.stop()
    assert "no file" in cli("restore", file).refusal
    cli("backup", file)
    file.write_bytes(spoil(file.read_bytes()))
    before = (data_folder / schema.FILE_NAME).read_bytes()
    assert cause in cli("restore", file).refusal
    assert (data_folder / schema.FILE_NAME).read_bytes() == before
    assert not list(data_folder.glob("replaced*"))


@contextmanager
def acting_as(user):
    os.seteuid(user)
    try:
        yield
    finally:
        os.seteuid(0)


@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid(), reason="It takes root.")
def test_root_restores_for_a_server_that_runs_as_another_user(serve, cli, data_folder):
    host = serve().create()
    # Not in `tmp_path`, which no other user may enter.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.chown(folder, NOBODY, NOBODY)
        back_up(data_folder, folder / "copy")
        os.link(folder / "copy", folder / schema.FILE_NAME)
        with acting_as(NOBODY):
            assert "no permission" in cli("serve", "--data", folder).refusal
        (folder / schema.FILE_NAME).unlink()
        cli("restore", folder / "copy", "--data", folder)
        with acting_as(NOBODY), ServerThread(folder) as server:
            assert server.tables.store.table(host.id).id == host.id


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (r"C:\games\50% #1.db", "file:///C:/games/50%25%20%231.db"),
        (r"\\nas\games\backup.db", "file:////nas/games/backup.db"),
    ],
)
def test_a_windows_path_has_no_host_in_its_uri(path, uri):
    assert schema.sqlite_uri(PureWindowsPath(path)) == uri
