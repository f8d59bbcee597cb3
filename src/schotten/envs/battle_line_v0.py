"""Battle Line for learners. Action number `n` is the move `MOVES[n]`, in every variant."""

from schotten.envs.totten_encoding import BattleLineEncoding
from schotten.envs.totten_kit import Kit

__all__ = ["MOVES", "action_mask", "action_of", "batch", "env", "observe", "parts", "raw_env"]

_KIT = Kit(BattleLineEncoding)

MOVES = BattleLineEncoding.moves
observe = BattleLineEncoding.observe
action_mask = BattleLineEncoding.mask
parts = BattleLineEncoding.parts
action_of, batch = _KIT.action_of, _KIT.batch
env = raw_env = _KIT.env  # the second is PettingZoo's name for an environment with no wrappers
