"""Whole conversations, thanks, and the one ping of a hand-over."""

import json

import pytest

from tests.conversations.script import NO_ADVICE, PERSON, STAFF, THANKED, THREADS, faults, rounds
from tests.mail.servers import PATIENCE
from tests.slack.bot import Bot
from tests.slack.pastes import HELD, SHADOW
from tests.slack.room import BOB, WATCHED, Room
from tests.slack.rules import buttons, shown
from tests.slack.standin import GROUP, Gate, refused, wait_for

POST = "chat.postMessage"
HUMAN = "can I talk to a human?"


def pings(room):
    room.bot.settle()
    return room.slack.pings[room.id]


def helped(room):
    room.bot.settle()
    return room.bot.rows("SELECT 1 FROM feedback WHERE helped AND key LIKE ?", f"{room.id}:%")


def test_each_reply_fits_its_turn_and_none_is_repeated(http_bot):
    rooms = {name: Room(http_bot) for name in THREADS}
    firsts, replies = {}, {name: [] for name in THREADS}
    for messages in rounds():
        http_bot.rows("DELETE FROM feedback")
        before = {name: (len(rooms[name].replies()), pings(rooms[name])) for name in messages}
        for name, text in messages.items():
            firsts.setdefault(name, rooms[name].say(text, mention=True, under=firsts.get(name)))
        for name, (count, pinged) in before.items():
            new = rooms[name].replies()[count:]
            text = "".join(map(shown, new))
            if pings(rooms[name]) > pinged:
                text = f"{PERSON} {text}"
            elif helped(rooms[name]) or text.startswith("Glad"):
                text = THANKED
            elif not (new and "helped" in buttons(new[0])):
                text = f"{NO_ADVICE} {text}".strip()
            replies[name].append(text)
    assert not [(name, fault) for name in THREADS for fault in faults(name, replies[name])]
    assert max(map(pings, rooms.values())) == 1


def test_the_askers_follow_ups_need_no_mention(room):
    first = room.ask(HELD)
    assert "Linux" in shown(room.ask("what is a cgroup?", under=first, mention=False))
    assert "MemoryUsage" in shown(room.ask("didnt help", under=first, mention=False))
    assert STAFF in shown(room.ask("still held", under=first, mention=False))
    room.say("what is a shadow?", under=first)
    assert (len(room.replies()), pings(room)) == (4, 1)


def test_a_message_sent_before_the_answer_came_does_not_get_it_again(room):
    paste = room.write(HELD, mention=True)
    more = room.write("any idea?", mention=True, under=paste)
    for message in (paste, more):
        room.announce(message)
    assert ["needed more memory" in shown(each) for each in room.replies()] == [True, False]


def test_words_for_other_people_are_left_to_them(room):
    first = room.ask(HELD)
    aside = room.write("what is a cgroup?", under=first)
    room.announce({**aside, "text": f"<@{BOB}> {aside['text']}"})
    room.say("try 8GB", under=first, user=BOB)
    for text in ("how do I do that?", "didnt help", "thanks!"):
        room.say(text, under=first)
    assert (len(room.replies()), helped(room)) == (1, [])


@pytest.mark.parametrize("where", ["thread", "watched", "direct thread", "direct"])
def test_unmentioned_thanks_count_as_helped_and_get_no_reply(http_bot, where):
    room = Room(http_bot, {"thread": "C", "watched": WATCHED}.get(where, "D"))
    question = room.say(HELD, mention=where == "thread")
    (reply,) = room.replies(question)
    before = len(room.replies()), len(helped(room))
    room.say("that worked, ty", under=None if where == "direct" else reply)
    assert (len(room.replies()), len(helped(room))) == (before[0], before[1] + 1)


def test_thanks_get_one_word_and_count_once_for_the_diagnosis(room):
    first = room.ask(HELD)
    room.ask("how do I fix all of them?", under=first)
    assert not buttons(room.ask("thanks!", under=first))
    room.say("thank you so much", under=first, mention=True)
    assert len(room.replies()) == 3
    query = "SELECT cause FROM feedback JOIN questions USING (channel, key) WHERE key LIKE ?"
    assert room.bot.rows(query, f"{room.id}:%") == [("memory-limit",)]


