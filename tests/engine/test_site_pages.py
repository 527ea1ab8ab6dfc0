"""A site's own pages and guides."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from condorbot import answer, load_knowledge, reply_text
from condorbot.catalog import browse, site_pages
from condorbot.catalog.sections import sections_of
from condorbot.channels.cli.main import main
from condorbot.channels.web.app import create_app
from condorbot.replies.blocks import answer_message
from tests.engine.test_search import HELD

MARKDOWN = """# Using Heron

Heron is the institute's pool.

## Requesting GPUs

GPU jobs on Heron must name a **project**, or they stay idle.
Add these lines:

```
# not a heading
request_gpus = 1
+HeronProject = "{job}"
```

## Memory limits

Heron's big nodes take jobs of up to 900 GB.

## Archive

Finished data sets go to the Tapestry archive, which keeps them for ten years.
"""
RST = """Using Heron
===========

Heron is the institute's pool.

Requesting GPUs
---------------

GPU jobs on Heron must name a **project**, or they stay idle.
Add these lines:

.. code-block:: text

   # not a heading
   request_gpus = 1
   +HeronProject = "{job}"
"""
TEXT = """Requesting GPUs

GPU jobs on Heron must name a project, or they stay idle.
Add these lines:

    # not a heading
    request_gpus = 1
    +HeronProject = "{job}"
"""
GUIDE = """guides:
- id: request-gpu
  title: Get a GPU on Heron
  asked: [how do I get a GPU for my job]
  answer: Ask the helpdesk to add you to the gpu group.
