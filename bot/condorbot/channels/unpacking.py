"""The reader of attachments, as every channel sets it up."""

from __future__ import annotations

from collections.abc import Iterable

import condorbot
from condorbot.catalog import Catalog
from condorbot.errors import InputError
from condorbot.paste.attachments import Unpacker
from condorbot.paste.parts import Part

AUTOMATIC_NOTE = "This is an automatic reply from condorbot. People on the list may know better."
_IN_OUR_LETTERS = (AUTOMATIC_NOTE, "This line shows it:", "These lines show it:")


def unpacker(knowledge: Catalog, addresses: Iterable[str] = (), *, quick: bool = False) -> Unpacker:
    """`addresses` are those that the bot's letters are sent from, in lower case."""

    def holds_logs(text: str) -> bool:
        try:
            return condorbot.answer(text, knowledge, addressed=False).check.usable
        except InputError:
            return False

    return Unpacker(holds_logs, (*_IN_OUR_LETTERS, *addresses), quick=quick)


def parts_or_refusal(sent: Unpacker) -> list[Part]:
    """For a channel where the asker is waiting, and can send something else."""
    if sent.unread and not sent.parts:
        raise InputError(f"cannot read {sent.unread[0].label}: send an excerpt as text")
    return sent.parts or [Part("")]
