"""Starting real servers on loopback, for the mail and tracker tests."""

import os
import secrets
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import pytest

# Seconds. Only a failing test waits this long, so it allows for a very busy machine.
PATIENCE = 120


def missing(reason):
    if os.environ.get("CONDORBOT_REQUIRE_SERVERS") == "1":
        pytest.fail(f"{reason}, and CONDORBOT_REQUIRE_SERVERS=1")
    pytest.skip(reason)


def program(name, server):
    found = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], "/usr/sbin"]))
    return found or missing(f"{server} is not installed (.ci/install-servers installs it)")


def free_ports(count):
    """Below those that the system hands out, so that no connection takes one before its server."""
    ports = set()
    while len(ports) < count:
        port = 10_000 + secrets.randbelow(22_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            ports.add(port)
    return list(ports)


def wait_for(condition, what, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result


@contextmanager
def running(command, log, **options):
    with log.open("ab") as output:
        process = subprocess.Popen(command, stdout=output, stderr=output, **options)
    try:
        yield process
    finally:
        process.terminate()
        try:
            process.wait(PATIENCE)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


@contextmanager
def serving(command, port, log, **options):
    def listens():
        assert process.poll() is None, log.read_text()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with running(command, log, **options) as process:
        wait_for(listens, command[0])
        yield process


def own_environment(monkeypatch, folder, **variables):
    """Nothing of the developer's own settings, secrets or state reaches a test."""
    for name in list(os.environ):
        if name.startswith("CONDORBOT_") and name != "CONDORBOT_REQUIRE_SERVERS":
            monkeypatch.delenv(name)
    for name, value in {"CONDORBOT_STATE": str(folder / "state.sqlite3"), **variables}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.chdir(folder)
