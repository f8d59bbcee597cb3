"""What a player's scores come to, and reviews that give way to everything else."""

import asyncio

import pytest

from schotten.bots.ratings import RATINGS
from schotten.coach.scores import Score
from schotten.coach.verdict import played_like
from schotten.server.settings import Settings
from schotten.server.workers.pool import ServerWorkers
from schotten.tables import reviews
from schotten.tables.api import progress
from tests.coach.games import THROWN_AWAY
from tests.server.clients import accepted, refusal

RELEASED = {"errors": 0.8, "decisions": 25, "parts": 1}


def game(errors=0.6, helped=False, decisions=25, variant="base", **themes):
    score = {"variant": variant, "errors": errors, "decisions": decisions, "themes": themes}
    return sent(score, helped=helped)


def sent(*scores, helped=False, flags=()):
    return {"scores": scores, "flags": flags, "players": 2, "helped": helped}


def post(client, games, pool="totten"):
    return client.post("/api/coach/progress", json={"pool": pool, "games": games})


def standing(client, games, pool="totten"):
    return accepted(post(client, games, pool))


@pytest.mark.parametrize("pool", RATINGS)
def test_with_nothing_to_go_by_it_suggests_the_weakest_level(client, pool):
    found = standing(client, [], pool)
    assert (found["rating"], found["course"], found["leaks"]) == (None, [], [])
    assert found["opponent"] == {"level": "novice", "win": None}
    assert found["levels"]["expert"] == RATINGS[pool]["expert"]


def test_a_game_given_up_at_once_is_no_sign_of_strength(client):
    assert standing(client, [game(0, decisions=2)])["rating"] is None


def test_play_far_below_every_level_is_called_so(client):
    weak, weakest = (standing(client, [game(each)]) for each in (1, 4))
    assert (weak["rating"]["below"], weakest["rating"]["below"]) == (False, True)
    assert weak["opponent"]["win"] > 0.2
    assert weakest["opponent"] == {"level": "novice", "win": None}


def test_one_game_s_level_is_rounded_as_in_its_review(client):
    for errors in (0.3, 0.5, 0.7, 0.9):
        said = played_like(0, [Score("base", errors, 25)]).args
        shown = standing(client, [game(errors)])["rating"]["roughly"]
        assert shown == {"estimate": said["estimate"], "margin": said["margin"]}


def test_the_level_is_of_the_latest_games_and_the_trend_leads_to_it(client):
    weak, strong = [game(1)] * 12, [game(0.3)] * 10
    before, after = standing(client, weak), standing(client, weak + strong)
    assert after["rating"] == standing(client, strong)["rating"]
    assert after["rating"]["low"] > before["rating"]["high"]
    trend = [each["trend"] for each in after["course"]]
    assert trend == sorted(trend) and trend[-1] == after["rating"]["estimate"] > trend[-2]
    assert after["course"][12]["estimate"] == trend[-1]
    for found in (before, after):
        rival, mine = found["levels"][found["opponent"]["level"]], found["rating"]["estimate"]
        assert (found["opponent"]["win"] < 0.5) == (rival > mine)
    assert before["opponent"]["level"] != after["opponent"]["level"]


def test_games_with_help_count_only_where_there_are_no_others(client):
    alone, helped = game(1.5), game(0.1, helped=True)
    mixed = standing(client, [alone, helped, helped])["rating"]
    assert mixed == standing(client, [alone])["rating"] | {"left_out": 2}
    only = standing(client, [helped])["rating"]
    assert only["helped"] and only["estimate"] > mixed["estimate"]


def test_the_three_dearest_leaks_say_whether_they_shrink(client):
    always = {"dead_outs": [1, 0.1], "wrong_deck": [1, 0.05], "spare_place": [1, 0.04]}
    long_ago = [game(tactic_wasted=[9, 2])] * 5
    games = long_ago + [game(stone_given_away=[2, 0.6], **always)] * 10 + [game(**always)] * 10
    found = standing(client, games)
    assert [(each["theme"], each["count"], each["trend"]) for each in found["leaks"]] == [
        ("stone_given_away", 20, "shrinking"),
        ("dead_outs", 20, "steady"),
        ("wrong_deck", 20, "steady"),
    ]
    assert found["leaks"][0]["loss_a_game"] == pytest.approx(0.3)
    assert found["leaks"][0]["title_says"]["name"] == "theme-stone-given-away"


@pytest.mark.parametrize("pool", ["totten", "rennen"])
def test_a_released_score_counts_for_the_level_and_not_for_the_leaks(client, pool):
    found = standing(client, [sent(RELEASED)], pool)
    assert (found["rating"]["games"], found["leak_games"]) == (1, 0)


def test_a_damaged_score_or_another_pools_is_left_out(client):
    junk = sent(None, "text", {"errors": -1, "decisions": 9}, {"variant": [], **RELEASED})
    games = [junk, game(variant="rennen_2"), game()]
    assert standing(client, games) == standing(client, [game()])
    assert refusal(post(client, [], "chess")) == (422, "invalid")
    assert refusal(post(client, [game()] * 101)) == (422, "invalid")


def test_an_idle_review_waits_for_other_work_and_brings_no_views(client, monkeypatch):
    me = client.create(seats=("me", "me"), record=THROWN_AWAY)
    with monkeypatch.context() as patch:
        patch.setattr(ServerWorkers, "is_busy", True)
        assert accepted(me.post("/idle-review")) == {"busy": True}
    while "review" not in (answer := accepted(me.post("/idle-review"))):
        pass
    whole = accepted(me.post("/review"))["review"]  # at once: the work was shared
    assert answer["review"]["scores"] == whole["scores"]
    assert answer["review"]["steps"][0]["theme"] == whole["steps"][0]["theme"] is not None
    assert "view" not in answer["review"]["steps"][0]


def test_an_idle_review_tells_nothing_of_a_game_under_way(client):
    host, _ = client.pair("totten")
    assert refusal(host.post("/idle-review")) == (403, "forbidden")


def test_idle_reviews_leave_places_for_those_that_are_asked_for(monkeypatch):
    monkeypatch.setattr(reviews, "SECONDS_A_REQUEST", 0)
    monkeypatch.setattr(reviews, "_under_way", {})
    records = [f"Game: rennen\nSeed: {n}\nMoves:\nroll = 1 1\n" for n in range(reviews.AT_ONCE)]
    begun = [reviews.go_on(progress.NOBODY, record, 0) for record in records]
    assert sum(map(bool, begun)) == reviews.AT_ONCE_A_CLIENT
    assert reviews.go_on("a player", records[-1], 0)


def test_the_workers_are_busy_while_the_coach_answers(tmp_path):
    async def ask():
        workers = ServerWorkers(Settings(tmp_path))
        try:
            for urgent in (True, False):
                assert not workers.is_busy
                answer = asyncio.create_task(workers.consult("me", abs, -1, urgent=urgent))
                await asyncio.sleep(0)
                assert workers.is_busy
                await answer
        finally:
            workers.close()

    asyncio.run(ask())
