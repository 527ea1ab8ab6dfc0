from html import unescape
from urllib.parse import quote

import pytest
from selectolax.lexbor import LexborHTMLParser

from condorbot.catalog.browse import pages
from tests.web.pastes import MARKUP


def links(client, url, selector):
    response = client.get(url)
    assert response.status_code == 200, url
    return [link.attributes["href"] for link in LexborHTMLParser(response.text).css(selector)]


def test_every_entry_is_on_a_shelf_and_has_a_link_that_works(client, knowledge):
    shelves = links(client, "/knowledge", ".shelves a")
    entries = [entry for shelf in shelves for entry in links(client, shelf, ".entries li a")]
    assert len(set(entries)) == len(entries) == len(pages(knowledge))
    assert [entry for entry in entries if client.get(entry).status_code != 200] == []


@pytest.mark.parametrize(
    ("query", "entry"),
    [
        ("hold 13", "hold:13"),
        ("claim_worklife", "CLAIM_WORKLIFE"),
        ("115", "shadow-exit:115"),
        ("0xC0000142", "ntstatus:-1073741502"),
    ],
)
def test_search_finds_the_entry(client, query, entry):
    assert (
        f"/knowledge/{entry}" in links(client, f"/knowledge?q={quote(query)}", ".entries li a")[:3]
    )


def test_a_query_stays_text(client):
    page = client.get("/knowledge", query_string={"q": MARKUP}).text
    assert "<img src=x" not in page
    assert MARKUP in unescape(page)


@pytest.mark.parametrize("url", ["/knowledge/hold:999", "/knowledge?shelf=nothing"])
def test_what_does_not_exist_says_so(client, url):
    response = client.get(url)
    assert response.status_code == 404
    assert "has no such" in response.text
