"""Close contests for a stone, ruled on by the referee and by brute force."""

from schotten.totten.cards import BLIND, MUD, WILDS
from schotten.totten.referee import verdicts
from schotten.totten.stones import Stone
from tests.totten import brute_force

MODES = [(), (MUD,), (BLIND,), (MUD, BLIND)]
# By the number of cards missing: as many available cards as brute force can try quickly.
MOST_AVAILABLE = {1: 56, 2: 24, 3: 13, 4: 11}


def close_contest(rng, size, wilds, edition):
    """Two sides and the available cards, from so few colours and strengths that all classes vie."""
    top = edition.strongest
    colours, lowest, spread = rng.choice(
        [(2, 1, top), (3, top - 5, 6), (6, 1, 4), (6, top - 3, 4), (6, 1, top)]
    )
    pool = [c for c in edition.clan_cards[: top * colours] if 0 <= c.strength - lowest < spread]
    rng.shuffle(pool)
    if rng.random() < 0.5:  # a strong side of ours
        pool[:12] = sorted(pool[:12], key=rng.choice([str, lambda card: card.strength]))
    held = pool[: size + rng.randrange(size)]
    for wild in rng.sample(WILDS, rng.randint(1, 2) if wilds else 0):
        held[rng.randrange(len(held))] = wild
    rest = pool[len(held) :]
    count = rng.randint(0, min(len(rest), MOST_AVAILABLE[2 * size - len(held)]))
    return tuple(held[:size]), tuple(held[size:]), rng.sample(rest, count)


def check_a_ruling(rng, edition, modes, wilds):
    """Says whether the claim stands. Cards that the referee names against it must beat it."""
    ours, theirs, available = close_contest(rng, 4 if MUD in modes else 3, wilds, edition)
    seat, judged = rng.randrange(2), (BLIND in modes, edition.name)
    stone = Stone((theirs, ours) if seat else (ours, theirs), modes, seat, edition=edition)
    (verdict,) = verdicts([stone], set(edition.clan_cards) - set(available))
    beaten = brute_force.beats(ours, theirs, available, *judged)
    assert verdict.claimant == (None if beaten else seat), (stone, available)
    if beaten:
        assert len(set(verdict.completion) & set(available)) == len(ours) - len(theirs)
        rival = brute_force.worth(theirs + verdict.completion, *judged)
        assert rival > brute_force.worth(ours, *judged)
    return not beaten
