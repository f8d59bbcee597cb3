"""Records from one side of the table."""

import copy
import pickle
import re

import pytest

import schotten
from schotten import bots, totten
from schotten.games import completed
from schotten.totten import replay
from schotten.totten.cards import EVERY_CARD
from tests.totten.tables import BUSY_POSITION, VARIANTS, any_game, hand, legal, refuse, steps, table

SIX = "Hand A: r5 r6 b9 g2 y8 p8\nHand B: ?"
SEVEN = "Hand A: r5 r6 b9 g2 y8 p8 o1\nHand B: ?"
EXAMPLE = f"""Game: totten
Rules: tactics
{SEVEN}
Moves:
r5@2
draw clan = g7     # A saw the card
b1@2               # B plays a card that was unknown until now
draw tactic        # A saw only the deck
"""


def played(text, *lines, rules=""):
    return table("\n".join([text, "Moves:", *lines]), rules=rules)


def games():
    yield from ((seed, any_game(seed)) for seed in range(16))
    yield from ((n, totten.Match(rounds=2, seed=n, **rules)) for n, rules in enumerate(VARIANTS))
    yield from ((seed, schotten.loads(BUSY_POSITION)) for seed in (1, 2))


def cards_seen(view):
    """Worked out from the fields that a player is shown."""
    piles = [view.hand, view.discard, *(p for s in view.stones for p in (*s.cards, s.modes))]
    return {card for pile in piles for card in pile} | {event.card for event in view.history}


@pytest.mark.parametrize(("seed", "game"), list(games()))
def test_a_seats_record_is_its_view_and_no_more(seed, game):
    for number, now in enumerate(steps(game, seed)):
        if number % 9 != seed % 9 and not now.is_over:
            continue
        for seat in (0, 1):
            text, view = now.record(seat=seat), now.view(seat)
            loaded = schotten.loads(text)
            assert loaded.view(seat) == view and loaded.view(None) == now.view(None)
            assert loaded.record() == text == loaded.record(seat=seat)
            rounds = zip(text.split("\n\n"), (*view.earlier_rounds, view), strict=True)
            for section, seen in rounds:
                assert set(re.findall(r"\w+", section)) & set(EVERY_CARD) <= cards_seen(seen)
            assert "Seed" not in text and text == view.sample(seed).record(seat=seat)


@pytest.mark.parametrize(("seed", "game"), list(games())[3::4])
def test_a_game_from_one_side_can_be_followed_replayed_and_completed(seed, game):
    *_, game = steps(game, seed)
    loaded = schotten.loads(game.record(seat=1))
    pairs = list(zip(schotten.replay(loaded), schotten.replay(game), strict=True))
    for (known, move), (whole, same) in pairs[::5]:
        assert move == same or str(move) == f"return {same.card.deck}"
        assert set(whole.legal_moves()) <= set(known.legal_moves())
        known.play(move)
        whole.play(same)
        assert known.view(1).history == whole.view(1).history
    whole = completed(loaded)
    assert "?" not in whole.record() and schotten.loads(whole.record()).view(1) == game.view(1)


def test_the_example_reads_and_stays_unknown():
    game = schotten.loads(EXAMPLE)
    view = game.view(0)
    assert hand(game, 0) == "y8 b9 g2 g7 o1 p8 r6"
    assert (view.hand_sizes, view.tactics_held, view.deck_sizes) == ((7, 7), (0, 1), (39, 9))
    assert hand(game, 1) == "? ? ? ? ? ? ?tactic"
    assert game.record().startswith("Format: 2\n") and "Deck" not in game.record()
    assert game.record().endswith("Hand B: ?\nMoves:\nr5@2\ndraw clan = g7\nb1@2\ndraw tactic\n")
    for twin in (pickle.loads(pickle.dumps(game)), copy.deepcopy(game)):
        assert twin.record() == game.record() and twin.view(1) == game.view(1)


@pytest.mark.parametrize(
    ("written", "held"),
    [
        ("?", "? ? ? ? ? ? ?"),
        ("[ ? ]", "? ? ? ? ? ? ?"),
        ("?clan", "?"),
        ("???", "? ? ?"),
        ("? Tactic, r1, ?", "r1 ? ?tactic"),
    ],
)
def test_unknown_cards_in_a_hand(written, held):
    game = table(f"Hand A: r5\nHand B: {written}", rules="tactics")
    assert hand(game, 1) == held == hand(schotten.loads(game.record()), 1)


@pytest.mark.parametrize(
    "lines",
    [
        "r5@2 = g7\nb1@2",
        "1. r5@2=7G b1@2",
        "A: red 5 at 2 = green 7; B: b1 2",
        "r5@2 = g7\nb1@2 = ?",
        "Red 5 at 2, drew green 7\nb1@2",
        "r5@2 draw g7 b1@2",
    ],
)
def test_a_draw_is_read_however_it_is_typed(lines):
    assert played(SIX, lines).record().endswith("Moves:\nr5@2 = g7\nb1@2\n")


def test_a_draw_that_is_not_given_is_unknown_until_it_is_played():
    game = played(f"{SIX}\nDeck: o5", "r5@2", "b1@2", "r6@2", "b2@2")
    assert hand(game, 0) == "y8 b9 g2 o5 p8 ?" and "Deck: o5\n" in game.record()
    assert game.view(0).legal_moves() == game.legal_moves() and "r7@2" in legal(game)
    with pytest.raises(ValueError, match="unknown cards"):
        bots.load("club").choose(game.view(0))
    game.play("r7@2 = y1")
    assert hand(game, 0) == "y1 y8 b9 g2 o5 p8"
    assert game.record().endswith("r5@2\nb1@2\nr6@2\nb2@2\nr7@2 = y1\n")
    assert schotten.view_from_dict(game.view(0).to_dict()) == game.view(0)
    sample = game.view(0).sample(1)
    assert "?" not in sample.record() and schotten.loads(sample.record()).view(1) == sample.view(1)


