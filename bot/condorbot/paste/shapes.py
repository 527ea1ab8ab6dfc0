"""The shapes of lines that both repair and reading must recognise."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

_CLOCK = r"\d\d?:\d\d:\d\d(?:[.,]\d{1,9})?"
MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_MONTH = f"(?:{'|'.join(MONTHS)})"

SYSLOG_TIME = rf"(?:[A-Z][a-z]{{2}} )?{_MONTH} +\d\d? {_CLOCK}(?: 20\d\d)?"
ISO_TIME = rf"\d{{4}}[-/]\d\d[-/]\d\d[ T_]{_CLOCK}(?:Z| ?[+-]\d\d:?\d\d| UTC)?"
CONDOR_TIME = rf"\d\d?/\d\d?(?:/\d\d(?:\d\d)?)? +{_CLOCK}"
_EPOCH_TIME = r"1\d{9}(?:\.\d{3,6})?|\(1\d{9}\)"
_SITE_TIME = rf"\d\d?[. -](?:\d\d|{_MONTH})[. -]\d\d(?:\d\d)? {_CLOCK}|\d{{8}}[ T-]{_CLOCK}"
TIME = rf"(?:{CONDOR_TIME}|{ISO_TIME}|{_EPOCH_TIME}|{SYSLOG_TIME}|{_SITE_TIME})"

EVENT_START = r"\d{3} \(-?\d+\.-?\d+\.-?\d+\)"
PROMPT = (
    r"(?:\([\w.-]{1,30}\) )?(?:\[[\w.-]{1,40}@[^\]]{1,120}\] ?[$#%]"
    r"|[\w.-]{1,40}@[\w.-]{1,80}[: ][^$#%]{0,120}[$#%]"
    r"|(?:PS )?[A-Z]:\\[^>]{0,120}>|-?(?:ba)?sh-[\d.]+[$#]|[\w.~/:-]{0,40}\$(?= [a-z./])"
    r"|%(?= [a-z./])"
    r"|#(?= (?:(?:/usr/s?bin/)?condor_\w+|grep|cat|tail|systemctl|journalctl|ls) ))"
)
# condor_submit quotes a setting at the start of its remark on the unit.
NO_REMARK = r"(?! ?\S+ defaults to )"
SETTING_NAME = r"\+?[A-Za-z_][\w.]{0,80}"
CUT = r"(?:[\[<(] ?(?:\.{2,}|snip|cut|trimmed|truncated)[^\]>)]{0,60}[\]>)]|\.{2,}|--)$"

# Until this many lines have been judged, each is judged by itself.
FEW_LINES = 2000
MOST_SHAPES = 5000
_ZEROS = bytes.maketrans(b"123456789", b"000000000")


def shape_of(text: str) -> bytes:
    """With each digit as 0. A program's lines have few shapes, so work on one serves many."""
    return text.encode("utf-8", "surrogatepass").translate(_ZEROS)


def shapes_of(rows: list[str]) -> list[str]:
    """As `shape_of`, for all rows in one pass."""
    return shape_of("\n".join(rows)).decode("utf-8", "surrogatepass").split("\n")


def by_shape(judge: Callable[[str], T]) -> Callable[[str], T]:
    """For one paste: if that is long, the first line of each shape is judged for all."""
    verdicts: dict[bytes, T] = {}
    calls = 0

    def judged(text: str) -> T:
        nonlocal calls
        if calls < FEW_LINES:
            calls += 1
            return judge(text)
        if (shape := shape_of(text)) in verdicts:
            return verdicts[shape]
        verdict = judge(text)
        if len(verdicts) < MOST_SHAPES:
            verdicts[shape] = verdict
        return verdict

    return judged
