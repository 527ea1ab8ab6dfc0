"""Read a thread: for what was said before a question, and for a reply that we may have posted."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from decimal import Decimal

from condorbot.channels.slack.api import Api
from condorbot.channels.slack.identity import Identity
from condorbot.channels.slack.markup import plain_text
from condorbot.channels.slack.question import Post, Question
from condorbot.channels.slack.reading import Turn
from condorbot.channels.slack.recent import Recent
from condorbot.paste.parts import Role
from condorbot.replies.blocks import Json, answered_key, has_ping

PAGE_SIZE = 1_000
MOST_REPLIES = 100
# A rate limit may come after any page, and allow one call a minute.
KEPT_SECONDS = 600
KEPT_READS = 200
_ENDS_IN_TS = re.compile(r":\d+\.\d+$")


@dataclass(slots=True)
class _Pages:
    messages: dict[str, Json] = field(default_factory=dict)
    cursor: str = ""
    ended: bool = False


class Threads:
    def __init__(self, api: Api, identity: Identity) -> None:
        self._api, self._identity = api, identity
        self._reads: Recent[_Pages] = Recent(KEPT_SECONDS, KEPT_READS)

    def before(self, question: Question) -> tuple[list[Turn], bool]:
        """The first message and the latest after it; and whether that is all."""
        earlier = [
            message
            for message in self._messages(question, "before")
            if self._place(message) < Decimal(question.ts) and message.get("subtype") != "tombstone"
        ]
        kept = earlier[:1] + earlier[1:][-MOST_REPLIES:]
        asker = "" if question.manner == "wrong" else question.user  # Anybody may press it.
        return [self._turn(message, asker) for message in kept], len(kept) == len(earlier)

    def after(self, question: Question) -> list[Json]:
        messages = self._messages(question, "after", oldest=question.ts)
        self._reads.drop(_name(question, "after"))  # The next look is for what has come since.
        return [each for each in messages if Decimal(each["ts"]) > Decimal(question.ts)]

    def our_reply(self, question: Question) -> str:
        """Its ts, or nothing. A reply in plain text has no mark, and counts if it came later."""
        ours = filter(self._identity.wrote, self.after(question))
        return next((each["ts"] for each in ours if answered_key(each) in (None, question.key)), "")

    def our_ping(self, question: Question) -> str:
        """The ts of a later message of ours that pings somebody, or nothing."""
        ours = filter(self._identity.wrote, self.after(question))
        return next((each["ts"] for each in ours if has_ping(each)), "")

    def forget(self, question: Question) -> None:
        self._reads.drop(_name(question, "before"))

    def expire(self) -> None:
        self._reads.expire()

    def _place(self, message: Json) -> Decimal:
        """People write on before we have answered, so our reply counts from its question."""
        key = answered_key(message) if self._identity.wrote(message) else None
        return Decimal(key.rpartition(":")[2] if key and _ENDS_IN_TS.search(key) else message["ts"])

    def _turn(self, message: Json, asker: str) -> Turn:
        if self._identity.wrote(message):
            return Turn("bot", Post((plain_text(message),)))
        role: Role = "asker" if asker in ("", message.get("user")) else "other"
        return Turn(role, Post.of(message, self._identity.user))

    def _messages(self, question: Question, side: str, **span: str) -> list[Json]:
        """Oldest first. A short page is not the end, and each page may repeat the parent."""
        pages = self._reads.get(_name(question, side)) or _Pages()
        while not pages.ended:
            page = self._api.read(
                "conversations.replies",
                channel=question.channel,
                ts=question.root,
                limit=PAGE_SIZE,
                **span,
                **({"cursor": pages.cursor} if pages.cursor else {}),
            )
            pages.messages |= {
                each["ts"]: each for each in page.get("messages") or () if "ts" in each
            }
            cursor = (page.get("response_metadata") or {}).get("next_cursor") or ""
            pages.cursor, pages.ended = cursor, cursor in ("", pages.cursor)
            self._reads.put(_name(question, side), pages)
        return list(pages.messages.values())


def _name(question: Question, side: str) -> str:
    return f"{question.key} {question.accepted} {side}"
