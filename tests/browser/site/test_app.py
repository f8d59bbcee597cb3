"""The first screen, browsers that can't, and new versions."""

import gzip

import httpx
import pytest
from playwright.sync_api import expect

from scripts.site_build import CannotBuild, layout, page

LOOK_FOR_AN_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const coming = registration.installing ?? registration.waiting;
    while (coming.state === "installing") await new Promise(next => setTimeout(next, 50));
    return coming.state;
}"""


def parts_of(site):
    return {f.parent.name.split("-")[0]: f.read_bytes() for f in site.glob("files/*/part.bin")}


def test_the_site_is_small_and_carries_its_licences(site):
    files = [file.read_bytes() for file in site.rglob("*") if file.is_file()]
    assert sum(len(gzip.compress(file, 6)) for file in files) <= 13e6
    licences = (site / "licences.txt").read_text("utf-8")
    for name in "Schotten", "Pyodide", "Python", "preact", "figtree", "numpy-", "segno-":
        assert f"==== {name}" in licences


def test_a_folder_with_other_files_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(CannotBuild, match="holds other files"):
        layout.write({"index.html": b"ours"}, tmp_path)
    assert (tmp_path / "index.html").read_text() == "mine"


def test_both_editions_have_a_manifest_with_icons(host, server):
    for url in host.url, server.url:
        manifest = httpx.get(f"{url}/manifest.webmanifest", trust_env=False).json()
        assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
        for icon in manifest["icons"]:
            assert httpx.get(f"{url}/{icon['src']}", trust_env=False).content[1:4] == b"PNG"


def test_the_first_screen_is_there_before_python_and_a_failed_download_is_told(visit):
    me, held = visit("phone"), []
    me.tolerate("404")
    me.page.route("**/python-*/part.bin", lambda route: held.append(route))
    me.go().sees("Play a bot")
    me.sees("Downloading the games: ", ".arriving")
    expect(me.find(".arriving progress")).not_to_have_attribute("value", "0")
    me.audit()
    held[0].fulfill(status=404)
    me.sees("The download did not finish", "dialog")


@pytest.mark.parametrize("lack", ["WebAssembly", "DecompressionStream"])
def test_an_old_browser_is_told(visit, lack):
    me = visit("phone")
    me.context.add_init_script(f"delete window.{lack}")
    me.page.goto(f"{me.url}/")
    expect(me.page.get_by_role("heading", name="This browser can't run Schotten")).to_be_visible()
    expect(me.find("#app")).to_be_hidden()


def test_a_browser_that_cannot_compile_python_is_told(visit, host, site, tmp_path):
    parts = parts_of(site)
    layout.write(layout.assemble(parts | {"python": parts["schotten"]}, page.files()), tmp_path)
    host.folder = tmp_path
    me = visit()
    me.go().sees("This browser can't run Schotten", "dialog")


def test_a_new_version_comes_whole_or_not_at_all_and_never_into_a_game(visit, host, site, tmp_path):
    me = visit().sit("rennen", ["me", "me"]).wait_until_kept()
    me.press(".choice")
    me.wait_past(1)
    files = page.files()
    files["app/offline/main.js"] += b'document.body.dataset.release = "next";'
    layout.write(layout.assemble(parts_of(site), files), tmp_path)
    host.folder = tmp_path
    host.sent.clear()

    (last,) = tmp_path.glob("files/page-*/games/rennen/rules.js")
    last.write_bytes(files["games/rennen/rules.js"][:-20])
    assert me.page.evaluate(LOOK_FOR_AN_UPDATE) == "redundant"
    me.reload(".choice")
    assert me.find("body").get_attribute("data-release") is None

    last.write_bytes(files["games/rennen/rules.js"])
    me.page.evaluate("window.sameDocument = true")
    assert me.page.evaluate(LOOK_FOR_AN_UPDATE) == "installed"
    assert not any(file.endswith("part.bin") for file in host.sent)
    host.stop()
    me.press(".choice")
    me.wait_past(2)
    expect(me.button("Update")).to_have_count(0)
    assert me.page.evaluate("window.sameDocument")

    me.press(".brand")
    me.choose("Update")
    expect(me.find("body")).to_have_attribute("data-release", "next")
    me.press(".game-list a")
    assert me.version == 3
    assert len(me.page.evaluate("caches.keys()")) == 1
