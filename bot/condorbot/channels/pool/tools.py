"""Run HTCondor's query tools: no shell, no input, and limits on time and output."""

from __future__ import annotations

import shutil
import subprocess
from dataclasses import dataclass

from condorbot.channels.pool.waiting import within
from condorbot.errors import CondorbotError, InputError
from condorbot.paste import MAX_BYTES, decode, mask

_BLOCK = 1 << 16
_LONGEST_COMPLAINT = 200


@dataclass(frozen=True, slots=True)
class Output:
    """What a tool printed, on either stream. `trouble` says why that is not all, if it is not."""

    text: str
    trouble: str = ""


def run_tool(name: str, *arguments: str, seconds: float) -> Output:
    program = shutil.which(name)
    if not program:
        raise CondorbotError(
            f"{name} is not on your PATH: run this on an HTCondor access point, "
            "or give the job's log to `condorbot ask --file`"
        )
    try:
        process = subprocess.Popen(
            [program, *arguments],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            bufsize=0,
        )
    except OSError as error:
        raise CondorbotError(f"cannot run {program}: {error.strerror}") from error
    printed = bytearray()
    status, trouble = None, f"{name} printed too much"
    try:
        status = within(seconds, lambda: _drain(process, printed))
    except TimeoutError:
        trouble = f"{name} did not finish in {seconds:g} s"
    finally:
        process.kill()
        process.wait()
    try:
        text = decode(bytes(printed[:MAX_BYTES])).replace("\r\n", "\n")
    except InputError:
        return Output("", f"{name} printed something that is not text")
    if status is None:
        return Output(text, trouble)
    return Output(text, f"{name} failed: {_complaint(text, status)}" if status else "")


def _drain(process: subprocess.Popen[bytes], printed: bytearray) -> int | None:
    """The exit status, or None if the tool has more to print than is wanted."""
    assert process.stdout
    with process.stdout as stream:
        while block := stream.read(_BLOCK):
            printed += block
            if len(printed) > MAX_BYTES:
                return None
    return process.wait()


def _complaint(text: str, status: int) -> str:
    """The first paragraph; the rest is general advice."""
    first = " ".join(mask(text.strip().partition("\n\n")[0][:_BLOCK]).split())
    return first[:_LONGEST_COMPLAINT] or f"exit status {status}"
