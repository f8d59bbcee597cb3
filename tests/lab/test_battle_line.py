"""Battle Line in the arena."""

import schotten
from schotten import lab
from schotten.bots.ratings import RATINGS

TENS = """
class Bot:
    def choose(self, view):
        assert view.rules.edition.strongest == 10 and sum(view.deck_sizes) <= 56
        return max(view.legal_moves(), key=lambda move: move.card and move.card.strength or 0)
"""


def test_an_outside_bot_plays_it_and_the_journal_keeps_the_edition(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tens.py").write_text(TENS)
    arena = ("arena", "totten", "tens:Bot", "random", "--jobs", 1, "--resume", "journal", "--json")
    assert cli(*arena, "--battle-line", "--games", 2).json["forfeits"] == []
    assert "holds another arena" in cli(*arena, "--tactics").refusal
    results = cli(*arena, "--battle-line", "--games", 4, "--records", "games").json
    assert (results["games"], results["forfeits"]) == (4, [])
    assert schotten.load("games/game-0004.txt").view(None).rules.battle_line


def test_the_levels_hold_the_editions_own_ratings():
    results = lab.arena("totten", ["beginner", "random"], games=4, seed=1, battle_line=True)
    assert results.to_dict()["bots"][0]["rating"] == RATINGS["battle_line"]["beginner"]
