"""Every widget is a good guest in someone else's page."""

import re

import pytest

from fourfold import packaged_files
from fourfold.bundles import manifests
from tests.support.guests import (
    EVERY_WIDGET,
    KINDS,
    each,
    for_all,
    loaded,
    markup,
    sample_state,
    saved,
    share_bar,
)

LOOK = """(el, frame) => [frame, ...frame.querySelectorAll("*")].map((part) => {
    const style = getComputedStyle(part);
    const names = `color fill font-family font-size font-style font-weight line-height letter-spacing
        word-spacing text-transform text-align text-indent text-shadow white-space direction display`;
    return names.split(/\\s+/).map((name) => style.getPropertyValue(name)).join();
})"""
IS_DARK = "(el, frame) => getComputedStyle(frame).colorScheme === 'dark'"
RESULTS = "(el, frame) => JSON.stringify([el.state, el.values, el.tables(), frame.offsetHeight > 100])"
PROBLEM = "(el, frame) => frame.querySelector('[role=alert]')?.textContent ?? ''"


def wait_for_scheme(page, scheme):
    page.wait_for_function(
        """(scheme) => [...document.querySelectorAll("[data-guest]")].every(
            (el) => getComputedStyle(el.shadowRoot.querySelector(".frame")).colorScheme === scheme)""",
        arg=scheme,
    )


@pytest.mark.parametrize("kind", KINDS)
def test_a_widgets_own_script_is_enough_and_defines_only_what_it_holds(host, kind):
    state = sample_state(kind)
    page = loaded(host(markup(kind, state), script=manifests()[kind].script))
    defined = page.evaluate(
        "(kinds) => kinds.filter((kind) => customElements.get(`fourfold-${kind}`))", KINDS
    )
    assert set(defined) == {kind, *manifests()[kind].holds}
    assert page.evaluate("Fourfold.evaluate({tp: 3, fp: 0, fn: 1, tn: 0}).recall") == 0.75
    assert each(page, RESULTS) == each(loaded(host(markup(kind, state))), RESULTS)


def test_an_attribute_set_to_its_default_changes_nothing(host):
    defaults = {
        kind: {name: each.default for name, each in manifest.attributes.items() if each.default}
        for kind, manifest in manifests().items()
    }
    shown = "(el) => JSON.stringify(el.tables())"
    explicit = loaded(host("".join(markup(*item) for item in defaults.items())))
    assert each(explicit, shown) == each(loaded(host(EVERY_WIDGET)), shown)


def test_hostile_css_in_the_host_changes_nothing_in_a_widget(host):
    page = loaded(host(EVERY_WIDGET, reduced_motion="reduce"))
    layout = "(el, frame) => [frame.offsetWidth, frame.querySelector('.split > *')?.offsetWidth]"
    before, widths = each(page, LOOK), each(page, layout)
    page.add_style_tag(
        content="""
        html { font-size: 40px; --left: 9fr }
        body { margin: 8px }
        * { color: maroon !important; font: italic 900 31px/3 cursive !important;
            letter-spacing: 5px !important;
            text-transform: uppercase; text-align: right; white-space: pre; text-shadow: 1px 1px red;
            word-spacing: 2em; text-indent: 3em; direction: rtl; box-sizing: content-box; fill: red }
        div, p, span, button, input, table, td, svg, .frame, .body { display: none !important }"""
    )
    after = each(page, LOOK)
    assert {kind: set(after[kind]) - set(before[kind]) for kind in KINDS} == for_all(set())
    assert each(page, layout) == widths


def test_widgets_leak_no_styles_and_only_one_global(host):
    page = host("<p class='frame hint ff-tp'>Text <button>Button</button>", script="data:,")
    survey = """() => ({
        globals: Object.keys(window),
        sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
        styles: [...document.querySelectorAll("html, body, p, button")].map((part) => {
            const style = getComputedStyle(part);
            return [style.color, style.font, style.padding, style.border, style.colorScheme].join();
        }),
        address: [location.href, history.length],
    })"""
    before = page.evaluate(survey)
    page.add_script_tag(url="fourfold-all.js")
    page.evaluate("(markup) => document.body.insertAdjacentHTML('beforeend', markup)", EVERY_WIDGET)
    after = loaded(page).evaluate(survey)
    assert set(after.pop("globals")) - set(before.pop("globals")) == {"Fourfold"}
    assert after == before


