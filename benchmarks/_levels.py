"""Players of known strength and their reviewed games, for level_fit.py and level_estimate.py.

Games are slow to review, so each is kept in a folder, and a stopped run goes on from there.
"""

import json
import math
import random
import shlex
import statistics
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from schotten import bots, rennen, totten
from schotten.bots.builtin import LADDER
from schotten.bots.ratings import RATED_EFFORT, RATINGS
from schotten.bots.rennen.habits import Habits as RaceHabits
from schotten.bots.totten.habits import Habits
from schotten.coach import reviews
from schotten.core.files import replace_file
from schotten.lab.entrants import dismiss, parse_argument
from schotten.search.budget import Budget

EXAMPLE = "examples/bot.mjs"
NOVICE, BEGINNER, CLUB, EXPERT, CHAMPION = LADDER
# Each level meets each other one, with the middle of the ladder first.
OPENERS = [(BEGINNER, CLUB), (CLUB, BEGINNER)] * 5
PAIRINGS = [
    *((EXPERT, CLUB), (NOVICE, BEGINNER), (CHAMPION, EXPERT), (BEGINNER, EXPERT), (CLUB, NOVICE)),
    *((CHAMPION, CLUB), (EXPERT, NOVICE), (BEGINNER, CHAMPION), (CLUB, BEGINNER)),
    (NOVICE, CHAMPION),
]


class Kind(NamedTuple):
    """`variant` is that of its scores."""

    variant: str
    deal: object


KINDS = {
    "base": Kind("base", totten.Game),
    "tactics": Kind("tactics", partial(totten.Game, tactics=True)),
    "expert": Kind("base", partial(totten.Game, expert=True)),
    "battle_line": Kind("battle_line", partial(totten.Game, battle_line=True)),
    "race": Kind("rennen_2", lambda seed: rennen.Game(seed=seed, pro=seed % 4 > 1)),
    "race_3": Kind("rennen_3", lambda seed: rennen.Game(seed=seed, pro=seed % 4 > 1, players=3)),
    "race_4": Kind("rennen_4", lambda seed: rennen.Game(seed=seed, pro=seed % 4 > 1, players=4)),
}


@dataclass
class Slipping:
    """A level that now and then plays any move at all."""

    level: str
    share: float
    seed: int

    def choose(self, view):
        slips = random.Random(f"{self.seed} {len(view.history)}").random() < self.share
        return load("random" if slips else self.level, self.seed).choose(view)


@dataclass
class Habitual:
    habits: Habits | RaceHabits
    seed: int

    def choose(self, view):
        return self.habits.choose(view, Budget(self.seed, 0, RATED_EFFORT))


# Players who go wrong in other ways than the levels do.
STRANGERS = {
    "slipping": partial(Slipping, EXPERT, 0.1),
    "careless": partial(Slipping, EXPERT, 0.35),
    "erratic": partial(Habitual, Habits(overlooks=0, forgets=0, misjudges=0.45)),
    "steady": partial(Habitual, RaceHabits(0.5, 3, counts_on_risk=True, likes_yellow=False)),
    "reckless": partial(Habitual, RaceHabits(10, 9, counts_on_risk=True, likes_yellow=False)),
    "frugal": partial(Habitual, RaceHabits(1, 0, counts_on_risk=False, likes_yellow=True)),
}


@cache
def example():
    """Always the same entrant, whose process then serves all of its games."""
    return parse_argument(f"exec:node {shlex.quote(str(Path(__file__).parents[1] / EXAMPLE))}")


def load(name, seed):
    if name == EXAMPLE:
        return example().load(seed)
    if name in STRANGERS:
        return STRANGERS[name](seed)
    return bots.load(name, seed=seed, effort=RATED_EFFORT)


def play(kind, seed, names):
    game = KINDS[kind].deal(seed=seed)
    players = [load(name, seed + 500_000 * seat) for seat, name in enumerate(names)]
    while not game.is_over:
        game.play(players[game.player].choose(game.view(game.player)))
    dismiss(players)
    return game


def pairing(number):
    if number < len(OPENERS):
        return OPENERS[number]
    lap, place = divmod(number - len(OPENERS), len(PAIRINGS))
    return PAIRINGS[place][:: -1 if lap % 2 else 1]


def against(name, number, levels=LADDER):
    return (name, levels[number // 2 % len(levels)])[:: -1 if number % 2 else 1]


class Store(NamedTuple):
    """The seeds start at `first`, and each kind has 10,000 of its own."""

    folder: Path
    first: int

    def _kept(self, name, work):
        path = self.folder / f"{name.replace('/', '-')}.json"
        if not path.exists():
            self.folder.mkdir(parents=True, exist_ok=True)
            replace_file(path, json.dumps(work()))
        return json.loads(path.read_text())

    def _seed(self, kind, number):
        return self.first + 10_000 * list(KINDS).index(kind) + number

    def judged(self, kind, number, names, seats, effort=None):
        """For each of the seats: the chance before each of its decisions, and the loss."""
        seed = self._seed(kind, number)

        def work():
            (contest,) = reviews.contests(play(kind, seed, names))
            alone = [contest._replace(only=seat) for seat in seats]
            return [
                [(each.best.win, each.loss) for step in review.steps if (each := step.decision)]
                for review in reviews.review_all(alone, effort=effort)
            ]

        return self._kept(f"{kind}-{seed}-{'-'.join(names)}-{effort or 'usual'}", work)

    def companies(self, kind, numbers, effort=None):
        """By level and its opponents, the decisions of each of its games."""
        found, players = defaultdict(list), KINDS[kind].deal(seed=0).players
        for number in numbers:
            names = [*pairing(number), *pairing(number + 13)][:players]
            for seat, decisions in enumerate(
                self.judged(kind, number, names, range(players), effort)
            ):
                found[names[seat], *sorted(names[:seat] + names[seat + 1 :])].append(decisions)
        return found

    def ladder(self, kind, numbers, effort=None):
        """By level, the decisions of each of its games."""
        found = defaultdict(list)
        for (level, *_), games in self.companies(kind, numbers, effort).items():
            found[level] += games
        return found

    def stranger(self, kind, name, games):
        """The decisions of each of its games against the levels."""
        seatings = [against(name, number, LADDER[:-1]) for number in range(games)]
        return [
            self.judged(kind, 1000 + number, names, [names.index(name)])[0]
            for number, names in enumerate(seatings)
        ]

    def rating(self, kind, pool, name, games, levels):
        """The rating that fits its results against these levels, and its standard error."""

        def work():
            seatings = [against(name, number, levels) for number in range(games)]
            won = 0
            for number, names in enumerate(seatings, 5000):
                winner = play(kind, self._seed(kind, number), names).winner
                won += 0.5 if winner is None else names[winner] == name
            return won

        def shares(rating):
            return [1 / (1 + 10 ** ((RATINGS[pool][level] - rating) / 400)) for level in levels]

        won = self._kept(f"{kind}-{name}-{games}-against-{'-'.join(levels)}", work) / games
        rating = min(range(2000), key=lambda each: abs(statistics.fmean(shares(each)) - won))
        variance = statistics.fmean(share * (1 - share) for share in shares(rating))
        return rating, 400 / math.log(10) / math.sqrt(games * variance)
