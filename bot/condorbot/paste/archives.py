"""The files inside gz, bz2, xz, zip and tar."""

from __future__ import annotations

import re
import tarfile
import zipfile
from collections.abc import Iterator
from io import BytesIO
from typing import Protocol

from condorbot.compression import DAMAGE, DECOMPRESSORS
from condorbot.paste.formats import ZIP
from condorbot.paste.unread import DAMAGED, NOT_TEXT, UnreadableError

# Zip raises RuntimeError for a password.
_DAMAGE = (*DAMAGE, ValueError, RuntimeError, tarfile.TarError, zipfile.BadZipFile)
_OFFICE_FILES = {"[Content_Types].xml", "mimetype"}
_ADDED_BY_MACOS = re.compile(r"(?:^|/)(?:__MACOSX/|\._|\.DS_Store$)")


class _Readable(Protocol):
    def read(self, size: int, /) -> bytes: ...


class Member:
    """`name` is empty for the one file in a gz, bz2 or xz."""

    def __init__(self, name: str, stream: _Readable) -> None:
        self.name, self._stream = name, stream

    def read(self, most: int) -> bytes:
        try:
            return self._stream.read(most)
        except _DAMAGE:
            raise UnreadableError(DAMAGED) from None


def members(data: bytes) -> Iterator[Member]:
    """Nothing is unpacked until a member is read."""
    for magic, opened in DECOMPRESSORS.items():
        if data.startswith(magic):
            return iter([Member("", opened(BytesIO(data)))])
    return _zipped(data) if data.startswith(ZIP) else _tarred(data)


def _zipped(data: bytes) -> Iterator[Member]:
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            if _OFFICE_FILES.intersection(archive.namelist()):
                raise UnreadableError(NOT_TEXT)
            for each in archive.infolist():
                # The library unpacks the other methods without a bound, whatever is asked for.
                if each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise UnreadableError("zipped by an unusual method")
                if not (each.filename.endswith("/") or _ADDED_BY_MACOS.search(each.filename)):
                    yield Member(each.filename, archive.open(each))
    except _DAMAGE:
        raise UnreadableError(DAMAGED) from None


def _tarred(data: bytes) -> Iterator[Member]:
    try:
        with tarfile.open(fileobj=BytesIO(data), mode="r:") as archive:
            for each in archive:
                wanted = each.isfile() and not _ADDED_BY_MACOS.search(each.name)
                if wanted and (stream := archive.extractfile(each)):
                    yield Member(each.name.removeprefix("./"), stream)
    except _DAMAGE:
        raise UnreadableError(DAMAGED) from None
