"""The boards can be read on the smallest screens, upright and sideways."""

from itertools import combinations, product

import pytest
from playwright.sync_api import expect

from tests.browser.made_up import SPLIT, TRANSLATIONS

UPRIGHT, SIDEWAYS = (360, 640), (740, 360)
LONG_NAMES = ["W" * 24, "Maximilian MacAllister", "Bartholomew Buchanan", "Una"]
CROWDED_FIELD = """Game: totten
Rules: tactics
Hand A: y2 b7 r8 strategist recruiter banshee joker
Stone 1: g6 g8 g9 | o1 o2
Stone 2: p4 b4 o4 | r3
Stone 3: y7 y8 | r5 g5 b5
"""
# A total on the near side, on both, and on the far side.
WITH_TOTALS = """Game: totten
Rules: tactics
Hand A: mud y2
Stone 1: g1 b4 o9 | r7 r8
Stone 2: y3 p4 g7 | b5 b6 b7
Stone 3: p7 | r1 r2 y1
"""
CROWDED_TRACK = """Game: rennen
Players: 4
Track: 4 5 6 duel jump2:7:10 back:6:8 busy:5:9 8 9 10 11 3 7
Markers: 2 3 8 7
Moves:
roll = 6 6
"""
LONGEST_NAMES = """Game: totten
Rules: tactics
Hand A: y2 b7 shield strategist recruiter mud blind
Stone 1: g7 g8 g9 | o1 o2 o4
Stone 2: p4 b4 y4 | r3 b2 p1
Stone 3: y7 y8 | r5 g5 b9
"""
# The fifth card of a turn from behind adds "Secure" to the choices.
MOST_CHOICES = (
    """Game: rennen
Players: 4
Track: 2 2 2 2 2 {ahead} place risk busy:5:9 refund:6:9 jump3:8:11 11 7
Markers: 0 3 8 7
Moves:
"""
    + 5 * "roll = 6 6\n"
)
BOXES = """all => all.filter(each => each.checkVisibility())
    .flatMap(each => [...each.getClientRects()].map(box => box.toJSON()))"""
SMALLEST_PRINT = """board => Math.min(...[...board.querySelectorAll("*")]
    .filter(each => each.checkVisibility() && !each.closest("svg, .initial, .marker"))
    .filter(each => [...each.childNodes].some(node => node.data?.trim()))
    .map(each => parseFloat(getComputedStyle(each).fontSize)))"""

both_ways = pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])


def boxes(visitor, selector):
    visitor.find(selector).filter(visible=True).first.wait_for()
    return visitor.find(selector).evaluate_all(BOXES)


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
    return min(across, down) > 1


def assert_apart(visitor, these, those):
    pairs = product(boxes(visitor, these), boxes(visitor, those))
    assert not [pair for pair in pairs if overlap(*pair)], f"{these} lies on {those}"


def assert_on_screen(visitor, selector):
    visitor.page.evaluate("scrollTo(0, 0)")
    width, height = visitor.page.viewport_size.values()
    for box in boxes(visitor, selector):
        assert 0 <= box["left"] <= box["right"] <= width, selector
        assert 0 <= box["top"] <= box["bottom"] <= height, selector


def assert_cards_legible(visitor, within):
    """With less height, a card has no room for its strength above its symbol."""
    assert min(box["height"] for box in boxes(visitor, f"{within} .laid")) >= 22


def assert_hidden_labels_take_no_room(visitor):
    hidden = [box for box in boxes(visitor, ".button .label") if box["width"] == 1]
    assert {box["height"] for box in hidden} == {1}


def ask_for_a_hint(visitor, *moves, win=0.44):
    advice = [{"move": move, "win": win, "reason": "It keeps a run open."} for move in moves]
    hint = {"moves": advice, "exact": False, "basis": "", "place": 1}
    visitor.page.route("**/hint", lambda route: route.fulfill(json=hint))
    visitor.press("button:has(use[href$=bulb])")


def test_the_dice_on_the_first_screen_have_their_pips_apart(visit):
    me = visit().go("/")
    pips = boxes(me, ".thrown circle")
    assert len(pips) == 5 + 6
    assert not any(overlap(a, b) for a, b in combinations(pips, 2))


def test_the_top_bar_shows_its_links_whole(visit):
    me = visit(UPRIGHT).go("/")
    for code, last in (("en", "Referee"), ("de", "Schiri"), ("fr", "Arbitre")):
        me.find(".language select").select_option(code)
        me.sees(last, ".top-bar nav")
        for width in (360, 320):
            me.page.set_viewport_size({"width": width, "height": 568})
            assert_apart(me, ".top-bar nav a", ".top-bar .icon-button")
            assert me.find(".top-bar nav").evaluate("nav => nav.scrollWidth <= nav.clientWidth")


@both_ways
def test_the_field_is_legible_and_the_hand_in_reach(visit, size):
    us = visit(size).sit("totten", ["me", "me"], record=CROWDED_FIELD, names=LONG_NAMES[:2])
    assert_on_screen(us, ".pause h2, .pause .button")
    us.choose("Show my cards")
    assert_on_screen(us, ".held, .tools .button, .plate .name, .laid, .prompt p")
    expect(us.find(".formation b").filter(visible=True)).to_have_text(["23", "12", "15"])
    assert us.find(".board").evaluate(SMALLEST_PRINT) >= 9


