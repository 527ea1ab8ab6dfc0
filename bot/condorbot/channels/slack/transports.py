"""The two ways that Slack reaches us: Socket Mode, and HTTP."""

from __future__ import annotations

import sys
import threading
import time
from collections.abc import Callable, Iterable
from typing import Protocol
from wsgiref.types import StartResponse, WSGIEnvironment

from slack_bolt import App
from slack_bolt.adapter.socket_mode import SocketModeHandler
from slack_bolt.adapter.wsgi import SlackRequestHandler
from waitress.server import create_server

from condorbot.channels.slack.log import log, muted, warn_rarely
from condorbot.channels.slack.settings import APP_TOKEN, SIGNING_SECRET, WHERE_TO_FIND
from condorbot.errors import CondorbotError

EVENTS_PATH = "/slack/events"
MOST_BODY_BYTES = 4_000_000
PING_SECONDS = 5
SILENCE_SECONDS = 30
THREADS = 4


class Transport(Protocol):
    def open(self) -> str:
        """Start receiving, and say how."""

    def check(self) -> None:
        """Log any trouble. Called often."""

    def close(self) -> None: ...


class Socket:
    def __init__(self, app: App, app_token: str, address: str) -> None:
        self._app, self._token, self._address = app, app_token, address
        self._last_connected = time.monotonic()

    def open(self) -> str:
        # The SDK's reader calls itself for each chunk and frame until it meets a pause, and
        # loses them all if it runs out of stack. In a burst, the defaults do.
        sys.setrecursionlimit(max(sys.getrecursionlimit(), 20_000))
        self._handler = SocketModeHandler(
            self._app,
            self._token,
            logger=muted,
            ping_interval=PING_SECONDS,
            receive_buffer_size=65_536,
            concurrency=THREADS,
        )
        self._handler.client.wss_uri = self._address
        self._handler.client.connect()
        if not self._handler.client.is_connected():
            self.close()
            raise CondorbotError(
                "cannot open the WebSocket to Slack: check that your firewall or HTTPS_PROXY "
                "allows it, or serve HTTP with --port."
            )
        return "in Socket Mode"

    def check(self) -> None:
        if self._handler.client.is_connected():
            self._last_connected = time.monotonic()
        elif time.monotonic() - self._last_connected > SILENCE_SECONDS:
            warn_rarely(
                "not connected to Slack, and still trying: check the network, that Socket Mode "
                f"is on, and that {APP_TOKEN} has not been revoked"
            )

    def close(self) -> None:
        self._handler.client.close()


class Http:
    def __init__(self, app: App, host: str, port: int, healthy: Callable[[], bool]) -> None:
        self._bolt = SlackRequestHandler(app, EVENTS_PATH)
        self._host, self._port, self._healthy = host, port, healthy
        self._closed = False

    def open(self) -> str:
        try:
            server = create_server(
                self._serve,
                host=self._host,
                port=self._port,
                threads=THREADS,
                ident="condorbot",
                max_request_body_size=MOST_BODY_BYTES,
                # Waitress would put a larger body, with its secrets, in a temporary file.
                inbuf_overflow=MOST_BODY_BYTES,
                channel_timeout=30,
            )
        except (OSError, ValueError) as error:
            raise CondorbotError(
                f"cannot listen on {self._host} port {self._port} ({error}): "
                "choose another --host or --port."
            ) from None
        threading.Thread(target=server.run, daemon=True).start()
        port = getattr(server, "effective_port", self._port)
        return f"at http://{self._host}:{port}{EVENTS_PATH}"

    def check(self) -> None:
        """Whoever runs it asks /healthz."""

    def close(self) -> None:
        self._closed = True

    def _serve(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        def say(status: str) -> list[bytes]:
            start_response(status, [("Content-Type", "text/plain")])
            return [f"{status[4:].lower()}\n".encode()]

        def watched(status: str, headers: list[tuple[str, str]], *_: object) -> object:
            if status.startswith("401"):
                warn_rarely(
                    "refused a request with a wrong or stale signature: if it was Slack's, check "
                    f"this machine's clock, and set {SIGNING_SECRET} to "
                    f"{WHERE_TO_FIND[SIGNING_SECRET]}"
                )
            return start_response(status, headers)

        is_probe = environ.get("PATH_INFO") == "/healthz"
        if self._closed or (is_probe and not self._healthy()):
            return say("503 Service Unavailable")
        if is_probe:
            return say("200 OK")
        try:
            return self._bolt(environ, watched)  # type: ignore[arg-type]
        except Exception as error:
            # Bolt parses the body before it looks at the signature.
            log.debug("malformed request: %s", type(error).__name__)
            return say("400 Bad Request")
