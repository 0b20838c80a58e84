"""What every widget does when its terms, layout, format or language change under it."""

import pytest
from playwright.sync_api import expect

from tests.support.guests import KINDS
from tests.support.reader import EDITS, main_widget, press_button, retype

IN_PER_CENT = "() => { document.documentElement.dataset.fourfoldFormat = 'percent' }"
FIRST_PART = "el => el.shadowRoot.querySelector('.body').firstElementChild"


def shares(scope):
    return scope.locator("[data-metric=fpr] .value")


def test_a_widget_takes_the_nearest_setting_and_passes_it_on(host):
    page = host(
        """<div data-fourfold-format="percent">
             <fourfold-groups id="inside"></fourfold-groups>
             <fourfold-groups id="own" format="decimal"></fourfold-groups>
           </div>
           <fourfold-groups id="outside"></fourfold-groups>"""
    )
    expect(shares(page.locator("#inside")).first).to_have_text("44.8%")
    for id in ("#own", "#outside"):
        expect(shares(page.locator(id)).first).to_have_text("0.448")
    state, code = page.locator("#inside").evaluate("el => [el.state, el.embedCode]")
    assert state == {}
    assert '<fourfold-groups format="percent">' in code
    page.locator("#outside").evaluate("el => document.querySelector('div').append(el)")
    expect(shares(page.locator("#outside")).first).to_have_text("44.8%")


def test_a_widget_follows_a_change_inside_its_hosts_shadow_root(host):
    page = host("<main></main><fourfold-groups></fourfold-groups>")
    page.evaluate("""() => {
      const root = document.querySelector("main").attachShadow({ mode: "open" });
      root.appendChild(document.createElement("section")).append(document.querySelector("fourfold-groups"));
    }""")
    expect(shares(page).first).to_have_text("0.448")
    page.locator("main section").first.evaluate("el => { el.dataset.fourfoldFormat = 'percent' }")
    expect(shares(page).first).to_have_text("44.8%")


@pytest.mark.parametrize("kind", KINDS)
def test_a_change_of_dialect_keeps_what_the_reader_did(new_page, server, kind):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(f"{server.root}widgets/{kind}.html")
    widget = main_widget(page)
    EDITS[kind](widget)
    look = "el => JSON.stringify([el.state, el.values])"
    before, part = widget.evaluate(look), widget.evaluate_handle(FIRST_PART)
    page.evaluate(IN_PER_CENT)
    page.wait_for_function("part => !part.isConnected", arg=part)
    page.wait_for_function(
        f"([el, before]) => ({look})(el) === before", arg=[widget.element_handle(), before]
    )
    expect(widget.get_by_role("button", name="Undo").first).to_be_attached()


def test_the_labs_file_is_shown_again_in_the_new_dialect(host):
    page = host("<fourfold-lab></fourfold-lab>")
    rows = "truth,predicted,site\n1,1,a\n0,1,a\n0,0,a\n1,0,b\n0,0,b\n1,1,b\n"
    page.locator("fourfold-lab").evaluate(
        "(el, rows) => el.load(new File([rows], 'x.csv'), { group: 'site' })", rows
    )
    expect(shares(page).first).to_have_text("0.500")
    page.evaluate(IN_PER_CENT)
    expect(shares(page).first).to_have_text("50.0%")


def test_a_calm_widget_stays_calm(new_page, server):
    page = new_page()
    page.goto(f"{server.root}guide/fairness.html")
    widget = page.locator("fourfold-groups").first
    widget.scroll_into_view_if_needed()
    press_button(widget, "Error rates")
    widget.evaluate("el => el.setAttribute('format', 'decimal')")
    expect(shares(widget)).to_have_text(["0.448", "0.471"])
    expect(widget.locator("[name=example]")).to_be_hidden()
    press_button(widget, "Share and more")
    press_button(widget, "Show everything")
    expect(widget.locator("[name=example]")).to_be_visible()


@pytest.mark.parametrize(
    ("kind", "name", "more"),
    [
        ("compare", "prevalence", ""),
        ("threshold", "at-least", 'need="recall"'),
        ("calibration", "threshold", ""),
    ],
)
def test_in_per_cent_a_stored_half_is_fifty_and_a_typed_half_is_a_half(host, kind, name, more):
    page = host(f'<fourfold-{kind} format="percent" {name}="0.5" {more}></fourfold-{kind}>')
    field = page.locator(f"input[name={name}]")
    expect(field).to_have_value("50%")
    retype(field, "0.5")
    assert page.locator(f"fourfold-{kind}").evaluate("el => el.state")[name] == "0.5%"
