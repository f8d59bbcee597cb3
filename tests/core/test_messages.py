"""Messages as data: the catalogue, the code that uses it, and what a client is sent."""

import ast
import json
import pickle
from itertools import chain
from pathlib import Path

import pytest

import schotten
from schotten import totten
from schotten.coach import themes
from schotten.core.messages import (
    Message,
    catalogue,
    faults_in,
    message_of,
    reworded,
    says,
    together,
)

SOURCE = Path(schotten.__file__).parent
TREES = {
    path: list(ast.walk(ast.parse(text)))
    for path in SOURCE.rglob("*.py")
    if any(
        word in (text := path.read_text("utf-8"))
        for word in ("Message(", '"event-', '"why-', "Refused(")
    )
}
NODES = [node for nodes in TREES.values() for node in nodes]


def calls(name, nodes=NODES):
    return [n for n in nodes if isinstance(n, ast.Call) and getattr(n.func, "id", "") == name]


def test_every_message_is_made_with_its_arguments():
    known = catalogue()
    named = [call for call in calls("Message") if isinstance(call.args[0], ast.Constant)]
    assert len(named) > 250
    for call in named:
        name, given = call.args[0].value, {keyword.arg for keyword in call.keywords}
        wanted = known[name].keys()
        assert given - {None} <= wanted if None in given else given == wanted, name


def test_no_message_is_unused_and_no_event_unknown():
    texts = {n.value for n in NODES if isinstance(n, ast.Constant) and isinstance(n.value, str)}
    texts |= {themes.title(each).name for each in (themes.OTHER, *chain(*themes.THEMES.values()))}
    assert catalogue().keys() - texts == set()
    assert {text for text in texts if text.startswith("event-")} <= catalogue().keys()


def test_the_tables_write_no_sentence_that_a_player_can_meet():
    nodes = [node for path in TREES if "tables" in path.parts for node in TREES[path]]
    sentences = [
        ast.unparse(call.args[1])
        for call in calls("Refused", nodes)
        if isinstance(call.args[1], ast.Constant | ast.JoinedStr)
    ]
    for_client_writers = (
        "Idempotency-Key",
        "The starter is a seat",
        "A seat is one of",
        "no such pool",
    )
    assert [each for each in sentences if not any(w in each for w in for_client_writers)] == []


def test_a_refusal_is_english_and_data():
    record = (
        "Game: totten\nRules: manual\nStone 1: r5 b5 g5 | y8 y9\nHand A: r1\nMoves:\nr1@2\nclaim 1"
    )
    with pytest.raises(schotten.IllegalMove) as refusal:
        schotten.loads(record)
    fault = pickle.loads(pickle.dumps(refusal.value))  # as from a worker process
    assert str(fault) == (
        "Line 7: You can't claim stone 1. A has three of a kind (sum 15), "
        "but B could still beat it with y7, making a colour run (sum 24)."
    )
    reason = {
        "seat": {"seat": 0},
        "ours": {"formation": "three of a kind", "sum": 15},
        "rival": {"seat": 1},
        "cards": {"cards": ["y7"]},
        "theirs": {"formation": "colour run", "sum": 24},
        "only_sums": "no",
    }
    parts = [
        {"name": "totten-cannot-claim", "args": {"stone": 1}},
        {"name": "totten-could-be-beaten", "args": reason},
    ]
    cause = {"name": "sentences", "args": {"parts": {"messages": parts}}}
    assert json.loads(json.dumps(message_of(fault).to_dict())) == {
        "name": "notation-line",
        "args": {"line": 7, "fault": {"message": cause}},
    }


def test_a_view_gives_a_claims_reason_both_ways():
    game = schotten.loads("Game: totten\nStone 1: r7 r8 |\nHand A: r9\nMoves:\nr9@1")
    data = game.view(None).to_dict()
    claim = next(event for event in data["history"] if event["kind"] == "claim")
    for holder in (data["stones"][0], claim):
        assert type(holder["reason"]) is str
        assert holder["reason"].startswith("A has a colour run (sum 24), and B can't beat it")
        assert holder["reason_says"]["name"] == "totten-proved"
    assert "reason_says" not in data["stones"][1]


SAMPLES = {
    "number": 2,
    "chance": 0.5,
    "text": "{x} | #",
    "quoted": "{x} | #",
    "seat": 1,
    "stones": [3, 5],
    "card": totten.Card("r7"),
    "cards": [totten.Card("r7"), totten.Card("spy")],
    "formation": totten.formations.Formation(1, 12, 3),
    "message": Message("coach-deal"),
    "messages": [Message("coach-level")],
}


def test_every_message_can_be_worded_and_sent_and_a_users_text_stays_text():
    for name, types in catalogue().items():
        args = {arg: SAMPLES.get(kind) or kind[-1] for arg, kind in types.items()}
        sent = json.loads(json.dumps(says("text", Message(name, **args))))
        assert sent["text_says"]["args"].keys() == types.keys(), name
        assert ("{x} | #" in sent["text"]) == bool({"text", "quoted"} & {*types.values()}), name
        assert not {*"{}$[]"} & set(sent["text"].replace("{x} | #", "")), name


@pytest.mark.parametrize(
    ("name", "args", "english"),
    [
        ("event-resigned", {"seat": 1, "name": "Ada"}, "Ada resigned."),
        ("event-returned", {"seat": 1, "name": ""}, "Player B is back."),
        ("totten-not-held", {"card": totten.Card("r7")}, "You don't hold r7."),
        ("coach-drawing", {"cards": SAMPLES["cards"]}, "Drawing red 7 and Spy before this move"),
        ("coach-risk-die", {"face": "3"}, "The risk die's 3"),
        ("notation-no-race-move", {"text": "it's\n"}, '"it\'s\\n" is no move.'),
        (
            "refused-record-too-long",
            {"most": 5000},
            "A table's record has at most 5,000 characters.",
        ),
        (
            "coach-reason",
            {"points": [Message("coach-banks", cards=1), Message("coach-jumps", cards=2)]},
            "Banks 1 card; jumps 2 cards further.",
        ),
    ],
)
def test_python_words_an_argument_in_its_declared_style(name, args, english):
    assert Message(name, **args) == english


def test_a_choice_that_the_catalogue_lacks_is_a_fault():
    with pytest.raises(KeyError):
        Message("totten-claims-come", when="never")


def test_a_message_is_reworded_for_an_edition_with_all_that_is_inside_it():
    made = totten.formations.Formation
    why = Message(
        "totten-could-be-beaten",
        seat=0,
        ours=made(3, 15, 3),
        rival=1,
        cards=[totten.Card("y7")],
        theirs=made(4, 24, 3),
        only_sums="no",
    )
    with pytest.raises(schotten.IllegalMove) as refusal, faults_in("battle-line"):
        raise schotten.IllegalMove(together(Message("totten-cannot-claim", stone=1), why))
    fault = pickle.loads(pickle.dumps(refusal.value))
    assert str(fault) == (
        "You can't claim flag 1. A has a phalanx (sum 15), "
        "but B could still beat it with y7, making a wedge (sum 24)."
    )
    assert message_of(fault).to_dict()["vocabulary"] == "battle-line"
    assert "three of a kind" in why
    drawing = Message("coach-drawing", cards=SAMPLES["cards"])
    assert reworded(drawing, "battle-line").startswith("Drawing red 7 and Companion Cavalry ")
    assert reworded(None, "battle-line") is None
