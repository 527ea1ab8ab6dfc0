"""Read a thread: for what was said before a question, and for a reply that we may have posted."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from condorbot.channels.slack.api import Api
from condorbot.channels.slack.identity import Identity
from condorbot.channels.slack.question import Post, Question
from condorbot.replies.blocks import Json, answered_key

PAGE_SIZE = 1_000
MOST_REPLIES = 100


@dataclass(frozen=True)
class Threads:
    api: Api
    identity: Identity

    def before(self, question: Question) -> tuple[list[Post], bool]:
        """The first message and the latest after it, without ours; and whether that is all."""
        earlier = (
            message
            for message in self._messages(question, latest=question.ts)
            if Decimal(message["ts"]) < Decimal(question.ts)
            and message.get("subtype") != "tombstone"
            and not self.identity.wrote(message)
        )
        first = next(earlier, None)
        latest = deque(enumerate(earlier, 1), MOST_REPLIES)
        kept = [first, *(message for _, message in latest)] if first else []
        whole = not latest or latest[-1][0] <= MOST_REPLIES
        return [Post.of(message, self.identity.user) for message in kept], whole

    def our_reply(self, question: Question) -> str:
        """Its ts, or nothing. A reply in plain text has no mark, and counts if it came later."""
        for message in self._messages(question, oldest=question.ts):
            later = Decimal(message["ts"]) > Decimal(question.ts)
            unmarked = later and answered_key(message) is None
            if self.identity.wrote(message) and (unmarked or answered_key(message) == question.key):
                return str(message["ts"])
        return ""

    def _messages(self, question: Question, **span: str) -> Iterator[Json]:
        """Oldest first. A short page is not the end, and each page may repeat the parent."""
        seen: set[str] = set()
        while True:
            page = self.api.read(
                "conversations.replies",
                channel=question.channel,
                ts=question.root,
                limit=PAGE_SIZE,
                **span,
            )
            for message in page.get("messages") or ():
                if (ts := message.get("ts")) and ts not in seen:
                    seen.add(ts)
                    yield message
            cursor = (page.get("response_metadata") or {}).get("next_cursor")
            if not cursor or cursor == span.get("cursor"):
                return
            span["cursor"] = cursor
