"""One answer for each question, whatever Slack does and whenever the process dies."""

import json
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from condorbot.channels.slack.backlog import Backlog
from condorbot.channels.slack.question import Post, Question
from condorbot.channels.slack.responder import MOST_CRASHES
from condorbot.channels.state import State
from tests.mail.servers import PATIENCE
from tests.slack.bot import Bot, wrapped
from tests.slack.pastes import HELD, PASSWORD, WITH_SECRET, answers
from tests.slack.room import ALICE, Room
from tests.slack.rules import shown
from tests.slack.standin import BOT_TOKEN, REPLIES_PAGE, Gate, rate_limited, refused, wait_for

POST = "chat.postMessage"


def wait_until_put_off(room):
    """Or answered, if this machine was too busy to see the pause."""
    put_off = "SELECT 1 FROM waiting WHERE due > ?"
    wait_for(lambda: room.bot.rows(put_off, time.time()) or room.slack.replies(room.id))


def test_simultaneous_deliveries_give_one_answer(bot):
    room = Room(bot)
    events = room.events(room.write(HELD, mention=True)) * 6
    with ThreadPoolExecutor(len(events)) as pool:
        list(pool.map(bot.event, events))
    assert len(room.replies()) == 1


def test_a_rate_limit_is_waited_out_and_loses_nothing(room):
    room.slack.trouble(POST, rate_limited(1))
    started = time.monotonic()
    room.say("status 115?", mention=True)
    wait_until_put_off(room)
    for _ in range(9):
        room.say("status 115?", mention=True)
    wait_for(lambda: room.slack.replies(room.id))
    assert time.monotonic() - started >= 1
    assert len({reply["thread_ts"] for reply in room.replies()}) == 10
    assert len(room.slack.called(POST, channel=room.id)) == 11


def test_passing_failures_give_one_answer_each(room):
    def lost_on_the_way_back(normal):
        normal()

    def posted_but_failed(normal):
        normal()
        return refused("internal_error")

    failures = [
        (502, {}, b"<html>"),
        lost_on_the_way_back,
        posted_but_failed,
        refused("invalid_auth"),
    ]
    room.slack.trouble(POST, *failures)
    questions = [room.say("status 115?", mention=True) for _ in failures]
    assert [len(room.replies(question)) for question in questions] == [1] * len(failures)
    assert "set SLACK_BOT_TOKEN to" in room.bot.log


@pytest.mark.parametrize("error", ["update_failed", "external_channel_migrating"])
def test_an_update_that_fails_in_passing_is_tried_again(room, error):
    question = room.say("status 115?", mention=True)
    room.bot.settle()
    room.slack.trouble("chat.update", refused(error))
    room.edit(question, HELD, mention=True)
    (reply,) = room.replies()
    assert answers(reply, HELD)
    assert not room.private()


def test_a_rate_limit_between_pages_loses_no_page(room):
    paste = room.write(HELD)
    for _ in range(2 * REPLIES_PAGE):
        room.write("hm", under=paste)
    room.slack.trouble("conversations.replies", lambda normal: normal(), rate_limited(1))
    assert answers(room.ask("?", under=paste), HELD)
    calls = room.slack.called("conversations.replies", channel=room.id)
    assert [call.get("cursor") for call in calls] == [None, "40", "40", "80"]


def test_a_post_that_lands_late_is_not_doubled(slack, tmp_path):
    def late(normal):
        wait_for(lambda: bot.rows("SELECT 1 FROM waiting WHERE due > ?", time.time() + 5))
        normal()
        bot.rows("UPDATE waiting SET due = 0")

    bot = Bot(slack, tmp_path, "http")
    bot.run_first(
        "from condorbot.channels.slack.api import Api, POST_MESSAGE; real = Api._post\n"
        "Api._post = lambda api, method, url, **how: real(\n"
        "    api, method, url, **how, timeout=0.2 if method == POST_MESSAGE else 60)"
    )
    with bot:
        slack.trouble(POST, late)
        Room(bot).ask("status 115?")
    assert len(slack.called(POST)) == 1


