from html import unescape
from urllib.parse import quote
from zlib import crc32

import pytest
from selectolax.lexbor import LexborHTMLParser

from condorbot import load_knowledge
from condorbot.catalog.pages import pages
from condorbot.channels.web.app import create_app
from tests.web.pastes import MARKUP


def links(client, url, selector):
    response = client.get(url)
    assert response.status_code == 200, url
    return [link.attributes["href"] for link in LexborHTMLParser(response.text).css(selector)]


def test_every_entry_is_on_a_shelf_and_has_a_link_that_works(client, knowledge):
    shelves = links(client, "/knowledge", ".contents a")
    entries = [entry for shelf in shelves for entry in links(client, shelf, ".entries li a")]
    assert len(set(entries)) == len(pages(knowledge))
    sample = sorted(set(entries), key=lambda entry: (entry.count("/") < 3, crc32(entry.encode())))
    assert [entry for entry in sample[:200] if client.get(entry).status_code != 200] == []


@pytest.mark.parametrize(
    ("query", "entry"),
    [
        ("hold 13", "hold:13"),
        ("claim_worklife", "CLAIM_WORKLIFE"),
        ("exit code 137", "job-exit:137"),
        ("3221225477", "ntstatus:-1073741819"),
        ("error 0xC0000005", "ntstatus:-1073741819"),
        ("held with code 34", "hold:34"),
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


@pytest.mark.parametrize(
    ("asked", "meant"),
    [("memroy-limit", "memory-limit"), ("CLAIM_WORKLIF", "CLAIM_WORKLIFE"), ("hold-13", "hold:13")],
)
def test_a_wrong_address_suggests_the_near_ones(client, asked, meant):
    response = client.get(f"/knowledge/{asked}")
    assert response.status_code == 404
    assert f'href="/knowledge/{meant}"' in response.text


def test_the_sites_own_are_marked_and_hide_no_term(tmp_path):
    (tmp_path / "ours.yaml").write_text(
        "causes:\n- id: claim\n  category: disk\n  summary: '{Job} filled {volume}.'\n"
        "  match: '{volume} is over its claim'\n  example: /scratch is over its claim\n"
    )
    client = create_app(load_knowledge(tmp_path)).test_client()
    assert links(client, "/knowledge?shelf=site", ".entries li a") == ["/knowledge/claim"]
    assert links(client, "/knowledge?shelf=cause:disk", ".entries li a")[0] == "/knowledge/claim"
    ours = LexborHTMLParser(client.get("/knowledge/claim").text)
    assert ours.css_first("h1").text() == "The job filled a volume."
    assert ours.css_first("article .tag").text() == "Your site"
    assert "/knowledge/term:claim" in links(client, "/knowledge?shelf=term", ".entries li a")
    assert (
        "Your site"
        not in LexborHTMLParser(client.get("/knowledge/term:claim").text)
        .css_first("article")
        .text()
    )
