import pytest

import condorbot
from condorbot.channels.web.app import create_app
from tests.web.serving import TOKEN, program, serving


@pytest.fixture(scope="session")
def knowledge():
    return condorbot.load_knowledge(None)


@pytest.fixture(scope="session")
def client(knowledge):
    return create_app(knowledge, signature="The pool's helpdesk").test_client()


@pytest.fixture
def locked(knowledge):
    return create_app(knowledge, token=TOKEN).test_client()


@pytest.fixture(scope="package")
def desk_url():
    with serving() as desk:
        yield desk.url


@pytest.fixture(scope="package")
def browser():
    chromium = program("chromium", "chromium-browser")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="package")
def faults():
    return []


@pytest.fixture(scope="package")
def shared_pages():
    """A new tab costs far more than a new page in an old one."""
    return {}


@pytest.fixture
def open_page(browser, desk_url, shared_pages, faults):
    """Every page must run without a script error, a policy violation or an outside request.

    A test that leaves listeners, a clock or history behind asks for a tab of its `own`.
    """
    own_contexts = []

    def new_page(url, options):
        context = browser.new_context(
            base_url=url, permissions=["clipboard-read", "clipboard-write"], **options
        )
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda said: "Security Policy" in said.text and faults.append(said))
        context.on("request", lambda sent: sent.url.startswith(url) or faults.append(sent.url))
        return context.new_page()

    def opened(path="/", url=desk_url, *, own=False, **options):
        if own or url != desk_url:
            page = new_page(url, options)
            own_contexts.append(page.context)
        elif (page := shared_pages.get(repr(options))) is None:
            page = shared_pages[repr(options)] = new_page(url, options)
        page.goto(path)
        return page

    faults.clear()
    yield opened
    for context in own_contexts:
        context.close()
    assert faults == []
