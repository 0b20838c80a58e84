"""Widgets that a page shows with `only`."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from fourfold import engine, packaged_files
from fourfold.bundles import manifests
from tests.support.chromium import axe_violations
from tests.support.guests import copied, saved

# Something that is in each part and in no other.
LANDMARKS = {
    "calculator": {
        "matrix": "[name=tp]",
        "metrics": "[name=beta]",
        "sentence": "text=The model finds",
        "examples": "text=Swap classes",
        "sample": "text=×10",
    },
    "playground": {
        "balls": ".ball",
        "metrics": "[data-metric=recall]",
        "actions": "text=Perfect",
        "slider": "[name=positives]",
        "challenges": "[name=challenge]",
    },
    "prevalence": {
        "picture": "text=test positive",
        "prevalence": "[name=prevalence]",
        "rates": "[name=specificity]",
        "precision": ".real-alarms",
        "results": "[data-metric=npv]",
        "views": "button[value=nomogram]",
        "second": "[name=second]",
    },
    "sample-size": {
        "picture": ".drawing",
        "sentence": "text=sets the total",
        "prevalence": "[name=prevalence]",
        "margin": "[name=margin]",
        "rates": "[name=specificity]",
        "level": "[name=level]",
    },
    "threshold": {
        "sample": "[name=separation]",
        "scores": "[role=slider]",
        "roc": ".roc .chart",
        "pr": ".pr .chart",
        "areas": "[data-metric=roc_auc]",
        "matrix": ".matrix",
        "metrics": "[data-metric=f1]",
        "costs": "[name=miss-cost]",
        "pin": "[name=threshold]",
    },
    "compare": {"matrices": ".cells", "metrics": ".callout", "luck": ".verdict", "costs": "[name=cost]"},
    "multiclass": {
        "grid": ".heat",
        "views": "[name=view]",
        "fold": ".matrix",
        "report": ".report",
        "tools": "text=Transpose",
    },
    "groups": {"cases": "[role=slider]", "equal": "[value=errors]", "rates": ".lane b", "luck": ".method"},
    "quiz": {"question": ".story"},
    "calibration": {
        "confidence": "[name=confidence]",
        "odds": "[name=odds]",
        "reliability": ".reliability",
        "scores": "[data-metric=log_loss]",
        "decision": ".decision",
    },
}
SETTINGS = {"multiclass": ", fold=1"}
THREE = 'metrics="recall fpr precision"'
PINNED = [
    *(
        f'"threshold", only="{only}", {THREE}'
        for only in ("scores", "scores roc", "scores pr", "roc pr areas")
    ),
    f'"threshold", only="scores metrics", {THREE}, threshold="∞"',
    *(
        f'"prevalence", only="{only}", view="{view}"'
        for only in ("picture", "picture results")
        for view in ("people", "curves", "nomogram")
    ),
    '"prevalence", only="picture precision", subject="hypotheses"',
    '"multiclass", only="grid"',
    *(
        f'"calibration", only="{only}", odds=4, threshold="30%"'
        for only in ("reliability scores", "decision")
    ),
    f'"calculator", only="matrix metrics", preset="startup", {THREE}',
]
FOUR_CASES = "cases=[[0.9, 1], [0.7, 0], [0.6, 1], [0.2, 0]]"
SWAB_AND_SCAN = (
    '[dict(name="Swab", tp=70, fp=18, fn=30, tn=882), dict(name="Scan", tp=90, fp=108, fn=10, tn=792)]'
)
OLD_AND_NEW = '[dict(name="Old", tp=80, fp=90, fn=20, tn=810), dict(name="New", tp=85, fp=90, fn=15, tn=810)]'
PAGES = {
    **{
        kind: [f'"{kind}", only="{only}"{SETTINGS.get(kind, "")}' for only in [*parts, " ".join(parts)]]
        for kind, parts in LANDMARKS.items()
    },
    "pinned": PINNED,
    "one": ['"calculator", only="matrix", preset="cancer"'],
    "curve": [f'"threshold", only="scores roc", {FOUR_CASES}, threshold=0.8'],
    "area": [f'"threshold", only="scores roc areas costs", {FOUR_CASES}, threshold=0.8'],
    "street": ['"prevalence", only="precision", prevalence="5%"'],
    "curves": [f'"prevalence", only="{only}", view="curves"' for only in ("picture", "picture results")],
    "balls": ['"playground", only="balls metrics", positives=30, tp=1, fp=70, metrics="recall precision"'],
    "costs": [f'"compare", only="metrics costs", snapshots={SWAB_AND_SCAN}'],
    "lead": [f'"compare", only="metrics luck", snapshots={OLD_AND_NEW}, metrics="recall"'],
}
PHONE = {"width": 390, "height": 800}


@pytest.fixture(scope="module")
def calm_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("calm")
    shutil.copytree(packaged_files.DOCS, folder / "docs")
    shutil.copy(packaged_files.CONFIG, folder)
    for name, calls in PAGES.items():
        widgets = "\n\n".join(f"{{{{ widget({call}, eager=true) }}}}" for call in calls)
        (folder / f"docs/widgets/calm-{name}.md").write_text(f"# Calm {name}\n\n{widgets}\n\nThe end.\n")
    engine.build_site(folder / "mkdocs.yml", folder / "site")
    return folder / "site"


@pytest.fixture
def calm(new_page, calm_site):
    """Opens one of PAGES from disk, and gives its widgets."""

    def open_page(name, **options):
        page = new_page(**options)
        page.goto((calm_site / f"widgets/calm-{name}.html").as_uri())
        return page.locator("[data-only]")

    return open_page


def button(widget, name):
    return widget.get_by_role("button", name=name, exact=True)


def test_every_part_has_a_landmark():
    declared = {kind: list(manifest.parts) for kind, manifest in manifests().items() if manifest.parts}
    assert declared == {kind: list(parts) for kind, parts in LANDMARKS.items()}


@pytest.mark.parametrize("kind", LANDMARKS)
def test_only_the_named_parts_show_and_any_of_them_is_accessible_and_fits_a_phone(calm, kind):
    widgets = calm(kind)
    marks = LANDMARKS[kind]
    shown = [
        [part for part, mark in marks.items() if widget.locator(mark).first.is_visible()]
        for widget in widgets.all()
    ]
    assert shown == [*([part] for part in marks), list(marks)]
    assert axe_violations(widgets.page) == []
    widgets.page.set_viewport_size({"width": 360, "height": 740})
    assert widgets.evaluate_all("(all) => all.filter((el) => el.scrollWidth > el.clientWidth).length") == 0


@pytest.mark.parametrize(
    ("screen", "width", "most"), [({"width": 1280, "height": 800}, 560, 680), (PHONE, 358, 400)]
)
def test_what_may_be_pinned_fits_its_box(calm, screen, width, most):
    widgets = calm("pinned", viewport=screen)
    heights = widgets.evaluate_all(
        """async (all, width) => {
            for (const el of all) el.style.width = `${width}px`;
            await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
            return all.map((el) => el.offsetHeight);
        }""",
        width,
    )
    assert {call: height for call, height in zip(PINNED, heights, strict=True) if height > most} == {}


def test_it_has_the_type_of_the_prose_from_its_first_frame(new_page, calm_site):
    page = new_page(viewport={"width": 1280, "height": 800})
    page.add_init_script(
        """window.looks = new Set();
        (function watch() {
          const frame = document.querySelector("[data-only]")?.shadowRoot?.querySelector(".frame");
          if (frame) looks.add(`${getComputedStyle(frame).fontSize} ${getComputedStyle(frame).fontFamily}`);
          requestAnimationFrame(watch);
        })()"""
    )
    page.goto((calm_site / "widgets/calm-one.html").as_uri())
    page.wait_for_function("looks.size")
    prose = page.get_by_text("The end.").evaluate(
        "(p) => `${getComputedStyle(p).fontSize} ${getComputedStyle(p).fontFamily}`"
    )
    assert page.evaluate("[...looks]") == [prose]


def test_the_keyboard_reaches_undo_and_the_whole_widget(calm):
    widget = calm("one")
    keyboard = widget.page.keyboard
    expect(widget.get_by_role("button")).to_have_text(["Share and more"])
    widget.locator("[name=tn]").fill("7")
    keyboard.press("Tab")
    expect(button(widget, "Share and more")).to_be_focused()
    keyboard.press("Enter")
    expect(button(widget, "Share and more")).to_have_attribute("aria-expanded", "true")
    assert axe_violations(widget.page) == []

    keyboard.press("Tab")
    keyboard.press("Enter")
    expect(button(widget, "Show less")).to_be_focused()
    expect(button(widget, "Show less")).to_be_in_viewport()
    expect(button(widget, "Swap classes")).to_be_visible()
    keyboard.press("Enter")
    expect(button(widget, "Swap classes")).to_be_hidden()
    button(widget, "Undo").press("Enter")
    expect(widget.locator("[name=tn]")).to_have_value("45")


def test_what_is_passed_on_is_the_whole_widget(calm):
    widget = calm("one")
    button(widget, "Share and more").click()
    assert '<fourfold-calculator preset="cancer"><table' in copied(widget, "Copy embed code")
    assert widget.evaluate("(el) => el.state") == {"preset": "cancer"}


def test_a_picture_can_be_saved_while_some_of_it_is_out_of_sight(calm):
    widget = calm("curve")
    button(widget, "Share and more").click()
    assert "Precision" in saved(widget, "Save SVG").decode()


def test_a_mistake_in_a_hidden_field_brings_the_field_back_after_a_reload(calm):
    widget = calm("curve")
    button(widget, "Share and more").click()
    button(widget, "Show everything").click()
    widget.locator("[name=threshold]").fill("high")
    widget.page.reload()
    expect(widget.get_by_role("alert")).to_have_text("Enter a number.")
    expect(widget.locator("[name=threshold]")).to_be_visible()


def test_the_curve_is_drawn_as_far_as_the_threshold_has_fallen(calm):
    widget = calm("curve")
    drawn = """(figure) => {
        const [trace, whole] = [".trace", ".whole"].map((line) => figure.querySelector(line).getBBox());
        return [trace.width / whole.width, trace.height / whole.height];
    }"""
    expect(widget.locator(".cut-off")).to_have_text("Threshold 0.8")
    for threshold, shares in {"0.7": [0.5, 0.5], "0.6": [0.5, 1], "0.2": [1, 1]}.items():
        widget.get_by_role("slider").press("ArrowLeft")
        expect(widget.locator(".cut-off")).to_have_text(f"Threshold {threshold}")
        assert widget.locator(".roc").evaluate(drawn) == pytest.approx(shares, abs=0.01)


def change(widget, **attributes):
    widget.evaluate("(el, attributes) => el.edit(attributes)", attributes)


def test_a_walk_starts_on_an_empty_chart_and_ends_with_its_area_shaded(calm):
    widget = calm("curve")
    expect(widget.locator(".roc figcaption")).to_have_text(
        "The dashed line is guessing.", use_inner_text=True
    )
    expect(widget.locator(".roc .whole")).to_be_hidden()
    expect(widget.locator(".roc .area")).to_be_hidden()
    widget.get_by_role("slider").press("Home")
    expect(widget.locator(".roc .area")).to_be_visible()
    expect(widget.locator("[data-metric=roc_auc]")).to_be_hidden()


def test_the_shaded_share_of_the_square_is_the_auc(calm):
    widget = calm("area")
    expect(widget.locator("[data-metric=roc_auc]")).to_have_text("AUC 0.750", use_inner_text=True)
    expect(widget.locator("[data-metric=average_precision]")).to_be_hidden()
    expect(widget.locator(".roc .whole")).to_be_visible()
    expect(widget.locator(".roc .area")).to_be_visible()
    quarters = widget.locator(".roc .area").evaluate("""(area) => {
        const { x, y, width, height } = area.getBBox();
        return [0.25, 0.75].map((down) => [0.25, 0.75].map((across) =>
          area.isPointInFill(new DOMPoint(x + across * width, y + down * height))));
    }""")
    assert quarters == [[False, True], [True, True]]


def test_the_costs_show_a_need_only_once_it_is_set(calm):
    widget = calm("area")
    expect(widget.locator("[name=need]")).to_be_hidden()
    change(widget, need="recall")
    expect(widget.locator("[name=need]")).to_be_visible()


def test_the_threshold_never_strikes_through_a_tally(calm):
    widget = calm("curve", viewport=PHONE, reduced_motion="reduce")
    struck = widget.evaluate("""(el) => Array.from({ length: 101 }, (_, i) => i / 100).filter((threshold) => {
        el.edit({ threshold });
        const line = el.shadowRoot.querySelector("[role=slider] .series:not(.dashed)");
        return [...el.shadowRoot.querySelectorAll(".tally")].some((tally) => {
          const { x, y, width, height } = tally.getBBox();
          const { e, f } = tally.transform.baseVal[0].matrix;
          return Array.from({ length: width }, (_, i) => new DOMPoint(e + x + i, f + y + height / 2))
            .some((point) => line.isPointInStroke(point));
        });
    })""")
    assert struck == []


def test_precision_is_given_in_people(calm):
    widget = calm("street")
    reading = widget.locator(".real-alarms")
    expect(reading).to_have_text("Precision 45 of 140 = 32%")
    change(widget, prevalence="1%")
    expect(reading).to_have_text("Precision 9 of 108 = 8.3%")
    change(widget, specificity="99%")
    # Rounded people would give 9 of 19, which is 47%.
    expect(reading).to_have_text("Precision 48%")
    change(widget, prevalence="5%")
    expect(reading).to_have_text("Precision 45 of 54 ≈ 83%")
    change(widget, specificity="95%")
    expect(reading).to_have_text("Precision 45 of 92 ≈ 49%")


def test_the_prevalence_threshold_is_drawn_only_with_its_value(calm):
    names = [widget.locator("text.landmark") for widget in calm("curves").all()]
    assert [name.is_visible() for name in names] == [False, True]


def test_a_phone_has_the_values_above_the_balls_and_a_finger_has_room(calm):
    widget = calm("balls", viewport={"width": 360, "height": 720})
    metrics, ball = (widget.locator(part).bounding_box() for part in (".metrics", ".tray-tp .ball"))
    assert metrics["y"] + metrics["height"] < ball["y"]
    assert widget.bounding_box()["height"] <= 500
    widget.page.mouse.click(ball["x"] + ball["width"] / 2 + 11, ball["y"] + ball["height"] / 2 + 11)
    expect(widget.locator("[data-metric=recall] .value")).to_have_text("0.000")


def test_named_cost_curves_cross_further_along_the_same_axes_where_positives_are_rarer(calm):
    widget = calm("costs", reduced_motion="reduce")
    expect(widget.locator(".chart .name")).to_have_text(["Swab", "Scan", "", ""])
    assert widget.locator("[data-name]").evaluate_all("(all) => all.map((th) => th.dataset.name)") == [
        "Swab",
        "Scan",
    ]
    look = """(chart) => [
        [...chart.querySelectorAll(".axes text:not(.title)")].map((tick) => tick.textContent).join(" "),
        chart.querySelector(".marker:not([display])").transform.baseVal[0].matrix.e,
    ]"""
    ticks, crossing = widget.locator(".chart").evaluate(look)
    assert ticks.startswith("0.01 0.1 1 10 100 1000 0 ")
    change(widget, prevalence="1%", cost=20)
    later_ticks, later_crossing = widget.locator(".chart").evaluate(look)
    assert later_ticks == ticks
    assert later_crossing > crossing + 40


def test_a_lead_is_a_bar_that_clears_zero_only_when_the_lead_is_clear(calm):
    widget = calm("lead")
    ends = """(bar) => {
        const [track, span] = [bar.parentNode, bar].map((each) => each.getBoundingClientRect());
        return [span.left, span.right].map((x) => (x - track.left) / track.width / 2 - 0.25);
    }"""
    expect(widget.locator(".verdict")).to_contain_text("(−0.055 to 0.157): too close to call")
    expect(widget.locator(".callout")).to_be_hidden()
    assert widget.locator(".lead-bar i").evaluate(ends) == pytest.approx([-0.055, 0.157], abs=0.002)
    larger = [{"tp": tp, "fp": 540, "fn": 600 - tp, "tn": 4860, "name": ""} for tp in (480, 510)]
    change(widget, snapshots=json.dumps(larger))
    expect(widget.locator(".verdict")).to_contain_text("a clear lead")
    assert widget.locator(".lead-bar i").evaluate(ends) == pytest.approx([0.007, 0.093], abs=0.003)
