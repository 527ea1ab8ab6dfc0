"""Undo `format=flowed` (RFC 3676), which breaks long log lines."""

from __future__ import annotations

SIGNATURE_RULE = "-- "


def unflow(text: str, *, delete_space: bool = False) -> str:
    paragraphs: list[tuple[int, list[str]]] = []
    runs_on = False
    for line in text.split("\n"):
        content = line.lstrip(">")
        depth = len(line) - len(content)
        content = content.removeprefix(" ")
        is_rule = content == SIGNATURE_RULE
        if not runs_on or is_rule or depth != paragraphs[-1][0]:
            paragraphs.append((depth, []))
        runs_on = content.endswith(" ") and not is_rule
        paragraphs[-1][1].append(content[:-1] if runs_on and delete_space else content)
    return "\n".join(quoted("".join(pieces), depth) for depth, pieces in paragraphs)


def quoted(line: str, depth: int) -> str:
    return f"{'>' * depth} {line}" if depth else line
