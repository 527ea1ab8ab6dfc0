"""Keep our replies true to their thread: when a paste changes, and when a post lands late."""

from __future__ import annotations

from dataclasses import dataclass, replace
from decimal import Decimal

from condorbot.channels.slack.api import TOKEN_ERRORS, RefusedError
from condorbot.channels.slack.backlog import CHANNEL, Backlog
from condorbot.channels.slack.delivery import PRIVATE_REPLY, Delivery
from condorbot.channels.slack.identity import Identity
from condorbot.channels.slack.pieces import Piece, Run, runs
from condorbot.channels.slack.question import (
    WRONG_KEY,
    Manner,
    Question,
    is_direct,
    watched_lane,
    wrong_answer,
)
from condorbot.channels.slack.threads import Threads


@dataclass(frozen=True)
class Upkeep:
    backlog: Backlog
    identity: Identity
    threads: Threads
    delivery: Delivery

    def answer_again(self, change: Question) -> None:
        """Every later answer may quote the changed message. Only Slack still has the questions."""
        state = self.backlog.state
        unasked = state.answered_in(CHANNEL, watched_lane(change.lane))
        answered = [*state.answered_in(CHANNEL, change.lane), *unasked]
        later = sorted(
            (key for key in answered if Decimal(_ts(key)) > Decimal(change.ts)),
            key=lambda key: Decimal(_ts(key)),
        )
        asked = self._asked_after(change) if later else {}
        for key in later:
            question = Question(
                key, "withdrawn", change.channel, "", ts=_ts(key), thread=change.root
            )
            if key.startswith(WRONG_KEY):
                question = wrong_answer(change.channel, question.ts, change.root)
            elif user_and_run := asked.get(question.ts):
                user, run = user_and_run
                manner: Manner = "watched" if key in unasked else "follow-up"
                if run.mention or is_direct(change.channel):
                    manner = "asked"
                question = replace(question, manner=manner, user=user, post=run.post)
            self.backlog.ask_again(question)

    def remove_if_spare(self, posted: Question) -> None:
        record = self.backlog.state.lookup(CHANNEL, posted.answers)
        is_settled = record and record.status in ("done", "skipped")
        if record and is_settled and record.reply not in (posted.ts, PRIVATE_REPLY):
            self.delivery.remove(posted, posted.ts)

    def _asked_after(self, change: Question) -> dict[str, tuple[str, Run]]:
        try:
            messages = self.threads.after(change)
        except RefusedError as error:
            if error.code in TOKEN_ERRORS:
                raise
            return {}  # An answer that cannot be mended has to go.
        pieces: dict[str, list[Piece]] = {}
        for message in filter(self.identity.is_person, messages):
            pieces.setdefault(message["user"], []).append(Piece.of(message, self.identity))
        return {run.ts: (user, run) for user in pieces for run in runs(pieces[user])}


def _ts(key: str) -> str:
    return key.rpartition(":")[2]
