"""Nothing that was typed, dropped or edited at the desk is lost without a word."""

import pytest
from playwright.sync_api import expect

from condorbot.paste import MAX_BYTES
from tests.web.at_the_desk import PHONE, ask, choose, draft, drop, press, send, verdict
from tests.web.pastes import MEMORY, PICTURE, REMOVED


def hold_requests(page):
    held = []
    page.route("**/answer", lambda route: held.append(route), times=1)
    return held


def test_leaving_the_page_warns_and_its_own_links_do_not_leave_it(open_page):
    page = open_page("/knowledge/hold:13", own=True)
    page.goto("/")  # so that there is a page to go back to
    ask(page, MEMORY)
    for name in ("Desk", "condorbot"):
        page.get_by_role("link", name=name, exact=True).click()
        expect(page.locator("#text")).to_be_focused()
    warnings = []
    page.on("dialog", lambda dialog: (warnings.append(dialog.type), dialog.dismiss()))
    for leave in ("location.reload()", "history.back()"):
        with page.expect_event("dialog"):
            page.evaluate(f"setTimeout(() => {leave})")
    assert warnings == ["beforeunload"] * 2
    expect(verdict(page)).to_contain_text("7310.0")
    assert page.evaluate("sessionStorage.length + localStorage.length") == 0


def test_clear_can_be_undone_and_so_can_that(open_page):
    page = open_page()
    ask(page, MEMORY)
    draft(page).fill("My own words")
    page.locator("#text").fill("How do I fix all 200?")
    press(page, "Clear")
    press(page, "Clear")
    expect(page.locator(".turn")).to_have_count(0)
    ask(page, REMOVED)
    press(page, "Undo clear")
    expect(draft(page)).to_have_value("My own words")
    press(page, "Explain")
    expect(verdict(page)).to_contain_text("cluster 7310")
    press(page, "Undo clear")
    expect(verdict(page)).to_contain_text("4821.0")


def test_edits_to_a_draft_outlast_the_next_answer_and_a_changed_message(open_page):
    page = open_page()
    ask(page, MEMORY)
    first = page.get_by_label("Draft reply").first
    held = hold_requests(page)
    with page.expect_request("**/answer"):
        send(page, REMOVED)
    first.fill("Typed while")
    held[0].continue_()
    expect(verdict(page)).to_contain_text("4821.0")
    page.keyboard.type(" waiting")
    expect(first).to_have_value("Typed while waiting")
    first.blur()
    press(page, "the earlier draft")
    expect(first).to_be_focused()
    draft(page).fill("Second thoughts")
    press(page, "Change")
    expect(page.locator("#text")).to_have_value(REMOVED)
    expect(draft(page)).to_have_value("Second thoughts")


def test_each_message_is_a_turn_and_an_example_is_none_of_them(open_page):
    page = open_page()
    press(page, "Why status 102?")
    expect(verdict(page)).to_contain_text("4821.0")
    ask(page, MEMORY)
    expect(page.locator("#text")).to_have_value("")
    ask(page, "How do I fix all 200?")
    assert "ClusterId == 7310" in draft(page).input_value()
    ask(page, REMOVED)
    last = page.locator(".turn").last
    expect(last.locator(".file")).to_have_text(["Message 1", "Message 2", "Message 3"])
    expect(last.locator(".proof")).to_contain_text("Message 3, line 5")
    expect(last.locator(".rows")).not_to_contain_text("condor_qedit")
    expect(last.locator(".check")).not_to_contain_text("Repaired")
    ask(page, "Thanks!")
    expect(verdict(page)).to_have_text("Glad that helped.")
    expect(page.locator(".turn")).to_have_count(4)


def test_a_jump_to_a_line_has_three_ways_back(open_page):
    page = open_page(**PHONE)
    ask(page, REMOVED)
    citation = page.locator(".proof a").first
    for go_back in (
        lambda: press(page, "Back to the answer"),
        lambda: page.keyboard.press("Escape"),
        page.go_back,
    ):
        citation.click()
        expect(page.locator(".row:focus")).to_be_in_viewport()
        expect(citation).not_to_be_in_viewport()
        go_back()
        expect(citation).to_be_focused()
        expect(citation).to_be_in_viewport()
        expect(page.locator("#way-back")).to_be_hidden()


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["desktop", "phone"])
def test_a_refusal_is_in_sight_and_the_good_files_are_answered(open_page, tmp_path, screen):
    page = open_page(**screen)
    ask(page, REMOVED)
    draft(page).click()
    drop(page, "a.out", b"\0\1A" * 99)
    expect(page.get_by_role("alert")).to_contain_text("a.out (not plain text)")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    (tmp_path / "job.log").write_text(MEMORY)
    with (tmp_path / "SchedLog").open("wb") as huge:
        huge.truncate(MAX_BYTES + 1)
    choose(page, tmp_path / "SchedLog", tmp_path / "job.log")
    expect(verdict(page)).to_contain_text("7310.0")
    expect(page.locator(".verdict").last).to_contain_text("a.out")
    expect(page.get_by_role("alert")).to_contain_text("SchedLog: that is more than 25 MB")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    (tmp_path / "job.log").write_text("The log has moved on.")
    ask(page, "How do I fix all 200?")
    expect(verdict(page)).to_contain_text("cluster 7310")


def test_a_slow_or_absent_server_is_put_into_words_and_the_message_kept(open_page):
    page = open_page(own=True)
    page.clock.install()
    hold_requests(page)
    send(page, MEMORY)
    page.clock.run_for(3_000)
    expect(page.locator("#progress")).to_contain_text("Still reading")
    page.clock.run_for(30_000)
    expect(page.locator("#progress")).to_contain_text("No answer after 30 seconds")
    page.locator("#text").fill("And this.")
    press(page, "Stop")
    expect(page.locator("#text")).to_have_value(f"{MEMORY}\n\nAnd this.")
    page.route("**/answer", lambda route: route.abort())
    drop(page, "shot.png", PICTURE)
    expect(page.get_by_role("alert")).to_contain_text("did not answer")
    expect(page.locator("#text")).to_have_value(f"{MEMORY}\n\nAnd this.")
    expect(page.locator("#files")).to_contain_text("shot.png")
