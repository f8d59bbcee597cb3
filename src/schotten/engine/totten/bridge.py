"""From the Python rules' views and moves to the engine's states and numbers, and back."""

from collections.abc import Iterable, Iterator, Sequence

from schotten.engine.decorators import kernel
from schotten.engine.totten.rules import cards, moves
from schotten.engine.totten.rules import state as s
from schotten.engine.totten.rules.state import State
from schotten.engine.totten.rules.turns import review_side
from schotten.totten import Card, Move, View
from schotten.totten.cards import BLIND, DECKS, EVERY_CARD, JOKER, MUD
from schotten.totten.moves import BY_TEXT
from schotten.totten.position import Rules

CARD_NUMBERS = {card: card.order for card in EVERY_CARD}
PHASES = {
    "play": s.PLAY,
    "claim": s.CLAIM,
    "draw": s.DRAW,
    "recruit": s.RECRUIT,
    "return": s.RETURN,
    "over": s.OVER,
}
_OTHER_KINDS = {
    "draw": moves.DRAW_MOVE,
    "return": moves.RETURN_MOVE,
    "claim": moves.CLAIM_MOVE,
    "done": moves.DONE_MOVE,
    "pass": moves.PASS_MOVE,
}
_STARTS_TURN = {"play", "pass", "recruiter", "strategist", "banshee", "traitor"}


def _number(move: Move) -> int:
    card = DECKS.index(move.deck) if move.deck else CARD_NUMBERS[move.card] if move.card else 0
    return moves.number_of(
        _OTHER_KINDS.get(move.kind, moves.CARD_MOVE),
        card,
        moves.NO_STONE if move.stone is None else move.stone - 1,
        CARD_NUMBERS[move.target] if move.target else 0,
    )


MOVE_NUMBERS = {move: _number(move) for move in BY_TEXT.values()}
MOVES = {number: move for move, number in MOVE_NUMBERS.items()}


def blank_for(rules: Rules) -> State:
    manual, edition = rules.claims != "auto", rules.edition
    return s.blank_state(tactics=rules.tactics, expert=rules.expert, manual=manual, edition=edition)


def encode(view: View) -> State:
    """A state that the view's seat can't tell from the real one.

    The cards that it can't place lie in order: redeal them before playing on.
    """
    return _with_cards(_encode_table(view), view, view.hand)


def encode_with_automatic_claims(view: View) -> State:
    """For searching: both players are expected to claim all that they can. Not while claiming."""
    game = encode(view)
    game["manual"] = False
    return game


def encode_hands(view: View, hands: Iterable[Sequence[Card]]) -> Iterator[State]:
    """The same, for each of several hands that the seat might hold in place of its own."""
    table = _encode_table(view)
    table["manual"] = False
    return (_with_cards(table.copy(), view, hand) for hand in hands)


def _encode_table(view: View) -> State:
    if view.seat is None:
        raise ValueError("The engine needs a seat's view, not a spectator's.")
    game = blank_for(view.rules)
    game["player"] = view.seat if view.player is None else view.player
    game["phase"] = PHASES[view.phase]
    game["winner"] = (
        view.result.winner if view.result and view.result.winner in (0, 1) else s.NOBODY
    )
    for name in ("passes", "draws_left", "returns_left", "tactics_played", "jokers_played"):
        game[name] = getattr(view, name)
    _encode_stones(game, view)
    _encode_history(game, view)
    return game


def _bits(pile: Iterable[Card]) -> int:
    return sum([1 << CARD_NUMBERS[card] for card in pile])


def _stones(chosen: Iterable[bool]) -> int:
    return sum([1 << stone for stone, is_chosen in enumerate(chosen) if is_chosen])


def _encode_stones(game: State, view: View) -> None:
    stones = view.stones
    game["sides"] = [[_bits(stone.cards[seat]) for stone in stones] for seat in (0, 1)]
    game["first"] = [_stones([stone.first == seat for stone in stones]) for seat in (0, 1)]
    game["owned"] = [_stones([stone.owner == seat for stone in stones]) for seat in (0, 1)]
    game["complete"] = [_stones([stone.is_complete(seat) for stone in stones]) for seat in (0, 1)]
    game["mud"] = _stones([MUD in stone.modes for stone in stones])
    game["blind"] = _stones([BLIND in stone.modes for stone in stones])


def _encode_history(game: State, view: View) -> None:
    touched, turn = [[0] * s.STONES, [0] * s.STONES], -1
    for event in view.history:
        if event.kind in _STARTS_TURN:
            turn += 1
            if event.stone and event.card not in (BLIND, MUD):
                touched[event.seat][event.stone - 1] = turn
    is_fresh_turn = view.phase == "play" or (view.phase == "claim" and view.rules.expert)
    game["touched"], game["turn"] = touched, turn + is_fresh_turn


def _with_cards(game: State, view: View, own: Sequence[Card]) -> State:
    seat = view.seat
    assert seat is not None
    clan, tactic = game["unplayed"].tolist()
    free = clan | tactic << cards.TACTIC

    def take(pile: Iterable[Card]) -> list[int]:
        nonlocal free
        numbers = []
        for card in pile:
            is_second = card == JOKER and not free >> cards.JOKER & 1
            numbers.append(cards.SECOND_JOKER if is_second else CARD_NUMBERS[card])
            free ^= 1 << numbers[-1]
        return numbers

    take(view.discard)
    for stone in view.stones:
        take((*stone.cards[0], *stone.cards[1], *stone.modes))
    game["unplayed"] = free & cards.CLAN_CARDS, free >> cards.TACTIC
    hand, theirs = take(own), take(view.known_in_other_hand)
    buried = take(known.card for known in view.known_in_decks)
    game["returned"] = _by_deck(theirs + buried)
    game["recruiter"] = seat if theirs or buried else s.NOBODY

    tactics = view.tactics_held[1 - seat]
    for deck, held in enumerate((view.hand_sizes[1 - seat] - tactics, tactics)):
        numbers = range(cards.TACTIC, cards.SECOND_JOKER + 1) if deck else range(cards.TACTIC)
        hidden = [number for number in numbers if free >> number & 1]
        unknown = held - sum(number in numbers for number in theirs)
        theirs += hidden[:unknown]
        order = hidden[unknown:]
        for known, number in zip(view.known_in_decks, buried, strict=True):
            if number in numbers:
                order.insert(known.depth, number)
        game["decks"][deck, : len(order)] = [number - numbers.start for number in order]
        game["deck_sizes"][deck] = len(order)
    game["hands"][seat], game["hands"][1 - seat] = _by_deck(hand), _by_deck(theirs)
    rank_sides(game)
    return game


def _by_deck(numbers: Sequence[int]) -> tuple[int, int]:
    bits = sum([1 << number for number in numbers])
    return bits & cards.CLAN_CARDS, bits >> cards.TACTIC


@kernel
def rank_sides(game: State) -> None:
    for seat in range(2):
        for stone in range(s.STONES):
            review_side(game, seat, stone)
