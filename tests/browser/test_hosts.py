"""Each recipe in the Teach section, built as it is written with the host's own tool."""

import re

import nbformat
import pytest
from playwright.sync_api import expect

from fourfold import packaged_files
from tests.support.installs import code_blocks

SERVER = "https://notes.example/"


@pytest.fixture
def follow(from_wheel, new_page, tmp_path):
    """Writes a recipe's files, runs its commands and opens the result, with no network.

    A file is opened from disk. A folder is served, as directory URLs need.
    """

    def answer(route):
        address = route.request.url
        if address.startswith(SERVER):
            route.fulfill(path=tmp_path / re.sub("/$", "/index.html", address.removeprefix(SERVER)))
        else:
            # Some hosts ask a CDN for libraries of their own. MkDocs' theme calls its highlighter at once.
            stub = "window.hljs = { highlightAll() {} }" if "highlight.min.js" in address else ""
            route.fulfill(body=stub, headers={"Access-Control-Allow-Origin": "*"})

    def follow_recipe(host, result, more_files=None, more_cells=()):
        blocks = code_blocks("hosts.md", host)
        files = {title: code for _, title, code in blocks if title}
        if "notes.ipynb" in files:
            cells = [code for _, title, code in blocks if title] + list(more_cells)
            notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
            files["notes.ipynb"] = nbformat.writes(notebook)
        for name, text in (files | (more_files or {})).items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")
        from_wheel.run("".join(code for language, _, code in blocks if language == "sh"), tmp_path)
        page = new_page(offline=True)
        page.context.route(re.compile("^https?:"), answer)
        page.goto(SERVER + result if result.endswith("/") else (tmp_path / result).as_uri())
        return page

    return follow_recipe


def check_calculator(scope):
    """Every recipe shows the cancer preset: 45 of 47 are found."""
    widget = scope.locator("fourfold-calculator").first
    expect(widget.locator("[data-metric=recall]")).to_contain_text("0.957")
    expect(widget.locator("[data-metric=accuracy]")).to_be_hidden()
    widget.locator("input[name=fn]").fill("15")
    expect(widget.locator("[data-metric=recall]")).to_contain_text("0.750")
    return widget


def test_plain_html_works_from_disk(follow):
    check_calculator(follow("html", "notes.html"))


def test_an_iframe_takes_its_settings_from_its_address_and_needs_no_scrolling(follow):
    page = follow("iframe", "notes.html")
    widget = check_calculator(page.frame_locator("iframe"))
    assert widget.evaluate("() => document.documentElement.scrollHeight <= innerHeight")


def test_mkdocs_gets_widgets_and_nothing_else(follow, tmp_path):
    other = (
        "{{ other }} {% raw {#x} `{{ fourfold('a') }}`\n\n    {{ fourfold('b') }}\n\n"
        "```\n{{ fourfold('c') }}\n```\n"
    )
    labelled = """- A list\n\n    {{ fourfold("calculator", labels=["*a* <b>", "c_d_ & e"]) }}"""
    page = follow("mkdocs", "site/week-3/", {"docs/index.md": other, "docs/list.md": labelled})
    check_calculator(page)
    pages = {path.relative_to(tmp_path / "site").as_posix() for path in tmp_path.glob("site/**/*.html")}
    assert pages == {"404.html", "index.html", "list/index.html", "week-3/index.html"}

    assert '>Recall</td><td align="right">0.957<' in (tmp_path / "site/week-3/index.html").read_text()
    home = (tmp_path / "site/index.html").read_text()
    assert "{{ other }} {% raw {#x}" in home
    assert home.count("{{ fourfold(") == 3
    assert "assets/fourfold" not in home
    page.goto(f"{SERVER}site/list/")
    expect(page.get_by_label("Name of the positive class")).to_have_value("*a* <b>")


