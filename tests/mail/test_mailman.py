"""Replies on a real Mailman 3 list, plain and with each of its two DMARC rewritings."""

import smtplib
from pathlib import Path
from queue import SimpleQueue

import pytest
from aiosmtpd.controller import Controller

from condorbot.channels.mail.answering import FOR_A_PERSON
from condorbot.channels.unpacking import AUTOMATIC_NOTE
from tests.mail.mails import OUT_OF_MEMORY, attached, mail, parsed, prose
from tests.mail.servers import PATIENCE, free_ports, program, serving

ALICE, BOT = "alice@example.org", "help@example.org"
CONFIG = """
[mailman]
layout: here
[paths.here]
var_dir: {folder}
[database]
url: sqlite:///{folder}/mailman.db
[mta]
incoming: mailman.mta.null.NullMTA
smtp_host: 127.0.0.1
smtp_port: {smtp_port}
"""


class PostOffice:
    """The site's mail server, which holds what it is given until a test takes it."""

    def __init__(self):
        self.smtp_port, self.lmtp_port = free_ports(2)
        self._held = {ALICE: SimpleQueue(), BOT: SimpleQueue(), "list": SimpleQueue()}

    async def handle_DATA(self, server, session, envelope):
        for address in envelope.rcpt_tos:
            self._held.get(address, self._held["list"]).put(envelope)
        return "250 OK"

    def post(self, sender, address, raw):
        """What the list then gives to its members: the same mail for each."""
        with smtplib.LMTP("127.0.0.1", self.lmtp_port, "example.org", timeout=PATIENCE) as lmtp:
            lmtp.sendmail(sender, [address], b"\r\n".join(raw.splitlines()))
        _, envelope = (self._held[member].get(timeout=PATIENCE) for member in (ALICE, BOT))
        return f"Return-Path: <{envelope.mail_from}>\r\n".encode() + envelope.content

    def sent_by_bot(self):
        return [self._held["list"].get() for _ in range(self._held["list"].qsize())]


@pytest.fixture(scope="module")
def office(tmp_path_factory):
    program("mailman", "Mailman 3")
    office, folder = PostOffice(), tmp_path_factory.mktemp("mailman")
    (folder / "mailman.cfg").write_text(CONFIG.format(folder=folder, smtp_port=office.smtp_port))
    smtp = Controller(
        office, "127.0.0.1", office.smtp_port, server_hostname="example.org", ready_timeout=PATIENCE
    )
    script = ["/usr/bin/python3", "-I", Path(__file__).with_name("list_server.py")]
    command = [*script, folder / "mailman.cfg", str(office.lmtp_port), ALICE, BOT]
    smtp.start()
    try:
        with serving(command, office.lmtp_port, folder / "output"):
            yield office
    finally:
        smtp.stop()


@pytest.fixture(params=["no_mitigation", "munge_from", "wrap_message"])
def address(request, bot, office):
    name = request.param
    chosen = (
        f'[[mail.lists]]\nid = "{name}.lists.example.org"\naddress = "{name}@lists.example.org"\n'
    )
    smtp = {"smtp_host": "127.0.0.1", "smtp_port": office.smtp_port, "smtp_security": "none"}
    bot.configure(chosen, smtp_user="", **smtp)
    return f"{name}@lists.example.org"


def test_a_thread_on_the_list(bot, account, office, address):
    def arrives(sender, raw):
        account.deliver(passed_on := office.post(sender, address, raw))
        assert bot.look() == 0
        return parsed(passed_on)

    arrives(ALICE, mail(OUT_OF_MEMORY, To=address, Message_ID=f"<{address}>"))
    (sent,) = office.sent_by_bot()
    assert (sent.mail_from, sent.rcpt_tos) == ("<>", [address])
    assert prose(parsed(sent.content)).startswith("Hi Alice, Job 4242.0 was held")
    assert "unsubscribe" not in prose(parsed(sent.content))

    reply = arrives("", sent.content)
    assert reply["In-Reply-To"] == f"<{address}>"
    assert reply["Subject"].count("[") == reply["Subject"].count("Re:") == 1
    assert AUTOMATIC_NOTE[:40] in reply.as_string()
    assert (office.sent_by_bot(), account.drafts()) == ([], [])

    thread = {"To": address, "Subject": reply["Subject"], "In_Reply_To": reply["Message-ID"]}
    thread["References"] = f"{reply['References']} {reply['Message-ID']}"
    for text in ("That didn't help.", "Still held."):
        arrives(ALICE, mail(text, **thread))
    first, second = account.drafts()
    assert (first["To"], first["Cc"]) == (address, "Alice Doe <alice@example.org>")
    assert "condor_q 4242.0" in prose(first)
    assert prose(second).startswith(FOR_A_PERSON)
    assert office.sent_by_bot() == []


def test_an_attached_log_is_read_and_the_lists_footer_is_not(bot, account, office, address):
    posts = [attached(OUT_OF_MEMORY.encode(), To=address), mail("Who is for lunch?", To=address)]
    account.deliver(*(office.post(ALICE, address, each) for each in posts))
    assert bot.look() == 0
    (sent,) = office.sent_by_bot()
    assert "Job 4242.0 was held" in prose(parsed(sent.content))
    assert account.drafts() == []
