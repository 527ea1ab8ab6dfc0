"""What Slack makes of the text that a person types or pastes."""

import re

BOT = "UBOT"
_SPECIAL = re.compile(
    r"(?P<url>https?://[^\s<>|]*[\w/])"
    r"|(?P<mail>(?<![\w.+-])[\w.+-]+@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)+)"
    r"|(?P<host>(?<![\w./@-])(?:[A-Za-z0-9-]+\.)+(?:edu|org|com|net|gov|ch|de|uk|sh|py)\b)"
    r"|(?P<tel>(?<![\w.])\d{3}-\d{3}-\d{4}\b|(?<![\w.])\d{7}\.\d{3}\b)"
    r"|(?P<emoji>:(?:100|1234|30|warning|x):)"
    r"|(?P<bold>(?<!\S)\*[^\s*][^*\n]*\*(?!\w))"
    r"|(?P<italic>(?<![\w])_[^\s_][^_\n]*_(?!\w))"
    r"|(?P<code>(?<!`)`[^`\n]+`(?!`))"
)


def escaped(text):
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def typed(text, *, mention=False, fenced=False, rich=True):
    """The `text` and `blocks` of a message. A fence touches the first and last line."""
    wire, leaves = _rewritten(text, fenced)
    lead = [{"type": "user", "user_id": BOT}, {"type": "text", "text": " "}] if mention else []
    if fenced:
        wire = f"```{wire}```"
        elements = [{"type": "rich_text_section", "elements": lead}] if lead else []
        elements.append({"type": "rich_text_preformatted", "elements": leaves})
    else:
        elements = [{"type": "rich_text_section", "elements": lead + leaves}]
    message = {"text": (f"<@{BOT}> " if mention else "") + wire}
    if rich and (text or mention):
        message["blocks"] = [{"type": "rich_text", "block_id": "a1", "elements": elements}]
    return message


def _rewritten(text, fenced):
    wire, leaves, done = [], [], 0

    def plain(piece):
        if piece:
            wire.append(escaped(piece))
            leaves.append({"type": "text", "text": piece})

    for match in _SPECIAL.finditer(text):
        kind, found = match.lastgroup, match[0]
        if fenced and kind in ("emoji", "bold", "italic", "code"):
            continue
        plain(text[done : match.start()])
        done = match.end()
        if kind == "emoji":
            wire.append(found)
            leaves.append({"type": "emoji", "name": found.strip(":")})
        elif kind in ("bold", "italic", "code"):
            wire.append(escaped(found))
            leaves.append({"type": "text", "text": found[1:-1], "style": {kind: True}})
        elif kind == "url":
            wire.append(f"<{escaped(found)}>")
            leaves.append({"type": "link", "url": found})
        else:
            digits = re.sub(r"\D", "", found)
            url = {"mail": f"mailto:{found}", "host": f"http://{found}", "tel": f"tel:{digits}"}
            wire.append(f"<{url[kind]}|{found}>")
            leaves.append({"type": "link", "url": url[kind], "text": found})
    plain(text[done:])
    return "".join(wire), leaves