def test_wrong_hands_over_once_however_often_and_by_whomever(bot):
    room = Room(bot)
    first = room.ask(HELD)
    second = room.ask("what is a cgroup?", under=first)
    for reply, user in [(first, "UALICE"), (first, "UALICE"), (first, BOB), (second, BOB)]:
        room.press(reply, "wrong", user)
    summary = room.replies()[-1]
    assert (len(room.replies()), pings(room)) == (3, 1)
    assert f"passing this to {STAFF}" in shown(summary)
    assert "What is known: Job 4211.0" in shown(summary)
    assert "wrong" not in buttons(summary)
    assert "already passed" in shown(room.ask(HUMAN, under=first))
    room.say(HUMAN, under=first, mention=True)
    room.say("thanks", under=first)
    assert (len(room.replies()), pings(room), helped(room)) == (4, 1, [])


def test_edits_and_deletions_bring_no_second_ping(room):
    paste = room.say(HELD, mention=True)
    request = room.say("what is a cgroup?", mention=True, under=paste)
    assert pings(room) == 0
    request = room.edit(request, HUMAN, mention=True)
    assert (len(room.replies()), pings(room)) == (2, 1)
    room.edit(paste, SHADOW, mention=True)
    assert "What is known: Job 698148.0" in shown(room.replies()[1])
    room.erase(room.replies()[1])
    request = room.edit(request, "get me a human please", mention=True)
    room.bot.settle()
    room.erase(request)
    room.bot.settle()
    assert "already passed" in shown(room.ask(HUMAN, under=paste))
    assert pings(room) == 1


def test_a_deleted_paste_leaves_the_summary_of_a_wrong_answer(room):
    paste = room.say(HELD, user=BOB)
    room.press(room.ask("?", under=paste), "wrong")
    assert "4211" in shown(room.replies()[1])
    room.delete(paste)
    assert "4211" not in json.dumps([each["blocks"] for each in room.replies()])
    assert pings(room) == 1


@pytest.mark.parametrize("trouble", ["lost", "failed", "no blocks"])
def test_a_post_that_goes_wrong_still_pings_once(room, trouble):
    first = room.ask(HELD)
    troubles = {
        "lost": lambda normal: normal() and None,
        "failed": refused("internal_error"),
        "no blocks": refused("invalid_blocks"),
    }
    room.slack.trouble(POST, troubles[trouble])
    room.ask(HUMAN, under=first)
    assert pings(room) == 1


def test_a_crash_brings_no_second_ping_and_stats_list_the_hand_over(slack, tmp_path):
    bot = Bot(slack, tmp_path, "http", f'[slack]\nstaff = "{GROUP}"\n')
    bot.run_first("from condorbot.channels.slack import backlog; backlog.LEASE_SECONDS = 0.5")
    with bot:
        room = Room(bot)
        first = room.ask(HELD)
        slack.trouble(POST, gate := Gate(takes_effect=True))
        room.say(HUMAN, mention=True, under=first)
        assert gate.reached.wait(PATIENCE)
        bot.kill()
        gate.opened.set()
        bot.start()
        room.press(first, "wrong")
        assert (len(room.replies()), pings(room)) == (2, 1)
        (listed,) = json.loads(bot.stats("--json"))["handed_over"]
        assert (listed["why"], listed["told"]) == ("memory-limit", True)
        assert f"/archives/{room.id}/" in listed["link"]


def test_a_paste_cannot_make_a_ping_in_the_summary(room):
    nasty = f"<!channel> <@{BOB}> <!subteam^{GROUP}> @here"
    first = room.ask(HELD.replace("slot1_1@e1.example.edu", f"slot1@e1 {nasty}"), fenced=True)
    assert pings(room) == 0
    assert nasty in shown(room.ask(f"thats wrong {nasty}", under=first, fenced=True))
    assert (pings(room), room.slack.faults) == (1, [])


def test_where_staff_cannot_see_it_nothing_is_promised(http_bot):
    room = Room(http_bot, "D")
    room.ask(HELD)
    room.say("I need a real person")
    assert f"Please ask {STAFF}" in shown(room.replies()[1])
    assert "Job 4211.0" in shown(room.replies()[1])
    room.command(HELD)
    room.press(room.private()[0], "wrong")
    wait_for(lambda: f"please ask {STAFF}" in shown(room.private()[-1]))
    assert (len(room.replies()), pings(room)) == (2, 0)
    assert "(nobody was told)" in room.bot.stats()


def test_with_no_staff_it_says_where_people_are(slack, tmp_path):
    with Bot(slack, tmp_path, "http") as bot:
        room = Room(bot)
        first = room.ask(HELD)
        room.press(first, "wrong")
        room.press(room.ask("what is a cgroup?", under=first), "wrong")
        assert ["htcondor-users" in shown(each) for each in room.replies()] == [False, True, False]
        assert pings(room) == 0
