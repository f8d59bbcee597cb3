"""Each of Totten's steps, from a position."""

import pytest
from playwright.sync_api import expect

from tests.browser.tables import call

TACTICS = """Game: totten
Rules: tactics
Hand A: y2 b7 r8 {held}
Hand B: y1 y3 y4 y5 y6 b1 b2
Stone 1: g7 g8 | o1 o2
Stone 2: p4 | r3
Stone 9: p7 p8 p9 | o9 | won A
Deck: o5 o6
"""


def stone(visitor, number):
    return visitor.find(f"[data-stone='{number}']")


def holds(visitor, number, text):
    expect(stone(visitor, number)).to_have_attribute("aria-label", f"Stone {number}. {text}")


def pick(visitor, *steps):
    for step in steps:
        if isinstance(step, int):
            visitor.press(stone(visitor, step))
        else:
            visitor.press(step) if step.startswith("[") else visitor.choose(step)


@pytest.fixture
def phone(visit):
    return visit("phone")


def test_each_tactic_card_explains_itself_and_is_played_on_a_phone(phone):
    mine, theirs = "You: purple 4", "Random: red 3."
    cases = [
        ("joker", [2], 2, f"{mine} and Joker. {theirs}"),
        ("spy", [2], 2, f"{mine} and Spy. {theirs}"),
        ("shield", [2], 2, f"{mine} and Shield-Bearer. {theirs}"),
        ("blind", [2], 2, f"Blind-Man's Bluff: Only sums count at its stone. {mine}. {theirs}"),
        ("mud", [2], 2, f"Mud Fight: Its stone takes four cards a side. {mine}. {theirs}"),
        ("strategist", ["[data-target=p4]", 5], 5, f"{mine}. Random: no cards."),
        ("strategist", ["[data-target=p4]", "Discard"], 2, f"You: no cards. {theirs}"),
        ("banshee", ["[data-target=r3]", "Discard"], 2, f"{mine}. Random: no cards."),
        ("traitor", ["[data-target=r3]", 2], 2, f"{mine} and red 3. Random: no cards."),
    ]
    for card, steps, number, expected in cases:
        phone.sit("totten", record=TACTICS.format(held=card))
        pick(phone, f"[data-card={card}]")
        assert len(phone.find(".prompt .muted").inner_text()) > len("Pick a stone.") + 20
        pick(phone, *steps)
        phone.sees("Draw a card", ".prompt")
        holds(phone, number, expected)


def test_recruiter_draws_three_and_returns_two(phone):
    phone.sit("totten", record=TACTICS.format(held="recruiter"), pace=5)
    pick(phone, "[data-card=recruiter]", "Recruit")
    for left, deck in (("3", "Clan card"), ("2", "Clan card"), ("1", "Tactic card")):
        phone.sees(f"draw {left} more", ".prompt")
        pick(phone, deck)
    for left, card in (("2", "o5"), ("1", "y2")):
        phone.sees(f"pick {left} card", ".prompt")
        pick(phone, f"[data-card={card}]", "Put back")
    phone.sees("Random to play", ".prompt")
    expect(phone.find(".held")).to_have_count(4)
    expect(phone.find("[data-card=o6]")).to_be_visible()


def test_a_tactic_card_can_be_backed_out_of_at_each_step(phone):
    phone.sit("totten", record=TACTICS.format(held="traitor"))
    version = phone.version
    pick(phone, "[data-card=traitor]")
    expect(phone.find("[data-target]")).to_have_count(3)  # not the card at the claimed stone
    phone.audit()
    pick(phone, "[data-target=r3]")
    expect(phone.find(".lane.lit")).to_have_count(8)
    pick(phone, "Back", "Cancel")
    expect(phone.find(".lane.lit, [data-target]")).to_have_count(0)
    assert phone.version == version


def test_the_second_joker_is_played_by_the_other_side_and_banished_from_there(visit):
    record = """Game: totten
        Rules: tactics
        Hand A: banshee r1
        Hand B: joker y1
        Stone 1: joker |
        Turn: B
    """
    us = visit().sit("totten", ["me", "me"], record=record)
    pick(us, "Show my cards", "[data-card=joker]", 1, "Clan card", "Show my cards")
    pick(us, "[data-card=banshee]")
    expect(us.find("[data-target]")).to_have_count(1)
    pick(us, "[data-target=joker]", "Discard")
    holds(us, 1, "Player A: Joker. Player B: no cards.")
    pick(us, "Discard pile: 2 cards, topped by Joker")
    expect(us.find("dialog .card")).to_have_count(2)


def test_a_button_that_shows_a_card_is_named_for_it(visit):
    record = """Game: totten
        Rules: tactics
        Hand A: banshee r1
        Stone 1: | joker shield
        Stone 2: | spy r3
        Discard: traitor
    """
    me = visit().sit("totten", record=record)
    pick(me, "[data-card=banshee]")
    me.audit()
    for name in ("Shield-Bearer at stone 1", "Discard pile: 1 card, topped by Traitor"):
        expect(me.button(name)).to_be_visible()


def test_a_card_that_cannot_be_played_says_why(visit):
    record = TACTICS.format(held="spy") + "Discard: banshee\nTactics played: 1 0"
    me = visit().sit("totten", record=record)
    pick(me, "[data-card=spy]")
    me.sees("Your opponent must play a tactic card first.", ".prompt")
    expect(me.find(".lane.lit")).to_have_count(0)


