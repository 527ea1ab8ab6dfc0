"""The token goes only to a server that is trusted, and follows no redirect."""

import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import trustme

from condorbot.channels.settings import SettingsError
from condorbot.channels.tracker.client import Client
from condorbot.channels.tracker.options import TrackerOptions
from tests.mail.dovecot import server_context


def test_an_untrusted_server_gets_no_request_and_a_redirect_is_not_followed(tmp_path):
    requests = []

    class Redirecting(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.headers["Authorization"])
            self.send_response(302)
            self.send_header("Location", "/login")
            self.end_headers()

    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    with HTTPServer(("127.0.0.1", 0), Redirecting) as server:
        context = server_context(authority.issue_cert("127.0.0.1"))
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        for ca_file, said in [(None, "is not trusted"), (tmp_path / "ca.pem", "redirects")]:
            options = TrackerOptions(f"https://127.0.0.1:{server.server_port}", ("Q",), ca_file)
            with (
                closing(Client(options, "abc")) as client,
                pytest.raises(SettingsError, match=said),
            ):
                client.queue_id("Q")
        server.shutdown()
    assert requests == ["token abc"]
