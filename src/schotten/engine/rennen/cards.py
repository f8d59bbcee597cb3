"""What a card asks and gives. `card` is an index into the track, from 0."""

from schotten.engine.decorators import inlined
from schotten.engine.rennen import state as s
from schotten.engine.rennen.state import State


@inlined
def is_hard(state: State, card: int) -> bool:
    """A plain 10 or 11."""
    return bool(state[s.KIND + card] == s.PLAIN and 10 <= state[s.NUMBER + card] <= 11)


@inlined
def has_choice(state: State, card: int) -> bool:
    return bool(state[s.KIND + card] >= s.BACK)


@inlined
def jump(state: State, card: int) -> int:
    """How many cards the yellow number skips."""
    return max(0, int(state[s.KIND + card]) - s.REFUND)


@inlined
def requirement(state: State, card: int, yellow: bool, risk: int, ahead: int, busy: bool) -> int:
    """For any card but a duel. `ahead` counts the markers ahead of the player's own."""
    kind = state[s.KIND + card]
    if kind == s.PLACE:
        return 8 - ahead
    if kind == s.RISK_CARD:
        return 4 + risk
    return int(state[(s.OTHER if yellow or (kind == s.BUSY and busy) else s.NUMBER) + card])


@inlined
def landing(state: State, card: int, yellow: bool, marker: int) -> int:
    """Where passing the card puts the Scotsman."""
    furthest = s.FINISH - 1 if marker == s.START else s.FINISH
    return min(card + 1 + (jump(state, card) if yellow else 0), furthest)


@inlined
def fallback(state: State, card: int, yellow: bool, marker: int) -> int:
    """Where failing the card leaves the marker."""
    if state[s.KIND + card] == s.BACK and not yellow:
        return max(s.START, marker - s.SETBACK)
    return marker


@inlined
def reward(state: State, card: int, yellow: bool, courage: bool) -> int:
    """The risk markers that passing the card wins back."""
    return (1 if courage else 0) + (1 if yellow and state[s.KIND + card] == s.REFUND else 0)
