"""Put a cause that holds into words, with the lines that prove it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice

from condorbot.catalog import Catalog
from condorbot.catalog.entries import RANKS
from condorbot.catalog.wording import fill, fill_step
from condorbot.diagnosis import codes, sizes
from condorbot.diagnosis.facts import ALARMS, Fact, Observation
from condorbot.diagnosis.histories import in_time_order, moment_of, place_fields
from condorbot.diagnosis.ranking import NEARBY_LINES, Candidate
from condorbot.model import Evidence, Finding, Step
from condorbot.paste import Line
from condorbot.readers import Kind
from condorbot.readers.daemon_log import daemon_of_log, log_of_daemon
from condorbot.readers.prose import is_personal
from condorbot.readers.records import clock_time

MOST_EVIDENCE = 6
MOST_ALARMS = 3
LONGEST_EVIDENCE = 700
EVIDENCE_BUDGET = 1200
# Lines that begin with so many of the same characters are repeats.
_ALIKE = 24
_OF_ONE_RUN = ("host", "slot", "address", "shadow_pid", "memory_used", "disk_used")


def finding(candidate: Candidate, catalog: Catalog, jobs: tuple[str, ...] = ()) -> Finding:
    cause, fields = candidate.cause, fields_for(candidate, catalog)
    entry = codes.entry_for(cause.code, fields, catalog) if cause.code else None
    steps = [*cause.steps, *(entry.steps if entry else ())]
    if cause.release and "held" in candidate.run.names and _is_still_held(candidate):
        steps.append(catalog.phrases[f"release-{cause.release}"])
    category = entry.category if entry and entry.category else cause.category
    about_job = candidate.observation.record.job or "job}" in cause.summary.lower()
    return Finding(
        cause=cause.id,
        category=category,
        confidence="possible" if _is_hearsay(candidate) else cause.confidence,
        summary=fill(cause.summary, fields),
        explanation=paragraphs(cause.explanation, fields),
        evidence=_evidence(candidate),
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
    for _, fact in _supporting(candidate, cause.shows + cause.needs):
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
        "line": _deciding(candidate)[0].line.text,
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
    fact = _deciding(candidate)[0]
    told = candidate.observation.record.kind is Kind.PROSE and is_personal(fact.line.text)
    return told and not fact.is_native


def _is_still_held(candidate: Candidate) -> bool:
    last = candidate.run is candidate.history.runs[-1] and not candidate.observation.past
    return last and "removed" not in candidate.run.names


def _deciding(candidate: Candidate) -> list[Fact]:
    cause, facts = candidate.cause, candidate.observation.facts
    named = [fact for name in (*cause.when, *cause.with_) for fact in facts if name in fact.names]
    named += [fact for fact in facts if not fact.fields.keys().isdisjoint(("http", "url"))]
    return named + [fact for fact in facts if not fact.fields.keys().isdisjoint(cause.where)]


def _supporting(candidate: Candidate, names: Iterable[str]) -> Iterator[tuple[Observation, Fact]]:
    for name in names:
        own = candidate.observation if name in candidate.observation.names else None
        if (seen := own or candidate.run.with_fact(name)) and (fact := seen.fact(name)):
            yield seen, fact


def _outcome(candidate: Candidate) -> Iterator[tuple[Observation, Fact]]:
    """How the run ended, once for each kind of ending."""
    if candidate.cause.category in ("submit-error", "config", "lookup"):
        return
    if (
        candidate.history.job
        and not candidate.observation.record.job
        and RANKS[candidate.cause.rank] < RANKS["outcome"]
    ):
        return
    latest = {
        name: (seen, fact)
        for seen in _own_last(candidate)
        for fact in seen.facts
        for name in fact.names
        if name in ("job-exited", "job-signalled", "hold-code", "shadow-exited")
    }
    shadow = latest.get("shadow-exited")
    # Beside the job's own result, the shadow's ordinary status only distracts.
    if len(latest) > 1 and shadow and shadow[1].fields.get("shadow_exit") == "100":
        del latest["shadow-exited"]
    yield from latest.values()


def _own_last(candidate: Candidate) -> list[Observation]:
    """Without a job id, other records may be about anything."""
    own = candidate.observation
    related = [
        seen
        for seen in candidate.run.observations
        if seen.record.job or "shadow_pid" in seen.fields
    ]
    return [own, *related] if "wait_status" in own.fields else [*related, own]


def _stated_reason(candidate: Candidate) -> Iterator[tuple[Observation, Fact]]:
    """A hold or removal that is known by its code still has words that say more."""
    seen = candidate.observation
    yield from ((seen, fact) for fact in seen.facts if "reason" in fact.fields)
    if seen.record.has_reason and len(seen.record.lines) > 1:
        yield seen, Fact(("reason",), {}, seen.record.lines[1])


def _alarms(candidate: Candidate) -> Iterator[tuple[Observation, Fact]]:
    """Other errors close to the deciding line, nearest first. They often hold the detail."""
    if candidate.cause.category in ("success", "lookup"):
        return
    own = _deciding(candidate)[0].line
    nearby = [
        (seen, fact)
        for seen in candidate.run.observations
        for fact in (*seen.alarms, *seen.facts)
        if abs(fact.line.number - own.number) <= NEARBY_LINES
        and (not ALARMS.isdisjoint(fact.names) or fact.names[0] == candidate.cause.id)
    ]
    distinct = {fact.line.text[:_ALIKE]: (seen, fact) for seen, fact in nearby}
    distinct.pop(own.text[:_ALIKE], None)
    yield from sorted(distinct.values(), key=lambda row: abs(row[1].line.number - own.number))


def _evidence(candidate: Candidate) -> tuple[Evidence, ...]:
    cause, seen = candidate.cause, candidate.observation
    wanted = [
        *((seen, fact) for fact in _deciding(candidate)),
        *_supporting(candidate, cause.needs + cause.shows),
        *_supporting(candidate, ["next-line"] if "next-line" in seen.names else []),
        *_stated_reason(candidate),
        *_outcome(candidate),
        *((other.observation, _deciding(other)[0]) for other in candidate.related),
        *islice(_alarms(candidate), MOST_ALARMS),
    ]
    chosen: dict[str, tuple[Observation, Fact]] = {}
    spent = 0
    for source, fact in wanted:
        text = fact.line.text[:LONGEST_EVIDENCE]
        if (
            not any(_overlap(fact.line, other.line) for _, other in chosen.values())
            and text not in chosen
            and len(chosen) < MOST_EVIDENCE
            and spent + len(text) <= EVIDENCE_BUDGET
        ):
            chosen[text] = source, fact
            spent += len(text)
    rows = sorted(chosen.values(), key=lambda row: row[1].line.number)
    if all(moment_of(source) for source, _ in rows):
        rows.sort(key=lambda row: in_time_order(row[0]))
    return tuple(_quoted(source, fact) for source, fact in rows)


def _overlap(one: Line, other: Line) -> bool:
    """A rejoined line covers its pieces."""
    shared = one.number <= other.last and other.number <= one.last
    return shared and (one.text in other.text or other.text in one.text)


def _quoted(source: Observation, fact: Fact) -> Evidence:
    line, record = fact.line, source.record
    text = (
        line.text if len(line.text) <= LONGEST_EVIDENCE else f"{line.text[:LONGEST_EVIDENCE]} [...]"
    )
    return Evidence(line.number, line.last, text, log_label(source), clock_time(record.time))


def log_label(observation: Observation) -> str:
    record = observation.record
    return record.log if record.event is None else f"event {record.event:03}"
