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
            state.record(CHANNEL, uuid.uuid4().hex, answer)
            state.prune()
    except StateError as error:
        _log.warning("a question was not counted: %s", error)
