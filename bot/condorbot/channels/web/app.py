"""The routes of the desk and its API."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from flask import Flask, Response, jsonify, make_response, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from condorbot.catalog import Catalog
from condorbot.catalog.pages import page
from condorbot.channels.apart import place_of
from condorbot.channels.web.access import guard
from condorbot.channels.web.answering import Answerer, BusyError, Result
from condorbot.channels.web.library import Library
from condorbot.channels.web.listing import place, unread_ranges
from condorbot.channels.web.opinions import add_opinion_routes
from condorbot.channels.web.prose import as_sentence, is_web_link, with_code
from condorbot.channels.web.samples import samples
from condorbot.channels.web.timeline import chart
from condorbot.channels.web.uploads import (
    MAX_REQUEST_BYTES,
    MOST_FILES,
    MOST_FORM_PARTS,
    MemoryRequest,
    submission_in,
)
from condorbot.errors import InputError
from condorbot.model import Answer
from condorbot.paste import MAX_BYTES
from condorbot.replies.data import answer_data
from condorbot.replies.outline import outline
from condorbot.replies.text import reply_text

if TYPE_CHECKING:
    from condorbot.channels.consultant import Consultant

BUSY = "the desk is busy with other large files or slow questions: try again in a minute"
TOO_LARGE = (
    f"that is more than {MAX_BYTES >> 20} MB or {MOST_FILES} files: send an excerpt, or use "
    "`condorbot scan` on whole logs"
)
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def create_app(
    knowledge: Catalog,
    *,
    token: str = "",
    signature: str = "",
    staff: str = "",
    count: Callable[[Answer], None] | None = None,
    consultant: Consultant | None = None,
) -> Flask:
    """With no token it answers only requests that are addressed to loopback.

    `count` is given each answer, other than those to the page's own examples.
    """
    app = Flask(__name__)
    app.request_class = MemoryRequest
    app.config.update(
        MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES,
        MAX_FORM_MEMORY_SIZE=MAX_REQUEST_BYTES,
        MAX_FORM_PARTS=MOST_FORM_PARTS,
    )
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.filters.update(with_code=with_code)
    app.jinja_env.tests.update(web_link=is_web_link)
    library = Library(knowledge)
    app.jinja_env.globals.update(entry_url=library.url, place=place, unread_ranges=unread_ranges)
    app.jinja_env.globals.update(has_model=consultant is not None)
    examples = samples()
    answerer = Answerer(knowledge, signature, staff)

    def answered(*, for_page: bool) -> Result:
        result = answerer.result(submission_in(request), for_page=for_page)
        if count and "example" not in request.args:
            count(result.answer)
        return result

    @app.get("/")
    def desk() -> str:
        entry = page(knowledge, request.args["example"]) if "example" in request.args else None
        return render_template(
            "desk.html",
            examples=examples,
            text=entry.example if entry else "",
            most_bytes=MAX_BYTES,
            most_files=MOST_FILES,
            too_large=TOO_LARGE,
        )

    @app.post("/answer")
    def desk_answer() -> bytes:
        result = answered(for_page=True)
        fragment = render_template(
            "answer.html",
            answer=result.answer,
            parts=outline(result.answer),
            rows=result.rows,
            chart=chart(result.answer.timeline),
            draft=result.draft,
            reply=reply_text(result.answer),
            unread=result.unread,
            follow_up=result.is_follow_up,
        )
        # A damaged mail can hold half of a surrogate pair.
        return fragment.encode(errors="replace")

    @app.post("/api/answer")
    def api_answer() -> Response:
        result = answered(for_page=False)
        data = answer_data(result.answer)
        return jsonify({**data, "draft": result.draft, "unread": result.unread})

    if consultant:
        add_opinion_routes(app, answerer, consultant)
    app.add_url_rule("/knowledge", "knowledge", library.index, strict_slashes=False)
    app.add_url_rule("/knowledge/<path:entry_id>", "entry", library.entry)
    guard(app, token)
    app.after_request(_with_headers)

    @app.errorhandler(Exception)
    def failed(error: Exception) -> ResponseReturnValue:
        if isinstance(error, InputError):
            return _refusal(400, str(error))
        if isinstance(error, RequestEntityTooLarge):
            return _refusal(413, TOO_LARGE)
        if isinstance(error, BusyError):
            response = _refusal(503, BUSY)
            response.headers["Retry-After"] = "60"
            return response
        if isinstance(error, HTTPException):
            response = _refusal(error.code or 500, error.description or error.name)
            response.headers.extend(each for each in error.get_headers() if each[0] == "Allow")
            return response
        app.logger.error("%s failed: %s", request.endpoint, place_of(error))
        return _refusal(500, "condorbot failed on that request; the server's log says where")

    return app


def _refusal(status: int, message: str) -> Response:
    if request.path.startswith("/api/"):
        return make_response({"error": message}, status)
    if request.endpoint == "desk_answer":
        return make_response({"error": as_sentence(message)}, status)
    page = render_template("refusal.html", status=status, message=as_sentence(message))
    return make_response(page, status)


def _with_headers(response: Response) -> Response:
    response.headers.update(HEADERS)
    if response.status_code == 401:
        response.headers["WWW-Authenticate"] = 'Bearer realm="condorbot"'
    if request.endpoint != "static":
        response.headers["Cache-Control"] = "no-store"
    return response
