import re

from schotten import coach, rennen, totten
from tests.coach.games import LAST_SHOWDOWN, finish


def test_why_explains_a_move_and_makes_none(play):
    run = play("me random", "why y1@4", "why r9@3", "why", "why r1@1", position=LAST_SHOWDOWN)
    assert "y1@4 0%; r9@3 gives 100% blunder" in run.text and "stone 3 100% -> " in run.text
    assert "r9@3 100% " in run.text and "wins the round" in run.text
    assert "Add the move" in run.text and "can't be made" in run.text
    assert run.moves == []


def test_the_coach_writes_battle_lines_moves_in_its_words(cli, play):
    game = totten.Game(seed=1, battle_line=True)
    game.play(game.legal_moves()[0])
    run = play("me random", "hint", "why draw troop", position=game.record())
    game.play("draw clan")
    review = cli("review", "-", "--all", "--effort", 6, stdin=game.record()).out
    assert len(re.findall(r"draw troop +\d+%", run.text)) == 2 and "A draw troop" in review
    assert "draw clan" not in run.text + review


def test_a_mistake_that_recurs_is_told_where_it_cost_most(cli):
    race = finish(rennen.Game(seed=2), "novice", "novice")
    (review,) = coach.review(race).contests
    listed = cli("review", "-", stdin=race.record()).out.partition("Mistakes")[2]
    again = r"Also missed at (moves?) ([\d, ]+)"
    groups = re.findall(rf"(?s)(\d+)\. [AB] (?:(?!\d+\. [AB] ).)*?{again}", listed)
    assert groups
    for told, moves, others in groups:
        assert (moves == "moves") == ("," in others)
        losses = [review.steps[int(number) - 1].loss for number in (told, *others.split(","))]
        assert losses[0] == max(losses)
