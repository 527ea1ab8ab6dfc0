"""What the watcher remembers of mails and threads, all of it as hashes and numbers.

These are the state file's cursors, which are never pruned: a folder can be numbered anew, and a
thread can wake, long after its questions have been forgotten.
"""

from __future__ import annotations

import json
from email.message import Message

from condorbot.channels.state import State
from condorbot.paste.mail import headers

MOST_RECALLED = 8


class Memory:
    def __init__(self, state: State, mailbox: str) -> None:
        self._state = state
        self._prefix = f"mail/1/{headers.digest(mailbox)[:8]}"

    def has_seen(self, identity: str) -> bool:
        return self._state.cursor(f"{self._prefix}/{identity}") is not None

    def see(self, identity: str, thread: str = "") -> None:
        self._state.set_cursor(f"{self._prefix}/{identity}", thread or identity)

    def thread_of(self, message: Message) -> str:
        """Some clients name only the parent, so the thread is looked up through any ancestor."""
        ancestors = [headers.digest(each) for each in headers.ancestors(message)]
        known = (self._state.cursor(f"{self._prefix}/{each}") for each in ancestors)
        return next(filter(None, known), None) or next(iter(ancestors), headers.identity(message))

    def mails_of(self, thread: str) -> list[tuple[str, int]]:
        """The identity and UID of its first mail and of its latest, oldest first."""
        saved = self._state.cursor(f"{self._prefix}/{headers.digest(thread, 'mails')}")
        return [(identity, uid) for identity, uid in json.loads(saved or "[]")]

    def add_mail(self, thread: str, identity: str, uid: int) -> None:
        first, *later = [*self.mails_of(thread), (identity, uid)]
        self.see(headers.digest(thread, "mails"), json.dumps([first, *later[-MOST_RECALLED:]]))

    def knows(self, thread: str, fact: str) -> bool:
        return self.has_seen(headers.digest(thread, fact))

    def note(self, thread: str, fact: str) -> None:
        self.see(headers.digest(thread, fact), "-")
