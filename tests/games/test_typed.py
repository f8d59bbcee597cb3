"""Records as people type and paste them."""

import tomllib
from pathlib import Path

import pytest

import schotten

CASES = tomllib.loads(Path(__file__).with_name("typed.toml").read_text("utf-8"))["case"]
HANDS = "Game: totten\nHand A: r7 r8 r9 b1 b2 b3\nHand B: g1 g2 g3 y1 y2 y3\n"
TOTTEN = f"{HANDS}Moves:\n"
MANUAL = (
    "Game: totten\nRules: tactics manual\nStone 3: r7 r8 r9 |\nHand A: recruiter b1 b2\nMoves:\n"
)
RACE = "Game: rennen\nSeed: 1\nTrack: 3 7 duel jump1:6:9 10 6 9 4 11 7 6 8 7\n"
RENNEN = f"{RACE}Moves:\n"
TWO_PLAYS = f"{TOTTEN}r7@3\ng1@4"
A_TURN = "roll = 3 4\nroll = 1 2\nrisk = green\nroll vs B = 1 2, 3 4\nroll yellow = 5 5\nstop"


def refusal(record):
    with pytest.raises((schotten.NotationError, schotten.IllegalMove)) as fault:
        schotten.loads(record)
    return str(fault.value)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_each_kind_is_read_or_refused_with_its_cause(case):
    if case.get("refused"):
        message = refusal(case["record"]).lower()
        assert [name for name in case["names"] if name.lower() not in message] == []
    else:
        assert schotten.loads(case["record"]).record() == schotten.loads(case["same_as"]).record()


@pytest.mark.parametrize(
    ("start", "typed", "clean"),
    [
        (TOTTEN, "1. r7@3 g1@4 2. r8 3, 4 g2", "r7@3\ng1@4\nr8@3\ng2@4"),
        (TOTTEN, "1) A: r73; Player B: green 1 at stone #4.", "r7@3\ng1@4"),
        (TOTTEN, "- **r7@3** #1 of the night\n#g2@4\n1... g1@4 # r8@3", "r7@3\ng1@4"),
        (TOTTEN, "r7@3 resign B", "r7@3\nresign B"),
        (TOTTEN, "r7@3\nA: resign", "r7@3\nresign A"),
        (
            MANUAL,
            "recruiter\nc\nt\nclan\nb1\nblue 2\n3\nd",
            "recruiter\ndraw clan\ndraw tactic\ndraw clan\nreturn b1\nreturn b2\nclaim 3\ndone",
        ),
        (RENNEN, "34\nr 1 2\nr g\nb 12 34\ny 55\ns", A_TURN),
        (RENNEN, "r\n3 4\nroll\n12\nr\ng\nvs b\n12\n34\ny\n5 5\ns", A_TURN),
        (
            RENNEN,
            "1. A: roll 3+4, roll (1-2) risk: green roll vs B: 1 2, 3 4; yellow=55; s",
            A_TURN,
        ),
        (RENNEN, "roll 1 1\nrisk r\n66", "roll = 1 1\nrisk = red\nroll = 6 6"),
        (RENNEN, "A: 11\nrisk +2", "roll = 1 1\nrisk = 2"),
        (RENNEN, "A: 66\n66", "roll = 6 6\nroll = 6 6"),
        (RACE, "Markers: B=5; A=3\nTurn: Player B", "Markers: 3 5\nTurn: B"),
        (TOTTEN, "1. rote 7@3 1 verte 4", "r7@3\ng1@4"),
        (
            "Game: totten\nRules: tactics\n",
            "Stone 1: Schildtraeger | | Combat de Boue\n"
            "Hand A: Chasseur de Tete, TRAÎTRE, Blindekuh",
            "Stone 1: shield | | mud\nHand A: recruiter traitor blind",
        ),
        (
            "Game: rennen\n",
            "Track: Duell, Rang, Rueckfall:6:8, Sprung 2:7:10, Occupé:7:8, saut1:6:9 3 4 5 6 7 8 9",
            "Track: duel place back:6:8 jump2:7:10 busy:7:8 jump1:6:9 3 4 5 6 7 8 9",
        ),
        (HANDS, "Stone 1: -\nStone 2: 4r5r - | none | -", "Stone 2: r4 r5 |"),
    ],
)
def test_what_a_prompt_takes_reads_in_a_record(start, typed, clean):
    assert schotten.loads(start + typed).record() == schotten.loads(start + clean).record()


