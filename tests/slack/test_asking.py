"""Each way to ask, against the real process. Each kind of delivery goes over both transports."""

import json
import re

import pytest

from tests.slack.pastes import HELD, SCHEDD, SHADOW, STARTER, answers, uses_both, verdict
from tests.slack.room import BOB, WATCHED, Room
from tests.slack.rules import buttons, shown
from tests.slack.standin import refused, wait_for
from tests.slack.typed import typed

CHATTER = (
    "lunch in room 115?",
    "status 115?",
    "help",
    "condor says disk quota exceeded?",
    "yeah that's a segmentation fault in your condor job",
    "update: I removed it via condor_rm",
    "that was Code 34 Subcode 102, I fixed it",
)


def test_a_mention_is_answered_once_in_its_thread(bot):
    room = Room(bot)
    question = room.say(HELD, mention=True, fenced=True)
    room.announce(question, retry=1)
    (reply,) = room.replies()
    assert reply["thread_ts"] == question["ts"]
    assert answers(reply, HELD)
    assert "Error from slot1_1@e1.example.edu: Job has gone over" in shown(reply)
    assert set(buttons(reply)) == {"details", "helped", "wrong"}
    assert not room.slack.called("conversations.replies", channel=room.id)


def test_a_retry_is_answered_if_the_first_try_never_came(bot):
    room = Room(bot)
    mention = room.events(room.write("status 115?", mention=True))[1]
    room.bot.event(mention, retry=2)
    (reply,) = room.replies()
    assert "JOB_EXITED_AND_CLAIM_CLOSING" in shown(reply)


def test_a_direct_message_needs_no_mention_and_thanks_need_no_answer(http_bot):
    room = Room(http_bot, "D")
    reply = room.ask(HELD)
    assert answers(reply, HELD)
    assert answers(room.ask("status 115?", mention=True), "status 115?")
    room.say("Thanks! :100:", under=reply)
    assert len(room.replies()) == 2


@pytest.mark.parametrize("text", ["", "help", " Help! ", "?"])
def test_help_and_an_empty_mention_show_examples(room, text):
    assert "status 115?" in shown(room.ask(text))
    room.command(text)
    assert "status 115?" in shown(room.private()[0])


def test_a_command_is_answered_privately_where_the_bot_is_no_member(bot):
    room = Room(bot)
    room.slack.outside.add(room.id)
    body = room.command(HELD)
    assert room.bot.deliver("slash_commands", body)
    (reply,) = room.private()
    assert answers(reply, HELD)
    assert reply["response_type"] == "ephemeral"
    assert not room.replies()


@pytest.mark.parametrize("escape", [False, True])
def test_a_commands_text_may_come_as_typed_or_escaped(room, escape):
    paste = HELD.replace("e1.example.edu", "e1.example.edu <a&region>")
    room.command(typed(paste)["text"] if escape else paste)
    assert "slot1_1@e1.example.edu <a&region>" in shown(room.private()[0])


def test_an_expired_response_url_falls_back_to_an_ephemeral_message(room):
    room.command("status 115?", uses=0)
    (reply,) = room.private()
    assert answers(reply, "status 115?")
    assert reply["user"] == "UALICE"


def test_the_shortcut_answers_privately_about_anybodys_message(bot):
    room = Room(bot)
    room.shortcut(room.write("why?", files=[room.slack.upload(HELD)]))
    (reply,) = room.private()
    assert answers(reply, "why?", HELD)
    assert not room.replies()


def test_a_private_answer_about_a_reply_is_shown_in_its_thread(room):
    parent = room.write("hello")
    room.shortcut(room.write(HELD, under=parent))
    (reply,) = room.private()
    assert reply["thread_ts"] == parent["ts"]
    room.slack.outside.add(room.id)
    room.shortcut(room.write(HELD, under=parent))
    assert answers(room.private()[1], HELD)


