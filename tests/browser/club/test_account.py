"""Signing in and out as a person does it, and the questions that come first."""

from playwright.sync_api import expect

from schotten.server.hosting.backup import back_up, restore
from tests.browser.club.members import ask, get, order, signed_up, type_name
from tests.browser.club.test_belongings import WRITE, is_a_save
from tests.browser.tables import choose
from tests.browser.visitor import LOST_CONNECTION

SOLVE = "async id => (await import('/client/progress.js')).solved.update({[id]: true})"
SOLVED = "Object.keys(JSON.parse(localStorage['schotten.puzzles'] ?? '{}'))"


def sign_in(visitor, code):
    visitor.choose("I am a member already")
    visitor.page.get_by_label("Code", exact=True).fill(code)
    visitor.choose("Sign in")


def test_a_guests_games_move_only_when_they_are_the_players(visit):
    phone = signed_up(visit(), "Rosalind")
    code = ask(phone, "/me/codes", kind="recovery")["code"]
    desk = visit("phone").sit("totten", ["me", "invite"]).go("/club")
    sign_in(desk, code)
    desk.sees("move to Rosalind for good")
    desk.audit()
    desk.choose("Not mine")
    desk.sees("Here now")
    desk.go("/games").sees("No games yet")
    desk.go("/club/account")
    choose(desk, "Sign out", "Sign out")
    expect(desk.page).to_have_url("/")
    expect(desk.go("/games").find(".game-list li")).to_have_count(1)
    assert ask(phone, "/games", tokens=[])["games"] == []

    sign_in(desk.go("/club"), code)
    with desk.page.expect_response("**/me/seats"):
        desk.choose("They are mine")
    assert len(ask(phone, "/games", tokens=[])["games"]) == 1

    phone.go("/club/account").choose("Make a new code")
    phone.sees("Your old code stops working")
    phone.choose("Cancel")
    assert ask(phone, "/session/owner", code=code)["name"] == "Rosalind"
    choose(phone, "Make a new code", "Make a new code")
    assert ask(phone, "/session/owner", code=phone.find(".club-code").inner_text())


def test_an_unban_hands_the_account_to_nobody_who_has_the_browser(visit, server):
    desk = type_name(visit("phone").go("/club"), "Outlaw")
    order(server.data, "ban", "Outlaw")
    desk.tolerate("403")
    expect(desk.go("/club").button("I am a member already")).to_be_visible()
    desk.sees("has banned you")
    order(server.data, "unban", "Outlaw")
    assert get(desk, "/me")["player"] is None


def test_a_tab_that_slept_through_a_sign_out_writes_nothing_for_the_next(visit):
    desk = signed_up(visit(), "Sleeper").go("/rules/totten")
    # As in a frozen tab, whose events wait.
    desk.page.evaluate("""async () => {
        const { solved } = await import("/client/progress.js");
        const owner = JSON.parse(localStorage["schotten.owner"]);
        localStorage["schotten.owner"] = JSON.stringify({ swaps: owner.swaps + 1 });
        solved.update({ late: true });
    }""")
    assert desk.page.evaluate(SOLVED) == []


def test_a_restore_from_before_the_sign_up_gives_the_guest_all_back(visit, serve, tmp_path):
    server = serve(tmp_path / "data")
    desk = visit(url=server.url).sit("totten")
    desk.tolerate(*LOST_CONNECTION)
    desk.page.evaluate(SOLVE, "before")
    back_up(server.data, tmp_path / "backup")
    with desk.go("/club").page.expect_response(is_a_save):
        type_name(desk, "Latecomer")
    server.kill()
    restore(tmp_path / "backup", server.data)
    server.start()
    expect(desk.page.get_by_label("Your name")).to_be_visible()
    assert desk.page.evaluate(SOLVED) == ["before"]
    expect(desk.go(f"/t/{desk.table['id']}").find(".camp.near .held")).to_have_count(6)


def test_a_start_on_an_empty_folder_costs_a_player_nothing(visit, serve, tmp_path):
    server = serve(tmp_path / "data")
    desk = signed_up(visit(url=server.url), "Patience").go("/club")
    desk.tolerate(*LOST_CONNECTION)
    desk.sees("Here now")
    for meanwhile, text in (("away", "Your name"), ("empty", "My account")):
        server.kill()
        server.data.rename(tmp_path / meanwhile)
        if meanwhile == "away":
            desk.page.evaluate(SOLVE, "never sent")
        else:
            (tmp_path / "away").rename(server.data)
        server.start()
        desk.sees(text)
    assert desk.page.evaluate(SOLVED) == ["never sent"]


def test_what_a_guest_did_after_an_unnoticed_sign_out_outlasts_the_upgrade(visit):
    desk = visit().go("/rules/totten")
    stored = {
        "schotten.synced": {"player": "gone", "digests": {"puzzles theirs": 1}, "apart": []},
        "schotten.puzzles": {"theirs": True, "mine": True},
    }
    desk.page.evaluate(WRITE, stored)
    assert desk.go("/rules/totten").page.evaluate(SOLVED) == ["mine"]


def test_a_closed_clubs_tournament_link_leads_in_and_back(visit, serve, tmp_path):
    server = serve(tmp_path)
    director, member = (signed_up(visit(url=server.url), name) for name in ("Dora", "Milo"))
    path = f"/tournaments/{ask(director, '/tournaments', name='Winter Cup', game='totten')['id']}"
    ask(director, f"{path}/join")
    order(tmp_path, "set_up", {"code": "sesame"})
    phone = visit("phone", url=server.url)
    for page in ("/club", "/club/ladder", f"/club/players/{director.id}"):
        phone.go(page).sees("This club is for its members")
    phone.go(path).sees("Winter Cup")
    expect(phone.find("body")).not_to_contain_text("Dora")
    sign_in(phone, ask(member, "/me/codes", kind="recovery")["code"])
    phone.sees("Dora")
    expect(phone.page).to_have_url(path)

    director.go("/club/account").choose("Delete my account")
    director.sees("You direct this tournament", "dialog")
    director.choose("Winter Cup")
    expect(director.page).to_have_url(path)


def test_a_challenger_is_told_of_each_decline_once_even_after_being_away(visit):
    ann, bob = signed_up(visit(), "Ulrike"), signed_up(visit(), "Vince")
    ann.tolerate("status of 404")  # her page looks whether the table has begun
    for is_away in (True, False):
        table = ask(ann, f"/players/{bob.id}/challenge", game="totten", seats=["me", "open"])
        with ann.page.expect_response("**/me/declined/*"):
            ask(bob, f"/tables/{table['id']}/decline")
            if is_away:
                ann.go("/games")
        ann.sees("Vince has declined your challenge.")
        assert get(ann, "/me")["declined"] == []
        ann.page.evaluate("async () => (await import('/features/club/me.js')).refreshMe()")
