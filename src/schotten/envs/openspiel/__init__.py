"""Importing this registers the OpenSpiel games `schotten_totten` and `schotten_rennen`."""

from schotten.core.extras import require

require("pyspiel", "openspiel")

from schotten.envs.openspiel import rennen, totten  # noqa: E402

__all__: list[str] = []

totten.TottenGame.register()
rennen.RennenGame.register()
