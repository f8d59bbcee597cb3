"""What happens to the game at a table. Each function changes a draft; `now` is the uptime."""

from dataclasses import replace

from schotten.core.errors import IllegalMove, NotationError
from schotten.core.messages import Message, message_of
from schotten.core.protocols import AnyMove, Game
from schotten.core.records import read_sections
from schotten.tables import clocks, options
from schotten.tables.errors import Refused
from schotten.tables.settings import MOST_CHANGES
from schotten.tables.table import Table


def start(table: Table, now: float, game: Game | None = None) -> None:
    """Deals afresh, unless a game is given."""
    table.set_game(game or options.deal(table.description, table.options, len(table.seats)))
    clocks.start_round(table, now)


def check_version(table: Table, version: int) -> None:
    if version != table.version:
        raise Refused("stale", Message("refused-table-moved-on"))


def play_for_person(table: Table, now: float, holder: str, version: int, move: str) -> int:
    """Returns the seat that moved."""
    table.check_status({"playing", "over"})
    seat = table.own_seat(holder)
    check_version(table, version)
    if table.status == "over":
        raise Refused("illegal_move", Message("refused-game-over"))
    if seat != table.player:
        raise Refused("not_your_turn", Message("refused-not-your-turn"))
    if table.bot_to_act:
        raise Refused("conflict", Message("refused-bot-stands-in"))
    mid_turn = table.description.takes_back_whole_turns and table.last_mover == seat
    if not table.separate and not mid_turn:
        table.take_backs += (table.moves,)
    try:
        if not table.options.get("real_dice") and table.description.gives_dice(move):
            raise Refused("illegal_move", Message("refused-dice-are-rolled"))
        play(table, now, move)
    except (IllegalMove, NotationError) as fault:
        raise Refused("illegal_move", message_of(fault)) from None
    return seat


def play(table: Table, now: float, move: AnyMove) -> None:
    game = table.game.copy()
    game.play(move)
    table.last_mover = table.player
    clocks.mark_seen(table, now)
    _advance(table, now, game)


def resigning_seat(table: Table, holder: str, wanted: int | None) -> int:
    """A device that holds several seats resigns the one to act, and never a guess."""
    table.check_status({"playing"})
    seat = table.own_seat(holder, wanted)
    in_play = [held for held in table.seats_of(holder) if held in table.in_play]
    if wanted is not None or seat == table.player or not in_play:
        return seat
    if len(in_play) > 1:
        raise Refused("invalid", Message("refused-which-seat-resigns"))
    return in_play[0]


def concede(
    table: Table, now: float, seat: int, reason: str, message: str, whole: bool = False, **args: str
) -> None:
    table.check_status({"playing"})
    game = table.game.copy()
    try:
        game.concede(seat, reason, whole=whole)
    except IllegalMove as fault:
        raise Refused("conflict", message_of(fault)) from None
    table.take_backs, table.last_mover = (), None
    _advance(table, now, game)
    table.announce(reason, seat, message, **args)


def _advance(table: Table, now: float, game: Game) -> None:
    new_round = game.round != table.game.round
    # A stand-in's time is not charged to the person who comes back in the middle of its turn.
    new_turn = game.player != table.player or table.bot_to_act
    # A die that was mistyped can end the race too.
    if new_round or (game.is_over and not table.options.get("real_dice")):
        table.take_backs, table.last_mover = (), None
    if new_round or new_turn:
        clocks.end_turn(table, now)
    table.set_game(game)
    table.moves += 1
    if new_round:
        clocks.start_round(table, now)
    elif new_turn:
        clocks.start_turn(table, now)


def run_out_of_time(table: Table, now: float, stand_in: str) -> None:
    if table.deadline is None or table.deadline > now:
        return
    assert table.clock is not None and table.player is not None
    if table.clock.timeout == "lose":
        whole = table.clock.per == "game"
        concede(table, now, table.player, "time", "event-lost-on-time", whole)
    else:
        table.change_seat(table.player, bot=stand_in)
        table.announce("stand_in", table.player, "event-replaced-on-time")


def take_back(table: Table, now: float, holder: str, version: int) -> None:
    """Returns to before the last move that a person made. Later dice are rolled afresh."""
    if table.separate:
        raise Refused("forbidden", Message("refused-no-takebacks"))
    check_version(table, version)
    if not table.take_backs or table.record is None:
        raise Refused("conflict", Message("refused-nothing-to-take-back"))
    if table.version >= MOST_CHANGES:
        raise Refused("too_many", Message("refused-takebacks-ended", most=MOST_CHANGES))
    earlier = table.take_backs[-1]
    sections = read_sections(table.record)
    del sections[-1].moves[earlier - table.moves :]
    table.set_game(table.description.read(sections))
    table.moves, table.take_backs, table.last_mover = earlier, table.take_backs[:-1], None
    clocks.start_turn(table, now)
    this_round, end = table.place_in_log()
    table.events = tuple(
        replace(event, at=min(event.at, end)) if event.at and event.round == this_round else event
        for event in table.events
    )
    table.note_help("takeback")
    table.announce("takeback", table.own_seat(holder), "event-takeback")
