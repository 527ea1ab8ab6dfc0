"""Slack's limits on a message, and what in one would ping somebody or unfurl."""

import json
import re


def nodes(tree):
    if isinstance(tree, dict):
        yield tree
        tree = list(tree.values())
    if isinstance(tree, list):
        for branch in tree:
            yield from nodes(branch)


def shown(message):
    """The words that a reader sees, without the buttons."""
    blocks = [block for block in message.get("blocks") or () if block["type"] != "actions"]
    paragraphs = (
        "".join(leaf.get("text") or leaf.get("url", "") for leaf in element["elements"])
        for block in blocks
        for element in block["elements"]
    )
    return "\n".join(filter(None, paragraphs)) if blocks else message["text"]


def buttons(message):
    return {node["action_id"]: node for node in nodes(message) if node.get("type") == "button"}


def refusal(message, *, most_text=40_000, most_blocks=50):
    """Slack's error code for this message, if it has one."""
    blocks = message.get("blocks") or []
    if not (blocks or message.get("text")):
        return "no_text"
    if len(message.get("text", "")) > most_text:
        return "msg_too_long"
    if len(json.dumps(blocks)) > 11_000:
        return "msg_blocks_too_long"
    ids = [block["block_id"] for block in blocks if "block_id" in block]
    sound = len(blocks) <= most_blocks and len(ids) == len(set(ids))
    return None if sound and all(map(_is_sound, nodes(blocks))) else "invalid_blocks"


def _is_sound(node):
    kind = node.get("type")
    if len(node.get("block_id", "")) > 255 or node.get("elements") == []:
        return False
    if kind in ("text", "plain_text", "mrkdwn"):
        return 1 <= len(node["text"]) <= 3_000
    if kind == "button":
        return len(node["text"]["text"]) <= 75 and 1 <= len(node["value"]) <= 2_000
    return len(node.get("elements", ())) <= {"context": 10, "actions": 25}.get(kind, 1_000)


def less_ping(message, member):
    """The message without a leading mention of `member`, or None if it has none."""
    kind, token = ("usergroup", "!subteam^") if member.startswith("S") else ("user", "@")
    start = f"<{token}{member}> "
    if not message["text"].startswith(start):
        return None
    blocks = json.loads(json.dumps(message["blocks"]))
    if blocks:
        assert blocks[0]["elements"].pop(0)["elements"] == [{"type": kind, f"{kind}_id": member}]
    return {**message, "text": message["text"].removeprefix(start), "blocks": blocks}


def hazards(message, *, can_unfurl=True):
    found = [
        f"a {node['type']} element"
        for node in nodes(message.get("blocks"))
        if node.get("type") in ("user", "broadcast", "usergroup", "channel", "mrkdwn", "markdown")
    ]
    if re.search(r"[<>]", message.get("text", "")):
        found.append("an angle bracket in the text")
    if message.get("link_names") or message.get("parse") == "full":
        found.append("names are linked")
    if can_unfurl and {message.get("unfurl_links"), message.get("unfurl_media")} != {False}:
        found.append("links unfurl")
    return found
