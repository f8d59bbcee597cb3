"""Either game as a PettingZoo environment."""

import copy
from typing import Any, Self

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from schotten.core.protocols import View
from schotten.envs.encoding import Encoding, Vector
from schotten.envs.episodes import RENDER_MODES, Episodes


class TurnEnv(AECEnv):  # type: ignore[misc]
    """`player_0` is seat A. A turn can take several steps, and rewards come when the game ends."""

    def __init__(self, encoding: Encoding, render_mode: str | None = None) -> None:
        super().__init__()
        self._episodes = Episodes(encoding, render_mode)
        self.render_mode = render_mode
        self.metadata = {
            "name": f"schotten_{encoding.name}_v0",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(encoding.players)]
        self.agents: list[str] = []
        self.agent_selection = self.possible_agents[0]  # so that an early `last()` asks for a reset
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(encoding.actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, encoding.highs(), dtype=np.int8),
                action_mask=spaces.Box(0, 1, (encoding.actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._episodes.start(seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._select_agent()

    def agent_iter(self, max_iter: int = 2**63) -> Any:
        self._episodes.check_started()  # or the caller's loop would silently do nothing
        return super().agent_iter(max_iter)

    def step(self, action: Any) -> None:
        game, encoding = self._episodes.game, self._episodes.encoding
        if not self.agents:
            raise RuntimeError("The game is over: call reset() for another.")
        if game.is_over or self.truncations[self.agent_selection]:  # a wrapper may truncate
            self._truncate_the_rest()
            self._was_dead_step(action)
            return
        encoding.play(game, action)
        if game.is_over:
            self.rewards = dict(zip(self.agents, encoding.rewards(game.view(None)), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        self._select_agent()

    def _truncate_the_rest(self) -> None:
        """Nobody can play on without the agent that is leaving."""
        for agent in self.agents:
            self.truncations[agent] |= not self.terminations[agent]

    def _select_agent(self) -> None:
        self.agent_selection = self.possible_agents[self._episodes.game.player or 0]
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Vector]:
        view, encoding = self.view(agent), self._episodes.encoding
        return {"observation": encoding.observe(view), "action_mask": encoding.mask(view)}

    def view(self, agent: str) -> View:
        """What the agent may know, as a bot takes it."""
        if agent not in self.possible_agents:
            raise ValueError(f"The agents are {', '.join(self.possible_agents)}, not {agent!r}.")
        return self._episodes.game.view(self.possible_agents.index(agent))

    def record(self) -> str:
        """The game as text, hidden cards included."""
        return self._episodes.game.record()

    def render(self) -> str | None:
        """The board as a spectator sees it."""
        return self._episodes.render(self.render_mode, None)

    def close(self) -> None:
        """There is nothing to release."""

    def __copy__(self) -> Self:
        return copy.deepcopy(self)
