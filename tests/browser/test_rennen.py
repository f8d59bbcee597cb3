"""Rennen's set-up and steps."""

from playwright.sync_api import expect

from schotten.rennen.description import ASSUMED_BOX

TRACK = "duel jump2:7:10 4 5 6 7 8 9 10 11 3 3 7"


def enter(visitor, *faces):
    for face in faces:
        visitor.press(visitor.find(".faces").get_by_role("button", name=str(face)))


def test_real_dice_through_a_duel_a_jump_and_the_risk_die(visit):
    options = {"real_dice": True, "track": TRACK}
    us = visit("phone").sit("rennen", ["me"] * 3, options=options, names=["Isla", "Rab", "Una"])
    expect(us.find(".choice.primary .label")).to_contain_text(["Duel Rab"])
    us.press("[data-move='roll vs C']")
    us.audit()
    enter(us, 2, 3, 4, 4)
    us.sees("Isla rolled 8 in a duel with Una, who rolled 5.", ".last-roll")
    expect(us.find(".choice .label")).to_have_text(["Red 7+58%", "Yellow 10+17%", "Stop"])
    us.audit()
    us.press("[data-move='roll yellow']")
    enter(us, 4, 5)
    us.sees("1 short of 10", ".question")
    expect(us.find(".choice .label")).to_have_text(["Risk it83%", "Give up"])
    us.press("[data-move=risk]")
    enter(us, "green")
    expect(us.find("[data-position='4'] [data-piece='scotsman 0']")).to_be_visible()
    expect(us.find(".racer.seat-0 .risk")).to_have_attribute("aria-label", "2 risk markers")
    us.choose("Take back")
    us.sees("1 short of 10", ".question")
    us.press("[data-position='2'] button")
    us.sees("or for yellow 10 to jump 2 cards further", ".notice")


def test_a_duel_and_a_setback_are_told_in_full_on_a_phone(visit):
    track = "duel 4 back:6:8 5 6 7 8 9 10 11 3 3 7"
    record = f"Game: rennen\nTrack: {track}\nMoves:\nroll = 2 3, 4 4\n"
    us = visit("phone").sit("rennen", ["me", "me"], record=record, names=["Marjorie", "Alasdair"])
    report, room = (us.find(each).bounding_box() for each in (".last-roll p", ".last-roll"))
    assert report["height"] <= room["height"]
    record = f"Game: rennen\nTrack: {track}\nMarkers: 2 0\nMoves:\nroll = 1 2\n"
    us.sit("rennen", ["me", "me"], record=record)
    us.sees("Lose 2 cards", "[data-move=fail]")


def test_my_box_replaces_the_assumed_cards_in_later_races(visit):
    me = visit().go("/new/rennen")
    me.choose("My box")
    whites = me.page.get_by_role("group", name="White cards")
    whites.get_by_label("Number").select_option(label="12")
    me.press(whites.get_by_role("button", name="Card 13: 7"))
    whites.get_by_label("Number").select_option(label="2")
    me.audit()
    me.choose("Save my box")
    expect(me.find("dialog[open]")).to_have_count(0)  # the server checks a box before it is kept
    me.go("/").press(me.button("Beginner").last)
    expect(me.find(".track .number")).to_have_count(13)
    *numbers, finish = map(int, me.find(".track .number").all_inner_texts())
    assert (sorted(numbers), finish) == ([4, 5, 6, 6, 7, 7, 8, 8, 9, 10, 11, 12], 2)


def test_my_box_refuses_a_red_number_above_the_yellow_but_opens_a_stored_one(visit):
    me = visit().go("/new/rennen")
    me.tolerate("422")
    me.choose("My box")
    reds = me.page.get_by_role("group", name="Red cards")
    me.press(reds.get_by_role("button", name="Setback"))
    reds.get_by_label("Red", exact=True).select_option(label="9")
    me.choose("Save my box")
    me.sees("A card has red 9 and yellow 8, but red is the lower number.", ".notice")
    assert me.page.evaluate("localStorage['schotten.box']") is None

    stored = {"cards": {**ASSUMED_BOX, "reds": ["duel", "place", "risk", "back:9:8"]}}
    me.page.evaluate("box => localStorage['schotten.box'] = JSON.stringify(box)", stored)
    me.go("/new/rennen").sees("red is the lower number", ".caution")
    me.choose("Start the game")
    expect(me.find(".track .number")).to_have_count(13)
    me.sit("rennen", record=f"Game: rennen\nTrack: back:9:8 {'7 ' * 12}")
    me.sees("Red 9", ".choices")


def test_with_real_dice_the_tutor_speaks_before_they_are_asked_for(visit):
    record = f"Game: rennen\nTrack: {'7 ' * 11} 12 2\nMarkers: 1 0\nMoves:\n" + "roll = 6 6\n" * 10
    me = visit().sit("rennen", record=record, options={"real_dice": True})
    me.press(me.page.get_by_role("switch", name="Tutor"))
    me.press("[data-move=roll]")
    me.find("dialog[open]").wait_for()
    expect(me.find(".dice-entry")).to_have_count(0)
    me.choose("Play it anyway")
    enter(me, 6, 6)
    me.sees("You rolled 12", ".last-roll")
    expect(me.find("[data-position='12'] [data-piece='scotsman 0']")).to_be_visible()


def test_red_cards_are_chosen_and_a_track_is_edited(visit):
    me = visit("tablet").go("/new/rennen?with=me")
    me.press(me.page.get_by_label("Pro race"))
    for card in ("Duel", "Place", "Risk"):
        me.choose(card)
    me.choose("Start the game")
    me.sees("Pick four red cards", ".notice")
    me.choose("Refund (6/9)")
    me.choose("Start the game")
    expect(me.find(".track .red")).to_have_count(4)
    assert {*me.find(".track .red .title").all_inner_texts()} == {"Duel", "Place", "Risk", "Refund"}

    me.go("/new/rennen").press(me.page.get_by_label("My own track"))
    me.page.get_by_label("Kind").select_option(label="Jump 3")
    me.page.get_by_label("Yellow", exact=True).select_option(label="12")
    me.choose("Start the game")
    expect(me.find(".choice .label")).to_have_text(["Red 8+42%", "Yellow 12+3%"])


def test_the_guided_race_explains_each_step(visit):
    me = visit().go("/")
    me.press(me.button("Learn to play").last)
    me.sees("Race to the finish", ".lesson")
    me.audit()
    me.press("[data-move=roll]")
    expect(me.find(".lesson")).not_to_contain_text("Race to the finish")


def test_a_card_s_rule_promises_a_risk_marker_only_to_a_player_with_room(visit):
    me = visit("phone").sit(
        "rennen", ["me", "me"], options={"track": ["10", "refund:6:9", *["2"] * 11]}
    )
    for position in (1, 2):
        me.press(f"[data-position='{position}'] button")
        me.sees(f"Card {position}", ".notice")
        me.sees("a risk marker back. That is only if you hold fewer than three.", ".notice")
    bar = me.find(".top-bar").bounding_box()
    assert me.find(".notice").bounding_box()["y"] >= bar["y"] + bar["height"]
