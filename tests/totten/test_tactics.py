import pytest

from schotten.totten.cards import TACTIC_CARDS
from schotten.totten.editions import SCHOTTEN_TOTTEN
from schotten.totten.position import without
from tests.totten.tables import hand, legal, owners, play, refuse, sides, table


def tactics(text, *moves, rules="tactics"):
    return table(text, *moves, rules=rules)


def last_cards(text, *moves):
    """Only the cards named are in play, and each seat has played half of the tactic cards gone."""
    return table(text, *moves, rules="tactics", rest_discarded=True)


def first(game, number):
    return game.view(None).stones[number - 1].first


def test_the_draw_is_from_either_deck_and_everyone_sees_which():
    game = tactics("Hand A: r1\nTactic deck: spy", "r1@1")
    assert legal(game) == ["draw clan", "draw tactic"]
    refuse(game, "pass", "Draw a card now")
    theirs = play(game, "draw tactic").view(1)
    assert (hand(game, 0), theirs.tactics_held) == ("spy", (1, 0))
    assert (theirs.history[-1].deck, theirs.history[-1].card) == ("tactic", None)


@pytest.mark.parametrize(("deck", "card"), [("Deck", "g5"), ("Tactic deck", "spy")])
def test_with_one_deck_left_the_draw_is_automatic(deck, card):
    game = last_cards(f"Hand A: r1\nHand B: b1\n{deck}: {card}", "r1@1")
    assert (hand(game, 0), game.player) == (card, 1)


def test_nobody_gets_two_tactic_cards_ahead():
    game = tactics("Hand A: spy mud r1\nHand B: b1 shield", "spy@1", "draw clan", "b1@1")
    refuse(play(game, "draw clan"), "mud@1", "more tactic cards than your opponent")
    play(game, "r1@1", "draw clan", "shield@1", "draw clan", "mud@1")
    assert game.view(None).tactics_played == (2, 1)


def test_with_no_clan_card_a_player_plays_a_tactic_card_or_passes():
    game = tactics("Hand A: spy")
    assert legal(game) == [*(f"spy@{number}" for number in range(1, 10)), "pass"]
    assert (play(game, "pass").player, hand(game, 0)) == (1, "spy")


@pytest.mark.parametrize(
    ("wild", "side"), [("joker", "r8 r9"), ("spy", "r8 r9"), ("shield", "r4 r5")]
)
def test_a_wild_card_is_played_like_a_clan_card(wild, side):
    game = tactics(f"Hand A: {wild}\nStone 1: {side} | b1 g1\nStone 2: y1 y2 y4 |")
    refuse(game, f"{wild}@2", "is full")
    assert owners(play(game, f"{wild}@1")).startswith("A")


@pytest.mark.parametrize(
    "first_joker", ["Stone 1: joker |\nDiscard: spy", "Discard: joker banshee\nJokers played: A"]
)
def test_one_joker_a_player_even_if_the_first_was_discarded(first_joker):
    refuse(tactics(f"Hand A: joker\n{first_joker}"), "joker@2", "played a Joker already")
    assert "joker@2" in legal(tactics(f"Turn: B\nHand B: joker\n{first_joker}"))


def test_two_jokers_in_a_hand_are_one_set_of_moves():
    game = tactics("Hand A: joker joker\nHand B: banshee")
    assert len(legal(game, "joker")) == 9
    play(game, "joker@1", "draw clan", "banshee joker", "draw clan")
    refuse(game, "joker@1", "played a Joker already")


def test_blind_mans_bluff_leaves_only_sums():
    game = tactics("Hand A: blind\nStone 1: r9 b8 g1 | y1 y2 y3", "blind@1")
    assert owners(game) == "A........"


def test_mud_fight_reopens_both_sides_and_the_order_of_completion():
    position = "Hand A: mud y4\nHand B: o4\nStone 1: r1 b2 g3 | y1 o2 p3 | first A"
    game = tactics(position, "mud@1", "draw clan")
    assert (first(game, 1), owners(game)) == (None, ".........")
    assert (first(play(game, "o4@1"), 1), owners(game)) == (1, "B........")


def test_mud_fight_leaves_room_for_a_fourth_card_only():
    refuse(tactics("Hand A: r9\nStone 1: r1 b2 g3 y7 | | mud"), "r9@1", "is full")


def test_both_modes_share_a_stone_but_not_a_claimed_one():
    game = tactics("Hand A: mud\nHand B: blind\nStone 2: r7 r8 r9 | | won A")
    refuse(game, "mud@2", "claimed stone 2")
    play(game, "mud@1", "draw clan", "blind@1")
    assert game.view(None).stones[0].modes == ("mud", "blind")


@pytest.mark.parametrize("move", ["strategist mud@2", "banshee mud", "traitor mud@2"])
def test_a_mode_is_never_moved(move):
    game = tactics("Hand A: strategist banshee traitor\nStone 1: | | mud")
    refuse(game, move, "Mud Fight is in none")


@pytest.mark.parametrize("ruse", ["strategist", "banshee", "traitor"])
def test_a_ruse_needs_a_target_at_an_unclaimed_stone(ruse):
    game = tactics(f"Hand A: {ruse}\nStone 1: r7 r8 r9 | b1 | won A")
    assert legal(game) == ["pass"]
    move = {"strategist": "strategist r7", "banshee": "banshee b1", "traitor": "traitor b1@2"}[ruse]
    refuse(game, move, "Stone 1 is claimed")


CROWDED = """
    Stone 1: r1 spy | b1 shield
    Stone 2: y1 y2 g4 |
    Stone 3: | | won B
"""


