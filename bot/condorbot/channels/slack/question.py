"""A question in our own terms, from the moment it is accepted until it is answered."""

from __future__ import annotations

import hashlib
import json
import time
from dataclasses import asdict, dataclass, field, replace
from decimal import Decimal
from typing import Literal

from condorbot.channels.slack.markup import forwarded, readings
from condorbot.paste import mask
from condorbot.replies.blocks import Json

# `follow-up` is unmentioned, in a thread where we were asked; `watched`, one in a listed channel.
# `wrong` is a press of that button.
# The last two ask nothing: a message was `changed` under our answers, or we `posted` one.
Manner = Literal[
    "asked", "private", "follow-up", "watched", "wrong", "withdrawn", "changed", "posted"
]
WRONG_KEY = "wrong:"
PRIVATE_LANE = "private:"


@dataclass(frozen=True, slots=True)
class Upload:
    """With no `url`, the rest has to be fetched by `id`."""

    id: str
    name: str = ""
    mode: str = ""
    mimetype: str = ""
    size: int = 0
    url: str = ""

    @classmethod
    def of(cls, file: Json) -> Upload:
        return cls(
            id=file.get("id") or "",
            name=file.get("name") or file.get("title") or "",
            mode="external" if file.get("is_external") else file.get("mode") or "",
            mimetype=file.get("mimetype") or "",
            size=file.get("size") or 0,
            url=file.get("url_private_download") or file.get("url_private") or "",
        )


@dataclass(frozen=True, slots=True)
class Post:
    """What one message says: its text, in each way that it can be read, and its files."""

    readings: tuple[str, ...] = ("",)
    uploads: tuple[Upload, ...] = ()
    fenced: bool = False

    @classmethod
    def of(cls, message: Json, bot_user: str) -> Post:
        files = (
            file for each in (message, *forwarded(message)) for file in each.get("files") or ()
        )
        fenced = "```" in (message.get("text") or "")
        return cls(readings(message, bot_user), tuple(map(Upload.of, files)), fenced)

    @classmethod
    def joined(cls, posts: list[Post]) -> Post:
        ways = range(max((len(post.readings) for post in posts), default=1))
        texts = ("\n".join(filter(None, (post.reading(way) for post in posts))) for way in ways)
        uploads = tuple(upload for post in posts for upload in post.uploads)
        return cls(tuple(texts), uploads, any(post.fenced for post in posts))

    @property
    def text(self) -> str:
        return self.readings[0]

    @property
    def fingerprint(self) -> str:
        files = [(upload.id, upload.mode == "tombstone") for upload in self.uploads]
        return hashlib.sha256(json.dumps([self.text, files]).encode()).hexdigest()[:8]

    def reading(self, way: int) -> str:
        return self.readings[way] if way < len(self.readings) else self.text


@dataclass(frozen=True, slots=True)
class Question:
    """`thread` is the parent's ts if the message is a reply. A slash command has no `ts`.

    A message that we `posted` has the key of the question that it `answers`.
    """

    key: str
    manner: Manner
    channel: str
    user: str
    post: Post = field(default_factory=Post)
    ts: str = ""
    thread: str = ""
    edited: str = ""
    pieces: int = 1
    guest: bool = False
    answers: str = ""
    accepted: float = field(default_factory=time.time)
    response_url: str = field(default="", repr=False)

    @property
    def root(self) -> str:
        return self.thread or self.ts

    @property
    def lane(self) -> str:
        """Questions in one lane are answered one at a time, in order."""
        if self.manner == "private":
            return PRIVATE_LANE + self.key
        return message_key(self.channel, self.root)

    @property
    def revision(self) -> str:
        wealth = self.pieces + len(self.post.uploads) + (self.manner == "asked")
        return f"{self.edited or 0} {wealth} {self.post.fingerprint}"

    def supersedes(self, revision: str) -> bool:
        """Whether this is news, rather than another delivery of what we have or of older text."""
        edited, wealth, fingerprint = revision.split()
        my_edit, my_wealth, my_fingerprint = self.revision.split()
        if Decimal(my_edit) != Decimal(edited):
            return Decimal(my_edit) > Decimal(edited)
        # An edit is dated only to the second.
        return my_fingerprint != fingerprint if self.edited else int(my_wealth) > int(wealth)

    def stored(self) -> str:
        """For the state file, so with no secret: a response_url lets anybody post as the bot."""
        uploads = (replace(each, name=mask(each.name), url="") for each in self.post.uploads)
        post = Post(tuple(map(mask, self.post.readings)), tuple(uploads), self.post.fenced)
        return json.dumps(asdict(replace(self, post=post, response_url="")))

    @classmethod
    def restored(cls, stored: str) -> Question:
        fields = json.loads(stored)
        post = fields.pop("post")
        uploads = tuple(Upload(**each) for each in post["uploads"])
        return cls(**fields, post=Post(tuple(post["readings"]), uploads, post["fenced"]))


def wrong_answer(channel: str, ts: str, thread: str, user: str = "") -> Question:
    """The Wrong button, as if its word had been typed at `ts`."""
    key = WRONG_KEY + message_key(channel, ts)
    return Question(key, "wrong", channel, user, Post(("Wrong!",)), ts, thread)


def is_direct(channel: str) -> bool:
    return channel.startswith("D")


def watched_lane(lane: str) -> str:
    """Only a thread where we were asked is a conversation, in which we take follow-ups."""
    return f"watched:{lane}"


def message_key(channel: str, ts: str) -> str:
    return f"{channel}:{ts}"
