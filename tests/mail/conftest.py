from itertools import count

import pytest
import trustme

from condorbot.channels.cli.main import main
from tests.conversations.script import STAFF
from tests.mail.dovecot import PASSWORD, Account, dovecot
from tests.mail.mails import toml
from tests.mail.servers import own_environment

_accounts = count(1)


class Bot:
    """`condorbot mail`, with a settings file and a state file of its own."""

    def __init__(self, folder, **usual):
        self.settings, self._usual = folder / "settings.toml", usual
        self.configure()

    def configure(self, more="", **values):
        site = toml("site", signature="The Example helpdesk", staff=STAFF)
        self.settings.write_text(site + toml("mail", **self._usual | values) + more)

    def look(self):
        return main(["mail", "--once", "--settings", str(self.settings)])


@pytest.fixture(autouse=True)
def environment(monkeypatch, tmp_path):
    own_environment(monkeypatch, tmp_path, CONDORBOT_MAIL_PASSWORD=PASSWORD)


@pytest.fixture(scope="session")
def authority():
    return trustme.CA()


@pytest.fixture(scope="session")
def certificate(authority):
    return authority.issue_cert("127.0.0.1")


@pytest.fixture(scope="session")
def imap(certificate):
    with dovecot(certificate) as server:
        yield server


@pytest.fixture
def account(imap):
    made = Account(imap, f"help{next(_accounts)}")
    with made.box:
        yield made


@pytest.fixture
def new_bot(imap, account, authority, tmp_path):
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    return Bot(
        tmp_path,
        address="help@example.org",
        user=account.user,
        imap_host="127.0.0.1",
        imap_port=imap.tls_port,
        ca_file="ca.pem",
    )


@pytest.fixture
def bot(new_bot):
    """Past its first start."""
    assert new_bot.look() == 0
    return new_bot
