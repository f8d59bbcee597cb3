import pytest

import schotten
from schotten.tables import reviews
from tests.coach.games import (
    LAST_SHOWDOWN,
    RECKLESS_RACE,
    SHOWDOWN,
    THROWN_AWAY,
    finish,
    thrown_away_match,
)
from tests.server.clients import accepted, move_once_each, refusal


def ask(client, route, **body):
    return client.post(f"/api/coach/{route}", json=body)


def test_typed_text_is_answered_with_the_cards_that_were_read(client):
    read = accepted(ask(client, "position", record="Game: totten\nStone 1: Gelb 7, g7 | 5 rouge"))
    assert read["view"]["stones"][0]["cards"] == [["y7", "g7"], ["r5"]]
    refused = ask(client, "position", record="Game: totten\nHand A: gelb 7, y7").json()
    twice = {"name": "notation-card-twice-here", "args": {"card": {"card": "y7"}}}
    assert refused["message_says"]["args"] == {"line": 2, "fault": {"message": twice}}


def test_a_hint_is_for_the_seat_to_act_at_its_present_version(client):
    me = client.create(seats=("me", "random"), record=SHOWDOWN)
    version = me.state["version"]
    best = accepted(me.post("/hint", version=version))["moves"][0]
    assert (best["move"], best["win"]) == ("r9@3", 1) and "wins the round" in best["reason"]
    assert best["reason_says"]["args"]["points"]["messages"][-1]["name"] == "coach-wins-round"
    assert refusal(me.post("/hint", version=version - 1)) == (409, "stale")
    assert refusal(me.using(None).post("/hint", version=version)) == (401, "unauthorized")


@pytest.mark.parametrize("game", ["totten", "rennen"])
def test_separate_people_get_no_coaching_until_the_game_is_over(client, game):
    host, guest = client.pair(game)
    for sitter in (host, guest):
        assert refusal(sitter.post("/hint", version=host.state["version"])) == (403, "forbidden")
        assert refusal(sitter.post("/review")) == (403, "forbidden")
    move_once_each(host, guest)
    accepted(guest.post("/resign"))
    assert reviewed(host)["result"] == [1, 0]


def reviewed(sitter, **body):
    while "review" not in (answer := accepted(sitter.post("/review", **body))):
        assert 0 <= answer["done"] <= 1
    return answer["review"]


def test_a_review_holds_what_is_needed_to_try_again(client):
    me = client.create(seats=("me", "me"), record=THROWN_AWAY)
    review = reviewed(me)
    first, second = review["steps"]
    assert (first["decision"]["best"]["move"], first["decision"]["mark"]) == ("r9@3", "blunder")
    again = schotten.loads(f"{review['start']}{first['move']}\n").view(1).to_dict()
    del again["past"]
    assert len(again.pop("history")) == second["events"] and again == second["view"]
    assert refusal(me.post("/review", part=1)) == (422, "invalid")
    assert refusal(me.post("/review", whole=True)) == (422, "invalid")


def test_a_match_has_one_verdict_in_the_page_and_the_terminal(client, cli, tmp_path):
    record = thrown_away_match()
    (file := tmp_path / "match.txt").write_text(record)
    whole = reviewed(client.create(seats=("me", "me"), record=record), whole=True)
    assert (whole["play"], whole["result"]) == ("B played better.", "B won the match.")
    told = f"The whole match {whole['play']} {whole['luck']} {whole['result']} Round 1"
    assert " ".join(cli("review", file).out.split()).startswith(told)


def test_a_review_goes_on_only_while_it_is_asked_for(monkeypatch):
    monkeypatch.setattr(reviews, "SECONDS_A_REQUEST", 0)
    record = finish(schotten.rennen.Game(seed=4), "club", "club").record()
    answers = [reviews.go_on("", record, 0)]
    while "review" not in answers[-1]:
        answers.append(reviews.go_on("", record, 0))
    assert len(set(answers)) == len(answers) > 20
    assert reviews.go_on("", record, 0) is answers[-1]


def test_an_endless_race_is_not_reviewed(client):
    record = "Game: rennen\nSeed: 1\nMoves:\n" + "roll = 1 1\nfail\n" * 800 + "resign A"
    refused = client.create("rennen", ["me", "me"], record=record).post("/review")
    assert refusal(refused) == (422, "invalid") and "1,500 moves" in refused.text


def test_the_referee_gives_a_proof_or_a_completion(client):
    record = "Game: totten\nStone 1: y5 g5 o5 | b7 b8\nStone 2: r7 r8 r9 |"
    broken, proved, *_ = accepted(ask(client, "rulings", record=record))["verdicts"]
    assert (broken["claimant"], broken["completion"], proved["claimant"]) == (None, ["b9"], 0)
    assert refusal(ask(client, "rulings", record=f"{record}\nStone 3: r7 |")) == (422, "invalid")
    assert refusal(ask(client, "rulings", record=RECKLESS_RACE)) == (422, "invalid")


def test_a_wrong_attempt_is_shown_the_reply_that_beats_it(client):
    wrong = accepted(ask(client, "attempt", record=LAST_SHOWDOWN, move="y1@4"))
    assert (wrong["mark"], wrong["reply"]["move"]) == ("blunder", "b9@9")
    right = accepted(ask(client, "attempt", record=LAST_SHOWDOWN, move="r9@3"))
    assert (right["loss"], right["reply"]) == (0, None)
    assert refusal(ask(client, "attempt", record=SHOWDOWN, move="b9@9")) == (422, "illegal_move")
