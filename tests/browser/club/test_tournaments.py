"""Tournaments, as their players, their director and the room see them."""

import csv
from collections import Counter

from playwright.sync_api import expect

from tests.browser.club.members import ask, shown_link, signed_up, type_name
from tests.browser.players import OVER, play_each_other
from tests.browser.tables import choose
from tests.browser.visitor import LOST_CONNECTION
from tests.server.clients import eventually

PROJECTOR = (1280, 720)


def points_shown(visitor):
    rows = visitor.find(".club-table tbody tr").all()
    return {row.locator("bdi").inner_text(): float(row.locator("b").inner_text()) for row in rows}


def test_a_swiss_of_five_with_a_bye_a_withdrawal_and_a_kill(visit, serve, tmp_path):
    server = serve(tmp_path)
    director = type_name(visit(url=server.url).go("/club"), "Isla")
    director.choose("New tournament")
    director.page.get_by_label("Break between rounds").select_option(label="10 minutes")
    clock = "10 minutes each, plus 15 seconds a turn"
    director.page.get_by_label("Clock").select_option(label=clock)
    director.audit()
    choose(director, "Create the tournament", "Join")
    director.sees(clock, "main")
    link = shown_link(director)
    wall = visit(PROJECTOR, url=server.url).go(f"{link}/projector")
    players = {"Isla": director}
    for name in ("Rab", "Zoë", "<b>Ewan</b>", "Morag"):
        players[name] = type_name(visit("phone", url=server.url).go(link), name, "Join")
        wall.sees(name, ".club-table")
    wall.audit()
    points, met = Counter(dict.fromkeys(players, 0)), []

    def play_round(number, whole_game=False):
        """The starter wins, unless the game is played out. Returns who sat together."""
        director.choose(f"Start round {number}")
        wall.sees(f"Round {number} of 3")
        groups = [
            text.split(" \N{EN DASH} ") for text in wall.find(".club-pairing b").all_inner_texts()
        ]
        for group in groups:
            table, winner = [players[name] for name in group], group[0]
            if len(table) == 1:
                table[0].sees("A bye")
            elif whole_game and group is groups[0]:
                play_each_other(table, until=lambda t=table: t[0].find(OVER).count())
                won = table[0].find(".verdict h2").inner_text().startswith("You")
                winner = group[not won]
            else:
                table[1].find(".board").wait_for()  # taken there with no click
                choose(table[1], "Abort", "Abort")
                table[0].sees("Game aborted", ".result")
            points[winner] += 1
        for name in [name for group in groups if len(group) > 1 for name in group]:
            players[name].choose("To the tournament")
        met.extend(map(frozenset, groups))
        return groups

    (bye,) = play_round(1, whole_game=True)[-1]
    wall.sees("Round 2 in")
    for visitor in (wall, *players.values()):
        visitor.tolerate(*LOST_CONNECTION)
    server.kill()
    wall.sees("Connection lost")
    server.start()
    for visitor in (wall, *players.values()):
        expect(visitor.find(".club-lost")).to_have_count(0)
    assert points_shown(wall) == points

    assert play_round(2)[-1] != [bye]
    leaver = players["Morag"]
    choose(leaver, "Withdraw", "Withdraw")
    leaver.sees("You are withdrawn")
    leaver.audit()
    last = play_round(3)
    assert sorted(map(len, last)) == [2, 2] and not any("Morag" in group for group in last)

    for visitor in (wall, leaver, director):
        visitor.sees("Finished")
        shown = points_shown(visitor)
        assert shown == points and list(shown.values()) == sorted(points.values())[::-1]
    director.sees(f"Forfeited: {last[0][1]}")
    assert len(set(met[:6])) == 6
    wall.audit()
    with director.page.expect_download() as download:
        director.choose("Spreadsheet")
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert [row["name"].lstrip("'") for row in rows] == list(shown)
    assert server.log == ""


def test_a_player_at_a_dead_end_is_taken_to_the_round(visit):
    me, rival = signed_up(visit("phone"), "Pia"), signed_up(visit(), "Quentin")
    cup = f"/tournaments/{ask(rival, '/tournaments', name='Cup', game='totten')['id']}"
    for player in (me, rival):
        ask(player, f"{cup}/join")
    table = ask(me, f"/players/{rival.id}/challenge", game="totten", seats=["me", "open"])["id"]
    me.tolerate("404")
    me.go(f"/t/{table}").sees("Waiting for Quentin")
    ask(rival, f"/tables/{table}/decline")
    me.sees("Quentin has declined")
    ask(rival, f"{cup}/start")
    expect(me.find(".camp.near .held")).to_have_count(6)


def test_the_set_up_offers_an_increment(visit):
    me = visit().go("/new/totten")
    clock = "5 minutes each, plus 10 seconds a turn"
    me.page.get_by_label("Clock", exact=True).select_option(label=clock)
    with me.page.expect_request("**/api/tables") as request:
        me.choose("Start the game")
    assert request.value.post_data_json["clock"] == {"seconds": 300, "increment": 10, "per": "game"}
    me.find(".board").wait_for()


def test_a_plan_and_an_offer_start_from_the_edition_that_was_chosen(visit):
    me = signed_up(visit(), "Hoplite").go("/")
    me.press(me.page.get_by_role("radio", name="Battle Line"))
    game = me.page.get_by_role("combobox", name="Game", exact=True).locator(":checked")
    me.go("/tournaments/new")
    expect(game).to_have_text("Battle Line")
    choose(me, "Club", "New game")
    expect(game).to_have_text("Battle Line")


