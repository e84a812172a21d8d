import shutil
import subprocess
import tarfile
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from bot.widget_snippet import WIDGET_PACKAGE
from tests.support import skip_missing_program

expect.set_options(timeout=20_000)

# The stock widget always requests this URL. It is blocked, but not reported as an error.
WIDGET_FONT_URL = "https://fonts.googleapis.com/css?family=Inter"


def find_program(*names):
    """Returns the path of the first installed program in `names`, or skips the test."""
    return next(filter(None, map(shutil.which, names)), None) or skip_missing_program(names[0])


# Not for the whole session: while Playwright is open, `asyncio.run` fails in this thread.
@pytest.fixture(scope="module")
def browser():
    chromium = find_program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def new_page(browser):
    """Yields a page factory. A script error or a non-loopback request fails the test."""
    contexts, errors = [], []

    def block_request(route):
        if not route.request.url.startswith(WIDGET_FONT_URL):
            errors.append(f"Non-loopback request: {route.request.url}")
        route.abort()

    def record_violation(message):
        if "Content Security Policy" in message.text and WIDGET_FONT_URL not in message.text:
            errors.append(message.text)

    def open_page(**options):
        contexts.append(context := browser.new_context(**options))
        context.route(lambda url: urlsplit(url).hostname != "127.0.0.1", block_request)
        context.on("weberror", lambda error: errors.append(str(error.error)))
        context.on("console", record_violation)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture(scope="session")
def widget_bundle(tmp_path_factory):
    """Returns the stock widget's script from its npm package."""
    directory = tmp_path_factory.mktemp("widget")
    subprocess.run(
        [find_program("npm"), "pack", "--silent", WIDGET_PACKAGE], cwd=directory, check=True
    )
    with tarfile.open(next(directory.glob("*.tgz"))) as package:
        return package.extractfile("package/lib/index.js").read()


@pytest.fixture
def page(new_page):
    return new_page()
