"""What a channel hands to the engine: pieces of text, each with what the channel knows of it."""

from __future__ import annotations

from typing import Literal, NamedTuple

Role = Literal["asker", "bot", "other"]
Form = Literal["message", "file", "quote", "picture"]


class Part(NamedTuple):
    """`name` is a file's. `turn` counts the messages of a conversation; the highest is answered.

    `role` is who sent it: the person who asks, this bot, or somebody else in the thread. A `quote`
    is an earlier message that the sender repeated, and a `picture` is text that was read from one.
    `job` is set on a job's own error file: every line of it is then that job's.
    """

    text: str
    name: str = ""
    role: Role = "asker"
    turn: int = 0
    form: Form = "message"
    job: str = ""
