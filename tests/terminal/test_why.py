from tests.coach.games import LAST_SHOWDOWN


def test_why_explains_a_move_and_makes_none(play):
    run = play("me random", "why y1@4", "why r9@3", "why", "why r1@1", position=LAST_SHOWDOWN)
    assert "y1@4 0%; r9@3 gives 100% blunder" in run.text and "stone 3 100% -> " in run.text
    assert "r9@3 100% " in run.text and "wins the round" in run.text
    assert "Add the move" in run.text and "can't be made" in run.text
    assert run.moves == []