def test_mkdocs_with_material_macros_and_a_registry_of_its_own(follow, registry):
    config = (
        "site_name: Notes\nuse_directory_urls: false\ntheme: {name: material, font: false}\n"
        "extra: {week: Three}\nplugins:\n  - macros\n  - fourfold-widgets:\n      registry: registry.yml\n"
    )
    files = {
        "mkdocs.yml": config,
        "registry.yml": registry.file.read_text(encoding="utf-8").replace("Cancer screening", "Our clinic"),
        "docs/index.md": "# {{ week }}",
    }
    widget = check_calculator(page := follow("mkdocs", "site/week-3.html", files))
    expect(widget.locator("option[value=cancer]")).to_have_text("Our clinic")
    expect(page.locator(".md-nav--primary")).to_contain_text("Three")


def test_mkdocs_stops_at_a_wrong_call_and_names_the_page(follow):
    with pytest.raises(AssertionError, match=r"week-3.md: .*unknown preset 'canser'. Did you mean 'cancer'"):
        follow("mkdocs", "", {"docs/week-3.md": '{{ fourfold("calculator", preset="canser") }}'})


def test_sphinx_with_myst(follow):
    check_calculator(follow("sphinx", "_build/index.html"))


def test_keys_in_a_widget_never_turn_a_reveal_slide(follow, tmp_path):
    (tmp_path / "node_modules").symlink_to(packaged_files.ROOT / "node_modules")
    page = follow("revealjs", "slides.html")
    page.wait_for_function("Reveal.isReady()")
    widget = check_calculator(page)
    expect(widget.locator(".frame")).to_have_css("color-scheme", "dark")
    for control in (widget.locator("input[name=tp]"), widget.get_by_role("button", name="Swap classes")):
        for key in ("ArrowRight", "Space", "n", "PageDown", "End", "Escape", "b"):
            control.press(key)
    assert page.evaluate("[Reveal.getIndices().h, Reveal.isOverview(), Reveal.isPaused()]") == [
        0,
        False,
        False,
    ]
    page.mouse.click(5, 5)
    page.keyboard.press("ArrowRight")
    assert page.evaluate("Reveal.getIndices().h") == 1


def test_notebook_widgets_survive_export_even_with_two_registries(follow, registry):
    own = registry.file.read_text(encoding="utf-8").replace("tp: 45, fp: 8, fn: 2", "tp: 1, fp: 8, fn: 7")
    cell = 'fourfold.widget(preset="cancer", registry="own.yml")'
    page = follow("jupyter", "notes.html", {"own.yml": own}, [cell])
    check_calculator(page)
    from_sklearn = page.locator("fourfold-calculator").nth(1)
    expect(from_sklearn.locator("[data-metric=recall]")).to_contain_text("0.750")
    expect(from_sklearn.locator("[data-metric=precision]")).to_contain_text("0.600")
    expect(from_sklearn.get_by_label("Name of the positive class")).to_have_value("Spam")

    expect(page.locator("fourfold-lab")).to_contain_text("0.917")
    expect(page.get_by_text("trust the notebook").filter(visible=True)).to_have_count(0)

    page.locator("iframe").scroll_into_view_if_needed()
    expect(page.frame_locator("iframe").locator("[data-metric=recall]")).to_contain_text("0.125")
    page.frames[1].wait_for_function("Math.abs(document.documentElement.offsetHeight - innerHeight) < 3")


def test_an_exported_notebook_has_tables_without_scripts(follow, new_page, registry):
    own = registry.file.read_text(encoding="utf-8").replace("tp: 45, fp: 8, fn: 2", "tp: 1, fp: 8, fn: 7")
    cell = 'fourfold.widget(preset="cancer", registry="own.yml")'
    address = follow("jupyter", "notes.html", {"own.yml": own}, [cell]).url
    page = new_page(java_script_enabled=False)
    page.goto(address)
    recalls = page.get_by_role("row").filter(has_text="Recall").get_by_role("cell").filter(has_text="0.")
    expect(recalls).to_have_text(["0.957", "0.750", "0.125"])
    expect(page.locator("iframe")).to_be_hidden()


def test_the_event_example_in_the_manual_works(host):
    (example,) = [code for _, title, code in code_blocks("attributes.md") if title == "events.html"]
    page = host(example)
    page.locator("input[name=fn]").fill("15")
    expect(page.locator("main > output")).to_have_text("0.75")
