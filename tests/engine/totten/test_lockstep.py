import typing

import pytest

from schotten.totten.moves import MoveKind
from tests.engine.totten.lockstep import play_in_lockstep
from tests.totten.tables import BATTLE_LINES, VARIANTS

TACTIC_KINDS = {"recruiter", "strategist", "banshee", "traitor", "return", "draw"}


@pytest.mark.parametrize(
    "variant", VARIANTS + BATTLE_LINES, ids=lambda v: "-".join(map(str, v.values()))
)
def test_rules_and_engine_agree_move_for_move(variant):
    kinds = set().union(*(play_in_lockstep(seed, **variant) for seed in range(75)))
    expected = set(typing.get_args(MoveKind))
    expected -= set() if variant["tactics"] else TACTIC_KINDS
    expected -= set() if variant["claims"] == "manual" else {"claim", "done"}
    assert kinds == expected
