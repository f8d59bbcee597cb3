import statistics
from dataclasses import replace

import pytest

import schotten
from schotten import rennen, totten
from schotten.coach import GameReview
from schotten.coach.reviews import review
from schotten.coach.totten import luck
from schotten.rennen.moves import outcomes
from schotten.totten import replay
from tests.coach.games import RECKLESS_RACE, SHOWDOWN, THROWN_AWAY, finish
from tests.totten.tables import any_game, steps

CHEAP = 6


def only_review(game, effort=CHEAP, **options):
    (found,) = review(game, effort=effort, **options)
    return found


def resigned(game):
    game.concede(game.player)
    return game


def test_a_thrown_away_win_is_one_blunder_that_explains_everything():
    found = only_review(schotten.loads(THROWN_AWAY), effort=1000)
    blunder, reply = (step.decision for step in found.steps)
    assert (str(blunder.best.move), blunder.loss, blunder.mark) == ("r9@3", 1, "blunder")
    assert (reply.loss, reply.mark) == (0, None)
    a, b = found.accounts
    assert (a.opening, a.errors, a.luck, a.remainder, a.result) == (1, 1, 0, 0, 0)
    assert (b.opening, b.rivals_errors, b.remainder, b.result) == (0, 1, 0, 1)


def test_a_players_losses_depend_only_on_what_that_player_saw():
    game = totten.Game(seed=5, tactics=True)
    for _ in zip(range(10), steps(game, 5), strict=False):
        pass
    twin = resigned(game).view(0).sample(1)
    assert twin.view(1).hand != game.view(1).hand
    real, other = (
        [s.decision for s in only_review(g, 30).steps if s.seat == 0] for g in (game, twin)
    )
    assert real == other and any(decision and decision.loss for decision in real)


def test_threads_change_no_review():
    game = totten.Game(seed=2)
    for _ in range(6):
        game.play(game.legal_moves()[0])
    assert only_review(resigned(game), 30) == only_review(game, 30, threads=2)


@pytest.mark.parametrize(("tactics", "playouts"), [(False, 600), (True, 400)])
def test_the_usual_effort_is_the_documented_one(tactics, playouts):
    game = totten.Game(seed=2, tactics=tactics)
    game.play(game.legal_moves()[0])
    assert only_review(resigned(game), None) == only_review(game, playouts) != only_review(game)


def test_luck_averages_zero_over_every_card_that_could_be_drawn():
    start, move = schotten.loads(SHOWDOWN), "y1@4"
    lucks = []
    for card in replay.possible_draws(start, "clan"):
        game = start.copy()
        replay.stack(game, card)
        for line in (move, "g1@5", "g2@5"):
            game.play(line)
        fortune = only_review(resigned(game), 1).steps[2].fortune
        assert fortune.event == f"Drawing {card.name} before this move"
        lucks.append(fortune.shift[0])
    assert statistics.fmean(lucks) == pytest.approx(0, abs=1e-9)


def test_the_card_that_wins_is_lucky():
    game = schotten.loads(SHOWDOWN.replace("r9 ", "").replace("b9 ", "") + "Deck: r9")
    draws = luck.drawn(game, totten.Move.parse("y1@4"))
    game.play("y1@4")
    game.play("g1@5")
    view = game.view(0)
    assert luck.luck(view, draws) == pytest.approx(1 - luck.average(view, draws[0]))
    assert luck.luck(view, draws) > 0


@pytest.mark.parametrize("seed", [0, 3, 5, 6])
def test_any_variant_is_reviewed_move_for_move(seed):
    *_, game = steps(any_game(seed), seed)
    found = only_review(game, 1)
    assert [step.line for step in found.steps] == replay.move_lines(game)
    assert all(step.decision.loss >= 0 for step in found.steps if step.decision)
    assert all(0 <= chance <= 1 for step in found.steps for chance in step.chances)
    events = [step.fortune.event for step in found.steps if step.fortune]
    assert events[:2] == ["The deal"] * 2 and "The deal" not in events[2:]
    a, b = found.accounts
    assert a.remainder == pytest.approx(-b.remainder)


