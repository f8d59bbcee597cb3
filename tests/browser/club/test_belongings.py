"""What the first release left in a browser and a database, before and after its owner signs up."""

import io
import json
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

from schotten.tables.schema import FILE_NAME
from tests.browser.club.members import ask, signed_up, type_name
from tests.browser.tables import choose

STORED = Path(__file__).parent / "stored"
STORAGE = json.loads((STORED / "storage-1.json").read_text("utf-8"))
FOLLOWING = ["schotten.box", "schotten.puzzles", "schotten.reviews"]
WRITE = "all => Object.entries(all).forEach(([k, v]) => localStorage[k] = JSON.stringify(v))"
READ = "keys => Object.fromEntries(keys.map(key => [key, JSON.parse(localStorage[key] ?? '{}')]))"
TRAIN = "async cards => (await import('/client/progress.js')).training.update(cards)"
SYNCHRONISE = """async player => {
    await (await import("/features/club/sync.js")).synchronise(player);
    return (await import("/client/progress.js")).training.read();
}"""


def is_a_save(response):
    return response.url.endswith("/me/kept") and response.request.method == "POST"


def stay_busy(route):
    """So that the release's score is not replaced by a new one."""
    route.fulfill(json={"busy": True})


def has_everything(visitor):
    visitor.go("/games")
    expect(visitor.find(".game-list .tag")).to_have_text(["Won", "Waiting", "Your turn"])
    visitor.choose("My progress")
    visitor.sees("From your moves in one game")
    assert visitor.page.evaluate(READ, FOLLOWING) == {key: STORAGE[key] for key in FOLLOWING}


def test_it_opens_whole_moves_to_the_player_and_follows_them(visit, serve, tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript((STORED / "tables-1.sql").read_text("utf-8"))
    race, invitation, _ = STORAGE["schotten.tickets"]
    server = serve(tmp_path)
    desk = visit(url=server.url).go("/rules/totten")
    desk.page.evaluate(WRITE, STORAGE)
    desk.page.route("**/idle-review", stay_busy)
    has_everything(desk)
    expect(desk.find("html")).to_have_attribute("data-theme", "dark")
    desk.go("/new/totten")
    expect(desk.page.get_by_role("switch", name="Tactic cards A second")).to_be_checked()
    assert desk.page.evaluate(READ, list(STORAGE)) == STORAGE

    desk.go("/club")
    expect(desk.page.get_by_label("Your name")).to_have_value("Zoë")
    with desk.page.expect_response(is_a_save):
        type_name(desk, "Zoë")
    has_everything(desk)

    phone = visit("phone", url=server.url)
    phone.page.route("**/idle-review", stay_busy)
    phone.go(f"/club/sign-in#{ask(desk, '/me/codes', kind='link')['code']}")
    phone.choose("Sign in")
    phone.sees("Here now")
    has_everything(phone)
    desk.go(f"/t/{race}")
    phone.go(f"/t/{race}").press("[data-move=roll]")
    desk.wait_past(1)

    # The link that Zoë sent before the upgrade still leads to her table.
    secret = STORAGE["schotten.tickets"][invitation]["invite"]
    visit(url=server.url).go(f"/t/{invitation}#invite={secret}").choose("Take a seat")
    expect(phone.go(f"/t/{invitation}").find(".camp.near .held")).to_have_count(7)

    choose(desk, "Club", "My account", "Sign out", "Sign out")
    expect(desk.page).to_have_url("/")
    desk.go("/games").sees("No games yet")
    left = desk.page.evaluate(READ, FOLLOWING).values()
    assert not any(value for store in left for value in store.values())
    phone.go("/games")
    expect(phone.find(".game-list li")).to_have_count(3)
    assert server.log == ""


def test_two_devices_that_train_apart_lose_nothing_and_the_export_has_it_all(visit):
    desk, phone = signed_up(visit(), "Trainee"), visit()
    phone.go(f"/club/sign-in#{ask(desk, '/me/codes', kind='link')['code']}").choose("Sign in")
    phone.sees("Here now")
    desk.go("/rules/totten")
    times = {desk: {"desk": 1, "a": 2, "b": 5}, phone: {"phone": 1, "a": 4, "b": 3}}
    for device, tried in times.items():
        device.tolerate("ERR_FAILED")
        device.page.route("**/me/kept", lambda route: route.abort())
        device.go("/rules/totten")
        device.page.evaluate(TRAIN, {key: {"time": time} for key, time in tried.items()})
    for device in times:
        device.page.unroute("**/me/kept")
        device.page.evaluate(SYNCHRONISE, desk.id)
    latest = {key: {"time": time} for key, time in {"desk": 1, "phone": 1, "a": 4, "b": 5}.items()}
    assert [device.page.evaluate(SYNCHRONISE, desk.id) for device in times] == [latest] * 2
    with zipfile.ZipFile(io.BytesIO(desk.context.request.get("/api/me/export").body())) as export:
        assert json.loads(export.read("player.json"))["kept"]["training"] == latest
