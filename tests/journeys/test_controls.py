"""Controls that are used together, or in a way that a test of one widget would not think of."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.reader import (
    expect_counts,
    is_in_view,
    look_of,
    main_widget,
    press,
    press_button,
    retype,
    type_counts,
    value_of,
)

JOINED = (
    '<fourfold-calculator id="mine"></fourfold-calculator><fourfold-compare source="mine"></fourfold-compare>'
)


def card_names(compare):
    return [field.input_value() for field in compare.locator(".card:visible .name-field input").all()]


def test_two_matrices_are_typed_straight_into_the_comparison(visit, screen):
    page = visit("widgets/compare.html", screen)
    widget = main_widget(page)
    press_button(widget, "Remove B")
    press_button(widget, "Add your own")
    page.keyboard.type("New")
    page.keyboard.press("Tab")
    for count in (45, 5, 10, 40):
        page.keyboard.press("Tab")
        page.keyboard.type(str(count))
    retype(widget.get_by_label("Name of A"), "Old")
    for field, count in zip(
        widget.locator(".card").first.locator("label input").all(), (40, 10, 5, 45), strict=True
    ):
        retype(field, str(count))
    assert card_names(widget) == ["Old", "New"]
    expect(widget.locator("[data-metric=recall] td")).to_contain_text(["0.800", "0.900"])


def test_a_wrong_count_in_a_card_is_named_there_and_the_other_controls_still_work(visit):
    widget = main_widget(visit("widgets/compare.html"))
    field = widget.get_by_label("False negative of B")
    retype(field, "2.5")
    expect(field).to_have_accessible_description("False negative: A count is a whole number.")
    expect(widget.locator(".contests")).to_be_hidden()
    press_button(widget, "Remove A")
    expect(widget.get_by_label("False negative of A")).to_have_value("2.5")


def test_a_removed_snapshot_makes_room_and_no_name_repeats(host):
    page = host(JOINED)
    calculator, compare = page.locator("fourfold-calculator"), page.locator("fourfold-compare")

    def snapshot(tp):
        retype(calculator.locator("[name=tp]"), str(tp))
        press_button(calculator, "Snapshot")

    for tp in (1, 2, 3, 4):
        snapshot(tp)
    press_button(compare, "Remove B")
    snapshot(5)
    assert card_names(compare) == ["Snapshot 1", "Snapshot 3", "Snapshot 4", "Snapshot 2"]
    press_button(compare, "Remove D")
    press_button(calculator, "Clear")
    snapshot(6)
    assert card_names(compare) == ["Snapshot 1", "Snapshot 3", "Snapshot 4", "Snapshot 1 (2)"]


def test_classes_swap_with_their_names_while_a_count_is_blank(visit):
    widget = main_widget(visit("widgets/calculator.html"))
    type_counts(widget, "", 2, 3, 4)
    positive, negative = (
        widget.get_by_label(f"Name of the {side} class") for side in ("positive", "negative")
    )
    retype(positive, "Ill")
    retype(negative, "Well")
    press_button(widget, "Swap classes")
    expect_counts(widget, 4, 3, 2, "")
    expect(positive).to_have_value("Well")
    expect(negative).to_have_value("Ill")
    expect(widget.locator("[name=tn]")).to_have_accessible_description("Enter a count (0 for none).")


def test_the_playgrounds_slider_holds_recall_by_keys_as_by_mouse(visit):
    widget = main_widget(visit("widgets/playground.html"))
    expect(value_of(widget, "recall")).to_have_text("0.467")
    for _ in range(30):
        widget.get_by_label("Positive balls").press("ArrowRight")
    expect(widget.get_by_label("Positive balls")).to_have_value("60")
    expect(value_of(widget, "recall")).to_have_text("0.467")


def test_a_double_click_moves_one_ball(visit):
    widget = main_widget(visit("widgets/playground.html#tp=10&fp=10&v=1"))
    widget.locator(".tray-fn .ball").first.dblclick()
    expect(widget.locator(".tray-tp .ball")).to_have_count(11)


def test_the_moves_that_are_counted_are_those_that_were_made(visit):
    widget = main_widget(visit("widgets/playground.html#challenge=mcc&v=1"))
    wrong = widget.locator(":is(.tray-fn, .tray-fp) .ball").count()
    press_button(widget, "Perfect")
    widget.get_by_label("Positive balls").press("PageUp")
    expect(widget.locator(".verdict")).to_contain_text(f"You moved {wrong} balls.")
    press(widget.locator(".tray-tp .ball").first)
    expect(widget.locator(".verdict")).to_contain_text(f"You moved {wrong + 1} balls.")


def test_reset_goes_back_to_the_start_of_the_challenge(visit):
    widget = main_widget(visit("widgets/playground.html#challenge=recall&v=1"))
    start = look_of(widget)[1]
    press_button(widget, "Perfect")
    press_button(widget, "Reset")
    assert look_of(widget)[1] == start
    expect(widget.locator(".verdict")).to_contain_text("Bring recall to 1")


@pytest.mark.parametrize("width", [360, 390])
def test_a_challenge_is_played_on_a_phone_with_its_goal_in_view(visit, width):
    page = visit("widgets/playground.html", "phone", viewport={"width": width, "height": 720})
    widget = main_widget(page)
    widget.get_by_label("Challenge").select_option("recall")
    verdict = widget.locator(".verdict")
    assert is_in_view(verdict)
    assert widget.locator(".ball").first.bounding_box()["width"] >= 24
    press_button(widget, "Move all: True negative")
    while (missed := widget.locator(".tray-fn .ball")).count():
        assert is_in_view(verdict)
        missed.last.tap()
    expect(verdict).to_contain_text("Solved")
    assert is_in_view(verdict)


@pytest.mark.parametrize("typed", ["", "lots"])
def test_a_wrong_field_that_is_put_away_does_not_hold_the_results_back(visit, typed):
    widget = main_widget(visit("widgets/prevalence.html#second=positive&v=1"))
    retype(widget.locator("[name=second-recall]"), typed)
    expect(widget.locator("[data-metric=precision]")).to_be_hidden()
    widget.get_by_label("Second test").select_option("")
    expect(widget.locator("[data-metric=precision]")).to_have_text("0.083")
    expect(widget.get_by_role("alert")).to_have_count(0)


def test_a_bare_percentage_is_asked_about_and_the_tree_shows_its_misses(visit):
    widget = main_widget(visit("widgets/prevalence.html"))
    retype(widget.locator("[name=prevalence]"), "1")
    expect(widget.get_by_role("alert")).to_have_text("Add the % sign if you mean 1%.")
    widget.page.keyboard.type("%")
    retype(widget.locator("[name=recall]"), "95%")
    expect(widget.get_by_role("img", name="95 are found, 5 missed")).to_be_visible()


@pytest.mark.parametrize("costs", ["miss-cost=1", "miss-cost=7", "alarm-cost=3"])
def test_a_tap_on_the_mark_gives_the_cheapest_threshold(visit, costs):
    page = visit(f"widgets/threshold.html#{costs}&threshold=0.01&v=1", "phone")
    widget = main_widget(page)
    mark = widget.locator("text", has_text="▲")
    mark.scroll_into_view_if_needed()
    box = mark.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] - 1, box["y"] + box["height"] / 2)
    cheapest = widget.locator(".sheet tr", has_text="Cheapest").locator("td").first.inner_text()
    expect(widget.locator("[name=threshold]")).to_have_value(cheapest)


def test_a_typed_cost_is_read_as_a_count_is_and_a_stored_one_as_it_always_was(visit, host):
    def cost_of_misses(widget):
        return widget.evaluate("(el) => el.tables()[2][1].slice(2).map(Number)")

    widget = main_widget(visit("widgets/threshold.html#miss-cost=1.500&v=1"))
    in_a_page = host('<fourfold-threshold miss-cost="1.500"></fourfold-threshold>').locator(
        "fourfold-threshold"
    )
    retype(widget.get_by_label("A false alarm costs"), "1")
    widget.page.reload()
    for stored in (main_widget(widget.page), in_a_page):
        misses, alarms, cost = cost_of_misses(stored)
        assert cost == 1.5 * misses + alarms
    retype(widget.get_by_label("A miss costs"), "1,000")
    assert cost_of_misses(widget)[2] == 1000 * misses + alarms
    retype(widget.get_by_label("A miss costs"), "1.000")
    widget.page.reload()
    expect(widget.get_by_role("alert")).to_contain_text("1.000 is ambiguous")


def test_a_double_click_on_next_is_one_step_and_answers_nothing(visit):
    quiz = main_widget(visit("widgets/quiz.html#topic=trust&seed=1&v=1"))
    for number in range(1, 5):
        press_button(quiz, "Hint")
        press_button(quiz, "Show the solution")
        quiz.get_by_role("button", name="Next question").dblclick()
        expect(quiz.locator(".heading b")).to_have_text(f"Question {number + 1}")
        expect(quiz.locator(".record")).to_contain_text(f"0 of {number} right")
        expect(quiz.locator(".feedback")).to_be_empty()


@pytest.mark.parametrize(
    ("skips", "score"),
    [((), "0 of 3 right first time."), ((1,), "You skipped 1."), ((2, 3), "You skipped 2.")],
)
def test_a_round_ends_with_its_score_in_view(visit, screen, skips, score):
    quiz = main_widget(visit("widgets/quiz.html#topic=rows&seed=7&round=3&v=1", screen))

    def press_slowly(*names):
        for name in names:
            # Two quick taps on one spot would be a double tap.
            quiz.page.wait_for_timeout(500)
            press_button(quiz, name)

    for number in (1, 2, 3):
        press_slowly(
            *["Skip"]
            if number in skips
            else ["Hint", "Show the solution", "Next question"][: 2 + (number < 3)]
        )
    summary = quiz.get_by_text("That is the round")
    expect(summary).to_have_text(re.compile(f"{score}$"))
    assert is_in_view(summary)
    press_slowly("Start a new round")
    expect(quiz.locator(".heading b")).to_have_text("Question 1 of 3")
    expect(summary).to_have_count(0)


def test_a_widget_that_is_removed_stops_its_work_and_goes_on_when_it_is_put_back(host):
    page = host("")
    page.evaluate(
        """() => {
            window.all = Array.from({ length: 200 }, (_, i) => {
                const el = document.createElement(i % 2 ? "fourfold-calculator" : "fourfold-compare");
                document.body.append(el);
                el.remove();
                return new WeakRef(el);
            });
            window.kept = all.pop().deref();
        }"""
    )
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    page.request_gc()
    assert page.evaluate("all.filter((el) => el.deref()).length") == 0
    page.evaluate("document.body.append(kept)")
    expect(page.locator("[data-metric=mcc] .interval")).to_contain_text("credible")


def test_a_state_too_large_for_a_link_says_so_and_its_embed_code_works(host):
    page = host(
        "<fourfold-threshold></fourfold-threshold>", permissions=["clipboard-read", "clipboard-write"]
    )
    widget = page.locator("fourfold-threshold")
    cases = json.dumps([[i / 100_000, i % 2] for i in range(100_000)])
    widget.evaluate("(el, cases) => el.setAttribute('cases', cases)", cases)
    page.evaluate("navigator.clipboard.writeText('before')")
    press_button(widget, "Copy link")
    expect(widget.locator(".share").get_by_role("status")).to_contain_text("more than a link can hold")
    assert page.evaluate("navigator.clipboard.readText()") == "before"
    wanted = look_of(widget)
    press_button(widget, "Copy embed code")
    expect(widget.locator(".share").get_by_role("status")).to_have_text("Copied.")
    page.evaluate("async () => document.body.innerHTML = await navigator.clipboard.readText()")
    assert look_of(widget) == wanted
