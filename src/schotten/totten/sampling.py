"""Builds a whole game from one seat's view.

The unknown cards are dealt at random into the places that the seat can't see. Then the history is
undone, event by event, which finds an opening deal that leads there: so a sample has a true record.
"""

from schotten.core.chance import Chance
from schotten.totten import unknown
from schotten.totten.cards import DECKS, TACTIC_CARDS, Card, Deck, by_number
from schotten.totten.history import Event, shared_event
from schotten.totten.memory import recall
from schotten.totten.observation import Observation
from schotten.totten.position import Deal, without
from schotten.totten.proof import available_cards
from schotten.totten.series import Series
from schotten.totten.state import State
from schotten.totten.stones import cards_at

Hands = list[list[Card]]
Decks = dict[Deck, list[Card]]


def sample(view: Observation, chance: Chance) -> Series:
    views = enumerate((*view.earlier_rounds, view), 1)
    *earlier, state = (_sample_round(each, chance, number) for number, each in views)
    # A key of its own, or sampling with the match's seed would show its real later deals.
    later = Chance(chance.seed_for("sampled rounds") if view.rounds else 0)
    return Series(state, tuple(earlier), view.rounds, None, later)


def _sample_round(view: Observation, chance: Chance, number: int) -> State:
    if not _knows_own_cards(view):
        return unknown.completed(*view._rounds()[-1], Chance(chance.seed_for(f"sample {number}")))
    hands, decks = _redeal(view, chance, f"sample {number}")
    deal, history = _undo_history(view, hands, decks)
    return State(
        opening=view.opening,
        deal=deal,
        rules=view.rules,
        turn=view.player or 0,
        stones=list(view.stones),
        discard=list(view.discard),
        hands=[sorted(hand, key=by_number) for hand in hands],
        decks=decks,
        tactics_played=list(view.tactics_played),
        jokers_played=list(view.jokers_played),
        passes=view.passes,
        available=available_cards(view.stones, view.discard),
        history=history,
        phase=view.phase,
        draws_left=view.draws_left,
        returns_left=view.returns_left,
        result=view.result,
    )


def _knows_own_cards(view: Observation) -> bool:
    first = () if view.seat is None else view._deal.hands[view.seat]
    drawn = [event.card for event in view.history if event.deck and event.card]
    return all(card.is_known for card in (*first, *drawn))


def _redeal(view: Observation, chance: Chance, label: str) -> tuple[Hands, Decks]:
    hands = [list(view.hand if seat == view.seat else view.known_in_other_hand) for seat in (0, 1)]
    buried = [card for card, _ in view.known_in_decks]
    known = [*cards_at(view.stones), *view.discard, *hands[0], *hands[1], *buried]
    placed = set(known)
    unseen = (
        [card for card in view.rules.edition.clan_cards if card not in placed],
        without(TACTIC_CARDS, known) if view.rules.tactics else [],
    )
    decks: Decks = {}
    for deck, cards in zip(DECKS, unseen, strict=True):
        pile = chance.shuffled(f"{label} {deck}", cards)
        for hand, size, tactics in zip(hands, view.hand_sizes, view.tactics_held, strict=True):
            held = tactics if deck == "tactic" else size - tactics
            hand += [pile.pop() for _ in range(held - [card.deck for card in hand].count(deck))]
        decks[deck] = pile
    for card, depth in view.known_in_decks:
        decks[card.deck].insert(depth, card)
    return hands, decks


def _undo_history(view: Observation, hands: Hands, decks: Decks) -> tuple[Deal, list[Event]]:
    """An opening deal that leads to these hands and decks, and the history with every card."""
    hands = [hand.copy() for hand in hands]
    decks = {deck: cards.copy() for deck, cards in decks.items()}
    # Those of the opponent's cards that this seat saw go back are for no other draw than their own.
    edition, marked = view.rules.edition, list(view.known_in_other_hand)
    known = dict(recall(view.history, view.seat, view.deck_sizes, edition).moved)
    history = list(view.history)
    for when in reversed(range(len(history))):
        seat, kind, card, _, _, deck, automatic, _, _, _ = history[when]
        hand = hands[seat]
        if when in known:
            (marked.remove if kind == "draw" else marked.append)(known[when])
        if deck is None:
            if card is not None:
                hand.append(card)
            continue
        if kind == "return":
            moved = decks[deck].pop(edition.return_end)
            hand.append(moved)
        else:
            moved = card or known.get(when) or _first_of(deck, hand, marked)
            hand.remove(moved)
            decks[deck].insert(0, moved)
        if card is None:
            history[when] = shared_event(seat, kind, moved, None, None, deck, automatic)
    a, b = (tuple(sorted(hand, key=by_number)) for hand in hands)
    return Deal((a, b), tuple(decks["clan"]), tuple(decks["tactic"])), history


def _first_of(deck: Deck, hand: list[Card], marked: list[Card]) -> Card:
    return next(card for card in (without(hand, marked) if marked else hand) if card.deck == deck)
