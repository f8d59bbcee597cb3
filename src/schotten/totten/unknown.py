"""A round seen from one side, in which `?` holds the place of each card that nobody has named.

A move names such a card as it plays or draws it, and is then judged and made like any other.
Unknown cards of one deck are all alike, so any card that has no place yet may be any of them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from schotten.core.chance import Chance
from schotten.core.errors import IllegalMove
from schotten.core.messages import Message, together
from schotten.totten import legality
from schotten.totten.cards import DECKS, UNKNOWN, Card, Deck, by_number
from schotten.totten.editions import Edition
from schotten.totten.history import Event
from schotten.totten.moves import RETURNS, Drawing, Move
from schotten.totten.position import Deal, Position, unplaced
from schotten.totten.state import State
from schotten.totten.stones import cards_at


def nameless(state: State) -> list[Card]:
    """The cards that the unknown ones are, in no telling order."""
    hidden = [card for pile in (*state.hands, *state.decks.values()) for card in pile]
    return unplaced(state.rules, [*cards_at(state.stones), *state.discard, *hidden])


def possible_hand(hand: Sequence[Card], candidates: Sequence[Card]) -> list[Card]:
    """A hand with each card that its unknown ones could be."""
    cards = [card for card in hand if card.is_known]
    cards += [card for card in candidates if UNKNOWN[card.deck] in hand]
    return sorted(cards, key=by_number)


def unknown_returns(phase: str, hand: Sequence[Card]) -> list[Move]:
    return [RETURNS[card] for card in UNKNOWN.values() if phase == "return" and card in hand]


def legal_moves(state: State) -> list[Move]:
    """With any card that the hand could hold."""
    supposed = _holding(state, possible_hand(state.hand, nameless(state)))
    return legality.legal_moves(supposed, state.turn) + unknown_returns(state.phase, state.hand)


def play(state: State, move: Move) -> None:
    """Checks a move and makes it. A refused one changes nothing."""
    card = move.card
    for named in filter(None, (card, *getattr(move, "drawn", ()))):
        state.rules.edition.check_has(named)
    is_revealed = card and card not in state.hand and (card.colour or state.rules.tactics)
    if card and is_revealed and state.deal.has_unknown:
        supposed = possible_hand(state.hand, nameless(state))
        legality.check(_holding(state, [*supposed, card]), state.turn, move)
        _check_could_hold(state, card)
    else:
        legality.check(state, state.turn, move)
    if move.kind == "pass" and UNKNOWN["clan"] in state.hand and any(state.room(state.turn)):
        raise IllegalMove(Message("totten-cannot-pass"))
    if isinstance(move, Drawing):
        trial = state.copy()
        _reveal(trial, card)
        _name_draws(trial, move)
        state.deal, state.decks = trial.deal, trial.decks
    _reveal(state, card)
    state.apply(move)


def _holding(state: State, hand: list[Card]) -> State:
    return replace(state, hands=[hand, hand])


def _check_could_hold(state: State, card: Card) -> None:
    if card.is_known and card not in nameless(state):
        refusal = Message("totten-cannot-hold", seat=state.turn, card=card)
        raise IllegalMove(together(refusal, *_places(state, card)))
    if UNKNOWN[card.deck] not in state.hand:
        if card.is_known and all(each.is_known for each in state.hand):
            raise IllegalMove(Message("totten-not-held", card=card))
        raise IllegalMove(Message("totten-no-unknown-card", deck=card.deck))


def _reveal(state: State, card: Card | None) -> None:
    if card and card not in state.hand:
        state.hand[state.hand.index(UNKNOWN[card.deck])] = card


def _name_draws(state: State, move: Drawing) -> None:
    """Puts the cards that a move says it drew on top of their decks."""
    trial = state.copy()
    trial.apply(move)
    decks = [e.deck for e in trial.history[len(state.history) :] if e.kind == "draw" and e.deck]
    if len(decks) != len(move.drawn):
        raise IllegalMove(
            Message("totten-draws-otherwise", count=len(decks), named=len(move.drawn))
        )
    for deck in DECKS:
        cards = [card for card in move.drawn if card.deck == deck]
        if len(cards) > decks.count(deck):
            other = next(each for each in DECKS if each != deck)
            raise IllegalMove(Message("totten-drawn-from-other", deck=other))
        for depth, card in enumerate(cards):
            if card.is_known and card != state.decks[deck][depth]:
                _put(state, card, depth)


def _put(state: State, card: Card, depth: int) -> None:
    """In place of an unknown card, or of one that only the shuffle put there."""
    pile, places = state.decks[card.deck], state.as_dealt(card.deck)
    ungiven = len(state.deal.pile(card.deck)) - state.deal.stacked[DECKS.index(card.deck)]
    shuffled = places[max(0, len(places) - ungiven) :]
    refusal = Message("totten-cannot-draw", card=card)
    if not pile[depth].is_known:
        if card not in nameless(state):
            raise IllegalMove(together(refusal, *_places(state, card)))
        pile[depth] = card
        return
    if state.deal.has_unknown or depth not in shuffled:
        raise IllegalMove(together(refusal, Message("totten-next-card-is", card=pile[depth])))
    found = next((place for place in shuffled if place > depth and pile[place] == card), None)
    if found is None:
        raise IllegalMove(together(refusal, *_places(state, card)))
    pile[depth], pile[found] = card, pile[depth]
    state.restack(card.deck, pile[places.start : places.stop])


def _places(state: State, card: Card) -> Iterator[Message]:
    for number, stone in enumerate(state.stones, 1):
        if card in cards_at([stone]):
            yield Message("totten-card-at-stone", stone=number)
    if card in state.discard:
        yield Message("totten-card-discarded")
    for seat, hand in enumerate(state.hands):
        if card in hand:
            yield Message("totten-card-in-hand", seat=seat)
    if card in state.decks[card.deck]:
        yield Message("totten-card-in-deck")


def with_hindsight(first_hand: Sequence[Card], seat: int, history: Sequence[Event]) -> list[Event]:
    """Names each of the seat's unknown draws that can only have been a card that it played."""
    named, hand = list(history), list(first_hand)
    # By deck, the draws that its unknown cards came from. None is one of several.
    sources: dict[Deck, list[int | None]] = {deck: [] for deck in DECKS}
    for when, event in enumerate(history):
        if event.seat != seat or not (card := event.card):
            continue
        if event.kind == "draw":
            if card.is_known:
                hand.append(card)
            else:
                sources[card.deck].append(when)
        elif card in hand:
            hand.remove(card)
        else:
            *others, source = sources[card.deck]
            sources[card.deck] = [None] * len(others)
            if source is not None and not others:
                named[source] = named[source]._replace(card=card)
    return named


