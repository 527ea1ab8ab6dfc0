"""Look at the files that a submit or DAG file names."""

from __future__ import annotations

import codecs
import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from condorbot.errors import InputError
from condorbot.lint.problems import Place, Report
from condorbot.lint.rows import rows_of
from condorbot.paste import MAX_BYTES, decode
from condorbot.paste.decoding import is_blank
from condorbot.regex import regex

_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_ELSEWHERE = regex(r"[A-Za-z][\w+.-]*:|\\\\")


class Disk(NamedTuple):
    """`folders` are those from which the file may be submitted. With none, nothing is looked at."""

    folders: tuple[str, ...] = ()

    def find(self, name: str) -> str:
        paths = (os.path.join(folder, name) for folder in self.folders)
        return next(filter(os.path.exists, paths), "")

    def lacks(self, name: str) -> bool:
        """False where we cannot tell: a URL, a closed folder, or a tree of another machine's."""
        if not self.folders or _ELSEWHERE.match(name):
            return False
        if os.path.isabs(name):
            parts = name.split("/")
            if not os.path.isdir("/".join(parts[: min(3, len(parts) - 1)]) or "/"):
                return False
        return all(_is_absent(os.path.join(folder, name)) for folder in self.folders)

    def within(self, name: str) -> Disk:
        paths = (os.path.join(folder, name) for folder in self.folders)
        return Disk(tuple(filter(os.path.isdir, paths)))


def disk_around(name: str, rows: Sequence[Place]) -> Disk:
    """A file that names `its/own/folder/...` is submitted from above that."""
    own = Path(name).absolute().parent
    ways = {above: f"{own.relative_to(above).as_posix()}/" for above in own.parents[:-1]}
    text = "\n".join(row.text for row in rows)
    folders = [os.path.dirname(name) or ".", "."]
    folders += [str(above) for above, way in ways.items() if way in text]
    return Disk(tuple(dict.fromkeys(folders)))


def _is_absent(path: str) -> bool:
    try:
        os.stat(path)
    except (FileNotFoundError, NotADirectoryError):
        return True
    except (OSError, ValueError):
        pass
    return False


def read_bytes(path: str, most: int = MAX_BYTES + 1) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read(most)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error


def text_of(data: bytes, name: str) -> str:
    if len(data) > MAX_BYTES:
        raise InputError(f"{name}: larger than 25 MB")
    try:
        return decode(data)
    except InputError as error:
        raise InputError(f"{name}: {error}") from error


def rows_in(data: bytes, name: str, report: Report) -> list[Place]:
    """Raises InputError if it is binary or too large."""
    text = text_of(data, name)
    rows = [] if is_blank(text) else rows_of(text, name, report)
    if rows and (data.startswith(_MARKS) or (b"\r" in data.strip() and b"\n" not in data)):
        report.add("file-encoding", rows[0])
    return rows


def named_rows(path: str, report: Report) -> list[Place] | None:
    """None if it cannot be read. A pipe or a device is never opened."""
    if not os.path.isfile(path):
        return None
    try:
        return rows_in(read_bytes(path), os.path.normpath(path), report)
    except InputError:
        return None
