"""Which rows of the weight tables belong to which feature. A weights file says the same of itself.

The order is the one in which the `describe` routines add them. Give a feature a new name if its
meaning changes, so that weights which learned the old meaning are refused.
"""

from collections.abc import Mapping, Sequence

from schotten.engine.totten.network import hand_features as hand
from schotten.engine.totten.network import hand_model as model
from schotten.engine.totten.network import move_features as move
from schotten.engine.totten.network import stone_features as stone
from schotten.engine.totten.network import tactic_features as tactic
from schotten.engine.totten.network.features import rows_of

# A table's features by name, each with the sizes of its axes.
Layout = Mapping[str, Sequence[int]]

_KINDS = "sum", "run", "colour", "same_strength", "colour_run"


def _side(whose: str) -> Layout:
    first = {f"{whose}_total": stone.TOTAL, f"{whose}_run": stone.RUN_PROSPECT}
    return first | {f"{whose}_{kind}": stone.PROSPECT for kind in _KINDS[2:]}


LAYOUTS: dict[str, Layout] = {
    "stone_table": {
        "owner": stone.OWNER,
        "room": stone.ROOM,
        "stage": stone.STAGE,
        **_side("my"),
        **_side("their"),
        **{f"race_for_{kind}": stone.RACE for kind in _KINDS},
        "floor_to_ceiling": stone.RANKS,
        "ceiling_to_ceiling": stone.RANKS,
        "ceiling_to_floor": stone.RANKS,
        "their_bar": stone.BAR,
        "my_bar": stone.BAR,
        "wait": stone.WAIT,
        "claim": stone.CLAIM,
        "wilds": tactic.WILDS,
        "modes_and_ruses": tactic.MODES_AND_RUSES,
        "threat": tactic.THREAT,
        "my_wild": tactic.MY_WILD,
        "their_wilds": tactic.THEIR_WILDS,
        "their_best_wild": tactic.THEIR_BEST_WILD,
        "sums": tactic.SUMS,
        "steal": tactic.STEAL,
        "exposure": tactic.EXPOSURE,
    },
    "hand_table": {
        "step": hand.STEP,
        "deck": hand.DECK,
        "places": hand.PLACES,
        "empty_sides": hand.EMPTY_SIDES,
        "spare_places": hand.SPARE_PLACES,
        "useful_cards": hand.USEFUL_CARDS,
        "waiting_moves": hand.WAITING_MOVES,
        "my_outs": hand.OUTS,
        "their_outs": hand.OUTS,
        "conflicts": hand.CONFLICTS,
        "card_future": hand.CARD_FUTURE,
        "card_strength": hand.CARD_STRENGTH,
        "tactics_held": hand.TACTICS_HELD,
        "jokers_left": hand.JOKERS_LEFT,
        "unseen_wilds_and_blind": hand.UNSEEN_TACTICS,
        "unseen_ruses": hand.UNSEEN_TACTICS,
        "tactic_card": hand.TACTIC_CARD,
    },
    "move_table": {
        "card": move.CARD,
        "tactic_timing": move.TACTIC_TIMING,
        "card_future": hand.CARD_FUTURE,
        "card_strength": hand.CARD_STRENGTH,
        "demand": move.DEMAND,
        "proves": move.PROVES,
        "place": move.PLACE,
        "timing": move.TIMING,
        "stakes": move.STAKES,
        "target": move.TARGET,
        "misfit": move.MISFIT,
        "finish": move.FINISH,
        "sacrifice": move.SACRIFICE,
        "rank_to_ceiling": stone.RANKS,
        "fit": move.FIT,
        "loss": move.LOSS,
        "gain": move.GAIN,
        **dict.fromkeys(_KINDS[2:], stone.PROSPECT),
        "floor_to_ceiling": stone.RANKS,
        "ceiling_to_ceiling": stone.RANKS,
    },
    "log_odds": {
        "strength": model.STRENGTH,
        "future": model.FUTURE,
        "fit": model.FIT,
        "fit_by_stage": model.FIT_BY_STAGE,
        "spoils": model.SPOILS,
    },
}


def blocks(layout: Layout) -> dict[str, slice]:
    """Each feature's rows."""
    found, start = {}, 0
    for name, sizes in layout.items():
        found[name] = slice(start, start := start + rows_of(sizes))
    return found


def used_rows(layer: str) -> int | None:
    """A table has some rows to spare. Any other layer is used whole, and has None."""
    return rows_of(*LAYOUTS[layer].values()) if layer in LAYOUTS else None