def test_a_card_is_dragged_played_by_a_key_and_taken_back(visit):
    me = visit(lively=True).sit("totten", record="Game: totten\nHand A: y9 r1 b5", pace=5)
    me.find("[data-card=r1]").drag_to(me.find(".aside"))
    expect(me.find(".laid .card")).to_have_count(0)
    me.find("[data-card=y9]").drag_to(stone(me, 4))
    holds(me, 4, "You: yellow 9. Random: no cards.")
    expect(me.find(".laid.last")).to_have_attribute("data-piece", "y9")
    me.choose("Take back")
    holds(me, 4, "You: no cards. Random: no cards.")
    pick(me, "[data-card=b5]")
    me.page.keyboard.press("7")
    holds(me, 7, "You: blue 5. Random: no cards.")


def test_the_hand_sorts_and_the_grid_counts_what_is_seen(visit):
    me = visit().sit("totten", record="Game: totten\nHand A: y9 r1 b5\nStone 1: r2 r3 | r9")
    expect(me.find(".held .band")).to_have_text(["9", "5", "1"])
    me.choose("By strength")
    me.press(me.page.get_by_text("Cards seen"))
    me.page.reload()
    expect(me.find(".held .band")).to_have_text(["1", "5", "9"])
    expect(me.page.get_by_label("Red, unseen: 4, 5, 6, 7 and 8")).to_be_visible()
    me.audit()


def test_a_false_claim_is_refused_with_its_reason_and_a_true_one_stands(visit):
    record = """Game: totten
        Rules: manual
        Hand A: y1 y2
        Stone 1: g1 r1 b1 | o8 o9
        Stone 2: p7 p8 p9 | b2
        Moves:
        y1@5
    """
    me = visit().sit("totten", record=record)
    me.tolerate("422")
    pick(me, 1)
    me.sees(
        "You have three of a kind (sum 3), but Random could still beat it with orange 7", ".notice"
    )
    pick(me, 2)
    me.sees("You have a colour run (sum 24), and Random can't beat it", ".log")
    pick(me, "Done")
    me.sees("Random played", ".log")


def test_a_shared_device_never_shows_the_next_hand_uncovered(visit):
    record = "Game: totten\nRules: tactics\nHand A: y9 r1\nHand B: g4 g5\nDeck: p8"
    us = visit("tablet").sit("totten", ["me", "me"], record=record, names=["Isla", "Rab"])
    us.sees("Isla to play", ".pause")
    us.audit()
    pick(us, "Show my cards", "[data-card=y9]", 3, "Clan card")
    us.sees("Rab to play", ".pause")
    for secret in ("green 4", "red 1", "purple 8"):
        assert secret not in us.page.content()
    pick(us, "Show my cards")
    expect(us.find(".held .band")).to_have_text(["4", "5"])
    assert "purple 8" not in us.page.content()
    us.choose("Take back")
    us.sees("Isla to play", ".pause")


def test_a_match_pauses_between_rounds_and_can_be_resigned_whole(visit):
    me = visit().sit("totten", options={"rounds": 3})
    pick(me, "Resign", "Resign this round")
    me.sees("Random won round 1", ".pause")
    pick(me, "Round 2 of 3", "Resign", "Resign the match")
    me.sees("Random winsYou resigned the match.", ".result")


def test_the_guided_game_is_won_by_following_it(phone):
    phone.go("/").choose("Learn to play")
    for lesson in ("green 6", "red 8", "purple 7", "Purple 9"):
        phone.sees(lesson, ".lesson")
        pick(phone, "[data-playable].advised", "[data-move]:is(.advised .place)")
    phone.sees("You win!", ".result")


def test_the_guide_s_help_shows_its_controls_as_a_phone_has_them(phone):
    phone.go("/").choose("Learn to play")
    pick(phone, "[data-card=y2]", 9)
    phone.sees("Your own way", ".lesson")
    drawn = phone.find(".lesson .icon").inner_html()
    assert drawn == phone.button("Formations").locator(".icon").inner_html()
    expect(phone.button("Undo my move")).to_be_in_viewport()
    phone.choose("Undo my move")
    phone.sees("green 6", ".lesson")


def test_a_round_s_result_outlasts_a_reload_until_it_is_read(phone):
    call(phone.sit("totten", options={"rounds": 3}), "resign", {})
    phone.page.reload()
    phone.sees("Random won round 1", ".pause")
    phone.choose("Round 2 of 3")
    phone.page.reload()
    expect(phone.find(".held")).to_have_count(6)


def test_a_result_that_comes_again_after_a_restore_is_unread_again(phone):
    phone.sit("totten", options={"rounds": 3}).find(".held").first.wait_for()
    # As the ticket is left when the server goes back from round 2 to round 1.
    amend = "id => import('/platform/storage.js').then(it => it.amendTicket(id, {round: 2}))"
    phone.page.evaluate(amend, phone.table["id"])
    phone.page.reload()
    phone.find(".held").first.wait_for()
    call(phone, "resign", {})
    phone.page.reload()
    phone.sees("Random won round 1", ".pause")


def test_between_rounds_only_the_match_can_be_resigned(phone):
    call(phone.sit("totten", options={"rounds": 3}), "resign", {})
    phone.sees("Random won round 1", ".pause")
    phone.choose("Resign")
    phone.sees("Round 2 has not begun for you.", "dialog")
    expect(phone.find("dialog .button")).to_have_text(["Cancel", "Resign the match"])
    phone.choose("Resign the match")
    phone.sees("You resigned the match.", ".result")
