"""Choosing a language, and reading a table in it."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.tables import call, move_once_each, pair

PROOF = "Game: totten\nHand A: r9 y2\nHand B: b1\nStone 1: r7 r8 | g2\n"


def catalogues_fetched(visitor):
    names = visitor.page.evaluate("performance.getEntries().map(entry => entry.name)")
    return {name.partition("/locales/")[2] for name in names if name.endswith(".ftl")}


@pytest.mark.parametrize(
    ("locale", "code", "text"),
    [("de-AT", "de", "Spielen lernen"), ("fr-CA", "fr", "Apprendre"), ("it", "en", "Learn to")],
)
def test_the_page_follows_the_browser_and_fetches_no_other_language(visit, locale, code, text):
    me = visit(locale=locale).go("/")
    me.sees(text)
    expect(me.find("html")).to_have_attribute("lang", code)
    assert catalogues_fetched(me) == {
        f"{code}/{area}.ftl" for area in ("common", "home", "cards", "battle-line")
    }


@pytest.mark.quick
def test_the_switch_keeps_the_game_as_it_is_and_is_remembered(visit):
    me = visit(locale="de").sit("totten", record=PROOF)
    me.press("[data-card=r9]")
    me.sees("Rot 9. Wähle einen Stein.", ".prompt")
    me.page.get_by_label("Sprache").select_option(label="Français")
    me.sees("9 rouge. Choisis une borne.", ".prompt")
    me.press("[data-stone='1']")
    me.sees("Tu joues le 9 rouge sur la borne 1.", ".log")
    me.sees("Tu as une suite couleur (somme 24), et Hasard ne peut pas faire mieux", ".log")
    me.page.reload()
    me.sees("Tu revendiques la borne 1.", ".log")
    expect(me.find("html")).to_have_attribute("lang", "fr")


def test_a_language_that_cannot_be_fetched_leaves_the_page_as_it_is(visit):
    me = visit().go("/")
    me.tolerate("ERR_FAILED")
    me.page.route("**/locales/de/home.ftl", lambda route: route.abort())
    me.page.get_by_label("Language").select_option("de")
    me.sees("can't be reached", ".notice")
    me.sees("Learn to play")
    expect(me.page.get_by_label("Language")).to_have_value("en")
    me.page.unroute("**/locales/de/home.ftl")
    me.go("/").sees("Learn to play")


def test_a_screen_whose_words_and_style_were_cut_off_gets_them_the_next_time(visit):
    me = visit().go("/")
    me.tolerate("ERR_FAILED", "Failed to fetch", "could not be fetched")
    for file in ("referee.ftl", "referee.css"):
        me.page.route(f"**/{file}", lambda route: route.abort(), times=1)
    me.choose("Referee")
    me.choose("Back to the start")
    me.choose("Referee")
    expect(me.button("Clear")).to_be_visible()
    assert me.page.evaluate("document.querySelector('link[href$=\"referee.css\"]').sheet !== null")


@pytest.mark.parametrize(
    ("locale", "text"), [("de", "Dein Gegner ist dran"), ("fr", "L\u2019adversaire doit jouer")]
)
def test_a_nameless_opponent_has_an_article(visit, locale, text):
    me = visit(locale=locale).go("/analysis#start=Game:totten;Turn:B;Hand+B:?&me=0")
    me.sees(text)


def test_two_players_at_one_table_each_read_their_own(visit):
    options = {"starter": 0}
    isla, rab = pair(visit(locale="de"), visit(locale="fr"), "rennen", options=options)
    isla.sees("Rab hat sich an den Tisch gesetzt.", ".log")
    rab.sees("Rab a rejoint la table.", ".log")
    expect(isla.find(".chance").first).to_have_text(re.compile(r"\d+\xa0%"))
    isla.press(".choice")
    isla.sees("Isla würfelt eine", ".log")
    rab.sees("Isla fait", "#spoken")
    move_once_each(isla, rab)
    rab.choose("Abandonner")
    rab.choose("Abandonner")
    isla.sees("Du gewinnst!Durch Aufgabe.", ".verdict")
    rab.sees("Isla gagnePar abandon.", ".verdict")


def test_an_event_that_was_stored_as_a_sentence_is_shown_as_it_is(visit):
    me = visit(locale="de").sit("rennen")
    old = {"n": 1, "kind": "joined", "seat": 0, "text": "Una joined.", "round": None, "at": None}
    state = json.dumps(call(me, "state") | {"events": [old]})
    me.page.route_web_socket("**/socket", lambda line: line.on_message(lambda _: line.send(state)))
    me.page.reload()
    me.sees("Una joined.", ".log")


def test_typed_cards_are_shown_as_they_were_read(visit):
    me = visit(locale="de").go("/games")
    me.choose("Protokoll öffnen")
    me.find("textarea").fill("Game: totten\nHand A: g7, gelb 7\nHand B: b1\nStone 2: 5 vert | r3")
    me.choose("Öffnen")
    cards = me.find(".cards-read .card")
    expect(cards).to_have_count(4)
    names = cards.evaluate_all("all => all.map(card => card.ariaLabel)")
    assert names == ["Gelb 7", "Grün 7", "Grün 5", "Rot 3"]
    me.page.get_by_label("Spieler A").select_option(label="Bot: Club")
    expect(cards).to_have_count(2)  # a bot's hand stays hidden
    me.key("Escape")
    me.choose("Protokoll öffnen")
    me.find("textarea").fill("Game: rennen\nTrack: Recul:6:8 duel 3 4 5 6 7 8 9 10 11 6 7")
    me.choose("Öffnen")
    me.sees("Rückfall (6/8), Duell, 3", ".cards-read")
