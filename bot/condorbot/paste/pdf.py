"""The text of a PDF."""

from __future__ import annotations

import logging
import time
from io import BytesIO

from pypdf import PdfReader

from condorbot.paste.unread import DAMAGED, TOO_LARGE, UnreadableError

MOST_PAGES = 50
MOST_SECONDS = 30
NO_TEXT = "a PDF with no text in it"

# Its warnings quote the file.
logging.getLogger("pypdf").setLevel(logging.CRITICAL + 1)


def pdf_text(data: bytes) -> str:
    deadline = time.monotonic() + MOST_SECONDS

    def check_time(*_: object) -> None:
        if time.monotonic() > deadline:
            raise UnreadableError(TOO_LARGE)

    try:
        pages = PdfReader(BytesIO(data)).pages
        if len(pages) > MOST_PAGES:
            raise UnreadableError(f"longer than {MOST_PAGES} pages")
        texts = [page.extract_text(visitor_operand_before=check_time) for page in pages]
    except UnreadableError:
        raise
    except Exception:  # A malformed file can raise nearly anything in the library.
        raise UnreadableError(DAMAGED) from None
    if not any(map(str.strip, texts)):
        raise UnreadableError(NO_TEXT)
    return "\n".join(text.rstrip("\n") for text in texts)
