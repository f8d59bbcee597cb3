"""Lessons, drills and today's ten, as a player meets them."""

import json
import shutil
import subprocess
from datetime import datetime, timedelta
from pathlib import Path

from playwright.sync_api import expect

from schotten.coach.drills import exercises
from schotten.coach.totten import puzzles
from tests.browser.conftest import need
from tests.browser.test_coach import awaits, play
from tests.coach.games import LAST_SHOWDOWN

TODAY = "JSON.parse(localStorage['schotten.training']).today.ids"
BLANK_BELOW = "document.documentElement.scrollHeight - document.body.offsetHeight"
EASY = [each for each in puzzles.read(puzzles.SHIPPED) if each.grade == "easy"]


def keeping(me, **stores):
    me.go("/")
    for name, value in stores.items():
        me.page.evaluate("([k, v]) => localStorage[k] = v", [f"schotten.{name}", json.dumps(value)])
    return me


def test_what_is_trained_when():
    need(shutil.which("node"), "Node")
    tests = Path(__file__).with_name("training_plan.test.js")
    done = subprocess.run(["node", "--test", tests], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout


def test_todays_ten_outlast_a_reload_and_end_and_a_miss_comes_back_tomorrow(visit):
    released = {"game": "totten", "record": LAST_SHOWDOWN, "move": "y1@4", "loss": 1, "time": 1}
    me = keeping(visit("phone"), blunders={"abc-0-0": released})
    me.choose("Train")
    me.sees("1 of 10", ".remark")
    usual = me.page.viewport_size
    me.page.set_viewport_size({"width": 320, "height": 568})
    me.find(".tools .button").first.wait_for()
    assert me.page.evaluate(BLANK_BELOW) <= 1
    me.page.set_viewport_size(usual)
    ids = me.page.evaluate(TODAY)
    play(me, "y1@4")
    awaits(me, ".comparing")
    me.sees("The reply: Blue 9 at 9. This position comes back tomorrow.", ".remark")
    me.audit()
    me.press(".to-lesson")
    awaits(me, ".example .comparing")
    assert me.find(".example .board").bounding_box()["height"] >= 520
    for pill in me.find(".shift").all():
        assert pill.evaluate("pill => pill.offsetWidth > 0.9 * pill.parentNode.offsetWidth")
    me.page.go_back()
    me.sees("This position comes back tomorrow.", ".remark")
    me.choose("Next")
    me.sees("2 of 10", ".remark")
    me.page.reload()
    me.sees("2 of 10", ".remark")
    assert me.page.evaluate(TODAY) == ids

    me.page.evaluate(
        """async (ids) => (await import("/client/progress.js")).training.update(
            Object.fromEntries(ids.map((id) => [id, { time: Date.now() / 1000, right: true }])))""",
        ids[1:-1],
    )
    me.sees("10 of 10", ".remark")
    last = exercises.by_id()[ids[-1]]
    play(me, str(next(iter(exercises.unpacked(last.view(), last.wins)))))
    me.sees("Right:", ".remark")
    me.choose("Next")
    me.sees("Done: 9 of 10 right.")
    me.audit()
    me.choose("Ten more")
    me.sees("11 of 20", ".remark")

    me.page.clock.set_system_time(datetime.now() + timedelta(days=1))
    me.go("/lessons").sees("One position is back", ".today")
    me.choose("Train")
    me.sees("You went wrong here in a game.", ".remark")


def test_a_new_mistake_joins_todays_ten_until_one_of_them_is_answered(visit):
    mistake = {"game": "totten", "record": LAST_SHOWDOWN, "move": "y1@4", "loss": 1, "time": 1}
    me = visit("phone").go("/train")
    me.sees("1 of 10", ".remark")
    keeping(me, blunders={"abc-0-0": mistake}).go("/train")
    me.sees("You went wrong here in a game.", ".remark")
    ids = me.page.evaluate(TODAY)
    play(me, "y1@4")
    awaits(me, ".comparing")
    keeping(me, blunders={"abc-0-0": mistake, "def-0-0": mistake}).go("/train")
    me.sees("of 10", ".remark")
    assert me.page.evaluate(TODAY) == ids and ids[0] == "abc-0-0"


def test_a_lesson_shows_its_examples_and_leads_to_its_drill(visit):
    theme, drill = next(iter(exercises.shipped()["rennen"].items()))
    me = visit("phone", theme="dark").go("/rules/rennen")
    me.choose("How to play well")
    me.sees(f"{100 * drill.loss_a_game:.1f} points a game", ".drills:is(ol) li:first-child")
    assert max(me.find(".segments span").evaluate_all("all => all.map(e => e.offsetHeight)")) < 30
    me.audit()
    me.press(".drill p a")
    awaits(me, ".example .comparing")
    me.sees("% →", ".remark")
    expect(me.find(".to-lesson")).to_have_count(0)
    me.sees("such positions", ".principle:first-of-type")
    me.audit()
    first = me.find(".remark").inner_text()
    me.tolerate("ERR_FAILED")
    me.page.route("**/attempt", lambda route: route.abort(), times=1)
    me.choose("Another example")
    me.choose("Try again")
    expect(me.find(".remark")).not_to_have_text(first, use_inner_text=True)
    me.choose("Drill this")
    me.page.wait_for_url(f"**/train/rennen/{theme}")
    me.press("[data-move=stop]")
    me.choose("Analyse")
    me.find(".analysis[data-at]").wait_for()
    me.page.go_back()
    me.choose("Next")
    me.sees("2 of 10", ".remark")


def test_released_links_and_solved_puzzles_carry_over(visit):
    me = keeping(visit("phone"), puzzles={EASY[0].id: True})
    me.go("/puzzles").sees("1 of 220 solved")
    me.go(f"/puzzles/{EASY[1].id}").sees("Easy: find the only move that wins")
    play(me, EASY[1].solution)
    awaits(me, ".remark .primary")
    me.choose("Play it out")
    me.page.wait_for_url("**/t/*")
    me.go("/strategy/totten").sees("2 of 220 solved")
    for gone in ("/puzzles/0123456789", "/puzzles/mine/abc-0-0"):
        me.go(gone).sees("This position isn't here")
    for missing in ("/lesson/totten/nothing", "/train/rennen/endgames"):
        expect(me.go(missing).find(".gate a[href^='/lessons']")).to_be_visible()
