"""What one seat, or a spectator, may know."""

from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from schotten.core.errors import IllegalMove
from schotten.totten import legality, referee, unknown
from schotten.totten.cards import RECRUITER, Card, count_tactics
from schotten.totten.consequences import Consequence, consequence
from schotten.totten.history import Event, seen_by
from schotten.totten.memory import Buried, Memory, recall
from schotten.totten.moves import Move
from schotten.totten.notation.writing import Round
from schotten.totten.position import Deal, Position, Rules, deal_seen_by, unplaced
from schotten.totten.results import Result, total_scores
from schotten.totten.series import Series
from schotten.totten.situation import Phase
from schotten.totten.stones import Stone, cards_at


@dataclass(frozen=True, slots=True, kw_only=True)
class Observation:
    """All that a `View` holds. Pairs are per seat, A first, except `deck_sizes`."""

    game: ClassVar[str] = "totten"
    players: ClassVar[int] = 2

    seat: int | None
    player: int | None
    winner: int | None  # in a match, the match's
    rules: Rules
    phase: Phase
    hand: tuple[Card, ...]  # by colour, then strength; tactic cards last
    hand_sizes: tuple[int, int]
    deck_sizes: tuple[int, int]  # clan, tactic
    stones: tuple[Stone, ...]  # stone 1 is `stones[0]`
    discard: tuple[Card, ...]
    tactics_played: tuple[int, int]
    tactics_held: tuple[int, int]
    jokers_played: tuple[bool, bool]
    passes: int  # in a row, this turn's included
    draws_left: int  # still to come in this turn: Recruiter's, or the one that ends it
    returns_left: int
    known_in_decks: tuple[Buried, ...]  # what this seat put back with Recruiter
    known_in_other_hand: tuple[Card, ...]
    result: Result | None  # of this round
    history: tuple[Event, ...] = field(repr=False)
    opening: Position = field(repr=False)  # what lay face up before the history began
    _deal: Deal = field(repr=False)  # this seat's first hand, and the backs of all other cards
    rounds: int | None = None  # None outside a match
    earlier_rounds: tuple["Observation", ...] = field(default=(), repr=False)  # as each ended

    @property
    def is_over(self) -> bool:
        return self.player is None

    @property
    def round(self) -> int:
        return len(self.earlier_rounds) + 1

    @property
    def results(self) -> tuple[Result, ...]:
        """Of the finished rounds."""
        return tuple(view.result for view in (*self.earlier_rounds, self) if view.result)

    @property
    def scores(self) -> tuple[int, int]:
        return total_scores(self.results)

    @property
    def conceded(self) -> int | None:
        """The seat that gave up the whole match, if one did."""
        return self.history[-1].seat if self.history and self.history[-1].whole else None

    def legal_moves(self) -> list[Move]:
        """This seat's moves; empty unless it is to act."""
        if self.seat is None or self.seat != self.player:
            return []
        if self.knows_hand:
            return legality.legal_moves(self, self.seat)
        moves = legality.legal_moves(self._supposed(), self.seat)
        return moves + unknown.unknown_returns(self.phase, self.hand)

    @property
    def knows_hand(self) -> bool:
        """False if a record left some of this seat's cards unknown."""
        return not self.hand or self.hand[-1].is_known

    def unseen(self) -> list[Card]:
        """The cards that this seat can't place."""
        buried = [card for card, _ in self.known_in_decks]
        known = *self.discard, *self.hand, *self.known_in_other_hand, *buried
        return unplaced(self.rules, [*cards_at(self.stones), *known])

    def _supposed(self) -> Self:
        """Holding each card that an unknown one could be."""
        return replace(self, hand=tuple(unknown.possible_hand(self.hand, self.unseen())))

    def _rounds(self) -> list[Round]:
        views = (*self.earlier_rounds, self)
        return [Round(view.opening, view._deal, view.history) for view in views]

    def room(self, seat: int) -> list[bool]:
        """For each stone, whether `seat` can place a card there."""
        return [stone.has_room(seat) for stone in self.stones]

    def verdicts(self) -> list[referee.Verdict]:
        """For each stone, who may claim it, whoever is to move, and why or why not."""
        return referee.verdicts(self.stones, self.discard)

    def consequence(self, move: Move) -> Consequence:
        """What one of this seat's legal moves leads to, before any card is drawn."""
        if self.seat is None or self.seat != self.player:
            raise IllegalMove("This view's seat is not to act.")
        if self.knows_hand or move not in self.legal_moves():
            with self.rules.edition.wording_faults():
                legality.check(self if self.knows_hand else self._supposed(), self.seat, move)
        return consequence(self, self.seat, move)

    @classmethod
    def _of(cls, series: Series, seat: int | None, earlier: tuple[Self, ...] = ()) -> Self:
        """The one door for hidden information: each field is something that `seat` may know."""
        state = series.state
        a, b = state.hands
        history = state.seen.get(seat, ())
        history = state.seen[seat] = history + seen_by(seat, state.history[len(history) :])
        held = (count_tactics(a), count_tactics(b)) if state.rules.tactics else (0, 0)
        memory = Memory()
        if RECRUITER in state.discard:
            memory = recall(history, seat, state.deck_sizes, state.rules.edition)
        return cls(
            seat=seat,
            player=None if state.result else state.turn,
            winner=series.winner,
            rules=state.rules,
            phase=state.phase,
            hand=() if seat is None else tuple(state.hands[seat]),
            hand_sizes=(len(a), len(b)),
            deck_sizes=state.deck_sizes,
            stones=tuple(state.stones),
            discard=tuple(state.discard),
            tactics_played=(state.tactics_played[0], state.tactics_played[1]),
            tactics_held=held,  # the backs differ
            jokers_played=(state.jokers_played[0], state.jokers_played[1]),
            passes=state.passes,
            draws_left=state.draws_left,
            returns_left=state.returns_left,
            known_in_decks=memory.buried,
            known_in_other_hand=memory.held,
            result=state.result,
            history=history,
            opening=state.opening,
            _deal=deal_seen_by(seat, state.deal),
            rounds=series.rounds,
            earlier_rounds=earlier,
        )
