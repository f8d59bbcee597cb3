"""Setting up a table: it follows the server's description, and keeps what was entered."""

import json

from playwright.sync_api import expect

from schotten.rennen.box import RED, WHITE

ASSUMED = {"whites": WHITE.split(), "finish": "7", "reds": RED.split()}
PICKED = ["duel", "place", "risk", "refund:6:9"]


def having(me, **stored):
    """A browser in which these were stored on an earlier day."""
    me.go("/rules/rennen")
    for name, value in stored.items():
        me.page.evaluate(f"localStorage['schotten.{name}'] = {json.dumps(json.dumps(value))}")
    return me


def started(me):
    """The options of the table that the set-up asks for."""
    with me.page.expect_request("**/api/tables") as sent:
        me.choose("Start the game")
    me.find(".room").wait_for()
    return sent.value.post_data_json["options"]


def in_box(me, group):
    return me.find("dialog").get_by_role("group", name=group)


def test_picked_red_cards_follow_the_box_into_the_race_and_its_rematch(visit):
    def renumber_refund(number):
        me.choose("My box")
        me.press(in_box(me, "Red cards").get_by_role("button", name="Card 10: Refund"))
        in_box(me, "Red cards").get_by_label("Yellow", exact=True).select_option(label=number)
        me.choose("Save my box")
        expect(me.find("dialog[open]")).to_have_count(0)

    me = visit().go("/new/rennen")
    me.press(me.page.get_by_label("Pro race"))
    for card in ("Duel", "Place", "Risk", "Refund (6/9)"):
        me.choose(card)
    renumber_refund("12")
    expect(me.button("Refund (6/12)")).to_have_attribute("aria-pressed", "true")
    assert started(me)["reds"] == [*PICKED[:3], "refund:6:12"]

    race = me.page.url
    me.choose("Resign")
    me.choose("Resign")
    me.find(".result").wait_for()
    me.go("/new/rennen")
    renumber_refund("11")
    me.go(race).choose("Rematch")
    me.sees("Refund (6/11)", ".track")


def test_a_set_up_that_names_its_red_cards_and_track_opens_whole(visit):
    track = ["duel", *map(str, range(12, 1, -1)), "2"]
    rules = {"race": "pro", "reds": PICKED, "track": track, "places": True, "real_dice": False}
    box = {**ASSUMED, "reds": [*ASSUMED["reds"][:9], "refund:5:12"]}
    me = having(visit(), box={"cards": box}, **{"setup.rennen": {"rules": rules}})
    options = started(me.go("/new/rennen"))
    assert (options["reds"], options["places"]) == ([*PICKED[:3], "refund:5:12"], True)
    me.go("/new/rennen").press(me.page.get_by_label("My own track"))
    assert started(me)["track"] == track


def test_my_own_track_is_laid_out_from_my_box(visit):
    box = {"whites": ["4"] * 12, "finish": "2", "reds": [*PICKED, "jump3:3:12"]}
    me = having(visit(), box={"cards": box})
    me.tolerate("422")
    me.go("/new/rennen").press(me.page.get_by_label("My own track"))
    me.page.get_by_label("Kind").select_option(label="Jump 3")
    assert started(me)["track"] == ["jump3:3:12", *["4"] * 11, "2"]


def test_a_box_that_makes_no_pro_race_says_so_when_saved(visit):
    me = visit().go("/new/rennen")
    me.tolerate("422")
    me.choose("My box")
    for card in ("Card 6: 7", "Card 7: 7"):
        me.choose(card)
        in_box(me, "White cards").get_by_label("Number").select_option(label="12")
    me.choose("Save my box")
    me.sees("needs a white 6, 7, 7 and 8", ".setup")
    assert started(me)["box"]["whites"].count("12") == 2


def test_the_box_asks_before_anything_in_it_is_lost(visit):
    me = having(visit(), box={"cards": {**ASSUMED, "finish": "2"}}).go("/new/rennen")
    me.choose("My box")
    in_box(me, "White cards").get_by_label("Number").select_option(label="12")
    me.page.mouse.click(5, 5)
    me.sees("Save your changes?")
    for _ in range(5):  # a browser lets a page refuse only the first
        me.page.keyboard.press("Escape")
    me.choose("Use the assumed cards")
    me.choose("Cancel")
    me.choose("Close")
    me.choose("Save")
    box = started(me)["box"]
    assert (box["whites"][0], box["finish"]) == ("12", "2")


def test_unsaved_edits_to_the_box_outlast_back_and_a_reload_until_discarded(visit):
    me = visit().go("/")
    me.press("a[href='/new/rennen']")
    me.choose("My box")
    in_box(me, "White cards").get_by_label("Number").select_option(label="12")
    me.page.go_back()
    me.press("a[href='/new/rennen']")
    me.sees("Card 1: 12", "dialog")
    me.page.reload()
    me.sees("Card 1: 12", "dialog")
    me.choose("Close")
    me.choose("Discard")
    me.choose("My box")
    me.sees("Card 1: 3", "dialog")


def test_a_set_up_outlasts_the_rules_and_back(visit):
    me = visit().go("/new/totten?with=me")
    me.page.get_by_label("Name of Player A").fill("Isla")
    me.page.get_by_role("combobox", name="Player B").select_option(label="Bot: Novice")
    me.press(me.page.get_by_label("Manual claims"))
    me.choose("Rules")
    me.find(".rules").wait_for()
    me.page.go_back()
    expect(me.page.get_by_label("Name of Player A")).to_have_value("Isla")
    me.sees("Bot: Novice", ".seat-1 option:checked")
    assert started(me)["claims"] == "manual"


def test_options_that_the_page_has_never_heard_of_are_offered_and_sent(visit):
    me = visit("phone")
    info = me.context.request.get("/api/info").json()
    info["games"]["totten"]["options"] += [
        {"name": name, "label": name.title(), "help": f"Sets the {name}.", **rest}
        for name, rest in {
            "fog": {"kind": "flag", "default": False},
            "wind": {"kind": "choice", "default": "calm", "choices": ["calm", "gust", "gale"]},
            "sheep": {"kind": "number", "default": 3, "least": 1, "most": 500},
        }.items()
    ]
    me.page.route("**/api/info", lambda route: route.fulfill(json=info))
    me.tolerate("422")
    me.go("/new/totten").press(me.page.get_by_label("Fog"))
    me.press(me.page.get_by_label("Gale"))
    me.page.get_by_label("Sheep").fill("120")
    me.audit()
    with me.page.expect_response("**/api/tables") as answer:
        me.choose("Start the game")
    options = answer.value.request.post_data_json["options"]
    assert (options["fog"], options["wind"], options["sheep"]) == (True, "gale", 120)
