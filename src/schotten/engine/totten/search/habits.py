"""How the weaker levels see a position. The bots call these as they are; batches compile them."""

from schotten.engine.totten.rules.cards import (
    CLAN_CARDS,
    COLOURS,
    COLUMN,
    ROW,
    ROW_BITS,
    TACTIC,
)
from schotten.engine.totten.rules.moves import CARD_MOVE
from schotten.engine.totten.rules.state import CLAN_DECK, State

# No chance is taken for surer than this, so that its log-odds are finite.
DOUBT = 1e-6


def doze(game: State, stone: int, luck: float, overlooks: float, forgets: float) -> None:
    """Perhaps takes a stone's cards off the table, so that they could be anywhere.

    At an open stone those are only the opponent's. Review the sides afterwards.
    """
    is_claimed = (game["owned"][0] | game["owned"][1]) >> stone & 1
    if luck < (forgets if is_claimed else overlooks):
        for seat in range(2):
            if is_claimed or seat != game["player"]:
                game["unplayed"][CLAN_DECK] |= game["sides"][seat, stone] & CLAN_CARDS
                game["sides"][seat, stone] = 0


def clashes(game: State, kind: int, card: int, stone: int) -> bool:
    """Whether a move spoils a side whose cards could still have made a formation."""
    if kind != CARD_MOVE or card >= TACTIC:
        return False
    side, is_tidy = int(game["sides"][game["player"], stone]) & CLAN_CARDS, False
    for cards in (side, side | 1 << card):
        was_tidy, is_alike, is_close, has_pair = is_tidy, False, False, False
        for place in range(ROW_BITS):
            twins = cards & COLUMN << place
            is_alike |= twins == cards or not cards & ~(ROW << place % COLOURS * ROW_BITS)
            is_close |= not cards & ~(COLUMN * (7 << min(place, ROW_BITS - 3)))
            has_pair |= twins & twins - 1 != 0
        is_tidy = is_alike or (is_close and not has_pair)
    return was_tidy and not is_tidy
