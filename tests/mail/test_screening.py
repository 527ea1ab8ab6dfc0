"""Which mail is no question from a person."""

import pytest

from condorbot.channels.mail.screening import reason_to_ignore
from condorbot.paste.mail.headers import parse

POST = "List-Id: Users <users.x>\nList-Post: <mailto:users@x>\nReturn-Path: <users-bounces@x>\n"


def reason(head):
    return reason_to_ignore(
        parse(f"{head}\nFrom: alice@x\n\nstatus 115?".encode()), frozenset({"help@x"})
    )


@pytest.mark.parametrize(
    ("head", "why"),
    [
        ("Auto-Submitted: auto-replied", "automatic"),
        ("Auto-Submitted: no\nAuto-Submitted: Auto-Generated (no); x=no", "automatic"),
        ("Return-Path: < >", "automatic"),
        ("Precedence: bulk", "automatic"),
        ("Precedence: junk", "automatic"),
        ("X-RT-Loop-Prevention: test", "automatic"),
        ("Content-Type: multipart/report; boundary=x", "automatic"),
        ("From: MAILER-DAEMON", "automatic"),
        ("From: owner-users@x", "automatic"),
        ("From: users-request@x\nList-Id: <users.x>", "automatic"),
        ("From: no-reply@x", "automatic"),
        ("Subject: Users Digest, Vol 12, Issue 3", "digest"),
        ("Subject: Re: Users Digest, Vol 12, Issue 3", "digest"),
        ("Content-Type: multipart/digest; boundary=x", "digest"),
        ("From: Desk <HELP@x>", "our own"),
        ("Message-ID: <condorbot.1@condorbot.invalid>", "our own"),
        (f"{POST}From: Desk via Users <users@x>\nReply-To: users@x\nCc: help@x", "our own"),
        (f"{POST}From: help@x\nReply-To: bob@x", "our own"),
        ("List-Id: <news.x>\nList-Post: NO (posting not allowed)", "announcement"),
    ],
)
def test_ignored(head, why):
    assert why in reason(head)


@pytest.mark.parametrize(
    "head",
    [
        "Auto-Submitted: No (a person); x=y",
        f"{POST}Precedence: list",
        f"{POST}Precedence: list\nPrecedence: bulk",
        f"{POST}From: Alice via Users <users@x>\nReply-To: alice@x\nCc: help@x",
        "From: Web form <noreply@x>\nReply-To: alice@x",
        "From: help@x\nReply-To: alice@x",
        "Subject: Image digest mismatch",
    ],
)
def test_admitted(head):
    assert reason(head) == ""
