"""A training run in a folder: each stage's self-play, then its hand model, with checkpoints."""

import math
from collections.abc import Iterator
from concurrent.futures import Executor
from dataclasses import replace
from pathlib import Path

from schotten.core.chance import Chance
from schotten.core.files import replace_file
from schotten.engine.primitives.records import new_record, new_records
from schotten.engine.rng import new_rng
from schotten.engine.totten.network import weights
from schotten.engine.totten.network.duel import duel
from schotten.engine.totten.network.evaluation import EVALUATOR
from schotten.engine.totten.network.hand_model import HAND_MODEL
from schotten.engine.totten.network.selfplay import fit_hand_model
from schotten.lab.training import checkpoint, curve, games, recipe
from schotten.lab.training.calibrating import calibrate
from schotten.lab.training.checkpoint import Point, Standing
from schotten.lab.training.learner import Learner
from schotten.lab.training.recipe import Stage
from schotten.totten.editions import SCHOTTEN_TOTTEN

CHECKPOINT = "checkpoint.npz"


def _file_name(stage: Stage) -> str:
    return weights.file_name(tactics=stage.tactics, edition=stage.edition)


class Run:
    """Goes on from the folder's checkpoint if there is one, whose settings then hold."""

    def __init__(self, folder: Path, seed: int, scale: float, origin: Path | None = None) -> None:
        self.folder, self._learner = folder, Learner(seed)
        self.standing = Standing(seed, scale, origin=str(origin.resolve()) if origin else None)
        if (folder / CHECKPOINT).exists():
            self.standing = checkpoint.restore(folder / CHECKPOINT, self._learner)
        stages = recipe.FURTHER_STAGES if self.standing.origin else recipe.STAGES
        self.stages = [stage.scaled(self.standing.scale) for stage in stages]
        # Read at once, so that weights which can't be used are refused before any work is done.
        self._rivals = {stage: self._read_rival(stage) for stage in self.stages}
        self._errors: list[float] = []

    def _copy_of_origin(self, stage: Stage) -> Path:
        return self.folder / f"origin-{_file_name(stage)}"

    def _read_rival(self, stage: Stage) -> weights.Weights:
        if self.standing.origin and self._copy_of_origin(stage).exists():
            return weights.read(self._copy_of_origin(stage))
        # A run that began before there was a stage for this edition has no copy for it.
        sibling = self._copy_of_origin(replace(stage, edition=SCHOTTEN_TOTTEN))
        folder = Path(self.standing.origin or weights.SHIPPED)
        if self.standing.origin and sibling.exists() and not (folder / _file_name(stage)).exists():
            return weights.read(sibling)
        return weights.in_folder(folder, tactics=stage.tactics, edition=stage.edition)

    def train(self, executor: Executor | None = None, jobs: int = 1) -> Iterator[None]:
        """Yields after each round of `jobs` jobs, when `standing` has moved on."""
        standing = self.standing
        self.save()
        for stage, rival in self._rivals.items():
            # The origin may move or change before the run goes on.
            if standing.origin and not self._copy_of_origin(stage).exists():
                replace_file(self._copy_of_origin(stage), rival.to_bytes())
        for stage in self.stages[standing.stage :]:
            if standing.origin and not standing.games:
                self._learner.adopt(self._rivals[stage].network)
            spacing = math.ceil(stage.games / recipe.CHECKPOINTS)
            while standing.games < stage.games:
                before = standing.games
                self._round(stage, executor, jobs)
                if standing.games // spacing > before // spacing or standing.games >= stage.games:
                    self._measure(stage)
                    self.save()
                yield
            self._finish(stage)
            standing.stage, standing.games = standing.stage + 1, 0
            self.save()

    def games_of(self, number: int) -> int:
        """How many games of a stage have been played."""
        stage, standing = self.stages[number], self.standing
        if number == standing.stage:
            return min(standing.games, stage.games)
        return stage.games if number < standing.stage else 0

    def save(self) -> None:
        checkpoint.save(self.folder / CHECKPOINT, self.standing, self._learner)

    def _seed(self, purpose: str) -> int:
        standing = self.standing
        return Chance.from_seed(standing.seed).seed_for(
            f"{purpose} {standing.stage} {standing.games}"
        )

    def _round(self, stage: Stage, executor: Executor | None, jobs: int) -> None:
        seed, rng = self._seed("play"), new_rng(self._seed("learn"))
        work = [games.Job(stage, self._learner.weights, seed + number) for number in range(jobs)]
        # Every job must be over before the weights that it reads are changed.
        for samples in list((executor.map if executor else map)(games.play, work)):
            rate = stage.first_rate * max(0, 1 - self.standing.games / stage.games)
            self._errors.append(self._learner.learn(samples, stage, rate, rng))
            self.standing.games += recipe.GAMES_A_JOB

    def _measure(self, stage: Stage) -> None:
        score = duel(
            stage.blank(),
            stage.curve_deals,
            self._learner.network,
            self._rivals[stage].network,
            new_records(EVALUATOR, 2),
            new_rng(self._seed("curve")),
        )
        error, self._errors = sum(self._errors) / len(self._errors), []
        self.standing.curve.append(Point(stage.name, self.standing.games, error, score))
        replace_file(self.folder / "curve.csv", curve.as_csv(self.standing.curve))
        replace_file(
            self.folder / "curve.svg", curve.as_svg(self.standing.curve, self.standing.rival)
        )

    def _finish(self, stage: Stage) -> None:
        learned = weights.Weights(self._learner.network, new_record(HAND_MODEL))
        blank, rng = stage.blank(), new_rng(self._seed("tells"))
        share, evaluator = (
            math.ceil(stage.hand_model_games / len(recipe.HAND_MODEL_RATES)),
            new_record(EVALUATOR),
        )
        for rate in recipe.HAND_MODEL_RATES:
            fit_hand_model(blank, share, rate, learned.network, evaluator, learned.hand_model, rng)
        seed = self._seed("calibration")
        fitted = calibrate(
            learned, stage.calibration_games, seed, tactics=stage.tactics, edition=stage.edition
        )
        handicap = self._rivals[stage].handicap if self.standing.origin else 0.0
        learned = replace(learned, calibration=fitted, handicap=handicap)
        replace_file(self.folder / _file_name(stage), learned.to_bytes())
        self._learner.forget_samples()
