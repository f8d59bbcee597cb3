"""What holds at every step of seeded games. `tests/games` has what Rennen promises too."""

import random
import re
from collections import Counter

import pytest

import schotten
from schotten.totten import legality
from schotten.totten.cards import JOKER, TACTIC_CARDS
from schotten.totten.moves import all_moves
from schotten.totten.stones import cards_at
from tests.totten.tables import BATTLE_LINES, VARIANTS, any_game, snapshot, steps

TACTIC_SEEDS = [seed for seed in range(24) if VARIANTS[seed % 8]["tactics"]]
SEEDS = [0, 1, 2, 3, *TACTIC_SEEDS]
# Each of the 64 cards is played once, with a pass, a claim step and a draw to go with it.
MOST_STEPS = 64 * 5 + 9 + 10


def assert_cards_conserved(game):
    state = game._state
    piles = [*state.hands, *state.decks.values(), state.discard, cards_at(state.stones)]
    box = [*state.rules.edition.clan_cards, *(TACTIC_CARDS if state.rules.tactics else ())]
    assert sorted(card for pile in piles for card in pile) == sorted(box)


def test_cards_are_conserved_and_every_game_ends():
    endings = set()
    for seed in range(240):
        for count, game in enumerate(steps(any_game(seed), seed)):
            assert count < MOST_STEPS
            assert_cards_conserved(game)
            a, b = game._state.tactics_played
            assert abs(a - b) <= 1
        endings.add(game.view(None).result.ending)
    assert endings == {"five", "adjacent", "passes"}


def test_automatic_claims_are_exactly_what_a_manual_player_could_claim():
    """The automatic ones skip proofs whose answer is remembered; the manual ones never do."""
    for seed in range(0, 200, 2):
        game, rng = any_game(seed), random.Random(seed)
        manual = schotten.totten.Game(
            seed=seed, starter=game.player, **VARIANTS[seed % 8] | {"claims": "manual"}
        )
        while True:
            while manual._state.phase == "claim":
                manual.play(manual.legal_moves()[0])
            if game.is_over:
                break
            assert manual._state.stones == game._state.stones
            move = rng.choice(game.legal_moves())
            game.play(move)
            manual.play(move)
        assert (manual.is_over, manual.winner) == (True, game.winner)
        assert game.view(None).result.ending != "passes" or game._state.rules.tactics


def is_accepted(state, move):
    try:
        legality.check(state, state.turn, move)
    except schotten.IllegalMove:
        return False
    return True


def starts(seeds):
    """A new game for each seed, and two of Battle Line."""
    games = [(seed, any_game(seed)) for seed in seeds]
    games += [(seed, schotten.totten.Game(seed=seed, **BATTLE_LINES[seed])) for seed in (0, 3)]
    return pytest.mark.parametrize(("seed", "start"), games)


@starts(SEEDS[:10])
def test_just_the_listed_moves_are_accepted_and_a_refusal_changes_nothing(seed, start):
    rng, moves = random.Random(seed), all_moves(start._state.rules.edition)
    for game in steps(start, seed):
        state, listed, before = game._state, set(game.legal_moves()), game._state.copy()
        # A move with a card that isn't held needs no more than a sample.
        tried = [m for m in moves if m.card in (None, *state.hand) or rng.random() < 0.01]
        assert {move for move in tried if is_accepted(state, move)} == listed
        for move in rng.sample([move for move in tried if move not in listed], 5):
            with pytest.raises(schotten.IllegalMove):
                game.play(move)
        assert state == before


@pytest.mark.parametrize("seed", SEEDS[:10])
def test_a_record_round_trips_at_every_step(seed):
    for game in steps(any_game(seed), seed):
        assert snapshot(schotten.loads(game.record())) == snapshot(game)


def with_unseen_cards_swapped(game, seat, rng):
    """The game's twin, made from its record alone."""
    view = game.view(seat)
    seen = {JOKER, *view.hand, *(event.card for event in view.history)}
    swaps = {}
    for deck in (view.rules.edition.clan_cards, TACTIC_CARDS):
        unseen = [card for card in deck if card not in seen]
        swaps |= zip(unseen, rng.sample(unseen, len(unseen)), strict=True)
    return schotten.loads(re.sub(r"\w+", lambda word: swaps.get(word[0], word[0]), game.record()))


@starts(SEEDS[:-2])
def test_games_that_differ_only_in_unseen_cards_give_equal_views(seed, start):
    rng, differing = random.Random(seed), 0
    for game in steps(start, seed):
        if game._state.phase in ("recruit", "return") or rng.random() < 0.25:
            seat = rng.choice([None, 0, 1])
            twin = with_unseen_cards_swapped(game, seat, rng)
            assert twin.view(seat) == game.view(seat)
            assert twin.view(seat).to_dict() == game.view(seat).to_dict()
            differing += twin._state.hands != game._state.hands
    assert differing


def test_a_sample_gives_the_seat_its_view_back_at_every_step():
    met = Counter()
    for seed in [*SEEDS, 30, 36, 39, 45, 54, 60]:
        for count, game in enumerate(steps(any_game(seed), seed)):
            for seat in (None, 0, 1):
                view = game.view(seat)
                sample = view.sample(count)
                assert sample.view(seat) == view
                assert_cards_conserved(sample)
                if view.phase in ("recruit", "return") or count % 20 == 0 or game.is_over:
                    assert snapshot(schotten.loads(sample.record())) == snapshot(sample)
                met.update([view.phase, *["buried"] * len(view.known_in_decks)])
                met.update(["held"] * len(view.known_in_other_hand))
    assert set(met) == {"play", "recruit", "return", "claim", "draw", "over", "buried", "held"}


@pytest.mark.parametrize("seed", TACTIC_SEEDS)
def test_what_a_seat_remembers_is_true(seed):
    for game in steps(any_game(seed), seed):
        for seat in (0, 1):
            view, state = game.view(seat), game._state
            assert Counter(view.known_in_other_hand) <= Counter(state.hands[1 - seat])
            assert all(state.decks[card.deck][depth] == card for card, depth in view.known_in_decks)


def test_a_sample_deals_every_unknown_card_to_the_opponent_equally_often():
    view = any_game(0).view(0)
    held = Counter(card for seed in range(800) for card in view.sample(seed).view(1).hand)
    assert set(held) == set(view.rules.edition.clan_cards) - set(view.hand)
    assert 60 < min(held.values()) <= max(held.values()) < 140  # 100, give or take 9.4
