"""More than one listener follows a change, and writes in its transaction."""

from schotten.tables.registry import Listener
from tests.server.clients import accepted, refusal
from tests.server.test_storage import open_database


class Diary(Listener):
    def __init__(self, name):
        self.name, self.told = name, []

    def writes(self, change):
        return [("INSERT INTO diary VALUES (?, ?)", [self.name, change.table.version])]

    def committed(self, room):
        self.told.append(room.table.version)


def test_a_change_and_what_its_listeners_write_stand_or_fall_together(serve):
    client = serve()
    host, guest = client.pair()
    first, second = Diary("first"), Diary("second")
    client.server.tables.registry.listeners += [first, second]
    with open_database(client.server.data) as database:
        database.execute("CREATE TABLE diary (name, version)")
        after = accepted(host.move())
        written = [("first", after["version"]), ("second", after["version"])]
        assert database.execute("SELECT * FROM diary").fetchall() == written

        second.writes = lambda change: [("INSERT INTO nowhere VALUES (1)", [])]
        assert refusal(guest.move()) == (503, "storage")
        assert database.execute("SELECT * FROM diary").fetchall() == written
    assert host.position == after
    assert first.told == second.told == [after["version"]]
