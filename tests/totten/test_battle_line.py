"""Where Battle Line differs from the tactic variant."""

import copy
import pickle
import random
import tomllib
from collections import Counter
from pathlib import Path

import pytest

import schotten
from schotten import totten
from schotten.games import GAMES, completed
from schotten.totten import replay
from schotten.totten.cards import TACTIC_CARDS
from schotten.totten.editions import BATTLE_LINE
from schotten.totten.stones import cards_at
from tests.totten.tables import BATTLE_LINES, hand, legal, play, refuse, snapshot, steps, table

CASES = tomllib.loads(Path(__file__).with_name("battle_line.toml").read_text("utf-8"))["case"]
HANDS = "Hand A: scout r1 r2 r3 r4 r10 leader\nHand B: b1 b2 b3 b4 b5 b6 b7\n"
SCOUTED = ("scout", "draw troop", "draw troop", "draw troop")


def line(text, *moves):
    return table(text, *moves, rules="battle line")


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(cli, case):
    run = cli("show", "-", "--json", stdin=case["record"])
    if case.get("refused"):
        assert all(name in run.refusal.lower() for name in case["names"])
    elif "same_as" in case:
        assert schotten.loads(case["record"]).record() == schotten.loads(case["same_as"]).record()
    for path, wanted in case.get("expect", {}).items():
        got = run.json
        for key in path.split("."):
            got = got[int(key) if key.isdigit() else key]
        assert got == wanted, path


def test_it_is_played_with_tactics_and_has_a_pool_of_its_own():
    game = totten.Game(battle_line=True, tactics=False, expert=True, claims="manual")
    rules = {"tactics": True, "expert": True, "claims": "manual", "battle_line": True}
    assert game.view(0).to_dict()["rules"] == rules
    assert "Rules: battle line expert manual\n" in game.record()
    description = GAMES["totten"]
    assert description.pool(description.options_of(game)) == "battle_line"
    assert description.pool({"tactics": True}) == "totten"
    assert [pool for each in GAMES.values() for pool in each.pools] == [
        *("totten", "battle_line", "rennen")
    ]
    for twin in (copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert snapshot(twin) == snapshot(game)


def test_a_seed_deals_these_hands():
    game = totten.Game(seed=7, battle_line=True)
    assert (hand(game, 0), hand(game, 1)) == ("b8 g8 o1 o4 o7 p1 p2", "y2 y3 y5 y8 b9 g9 o2")


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("GAME: Battle-Line\nRules: expert", "Rules: battle line expert"),
        ("Game: battle line\nRules: Advanced", "Rules: battle line expert"),
        ("Rules: Battleline, tactics\nGame: totten\nFlag2: r1 |", "Stone 2: r1 |"),
        ("Flag 2: r9r10 | 10b9b\nGame: battle_line", "Stone 2: r9 r10 | b10 b9"),
        (
            "Game: battle line\nFlag 1: Companion Cavalry, Shield Bearers | Leader Darius | fog",
            "Stone 1: spy shield | joker | blind",
        ),
        (
            "Game: battle line\nDiscard: Scout Redeploy Deserter Alexander\nLeaders played: B",
            "Discard: recruiter strategist banshee joker\nJokers played: B",
        ),
        (
            "Game: battle line\nTroop deck: 10 green\nHand A: ?troop",
            "Deck: g10\nHand A: ?clan",
        ),
    ],
)
def test_headers_in_either_editions_words(typed, clean):
    rules = "" if "Rules" in clean else "Rules: battle line\n"
    wanted = schotten.loads(f"Game: totten\n{rules}{clean}")
    assert schotten.loads(typed).record() == wanted.record()


