from contextlib import ExitStack, closing
from functools import cache

import pytest

from tests.conversations.script import STAFF
from tests.slack.bot import Bot
from tests.slack.room import WATCHED, Room
from tests.slack.standin import GROUP, MEMBER, Slack


@pytest.fixture(scope="package")
def running(tmp_path_factory):
    """One process for each transport, started when first needed and shared by the tests."""
    settings = f'[site]\nstaff = "{STAFF}"\n[slack]\nwatch = ["{WATCHED}"]\n'
    # These two would put Bolt in OAuth mode.
    stray = {"SLACK_CLIENT_ID": "1.2", "SLACK_CLIENT_SECRET": "3"}

    @cache
    def started(transport):
        slack, folder = stack.enter_context(closing(Slack())), tmp_path_factory.mktemp(transport)
        staff = f'staff = "{GROUP if transport == "http" else MEMBER}"\n'
        return stack.enter_context(Bot(slack, folder, transport, settings + staff, **stray))

    with ExitStack() as stack:
        yield started


def _checked(bot):
    scopes = set(bot.slack.scopes)
    yield bot
    bot.settle()
    bot.slack.scopes = scopes
    faults, bot.slack.faults = bot.slack.faults, []
    assert not faults
    assert "Traceback" not in bot.log


@pytest.fixture(params=["http", "socket"])
def bot(request, running):
    yield from _checked(running(request.param))


@pytest.fixture
def http_bot(running):
    """For tests of what happens after the acknowledgement, where transports are alike."""
    yield from _checked(running("http"))


@pytest.fixture
def room(http_bot):
    return Room(http_bot)


@pytest.fixture
def slack():
    with closing(Slack()) as slack:
        yield slack
        assert not slack.faults