def test_a_guest_is_not_offered_what_slack_connect_does_not_share(room):
    assert "/condor" in shown(room.ask("help", user_team="T1"))
    offered = shown(room.ask("help", user_team="T2"))
    assert "status 115?" in offered
    assert "/condor" not in offered
    assert "Diagnose" not in offered


def test_a_forwarded_message_is_read_and_a_link_preview_is_not(room):
    shared = {"is_share": True, "from_url": "https://test.example/archives/C1/p1", **typed(HELD)}
    preview = {"from_url": "https://example.org/", "text": SHADOW}
    reply = room.ask("", attachments=[preview, shared])
    assert answers(reply, HELD)
    assert "698148" not in shown(reply)


@pytest.mark.parametrize("text", ["?", ""])
def test_a_mention_under_somebodys_paste_reads_the_thread(room, text):
    paste = room.say(HELD, fenced=True, user=BOB)
    assert not room.replies()
    assert answers(room.ask(text, under=paste), HELD)
    assert len(room.slack.called("conversations.replies", channel=room.id)) == 1


def test_a_bare_mention_under_somebodys_question_answers_it(room):
    assert answers(room.ask("?", under=room.say("status 115?", user=BOB)), "status 115?")


def test_a_mention_under_another_bots_alert_reads_it(room):
    alert = room.say("", bot_id="BMON", attachments=[{"text": typed(HELD)["text"]}])
    assert answers(room.ask("?", under=alert), HELD)


@pytest.mark.parametrize(("kind", "mention"), [("C", True), ("C", False), ("D", False)])
def test_a_follow_up_is_answered_from_both_pastes(http_bot, kind, mention):
    room = Room(http_bot, kind)
    first = room.ask(STARTER)
    second = room.ask(SHADOW, under=first, mention=mention, subtype="thread_broadcast")
    assert answers(second, STARTER, SHADOW)
    assert uses_both(second)


def test_talk_in_an_answered_thread_is_left_alone(room):
    reply = room.ask(SCHEDD)
    room.say("I think status 102 means somebody removed it", under=reply)
    room.say("I removed it via condor_rm", under=reply)
    room.say(SHADOW, under=reply, user=BOB)
    assert len(room.replies()) == 1


def test_a_new_subject_in_a_thread_gets_its_own_answer(room):
    reply = room.ask(SHADOW)
    assert answers(room.ask("what is signal 11?", under=reply), "what is signal 11?")
    assert answers(room.ask(HELD, under=reply), HELD)


def test_a_long_thread_is_paged_and_what_is_skipped_is_said(room):
    paste = room.write(STARTER)
    for number in range(120):
        room.write(SHADOW if number == 110 else "hm", under=paste, user=BOB)
    reply = room.ask("?", under=paste)
    assert uses_both(reply)
    assert "102 hm" not in shown(reply)
    assert "first message and its last 100" in shown(reply)


def test_a_thread_that_cannot_be_read_is_said_and_logged(http_bot):
    room = Room(http_bot, "G")
    http_bot.slack.scopes.remove("groups:history")
    assert "could not read this thread" in shown(room.ask("?", under=room.write(HELD)))
    assert "add the bot scope groups:history" in http_bot.log


def test_a_watched_channel_answers_a_pasted_log_once(http_bot):
    room = Room(http_bot, WATCHED)
    paste = room.say(HELD)
    (reply,) = room.replies(paste)
    assert answers(reply, HELD)
    room.say(HELD, under=paste)
    assert len(room.replies(paste)) == 1
    (reply,) = room.replies(room.say("", files=[http_bot.slack.upload(HELD)]))
    assert answers(reply, HELD)


@pytest.mark.parametrize(
    ("line", "fenced"),
    [
        ("Shadow pid 41 for job 12.0 exited with status 108", True),
        ("Error from slot1@e1: Job has gone over cgroup memory limit of 2048 megabytes.", False),
    ],
)
def test_a_watched_channel_answers_a_bare_line_that_a_program_printed(http_bot, line, fenced):
    room = Room(http_bot, WATCHED)
    (reply,) = room.replies(room.say(line, fenced=fenced))
    assert answers(reply, line)


