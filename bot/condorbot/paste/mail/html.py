"""An HTML mail as the lines that its writer saw. Quotations get `>`, as in plain mail."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, replace

from selectolax.lexbor import LexborHTMLParser, LexborNode

from condorbot.errors import InputError
from condorbot.paste.mail.flowed import quoted

DEEPEST_QUOTE = 8
# The parser's time grows with the square of the depth, and no mail client nests like this.
MOST_UNCLOSED = 5_000

_BLOCKS = (
    "address|article|blockquote|center|dd|div|dl|dt|footer|h[1-6]|header|hr|li|ol|p|pre|section|"
    "table|tr|ul"
)
_BLOCK = re.compile(_BLOCKS)
_NESTING_TAG = re.compile(r"<(/?)(?!(?:br|hr|img|li|p|td|th|tr|wbr)\b)([a-z]\w*)", re.IGNORECASE)
_UNSEEN = frozenset(("head", "script", "style", "template", "title"))
_HIDDEN = re.compile(r"display\s*:\s*none", re.IGNORECASE)
_KEEPS_LINES = re.compile(r"white-space(?:-collapse)?\s*:\s*(?:pre|break-spaces)", re.IGNORECASE)
_SPACES = re.compile(r"[ \t\n]+")


@dataclass(frozen=True, slots=True)
class _Style:
    depth: int = 0
    keeps_lines: bool = False


class _Page:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self._pieces: list[str] = []

    def write(self, text: str, style: _Style) -> None:
        if style.keeps_lines:
            *whole, text = text.split("\n")
            for line in whole:
                self._pieces.append(line)
                self.break_line(style)
        elif "\n" in text:
            # Only the source's own line breaks collapse: runs of spaces are a log's columns.
            text = _SPACES.sub(lambda run: " " if "\n" in run[0] else run[0], text)
            text = text if self._pieces else text.lstrip(" ")
        if text:
            self._pieces.append(text)

    def break_line(self, style: _Style) -> None:
        self.lines.append(quoted("".join(self._pieces).replace("\xa0", " "), style.depth))
        self._pieces.clear()

    def end_block(self, style: _Style) -> None:
        if any(piece.strip(" \t") for piece in self._pieces):
            self.break_line(style)
        self._pieces.clear()


def html_text(html: str) -> str:
    _refuse_deep_nesting(html)
    page = _Page()
    # A stack, since mail can nest deeper than Python recurses. None marks the end of a block.
    stack: list[tuple[LexborNode | None, _Style]] = [(LexborHTMLParser(html).body, _Style())]
    while stack:
        node, style = stack.pop()
        if node is None:
            page.end_block(style)
        elif node.tag == "-text":
            page.write(node.text_content or "", style)
        elif node.tag == "br":
            page.break_line(style)
        elif (inner := _style_within(node, style)) is not None:
            if node.tag == "body" or _BLOCK.fullmatch(node.tag or ""):
                page.end_block(style)
                stack.append((None, inner))
            elif node.tag in ("td", "th") and node.prev is not None:
                page.write(" ", style)
            stack += reversed([(child, inner) for child in node.iter(include_text=True)])
    return "\n".join(page.lines)


def _style_within(node: LexborNode, outer: _Style) -> _Style | None:
    """None if the reader does not see this node."""
    if not node.tag or node.tag.startswith(("-", "_", "!")) or node.tag in _UNSEEN:
        return None
    css = node.attributes.get("style") or ""
    if _HIDDEN.search(css):
        return None
    if node.tag == "blockquote":
        outer = replace(outer, depth=min(outer.depth + 1, DEEPEST_QUOTE))
    if node.tag in ("pre", "textarea") or _KEEPS_LINES.search(css):
        outer = replace(outer, keeps_lines=True)
    return outer


def _refuse_deep_nesting(html: str) -> None:
    unclosed: Counter[str] = Counter()
    depth = 0
    for tag in _NESTING_TAG.finditer(html):
        name = tag[2].lower()
        change = -min(unclosed[name], 1) if tag[1] else 1
        unclosed[name] += change
        if (depth := depth + change) > MOST_UNCLOSED:
            raise InputError("The mail's HTML is nested too deeply to read.")
