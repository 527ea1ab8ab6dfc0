"""`condorbot mcp`, driven by the SDK's own client."""

import asyncio
import json
import sys
from pathlib import Path

import pytest
from mcp import Client, StdioServerParameters

from condorbot import answer, answer_data, load_knowledge
from condorbot.channels.mcp.server import server_for
from tests.pool.faults import FAULTS, SECRET
from tests.pool.stand_in import IDS, StandIn

TOKEN = "ghp_" + "aB3dE5gH7j" * 3 + "K9mN1p"
HELD = (
    "012 (012.000.000) 2026-01-02 10:00:00 Job was held.\n"
    f"\tTransfer input files failure: https://me:{TOKEN}@example.org/a gave 404\n"
    "\tCode 13 Subcode 2\n...\n"
)


def call(tool, **arguments):
    async def session():
        async with Client(server_for(load_knowledge())) as client:
            return await client.call_tool(tool, arguments)

    result = asyncio.run(session())
    assert TOKEN not in result.model_dump_json()
    return result.content[0].text if result.is_error else result.structured_content


def test_over_stdio_the_tools_are_read_only_and_outlive_an_error(tmp_path):
    (tmp_path / "printing.md").write_text("# Zeppelin nodes\n\nBook the zeppelin at the hangar.")
    words = ["-m", "condorbot", "mcp", "--knowledge", str(tmp_path)]

    async def session():
        async with Client(StdioServerParameters(command=sys.executable, args=words)) as client:
            return (
                (await client.list_tools()).tools,
                await client.call_tool("diagnose", {"text": " "}),
                await client.call_tool("diagnose", {"text": "status 115? ünï"}),
                await client.call_tool("search", {"query": "zeppelin"}),
            )

    tools, refused, answered, found = asyncio.run(session())
    assert [tool.name for tool in tools] == ["diagnose", "search", "show", "job", "scan", "lint"]
    assert all(t.annotations.read_only_hint and t.output_schema and t.description for t in tools)
    assert refused.is_error
    assert "JOB_EXITED_AND_CLAIM_CLOSING" in answered.structured_content["reply"]
    assert found.structured_content["entries"][0]["local"]


def test_diagnose_gives_what_ask_does():
    assert call("diagnose", text=HELD) == json.loads(json.dumps(answer_data(answer(HELD))))


def test_what_search_finds_can_be_shown():
    first, _ = call("search", query="how do I request a gpu", limit=2)["entries"]
    assert "request_gpus" in str(call("show", id=first["id"])).lower()


def test_scan_reads_logs_whole_or_for_one_job(tmp_path):
    (tmp_path / "job.log").write_text(HELD)
    for more in ({}, {"job": "12"}, {"since": "2025-01-01"}):
        found = call("scan", paths=[str(tmp_path)], **more)
        assert (found["jobs"], found["findings"][0]["category"]) == (1, "input-transfer")


def test_lint_takes_a_path_or_text(tmp_path):
    text = f"executable = /bin/sh\nrequest_memroy = {TOKEN}\nqueue\n"
    (tmp_path / "job.sub").write_text(text)
    for given in ({"text": text}, {"path": str(tmp_path / "job.sub")}):
        assert "request_memory" in str(call("lint", **given)["problems"])


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are shell scripts")
def test_job_gathers_on_the_access_point(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    StandIn(tmp_path, capsys)
    found = call("job", id=IDS["module-missing"])
    assert found["findings"][0]["cause"] == FAULTS["module-missing"].cause
    assert SECRET not in str(found)


@pytest.mark.parametrize(
    ("tool", "arguments", "said"),
    [
        ("show", {"id": "no-such"}, "search tool"),
        ("job", {"id": "-constraint true"}, "is not a job"),
        ("job", {"id": f"token={TOKEN}"}, "is not a job"),
        ("scan", {"paths": [str(Path(__file__).with_name("absent"))]}, "absent"),
        ("scan", {"paths": ["a\0"]}, "no path"),
        ("scan", {"paths": ["."], "since": "soon"}, "is no time"),
        ("lint", {}, "either"),
    ],
)
def test_bad_arguments_are_explained(tool, arguments, said):
    assert said in call(tool, **arguments)
