"""The rounds of a match, hidden cards and all. A lone game is a series of one."""

from dataclasses import dataclass, field, replace

from schotten.core.chance import Chance
from schotten.totten.position import Deal, Position, deal, deal_seen_by
from schotten.totten.results import leader, total_scores
from schotten.totten.state import State

MOST_ROUNDS = 100


@dataclass(slots=True)
class Series:
    state: State  # the round being played, or the last one
    earlier: tuple[State, ...] = ()
    rounds: int | None = None  # None for a lone game
    seed: int | None = None  # for the record
    chance: Chance = Chance(0)  # noqa: RUF009 (it is frozen)
    tags: dict[int, dict[str, str]] = field(default_factory=dict)  # by round
    taken_back: tuple[tuple[Position, Deal], ...] = ()  # later rounds, to be dealt alike again

    @property
    def states(self) -> tuple[State, ...]:
        return (*self.earlier, self.state)

    @property
    def scores(self) -> tuple[int, int]:
        return total_scores(state.result for state in self.states if state.result)

    @property
    def is_conceded(self) -> bool:
        """Whether a seat has given up the whole match."""
        return bool(self.state.history) and self.state.history[-1].whole

    @property
    def winner(self) -> int | None:
        if self.state.result is None:
            return None
        if self.rounds is None or self.is_conceded:
            return self.state.result.winner
        return leader(self.scores)

    def copy(self) -> "Series":
        """Finished rounds never change, so copies share them."""
        tags = {number: dict(tags) for number, tags in self.tags.items()}
        return replace(self, state=self.state.copy(), tags=tags)

    def restarted(self) -> "Series":
        """A copy from before the first move, with the same cards to come."""
        first, *later = ((state.opening, state.deal) for state in self.states)
        fresh = self.copy()
        fresh.state, fresh.earlier = State.start(*first), ()
        fresh.taken_back = (*later, *self.taken_back)
        return fresh

    def deal_if_due(self) -> None:
        while self.state.result and len(self.states) < (self.rounds or 1) and not self.is_conceded:
            if self.taken_back:
                opening, cards = self.taken_back[0]
            else:
                opening = Position(self.state.rules, self.state.next_starter)
                cards = deal(opening, self.chance, len(self.states) + 1)
                if self.state.deal.has_unknown:  # the real round had its own cards
                    cards = deal_seen_by(None, cards)
            self.earlier, self.taken_back = self.states, self.taken_back[1:]
            self.state = State.start(opening, cards)
