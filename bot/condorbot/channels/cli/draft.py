"""`condorbot draft`: write the reply to a mail, or to each question in an mbox."""

from __future__ import annotations

import argparse
import gzip
import sys
import zlib
from collections.abc import Iterator
from contextlib import nullcontext
from itertools import chain, islice
from pathlib import Path
from typing import IO, cast

from condorbot.channels.cli.options import add_knowledge_options
from condorbot.channels.mail.mbox import split_mails
from condorbot.channels.mail.options import MailOptions
from condorbot.channels.settings import chosen_settings
from condorbot.errors import CondorbotError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        default="-",
        metavar="FILE",
        help="a saved mail (.eml) or an mbox, which may be gzipped (default: standard input)",
    )
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        metavar="FOLDER",
        help="where to put the drafts (default: print one mail's draft; an mbox's go in drafts/)",
    )
    add_knowledge_options(parser)


def run(args: argparse.Namespace) -> int:
    from condorbot.channels.mail.answering import Writer
    from condorbot.channels.mail.drafting import Drafter

    if args.file == "-" and sys.stdin.isatty():
        raise CondorbotError("name a saved mail or an mbox, or pipe one in")
    settings = chosen_settings(args)
    options = settings.section("mail", MailOptions)
    writer = Writer.for_site(settings, options.own_addresses)
    drafter = Drafter(writer, options)
    mails = _mails(args.file)
    opening = list(islice(mails, 2))
    if len(opening) == 1 and not args.output and ".mbox" not in Path(args.file).suffixes:
        sys.stdout.buffer.write(drafter.draft(opening[0]))
        return 0
    folder = args.output or Path("drafts")
    outcomes = drafter.fill(folder, chain(opening, mails))
    for problem in outcomes.problems:
        print(f"condorbot: {problem}", file=sys.stderr)
    print(f"Wrote {outcomes.written} draft{'s' * (outcomes.written != 1)} in {folder}.")
    for reason, count in outcomes.skipped.most_common():
        print(f"Skipped {count}: {reason}.")
    return 1 if outcomes.problems else 0


def _mails(name: str) -> Iterator[bytes]:
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else open(name, "rb") as stream:
            if name.endswith(".gz"):
                yield from split_mails(cast(IO[bytes], gzip.GzipFile(fileobj=stream)))
            else:
                yield from split_mails(stream)
    except (OSError, EOFError, zlib.error) as error:
        raise CondorbotError(
            f"cannot read {name}: {getattr(error, 'strerror', 0) or error}"
        ) from None
