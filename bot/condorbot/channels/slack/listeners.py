"""The Bolt app, which checks signatures and sorts payloads for both transports."""

from __future__ import annotations

import os
import re

from slack_bolt import Ack, App, BoltResponse
from slack_bolt.authorization import AuthorizeResult
from slack_sdk import WebClient

from condorbot.channels.slack.buttons import Buttons
from condorbot.channels.slack.intake import Intake
from condorbot.channels.slack.log import described, log, muted
from condorbot.replies.blocks import Json

# An event with no listener is never acknowledged, and a site may rename the command.
_ANY = re.compile("")


def bolt_app(intake: Intake, buttons: Buttons, api_url: str, signing_secret: str) -> App:
    # With this set, Bolt would turn into an OAuth app for many workspaces.
    os.environ.pop("SLACK_CLIENT_ID", None)
    us = AuthorizeResult(
        enterprise_id=None,
        team_id=None,
        bot_user_id=intake.identity.user,
        bot_id=intake.identity.bot or None,
    )
    app = App(
        name="condorbot",
        logger=muted,
        client=WebClient(base_url=api_url, logger=muted),
        authorize=lambda: us,
        signing_secret=signing_secret,
        request_verification_enabled=bool(signing_secret),
        # Store first and acknowledge after: what we fail to store, Slack sends again.
        process_before_response=True,
        ignoring_self_events_enabled=False,
    )

    @app.event(_ANY)
    def on_event(event: Json) -> None:
        intake.event(event)

    @app.command(_ANY)
    def on_command(ack: Ack, body: Json) -> None:
        intake.command(body)
        ack()

    @app.shortcut(_ANY)
    def on_shortcut(ack: Ack, body: Json) -> None:
        intake.shortcut(body)
        ack()

    @app.action(_ANY)
    def on_action(ack: Ack, body: Json) -> None:
        buttons.pressed(body)
        ack()

    @app.error
    def on_error(error: Exception) -> BoltResponse:
        log.error("could not accept a delivery from Slack: %s", described(error))
        return BoltResponse(status=500)

    return app
