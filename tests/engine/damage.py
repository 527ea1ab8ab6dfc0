"""What happens to a paste on its way to us."""

import html
import re
import textwrap


def mail_wrapped(text, width=72):
    wrapper = textwrap.TextWrapper(
        width,
        expand_tabs=False,
        replace_whitespace=False,
        break_long_words=False,
        break_on_hyphens=False,
    )
    return "\n".join("\n".join(wrapper.wrap(line)) for line in text.split("\n"))


def terminal_wrapped(text, width=80):
    return "\n".join(
        line[start : start + width]
        for line in text.split("\n")
        for start in range(0, len(line) or 1, width)
    )


def quoted(text, depth=1):
    return "\n".join("> " * depth + line for line in text.split("\n"))


DAMAGE = {
    "crlf": lambda text: text.replace("\r", "").replace("\n", "\r\n"),
    "wrapped": mail_wrapped,
    "reply": lambda text: (
        f"Is there news?\n\nYesterday somebody wrote:\n{quoted(mail_wrapped(text))}"
    ),
    "deeply quoted": lambda text: quoted(text, 3),
    "unindented": lambda text: re.sub(r"(?m)^[ \t]+", "", text),
    "non-breaking": lambda text: text.expandtabs(4).replace("  ", "\u00a0\u00a0"),
    "double-spaced": lambda text: text.replace("\n", "\n\n"),
    "chat": lambda text: f"```{html.escape(text.strip(), quote=False)}```",
    "coloured": lambda text: re.sub(
        r"(?i)error|\d+\.\d+", "\x1b[01;31m\x1b[K\\g<0>\x1b[m\x1b[K", text
    ),
    "terminal": terminal_wrapped,
}
