"""Mail as people's clients write it."""

import html
import json
import re
from email import message_from_bytes, policy
from email.message import EmailMessage
from itertools import count
from pathlib import Path

CORE = Path(__file__).parent.parent / "cases" / "core"
REMOVED = (CORE / "thread-002-status-102-without-preemption.txt").read_text(encoding="utf-8")
FINISHED = (CORE / "thread-001-status-115.txt").read_text(encoding="utf-8")
OUT_OF_MEMORY = """\
012 (4242.000.000) 2026-03-04 10:11:12 Job was held.
\tError from slot1_1@node7.example.org: Job has gone over cgroup memory limit of 128 megabytes. Last measured usage: 400 megabytes.  Consider resubmitting with a higher request_memory.
\tCode 34 Subcode 102
...
"""
LIST = {
    "List-Id": "HTCondor Users <users.lists.example.org>",
    "List-Post": "<mailto:users@lists.example.org>",
    "Precedence": "list",
    "Return-Path": "<users-bounces@lists.example.org>",
}
_numbers = count(1)


def message(body="status 115?", *, subtype="plain", params=None, charset="utf-8", **fields):
    """Underscores in a header's name stand for hyphens; None leaves a header out."""
    usual = {
        "From": "Alice Doe <alice@example.org>",
        "To": "help@example.org",
        "Subject": "A question",
        "Date": "Wed, 04 Mar 2026 10:00:00 +0000",
        "Message-ID": f"<{next(_numbers)}@example.org>",
    }
    made = EmailMessage()
    for name, value in (usual | {key.replace("_", "-"): fields[key] for key in fields}).items():
        if value is not None:
            made[name] = value
    made.set_content(body, subtype=subtype, params=params, charset=charset)
    return made


def mail(body="status 115?", **options):
    return message(body, **options).as_bytes()


def attached(data, name="job.log", kind="application/octet-stream", body="See attached.", **fields):
    made = message(body, **fields)
    made.add_attachment(data, *kind.split("/"), filename=name)
    return made.as_bytes()


def flowed(text, width=40, delete_space=False):
    lines = []
    for line in text.splitlines():
        line = line.rstrip(" ")
        cut = rf".{{1,{width}}}" if delete_space else rf".{{{width}}}.*? (?=\S)|.+"
        *pieces, last = re.findall(cut, line) or [""]
        lines += [*(piece + " " * delete_space for piece in pieces), last]
    return "\n".join(
        f" {line}" if line.startswith((" ", ">", "From ")) or line == "-- " else line
        for line in lines
    )


def as_html(text):
    rows = (re.sub(r"^ | (?= )", "&nbsp;", html.escape(line)) for line in text.splitlines())
    return "".join(f"<div>{row or '<br>'}</div>\n" for row in rows)


def quote(text):
    lines = "".join(f"> {line}\n" for line in text.splitlines())
    return f"On Tuesday, Alice Doe <alice@example.org> wrote:\n{lines}"


def mbox(mails):
    escaped = (re.sub(rb"(?m)^(>*From )", rb">\1", each) for each in mails)
    return b"".join(
        b"From alice@example.org Wed Mar  4 10:00:00 2026\n" + each + b"\n" for each in escaped
    )


def parsed(raw):
    return message_from_bytes(raw, policy=policy.default)


def prose(draft):
    return " ".join(draft.get_content().split())


def toml(section, **values):
    lines = (f"{key} = {json.dumps(value)}\n" for key, value in values.items() if value is not None)
    return f"[{section}]\n{''.join(lines)}"
