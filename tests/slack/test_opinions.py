"""Our answer at once, and a language model's added when it comes."""

from contextlib import closing

import pytest

from condorbot.replies.outline import MODEL_MARK
from tests.opinion.stand_in import SUMMARY, UNKNOWN, finding, standing_in
from tests.slack.bot import Bot
from tests.slack.pastes import HELD
from tests.slack.room import WATCHED, Room
from tests.slack.rules import shown
from tests.slack.standin import Slack, wait_for

OPINION = f"{MODEL_MARK} {SUMMARY}"


@pytest.fixture(scope="module")
def with_model(tmp_path_factory):
    with closing(Slack()) as slack, standing_in() as model:
        settings = (
            f'[slack]\nwatch = ["{WATCHED}"]\n[model]\nurl = "{model.url}"\nname = "stand-in"'
        )
        with Bot(slack, tmp_path_factory.mktemp("model"), "http", settings) as bot:
            yield bot, model
            assert not slack.faults and "Traceback" not in bot.log


@pytest.fixture
def room(with_model):
    return Room(with_model[0])


@pytest.fixture
def model(with_model):
    server = with_model[1]
    server.released.clear()
    server.requests.clear()
    server.says_when_released(finding(agrees=True))
    yield server
    server.released.set()


def gets_the_opinion(room):
    wait_for(lambda: OPINION in shown(room.replies()[-1]), 30)


def test_the_answer_does_not_wait_and_the_opinion_joins_it(room, model):
    ours = shown(room.ask(UNKNOWN))
    assert MODEL_MARK not in ours
    model.released.set()
    gets_the_opinion(room)
    (reply,) = room.replies()
    assert shown(reply).index(ours[:60]) < shown(reply).index(OPINION)


def test_it_is_given_even_where_we_found_nothing(room, model):
    model.says(finding(lines=[1]))
    room.ask("the frobnicator is sad")
    gets_the_opinion(room)
    assert len(room.replies()) == 1


def test_a_private_answer_is_followed_privately(room, model):
    model.released.set()
    room.command(UNKNOWN)
    wait_for(lambda: len(room.private()) == 2, 30)
    assert OPINION in shown(room.private()[1]) and not room.replies()


def test_what_was_overheard_edited_or_deleted_gets_no_opinion(room, model):
    watched, edited, deleted = Room(room.bot, WATCHED), Room(room.bot), Room(room.bot)
    watched.say(HELD, fenced=True)
    first, second = edited.say(UNKNOWN, mention=True), deleted.say(UNKNOWN, mention=True)
    wait_for(lambda: len(model.requests) == 2, 30)
    edited.edit(first, "status 115?", mention=True)
    deleted.delete(second)
    wait_for(lambda: not deleted.replies() and "CLAIM_CLOSING" in shown(edited.replies()[0]))
    model.released.set()
    room.ask(UNKNOWN)
    gets_the_opinion(room)
    assert "memory limit" not in model.sent and not deleted.replies()
    assert [MODEL_MARK in shown(each.replies()[0]) for each in (watched, edited)] == [False] * 2
