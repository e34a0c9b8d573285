import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driving import LAPTOP

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def browser():
    path = os.environ.get("SMAZZATA_CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no Chromium on PATH, nor in SMAZZATA_CHROMIUM")
    with sync_playwright() as playwright:
        # bridge.test is loopback by another name, which a browser treats as it does a home network: as not secure.
        rules = "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        yield playwright.chromium.launch(executable_path=path, args=[rules, "--no-proxy-server", "--disable-gpu"])


@pytest.fixture
def visit(browser, server):
    """Opens a page in a browser of its own. The test fails if any page reports an error."""
    contexts, errors = [], []

    def note(message):
        if message.type == "error" and not any(text in message.text for text in ("WebSocket", "Failed to load")):
            errors.append(message.text)

    def open_page(path="/", size=LAPTOP, language="en-GB", **options):
        context = browser.new_context(viewport=size, locale=language, **{"reduced_motion": "reduce"} | options)
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", note)
        page.goto(path if "://" in path else server.url + path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
