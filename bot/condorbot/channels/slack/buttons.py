"""The Details, Helped and Wrong buttons."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal

from condorbot.channels.slack.api import Api, LaterError, RefusedError
from condorbot.channels.slack.backlog import CHANNEL, Backlog
from condorbot.channels.slack.delivery import PRIVATE_REPLY, Delivery
from condorbot.channels.slack.log import described, warn_rarely
from condorbot.channels.slack.question import wrong_answer
from condorbot.channels.slack.staff import Staff
from condorbot.replies import blocks
from condorbot.replies.blocks import Json, Message

THANKS = {
    blocks.HELPED: "Thanks, noted.",
    blocks.WRONG: "Sorry about that. The people who run me will see that this answer was wrong.",
}
_INSTANT = Decimal("0.000001")
TOO_OLD = "That answer is too old for me to take feedback on."


class Buttons:
    """A press does not join the backlog: its `trigger_id` lasts three seconds."""

    def __init__(self, backlog: Backlog, api: Api, staff: Staff) -> None:
        self._backlog, self._api, self._staff = backlog, api, staff
        self._pool = ThreadPoolExecutor(4)

    def pressed(self, body: Json) -> None:
        action = (body.get("actions") or [{}])[0]
        name, value = action.get("action_id"), action.get("value") or ""
        if name == blocks.DETAILS:
            self._soon(lambda: self._show(body, blocks.details_message(value)))
        elif name in THANKS:
            voter = (body.get("user") or {}).get("id") or ""
            counted = self._backlog.state.vote(CHANNEL, value, voter, helped=name == blocks.HELPED)
            words = [THANKS[name] if counted else TOO_OLD]
            if counted and name == blocks.WRONG and not self._hand_over(body, value, voter):
                words.append(self._staff.whom_to_ask)
            self._soon(lambda: self._tell(body, blocks.notice_message(words, "")))

    def finish(self) -> None:
        self._pool.shutdown()

    def _hand_over(self, body: Json, key: str, voter: str) -> bool:
        """False for an answer that only the asker saw, which has no thread to hand over."""
        record, message = self._backlog.state.lookup(CHANNEL, key), body.get("message") or {}
        channel, thread = (body.get("channel") or {}).get("id"), message.get("thread_ts")
        if not (record and channel and thread) or record.reply in ("", PRIVATE_REPLY):
            return False
        just_after = str(Decimal(record.reply) + _INSTANT)
        self._backlog.accept(wrong_answer(channel, just_after, thread, voter))
        return True

    def _show(self, body: Json, details: Message) -> None:
        try:
            view = blocks.modal(details)
            self._api.write("views.open", trigger_id=body.get("trigger_id"), view=view)
        except (RefusedError, LaterError):
            self._tell(body, details)

    def _tell(self, body: Json, message: Message) -> None:
        thread = (body.get("message") or body.get("container") or {}).get("thread_ts")
        channel, user = ((body.get(name) or {}).get("id") or "" for name in ("channel", "user"))
        url = body.get("response_url") or ""
        if not Delivery(self._api).ephemerally(channel, user, thread or "", url, message):
            warn_rarely("a button got no response: Slack refused a private message")

    def _soon(self, action: Callable[[], None]) -> None:
        def guarded() -> None:
            try:
                action()
            except (RefusedError, LaterError) as error:
                warn_rarely(f"a button got no response: {error}")
            except Exception as error:
                warn_rarely(f"a button got no response: {described(error)}")

        self._pool.submit(guarded)