@both_ways
@pytest.mark.parametrize("locale", ["en", "de", "fr"])
def test_a_tactic_card_s_name_is_legible_and_whole(visit, size, locale):
    hand = "blind mud recruiter strategist banshee traitor joker"
    me = visit(size, locale=locale).sit(
        "totten", record=f"Game: totten\nRules: tactics\nHand A: {hand}"
    )
    expect(me.find(".held .name")).to_have_count(6)
    assert me.find(".hand").evaluate(SMALLEST_PRINT) >= 12
    spills = "all => all.filter(it => it.scrollHeight > it.clientHeight).map(it => it.innerText)"
    assert me.find(".held .name").evaluate_all(spills) == []


@both_ways
def test_a_hint_hides_no_card_and_says_what_its_figure_is(visit, size):
    me = visit(size).sit("totten", record=CROWDED_FIELD)
    ask_for_a_hint(me, "r8@3", "b7@3", "joker@3")
    assert_apart(me, ".advice-label, .hint-card", ".laid, .held, .formation b")
    expect(me.page.get_by_text("Your chance of winning")).to_be_visible()
    me.sit("totten", record=WITH_TOTALS)
    ask_for_a_hint(me, "mud@1", "mud@2", "mud@3")
    expect(me.find(".advice-label")).to_have_count(3)
    assert_apart(me, ".advice-label", ".laid, .formation span")


@both_ways
def test_the_track_is_legible_and_the_choices_in_reach(visit, size):
    us = visit(size).sit("rennen", ["me"] * 4, record=CROWDED_TRACK, names=LONG_NAMES)
    assert_on_screen(us, ".choice, .choice .label, .question, .last-roll p, .racer, .track-card")
    assert len(boxes(us, ".chance")) == 3
    if size == UPRIGHT:
        assert_hidden_labels_take_no_room(us)
    expect(us.find(".choice .marker")).to_have_text(["B", "C", "D"])
    assert_apart(us, ".runners > *", ".track .marker")
    expect(us.find(".index").filter(visible=True)).to_have_text([str(n) for n in range(1, 13)])


@pytest.mark.parametrize("locale", TRANSLATIONS)
def test_the_fullest_boards_split_no_word(visit, locale):
    me, split = visit(UPRIGHT, locale=locale), set()

    def look():
        for width, height in (UPRIGHT, SIDEWAYS, (640, 360), (568, 320)):
            me.page.set_viewport_size({"width": width, "height": height})
            split.update((width, word) for word in me.page.evaluate(SPLIT))

    me.sit("totten", record=LONGEST_NAMES)
    ask_for_a_hint(me, "mud@5", "shield@5", "blind@5")
    me.find(".hint-card li").first.wait_for()
    look()
    me.key("h")
    me.press("[data-card=strategist]")
    me.press("[data-target]")
    look()
    for ahead, pending in (("duel", ""), ("back:6:8", ""), ("12", "roll = 1 2")):
        me.sit("rennen", ["me"] * 4, record=MOST_CHOICES.format(ahead=ahead) + pending)
        me.find(".choice").first.wait_for()
        look()
    assert not split


def test_beside_a_clock_a_racer_s_letter_keeps_off_the_name(visit):
    clock = {"seconds": 600, "timeout": "lose", "per": "game"}
    us = visit(UPRIGHT).sit("rennen", ["me"] * 3, names=["Isla", "Rab", "Una"], clock=clock)
    assert_apart(us, ".racer > .marker", ".racer .name, .racer .clock")


def test_dice_entry_names_the_player_and_the_number(visit):
    options = {"real_dice": True, "track": "8 " * 13}
    us = visit(UPRIGHT).sit("rennen", ["me", "me"], options=options, names=["Isla", "Rab"])
    us.press("[data-move=roll]")
    us.sees("Isla needs 8.", ".dice-entry")
    us.key("2")
    us.key("3")
    us.press("[data-move=risk]")
    us.sees("Isla needs 3 more.", ".dice-entry")


def test_the_guided_race_explains_withdraw_where_it_is_offered(visit):
    me = visit(UPRIGHT).go("/")
    me.press(me.button("Learn to play").last)
    expect(me.find("[data-move=withdraw]")).to_be_visible()
    me.sees("Withdraw", ".lesson")


def test_a_chance_short_of_certain_never_reads_as_certain(visit):
    me = visit().sit("rennen", options={"track": "3 " * 13})
    me.sees("99% with a risk", "[data-move=roll]")
    ask_for_a_hint(me, "roll", win=0.995)
    me.sees("Win: 99%", "[data-move=roll]")
    assert "100%" not in me.find("main").inner_text()


@pytest.mark.parametrize(
    ("ahead", "promise"), [("5", "wins a risk marker back"), ("refund:6:9", "a risk marker back")]
)
def test_a_risk_marker_is_promised_only_where_there_is_room_for_it(visit, ahead, promise):
    first = "10" if ahead == "5" else "5"
    record = f"Game: rennen\nTrack: 4 {first} {ahead} {'7 ' * 10}\nMarkers: 1 0\n"
    us = visit().sit("rennen", ["me", "me"], record=f"{record}Risk: 2 3\nMoves:\nroll = 6 6")
    us.sees(promise, ".question")
    us.sit("rennen", ["me", "me"], record=f"{record}Moves:\nroll = 6 6")
    assert promise not in us.find(".question").inner_text()


def test_a_rounds_last_move_and_claim_stay_on_the_board(visit):
    record = """Game: totten
        Round: 1 of 2
        Hand A: r9 y1
        Stone 1: g7 g8 g9 | | won A
        Stone 2: p7 p8 p9 | | won A
        Stone 3: r7 r8 |
    """
    me = visit().sit("totten", record=record)
    me.press("[data-card=r9]")
    me.press("[data-stone='3']")
    me.sees("Round 2 of 2", ".pause")
    expect(me.find(".won-near .laid.last")).to_have_attribute("data-piece", "r9")
