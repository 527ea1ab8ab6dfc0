"""The one reader of what people send: text, archives, mail, PDFs and pictures, however nested.

The readers of each format are imported when they are met, since most questions need none.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from condorbot.errors import InputError
from condorbot.paste import MAX_BYTES, decode, decoding, mask
from condorbot.paste.formats import format_of, start_of_mail
from condorbot.paste.parts import Form, Part, Role
from condorbot.paste.unread import EMPTY, NOT_TEXT, TOO_LARGE, Unread, UnreadableError

if TYPE_CHECKING:
    from email.message import Message

    from condorbot.paste.archives import Member

MOST_FILES = 200
MOST_PICTURES = 5
DEEPEST_NESTING = 6
LONGEST_NAME = 80
# The engine reads this much in a fraction of a second.
QUICK_BYTES = 256 * 1024
_BETWEEN_PARTS = 3


class SlowError(Exception):
    """This is more than may be read where small questions are waiting."""


class _Place(NamedTuple):
    name: str
    role: Role
    turn: int
    depth: int = 0

    def inside(self, name: str) -> _Place:
        return self._replace(name="/".join(filter(None, [self.name, name])), depth=self.depth + 1)


class Unpacker:
    """Gathers one question's parts within one allowance, which goes to what is added first.

    A file is read whole or not at all, since half a log misleads; `unread` has the others.
    `holds_logs` tells a log from a signature, and `ours` marks the bot's own letter in a quotation.
    A `quick` one raises SlowError rather than take on much.
    """

    def __init__(
        self, holds_logs: Callable[[str], bool], ours: Sequence[str] = (), *, quick: bool = False
    ) -> None:
        self.unread: list[Unread] = []
        self.author = ""
        self._holds_logs, self._ours, self._quick = holds_logs, ours, quick
        self._kept: list[tuple[tuple[int, int], Part]] = []
        self._room = MAX_BYTES + _BETWEEN_PARTS
        # Unpacking is paid for even when it fails, so that many bombs cost no more than a few.
        self._effort = 3 * MAX_BYTES
        self._handled = self._files = self._pictures = 0

    @property
    def parts(self) -> list[Part]:
        """Oldest first, with turns that count from 0."""
        turns = {when: turn for turn, when in enumerate(sorted({when for when, _ in self._kept}))}
        numbered = (part._replace(turn=turns[when]) for when, part in self._kept)
        return sorted(numbered, key=lambda part: part.turn)

    def add_text(self, text: str, role: Role = "asker", turn: int = 0) -> None:
        """What was typed or pasted. Raises InputError if there is no room for it."""
        self._count(len(text))
        try:
            self._text(text, _Place("", role, turn), "message")
        except UnreadableError:
            raise InputError(decoding.TOO_LARGE) from None

    def add_file(self, name: str, data: bytes, role: Role = "asker", turn: int = 0) -> None:
        self._count(len(data))
        self._file(lambda: data, _Place(name or "a file", role, turn))

    def add_mail(self, message: Message, role: Role = "asker", turn: int = 0) -> None:
        """Raises InputError if the mail itself, rather than an attachment, cannot be read."""
        from condorbot.paste.mail.reading import size_of

        self._count(size_of(message))
        try:
            self._mail(message, _Place("", role, turn))
        except UnreadableError:
            raise InputError(decoding.TOO_LARGE) from None

    def _file(self, read: Callable[[], bytes], place: _Place, *, packed: bool = False) -> None:
        before = len(self._kept), len(self.unread)
        try:
            self._files += 1
            if self._files > MOST_FILES:
                raise UnreadableError(f"past the {MOST_FILES} files that I read")
            self._open(read(), place)
            # An archive of a job's files nearly always has an empty one.
            if before == (len(self._kept), len(self.unread)) and not packed:
                raise UnreadableError(EMPTY)
        except UnreadableError as error:
            self.unread.append(Unread(_shown(place.name), str(error)))

    def _open(self, data: bytes, place: _Place) -> None:
        if place.depth > DEEPEST_NESTING:
            raise UnreadableError("packed too many times over")
        kind = format_of(place.name, data)
        if kind == "archive":
            self._archive(data, place)
        elif kind == "mail":
            self._saved_mail(data, place)
        elif len(data) > MAX_BYTES:
            raise UnreadableError(TOO_LARGE)
        elif kind != "text":
            self._drawn(data, place, is_picture=kind == "picture")
        elif (text := _decoded(data)).strip("\ufeff \t\r\n"):
            self._text(text, place, "file")

    def _archive(self, data: bytes, place: _Place) -> None:
        from condorbot.paste.archives import members

        if len(data) > MAX_BYTES:
            raise UnreadableError(TOO_LARGE)
        for member in members(data):
            if self._files >= MOST_FILES:
                raise UnreadableError(f"read only as far as {MOST_FILES} files")
            self._file(partial(self._unpacked, member), place.inside(member.name), packed=True)

    def _unpacked(self, member: Member) -> bytes:
        most = max(min(self._room, self._effort), 0)
        data = member.read((min(most, QUICK_BYTES) if self._quick else most) + 1)
        self._effort -= len(data)
        self._count(len(data))
        if len(data) > most:
            raise UnreadableError(TOO_LARGE)
        return data

    def _drawn(self, data: bytes, place: _Place, *, is_picture: bool) -> None:
        if self._quick:
            raise SlowError
        self._pictures += 1
        if self._pictures > MOST_PICTURES:
            raise UnreadableError(f"past the {MOST_PICTURES} pictures and PDFs that I read")
        if is_picture:
            from condorbot.paste.pictures import picture_text

            self._keep(Part(picture_text(data), form="picture"), place)
        else:
            from condorbot.paste.pdf import pdf_text

            self._keep(Part(pdf_text(data), form="file"), place)

    def _text(self, text: str, place: _Place, form: Form) -> None:
        start = start_of_mail(text) if place.role != "bot" else None
        if start is None:
            self._keep(Part(text, form=form), place)
        else:
            self._keep(Part(text[:start], form=form), place)
            self._saved_mail(text[start:].encode(errors="replace"), place)

    def _saved_mail(self, data: bytes, place: _Place) -> None:
        from condorbot.paste.mail import headers

        try:
            message = headers.parse(data)
            self._mail(message, place)
        except InputError:
            if not place.name:
                raise
            raise UnreadableError("not a mail that I can read; save it as .eml") from None
        # Words typed below a pasted source.
        self._keep(Part(message.epilogue or ""), place)

    def _mail(self, message: Message, place: _Place) -> None:
        from condorbot.paste.mail.reading import read_mail

        mail = read_mail(message, self._holds_logs, self._ours)
        self.author = self.author or mail.author
        for part in mail.parts:
            self._keep(part, place)
        attached = place._replace(name="")
        for name, data in mail.files:
            self._file(partial(bytes, data), attached.inside(name))
        for name, forwarded in mail.forwarded:
            self._files += 1
            if place.depth < DEEPEST_NESTING and self._files <= MOST_FILES:
                self._mail(forwarded, attached.inside(name))
            else:
                self.unread.append(Unread(_shown(name or "a forwarded mail"), "nested too deeply"))

    def _keep(self, part: Part, place: _Place) -> None:
        if not part.text or part.text.isspace():
            return
        size = len(part.text) + _BETWEEN_PARTS
        if size > self._room:
            raise UnreadableError(TOO_LARGE)
        self._room -= size
        # A mail's lines are not those of the file that it was saved in.
        name = _shown(place.name) if part.form in ("file", "picture") else ""
        role = place.role if part.role == "asker" else part.role
        self._kept.append(((place.turn, part.turn), part._replace(name=name, role=role)))

    def _count(self, size: int) -> None:
        self._handled += size
        if self._quick and self._handled > QUICK_BYTES:
            raise SlowError


def _decoded(data: bytes) -> str:
    try:
        return decode(data)
    except InputError:
        raise UnreadableError(NOT_TEXT) from None


def _shown(name: str) -> str:
    return " ".join(mask(name[-10 * LONGEST_NAME :]).split())[-LONGEST_NAME:]
