"""What the host sets up, as a visitor meets it: the links' reach, and the legal texts."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from schotten.server.hosting.orders import order
from tests.browser.club.members import shown_link
from tests.browser.visitor import LOST_CONNECTION
from tests.server.running import ServerThread

NOTICE = "Glen Club\n\n<b>We keep your name.</b> " + "w" * 200


@pytest.fixture
def club(data_folder):
    with ServerThread(data_folder) as server:
        yield server


def test_the_waiting_room_says_how_far_its_link_reaches(visit, data_folder):
    with ServerThread(data_folder) as server:
        host = visit("phone", server.url).sit("totten", ["me", "invite"])
        host.tolerate(*LOST_CONNECTION)
        first = shown_link(host)
        assert first.startswith(server.url)
        for words in ("only on this computer", "schotten --lan", "schotten --share"):
            host.sees(words, ".link-limit")
        host.audit()
    # The host does as they are told, and the page that was left open follows.
    for address, hints in (("http://192.168.1.20:7268", 1), ("https://some.trycloudflare.com", 0)):
        again = ServerThread(data_folder, address=address)
        again.port = server.port
        with again:
            expect(host.find(".share input")).to_have_value(first.replace(server.url, address))
            limits = host.find(".link-limit").all_inner_texts()
            assert ["only on your home network" in text for text in limits] == [True] * hints


def test_the_privacy_notice_is_a_tap_away_and_stays_text(club, visit):
    with ThreadPoolExecutor() as thread:  # this one's event loop is Playwright's
        thread.submit(order, club.data, "set_up", {"privacy": NOTICE}).result()
    reader = visit("phone", club.url, locale="de-DE").go("/")
    expect(reader.find(".legal-links a")).to_have_text(["Datenschutzerklärung"])
    reader.choose("Datenschutzerklärung")
    assert reader.find(".legal-text").inner_text() == NOTICE
    reader.audit()
    reader.go("/imprint").sees("nichts veröffentlicht")
    reader.sit("totten", ["me", "me"])
    reader.find(".legal-links").wait_for(state="attached")
    expect(reader.find(".legal-links")).to_be_hidden()
