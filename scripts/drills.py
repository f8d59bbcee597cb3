"""Mines the drills of one pool, and replaces its file in `coach/drills/shipped/`.

    python scripts/drills.py totten

It plays games between the levels, and picks each theme's exercises from all stages and from the
pool's variants. Further games are reviewed in full, for what each theme costs. Totten takes
about ten minutes.
"""

import argparse
import itertools
from collections import Counter, defaultdict
from collections.abc import Sequence

from schotten import coach, totten
from schotten.coach.drills import exercises, mining
from schotten.coach.drills.exercises import STAGES, Drill, Exercise
from schotten.coach.themes import THEMES
from schotten.core.protocols import AnyMove

POOLS = {
    "totten": ("base", "tactics"),
    "battle_line": ("battle_line",),
    "rennen": ("rennen", "rennen-pro"),
}
EXERCISES, EXAMPLES = 30, 2
MINING_SEED, COSTING_SEED = 1, 2

# With the number of its game.
Found = tuple[int, mining.Slip]


def slips(variants: Sequence[str], games: int) -> dict[str, list[Found]]:
    """By theme."""
    found = defaultdict(list)
    sources = [(variant, mining.games(variant, MINING_SEED)) for variant in variants]
    for number, (variant, source) in zip(range(games), itertools.cycle(sources)):
        for slip in mining.slips(variant, next(source)):
            found[slip.theme].append((number, slip))
    return found


def pick(candidates: Sequence[Found]) -> list[Exercise]:
    """Each next one is the least like those so far, and from another game."""
    left, picked, seen = list(candidates), list[Exercise](), Counter[str]()
    while left and len(picked) < EXERCISES + EXAMPLES:
        game, slip = min(left, key=lambda each: sum(seen[trait] for trait in traits(each[1])))
        exercise = mining.confirmed(slip)
        left = [(n, other) for n, other in left if (n != game if exercise else other is not slip)]
        if exercise:
            picked.append(exercise)
            seen.update(traits(slip))
    return picked


def traits(slip: mining.Slip) -> list[str]:
    """A drill has every stage and variant, and its answer is not always the same."""
    return [slip.stage, slip.variant, str(slip.played)]


def costs(variants: Sequence[str], games: int) -> dict[str, float]:
    """A theme's loss a game, for `beginner` and `club` against each other."""
    sources = [mining.games(each, COSTING_SEED, [("beginner", "club")]) for each in variants]
    played = [next(source) for _, source in zip(range(games), itertools.cycle(sources))]
    leaks = coach.report((game, seat) for game in played for seat in (0, 1)).to_dict()["leaks"]
    return {leak["theme"]: round(leak["loss_a_game"], 4) for leak in leaks}


def examples(found: Sequence[Exercise]) -> list[Exercise]:
    """Of each variant in turn: the theme's usual kind of mistake, early, and with a clear loss."""
    decisions = {each.id: each.mistake() for each in found}
    kinds = {key: (_kind(it.played.move), _kind(it.best.move)) for key, it in decisions.items()}
    usual = Counter(kinds.values())
    ranked = sorted(
        found,
        key=lambda it: (-usual[kinds[it.id]], it.stage == STAGES[-1], -decisions[it.id].loss),
    )
    by_variant = [[each for each in ranked if each.variant == name] for name in mining.VARIANTS]
    in_turn = itertools.chain.from_iterable(itertools.zip_longest(*by_variant))
    return [each for each in in_turn if each][:EXAMPLES]


def _kind(move: AnyMove) -> str:
    return move.kind if isinstance(move, totten.Move) else str(move)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pool", choices=POOLS)
    parser.add_argument("--games", type=int, default=1500, help="to mine")
    parser.add_argument("--reviewed", type=int, default=60, help="games, for the themes' costs")
    asked = parser.parse_args()
    variants = POOLS[asked.pool]
    found, cost, drills = slips(variants, asked.games), costs(variants, asked.reviewed), {}
    for theme in THEMES[mining.VARIANTS[variants[0]][0]]:
        picked = pick(found[theme])
        shown = examples(picked)
        rest = [each for each in picked if each not in shown]
        drills[theme] = Drill(cost.get(theme, 0), shown, rest)
        stages = Counter(each.stage for each in rest)
        print(
            f"{theme:<24}{100 * cost.get(theme, 0):5.1f} points a game{len(rest):4} exercises:",
            ", ".join(f"{stages[stage]} {stage}" for stage in STAGES),
        )
    exercises.write(asked.pool, drills)
    if any(len(drill.exercises) < EXERCISES for drill in drills.values()):
        raise SystemExit(f"A theme has fewer than {EXERCISES} exercises: mine more --games.")


if __name__ == "__main__":
    main()
