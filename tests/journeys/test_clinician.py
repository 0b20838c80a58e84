"""A clinician chooses her field once, the site remembers, and she works through a paper."""

from playwright.sync_api import expect

from tests.support.reader import clipboard_after, main_widget, paste, retype

CALCULATOR = "widgets/calculator.html"
WATCH_FIRST_NAME = """
  window.seen = new Set();
  (function look() {
    const name = document.querySelector("fourfold-calculator")?.shadowRoot?.querySelector(".metric .name");
    if (name) seen.add(name.textContent);
    requestAnimationFrame(look);
  })();"""


def menus(page):
    return [page.get_by_label(name) for name in ("Your field", "Layout of the matrix", "Format of shares")]


def expect_menus(page, *values):
    for menu, value in zip(menus(page), values, strict=True):
        expect(menu).to_have_value(value)


def expect_recall(page, name, value):
    row = page.locator("fourfold-calculator [data-metric=recall]").first
    expect(row.locator(".name")).to_have_text(name)
    expect(row.locator(".value")).to_have_text(value)


def test_she_chooses_medicine_and_finds_it_again(visit, server, screen):
    page = visit(CALCULATOR, screen)
    main_widget(page).get_by_label("False negative", exact=True).fill("5")
    field, _, format = menus(page)
    field.focus()
    page.keyboard.type("Terms: med")
    expect_menus(page, "medicine", "truth-columns", "percent")
    expect_recall(page, "Sensitivity", "90.0%")
    assert main_widget(page).evaluate("el => el.say.dialect.layout") == "truth-columns"
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    format.select_option("decimal")
    page.add_init_script(WATCH_FIRST_NAME)
    page.reload()
    expect_menus(page, "medicine", "truth-columns", "decimal")
    expect_recall(page, "Sensitivity", "0.900")
    page.wait_for_function("seen.size")
    assert page.evaluate("[...seen]") == ["Sensitivity"]

    page.goto(f"{server.root}metrics/recall.html")
    expect_menus(page, "medicine", "truth-rows", "decimal")
    assert page.locator("fourfold-calculator").evaluate("el => el.say.dialect") == {"terms": "medicine"}
    menus(page)[2].select_option("percent")
    page.go_back()
    expect_menus(page, "medicine", "truth-columns", "percent")


def test_the_guide_and_the_home_page_keep_their_own_terms(visit, server):
    page = visit(CALCULATOR)
    menus(page)[0].select_option("medicine")
    for path in ("index.html", "guide/thresholds.html"):
        server.asked.clear()
        page.goto(server.root + path)
        expect(page.locator("[data-metric=recall] .name").first).to_have_text("Recall")
        assert not [file for file in server.asked if "dialect" in file.name]


def test_a_page_that_keeps_its_own_layout_says_so_to_her_alone(visit, server):
    notes = {"guide/rows.html": "The guide keeps its own terms", "metrics/recall.html": "The reference keeps"}
    page = visit(CALCULATOR)
    for field in (None, "medicine", "general"):
        if field:
            page.goto(server.root + CALCULATOR)
            menus(page)[0].select_option(field)
        for path, note in notes.items():
            page.goto(server.root + path)
            expect(page.get_by_text(note)).to_be_visible(visible=field == "medicine")


def test_a_link_shows_its_dialect_and_the_menus_still_work(visit):
    page = visit(f"{CALCULATOR}#preset=cancer&terms=medicine&format=percent&v=1")
    expect_recall(page, "Sensitivity", "95.7%")
    expect_menus(page, "medicine", "truth-rows", "percent")
    assert page.evaluate("Object.keys(localStorage).filter(key => key.startsWith('fourfold'))") == []
    menus(page)[2].select_option("decimal")
    expect_recall(page, "Sensitivity", "0.957")
    menus(page)[0].select_option("general")
    expect_recall(page, "Recall", "0.957")
    page.reload()
    expect_recall(page, "Recall", "0.957")


