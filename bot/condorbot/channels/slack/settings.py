"""The [slack] section, and what the environment says about Slack."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from typing import ClassVar

import httpx

from condorbot.channels.settings import SettingsError, secret

BOT_TOKEN, APP_TOKEN, SIGNING_SECRET = "SLACK_BOT_TOKEN", "SLACK_APP_TOKEN", "SLACK_SIGNING_SECRET"
WHERE_TO_FIND = {
    BOT_TOKEN: "the Bot User OAuth Token (xoxb-...) on your Slack app's OAuth & Permissions page",
    APP_TOKEN: "an app-level token (xapp-...) with the scope connections:write, from your Slack "
    "app's Basic Information page",
    SIGNING_SECRET: "the Signing Secret on your Slack app's Basic Information page",
}
_SHAPES = {
    BOT_TOKEN: "xoxb-[!-~]+",
    APP_TOKEN: "xapp-[!-~]+",
    SIGNING_SECRET: "(?!xoxb-|xapp-)[!-~]+",
}
_SLACK_DOMAINS = ("slack.com", "slack-gov.com")
# Enterprise Grid redirects downloads to the second.
_FILE_HOSTS = ("files", "files-origin")
_LOOPBACK = ("127.0.0.1", "::1", "localhost")

Origin = tuple[str, str, int | None]


@dataclass(frozen=True)
class SlackSettings:
    SECRETS: ClassVar = {
        "bot_token": BOT_TOKEN,
        "app_token": APP_TOKEN,
        "signing_secret": SIGNING_SECRET,
    }

    watch: tuple[str, ...] = ()
    file_hosts: tuple[str, ...] = ()
    staff: str = ""

    def __post_init__(self) -> None:
        if self.staff and not re.fullmatch(r"[UWS][A-Z0-9]{2,20}", self.staff):
            raise ValueError(
                f'staff takes the id of a member ("U0123ABCD") or user group ("S0123ABCD"), not '
                f'"{self.staff}": copy it from the menu of their profile. The name goes in [site]'
            )
        for channel in self.watch:
            if not re.fullmatch(r"[CG][A-Z0-9]+", channel):
                raise ValueError(
                    f'watch takes channel ids such as "C0123ABCD", not "{channel}": in Slack, '
                    "click the channel's name and copy the id from the foot of the About tab"
                )
        for host in self.file_hosts:
            if not re.fullmatch(r"[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)+", host):
                raise ValueError(f'file_hosts takes names such as "files.slack.com", not "{host}"')

    def file_origins(self, api: httpx.URL) -> frozenset[Origin]:
        """The only places, besides the API, that are sent the bot's token."""
        usual = [api]
        if api.host in _SLACK_DOMAINS:
            usual = [api.copy_with(host=f"{name}.{api.host}") for name in _FILE_HOSTS]
        listed = (httpx.URL(scheme="https", host=host) for host in self.file_hosts)
        return frozenset(map(origin, (*usual, *listed)))


def origin(url: httpx.URL) -> Origin:
    return url.scheme, url.host, url.port


def credential(variable: str) -> str:
    value = secret(variable, required=False)
    if not re.fullmatch(_SHAPES[variable], value):
        fault = "has the wrong form" if value else "is not set"
        other = ", or serve HTTP with --port" if variable == APP_TOKEN and not value else ""
        raise SettingsError(f"{variable} {fault}: set it to {WHERE_TO_FIND[variable]}{other}.")
    return value


def api_url() -> httpx.URL:
    written = os.environ.get("SLACK_API_URL", "").strip() or "https://slack.com/api/"
    try:
        url = httpx.URL(written.rstrip("/") + "/")
    except httpx.InvalidURL:
        url = httpx.URL()
    if not (
        url.host and (url.scheme == "https" or (url.scheme == "http" and url.host in _LOOPBACK))
    ):
        raise SettingsError(
            "SLACK_API_URL must be an https address, such as https://slack-gov.com/api/ "
            "(http is for this machine only)."
        )
    return url
