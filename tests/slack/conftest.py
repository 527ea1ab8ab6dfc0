from contextlib import closing

import pytest

from tests.conversations.script import STAFF
from tests.slack.bot import Bot
from tests.slack.room import WATCHED, Room
from tests.slack.standin import GROUP, MEMBER, Slack


@pytest.fixture(scope="package")
def running(tmp_path_factory):
    """One process for each transport, shared by the tests that do not stop it."""
    settings = f'[site]\nstaff = "{STAFF}"\n[slack]\nwatch = ["{WATCHED}"]\n'
    group, member = (f'{settings}staff = "{staff}"\n' for staff in (GROUP, MEMBER))
    # These two would put Bolt in OAuth mode.
    stray = {"SLACK_CLIENT_ID": "1.2", "SLACK_CLIENT_SECRET": "3"}
    with (
        closing(Slack()) as first,
        closing(Slack()) as second,
        Bot(first, tmp_path_factory.mktemp("http"), "http", group, **stray) as http,
        Bot(second, tmp_path_factory.mktemp("socket"), "socket", member) as socket,
    ):
        yield {"http": http, "socket": socket}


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
    yield from _checked(running[request.param])


@pytest.fixture
def http_bot(running):
    """For slow tests of what happens after the acknowledgement, where transports are alike."""
    yield from _checked(running["http"])


@pytest.fixture
def room(bot):
    return Room(bot)


@pytest.fixture
def slack():
    with closing(Slack()) as slack:
        yield slack
        assert not slack.faults