@pytest.mark.parametrize(
    "moves",
    ["r10@1\ndraw clan", "red 10 at flag 1, draw troop", "r101 troop", "1 r10; c", "r10 1\nc"],
)
def test_a_ten_is_played_however_it_is_typed(moves):
    assert replay.move_lines(line(f"{HANDS}Moves:\n{moves}")) == ["r10@1", "draw clan"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Flag 12: r1 |", "no header 'flag 12'. After 'Flag' comes 1 to 9, as in 'Flag 1:'"),
        ("Flags: 3", "no header 'flags'"),
        ("Flag 1: r1 | | Scout", "'mud' or 'fog', each once, not 'scout'"),
        ("Discard: Darius", "as in 'Leaders played: A'"),
        (f"{HANDS}Moves:\nScout@1", "Nothing follows 'scout'"),
        (f"{HANDS}Moves:\nLeader", "as in 'leader@3'"),
        (f"{HANDS}Moves:\nDeserter", "as in 'deserter r7'"),
        (f"{HANDS}Moves:\nScout\nr1@1", "'draw troop' or"),
        (f"{HANDS}Moves:\nr1@1\ndraw", "'draw troop' or"),
    ],
)
def test_a_fault_quotes_and_suggests_its_own_words(text, said):
    with pytest.raises((schotten.NotationError, schotten.IllegalMove), match=said):
        line(text)


def test_a_header_in_both_editions_words_is_there_twice():
    with pytest.raises(schotten.NotationError, match=r"Line 4: .*'flag 1'.* line 3"):
        line("Flag 1: r1 |\nStone 1: r2 |")


@pytest.mark.parametrize(
    "text",
    [
        "Hand A: r10",
        "Deck: b10",
        "Discard: y10",
        "Hand A: r1\nMoves:\nr10@1",
        "Hand A: ?\nMoves:\nr10@1",
        "Hand A: r1\nHand B: ?\nMoves:\nr1@1\ndraw clan = r10",
        "Hand A: r1\nHand B: b1\nMoves:\nr1@1\ndraw clan = r10",
        "Hand A: banshee\nMoves:\nbanshee r10",
        "Hand A: cavalry",
        "Hand A: blind\nMoves:\nfog@1",
    ],
)
def test_schotten_totten_points_to_the_edition(text):
    with pytest.raises(schotten.NotationError, match="Rules: battle line"):
        table(text, rules="tactics")


def test_a_match_keeps_its_edition():
    first = "Game: totten\nRound: 1 of 2\nRules: tactics\nMoves:\nresign A\n"
    with pytest.raises(schotten.NotationError, match=r"Line 6: .*rules"):
        schotten.loads(f"{first}Game: battle line\nRound: 2 of 2")


@pytest.mark.parametrize("ruse", ["redeploy", "deserter"])
def test_fog_and_mud_stay(ruse):
    game = line(f"Flag 1: r1 | b1 | fog mud\nHand A: {ruse}")
    assert not [move for move in legal(game) if "blind" in move or "mud" in move]
    refuse(game, f"{ruse} fog", "formation")


@pytest.mark.parametrize(("starter", "loser"), [(0, 0), (0, 1), (1, 0), (1, 1)])
def test_the_winner_starts_the_next_round(starter, loser):
    match = totten.Match(battle_line=True, starter=starter)
    match.concede(loser)
    assert match.player == 1 - loser
    without_turn = match.record().rpartition("Turn: ")
    assert schotten.loads(f"{without_turn[0]}#{without_turn[2]}").player == 1 - loser


@pytest.mark.parametrize("starter", [0, 1])
def test_after_a_draw_the_other_player_starts(starter):
    match = line(f"Round: 1 of 2\nTurn: {'AB'[starter]}\nHand A: fog\nHand B: mud", "pass", "pass")
    assert (match.round, match.view(0).results[0].winner, match.player) == (2, None, 1 - starter)


def known(game, seat):
    view = game.view(seat)
    return list(view.known_in_decks), list(view.known_in_other_hand)


