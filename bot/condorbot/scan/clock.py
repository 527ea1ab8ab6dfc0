"""Put a log's stamps, many of which have no year, on one line of time."""

from __future__ import annotations

import re
from datetime import datetime, timedelta
from functools import lru_cache

from condorbot.readers.records import DAY, EPOCH, seconds_into_year

# A moment is a count of seconds on the logs' own clock, and 0 if it is unknown.
_ORIGIN = datetime(1970, 1, 1)
# seconds_into_year counts as in a leap year, with the first of January as day 1.
_LEAP_YEAR = datetime(1999, 12, 31)
_LAST_YEAR = 2200
_YEAR = re.compile(r"^(\d{4})|^\d\d?[/. -]\w+[/. -](\d{4}|\d\d) | (20\d\d)$")
_DATE_AND_CLOCK = re.compile(rb"(.+[ T])(\d\d):(\d\d):(\d\d)")


def as_datetime(moment: int) -> datetime:
    return _ORIGIN + timedelta(seconds=moment)


def as_moment(when: datetime) -> int:
    return int((when - _ORIGIN).total_seconds())


def dated(stamp: str) -> int:
    """The moment of a stamp that gives its year."""
    if epoch := EPOCH.match(stamp):
        return as_moment(datetime.fromtimestamp(int(epoch[1])))
    if written := _YEAR.search(stamp):
        year = int("".join(written.groups("")))
        return _in_year(stamp, year + 2000 if year < 100 else year)
    return 0


def _in_year(stamp: str, year: int) -> int:
    seconds = seconds_into_year(stamp)
    if seconds is None or not _ORIGIN.year < year < _LAST_YEAR:
        return 0
    try:
        return as_moment((_LEAP_YEAR + timedelta(seconds=seconds)).replace(year=year))
    except ValueError:
        return 0


class Clock:
    """A stamp with no year is put in the latest year that leaves it before `latest`."""

    def __init__(self, latest: int) -> None:
        # The file may have been written in another time zone.
        self._latest = latest + 2 * DAY
        self._parsed = lru_cache(maxsize=1024)(self._parse)

    def moment(self, stamp: bytes) -> int:
        if not (parts := _DATE_AND_CLOCK.fullmatch(stamp)):
            return self._parsed(stamp)
        midnight = self._parsed(parts[1] + b"00:00:00")
        return midnight and midnight + int(parts[2]) * 3600 + int(parts[3]) * 60 + int(parts[4])

    def _parse(self, stamp: bytes) -> int:
        text, year = stamp.decode(errors="replace"), as_datetime(self._latest).year
        moments = (_in_year(text, year - back) for back in range(5))
        return dated(text) or next((found for found in moments if 0 < found <= self._latest), 0)
