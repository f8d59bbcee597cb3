"""Cards, moves and positions as text."""

import pytest

import schotten
from schotten import NotationError
from schotten.totten import Card, Move
from schotten.totten.moves import BY_TEXT
from tests.totten.tables import BUSY_POSITION, hand, owners, sides, snapshot, table


@pytest.mark.parametrize("text", ["r7", "R7", "7r", "red 7", " Red7 ", "7 red"])
def test_a_card_can_be_written_in_many_ways(text):
    card = Card(text)
    assert (card, card.colour, card.strength, card.deck) == ("r7", "red", 7, "clan")


def test_a_card_cannot_be_changed():
    with pytest.raises(AttributeError):
        Card("r7").strength = 9
    with pytest.raises(AttributeError):
        del Card("r7").strength


def test_every_move_is_read_back_from_its_text():
    assert [Move.parse(f" {str(move).upper()} ") for move in BY_TEXT] == list(BY_TEXT.values())


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("red 7 @ 3", "r7@3"),
        ("7r at stone 3", "r7@3"),
        ("Shield-Bearer@1", "shield@1"),
        ("Blind-Man's Bluff on 2", "blind@2"),
        ("mud fight@9", "mud@9"),
        ("Strategist red 7 to 5", "strategist r7@5"),
        ("claim stone 3", "claim 3"),
        ("draw tactics", "draw tactic"),
    ],
)
def test_a_move_can_be_typed_loosely(typed, move):
    assert str(Move.parse(typed)) == move


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("r7", "at which stone"),
        ("r7@0", "from 1 to 9"),
        ("r7@10", "from 1 to 9"),
        ("r10@1", "is no card"),
        ("pas", "Did you mean 'pass'"),
        ("pass 3", "Nothing follows"),
        ("draw", "names its deck"),
        ("return", "which card"),
        ("banshee", "names the card"),
        ("banshee r7@3", "Nothing follows"),
        ("traitor r7", "at which stone"),
        ("recruiter@3", "Nothing follows"),
        (Move("play", Card("r7"), 10), "from 1 to 9"),
        (Move("pass", Card("r7")), "don't fit"),
        (7, "not int"),
    ],
)
def test_a_malformed_move_is_refused_with_its_cause(typed, cause):
    with pytest.raises(NotationError, match=cause):
        table("").play(typed)


def test_a_position_with_every_header():
    counts = "Tactics played: 2 2\nJokers played: A"
    game = schotten.loads(f"{BUSY_POSITION}\n{counts}\nMoves:\ndone\nr8@4\ndraw clan")
    view = game.view(0)
    assert (sides(game, 4), owners(game)) == ("r7 joker | b7 r8", ".A..B....")
    assert hand(game, 1) == "g1 g3 o1 o5 r1 strategist traitor"
    assert (view.stones[2].first, view.stones[3].modes) == (1, ("mud", "blind"))
    assert (view.tactics_played, view.jokers_played) == ((2, 2), (True, False))
    assert snapshot(schotten.loads(game.record())) == snapshot(game)


def test_what_a_file_leaves_open_comes_from_its_seed_or_seed_0():
    assert table("").view(0) == schotten.totten.Game(seed=0).view(0)
    assert table("Seed: 9").record() == schotten.totten.Game(seed=9).record()
    assert "Seed" not in table("").record()


@pytest.mark.parametrize(("turn", "sizes"), [("A", (3, 2)), ("B", (2, 3))])
def test_too_few_cards_are_shared_with_the_odd_one_to_the_player_to_move(turn, sizes):
    game = table(f"Turn: {turn}\n# still to deal: r1 r2 r3 r4 r5", rest_discarded=True)
    assert game.view(None).hand_sizes == sizes


def test_of_two_complete_sides_that_do_not_tie_a_is_first_by_default():
    assert table("Stone 1: r1 b2 g4 | y7 y8 y9").view(None).stones[0].first == 0


@pytest.mark.parametrize(
    ("position", "played"),
    [
        ("Stone 1: spy shield |", (2, 0)),
        ("Stone 1: | spy | mud", (1, 1)),
        ("Discard: banshee traitor", (1, 1)),
        ("Discard: banshee", (0, 1)),
        ("Discard: banshee\nTurn: B", (1, 0)),
    ],
)
def test_by_default_wilds_count_for_their_side_and_the_rest_evenly(position, played):
    assert table(position, rules="tactics").view(None).tactics_played == played


