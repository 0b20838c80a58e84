"""Names, counts and marks that must stay readable: on a phone, in a picture and in forced colours."""

import json
from urllib.parse import urlencode
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.support.guests import saved
from tests.support.reader import main_widget, replace_page

NAMES = ["Pulmonary embolism", "Pulmonary oedema"]
COUNTS = {"tp": 1234567, "fn": 2345678, "fp": 1111111, "tn": 4567890}
STATES = {
    "calculator": COUNTS | {"labels": json.dumps(NAMES)},
    "multiclass": {
        "matrix": "[[1234567, 2345678], [1111111, 4567890]]",
        "labels": json.dumps(NAMES),
        "fold": 1,
    },
    "compare": {"snapshots": json.dumps([COUNTS | {"name": name} for name in NAMES])},
    "groups": {"groups": json.dumps([COUNTS | {"name": name} for name in NAMES])},
}

# Each count that runs over two lines, and each text or count field that its box cuts short.
SPOILT = r"""(el) => {
    const walker = document.createTreeWalker(el.shadowRoot, NodeFilter.SHOW_TEXT);
    const found = [];
    while (walker.nextNode()) {
        const { data, parentElement } = walker.currentNode;
        if (!parentElement.checkVisibility()) continue;
        for (const { 0: text, index } of data.matchAll(/\d[\d,]{6,}|Pulmonary \w+/g)) {
            const range = new Range();
            range.setStart(walker.currentNode, index);
            range.setEnd(walker.currentNode, index + text.length);
            const box = parentElement.closest("td, th, button, p, .card, option")?.getBoundingClientRect();
            const { left, right } = range.getBoundingClientRect();
            const isBroken = /\d/.test(text) && range.getClientRects().length > 1;
            if (isBroken || (box?.width && (left < box.left - 1 || right > box.right + 1))) found.push(text);
        }
    }
    const fields = [...el.shadowRoot.querySelectorAll("input[inputmode=numeric]")];
    const cut = fields.filter((field) => field.scrollWidth > field.clientWidth);
    return [...found, ...cut.map(({ value }) => value)];
}"""


def open_with(visit, kind, state, *screen, **options):
    return main_widget(visit(f"widgets/{kind}.html#{urlencode(state | {'v': 1})}", *screen, **options))


@pytest.mark.parametrize("kind", STATES)
def test_long_names_and_counts_are_whole_on_a_phone(visit, kind):
    widget = open_with(visit, kind, STATES[kind], "phone")
    expect(widget.locator(".name-field:visible span")).to_have_text(NAMES)
    assert widget.evaluate(SPOILT) == []


@pytest.mark.parametrize("kind", ["calculator", "multiclass"])
def test_long_names_and_counts_are_whole_in_a_picture(visit, kind):
    picture = ElementTree.fromstring(saved(open_with(visit, kind, STATES[kind]), "Save SVG"))
    lines = [text.text.replace(",", "") for text in picture.findall(".//{*}text")]
    assert [" ".join(lines).count(name) for name in NAMES] == [2, 2]
    assert [line for line in lines if line.isdigit()] == [str(count) for count in COUNTS.values()]


@pytest.mark.parametrize("kind", STATES)
def test_no_text_in_a_picture_is_cut_off_or_runs_into_another(visit, kind):
    longer = ["WIDE MAMMOGRAM WARNING WITH WORDS", "Lymphangioleiomyomatosis, pulmonary"]
    state = dict(STATES[kind])
    for old, new in zip(NAMES, longer, strict=True):
        state = {name: str(text).replace(old, new) for name, text in state.items()}
    widget = open_with(visit, kind, state)
    page = widget.page
    replace_page(page, saved(widget, "Save SVG").decode())
    frame, *boxes = page.locator("svg, text").evaluate_all(
        "(all) => all.map((el) => el.getBoundingClientRect())"
    )
    assert "Lymphangioleiomyomatosis," in page.locator("svg").text_content()

    def overlap(a, b, low, high):
        return min(a[high], b[high]) - max(a[low], b[low])

    for i, box in enumerate(boxes):
        assert overlap(box, frame, "left", "right") == pytest.approx(box["width"])
        assert overlap(box, frame, "top", "bottom") == pytest.approx(box["height"])
        # Lines of one label touch, so a little overlap is no collision.
        assert [
            o
            for o in boxes[:i]
            if min(overlap(box, o, "left", "right"), overlap(box, o, "top", "bottom")) > 4
        ] == []


# The part, and the property that paints it.
MARKS = [
    ("calculator", ".bar", "backgroundColor"),
    ("calculator", ".drawn > i", "backgroundColor"),
    ("threshold", ".axes .title", "fill"),
    ("multiclass", ".heat td input", "backgroundColor"),
    ("playground", ".ball", "backgroundColor"),
]
LIGHTNESS_GAP = """(part, property) => {
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    const paper = getComputedStyle(part.closest(".frame")).backgroundColor;
    const [under, over] = [paper, getComputedStyle(part)[property]].map((colour) => {
        pen.fillStyle = colour;
        pen.fillRect(0, 0, 1, 1);
        const [red, green, blue] = pen.getImageData(0, 0, 1, 1).data;
        return (0.3 * red + 0.6 * green + 0.1 * blue) / 255;
    });
    return over - under;
}"""


@pytest.mark.parametrize(("scheme", "sign"), [("dark", 1), ("light", -1)])
def test_marks_stand_out_in_forced_colours(visit, scheme, sign):
    for kind, part, property in MARKS:
        widget = open_with(visit, kind, {}, forced_colors="active", color_scheme=scheme)
        expect(widget.locator(".frame.dark")).to_have_count(int(scheme == "dark"))
        assert sign * widget.locator(part).first.evaluate(LIGHTNESS_GAP, property) > 0.15, part
