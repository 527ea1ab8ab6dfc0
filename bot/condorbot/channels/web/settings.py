"""The [web] section of the settings file."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

from condorbot.channels.loopback import is_loopback
from condorbot.errors import CondorbotError

TOKEN_VARIABLE = "CONDORBOT_WEB_TOKEN"
SHORTEST_TOKEN = 16
_MAKE_ONE = 'To make one: python -c "import secrets; print(secrets.token_urlsafe())"'


@dataclass(frozen=True)
class WebSettings:
    SECRETS: ClassVar[dict[str, str]] = {"token": TOKEN_VARIABLE}

    host: str = "127.0.0.1"
    port: int = 8080

    def __post_init__(self) -> None:
        if not 0 <= self.port <= 65535:
            raise ValueError("port must be from 0 to 65535")
        if not self.host.strip():
            raise ValueError("host must be an address, such as 127.0.0.1")

    def check_token(self, token: str) -> None:
        if not token and not is_loopback(self.host):
            raise CondorbotError(
                f"other machines could reach {self.host}, so set {TOKEN_VARIABLE} to a secret "
                f"that the desk will ask for. {_MAKE_ONE}"
            )
        if token and (len(token) < SHORTEST_TOKEN or not (token.isascii() and token.isprintable())):
            raise CondorbotError(
                f"{TOKEN_VARIABLE} must be at least {SHORTEST_TOKEN} characters of printable "
                f"ASCII. {_MAKE_ONE}"
            )