def test_a_watched_channel_ignores_chatter_doubt_and_bots(http_bot):
    room = Room(http_bot, WATCHED)
    before = len(room.replies())
    chatter = [room.say(text) for text in CHATTER]
    room.say(HELD.split("\n")[0])
    room.say("look", files=[http_bot.slack.upload(b"\x89PNG", "cat.png", mimetype="image/png")])
    room.say(HELD, bot_id="BOTHER")
    room.say(HELD, bot_id="BOTHER", mention=True)
    room.say(HELD, subtype="bot_message", user=None)
    room.say(HELD, subtype="channel_topic")
    assert len(room.replies()) == before
    for message in chatter:
        assert not http_bot.rows("SELECT 1 FROM questions WHERE key LIKE ?", f"%{message['ts']}")


def test_an_edit_updates_the_answer_and_late_deliveries_do_not_undo_it(room):
    original = room.say("status 115?", mention=True)
    (before,) = [reply["ts"] for reply in room.replies()]
    first_edit = room.edit(original, "status 107?", mention=True)
    room.edit(first_edit, HELD, mention=True)
    room.announce(original, retry=1)
    room.bot.event(room.events(first_edit)[1], retry=1)
    (reply,) = room.replies()
    assert reply["ts"] == before
    assert answers(reply, HELD)


def test_two_edits_in_one_second_both_count(room):
    edited = room.edit(room.say("status 1", mention=True), "status 11", mention=True)
    room.change(edited, {**edited, **typed("status 115?", mention=True)})
    (reply,) = room.replies()
    assert answers(reply, "status 115?")


def test_a_change_that_is_no_edit_changes_nothing(room):
    question = room.say(HELD, mention=True)
    (reply,) = room.replies()
    preview = {"from_url": "https://example.org/", "text": "A page"}
    room.change(question, {**question, "attachments": [preview]})
    room.change(reply, {**reply, "text": "edited"})
    room.replies()
    assert not room.slack.called("chat.update", channel=room.id)


def test_an_edit_can_add_the_mention_or_replace_a_removed_answer(room):
    question = room.edit(room.say("status 115?"), "status 115?", mention=True)
    room.delete(room.replies()[0])
    room.edit(question, HELD, mention=True)
    (reply,) = room.replies()
    assert answers(reply, HELD)


def test_an_unasked_answer_goes_when_the_log_is_edited_away(http_bot):
    room = Room(http_bot, WATCHED)
    paste = room.say(HELD)
    assert room.replies(paste)
    room.edit(paste, "never mind")
    assert not room.replies(paste)


@pytest.mark.parametrize("tombstone", [False, True])
def test_deleting_a_question_deletes_the_answer_that_quotes_it(room, tombstone):
    question = room.say(HELD, mention=True)
    assert room.replies()
    (room.delete if tombstone else room.erase)(question)
    room.announce(question, retry=1)
    assert not room.replies()


@pytest.mark.parametrize("way", ["parent", "reply", "whole thread"])
def test_deleting_a_paste_takes_it_out_of_the_answers_below(http_bot, way):
    room = Room(http_bot)
    paste = room.say(HELD, user=BOB, under=room.write("hello") if way == "reply" else None)
    assert "cgroup memory limit" in shown(room.ask("?", under=paste))
    assert "4211" in shown(room.ask("that did not help", under=paste))
    (room.erase if way == "whole thread" else room.delete)(paste)
    assert not [reply for reply in room.replies() if re.search(r"cgroup|4211\.0", shown(reply))]


def test_thanks_count_as_helped_and_not_as_a_question(http_bot):
    room = Room(http_bot)
    first = room.ask(HELD)
    assert not buttons(room.ask("Thanks, that worked!", under=first))
    ours = f"{room.id}:%"
    assert room.bot.rows("SELECT helped FROM feedback WHERE key LIKE ?", ours) == [(1,)]
    statuses = room.bot.rows("SELECT status FROM questions WHERE key LIKE ? ORDER BY key", ours)
    assert statuses == [("done",), ("skipped",)]


