"""A review's verdict and explanations, finding a place in it, and playing on from it."""

import re

from playwright.sync_api import expect

from schotten import coach, rennen
from schotten.coach.verdict import recurrences
from tests.browser.test_coach import awaits
from tests.coach.games import RECKLESS_RACE, THROWN_AWAY, finish, thrown_away_match


def test_a_tap_on_a_dot_opens_its_mistake_and_no_luck_is_said_in_words(visit):
    race = finish(rennen.Game(seed=2), "random", "random")
    me = visit("phone").sit("rennen", ["me", "me"], record=race.record())
    me.choose("Review")
    awaits(me, ".study")
    (review,) = coach.review(race).contests
    moves = [index for index, step in enumerate(review.steps) if step.mark]
    for index in (0, 1, len(moves) // 2, -1):
        dot = me.find(".graph .dot").nth(index)
        dot.scroll_into_view_if_needed()
        box = dot.bounding_box()
        me.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        expect(me.page.get_by_role("slider")).to_have_value(str(moves[index]))
    idle = next(n for n, step in enumerate(review.steps) if step.fortune and abs(step.luck) < 0.004)
    me.page.get_by_role("slider").fill(str(idle))
    me.sees("neither lucky nor unlucky.", ".remark .luck")


def test_a_phone_shows_every_mistake_and_one_that_recurs_where_it_cost_most(visit):
    race = finish(rennen.Game(seed=2), "novice", "novice")
    (review,) = coach.review(race).contests
    dearest = {}
    for index, first in enumerate(recurrences(review)):
        if review.steps[index].mark:
            group = index if first is None else first
            dearest[group] = max(
                dearest.get(group, index), index, key=lambda i: review.steps[i].loss
            )
    assert set(dearest) != set(dearest.values())
    me = visit("phone").sit("rennen", ["me", "me"], record=race.record())
    me.choose("Review")
    awaits(me, ".study")
    listed = [int(text.partition(".")[0]) - 1 for text in me.find(".slips li").all_inner_texts()]
    assert listed == sorted(dearest.values())
    assert me.find(".slips").evaluate("list => list.scrollHeight <= list.clientHeight")


def test_a_loss_is_the_difference_of_the_chances_as_they_are_shown(visit):
    shown = (
        visit()
        .go("/")
        .page.evaluate("""async () => {
        const { percent } = await import("/platform/i18n.js");
        const { lostPoints } = await import("/games/coach-words.js");
        const [best, played] = [{ win: 0.998 }, { win: 0.42 }];
        return [percent(best.win), percent(played.win), lostPoints({ best, played })];
    }""")
    )
    assert shown == ["99%", "42%", "\u221257"]


def test_trying_again_keeps_level_name_and_dice_and_back_keeps_the_place(visit):
    table = {"record": RECKLESS_RACE, "names": ["Isla"], "options": {"real_dice": True}}
    me = visit().sit("rennen", ["me", "random"], **table)
    me.choose("Review")
    for step, seats, names in (
        ("2", ["me", "random"], ["Isla", None]),
        ("7", ["random", "me"], [None, "Isla"]),
    ):
        awaits(me, ".study")
        me.page.get_by_role("slider").fill(step)
        with me.page.expect_request("**/api/tables") as sent:
            me.choose("Try again from here")
        asked = sent.value.post_data_json
        assert (asked["seats"], asked.get("names")) == (seats, names)
        me.press(".room:not(.study) [data-move=roll]")
        expect(me.find(".dice-entry")).to_be_visible()
        me.page.go_back()
        expect(me.page.get_by_role("slider")).to_have_value(step)


def test_a_review_opens_with_its_verdict_and_shows_the_board_after_either_move(visit):
    me = visit("phone").sit("totten", ["me", "beginner"], record=THROWN_AWAY)
    me.choose("Review")
    awaits(me, ".study")
    expect(me.find(".moments")).to_be_in_viewport(ratio=1)
    expect(me.find(".figures")).to_have_count(0)
    me.sees("Beginner played better. Luck was about even. Beginner won the round.", ".summary")
    me.choose("Next move")
    me.sees("Beginner: Blue 9 at 9", ".remark")
    me.press(".moments button")
    expect(me.find(".comparing")).to_be_in_viewport(ratio=1)
    expect(me.find(".remark .tag")).to_have_text("blunder 100% → 0%")
    third, fourth = (me.find(f".lane:has([data-stone='{stone}'])") for stone in (3, 4))
    expect(fourth.locator("[data-piece=y1]")).to_be_visible()
    expect(third.locator(".shift.fallen")).to_have_text(re.compile(r"^100% → \d\d?%$"))
    me.sees("Your chance of a stone: with ✓ → with ✗", ".shown-hand")
    me.press(me.page.get_by_role("radio", name="Red 9 at 3"))
    me.sees("with ✗ → with ✓", ".shown-hand")
    expect(third).to_have_class(re.compile("won-near"))
    expect(fourth.locator(".laid")).to_have_count(0)
    expect(third.locator(".shift:not(.fallen)")).to_contain_text("→ 100%")
    me.press(".fold summary")
    expect(me.find(".figures tr").filter(has_text="Own errors")).to_contain_text("\u2212100%")
    me.audit()


def test_a_mistake_from_the_list_shows_the_start_of_an_explanation_taller_than_the_screen(visit):
    me = visit((360, 560), locale="fr-FR").sit("totten", ["me", "beginner"], record=THROWN_AWAY)
    me.go(f"/review/{me.table['id']}")
    awaits(me, ".study")
    me.page.get_by_role("slider").fill("1")
    me.find(".slips button").first.evaluate("entry => entry.scrollIntoView()")
    expect(me.find(".remark")).not_to_be_in_viewport()
    me.press(".slips button")
    expect(me.find(".remark .why")).to_be_visible()
    assert me.find(".stage").bounding_box()["height"] > 560
    expect(me.find(".remark")).to_be_in_viewport(ratio=1)


def test_a_match_has_a_verdict_and_a_round_s_review_outlasts_a_lost_connection(visit):
    me = visit("phone").sit("totten", ["me", "beginner"], record=thrown_away_match())
    me.go(f"/review/{me.table['id']}")
    awaits(me, ".study")
    me.press(".summary .fold summary")
    me.sees("Beginner won the match.", ".summary .fold")

    me.tolerate("ERR_FAILED")
    me.page.route("**/review", lambda route: route.abort())
    me.page.get_by_label("Part").select_option(label="Round 2")
    me.sees("The review goes on as soon as it does.")
    me.page.reload()
    me.sees("The review goes on as soon as it does.")
    me.page.unroute("**/review")
    awaits(me, ".study")
    expect(me.page.get_by_label("Part")).to_have_value("1")


def test_a_race_gives_a_lesson_and_opens_where_a_link_points(visit):
    me = visit("phone", theme="dark").sit("rennen", record=RECKLESS_RACE)
    me.go(f"/review/{me.table['id']}?part=0&step=0")
    awaits(me, ".study")
    expect(me.page.get_by_role("slider")).to_have_value("0")
    me.press(".slips button")
    me.sees("going back", ".remark .why")
    expect(me.find(".remark a")).to_have_attribute("href", re.compile(r"^/lesson/rennen/\w+$"))
    me.press(me.page.get_by_role("radio", name="Withdraw"))
    expect(me.find("[data-position='0'] [data-piece='marker 0']")).to_be_visible()
    me.audit()


def test_a_review_keeps_its_place_among_the_mistakes_and_names_the_place_won(visit):
    race = finish(rennen.Game(players=3, seed=2, places=True), "random", "random", "random")
    me = visit().sit("rennen", ["me"] * 3, record=race.record())
    me.choose("Review")
    awaits(me, ".study")
    expect(me.find(".level").first).to_have_text(re.compile(r"A played like \w+: about \d+ ± \d+"))
    last = me.find(".slips button").last
    me.page.get_by_role("slider").fill(str(int(last.inner_text().partition(".")[0]) - 1))
    expect(last).to_be_in_viewport()
    me.page.get_by_label("Part").select_option(label="Second place")
    me.sees("won the race for second place", ".summary")
    me.sees("Chance of 2nd place", ".aside")
    expect(me.find(".graph polyline")).to_have_count(2)
    me.press(".fold summary")
    expect(me.find(".figures tbody tr").first.locator("td")).to_have_count(2)
