"""Scores, and the level and leaks that they add up to. A benchmark measures how right it is."""

import json
from dataclasses import replace

import pytest

import schotten
from schotten import coach
from schotten.bots.ratings import RATINGS
from schotten.coach import level
from schotten.coach.fitted import CURVES, VARIANTS
from schotten.coach.ledger import Explanation
from schotten.coach.reports import summary
from schotten.coach.scores import Score, measure, score
from schotten.core.messages import Message
from schotten.games import GAMES
from tests.coach.games import RECKLESS_RACE, THROWN_AWAY


def scored(*losses, variant="base", chance=0.5, **themes):
    """A game of 25 decisions."""
    losses = [*losses, *[0] * (25 - len(losses))]
    return Score(variant, sum(losses), 25, themes, *measure((chance, loss) for loss in losses))


def width(scores):
    found = level.rating(scores)
    return found.high - found.low


def test_every_pool_has_a_curve_and_its_levels():
    pools = {pool for game in GAMES.values() for pool in game.pools}
    assert pools == CURVES.keys() == {each.pool for each in VARIANTS.values()} <= RATINGS.keys()


@pytest.mark.parametrize("pool", CURVES)
def test_a_curve_was_fitted_to_todays_ratings(pool):
    assert CURVES[pool].top == pytest.approx(RATINGS[pool]["champion"], abs=25)


@pytest.mark.parametrize("variant", VARIANTS)
def test_more_errors_give_a_lower_rating_within_its_interval(variant):
    found = [level.rating([scored(*[0.05] * n, variant=variant)] * 10) for n in range(0, 25, 4)]
    estimates = [each.estimate for each in found]
    assert estimates == sorted(set(estimates), reverse=True)
    assert all(0 <= each.low < each.estimate < each.high for each in found)
    assert level.nearest_level(VARIANTS[variant].pool, estimates[0]) == "champion"


def test_the_interval_narrows_with_games_but_never_closes():
    game = scored(*[0.05] * 10)
    assert width([game]) > width([game] * 10) > width([game] * 10_000) > 90
    assert width([scored(), scored(*[0.05] * 20)] * 5) > width([game] * 10)


def test_a_variant_that_fits_the_curve_worse_has_a_wider_interval():
    two = scored(*[0.05] * 10, variant="rennen_2")
    three = replace(two, variant="rennen_3", cost=two.cost / VARIANTS["rennen_3"].scale)
    assert level.rating([two] * 20).estimate == level.rating([three] * 20).estimate
    assert width([two] * 20) < width([two, three] * 10) < width([three] * 20)


def test_a_review_with_another_effort_is_trusted_less():
    games = [scored(*[0.05] * 10)] * 100
    usual, hasty, deep = (level.rating(games, share) for share in (1, 0.02, 50))
    assert hasty.estimate > usual.estimate == deep.estimate
    assert min(each.high - each.low for each in (hasty, deep)) > usual.high - usual.low


def test_one_good_move_proves_nothing():
    assert level.rating([Score("base", 0, 1, {}, *measure([(0.5, 0)]))]).low < 1100


def test_a_decided_game_is_no_sign_of_strength():
    game = scored(*[0.05] * 10)
    alone = level.rating([game]).estimate
    assert level.rating([game, scored(chance=1)]).estimate == pytest.approx(alone, abs=10)
    assert level.rating([game, scored()]).estimate > alone + 50


def test_a_won_game_thrown_away_has_a_rating():
    found = coach.report([(schotten.loads(THROWN_AWAY), 0)])
    assert found.level == "novice" and found.loss == 1


def test_far_below_the_levels_the_interval_stays_wide():
    found = level.rating([scored(*[0.3] * 25)] * 50)
    assert found.low == found.estimate == 0 and found.high > RATINGS["totten"]["random"]
    assert level.is_below_levels("totten", 0) and not level.is_below_levels("totten", 1000)


def test_a_score_survives_json():
    (review,) = coach.review(schotten.loads(RECKLESS_RACE)).contests
    found = score(review, 0)
    assert found.themes and found.variant == "rennen_2"
    assert Score.from_dict(json.loads(json.dumps(found.to_dict())), "base") == found


def test_a_released_score_counts_for_the_level_but_dilutes_no_leak():
    old = Score.from_dict({"errors": 0.5, "decisions": 25, "parts": 1}, "base")
    assert summary([[old]] * 10).level == "club"
    found = summary([[old], [scored(0.2, dead_outs=(1, 0.2))], [replace(old, decisions=0)]])
    assert (found.games, found.leaks[0].loss_a_game) == (2, 0.2)


@pytest.mark.parametrize(
    "change",
    [
        {"errors": -1},
        {"errors": float("nan")},
        {"decisions": "many"},
        {"variant": ["chess"]},
        {"variant": "chess"},
        {"themes": {"dead_outs": 1}},
        {"themes": []},
        {"weight": None},
        {"cost": 1e308},
    ],
)
def test_a_spoilt_score_is_refused(change):
    with pytest.raises(ValueError, match="no score"):
        Score.from_dict(scored(0.1).to_dict() | change, "base")


def test_a_move_that_is_missed_again_counts_once_at_its_dearest():
    (review,) = coach.review(schotten.loads(RECKLESS_RACE)).contests
    step = next(step for step in review.steps if step.mark)
    why = Explanation("spare_place", Message("race-unclear"))

    def missing(loss, repeats=None):
        played = step.decision.played._replace(win=step.decision.best.win - loss)
        decision = step.decision._replace(played=played, explanation=why)
        return replace(step, decision=decision, repeats=repeats)

    steps = missing(0.05), missing(0.2, repeats=0), missing(0.1), missing(0.01)
    assert score(replace(review, steps=steps), 0).themes == {"spare_place": (2, 0.3)}


def test_leaks_leave_out_what_has_no_clear_cause():
    game = scored(other=(5, 0.9), dead_outs=(3, 0.2), wrong_deck=(1, 0.3))
    leaks = summary([[game, game], [scored()]]).leaks
    assert [(leak.theme, leak.mistakes, leak.loss_a_game) for leak in leaks] == [
        ("wrong_deck", 2, 0.3),
        ("dead_outs", 6, 0.2),
    ]


def test_a_leak_has_its_editions_words():
    found = summary([[scored(variant="battle_line", stone_given_away=(1, 0.1))]])
    assert found.to_dict()["leaks"][0]["title"] == "Giving a flag away"


@pytest.mark.parametrize(
    ("losses", "trend"),
    [
        ([0.3, 0.2, 0.4, 0.3, 0.1, 0, 0.05, 0], "shrinking"),
        ([0, 0.05, 0, 0.1, 0.3, 0.4, 0.2, 0.3], "growing"),
        ([0.9, 0, 0, 0, 0, 0.1, 0, 0], "steady"),
        ([0.3, 0.3, 0.3, 0, 0, 0, 0], None),
    ],
)
def test_a_leak_shrinks_only_by_more_than_chance(losses, trend):
    games = [[scored(dead_outs=(int(loss > 0), loss))] for loss in losses]
    assert summary(games).leaks[0].trend == trend


@pytest.mark.parametrize(
    ("estimate", "opponent"),
    [(0, "novice"), (1450, "club"), (1510, "club"), (1560, "expert"), (1900, "champion")],
)
def test_the_next_opponent_is_no_weaker(estimate, opponent):
    assert level.next_opponent("totten", estimate) == opponent
