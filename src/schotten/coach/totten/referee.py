"""The stones of a real table, whose cards are tapped in and taken off again in any order."""

from schotten.totten.stones import Stone, with_card, without_card


def with_first(stone: Stone, taps: str) -> Stone:
    """The stone with the side that was complete first, if both are.

    `A` and `B` in `taps` each lay a card on that side, and `a` and `b` take one off. Taps after the
    stone was first full only correct its cards.
    """
    if not (stone.is_complete(0) and stone.is_complete(1)):
        return stone
    replayed, counts = Stone(modes=stone.modes), [0, 0]
    for tap in taps:
        seat, is_laid = int(tap in "Bb"), tap.isupper()
        place = counts[seat] if is_laid else counts[seat] - 1
        counts[seat] += 1 if is_laid else -1
        if place in range(stone.size):  # a Mud Fight that is gone had room for more
            stand_in = stone.edition.clan_cards[place]
            replayed = (with_card if is_laid else without_card)(replayed, seat, stand_in)
        if replayed.is_complete(0) and replayed.is_complete(1):
            return stone._replace(first=replayed.first)
    return stone
