"""`condorbot rt`: watch Request Tracker queues."""

from __future__ import annotations

import argparse

from condorbot.channels.settings import chosen_settings, secret
from condorbot.channels.tracker.options import TOKEN, TrackerOptions
from condorbot.channels.watching import add_watch_options, watch


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_watch_options(parser)


def run(args: argparse.Namespace) -> int:
    from condorbot.channels.mail.answering import Writer
    from condorbot.channels.tracker.watcher import TrackerWatcher

    settings = chosen_settings(args)
    options, token = settings.section("rt", TrackerOptions), secret(TOKEN)
    writer = Writer.for_site(settings)
    return watch(
        lambda state: TrackerWatcher(options, token, writer, state),
        options.home,
        options.poll_seconds,
        once=args.once,
    )