@dataclass(slots=True, eq=False)
class _Slot:
    """One card of the deal, which may come to be known."""

    card: Card


def completed(opening: Position, deal: Deal, history: Sequence[Event], chance: Chance) -> State:
    """The same round, with the cards that it never names dealt at random."""
    piles = [[_Slot(card) for card in pile] for pile in (*deal.hands, deal.clan, deal.tactic)]
    moved = _follow(piles, history, opening.rules.edition)
    slots = [slot for pile in piles for slot in pile]
    placed = [*cards_at(opening.stones), *opening.discard, *(slot.card for slot in slots)]
    left = chance.shuffled("unknown cards", unplaced(opening.rules, placed))
    for deck, unknown in UNKNOWN.items():
        cards = (card for card in left if card.deck == deck)
        for slot in [slot for slot in slots if slot.card == unknown]:
            slot.card = next(cards)
    a, b, clan, tactic = (tuple(slot.card for slot in pile) for pile in piles)
    hands = tuple(sorted(a, key=by_number)), tuple(sorted(b, key=by_number))
    state = State.start(opening, Deal(hands, clan, tactic))
    for event, which in zip(history, moved, strict=True):
        if event.is_concession:
            state.concede(event.seat, event.kind, event.whole)
        elif not event.automatic:
            state.apply(RETURNS[which.card] if which and event.kind == "return" else event.move)
    return state


def _follow(
    piles: list[list[_Slot]], history: Sequence[Event], edition: Edition
) -> list[_Slot | None]:
    """The card of the deal that each event moved. Those that it shows get their names."""
    *hands, clan, tactic = (pile.copy() for pile in piles)
    decks: dict[Deck | None, list[_Slot]] = {"clan": clan, "tactic": tactic}
    moved: list[_Slot | None] = []
    for event in history:
        hand, slot = hands[event.seat], None
        card = event.card or (UNKNOWN[event.deck] if event.deck else None)
        if card and event.kind == "draw":
            hand.append(slot := decks[card.deck].pop(0))
        elif card:
            wanted = (card, UNKNOWN[card.deck])
            hand.remove(slot := next(s for each in wanted for s in hand if s.card == each))
            if event.kind == "return":
                edition.put_back(decks[card.deck], slot)
        if slot and card and card.is_known:
            slot.card = card
        moved.append(slot)
    return moved
