"""Battle Line in the page: its choice, its words and its cards."""

import re

import pytest
from playwright.sync_api import expect

import schotten
from schotten.totten.editions import EDITIONS
from tests.browser.players import Player
from tests.browser.tables import move
from tests.browser.test_whole_games import downloaded_game

# In what is shown, or read out.
TOTTEN_WORDS = re.compile(
    r"\b(stones?|clan|joker|spy|recruiter|strategist|banshee|colour run|of a kind)\b", re.IGNORECASE
)
EVERY_WORD = """() => [document.title, document.querySelector("main").textContent,
    ...[...document.querySelectorAll("main [aria-label], main [title]")]
        .flatMap(each => [each.ariaLabel, each.title])].join(" ")"""
SCOUTING = """Game: totten
Rules: battle line
Hand A: y2 y10 g6 o9 p7 r8 recruiter
Hand B: y1 b3 b10 g9 o2 p4 r5"""


def speaks_battle_line(visitor):
    assert TOTTEN_WORDS.findall(visitor.page.evaluate(EVERY_WORD)) == []


def choose_edition(visitor, title):
    visitor.press(visitor.page.get_by_role("radio", name=title))


def test_it_is_chosen_once_and_played_through_in_its_own_words(visit):
    me = visit("phone").go("/")
    choose_edition(me, "Battle Line")
    me.go("/").sees("Battle Line", ".offer h2 >> nth=0")
    me.audit()
    me.choose("Rules")
    me.sees("Counts as an 8 of any colour.")
    speaks_battle_line(me)
    me.choose("Play")
    me.sees("Flags are claimed only at the start of your turn.")
    expect(me.page.get_by_label("Tactic cards")).to_have_count(0)
    me.page.get_by_role("combobox", name="Player B").select_option(label="Bot: Novice")
    me.choose("Start the game")
    me.press(me.page.get_by_label("Instant"))
    Player(me).play_to_the_end()
    me.audit()
    speaks_battle_line(me)
    assert downloaded_game(me).view(0).rules.battle_line

    me.press(".brand")
    choose_edition(me, "Schotten Totten")
    me.choose("Rules")
    me.sees("Counts as a 7 of any colour.")


def test_a_scout_s_cards_are_followed_from_the_deck_into_the_other_hand(visit):
    me = visit("phone").sit("totten", ["me", "me"], record=SCOUTING)
    for text in ("recruiter", *["draw clan"] * 3, "return g6", "return y10", "y1@1", "draw clan"):
        move(me, text)
    me.sees("Pass the device")
    expect(me.find(".known, .pile:not(.discard) .card.small")).to_have_count(0)
    me.choose("Show my cards")
    expect(me.find(".backs .known .card")).to_have_attribute("aria-label", "yellow 10")
    expect(me.find(".pile").first).to_have_attribute("title", re.compile("with green 6 on top"))
    me.choose("Formations")
    me.sees("Green 6 is on top of its deck.Your opponent has drawn yellow 10.", "dialog")
    expect(me.find("dialog .seen [role=img] > span")).to_have_count(60)

    me.choose("Close")
    move(me, "y2@2")
    me.sees("at flag 2", "#spoken")
    me.press(".brand")
    expect(me.find("#spoken")).to_be_empty()


def test_the_analysis_board_shows_a_scout_s_cards_on_the_opponent_s_turn(visit):
    start = "Game:totten;Rules:battle+line;Hand+A:y2+y10+g6+o9+p7+r8+recruiter;Hand+B:?"
    scouted = "recruiter;draw+clan=b1;draw+clan=b2;draw+clan=b3;return+g6;return+y10"
    me = visit("phone").go(
        f"/analysis#start={start}&line={scouted};y1@1;draw+clan;y2@2;draw+tactic=mud&at=0.6"
    )
    expect(me.find(".pile").first).to_have_attribute("title", re.compile("with yellow 10 on top"))
    me.key("End")
    expect(me.find(".backs .known .card")).to_have_attribute("aria-label", "yellow 10")
    expect(me.find(".keypad")).to_be_visible()


def test_a_ten_goes_from_the_referee_to_the_analysis_board(visit):
    me = visit("phone").go("/referee/totten#1=r8r9r10-b10&battle_line")
    me.sees("Left has a wedge (sum 27)", ".ruling")
    speaks_battle_line(me)
    choose_edition(me, "Schotten Totten")
    expect(me.find(".rulings .card")).to_have_count(2)
    me.choose("Undo")
    me.choose("Analyse")
    me.sees("Flag 1 is claimed")
    me.press("[data-card=y10]")
    me.audit()
    me.press(me.find(".starts .panel .row .button").nth(1))
    me.sees("wedge 27", ".lane >> nth=0")
    speaks_battle_line(me)


@pytest.mark.parametrize("edition", EDITIONS, ids=lambda edition: edition.name)
def test_the_page_knows_the_edition_s_cards_and_its_guided_game_is_safe(visit, edition):
    cards, wilds, record = (
        visit()
        .go("/rules/" + edition.name)
        .page.evaluate(
            """async name => {
            const {POOLS} = await import("/platform/words.js");
            const {t} = await import("/platform/i18n.js");
            const {clanCards} = await import("/games/totten/cards.js");
            const {RECORDS} = await import("/games/totten/guide.js");
            const wilds = ["joker", "spy"].map(card => t(`tactic-${card}.band`));
            return [clanCards(POOLS[name].options), wilds, RECORDS[name]];
        }""",
            edition.name,
        )
    )
    assert (cards, wilds) == (
        [*edition.clan_cards],
        [f"1\u2013{edition.strongest}", f"{edition.spy}"],
    )

    def play(game, text):
        game.play(text)
        if "draw clan" in map(str, game.legal_moves()):
            game.play("draw clan")
        return game

    start = play(schotten.loads(record), "g6@3")
    replies = start.legal_moves()
    assert len(replies) > 40
    for reply in replies:
        fourth = play(play(start.copy(), reply), "r8@4").view(0).stones[3]
        assert (fourth.owner, len(fourth.cards[1]) < 3) == (0, True), reply
