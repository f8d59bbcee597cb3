"""An event names its sentences, and the terminal words them from the page's catalogue."""

import json
import random

import pytest

import schotten
from schotten import rennen, totten
from schotten.core.fluent import entries
from schotten.terminal.names import Names
from schotten.terminal.rennen import story as race_story
from schotten.terminal.totten import story as round_story
from schotten.totten.position import Rules

PEOPLE = Names([None] * 4)


def played_out(game, seed):
    chooser = random.Random(seed)
    for _ in range(300):
        if not game.is_over:
            game.play(chooser.choice(game.legal_moves()))
    return game


def test_every_sentence_is_some_events_and_the_data_names_it():
    named = {"resign", "time", "forfeit", "resign-match"}
    for seed in range(30):
        view = played_out(totten.Game(seed=seed, tactics=True), seed).view(0)
        for event, data in zip(view.history, view.to_dict()["history"], strict=True):
            assert data.get("says", data["kind"]) == event.says
            assert "None" not in str(round_story.tell(event, PEOPLE, Rules(tactics=True)) or "")
            named.add(event.says)
        view = played_out(rennen.Game(players=3, seed=seed, pro=True), seed).view(0)
        for event, data in zip(view.history, view.to_dict()["history"], strict=True):
            assert data.get("says", [data["action"], data["outcome"]]) == event.says
            assert "None" not in race_story.tell(event, PEOPLE).plain
            named.update(event.says)
    written = {name.removeprefix("deed-") for name in entries() if name.startswith("deed-")}
    assert named - {""} == written


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("resign A", "You resigned."),
        ("time B", "B ran out of time."),
        ("forfeit A", "You forfeited."),
    ],
)
def test_a_concession_is_told_alike_in_both_games(line, told):
    names = PEOPLE if "B" in line else Names([None])
    last = schotten.loads(f"Game: totten\nSeed: 1\nMoves:\n{line}").view(0).history[-1]
    assert round_story.tell(last, names, Rules()).plain == told
    last = schotten.loads(f"Game: rennen\nSeed: 1\nMoves:\n{line}").view(0).history[-1]
    assert race_story.tell(last, names).plain == told


def test_a_view_is_read_with_or_without_the_names_of_its_sentences():
    view = played_out(rennen.Game(seed=1), 1).view(0)
    data = json.loads(json.dumps(view.to_dict()))
    assert [event.pop("says") for event in data["history"] if "says" in event]
    assert schotten.view_from_dict(data) == view
