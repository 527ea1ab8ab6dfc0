"""Uploads and snippets, and where the bot's token may go."""

import gzip
from contextlib import closing

import httpx
import pytest

from condorbot.channels.slack.settings import SlackSettings, origin
from condorbot.paste import MAX_BYTES
from tests.slack.pastes import HELD, answers
from tests.slack.room import Room
from tests.slack.rules import shown
from tests.slack.standin import SIGN_IN_PAGE, Site, as_json, rate_limited


@pytest.fixture
def room(http_bot):
    return Room(http_bot)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_upload_with_no_words_is_read_whole(bot, encoding):
    content = HELD.replace("\n", "\r\n").encode(encoding)
    file = bot.slack.upload(content, name=None, mode="snippet")
    assert answers(Room(bot, "D").ask("", files=[file]), HELD)


def test_a_file_earlier_in_the_thread_is_read(room):
    paste = room.write("my job is stuck", files=[room.slack.upload(HELD)])
    assert answers(room.ask("?", under=paste), "my job is stuck", HELD)


def test_a_follow_up_that_cannot_be_read_is_told_so_unless_it_is_a_picture(room):
    first = room.ask(HELD)
    room.say("", under=first, files=[room.slack.upload(b"x", mimetype="image/gif")])
    assert len(room.replies()) == 1
    huge = room.slack.upload(b"x", size=MAX_BYTES + 1)
    assert "at most 25 MB" in shown(room.ask("", under=first, mention=False, files=[huge]))


def test_a_packed_log_is_unpacked(room):
    file = room.slack.upload(
        gzip.compress(HELD.encode()), "job.log.gz", mimetype="application/gzip"
    )
    assert answers(room.ask("", files=[file]), HELD)


def test_a_slack_connect_stub_is_looked_up(room):
    stub = {"id": room.slack.upload(HELD)["id"], "mode": "file_access"}
    assert answers(room.ask("", files=[stub | {"file_access": "check_file_info"}]), HELD)


def test_a_redirect_within_the_file_host_keeps_the_token(room):
    real = room.slack.upload(HELD)
    room.slack.pages["/files/moved"] = 302, {"Location": f"/files/{real['id']}"}, b""
    assert answers(
        room.ask("", files=[real | {"url_private": f"{room.slack.url}/files/moved"}]), HELD
    )


def test_no_request_goes_to_another_origin(room):
    requests = []
    with closing(Site(lambda *request: requests.append(request))) as other:
        room.slack.pages["/files/away"] = 302, {"Location": f"{other.url}/log"}, b""
        files = [
            room.slack.upload(HELD, url_private=f"{other.url}/log"),
            room.slack.upload(HELD, url_private=f"{room.slack.url}/files/away"),
            room.slack.upload(HELD, url_private=f"{other.url}/log", is_external=True),
        ]
        text = shown(room.ask("", files=files))
    assert not requests
    assert text.count("not on Slack's file host") == 2
    assert "kept outside Slack" in text


@pytest.mark.parametrize(
    ("api", "address", "trusted"),
    [
        ("https://slack.com/api/", "https://files.slack.com/files-pri/T1-F1/a.log", True),
        ("https://slack.com/api/", "https://more.example.org/a.log", True),
        ("https://slack.com/api/", "http://files.slack.com/a.log", False),
        ("https://slack.com/api/", "https://files.slack.com:444/a.log", False),
        ("https://slack.com/api/", "https://files.slack.com.example.org/a.log", False),
        ("https://slack.com/api/", "https://files.slack.com@example.org/a.log", False),
        ("https://slack.com/api/", "https://team.slack.com/a.log", False),
        ("https://slack-gov.com/api/", "https://files.slack-gov.com/a.log", True),
        ("https://slack-gov.com/api/", "https://files.slack.com/a.log", False),
    ],
)
def test_which_addresses_are_slacks(api, address, trusted):
    origins = SlackSettings(file_hosts=("more.example.org",)).file_origins(httpx.URL(api))
    assert (origin(httpx.URL(address)) in origins) is trusted


@pytest.mark.parametrize(
    "response",
    [
        (302, {"Location": "/?redir=%2Ffiles"}, b""),
        (200, {"Content-Type": "text/html; charset=utf-8"}, SIGN_IN_PAGE),
        as_json({"ok": False, "error": "missing_scope"}),
        (403, {}, b"status 115"),
    ],
)
def test_a_refusal_is_never_taken_for_a_log(room, response):
    room.slack.trouble("files", response)
    text = shown(room.ask("", files=[room.slack.upload(HELD)]))
    assert text.startswith("I did not read job.log: Slack does not let me open it.")


@pytest.mark.parametrize(
    ("content", "fields", "why"),
    [
        (b"x", {"mode": "tombstone"}, "deleted or hidden"),
        (b"x", {"mode": "hidden_by_limit"}, "deleted or hidden"),
        (b"x", {"mimetype": "image/png"}, "not plain text"),
        (b"x", {"size": MAX_BYTES + 1}, "at most 25 MB"),
        (b"", {}, "empty"),
        (b"\x7fELF\x02\x01\x01" + bytes([0, 1, 65]) * 900, {}, "not plain text"),
        (gzip.compress(b"x" * (MAX_BYTES + 1), 1), {}, "it is too large"),
        (gzip.compress(b"x" * 99)[:-9], {}, "it is damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_is_named_and_the_rest_is_answered(room, content, fields, why):
    reply = room.ask(HELD, files=[room.slack.upload(content, "<!here>.bin", **fields)])
    assert answers(reply, HELD)
    (remark,) = [line for line in shown(reply).split("\n") if "I did not read <!here>.bin" in line]
    assert why in remark


def test_a_download_is_capped_whatever_size_was_declared(room):
    file = room.slack.upload(b"x" * (MAX_BYTES + 1), size=10)
    assert "at most 25 MB" in shown(room.ask("", files=[file]))
    del room.slack.files[file["id"]]


def test_too_many_files_are_said_to_be(room):
    reply = room.ask("", files=[room.slack.upload(HELD) for _ in range(12)])
    assert "I read only 10 of the files." in shown(reply)


def test_a_download_that_fails_for_a_while_is_tried_again(room):
    room.slack.trouble("files", (503, {}, b""), rate_limited(1))
    assert answers(room.ask("", files=[room.slack.upload(HELD)]), HELD)