def test_the_scout_follows_its_cards_from_the_deck_to_the_other_hand():
    game = line(HANDS, *SCOUTED, "return r1", "return r10")
    assert known(game, 0) == ([("r10", 0), ("r1", 1)], [])
    assert known(play(game, "b1@1", "draw clan"), 0) == ([("r1", 0)], ["r10"])
    assert known(game, 1) == known(game, None) == ([], [])
    assert known(play(game, "r2@1", "draw clan"), 0) == ([], ["r10"])
    assert "r1" in game.view(0).hand
    assert all("r10" in game.view(0).sample(seed).view(1).hand for seed in range(20))
    assert known(play(game, "r10@2"), 0) == ([], [])


def test_a_record_may_name_the_draw_under_a_returned_card():
    moves = "\n".join([*SCOUTED, "return r1", "return leader", "b1@1", "draw troop", "r2@1"])
    game = line(f"{HANDS}Moves:\n{moves}\ndraw troop = g10")
    assert "g10" in game.view(0).hand
    assert snapshot(schotten.loads(game.record())) == snapshot(game)
    with pytest.raises(schotten.IllegalMove, match="next card of that deck is Leader"):
        line(f"{HANDS}Moves:\n{moves}\ndraw tactic = fog")


def scouted_games(count):
    """Each has a Scout in a first hand, and one in three keeps it until the decks run low."""
    for seed in range(count):
        rules = " ".join(["battle line", *["expert"] * (seed % 2), *["manual"] * (seed // 2 % 2)])
        others = "".join(random.Random(seed).sample([" leader", " leader", " cavalry", " fog"], 2))
        yield seed, table(f"Seed: {seed}\nHand A: scout r1 r2 b9 b10{others}", rules=rules)


def test_what_a_seat_remembers_is_true_and_is_kept_by_samples_and_by_its_record():
    box, met = sorted([*BATTLE_LINE.clan_cards, *TACTIC_CARDS]), Counter()
    for seed, start in scouted_games(8):
        for count, game in enumerate(steps(start, seed)):
            view, state = game.view(0), game._state
            assert Counter(view.known_in_other_hand) <= Counter(state.hands[1])
            assert all(state.decks[card.deck][depth] == card for card, depth in view.known_in_decks)
            met.update(buried=len(view.known_in_decks), held=len(view.known_in_other_hand))
            if count % 16 and not (view.known_in_decks and count % 3 == 0) and not game.is_over:
                continue
            for seat in (0, 1):
                view = game.view(seat)
                one_side = schotten.loads(game.record(seat=seat))
                assert one_side.view(seat) == view
                for twin in (view.sample(count), completed(one_side)):
                    assert schotten.loads(twin.record()).view(seat) == twin.view(seat) == view
                    state = twin._state
                    piles = *state.hands, *state.decks.values(), state.discard
                    assert sorted(sum(piles, cards_at(state.stones))) == box
    assert min(met.values()) > 30


@pytest.mark.parametrize(("seed", "rules"), list(enumerate(BATTLE_LINES)))
def test_a_match_is_read_back_whole_and_from_its_data(seed, rules):
    *_, match = steps(totten.Match(rounds=2, seed=seed, **rules), seed)
    assert snapshot(schotten.loads(match.record())) == snapshot(match)
    assert schotten.view_from_dict(match.view(1).to_dict()) == match.view(1)


def test_a_views_data_from_before_the_edition_is_schotten_totten():
    view = totten.Game(tactics=True).view(0)
    data = view.to_dict()
    del data["rules"]["battle_line"]
    assert schotten.view_from_dict(data) == view


def test_chance_names_no_card_that_the_scout_put_back():
    game = line(HANDS, *SCOUTED, "return r1", "return leader", "b1@1")
    assert replay.chance_draws(game, "draw clan") == replay.chance_draws(game, "draw tactic") == []
    assert "r1" not in replay.possible_draws(game, "clan")
    wanted = replay.possible_draws(game, "clan")[-1]
    replay.stack(game, wanted)
    play(game, "draw clan", "r2@1")
    assert replay.cards_by_chance(game, "draw clan") == [wanted]
    assert snapshot(schotten.loads(game.record())) == snapshot(game)
