"""The routes that give a second opinion, which the page asks for once it shows our own answer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from flask import Flask, Response, jsonify, render_template, request

from condorbot.channels.web.answering import Answerer
from condorbot.channels.web.uploads import submission_in
from condorbot.replies.data import answer_data
from condorbot.replies.outline import alone, outline

if TYPE_CHECKING:
    from condorbot.channels.consultant import Consultant


def add_opinion_routes(app: Flask, answerer: Answerer, consultant: Consultant) -> None:
    @app.post("/opinion")
    def desk_opinion() -> bytes:
        result = answerer.opinion(submission_in(request), consultant, for_page=True)
        found = next((each for each in result.answer.findings if each.model), None)
        fragment = render_template(
            "opinion.html",
            answer=result.answer,
            parts=found and outline(alone(found, result.answer)),
            model=result.model,
            draft=result.draft,
        )
        return fragment.encode(errors="replace")

    @app.post("/api/opinion")
    def api_opinion() -> Response:
        result = answerer.opinion(submission_in(request), consultant, for_page=False)
        more = {"draft": result.draft, "unread": result.unread, "model": result.model}
        return jsonify(answer_data(result.answer) | more)
