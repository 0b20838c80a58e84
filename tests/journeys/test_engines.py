"""The main journeys in each browser engine, with its back-forward cache on."""

import subprocess

import pytest

from tests.support.other_browsers import cached_chromium, firefox, webkit
from tests.support.tab import CONTROL, ENTER

MAIN = "document.querySelector('[data-opens-links]')"
COUNTS = f"[...{MAIN}.shadowRoot.querySelectorAll('.cell input')].map(({{ value }}) => value)"


@pytest.fixture(scope="module", params=[firefox, webkit, cached_chromium])
def tab(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("home")) as opened:
        yield opened


def inside(selector):
    return f"{MAIN}?.shadowRoot?.querySelector({selector!r})"


def button(label):
    return f"[...{MAIN}.shadowRoot.querySelectorAll('button')].find((each) => each.textContent === {label!r})"


def type_counts(tab, *counts):
    for name, count in zip(("tp", "fn", "fp", "tn"), counts, strict=True):
        tab.click(inside(f"[name={name}]"))
        tab.type("a", holding=CONTROL)
        tab.type(count)


def arrive_at(tab, page):
    tab.until(f"location.pathname.endsWith({page!r}) && document.readyState === 'complete'")


def test_typed_counts_outlast_a_reload_and_back(tab, server):
    tab.visit(f"{server.root}widgets/calculator.html")
    type_counts(tab, "30", "10", "20", "940")
    tab.reload()
    assert tab.run(COUNTS) == ["30", "10", "20", "940"]
    assert tab.run("location.hash").startswith("#tp=30&fn=10&fp=20&tn=940&")

    type_counts(tab, "3", "1", "2", "94")
    tab.run("addEventListener('pageshow', ({ persisted }) => (window.wasCached = persisted))")
    tab.click("document.querySelector('.md-footer__link--next')")
    arrive_at(tab, "playground.html")
    tab.run("void setTimeout(() => history.back())")
    arrive_at(tab, "calculator.html")
    assert tab.run(COUNTS) == ["3", "1", "2", "94"]
    assert tab.run(f"{inside('[data-metric=recall] .value')}.textContent") == "0.750"
    assert tab.run("window.wasCached") is True


def test_the_storys_crowd_follows_the_scroll_and_its_threshold_slides(tab, server):
    tab.visit(f"{server.root}guide/story.html")
    for step, reading in [(13, "29 of 80"), (14, "80 of 80")]:
        tab.run(f"document.querySelectorAll('.telling')[{step}].scrollIntoView({{ block: 'center' }})")
        tab.until(f"document.querySelector('.stage .readings').textContent.includes('{reading}')")
        tab.until("!document.querySelector('.stage canvas') && !document.getAnimations().length")
    line, picture = (
        tab.run(f"document.querySelector('.stage {part}').getBoundingClientRect().toJSON()")
        for part in (".threshold", "svg")
    )
    assert picture["top"] > 0
    assert (line["left"] - picture["left"]) / picture["width"] == pytest.approx(0.2, abs=0.02)


def test_an_edit_is_undone_by_key_and_redone_by_button(tab, server):
    tab.visit(f"{server.root}widgets/calculator.html#tp=1&fn=2&fp=3&tn=4&v=1")
    type_counts(tab, "11", "22", "33", "44")
    tab.type("zz", holding=CONTROL)
    assert tab.run(COUNTS) == ["11", "22", "3", "4"]
    tab.click(button("Redo"))
    assert tab.run(COUNTS) == ["11", "22", "33", "4"]


def test_counts_follow_the_reader_to_a_related_metric(tab, server):
    tab.visit(f"{server.root}metrics/recall.html")
    type_counts(tab, "30", "10", "20", "940")
    tab.click("""document.querySelector("article li a[href$='precision.html']")""")
    arrive_at(tab, "precision.html")
    assert tab.run(f"{inside('[data-metric=precision] .value')}.textContent") == "0.600"


def test_a_ball_is_moved_by_a_click(tab, server):
    tab.visit(f"{server.root}widgets/playground.html#tp=10&fp=10&v=1")
    tab.click(inside(".tray-fn .ball"))
    assert tab.run("location.hash") == "#tp=11&fp=10&v=1"


def test_a_copied_table_pastes_as_a_table(tab, server):
    tab.visit(f"{server.root}widgets/calculator.html#tp=30&fn=10&fp=20&tn=940&v=1")
    tab.click(inside(".share summary"))
    tab.click(button("Copy table"))
    tab.until(f"{inside('.share [role=status]')}.textContent === 'Copied.'")
    tab.run("void (document.querySelector('article').innerHTML = '<div id=mail contenteditable>Dear</div>')")
    tab.click("mail")
    tab.type("v", holding=CONTROL)
    row = tab.until("[...mail.querySelectorAll('tr')[1]?.cells ?? []].map((cell) => cell.textContent)")
    assert row == ["Actually Positive", "30", "10", "40"]


def test_a_formula_is_set_as_a_fraction_with_a_root_over_its_terms(tab, site):
    tab.visit((site / "metrics/mcc.html").as_uri())
    above, below, root, terms = tab.run(
        """document.fonts.ready.then(() => {
            const fraction = document.querySelector(".definition mfrac");
            const root = fraction.querySelector("msqrt");
            const parts = [...fraction.children, root, root.firstElementChild];
            return parts.map((el) => el.getBoundingClientRect());
        })"""
    )
    assert above["height"] > 10
    assert above["bottom"] <= below["top"]
    assert abs((above["left"] + above["right"]) - (below["left"] + below["right"])) < 4
    assert root["left"] < terms["left"] - 5


def test_search_works_from_disk(tab, site):
    tab.visit((site / "bibliography.html").as_uri())
    tab.click("document.querySelector('.md-search__input')")
    tab.type("specificity")
    tab.until("!!document.querySelector('.md-search-result__item:not(.named)')")
    tab.until("document.querySelector('.named a')?.href.endsWith('/specificity.html')")
    tab.type(ENTER)
    arrive_at(tab, "metrics/specificity.html")


# WebKit's driver has no print command, and the other tests print in Chromium.
@pytest.mark.parametrize("tab", [firefox], indirect=True)
def test_the_map_prints_on_one_sheet_and_a_worksheet_names_each_page(tab, site, server, tmp_path):
    def printed():
        (tmp_path / "printed.pdf").write_bytes(tab.pdf())
        return subprocess.check_output(["pdftotext", tmp_path / "printed.pdf", "-"], text=True).split("\f")[
            :-1
        ]

    tab.visit((site / "reference/map.html").as_uri())
    [sheet] = printed()
    assert "P4 score" in sheet

    tab.visit(f"{server.root}teach/worksheets.html")
    (tmp_path / "sheets.html").write_text(
        tab.until("document.querySelector('iframe[srcdoc]')?.srcdoc"), "utf-8"
    )
    tab.visit((tmp_path / "sheets.html").as_uri())
    pages = printed()
    assert len(pages) >= 4
    assert [text for text in pages if "worksheet" not in text or "Name: _" not in text] == []
