"""The verdict, on reviews that are made by hand, and the board after a move."""

import pytest

import schotten
from schotten import rennen, totten
from schotten.coach.ledger import Decision, Fortune, Option, Review, Step
from schotten.coach.preview import preview
from schotten.coach.results import Basis
from schotten.coach.reviews import review
from schotten.coach.scores import Score, score
from schotten.coach.verdict import course, match_verdict, played_like, recurrences, verdict, weights
from schotten.core.messages import Message
from tests.coach.games import SHOWDOWN, finish
from tests.totten.tables import any_game

ROUND, RACE = totten.Game(seed=1).view(0), rennen.Game(seed=1, players=3).view(0)
WON, LOST = (1, 0), (0, 1)


def step(seat, loss=0.0, luck=0.0, view=ROUND, chance=0.6, **more):
    def shift(gain):
        others = -gain / (view.players - 1)
        return tuple(gain if each == seat else others for each in range(view.players))

    played, best = Option("played", chance - loss, ""), Option("best", chance, "")
    fortune = Fortune(Message("coach-deal"), shift(luck))
    even = (1 / view.players,) * view.players
    return Step(seat, "played", view, even, Decision(played, best, shift(-loss)), fortune, **more)


def unjudged(seat):
    return Step(seat, "played", ROUND, (0.5, 0.5), judged=False)


def made(result, *moves, title=None, **more):
    title, first = title or Message("coach-round", round=1), moves[0]
    return Review(title, first.chances, moves, result, first.view, Basis(False, ""), **more)


def words(found):
    result, play, luck, _ = verdict(found)
    return " ".join(filter(None, [play, luck, result]))


RESIGNED = Step(0, "resign A", ROUND, (0.8, 0.2), conceded=(-0.8, 0.8))


@pytest.mark.parametrize(
    ("found", "text"),
    [
        (made(WON, step(0), step(1, 0.2)), "A played better. A also had more luck. A won the"),
        (made(WON, step(0), step(1, 0.45)), "A played better. Luck was about even. A won"),
        (made(LOST, step(0), step(1, 0.2)), "A played better. Luck favoured B, and that decided"),
        (made(WON, step(0), step(1, 0.5), step(1, 0.4)), "Luck favoured B, but not enough. A won"),
        (made(WON, step(0, 0.01), step(1, 0.03)), "Both played about equally well."),
        (made(WON, step(0, 0.3), step(1, 0.35)), "Both played about equally well."),
        (made(None, step(0, 0.1, 0.3), step(1)), "Luck favoured A. The round is unfinished."),
        (
            made((0.5, 0.5), step(0, 0.2), step(1)),
            "Luck favoured A. It was a draw.",
        ),
        (made(LOST, step(0, 0.1, 0.4), step(1), RESIGNED), "Luck favoured A. B won the round."),
        (made(LOST, RESIGNED), "too few decisions to say who played better. B won the round."),
        (
            made(LOST, step(0, 0.1, -0.2), unjudged(1), step(0, 0.1, repeats=0), unknown=(1,)),
            "A made one mistake. The other hand is unknown. The cards that came to the known hand "
            "were worse than average. B won the round.",
        ),
        (made(None, unjudged(0), unjudged(1), unknown=(1,)), "Too many cards are unknown"),
        (
            made(
                (0, 0, 1),
                *(step(0, 0.1, 0, RACE), step(1, 0, 0, RACE), step(2, 0.2, 0.6, RACE)),
                title=Message("coach-place", place="second"),
            ),
            "B played best. Luck favoured C, and that decided it. C won the race for second place.",
        ),
    ],
)
def test_the_verdict_says_who_played_better_and_whether_luck_agreed(found, text):
    assert text in words(found)


def test_a_match_has_a_verdict_over_all_its_rounds():
    def whole(*rounds):
        found = match_verdict(match, [each.accounts for each in rounds])
        return found and " ".join(filter(None, [found.play, found.luck, found.result]))

    match = totten.Match(rounds=2, seed=1)
    narrow, wide = made(LOST, step(0, 0.1), step(1)), made(LOST, step(0), step(1, 0.4))
    assert "B played better" in words(narrow) and whole(narrow) is None
    assert whole(narrow, wide) == "A played better. Luck favoured B. The match is unfinished."
    for _ in range(2):
        match.concede(0)
    assert "Luck was about even. B won the match." in whole(narrow, made(WON, step(0), step(1)))
    assert whole(narrow, made(LOST, step(0), unjudged(1), unknown=(1,))).startswith("Too many")


def moments(found):
    return [(moment.step, moment.kind) for moment in verdict(found).moments]


