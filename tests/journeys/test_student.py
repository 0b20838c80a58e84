"""A first-year student on a phone, who does what each page says."""

from playwright.sync_api import expect

from tests.support.reader import press_button, value_of


def test_the_first_chapter_from_the_home_page_to_its_closing_questions(visit):
    page = visit("index.html", "phone")
    # The trays of this row differ in height, and the count of the shorter is still on the first screen.
    expect(page.locator("[data-cell=fp] .count")).to_be_in_viewport(ratio=1)
    page.locator("article").get_by_role("link", name="The confusion matrix").last.tap()

    guess = page.locator(".guess")
    expect(guess.locator(".reply")).to_be_hidden()
    guess.get_by_text("False positive", exact=True).tap()
    expect(guess.locator(".reply")).to_contain_text("and that was false")

    pile = page.locator("fourfold-playground")
    pile.scroll_into_view_if_needed()
    pile.locator(".tray-fn .ball").first.tap()
    expect(value_of(pile, "accuracy")).to_have_text("81.0%")
    page.get_by_role("link", name="no to everything").tap()
    expect(value_of(pile, "accuracy")).to_have_text("70.0%")
    assert len({pile.locator(f"[data-cell={cell}] .count").bounding_box()["y"] for cell in ("fp", "tn")}) == 1

    quiz = page.locator("fourfold-quiz")
    quiz.scroll_into_view_if_needed()
    press_button(quiz, "False positive")
    expect(quiz).to_contain_text("A false positive means that the mushroom is inedible and is picked.")
    expect(quiz).to_contain_text("Across all topics: 0 of 1 right first time.")


def test_the_storys_threshold_starts_between_two_scores_and_moves_under_a_finger(visit):
    page = visit("guide/story.html", "phone")
    widget = page.locator("fourfold-threshold")
    widget.scroll_into_view_if_needed()
    expect(widget).to_contain_text("Threshold 5.5")
    expect(value_of(widget, "recall")).to_have_text("90.0%")
    line = widget.get_by_role("slider", name="Threshold on the line")
    line.scroll_into_view_if_needed()
    box = line.bounding_box()
    start, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    finger = page.context.new_cdp_session(page)
    for kind, xs in [("Start", [start]), ("Move", [start - 40]), ("Move", [60]), ("End", [])]:
        touches = [{"x": x, "y": y} for x in xs]
        finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})
    expect(value_of(widget, "recall")).to_have_text("100.0%")


def test_choosing_a_class_in_the_report_folds_the_table_as_its_hint_says(visit):
    report = visit("guide/many-classes.html", "phone").locator("fourfold-multiclass").last
    report.scroll_into_view_if_needed()
    press_button(report, "Fox")
    misses = report.locator(".matrix-box [data-cell=fn] .count")
    expect(misses).to_have_text("7")
    expect(misses).to_be_visible()


def test_a_search_in_a_students_words_leads_to_the_chapter(visit):
    page = visit("index.html", "phone")
    page.locator(".md-header [for=__search]").first.tap()
    for query, chapter in [
        ("p value", "significance"),
        ("difference between precision and recall", "columns"),
    ]:
        page.get_by_role("textbox", name="Search").fill(query)
        expect(page.locator(f".named:first-child a[href$='guide/{chapter}.html']")).to_be_visible()


def test_the_accuracy_paradox_can_be_solved_as_the_challenge_says(visit):
    playground = visit("widgets/playground.html", "phone").locator("fourfold-playground")
    playground.get_by_role("combobox", name="Challenge").select_option(label="The accuracy paradox")
    playground.get_by_role("slider", name="Positive balls").fill("5")
    press_button(playground, "All negative")
    expect(playground.get_by_text("Solved.").first).to_be_in_viewport()
