"""People's own tables of jobs give what condor_history -af gives."""

import pytest

from condorbot import answer

ROWS = [("12.0", 0), ("12.1", 127), ("12.2", 127), ("13.0", 1)]
FORMS = {
    "CSV": ("job,exit_code", "{0},{1}"),
    "quoted CSV": ('"Job ID","Exit code"', '"{0}","{1}"'),
    "semicolons": ("JobId;ExitCode;Note", "{0};{1};"),
    "tabs": ("Job\tExit code\tRuntime (s)", "{0}\t{1}\t137"),
    "tabs, in lower case": ("job\towner\texit code\thost", "{0}\talice\t{1}\te1"),
    "the id last": ("exit code,job", "{1},{0}"),
    "a comma at the end": ("job,exit code,", "{0},{1},"),
    "Markdown": ("| job | return value |\n|---|---:|", "| {0} | {1} |"),
    "bars": ("Job ID | Exit code | Tries", "{0} | {1} | 9"),
    "pandas": ("     ID  ExitCode", "{2}  {0}  {1:8}"),
}


def told(heading, row):
    rows = (row.format(*values, number) for number, values in enumerate(ROWS))
    findings = answer("\n".join([heading, *rows])).findings
    return [(found.cause, found.jobs) for found in findings]


@pytest.mark.parametrize("form", FORMS)
def test_each_form_of_table_gives_the_same_jobs_and_causes(form):
    expected = told("$ condor_history -af:j ExitCode", "{0} {1}")
    assert expected[0] == ("exit-not-found", ("12.1", "12.2"))
    assert told(*FORMS[form]) == expected


def test_words_that_could_be_a_heading_are_still_a_question():
    assert answer("exit code, hold code").findings


def test_a_row_with_a_word_too_many_is_not_read_one_column_along():
    result = answer("$ condor_history -af ExitCode MemoryUsage Args\n0 137 10 fast")
    assert ("job-exit", 137) not in {(code.kind, code.value) for code in result.codes}
