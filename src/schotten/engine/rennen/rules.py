"""The rules on a flat state. Nothing is checked: `apply` takes an action that `legal` offers."""

from schotten.engine.decorators import inlined, routine
from schotten.engine.primitives import bits
from schotten.engine.rennen import cards
from schotten.engine.rennen import state as s
from schotten.engine.rennen.state import State

NOBODY = -1


@inlined
def legal(state: State) -> int:
    """The legal actions, a bit each."""
    phase, seat, card = state[s.PHASE], state[s.SEAT], int(state[s.SCOTSMAN])
    if phase == s.IS_SHORT:
        return 1 << s.SPEND_RISK | 1 << s.FAIL
    if phase == s.IS_OVER:
        return 0
    on_start = state[s.MARKER + seat] == s.START
    if on_start and card == s.FINISH - 1:
        actions = 0
    elif state[s.KIND + card] == s.DUEL:
        actions = (state[s.RACING] & ~(1 << seat)) << s.ROLL_VS
    else:
        actions = 1 << s.ROLL | (1 << s.ROLL_YELLOW if cards.has_choice(state, card) else 0)
    if phase == s.HAS_PASSED:
        actions |= 1 << s.STOP
        if state[s.CATCH_UP] and state[s.PASSED] % s.CATCH_UP_CARDS == 0:
            actions |= 1 << s.SECURE
    elif phase == s.AT_START and not on_start:
        actions |= 1 << s.WITHDRAW
    return actions


@inlined
def winner(state: State) -> int:
    """The first to finish or the last one left, even while others play on; else NOBODY."""
    if state[s.FINISHERS]:
        return int(state[s.RANKING])
    return bits.lowest(state[s.RACING]) if bits.count(state[s.RACING]) == 1 else NOBODY


@routine
def apply(state: State, action: int, throw: int) -> None:
    """`throw`, from 0 up to THROWS, holds whichever dice the action needs."""
    seat = state[s.SEAT]
    if action < s.STOP:
        _roll(state, action == s.ROLL_YELLOW, throw)
    elif action >= s.SPEND_RISK:
        _decide_short_roll(state, action == s.SPEND_RISK, throw % 6)
    elif action == s.SECURE:
        state[s.MARKER + seat] = state[s.SCOTSMAN]
        state[s.PHASE], state[s.COURAGE] = s.HAS_SECURED, 0
    else:
        _end_turn(state, int(state[s.SCOTSMAN]) if action == s.STOP else s.START)
    state[s.MOVES_MADE] += 1
    if state[s.MOVES_MADE] == s.MOST_MOVES:
        _end_race(state)


@inlined
def _roll(state: State, yellow: bool, throw: int) -> None:
    card, first, second = int(state[s.SCOTSMAN]), throw % 6, throw // 6 % 6
    if state[s.KIND + card] == s.DUEL:
        needed = throw // 36 % 6 + throw // 216 + 3
    else:
        needed = needed_for(state, card, yellow)
    shortfall = needed - (first + second + 2)
    made = shortfall <= 0 or (first == second and cards.is_hard(state, card))
    if made or state[s.RISK + state[s.SEAT]] == 0:
        _settle_card(state, yellow, made)
    else:
        state[s.PHASE] = s.IS_SHORT
        state[s.NEEDED], state[s.SHORTFALL], state[s.YELLOW] = needed, shortfall, yellow


@inlined
def needed_for(state: State, card: int, yellow: bool) -> int:
    if state[s.KIND + card] == s.PLAIN:
        return int(state[s.NUMBER + card])
    seat = state[s.SEAT]
    ahead, busy = 0, False
    for other in range(state[s.PLAYERS]):
        if not state[s.LEFT] >> other & 1:
            ahead += state[s.MARKER + other] > state[s.MARKER + seat]
            busy |= state[s.MARKER + other] == card + 1
    return cards.requirement(state, card, yellow, int(state[s.RISK + seat]), ahead, busy)


@inlined
def _decide_short_roll(state: State, spend: bool, face: int) -> None:
    made = spend and face != s.RED and (face == s.GREEN or face + 1 >= state[s.SHORTFALL])
    yellow = state[s.YELLOW] != 0
    state[s.RISK + state[s.SEAT]] -= spend
    state[s.NEEDED] = state[s.SHORTFALL] = state[s.YELLOW] = 0
    _settle_card(state, yellow, made)


@inlined
def _settle_card(state: State, yellow: bool, made: bool) -> None:
    seat, card = state[s.SEAT], int(state[s.SCOTSMAN])
    marker = int(state[s.MARKER + seat])
    if not made:
        _end_turn(state, cards.fallback(state, card, yellow, marker))
        return
    reward = cards.reward(state, card, yellow, state[s.COURAGE] != 0)
    state[s.RISK + seat] = min(state[s.RISK + seat] + reward, s.MOST_RISK)
    position = cards.landing(state, card, yellow, marker)
    if position == s.FINISH:
        state[s.RANKING + state[s.FINISHERS]] = seat
        state[s.FINISHERS] += 1
        state[s.RACING] &= ~(1 << seat)
        _end_turn(state, position)
    else:
        state[s.PHASE], state[s.SCOTSMAN] = s.HAS_PASSED, position
        state[s.PASSED] += 1
        state[s.COURAGE] = cards.is_hard(state, position - 1)


@inlined
def _end_turn(state: State, position: int) -> None:
    seat, racing = state[s.SEAT], int(state[s.RACING])
    state[s.MARKER + seat] = position
    if position == s.START:
        state[s.RISK + seat] = s.MOST_RISK
    if position == s.FINISH and (not state[s.PLACES] or bits.count(racing) == 1):
        _end_race(state)
        return
    later = racing & -2 << seat
    seat = bits.lowest(later if later else racing)
    marker = state[s.MARKER + seat]
    alone_last = True
    for other in range(state[s.PLAYERS]):
        if other != seat and racing >> other & 1:
            alone_last &= marker < state[s.MARKER + other]
    state[s.SEAT], state[s.PHASE], state[s.SCOTSMAN] = seat, s.AT_START, marker
    state[s.PASSED], state[s.COURAGE], state[s.CATCH_UP] = 0, 0, alone_last


@inlined
def _end_race(state: State) -> None:
    for field in range(s.SEAT, s.MARKER):
        state[field] = 0
    state[s.PHASE] = s.IS_OVER