def test_a_post_that_lands_after_its_replacement_is_removed(room):
    on_its_way = []

    def held_up(normal):
        on_its_way.append(normal)
        return 504, {}, b""

    room.slack.trouble(POST, held_up)
    kept = room.ask("status 115?")
    on_its_way[0]()
    both = room.replies()
    assert len(both) == 2
    for reply in both:
        room.announce({**reply, "type": "message"})
    assert room.replies() == [kept]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux sets another process's limits")
def test_it_recovers_alone_from_a_state_file_that_takes_no_writes(room):
    import resource

    def limit_files(size):
        resource.prlimit(room.bot.process.pid, resource.RLIMIT_FSIZE, (size, -1))

    room.slack.trouble(POST, rate_limited(1))
    room.slack.trouble("hooks", gate := Gate(takes_effect=True))
    room.command("status 115?")
    assert gate.reached.wait(PATIENCE)
    question = room.say(HELD, mention=True)
    wait_until_put_off(room)
    due = time.time() + 1
    limit_files(0)
    try:
        gate.opened.set()
        wait_for(lambda: room.bot.health() == 503 and time.time() > due + 0.5)
    finally:
        limit_files(-1)
    room.say("status 115?", mention=True, under=question)
    assert len(room.replies()) == 2
    assert len(room.private()) == 1
    wait_for(lambda: room.bot.health() == 200)


def test_an_edit_during_the_post_is_not_lost(room):
    room.slack.trouble(POST, gate := Gate(takes_effect=True))
    question = room.say("status 115?", mention=True)
    assert gate.reached.wait(PATIENCE)
    room.edit(question, HELD, mention=True)
    gate.opened.set()
    (reply,) = room.replies()
    assert answers(reply, HELD)


@pytest.mark.parametrize("error", ["invalid_blocks", "msg_blocks_too_long"])
def test_refused_blocks_go_as_plain_text(room, error):
    room.slack.trouble(POST, refused(error))
    reply = room.ask(HELD)
    assert not reply["blocks"]
    assert "Job has gone over cgroup memory limit" in "".join(reply["text"].split("```")[1::2])


def test_where_it_may_not_post_the_asker_is_answered_privately(room):
    room.slack.trouble(POST, refused("restricted_action"))
    room.say(HELD, mention=True)
    (reply,) = room.private()
    assert answers(reply, HELD)
    assert "restricted_action" in room.bot.log


def test_a_question_that_cannot_be_delivered_is_counted_as_failed(room):
    room.slack.trouble(POST, refused("is_archived"), refused("cannot_dm_bot"))
    room.slack.trouble("chat.postEphemeral", refused("is_archived"))
    question = room.say(HELD, mention=True)
    assert not room.replies()
    status = room.bot.rows("SELECT status FROM questions WHERE key LIKE ?", f"%{question['ts']}")
    assert status == [("failed",)]


def test_socket_mode_loses_nothing_in_a_flood(running):
    slack = running("socket").slack
    event = {"type": "app_home_opened", "padding": "x" * 3_000}
    acks = [slack.send_envelope("events_api", wrapped(event)) for _ in range(1_500)]
    wait_for(lambda: all(ack.is_set() for ack in acks))


def test_a_question_that_keeps_killing_the_process_gets_an_apology(slack, tmp_path):
    with State(tmp_path / "state.sqlite3") as state:
        Backlog(state).accept(Question("C1:1.5", "asked", "C1", ALICE, Post((HELD,)), "1.5"))
        with state.transaction() as db:
            db.execute("UPDATE waiting SET attempts = ?", (MOST_CRASHES,))
    with Bot(slack, tmp_path, "http") as bot:
        (reply,) = Room(bot, "C1").replies()
        assert shown(reply).startswith("Sorry")


def test_socket_mode_reconnects_when_told_to(running):
    bot = running("socket")
    (old,) = bot.slack.connections
    old.send(json.dumps({"type": "disconnect", "reason": "refresh_requested"}))
    wait_for(lambda: bot.slack.connections and old not in bot.slack.connections)
    assert answers(Room(bot).ask(HELD), HELD)


