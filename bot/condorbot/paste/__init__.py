"""Undo what mail, chat and terminals do to a paste, and mask its secrets."""

from condorbot.paste.arguments import abridge_arguments
from condorbot.paste.decoding import MAX_BYTES, decode
from condorbot.paste.lines import Line
from condorbot.paste.repairing import Paste, mask, repair

__all__ = ["MAX_BYTES", "Line", "Paste", "abridge_arguments", "decode", "mask", "repair"]
