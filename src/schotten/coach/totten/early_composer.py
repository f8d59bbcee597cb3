"""Composes puzzles before the endgame, where deep searches agree that one move stands out.

In real play that is rare: most moves are within a few points of another. So the table is taken from
a game of the network against itself, and cards of the hand are swapped while that widens the
network's lead for its best move. Ever deeper searches then weed out the network's misjudgements.
"""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace

from schotten.coach.ledger import MISTAKE
from schotten.coach.totten.judging import judge
from schotten.coach.totten.puzzles import STAGES, UNPROVED, Puzzle
from schotten.coach.totten.review import usual_effort, weigh
from schotten.core.chance import Chance
from schotten.engine.totten.bridge import CARD_NUMBERS, MOVES, encode
from schotten.engine.totten.network.weights import in_use
from schotten.engine.totten.rules.state import CLAN_DECK, State
from schotten.search.budget import Budget
from schotten.search.totten.evaluation import Ranking, evaluate
from schotten.totten import Game, Move, View
from schotten.totten.cards import by_number
from schotten.totten.notation.writing import Round, write_rounds
from schotten.totten.position import Deal, Position, backs

LEAD = 0.08
# Swaps to try, and the lead that the network must then see. A search finds about half of it.
SHARPENING = ((40, 0.06), (100, 0.10), (300, 0.14))
# A round that is all but decided makes no puzzle, and neither does a win on the spot.
LEAST_CHANCE, MOST_CHANCE = 0.3, 0.9
FEWEST_MOVES = 12
# A search's redeals are numbered from its seed, so no two of these share any.
QUICK, WIDE = Budget(1 << 32, 0, 60), Budget(2 << 32, 0, 400)
DEEP = (Budget(3 << 32, 0, 2000), Budget(4 << 32, 0, 2000))
# So many of the best moves are played out to the end of a deep search.
FINALISTS = 4


def compose(seed: int | None, stage: str) -> Iterator[Puzzle | None]:
    """Plays game after game, and yields for each a puzzle of that stage, or None."""
    source = Chance.from_seed(seed)
    for number in itertools.count():
        chance = Chance(source.seed_for(f"{stage} {number}"))
        game = Game(seed=chance.seed_for("deal"), starter=number % 2)
        found = (_puzzle(view, chance) for view in _views(game, STAGES[stage]))
        yield next(filter(None, found), None)


def standing_out(view: View) -> Move | None:
    """The move that leads by `LEAD` in every search, if an attempt would be marked likewise."""
    root = encode(view)
    moves = _first_look(root).moves.tolist()
    best_by_card = {MOVES[move].card: move for move in reversed(moves)}
    wide = list(dict.fromkeys([*moves[:FINALISTS], *best_by_card.values()]))
    ranked = _if_ahead(root, QUICK, moves[:2]) and _if_ahead(root, WIDE, wide)
    if not ranked or not all(_if_ahead(root, budget, ranked[:FINALISTS]) for budget in DEEP):
        return None
    solution = MOVES[ranked[0]]
    attempt = weigh(view, MOVES[ranked[1]], Budget(0, 0, usual_effort(view)))
    return solution if attempt.best.move == solution and attempt.loss >= MISTAKE else None


def _if_ahead(root: State, budget: Budget, moves: Sequence[int]) -> list[int]:
    """All moves, best first, if the first of those that are played out leads by `LEAD`."""
    chances = judge(root, budget, moves).chances
    ranked = sorted(chances, key=chances.__getitem__, reverse=True)
    return ranked if chances[moves[0]] - chances[ranked[1]] >= LEAD else []


def _views(game: Game, turns: range) -> Iterator[View]:
    for turn in range(turns.stop):
        if game.is_over:
            return
        view = game.view(game.player)
        if turn in turns:
            yield replace(view, history=())  # the solver is shown none
        game.play(MOVES[_first_look(encode(view)).moves[0]])


def _puzzle(played: View, chance: Chance) -> Puzzle | None:
    view = _sharpened(played, chance)
    if not view or not (solution := standing_out(view)):
        return None
    hands = (backs(view.hand), view.hand) if view.seat else (view.hand, backs(view.hand))
    opening = Position(view.rules, view.seat or 0, view.stones)
    record = write_rounds([Round(opening, Deal(hands, (), (), has_unknown=True), ())])
    return Puzzle(record, str(solution), UNPROVED)


def _sharpened(view: View, chance: Chance) -> View | None:
    """With the hand that has the widest lead, unless the table shows too little promise."""
    root, hand, unseen = encode(view), list(view.hand), list(view.unseen())
    held, lead = root["hands"][view.seat], _seen_lead(root)
    for swaps, least_lead in SHARPENING:
        picks = chance.below(f"swaps {swaps} {len(unseen)}", [len(hand), len(unseen)] * swaps)
        for out, into in zip(picks[::2], picks[1::2], strict=True):
            # The network sees no hidden card, so the deck may stay as it is.
            swap = 1 << CARD_NUMBERS[hand[out]] | 1 << CARD_NUMBERS[unseen[into]]
            held[CLAN_DECK] ^= swap
            if (wider := _seen_lead(root)) > lead:
                hand[out], unseen[into], lead = unseen[into], hand[out], wider
            else:
                held[CLAN_DECK] ^= swap
        if lead < least_lead:
            return None
    return replace(view, hand=tuple(sorted(hand, key=by_number)))


def _first_look(root: State) -> Ranking:
    return evaluate(root, in_use(tactics=False))


def _seen_lead(root: State) -> float:
    chances = _first_look(root).chances
    is_open = len(chances) >= FEWEST_MOVES and LEAST_CHANCE < chances[0] < MOST_CHANCE
    return float(chances[0] - chances[1]) if is_open else 0
