import pytest
from playwright.sync_api import expect

from fourfold.pages.practice import topics
from tests.support.answering import answer
from tests.support.chromium import axe_violations
from tests.support.reader import press_button, saved_text


def counts_on_screen(page):
    return [int(text.replace(",", "")) for text in page.locator(".count:visible").all_inner_texts()[:4]]


def test_a_slip_is_named_and_shown_and_the_right_answer_then_passes(host):
    page = host('<fourfold-quiz seed="3" review="compute recall"></fourfold-quiz>')
    tp, fn, fp, _ = counts_on_screen(page)
    answer(page, "most")
    expect(page.get_by_role("alert")).to_have_text("Enter a number.")
    expect(page.locator(".record")).to_contain_text("Your progress stays in this browser.")

    answer(page, f"{tp}/{tp + fp}")
    expect(page.locator(".feedback")).to_contain_text("That is precision: you divided by the column")
    for metric, cells in {"recall": ["tp", "fn"], "precision": ["tp", "fp"]}.items():
        outlined = page.locator(f"[data-lit={metric}] .denominator:visible").all()
        assert [cell.get_attribute("data-cell") for cell in outlined] == cells

    answer(page, f"{100 * tp / (tp + fn):.0f}%")
    expect(page.locator(".feedback")).to_contain_text("Right. Recall = TP / (TP + FN)")
    expect(page.locator(".record")).to_contain_text("0 of 1 right first time. 1 to revisit.")
    page.keyboard.press("Enter")
    expect(page.locator(".heading b")).to_have_text("Question 2")
    expect(page.locator(".story")).to_be_focused()


def test_a_matrix_is_filled_from_its_story(host):
    page = host('<fourfold-quiz seed="3" review="fill"></fourfold-quiz>')
    assert counts_on_screen(page) == []
    expect(page.locator(".story")).to_contain_text(
        "Of 1,000 articles, 400 are relevant. In all, 480 are shown, and 360"
    )
    for cell, count in {"tp": 360, "fn": 40, "fp": 120}.items():
        page.fill(f"[name={cell}]", str(count))
    press_button(page, "Check")
    expect(page.get_by_role("alert")).to_have_text("True negative: Enter a count (0 for none).")
    page.fill("[name=tn]", "480")
    press_button(page, "Check")
    expect(page.locator(".record")).to_contain_text("1 of 1 right first time.")


def test_a_miss_in_a_chapter_comes_back_in_the_mix_until_progress_is_reset(host):
    page = host('<fourfold-quiz topic="trust" review="tuned" round="1"></fourfold-quiz>')
    press_button(page, "Hint")
    expect(page.get_by_text("Part of every measured score is luck.")).to_be_visible()
    press_button(page, "Show the solution")
    expect(page.locator(".choices [data-mark=right]")).to_have_text("A lower F1, on average")
    expect(page.get_by_text("That is the round: 0 of 1 right first time.")).to_be_visible()

    page.reload()
    page.evaluate("document.querySelector('main').innerHTML = '<fourfold-quiz></fourfold-quiz>'")
    press_button(page, "Skip")
    expect(page.locator(".heading b")).to_have_text("Question 2: another go")
    expect(page.locator(".story")).to_contain_text("thresholds on the test set")
    press_button(page, "Reset progress")
    assert page.evaluate("JSON.parse(localStorage['fourfold-quiz']).missed") == []


def test_embed_code_gives_the_same_question_to_a_reader_with_another_record(host):
    page = host("<fourfold-quiz></fourfold-quiz>")
    page.get_by_label("Topic").select_option("columns")
    press_button(page, "Skip")
    other = host(page.locator("fourfold-quiz").evaluate("(quiz) => quiz.embedCode").split("\n")[1])
    other.evaluate("""localStorage['fourfold-quiz'] = '{"version":1,"answered":9,"right":9,"missed":[]}'""")
    other.reload()
    assert other.locator(".result").first.inner_text() == page.locator(".result").first.inner_text()


def test_feedback_and_the_next_story_come_into_view_on_a_phone(new_page, site):
    page = new_page(viewport={"width": 360, "height": 480})
    page.goto((site / "widgets/quiz.html").as_uri())
    page.locator("fourfold-quiz").evaluate("(quiz) => quiz.setAttribute('review', 'compute recall')")
    page.fill("[name=answer]", "0")
    page.locator("[name=answer]").evaluate("(field) => field.scrollIntoView(false)")
    page.keyboard.press("Enter")
    expect(page.locator(".feedback")).to_be_in_viewport(ratio=1)
    press_button(page, "Skip")
    header = page.locator(".md-header").bounding_box()
    assert page.locator(".story").bounding_box()["y"] >= header["height"]


