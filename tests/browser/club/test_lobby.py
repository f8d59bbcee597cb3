"""The lobby, ratings and a player's devices."""

import pytest
from playwright.sync_api import expect

from tests.browser.club.members import ask, get_under_way, shown_link, signed_up, type_name
from tests.browser.site.hosting import Host
from tests.browser.tables import choose

# Every way in which a page can have the browser send a request with its cookies.
TRY_EVERYTHING = """async ([club, table]) => {
    const sent = {credentials: "include", method: "POST", body: "{}"};
    const read = [];
    for (const request of [
        fetch(`${club}/api/me`, {credentials: "include"}),
        fetch(`${club}/api/me`, {credentials: "include", method: "DELETE"}),
        fetch(`${club}${table}/state`, {credentials: "include", mode: "no-cors"}),
        fetch(`${club}${table}/resign`, sent),
        fetch(`${club}${table}/resign`, {...sent, mode: "no-cors"}),
        fetch(`${club}${table}/resign`, {...sent, mode: "no-cors", referrerPolicy: "no-referrer"}),
    ]) read.push(request.then(answer => answer.text(), () => ""));
    const socket = new WebSocket(`${club.replace("http", "ws")}${table}/socket`);
    socket.onopen = () => socket.send("{}");
    read.push(new Promise(done => socket.onmessage = socket.onclose = e => done(e.data ?? "")));
    return (await Promise.all(read)).join("");
}"""


@pytest.mark.quick
def test_a_challenge_a_phrase_a_turn_and_a_rating(visit):
    ann = visit("phone").go("/club")
    ann.audit()
    type_name(ann, "Ann")
    bob = signed_up(visit(), "Bob").go("/rules/totten")
    ann.press("li:has-text('Bob') button")
    ann.sees("Bob", "dialog[open]")
    ann.audit()
    ann.choose("Challenge")
    bob.sees("Ann challenges you")
    ann.sees("Waiting for Bob")
    ann.audit()
    assert bob.page.title().startswith("(1) ")
    choose(bob, "Club")
    bob.audit()
    bob.choose("Accept")
    for player in (ann, bob):
        player.find(".board").wait_for()
    ann.press(".club-aside summary")
    ann.choose("Good luck!")
    bob.sees("Good luck!", ".log")
    ann.audit()

    mover = ann if ann.find(".held[data-playable]").count() else bob
    mover.choose("My games")
    expect(mover.find(".game-list .tag")).to_have_text(["Your turn"])
    assert mover.page.title().startswith("(1) ")
    mover.press(".game-list a")
    get_under_way(ann, bob)
    bob.choose("Resign")
    expect(bob.button("Let a bot play for me")).to_have_count(0)
    bob.choose("Resign")
    ann.sees("Your rating after this game: 1")
    choose(ann, "Rematch")
    bob.choose("Accept rematch")
    get_under_way(ann, bob)
    choose(ann, "Resign", "Resign", "New game", "Leaderboard")
    ann.sees("Bob", ".club-table >> nth=0")
    ann.audit()
    ann.choose("Bob")
    expect(ann.find("tr.mine td")).to_have_text(["Ann", "1", "0", "1"])
    expect(ann.find(".club-graph")).to_be_visible()
    ann.audit()


def test_a_stranger_takes_an_open_seat_and_a_table_by_link_is_not_listed(visit):
    host = signed_up(visit(), "Cam").sit("rennen", ["me", "invite"])
    choose(host, "Club", "New game", "Offer the seat")
    host.sees("This table is shown in the lobby")
    guest = visit("phone").go("/")
    guest.audit()
    guest.press(".club-door a")
    expect(guest.button("Take a seat")).to_have_count(1)
    guest.choose("Take a seat")
    guest.sees("Waiting for 1 more player")
    type_name(guest, "Dot", "Take a seat")
    for player in (host, guest):
        expect(player.find(".camp.near .held")).to_have_count(6)
    watcher = visit().go("/club")
    watcher.press("li:has-text('Dot') a.button")
    watcher.sees("Watching")
    expect(watcher.find(".held")).to_have_count(0)


