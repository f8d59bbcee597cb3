"""The public face of the rules: a race and a view, each of which can make the other."""

import operator
from typing import Any, Self

from schotten.core.chance import Chance
from schotten.core.errors import IllegalMove, NotationError
from schotten.core.messages import Message
from schotten.core.records import write_section
from schotten.core.seats import check_concession, check_seat
from schotten.rennen import dice, refusals
from schotten.rennen.box import BOX
from schotten.rennen.history import Event
from schotten.rennen.moves import DUELS, Move, parse_move, shared_move
from schotten.rennen.observation import Observation
from schotten.rennen.opening import FEWEST_PLAYERS, MOST_PLAYERS, Opening
from schotten.rennen.picture import draw
from schotten.rennen.race import Race
from schotten.rennen.track import Cards, parse_track
from schotten.rennen.view_data import view_data


class View(Observation):
    """A frozen snapshot of a race. `Observation` lists its fields."""

    __slots__ = ()

    def to_dict(self) -> dict[str, Any]:
        """The view as JSON data."""
        return view_data(self)

    def sample(self, seed: int | None = None) -> "Game":
        """The same race with fresh dice."""
        # A seed of its own, or sampling with the race's seed would show its real dice.
        own = None if seed is None else Chance.from_seed(seed).seed_for("sampled dice")
        return Game._resume(self._race(), self.history, own)

    def _repr_svg_(self) -> str:
        return draw(self)


class Game:
    """A race of Schotten Rennen.

    `pro` shuffles four red cards into the track, and `reds` names them. `track` gives all 13 cards
    as text instead. With `places` the others play on once someone has finished.
    """

    round = rounds = 1

    def __init__(
        self,
        *,
        players: int = 2,
        seed: int | None = None,
        pro: bool = False,
        reds: Cards | None = None,
        track: Cards | None = None,
        places: bool = False,
        starter: int = 0,
    ) -> None:
        if players not in range(FEWEST_PLAYERS, MOST_PLAYERS + 1):
            raise ValueError(f"A race has 2 to 4 players, not {players!r}.")
        check_seat(starter, operator.index(players))
        if track is not None and reds is not None:
            raise ValueError("Give a track or the red cards to shuffle into one, not both.")
        chance = Chance.from_seed(seed)
        cards = BOX.shuffle(chance, pro=pro, reds=reds) if track is None else parse_track(track)
        opening = Opening.at_start(cards, int(players), bool(places), int(starter))
        self._set_up(Race(opening), (), seed)

    @classmethod
    def _resume(cls, race: Race, history: tuple[Event, ...], seed: int | None) -> Self:
        game = cls.__new__(cls)
        game._set_up(race, history, seed)
        return game

    def _set_up(self, race: Race, history: tuple[Event, ...], seed: int | None) -> None:
        self._race = race
        self._history = list(history)
        self._chance = Chance.from_seed(seed)
        self._seed = None if seed is None else self._chance.key
        self._throws = sum(_throws_in(event.move) for event in history if event.move)
        self._track_left_open = False
        self.tags: dict[str, str] = {}

    def __repr__(self) -> str:
        return f"schotten.loads({self.record()!r})"

    def _repr_svg_(self) -> str:
        return self.view(None)._repr_svg_()

    @property
    def players(self) -> int:
        return len(self._race.markers)

    @property
    def player(self) -> int | None:
        """The seat to act; None when the race is over."""
        return None if self._race.phase == "over" else self._race.seat

    @property
    def is_over(self) -> bool:
        return self._race.phase == "over"

    @property
    def winner(self) -> int | None:
        """None until the race is over, and in a draw."""
        return self._race.winner

    @property
    def ranking(self) -> list[int]:
        """The seats that have finished, in order."""
        return list(self._race.ranking)

    @property
    def standings(self) -> list[int | None]:
        """Each seat's place, from 1; None while it is unknown, and for a seat that left."""
        return list(self._race.standings)

    @property
    def in_play(self) -> tuple[int, ...]:
        """The seats that are still racing."""
        return () if self.is_over else self._race.racing

    def legal_moves(self) -> list[Move]:
        return self._race.legal_moves()

    def play(self, move: Move | str) -> None:
        """Makes a move, with its dice given or not. A refused move changes nothing."""
        if isinstance(move, str):
            move = parse_move(move)
        elif not isinstance(move, Move):
            raise NotationError(f"A move is a Rennen move or its text, not {type(move).__name__}.")
        thrown = self._with_dice(self._decision(move), move)
        self._history.append(self._race.apply(thrown))
        self._throws += _throws_in(thrown)

    def _decision(self, move: Move) -> Move:
        """The legal move that is meant."""
        race, decision = self._race, move.without_dice()
        legal = race.legal_moves()
        if decision in legal:
            return decision
        if str(decision) == "roll" and legal and legal[0].opponent is not None:
            return DUELS[race.next_seat()]
        raise IllegalMove(refusals.reason(race, decision))

    def _with_dice(self, decision: Move, given: Move) -> Move:
        """The decision with the dice that were given, or else with the seed's."""
        chance, number = self._chance, self._throws
        if decision.action == "risk":
            return shared_move("risk", face=given.face or dice.throw_risk(chance, number))
        if decision.action != "roll":
            return decision
        is_duel = decision.opponent is not None
        own, theirs = given.dice, given.opponent_dice
        if own is None:
            theirs = dice.throw_pair(chance, number) if is_duel else None
            own = dice.throw_pair(chance, number + is_duel)
        elif is_duel and theirs is None:
            raise IllegalMove(Message("rennen-duel-takes-two-rolls", move=decision))
        elif theirs and not is_duel:
            raise IllegalMove(Message("rennen-takes-one-roll", move=decision))
        return shared_move("roll", decision.yellow, decision.opponent, own, theirs)

    def concede(self, seat: int, reason: str = "resign", whole: bool = False) -> None:
        """`seat` leaves the race, by `resign`, `time` or `forfeit`. The last one left wins."""
        check_seat(seat, self.players)
        check_concession(reason)
        if self.is_over:
            raise IllegalMove(Message("rennen-race-over"))
        if seat not in self._race.racing:
            if seat in self._race.ranking:
                raise IllegalMove(Message("rennen-finished-already", seat=seat))
            raise IllegalMove(Message("rennen-left-already", seat=seat))
        self._history.append(self._race.leave(int(seat), reason))

    def view(self, seat: int | None) -> View:
        """Everything but the dice to come; a spectator's view for None."""
        if seat is not None:
            check_seat(seat, self.players)
            seat = int(seat)
        return View._of(self._race, tuple(self._history), seat)

    def copy(self) -> Self:
        """An independent game with the same future dice."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin._race, twin._history, twin.tags = self._race.copy(), self._history[:], dict(self.tags)
        return twin

    __copy__ = copy

    def record(self) -> str:
        """The race as text, with every die."""
        headers = self._race.opening.headers(self._seed)
        return write_section("rennen", headers, self.tags, map(str, self._history))


def _throws_in(move: Move) -> int:
    return (move.dice is not None) + (move.opponent_dice is not None) + (move.face is not None)
