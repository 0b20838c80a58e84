"""What every page owes its reader. A new page is covered as soon as it is in docs/."""

import pytest

from fourfold import packaged_files
from fourfold.pages.names import entries, page_of
from fourfold.pages.project import load_project
from tests.support.chromium import axe_violations
from tests.support.reader import printed

PROJECT = load_project(packaged_files.DOCS)
PAGES = [path.removesuffix(".md") for path in PROJECT.pages]
PAGES += [page_of(entry) for entry in entries(PROJECT.registry).values()]

LAPTOP = {"width": 1280, "height": 800}
PHONE = {"width": 360, "height": 740}


WATCH_SHIFTS = """
    window.shift = 0;
    new PerformanceObserver((list) => {
      for (const entry of list.getEntries()) window.shift += entry.value;
    }).observe({ type: "layout-shift", buffered: true });
"""
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
# Stop short of each widget, as a reader does who is scrolling towards it.
APPROACH_WIDGETS = f"""async () => {{
    for (const widget of document.querySelectorAll("[data-script]")) {{
      if (!widget.matches(":defined")) {{
        scrollBy(0, widget.getBoundingClientRect().top - innerHeight - 300);
        await Promise.race([
          customElements.whenDefined(widget.localName),
          new Promise((_, fail) => setTimeout(fail, 20000, `${{widget.localName}} did not start`)),
        ]);
      }}
      // One that has only just started must be painted before the next scroll, or its growth counts there.
      await {TWO_FRAMES};
    }}
    scrollTo(0, 0);
}}"""
# Whether such a widget moves the page depends on a race, so ask about the cause as well.
LATE_ON_FIRST_SCREEN = """(() => {
    const widget = document.querySelector("[data-script]");
    const isLate = widget && !widget.previousElementSibling?.matches("script");
    return isLate && widget.getBoundingClientRect().top < innerHeight && widget.localName;
})()"""
SIDEWAYS = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


def paint_only_when_parsed(route):
    """A busy machine may paint half a page, and the other half's arrival would count as a shift."""
    text = route.fetch().text().replace("<head>", '<head><link rel="expect" href="#last" blocking="render">')
    route.fulfill(
        body=text.replace("</body>", '<template id="last"></template></body>'), content_type="text/html"
    )


def address(site, name):
    return (site / f"{name}.html").as_uri()


def violations_of(page, *rules):
    """Runs only these rules, once `axe_violations` has put axe in the page."""
    found = page.evaluate(
        "(runOnly) => axe.run({ runOnly, preload: false, resultTypes: ['violations'] })", list(rules)
    )
    return [(rule["id"], [node["target"] for node in rule["nodes"]][:3]) for rule in found["violations"]]


@pytest.mark.parametrize("name", PAGES)
def test_a_page_is_steady_private_and_accessible(name, server, new_page):
    """One load serves every check, because loading is most of the cost."""
    page = new_page(viewport=LAPTOP, reduced_motion="reduce")
    requests = []
    page.on("request", lambda request: request.url.startswith("data:") or requests.append(request.url))
    page.add_init_script(WATCH_SHIFTS)
    page.route(f"**/{name}.html", paint_only_when_parsed)
    page.goto(f"{server.root}{name}.html")
    page.evaluate(f"document.fonts.ready.then(() => {TWO_FRAMES})")

    page.evaluate(APPROACH_WIDGETS)
    faults = {
        "needs eager=true": page.evaluate(LATE_ON_FIRST_SCREEN),
        "layout shift": page.evaluate("shift > 0.02 && shift"),
        "sideways scroll on a laptop": page.evaluate(SIDEWAYS),
        "widget errors": [
            text for text in page.locator(".widget [role=alert]").all_inner_texts() if text.strip()
        ],
    }
    page.evaluate("for (const answer of document.querySelectorAll('.md-content details')) answer.open = true")
    faults["axe, light"] = axe_violations(page)

    page.add_style_tag(content="* { transition: none !important }")
    page.evaluate("document.body.dataset.mdColorScheme = 'slate'")
    page.wait_for_function(
        "[...document.querySelectorAll('[data-script]')].every((w) => w.shadowRoot.querySelector('.dark'))"
    )
    faults["axe, dark"] = violations_of(page, "color-contrast", "link-in-text-block")

    page.set_viewport_size(PHONE)
    page.evaluate(TWO_FRAMES)
    faults["sideways scroll on a phone"] = page.evaluate(SIDEWAYS)
    faults["axe, phone"] = violations_of(page, "scrollable-region-focusable", "button-name", "link-name")
    faults["other hosts"] = [url for url in requests if not url.startswith(server.root)]
    assert {check: fault for check, fault in faults.items() if fault} == {}