def test_the_menus_work_without_storage(new_page, server):
    page = new_page()
    page.add_init_script(
        """for (const name of ["getItem", "setItem"]) {
             const real = Storage.prototype[name];
             Storage.prototype[name] = function (key, ...rest) {
               if (key.startsWith("fourfold")) throw new DOMException("Blocked", "SecurityError");
               return real.call(this, key, ...rest);
             };
           }"""
    )
    page.goto(server.root + CALCULATOR)
    menus(page)[0].select_option("medicine")
    expect_recall(page, "Sensitivity", "89.5%")


def test_what_a_teacher_takes_away_follows_the_menus(visit, server):
    page = visit("teach/index.html")
    menus(page)[0].select_option("medicine")
    snippet = page.locator(".builder textarea[readonly], .builder pre").first
    text = "el => el.value ?? el.textContent"
    assert 'terms="medicine"' in snippet.evaluate(text)
    page.get_by_text("More settings").click()
    page.locator(".builder select[name=terms]").select_option("forecasting")
    expect_recall(page, "Hit rate", "84.9%")
    assert 'terms="forecasting"' in snippet.evaluate(text)

    page.goto(f"{server.root}teach/worksheets.html")
    sheet = page.frame_locator("#worksheet-form iframe").locator("body")
    expect(sheet).to_contain_text("Rows are the test result")
    expect(sheet).to_contain_text("to the nearest per cent")
    menus(page)[1].select_option("truth-rows")
    expect(sheet).to_contain_text("Rows are the truth")


def in_medicine(visit, kind, **typed):
    widget = main_widget(visit(f"widgets/{kind}.html#terms=medicine&layout=truth-columns&format=percent&v=1"))
    for name, text in typed.items():
        retype(widget.locator(f"input[name={name}]"), text)
    return widget


def copied_table(widget):
    return clipboard_after(widget, "Copy table")["text/plain"].replace("\r", "")


def test_her_copy_has_the_papers_totals_and_pastes_back(visit, server):
    widget = in_medicine(visit, "calculator", tp="167", fp="412", fn="9", tn="530")
    expect(widget.get_by_text("Accuracy misleads")).to_have_count(0)
    text = copied_table(widget)
    assert "\t167\t412\t579\nTest: Normal\t9\t530\t539\nTotal\t176\t942\t1118\n" in text
    widget.page.goto(f"{server.root}widgets/multiclass.html")
    classes = main_widget(widget.page)
    paste(classes.get_by_label("Actually").first, text)
    expect(classes.get_by_label("Actually Abnormal, predicted Normal")).to_have_value("9")
    expect(classes.get_by_label("Name of class")).to_have_count(2)


def test_she_types_figures_as_her_journal_prints_them(visit):
    widget = in_medicine(
        visit, "rebuild", positives="176", negatives="942", specificity="56·3", recall="0·95"
    )
    expect(widget.locator(".advice")).to_contain_text("If the paper prints 0.95, type 95%.")
    retype(widget.locator("[name=recall]"), "94·9% (90·6–97·3)")
    expect(widget.get_by_text("Type the figure alone")).to_be_visible()
    retype(widget.locator("[name=recall]"), "94·9")
    expect(widget.locator(".cell .count")).to_have_text(["167", "412", "9", "530"])
    plan = in_medicine(visit, "sample-size", margin="±3%")
    expect(plan.locator(".verdict")).to_contain_text("3,850 people to find 385")


def test_her_note_says_what_a_negative_result_leaves(visit):
    widget = in_medicine(visit, "prevalence", recall="94.9", specificity="56.3", prevalence="15")
    assert "takes it to 27.7%; a negative one takes it to 1.6%." in copied_table(widget)


def test_her_own_test_does_not_go_out_under_an_examples_name(visit):
    widget = in_medicine(visit, "compare")
    fields = widget.locator(".card").first.locator(".cells input")
    for field, count in zip(fields.all(), ["167", "412", "9", "530"], strict=True):
        retype(field, count)
    retype(widget.get_by_label("False negative of B"), "3")
    assert copied_table(widget).startswith("Count\tA\tB: Cancer screening\nTrue positive\t167\t45\n")
