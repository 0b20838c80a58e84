"""What a reader does and sees, with real keys and pointers."""

import json
import subprocess

from playwright.sync_api import expect

from tests.support.guests import share_bar

CELLS = ("tp", "fn", "fp", "tn")


def retype(field, text):
    press(field)
    field.press("ControlOrMeta+a")
    field.press("Backspace")
    field.press_sequentially(text)


def press(control):
    """With a finger where there is a touch screen."""
    if control.page.evaluate("navigator.maxTouchPoints"):
        control.tap()
    else:
        control.click()


def press_button(scope, name):
    press(scope.get_by_role("button", name=name, exact=True).first)


def paste(field, text):
    field.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    field.press("ControlOrMeta+v")


def main_widget(page):
    widget = page.locator("[data-opens-links]")
    widget.locator(".frame").first.wait_for()
    return widget


def type_counts(calculator, *counts):
    for cell, count in zip(CELLS, counts, strict=True):
        retype(calculator.locator(f"[name={cell}]"), str(count))


def expect_counts(calculator, *counts):
    for cell, count in zip(CELLS, counts, strict=True):
        expect(calculator.locator(f"[name={cell}]")).to_have_value(str(count))


def value_of(widget, metric):
    return widget.locator(f"[data-metric={metric}] .value").first


def values_of(widget):
    return widget.evaluate("(el) => el.values")


def state_of(widget):
    return widget.evaluate("(el) => el.state")


def look_of(widget):
    """Its state, its values, and what is in each of its fields."""
    return json.loads(
        widget.evaluate(
            """(el) => JSON.stringify([el.state, el.values,
                [...el.shadowRoot.querySelectorAll("input, select")]
                  .filter((field) => field.checkVisibility()).map(({ value }) => value)])"""
        )
    )


def clipboard_after(widget, label):
    """Each form that is on the clipboard, by its type, after one of the share buttons."""
    bar = share_bar(widget)
    if label not in ("Copy link", "Copy embed code") and not bar.locator("details[open]").count():
        press(bar.locator("summary"))
    press_button(bar, label)
    expect(bar.get_by_role("status")).to_have_text("Copied.")
    return widget.page.evaluate(
        """async () => {
            const [item] = await navigator.clipboard.read();
            const forms = item.types.map(async (type) => [type, await (await item.getType(type)).text()]);
            return Object.fromEntries(await Promise.all(forms));
        }"""
    )


def saved_file(scope, label):
    """The file that a button saves."""
    with scope.get_by_role("button").page.expect_download() as download:
        press_button(scope, label)
    return download.value.path()


def saved_text(scope, label):
    return saved_file(scope, label).read_text(encoding="utf-8-sig")


def printed(page, **options):
    """The text on each sheet."""
    pdf = page.pdf(**options)
    return subprocess.check_output(["pdftotext", "-", "-"], input=pdf).decode().split("\f")[:-1]


def replace_page(page, markup):
    """Stands for another program that the reader switches to."""
    page.goto("about:blank")
    page.set_content(markup)


def is_in_view(part):
    """All of it lies between the site's header and the foot of the screen."""
    return part.evaluate(
        """(el) => {
            const { top, bottom, height } = el.getBoundingClientRect();
            const header = document.querySelector("header").getBoundingClientRect();
            return height > 0 && top >= header.bottom - 1 && bottom <= innerHeight + 1;
        }"""
    )


def _drag_threshold(widget):
    widget.get_by_role("slider", name="Threshold on the line").press("PageUp")


# One thing that a reader does to each widget on its own page, as a single gesture.
EDITS = {
    "calculator": lambda widget: retype(widget.locator("[name=tp]"), "777"),
    "playground": lambda widget: press(widget.locator(".tray-fn .ball").first),
    "prevalence": lambda widget: retype(widget.locator("[name=recall]"), "77%"),
    "rebuild": lambda widget: retype(widget.locator("[name=prevalence]"), "0.7"),
    "sample-size": lambda widget: retype(widget.locator("[name=recall]"), "77%"),
    "threshold": _drag_threshold,
    "compare": lambda widget: retype(widget.get_by_label("True positive of B"), "777"),
    "multiclass": lambda widget: retype(widget.locator("td input").first, "777"),
    "groups": lambda widget: widget.get_by_role("slider", name="Threshold for White").press("PageUp"),
    "calibration": lambda widget: widget.get_by_role("slider", name="decision curve").press("PageUp"),
    "quiz": lambda widget: press_button(widget, "Skip"),
    "lab": lambda widget: _paste_predictions(widget),
}
PREDICTIONS = "truth,predicted\n1,1\n1,1\n1,0\n0,0\n0,1\n0,0\n0,0\n"


def _paste_predictions(lab):
    press_button(lab, "Paste a table")
    paste(lab.get_by_role("textbox").first, PREDICTIONS)
    expect(value_of(lab, "recall")).to_have_text("0.667")
