import gzip
import json
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import condorbot
from condorbot.channels.web.uploads import MAX_REQUEST_BYTES, MOST_FILES
from condorbot.paste import MAX_BYTES, decode
from condorbot.replies.data import answer_data
from tests.cases import all_cases
from tests.web.pastes import MEMORY, PICTURE, REMOVED, SESSION_KEY, WITH_SECRET, mail

FORM = "multipart/form-data"
URLENCODED = "application/x-www-form-urlencoded"


def upload(*files, **fields):
    sent = [(BytesIO(data), name) for name, data in files]
    return {"data": {"file": sent, **fields}, "content_type": FORM}


def test_every_case_gives_the_command_lines_json_and_a_page(client, knowledge):
    cases = all_cases()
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


def test_several_files_are_read_as_one_paste(client):
    logs = [(f"log{index}", part.encode()) for index, part in enumerate(REMOVED.split("\n\n"))]
    together = client.post("/api/answer", **upload(*logs)).json
    assert together == client.post("/api/answer", data=REMOVED).json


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
        ({"data": PICTURE}, "binary"),
        ({"data": "{", "content_type": "application/json"}, "not valid JSON"),
        ({"data": "[" * 100_000, "content_type": "application/json"}, "not valid JSON"),
        ({"json": ["status 115"]}, '"text"'),
        ({"json": {"text": 115}}, '"text"'),
        ({"json": {"paste": "status 115"}}, '"text"'),
        (upload(("shot.png", PICTURE), text=MEMORY), "shot.png"),
        (upload(("cut.gz", gzip.compress(MEMORY.encode())[:40])), "cut.gz (damaged"),
        (upload(("huge.gz", gzip.compress(b"x" * 2 * MAX_BYTES, 1))), "huge.gz (too large"),
        (upload(("notes.eml", b"no headers here")), "notes.eml: This is not a mail"),
    ],
)
def test_bad_input_is_refused_with_its_cause(client, sending, said):
    response = client.post("/api/answer", **sending)
    assert response.status_code == 400
    assert said in response.json["error"]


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
    def fail(text, _knowledge):
        raise ValueError(text)

    monkeypatch.setattr(condorbot, "answer", fail)
    response = client.post("/api/answer", data=WITH_SECRET)
    assert response.status_code == 500
    assert "ValueError in api_answer" in caplog.text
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
