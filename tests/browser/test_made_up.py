"""Every screen in a made-up language: no text bypasses the catalogues, or is cut off or split.

To add a screen, put its address in `PLAIN`, or write a walk under `@visits(ITS_ADDRESS)`.
"""

import pytest

from tests.browser import made_up
from tests.browser.club.members import ask, signed_up
from tests.browser.players import OVER, Player
from tests.browser.tables import MINUTE, call, move, personal_link, take_seat
from tests.browser.test_coach import play
from tests.browser.test_rennen import TRACK, enter
from tests.coach.games import LAST_SHOWDOWN

# Screens that show all they have on arrival, each with what to wait for.
PLAIN = {
    "/": ".offer",
    "/games": ".nothing",
    "/rules/totten": ".legend",
    "/rules/rennen": ".legend",
    "/progress": ".standing",
    "/lessons": ".today",
    "/lesson/totten/wrong_deck": ".example .board",
    "/lesson/rennen/withdrawal": ".example .board",
    "/club/sign-in": ".gate form",
    "/privacy": ".legal-text",
    "/nowhere": ".gate",
}
VISITED = set(PLAIN)
FIRST_ANSWER_MS = 150_000  # for the coach's search on a busy machine
TACTICS = """Game: totten
Rules: tactics manual
Hand A: g6 r8 mud strategist recruiter traitor shield
Hand B: y1 b3 g9 o2 p4 r5 banshee
Stone 1: r1 r2 r3 | y5 p7 o9 | won A
Stone 2: b7 g7 spy | b1 b5 b9 | won A
Stone 3: g4 g5 | y9 b2 p6
Stone 5: p2 | o3 b4 y6 | blind
Tactics played: 1 1
"""
PRO_RACE = """Game: rennen
Players: 3
Rules: places
Track: place risk busy:7:8 refund:6:9 back:6:8 11 10 4 3 jump2:7:10 duel 5 4
Markers: 9 10 11
"""


def visits(*addresses):
    VISITED.update(addresses)
    return lambda walk: walk


@pytest.fixture
def reader(visit):
    me = made_up.Reader(visit("phone", locale=made_up.CODE))
    yield me
    assert not me.cut_off


@pytest.fixture
def member(visit, serve, tmp_path):
    """A reader with a club of their own, whose players show on no other test's screens."""
    server = serve(tmp_path)
    me = made_up.Reader(visit("phone", url=server.url, locale=made_up.CODE))
    yield me
    assert not me.cut_off


def test_every_route_is_on_the_walk(visit):
    unvisited = """async addresses => (await import("/app/routes.js")).ROUTES
        .filter(([route]) => !addresses.some(address => route.test(address)))
        .map(([route]) => route.source)"""
    assert visit().go("/").page.evaluate(unvisited, list(VISITED)) == []


def test_the_walk_notices_english_and_a_word_that_is_kept_split_or_cut_off(reader):
    reader.go("/").find(".button").first.evaluate(
        "button => { button.title = 'Plain English'; button.append('þ'.repeat(99)); }"
    )
    reader.find(".offer h2").first.evaluate("title => title.style.width = '2em'")
    reader.look("broken")
    assert {fault.partition(" (")[0] for fault in reader.faults} == {
        "Not from a catalogue: Plain English",
        f"Kept through the switch: {'þ' * 99}",
    }
    assert ("broken", "de", "þ" * 99) in reader.cut_off
    assert {("broken", "fr", how, "Schotten") for how in ("split", "split sideways")} <= {
        *reader.cut_off
    }
    reader.faults.clear()
    reader.cut_off.clear()


def test_the_plain_screens(reader):
    for address, selector in PLAIN.items():
        reader.go(address)
        reader.look(address.strip("/").replace("/", "-") or "home", selector)


@visits("/new/totten", "/new/rennen")
def test_setting_up(reader):
    reader.go("/new/totten?with=invite")
    reader.page.get_by_label(reader.word("turn-time")).select_option(index=3)
    reader.look("new-totten")
    reader.go("/new/rennen")
    for course in ("pro", "own"):
        reader.press(reader.page.get_by_label(reader.word(f"course-{course}"), exact=True))
        reader.look(f"new-rennen-{course}", ".card-row")
    reader.dialog("box")


@visits("/t/ID", "/review/ID")
def test_a_game_of_totten_and_its_review(reader):
    reader.tolerate("422", "409")
    reader.sit("totten", record=TACTICS, pace=0)
    reader.choose("hint")
    reader.look("totten-hint", ".hint-card li", FIRST_ANSWER_MS)
    reader.choose("hint.close")
    reader.press("[data-card=strategist]")
    reader.press("[data-target]")
    reader.look("totten-ruse")
    for message in ("formations", "share", "resign"):
        reader.dialog(message)
    reader.press("[data-card=g6]")
    reader.press("[data-stone='3']")
    reader.press("[data-stone='5'][data-move='claim 5']")
    reader.look("totten-refusal", ".notice")
    reader.press("[data-stone='3'][data-move='claim 3']")
    reader.look("totten-result", OVER)
    reader.choose("review")
    reader.look("totten-review", ".study .graph", FIRST_ANSWER_MS)
    reader.go("/games")
    reader.look("my-games", ".statistics")
    reader.dialog("listed-remove")


