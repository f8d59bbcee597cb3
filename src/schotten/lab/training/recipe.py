"""The numbers with which the shipped weights were trained."""

from dataclasses import dataclass, replace

from schotten.engine.totten.rules.state import State, blank_state
from schotten.totten.editions import BATTLE_LINE, SCHOTTEN_TOTTEN, Edition

GAMES_A_JOB = 32
# Each sample is learned about one and a half times. More than that overfits.
BATCHES_A_JOB, BATCH = 4, 512
REMEMBERED_SAMPLES = 120_000
WEIGHT_DECAY = 0.03
# TD(lambda): how much of a target comes from the rest of the game, not from the next estimate.
TRACE = 0.5

# The policy learns from one game a job, and so takes longer steps.
POLICY_RATE_FACTOR, POLICY_DECAY = 6, 0.003

CHECKPOINTS = 20
CURVE_DEALS = 500
CALIBRATION_GAMES = 1000
HAND_MODEL_RATES = (0.01, 0.003, 0.001, 0.0003)

# The spread of each layer's first, random weights. The others start at zero.
FIRST_SPREADS = {
    "stone_table": 0.05,
    "stone_to_summary": 0.15,
    "stone_to_owner": 0.1,
    "hand_table": 0.02,
    "summary_to_board": 0.12,
    "board_to_top": 0.15,
    "top_to_value": 0.1,
    "move_table": 0.1,
    "summary_to_move": 0.15,
}


@dataclass(frozen=True, slots=True)
class Stage:
    name: str
    tactics: bool
    games: int
    expert_share: float
    first_rate: float  # it falls in a straight line to zero
    hand_model_games: int
    curve_deals: int = CURVE_DEALS
    calibration_games: int = CALIBRATION_GAMES
    decay: float = WEIGHT_DECAY
    edition: Edition = SCHOTTEN_TOTTEN

    def blank(self) -> State:
        return blank_state(tactics=self.tactics, edition=self.edition)

    def scaled(self, share: float) -> "Stage":
        def part(number: int) -> int:
            return max(1, round(number * share))

        deals = min(self.curve_deals, 10 * part(self.curve_deals))
        return replace(
            self,
            games=part(self.games),
            hand_model_games=part(self.hand_model_games),
            curve_deals=deals,
            calibration_games=min(self.calibration_games, 10 * part(self.calibration_games)),
        )


# Each stage starts from the network of the one before.
STAGES = (
    Stage("clan", False, 800_000, 0.12, 1.6e-3, 16_000),
    Stage("tactics", True, 256_000, 0.3, 1.2e-3, 8_000),
    Stage("battle_line", True, 64_000, 0.3, 4e-4, 8_000, edition=BATTLE_LINE),
)
# To train finished weights further: each stage starts from the network for its own variant,
# and Battle Line's from the tactic one if it has none.
FURTHER_STAGES = (
    Stage("clan", False, 2_000_000, 0.12, 6e-4, 32_000, decay=0.015),
    Stage("tactics", True, 1_200_000, 0.3, 7e-4, 32_000, decay=0.015),
    Stage("battle_line", True, 120_000, 0.3, 2.5e-4, 12_000, 150, decay=0.015, edition=BATTLE_LINE),
)
