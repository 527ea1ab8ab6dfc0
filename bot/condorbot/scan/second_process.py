"""Sift all the logs in order, with a second process taking a share of the blocks if asked."""

from __future__ import annotations

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import compress, cycle
from typing import TYPE_CHECKING

from condorbot.readers.records import EVENT_LOG
from condorbot.scan.blocks import blocks, complaint
from condorbot.scan.columns import Batch, Sifter
from condorbot.scan.log_files import ROTATED, Shelf, Source

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

# Bytes done, and bytes in all, as they lie on disk.
Progress = Callable[[int, int], None]
# Whether the helper sifts each block in turn. It takes more, since it keeps no ledger.
_HELPERS_TURNS = (False, True, True, False, True)
_BYTES_AHEAD = 1024 * 1024


def batches(
    shelf: Shelf, sifter: Sifter, *, helped: bool, progress: Progress | None
) -> Iterator[tuple[int, Batch]]:
    """Each with its source's number. Both processes read every block, which costs little."""
    total = sum(source.size for source in shelf.sources)
    with _helper(shelf, sifter, wanted=helped) as from_helper:
        for theirs, (number, done, offset, block) in zip(cycle(_HELPERS_TURNS), _blocks(shelf)):
            batch = from_helper(number, offset, len(block)) if theirs else None
            yield number, batch or sifter.sift(shelf.sources[number], offset, block)
            if progress:
                progress(min(done, total), total)


def _blocks(shelf: Shelf) -> Iterator[tuple[int, int, int, bytes]]:
    done = 0
    for number, source in enumerate(shelf.sources):
        report = partial(shelf.report, source.path)
        try:
            with source.path.open("rb") as file:
                for offset, block in blocks(file, source.opener, _closer(source), report):
                    if not source.is_in(file):
                        break
                    yield number, done + file.tell(), offset, block
                if not source.is_in(file):
                    report(ROTATED)
        except OSError as error:
            report(complaint(error))
        done += source.size


def _closer(source: Source) -> bytes:
    if source.log != EVENT_LOG:
        return b""
    return {b"\n<c>": b"\n</c>", b"\n{": b"\n}"}.get(source.opener, b"\n...")


Receiver = Callable[[int, int, int], Batch | None]


@contextmanager
def _helper(shelf: Shelf, sifter: Sifter, *, wanted: bool) -> Iterator[Receiver]:
    """If the helper dies, or a growing log shows it other blocks, the work is done here."""
    # Forking saves loading the knowledge again, and is safe only on Linux.
    if not wanted or sys.platform != "linux":
        yield lambda *_: None
        return
    import fcntl
    import multiprocessing

    context = multiprocessing.get_context("fork")
    try:
        ours, theirs = context.Pipe(duplex=False)
        with suppress(OSError):
            fcntl.fcntl(ours.fileno(), fcntl.F_SETPIPE_SZ, _BYTES_AHEAD)
        process = context.Process(target=_help, args=(shelf, sifter, ours, theirs), daemon=True)
        process.start()
        theirs.close()
    except OSError:
        yield lambda *_: None
        return
    in_step = True

    def receive(number: int, offset: int, size: int) -> Batch | None:
        nonlocal in_step
        if in_step:
            with suppress(EOFError, OSError):
                sent: tuple[int, Batch] = ours.recv()
                its_number, batch = sent
                if (its_number, batch.offset, batch.size) == (number, offset, size):
                    return batch
        in_step = False
        return None

    try:
        yield receive
    finally:
        process.kill()
        process.join()
        ours.close()


def _help(shelf: Shelf, sifter: Sifter, unused: Connection, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # With the reading end closed here, the helper ends if the scan is killed.
    unused.close()
    with suppress(BrokenPipeError):
        for number, _, offset, block in compress(_blocks(shelf), cycle(_HELPERS_TURNS)):
            pipe.send((number, sifter.sift(shelf.sources[number], offset, block)))
