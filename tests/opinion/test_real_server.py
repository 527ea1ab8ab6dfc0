"""Against llama.cpp on loopback. `.ci/install-model FOLDER` fetches it, and a small model."""

import json
import os
import socket
import subprocess
import time
from pathlib import Path

import httpx
import pytest

from condorbot import answer
from condorbot.channels.cli.main import main
from condorbot.opinion.client import Client
from condorbot.opinion.errors import ModelError
from condorbot.opinion.prompt import Prompt
from condorbot.opinion.reply import SCHEMA, read_reply
from tests.opinion.stand_in import UNKNOWN

KEY = "key-of-the-test-server"


@pytest.fixture(scope="module")
def url():
    if not (folder := os.environ.get("CONDORBOT_TEST_MODEL")):
        pytest.skip(
            "needs llama.cpp: run .ci/install-model FOLDER, and set CONDORBOT_TEST_MODEL=FOLDER"
        )
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = f"--host 127.0.0.1 --port {port} --api-key {KEY} --threads 1 --parallel 1 -c 4096"
    # Or so small a model goes round in circles for minutes.
    options += " --dry-multiplier 1 --repeat-penalty 1.2"
    one_thread = os.environ | {"OMP_NUM_THREADS": "1"}
    command = [Path(folder, "llama/bin/llama-server"), "-m", Path(folder, "model.gguf")]
    with subprocess.Popen(
        [*command, *options.split()], env=one_thread, stderr=subprocess.DEVNULL
    ) as server:
        try:
            deadline = time.monotonic() + 120
            while not is_ready(port):
                assert server.poll() is None and time.monotonic() < deadline
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


def is_ready(port):
    try:
        return httpx.get(f"http://127.0.0.1:{port}/health", trust_env=False).is_success
    except httpx.HTTPError:
        return False


def test_a_real_prompt_gets_a_finding_in_our_structure(url, monkeypatch, tmp_path, capsys):
    (tmp_path / "s.toml").write_text(
        f'[model]\nurl = "{url}"\nname = "small"\ntimeout_seconds = 500'
    )
    monkeypatch.setenv("CONDORBOT_MODEL_KEY", KEY)
    monkeypatch.setenv("CONDORBOT_STATE", str(tmp_path))
    replies, call = [], Client.__call__
    monkeypatch.setattr(Client, "__call__", lambda *sent: replies.append(call(*sent)) or replies[0])
    assert main(["ask", "--json", "--settings", str(tmp_path / "s.toml"), UNKNOWN]) == 0
    data = json.loads(capsys.readouterr().out)
    print(replies, data["model"], data["reply"])
    assert json.loads(replies[0]).keys() == SCHEMA["properties"].keys()
    assert read_reply(replies[0]).category in SCHEMA["properties"]["category"]["enum"]
    first = data["findings"][0]
    if data["model"]["status"] == "replaced":
        assert first["model"] == "small"
        assert all(row["text"] in UNKNOWN for row in first["evidence"])
    else:
        assert first["summary"] == answer(UNKNOWN).findings[0].summary


def test_its_refusals_are_understood(url):
    with pytest.raises(ModelError, match="refused the key"):
        Client(url, "small", "wrong", 60, 10)(Prompt("a", "b"))
    with pytest.raises(ModelError, match="HTTP 400"):
        Client(url, "small", KEY, 60, 10)(Prompt("a", "too long " * 5000))
