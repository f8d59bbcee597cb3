"""An agreed number of rounds, for victory points."""

import operator
from dataclasses import replace
from typing import Self

from schotten.core.chance import Chance, check_seed
from schotten.totten.game import Game
from schotten.totten.moves import Move
from schotten.totten.picture import draw
from schotten.totten.position import Claims, Position, deal
from schotten.totten.results import leader, total_scores
from schotten.totten.state import State
from schotten.totten.view import View
from schotten.totten.writing import write_round

MOST_ROUNDS = 100


class Match:
    """Plays like a game. When a round ends, the next is dealt at once."""

    players = 2

    _rounds: int
    _games: list[Game]  # the rounds begun; none has a seed, which would give the next deals away
    _seed: int | None
    _chance: Chance
    _taken_back: list[Game]  # later rounds that were dealt before a take-back, to be dealt again
    _last_views: dict[int | None, tuple[View, ...]]

    def __init__(
        self,
        *,
        rounds: int = 3,
        seed: int | None = None,
        tactics: bool = False,
        expert: bool = False,
        claims: Claims = "auto",
        starter: int = 0,
    ) -> None:
        if isinstance(rounds, bool) or rounds not in range(1, MOST_ROUNDS + 1):
            raise ValueError(f"A match has 1 to {MOST_ROUNDS} rounds, not {rounds!r}.")
        first = Game(seed=seed, tactics=tactics, expert=expert, claims=claims, starter=starter)
        first._seed = None
        seed = None if seed is None else check_seed(seed)
        self._set_up(operator.index(rounds), [first], seed, Chance.from_seed(seed))

    @classmethod
    def _of(cls, rounds: int, games: list[Game], seed: int | None, chance: Chance) -> Self:
        match = cls.__new__(cls)
        match._set_up(rounds, games, seed, chance)
        return match

    def _set_up(self, rounds: int, games: list[Game], seed: int | None, chance: Chance) -> None:
        self._rounds, self._games, self._seed, self._chance = rounds, games, seed, chance
        self._taken_back, self._last_views = [], {}
        self._deal_if_due()

    @property
    def rounds(self) -> int:
        return self._rounds

    @property
    def round(self) -> int:
        """The round being played, from 1; the last one once the match is over."""
        return len(self._games)

    @property
    def scores(self) -> tuple[int, int]:
        """Each seat's points from the finished rounds."""
        return total_scores(game._state.result for game in self._games if game._state.result)

    @property
    def tags(self) -> dict[str, str]:
        """Free text, saved with the first round."""
        return self._games[0].tags

    @tags.setter
    def tags(self, tags: dict[str, str]) -> None:
        self._games[0].tags = tags

    @property
    def player(self) -> int | None:
        """The seat to act; None when the match is over."""
        return self._games[-1].player

    @property
    def is_over(self) -> bool:
        return self._games[-1].is_over

    @property
    def winner(self) -> int | None:
        """None until the match is over, and on equal points."""
        return leader(self.scores) if self.is_over else None

    def legal_moves(self) -> list[Move]:
        """The moves of the seat to act, each once, in a fixed order."""
        return self._games[-1].legal_moves()

    def play(self, move: Move | str) -> None:
        """Makes a move, or raises `IllegalMove` or `NotationError` and changes nothing."""
        self._games[-1].play(move)
        self._deal_if_due()

    def concede(self, seat: int, reason: str = "resign") -> None:
        """Gives up the round being played; `seat` scores its stones."""
        self._games[-1].concede(seat, reason)
        self._deal_if_due()

    def view(self, seat: int | None) -> View:
        """The view of the round being played, with the match's rounds and scores."""
        view = self._games[-1].view(seat)
        earlier = self._last_views.get(seat, ())
        earlier += tuple(game.view(seat) for game in self._games[len(earlier) : -1])
        self._last_views[seat] = earlier
        return replace(view, winner=self.winner, rounds=self._rounds, earlier_rounds=earlier)

    def copy(self) -> Self:
        """An independent match with the same future cards, in later rounds too."""
        games = [game.copy() for game in self._games]
        twin = self._of(self._rounds, games, self._seed, self._chance)
        twin._taken_back = [game.copy() for game in self._taken_back]
        return twin

    __copy__ = copy

    def record(self) -> str:
        """The rounds begun so far, hidden cards included."""
        return "\n".join(
            write_round(game._state, game.tags, self._seed, f"{number} of {self._rounds}")
            for number, game in enumerate(self._games, 1)
        )

    def __repr__(self) -> str:
        return f"schotten.loads({self.record()!r})"

    def _repr_svg_(self) -> str:
        return draw(self.view(0), self.view(1))

    def _deal_if_due(self) -> None:
        while self._games[-1].is_over and self.round < self._rounds:
            self._games.append(self._taken_back.pop(0) if self._taken_back else self._next_round())

    def _next_round(self) -> Game:
        last = self._games[-1]._state.opening
        opening = Position(last.rules, 1 - last.turn)
        return Game._of(State.start(opening, deal(opening, self._chance, self.round + 1)))