def test_a_profile_says_which_losses_were_aborts(visit):
    me = signed_up(visit(), "Dodger")
    for _ in range(3):
        table = ask(me, "/tables", game="totten", seats=["me", "random"], rated=True)["id"]
        ask(me, f"/tables/{table}/resign")
    me.go(f"/club/players/{me.id}").sees("One of the latest is an abort")


def test_the_projector_makes_room_for_long_names(visit):
    director = signed_up(visit(PROJECTOR), "Usher")
    plan = {"name": "Races", "game": "rennen", "seats": 4, "real_cards": True}
    cup = f"/tournaments/{ask(director, '/tournaments', **plan)['id']}"
    guests = [f"Guest with a double-barrelled name {number}" for number in range(32)]
    ask(director, f"{cup}/guests", name="\n".join(guests))
    ask(director, f"{cup}/start")
    director.go(f"{cup}/projector").sees("Round 1")
    assert director.page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_a_director_is_warned_undoes_a_pairing_removes_a_player_and_hands_over(visit):
    director, heir = signed_up(visit("phone"), "Dorcas"), signed_up(visit(locale="de-DE"), "Hauke")
    plan = {"name": "Duel", "game": "totten", "rounds": 3, "real_cards": True}
    cup = f"/tournaments/{ask(director, '/tournaments', **plan)['id']}"
    ask(director, f"{cup}/guests", name="Gran")
    ask(heir, f"{cup}/join")
    heir.go(cup)
    director.go(cup).sees("With 2 players, some will meet again by round 2.")
    choose(director, "Start round 1", "Result", "A draw")
    director.sees("Round 2 will bring a second meeting.")
    director.choose("Start round 2")
    director.sees("without a second meeting", "dialog")
    director.audit()
    director.press("dialog .danger")
    heir.sees("Runde 2 von 3")
    heir.choose("Ergebnis")
    director.choose("Undo the pairing")
    director.press("dialog .danger")
    heir.sees("Runde 1 von 3")
    expect(heir.find("dialog")).to_have_count(0)
    with heir.page.expect_download() as download:
        heir.choose("Als Tabelle")
    assert "1;Hauke;0,5;" in download.value.path().read_text("utf-8-sig")

    director.choose("Entrants")
    director.press("dialog li:has-text('Hauke') button")
    director.press("dialog .danger")
    heir.sees("aus diesem Turnier genommen")
    director.choose("Let back in")
    heir.choose("Mitspielen")
    choose(director, "Close", "Hand over", "Hauke")
    director.audit()
    director.press("dialog [type=submit]")
    director.sees("Directed by Hauke")
    heir.choose("Jetzt beenden")
    heir.press("dialog .danger")
    director.sees("Finished")
    heir.go("/club").press("summary:has-text('Meine Turniere')")
    heir.sees("Duel", ".fold")


def test_a_page_that_has_missed_a_change_starts_afresh(visit):
    director = signed_up(visit(), "Gideon")
    plan = {"name": "Gaps", "game": "totten", "real_cards": True}
    cup = f"/tournaments/{ask(director, '/tournaments', **plan)['id']}"
    ask(director, f"{cup}/guests", name="\n".join(f"Guest {number}" for number in range(20)))
    lost = []

    def relay(page):
        def hear(text):
            (lost.append if '"changes"' in text and not lost else page.send)(text)

        page.connect_to_server().on_message(hear)

    director.page.route_web_socket("**/socket", relay)
    director.go(cup).sees("20 players")
    ask(director, f"{cup}/guests", name="Missed")
    eventually(lambda: director.page.evaluate("true") and lost)
    ask(director, f"{cup}/guests", name="Next")
    director.sees("Missed")
    director.sees("22 players")


def test_an_evening_with_real_cards(visit):
    director = signed_up(visit("phone", theme="dark"), "Director").go("/tournaments/new")
    director.press("label:has-text('Real cards')")
    director.choose("Create the tournament")
    link = shown_link(director)
    director.page.get_by_label("A guest with no phone").press_sequentially("Granny\n")
    director.sees("Granny", ".club-list")
    director.page.keyboard.insert_text("".join(f"Guest number {n}\n" for n in range(14)))
    director.choose("Add")
    player = type_name(visit("phone").go(link), "Fergus", "Join")
    director.sees("16 players")
    director.audit()
    choose(director, "Entrants")
    director.press("dialog li:has-text('Granny') button")
    director.sees("Take Granny out?")
    director.key("Escape")
    director.choose("Close")
    director.choose("Start round 1")
    player.sees("A new round has begun", ".notice")
    choose(player, "Result", "Fergus won")
    director.sees("Fergus won")
    assert points_shown(director)["Fergus"] == 1
    director.choose("Change the result")
    director.audit()
    director.choose("A draw")
    player.sees("A draw")
    assert points_shown(player)["Fergus"] == 0.5
    expect(player.button("Change the result")).to_have_count(0)
    player.audit()

    wall = visit(PROJECTOR).go(f"{link}/projector")
    expect(wall.find("tbody tr")).to_have_count(16)
    wall.audit()
    assert wall.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
