"""Starting up, and the HTTP server."""

import json
import os
import stat
import subprocess
import sys
from contextlib import redirect_stderr
from io import StringIO
from pathlib import Path
from unittest.mock import patch

import pytest
import yaml

from condorbot.channels.cli.main import main
from condorbot.channels.slack.identity import HISTORY_SCOPES, NEEDED_SCOPES
from tests.mail.servers import PATIENCE
from tests.slack.bot import environment, signature, wrapped
from tests.slack.room import Room

JSON = {"Content-Type": "application/json"}


def complaint(slack, folder, *options, **variables):
    """In this process, which is left as it was, since a new one takes a second to start."""
    with (
        patch.dict(os.environ, environment(slack, folder, **variables), clear=True),
        patch("condorbot.channels.slack.service.start_logging"),
        patch("sys.setswitchinterval"),
        redirect_stderr(StringIO()) as printed,
    ):
        assert main(["slack", *options]) == 2
    (line,) = printed.getvalue().splitlines()
    return line


@pytest.mark.parametrize(
    ("options", "variables", "advice"),
    [
        ([], {"SLACK_BOT_TOKEN": None}, "SLACK_BOT_TOKEN is not set: set it to the Bot User"),
        ([], {"SLACK_BOT_TOKEN": "xapp-wr0ng"}, "SLACK_BOT_TOKEN has the wrong form"),
        ([], {"SLACK_BOT_TOKEN": "xoxb-wr0ng"}, "refused SLACK_BOT_TOKEN (invalid_auth)"),
        ([], {"SLACK_APP_TOKEN": None}, "or serve HTTP with --port"),
        ([], {"SLACK_APP_TOKEN": "xapp-wr0ng"}, "connections:write"),
        (["--port", "0"], {"SLACK_SIGNING_SECRET": ""}, "SLACK_SIGNING_SECRET is not set"),
        ([], {"SLACK_API_URL": "no address"}, "must be an https address"),
    ],
)
def test_a_missing_or_wrong_token_gets_one_line(slack, tmp_path, options, variables, advice):
    line = complaint(slack, tmp_path, *options, **variables)
    assert advice in line
    assert "wr0ng" not in line


def test_a_missing_scope_is_named(slack, tmp_path):
    slack.scopes.remove("files:read")
    assert "add the bot scope files:read" in complaint(slack, tmp_path)


def test_an_api_that_fails_is_said_to(slack, tmp_path):
    slack.trouble("auth.test", (503, {}, b""))
    assert "no answer from Slack's API at 127.0.0.1" in complaint(slack, tmp_path)


def test_a_port_in_use_is_said_to_be(slack, tmp_path):
    command = [sys.executable, "-m", "condorbot", "slack", "--port", slack.url.rsplit(":", 1)[1]]
    how = {"env": environment(slack, tmp_path), "timeout": PATIENCE}
    result = subprocess.run(command, capture_output=True, text=True, **how)
    (line,) = result.stderr.splitlines()
    assert (result.returncode, "cannot listen" in line) == (2, True)


def test_a_channel_name_in_place_of_its_id_is_explained(slack, tmp_path):
    (tmp_path / "s.toml").write_text('[slack]\nwatch = ["#help"]\n')
    assert "takes channel ids" in complaint(slack, tmp_path, "--settings", str(tmp_path / "s.toml"))


def test_health_and_slacks_challenge(http_bot):
    assert http_bot.http.get(f"{http_bot.url}/healthz").status_code == 200
    assert http_bot.http.get(f"{http_bot.url}/").status_code == 404
    body = json.dumps({"type": "url_verification", "challenge": "abc"}).encode()
    assert http_bot.post(body, JSON | signature(body)).json() == {"challenge": "abc"}


def test_only_a_fresh_and_right_signature_is_accepted(http_bot):
    room = Room(http_bot)
    body = json.dumps(wrapped(room.events(room.write("status 115?", mention=True))[0])).encode()
    for headers in ({}, signature(body, secret="other"), signature(body, age=400)):
        assert http_bot.post(body, JSON | headers).status_code == 401
    assert not room.replies()
    assert "set SLACK_SIGNING_SECRET to" in http_bot.log


@pytest.mark.parametrize("body", [b"{", b"\xff", b"[]", b"payload=%7B"])
def test_a_malformed_request_is_refused_quietly(http_bot, body):
    assert http_bot.post(body, JSON).status_code in (400, 401)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no file modes")
def test_only_its_owner_can_read_the_state(http_bot):
    Room(http_bot).ask("status 115?")
    files = list(http_bot.folder.glob("state.sqlite3*"))
    assert {stat.S_IMODE(file.stat().st_mode) for file in files} == {0o600}


def test_the_manifest_asks_for_just_the_scopes_that_are_used():
    manifest = yaml.safe_load(
        (Path(__file__).parents[2] / "deploy/slack-manifest.yaml").read_text()
    )
    assert set(manifest["oauth_config"]["scopes"]["bot"]) == {*NEEDED_SCOPES, *HISTORY_SCOPES}
    assert len(manifest["display_information"]["description"]) <= 140
    assert manifest["features"]["slash_commands"][0]["should_escape"] is False
