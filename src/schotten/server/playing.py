"""What happens to the game at a table. Each function changes a draft; `now` is the uptime."""

from schotten.core.errors import IllegalMove, NotationError
from schotten.core.protocols import AnyMove, Game
from schotten.core.records import read_sections
from schotten.games import READERS
from schotten.server.errors import Refused
from schotten.server.settings import MOST_CHANGES
from schotten.server.table import Table


def start(table: Table, now: float, game: Game | None = None) -> None:
    """Deals afresh, from the operating system's randomness, unless a game is given."""
    table.set_game(game or table.options.deal(len(table.seats)))
    table.turn_started = now


def check_version(table: Table, version: int) -> None:
    if version != table.version:
        raise Refused("stale", "The table has moved on since then.")


def play_for_person(table: Table, now: float, holder: str, version: int, move: str) -> int:
    """Returns the seat that moved."""
    table.check_status({"playing", "over"})
    seat = table.own_seat(holder)
    check_version(table, version)
    if table.status == "over":
        raise Refused("illegal_move", "The game is over.")
    if seat != table.player:
        raise Refused("not_your_turn", "It is not your turn.")
    if table.bot_to_act:
        raise Refused("conflict", "A bot is playing for you: take your seat back first.")
    mid_turn = table.options.takes_back_whole_turns and table.last_mover == seat
    if not table.separate and not mid_turn:
        table.take_backs += (table.moves,)
    try:
        table.options.check_move(move)
        play(table, now, move)
    except (IllegalMove, NotationError) as fault:
        raise Refused("illegal_move", str(fault)) from None
    return seat


def play(table: Table, now: float, move: AnyMove) -> None:
    game = table.game.copy()
    game.play(move)
    table.last_mover = table.player
    _advance(table, now, game)


def concede(
    table: Table, now: float, seat: int, reason: str, deed: str, whole_match: bool = False
) -> None:
    table.check_status({"playing"})
    game = table.game.copy()
    try:
        game.concede(seat, reason)
        while whole_match and hasattr(game, "round") and not game.is_over:
            game.concede(seat, reason)
    except IllegalMove as fault:
        raise Refused("conflict", str(fault)) from None
    table.take_backs, table.last_mover = (), None
    _advance(table, now, game)
    table.announce(reason, seat, deed)


def round_of(game: Game) -> int:
    return getattr(game, "round", 1)


def _advance(table: Table, now: float, game: Game) -> None:
    new_round = round_of(game) != round_of(table.game)
    if new_round or game.is_over:
        table.take_backs, table.last_mover = (), None
    # A stand-in's time is not charged to the person who comes back in the middle of its turn.
    if new_round or game.player != table.player or table.bot_to_act:
        table.turn_started = now
    table.set_game(game)
    table.moves += 1


def run_out_of_time(table: Table, now: float, stand_in: str) -> None:
    if table.deadline is None or table.deadline > now:
        return
    assert table.clock is not None and table.player is not None
    if table.clock.timeout == "lose":
        concede(table, now, table.player, "time", "ran out of time.")
    else:
        table.change_seat(table.player, bot=stand_in)
        table.announce("stand_in", table.player, "ran out of time, so a bot plays for them.")


def take_back(table: Table, now: float, holder: str, version: int) -> None:
    """Returns to before the last move that a person made. Later dice are rolled afresh."""
    if table.separate:
        raise Refused("forbidden", "There are no take-backs at a table made for separate people.")
    check_version(table, version)
    if not table.take_backs or table.record is None:
        raise Refused("conflict", "There is no move to take back.")
    if table.version >= MOST_CHANGES:
        raise Refused("too_many", f"Take-backs end after {MOST_CHANGES:,} moves in one game.")
    earlier = table.take_backs[-1]
    sections = read_sections(table.record)
    del sections[-1].moves[earlier - table.moves :]
    table.set_game(READERS[table.game_name](sections))
    table.moves, table.take_backs = earlier, table.take_backs[:-1]
    table.last_mover, table.turn_started = None, now
    table.announce("takeback", table.own_seat(holder), "took a move back.")