def test_editing_a_paste_or_deleting_a_file_updates_the_answers_below(http_bot):
    room = Room(http_bot)
    paste = room.say("look", user=BOB, files=[room.slack.upload(HELD)])
    before = room.ask("?", under=paste)["ts"]
    bare = {**paste, "files": [{"id": paste["files"][0]["id"], "mode": "tombstone"}]}
    room.change(paste, bare)
    assert "cgroup" not in json.dumps(room.replies())
    room.edit(bare, SHADOW)
    (reply,) = room.replies()
    assert reply["ts"] == before
    assert answers(reply, SHADOW)


@pytest.mark.parametrize(("kind", "order"), [("C", 1), ("D", 1), ("D", -1)])
def test_a_paste_that_slack_split_gets_one_answer(http_bot, kind, order):
    room = Room(http_bot, kind)
    filler = "\n".join([f"03/02/26 19:44:02 (pid:1201) Sent ad to central manager{' ' * 9}"] * 60)
    start = room.write(f"```{STARTER}\n{filler}", mention=kind == "C", rich=False)
    rest = room.write(f"{SHADOW}```", rich=False, ts=start["ts"][:-1] + "9")
    for piece in [start, rest][::order]:
        room.announce(piece)
    room.announce(rest, retry=1)
    (reply,) = room.replies()
    assert reply["thread_ts"] == start["ts"]
    assert uses_both(reply)


def test_details_open_in_a_window_or_else_privately(bot):
    room = Room(bot)
    reply = room.ask(HELD)
    trigger = room.press(reply, "details")["trigger_id"]
    view = wait_for(lambda: room.slack.views.get(trigger))
    assert "Codes:" in shown(view)
    room.slack.trouble("views.open", refused("expired_trigger_id"))
    room.press(reply, "details")
    (private,) = wait_for(room.private)
    assert shown(private) == shown(view)
    assert private["thread_ts"] == reply["thread_ts"]


def test_feedback_and_unanswered_questions_reach_the_stats(room):
    before = json.loads(room.bot.stats("--json"))
    reply = room.ask(HELD)
    for action, user in [
        ("wrong", "UALICE"),
        ("helped", "UALICE"),
        ("helped", "UALICE"),
        ("wrong", BOB),
    ]:
        room.press(reply, action, user)
    wait_for(lambda: len(room.private()) == 4)
    unanswered = room.ask("good morning")
    assert shown(unanswered) == verdict("good morning")
    after = json.loads(room.bot.stats("--json"))
    grown = {name: after[name] - before[name] for name in ("questions", "helped", "wrong")}
    assert grown == {"questions": 2, "helped": 1, "wrong": 1}
    for listing, message in (("unanswered", unanswered), ("marked_wrong", reply)):
        link = f"https://test.example/archives/{room.id}/p{message['thread_ts'].replace('.', '')}"
        assert after[listing][0]["link"] == link


def test_nothing_pasted_pings_or_escapes(room):
    nasty = "<!channel> <@UBOB> @here `` *bold* <https://example.org|click>"
    reply = room.ask(HELD.replace("slot1_1@e1.example.edu", f"slot1@e1 {nasty}"), fenced=True)
    assert "<!channel> <@UBOB> @here" in shown(reply)
    assert not room.slack.faults


def test_odd_deliveries_are_acknowledged_and_ignored(bot):
    room = Room(bot)
    for event in (
        {"type": "app_home_opened", "user": "UALICE"},
        {"type": "app_mention"},
        {"type": "app_mention", "channel": room.id},
        {"type": "message", "channel": room.id, "subtype": "message_changed"},
        {"type": "message", "channel": room.id, "subtype": "message_deleted"},
        {"type": "message", "channel": room.id, "user": BOB, "ts": "1.5", "text": None},
    ):
        room.bot.event(event)
    assert not room.replies()
