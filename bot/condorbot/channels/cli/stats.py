"""`condorbot stats`: what was asked on every channel, the feedback, and what needs a person."""

from __future__ import annotations

import argparse
import json
import time
from collections import Counter
from dataclasses import dataclass
from typing import Any

from condorbot.channels.state import DAY, KEEP_DAYS, State, default_path
from condorbot.errors import CondorbotError

MOST_LINKS = 20
_QUESTIONS = """
    SELECT at, channel, status, cause, category, link,
           count(*) FILTER (WHERE helped), count(*) FILTER (WHERE NOT helped)
    FROM questions LEFT JOIN feedback USING (channel, key)
    WHERE at > ? AND status != 'skipped' GROUP BY channel, key ORDER BY at DESC
"""
_HAND_OVERS = "SELECT at, channel, cause, link, told FROM hand_overs WHERE at > ? ORDER BY at DESC"
_LISTED_AS_HAND_OVERS = ("follow-up:handed-over", "follow-up:find-a-person")


@dataclass(frozen=True, slots=True)
class Asked:
    at: float
    channel: str
    status: str
    cause: str
    category: str
    link: str
    helped: int
    wrong: int

    @property
    def shortfall(self) -> str:
        """Why this counts as unanswered, if it does."""
        if self.status == "failed":
            return "failed"
        if self.status == "done" and not self.cause:
            return "nothing found"
        is_open = self.category == "undetermined" and self.cause not in _LISTED_AS_HAND_OVERS
        return "undetermined" if is_open else ""

    def listed(self, why: str) -> dict[str, str]:
        return _listed(self.at, self.channel, why, self.link)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--days",
        type=int,
        default=KEEP_DAYS,
        metavar="N",
        help="how far back to look (default: %(default)s, which is all that is kept)",
    )
    parser.add_argument("--json", action="store_true", help="print JSON, with every link")


def run(args: argparse.Namespace) -> int:
    if args.days < 1:
        raise CondorbotError("--days takes a number from 1 up.")
    path = default_path()
    try:
        path.stat()
    except FileNotFoundError:
        rows, hand_overs = [], []
    except OSError as error:
        raise CondorbotError(f"cannot read {path} ({error.strerror}): run as its owner.") from None
    else:
        with State(path) as state, state.reading() as db:
            since = (time.time() - args.days * DAY,)
            rows = db.execute(_QUESTIONS, since).fetchall()
            hand_overs = db.execute(_HAND_OVERS, since).fetchall()
    figures = _figures([Asked(*row) for row in rows], args.days)
    figures["handed_over"] = [
        {**_listed(at, channel, cause or "(none)", link), "told": bool(told)}
        for at, channel, cause, link, told in hand_overs
    ]
    if args.json:
        print(json.dumps(figures, indent=2))
    elif rows or hand_overs:
        print(_report(figures))
    else:
        print(f"No questions in {path}. If the bot keeps its state elsewhere, set CONDORBOT_STATE.")
    return 0


def _figures(questions: list[Asked], days: int) -> dict[str, Any]:
    causes: dict[str, Counter[str]] = {}
    for each in questions:
        if each.status != "claimed":
            counts = causes.setdefault(each.cause or "(none)", Counter())
            counts.update(asked=1, helped=each.helped, wrong=each.wrong)
    ranked = sorted(causes.items(), key=lambda pair: (-pair[1]["asked"], pair[0]))
    return {
        "days": days,
        "questions": len(questions),
        "waiting": sum(each.status == "claimed" for each in questions),
        "channels": dict(Counter(each.channel for each in questions).most_common()),
        "helped": sum(each.helped for each in questions),
        "wrong": sum(each.wrong for each in questions),
        "causes": [{"cause": cause, **counts} for cause, counts in ranked],
        "unanswered": [each.listed(each.shortfall) for each in questions if each.shortfall],
        "marked_wrong": [each.listed(each.cause or "(none)") for each in questions if each.wrong],
    }


def _report(figures: dict[str, Any]) -> str:
    channels = ", ".join(f"{name} {count}" for name, count in figures["channels"].items())
    waiting = f"; {figures['waiting']} waiting" if figures["waiting"] else ""
    total = f"{figures['questions']} ({channels}){waiting}"
    blocks = [
        f"Questions in the last {figures['days']} days: {total}"
        f"\nFeedback: {figures['helped']} helped, {figures['wrong']} wrong",
        "\n".join(
            "{asked:>5}  {helped:>6}  {wrong:>5}  {cause}".format_map(row)
            for row in [
                {"asked": "Asked", "helped": "Helped", "wrong": "Wrong", "cause": "Cause"},
                *figures["causes"],
            ]
        ),
        _links("Handed over", figures["handed_over"]),
        _links("Could not answer", figures["unanswered"]),
        _links("Marked wrong", figures["marked_wrong"]),
    ]
    return "\n\n".join(filter(None, blocks))


def _listed(at: float, channel: str, why: str, link: str) -> dict[str, str]:
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(at))
    return {"time": when, "channel": channel, "why": why, "link": link}


def _links(heading: str, rows: list[dict[str, Any]]) -> str:
    lines = [
        f"  {row['time']}  {row['channel']}  {row['why']}  {row['link'] or '(no link)'}"
        + ("" if row.get("told", True) else "  (nobody was told)")
        for row in rows[:MOST_LINKS]
    ]
    if len(rows) > MOST_LINKS:
        lines.append(f"  and {len(rows) - MOST_LINKS} older ones, which --json lists")
    return "\n".join([f"{heading}:", *lines]) if rows else ""
