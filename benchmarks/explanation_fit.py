"""Fits the model that chooses which of Totten's true findings are told, and writes its weights.

Each line of the labels' file is a real mistake: a record of the game so far, the two moves, the
chances of the moves that beat the played one, and labels for some of its true sentences. They are
model-labelled, as coach_reader.md describes. `--sheet` prints fresh mistakes for a reader instead.
"""

import argparse
import json
import lzma
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from coach_explanations import VARIANTS, mistakes, show_board
from scipy import optimize, sparse

import schotten
from schotten.coach.ledger import MISTAKE
from schotten.coach.totten.advice import ranking
from schotten.coach.totten.review import decide, redeals, usual_effort
from schotten.coach.totten.why import weighing
from schotten.coach.totten.why.comparing import Comparison
from schotten.coach.totten.why.costs import costs
from schotten.coach.totten.why.evidence import evidence
from schotten.coach.totten.why.merits import merits
from schotten.core.messages import catalogue
from schotten.search.budget import Budget
from schotten.totten import Move

LABELS = Path(__file__).with_name("explanation_labels.jsonl.xz")
NAMES = [name for name in catalogue() if name.startswith("why-")]
# The chances that each label stands for. The last says only that a sentence doesn't mislead.
LETTERS, MEANINGS = "EWMN", np.array([*np.eye(3), [1, 1, 0]])
# A sentence's weights are the sum of three parts: one for all, one for its kind, and its own. These
# are their priors' standard deviations. So a rare sentence is judged like the others of its kind.
SPREADS = np.array([1, 0.35, 0.35])
# The constant term may differ this many times more.
CONSTANT = 2.5
FOLDS = 5


class Row(NamedTuple):
    """One labelled sentence."""

    case: int
    is_cost: bool
    name: int
    kind: int
    label: int
    figures: list


def key(finding):
    return " ".join([finding.says.name.removeprefix("why-"), *map(str, finding.focus)])


def comparison(case):
    game = schotten.loads(case["record"])
    view, moves = game.view(game.player), tuple(map(Move.parse, case["moves"]))
    chances = {Move.parse(move): chance for move, chance in case["chances"].items()}
    return Comparison(view, moves, chances, redeals(view, chances[moves[1]] - chances[moves[0]]))


def sheet(variant, seed):
    """One game's mistakes, each with all of its true sentences and its line for the file."""
    for number, step in enumerate(mistakes(variant, seed), 1):
        view, played = step.view, step.decision.played.move
        chances = dict(ranking(view, Budget(seed, 0, usual_effort(view)), played).moves)
        decision = decide(view, played, chances, least=MISTAKE)
        if decision.explanation:
            case = {
                "record": view.sample(0).record(),
                "moves": [str(played), str(decision.best.move)],
                "chances": {str(m): c for m, c in chances.items() if c >= chances[played]},
            }
            both = comparison(case)
            found = {key(each): each.says for each in (*costs(both), *merits(both))}
            show_board(number, replace(step, decision=decision))
            print(*(f"{name}: {says}" for name, says in found.items()), sep="\n")
            print(json.dumps(case | {"labels": dict.fromkeys(found, "?")}), end="\n\n")


def rows_of(number, line):
    case = json.loads(line)
    both = comparison(case)
    found = [(True, each) for each in costs(both)] + [(False, each) for each in merits(both)]
    evidences = evidence(both, [each for _, each in found])
    return [
        Row(
            number,
            is_cost,
            NAMES.index(each.says.name),
            each.kind.value,
            LETTERS.index(case["labels"][key(each)]),
            [*figures.values()],
        )
        for (is_cost, each), figures in zip(found, evidences, strict=True)
        if key(each) in case["labels"] and not each.is_settled
    ]


def fit(rows):
    """By sentence, label and figure."""
    figures, labels = np.array([r.figures for r in rows], float), MEANINGS[[r.label for r in rows]]
    names, width = np.array([row.name for row in rows]), figures.shape[1]
    kinds = np.zeros(len(NAMES), int)
    kinds[names] = [row.kind for row in rows]
    parts = [np.ones((len(NAMES), 1)), np.eye(kinds.max() + 1)[kinds], np.eye(len(NAMES))]
    mixing = np.hstack([spread * part for spread, part in zip(SPREADS, parts, strict=True)])
    scale = np.array([CONSTANT, *[1] * (width - 1)])
    places = np.arange(len(rows)).repeat(width), (names[:, None] * width + range(width)).ravel()
    design = sparse.csr_array((figures.ravel(), places), (len(rows), len(NAMES) * width))

    def weights(free):
        return np.tensordot(mixing, free.reshape(-1, width, 3), 1) * scale[:, None]

    def cost(free):
        chances = weighing.label_chances(design @ weights(free).reshape(-1, 3))
        likelihood = (chances * labels).sum(axis=1, keepdims=True)
        errors = chances - chances * labels / likelihood
        slope = (design.T @ errors).reshape(-1, width, 3) * scale[:, None]
        surprise = -np.log(likelihood).sum()
        return surprise + free @ free / 2, np.tensordot(mixing.T, slope, 1).ravel() + free

    start = np.zeros(mixing.shape[1] * width * 3)
    return weights(optimize.minimize(cost, start, jac=True, method="L-BFGS-B").x).swapaxes(1, 2)


def held_out(rows):
    """Each row's worth, by a model that saw nothing of its case, nor of those beside it."""
    folds, worths = np.array([row.case // 8 % FOLDS for row in rows]), np.zeros(len(rows))
    for fold in range(FOLDS):
        weights = fit([rows[n] for n in np.flatnonzero(folds != fold)])
        for n in np.flatnonzero(folds == fold):
            log_odds = weights[rows[n].name] @ rows[n].figures
            worths[n] = weighing.worth(weighing.label_chances(log_odds))
    return worths


def report(rows):
    worths, told = held_out(rows), {}
    for n in worths.argsort():
        label = LETTERS[rows[n].label] if worths[n] > weighing.LEAST_WORTH else "none"
        told[rows[n].is_cost, rows[n].case] = label
    for is_cost, title in ((True, "costs"), (False, "merits")):
        counts = Counter(label for (kind, _), label in told.items() if kind == is_cost)
        shares = (f"{label} {count / counts.total():.1%}" for label, count in counts.most_common())
        print(f"The {title} that would be told, in {counts.total()} cases: {', '.join(shares)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sheet", type=int, metavar="SEED")
    parser.add_argument("--variant", choices=VARIANTS, default="base", help="of the sheet's game")
    options = parser.parse_args()
    if options.sheet is not None:
        sheet(options.variant, options.sheet)
        return
    lines = lzma.decompress(LABELS.read_bytes()).splitlines()
    with ProcessPoolExecutor() as pool:
        found = pool.map(rows_of, range(len(lines)), lines, chunksize=50)
        rows = [row for some in found for row in some]
    print(f"{len(rows)} labelled sentences of {len(lines)} mistakes")
    report(rows)
    np.savez_compressed(weighing.SHIPPED, names=NAMES, weights=fit(rows).astype(np.float16))


if __name__ == "__main__":
    main()
