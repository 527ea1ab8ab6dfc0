"""`condorbot stats`: what was asked on every channel, the feedback, and what went unanswered."""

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
        return "undetermined" if self.category == "undetermined" else ""

    def listed(self, why: str) -> dict[str, str]:
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(self.at))
        return {"time": when, "channel": self.channel, "why": why, "link": self.link}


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
        rows = []
    except OSError as error:
        raise CondorbotError(f"cannot read {path} ({error.strerror}): run as its owner.") from None
    else:
        with State(path) as state, state.reading() as db:
            rows = db.execute(_QUESTIONS, (time.time() - args.days * DAY,)).fetchall()
    figures = _figures([Asked(*row) for row in rows], args.days)
    if args.json:
        print(json.dumps(figures, indent=2))
    elif rows:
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
        _links("Could not answer", figures["unanswered"]),
        _links("Marked wrong", figures["marked_wrong"]),
    ]
    return "\n\n".join(filter(None, blocks))


def _links(heading: str, rows: list[dict[str, str]]) -> str:
    lines = [
        f"  {row['time']}  {row['channel']}  {row['why']}  {row['link'] or '(no link)'}"
        for row in rows[:MOST_LINKS]
    ]
    if len(rows) > MOST_LINKS:
        lines.append(f"  and {len(rows) - MOST_LINKS} older ones, which --json lists")
    return "\n".join([f"{heading}:", *lines]) if rows else ""
