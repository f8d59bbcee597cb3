"""Players of the club, each at a browser."""

from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from schotten.server.hosting import orders
from tests.browser.tables import call, move_once_each
from tests.server.clients import eventually


def ask(visitor, path, **body):
    """Posts with the browser's cookie, without the page."""
    answer = visitor.context.request.post(f"/api{path}", data=body)
    assert answer.ok, answer.text()
    return answer.json()


def get(visitor, path):
    return visitor.context.request.get(f"/api{path}").json()


def order(*arguments):
    """The host's. It starts an event loop, which Playwright's thread has already."""
    with ThreadPoolExecutor() as pool:
        return pool.submit(orders.order, *arguments).result()


def signed_up(visitor, name):
    visitor.name, visitor.id = name, ask(visitor, "/session", name=name)["id"]
    return visitor


def get_under_way(*visitors):
    """At the one table where they play, so that it can't be aborted."""
    (table,) = eventually(
        lambda: [table for each in visitors for table in get(each, "/me")["turns"]]
    )
    for visitor in visitors:
        visitor.table = {"id": table}
    version = call(move_once_each(*visitors)[0], "state")["version"]
    for visitor in visitors:
        expect(visitor.page).to_have_url(f"/t/{table}")
        expect(visitor.find(".room")).to_have_attribute("data-version", str(version))


def type_name(visitor, name, button="Join the club"):
    visitor.name = name
    visitor.page.get_by_label("Your name").fill(name)
    visitor.choose(button)
    expect(visitor.page.get_by_label("Your name")).to_have_count(0)
    return visitor


def shown_link(visitor):
    expect(visitor.find(".qr svg")).to_be_visible()
    return visitor.find(".share input").input_value()
