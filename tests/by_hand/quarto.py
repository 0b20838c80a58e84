"""The Quarto recipe, rendered by Quarto itself. CI has no Quarto, so this runs only when it is named."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.support.installs import code_blocks

RESULTS = r"(?s)Actually Ill\W+45\W+2\b.*Recall\W+0\.957.*Precision\W+0\.849"


@pytest.fixture(scope="module")
def render(from_wheel, tmp_path_factory):
    quarto = shutil.which("quarto")
    assert quarto, "Put quarto on PATH: see CONTRIBUTING.md"
    (_, name, recipe), (*_, command) = code_blocks("hosts.md", "quarto")

    def rendered(text=recipe, files=frozendict()):
        folder = tmp_path_factory.mktemp("quarto")
        for file, content in {name: text, **files}.items():
            (folder / file).write_text(content, encoding="utf-8")
        path, python = shlex.quote(str(Path(quarto).parent)), shlex.quote(sys.executable)
        from_wheel.run(f'export PATH="$PATH":{path}:/usr/bin:/bin QUARTO_PYTHON={python}\n{command}', folder)
        return folder

    return rendered


@pytest.fixture(scope="module")
def notes(render):
    return render()


def printed_texts(folder):
    yield subprocess.check_output(["pdftotext", "-layout", folder / "notes.pdf", "-"], text=True)
    with ZipFile(folder / "notes.docx") as word:
        yield re.sub("(<.*?>)+", " ", word.read("word/document.xml").decode())


@pytest.fixture
def opened(browser):
    """From disk and offline. Quarto's own libraries then complain in the console."""
    with browser.new_context(viewport={"width": 1280, "height": 720}, offline=True) as context:

        def open_file(file):
            page = context.new_page()
            page.goto(file.as_uri())
            return page

        yield open_file


@pytest.mark.parametrize("name", ["notes.html", "slides.html"])
def test_the_page_and_the_slides_have_live_widgets_and_no_tables_beside_them(notes, opened, name):
    page = opened(notes / name)
    if name == "slides.html":
        page.wait_for_function("Reveal.isReady()")
        page.keyboard.press("ArrowRight")
    widget = page.locator("fourfold-calculator").first
    widget.locator("input[name=fn]").fill("15")
    expect(widget.locator("[data-metric=recall]")).to_contain_text("0.750")
    page.wait_for_function("document.querySelector('fourfold-lab').values.roc_auc === 8 / 9")
    assert page.evaluate("[...document.querySelectorAll('table')].some((each) => each.offsetHeight)") is False


def test_the_pdf_and_the_word_file_have_the_counts_and_values(notes):
    for text in printed_texts(notes):
        assert re.search(RESULTS + r".*Actually 1\W+2\W+1\b.*Recall\W+0\.667", text)
        assert "FOURFOLD" not in text


def test_embed_code_in_a_raw_block_gives_a_widget_or_its_tables(render, host, opened, scripts):
    page = host('<fourfold-calculator preset="cancer" metrics="recall precision"></fourfold-calculator>')
    code = page.locator("fourfold-calculator").evaluate("el => el.embedCode")
    code = re.sub('src=".*/assets/', 'src="', code)
    formats = "{html: default, typst: default, docx: default}"
    text = f"---\ntitle: Notes\nformat: {formats}\n---\n\n```{{=html}}\n{code}\n```\n"
    folder = render(text, {"fourfold-calculator.js": scripts["fourfold-calculator.js"]})
    for printed in printed_texts(folder):
        assert re.search(RESULTS, printed)
    page = opened(folder / "notes.html")
    expect(page.locator("[data-metric=recall]")).to_contain_text("0.957")
    assert page.evaluate("[...document.querySelectorAll('table')].some((each) => each.offsetHeight)") is False