def test_the_moments_helped_the_winner_and_luck_does_not_crowd_out_a_mistake():
    lucky = [step(0, luck=luck) for luck in (0.2, 0.4, 0.3)]
    found = made(WON, step(0, 0.5), step(1, 0.05), *lucky, step(1, luck=0.6))
    assert moments(found) == [(1, "move"), (3, "luck"), (4, "luck")]
    assert moments(made(WON, step(0, luck=0.01), step(1, 0.01))) == []
    assert moments(made(None, step(0, 0.5), step(1, luck=0.1))) == [(0, "move"), (1, "luck")]
    assert moments(made(LOST, step(1), RESIGNED)) == [(1, "move")]


def test_a_mistake_that_recurs_is_one_moment():
    assert moments(made(LOST, step(0, 0.1), step(0, 0.2, repeats=0))) == [(1, "move")]
    race = made((0, 1, 0), *(step(seat, 0.1, view=RACE) for seat in (0, 2, 0)))
    assert recurrences(race) == [None, None, 0]


def test_a_race_s_leak_has_every_repeat_since_each_loses_chances_anew():
    (race,) = review(finish(rennen.Game(seed=2), "novice", "novice"), effort=6)
    mine = [index for index, each in enumerate(race.steps) if each.seat == 0 and each.mark]
    assert any(recurrences(race)[index] is not None for index in mine)
    counts, losses = zip(*score(race, 0).themes.values(), strict=True)
    assert sum(counts) == len(mine)
    assert sum(losses) == pytest.approx(sum(race.steps[index].loss for index in mine), abs=1e-3)


def test_no_term_comes_to_more_than_a_win_and_the_hidden_cards_are_luck():
    found = made(LOST, *[step(0, 0.4), step(1, 0.5)] * 4, *[step(0, luck=-0.2)] * 2)
    assert found.accounts[0].errors > 1
    for column in weights(found):
        assert 95 < sum(map(abs, column.values())) <= 100
    assert weights(found)[0]["hidden"] < 0 and "Luck favoured B" in words(found)


def test_the_graph_gives_a_seat_the_chance_that_its_decisions_show():
    found = made(WON, step(0, 0.1, chance=0.6), step(1, chance=0.7), step(0, chance=0.2))
    assert [mine for mine, _ in course(found)] == [0.6, 0.5, 0.2]


def test_the_level_is_given_in_tens():
    level = played_like(1, [Score("base", 0.7, 24)])
    assert level.startswith("B played like ") and level.args["estimate"] % 10 == 0
    assert level.args["margin"] % 10 == 0 < level.args["margin"]
    assert played_like(0, [Score("base", 0, 3)]) is None
    assert played_like(0, [Score("base", 3, 24)]) == "A played below Novice's level."


def test_each_place_of_a_real_race_has_its_verdict():
    game = finish(rennen.Game(seed=3, players=3, places=True), "club", "beginner", "club")
    first, second = ("ABC"[seat] for seat in game.ranking[:2])
    results = [verdict(each).result for each in review(game, effort=6)]
    assert results == [f"{first} won the race.", f"{second} won the race for second place."]


@pytest.mark.parametrize("seed", [0, 3, 5])
def test_a_preview_is_the_real_board_after_the_move_and_shows_no_drawn_card(seed):
    game = any_game(seed)
    for number in range(40):
        if game.is_over:
            break
        view = game.view(game.player)
        move = view.legal_moves()[number * 7 % len(view.legal_moves())]
        shown = preview(view, move)
        game.play(move)
        assert shown["view"]["stones"] == game.view(view.seat).to_dict()["stones"]
        assert set(shown["view"]["hand"]) <= set(map(str, view.hand))
        assert all(event["kind"] != "draw" for event in shown["events"])


def test_a_preview_stays_in_the_round_that_its_move_wins():
    match = schotten.loads(SHOWDOWN.replace("Hand A", "Round: 1 of 2\nHand A"))
    assert preview(match.view(0), totten.Move.parse("r9@3"))["view"]["stones"][2]["owner"] == 0


def test_a_races_preview_has_the_best_dice():
    game = schotten.loads(f"Game: rennen\nTrack: {'11 ' * 13}\nMarkers: 3 1\nMoves:\nroll = 6 6")
    rolled, stopped = (preview(game.view(0), rennen.Move(move)) for move in ("roll", "stop"))
    assert (rolled["view"]["scotsmen"], rolled["view"]["markers"]) == ([5, 1], [3, 1])
    assert (stopped["view"]["markers"], stopped["lucky"], rolled["lucky"]) == ([4, 1], False, True)
