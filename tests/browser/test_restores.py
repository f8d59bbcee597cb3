"""A restore strands nobody: each page finds its own way on, without a reload."""

import pytest

from schotten.server.hosting.backup import back_up, restore
from tests.browser.tables import call, personal_link
from tests.browser.visitor import LOST_CONNECTION


class Host:
    """Whoever keeps the server."""

    def __init__(self, server, visit, folder):
        self.server, self.visit, self.folder = server, visit, folder

    def visitor(self):
        visitor = self.visit("phone", url=self.server.url)
        visitor.tolerate(*LOST_CONNECTION, "401")
        return visitor

    def back_up(self):
        back_up(self.server.data, self.folder / "copy")

    def restore(self):
        self.server.kill()
        restore(self.folder / "copy", self.server.data)
        self.server.start()

    def serve_from(self, data):
        self.server.kill()
        self.server.arguments[1] = str(data)
        self.server.start()


@pytest.fixture
def keeper(visit, serve, tmp_path):
    return Host(serve(tmp_path / "live"), visit, tmp_path)


def test_a_seat_a_move_of_device_and_a_rematch_are_each_undone(keeper):
    host, guest, old, new, again = (keeper.visitor() for _ in range(5))
    host.sit("totten", ["me", "invite"])
    old.sit("totten")
    call(again.sit("rennen"), "resign", {})
    keeper.back_up()

    guest.go(f"/t/{host.table['id']}#invite={host.table['invite']}").choose("Take a seat")
    guest.find(".board").wait_for()
    new.go(personal_link(old)).choose("Move my seat here")
    old.sees("doesn't open a seat here")
    again.choose("Rematch")
    again.find(".room[data-status=playing]").wait_for()
    keeper.restore()

    guest.choose("Take a seat")
    for visitor in (guest, host):
        visitor.find(".hand [data-card]").first.wait_for()
    old.find(".hand [data-card]").first.wait_for()
    new.choose("Move my seat here")
    new.find(".hand [data-card]").first.wait_for()
    again.choose("To the game before this rematch")
    again.choose("Rematch")
    again.find(".room[data-status=playing]").wait_for()


def test_a_page_that_met_an_empty_data_folder_finds_its_table_again(keeper):
    me = keeper.visitor().sit("totten")
    keeper.serve_from(keeper.folder / "empty")
    me.sees("This table is not on the server")
    keeper.serve_from(keeper.server.data)
    me.find(".hand [data-card]").first.wait_for()
