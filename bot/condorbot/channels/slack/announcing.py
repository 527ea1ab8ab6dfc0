"""Post one message that answers nobody, such as a scan's digest."""

from __future__ import annotations

from collections.abc import Iterable

from condorbot.channels.slack.api import POST_MESSAGE, Api, LaterError, RefusedError
from condorbot.channels.slack.settings import BOT_TOKEN, api_url, credential
from condorbot.errors import CondorbotError
from condorbot.replies.blocks import notice_message


class Announcer:
    """Raises SettingsError at once if there is no token, and not on the first day with news."""

    def __init__(self, channel: str) -> None:
        self._channel, self._api = channel, Api(api_url(), credential(BOT_TOKEN))

    def post(self, paragraphs: Iterable[str]) -> None:
        message = notice_message(paragraphs, "announcement", left_out="The rest did not fit here.")
        try:
            self._api.write(
                POST_MESSAGE,
                channel=self._channel,
                text=message.text,
                blocks=message.blocks,
                unfurl_links=False,
                unfurl_media=False,
            )
        except (LaterError, RefusedError) as error:
            raise CondorbotError(f"not posted, so the next run tells it again: {error}") from None
