"""`condorbot ask` with a model, and with one that fails in each way."""

import gzip
import json
import socket
import subprocess
import sys

import pytest

from condorbot import answer, load_knowledge, reply_text
from condorbot.channels.cli.main import main
from condorbot.channels.model_settings import consultant_for
from condorbot.channels.settings import Settings
from condorbot.replies.outline import MODEL_MARK
from tests.benchmarks import model as benchmark
from tests.opinion.stand_in import SUMMARY, UNKNOWN, completion, finding, standing_in
from tests.opinion.test_checks import CERTAIN

KEY = "sesame-for-the-model"


@pytest.fixture
def ask(capsys, tmp_path):
    def run(*words, settings="", status=0):
        (tmp_path / "s.toml").write_text(f"[model]\n{settings}")
        assert main(["ask", "--settings", str(tmp_path / "s.toml"), *words]) == status
        return capsys.readouterr()

    return run


def test_the_opinion_is_in_the_text_and_the_json(model, ask):
    assert ask(UNKNOWN).out.startswith(f"{MODEL_MARK} {SUMMARY}")
    data = json.loads(ask("--json", UNKNOWN).out)
    assert data["model"] == {"name": "stand-in", "status": "replaced", "problem": "", "removed": []}
    assert "tools" not in model.requests[0].body
    model.says(f"<think>{{hm}}</think>Here:\n```json\n{finding(agrees=True, links=None)}\n```")
    assert ask(CERTAIN).out.startswith(f"{reply_text(answer(CERTAIN))}\n\n{MODEL_MARK}")


def test_a_look_up_and_no_model_send_nothing(model, ask):
    ask("status 115?")
    ask("--no-model", UNKNOWN)
    assert model.requests == []


