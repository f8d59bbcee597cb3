"""Positions that a record may describe but no game reaches."""

import random

from schotten.totten.cards import TACTIC_CARDS
from schotten.totten.editions import BATTLE_LINE, SCHOTTEN_TOTTEN


def odd_position(seed):
    """Short hands, stones won too early, and decks that are nearly or wholly discarded."""
    rng = random.Random(seed)
    chances = {"tactics": 0.7, "expert": 0.3, "manual": 0.3}
    rules = [rule for rule, chance in chances.items() if rng.random() < chance]
    edition = BATTLE_LINE if "tactics" in rules and seed % 3 == 0 else SCHOTTEN_TOTTEN
    rules += ["battle line"] * (edition is BATTLE_LINE)
    clan = rng.sample(edition.clan_cards, len(edition.clan_cards))
    tactic = rng.sample(TACTIC_CARDS, len(TACTIC_CARDS)) if "tactics" in rules else []
    lines = ["Game: totten", f"Rules: {' '.join(rules)}", f"Passes: {int(rng.random() < 0.2)}"]

    share = rng.choice([0, 0.3, 0.9])
    for seat in "AB":
        size = rng.choice([0, 1, 2, 3, 6, 6 + ("tactics" in rules)])
        hand = [(tactic if tactic and rng.random() < share else clan).pop() for _ in range(size)]
        lines.append(f"Hand {seat}: {' '.join(hand)}")

    fullness = rng.choice([0.1, 0.5, 0.8, 0.97])
    lines += [f"Stone {number}: {_stone(rng, clan, tactic, fullness)}" for number in range(1, 10)]

    discard = clan[rng.choice([0, 0, 1, 2, 3, 60]) :] + tactic[rng.choice([0, 0, 1, 2, 10]) :]
    lines.append(f"Discard: {' '.join(discard)}")
    lines.append(f"Jokers played: {' '.join('AB'[: discard.count('joker')])}")
    return "\n".join(lines)


def _stone(rng, clan, tactic, fullness):
    def some_of(*names):
        chosen = [card for card in tactic if card in names and rng.random() < 0.15]
        tactic[:] = [card for card in tactic if card not in chosen]
        return chosen

    notes = some_of("mud", "blind")
    size = 3 + ("mud" in notes)
    sides = [some_of("spy", "shield") for _ in "AB"]
    for side in sides:
        side += [clan.pop() for _ in range(size - len(side)) if clan and rng.random() < fullness]
    if all(len(side) == size for side in sides):
        notes.append(f"first {rng.choice('AB')}")
    if rng.random() < 0.15:
        notes.append(f"won {rng.choice('AB')}")
    return " | ".join(" ".join(part) for part in (*sides, notes))
