"""Games of the network against itself, kept as lessons with TD(lambda) targets."""

import math

import numpy as np
from numpy.typing import NDArray

from schotten.engine.jit import inlined, kernel, routine
from schotten.engine.rng import Rng, below, unit
from schotten.engine.totten.cards import has
from schotten.engine.totten.evaluation import Judge, score_moves
from schotten.engine.totten.features import FEATURES, describe_hand, describe_stone
from schotten.engine.totten.moves import DRAW_MOVE, decode
from schotten.engine.totten.network import LAYERS, Network, owner_chance, summarise
from schotten.engine.totten.rules import act, play, result_for, settle
from schotten.engine.totten.stack import Record, copy_of, local, overwrite
from schotten.engine.totten.state import (
    CLAN_DECK,
    DRAW,
    OVER,
    PLAY,
    RECRUIT,
    STONES,
    TACTIC_DECK,
    State,
    deal,
    unclaimed,
)
from schotten.engine.totten.survey import SURVEY, forget, resurvey
from schotten.engine.totten.tells import Tells, learn_tells

MOST_LESSONS_A_GAME = 160
# The network learns only from positions that it visits, so some moves go against its advice.
STRAY_MOVES, STRAY_DRAWS = 0.08, 0.12
STRAY_NOISE = 0.06

Lesson = Record
LESSON = np.dtype(
    [
        ("stones", FEATURES, (STONES,)),
        ("hand", FEATURES),
        # Each holds the network's estimate until the game is over, and then the target.
        ("owners", "f4", (STONES,)),
        ("chance", "f4"),
        ("regret", "f4"),  # what straying cost on the way from the seat's lesson before
        ("deck", "i2"),  # the deck drawn from next
        ("seat", "i2"),
    ],
    align=True,
)


@inlined
def _explore(judge: Judge, best: int, rng: Rng) -> int:
    if decode(judge.listed.moves[best])[0] == DRAW_MOVE:
        return 1 - best if unit(rng) < STRAY_DRAWS else best
    if unit(rng) >= STRAY_MOVES or judge.chances[best] == 1:
        return best
    chosen, highest = best, -math.inf
    for index in range(judge.listed.length):
        noisy = judge.chances[index] - STRAY_NOISE * math.log(-math.log(unit(rng))) / 2
        if noisy > highest:
            chosen, highest = index, noisy
    return chosen


@routine
def describe(lesson: Lesson, game: State, network: Network) -> None:
    """Fills in the mover's features and the network's guess at each stone's owner."""
    survey, layers = local(SURVEY), local(LAYERS)
    forget(survey)
    resurvey(survey, game)
    describe_hand(lesson.hand, survey, game)
    lesson.seat = game.player
    for stone in range(STONES):
        describe_stone(lesson.stones[stone], survey, game, stone)
        summarise(network, lesson.stones[stone], layers)
        is_open, is_mine = has(unclaimed(game), stone), has(game.owned[game.player], stone)
        lesson.owners[stone] = owner_chance(network, layers) if is_open else is_mine


@routine
def _set_targets(lessons: NDArray[np.void], game: State, seat: int, trace: float) -> None:
    """Walks back from the result, blending in each later estimate."""
    chance, later = result_for(game, seat), local(LESSON)
    for stone in range(STONES):
        is_open = has(unclaimed(game), stone)
        later.owners[stone] = -1 if is_open else has(game.owned[seat], stone)
    for index in range(len(lessons) - 1, -1, -1):
        lesson: Lesson = lessons[index]
        if lesson.seat != seat:
            continue
        estimate, lesson.chance = lesson.chance, chance
        chance = lesson.regret + trace * chance + (1 - trace) * estimate
        for stone in range(STONES):
            estimate = lesson.owners[stone]
            target = later.owners[stone] if later.owners[stone] >= 0 else estimate
            lesson.owners[stone] = target
            later.owners[stone] = trace * target + (1 - trace) * estimate


@routine
def _play_game(
    game: State, network: Network, judge: Judge, lessons: NDArray[np.void], rng: Rng
) -> int:
    length, regret = 0, 0.0
    judged = copy_of(game)
    while game.phase != OVER:
        best = score_moves(game, network, judge)
        chosen = _explore(judge, best, rng)
        regret += judge.chances[best] - judge.chances[chosen]
        kind, deck, _, _ = decode(judge.listed.moves[chosen])
        overwrite(judged, game)
        act(game, judge.listed.moves[chosen])
        if kind != DRAW_MOVE:
            overwrite(judged, game)
            only_tactics = game.deck_sizes[TACTIC_DECK] and not game.deck_sizes[CLAN_DECK]
            deck = TACTIC_DECK if only_tactics and game.draws_left else CLAN_DECK
        settle(game)
        # If a choice of deck comes next, that choice's lesson is this very position.
        is_repeated = kind != DRAW_MOVE and game.phase in (DRAW, RECRUIT)
        if not is_repeated and judged.phase != OVER and judged.passes < 2:
            lesson: Lesson = lessons[length]
            describe(lesson, judged, network)
            lesson.chance, lesson.regret, lesson.deck = judge.chances[chosen], regret, deck
            length, regret = length + 1, 0.0
    return length


@kernel
def self_play(
    blank: State,
    games: int,
    expert_share: float,
    trace: float,
    network: Network,
    judge: Judge,
    lessons: NDArray[np.void],
    rng: Rng,
) -> int:
    """Plays games, fills `lessons` from its start and says how many there are."""
    length = 0
    for _ in range(games):
        game = copy_of(blank)
        game.expert = below(rng, 1000) < 1000 * expert_share
        deal(game, rng)
        added = _play_game(game, network, judge, lessons[length:], rng)
        for seat in range(2):
            _set_targets(lessons[length : length + added], game, seat, trace)
        length += added
    return length


@kernel
def watch_for_tells(
    blank: State, games: int, rate: float, network: Network, judge: Judge, tells: Tells, rng: Rng
) -> float:
    """Learns tells from games of the network; gives what they revealed, in nats a turn."""
    gain, turns = 0.0, 0
    for _ in range(games):
        game = copy_of(blank)
        deal(game, rng)
        while game.phase != OVER:
            if game.phase == PLAY:
                gain += learn_tells(tells, game, rate)
                turns += 1
            best = score_moves(game, network, judge)
            play(game, judge.listed.moves[_explore(judge, best, rng)])
    return gain / turns
