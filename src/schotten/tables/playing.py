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
    table.yet_to_move = tuple(table.people) if table.separate else ()
    table.expected = tuple(table.people) if table.counts else ()
    clocks.start_round(table, now)


def is_arrival(table: Table, holder: str | None) -> bool:
    """Whether it is news that the holder has come to the dealt game."""
    return table.status == "playing" and not set(table.seats_of(holder)).isdisjoint(table.expected)


def arrive(table: Table, holder: str | None) -> None:
    held = table.seats_of(holder)
    table.expected = tuple(seat for seat in table.expected if seat not in held)


def check_version(table: Table, version: int) -> None:
    if version != table.version:
        raise Refused("stale", Message("refused-table-moved-on"))


def play_for_person(table: Table, now: float, holder: str, version: int, move: str) -> int:
    """Returns the seat that moved."""
    table.check_status({"playing", "over"})
    seat = table.own_seat(holder)
    check_version(table, version)
    if table.status == "over":
        why = "refused-aborted" if table.aborted else "refused-game-over"
        raise Refused("illegal_move", Message(why))
    if seat != table.player:
        raise Refused("not_your_turn", Message("refused-not-your-turn"))
    if table.bot_to_act:
        raise Refused("conflict", Message("refused-bot-stands-in"))
    mid_turn = table.description.takes_back_whole_turns and table.last_mover == seat
    if not table.separate and not mid_turn:
        table.take_backs += (table.moves,)
        clocks.note_take_back_point(table, seat)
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
    assert table.player is not None
    table.last_mover = table.player
    if not table.bot_to_act:
        clocks.mark_seen(table, now)
    _stop_waiting_for(table, table.player)
    _advance(table, now, game, played=True)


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
    """Before each person has moved, a person's giving up aborts the game."""
    table.check_status({"playing"})
    if table.yet_to_move and seat in table.people and seat in table.in_play:
        if not (table.arranged_by and len(table.in_play) > 2):
            _abort(table, seat, "event-aborted" if reason == "resign" else message)
            return
        # The others still race for their points.
        table.forfeited = tuple(sorted({*table.forfeited, seat}))
    _stop_waiting_for(table, seat)
    game = table.game.copy()
    try:
        game.concede(seat, reason, whole=whole)
    except IllegalMove as fault:
        raise Refused("conflict", message_of(fault)) from None
    table.take_backs, table.last_mover = (), None
    _advance(table, now, game, played=False)
    table.announce(reason, seat, message, **args)


def abort(table: Table, now: float, holder: str) -> None:
    table.check_status({"playing"})
    seat = table.own_seat(holder)
    if not may_abort(table, holder):
        raise Refused("conflict", Message("refused-no-abort"))
    concede(table, now, seat, "resign", "event-resigned")


def may_abort(table: Table, holder: str | None) -> bool:
    return bool(table.yet_to_move) and not set(table.seats_of(holder)).isdisjoint(table.in_play)


def _abort(table: Table, seat: int, message: str) -> None:
    table.status, table.player, table.aborted_by, table.yet_to_move = "over", None, (seat,), ()
    table.version += 1
    table.announce("aborted", seat, message)


def _stop_waiting_for(table: Table, seat: int) -> None:
    table.yet_to_move = tuple(other for other in table.yet_to_move if other != seat)


def _advance(table: Table, now: float, game: Game, played: bool) -> None:
    new_round = game.round != table.game.round
    # A stand-in's time is not charged to the person who comes back in the middle of its turn.
    new_turn = game.player != table.player or table.bot_to_act
    # A die that was mistyped can end the race too.
    if new_round or (game.is_over and not table.options.get("real_dice")):
        table.take_backs, table.last_mover = (), None
    if new_round or new_turn:
        clocks.end_turn(table, now, played)
    table.set_game(game)
    table.moves += 1
    if new_round or game.is_over:  # a race can be won before everybody has had a turn
        table.yet_to_move = ()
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
    clocks.take_back(table, now)
    this_round, end = table.place_in_log()
    table.events = tuple(
        replace(event, at=min(event.at, end)) if event.at and event.round == this_round else event
        for event in table.events
    )
    table.note_help("takeback")
    table.announce("takeback", table.own_seat(holder), "event-takeback")
