"""Players of the club, each at a browser."""

from playwright.sync_api import expect

LOST_CONNECTION = ("WebSocket connection", "ERR_CONNECTION", "ERR_EMPTY_RESPONSE")


def ask(visitor, path, **body):
    """Posts with the browser's cookie, without the page."""
    answer = visitor.context.request.post(f"/api{path}", data=body)
    assert answer.ok, answer.text()
    return answer.json()


def signed_up(visitor, name):
    visitor.name, visitor.id = name, ask(visitor, "/session", name=name)["id"]
    return visitor


def type_name(visitor, name, button="Join the club"):
    visitor.name = name
    visitor.page.get_by_label("Your name").fill(name)
    visitor.choose(button)
    expect(visitor.page.get_by_label("Your name")).to_have_count(0)
    return visitor


def shown_link(visitor):
    expect(visitor.find(".qr svg")).to_be_visible()
    return visitor.find(".share input").input_value()
