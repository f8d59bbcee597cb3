"""Making moves. `act` does what the mover controls and `settle` what follows by itself.

They are apart so that a position can be judged before its draw has shown a card.
"""

from schotten.engine.decorators import inlined, routine
from schotten.engine.primitives.bits import count
from schotten.engine.totten.rules.cards import (
    BLIND,
    JOKER,
    MUD,
    RECRUITER,
    SECOND_JOKER,
    SHIELD,
    STRATEGIST,
    TACTIC,
    has,
    holds,
)
from schotten.engine.totten.rules.claims import claim, claimable
from schotten.engine.totten.rules.formations import complete_rank
from schotten.engine.totten.rules.moves import (
    CARD_MOVE,
    CLAIM_MOVE,
    DONE_MOVE,
    DRAW_MOVE,
    NO_STONE,
    RETURN_MOVE,
    decode,
)
from schotten.engine.totten.rules.state import (
    CLAIM,
    CLAN_DECK,
    DRAW,
    NOBODY,
    OVER,
    PLAY,
    RECRUIT,
    RETURN,
    RING,
    STONES,
    TACTIC_DECK,
    State,
    return_place,
    side_size,
    take_top,
    unclaimed,
)


@routine
def review_side(game: State, seat: int, stone: int) -> None:
    """Brings a side's rank and its place in the order of completion up to date."""
    side, size, bit = game.sides[seat, stone], side_size(game, stone), 1 << stone
    if count(side) == size:
        game.complete[seat] |= bit
        game.first[seat] |= bit & ~game.first[1 - seat]
        game.ranks[seat, stone] = complete_rank(game.edition, side, has(game.blind, stone))
    else:
        game.complete[seat] &= ~bit
        game.first[seat] &= ~bit
        game.first[1 - seat] |= bit & game.complete[1 - seat]


@inlined
def _place(game: State, card: int, stone: int) -> None:
    seat = game.player
    game.sides[seat, stone] |= 1 << card
    game.touched[seat, stone] = game.turn
    if count(game.sides[seat, stone]) >= 3:
        review_side(game, seat, stone)


@inlined
def _open_claims_inlined(game: State, then: int) -> None:
    """Lets the player claim; `then` is the phase that follows."""
    game.phase = CLAIM if game.manual else then
    if not game.manual:
        claim(game, claimable(game, game.player))


@routine
def _open_claims(game: State, then: int) -> None:
    _open_claims_inlined(game, then)


@inlined
def _finish_action(game: State, draws: int) -> None:
    game.draws_left, game.phase = draws, DRAW
    if not game.expert:
        _open_claims(game, DRAW)


@inlined
def give_up(game: State, card: int) -> tuple[int, int]:
    """Takes a card out of the mover's hand, and gives its deck and its number there."""
    seat, deck = game.player, int(card >= TACTIC)
    if card == JOKER and not holds(game.hands[seat, TACTIC_DECK], JOKER):
        card = SECOND_JOKER
    number = card - deck * TACTIC
    game.hands[seat, deck] ^= 1 << number
    return deck, number


@inlined
def show(game: State, card: int) -> None:
    """The card leaves the mover's hand and comes face up, wherever it will go."""
    deck, number = give_up(game, card)
    game.unplayed[deck] ^= 1 << number
    if deck == TACTIC_DECK:
        game.tactics_played[game.player] += 1
        game.jokers_played[game.player] |= card == JOKER


@routine
def _play_tactic(game: State, card: int, stone: int, target: int) -> None:
    """Any tactic card but a wild one or Recruiter."""
    if card in (BLIND, MUD):
        game.blind |= (card == BLIND) << stone
        game.mud |= (card == MUD) << stone
        for seat in range(2):
            review_side(game, seat, stone)
        return
    owner = game.player if card == STRATEGIST else 1 - game.player
    for source in range(STONES):
        if has(unclaimed(game), source) and has(game.sides[owner, source], target):
            game.sides[owner, source] ^= 1 << target
            review_side(game, owner, source)
    if stone != NO_STONE:
        _place(game, target, stone)


