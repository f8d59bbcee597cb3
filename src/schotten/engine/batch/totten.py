"""Many rounds of Totten. Each has a generator of its own, so threads change no result."""

from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray

from schotten.engine.batch.rows import Flags, Numbers, Picked, Rngs, cleared, picked_row
from schotten.engine.batch.totten_observing import (
    action_of,
    places_for,
    write_mask,
    write_observation,
)
from schotten.engine.decorators import inlined, kernel, routine
from schotten.engine.primitives.arguments import require
from schotten.engine.primitives.bits import count, nth_member
from schotten.engine.primitives.records import local, overwrite
from schotten.engine.rng import Rng, below
from schotten.engine.totten.bridge import CARD_NUMBERS, blank_for, encode
from schotten.engine.totten.rules import moves, turns
from schotten.engine.totten.rules import state as s
from schotten.engine.totten.rules.cards import JOKER, JOKERS, TACTIC, has
from schotten.engine.totten.rules.state import State
from schotten.totten import View
from schotten.totten.cards import DECKS

Games = Annotated[NDArray[np.void], s.STATE, "games"]
Observations = Annotated[NDArray[np.int8], "games", "entries"]
Masks = Annotated[NDArray[np.int8], "games", "actions"]
Prizes = Annotated[NDArray[np.float64], 2]
Rewards = Annotated[NDArray[np.float32], "games", 2]
Array = NDArray[Any]

# How every game starts. `seat` is the one whose cards stay as they are. Of the cards that are dealt
# anew, the recruiter knows so many in each deck (`buried`) and in the other hand (`given`).
OPENING = np.dtype(
    [("state", s.STATE), ("seat", "i8"), ("buried", "i8", (2,)), ("given", "i8", (2,))], align=True
)
Openings = Annotated[NDArray[np.void], OPENING, 1]
NEW_DEAL, SPECTATOR = -2, -1


def new_games(size: int) -> Games:
    return np.zeros(size, s.STATE)


def to_act(games: Games) -> Array:
    return games["player"]


def opening_like(view: View) -> tuple[Openings]:
    """For new deals, under the rules and with the starter of this view's round."""
    state, opening = blank_for(view.rules), np.zeros(1, OPENING)
    state["player"] = view.player
    opening["state"], opening["seat"] = state, NEW_DEAL
    return (opening,)


def opening_at(view: View) -> tuple[Openings]:
    """For games that go on from a view, with what it doesn't know dealt anew."""
    opening, world = np.zeros(1, OPENING), view.sample(0)
    state = encode(world.view(0) if view.seat is None else view)
    recruiter = next((event.seat for event in view.history if event.kind == "recruiter"), None)
    if recruiter is not None:
        state["recruiter"] = recruiter
    if recruiter is not None and recruiter != view.seat:
        # The other seat must go on knowing what it put back, whichever cards those turn out to be.
        memory = world.view(recruiter)
        buried = [known.card.deck for known in memory.known_in_decks]
        opening["buried"] = [buried.count(deck) for deck in DECKS]
        given = [card.deck for card in memory.known_in_other_hand if view.seat is None]
        opening["given"] = [given.count(deck) for deck in DECKS]
        state["returned"] = 0
        for card in () if view.seat is None else memory.known_in_other_hand:
            deck, number = divmod(CARD_NUMBERS[card], TACTIC)
            copies = JOKERS if CARD_NUMBERS[card] == JOKER else 1 << number
            held = int(state["hands"][view.seat, deck] & ~state["returned"][deck]) & copies
            state["returned"][deck] |= held & -held
    opening["state"], opening["seat"] = state, SPECTATOR if view.seat is None else view.seat
    return (opening,)


@routine
def _redeal_both_hands(game: State, rng: Rng) -> None:
    for deck in range(2):
        left = game.unplayed[deck]
        for seat in range(2):
            before = left
            for _ in range(count(game.hands[seat, deck])):
                left ^= 1 << nth_member(left, below(rng, count(left)))
            game.hands[seat, deck] = before ^ left
        s.restack(game, deck, game.unplayed[deck], left, rng)


