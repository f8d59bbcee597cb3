"""Tables in a given state, set up through the server's routes."""

import json
from functools import partial

from tests.browser.visitor import HAND_OVER_TICKET
from tests.server import clients

MINUTE = {"seconds": 60, "timeout": "lose"}
FLAT_TRACK = "Track: " + "2 " * 13


def call(visitor, route, body=None):
    """A request with the visitor's token or cookie, at the visitor's table."""
    token = visitor.table.get("token")
    answer = visitor.context.request.fetch(
        f"/api/tables/{visitor.table['id']}/{route}",
        method="GET" if body is None else "POST",
        data=body,
        headers={"Authorization": f"Bearer {token}"} if token else {},
    )
    assert answer.ok, answer.text()
    return answer.json()


def move(visitor, text=None):
    """Makes a move without the page: this one, or the first that is legal."""
    state = call(visitor, "state")
    text = text or state["view"]["legal_moves"][0]
    call(visitor, "moves", {"version": state["version"], "move": text})


move_once_each = partial(clients.move_once_each, call=call)


def take_seat(guest, host, name):
    guest.table = host.table
    token = call(guest, "join", {"invite": host.table["invite"], "name": name})["token"]
    guest.table = {"id": host.table["id"], "token": token}
    guest.context.add_init_script(f"({HAND_OVER_TICKET})({json.dumps(guest.table)})")
    return guest.go(f"/t/{guest.table['id']}")


def pair(host, guest, game="totten", names=("Isla", "Rab"), **table):
    host.sit(game, ["me", "invite"], names=names[:1], **table)
    take_seat(guest, host, names[1])
    host.find(".board").wait_for()
    return host, guest


def personal_link(visitor):
    tickets = json.loads(visitor.page.evaluate("localStorage['schotten.tickets']"))
    table, ticket = list(tickets.items())[-1]
    return f"/t/{table}#seat={ticket['token']}"


def choose(visitor, *names):
    for name in names:
        visitor.choose(name)
