"""Put a cause that holds into words."""

from __future__ import annotations

from collections.abc import Iterable

from condorbot.catalog import Catalog
from condorbot.catalog.entries import Wording
from condorbot.catalog.wording import fill, fill_step
from condorbot.diagnosis import codes, sizes
from condorbot.diagnosis.evidence import deciding_facts, evidence_for, supporting_facts
from condorbot.diagnosis.histories import place_fields
from condorbot.diagnosis.ranking import Candidate
from condorbot.model import Finding, Step
from condorbot.readers import Kind
from condorbot.readers.daemon_log import daemon_of_log, log_of_daemon
from condorbot.readers.prose import is_personal

_OF_ONE_RUN = ("host", "slot", "address", "shadow_pid", "memory_used", "disk_used")


def finding(candidate: Candidate, catalog: Catalog, jobs: tuple[str, ...] = ()) -> Finding:
    cause, fields = candidate.cause, fields_for(candidate, catalog)
    entry = codes.entry_for(cause.code, fields, catalog) if cause.code else None
    own = next(
        (
            fact.message.wording
            for fact in sorted(deciding_facts(candidate), key=lambda fact: -fact.weight)
            if fact.message and fact.message.cause == cause.id and any(fact.message.wording)
        ),
        Wording(),
    )
    steps = [*own.steps, *cause.steps, *(entry.steps if entry else ())]
    if cause.release and "held" in candidate.run.names and _is_still_held(candidate):
        steps.append(catalog.phrases[f"release-{cause.release}"])
    category = entry.category if entry and entry.category else cause.category
    about_job = candidate.observation.record.job or "job}" in cause.summary.lower()
    return Finding(
        cause=cause.id,
        category=category,
        confidence="possible" if _is_hearsay(candidate) else cause.confidence or "certain",
        summary=fill(own.summary or cause.summary, fields),
        explanation=paragraphs(own.says + cause.explanation, fields),
        evidence=evidence_for(candidate),
        steps=filled_steps(steps, fields),
        jobs=jobs or ((fields["job"],) if about_job and fields["job"] else ()),
        links=cause.links,
    )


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
    job = fields.get("node_job") if "node_job" in seen.fields else candidate.history.job
    fate = next((name for name in ("held", "removed") if name in run.names), "stopped")
    fields |= job_fields(job or fields.get("node_job", "")) | {
        "fate": catalog.phrases[f"fate-{fate}"].text,
        "log": seen.record.log if seen.record.kind is Kind.DAEMON else "",
        "writer": daemon_of_log(seen.record.log),
        "slot": fields.get("slot") or seen.record.slot,
        "time": seen.record.time,
        "line": deciding_facts(candidate)[0].line.text,
    }
    return (
        fields
        | codes.code_fields(fields, catalog)
        | sizes.size_fields(fields)
        | _name_fields(fields)
    )


def _name_fields(fields: dict[str, str]) -> dict[str, str]:
    """The pieces of paths and addresses that the wording needs."""
    found = {}
    for name in ("file", "executable"):
        directory, _, last = fields.get(name, "").replace("\\", "/").rpartition("/")
        # HTCondor renames a transferred executable, so that name says nothing.
        found[f"{name}_name"] = "" if last.startswith("condor_exec") else last
        if name == "file" and last:
            found["directory"] = fields[name][: len(directory)] or "."
    url = fields.get("url") or (
        f"{fields['url_scheme']}://{fields['url_rest']}" if "url_rest" in fields else ""
    )
    found["url"] = url.rstrip(")|.,;'\"")
    found["web_url"] = found["url"] if url.startswith("http") and "?" not in url else ""
    found["error_file"] = fields.get("error_file", "").replace("/dev/null", "")
    found["daemon_log"] = log_of_daemon(fields.get("daemon", ""))
    return found


def job_fields(job: str) -> dict[str, str]:
    cluster, _, proc = job.partition(".")
    return {
        "job": job,
        "cluster": cluster,
        "event_id": f"({cluster:0>3}.{proc:0>3}." if job else "",
        "Job": f"Job {job}" if job else "The job",
        "the_job": f"job {job}" if job else "the job",
    }


def _is_hearsay(candidate: Candidate) -> bool:
    """The asker's own telling of a message that any program might print."""
    fact = deciding_facts(candidate)[0]
    told = candidate.observation.record.kind is Kind.PROSE and is_personal(fact.line.text)
    return told and not fact.is_native


def _is_still_held(candidate: Candidate) -> bool:
    last = candidate.run is candidate.history.runs[-1] and not candidate.observation.past
    return last and "removed" not in candidate.run.names
