"""Perfect play once both decks are empty, as far as the budget reaches."""

import contextlib
from collections.abc import Iterator, Sequence

from schotten.engine.primitives.records import new_record
from schotten.engine.totten.rules.moves import MOVE_LIST
from schotten.engine.totten.rules.playout import step
from schotten.engine.totten.rules.state import State
from schotten.engine.totten.search import endgame
from schotten.engine.totten.search.endgame import MOST_TURNS, SOLVER, Solver
from schotten.search.budget import Budget
from schotten.search.totten.pool import borrowed

WIN, DRAW, LOSS = 1.0, 0.5, 0.0
# The clock is read after this many nodes, about a tenth of a millisecond.
CHUNK_NODES = 2000
# What one unit of effort, a playout, buys here.
NODES_A_PLAYOUT = 4000

_SOLVERS: list[Solver] = []


class OutOfBudget(Exception):
    """The time or the effort ran out before the answer was known."""


class Endgame:
    """Exact answers about the moves of one position. Each can raise `OutOfBudget`."""

    def __init__(self, root: State, solver: Solver, budget: Budget) -> None:
        self._root, self._seat = root, int(root["player"])
        self._solver, self._budget = solver, budget
        self._listed, self._is_new = new_record(MOVE_LIST), True
        self._first_node = int(solver["nodes"])

    @property
    def nodes(self) -> int:
        return int(self._solver["nodes"]) - self._first_node

    def secures(self, move: int, goal: float, turns: int = MOST_TURNS) -> bool:
        """Whether the move forces at least that result, within `turns` more turns."""
        return self._can_force(self._after(self._root, move), goal, turns)

    def outcome(self, move: int) -> float:
        return next((goal for goal in (WIN, DRAW) if self.secures(move, goal)), LOSS)

    def pitfalls(self, move: int, goal: float) -> int:
        """How many of the replies to a move would let the mover reach `goal` after all."""
        after = self._after(self._root, move)
        replies = self._listed["moves"][: self._listed["length"]].tolist()
        return sum(self._can_force(self._after(after, reply), goal) for reply in replies)

    def best_move(self, moves: Sequence[int]) -> int:
        """The quickest win, or else the move that is hardest to answer. Ties go to the first."""
        best = moves[0]
        with contextlib.suppress(OutOfBudget):
            # 1. Look for a win. If the budget ends first, play a move not known to fail.
            for best in moves:
                if self.secures(best, WIN):
                    # 2. Look for a quicker one.
                    return next(
                        move
                        for turns in range(MOST_TURNS + 1)
                        for move in moves
                        if self.secures(move, WIN, turns)
                    )
            # 3. Hold the draw if there is one, and leave the opponent the most ways to go wrong.
            best, most = moves[0], -1
            drawing = []
            for move in moves:
                if self.secures(move, DRAW):
                    drawing.append(move)
                    best = drawing[0]
            for move in drawing or moves:
                if (found := self.pitfalls(move, WIN if drawing else DRAW)) > most:
                    best, most = move, found
        return best

    def _after(self, game: State, move: int) -> State:
        after = game.copy()
        step(after, move, self._listed)
        return after

    def _can_force(self, game: State, goal: float, turns: int = MOST_TURNS) -> bool:
        endgame.start(self._solver, game, self._seat, goal, turns, self._is_new)
        self._is_new = False
        while not self._is_spent():
            if (answer := endgame.go_on(self._solver, CHUNK_NODES)) != endgame.UNDECIDED:
                return bool(answer)
        raise OutOfBudget

    def _is_spent(self) -> bool:
        effort = self._budget.effort
        if effort is None:
            return self._budget.seconds_left() <= 0
        return self.nodes >= effort * NODES_A_PLAYOUT


@contextlib.contextmanager
def exact_search(root: State, budget: Budget) -> Iterator[Endgame]:
    with borrowed(_SOLVERS, SOLVER) as solver:
        yield Endgame(root, solver, budget)
