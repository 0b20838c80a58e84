"""Reading the story and the chapters' steps, in each way that people read."""

import pytest
from playwright.sync_api import expect

from tests.support.reader import printed, retype

STORY = "guide/story.html"
READ_AT = """(telling) =>
    scrollBy(0, telling.getBoundingClientRect().top - innerHeight * (innerWidth < 700 ? 0.7 : 0.4))"""
IS_IN_VIEW = """(element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 40 && bottom <= innerHeight && element.scrollHeight <= element.clientHeight + 1;
}"""


def read(page, words):
    telling = page.locator(".telling", has_text=words)
    telling.evaluate(READ_AT)
    expect(page.locator(".current", has_text=words)).to_have_count(1)
    return telling


def test_the_home_page_leads_to_the_story_and_a_phones_first_screen_has_a_ball_to_tap(visit):
    page = visit("index.html", "phone")
    ball = page.locator(".tray-tp .ball").first
    expect(ball).to_be_in_viewport(ratio=1)
    ball.tap()
    expect(page.locator("[data-metric=recall] .value")).to_have_text("0.700")
    page.get_by_role("link", name="Read the ten-minute story").tap()
    page.wait_for_url(f"**/{STORY}")


def test_the_picture_follows_the_passage_forwards_and_back(visit, screen):
    page = visit(STORY, screen)
    readings = page.locator(".stage .readings")
    for words, reading in [
        ("down the left column", "Precision 72 of 84 = 86%"),
        ("Most of the alarms are now false", "Precision 9 of 28 = 32%"),
        ("along the top row", "Recall 72 of 80 = 90%"),
    ]:
        read(page, words)
        expect(readings).to_have_text(reading)


def test_every_stage_is_whole_and_in_view_at_each_of_its_steps(visit, site, screen):
    chapters = [
        file.name for file in sorted(site.glob("guide/*.html")) if b'class="steps"' in file.read_bytes()
    ]
    assert len(chapters) >= 10
    page, faults = visit(STORY, screen, reduced_motion="reduce"), []
    for chapter in chapters:
        page.goto(page.url.rpartition("/")[0] + f"/{chapter}")
        page.wait_for_function("!document.querySelector('.stage [data-script]:not(:defined)')")
        for block in page.locator(".steps").all():
            for number, step in enumerate(block.locator(".step").all()):
                step.locator(".telling").evaluate(READ_AT)
                expect(step).to_contain_class("current")
                alerts = "".join(block.locator(".stage [role=alert]").all_inner_texts())
                if alerts or (number and not block.locator(".stage").evaluate(IS_IN_VIEW)):
                    faults.append((chapter, number, alerts))
    assert faults == []


@pytest.mark.parametrize(("motion", "flights"), [("no-preference", 1), ("reduce", 0)])
def test_the_marks_fly_unless_motion_is_unwanted_and_leave_the_scroll_alone(visit, motion, flights):
    page = visit(STORY, reduced_motion=motion)
    page.evaluate("""() => {
        window.canvases = new Set();
        const note = () => document.querySelectorAll(".stage canvas").forEach((each) => canvases.add(each));
        new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
    }""")
    read(page, "tidy up")
    place = page.evaluate("scrollY")
    page.wait_for_function("flights => canvases.size >= flights", arg=flights)
    expect(page.locator(".stage canvas")).to_have_count(0)
    expect(page.locator(".stage [data-cell=TP]")).to_have_css("visibility", "visible")
    assert page.evaluate("[canvases.size, scrollY]") == [flights, place]


def test_the_story_is_read_and_its_guess_made_by_keyboard(visit, screen):
    page = visit(STORY, screen)
    page.locator(".step").first.focus()
    for number in range(2, 11):
        page.keyboard.press("Tab")
        expect(page.get_by_role("group", name=f"Step {number} of")).to_contain_class("current")
    reply = page.get_by_text("Hold on to that")
    expect(reply).to_be_hidden()
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(reply).to_be_visible()
    page.keyboard.press("Tab")
    expect(page.locator(".stage .readings")).to_contain_text("9 of 28")


def test_without_javascript_each_passage_has_its_own_picture(visit, screen):
    page = visit(STORY, screen, java_script_enabled=False)
    expect(page.locator(".stage")).to_be_hidden()
    widths = [picture.bounding_box()["width"] for picture in page.locator(".step .scene > svg").all()]
    assert len(widths) == page.locator(".step").count()
    assert min(widths) > 300


def test_the_story_prints_every_picture(visit):
    text = " ".join(" ".join(printed(visit(STORY), format="A4")).split())
    for reading in ["180 of 200 = 90%", "72 of 84 = 86%", "9 of 28 = 32%", "120 of 120 = 100%"]:
        assert reading in text


def test_steps_set_a_widget_and_what_is_typed_in_it_outlasts_a_reload(visit):
    page = visit("guide/uncertainty.html")
    widget = page.locator(".stage fourfold-calculator")
    read(page, "ten times as many duds")
    expect(widget.locator("[name=tn]")).to_have_value("7990")
    retype(widget.locator("[name=tp]"), "333")
    page.reload()
    expect(page.locator(".current")).to_contain_text("ten times as many duds")
    expect(widget.locator("[name=tp]")).to_have_value("333")
    read(page, "is another matter")
    expect(widget.locator("[name=tp]")).to_have_value("90")


def test_a_step_waits_while_the_reader_types_and_undo_brings_their_counts_back(visit):
    page = visit("guide/uncertainty.html", "phone")
    count = page.locator(".stage [name=tp]")
    read(page, "ten times as many duds")
    retype(count, "333")
    page.locator(".telling", has_text="is another matter").evaluate(READ_AT)
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    expect(count).to_have_value("333")
    count.blur()
    page.evaluate("scrollBy(0, 5)")
    expect(count).to_have_value("90")
    count.press("Control+z")
    expect(count).to_have_value("333")


def test_a_try_link_that_moves_a_phone_offers_the_way_back(visit):
    page = visit("guide/comparing.html", "phone")
    page.wait_for_function("!document.querySelector('[data-script]:not(:defined)')")
    page.get_by_label("The swab").check()
    link = page.get_by_role("link", name="Move them")
    link.evaluate("(link) => link.scrollIntoView({ block: 'center' })")
    place = link.bounding_box()["y"]
    link.tap()
    expect(page.get_by_text("until a miss costs 49.5")).to_be_in_viewport()
    back = page.get_by_role("button", name="Back to the text")
    back.tap()
    expect(back).to_have_count(0)
    assert link.bounding_box()["y"] == pytest.approx(place, abs=2)