def test_a_crash_loses_nothing_repeats_nothing_and_leaves_no_secret(slack, tmp_path):
    bot = Bot(slack, tmp_path, "socket")
    bot.run_first("from condorbot.channels.slack import backlog; backlog.LEASE_SECONDS = 1")
    with bot:
        room, elsewhere = Room(bot), Room(bot)
        slack.outside.add(elsewhere.id)
        answered = room.say("status 115?", mention=True)
        bot.settle()
        gates = [Gate(takes_effect=True), Gate(takes_effect=False), Gate(takes_effect=False)]
        slack.trouble(POST, *gates[:2])
        slack.trouble("hooks", gates[2])
        posted = room.say(WITH_SECRET, mention=True)
        assert gates[0].reached.wait(PATIENCE)
        unposted = room.say("", mention=True, files=[slack.upload(WITH_SECRET)])
        command = elsewhere.command(WITH_SECRET)
        assert all(gate.reached.wait(PATIENCE) for gate in gates)
        bot.kill()
        for gate in gates:
            gate.opened.set()

        on_disk = bot.stored_bytes()
        assert b"cgroup memory limit" in on_disk
        secrets = [PASSWORD, BOT_TOKEN, command["response_url"].rsplit("/", 1)[1]]
        assert not [secret for secret in secrets if secret.encode() in on_disk]

        bot.start()
        for question in (answered, posted):
            room.announce(question, retry=1)
        assert [len(room.replies(each)) for each in (answered, posted, unposted)] == [1, 1, 1]
        (direct,) = slack.replies(ALICE)
        for reply in (direct, *room.replies(posted), *room.replies(unposted)):
            assert answers(reply, HELD)
        assert PASSWORD not in json.dumps(slack.calls)
        assert not [text for text in (*secrets, "cgroup") if text in bot.log]
        wait_for(lambda: b"cgroup memory limit" not in bot.stored_bytes())


def test_corrupt_pages_make_it_unhealthy(slack, tmp_path):
    with Bot(slack, tmp_path, "http") as bot:
        assert bot.health() == 200
        ((page,),) = bot.rows("SELECT rootpage FROM sqlite_master WHERE name = 'feedback'")
        wait_for(lambda: not bot.rows("PRAGMA wal_checkpoint(TRUNCATE)")[0][0])
        with open(bot.env["CONDORBOT_STATE"], "r+b") as file:
            file.seek((page - 1) * bot.rows("PRAGMA page_size")[0][0])
            file.write(b"\xff" * 100)
        wait_for(lambda: bot.health() == 503)
        assert "cannot use the state file" in bot.log


def test_replicas_on_one_state_file_share_the_work(slack, tmp_path):
    with Bot(slack, tmp_path, "http") as one, Bot(slack, tmp_path, "http") as other:
        room = Room(one)
        for _ in range(20):
            plain, mention = room.events(room.write("status 115?", mention=True))
            one.event(plain)
            other.event(mention)
        assert len(room.replies()) == len({reply["thread_ts"] for reply in room.replies()}) == 20


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to catch")
@pytest.mark.parametrize("transport", ["http", "socket"])
def test_sigterm_finishes_the_work_in_hand(slack, tmp_path, transport):
    with Bot(slack, tmp_path, transport) as bot:
        room = Room(bot)
        slack.latency = 0.05
        for _ in range(12):
            room.say("status 115?", mention=True)
        bot.process.send_signal(signal.SIGTERM)
        assert bot.process.wait(PATIENCE) == 0
        assert len(slack.replies(room.id)) == 12
        assert "left for the next start: 0" in bot.log


def test_a_fault_in_the_engine_gives_an_apology_and_a_log_line_without_the_paste(slack, tmp_path):
    bot = Bot(slack, tmp_path, "http")
    bot.run_first("import condorbot; condorbot.answer = lambda text, *_, **__: {}[str(text)]")
    with bot:
        assert shown(Room(bot).ask(HELD)).startswith("Sorry, something went wrong")
        assert "could not answer: KeyError at" in bot.log
        assert "4211" not in bot.log
        assert "failed  https://test.example/archives/" in bot.stats()
