"""The fixtures of every test that opens a page."""

import pytest

from fourfold.bundles import FULL_SCRIPT, public_scripts
from fourfold.content import load_content
from fourfold.scripts.linker import Linker
from tests.support.chromium import chromium
from tests.support.server import serving

SITE_URL = "https://example.org/fourfold/"


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def new_page(browser):
    """Opens pages with Playwright's context options. Any error in a page's console fails the test."""
    contexts, errors = [], []

    def open_page(**options):
        contexts.append(browser.new_context(**{"viewport": {"width": 1100, "height": 900}, **options}))
        page = contexts[-1].new_page()
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture(scope="session")
def server(site):
    with serving(site) as running:
        yield running


@pytest.fixture(scope="session")
def scripts(registry):
    """The self-contained scripts as a site at SITE_URL publishes them."""
    linker = Linker(load_content(registry), SITE_URL)
    return {name: linker.script(name) for name in public_scripts()}


@pytest.fixture
def host(new_page, scripts, tmp_path):
    """Opens a blank page from disk that holds one script tag and the given markup."""

    def open_host(markup, script=FULL_SCRIPT, **options):
        for name, code in scripts.items():
            (tmp_path / name).write_text(code)
        file = tmp_path / "host.html"
        file.write_text(
            '<!doctype html><html lang="en"><meta charset="utf-8"><title>Notes</title>'
            '<meta name="viewport" content="width=device-width">'
            f'<script src="{script}"></script><main><h1>Notes</h1>{markup}</main>',
            encoding="utf-8",
        )
        page = new_page(**options)
        page.goto(file.as_uri())
        return page

    return open_host


@pytest.fixture
def show(host):
    """Opens one widget with its own script, and gives its element."""

    def open_widget(kind, attributes="", **options):
        name = f"fourfold-{kind}"
        return host(f"<{name} {attributes}></{name}>", f"{name}.js", **options).locator(name)

    return open_widget
