"""Replies on a list, from a real Dovecot through a real SMTP server."""

from base64 import b64decode
from datetime import UTC, datetime, timedelta
from email.message import EmailMessage

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.mail.dovecot import PASSWORD, server_context
from tests.mail.mails import LIST, OUT_OF_MEMORY, attached, mail, parsed, prose
from tests.mail.servers import PATIENCE, free_ports
from tests.opinion.stand_in import SUMMARY, UNKNOWN, finding, the_sites_model

CHOSEN = '[[mail.lists]]\nid = "users.lists.example.org"\naddress = "post@lists.example.org"\n'
MUNGED = {"From": "Helpdesk via Users <users@lists.example.org>"}

pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data")


class Outbox:
    def __init__(self):
        self.envelopes, self.logins = [], []
        self.verdict = "250 OK"

    def check(self, server, session, envelope, mechanism, offered):
        self.logins.append(mechanism)
        return AuthResult(success=offered.password == PASSWORD.encode(), handled=False)

    async def auth_XOAUTH2(self, server, arguments):
        self.logins.append("XOAUTH2")
        accepted = b64decode(arguments[1]).endswith(f"\1auth=Bearer {PASSWORD}\1\1".encode())
        return AuthResult(success=accepted, handled=False)

    async def handle_DATA(self, server, session, envelope):
        assert session.authenticated
        self.envelopes.append(envelope)
        return self.verdict

    def answered(self):
        return [parsed(each.content)["In-Reply-To"] for each in self.envelopes]


@pytest.fixture
def outbox(request, bot, certificate):
    security = getattr(request, "param", "starttls")
    outbox, context = Outbox(), server_context(certificate)
    tls = {"tls_context": context} if security == "starttls" else {"ssl_context": context}
    server = Controller(
        outbox,
        "127.0.0.1",
        *free_ports(1),
        ready_timeout=PATIENCE,
        server_hostname="smtp.example.org",
        authenticator=outbox.check,
        auth_require_tls=security == "starttls",
        **tls,
    )
    server.start()
    outbox.settings = {
        "smtp_host": "127.0.0.1",
        "smtp_port": server.port,
        "smtp_security": security,
    }
    bot.configure(CHOSEN, **outbox.settings)
    yield outbox
    server.stop()


def post(name, body=OUT_OF_MEMORY, **fields):
    return mail(body, Message_ID=f"<{name}@x>", **LIST | fields)


@pytest.mark.parametrize("outbox", ["starttls", "tls"], indirect=True)
def test_a_reply_goes_to_the_configured_address_marked_as_automatic(bot, account, outbox):
    account.deliver(post("a", From="Zoë Doe <zoe@example.org>", Reply_To="else@example.org"))
    assert bot.look() == bot.look() == 0
    (envelope,) = outbox.envelopes
    assert (envelope.mail_from, envelope.rcpt_tos) == ("<>", ["post@lists.example.org"])
    assert envelope.content.isascii()
    reply = parsed(envelope.content)
    assert (reply["Auto-Submitted"], reply["X-Auto-Response-Suppress"]) == ("auto-replied", "All")
    assert not [name for name in reply if name.startswith(("List-", "Precedence", "Cc"))]
    assert prose(reply).startswith("Hi Zoë,")
    assert "request_memory" in prose(reply)
    assert "automatic reply" in prose(reply)
    assert account.drafts() == []


def test_a_models_words_go_into_drafts_and_never_to_the_list(bot, account, outbox, monkeypatch):
    account.deliver(post("known"), post("unknown", f"Dear help, {UNKNOWN}", To="help@example.org"))
    with the_sites_model(monkeypatch) as model:
        model.says(finding(lines=[]))
        bot.look()
    (envelope,), (draft,) = outbox.envelopes, account.drafts()
    assert outbox.answered() == ["<known@x>"] and "model" not in prose(parsed(envelope.content))
    assert f"model's opinion: {SUMMARY}" in " ".join(prose(draft).split())
    assert len(model.requests) == 1


def test_nothing_is_sent_unless_the_list_is_named(bot, account, outbox):
    bot.configure(**outbox.settings)
    account.deliver(post("a"))
    bot.look()
    assert (outbox.answered(), account.answered()) == ([], ["<a@x>"])