def test_a_pro_race_and_its_review(reader):
    reader.sit("rennen", ["me", "me", "random"], record=PRO_RACE, names=["Isla"], pace=0)
    reader.look("rennen", ".choice")
    reader.choose("hint")
    reader.look("rennen-hint", ".hint-card li", FIRST_ANSWER_MS)
    reader.choose("hint.close")
    Player(reader).play_to_the_end()
    reader.look("rennen-result")
    reader.choose("review")
    reader.look("rennen-review", ".study .graph", FIRST_ANSWER_MS)


def test_the_choices_of_a_race_for_four(reader):
    options = {"real_dice": True, "track": TRACK, "starter": 0}
    reader.sit("rennen", ["me"] * 4, options=options, names=["Isla"])
    reader.look("rennen-duel", "[data-move='roll vs C']")
    reader.press("[data-move='roll vs C']")
    enter(reader, 2, 3, 4, 4)
    reader.look("rennen-red-or-yellow", "[data-move='roll yellow']")
    reader.press("[data-move='roll yellow']")
    enter(reader, 4, 5)
    reader.look("rennen-short", "[data-move=risk]")


@pytest.mark.parametrize("game", ["totten", "rennen"])
def test_a_guided_game(reader, game):
    reader.go("/")
    reader.press(reader.find(f".offer:has(.{game}-scene) .button.quiet"))
    reader.look(f"guide-{game}", ".lesson")
    if game == "totten":
        for _ in range(4):
            reader.press(".held.advised[data-playable]")
            reader.press(".lane.advised .place[data-move]")
    else:
        reader.press(".choice")
        reader.find(".log li").first.wait_for()
    reader.look(f"guide-{game}-later", OVER if game == "totten" else ".last-roll")


def test_a_match_with_a_guest(reader, visit):
    reader.tolerate("404")
    options = {"rounds": 2, "expert": True, "starter": 0}
    reader.sit("totten", ["me", "invite"], names=["Isla"], clock=MINUTE, options=options)
    reader.look("lobby", ".qr svg")
    guest = take_seat(visit(), reader, "Rab")
    reader.look("match", ".board")
    reader.dialog("abort")
    move(reader)
    move(guest)
    reader.dialog("resign")
    call(guest, "resign", {"round": 1})
    reader.look("between-rounds", ".pause")
    reader.dialog("resign")
    call(guest, "resign", {"round": 2})
    call(guest, "rematch", {})
    reader.look("rematch", ".rematch-news")
    reader.go(personal_link(guest))
    reader.look("other-seat", ".gate")
    reader.go("/t/nosuchtable")
    reader.look("no-table", ".gate")


def test_the_cover(reader):
    reader.sit("totten", ["me", "me"], options={"rounds": 2}, names=["Isla", "Rab"])
    call(reader, "resign", {"seat": 0})
    reader.press(".pause:not(.cover) .button")
    reader.look("cover", ".cover[data-aside]")


def test_an_invitation_and_real_dice(reader, visit):
    host = visit().sit("rennen", ["me", "invite"], options={"real_dice": True, "starter": 1})
    reader.go(f"/t/{host.table['id']}#invite={host.table['invite']}")
    reader.look("invitation", "form")
    reader.choose("invited.join")
    reader.press(".choice")
    reader.look("real-dice", ".dice-entry")
    call(host, "abort", {})
    reader.look("aborted", OVER)


def test_opening_a_record(reader):
    reader.tolerate("422")
    reader.go("/games")
    reader.choose("record-open")
    reader.find("textarea").fill("Game: totten\nHand A: r7 r7")
    reader.choose("record-paste.open")
    reader.look("record-fault", "dialog [role=alert]")
    reader.find("textarea").fill(TACTICS)
    reader.choose("record-paste.open")
    reader.look("record-read", ".cards-read")


def test_the_tutor(reader):
    reader.sit("totten", record=LAST_SHOWDOWN)
    reader.press(reader.page.get_by_role("switch", name=reader.word("tutor")))
    play(reader, "y1@4")
    reader.find("dialog[open]").wait_for(timeout=FIRST_ANSWER_MS)
    reader.choose("objection.why")
    reader.look("tutor", "dialog [role=status] p")


