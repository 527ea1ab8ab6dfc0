"""Tell a pasted log from talk, for the messages that do not mention us."""

from __future__ import annotations

import re

from condorbot.channels.slack.question import Post
from condorbot.model import Answer, Evidence

_MACHINE_MARK = re.compile(r'\S: |[=/<(\["]|^[A-Z]{4}')
_CONVERSATION = re.compile(
    r"(?<![\w/.-])(?:i|me|my|we|our|that's|it's|yeah|yes|lol|maybe|probably)(?![\w/.-])|\?$",
    re.IGNORECASE,
)


def is_pasted(post: Post, answer: Answer | None) -> bool:
    """The engine also diagnoses "I removed it via condor_rm", which is right only when asked."""
    if not (answer and answer.check.usable):
        return False
    evidence = answer.findings[0].evidence if answer.findings else ()
    return post.fenced or bool(post.uploads) or not evidence or any(map(_is_printed, evidence))


def _is_printed(line: Evidence) -> bool:
    if line.log or line.time:
        return True
    return bool(_MACHINE_MARK.search(line.text)) and not _CONVERSATION.search(line.text)
