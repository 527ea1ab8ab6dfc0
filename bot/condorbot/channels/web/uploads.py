"""From the body of a request to the text and files in it. Nothing here touches the disk."""

from __future__ import annotations

import json
from io import BytesIO
from typing import IO
from urllib.parse import parse_qs

from flask import Request
from werkzeug.datastructures import FileStorage
from werkzeug.exceptions import RequestEntityTooLarge

from condorbot.channels.web.answering import Submission
from condorbot.errors import InputError
from condorbot.paste import MAX_BYTES, decode
from condorbot.paste.formats import format_of

# The margin is for a form's own framing, so that the largest paste still fits.
MAX_REQUEST_BYTES = MAX_BYTES + 1024 * 1024
MOST_FILES = 50
MAIL = "message/rfc822"
_JSON_SHAPE = 'send JSON as {"text": "the paste"}, with an optional "name" to greet'


class MemoryRequest(Request):
    """Werkzeug would put any large upload in a temporary file."""

    def _get_file_stream(self, *_: object, **__: object) -> IO[bytes]:
        return BytesIO()


def submission_in(request: Request) -> Submission:
    if request.mimetype == "multipart/form-data":
        return _from_form(request)
    body = request.get_data(cache=False)
    if len(body) > MAX_BYTES:
        raise RequestEntityTooLarge
    if request.is_json:
        return _from_json(body)
    if request.mimetype == MAIL:
        return Submission(files=(("the mail.eml", body),))
    # curl gives every body a form's type, so only one that begins with our fields is a form.
    if request.mimetype.endswith("urlencoded") and body.startswith((b"text=", b"name=")):
        fields = parse_qs(decode(body))
        return Submission(tuple(fields.get("text", [])), name=fields.get("name", [""])[0])
    if format_of("", body) != "text":
        return Submission(files=(("the upload", body),))
    return Submission((decode(body),))


def _from_json(body: bytes) -> Submission:
    try:
        fields = json.loads(body)
    except (ValueError, RecursionError):
        raise InputError(f"the body is not valid JSON: {_JSON_SHAPE}") from None
    if isinstance(fields, dict):
        text, name = fields.get("text"), fields.get("name") or ""
        if isinstance(text, str) and isinstance(name, str):
            return Submission((text,), name=name)
    raise InputError(_JSON_SHAPE)


def _from_form(request: Request) -> Submission:
    # Browsers send every line end as CRLF, which the check would report as the paste's own.
    texts = tuple(text.replace("\r\n", "\n") for text in request.form.getlist("text"))
    files = tuple((_file_name(file), file.read()) for _, file in request.files.items(multi=True))
    return Submission(texts, files, request.form.get("name", ""))


def _file_name(file: FileStorage) -> str:
    name = file.filename or "the file"
    return f"{name}.eml" if file.mimetype == MAIL and not name.lower().endswith(".eml") else name