def quoted(text):
    return "".join(f"> {line}\n" for line in text.splitlines())


@pytest.mark.parametrize(
    "pasted",
    [
        f"From: me\nSubject: Round two\n\nOn Monday at 12:30 you wrote:\n{quoted(TWO_PLAYS)}Why?",
        f"Battle Line night\n```text\n{TWO_PLAYS}\n```\nWhat now?",
        f"Game night\n=====\n{TWO_PLAYS}\n-- \nSent from my phone",
        TWO_PLAYS.replace("Game: totten\n", "").replace("Moves", "Game: totten\nMoves"),
    ],
)
def test_text_around_a_record_is_left_out(pasted):
    assert schotten.loads(pasted).record() == schotten.loads(TWO_PLAYS).record()


def test_a_line_that_a_mail_broke_is_joined():
    match = schotten.totten.Match(seed=1)
    match.tags["Event"] = "No #1 r7"
    match.concede(0)
    lines = match.record().splitlines()
    broken = [f"{line[:66]}\n{line[66:]}" if line.startswith("Deck") else line for line in lines]
    assert schotten.loads(quoted("\n".join(broken))).record() == match.record()


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ("Game: totten\nHand A: #1 r1", "Line 2: '#' starts a comment"),
        ("Game: totten\nHand A: r1 #2 r2 #3 r3", "Line 2: '#' starts a comment"),
        ("Game: totten\nHand A: #r1 #r2", "Line 2: '#' starts a comment"),
        (f"{TOTTEN}#1 r7@3", "Line 5: '#' starts a comment"),
        (f"{RENNEN}roll #1 = 1 1", "Line 5: '#' starts a comment"),
        (f"{RENNEN}roll #3 4", "Line 5: '#' starts a comment"),
        ("Game totten\nSeed: 1", "Line 1: 'game totten' is no header"),
        ("Sead: 1\nGame: totten", "Line 1: There is no header 'sead'. Did you mean 'Seed:'?"),
        ("Seed 1\nGame: totten", "Line 1: 'seed 1' is no header"),
        ("Flag 3: r7 | b2\nGame: totten", "Line 1: 'flag' is Battle Line's word for 'stone'"),
        (f"{quoted(TWO_PLAYS)}3. r8@3", "Line 7: '3. r8@3' stands outside the record"),
        ("Hello\n" * 300 + "Game: totten", "Line 201: At most 200 lines"),
        (f"{TOTTEN}A: r7@3 g1@4", "Line 5: It is B's move, not A's."),
        (f"{TOTTEN}Left: r7@3", "only a seat's letter goes before"),
        (f"{TOTTEN}r7@3 g1@44", "from 1 to 9, not '44'"),
        (f"{TOTTEN}r7@3 g1@4 scout", "'scout' is Battle Line's word for 'recruiter'"),
        (f"{TOTTEN}10 red 3", "'r10' is no card in Schotten Totten"),
        (f"{RENNEN}roll = 7", "A die is a whole number from 1 to 6, not '7'"),
        (f"{RENNEN}roll blue", "'roll blue' is no move"),
        (f"{RENNEN}Risk: 2 3", "comes after 'Moves:'"),
        (f"{RACE}Markers: A 3, A 5", "Name each player once"),
        ("Game: totten\nHand A: 7 purpel", "'7 purpel' is no card"),
        ("Game: totten\nHand A: 7, red", "'7' is no card"),
    ],
)
def test_nothing_is_lost_in_silence(record, cause):
    assert cause in refusal(record)
