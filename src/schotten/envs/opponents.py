"""The built-in bots as a batch's opponents. They play on the engine's states, with no views.

The levels that don't search are compiled whole. The others run their own search on each game.
"""

from abc import ABC, abstractmethod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from schotten import bots
from schotten.bots.rennen import habits as rennen_levels
from schotten.bots.rennen import mcts as rennen_mcts
from schotten.bots.rennen import solved
from schotten.bots.totten import champion
from schotten.bots.totten import habits as totten_levels
from schotten.bots.totten import mcts as totten_mcts
from schotten.core.chance import Chance
from schotten.engine.batch import rennen, rennen_habits, totten, totten_habits
from schotten.engine.rennen.tables import Knowledge, Puzzle
from schotten.engine.rennen.values import best_action
from schotten.engine.totten.network.weights import weights_for
from schotten.envs.encoding import DEFAULT_EFFORT
from schotten.search.budget import Budget
from schotten.search.rennen import knowledge_for_effort
from schotten.search.totten.evaluation import workspace_for

Array = NDArray[Any]


class Opponent(ABC):
    def __init__(self, name: str, effort: int | None) -> None:
        if not isinstance(name, str):
            raise TypeError("A batch's opponent is a built-in bot's name, such as 'club'.")
        self.name, self.effort = name, DEFAULT_EFFORT if effort is None else effort
        bots.load(name, effort=self.effort)  # checks both

    @abstractmethod
    def choose(self, games: Array, rngs: Array, rows: Array, chosen: Array) -> None:
        """Sets `chosen[i]` to a move in `games[rows[i]]`, by that game's own generator."""

    def _budget(self, rng: Array) -> Budget:
        seed = Chance(int(rng[0])).seed_for("search")
        rng[0] = seed
        return Budget(seed, 0, int(self.effort))


class TottenOpponent(Opponent):
    def choose(self, games: Array, rngs: Array, rows: Array, chosen: Array) -> None:
        if self.name == "random":
            totten.random_moves(games, rngs, rows, chosen)
        elif level := totten_levels.LEVELS.get(self.name):
            weights = weights_for(games[rows[0]])  # another thread's rows may be undealt
            with workspace_for(weights) as workspace:
                faults, network = np.array(level.using(weights), float), weights.network
                totten_habits.choose(games, rngs, rows, faults, network, workspace, chosen)
        else:
            chosen[:] = [self._search(games[row].copy(), self._budget(rngs[row])) for row in rows]

    def _search(self, root: Any, budget: Budget) -> int:
        if (move := totten.obvious_move(root)) >= 0:
            return move
        root["manual"] = False
        if self.name == "mcts":
            return totten_mcts.most_visited(root, budget, Chance(budget.seed))
        return champion.best_move(root, budget, budget.seed)


class RennenOpponent(Opponent):
    def __init__(self, name: str, effort: int | None) -> None:
        super().__init__(name, effort)
        # By row, since a batch has more tracks than the solver's own shelf has room for.
        self._solved: dict[int, Knowledge] = {}

    def choose(self, games: Array, rngs: Array, rows: Array, chosen: Array) -> None:
        if self.name == "random":
            rennen.random_moves(games, rngs, rows, chosen)
        elif level := rennen_levels.LEVELS.get(self.name):
            habits = level.nerve, level.longest_shot, level.counts_on_risk, level.likes_yellow
            rennen_habits.choose(games, rngs, rows, *habits, rennen_levels.MOOD, chosen)
        else:
            chosen[:] = [self._search(games[row], rngs[row], row) for row in rows.tolist()]

    def _search(self, game: Array, rng: Array, row: int) -> int:
        if self.name == "mcts":
            budget = self._budget(rng)
            return rennen_mcts.most_visited(game, budget, Chance(budget.seed))
        puzzle, is_expert = Puzzle.at(game), self.name == "expert"
        if is_expert:
            puzzle = puzzle.among(2)
        known = self._solved.get(row)
        if known is None or known.puzzle != puzzle:
            known = self._solved[row] = knowledge_for_effort(puzzle, self.effort, threads=1)
        rivals = solved.level_rival(game) if is_expert else solved.rivals(game)
        return best_action(game, known.ends(rivals))