def test_whoever_offers_a_seat_is_fetched_to_it_or_shown_as_away(visit):
    host, guest = signed_up(visit(), "Hal"), signed_up(visit("phone"), "Jo").go("/club")
    clock = {"seconds": 60}
    table = ask(host, "/tables", game="totten", seats=["me", "open"], clock=clock)["id"]
    guest.press("li:has-text('Hal') button.primary")
    guest.sees("Hal is away. Their clock starts within 5 minutes.", ".banners")
    host.go(f"/t/{table}")
    expect(guest.find(".banner")).to_have_count(0)

    choose(host, "Club", "New game", "Offer the seat", "To the lobby")
    host.sees("Open seats")
    choose(guest, "Club", "Take a seat")
    host.sees("Your game has begun")
    expect(host.page).to_have_url(guest.page.url)


def test_whoever_waits_at_another_offer_is_fetched_too(visit):
    host, guest = signed_up(visit(), "Twice"), signed_up(visit(), "Taker")
    offer = {"game": "totten", "seats": ["me", "open"], "clock": {"seconds": 60}}
    first, second = (ask(host, "/tables", **offer)["id"] for _ in range(2))
    host.tolerate("404")  # the second is withdrawn
    with host.page.expect_response("**/api/me"):
        host.go(f"/t/{second}")
    ask(guest, f"/tables/{first}/join")
    expect(host.page).to_have_url(f"/t/{first}")


def test_a_rated_game_against_a_level_offers_no_help(visit):
    me = signed_up(visit(), "Eck").go("/club")
    me.choose("New game")
    me.page.get_by_label("Against").select_option(index=1)
    me.choose("Play")
    me.sees("1097", ".club-aside")
    for help in ("Hint", "Take back", "Tutor"):
        expect(me.page.get_by_text(help, exact=True)).to_have_count(0)


def test_devices_are_added_signed_out_and_recovered(visit):
    desk = signed_up(visit(), "Fay").go("/club/account")
    assert desk.page.evaluate("document.cookie") == ""
    desk.choose("Add a device")
    phone = visit("phone").go(shown_link(desk))
    for device in (desk, phone):
        device.tolerate("401")  # a request may be on its way as the other signs it out
    phone.sees("Sign in as Fay?")
    choose(phone, "Sign in", "My account", "Make a code")
    code = phone.find(".club-code").inner_text()
    phone.audit()
    phone.choose("Close")
    phone.audit()
    phone.press("li:not(:has-text('This device')) button")
    desk.sees("Join the club")
    desk.choose("I am a member already")
    desk.page.get_by_label("Code").fill(code.lower())
    choose(desk, "Sign in", "My account")
    with desk.page.expect_download():
        desk.choose("Download my games")
    choose(desk, "Delete my account", "Delete my account")
    phone.sees("Join the club")


@pytest.mark.parametrize("site", ["127.0.0.1", "localhost"], ids=["a neighbour", "another site"])
def test_another_sites_page_can_do_nothing_with_the_cookie(visit, server, tmp_path, site):
    me = signed_up(visit(), f"Gil of {site}")
    table = f"/api/tables/{ask(me, '/tables', game='totten', seats=['me', 'random'])['id']}"
    before = me.context.request.get(f"{table}/state").json()
    form = f'<form method="post" action="{server.url}{table}/resign"><button></button></form>'
    (tmp_path / "index.html").write_text(form)
    with Host(tmp_path) as host:
        other = me.context.new_page()
        other.goto(f"{host.url.replace('127.0.0.1', site)}/")
        assert other.evaluate(TRY_EVERYTHING, [server.url, table]) == ""
        with other.expect_response(f"**{table}/resign") as posted:
            other.click("button")
        assert posted.value.status == 403
    assert me.context.request.get(f"{table}/state").json() == before
    # The same lines do work from the club's own page.
    me.tolerate("40")
    assert me.name in me.go("/").page.evaluate(TRY_EVERYTHING, [server.url, table])
