import pytest

TACTICS = """
Game: totten
Rules: tactics
Hand A: r7 y1 recruiter strategist banshee traitor mud
Hand B: b1 b2 b3 b4 b5 b6 b7
Stone 1: g1 | o9
Deck: p1 p2 p3
Tactic deck: spy
"""
PROOF = """
Game: totten
Rules: manual
Hand A: r9 y1
Stone 1: r7 r8 |
Stone 2: y2 g4 b9 | o1
"""


@pytest.mark.parametrize(
    ("typed", "moves"),
    [
        *((form, ["r7@3"]) for form in ("r7@3", "r7 3", "R73", "7r 3", "red 7 at 3", "red 7 3")),
        *((form, ["r7@3"]) for form in ("3 r7", "r7, 3", "7 red 3")),
        ("mud 1;t", ["mud@1", "draw tactic"]),
        ("strategist g1 4;c", ["strategist g1@4", "draw clan"]),
        ("strategist g1", ["strategist g1"]),
        ("banshee o9", ["banshee o9"]),
        ("traitor o9 1", ["traitor o9@1"]),
        (
            "recruiter;c;c;t;y1;return spy",
            ["recruiter", "draw clan", "draw clan", "draw tactic", "return y1", "return spy"],
        ),
    ],
)
def test_ways_to_type_a_move(play, typed, moves):
    assert play("random", *typed.split(";"), position=TACTICS).moves[: len(moves)] == moves


def test_a_refused_line_says_why_and_changes_nothing(play):
    run = play("random", "b1 1", "r7 0", "r7", "hlep", "\x1b[2J", "x" * 3000, position=TACTICS)
    for reason in ("You don't hold b1", "from 1 to 9", "at which stone", "Did you mean 'help'"):
        assert reason in run.text
    assert "\x1b" not in run.out
    assert run.moves == []


def test_help_fits_the_variant(play):
    assert "traitor r7 3" in play("totten random --tactics", "?").text
    base = play("totten random", "help me", "rules", "log").text
    assert "play the red 7 at stone 3" in base
    assert "traitor" not in base
    assert "colour run r4 r5 r6" in base
    assert "Nothing has happened yet" in base


def test_manual_claims_are_for_the_player_to_spot(play):
    run = play("random", "r9 1", "moves", "2", "1", "d", position=PROOF)
    assert "claim 1, claim 2, claim 3" in run.text
    assert "could still beat it" in run.text
    assert "You claimed stone 1. A has a colour run" in run.text
    assert run.moves[:3] == ["r9@1", "claim 1", "done"]


def test_a_bots_hand_and_draws_stay_hidden(play):
    run = play("random --seed 1", "r7 3", "c", "log", "board", position=TACTICS)
    hand = run.saved.view(1).hand
    assert len(hand) == 7
    assert not set(hand) & set(run.text.replace(".", " ").split())


def test_two_people_never_see_each_others_hands(play):
    run = play("me me", "", "r7 3", "c", "", "", "log", position=TACTICS)
    opening, for_a, cover, for_b = run.out.split("\n" * 60)
    assert " y1 " in for_a
    assert "drew p1" in for_a
    assert " b7" in for_b
    assert "A drew a clan card" in for_b
    assert not any(card in opening + cover + for_b for card in ("y1", "p1", "traitor"))
    assert "b7" not in opening + for_a + cover


@pytest.mark.parametrize("before", [[], ["", "r7 3", "c"], ["", "resign"]])
def test_quit_works_at_every_prompt(play, before):
    assert "unread" not in play("me me", *before, "quit", "unread", position=TACTICS).text


def test_a_resumed_game_recalls_its_last_moves(play):
    run = play("random", position=TACTICS + "Moves:\nr7@3\ndraw clan\nb1@2\ndraw clan")
    assert "You played r7 at stone 3. You drew p1. B (random) played b1 at stone 2." in run.text


def test_undo_takes_back_the_reply_too(play):
    run = play("random", "undo", "r9 1", "d", "undo", "undo", "y1 5", position=PROOF)
    assert "There is no move to take back" in run.text
    assert run.moves == ["y1@5"]


def test_resigning_needs_a_yes(play):
    assert play("totten random", "resign", "no").moves == []
    run = play("totten random", "resign", "yes")
    assert "You resigned." in run.text
    assert "B (random) wins the game!" in run.text


def test_a_match_tells_each_round_and_the_score(play):
    run = play("totten random --rounds 2 --seed 1", "resign", "y", "resign", "y")
    assert "B (random) wins round 1! By resignation. Round 2 of 2" in run.text
    assert "B random 0 stones, 5 points" in run.text
    assert "wins round 2! By resignation. The match ends 10 to 0. B (random) wins it!" in run.text


@pytest.mark.parametrize("options", ["", "--tactics --manual", "--tactics --expert --starter B"])
def test_a_person_can_play_a_whole_game(play, options):
    by_bots = play(f"totten random random --seed 4 {options}")
    history = by_bots.saved.view(0).history
    typed = [str(event) for event in history if event.seat == 0 and not event.automatic]
    by_hand = play(f"totten me random --seed 4 {options}", *typed)
    assert by_hand.saved.is_over
    assert by_hand.moves == by_bots.moves
