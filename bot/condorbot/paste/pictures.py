"""The text in a picture of a terminal, read by Tesseract."""

from __future__ import annotations

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import TYPE_CHECKING

from condorbot.paste.screen import screen_text
from condorbot.paste.unread import DAMAGED, TOO_LARGE, UnreadableError

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_PIXELS = 25_000_000
# Tesseract wants letters larger than a screen's, and a picture of this size has them.
ENOUGH_PIXELS = 12_000_000
MOST_ENLARGEMENT = 3
WIDEST_LOGO = 320
MOST_SECONDS = 30

NO_TESSERACT = "a picture, and I need the text itself"
NO_TEXT = "a picture with no text that I can make out"

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "TIFF", "BMP")
_ASCII = "".join(map(chr, range(32, 127)))
# One block of lines: left to itself, Tesseract reads a log's columns one after the other.
_OPTIONS = ("stdin", "stdout", "--psm", "6", "-c", f"tessedit_char_whitelist={_ASCII}", "tsv")


def picture_text(data: bytes) -> str:
    if not (tesseract := shutil.which("tesseract")):
        raise UnreadableError(NO_TESSERACT)
    try:
        done = subprocess.run(
            [tesseract, *_OPTIONS],
            input=_prepared(data),
            capture_output=True,
            timeout=MOST_SECONDS,
            env={**os.environ, "OMP_THREAD_LIMIT": "1"},
            check=True,
        )
    except subprocess.TimeoutExpired:
        raise UnreadableError(TOO_LARGE) from None
    except (subprocess.CalledProcessError, OSError):
        raise UnreadableError(NO_TESSERACT) from None
    text = screen_text(done.stdout.decode(errors="replace"))
    if not text:
        raise UnreadableError(NO_TEXT)
    return text


def is_small(data: bytes) -> bool:
    """Too narrow to show a line of a log."""
    try:
        with _opened(data) as picture:
            return picture.width <= WIDEST_LOGO
    except UnreadableError:
        return False


def _prepared(data: bytes) -> bytes:
    """Dark on light, and enlarged. Tesseract gets bare pixels, and never the sender's bytes."""
    from PIL import Image, ImageOps, ImageStat

    with _opened(data) as picture:
        if picture.width * picture.height > MOST_PIXELS:
            raise UnreadableError(TOO_LARGE)
        grey = ImageOps.autocontrast(ImageOps.exif_transpose(picture).convert("L"))
    if ImageStat.Stat(grey).median[0] < 128:
        grey = ImageOps.invert(grey)
    factor = min(MOST_ENLARGEMENT, (ENOUGH_PIXELS / (grey.width * grey.height)) ** 0.5)
    if factor > 1:
        grey = ImageOps.scale(grey, factor, Image.Resampling.LANCZOS)
    pixels = BytesIO()
    grey.save(pixels, "PPM")
    return pixels.getvalue()


@contextmanager
def _opened(data: bytes) -> Iterator[Image]:
    from PIL import Image

    try:
        with Image.open(BytesIO(data), formats=_FORMATS) as picture:
            yield picture
    except Image.DecompressionBombError:
        raise UnreadableError(TOO_LARGE) from None
    except (OSError, ValueError, SyntaxError):  # Pillow raises the last for a broken PNG.
        raise UnreadableError(DAMAGED) from None
