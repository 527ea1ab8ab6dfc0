"""The operator's log, which never holds a paste, a token or a response_url."""

from __future__ import annotations

import logging
import time

from condorbot.channels.apart import place_of
from condorbot.channels.state import StateError

REPEAT_SECONDS = 60

log = logging.getLogger("condorbot.slack")
# For Bolt and the SDK, whose messages quote whole payloads.
muted = logging.getLogger("condorbot.slack.libraries")
muted.setLevel(logging.CRITICAL + 1)
_last_said: dict[str, float] = {}


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    log.propagate = False
    # Waitress warns whenever a request waits for a thread, which is normal in a burst.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)


def warn_rarely(line: str) -> None:
    """For a trouble that every question meets while it lasts."""
    now = time.monotonic()
    if now - _last_said.get(line, -REPEAT_SECONDS) >= REPEAT_SECONDS:
        _last_said[line] = now
        log.warning("%s", line)


def described(error: BaseException) -> str:
    """What was raised and where, but not its message, which may quote the paste."""
    return str(error) if isinstance(error, StateError) else place_of(error)