def test_a_hand_that_is_not_given_is_still_dealt():
    assert len(played("Hand B: ?").view(0).hand) == 6 and "?" not in hand(played("Hand B: ?"), 0)
    with pytest.raises(schotten.IllegalMove, match=r"don't hold r6.*'Hand B: \?'"):
        played("Hand A: r5 r6", "r5@1", "r6@1")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("r5@3", "B can't hold r5. It lies at stone 2."),
        ("r6@3", "It is in A's hand"),
        ("g7@3", "It is in A's hand"),
        ("y1@3", "It is in the discard pile"),
        ("y2@3", "It has its place in the deck"),
        ("spy@3", "This hand holds no unknown tactic card"),
        ("pass", "can't pass"),
        ("return clan", "Cards go back only"),
        ("b1@3 = b2", "draws 0 cards, but names 1"),
    ],
)
def test_a_card_that_the_unknown_hand_cannot_hold(move, reason):
    game = played(f"{SEVEN}\nDiscard: y1\nDeck: ? y2", "r5@2", "draw clan = g7", rules="tactics")
    refuse(game, move, reason)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("draw clan = r5", "r5 can't be drawn here. It lies at stone 2."),
        ("draw clan = r6", "It is in A's hand"),
        ("draw clan = spy", "draws from the clan deck"),
        ("draw clan = y1 y2", "draws 1 card, but names 2"),
        ("draw tactic = spy", "The next card of that deck is mud"),
    ],
)
def test_a_card_that_cannot_be_drawn(move, reason):
    refuse(played(f"{SEVEN}\nTactic deck: mud", "r5@2", rules="tactics"), move, reason)


def test_there_are_two_jokers_and_no_third():
    start = "Turn: B\nHand B: ?tactic\nHand A: joker"
    assert "joker@1" in legal(table(start, rules="tactics"))
    refuse(table(f"{start} joker", rules="tactics"), "joker@1", "It is in A's hand")


def test_the_unknown_seats_recruiter_returns_a_deck():
    recruiting = "recruiter", "draw clan", "draw tactic", "draw clan"
    game = played("Turn: B\nHand A: r1\nHand B: ? ?tactic", *recruiting, rules="tactics")
    assert legal(game)[-2:] == ["return clan", "return tactic"]
    game.play("return tactic")
    refuse(game, "return tactic", "This hand holds no unknown tactic card")
    game.play("return clan")
    assert hand(game, 1) == "? ?" and game.record().endswith("return tactic\nreturn clan\n")
    assert schotten.loads(game.view(1).sample(3).record()).view(None) == game.view(None)


def test_a_record_with_both_hands_may_name_its_draws_but_a_player_may_not():
    start = "Hand A: r5\nHand B: b1\nDeck: o5"
    game = played(start, "r5@2 = o5", "b1@2 = g7")
    assert hand(game, 1) == "g7" and "Format: 1" in game.record() and "=" not in game.record()
    assert schotten.loads(game.record()).view(1) == game.view(1)
    with pytest.raises(schotten.IllegalMove, match="next card of that deck is o5"):
        played(start, "r5@2 = g7")
    with pytest.raises(schotten.NotationError):
        game.play("o5@1 = y9")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Hand B: ?tactic", "tactics"),
        ("Hand B: ? ? ? ? ? ? ?", "at most 6"),
        ("Stone 1: ? | r1", "is no card"),
        ("Discard: ?", "is no card"),
        (f"Hand A: ? ?\nDeck: {'? ' * 53}", "Line 4: There are more unknown clan cards"),
        (f"{SIX}\nMoves:\nr5@2 =", "follow '='"),
        (f"{SIX}\nMoves:\nr5@2\ndraw g7", "Line 7: .* as in 'r5@2 = g7'"),
    ],
)
def test_what_cannot_be_unknown(text, cause):
    with pytest.raises(schotten.NotationError, match=cause):
        table(text)


def test_a_round_that_the_record_has_not_begun_is_unknown():
    match = played(f"Round: 1 of 2\n{SIX}", "r5@2 = g7", "resign B")
    assert (match.round, replay.known_seats(match)) == (2, ())
    assert match.record().endswith("Hand A: ?\nHand B: ?\nMoves:\n")
    assert schotten.loads(match.record()).view(0) == match.view(0)


def test_format_2_is_written_only_where_something_is_hidden():
    game = table("Hand A: r1\nHand B:", rest_discarded=True)
    assert game.record(seat=0) == game.record() and game.record().startswith("Format: 1")
    assert game.record(seat=1).startswith("Format: 2") and "Hand A: ?clan" in game.record(seat=1)
    hidden_deck = table("Hand A: r1\nHand B:").record(seat=0)
    assert schotten.loads(hidden_deck).record() == hidden_deck


def test_the_terminal_plays_on_with_dealt_cards_and_leaves_the_file(cli, tmp_path):
    path = tmp_path / "seen.txt"
    path.write_text(EXAMPLE)
    assert "A is to move" in cli("show", path).out
    assert cli("play", path, "random", "random").status == 0
    assert path.read_text() == EXAMPLE
