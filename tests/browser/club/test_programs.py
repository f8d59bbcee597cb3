"""A bot writer's program, met from a browser."""

import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.club.members import signed_up
from tests.browser.players import OVER, Player, play_each_other
from tests.browser.visitor import LOST_CONNECTION

SEARCH_BOT = f"{Path(__file__).parents[3] / 'examples/search_bot.py'}:SearchBot"
# A notice goes at the next press, and the player's last one may come just after the game's end.
NOTE_NOTICES = """() => new MutationObserver(() => {
    const notice = document.querySelector(".notice");
    if (notice) document.documentElement.dataset.noticed += notice.textContent;
}).observe(document.body, {subtree: true, childList: true, characterData: true})"""


@contextmanager
def connected(url, folder):
    command = [sys.executable, "-m", "schotten", "connect", url, SEARCH_BOT, "--name", "Searcher"]
    options = ["--effort", "1", "--token-file", folder / "token.json"]
    with subprocess.Popen([*command, *options]) as program:
        try:
            yield
        finally:
            program.kill()


def test_the_example_is_challenged_and_finishes_a_rated_game_across_a_restart(
    visit, serve, tmp_path, capfd, monkeypatch
):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("PYTHONUNBUFFERED", "1")
    server = serve(tmp_path / "club")
    with connected(server.url, tmp_path):
        me = signed_up(visit(url=server.url), "Ann").go("/club")
        me.tolerate(*LOST_CONNECTION)
        me.press("li:has-text('Searcher') button")
        me.press("dialog [type=submit]")
        me.find(".board").wait_for()
        play_each_other([me], until=lambda: me.version > 6)
        expect(me.find(".board")).not_to_contain_text("Away")

        server.kill()
        me.sees("Connection lost")
        server.start()
        me.page.evaluate(NOTE_NOTICES)
        Player(me).play_to_the_end()
        expect(me.find(OVER)).to_be_visible()
        expect(me.find("html")).to_have_attribute("data-noticed", re.compile("Your rating after"))
        ladder = me.context.request.get("/api/ladder").json()["players"]["totten"]
        assert {(row["name"], row["games"]) for row in ladder} == {("Ann", 1), ("Searcher", 1)}
        assert server.log == ""
    said = "".join(capfd.readouterr())
    assert "The server is back" in said and "random move" not in said
