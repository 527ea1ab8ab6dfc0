"""Uploads and snippets, and where the bot's token may go."""

import gzip
from contextlib import closing

import httpx
import pytest

from condorbot.channels.slack.settings import SlackSettings, origin
from condorbot.channels.slack.workers import WORKERS
from condorbot.paste import MAX_BYTES
from condorbot.paste.attachments import QUICK_BYTES
from tests.attachments.packing import zipped
from tests.mail.mails import mail
from tests.mail.servers import PATIENCE
from tests.slack.bot import Bot
from tests.slack.pastes import HELD, SHADOW, answers
from tests.slack.room import Room
from tests.slack.rules import shown
from tests.slack.standin import SIGN_IN_PAGE, Gate, Site, as_json, rate_limited, wait_for

FILLER = f"03/02/26 19:44:02 (pid:1201) Sent ad to central manager for {'x' * 200}\n"
LARGE = FILLER * (QUICK_BYTES // len(FILLER) + 1) + HELD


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


def test_a_follow_up_that_cannot_be_read_is_told_so_unless_it_is_a_gif(room):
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


def test_the_download_address_is_preferred(room):
    file = room.slack.upload(HELD)
    file |= {"url_private_download": file["url_private"], "url_private": f"{room.slack.url}/view"}
    assert answers(room.ask("", files=[file]), HELD)


def test_a_mail_in_an_archive_is_read_and_what_is_beside_it_is_named(room):
    packed = zipped({"question.eml": mail(HELD), "core": bytes([0, 1, 65]) * 900})
    reply = room.ask("", files=[room.slack.upload(packed, "all.zip")])
    assert answers(reply, HELD)
    assert "I did not read all.zip/core: it is not plain text." in shown(reply)


def test_large_uploads_hold_up_no_small_question(room):
    room.slack.trouble("files", gate := Gate(takes_effect=True))
    large = [
        room.say("", mention=True, files=[room.slack.upload(LARGE)]) for _ in range(WORKERS + 1)
    ]
    assert gate.reached.wait(PATIENCE)
    small = room.say("status 115?", mention=True)
    (reply,) = wait_for(lambda: room.slack.replies(room.id))
    assert reply["thread_ts"] == small["ts"]
    for question in large[1:]:
        room.slack.files.pop(question["files"][0]["id"])
    gate.opened.set()
    assert answers(room.replies(large[0])[0], HELD)


def test_a_large_upload_is_fetched_and_read_once(slack, tmp_path):
    bot = Bot(slack, tmp_path, "http")
    bot.run_first(
        "from condorbot.channels.slack import reader; real = reader.apart\n"
        "reader.apart = lambda work: print('read apart', flush=True) or real(work)"
    )
    with bot:
        room = Room(bot)
        first = room.ask("", files=[slack.upload(f"{SHADOW}\n{LARGE}")])
        reads = bot.log.count("read apart")
        assert "4211.0" in shown(room.ask("that did not help", under=first))
        assert answers(room.ask("what is signal 11?", under=first), "what is signal 11?")
        other = shown(room.ask("what happened to job 698148.0?", under=first))
        assert "Requesting graceful removal" in other
        assert "698148.0" in shown(room.ask("so what do I do?", under=first))
        assert bot.log.count("read apart") == reads > 0
        assert len(slack.called("files")) == 1
        assert b"central manager" not in bot.stored_bytes()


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
        ("https://slack.com/api/", "https://files-origin.slack.com/files-pri/T1-F1/a.log", True),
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
        (b"x", {"mimetype": "video/mp4"}, "not plain text"),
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
