"""Get a message to the asker, by the first way that Slack allows."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from condorbot.channels.slack.api import POST_MESSAGE, TOKEN_ERRORS, Api, RefusedError
from condorbot.channels.slack.log import warn_rarely
from condorbot.channels.slack.question import Question
from condorbot.replies.blocks import Message

PRIVATE_REPLY = "private"
# It lasts 30 minutes, but its host is not the API's, and a firewall may pass only one of them.
RESPONSE_URL_SECONDS = 120
# An update forgets these unless it is told again.
_INERT = {"link_names": False, "parse": "none"}
# Of the Web API's methods, only chat.postMessage takes these.
_NO_PREVIEWS = {"unfurl_links": False, "unfurl_media": False}
_TOO_MUCH = ("invalid_blocks", "invalid_blocks_format", "msg_blocks_too_long", "msg_too_long")
_GONE = ("message_not_found", "cant_update_message", "edit_window_closed")


@dataclass(frozen=True)
class Delivery:
    api: Api

    def in_thread(self, question: Question, message: Message, reply: str) -> str:
        """Post, or update our earlier `reply`. Returns the ts."""
        if reply and reply != PRIVATE_REPLY and self.update(question, message, reply):
            return reply
        post = self._method(POST_MESSAGE, channel=question.channel, thread_ts=question.root)
        return str(send(post, message)["ts"])

    def update(self, question: Question, message: Message, reply: str) -> bool:
        """False if the reply has gone."""
        try:
            send(self._method("chat.update", channel=question.channel, ts=reply), message)
        except RefusedError as error:
            if error.code not in _GONE:
                raise
            return False
        return True

    def privately(self, question: Question, message: Message) -> str:
        """A response_url expires, and is lost in a restart. Only members get ephemerals."""
        is_fresh = time.time() - question.accepted < RESPONSE_URL_SECONDS
        url = question.response_url if is_fresh else ""
        if not self.ephemerally(question.channel, question.user, question.thread, url, message):
            send(self._method(POST_MESSAGE, channel=question.user), message)
        return PRIVATE_REPLY

    def ephemerally(
        self, channel: str, user: str, thread: str, response_url: str, message: Message
    ) -> bool:
        """False if Slack allows neither way. A response_url puts no private reply in a thread."""
        place = {"thread_ts": thread} if thread else {}
        ways = [self._method("chat.postEphemeral", channel=channel, user=user, **place)]
        if response_url:
            respond = partial(self.api.respond, response_url, **_NO_PREVIEWS)
            ways.insert(1 if thread else 0, respond)
        for way in ways:
            try:
                send(way, message)
                return True
            except RefusedError as error:
                if error.code in TOKEN_ERRORS:
                    raise
        return False

    def remove(self, question: Question, reply: str) -> None:
        if reply and reply != PRIVATE_REPLY:
            try:
                self.api.write("chat.delete", channel=question.channel, ts=reply)
            except RefusedError as error:
                if error.code not in _GONE:
                    raise

    def _method(self, name: str, **place: str) -> Callable[..., Any]:
        return partial(
            self.api.write, name, **place, **(_NO_PREVIEWS if name == POST_MESSAGE else {})
        )


def send(way: Callable[..., Any], message: Message) -> Any:
    try:
        return way(text=message.text, blocks=message.blocks, **_INERT)
    except RefusedError as error:
        if error.code not in _TOO_MUCH:
            raise
        warn_rarely(f"{error}: sending plain text instead")
    return way(text=message.plain, blocks=[], **_INERT)
