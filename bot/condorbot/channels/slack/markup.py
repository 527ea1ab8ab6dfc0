"""Undo what Slack did to a paste: escapes, links, emoji, styling and code fences."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from condorbot.replies.blocks import Json

_TOKEN = re.compile(r"<([^<>|]*)(?:\|([^<>]*))?>")
# The engine takes a fence for the edge of a log, but must see the start of the line after it.
_TOUCHING_FENCE = re.compile(r"```(?!`|\w*$)", re.MULTILINE)
_ALL_FENCED = re.compile(r"\A```\n?((?:(?!```).)*?)\n?(?:```)?\Z", re.DOTALL)
_MARKS = {"code": "`", "strike": "~", "italic": "_", "bold": "*"}
# Stands for a mention of the bot, until the space around it has been tidied.
_US = "\ue000"
_AROUND_US = re.compile(rf"^[ \t\xa0]*{_US}[:,]?[ \xa0]?|{_US}", re.MULTILINE)


def readings(message: Json, bot_user: str) -> tuple[str, ...]:
    """What the person may have pasted, the likeliest first, without mentions of the bot.

    Slack takes `_this_` for italics and drops the marks, but a person also sets part of a log
    line in bold on purpose. Only reading both tells which it was.
    """
    found: dict[str, str] = {}
    for marked, rich in ((True, True), (False, True), (True, False)):
        pieces = (_text(each, bot_user, marked, rich) for each in (message, *forwarded(message)))
        text = _AROUND_US.sub("", "\n\n".join(filter(None, pieces))).strip("\n")
        text = _ALL_FENCED.sub(r"\1", text).strip("\n")
        found.setdefault("".join(text.split()), text)
    return tuple(text for text in found.values() if text.strip()) or ("",)


def plain_text(message: Json) -> str:
    """One of our own messages, with no marks of styling."""
    lines = _text(message, "", marked=False, rich=True).split("\n")
    return "\n".join(line for line in lines if line != "```")


def forwarded(message: Json) -> Iterator[Json]:
    """Messages shared inside this one, and what an app attached. Not previews of web pages."""
    for attachment in message.get("attachments") or ():
        is_message = attachment.get("is_share") or attachment.get("is_msg_unfurl")
        if is_message or not (attachment.get("from_url") or attachment.get("original_url")):
            inner = ((attachment.get("message_blocks") or [{}])[0]).get("message") or {}
            yield {**attachment, **inner}


def _text(message: Json, bot_user: str, marked: bool, rich: bool) -> str:
    blocks = message.get("blocks") or ()
    lines = [line for block in blocks for line in _block(block, bot_user, marked)] if rich else []
    return "\n".join(lines) or _unescaped(message.get("text") or "", bot_user)


def _block(block: Json, bot_user: str, marked: bool) -> Iterator[str]:
    kind, elements = block.get("type"), block.get("elements") or ()
    if kind == "section":
        yield _unescaped((block.get("text") or {}).get("text") or "", bot_user)
    elif kind in ("rich_text", "rich_text_list"):
        for element in elements:
            yield from _block(element, bot_user, marked)
    elif kind == "rich_text_quote":
        yield from (f"> {line}" for line in _leaves(elements, bot_user, marked).split("\n"))
    elif kind == "rich_text_preformatted":
        yield from ("```", _leaves(elements, bot_user, marked), "```")
    elif kind == "rich_text_section":
        yield _leaves(elements, bot_user, marked).removesuffix("\n")


def _leaves(leaves: Iterable[Json], bot_user: str, marked: bool) -> str:
    """A style runs on over neighbouring leaves, so its mark is written only where it changes."""
    pieces: list[str] = []
    opened: list[str] = []
    for leaf in leaves:
        style = (leaf.get("style") or {}) if marked else {}
        marks = [mark for name, mark in _MARKS.items() if style.get(name)]
        pieces += [mark for mark in opened if mark not in marks]
        pieces += [mark for mark in reversed(marks) if mark not in opened]
        pieces.append(_leaf(leaf, bot_user))
        opened = marks
    return "".join(pieces + opened)


def _leaf(leaf: Json, bot_user: str) -> str:
    """Leaves hold raw text: unescaping them would damage a log that has `&lt;` in it."""
    match leaf.get("type"):
        case "link":
            return _link(leaf.get("url") or "", leaf.get("text") or "")
        case "emoji":
            return f":{leaf.get('name', '')}:"
        case "user":
            return _US if leaf.get("user_id") == bot_user else f"@{leaf.get('user_id', '')}"
        case "channel":
            return f"#{leaf.get('channel_id', '')}"
        case "broadcast":
            return f"@{leaf.get('range', '')}"
    return str(leaf.get("text") or leaf.get("fallback") or leaf.get("value") or "")


def _unescaped(text: str, bot_user: str) -> str:
    def token(match: re.Match[str]) -> str:
        target, label = match[1], match[2] or ""
        if target == f"@{bot_user}":
            return _US
        if target.startswith(("@", "#")):
            return target[0] + (label or target[1:])
        if target.startswith("!"):
            return label or f"@{target[1:]}"
        return _link(target, label)

    text = _TOUCHING_FENCE.sub("```\n", _TOKEN.sub(token, text))
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def _link(target: str, label: str) -> str:
    start, *shortened = re.split(r"…|\.\.\.", label, maxsplit=1)
    if label and not (shortened and start and start in target and label not in target):
        return label
    return target.removeprefix("mailto:").removeprefix("tel:")
