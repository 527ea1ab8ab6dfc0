"""`condorbot mail`: watch an IMAP mailbox."""

from __future__ import annotations

import argparse
import sys

from condorbot.channels.mail.options import MailOptions
from condorbot.channels.mail.smtp import check_smtp
from condorbot.channels.settings import chosen_settings
from condorbot.channels.watching import ServerError, add_watch_options, watch


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_watch_options(parser)


def run(args: argparse.Namespace) -> int:
    from condorbot.channels.mail.answering import Writer
    from condorbot.channels.mail.watcher import MailWatcher

    settings = chosen_settings(args)
    options = settings.section("mail", MailOptions)
    if not options.address or not options.imap_host:
        raise settings.mistake("[mail] needs `address` and `imap_host`")
    writer = Writer.for_site(settings, options.own_addresses)
    if options.lists:
        try:
            check_smtp(options)
        except ServerError as error:
            print(f"condorbot: {error}; questions get drafts until it is back", file=sys.stderr)
    return watch(
        lambda state: MailWatcher(options, writer, state),
        options.address.lower(),
        options.poll_seconds,
        once=args.once,
    )