def test_without_a_setting_nothing_of_it_is_imported():
    script = (
        "import sys; from condorbot.channels.cli.main import main; main(['ask', 'my job is held']);"
        "print([name for name in sys.modules if name.endswith(('opinion', 'openai', 'pydantic', 'model_settings'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).endswith("[]\n")


def trickle(request):
    request.send(b"", **{"Content-Length": 10**5})
    while not request.server.released.wait(0.02):
        request.wfile.write(b" ")


FAILURES = {
    "silent": (lambda r: r.server.released.wait(30), "took more than"),
    "trickling": (trickle, "took more than"),
    "hanging up": (lambda r: None, "cannot be reached"),
    "cut off": (lambda r: r.send(b"{", **{"Content-Length": 99}), "cannot be reached"),
    "rate-limited": (lambda r: r.send(b"{}", 429, Retry_After=30), "limiting"),
    "wrong key": (lambda r: r.send(KEY.encode(), 401), "refused the key"),
    "broken": (lambda r: r.send(b"<html>", 500), "HTTP 500"),
    "prompt too long": (lambda r: r.send(b"{}", 400), "HTTP 400"),
    "a web page": (lambda r: r.send(b"<html>"), "no chat completion"),
    "no choices": (lambda r: r.send(b'{"choices": []}'), "no chat completion"),
    "a list": (lambda r: r.send(b"[1]"), "no chat completion"),
    "no content": (lambda r: r.send(completion(None)), "no chat completion"),
    "packed": (lambda r: r.send(gzip.compress(b" " * 10**7), Content_Encoding="gzip"), "no chat"),
    "endless": (lambda r: r.send(completion("la " * 10**6)), "too large"),
    "babbling": (lambda r: r.send(completion("la la la")), "not the finding"),
    "half a reply": (lambda r: r.send(completion(finding()[:60])), "not the finding"),
    "nested": (lambda r: r.send(completion('{"a":' * 9000)), "not the finding"),
    "no such category": (lambda r: r.send(completion(finding(category="x"))), "not the finding"),
}


@pytest.mark.parametrize("failure", FAILURES)
def test_a_failing_model_costs_no_answer(model, ask, monkeypatch, failure):
    monkeypatch.setenv("CONDORBOT_MODEL_KEY", KEY)
    model.behave, reason = FAILURES[failure]
    out, errors = ask(UNKNOWN, settings="timeout_seconds = 0.3" * ("took" in reason))
    assert out == reply_text(answer(UNKNOWN)) + "\n"
    assert reason in errors and KEY not in errors


def test_a_dead_server_costs_no_answer(model, ask, monkeypatch):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        monkeypatch.setenv("CONDORBOT_MODEL_URL", f"http://127.0.0.1:{unheard.getsockname()[1]}")
        out, errors = ask(UNKNOWN)
    assert out == reply_text(answer(UNKNOWN)) + "\n" and "cannot be reached" in errors


def test_a_server_without_structured_output_is_asked_plainly(model, ask):
    model.behave = lambda r: r.send(
        completion(finding()), 400 if "response_format" in r.body else 200
    )
    assert SUMMARY in ask(UNKNOWN).out


def test_only_the_sites_server_is_contacted_and_only_with_its_own_key(model, ask, monkeypatch):
    with standing_in() as other:
        for name in ("OPENAI_BASE_URL", "HTTP_PROXY", "http_proxy", "ALL_PROXY"):
            monkeypatch.setenv(name, other.url)
        for name in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(name, raising=False)
        for name in ("API_KEY", "ORG_ID", "CUSTOM_HEADERS"):
            monkeypatch.setenv(f"OPENAI_{name}", "X-Other: private")
        ask(UNKNOWN)
        assert "private" not in str(model.requests[0].headers)
        assert "Authorization" not in model.requests[0].headers
        monkeypatch.setenv("CONDORBOT_MODEL_KEY", KEY)
        model.says(finding(explanation=f"You sent {KEY} to me."))
        assert KEY not in ask(UNKNOWN).out
        assert model.requests[1].headers["Authorization"] == f"Bearer {KEY}"
        model.behave = lambda r: r.send(b"", 307, Location=f"{other.url}/chat/completions")
        assert "redirects" in ask(UNKNOWN).err
        assert other.requests == []


def test_the_calls_of_a_day_are_counted_across_runs(model, ask):
    errors = [ask(UNKNOWN, settings="calls_per_day = 2").err for _ in range(3)]
    assert len(model.requests) == 2 and "used up" in errors[2]


def test_a_failing_server_is_left_alone_for_a_while(model):
    model.behave = FAILURES["rate-limited"][0]
    consultant = consultant_for(Settings())
    problems = [consultant.opinion_on(answer(UNKNOWN), load_knowledge()).problem for _ in range(3)]
    assert len(model.requests) == 1 and all("limiting" in problem for problem in problems)


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ('name = "m"', "needs both"),
        ('name = "m"\nurl = "localhost:80"', "must be a URL"),
        ('name = "m"\nurl = "https://me:hunter2@llm.invalid/v1"', "no password"),
        ('name = "m"\nurl = "http://llm.invalid/v1"', "use https"),
        ('key = "hunter2"', "set CONDORBOT_MODEL_KEY"),
        ("timeout_seconds = 0", "more than 0"),
    ],
)
def test_a_mistake_in_the_settings_is_explained(ask, monkeypatch, settings, said):
    monkeypatch.setenv("CONDORBOT_MODEL_KEY", KEY)
    errors = ask("status 115?", settings=settings, status=2).err
    assert said in errors and "hunter2" not in errors


def test_the_benchmark_scores_a_model_and_replays_it(model, tmp_path, capsys):
    cases, saved = tmp_path / "cases", tmp_path / "saved"
    cases.mkdir()
    (cases / "seat.txt").write_text(UNKNOWN)
    (cases / "seat.yaml").write_text("category: [job-environment]\ntruth: A licence ran out.")
    benchmark.main([str(cases), "--prompts", str(saved)])
    assert "2| solver: lease" in next(saved.glob("*.prompt.txt")).read_text() and not model.requests
    for mode in ("--record", "--replay"):
        benchmark.main([str(cases), mode, str(saved)])
        assert "gained 1, lost 0; replaced 1" in capsys.readouterr().out
    assert len(model.requests) == 1