def test_widgets_follow_the_host_scheme_and_not_the_system(host):
    page = host(EVERY_WIDGET, color_scheme="dark")
    assert each(loaded(page), IS_DARK) == for_all(False)
    page.evaluate("document.body.style.color = 'oklch(0.9 0.01 250)'")
    wait_for_scheme(page, "dark")
    page.evaluate("document.body.style.color = ''; document.documentElement.style.colorScheme = 'light dark'")
    page.emulate_media(color_scheme="light")
    wait_for_scheme(page, "light")
    page.emulate_media(color_scheme="dark")
    wait_for_scheme(page, "dark")


def test_custom_properties_set_the_font_and_colours(host):
    page = host(
        "<style>main { --fourfold-font: Georgia; --fourfold-font-size: 22px; --fourfold-background: ivory;"
        f"--fourfold-text: navy; --fourfold-accent: green; --fourfold-tp: teal }}</style>{EVERY_WIDGET}"
    )
    read = """(el, frame) => ["fontFamily", "fontSize", "backgroundColor", "color", "accentColor"]
        .map((name) => getComputedStyle(frame)[name])"""
    wanted = ["Georgia", "22px", "rgb(255, 255, 240)", "rgb(0, 0, 128)", "rgb(0, 128, 0)"]
    assert each(page, read) == for_all(wanted)
    cell = page.locator("main > fourfold-calculator .ff-tp").first
    assert cell.evaluate("cell => getComputedStyle(cell).color") == "rgb(0, 128, 128)"


def test_the_manual_lists_exactly_the_custom_properties_that_widgets_read(scripts):
    manual = (packaged_files.DOCS / "teach/attributes.md").read_text(encoding="utf-8")
    assert set(re.findall(r"`(--fourfold-[\w-]+)`", manual)) == set(
        re.findall(r"var\((--fourfold-[\w-]+)", scripts["fourfold-all.js"])
    )


@pytest.mark.parametrize(("width", "font"), [(320, 15), (1920, 28)])
def test_widgets_fit_from_a_phone_to_a_projector(host, width, font):
    style = f"<style>main {{ --fourfold-font-size: {font}px; display: grid }}</style>"
    page = loaded(host(style + EVERY_WIDGET, viewport={"width": width, "height": 800}))
    assert each(page, "(el, frame) => frame.scrollWidth - frame.clientWidth") == for_all(0)
    assert each(page, "(el) => el.offsetWidth") == for_all(width - 16)
    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_widgets_draw_and_export_under_a_strict_content_security_policy(new_page, scripts):
    files = {**scripts, "": f'<!doctype html><script src="fourfold-all.js"></script>{EVERY_WIDGET}'}
    requests = []

    def answer(route):
        requests.append(name := route.request.url.rpartition("/")[2])
        kind = "text/javascript" if name else "text/html"
        route.fulfill(
            body=files[name], content_type=kind, headers={"Content-Security-Policy": "default-src 'self'"}
        )

    page = new_page()
    page.route("**/*", answer)
    page.goto("https://notes.example/")
    assert each(loaded(page), "(el, frame) => getComputedStyle(frame).borderTopWidth") == for_all("1px")
    for widget in page.locator("[data-guest]").all():
        assert saved(widget, "Save PNG").startswith(b"\x89PNG")
        assert saved(widget, "Save SVG").startswith(b"<svg")
    assert requests == ["", "fourfold-all.js"]


def test_a_widget_keeps_its_state_and_styles_when_it_is_removed_or_moved(host):
    page = loaded(host(EVERY_WIDGET + "<aside></aside><iframe></iframe>"))
    page.locator("fourfold-calculator[data-guest] input[name=tp]").fill("321")
    before = each(page, RESULTS)
    page.evaluate("""async () => {
        const widgets = [...document.querySelectorAll("[data-guest]")];
        for (const el of widgets) el.remove();
        await new Promise(requestAnimationFrame);
        document.querySelector("iframe").contentDocument.body.append(...widgets);
        await new Promise(requestAnimationFrame);
        document.querySelector("aside").append(...widgets);
        document.querySelector("aside").style.color = "white";
    }""")
    wait_for_scheme(page, "dark")
    assert each(page, RESULTS) == before
    page.locator("fourfold-calculator[data-guest] input[name=fn]").fill("107")
    assert each(page, "(el) => el.values.recall")["calculator"] == 0.75


def test_a_widget_that_is_created_late_and_hidden_matches_one_from_markup(host):
    states = {kind: sample_state(kind) for kind in KINDS}
    wanted = each(loaded(host("".join(markup(*item) for item in states.items()))), RESULTS)
    page = host("<div hidden></div>")
    page.evaluate(
        """async (states) => {
            for (const [kind, state] of Object.entries(states)) {
                const el = document.createElement(`fourfold-${kind}`);
                document.querySelector("div").append(el);
                el.dataset.guest = "";
                for (const name in state) el.setAttribute(name, state[name]);
            }
            await new Promise(requestAnimationFrame);
            document.querySelector("div").hidden = false;
        }""",
        states,
    )
    assert each(loaded(page), RESULTS) == wanted


