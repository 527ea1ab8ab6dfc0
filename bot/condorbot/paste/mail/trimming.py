"""Take signatures, list footers and tags away from a mail's text and subject."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from itertools import groupby

from condorbot.paste.mail.flowed import SIGNATURE_RULE

LONGEST_SIGNATURE = 15

_QUOTE = re.compile(r"(?:> ?)*")
_RULE = re.compile(r"_{20,}\s*|-- ?")
_LIST_WORDS = re.compile(
    r"mailing list|unsubscribe|listinfo|the archives can be|you are subscribed", re.IGNORECASE
)
_SCRUBBED = re.compile(
    r"^[> ]{0,20}-{14} next part -{14}\n.*(?:was scrubbed\.\.\.|skipped).*(?:\n|\Z)"
    r"(?:[> ]*(?:Name|Type|Size|Desc|URL|Url) ?:.*(?:\n|\Z))*",
    re.MULTILINE,
)
_FROM = r"(?:From|Von|De|Da|Van|Från|Od) ?:"
_NEXT_FIELD = r"(?:Sent|Date|To|Gesendet|Datum|Envoyé|Inviato|Enviado(?: el)?|Verzonden|Skickat) ?:"
# Outlook and most forwards set the history below a heading, with no `>`.
HISTORY = re.compile(
    r"^(?:-{2,20} ?(?:Original|Forwarded) Message ?-{2,20}|Begin forwarded message:"
    rf"|\*?{_FROM}.*\n(?:.*\n)?\*?{_NEXT_FIELD})",
    re.MULTILINE | re.IGNORECASE,
)
_SUBJECT_TAGS = re.compile(
    r"(?:\s*(?:\[[^\]]{0,80}\]|(?:re|aw|sv|fwd?|wg|tr)(?:\[\d+\])? ?:))+", re.I
)
_REPLY_PREFIX = re.compile(r"\b(?:re|aw|sv)(?:\[\d+\])? ?: *", re.IGNORECASE)
_FORMER_SUBJECT = re.compile(r"[(\[]was\b.*", re.IGNORECASE)
# `at` is also a word, as in "the schedd at ap1.example.org": only these forms are addresses.
_BEFORE_AT = (
    r"\b(?:slot\d+(?:_\d+)*|glidein_\d+(?:_\d+)?|unauthenticated|condor_pool)"
    r"|\bcondor(?= \w+ (?:family|child|parent)\b)"
    r"|(?:(?<=[\"'<=])|(?<=\b[Uu]ser )|(?<=\bGRANTED to )|(?<=\bDENIED to )|(?<=\bsubmitter ))"
    r"[\w.+-]{1,64}(?= \w+ [\w-]+\.[a-zA-Z])"
)


def trimmed(body: str, holds_logs: Callable[[str], bool]) -> str:
    """Less list footers and signatures, quoted or not. Logs below a signature are kept."""
    if "next part" in body:
        body = _SCRUBBED.sub("", body)
    if "--" not in body and "____" not in body:
        return body
    kept: list[str] = []
    for depth, lines in groupby(body.split("\n"), quote_depth):
        section: list[str] = []
        for line in lines:
            if _RULE.fullmatch(unquoted(line) if depth else line) or HISTORY.match(line):
                kept += _trimmed_section(section, holds_logs)
                section = []
            section.append(line)
        kept += _trimmed_section(section, holds_logs)
    return "\n".join(kept)


def joined(texts: Iterable[str]) -> str:
    return "\n\n".join(text.strip("\n") for text in texts if text.strip())


def topic(subject: str) -> str:
    """The subject less its tags: `[HTCondor-users]` does not make a mail a question."""
    return _FORMER_SUBJECT.sub("", subject[len(_tags(subject)) :]).strip()


def says_reply(subject: str) -> bool:
    return bool(_REPLY_PREFIX.search(_tags(subject)))


def reply_subject(subject: str) -> str:
    """One `Re:`, and the list's and tracker's tags as they were."""
    tags = _tags(subject)
    rest = (_REPLY_PREFIX.sub("", tags) + subject[len(tags) :]).strip()
    return f"Re: {rest or 'your question'}"


def with_at_signs(text: str, word: str) -> str:
    """Put back the `@` of slots and users, which an archive has spelt as `word`."""
    return re.sub(rf"({_BEFORE_AT}) {re.escape(word)} (?=\w)", r"\1@", text) if word else text


def _tags(subject: str) -> str:
    found = _SUBJECT_TAGS.match(subject)
    return found[0] if found else ""


def _trimmed_section(lines: list[str], holds_logs: Callable[[str], bool]) -> list[str]:
    if not lines or not _RULE.fullmatch(rule := unquoted(lines[0])):
        return lines
    opening = [unquoted(line) for line in lines[:LONGEST_SIGNATURE]]
    if _LIST_WORDS.search("\n".join(opening[:4])):
        last = max(number for number, line in enumerate(opening) if _LIST_WORDS.search(line))
        end = next((n for n in range(last, len(opening)) if not opening[n].strip()), len(opening))
    elif rule == SIGNATURE_RULE and not any(map(str.strip, lines[LONGEST_SIGNATURE:])):
        end = len(lines)
    else:
        return lines
    return lines if holds_logs("\n".join(opening[1:end])) else lines[end:]


def quote_depth(line: str) -> int:
    return line[: len(line) - len(unquoted(line))].count(">") if line[:1] == ">" else 0


def unquoted(line: str) -> str:
    return _QUOTE.sub("", line, count=1)