def test_strategist_moves_or_discards_a_card_of_ones_own():
    game = tactics("Hand A: strategist" + CROWDED)
    assert legal(game, "strategist r1") == [
        *(f"strategist r1@{number}" for number in range(4, 10)),
        "strategist r1",
    ]
    refuse(game, "strategist r1@1", "at stone 1 already")
    refuse(game, "strategist r1@2", "is full")
    refuse(game, "strategist r1@3", "claimed stone 3")
    refuse(game, "strategist b1@4", "from your side")
    moved, discarded = play(game.copy(), "strategist spy@4"), play(game, "strategist r1")
    assert (sides(moved, 1), sides(moved, 4)) == ("r1 | b1 shield", "spy |")
    assert moved.view(None).discard == ("strategist",)
    assert discarded.view(None).discard == ("strategist", "r1")


def test_banshee_discards_a_card_of_the_opponents():
    game = tactics("Hand A: banshee" + CROWDED)
    assert legal(game, "banshee") == ["banshee b1", "banshee shield"]
    refuse(game, "banshee r1", "your opponent's side")
    assert sides(play(game, "banshee shield"), 1) == "r1 spy | b1"
    assert game.view(None).discard == ("banshee", "shield")


def test_traitor_brings_a_clan_card_across_even_at_the_same_stone():
    game = tactics("Hand A: traitor" + CROWDED)
    assert legal(game, "traitor") == [f"traitor b1@{n}" for n in (1, *range(4, 10))]
    refuse(game, "traitor shield@4", "only clan cards")
    refuse(game, "traitor b1@2", "is full")
    assert sides(play(game, "traitor b1@1"), 1) == "r1 spy b1 | shield"
    assert (first(game, 1), game.view(None).discard) == (0, ("traitor",))


def test_a_discarded_card_is_still_face_up_for_a_proof():
    game = tactics("Hand A: banshee\nStone 1: r5 b5 g5 | y8 y9\nStone 2: | y7", "banshee y7")
    assert owners(game) == "A........"


def test_a_side_that_loses_a_card_loses_its_place_in_the_order():
    position = "Hand A: banshee\nHand B: g4\nStone 1: r2 b3 y4 | y2 o3 p4 | first B"
    game = tactics(position, "banshee p4", "done", "draw clan", rules="tactics manual")
    assert first(game, 1) == 0
    assert (first(play(game, "g4@1"), 1), legal(game)) == (0, ["done"])


def test_a_lone_complete_side_that_loses_a_card_leaves_nobody_first():
    assert first(tactics("Hand A: strategist\nStone 1: r1 b2 g4 |", "strategist g4"), 1) is None


def test_recruiter_draws_three_one_by_one_and_returns_any_two():
    game = tactics("Hand A: recruiter r1\nDeck: g5 g6\nTactic deck: spy", "recruiter", "draw clan")
    assert hand(game, 0) == "g5 r1"
    refuse(game, "return r1", "only after Recruiter's draws")
    play(game, "draw tactic", "draw clan")
    assert legal(game) == ["return g5", "return g6", "return r1", "return spy"]
    refuse(game, "r1@1", "Put a card of your hand back")
    play(game, "return r1", "return spy")
    assert (hand(game, 0), game.player) == ("g5 g6", 1)
    assert game.view(0).known_in_decks == (("r1", game.view(0).deck_sizes[0] - 1), ("spy", 8))
    assert game.view(1).known_in_decks == ()
    assert [str(event) for event in game.view(1).history[-2:]] == ["return clan", "return tactic"]


@pytest.mark.parametrize(("deck", "returns"), [("g1", 0), ("g1 g2", 1), ("g1 g2 g3", 2)])
def test_recruiter_on_short_decks_returns_one_fewer_than_it_drew(deck, returns):
    game = last_cards(f"Hand A: recruiter r1\nHand B: b1\nDeck: {deck}", "recruiter")
    assert (hand(game, 0), game.view(0).returns_left) == (f"{deck} r1", returns)
    play(game, *(f"return {card}" for card in deck.split()[:returns]))
    assert (game.player, game.view(0).hand_sizes[0]) == (1, 2)


def test_recruiter_needs_a_card_to_draw():
    refuse(last_cards("Hand A: recruiter r1\nHand B: b1"), "recruiter", "Both decks are empty")


def test_claims_follow_recruiters_returns():
    position = "Hand A: recruiter\nDeck: g1 g2 g3\nStone 1: r7 r8 r9 |"
    game = tactics(position, "recruiter", *["draw clan"] * 3, "return g1")
    assert owners(game) == "........."
    assert owners(play(game, "return g2")) == "A........"


def test_a_player_remembers_a_returned_card_into_the_opponents_hand():
    position = "Hand A: recruiter r1 r2\nHand B: b1\nDeck: g1 g2 g3"
    game = last_cards(position, "recruiter", "return r1", "return r2", "b1@1")
    assert (hand(game, 1), game.view(0).known_in_other_hand) == ("r1", ("r1",))
    assert game.view(0).known_in_decks == (("r2", 0),)
    assert game.view(None).known_in_other_hand == ()
    assert play(game, "g1@1", "r1@1").view(0).known_in_other_hand == ()


def test_the_box_holds_54_clan_cards_and_ten_tactic_cards():
    assert len(set(SCHOTTEN_TOTTEN.clan_cards)) == 54
    assert without(TACTIC_CARDS, set(TACTIC_CARDS)) == ["joker"]
    assert len(TACTIC_CARDS) == 10
