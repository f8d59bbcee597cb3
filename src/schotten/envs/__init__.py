"""Both games for learners: PettingZoo, Gymnasium, OpenSpiel, and batches on the compiled engine."""

from importlib.util import find_spec

from schotten.envs import battle_line_v0, rennen_v0, totten_v0
from schotten.envs.batch import Batch, Step

__all__ = ["Batch", "Step", "battle_line_v0", "rennen_v0", "totten_v0"]

if find_spec("gymnasium"):
    import gymnasium

    for _game in ("Totten", "BattleLine", "Rennen"):
        # The usual wrappers would hide `action_masks`, and the environment makes their checks.
        gymnasium.register(
            f"{_game}-v0",
            f"schotten.envs.gym:{_game}Env",
            order_enforce=False,
            disable_env_checker=True,
        )
