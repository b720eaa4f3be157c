"""A session at a terminal, and a browser on the page that it serves."""

import os
import shutil

import pexpect
import pytest
from playwright.sync_api import expect, sync_playwright

OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture
def session():
    environment = {name: os.environ[name] for name in ["PATH"]} | {"OTTAVA_PLOTS": "page"}
    flags = ["--quiet", "--norc", "--no-history", "--no-line-editing"]
    child = pexpect.spawn(os.environ["OTTAVA"], flags, env=environment, encoding="utf-8")
    yield child
    child.close()


@pytest.fixture
def page(session):
    session.sendline("plot (0:100, 0:100); title ('<b>a & b</b>');")
    session.expect(r"Figures are shown at (http://127\.0\.0\.1:\S+)\r")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=OFFLINE)
        page = browser.new_page()
        page.goto(session.match.group(1))
        expect(page.locator("figure > svg")).to_have_count(1)
        yield page


def ticks(page):
    return [
        float(text) for text in page.locator("g.ruler").first.locator("text").all_text_contents()
    ]


def test_a_label_stays_text(page):
    expect(page.locator("figure > svg")).to_contain_text("<b>a & b</b>")
    expect(page.locator("b")).to_have_count(0)


def test_the_page_follows_drawnow_while_a_command_runs(session, page):
    session.sendline(
        "for k = 1:1000, title (sprintf ('frame %d', k > 3)); drawnow; pause (0.05); end"
    )
    expect(page.locator("figure > svg")).to_contain_text("frame 1")


def test_figures_open_and_close(session, page):
    session.sendline("figure (); bar (1:3);")
    expect(page.locator("figure")).to_have_count(2)
    session.sendline("close all")
    expect(page.get_by_role("status").first).to_have_text("No figure is open.")


def test_zoom_pan_and_reset(page):
    whole = ticks(page)
    box = page.locator("figure > svg").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.wheel(0, -600)
    page.wait_for_timeout(300)
    zoomed = ticks(page)
    assert whole[0] < zoomed[0] < zoomed[-1] < whole[-1]

    page.mouse.down()
    page.mouse.move(x - 200, y, steps=4)
    page.mouse.up()
    assert ticks(page)[0] > zoomed[0]

    page.mouse.dblclick(x, y)
    assert ticks(page) == whole