TWO_WINNERS = "\n".join(f"Stone {n}: | | won {'AB'[n > 3]}" for n in range(1, 7))
REFUSALS = [  # the fault is on the last line
    ("", "Hand A: r7 r7", "r7 is given twice, on this line"),
    ("", "Stone 1: r7 |\nDeck: r7", "r7 is given twice, here and on line 3"),
    ("tactics", "Hand A: joker joker\nHand B: joker", "third Joker"),
    ("tactics", "Stone 1: | | mud\nStone 2: | | mud", "mud is given twice"),
    ("", "Stone 1: r1 r2 r3 r4 |", "A has 4 cards here, but a side holds 3"),
    ("tactics", "Stone 1: | r1 r2 r3 r4 r5 | mud", "B has 5 cards here, but a side holds 4"),
    ("", "Hand A: r1 r2 r3 r4 r5 r6 r7", "at most 6 cards"),
    ("tactics", "Hand B: r1 r2 r3 r4 r5 r6 r7 spy", "at most 7 cards"),
    ("", "Hand A: spy", "needs 'Rules: tactics'"),
    ("", "Stone 1: | | mud", "needs 'Rules: tactics'"),
    ("", "Discard: banshee", "needs 'Rules: tactics'"),
    ("", "Tactic deck: joker", "needs 'Rules: tactics'"),
    ("", "Tactics played: 1 0", "contradicts the cards"),
    ("tactics", "Stone 1: spy |\nTactics played: 0 1", "contradicts the cards"),
    ("tactics", "Discard: spy\nTactics played: 1 1", "contradicts the cards"),
    ("tactics", "Tactics played: 0", "A's count and B's"),
    ("tactics", "Jokers played: A", "contradicts the cards"),
    ("tactics", "Stone 1: joker |\nJokers played: B", "contradicts the cards"),
    ("tactics", "Discard: joker joker\nJokers played: A A", "contradicts the cards"),
    ("tactics", "Discard: joker", "who played the discarded Joker"),
    ("tactics", "Stone 1: joker |\nStone 2: joker |", "A has two Jokers"),
    ("", TWO_WINNERS, "both players the winner"),
    ("", "Stone 1: r1 b2 g3 | y1 o2 p3", "say which was complete first"),
    ("", "Stone 1: r1 b2 | y1 o2 p3 | first A", "isn't complete"),
    ("", "Stone 1: r1 r2", "a bar"),
    ("", "Stone 1: | | won A won B", "says 'won' twice"),
    ("", "Stone 1: | | won C", "no player"),
    ("tactics", "Stone 1: mud |", "after a second bar"),
    ("tactics", "Stone 1: banshee |", "in the discard pile"),
    ("tactics", "Deck: spy", "doesn't belong in the clan deck"),
    ("tactics", "Tactic deck: r1", "doesn't belong in the tactic deck"),
    ("", "Hand A: r0", "is no card"),
    ("", "Stone 10: r1 |", "no header 'stone 10'"),
    ("", "Discards: r1", "Did you mean 'Discard:'"),
    ("", "Turn: C", "no player"),
    ("", "Passes: 2", "from 0 to 1"),
    ("", "Seed: seven", "whole number"),
    ("", "Format: 3", "later release"),
    ("", "Tag Event: night", "double quotes"),
    ("", "Moves:\nr7", "at which stone"),
    ("", "Moves:\nresign C", "no player"),
    ("", "Round: 2 of 3", "round 1 belongs here"),
    ("", "Round: 1 of 101", "from 1 to 100"),
    ("", "Round: first", "as in 'Round: 2 of 3'"),
    ("", "Moves:\nGame: totten\nGame: rennen", "only one game"),
    ("", "Round: 1 of 2\nMoves:\nGame: totten\nRound: 2 of 2", "the one before isn't over"),
    ("", "Round: 1 of 2\nMoves:\ntime A\nGame: totten\nRound: 2 of 3", "has 2 rounds"),
    ("", "Round: 1 of 2\nMoves:\ntime A\nRound: 2 of 2\nGame: totten\nRules: expert", "round 1"),
    ("tactic", "", "Did you mean 'tactics'"),
]


@pytest.mark.parametrize(("rules", "text", "cause"), REFUSALS)
def test_a_fault_in_a_record_gets_its_line_and_cause(rules, text, cause):
    with pytest.raises(NotationError, match=cause) as refusal:
        table(text, rules=rules)
    assert str(refusal.value).startswith(f"Line {2 + len(text.splitlines())}: ")


@pytest.mark.parametrize("moves", ["r1@1\nr1@2", "resign A\nr1@1", "resign A\nresign B"])
def test_an_illegal_move_in_a_record_is_the_other_error(moves):
    with pytest.raises(schotten.IllegalMove, match=r"^Line 6: "):
        table(f"Hand A: r1\nMoves:\n{moves}")


@pytest.mark.parametrize("start", ["Hand A: ", "Stone 1: ", "Stone 1: | | ", "Moves:\n", "Round: "])
@pytest.mark.parametrize("piece", ["r1 ", "joker,", "|", "9", "won a ", "mud ", "@"])
def test_a_huge_line_is_refused_in_a_few_words(start, piece):
    with pytest.raises(NotationError) as refusal:
        table(f"{start}{piece * (200_000 // len(piece))}?")
    assert len(str(refusal.value)) < 300


def test_a_record_over_1_mb_is_refused():
    with pytest.raises(NotationError, match="1 MB"):
        table("#" * 2**20)
