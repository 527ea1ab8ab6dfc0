"""The syntax of ClassAd expressions."""

from __future__ import annotations

from condorbot.regex import regex

# In a submit file a backslash escapes only a quote, and not the one that ends the line.
_TOKEN = regex(
    r'"(?:\\"(?!\s*\)?$)|[^"])*+"|\'[^\']*+\'|[A-Za-z_]\w*+|(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?'
    r"|=[?!]=|[=!<>]=|>>>|<<|>>|&&|\|\||\? *:|\?\?|\S"
)
_OPERAND = regex(r"""["'].|\w|\.\d""")
_NAME = regex(r"[A-Za-z_]\w*")
_BINARY = regex(r"(?i)=[?!]=|[=!<>]=|[<>]+|&&?|\|\|?|\? *:|\?\?|[-+*/%^.]|is|isnt")
_CLOSES = {"(": ")", "call": ")", "{": "}", "[": "]", "ad": "]", "?": ":"}


def tokens_of(text: str) -> list[str]:
    return _TOKEN.findall(text)


def is_name(token: str) -> bool:
    return bool(_NAME.fullmatch(token)) and token.lower() not in ("true", "false", "undefined")


def is_expression(text: str) -> bool:
    opened: list[str] = []
    wants_operand, before = True, ""
    for token in tokens_of(text):
        inside = opened[-1] if opened else ""
        may_be_empty = (inside, before) in (("call", "("), ("{", "{"), ("ad", "["), ("ad", ";"))
        if token == _CLOSES.get(inside) and (not wants_operand or may_be_empty):
            wants_operand = opened.pop() == "?"
        elif wants_operand:
            if token in ("(", "{", "["):
                opened.append("ad" if token == "[" else token)
            elif _OPERAND.match(token):
                wants_operand = False
            elif token not in ("-", "+", "!", "~", "."):
                return False
        else:
            if token in ("?", "["):
                opened.append(token)
            elif token == "(" and is_name(before):
                opened.append("call")
            elif not _BINARY.fullmatch(token) and not _separates(token, inside):
                return False
            wants_operand = True
        before = token
    return not opened and not wants_operand


def _separates(token: str, inside: str) -> bool:
    return (token == "," and inside in ("call", "{")) or (token in ("=", ";") and inside == "ad")
