"""Battle Line has a rating of its own."""

from schotten.bots.ratings import RATINGS
from schotten.club.rating import Rating, after_game
from tests.club.members import Event, Member
from tests.server.clients import accepted, move_once_each

BATTLE_LINE = {"battle_line": True}


def test_a_game_counts_for_its_edition_alone(client):
    winner, loser = Member(client), Member(client)
    table = winner.beat(loser, options=BATTLE_LINE)
    rating = winner.rating("battle_line")
    assert rating["games"] == 1 and rating["rating"] > loser.rating("battle_line")["rating"]
    assert winner.rating("totten") == Rating().to_dict()
    assert accepted(table.get("/club"))["seats"][0]["rating"] == rating["rating"]

    profile = accepted(winner.get(f"/players/{winner.id}/profile"))
    for part in ("graphs", "rivals"):
        assert [pool for pool, rows in profile[part].items() if rows] == ["battle_line"]
    ladders = accepted(winner.get("/ladder"))["players"]
    listed = [pool for pool, rows in ladders.items() if winner.id in [row["id"] for row in rows]]
    assert listed == ["battle_line"]

    offers = [winner.create(options=options).id for options in (BATTLE_LINE, {"tactics": True})]
    shown = {each["id"]: each["players"][0] for each in accepted(winner.get("/lobby"))["open"]}
    assert [shown[offer]["rating"] for offer in offers] == [rating["rating"], Rating().rating]


def test_a_challenge_and_its_rematch_keep_the_edition(client):
    one, other = Member(client), Member(client)
    table = one.challenge(other, options=BATTLE_LINE, rated=True)
    move_once_each(table, seat := other.join(table))
    accepted(seat.post("/resign"))
    again = one.at(accepted(table.post("/rematch"))["id"])
    assert accepted(again.get("/state"))["options"]["battle_line"]
    assert (other.rating("battle_line")["games"], other.rating("totten")["games"]) == (1, 0)


def test_a_level_is_rated_by_its_strength_in_the_edition(client):
    player, level = Member(client), RATINGS["battle_line"]["novice"]
    table = player.create(seats=["me", "novice"], options=BATTLE_LINE, rated=True)
    assert accepted(table.get("/club"))["seats"][1]["rating"] == level
    move_once_each(table)
    accepted(table.post("/resign"))
    after, _ = after_game([Rating(), Rating(level, 0)], [2, 1])
    assert player.rating("battle_line") == after.to_dict()


def test_a_tournament_is_played_listed_and_rated_in_its_edition(client):
    event = Event(client, 2, rounds=1, options=BATTLE_LINE)
    event.start()
    event.resign_round()
    for player in event.members.values():
        assert (player.rating("battle_line")["games"], player.rating("totten")["games"]) == (1, 0)
        [listed] = accepted(player.get("/me/tournaments"))["tournaments"]
        assert listed["options"]["battle_line"]
