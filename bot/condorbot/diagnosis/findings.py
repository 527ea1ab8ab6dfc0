"""Put a cause that holds into words."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain

from condorbot.catalog import Catalog
from condorbot.catalog.entries import Cause, Wording
from condorbot.catalog.wording import fill, fill_step
from condorbot.diagnosis.confidence import confidence_of
from condorbot.diagnosis.evidence import evidence_for, supporting_facts
from condorbot.diagnosis.histories import place_fields
from condorbot.diagnosis.ranking import Asking, Candidate
from condorbot.diagnosis.selecting import Group
from condorbot.facts import codes, sizes
from condorbot.facts.observation import RESEMBLED
from condorbot.facts.releases import has_bug, written
from condorbot.model import Finding, Step
from condorbot.paste import abridge_arguments
from condorbot.readers import Kind
from condorbot.readers.daemon_log import daemon_of_log, log_of_daemon
from condorbot.regex import regex
from condorbot.speakers.names import is_tool, role_of

_UNFILLED = regex(r"<[a-z ]+>")
_OF_ONE_RUN = ("host", "slot", "address", "shadow_pid", "memory_used", "disk_used")


def finding(group: Group, catalog: Catalog, asking: Asking) -> Finding:
    candidate, members = group
    cause, fields = candidate.cause, fields_for(candidate, catalog)
    message = candidate.holding.fact.message
    own = message.wording if message else Wording()
    if message and message.cause != cause.id:
        # The message of another cause still says what triggers it, but has no say in the verdict.
        own = own._replace(summary="") if message.cause in cause.when else Wording()
    entry = codes.entry_for(cause.code, fields, catalog) if cause.code else None
    explanation = paragraphs(own.says + cause.explanation, fields)
    steps = [*own.steps, *cause.steps, *(entry.steps if entry else ())]
    summary = fill(own.summary or cause.summary, fields)
    if candidate.holding.fact.weight == RESEMBLED:
        # Its fields were not read, so wording that needs them is left out.
        explanation = tuple(text for text in explanation if not _UNFILLED.search(text))
        summary = f"{catalog.phrase('it-resembles').text} {_UNFILLED.sub('...', summary)}"
    if cause.fixed_in:
        steps.insert(0, _known_fix(cause, asking, catalog))
    if cause.release and is_still_held(candidate):
        steps.append(catalog.phrases[f"release-{cause.release}"])
    about_job = candidate.observation.record.job or "job}" in cause.summary.lower()
    jobs = tuple(dict.fromkeys(chain.from_iterable(member.history.jobs for member in members)))
    return Finding(
        cause=cause.id,
        category=entry.category if entry and entry.category else cause.category,
        confidence=confidence_of(candidate, release_known=bool(asking.releases)),
        summary=summary,
        explanation=explanation,
        evidence=evidence_for(candidate, catalog),
        steps=filled_steps(steps, fields),
        jobs=jobs if len(jobs) > 1 else (fields["job"],) if about_job and fields["job"] else (),
        links=cause.links,
        count=len(jobs) or sum(member.history.size for member in members) or candidate.count,
    )


def _known_fix(cause: Cause, asking: Asking, catalog: Catalog) -> Step:
    affected = [release for release in asking.releases if has_bug(release, cause)]
    *earlier, last = cause.fixed_in
    listed = " and ".join(filter(None, [", ".join(earlier), last]))
    fields = {"fixed_in": listed, "since": cause.since}
    if not affected:
        return catalog.phrase("bug-if-older", fields)
    return catalog.phrase("bug-is-fixed", fields | {"release": written(max(affected))})


def paragraphs(templates: Iterable[str], fields: dict[str, str]) -> tuple[str, ...]:
    return tuple(filter(None, (fill(template, fields) for template in templates)))


def filled_steps(steps: Iterable[Step], fields: dict[str, str]) -> tuple[Step, ...]:
    return tuple(dict.fromkeys(filter(None, (fill_step(step, fields) for step in steps))))


def fields_for(candidate: Candidate, catalog: Catalog) -> dict[str, str]:
    """The values that the wording may use. The nearer to the deciding record, the stronger."""
    cause, run, seen = candidate.cause, candidate.run, candidate.observation
    fields: dict[str, str] = {}
    for other in candidate.history.runs[-3:]:
        fields |= {
            name: value for name, value in other.context().items() if name not in _OF_ONE_RUN
        }
    fields |= run.context()
    for _, fact in supporting_facts(candidate, cause.shows + cause.needs):
        fields |= fact.fields
    fields |= seen.fields | place_fields(seen.fields)
    for name in (*cause.with_, *cause.when):
        if fact_found := seen.fact(name):
            fields |= fact_found.fields
    fields |= candidate.holding.fact.fields
    job = fields.get("node_job") if "node_job" in seen.fields else candidate.history.job
    later = candidate.history.runs[candidate.run_index + 1 :]
    fields |= sizes.peaks([seen.fields for other in later for seen in other.observations])
    fates = (name for at in (seen, run) for name in ("held", "removed") if name in at.names)
    fate = next(fates, "stopped")
    fields |= job_fields(job or fields.get("node_job", "")) | {
        "fate": catalog.phrases[f"fate-{fate}"].text,
        "log": seen.record.log if seen.record.kind == Kind.DAEMON else "",
        "writer": daemon_of_log(seen.record.log).replace("-", "_") or fields.get("traced", ""),
        "slot": fields.get("slot") or seen.record.slot,
        "time": seen.record.time,
        "line": abridge_arguments(candidate.holding.fact.line.text),
    }
    return (
        fields
        | codes.code_fields(fields, catalog)
        | sizes.size_fields(fields)
        | _name_fields(fields)
        | _speaker_fields(seen.record.speaker, catalog)
    )


def _name_fields(fields: dict[str, str]) -> dict[str, str]:
    """The pieces of paths and addresses that the wording needs."""
    found = {}
    for name in ("file", "executable"):
        directory, _, last = fields.get(name, "").replace("\\", "/").rpartition("/")
        # HTCondor renames a transferred executable, so that name says nothing.
        found[f"{name}_name"] = "" if last.startswith("condor_exec") else last
        if name == "file" and last:
            found["directory"] = fields[name][: len(directory) or fields[name].count("/")] or "."
    url = fields.get("url") or (
        f"{fields['url_scheme']}://{fields['url_rest']}" if "url_rest" in fields else ""
    )
    # The address of a service that was asked for a file is not that file's.
    url = "" if url == fields.get("service_url") else url
    found["url"] = url.rstrip(")|.,;'\"")
    found["web_url"] = found["url"] if url.startswith("http") and "?" not in url else ""
    found["error_file"] = fields.get("error_file", "").replace("/dev/null", "")
    found["daemon_log"] = log_of_daemon(fields.get("daemon", ""))
    return found


def _speaker_fields(speaker: str, catalog: Catalog) -> dict[str, str]:
    known = catalog.speakers.get(speaker) or catalog.speakers.get(role_of(speaker))
    if not known:
        return {}
    is_command = is_tool(speaker) and speaker != "bindings"
    return {"Speaker": speaker if is_command else known.called, "speakers_peer": known.peer}


def job_fields(job: str) -> dict[str, str]:
    cluster, _, proc = job.partition(".")
    return {
        "job": job,
        "cluster": cluster,
        "event_id": f"({cluster:0>3}.{proc:0>3}." if job else "",
        "Job": f"Job {job}" if job else "The job",
        "the_job": f"job {job}" if job else "the job",
    }


def is_still_held(candidate: Candidate) -> bool:
    last = candidate.run is candidate.history.runs[-1] and not candidate.observation.past
    return last and "held" in candidate.run.names and "removed" not in candidate.run.names