@inlined
def _recruit(game: State) -> None:
    game.draws_left = min(3, game.deck_sizes[CLAN_DECK] + game.deck_sizes[TACTIC_DECK])
    game.returns_left = game.draws_left - 1
    game.phase, game.recruiter = RECRUIT, game.player


@inlined
def _put_back(game: State, card: int) -> None:
    deck, number = give_up(game, card)
    game.top[deck] = game.top[deck] - game.edition.returns_on_top & RING - 1
    game.deck_sizes[deck] += 1
    game.decks[deck, return_place(game, deck, 0)] = number
    game.returned[deck] |= 1 << number
    game.returns_left -= 1
    if not game.returns_left:
        _finish_action(game, 0)


@inlined
def _draw(game: State, deck: int) -> None:
    take_top(game, game.player, deck)
    game.draws_left -= 1
    if game.phase == RECRUIT and not game.draws_left:
        game.phase = RETURN
        if not game.returns_left:
            _finish_action(game, 0)


@routine
def act(game: State, move: int) -> None:
    """Makes a legal move and its automatic claims, but no automatic draw."""
    kind, card, stone, target = decode(move)
    if kind == CARD_MOVE:
        game.passes = 0
        show(game, card)
        if card == RECRUITER:
            _recruit(game)
            return
        if card <= SHIELD:
            _place(game, card, stone)
        else:
            _play_tactic(game, card, stone, target)
        _finish_action(game, 1)
    elif kind == DRAW_MOVE:
        _draw(game, card)
    elif kind == RETURN_MOVE:
        _put_back(game, card)
    elif kind == CLAIM_MOVE:
        claim(game, 1 << stone)
    elif kind == DONE_MOVE:
        game.phase = PLAY if game.expert else DRAW
    else:
        game.passes += 1
        _finish_action(game, 0)


@inlined
def _end_turn(game: State) -> None:
    if game.passes == 2:
        lead = count(game.owned[0]) - count(game.owned[1])
        game.winner, game.phase = int(lead < 0) if lead else NOBODY, OVER
        return
    game.player, game.phase, game.draws_left = 1 - game.player, PLAY, 0
    game.turn += 1
    if game.expert:
        _open_claims(game, PLAY)


@inlined
def settle(game: State) -> None:
    """Makes the draws that leave no choice and ends the turn, up to the next decision."""
    while game.phase in (DRAW, RECRUIT):
        clan, tactic = game.deck_sizes[CLAN_DECK], game.deck_sizes[TACTIC_DECK]
        if not game.draws_left or not clan + tactic:
            _end_turn(game)
        elif clan and tactic:
            return
        else:
            _draw(game, CLAN_DECK if clan else TACTIC_DECK)


@inlined
def _plain_turn(game: State, card: int, stone: int) -> None:
    """A whole turn of the base game: a short cut, for nearly every move of a search."""
    game.passes = 0
    show(game, card)
    _place(game, card, stone)
    if game.complete[game.player] & unclaimed(game):
        _open_claims_inlined(game, PLAY)
        if game.phase == OVER:
            return
    if game.deck_sizes[CLAN_DECK]:
        take_top(game, game.player, CLAN_DECK)
    game.player = 1 - game.player
    game.turn += 1


@inlined
def play_inlined(game: State, move: int) -> None:
    """For the random playout's loop. Copying it into every caller would slow the compile."""
    kind, card, stone, _ = decode(move)
    if kind == CARD_MOVE and card < TACTIC and not game.tactics | game.expert | game.manual:
        _plain_turn(game, card, stone)
    else:
        act(game, move)
        settle(game)


@routine
def play(game: State, move: int) -> None:
    play_inlined(game, move)


@inlined
def result_for(game: State, seat: int) -> float:
    """1 for a win, a half for a draw and 0 for a loss."""
    return 0.5 if game.winner == NOBODY else 1.0 if game.winner == seat else 0.0
