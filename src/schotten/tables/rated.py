"""What a rated table must be: a fresh deal, no help, and an opponent of known strength."""

from schotten.bots.ratings import RATINGS
from schotten.core.messages import Message
from schotten.tables.errors import Refused
from schotten.tables.options import Options
from schotten.tables.table import Clock, Table

# Or whoever is losing would need only to stay away.
LONGEST_TURN = Clock(3 * 24 * 3600, "lose")
STACKED = ("track", "reds", "box", "real_dice")


def is_fresh_deal(options: Options) -> bool:
    return not any(options.get(name) for name in STACKED)


def make_rated(table: Table, record: str | None) -> None:
    if record is not None or not is_fresh_deal(table.options):
        raise Refused("invalid", Message("refused-rated-deal"))
    if len(table.people) > 1 or (not table.members and all(seat.bot for seat in table.seats)):
        raise Refused("invalid", Message("refused-rated-seats"))
    if any(seat.bot and seat.bot not in RATINGS[table.game_name] for seat in table.seats):
        raise Refused("invalid", Message("refused-rated-seats"))
    if table.clock and table.clock.timeout == "bot":
        raise Refused("invalid", Message("refused-rated-no-stand-in"))
    table.rated, table.clock = True, table.clock or LONGEST_TURN