def test_widgets_print_light_whole_and_without_the_share_bar(host):
    page = loaded(host("<style>body { color: white }</style>" + EVERY_WIDGET))
    wait_for_scheme(page, "dark")
    page.emulate_media(media="print")
    assert each(page, IS_DARK) == for_all(False)
    assert each(page, "(el, frame) => getComputedStyle(frame).breakInside") == for_all("avoid")
    assert each(page, "(el, frame) => frame.querySelector('.share').checkVisibility()") == for_all(False)


def test_two_of_each_widget_on_a_page_stay_independent(host):
    page = loaded(host(EVERY_WIDGET * 2))
    read = "all => all.map((el) => [el.state, JSON.stringify(el.tables())])"
    widgets = page.locator("[data-guest]")
    before = widgets.evaluate_all(read)
    for kind in KINDS:
        page.locator(f"main > fourfold-{kind}").first.evaluate(
            "(el, state) => el.edit(state)", sample_state(kind)
        )
    after = widgets.evaluate_all(read)
    assert [state for state, _ in after[: len(KINDS)]] == [sample_state(kind) for kind in KINDS]
    assert after[len(KINDS) :] == before[len(KINDS) :]


@pytest.mark.parametrize(
    "names",
    [
        ("fourfold.js", "fourfold-all.js"),
        ("fourfold-all.js", "fourfold.js", "fourfold-all.js"),
        tuple(manifests()[kind].script for kind in KINDS),
        tuple(manifests()[kind].script for kind in reversed(KINDS)),
    ],
)
def test_loading_several_scripts_or_one_twice_is_harmless(host, names):
    later = "".join(f'<script src="{name}"></script>' for name in names[1:])
    page = host(EVERY_WIDGET + later, script=names[0])
    assert each(loaded(page), "(el) => el.shadowRoot.querySelectorAll('.frame').length") == for_all(1)
    assert page.evaluate("Fourfold.evaluate({tp: 3, fp: 0, fn: 1, tn: 0}).recall") == 0.75


def test_widgets_work_in_a_page_that_has_an_amd_loader(host):
    loader = "<script>function define() { throw new Error('handed over') } define.amd = {}</script>"
    page = host(f'{loader}<script src="fourfold-all.js"></script>{EVERY_WIDGET}', script="data:,")
    assert each(loaded(page), PROBLEM) == for_all("")


@pytest.mark.parametrize("kind", KINDS)
def test_a_bad_value_is_named_in_its_own_widget_until_it_is_mended(host, kind):
    page = host(markup(kind) + '<fourfold-calculator tp="3" fn="1" fp="0" tn="0"></fourfold-calculator>')
    # Any text may be a `story`, or the id of another element, which is what `source` holds.
    # A bad `lang` has the next test.
    results = page.locator("[data-guest]").evaluate(
        """(el) => el.constructor.observedAttributes
          .filter((name) => !["story", "source", "lang"].includes(name)).map((name) => {
            const alert = () => (el.values, el.shadowRoot.querySelector("[role=alert]")?.textContent ?? "");
            el.setAttribute(name, "-5 nonsense");
            const result = { name, alert: alert(), values: el.values };
            el.removeAttribute(name);
            return { ...result, later: alert() };
        })"""
    )
    for result in results:
        assert f"“{result['name']}”" in result["alert"], result["name"]
        assert (result["values"], result["later"]) == ({}, "")
    assert page.locator("fourfold-calculator").last.evaluate("el => el.values.recall") == 0.75


def test_a_bad_lang_falls_back_to_english_as_it_does_anywhere_in_html(host):
    page = loaded(host("".join(markup(kind, {"lang": "-5 nonsense"}) for kind in KINDS)))
    shown = "(el, frame) => JSON.stringify([frame.lang, el.values, el.tables()])"
    assert each(page, PROBLEM) == for_all("")
    assert each(page, shown) == each(loaded(host(EVERY_WIDGET)), shown)


def test_keys_in_a_widget_do_not_reach_the_host(host):
    page = loaded(host(EVERY_WIDGET))
    page.evaluate("window.keys = []; addEventListener('keydown', ({ key }) => keys.push(key))")
    for widget in page.locator("[data-guest]").all():
        share_bar(widget).locator("summary").press("n")
    page.locator("h1").click()
    page.keyboard.press("p")
    assert page.evaluate("keys") == ["p"]
