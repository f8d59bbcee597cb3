"""A position need not be reachable, so whatever is read must be playable to its end."""

import random
from collections import Counter

import schotten
from tests.totten.tables import BUSY_POSITION, snapshot, steps

JUNK = ["", "", "|", "won A", "first A", "shield", "joker", "o7 o8", "\nStone 6: | | won B\n", "0"]


def mangled(rng):
    lines = [line.split() for line in BUSY_POSITION.splitlines() if rng.random() < 0.93]
    for _ in range(rng.randint(1, 3)):
        here, there = rng.choice(lines), rng.choice(lines)
        i, j = rng.randrange(1, len(here)), rng.randrange(1, len(there))
        here[i], there[j] = rng.choice([(there[j], here[i]), (here[i], rng.choice(JUNK))])
    return "\n".join(" ".join(line) for line in lines)


def test_a_mangled_position_is_refused_or_plays_like_any_game():
    rng, outcomes = random.Random(1), Counter()
    for seed in range(2000):
        try:
            game = schotten.loads(mangled(rng))
        except schotten.NotationError as fault:
            assert str(fault).startswith("Line ")
            outcomes["refused"] += 1
            continue
        for count, _ in enumerate(steps(game, seed)):
            if count % 60 == 0 or game.is_over:
                view = game.view(seed % 2)
                sample = schotten.loads(view.sample(seed).record())
                assert sample.view(seed % 2) == view
        assert snapshot(schotten.loads(game.record())) == snapshot(game)
        outcomes["played"] += 1
    assert min(outcomes["refused"], outcomes["played"]) > 80
