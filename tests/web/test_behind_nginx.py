"""Signing in and out through a real nginx with TLS, set up by the block in docs/web.md."""

import re
import socket
import ssl
import subprocess
import time
from pathlib import Path

import httpx
import pytest
import trustme
from playwright.sync_api import expect

from tests.web.at_the_desk import ask, press
from tests.web.pastes import MEMORY
from tests.web.serving import TOKEN, program, serving

MANUAL = (Path(__file__).parents[2] / "docs" / "web.md").read_text("utf-8")
SPOOLS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
AUTHORITY = trustme.CA()


def configuration(folder, port, desk_url):
    server = re.search(r"```nginx\n(.*?)```", MANUAL, re.DOTALL)[1]
    for documented, ours in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/ssl/desk.pem": folder / "desk.pem",
        "/etc/ssl/desk.key": folder / "desk.pem",
        "http://127.0.0.1:8080": desk_url,
    }.items():
        assert documented in server
        server = server.replace(documented, str(ours))
    spools = "".join(f"{name}_temp_path {folder}/spool/{name};" for name in SPOOLS)
    return (
        f"daemon off; master_process off; pid {folder}/pid; events {{}}"
        f"http {{ access_log off; {spools} {server} }}"
    )


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("nginx")


@pytest.fixture(scope="module")
def proxy_url(folder):
    nginx = program("nginx", "/usr/sbin/nginx")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (folder / "spool").mkdir()
    AUTHORITY.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(
        folder / "desk.pem"
    )
    with serving(CONDORBOT_WEB_TOKEN=TOKEN) as desk:
        (folder / "nginx.conf").write_text(configuration(folder, port, desk.url))
        with subprocess.Popen([nginx, "-e", "stderr", "-p", folder, "-c", "nginx.conf"]) as proxy:
            try:
                while not (folder / "pid").exists():
                    assert proxy.poll() is None, "nginx did not start"
                    time.sleep(0.02)
                yield f"https://127.0.0.1:{port}"
            finally:
                proxy.terminate()


def sign_in(page, token):
    page.get_by_label("Token").fill(token)
    page.keyboard.press("Enter")


def test_a_browser_signs_in_where_it_was_going_and_signs_out(open_page, proxy_url):
    page = open_page("/knowledge?q=hold+13", proxy_url, ignore_https_errors=True)
    sign_in(page, "wrong")
    expect(page.get_by_role("alert")).to_be_visible()
    sign_in(page, TOKEN)
    expect(page.get_by_role("searchbox")).to_have_value("hold 13")
    assert [(each["secure"], each["httpOnly"]) for each in page.context.cookies()] == [(True, True)]
    press(page, "Sign out")
    expect(page.get_by_label("Token")).to_be_visible()
    assert page.context.cookies() == []
    page.goto("/sign-in")
    sign_in(page, TOKEN)
    ask(page, MEMORY)
    assert page.url == f"{proxy_url}/"


def test_a_large_paste_passes_without_nginx_spooling_it(proxy_url, folder):
    trust = ssl.create_default_context()
    AUTHORITY.configure_trust(trust)
    # nginx unlinks its temporary files at once, so they show only in that it cannot make them.
    for spool in (folder / "spool").iterdir():
        spool.rmdir()
    paste = MEMORY + f"{'x' * 999}\n" * 1_200
    with httpx.Client(base_url=proxy_url, verify=trust, trust_env=False, timeout=60) as http:
        assert http.post("/api/answer", content="status 115?").status_code == 401
        http.headers["Authorization"] = f"Bearer {TOKEN}"
        assert http.post("/api/answer", content=paste).json()["findings"][0]["category"] == "memory"
