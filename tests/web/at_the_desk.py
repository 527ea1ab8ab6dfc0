"""What a person does at the desk, and where they look."""

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 340, "height": 700}, "is_mobile": True, "has_touch": True}

expect.set_options(timeout=15_000)


def verdict(page):
    return page.locator(".turn:last-child .verdict h2")


def draft(page):
    return page.get_by_label("Draft reply").last


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def send(page, text):
    page.get_by_label("Logs or a question").fill(text)
    press(page, "Explain")


def ask(page, text):
    send(page, text)
    expect(verdict(page)).to_be_focused()


def choose(page, *paths):
    with page.expect_file_chooser() as chooser:
        press(page, "Add files")
    chooser.value.set_files(paths)


def drop(page, name, data):
    transfer = page.evaluate_handle(
        """([name, bytes]) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([new Uint8Array(bytes)], name));
          return transfer;
        }""",
        [name, list(data)],
    )
    page.dispatch_event("body", "drop", {"dataTransfer": transfer})


def clipboard(page):
    return page.evaluate("navigator.clipboard.readText()")
