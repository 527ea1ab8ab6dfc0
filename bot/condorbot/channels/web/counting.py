"""Count the desk's questions for `condorbot stats`. Of each, only the time and cause are kept."""

from __future__ import annotations

import logging
import uuid

from condorbot.channels.state import State, StateError
from condorbot.model import Answer

CHANNEL = "web"
_log = logging.getLogger(__name__)


def count(answer: Answer) -> None:
    """A state file that cannot be used costs the count, and never the answer."""
    if not answer.findings and answer.outcome != "answered":
        return
    try:
        with State() as state, state.transaction(flushed=False):
            key = uuid.uuid4().hex
            state.record(CHANNEL, key, answer)
            if answer.outcome == "handed-over":
                state.hand_over(CHANNEL, key)
            state.prune()
    except StateError as error:
        _log.warning("a question was not counted: %s", error)
