"""A teacher's own table, from the forms to what a student hands in."""

from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.support.answering import TRIAL, answer, over_the_whole_table, right_answer
from tests.support.chromium import axe_violations
from tests.support.reader import press_button, saved_file, saved_text

STORY = 'Liver scans <img src=x> & "pathology".'
ROUND = f"""<fourfold-quiz topic="rows columns" seed="2" round="4" tp="231" fn="27" fp="32" tn="54"
    labels='["Abnormal", "Normal"]' story='{STORY}'></fourfold-quiz>"""
LISTEN = """() => {
    window.heard = [];
    for (const type of ["fourfold-answer", "fourfold-finish"])
      document.addEventListener(type, ({ detail }) => heard.push([type, structuredClone(detail)]));
}"""


def play_a_round(page):
    """Right; wrong and then right; skipped; a hint and then the solution."""
    answer(page, right_answer(page))
    press_button(page, "Next question")
    answer(page, over_the_whole_table(page))
    answer(page, right_answer(page))
    for name in ["Next question", "Skip", "Hint", "Show the solution"]:
        press_button(page, name)


def test_a_host_hears_each_answer_and_the_end_of_the_round_once(host):
    page = host(ROUND, "fourfold-quiz.js")
    page.evaluate(LISTEN)
    answer(page, "no idea")
    play_a_round(page)
    page.locator("fourfold-quiz").evaluate("(quiz) => quiz.setAttribute('format', 'percent')")
    expect(page.get_by_text("That is the round: 1 of 4 right first time. You skipped 1.")).to_be_visible()

    *answers, (last, finish) = page.evaluate("heard")
    assert [
        (type, each["question"], each["attempt"], each["right"], each["hinted"]) for type, each in answers
    ] == [
        ("fourfold-answer", 1, 1, True, False),
        ("fourfold-answer", 2, 1, False, False),
        ("fourfold-answer", 2, 2, True, False),
        ("fourfold-answer", 4, 1, False, True),
    ]
    assert [answers[1][1]["answer"], answers[3][1]["answer"]] == ["54/344", None]
    assert last == "fourfold-finish"
    assert finish == {"right": 1, "skipped": 1, "total": 4, "answers": [each for _, each in answers]}


def test_the_result_sheet_has_each_question_answer_and_slip(host, new_page):
    page = host(ROUND, "fourfold-quiz.js")
    play_a_round(page)
    page.get_by_label("Your name").fill("Ada <Byron>")
    assert axe_violations(page) == []
    sheet = new_page()
    sheet.set_content(saved_text(page, "Save result sheet"))
    expect(sheet.locator("thead")).to_contain_text("Name: Ada <Byron>")
    expect(sheet.locator("main")).to_contain_text("1 of 4 right first time.")
    items = sheet.locator("li").all_inner_texts()
    assert len(items) == 4
    assert sheet.locator("main").inner_text().count(STORY) == 1
    assert "Actually Abnormal\t231\t27" in sheet.locator("main").inner_text()
    assert "✓ Try 1" in items[0]
    assert "✗ Try 1: 54/344\nNot quite. You divided by the whole table." in items[1]
    assert "✓ Try 2" in items[1]
    assert "Skipped." in items[2]
    assert "Looked at the solution." in items[3]
    assert sheet.locator("img, script").count() == 0


def test_a_chapters_round_can_be_printed_after_a_reload(visit, screen):
    page = visit("guide/rows.html", screen)
    page.locator("fourfold-quiz").scroll_into_view_if_needed()
    for _ in range(4):
        page.get_by_role("button", name="Skip").click()
    page.get_by_label("Your name").fill("Ada")
    page.wait_for_function("JSON.stringify(history.state).includes('Ada')")
    page.reload()
    page.locator("fourfold-quiz").scroll_into_view_if_needed()
    press_button(page, "Print")
    printed = page.frame_locator("body > iframe")
    expect(printed.locator("thead")).to_contain_text("Name: Ada")
    expect(printed.locator("li")).to_have_count(4)
    expect(printed.locator("h1")).to_have_css("border-bottom-width", "2px")


@pytest.mark.parametrize(
    ("attributes", "message"),
    [
        ('tp="1" fn="2" fp="3"', "Give all four counts"),
        ('table="swab" topic="trust"', "“Trusting a matrix” has no questions on this table"),
    ],
)
def test_a_table_that_cannot_be_asked_about_says_why_and_recovers(show, attributes, message):
    quiz = show("quiz", attributes)
    expect(quiz.get_by_text(message)).to_be_visible()
    quiz.evaluate("(quiz) => [quiz.setAttribute('tn', 4), quiz.setAttribute('topic', 'rows')]")
    assert quiz.locator(".count:visible").all_inner_texts()[3] == "4"


def test_the_form_makes_sheets_a_bank_and_a_package_from_a_typed_table(visit, screen):
    page = visit("teach/worksheets.html", screen)
    page.locator("summary", has_text="Use your own table").click()
    for cell, count in TRIAL.items():
        page.fill(f"[name={cell}]", str(count))
        if cell == "fp":
            expect(page.locator("[name=tn]")).to_have_attribute("aria-invalid", "true")
    page.fill("[name=positive]", "Abnormal")
    page.fill("[name=story]", STORY)
    preview = page.frame_locator("#worksheet-form iframe").locator("main").first
    expect(preview).to_contain_text(STORY)
    page.reload()
    expect(page.locator("[name=story]")).to_have_value(STORY)
    assert "Actually Abnormal\t231\t27" in preview.inner_text()
    assert "<td>231</td><td>27</td>" in saved_text(page, "Save Moodle bank (GIFT)")
    with ZipFile(saved_file(page, "Save SCORM package")) as package:
        assert 'round="10" tp="231" fn="27" fp="32" tn="54"' in package.read("index.html").decode()
        assert b"fourfold-answer" in package.read("fourfold.js")


def test_a_round_in_a_frame_outlasts_a_reload_of_its_host_and_a_reset(visit, server):
    page = visit("index.html")
    frame = (
        '<iframe src="embed/quiz.html#review=compute+recall&round=2&v=1" width="900" height="700"></iframe>'
    )
    page.route("**/course.html", lambda route: route.fulfill(body=frame, content_type="text/html"))
    page.goto(server.root + "course.html")
    quiz = page.frame_locator("iframe")
    for name in ["Hint", "Show the solution", "Next question"]:
        press_button(quiz, name)
    story = quiz.locator(".story").inner_text()
    page.reload()
    expect(quiz.locator(".story")).to_have_text(story)
    for name in ["Reset progress", "Skip"]:
        press_button(quiz, name)
    expect(quiz.get_by_text("0 of 2 right first time. You skipped 1.")).to_be_visible()
    press_button(quiz, "Start a new round")
    assert "Looked at the solution." in saved_text(quiz, "Save result sheet")
