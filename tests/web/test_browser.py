"""The desk in real Chromium, served by the real command."""

from html import escape

import pytest
from playwright.sync_api import expect

import condorbot
from tests.web.at_the_desk import PHONE, ask, clipboard, draft, drop, verdict
from tests.web.pastes import HELD_WITH_MARKUP, MARKUP, MEMORY, REMOVED, chatter, mail

# The lowest WCAG contrast ratio between any text and the opaque background behind it.
WORST_CONTRAST = """() => {
  const light = (colour) => colour.match(/[\\d.]+/g).slice(0, 3).map((c) => c / 255)
    .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4))
    .reduce((sum, c, i) => sum + c * [0.2126, 0.7152, 0.0722][i], 0.05);
  const behind = (node) => {
    const colour = getComputedStyle(node).backgroundColor;
    return colour.startsWith("rgb(") ? colour : behind(node.parentElement);
  };
  return Math.min(...[...document.querySelectorAll("body *")]
    .filter((node) => [...node.childNodes].some((child) => child.nodeType === 3 && child.data.trim()))
    .map((node) => light(getComputedStyle(node).color) / light(behind(node)))
    .map((ratio) => Math.max(ratio, 1 / ratio)));
}"""


def test_a_paste_gets_its_verdict_evidence_codes_timeline_check_and_draft(open_page, knowledge):
    page = open_page()
    ask(page, REMOVED)
    answer = condorbot.answer(REMOVED, knowledge)
    first = answer.findings[0]
    assert first.category == "user-action"
    expect(verdict(page)).to_have_text(first.summary)
    cited = [REMOVED.split("\n")[line - 1] for line in sorted(each.line for each in first.evidence)]
    expect(page.locator(".row.evidence")).to_have_text(cited)
    expect(page.locator("[data-line='5'] abbr")).to_have_text("102")
    expect(page.locator("[data-line='5'] + .gloss")).to_contain_text("JOB_KILLED")
    expect(page.locator(".timeline circle")).to_have_count(len(answer.timeline))
    expect(page.locator(".timeline .legend span")).to_have_count(3)
    expect(page.locator(".check")).to_contain_text("4821.0")
    expect(page.locator(".check")).not_to_contain_text("Repaired")
    assert "4821.0" in draft(page).input_value()
    page.locator(".timeline a").last.click()
    expect(page.locator(f"[data-line='{answer.timeline[-1].line}']")).to_be_focused()
    assert page.context.storage_state() == {"cookies": [], "origins": []}
    assert page.url.endswith("/")


def test_every_example_gets_a_confident_answer(open_page):
    page = open_page()
    verdicts = set()
    for example in page.locator("[data-example]").all():
        example.click()
        expect(verdict(page)).to_be_focused()
        expect(page.locator(".verdict:not(.unsure) .tone")).to_be_visible()
        verdicts.add(verdict(page).inner_text())
    assert len(verdicts) == 6


def test_the_keyboard_alone_asks_edits_and_copies(open_page):
    page = open_page()
    expect(page.locator("#text")).to_be_focused()
    page.keyboard.type("status 115?")
    page.keyboard.press("Control+Enter")
    expect(verdict(page)).to_be_focused()
    for _ in range(20):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.ariaLabel") == "Draft reply":
            break
    page.keyboard.press("Control+End")
    page.keyboard.type("PS: edited")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#announcer")).to_have_text("Copied")
    assert clipboard(page).startswith("Hello,")
    assert clipboard(page).endswith("PS: edited")


def test_copying_works_where_the_clipboard_api_is_withheld(open_page):
    page = open_page()
    ask(page, REMOVED)
    page.evaluate("navigator.clipboard.writeText = undefined")
    page.get_by_role("button", name="Copy reply").click()
    assert clipboard(page) == draft(page).input_value()
    page.locator(".command button").first.click()
    assert clipboard(page).strip() == page.locator(".command pre").first.text_content()


def test_a_dropped_mail_is_answered_by_name_and_replaces_an_example(open_page):
    page = open_page()
    page.get_by_role("button", name="Why status 102?").click()
    expect(verdict(page)).to_contain_text("4821.0")
    drop(page, "question.eml", mail("The log is attached.", log=MEMORY.encode()))
    expect(verdict(page)).to_contain_text("7310.0")
    assert draft(page).input_value().startswith("Hi Alice,")
    expect(page.locator(".rows")).not_to_contain_text("4821")


