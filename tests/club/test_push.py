"""Notifications, to a stand-in for a push service on loopback."""

import base64
import json
import queue
import re
import secrets
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from schotten.club import push
from schotten.club.ports import Subscription
from schotten.server.push import PushCourier
from schotten.server.settings import Settings
from tests.club.members import Event, Member
from tests.server.clients import PATIENCE, accepted, eventually, refusal

ADDRESS = "https://club.example"
KEY, AUTH = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
POINT = KEY.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
KEYS = {
    name: base64.urlsafe_b64encode(value).decode().rstrip("=")
    for name, value in (("p256dh", POINT), ("auth", AUTH))
}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        notice = json.loads(http_ece.decrypt(body, private_key=KEY, auth_secret=AUTH))
        self.server.signature = self.headers["Authorization"]
        self.server.posts.put((self.path[1:], notice))
        self.server.may_answer.wait(PATIENCE)
        self.send_response(self.server.status)
        self.send_header("Location", "/redirected")
        self.end_headers()

    def log_message(self, *_):
        pass


class StandIn(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.posts, self.status, self.may_answer = queue.Queue(), 201, threading.Event()
        self.may_answer.set()

    def subscribe(self, member):
        accepted(member.post("/me/push", endpoint=f"{self.origin}/{member.id}", **KEYS))
        return member

    def all_that_came(self):
        eventually(lambda: not self.client.server.backend.club.push.sending)
        return [self.posts.get() for _ in range(self.posts.qsize())]


@pytest.fixture
def service(serve):
    with StandIn() as stand_in:
        threading.Thread(target=stand_in.serve_forever, args=[0.01], daemon=True).start()
        stand_in.client = serve(address=ADDRESS, push_services=re.escape(stand_in.origin))
        yield stand_in
        stand_in.may_answer.set()
        stand_in.shutdown()


def is_subscribed(member):
    return accepted(member.get("/me/devices"))["subscribed"]


def test_a_challenge_a_turn_and_a_round_come_with_a_name_and_no_card(service):
    ann, bob = Member(service.client), service.subscribe(Member(service.client))
    table = ann.challenge(bob)
    bob.join(table)
    accepted(table.move())
    accepted(bob.at(table.id).move())  # Ann has not asked for any
    event = Event(service.client, 1)
    event.enter(bob)
    (pairing,) = event.start()
    assert sorted(service.all_that_came(), key=lambda post: post[1]["kind"]) == [
        (bob.id, {"kind": "challenge", "name": ann.name, "path": "/club"}),
        (bob.id, {"kind": "round", "name": "Cup", "path": f"/t/{pairing['table']}"}),
        (bob.id, {"kind": "turn", "name": ann.name, "path": f"/t/{table.id}"}),
    ]
    assert service.signature.endswith(f"k={accepted(bob.post('/me/push/key'))['key']}")
    accepted(bob.request("DELETE", "/me/push"))
    accepted(table.move())
    assert service.all_that_came() == []


def test_a_player_at_the_table_is_told_only_if_they_turn_out_to_have_gone(service, monkeypatch):
    ann, bob = Member(service.client), service.subscribe(Member(service.client))
    table = ann.create()
    watch = bob.join(table).watch()
    accepted(table.move())
    accepted(bob.at(table.id).move())
    assert service.all_that_came() == []
    monkeypatch.setattr(push, "LINGERING_SECONDS", 1)
    accepted(table.move())
    watch.socket.close()
    assert service.posts.get(timeout=PATIENCE)[1]["kind"] == "turn"


def test_no_move_waits_for_a_service_that_hangs(service):
    ann, bob = (service.subscribe(Member(service.client)) for _ in range(2))
    table = ann.create()
    seats = [table, bob.join(table)]
    service.posts.get(timeout=PATIENCE)
    service.all_that_came()
    service.may_answer.clear()
    for seat in seats * 4:
        accepted(seat.move())
    assert len(service.client.server.backend.club.push.sending) == 8


@pytest.mark.parametrize(("status", "kept"), [(404, False), (410, False), (500, True), (307, True)])
def test_only_a_dead_subscription_is_dropped_and_no_redirect_is_followed(service, status, kept):
    service.status, bob = status, service.subscribe(Member(service.client))
    Member(service.client).challenge(bob)
    assert [path for path, _ in service.all_that_came()] == [bob.id]
    assert is_subscribed(bob) == kept


def test_a_subscription_elsewhere_or_with_bad_keys_is_refused(service):
    bob = Member(service.client)
    good = {"endpoint": f"{service.origin}/a", **KEYS}
    for fault in ({"endpoint": service.client.server.url + "/a"}, {"p256dh": "AA"}, {"auth": "A"}):
        assert refusal(bob.post("/me/push", **good | fault)) == (422, "invalid")
    assert not is_subscribed(bob)


@pytest.mark.parametrize(
    ("endpoint", "known"),
    [
        ("https://fcm.googleapis.com/fcm/send/a", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", True),
        ("https://web.push.apple.com/a", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com.club.example/a", False),
        ("https://fcm.googleapis.com@club.example/a", False),
        ("https://club.example/.push.apple.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://127.0.0.1/a", False),
    ],
)
def test_only_the_browsers_services_are_known(tmp_path, endpoint, known):
    """It reads the address, and sends nothing."""
    assert PushCourier(Settings(tmp_path)).accepts(Subscription(endpoint, **KEYS)) == known


def test_without_https_none_are_offered(client):
    assert not accepted(client.get("/api/me"))["club"]["push"]
    assert refusal(Member(client).post("/me/push/key")) == (409, "conflict")