def test_what_a_person_should_look_at_gets_a_draft_instead(bot, account, outbox):
    account.deliver(
        mail(OUT_OF_MEMORY, Message_ID="<direct@x>"),
        post("other", **{"List-Id": "users.lists.example.org <other.example.org>"}),
        post("vague", "my condor jobs keep getting held, help"),
        post("expert", From="bob@example.org", In_Reply_To="<vague@x>"),
        attached(b"\x1f\x8b cut", body=OUT_OF_MEMORY, Message_ID="<partial@x>", **LIST),
    )
    account.deliver(post("stale"), dt=datetime.now(UTC) - timedelta(days=3))
    bot.look()
    assert outbox.answered() == []
    names = ["direct", "expert", "other", "partial", "stale", "vague"]
    assert account.answered() == [f"<{name}@x>" for name in names]


def test_a_thread_gets_one_reply_however_it_is_chained(bot, account, outbox):
    account.deliver(
        post("a", "my condor jobs keep getting held, help"),
        post("b", In_Reply_To="<a@x>"),
        post("c", "status 115?", In_Reply_To="<b@x>"),
        post("d", "status 107?", In_Reply_To="<c@x>"),
    )
    bot.look()
    assert outbox.answered() == ["<b@x>"]
    assert account.answered() == ["<a@x>", "<c@x>", "<d@x>"]


def test_our_own_reply_coming_back_starts_no_loop(bot, account, outbox):
    account.deliver(post("a"))
    bot.look()
    sent = parsed(outbox.envelopes[0].content)
    stripped = mail(OUT_OF_MEMORY, Message_ID=sent["Message-ID"], **LIST | MUNGED)
    renamed = post("renamed", Reply_To="help@example.org", **MUNGED)
    wrapper = EmailMessage()
    for name, value in (LIST | MUNGED | {"Message-ID": "<wrapper@x>"}).items():
        wrapper[name] = value
    sent.replace_header("Message-ID", "<changed@x>")
    wrapper.set_content(sent)
    account.deliver(stripped, renamed, wrapper.as_bytes())
    bot.look()
    assert (outbox.answered(), account.answered()) == (["<a@x>"], [])


def test_replies_are_capped_for_a_sender_and_for_a_day(bot, account, outbox):
    bot.configure(CHOSEN, replies_per_day=4, **outbox.settings)
    account.deliver(*(post(f"a{n}") for n in range(4)))
    account.deliver(*(post(f"b{n}", From="bob@example.org") for n in range(2)))
    bot.look()
    assert outbox.answered() == ["<a0@x>", "<a1@x>", "<a2@x>", "<b0@x>"]
    assert account.answered() == ["<a3@x>", "<b1@x>"]


def test_a_reply_that_is_refused_becomes_a_draft_and_is_not_sent_again(bot, account, outbox):
    outbox.verdict = "451 Try later"
    account.deliver(post("a"))
    assert bot.look() == bot.look() == 0
    assert outbox.answered() == account.answered() == ["<a@x>"]


def test_smtp_takes_a_token(bot, account, outbox, monkeypatch):
    monkeypatch.setenv("CONDORBOT_MAIL_TOKEN", PASSWORD)
    account.deliver(post("a"))
    bot.look()
    assert (set(outbox.logins), outbox.answered()) == ({"XOAUTH2"}, ["<a@x>"])


@pytest.mark.parametrize("outbox", ["starttls", "tls"], indirect=True)
def test_smtp_mistakes_show_at_the_start(bot, outbox, monkeypatch, capsys):
    bot.configure(CHOSEN, ca_file=None, **outbox.settings)
    assert bot.look() == 2
    assert "SMTP server 127.0.0.1 is not trusted" in capsys.readouterr().err
    assert outbox.logins == []
    bot.configure(CHOSEN, **outbox.settings)
    monkeypatch.setenv("CONDORBOT_SMTP_PASSWORD", "mistaken")
    assert bot.look() == 2
    assert "refused the SMTP login" in capsys.readouterr().err
