"""The job's history as a chart: a lane for each log, and a path that runs down across them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from condorbot.model import Moment

COLOURS = 5


@dataclass(frozen=True, slots=True)
class Lane:
    """`x` is the lane's middle, as an SVG percentage."""

    log: str
    x: str
    colour: int


@dataclass(frozen=True, slots=True)
class Stop:
    """The path comes down the `previous` lane, if there is one, and crosses to this `lane`.

    `new_day` is the date, where it differs from the last one shown.
    """

    moment: Moment
    lane: Lane
    previous: Lane | None
    opens_run: bool
    new_day: str
    clock: str


@dataclass(frozen=True, slots=True)
class Chart:
    lanes: tuple[Lane, ...]
    stops: tuple[Stop, ...]


def chart(moments: Sequence[Moment]) -> Chart:
    logs = dict.fromkeys(moment.log for moment in moments)
    lanes = {
        log: Lane(log, f"{(index + 0.5) / len(logs):.1%}", index % COLOURS)
        for index, log in enumerate(logs)
    }
    several_runs = len({moment.run for moment in moments if moment.run}) > 1
    stops: list[Stop] = []
    last_day = ""
    for moment in moments:
        day, _, clock = moment.time.rpartition(" ")
        new_day, last_day = day if day != last_day else "", day or last_day
        before = stops[-1] if stops else None
        new_run = bool(moment.run) and (before is None or before.moment.run != moment.run)
        previous = before.lane if before else None
        stops.append(
            Stop(moment, lanes[moment.log], previous, several_runs and new_run, new_day, clock)
        )
    return Chart(tuple(lanes.values()), tuple(stops))