@visits("/analysis")
def test_the_analysis_board(reader):
    reader.go("/analysis")
    reader.look("analysis-start", ".keypad")
    start = "Game:totten;Hand+A:r5+r6+b9+g2+y8+p8;Hand+B:?"
    reader.go("/")  # a new hash alone loads nothing
    reader.go(f"/analysis#start={start}&line=r5@2=g7;b1@2;g8@3=y1&or=0.1;b2@4&at=0.2")
    reader.look("analysis-misfit", ".chances li", FIRST_ANSWER_MS)
    reader.dialog("analysis-likely", ".likely-cards")
    reader.choose("analysis-forward")
    reader.look("analysis-correcting", ".amending")
    play(reader, "r6@2")
    reader.look("analysis-drawn", ".asked")
    reader.go("/")
    reader.go("/analysis#start=Game:rennen;Markers:3+5")
    reader.look("analysis-rennen", ".basis.exact", FIRST_ANSWER_MS)


@visits("/train", "/train/totten/endgames", "/puzzles/ID")
def test_a_drill(reader):
    reader.go("/train/totten/puzzles")
    reader.look("drill-over", ".gate")
    reader.go("/train/totten/endgames")
    reader.look("drill", ".board")
    reader.press(".held[data-playable]")
    reader.press(".place[data-move]")
    reader.look("drill-tried", ".remark .button", FIRST_ANSWER_MS)


@visits("/referee/totten", "/referee/rennen")
def test_the_referees(reader):
    reader.go("/referee/totten#1=r7r8r9-b2&2=g1y1b1-o4o5&3=p2spyp9-y3y4y8-blind&tactics=")
    reader.look("referee-totten", ".ruling b")
    reader.press(".laid-side")
    reader.look("referee-picker", ".picker")
    reader.go("/referee/rennen")
    reader.look("referee-setup", "dialog[open]")
    reader.choose("race-setup.go")
    reader.look("referee-rennen", ".odds .tag", FIRST_ANSWER_MS)


@visits("/club", "/club/ladder", "/club/account", "/club/players/ID")
def test_the_club(member, visit):
    reader, rival = member, signed_up(visit(url=member.url), "Rab")
    offer = {"game": "totten", "seats": ["me", "open"], "rated": True, "options": {"tactics": True}}
    listed = ask(rival, "/tables", **offer)["id"]
    ask(rival, "/lobby/say", phrase="anyone")
    reader.go("/club").find("form input").fill("Isla")
    reader.look("club-stranger", ".club-said li")
    reader.choose("sign-up")
    reader.dialog("offer")
    me = reader.context.request.get("/api/me").json()["player"]
    ask(rival, f"/players/{me['id']}/challenge", **offer)
    reader.look("club-lobby", ".challenges-wait .club-list .quiet")
    reader.go(f"/t/{listed}")
    reader.look("club-open-seat", ".seating")
    reader.choose("seat-take")
    reader.press(".club-aside summary")
    ask(rival, f"/tables/{listed}/say", phrase="good-luck")
    reader.look("club-table", ".club-phrases")
    reader.dialog("abort")
    for sitter in 2 * [rival, rival, reader, reader]:  # a card and a draw each, whoever starts
        state = sitter.context.request.get(f"/api/tables/{listed}/state").json()
        if moves := state["view"]["legal_moves"]:
            ask(sitter, f"/tables/{listed}/moves", version=state["version"], move=moves[0])
    ask(rival, f"/tables/{listed}/resign")
    reader.look("club-result", ".club-aside .tag")
    reader.go("/club/ladder")
    reader.look("club-ladder", ".club-table")
    reader.press("tr.mine a")
    reader.look("club-profile", ".club-figure")
    reader.go("/club/account")
    reader.look("club-account", ".club-list")
    for message in ("devices.add", "recovery-code.make", "sign-out", "account-delete"):
        reader.dialog(message)


@visits("/tournaments/new", "/tournaments/ID", "/tournaments/ID/projector")
def test_a_tournament(member):
    reader = signed_up(member, "Isla")
    reader.go("/tournaments/new")
    reader.look("cup-plan", "form")
    reader.press(reader.page.get_by_role("switch", name=reader.word("cup-real")))
    reader.page.get_by_label(reader.word("plan.name"), exact=True).fill("Totten")
    reader.choose("plan.create", "cup-join")
    path = reader.page.url.removeprefix(reader.url)
    for guest in ("Rab", "Schotten"):
        ask(reader, f"{path}/guests", name=guest)
    reader.look("cup-waiting", ".club-list li:nth-child(3)")
    ask(reader, f"{path}/start")
    reader.look("cup-round", ".club-table")
    directing = ("direct.entrants", "direct-undo", "direct-heir", "direct.finish")
    for message in ("outcome", *directing, "cup-withdraw"):
        reader.dialog(message)
    reader.choose("cup-projector")
    reader.look("cup-projector", ".club-projector")