def test_an_unknown_topic_is_named(host):
    page = host('<fourfold-quiz topic="rose"></fourfold-quiz>')
    expect(page.get_by_role("alert")).to_contain_text("“rose” is unknown. Use: matrix, errors")


@pytest.mark.parametrize("colours", ["color: #000; background: #fff", "color: #fff; background: #111"])
def test_every_form_of_question_passes_axe_and_fits_a_phone(host, colours):
    skills = ["compute mcc", "fill", "claim recall", "one-class recall", "gap recall", "brier"]
    quizzes = "".join(f'<fourfold-quiz seed="1" review="{skill}"></fourfold-quiz>' for skill in skills)
    page = host(f'<div style="{colours}">{quizzes}</div>', viewport={"width": 320, "height": 700})
    page.locator(".choices button").first.click()
    page.locator("fourfold-quiz").first.get_by_text("Hint").click()
    page.get_by_text("Show the solution").click()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert axe_violations(page) == []


def test_the_teach_page_makes_worksheets_keys_and_a_bank(new_page, site):
    page = new_page()
    page.goto((site / "teach/worksheets.html").as_uri())
    page.get_by_label("Reading a row").check()
    page.get_by_label("Versions").fill("many")
    expect(page.get_by_role("alert")).to_have_text("versions: Use a whole number from 1 to 40.")
    expect(page.get_by_role("button", name="Save worksheets")).to_be_hidden()
    page.get_by_label("Versions").fill("3")
    page.get_by_label("Seed").fill("12")
    expect(page.frame_locator("#worksheet-form iframe").locator("h1")).to_have_count(3)

    labels = ("Save worksheets", "Save answer keys", "Save Moodle bank (GIFT)")
    sheets, keys, bank = (saved_text(page, label) for label in labels)
    assert [text.count("What is the recall?") > 2 for text in (sheets, keys, bank)] == [True] * 3
    assert ("Recall =" in sheets, "Recall =" in keys) == (False, True)
    page.add_script_tag(path=site / "assets/fourfold-all.js")
    assert bank == page.evaluate("Fourfold.gift({seed: 12, versions: 3, topics: ['rows']})")


QUESTIONS_ON_SHOW = """(quiz) => Array.from({ length: 10 }, (_, place) => {
    quiz.edit({ question: place + 1 });
    const press = (name) =>
      [...quiz.shadowRoot.querySelectorAll("button")].find((each) => each.textContent === name).click();
    press("Hint");
    press("Show the solution");
    return quiz.shadowRoot.querySelector(".result").textContent;
})"""


def closing_quiz(page, file):
    page.goto(file.as_uri())
    quiz = page.locator("fourfold-quiz").last
    quiz.evaluate("(quiz) => quiz.scrollIntoView()")
    quiz.locator(".story").wait_for()
    return quiz


@pytest.mark.parametrize("topic", topics())
def test_a_closing_quiz_asks_what_its_link_asks_on_the_practice_page(new_page, site, topic):
    quiz = closing_quiz(new_page(), site / f"guide/{topic}.html")
    link = quiz.evaluate("(quiz) => quiz.link")
    assert f"#seed=1&topic={topic}&taught=true&round=4" in link
    practice = new_page()
    practice.goto(link)
    assert quiz.evaluate(QUESTIONS_ON_SHOW) == practice.locator("fourfold-quiz").evaluate(QUESTIONS_ON_SHOW)


def test_a_closing_quiz_offers_no_other_topic_and_says_so_if_a_script_sets_one(new_page, site):
    quiz = closing_quiz(new_page(), site / "guide/rows.html")
    expect(quiz.get_by_label("Topic")).to_be_hidden()
    quiz.evaluate("(quiz) => quiz.setAttribute('topic', 'trust')")
    expect(quiz.get_by_text("This page has questions on its own topic only.")).to_be_visible()


def test_the_worksheet_form_can_leave_out_later_chapters(new_page, site):
    page = new_page()
    page.goto((site / "teach/worksheets.html").as_uri())
    sheets = page.frame_locator("#worksheet-form iframe").locator("body")
    page.get_by_label("Accuracy", exact=True).check()
    expect(sheets).to_contain_text("goes on to mislead")
    page.get_by_label("Leave out what only later chapters teach").check()
    expect(sheets).not_to_contain_text("goes on to mislead")
    page.reload()
    expect(page.get_by_label("Leave out what only later chapters teach")).to_be_checked()
