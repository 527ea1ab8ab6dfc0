"""From the body of a request to the question in it. Nothing here touches the disk."""

from __future__ import annotations

import json
from io import BytesIO
from typing import IO
from urllib.parse import parse_qs

from flask import Request
from werkzeug.datastructures import FileStorage
from werkzeug.exceptions import RequestEntityTooLarge

from condorbot.catalog import Catalog
from condorbot.channels.mail.attachments import Attachments
from condorbot.channels.mail.reading import Question, read_question
from condorbot.errors import InputError
from condorbot.paste import MAX_BYTES, decode, mask

# The margin is for a form's own framing, so that the largest paste still fits.
MAX_REQUEST_BYTES = MAX_BYTES + 1024 * 1024
MOST_FILES = 50
MAIL = "message/rfc822"
_JSON_SHAPE = 'send JSON as {"text": "the paste"}, with an optional "name" to greet'


class MemoryRequest(Request):
    """Werkzeug would put any large upload in a temporary file."""

    def _get_file_stream(self, *_: object, **__: object) -> IO[bytes]:
        return BytesIO()


def question_in(request: Request, knowledge: Catalog) -> Question:
    if request.mimetype == "multipart/form-data":
        return _from_form(request, knowledge)
    body = request.get_data(cache=False)
    if len(body) > MAX_BYTES:
        raise RequestEntityTooLarge
    if request.is_json:
        return _from_json(body)
    if request.mimetype == MAIL:
        return read_question(body, knowledge)
    # curl gives every body a form's type, so only one that begins with our fields is a form.
    if request.mimetype.endswith("urlencoded") and body.startswith((b"text=", b"name=")):
        fields = parse_qs(decode(body))
        return Question("\n\n".join(fields.get("text", [])), fields.get("name", [""])[0])
    return Question(decode(body), "")


def _from_json(body: bytes) -> Question:
    try:
        fields = json.loads(body)
    except (ValueError, RecursionError):
        raise InputError(f"the body is not valid JSON: {_JSON_SHAPE}") from None
    if isinstance(fields, dict):
        text, name = fields.get("text"), fields.get("name") or ""
        if isinstance(text, str) and isinstance(name, str):
            return Question(text, name)
    raise InputError(_JSON_SHAPE)


def _from_form(request: Request, knowledge: Catalog) -> Question:
    """The typed text, then each file in turn, as one paste."""
    # Browsers send every line end as CRLF, which the check would report as the paste's own.
    parts = [Question(text.replace("\r\n", "\n"), "") for text in request.form.getlist("text")]
    logs = Attachments(MAX_REQUEST_BYTES)
    for _, file in request.files.items(multi=True):
        parts.append(_from_file(file, logs, knowledge))
        if sum(len(part.text) for part in parts) > MAX_BYTES:
            raise RequestEntityTooLarge
    names = (request.form.get("name", ""), *(part.name for part in parts))
    return Question(
        "\n\n".join(part.text for part in parts if part.text.strip()),
        next(filter(None, names), ""),
        tuple(name for part in parts for name in part.unread),
    )


def _from_file(file: FileStorage, logs: Attachments, knowledge: Catalog) -> Question:
    name, data = mask(file.filename or "the file"), file.read()
    if file.mimetype == MAIL or name.lower().endswith((".eml", ".msg")):
        try:
            return read_question(data, knowledge)
        except InputError as error:
            raise InputError(f"{name}: {error}") from None
    before = len(logs.texts)
    logs.add(name, data)
    if logs.unread:
        raise InputError(f"cannot read {logs.unread[0]}: send an excerpt as text")
    if data and len(logs.texts) == before:
        raise InputError(f"cannot read {name}: it is not text, a mail or an archive of logs")
    return Question("\n\n".join(logs.texts[before:]), "")
