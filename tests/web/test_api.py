import gzip
import json
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from io import BytesIO

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import condorbot
from condorbot.channels.web import answering
from condorbot.channels.web.app import create_app
from condorbot.channels.web.server import Server
from condorbot.channels.web.settings import WebSettings
from condorbot.channels.web.uploads import MAX_REQUEST_BYTES, MOST_FILES
from condorbot.paste import MAX_BYTES, decode
from condorbot.paste.attachments import QUICK_BYTES
from condorbot.replies.data import answer_data
from tests.sample import sample_cases
from tests.web.pastes import MEMORY, REMOVED, SESSION_KEY, WITH_SECRET, mail

LARGE = f"{'x' * 999}\n" * (QUICK_BYTES // 999) + MEMORY
FORM = "multipart/form-data"
URLENCODED = "application/x-www-form-urlencoded"


def upload(*files, **fields):
    sent = [(BytesIO(data), name) for name, data in files]
    return {"data": {"file": sent, **fields}, "content_type": FORM}


def test_a_sample_of_cases_gives_the_command_lines_json_and_a_page(client, knowledge):
    cases = sample_cases()
    assert cases
    for case in cases:
        data = case.read_bytes()
        expected = json.loads(json.dumps(answer_data(condorbot.answer(decode(data), knowledge))))
        got = client.post("/api/answer", data=data).json
        assert {key: got[key] for key in expected} == expected, case.name
        assert client.post("/answer", **upload((case.name, data))).status_code == 200, case.name


@pytest.mark.parametrize(
    "sending",
    [
        {"data": MEMORY, "content_type": "text/plain"},
        {"data": MEMORY, "content_type": URLENCODED},
        {"data": MEMORY.replace("\n", "\r\n").encode("utf-16")},
        {"data": {"text": MEMORY}},
        {"json": {"text": MEMORY}},
        {"data": mail(MEMORY), "content_type": "message/rfc822"},
        upload(text=MEMORY),
        upload(("job.log", MEMORY.encode()), ("empty.err", b"")),
        upload(("job.log.gz", gzip.compress(MEMORY.encode()))),
        upload(("Question.EML", mail("See the log.", log=MEMORY.encode()))),
    ],
    ids=["plain", "curl", "utf-16", "form", "json", "mail", "field", "file", "gzip", "eml"],
)
def test_each_way_of_sending_gives_the_same_finding(client, knowledge, sending):
    first = client.post("/api/answer", **sending).json["findings"][0]
    assert first["category"] == "memory"
    assert first["summary"] == condorbot.answer(MEMORY, knowledge).findings[0].summary


def test_several_files_give_one_answer_and_are_cited_by_name(client):
    logs = [(f"log{index}", part.encode()) for index, part in enumerate(REMOVED.split("\n\n"))]
    together = client.post("/api/answer", **upload(*logs)).json
    first, pasted = together["findings"][0], condorbot.answer(REMOVED).findings[0]
    assert first["summary"] == pasted.summary
    for cited in first["evidence"]:
        assert (
            cited["text"] in dict(logs)[cited["file"]].decode().split("\n")[cited["file_line"] - 1]
        )


def test_the_api_holds_a_conversation(knowledge):
    client, earlier, got = create_app(knowledge, staff="Pool support").test_client(), [], []
    for text in (MEMORY, "How do I fix all 200?", "Thanks!", "Can I talk to a person?"):
        got.append(client.post("/api/answer", json={"text": text, "earlier": earlier}).json)
        earlier.append({"text": text, "reply": got[-1]["reply"]})
    assert [each["outcome"] for each in got] == ["answered", "answered", "thanked", "handed-over"]
    assert "ClusterId == 7310" in got[1]["draft"]
    assert "can't tell" not in got[2]["draft"]
    assert "Pool support" in got[3]["reply"]


def test_a_form_holds_a_conversation_and_names_an_unread_file_once(client):
    files = [(BytesIO(MEMORY.encode()), "job.log"), (BytesIO(b"\0\1A" * 99), "a.out")]
    reply = client.post("/api/answer", data=MEMORY).json["reply"]
    fields = {"earlier-1-file": files, "earlier-1-reply": reply, "text": "How do I fix all 200?"}
    got = client.post("/api/answer", **upload(**fields)).json
    assert "ClusterId == 7310" in got["reply"]
    assert got["unread"] == []


def test_the_draft_greets_and_signs(client):
    draft = client.post("/api/answer", json={"text": MEMORY, "name": "Bob\n"}).json["draft"]
    assert draft.startswith("Hi Bob,\n")
    assert draft.endswith("The pool's helpdesk\n")


def test_an_attachment_that_was_not_read_is_named(client):
    message = mail(MEMORY, broken=gzip.compress(b"log")[:12])
    got = client.post("/api/answer", **upload(("a.eml", message))).json
    assert got["unread"] == ["broken (damaged or locked)"]
    assert "broken" in got["draft"]
    assert "broken (damaged" in client.post("/answer", **upload(("a.eml", message))).text


@pytest.mark.parametrize(
    ("sending", "said"),
    [
        ({"data": " \n"}, "empty"),
        ({"data": b"\0\1A" * 99}, "binary"),
        ({"data": "{", "content_type": "application/json"}, "not valid JSON"),
        ({"data": "[" * 100_000, "content_type": "application/json"}, "not valid JSON"),
        ({"json": ["status 115"]}, '"text"'),
        ({"json": {"text": 115}}, '"text"'),
        ({"json": {"text": "why?", "earlier": ["status 115"]}}, '"earlier"'),
        ({"json": {"text": " ", "earlier": [{"text": "status 115?"}]}}, "empty"),
        ({"json": {"text": "why?", "earlier": [{"text": "x"}] * 51}}, "50 earlier"),
        ({"json": {"paste": "status 115"}}, '"text"'),
        (upload(("a.out", b"\0\1A" * 99)), "a.out (not plain text"),
        (upload(("cut.gz", gzip.compress(MEMORY.encode())[:40])), "cut.gz (damaged"),
        (upload(("huge.gz", gzip.compress(b"x" * 2 * MAX_BYTES, 1))), "huge.gz (too large"),
        (upload(("notes.eml", b"no headers here")), "notes.eml (not a mail"),
    ],
)
def test_bad_input_is_refused_with_its_cause(client, sending, said):
    response = client.post("/api/answer", **sending)
    assert response.status_code == 400
    assert said in response.json["error"]


def test_a_refused_file_does_not_block_the_good_ones(client):
    got = client.post("/api/answer", **upload(("a.out", b"\0\1A" * 99), text=MEMORY)).json
    assert (got["findings"][0]["category"], got["unread"]) == ("memory", ["a.out (not plain text)"])


def test_a_large_request_is_answered_by_another_process(client, monkeypatch):
    monkeypatch.setattr(condorbot, "answer", None)
    assert "memory" in client.post("/answer", data=LARGE).text


def test_large_requests_hold_up_no_small_one_and_too_many_are_turned_away(knowledge, monkeypatch):
    opened = threading.Event()
    monkeypatch.setattr(answering, "apart", lambda work: opened.wait(30) and work())
    server = Server(create_app(knowledge), WebSettings(port=0))
    threading.Thread(target=server.run, daemon=True).start()

    def post(text):
        return httpx.post(f"{server.url}api/answer", content=text, trust_env=False, timeout=30)

    with ThreadPoolExecutor(answering.MOST_LARGE + 1) as pool:
        large = [pool.submit(post, LARGE) for _ in range(answering.MOST_LARGE + 1)]
        assert next(as_completed(large)).result().status_code == 503
        assert post("status 115?").is_success
        assert sum(each.done() for each in large) == 1
        opened.set()
    assert sum(each.result().is_success for each in large) == answering.MOST_LARGE


def test_too_much_is_refused(client):
    for sending in (
        {"data": b"x" * (MAX_BYTES + 1)},
        {"data": b"x" * (MAX_REQUEST_BYTES + 1)},
        upload(*[("log", b"status 115")] * (MOST_FILES + 3)),
    ):
        response = client.post("/api/answer", **sending)
        assert response.status_code == 413
        assert "25 MB" in response.json["error"]


def test_the_apis_other_errors_are_json_too(client):
    response = client.get("/api/answer")
    assert (response.status_code, list(response.json)) == (405, ["error"])
    assert "POST" in response.headers["Allow"]
    assert list(client.post("/api/nothing").json) == ["error"]


@pytest.mark.parametrize("path", ["/api/answer", "/answer"])
def test_secrets_do_not_come_back_and_nothing_is_cached(client, path):
    response = client.post(path, data=WITH_SECRET)
    assert response.status_code == 200
    assert SESSION_KEY[:16] not in response.text
    assert response.headers["Cache-Control"] == "no-store"


def test_a_failure_is_logged_without_the_paste(client, monkeypatch, caplog):
    def fail(text, *_, **__):
        raise ValueError(text)

    monkeypatch.setattr(condorbot, "answer", fail)
    response = client.post("/api/answer", data=WITH_SECRET)
    assert response.status_code == 500
    assert "api_answer failed: ValueError at" in caplog.text
    assert "4821" not in caplog.text + response.text


@settings(derandomize=True, max_examples=100, deadline=None)
@given(
    body=st.binary(max_size=200)
    | st.text(st.characters(), max_size=80).map(
        lambda text: json.dumps({"text": f"{text} status 115 \ud800", "name": text}).encode()
    ),
    kind=st.sampled_from(
        [
            "application/json",
            "message/rfc822",
            URLENCODED,
            FORM,
            f"{FORM}; boundary=x",
            "text/plain",
        ]
    ),
    path=st.sampled_from(["/api/answer", "/answer"]),
)
def test_any_body_is_answered_or_refused(client, body, kind, path):
    assert client.post(path, data=body, content_type=kind).status_code in (200, 400)
