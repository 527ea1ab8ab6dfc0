"""The tools. Each one's docstring is what an assistant reads about it."""

from __future__ import annotations

import getpass
import os
from pathlib import Path
from typing import Annotated

from pydantic import Field

from condorbot import Catalog, InputError, answer, answer_data
from condorbot.catalog import browse
from condorbot.catalog.pages import Page, page, signs
from condorbot.channels.cli.job import DEFAULT_TIMEOUT, job_or_cluster
from condorbot.channels.cli.scan import one_job, since_when
from condorbot.channels.mcp.results import Diagnosis, Entry, Hit, Hits, Message, Problems, Scan
from condorbot.channels.pool.gathering import gather, gather_queue
from condorbot.lint import lint_file, lint_text
from condorbot.paste import mask
from condorbot.replies.lint_report import lint_report
from condorbot.replies.scan_report import report_data, report_text
from condorbot.scan import job_lines, scan

LONGEST_QUERY = 2000


class Tools:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog

    def diagnose(self, text: str) -> Diagnosis:
        """Say what happened, which lines prove it and what to run next.

        `text` is a question about HTCondor, or output as it was printed: logs, a hold reason, a
        tool's error, ClassAds. Include the user's question. Trust a finding by its `confidence`;
        an `undetermined` one says what to fetch.
        """
        return Diagnosis.model_validate(answer_data(answer(text, self._catalog)))

    def search(self, query: str, limit: Annotated[int, Field(ge=1, le=50)] = 8) -> Hits:
        """Search HTCondor how-to guides, causes, codes, knobs and this site's own pages.

        `query` is a few words, a name, a code or a message. Pass an entry's `id` to `show`.
        """
        pages = browse.search(self._catalog, query[:LONGEST_QUERY], limit)
        return Hits(entries=list(map(_hit, pages)))

    def show(self, id: str) -> Entry:
        """Read one entry whole, by an id from `search` or a finding's `cause`, such as hold:13."""
        if found := page(self._catalog, id):
            shown_by = [Message(**sign._asdict()) for sign in signs(self._catalog, found)]
            return Entry(entry=found, messages=shown_by)
        raise InputError("no entry has that id: find one with the search tool")

    def job(self, id: str | int = "") -> Diagnosis:
        """Gather the evidence on a job (1234.0), a cluster or a DAG, and diagnose it.

        Without an `id`, it takes all of the user's queued and recent jobs.
        It works only on an HTCondor access point, where it runs condor_q and condor_history and
        reads the job's logs as the user. `gathering` says what could not be read.
        """
        if id == "":
            gathered = gather_queue(getpass.getuser(), DEFAULT_TIMEOUT)
        else:
            gathered = gather(job_or_cluster(str(id)), DEFAULT_TIMEOUT)
        found = answer(gathered.parts, self._catalog)
        return Diagnosis.model_validate(answer_data(found) | {"gathering": gathered.notes})

    def scan(
        self, paths: Annotated[list[str], Field(min_length=1)], since: str = "", job: str = ""
    ) -> Scan:
        """Say what is going wrong in whole logs: each cause with its count, and bad machines.

        `paths` are event logs, daemons' logs or folders of them, best given in full. `since` is
        an age such as 6h or 2d, or a date. With `job`, it diagnoses that one job.
        """
        logs, start = list(map(_path, paths)), since_when(since) if since else None
        if not job:
            report = scan(logs, self._catalog, since=start)
            return Scan.model_validate(report_data(report) | {"reply": report_text(report)})
        text, unread = job_lines(logs, one_job(job), self._catalog, since=start)
        if not text:
            raise InputError(f"these logs say nothing of job {one_job(job)}")
        more = {"jobs": 1, "problems": [problem._asdict() for problem in unread]}
        return Scan.model_validate(answer_data(answer(text, self._catalog)) | more)

    def lint(self, path: str = "", text: str = "") -> Problems:
        """Check a submit or DAG file before it is submitted. Nothing is run.

        Give either its `path`, so that the files that it names are checked too, or its `text`.
        """
        if bool(path) == bool(text):
            raise InputError("give either path or text")
        problems = lint_file(_path(path)) if path else lint_text(text)
        name = _path(path).name if path else "the text"
        return Problems(problems=problems, reply=lint_report(problems, [mask(name)]))


def _hit(found: Page) -> Hit:
    gist = "".join(found.paragraphs[:1])
    return Hit(id=found.id, kind=found.kind, title=found.title, gist=gist, local=found.local)


def _path(given: str) -> Path:
    if not given or "\0" in given:
        raise InputError("that is no path")
    return Path(os.path.expanduser(given))
