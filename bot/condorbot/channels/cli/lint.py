"""`condorbot lint`"""

from __future__ import annotations

import argparse
import json
import sys
from dataclasses import asdict

from condorbot.catalog.lint_tables import lint_checks
from condorbot.errors import InputError
from condorbot.lint import Problem, lint_file
from condorbot.lint.linting import lint_bytes
from condorbot.lint.problems import printable
from condorbot.paste import MAX_BYTES
from condorbot.replies.lint_report import lint_report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="a submit or DAG file, or - for standard input"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument(
        "--no-disk", action="store_true", help="look at none of the files that they name"
    )
    parser.add_argument(
        "--ignore",
        action="extend",
        type=_check_ids,
        default=[],
        metavar="ID[,ID]",
        help="leave out these checks",
    )
    parser.epilog = "Exits 0 if all are sound, 1 if there is a problem, 2 if one cannot be read."


def _check_ids(text: str) -> list[str]:
    ids = text.split(",")
    if unknown := [each for each in ids if each not in lint_checks()]:
        raise argparse.ArgumentTypeError(f"there is no check {unknown[0]!r}")
    return ids


def run(args: argparse.Namespace) -> int:
    found: dict[Problem, None] = {}
    checked, unreadable = [], []
    for name in args.files:
        try:
            found |= dict.fromkeys(_problems_in(name, use_disk=not args.no_disk))
            checked.append(name)
        except InputError as error:
            unreadable.append({"file": name, "why": str(error)})
            print(f"condorbot: {printable(str(error))}", file=sys.stderr)
    problems = [problem for problem in found if problem.id not in args.ignore]
    if args.json:
        data = {"checked": checked, "unreadable": unreadable, "problems": [*map(asdict, problems)]}
        print(json.dumps(data, indent=2))
    elif checked:
        print(lint_report(problems, checked))
    return 2 if unreadable else 1 if problems else 0


def _problems_in(name: str, *, use_disk: bool) -> list[Problem]:
    if name != "-":
        return lint_file(name, use_disk=use_disk)
    data = sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
    return lint_bytes(data, name, use_disk=use_disk)
