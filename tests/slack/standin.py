"""A stand-in for Slack on loopback: the Web API, files, response_urls and Socket Mode."""

import itertools
import json
import logging
import threading
import time
import uuid
from collections import Counter, defaultdict, deque
from contextlib import suppress
from decimal import Decimal
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from tests.mail.servers import PATIENCE
from tests.slack import rules
from tests.slack.typed import BOT

BOT_TOKEN, APP_TOKEN, SIGNING_SECRET = "xoxb-1-test", "xapp-1-test", "5ecre7"
SCOPES = (
    "app_mentions:read chat:write commands files:read im:history channels:history groups:history"
)
SIGN_IN_PAGE = b"<!DOCTYPE html><html><title>Slack</title>Sign in. status 115</html>"
REPLIES_PAGE = 40
GROUP, MEMBER = "SSTAFF", "USTAFF"
ONLY_FOR_POSTS = {"mrkdwn", "unfurl_links", "unfurl_media"}
_QUIET = logging.getLogger("standin")
_QUIET.setLevel(logging.CRITICAL)


def wait_for(condition, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.005)
    return found


def as_json(body, status=200, **headers):
    return status, {"Content-Type": "application/json", **headers}, json.dumps(body).encode()


def refused(error, **more):
    return as_json({"ok": False, "error": error, **more})


def rate_limited(seconds):
    return as_json({"ok": False, "error": "ratelimited"}, 429, **{"Retry-After": str(seconds)})


class Gate:
    """Holds one call to Slack, before or after it takes effect, and can then drop it."""

    def __init__(self, *, takes_effect):
        self.reached, self.opened = threading.Event(), threading.Event()
        self._takes_effect = takes_effect

    def __call__(self, normal):
        reply = normal() if self._takes_effect else None
        self.reached.set()
        self.opened.wait(PATIENCE)
        return reply


class Site:
    """An HTTP server. `handle(path, headers, body)` gives status, headers and body, or None to hang up."""

    def __init__(self, handle):
        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"
            disable_nagle_algorithm = True

            def do_GET(self):
                length = int(self.headers.get("Content-Length") or 0)
                body = self.rfile.read(length)
                reply = handle(self.path, self.headers, body) if len(body) == length else None
                if reply is None:
                    self.close_connection = True
                    return
                status, headers, content = reply
                self.send_response(status)
                for name, value in {"Content-Length": len(content), **headers}.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(content)

            do_POST = do_GET

            def handle(self):
                with suppress(ConnectionError):
                    super().handle()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()