def test_a_match_is_reviewed_round_by_round():
    match = totten.Match(rounds=2, seed=1)
    match.concede(0)
    match.concede(0, "time")
    reviews = review(match)
    assert [each.title for each in reviews] == ["Round 1", "Round 2"]
    totals = GameReview(reviews).to_dict()
    assert (totals["result"], totals["conceded"], totals["errors"]) == ([0, 2], [-1, 1], [0, 0])


@pytest.mark.parametrize("seed", range(6))
def test_a_race_for_two_adds_up_exactly_and_the_champion_never_errs(seed):
    found = only_review(finish(rennen.Game(seed=seed, pro=seed % 2), "champion", "random"))
    champion, rival = found.accounts
    assert found.basis.exact and champion.errors == 0 < rival.errors
    assert abs(champion.remainder) < 1e-6 and abs(rival.remainder) < 1e-6


@pytest.mark.parametrize("players", [2, 3])
def test_luck_averages_zero_over_every_roll(players):
    lucks = []
    for throw in outcomes(rennen.Move("roll")):
        game = schotten.loads(f"Game: rennen\nPlayers: {players}\nTrack: {'10 ' * 13}")
        game.play(throw)
        while not game.is_over:
            resigned(game)
        lucks.append(only_review(game).steps[0].fortune.shift[0])
    assert min(lucks) < 0 < max(lucks)
    assert statistics.fmean(lucks) == pytest.approx(0, abs=1e-9)


def test_a_concession_is_neither_luck_nor_error():
    game = rennen.Game(seed=1)
    game.play("roll")
    game.concede(1, "time")
    account = only_review(game).accounts[1]
    assert account.conceded < -0.2 and account.errors == 0
    assert abs(account.remainder) < 1e-6


def test_each_place_is_a_contest_of_its_own():
    game = finish(rennen.Game(seed=3, players=3, places=True), "club", "beginner", "club")
    first, second = review(game, effort=CHEAP)
    assert [each.result.index(1) for each in (first, second)] == game.ranking
    assert len(first.steps + second.steps) == len(game.view(None).history)
    assert (first.basis.exact, second.basis.exact) == (False, True)


def test_the_remainder_is_what_the_other_terms_leave():
    account = only_review(schotten.loads(RECKLESS_RACE)).accounts[0]
    assert replace(account, luck=account.luck + 0.25).remainder == pytest.approx(-0.25, abs=1e-6)


def test_the_command_gives_json_and_text(cli):
    found = cli("review", "-", "--json", stdin=THROWN_AWAY).json
    first = found["moves"][0]
    assert [first[key] for key in ("seat", "move", "best", "loss")] == [0, "y1@4", "r9@3", 1]
    assert (found["luck"], found["errors"]) == ([0, 0], [1, 0])
    text = cli("review", "-", stdin=THROWN_AWAY).out
    assert "1. A y1@4 0%; r9@3 gives 100%  blunder" in text and "2. B b9@9" not in text
    assert text.startswith("B played better. Luck was about even. B won the round.")
    assert "stone 3 100% -> " in text and "Own errors" not in text
    every = " ".join(cli("review", "-", "--all", stdin=THROWN_AWAY).out.split())
    assert "2. B b9@9" in every and "Own errors -100% +0%" in every
    assert max(map(len, cli("review", "-", stdin=RECKLESS_RACE).out.splitlines())) <= 80


@pytest.mark.parametrize(
    "record",
    [
        "Game: rennen\nSeed: 1\nMarkers: 13 2",
        "Game: totten\n" + "".join(f"Stone {n}: | | won B\n" for n in (1, 2, 3)),
    ],
)
def test_a_game_that_was_over_from_the_start_has_an_empty_review(cli, record):
    found = cli("review", "-", "--json", stdin=record).json
    assert found["moves"] == [] and found["opening"] == found["result"]
    assert "Nobody made a mistake" in cli("review", "-", stdin=record).out


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ("Game: totten\nSeed: 1", "no move to review"),
        ("Game: totten\nHand A: ?\nHand B: ?\nMoves:\nr1@1", "first hand"),
        ("Game: rennen\nMoves:\nresign A", "'Track:'"),
        (
            f"Game: totten\nMoves:\n{schotten.loads('Game: totten').legal_moves()[0]}\nresign B",
            "'Hand A:'",
        ),
    ],
)
def test_what_cannot_be_reviewed_is_refused(cli, record, cause):
    assert cause in cli("review", "-", stdin=record).refusal