"""
GPU = "how do I get a GPU for my job?"


def site(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return load_knowledge(folder)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("using-heron.md", MARKDOWN),
        ("using-heron.MD", MARKDOWN.replace("\n", "\r\n").encode("utf-16")),
        ("using-heron.md", f"\ufeff---\nlayout: page\n---\n{MARKDOWN}"),
        ("using-heron.rst", RST),
        ("using-heron.txt", TEXT),
    ],
)
def test_the_sites_passage_wins_over_the_general_guide(tmp_path, name, text):
    first, second, *_ = answer(GPU, site(tmp_path, {name: text})).findings
    assert first.summary.startswith("From your site's page")
    assert "Requesting GPUs" in first.summary
    (step,) = first.steps
    assert step.text == "GPU jobs on Heron must name a project, or they stay idle. Add these lines:"
    assert step.command == '# not a heading\nrequest_gpus = 1\n+HeronProject = "{job}"'
    assert first.links == ()
    assert second.cause == "request-gpu"


def test_a_page_answers_in_the_sites_own_words_and_on_nothing_else(tmp_path):
    catalog = site(tmp_path, {"heron.md": MARKDOWN})
    assert "ten years" in reply_text(answer("how long does Tapestry keep data?", catalog))
    for question in (
        "how do I cancel a job?",
        "how do I share one GPU between jobs?",
        "status 115?",
    ):
        assert answer(question, catalog).findings[0] == answer(question).findings[0]
    assert answer("lunch in room 115?", catalog).findings == ()


@pytest.mark.parametrize(
    ("address", "link"),
    [
        ("https://example.org/docs/", "https://example.org/docs/a%20b/heron#requesting-gpus"),
        ("https://example.org/{page}.html", "https://example.org/a%20b/heron.html#requesting-gpus"),
        ("https://example.org/{file}", "https://example.org/a%20b/heron.md#requesting-gpus"),
    ],
)
def test_a_base_address_gives_links(tmp_path, address, link):
    catalog = site(tmp_path, {"a b/heron.md": MARKDOWN, "site.yaml": f"pages_address: {address}"})
    assert answer(GPU, catalog).findings[0].links == (link,)


def test_a_page_adds_to_a_diagnosis_only_if_it_bears_on_it(tmp_path):
    result = answer(HELD, site(tmp_path, {"heron.md": MARKDOWN}))
    assert result.findings[0].category == "memory"
    assert "up to 900 GB" in reply_text(result)
    unrelated = MARKDOWN.replace("Memory limits", "Hardware")
    assert answer(HELD, site(tmp_path, {"heron.md": unrelated})).findings == answer(HELD).findings


def test_a_pages_text_stays_text_and_keeps_no_secret(tmp_path):
    token = "ghp_" + "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"
    page = f"# Requesting GPUs\n\nAsk <!channel> \x1b]0;x\x07 [[a||b]] with {token}.\n"
    result = answer(GPU, site(tmp_path, {"gpus.md": page}))
    assert "Ask <!channel> ]0;x [[a||b]]" in reply_text(result)
    assert token not in reply_text(result)
    message = answer_message(result, "key")
    assert "<!channel>" not in message.text
    assert '"mrkdwn"' not in json.dumps([b for b in message.blocks if "<!channel>" in str(b)])


def test_a_page_is_text_in_the_web_pages(tmp_path):
    catalog = site(tmp_path, {"a/b.md": "# Requesting <script> GPUs\n\n<img src=x onerror=y>"})
    client = create_app(catalog).test_client()
    for url in ("/knowledge?q=requesting+gpus", "/knowledge/page:a/b.md:requesting-script-gpus"):
        html = client.get(url).text
        assert "Requesting &lt;script&gt; GPUs" in html
        assert "<img src=x" not in html


def test_a_sites_guide_replaces_the_one_of_its_id_and_is_marked(tmp_path):
    catalog = site(tmp_path, {"guides.yaml": GUIDE})
    assert reply_text(answer(GPU, catalog)).startswith("From your site's guide: Ask the helpdesk")
    first = browse.search(catalog, "request-gpu")[0]
    assert (first.title, first.local) == ("Get a GPU on Heron", True)


def test_check_counts_the_pages_and_names_what_it_skipped(tmp_path, capsys):
    site(tmp_path, {"heron.md": MARKDOWN, "a.pdf": "%PDF", "empty.txt": "", ".git/x.md": TEXT})
    assert main(["knowledge", "check", str(tmp_path)]) == 0
    assert capsys.readouterr().out.splitlines()[2:] == [
        "The site's pages: 1, in 4 passages.",
        "Skipped a.pdf: it is not Markdown, reStructuredText, text or YAML",
        "Skipped empty.txt: it has no text",
    ]


def test_pages_are_read_again_only_when_they_change(tmp_path, monkeypatch):
    answer(GPU, site(tmp_path, {"heron.md": MARKDOWN}))
    with monkeypatch.context() as patch:
        patch.delattr(site_pages, "sections_of")
        assert "HeronProject" in reply_text(answer(GPU, load_knowledge(tmp_path)))
    changed = site(tmp_path, {"heron.md": MARKDOWN.replace("HeronProject", "Grant")})
    assert "+Grant" in reply_text(answer(GPU, changed))


def test_a_page_that_is_edited_under_a_running_bot_breaks_nothing(tmp_path):
    running = site(tmp_path, {"heron.md": MARKDOWN})
    assert running.site_pages.pages == 1
    edited = site(tmp_path, {"heron.md": MARKDOWN.replace("Requesting GPUs", "Getting a GPU")})
    assert "Getting a GPU" in reply_text(answer(GPU, edited))
    assert "Requesting GPUs" in reply_text(answer(GPU, running))


def test_a_long_section_gives_the_piece_that_answers(tmp_path):
    page = "# Notes\n\n" + "Nothing to see. " * 2000 + "\n\nTapestry keeps data for ten years."
    reply = reply_text(answer("how long does Tapestry keep data?", site(tmp_path, {"a.md": page})))
    assert "ten years" in reply
    assert len(reply) < 2000


@settings(max_examples=200, derandomize=True, deadline=None)
@given(
    st.lists(
        st.sampled_from(["", "# a", "```", "===", "    b", ".. note::", "c::", "<!--", "- d"])
    ),
    st.sampled_from([".md", ".rst", ".txt"]),
)
def test_the_start_of_any_page_is_kept(lines, suffix):
    first, *_ = sections_of("\n".join(["Kept.", "", *lines]), suffix)
    assert first.blocks[0].text == "Kept."
