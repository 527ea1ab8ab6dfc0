"""Drafts as files, for `condorbot draft`."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from email.message import Message
from pathlib import Path

from condorbot import paste
from condorbot.channels.mail import composing
from condorbot.channels.mail.answering import Reply, Writer
from condorbot.channels.mail.options import MailOptions
from condorbot.channels.mail.screening import is_addressed, is_digest, reason_to_ignore
from condorbot.errors import CondorbotError, InputError
from condorbot.paste.mail import headers
from condorbot.paste.mail.trimming import topic


@dataclass(slots=True)
class Outcomes:
    written: int = 0
    skipped: Counter[str] = field(default_factory=Counter)
    problems: list[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Drafter:
    writer: Writer
    options: MailOptions

    def draft(self, raw: bytes) -> bytes:
        """Somebody has picked this mail, so it gets a draft whatever it is about."""
        message = headers.parse(raw)
        if is_digest(message):
            raise InputError("This is a digest of several people's mail. Save the one to answer.")
        return self._composed(message, self.writer.reply_to(message))

    def fill(self, folder: Path, mails: Iterable[bytes]) -> Outcomes:
        """A file that is already there may have been edited, and is left alone."""
        outcomes = Outcomes()
        for number, raw in enumerate(mails, 1):
            try:
                reason = self._write(folder, headers.parse(raw))
            except InputError as error:
                outcomes.problems.append(f"mail {number}: {error}")
                continue
            except OSError as error:
                raise CondorbotError(f"cannot write in {folder}: {error.strerror}") from None
            if reason:
                outcomes.skipped[reason] += 1
            else:
                outcomes.written += 1
        return outcomes

    def _write(self, folder: Path, message: Message) -> str:
        """Why no draft was written, or empty."""
        if reason := reason_to_ignore(message, self.options.own_addresses):
            return reason
        words = re.findall(
            r"[a-z0-9]+", topic(paste.mask(headers.header(message, "Subject"))).lower()
        )
        path = folder / f"{'-'.join(words)[:50] or 'reply'}.{headers.identity(message)[:12]}.eml"
        if path.exists():
            return "it has a draft there"
        addressed = is_addressed(message, self.options.own_addresses)
        reply = self.writer.reply_to(message, addressed=addressed)
        if not reply.is_wanted:
            return reply.why_unwanted
        folder.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_suffix(".part")
        unfinished.write_bytes(self._composed(message, reply))
        unfinished.replace(path)
        return ""

    def _composed(self, message: Message, reply: Reply) -> bytes:
        return composing.draft(
            message, self.writer.draft(reply), self._sender(message), as_file=True
        )

    def _sender(self, message: Message) -> headers.Person:
        """With no address in the settings: whoever was asked, if that is plain."""
        if self.options.address:
            return headers.Person(self.options.name, self.options.address)
        asked = headers.people(message, "To")
        is_plain = len(asked) == 1 and not ("List-Id" in message or "List-Post" in message)
        return asked[0] if is_plain else headers.Person()
