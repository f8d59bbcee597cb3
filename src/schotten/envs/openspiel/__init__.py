"""Importing this registers `schotten_totten`, `schotten_battle_line` and `schotten_rennen`."""

from schotten.core.extras import require

require("pyspiel", "openspiel")

from schotten.envs.openspiel import rennen, totten  # noqa: E402

__all__: list[str] = []

totten.TottenGame.register()
totten.BattleLineGame.register()
rennen.RennenGame.register()
