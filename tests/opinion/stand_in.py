"""A server with the OpenAI chat API on loopback, which replies or fails as a test tells it to."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

UNKNOWN = """\
My condor job 12.0 stops after a minute. Its output ends with:
solver: lease on seat 4 was not renewed, giving up
What is wrong?"""
SUMMARY = "The solver lost its licence seat and gave up."


def finding(**changes):
    reply = {
        "lines": [2],
        "summary": SUMMARY,
        "explanation": "The licence server did not renew the seat.",
        "category": "job-environment",
        "confidence": "likely",
        "agrees": False,
        "steps": [{"do": "See where it ran:", "run": "condor_history <job id> -af LastRemoteHost"}],
        "links": [],
    }
    return json.dumps(reply | changes)


def completion(content):
    return json.dumps(
        {"choices": [{"message": {"role": "assistant", "content": content}}]}
    ).encode()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(self)
        with suppress(ConnectionError):
            self.server.behave(self)

    def send(self, body, status=200, **headers):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class StandIn(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests, self.released = [], threading.Event()
        self.says(finding())

    def says(self, content):
        self.behave = lambda request: request.send(completion(content))

    def says_when_released(self, content):
        self.behave = lambda request: self.released.wait(60) and request.send(completion(content))

    @property
    def sent(self):
        return "\n".join(each["content"] for r in self.requests for each in r.body["messages"])


@contextmanager
def standing_in():
    with StandIn() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.released.set()
            server.shutdown()


@contextmanager
def the_sites_model(monkeypatch):
    with standing_in() as server:
        monkeypatch.setenv("CONDORBOT_MODEL_URL", server.url)
        monkeypatch.setenv("CONDORBOT_MODEL", "stand-in")
        yield server