def test_every_page_reads_on_a_phone_without_javascript(site, new_page):
    page = new_page(viewport=PHONE, java_script_enabled=False)
    faults = []
    for name in PAGES:
        page.goto(address(site, name))
        text, notes, sideways = page.evaluate(
            f"""[document.querySelector("article").innerText,
                [...document.querySelectorAll("[data-script]")].map((widget) => widget.innerText),
                {SIDEWAYS}]"""
        )
        if len(text) < 200 or sideways or not all("needs JavaScript" in note for note in notes):
            faults.append((name, len(text), sideways))
    assert faults == []


def test_the_site_and_its_search_work_under_a_sub_path(server, new_page):
    page = new_page(viewport=LAPTOP)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(server.root)
    page.get_by_role("textbox", name="Search").press_sequentially("sensitivity")
    page.wait_for_selector(".md-search-result__item:not(.named)")
    page.locator(".named a").first.click()
    page.wait_for_url(f"{server.root}metrics/recall.html")
    assert "0.895" in page.locator("[data-metric=recall]").inner_text()
    assert [url for url in requests if not url.startswith((server.root, "data:"))] == []


def test_a_widget_whose_script_did_not_arrive_is_tried_again(browser, server):
    with browser.new_page(viewport=LAPTOP) as page:
        page.route("**/calculator.js", lambda route: route.abort(), times=1)
        # A page that falls idle would make the second try by itself.
        page.add_init_script("requestIdleCallback = () => {}")
        page.goto(f"{server.root}guide/columns.html")
        with page.expect_event("pageerror"):
            page.locator("fourfold-calculator").scroll_into_view_if_needed()
        page.get_by_role("link", name="people with a risk factor").click()
        page.locator("[data-metric=precision]", has_text="50.0%").first.wait_for()


def test_a_dark_system_gets_dark_pages_and_widgets(site, new_page):
    page = new_page(viewport=LAPTOP, color_scheme="dark")
    page.goto(address(site, "index"))
    page.wait_for_selector("fourfold-playground .frame.dark")
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(20, 22, 27)"


def test_the_text_column_has_room_for_a_two_column_widget(site, new_page):
    page = new_page(viewport=LAPTOP)
    page.goto(address(site, "metrics/recall"))
    assert page.locator("fourfold-calculator").bounding_box()["width"] >= 690


def test_the_font_that_stretches_root_signs_loads_from_disk(site, new_page):
    page = new_page()
    page.goto(address(site, "metrics/mcc"))
    fonts = page.evaluate("document.fonts.ready.then((all) => [...all].map((f) => [f.family, f.status]))")
    assert fonts == [["Fourfold STIX", "loaded"]]


def test_the_map_shows_every_metric_on_one_screen(site, new_page, registry):
    page = new_page(viewport=LAPTOP)
    page.goto(address(site, "reference/map"))
    box = page.locator(".metric-map").bounding_box()
    assert box["y"] + box["height"] <= LAPTOP["height"]
    shown = page.locator(".metric-map li a").all_inner_texts()
    assert sorted(shown) == sorted(metric.name for metric in registry.metrics.values())


@pytest.mark.parametrize("landscape", [False, True])
@pytest.mark.parametrize(("paper", "scheme"), [("A4", "light"), ("Letter", "dark")])
def test_the_map_prints_on_one_sheet(paper, scheme, landscape, site, new_page):
    page = new_page(color_scheme=scheme)
    page.goto(address(site, "reference/map"))
    [text] = printed(page, format=paper, landscape=landscape)
    assert "Recall" in text
    assert "P4 score" in text
