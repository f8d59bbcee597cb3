"""`schotten train`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from schotten.cli.common import Refusal, checking
from schotten.cli.options import Cluster
from schotten.core.chance import check_seed

MOST_JOBS, LARGEST_SCALE = 256, 1000

Folder = Annotated[
    Path, Argument(metavar="DIR", help="A new folder, or that of a run to go on with.")
]
Seed = Annotated[int | None, Option(metavar="N", help="Fixes the run; 0 by default.")]
Scale = Annotated[float | None, Option(metavar="X", help="Play X times as many games as usual.")]
Origin = Annotated[
    Path | None,
    Option("--from", metavar="DIR", help="Train the weights in this folder further."),
]
Jobs = Annotated[
    int | None,
    Option(metavar="N", min=1, max=MOST_JOBS, help="Self-play jobs at once; 1, or one a worker."),
]


def train(
    folder: Folder,
    seed: Seed = None,
    scale: Scale = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    origin: Origin = None,
) -> None:
    """Train the Totten champion by self-play.

    DIR gets the weights, a checkpoint and the learning curve. Stop it at any time: the same
    command goes on from there. From nothing, a run takes about 30 minutes on one core.
    """
    from schotten.lab.cluster import check_address
    from schotten.lab.training.run import CHECKPOINT, Run
    from schotten.terminal.training import watch

    if scale is not None and not 0 < scale <= LARGEST_SCALE:
        raise Refusal(f"--scale is above 0 and at most {LARGEST_SCALE}, not {scale}.")
    if folder.exists() and not folder.is_dir():
        raise Refusal(f"{folder} is a file: name a folder.")
    if folder.exists() and any(folder.iterdir()) and not (folder / CHECKPOINT).exists():
        raise Refusal(f"{folder} holds other files and no checkpoint: name a new folder.")
    with checking():
        if cluster is not None:
            check_address(cluster)
        run = Run(folder, check_seed(seed or 0), scale or 1.0, origin)
    begun = run.standing
    if seed not in (None, begun.seed) or scale not in (None, begun.scale):
        raise Refusal(
            f"The run in {folder} has --seed {begun.seed} --scale {begun.scale:g}: "
            "leave those options out to go on with it, or name a new folder."
        )
    if origin and str(origin.resolve()) != begun.origin:
        raise Refusal(
            f"The run in {folder} began from {begun.origin or 'nothing'}: "
            "leave --from out to go on with it, or name a new folder."
        )
    folder.mkdir(parents=True, exist_ok=True)
    watch(run, jobs, cluster)