@kernel
def restart(games: Games, rngs: Rngs, chosen: Flags, openings: Openings) -> None:
    opening = openings[0]
    for index in range(len(games)):
        if not chosen[index]:
            continue
        game, rng = games[index], rngs[index]
        overwrite(game, opening.state)
        if opening.seat == NEW_DEAL:
            s.deal(game, rng)
        elif opening.seat == SPECTATOR:
            _redeal_both_hands(game, rng)
        else:
            s.redeal(game, opening.seat, rng)
        for deck in range(2):
            for place in range(opening.buried[deck]):
                game.returned[deck] |= 1 << game.decks[deck, s.return_place(game, deck, place)]
            for _ in range(opening.given[deck]):
                hand = game.hands[1 - game.recruiter, deck] & ~game.returned[deck]
                game.returned[deck] |= 1 << nth_member(hand, below(rng, count(hand)))


@inlined
def _is_legal(game: State, move: int) -> bool:
    kind, card, stone, _ = moves.decode(move)
    if kind == moves.CARD_MOVE and card < TACTIC:
        is_held = has(game.hands[game.player, s.CLAN_DECK], card)
        return bool(game.phase == s.PLAY and is_held & has(s.with_room(game, game.player), stone))
    found = local(moves.MOVE_LIST)
    moves.list_moves(game, found)
    is_listed = False
    for each in range(found.length):
        is_listed |= found.moves[each] == move
    return is_listed


@kernel
def first_illegal(games: Games, chosen: Numbers) -> int:
    """The first game whose move is illegal; -1 if there is none."""
    for index in range(len(games)):
        if not _is_legal(games[index], chosen[index]):
            return index
    return -1


@inlined
def _play(game: State, move: int) -> None:
    kind, card, _, _ = moves.decode(move)
    hand = game.hands[game.player, s.TACTIC_DECK]
    known = hand & game.returned[s.TACTIC_DECK] & JOKERS
    if kind == moves.CARD_MOVE and card == JOKER and count(known) == 1:
        # Jokers look alike: for all that the other seat knows, this is the one that it put back.
        game.returned[s.TACTIC_DECK] ^= known
    turns.play(game, move)


@kernel
def play(
    games: Games, rngs: Rngs, chosen: Numbers, prizes: Prizes, rewards: Rewards, done: Flags
) -> None:
    """Skips a game whose move is negative. `rewards` starts as zeros.

    The cards were ordered by the deal, so `rngs` isn't needed.
    """
    for index in range(len(games)):
        if chosen[index] < 0:
            continue
        game = games[index]
        _play(game, chosen[index])
        done[index] = game.phase == s.OVER
        if game.winner != s.NOBODY:
            rewards[index, game.winner], rewards[index, 1 - game.winner] = prizes[0], prizes[1]


@kernel
def observe(games: Games, observations: Observations, masks: Masks, players: Numbers) -> None:
    lengths = observations.shape[1], masks.shape[1]
    for index in range(len(games)):
        at = places_for(games[index])
        whole, base = (at.SIZE, at.ACTIONS), (at.BASE_SIZE, at.BASE_ACTIONS)
        require(lengths == (whole if games[index].tactics else base))
        write_observation(games[index], cleared(observations[index]))
        write_mask(games[index], cleared(masks[index]))
        players[index] = games[index].player


@kernel
def random_actions(games: Games, rng: Rng, actions: Numbers) -> None:
    for index in range(len(games)):
        game = games[index]
        actions[index] = action_of(places_for(game), moves.random_move(game, rng))


@kernel
def random_moves(games: Games, rngs: Rngs, rows: Picked, chosen: Picked) -> None:
    for index in range(len(rows)):
        row = picked_row(rows, index, len(games))
        chosen[index] = moves.random_move(games[row], rngs[row])


@kernel
def obvious_move(game: State) -> int:
    """The only legal move, or a claim; -1 if there is something to think about."""
    found = local(moves.MOVE_LIST)
    moves.list_moves(game, found)
    return int(found.moves[0]) if found.length == 1 or game.phase == s.CLAIM else -1