def test_each_file_is_cited_and_listed_by_its_name_and_its_own_lines(open_page):
    page = open_page()
    drop(page, "SchedLog", chatter(40).encode())
    expect(verdict(page)).to_be_focused()
    drop(page, "job.log", MEMORY.encode())
    cited = page.locator(".proof a", has_text="cgroup memory limit")
    line = next(n for n, text in enumerate(MEMORY.split("\n"), 1) if "cgroup" in text)
    expect(cited).to_contain_text(f"job.log, line {line}")
    expect(page.locator(".turn:last-child .file")).to_have_text(["SchedLog", "job.log"])
    cited.click()
    expect(page.locator(".row:focus")).to_have_attribute("data-number", str(line))


def test_a_pdf_is_read_and_cited_by_name(open_page):
    page = open_page()
    page.goto("about:blank")
    page.set_content(f"<pre style='font-size: 6px'>{escape(MEMORY)}</pre>")
    printed = page.pdf()
    page.goto("/")
    drop(page, "job.pdf", printed)
    expect(verdict(page)).to_contain_text("more memory")
    expect(page.locator(".proof")).to_contain_text("job.pdf, line")


def test_a_long_log_opens_at_its_evidence(open_page):
    page = open_page()
    drop(page, "SchedLog", (chatter(1000) + MEMORY + chatter(1000)).encode())
    expect(verdict(page)).to_be_focused()
    page.locator(".rows").scroll_into_view_if_needed()
    expect(page.locator(".row.evidence").first).to_be_in_viewport()
    expect(page.locator(".gap").first).to_contain_text("lines not shown")


def test_pasted_html_stays_text(open_page):
    page = open_page()
    ask(page, HELD_WITH_MARKUP)
    drop(page, "<img src=x>.log", b"status 115")
    expect(page.locator(".sent").last).to_contain_text("<img src=x>.log")
    expect(page.locator(".answer")).to_have_count(2)
    expect(page.locator("[data-line='2']").first).to_contain_text(MARKUP)
    expect(page.locator("main img, main script")).to_have_count(0)
    assert "onerror" in page.get_by_label("Draft reply").first.input_value()
    assert page.title() != "ran"


def test_the_knowledge_is_searched_and_an_entry_tried_at_the_desk(open_page):
    page = open_page(**PHONE)
    page.get_by_role("link", name="Knowledge").click()
    page.get_by_role("link", name="Causes", exact=True).click()
    page.locator(".contents a", has_text="Memory").click()
    expect(page.get_by_role("navigation", name="Sections")).to_be_in_viewport(ratio=1)
    expect(page.locator(".entries li").first).to_be_in_viewport()
    expect(page.locator(".entries")).to_contain_text("Guides: Memory, cores and GPUs")
    page.locator(".entries a[href$='/memory-limit']").click()
    expect(page.locator("article")).to_contain_text("releasing it helps only once")
    page.get_by_role("link", name="Try this at the desk").click()
    expect(verdict(page)).to_be_visible()
    page.goto("/knowledge?q=memory")
    page.get_by_role("searchbox").fill("hold 13")
    page.keyboard.press("Enter")
    page.locator(".entries li a").first.click()
    expect(page.locator("article")).to_contain_text("TransferInputError")
    assert page.url.endswith("/knowledge/hold:13")


@pytest.mark.parametrize(("scheme", "is_dark"), [("light", False), ("dark", True)])
def test_pages_fit_a_phone_and_can_be_read(open_page, scheme, is_dark):
    page = open_page(**PHONE)
    page.emulate_media(color_scheme=scheme)
    for path in ("/knowledge", "/knowledge?q=memory", "/knowledge/memory-limit", "/", None):
        if path:
            page.goto(path)
        else:
            ask(page, REMOVED)
        assert page.evaluate("document.documentElement.scrollWidth") == 340, path
        assert page.evaluate(WORST_CONTRAST) >= 4.5, path
    red = page.evaluate("getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0]")
    assert (int(red) < 64) == is_dark
