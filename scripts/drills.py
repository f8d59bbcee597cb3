"""Mines the drills of one pool, and replaces its file in `coach/drills/shipped/`.

    python scripts/drills.py totten

It plays games between the levels, and picks each theme's exercises from all stages and from the
pool's variants. Further games are reviewed in full, for what each theme costs. Totten takes
about a quarter of an hour.
"""

import argparse
import itertools
from collections import Counter
from collections.abc import Iterator, Sequence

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
GAMES = {"totten": 500, "battle_line": 300, "rennen": 600}
MOST_GAMES = 1500
EXERCISES, EXAMPLES = 30, 2
WANTED = EXERCISES + EXAMPLES
MINING_SEED, COSTING_SEED = 1, 2

# With the number of its game.
Found = tuple[int, mining.Slip]


def slips(variants: Sequence[str], games: int, imagined: bool = False) -> Iterator[Found]:
    sources = [(variant, mining.games(variant, MINING_SEED)) for variant in variants]
    for number, (variant, source) in zip(range(games), itertools.cycle(sources)):
        yield from ((number, it) for it in mining.slips(variant, next(source), imagined=imagined))


def mine(variants: Sequence[str], games: int) -> dict[str, list[Exercise]]:
    """By theme. One that the levels seldom meet is filled up with moves that they didn't make."""
    found = list(slips(variants, games))
    picked = {
        theme: pick([each for each in found if each[1].theme == theme])
        for theme in THEMES[mining.VARIANTS[variants[0]][0]]
    }
    for number, slip in slips(variants, MOST_GAMES, imagined=True):
        short = {theme: some for theme, some in picked.items() if len(some) < WANTED}
        if not short:
            break
        is_new = all(slip.record != it.record for some in picked.values() for it in some.values())
        is_wanted = slip.theme in short and number not in short[slip.theme]
        if is_new and is_wanted and (exercise := mining.confirmed(slip)):
            picked[slip.theme][number] = exercise
    return {theme: list(some.values()) for theme, some in picked.items()}


def pick(candidates: Sequence[Found]) -> dict[int, Exercise]:
    """By game, as its next position is often much the same. Each is the least like those so far."""
    left, picked, seen = list(candidates), dict[int, Exercise](), Counter[str]()
    while left and len(picked) < WANTED:
        game, slip = min(left, key=lambda each: sum(seen[trait] for trait in traits(each[1])))
        if exercise := mining.confirmed(slip):
            picked[game] = exercise
            seen.update(traits(slip))
        left = [(n, other) for n, other in left if n not in picked and other is not slip]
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
    parser.add_argument("--games", type=int, help="to mine")
    parser.add_argument("--reviewed", type=int, default=60, help="games, for the themes' costs")
    asked = parser.parse_args()
    variants = POOLS[asked.pool]
    cost, drills = costs(variants, asked.reviewed), {}
    for theme, picked in mine(variants, asked.games or GAMES[asked.pool]).items():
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
