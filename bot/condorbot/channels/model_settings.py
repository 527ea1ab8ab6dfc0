"""The site's language model, as [model] or the environment names it."""

from __future__ import annotations

import os
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar
from urllib.parse import urlsplit

from condorbot.channels.loopback import is_loopback
from condorbot.channels.settings import Settings, SettingsError, secret

if TYPE_CHECKING:
    from condorbot.channels.consultant import Consultant

URL_VARIABLE, NAME_VARIABLE = "CONDORBOT_MODEL_URL", "CONDORBOT_MODEL"
KEY_VARIABLE = "CONDORBOT_MODEL_KEY"


@dataclass(frozen=True)
class ModelSettings:
    SECRETS: ClassVar[dict[str, str]] = {"key": KEY_VARIABLE}

    url: str = ""
    name: str = ""
    timeout_seconds: float = 60
    calls_per_day: int = 500
    paste_characters: int = 12_000
    reply_tokens: int = 2000

    def __post_init__(self) -> None:
        if not 0 < self.timeout_seconds <= 600:
            raise ValueError("timeout_seconds must be more than 0 and at most 600")
        if not 2500 <= self.paste_characters <= 200_000:
            raise ValueError("paste_characters must be from 2500 to 200000")
        if self.calls_per_day < 0 or self.reply_tokens < 1:
            raise ValueError("calls_per_day must be 0 or more, and reply_tokens 1 or more")


def chosen_model(settings: Settings) -> tuple[ModelSettings, str] | None:
    """The model and its key, if there is one. The environment wins over the file."""
    chosen = settings.section("model", ModelSettings)
    chosen = replace(
        chosen,
        url=os.environ.get(URL_VARIABLE, "").strip() or chosen.url,
        name=os.environ.get(NAME_VARIABLE, "").strip() or chosen.name,
    )
    if not chosen.url and not chosen.name:
        return None
    if not (chosen.url and chosen.name):
        raise SettingsError(
            f"a model needs both its server's address ({URL_VARIABLE}, or `url` under [model]) "
            f"and its name ({NAME_VARIABLE}, or `name`)"
        )
    key = secret(KEY_VARIABLE, required=False)
    if not (key.isascii() and key.isprintable()):
        raise SettingsError(f"{KEY_VARIABLE} must be one line of plain characters")
    _check_url(chosen.url, key)
    return chosen, key


def consultant_for(settings: Settings) -> Consultant | None:
    """Without a model, none of its code is imported."""
    if not (chosen := chosen_model(settings)):
        return None
    from condorbot.channels.consultant import Consultant

    return Consultant(*chosen)


def _check_url(url: str, key: str) -> None:
    try:
        parts = urlsplit(url)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound or not url.isascii() or not url.isprintable() or " " in url:
        raise SettingsError("the model's address must be a URL such as http://127.0.0.1:8081/v1")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise SettingsError(
            f"the model's address may hold no password or query: put the key in {KEY_VARIABLE}"
        )
    if key and parts.scheme == "http" and not is_loopback(parts.hostname or ""):
        raise SettingsError("the model's key would cross the network unencrypted: use https")
