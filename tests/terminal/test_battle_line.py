"""Battle Line in the terminal, by its own names."""

import re

POSITION = """
Game: Battle Line
Rules: manual
Hand A: r10 scout redeploy deserter fog cavalry leader
Hand B: b1 b2 b3 b4 b5 b6 b7
Flag 1: r8 r9 | o9 o1 o5
Flag 2: g1 y2 p3 | y9 g9 p1
Deck: p4 p5 p6
"""
OTHER_EDITION = re.compile(
    r"\b(stones?|clan|joker|spy|blind|recruiter|strategist|banshee|colour run|Schotten Totten)\b",
    re.IGNORECASE,
)


def test_it_reads_and_says_the_editions_names(play):
    typed = ["help", "rules", "moves", "r10", "r11 0", "g5 1", "scout", "c", "troop", "t"]
    typed += ["r10", "leader", "claim flag 3", "2", "d"]
    run = play("random", *typed, position=POSITION)
    assert run.moves[:8] == [
        *("recruiter", "draw clan", "draw clan", "draw tactic", "return r10", "return joker"),
        *("claim 2", "done"),
    ]
    for words in (
        *("Battle Line: tactics, manual claims", "60 cards: 1 to 10", "1 wedge", "host 19"),
        *("cavalry 3 an 8 of any colour", "fog@1", "You played Scout", "claimed flag 2"),
        "On top of the decks: r10 leader",
    ):
        assert words in run.text
    said = re.sub("|".join(f"> {re.escape(line)}\n" for line in typed), "", run.out)
    assert OTHER_EDITION.findall(said) == []


def test_a_match_is_started_by_a_flag_and_told_to_its_end(play):
    run = play("totten random random --battle-line --rounds 2 --seed 3 --pause 0")
    assert run.saved.is_over and run.saved.view(None).rules.battle_line
    assert OTHER_EDITION.findall(run.out) == []
    assert max(map(len, run.out.splitlines()[:-1])) <= 80


def test_show_gives_the_rulings(cli):
    run = cli("show", "-", stdin=POSITION + "Flag 3: y8 y10 shield | | mud")
    text = " ".join(run.out.split())
    assert (
        "Flag 2: Claimable by A. A has a skirmish line (sum 6), which beats B's host of 19" in text
    )
    assert OTHER_EDITION.findall(text) == []


def test_its_name_is_no_game_but_leads_to_the_flag(cli):
    assert "'totten --battle-line'" in cli("play", "battle-line").refusal


def test_a_record_keeps_its_edition(cli, tmp_path):
    (tmp_path / "game.txt").write_text("Game: totten")
    assert (
        "--battle-line is for a new" in cli("play", tmp_path / "game.txt", "--battle-line").refusal
    )
