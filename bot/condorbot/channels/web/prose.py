"""Small helpers that put the engine's plain text on a page."""

from __future__ import annotations

import re

from markupsafe import Markup

_BACKTICKED = re.compile(r"`([^`\n]+)`")
_PLAIN_WORD = re.compile(r"(?!condorbot\b)[a-z]+ ")


def with_code(prose: str) -> Markup:
    """Escape the text, and set what it has in backticks as code."""
    pieces = _BACKTICKED.split(prose)
    return Markup().join(
        Markup("<code>{}</code>").format(piece) if index % 2 else piece
        for index, piece in enumerate(pieces)
    )


def as_sentence(message: str) -> str:
    """Error messages are written to follow `condorbot: `. One may begin with a file's name."""
    opening = message[0].upper() if _PLAIN_WORD.match(message) else message[:1]
    return f"{opening}{message[1:].rstrip('.')}."


def is_web_link(link: str) -> bool:
    return link.startswith(("https://", "http://"))
