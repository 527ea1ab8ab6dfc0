"""`condorbot scan`"""

from __future__ import annotations

import argparse
import gc
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from datetime import datetime, timedelta
from pathlib import Path

from condorbot import InputError, answer, answer_data, reply_text
from condorbot.channels.cli.options import add_knowledge_options, chosen_knowledge, wants_colour
from condorbot.channels.cli.reading import print_json
from condorbot.errors import CondorbotError
from condorbot.paste import mask
from condorbot.readers.records import job_id
from condorbot.replies.scan_report import problems_text, report_data, report_text
from condorbot.scan import job_lines, scan
from condorbot.scan.second_process import Progress

_UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days", "w": "weeks"}
_AGE = re.compile(r"(\d{1,5}) ?([a-z]+)(?: ago)?")
_BAR_WIDTH = 30


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="+",
        type=Path,
        metavar="PATH",
        help="an event log, a daemon's log, or a folder of them; rotated and packed files too",
    )
    parser.add_argument(
        "--since",
        type=_time,
        metavar="WHEN",
        help="only what happened since then: 30m, 6h, 2d, 2026-03-01 or '2026-03-01 14:00'",
    )
    parser.add_argument("--job", type=_job, metavar="ID", help="answer about one job, as ask would")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print JSON")
    output.add_argument(
        "--paste", action="store_true", help="with --job: print its lines, with secrets masked"
    )
    parser.add_argument(
        "--cores",
        type=int,
        choices=(1, 2),
        default=min(_usable_cores(), 2),
        help="processes that read large logs, on Linux (default here: %(default)s)",
    )
    add_knowledge_options(parser)
    parser.epilog = 'Try: condorbot scan "$(condor_config_val LOG)" --since 1d'


def run(args: argparse.Namespace) -> int:
    if args.paste and not args.job:
        raise CondorbotError("--paste needs --job")
    # A scan makes millions of short-lived objects and next to no cycles.
    thresholds = gc.get_threshold()
    gc.set_threshold(200_000)
    try:
        (_about_job if args.job else _about_all)(args)
    finally:
        # Nor need they be walked through again at exit.
        gc.freeze()
        gc.set_threshold(*thresholds)
    return 0


def _about_all(args: argparse.Namespace) -> None:
    with _progress_bar() as progress:
        report = scan(
            args.paths,
            chosen_knowledge(args),
            since=args.since,
            cores=args.cores,
            progress=progress,
        )
    if args.json:
        print_json(report_data(report))
    else:
        print(report_text(report, colour=wants_colour()))


def _about_job(args: argparse.Namespace) -> None:
    catalog = chosen_knowledge(args)
    with _progress_bar() as progress:
        text, problems = job_lines(
            args.paths, args.job, catalog, since=args.since, cores=args.cores, progress=progress
        )
    if problems:
        print(problems_text(problems), file=sys.stderr)
    if not text:
        period = f" since {args.since:%Y-%m-%d %H:%M}" if args.since else ""
        raise InputError(f"these logs say nothing of job {args.job}{period}")
    if args.paste:
        print(mask(text))
    elif args.json:
        extra = {"jobs": 1, "problems": [asdict(problem) for problem in problems]}
        print_json(answer_data(answer(text, catalog)) | extra)
    else:
        print(reply_text(answer(text, catalog), colour=wants_colour()))


@contextmanager
def _progress_bar() -> Iterator[Progress | None]:
    if not sys.stderr.isatty():
        yield None
        return
    shown = ""

    def draw(done: int, total: int) -> None:
        nonlocal shown
        share = done / (total or 1)
        bar = (
            f"[{'#' * int(share * _BAR_WIDTH):<{_BAR_WIDTH}}] {share:4.0%} of {total / 1e6:,.1f} MB"
        )
        if bar != shown:
            shown = bar
            print(f"\r{bar}", end="", file=sys.stderr, flush=True)

    try:
        yield draw
    finally:
        print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else 1


def _time(text: str) -> datetime:
    if age := _AGE.fullmatch(text.strip().lower()):
        unit = _UNITS.get(age[2][0], "")
        if unit.startswith(age[2]):
            return max(datetime.now() - timedelta(**{unit: int(age[1])}), datetime(1971, 1, 1))
    try:
        when = datetime.fromisoformat(text.strip())
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"{text!r} is no time: write an age, such as 30m, 6h or 2d, or 2026-03-01 14:00"
        ) from None
    return when.astimezone().replace(tzinfo=None) if when.tzinfo else when


def _job(text: str) -> str:
    cluster, proc, *_ = [*text.strip("()").split("."), "0"]
    if not (job := job_id(cluster, proc)):
        raise argparse.ArgumentTypeError(f"{text!r} is no job id: write one such as 1234.0")
    return job
