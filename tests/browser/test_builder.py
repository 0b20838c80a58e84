import json
import re

import pytest
from jinja2 import Environment
from playwright.sync_api import expect

import fourfold
from tests.support.chromium import axe_violations
from tests.support.guests import HOSTILE_LABELS
from tests.support.installs import code_blocks


@pytest.fixture
def builder(new_page, site):
    page = new_page()
    page.goto((site / "teach/index.html").as_uri())
    return page


def control(page, name):
    return page.locator(f".teach-form [name={name}]")


def snippet(page, host):
    control(page, "host").select_option(host)
    return control(page, "snippet").input_value()


def set_up_like_the_recipes(page):
    control(page, "preset").select_option("cancer")
    page.get_by_text("Metrics: default").click()
    for id in ("recall", "precision"):
        page.locator(f".teach-checks [value={id}]").check()


def downloaded(page, label, folder):
    with page.expect_download() as download:
        page.get_by_role("button", name=label).click()
    download.value.save_as(file := folder / download.value.suggested_filename)
    return file


def test_the_snippets_match_the_recipes_that_are_tested(builder):
    set_up_like_the_recipes(builder)
    expect(builder.locator(".builder [data-metric=recall]")).to_contain_text("0.957")
    for host in ("html", "mkdocs", "sphinx", "revealjs", "jupyter"):
        recipe = "".join(code for *_, code in code_blocks("hosts.md", host)).replace('"fourfold/', '"')
        # The recipes are written by hand, so they have no tables for where scripts do not run.
        lines = re.sub(r"</?div>|<table.*</table>", "", snippet(builder, host)).splitlines()
        assert lines
        assert [line for line in lines if line.strip() not in recipe] == []
    assert axe_violations(builder) == []


def test_hostile_labels_survive_the_python_and_mkdocs_snippets(builder):
    control(builder, "labels").fill("\n".join(HOSTILE_LABELS) + "\n")
    call = snippet(builder, "jupyter").splitlines()[-1]
    assert json.loads(eval(call, {"fourfold": fourfold}).attributes["labels"]) == HOSTILE_LABELS
    macro = Environment().from_string(snippet(builder, "mkdocs"))
    assert json.loads(macro.render(fourfold=lambda kind, labels: labels)) == HOSTILE_LABELS


def test_the_downloaded_file_works_alone_with_what_was_changed_in_the_widget(builder, tmp_path):
    set_up_like_the_recipes(builder)
    control(builder, "labels").fill("\n".join(HOSTILE_LABELS))
    builder.locator("fourfold-calculator input[name=fn]").fill("15")
    file = downloaded(builder, "Download HTML file", tmp_path)
    assert f'src="{file.name}"' in snippet(builder, "iframe")
    requests = []
    builder.on("request", lambda request: requests.append(request.url))
    builder.goto(file.as_uri())
    expect(builder.locator("[data-metric=recall]")).to_contain_text("0.750")
    expect(builder.get_by_label("Name of the negative class")).to_have_value(HOSTILE_LABELS[1])
    assert requests == [file.as_uri()]
    assert axe_violations(builder) == []


def test_a_wrong_setting_cannot_be_taken_away(builder):
    builder.get_by_text("More settings").click()
    control(builder, "tp").fill("-5")
    expect(builder.locator(".builder").get_by_role("alert")).to_contain_text("negative")
    expect(builder.get_by_role("button", name="Download HTML file")).to_be_disabled()
    assert snippet(builder, "html") == ""
    control(builder, "tp").fill("5")
    assert 'tp="5"' in snippet(builder, "html")


def test_a_published_site_gives_an_iframe_that_needs_no_upload(new_page, site):
    page = new_page()
    address = "https://course.example/guide/"
    page.route(
        "**/*", lambda route: route.fulfill(path=site / route.request.url.removeprefix(address).split("#")[0])
    )
    page.goto(f"{address}teach/index.html")
    set_up_like_the_recipes(page)
    code = snippet(page, "iframe")
    assert f'src="{address}embed/calculator.html#preset=cancer&amp;' in code
    page.evaluate("(code) => document.querySelector('h1').outerHTML = code", code)
    expect(page.frame_locator("iframe").locator("[data-metric=recall]")).to_contain_text("0.957")


def test_only_the_builders_page_loads_its_code(site):
    pages = [path for path in site.rglob("*.html") if "/builder.js" in path.read_text(encoding="utf-8")]
    assert pages == [site / "teach/index.html"]
    assert "teach-form" not in (site / "assets/fourfold-all.js").read_text()
