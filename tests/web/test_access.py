import time

import httpx
import pytest

from condorbot.channels.web.access import COOKIE, SIGNED_IN_FOR
from condorbot.channels.web.app import create_app
from tests.web.serving import TOKEN


def status(client, **headers):
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    return client.post("/api/answer", data="status 115?", headers=named).status_code


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:8080", "127.0.0.1:1", "[::1]:8080"])
def test_loopback_needs_no_token(client, host):
    assert status(client, Host=host) == 200


@pytest.mark.parametrize(
    "host",
    ["example.org", "localhost.example.org", "127.0.0.1.example.org:80", "[::1", "192.0.2.1"],
)
def test_another_name_for_loopback_is_refused(desk_url, host):
    with httpx.Client(base_url=desk_url, headers={"Host": host}, trust_env=False) as http:
        assert http.post("/api/answer", content="status 115?").status_code in (400, 403)
        assert http.get("/knowledge").status_code in (400, 403)


@pytest.mark.parametrize(
    ("headers", "expected"),
    [
        ({"Origin": "http://localhost"}, 200),
        ({"Origin": "https://desk.example.org", "Sec_Fetch_Site": "same-origin"}, 200),
        ({"Origin": "https://example.org"}, 403),
        ({"Origin": "http://localhost:3000"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec_Fetch_Site": "cross-site"}, 403),
        ({"Sec_Fetch_Site": "same-site"}, 403),
    ],
)
def test_only_the_desks_own_pages_may_post(client, headers, expected):
    assert status(client, **headers) == expected


def test_a_link_from_another_site_works(client):
    linked = client.get("/knowledge/hold:13", headers={"Sec-Fetch-Site": "cross-site"})
    assert linked.status_code == 200


@pytest.mark.parametrize(
    "offered", ["", "Bearer", "Bearer wrong", f"Bearer {TOKEN}x", "Bearer é", f"Basic {TOKEN}"]
)
def test_a_wrong_token_is_refused(locked, offered):
    assert status(locked, Authorization=offered) == 401


def test_the_token_admits_under_any_name(locked):
    assert status(locked, Authorization=f"Bearer {TOKEN}", Host="desk.example.org") == 200


@pytest.mark.parametrize(
    "path", ["/", "/knowledge", "/knowledge/hold:13", "/nothing", f"/?token={TOKEN}"]
)
def test_every_page_asks_for_the_token(locked, path):
    response = locked.get(path)
    assert response.status_code == 401
    assert response.headers["WWW-Authenticate"].startswith("Bearer")
    assert 'type="password"' in response.text


def test_signing_in_sets_a_cookie_that_expires_and_is_not_the_token(locked, monkeypatch):
    locked.post("/sign-in", data={"token": TOKEN}, headers={"Origin": "https://localhost"})
    cookie = locked.get_cookie(COOKIE)
    assert (cookie.http_only, cookie.secure, cookie.same_site) == (True, True, "Lax")
    assert TOKEN not in cookie.value
    assert status(locked) == 200
    assert status(locked, Origin="https://example.org") == 403
    later = time.time() + SIGNED_IN_FOR.total_seconds() + 5
    monkeypatch.setattr(time, "time", lambda: later)
    assert status(locked) == 401


def test_a_new_token_signs_everyone_out(locked, knowledge):
    locked.post("/sign-in", data={"token": TOKEN})
    renewed = create_app(knowledge, token=f"new-{TOKEN}").test_client()
    renewed.set_cookie(COOKIE, locked.get_cookie(COOKIE).value)
    assert status(renewed) == 401


@pytest.mark.parametrize(
    "asked", ["//example.org", "/\\example.org", "https://example.org", "/\t/example.org", ""]
)
def test_signing_in_never_leads_to_another_site(locked, asked):
    assert locked.post("/sign-in", data={"token": TOKEN, "next": asked}).location == "/"


@pytest.mark.parametrize("path", ["/", "/knowledge", "/nothing", "/static/desk.js"])
def test_every_response_has_the_policy(client, path):
    with client.get(path) as response:
        policy = response.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy
