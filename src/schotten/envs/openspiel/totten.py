"""Either edition of Totten in OpenSpiel: chance deals one card at a time, and names every draw."""

import copy
import functools
from collections.abc import Iterable
from typing import Any, ClassVar

import pyspiel

from schotten.core.seats import seat_letter
from schotten.envs.openspiel.adapter import Sampler, SpielGame, SpielState, Table
from schotten.envs.totten_encoding import BattleLineEncoding, EditionEncoding, TottenEncoding
from schotten.totten import Card, Move, View, replay
from schotten.totten.cards import DECKS, TACTIC_CARDS, Deck
from schotten.totten.history import Event
from schotten.totten.position import without


def most_moves(cards: int) -> int:
    """A pass after each card, a `done` in every turn, every draw, and the claims and returns."""
    return 2 * 2 * (cards + 1) + (cards + 2) + 9 + 2


class TottenTable(Table):
    def __init__(self, encoding: EditionEncoding) -> None:
        super().__init__(encoding)
        self.edition = encoding.edition
        self.outcome_names = tuple(card.text for card in self.edition.cards)
        opening = encoding.deal(seed=0).view(None).opening
        self.rules, self.starter = opening.rules, opening.turn
        self.dealt: tuple[int, ...] = ()  # A's hand, then B's
        # The deck of each card that is still to be named.
        self.wanted: tuple[Deck, ...] = (DECKS[0],) * 2 * self.rules.hand_size

    def outcomes(self) -> Iterable[int]:
        game, edition = self.game, self.edition
        cards = replay.possible_draws(game, self.wanted[0]) if game else edition.clan_cards
        return self.numbers(without(cards, [edition.cards[each] for each in self.named]))

    def numbers(self, cards: Iterable[Card]) -> list[int]:
        return [self.edition.numbers[card] for card in cards]

    def decide(self, move: Move) -> None:
        self.pending, self.wanted = move, tuple(replay.chance_draws(self.game, move))
        self._go_on_if_named()

    def name(self, outcome: int) -> None:
        self.named, self.wanted = (*self.named, outcome), self.wanted[1:]
        self._go_on_if_named()

    def _go_on_if_named(self) -> None:
        if self.wanted:
            return
        cards = tuple(self.edition.cards[number] for number in self.named)
        size = self.rules.hand_size
        if self.game is None:
            self.game = replay.dealt((cards[:size], cards[size:]), self.rules, self.starter)
            self.dealt = self.named
        else:
            if cards:
                replay.stack(self.game, *cards)
            self.game.play(self.pending)
        self.pending, self.named = None, ()

    def describe(self, seat: int | None, with_history: bool) -> str:
        lines = ["spectator" if seat is None else f"seat {seat_letter(seat)}"]
        if with_history or self.game is None:
            dealt, size = self.dealt or self.named, self.rules.hand_size
            own = () if seat is None else dealt[seat * size : (seat + 1) * size]
            lines.append(f"{len(dealt)} dealt: {self._cards(sorted(own))}")
        if self.game is not None:
            view = self.game.view(seat)
            lines += map(_event_line, view.history) if with_history else _position_lines(view)
        if self.pending is not None:
            drawn = self._cards(self.named) if seat == self.game.player else len(self.named)
            lines.append(f"{self.pending}, drawing: {drawn}")
        return "\n".join(lines)

    def _cards(self, numbers: Iterable[int]) -> str:
        return " ".join(self.outcome_names[number] for number in numbers)


@functools.lru_cache(maxsize=8192)
def _event_line(event: Event) -> str:
    drawn = f" {event.card}" if event.kind == "draw" and event.card else ""
    return f"{seat_letter(event.seat)} {event}{drawn}"


def _position_lines(view: View) -> list[str]:
    lines = [f"hand: {' '.join(view.hand)}", f"discard: {' '.join(sorted(view.discard))}"]
    for number, (sides, modes, first, owner, _) in enumerate(view.stones, 1):
        piles = " | ".join(" ".join(sorted(pile)) for pile in (*sides, modes))
        lines.append(f"stone {number}: {piles} | first {first}, owner {owner}")
    fields = (
        *("player", "phase", "hand_sizes", "deck_sizes", "passes", "draws_left", "returns_left"),
        *("tactics_played", "tactics_held", "jokers_played"),
        *("known_in_decks", "known_in_other_hand"),
    )
    return lines + [f"{field}: {getattr(view, field)}" for field in fields]


class TottenState(SpielState):
    table: TottenTable

    def resample_from_infostate(self, player: int, sampler: Sampler) -> "TottenState":
        """A state that `player` can't tell from this one, with a history that leads to it."""
        # A view stands between moves, so any open draws are made here, and cut off again below.
        table = copy.deepcopy(self.table)
        while table.is_chance:
            outcomes = sorted(table.outcomes())
            table.name(outcomes[min(int(sampler() * len(outcomes)), len(outcomes) - 1)])
        world = table.game.view(player).sample(int(sampler() * 2**53))
        deal, size = world._state.deal, table.rules.hand_size
        dealt = table.numbers(deal.hands[0] + deal.hands[1])
        own = slice(player * size, (player + 1) * size)
        dealt[own] = table.dealt[own]
        draws = {
            "clan": iter(dealt + table.numbers(deal.clan)),
            "tactic": iter(table.numbers(deal.tactic)),
        }
        moves = (table.encoding.numbers[Move.parse(line)] for line in replay.move_lines(world))
        state: TottenState = self.get_game().new_initial_state()
        for _ in self.history():
            wanted = state.table.wanted
            state.apply_action(next(draws[wanted[0]] if wanted else moves))
        return state


class TottenGame(SpielGame):
    title = "Schotten Totten"
    encoding: ClassVar[type[EditionEncoding]] = TottenEncoding
    information = pyspiel.GameType.Information.IMPERFECT_INFORMATION
    most_players = 2
    defaults = {"tactics": False, "expert": False, "claims": "auto", "starter": 0}  # noqa: RUF012

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = self.defaults | (params or {})
        table = TottenTable(self.encoding(**params))
        cards = len(table.edition.clan_cards) + len(TACTIC_CARDS)
        super().__init__(params, table, most_moves(cards), cards)

    def new_initial_state(self) -> TottenState:
        return TottenState(self)


class BattleLineGame(TottenGame):
    title, encoding = "Battle Line", BattleLineEncoding
    defaults = {"expert": False, "claims": "auto", "starter": 0}  # noqa: RUF012
