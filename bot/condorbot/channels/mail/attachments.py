"""The text of attached logs, packed or not, within one allowance for the whole mail."""

from __future__ import annotations

import tarfile
import zipfile
from contextlib import suppress
from io import BytesIO
from typing import Protocol

from condorbot import paste
from condorbot.compression import DAMAGE, DECOMPRESSORS
from condorbot.errors import InputError

MOST_FILES = 200
DEEPEST_PACKING = 3


class _Readable(Protocol):
    def read(self, size: int, /) -> bytes: ...


# Zip raises RuntimeError for a password, and its subclass for an unknown method.
_DAMAGE = (*DAMAGE, ValueError, RuntimeError, tarfile.TarError, zipfile.BadZipFile)


class _TooLargeError(Exception):
    pass


class Attachments:
    """A file is read whole or not at all: half a log misleads. `unread` names the others."""

    def __init__(self, allowance: int) -> None:
        self.texts: list[str] = []
        self.unread: list[str] = []
        self._room = allowance
        # Unpacking is paid for even when it fails, so that many bombs cost no more than a few.
        self._effort = DEEPEST_PACKING * allowance
        self._files = 0

    def add(self, name: str, data: bytes) -> None:
        try:
            texts = self._unpacked(data, 0)
            size = sum(len(text.encode()) + 2 for text in texts)
            if size > self._room:
                raise _TooLargeError
        except _TooLargeError:
            self.unread.append(f"{name} (too large)")
        except _DAMAGE:
            self.unread.append(f"{name} (damaged or locked)")
        else:
            self._room -= size
            self.texts += texts

    def _unpacked(self, data: bytes, depth: int) -> list[str]:
        self._files += 1
        if self._files > MOST_FILES or depth > DEEPEST_PACKING or len(data) > paste.MAX_BYTES:
            raise _TooLargeError
        members = self._members(data)
        if members is not None:
            return [text for member in members for text in self._unpacked(member, depth + 1)]
        with suppress(InputError):  # A picture or a program.
            return [paste.decode(data)]
        return []

    def _members(self, data: bytes) -> list[bytes] | None:
        for magic, opened in DECOMPRESSORS.items():
            if data.startswith(magic):
                return [self._taken(opened(BytesIO(data)))]
        if data.startswith(b"PK\x03\x04"):
            with zipfile.ZipFile(BytesIO(data)) as archive:
                if {"[Content_Types].xml", "mimetype"} & set(archive.namelist()):
                    return []  # An office document.
                files = [each for each in archive.infolist() if not each.is_dir()]
                return [self._taken(archive.open(each)) for each in files[: MOST_FILES + 1]]
        if data[257:262] == b"ustar" and b"\0" in data[:257]:
            with tarfile.open(fileobj=BytesIO(data), mode="r:") as tar:
                streams = (tar.extractfile(each) for each in tar if each.isfile())
                return [self._taken(stream) for stream in streams if stream]
        return None

    def _taken(self, stream: _Readable) -> bytes:
        most = max(min(self._room, self._effort), 0)
        data = stream.read(most + 1)
        self._effort -= len(data)
        if len(data) > most:
            raise _TooLargeError
        return data
