"""The desk shows its own answer at once, and a language model's when it comes."""

import pytest
from playwright.sync_api import expect

from condorbot.channels.model_settings import consultant_for
from condorbot.channels.settings import Settings
from condorbot.channels.web.app import create_app
from condorbot.replies.outline import MODEL_MARK
from tests.opinion.stand_in import SUMMARY, UNKNOWN, finding, the_sites_model
from tests.web.serving import TOKEN, serving


@pytest.fixture
def model(monkeypatch, tmp_path):
    monkeypatch.setenv("CONDORBOT_STATE", str(tmp_path))
    with the_sites_model(monkeypatch) as server:
        yield server


def test_the_page_does_not_wait_for_the_model(model, open_page):
    model.says_when_released(finding(explanation="It said <img src=x onerror=alert(1)> too."))
    with serving(CONDORBOT_MODEL_URL=model.url, CONDORBOT_MODEL="stand-in") as desk:
        page = open_page(url=desk.url)
        page.fill("#text", UNKNOWN)
        page.press("#text", "Control+Enter")
        page.wait_for_selector(".draft textarea")
        expect(page.locator(".after-answer")).to_contain_text("Asking")
        model.released.set()
        opinion = page.wait_for_selector(".opinion")
        assert f"{MODEL_MARK} {SUMMARY}" in opinion.inner_text()
        assert "<img" in opinion.inner_text() and not opinion.query_selector("img")


def test_only_the_opinions_own_route_asks_the_model(model, knowledge, client):
    desk = create_app(knowledge, consultant=consultant_for(Settings())).test_client()
    desk.post("/api/answer", json={"text": UNKNOWN})
    assert not model.requests
    data = desk.post("/api/opinion", json={"text": UNKNOWN}).json
    assert (data["model"]["status"], data["findings"][0]["model"]) == ("replaced", "stand-in")
    assert MODEL_MARK in data["draft"]
    assert not desk.post("/opinion", data={"text": "status 115?"}).text.strip()
    model.says("la la")
    assert "No second opinion" in desk.post("/opinion", data={"text": UNKNOWN}).text
    assert client.post("/api/opinion", json={"text": UNKNOWN}).status_code == 404


def test_it_needs_the_desks_token(model, knowledge):
    desk = create_app(knowledge, token=TOKEN, consultant=consultant_for(Settings())).test_client()
    for path in ("/opinion", "/api/opinion"):
        assert desk.post(path, data={"text": UNKNOWN}).status_code != 200
    assert not model.requests
