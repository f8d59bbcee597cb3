"""A round in progress, hidden cards and all, and the steps of a turn.

    base and tactic variants:  play (Recruiter: draw, return), claim, draw
    expert variant:            claim, play (Recruiter: draw, return), draw

Each step calls the next until a player has to decide. Moves arrive here already checked.
"""

from bisect import insort
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from schotten.totten.cards import DECKS, JOKER, Card, Deck, bits, by_number
from schotten.totten.consequences import lay
from schotten.totten.history import Event, as_dealt, shared_event
from schotten.totten.moves import Move
from schotten.totten.position import Deal, Position, Rules
from schotten.totten.proof import available_cards, threat
from schotten.totten.referee import why_it_stands
from schotten.totten.results import Result, leader, stones_held, victory
from schotten.totten.situation import Phase
from schotten.totten.stones import Stone, with_card
from schotten.totten.tactics import recruiter_draws

# As threats: a set of cards that is never all available, and one that always is.
UNTRIED, NO_CLAIM = -1, 0


@dataclass(slots=True, kw_only=True)
class State:
    opening: Position
    deal: Deal
    rules: Rules
    turn: int
    stones: list[Stone]
    discard: list[Card]
    hands: list[list[Card]]  # sorted
    decks: dict[Deck, list[Card]]  # top card first
    tactics_played: list[int]
    jokers_played: list[bool]
    passes: int
    available: int  # the clan cards that are not face up
    history: list[Event] = field(default_factory=list)
    phase: Phase = "play"
    draws_left: int = 0
    returns_left: int = 0
    result: Result | None = None
    # Two tables, per seat and stone, that spare most of a turn's work. `_set_stone` keeps them.
    has_room: list[list[bool]] = field(default_factory=list)
    # Cards that stop a claim: it needs no new proof while all of them are still available.
    threats: list[list[int]] = field(default_factory=list)
    # The start of the history as each seat saw it, so that a view masks only what is new.
    seen: dict[int | None, tuple[Event, ...]] = field(default_factory=dict, compare=False)

    def __post_init__(self) -> None:
        if not self.has_room:
            self.has_room = [[False] * len(self.stones) for _ in self.hands]
            self.threats = [[NO_CLAIM] * len(self.stones) for _ in self.hands]
            for number, stone in enumerate(self.stones, 1):
                self._set_stone(number, stone)

    @classmethod
    def start(cls, opening: Position, deal: Deal) -> "State":
        state = cls(
            opening=opening,
            deal=deal,
            rules=opening.rules,
            turn=opening.turn,
            stones=list(opening.stones),
            discard=list(opening.discard),
            hands=[list(hand) for hand in deal.hands],
            decks={"clan": list(deal.clan), "tactic": list(deal.tactic)},
            tactics_played=list(opening.tactics_played),
            jokers_played=list(opening.jokers_played),
            passes=opening.passes,
            available=available_cards(opening.stones, opening.discard),
        )
        if result := victory(state.stones, 0) or victory(state.stones, 1):
            state._finish(result)
        else:
            state._start_turn()
        return state

    def copy(self) -> "State":
        return replace(
            self,
            stones=self.stones.copy(),
            discard=self.discard.copy(),
            hands=[hand.copy() for hand in self.hands],
            decks={deck: cards.copy() for deck, cards in self.decks.items()},
            tactics_played=self.tactics_played.copy(),
            jokers_played=self.jokers_played.copy(),
            history=self.history.copy(),
            has_room=[row.copy() for row in self.has_room],
            threats=[row.copy() for row in self.threats],
            seen=self.seen.copy(),
        )

    @property
    def hand(self) -> list[Card]:
        return self.hands[self.turn]

    @property
    def deck_sizes(self) -> tuple[int, int]:
        return len(self.decks["clan"]), len(self.decks["tactic"])

    def room(self, seat: int) -> list[bool]:
        return self.has_room[seat]

    @property
    def next_starter(self) -> int:
        """Of the round after this finished one."""
        assert self.result
        return self.rules.edition.next_starter(self.opening.turn, self.result.winner)

    def as_dealt(self, deck: Deck) -> range:
        return as_dealt(self.history, deck, len(self.deal.pile(deck)), self.rules.edition)

    def restack(self, deck: Deck, order: Sequence[Card]) -> None:
        """Puts the cards that lie `as_dealt` in another order, as if they had been shuffled so."""
        places, piles = self.as_dealt(deck), {each: self.deal.pile(each) for each in DECKS}
        self.decks[deck][places.start : places.stop] = order
        piles[deck] = (*piles[deck][: len(piles[deck]) - len(places)], *order)
        self.deal = replace(self.deal, clan=piles["clan"], tactic=piles["tactic"])

    def apply(self, move: Move) -> None:
        kind, card, number, _, deck = move
        if card is not None:
            if kind == "return":
                self._return(card)
            elif card.colour and number:
                self._play_clan(card, number)
            else:
                self._play_tactic(move, card)
        elif deck is not None:
            self._draw(deck, automatic=False)
            self._draw_step(self.phase)
        elif number is not None:
            self._claim(number, automatic=False)
            self._finish_if_won()
        elif kind == "pass":
            self.history.append(Event(self.turn, kind))
            self.passes += 1
            self._after_playing()
        else:
            self.history.append(Event(self.turn, kind))
            self._after_claiming()

    def concede(self, seat: int, reason: str, whole: bool) -> None:
        self.history.append(Event(seat, reason, whole=whole))
        self._finish(Result(1 - seat, reason, stones_held(self.stones)))

    # The order of a turn.

    def _start_turn(self) -> None:
        if self.rules.expert:
            self._claim_step()
        else:
            self.phase = "play"

    def _after_playing(self) -> None:
        if self.rules.expert:
            self._draw_step("draw")
        else:
            self._claim_step()

    def _claim_step(self) -> None:
        if self.rules.claims == "manual":
            self.phase = "claim"
        elif not (self._claim_all() and self._finish_if_won()):
            self._after_claiming()

    def _after_claiming(self) -> None:
        if self.rules.expert:
            self.phase = "play"
        else:
            self._draw_step("draw")

    def _draw_step(self, phase: Phase) -> None:
        """Recruiter's draws or the turn's own. The player chooses only between two decks."""
        clan, tactic = self.decks["clan"], self.decks["tactic"]
        while self.draws_left:
            if clan and tactic:
                self.phase = phase
                return
            self._draw("clan" if clan else "tactic", automatic=True)
        if phase == "recruit":
            self._return_step()
        else:
            self._end_turn()

    def _return_step(self) -> None:
        if self.returns_left:
            self.phase = "return"
        else:
            self._after_playing()

    def _end_turn(self) -> None:
        if self.passes == 2:
            held = stones_held(self.stones)
            self._finish(Result(leader(held), "passes", held))
        else:
            self.turn = 1 - self.turn
            self._start_turn()

    def _finish_if_won(self) -> bool:
        if result := victory(self.stones, self.turn):
            self._finish(result)
        return result is not None

    def _finish(self, result: Result) -> None:
        self.result, self.phase = result, "over"
        self.draws_left = self.returns_left = 0

    # What happens to the cards.

    def _play_clan(self, card: Card, number: int) -> None:
        seat = self.turn
        self.hands[seat].remove(card)
        self.passes = 0
        self.history.append(shared_event(seat, "play", card, number))
        self.available &= ~card.bit
        self._set_stone(number, with_card(self.stones[number - 1], seat, card))
        self.draws_left = 1 if self.decks["clan"] or self.decks["tactic"] else 0
        self._after_playing()

    def _play_tactic(self, move: Move, card: Card) -> None:
        seat, (kind, _, number, target, _) = self.turn, move
        self.hands[seat].remove(card)
        self.passes = 0
        self.tactics_played[seat] += 1
        self.jokers_played[seat] |= card == JOKER
        stones, origin, discarded = lay(self.stones, seat, move)
        self.history.append(shared_event(seat, kind, card, number, target, None, False, origin))
        self.discard += discarded
        for changed in filter(None, (origin, number)):
            self._set_stone(changed, stones[changed - 1])

        if kind == "recruiter":
            self.draws_left = recruiter_draws(self)
            self.returns_left = self.draws_left - 1
            self._draw_step("recruit")
        else:
            self.draws_left = 1 if any(self.deck_sizes) else 0
            self._after_playing()

    def _set_stone(self, number: int, stone: Stone) -> None:
        index = number - 1
        self.stones[index] = stone
        (a, b), size, is_open = stone.cards, stone.size, stone.owner is None
        self.has_room[0][index] = is_open and len(a) < size
        self.has_room[1][index] = is_open and len(b) < size
        self.threats[0][index] = UNTRIED if is_open and len(a) == size else NO_CLAIM
        self.threats[1][index] = UNTRIED if is_open and len(b) == size else NO_CLAIM

    def _draw(self, deck: Deck, automatic: bool) -> None:
        """The only way out of a deck. The deal, or `replay.stack`, has named the card."""
        card = self.decks[deck].pop(0)
        insort(self.hands[self.turn], card, key=by_number)
        self.draws_left -= 1
        self.history.append(shared_event(self.turn, "draw", card, None, None, deck, automatic))

    def _return(self, card: Card) -> None:
        self.hand.remove(card)
        self.rules.edition.put_back(self.decks[card.deck], card)
        self.returns_left -= 1
        self.history.append(Event(self.turn, "return", card, deck=card.deck))
        self._return_step()

    def _claim_all(self) -> bool:
        """Claims every stone that the player can, and says whether there was any."""
        seat, face_up, claimed = self.turn, ~self.available, False
        threats = self.threats[seat]
        for index, known in enumerate(threats):
            if known and known & face_up:
                if (cards := threat(self.stones[index], seat, self.available)) is not None:
                    threats[index] = bits(cards)
                else:
                    self._claim(index + 1, automatic=True)
                    claimed = True
        return claimed

    def _claim(self, number: int, automatic: bool) -> None:
        seat, stone = self.turn, self.stones[number - 1]
        reason = why_it_stands(stone, seat, self.available)
        self._set_stone(number, Stone(stone.cards, stone.modes, stone.first, seat, stone.edition))
        self.history.append(Event(seat, "claim", stone=number, automatic=automatic, reason=reason))
