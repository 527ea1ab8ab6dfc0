"""From the body of a request to the text and files in it. Nothing here touches the disk."""

from __future__ import annotations

import json
import re
from io import BytesIO
from typing import IO
from urllib.parse import parse_qs

from flask import Request
from werkzeug.datastructures import FileStorage
from werkzeug.exceptions import RequestEntityTooLarge

from condorbot.channels.web.answering import Message, Submission
from condorbot.errors import InputError
from condorbot.paste import MAX_BYTES, decode
from condorbot.paste.formats import format_of

# The margin is for a form's own framing, so that the largest paste still fits.
MAX_REQUEST_BYTES = MAX_BYTES + 1024 * 1024
MOST_FILES = 50
MOST_EARLIER = 50
MOST_FORM_PARTS = MOST_FILES + 2 * (MOST_EARLIER + 1)
MAIL = "message/rfc822"
_JSON_SHAPE = (
    'send JSON as {"text": "the paste"}, with an optional "name" to greet, and any "earlier" '
    'messages as a list of {"text": "...", "reply": "..."}'
)
_EARLIER_FIELD = re.compile(r"earlier-([0-9]{1,4})-(?:text|file|reply)")


class MemoryRequest(Request):
    """Werkzeug would put any large upload in a temporary file."""

    def _get_file_stream(self, *_: object, **__: object) -> IO[bytes]:
        return BytesIO()


def submission_in(request: Request) -> Submission:
    submission = _read(request)
    if len(submission.earlier) > MOST_EARLIER:
        raise InputError(f"a conversation may have {MOST_EARLIER} earlier messages: start anew")
    if sum(len(each.files) for each in (submission.newest, *submission.earlier)) > MOST_FILES:
        raise RequestEntityTooLarge
    return submission


def _read(request: Request) -> Submission:
    if request.mimetype == "multipart/form-data":
        return _from_form(request)
    body = request.get_data(cache=False)
    if len(body) > MAX_BYTES:
        raise RequestEntityTooLarge
    if request.is_json:
        return _from_json(body)
    if request.mimetype == MAIL:
        return Submission(Message(files=(("the mail.eml", body),)))
    # curl gives every body a form's type, so only one that begins with our fields is a form.
    if request.mimetype.endswith("urlencoded") and body.startswith((b"text=", b"name=")):
        fields = parse_qs(decode(body))
        return Submission(Message(tuple(fields.get("text", []))), fields.get("name", [""])[0])
    if format_of("", body) != "text":
        return Submission(Message(files=(("the upload", body),)))
    return Submission(Message((decode(body),)))


def _from_json(body: bytes) -> Submission:
    try:
        fields = json.loads(body)
    except (ValueError, RecursionError):
        raise InputError(f"the body is not valid JSON: {_JSON_SHAPE}") from None
    newest = _json_message(fields)
    name, earlier = fields.get("name") or "", fields.get("earlier") or []
    if not isinstance(name, str) or not isinstance(earlier, list):
        raise InputError(_JSON_SHAPE)
    return Submission(newest, name, tuple(map(_json_message, earlier)))


def _json_message(fields: object) -> Message:
    if isinstance(fields, dict):
        text, reply = fields.get("text"), fields.get("reply") or ""
        if isinstance(text, str) and isinstance(reply, str):
            return Message((text,), reply=reply)
    raise InputError(_JSON_SHAPE)


def _from_form(request: Request) -> Submission:
    named = filter(None, map(_EARLIER_FIELD.fullmatch, [*request.form, *request.files]))
    prefixes = [f"earlier-{number}-" for number in sorted({each[1] for each in named}, key=int)]
    earlier = (_form_message(request, each, [f"{each}file"]) for each in prefixes)
    other_files = [field for field in request.files if not _EARLIER_FIELD.fullmatch(field)]
    newest = _form_message(request, "", other_files)
    return Submission(newest, request.form.get("name", ""), tuple(earlier))


def _form_message(request: Request, prefix: str, file_fields: list[str]) -> Message:
    texts = tuple(map(_as_typed, request.form.getlist(f"{prefix}text")))
    files = (file for field in file_fields for file in request.files.getlist(field))
    reply = _as_typed(request.form.get(f"{prefix}reply", ""))
    return Message(texts, tuple((_file_name(file), file.read()) for file in files), reply)


def _as_typed(field: str) -> str:
    """Browsers send every line end as CRLF, which the check would report as the paste's own."""
    return field.replace("\r\n", "\n")


def _file_name(file: FileStorage) -> str:
    name = file.filename or "the file"
    return f"{name}.eml" if file.mimetype == MAIL and not name.lower().endswith(".eml") else name