class Slack:
    def __init__(self):
        self.scopes = set(SCOPES.split())
        self.messages = defaultdict(dict)  # By channel, then ts.
        self.private = defaultdict(list)  # By channel: what only one person was shown.
        self.pings = Counter()  # By channel. Any mention but one of the staff is a fault.
        self.views = {}
        self.files = {}
        self.pages = {}  # By path, in place of a file's content.
        self.outside = set()  # Channels that the bot is no member of.
        self.calls = []
        self.faults = []  # What real Slack would have refused, or would have let do harm.
        self.latency = 0
        self.connections = []
        self.acks = {}
        self._troubles = defaultdict(deque)
        self._response_urls = {}
        self._triggers = set()
        self._clock = itertools.count(int(time.time()), 10)
        self._site = Site(self._handle)
        self.url = self._site.url
        self._sockets = serve(
            self._connected,
            "127.0.0.1",
            0,
            compression=None,
            ping_interval=0.2,
            ping_timeout=None,
            logger=_QUIET,
        )
        threading.Thread(target=self._sockets.serve_forever, daemon=True).start()

    def close(self):
        self._site.close()
        self._sockets.shutdown()

    def next_ts(self):
        return f"{next(self._clock)}.000100"

    def trouble(self, method, *replies):
        """For the next calls: a reply, or a function that is given the normal behaviour to call."""
        self._troubles[method].extend(replies)

    def called(self, method, **arguments):
        return [
            call
            for name, call in list(self.calls)
            if name == method and arguments.items() <= call.items()
        ]

    def replies(self, channel, thread=None):
        ours = (each for each in list(self.messages[channel].values()) if each.get("user") == BOT)
        return [each for each in ours if thread in (None, each.get("thread_ts"))]

    def upload(self, content, name="job.log", **fields):
        name_id = f"F{uuid.uuid4().hex[:8].upper()}"
        content = content.encode() if isinstance(content, str) else content
        file = {
            "id": name_id,
            "name": name,
            "mode": "hosted",
            "mimetype": "text/plain",
            "size": len(content),
            "url_private": f"{self.url}/files/{name_id}",
            "preview": content[:40].decode(errors="replace"),
            **fields,
        }
        self.files[name_id] = file, content
        return file

    def interaction(self, channel, uses=5):
        """The parts of a command or a click that lead back to Slack."""
        secret = uuid.uuid4().hex
        self._response_urls[secret] = [channel, uses]
        trigger = uuid.uuid4().hex
        self._triggers.add(trigger)
        return {"response_url": f"{self.url}/hooks/{secret}", "trigger_id": trigger}

    def send_envelope(self, kind, payload, retry=0):
        """Over Socket Mode. Returns an event that is set by the acknowledgement."""
        name = uuid.uuid4().hex
        self.acks[name] = acked = threading.Event()
        envelope = {"envelope_id": name, "type": kind, "payload": payload, "retry_attempt": retry}
        with suppress(ConnectionClosed, IndexError):
            self.connections[-1].send(json.dumps(envelope))
        return acked

    def _connected(self, connection):
        with suppress(ConnectionClosed):
            connection.send(json.dumps({"type": "hello"}))
            self.connections.append(connection)
            try:
                for frame in connection:
                    self.acks.pop(json.loads(frame)["envelope_id"]).set()
            finally:
                self.connections.remove(connection)

    def _handle(self, path, headers, body):
        area, _, name = path.lstrip("/").partition("/")
        token = headers.get("Authorization", "").removeprefix("Bearer ")
        is_json = "json" in headers.get("Content-Type", "")
        arguments = json.loads(body) if is_json else dict(parse_qsl(body.decode()))
        method = name if area == "api" else area
        self.calls.append((method, arguments if area != "files" else {"id": name}))

        def normal():
            if area == "api":
                return self._api(name, token, arguments)
            if area == "hooks":
                return self._hook(name, token, arguments)
            return self.pages.get(path) or self._file(name, token)

        time.sleep(self.latency)
        trouble = self._troubles[method].popleft() if self._troubles[method] else normal()
        return trouble(normal) if callable(trouble) else trouble

    def _file(self, name, token):
        if name not in self.files:
            return 200, {"Content-Type": "text/html"}, SIGN_IN_PAGE
        if token != BOT_TOKEN or "files:read" not in self.scopes:
            return 302, {"Location": f"{self.url}/?redir=%2Ffiles%2F{name}"}, b""
        file, content = self.files[name]
        return 200, {"Content-Type": file["mimetype"]}, content

    def _hook(self, secret, token, message):
        if token or message.get("response_type") == "in_channel":
            self.faults.append("a response_url was sent the token, or a public reply")
        allowance = self._response_urls[secret]
        allowance[1] -= 1
        if allowance[1] < 0:
            return 404, {}, b"expired_url"
        if error := self._checked(message):
            return 400, {}, error.encode()
        # Only an `in_channel` reply goes in the thread that it names.
        self.private[allowance[0]].append({**message, "thread_ts": None})
        return 200, {}, b"ok"

    def _api(self, method, token, call):
        if token != (APP_TOKEN if method == "apps.connections.open" else BOT_TOKEN):
            return refused("invalid_auth")
        if method != "chat.postMessage" and (unknown := ONLY_FOR_POSTS & set(call)):
            self.faults.append(f"{method} takes no {unknown}")
        if call.get("channel") in self.outside:
            return refused("not_in_channel")
        result = getattr(self, "_" + method.replace(".", "_"))(call)
        if isinstance(result, tuple):
            return result
        return as_json({"ok": True, **result}, **{"X-OAuth-Scopes": ",".join(self.scopes)})

    def _checked(self, message, *, can_unfurl=True, **limits):
        error = rules.refusal(message, **limits)
        self.faults += filter(None, [error, *rules.hazards(message, can_unfurl=can_unfurl)])
        return error

    def _auth_test(self, _):
        team = {"team": "Test", "team_id": "T1", "url": "https://test.example/"}
        return {"user_id": BOT, "bot_id": "BBOT", **team}

    def _apps_connections_open(self, _):
        return {"url": f"ws://127.0.0.1:{self._sockets.socket.getsockname()[1]}/link"}

    def _chat_postMessage(self, call):
        pings = filter(None, (rules.less_ping(call, member) for member in (GROUP, MEMBER)))
        unpinged = next(pings, call)
        if error := self._checked(unpinged):
            return refused(error)
        self.pings[call["channel"]] += unpinged is not call
        thread = self.messages[call["channel"]].get(call.get("thread_ts"), {})
        if thread.get("thread_ts", thread.get("ts")) != thread.get("ts"):
            self.faults.append("thread_ts names a reply")
        ts = self.next_ts()
        self.messages[call["channel"]][ts] = {**call, "ts": ts, "user": BOT, "bot_id": "BBOT"}
        return {"ts": ts, "channel": call["channel"]}

    def _chat_postEphemeral(self, call):
        if error := self._checked(call, can_unfurl=False):
            return refused(error)
        self.private[call["channel"]].append(call)
        return {"message_ts": self.next_ts()}

    def _chat_update(self, call):
        if error := self._checked(call, can_unfurl=False, most_text=4_000):
            return refused(error)
        if call["ts"] not in self.messages[call["channel"]]:
            return refused("message_not_found")
        self.messages[call["channel"]][call["ts"]].update(call)
        return {"ts": call["ts"]}

    def _chat_delete(self, call):
        gone = self.messages[call["channel"]].pop(call["ts"], None)
        return {} if gone else refused("message_not_found")

    def _conversations_replies(self, call):
        needed = {"C": "channels", "G": "groups", "D": "im"}[call["channel"][0]] + ":history"
        if needed not in self.scopes:
            return refused("missing_scope", needed=needed)
        messages = dict(self.messages[call["channel"]])
        if call["ts"] not in messages:
            return refused("thread_not_found")
        oldest, latest = Decimal(call.get("oldest", 0)), Decimal(call.get("latest", "Infinity"))
        replies = [
            message
            for ts, message in messages.items()
            if message.get("thread_ts") == call["ts"] != ts and oldest < Decimal(ts) < latest
        ]
        start = int(call.get("cursor", 0))
        end = start + REPLIES_PAGE
        return {
            "messages": [messages[call["ts"]], *replies[start:end]],
            "response_metadata": {"next_cursor": str(end) if end < len(replies) else ""},
        }

    def _files_info(self, call):
        known = self.files.get(call["file"])
        return {"file": known[0]} if known else refused("file_not_found")

    def _views_open(self, call):
        if call["trigger_id"] not in self._triggers:
            return refused("expired_trigger_id")
        self._triggers.remove(call["trigger_id"])
        if error := rules.refusal(call["view"], most_blocks=100):
            self.faults.append(error)
            return refused("invalid_arguments")
        self.views[call["trigger_id"]] = call["view"]
        return {}
