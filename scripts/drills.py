"""Mines the drills of one pool, and replaces its file in `coach/drills/shipped/`.

    python scripts/drills.py totten

It plays games between the levels until each theme has its exercises, spread over the stages and
the pool's variants. Further games are reviewed in full, for what each theme costs. Totten takes
about ten minutes.
"""

import argparse
import itertools
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from schotten import coach
from schotten.coach.drills import exercises, mining
from schotten.coach.drills.exercises import STAGES, Drill, Exercise
from schotten.coach.themes import THEMES

POOLS = {
    "totten": ("base", "tactics"),
    "battle_line": ("battle_line",),
    "rennen": ("rennen", "rennen-pro"),
}
EXERCISES, EXAMPLES = 30, 2
MINING_SEED, COSTING_SEED = 1, 2


def mine(variants: Sequence[str], themes: Sequence[str], games: int) -> dict[str, list[Exercise]]:
    """First an even share from each variant and stage. What those can't fill, any of them may."""
    found: dict[str, list[Exercise]] = {theme: [] for theme in themes}
    spare: dict[str, list[tuple[int, mining.Slip]]] = defaultdict(list)
    wanted = EXERCISES + EXAMPLES
    share = -(-wanted // (len(variants) * len(STAGES)))
    taken = Counter[tuple[str, str, str]]()
    used = set[tuple[str, int]]()

    def take(number: int, slip: mining.Slip) -> None:
        """One position of a game for each theme, as the next is often much the same."""
        if (slip.theme, number) not in used and (exercise := mining.confirmed(slip)):
            found[slip.theme].append(exercise)
            taken[slip.theme, slip.variant, slip.stage] += 1
            used.add((slip.theme, number))

    def count(slip: mining.Slip) -> int:
        return taken[slip.theme, slip.variant, slip.stage]

    for number, slip in _slips(variants, games):
        if slip.theme in found:
            take(number, slip) if count(slip) < share else spare[slip.theme].append((number, slip))
    for theme, slips in spare.items():
        while slips and len(found[theme]) < wanted:
            rarest = min(range(len(slips)), key=lambda index: count(slips[index][1]))
            take(*slips.pop(rarest))
    return found


def _slips(variants: Sequence[str], games: int) -> Iterator[tuple[int, mining.Slip]]:
    played = [(variant, mining.games(variant, MINING_SEED)) for variant in variants]
    for number, (variant, source) in zip(range(games), itertools.cycle(played)):
        yield from ((number, slip) for slip in mining.slips(variant, next(source)))


def costs(variants: Sequence[str], games: int) -> dict[str, float]:
    """A theme's loss a game, for `beginner` and `club` against each other."""
    sources = [mining.games(each, COSTING_SEED, [("beginner", "club")]) for each in variants]
    played = [next(source) for _, source in zip(range(games), itertools.cycle(sources))]
    leaks = coach.report((game, seat) for game in played for seat in (0, 1)).to_dict()["leaks"]
    return {leak["theme"]: round(leak["loss_a_game"], 4) for leak in leaks}


def examples(found: Sequence[Exercise]) -> list[Exercise]:
    """Of each variant in turn, a clear loss on a board that is not crowded yet."""

    def clarity(exercise: Exercise) -> tuple[bool, float]:
        view = exercise.view()
        (played,) = (move for move in view.legal_moves() if str(move) == exercise.played)
        return exercise.stage != STAGES[-1], exercises.judged(view, played, exercise.wins).loss

    ranked = sorted(found, key=clarity, reverse=True)
    by_variant = [[each for each in ranked if each.variant == name] for name in mining.VARIANTS]
    in_turn = itertools.chain.from_iterable(itertools.zip_longest(*by_variant))
    return [each for each in in_turn if each][:EXAMPLES]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pool", choices=POOLS)
    parser.add_argument("--games", type=int, default=1500, help="to mine")
    parser.add_argument("--reviewed", type=int, default=60, help="games, for the themes' costs")
    asked = parser.parse_args()
    variants = POOLS[asked.pool]
    found = mine(variants, THEMES[mining.VARIANTS[variants[0]][0]], asked.games)
    cost, drills = costs(variants, asked.reviewed), {}
    for theme, all_found in found.items():
        shown = examples(all_found)
        rest = [each for each in all_found if each not in shown]
        drills[theme] = Drill(cost.get(theme, 0), shown, rest)
        stages = Counter(each.stage for each in rest)
        print(f"{theme:<24}{100 * cost.get(theme, 0):5.1f} points a game{len(rest):4} exercises:",
              ", ".join(f"{stages[stage]} {stage}" for stage in STAGES))
    exercises.write(asked.pool, drills)
    if any(len(drill.exercises) < EXERCISES for drill in drills.values()):
        raise SystemExit(f"A theme has fewer than {EXERCISES} exercises: mine more --games.")


if __name__ == "__main__":
    main()
