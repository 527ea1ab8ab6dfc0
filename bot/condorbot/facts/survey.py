"""What was found in a paste: its observations, the asker's words, its jobs and its logs."""

from __future__ import annotations

from collections import deque
from collections.abc import Collection
from typing import NamedTuple

from condorbot.facts.observation import Observation
from condorbot.facts.repeats import Repeats
from condorbot.paste import Line
from condorbot.readers import Record
from condorbot.speakers.names import ASKER, JOB, OTHER

MOST_UNKNOWN = 60


class Words(NamedTuple):
    """A line in no format of HTCondor's, and whether a message was found in it."""

    record: Record
    recognised: bool


class Survey:
    """What a paste holds. `native` is whether any of it is certainly HTCondor's output.

    That was `printed` if it is not the asker's retelling or a neighbour's words. `supposed` has the
    messages that they only wonder about, and `unknown` the last lines that may be messages too.
    `unremarkable` has the last lines of daemons in which nothing at all was found.
    """

    def __init__(self) -> None:
        self.observations: list[Observation] = []
        self.repeats = Repeats()
        self.supposed: list[Observation] = []
        self.words: list[Words] = []
        self.unread: list[int] = []
        self.submit_records: list[Record] = []
        self.unknown: deque[tuple[Record, Line]] = deque(maxlen=MOST_UNKNOWN)
        self.unremarkable: deque[Record] = deque(maxlen=MOST_UNKNOWN)
        self.jobs: dict[str, None] = {}
        self.logs: dict[str, None] = {}
        self.turns_with_output: set[int] = set()
        self.printed = self.speaks_of_a_message = False

    @property
    def native(self) -> bool:
        return bool(self.turns_with_output)

    def note_output(self, record: Record, speakers: Collection[str] = ()) -> None:
        self.turns_with_output.add(record.part.turn)
        if not self.printed:
            self.printed = record.speaker != ASKER and JOB not in speakers and OTHER not in speakers
