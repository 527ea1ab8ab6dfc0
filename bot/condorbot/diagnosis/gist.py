"""What is left of a message without the names and numbers that differ from job to job."""

from __future__ import annotations

from condorbot.regex import regex

# A small number that stands alone may be an errno or an HTTP status, and so another cause.
_INCIDENTAL = regex(
    r"\d(?:(?<=[A-Za-z_./:@-]\d)\d*|\d*(?=[A-Za-z_/%]|[.:-]\w| (?i:[kmg]i?b|\w*bytes|sec))|\d{3,})"
)
_MACHINE = regex(r"slot[\d_]*@[^\s:]+|execution point \S+|<[^\s<>]+>")
_NAMED = regex(r"""(?<!\S)[^\s/\\]*[/\\]\S*|'[^'\n]*'|"[^"\n]*"|(?<!\S)[\w-]+\.\w\S*""")
_NO_STATUS = regex(r"(?<!\d)(?![45]\d\d\b)\d+")


def gist(text: str, *, coarse: bool = False) -> str:
    """A `coarse` one also lacks paths, quotations and most small numbers."""
    fine = _INCIDENTAL.sub("#", _MACHINE.sub("@", text))
    return _NO_STATUS.sub("#", _NAMED.sub("*", fine)) if coarse else fine
