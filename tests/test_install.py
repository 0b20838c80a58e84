"""What a user gets from pip, with no checkout and no Node."""

import json
import re

import pytest
from playwright.sync_api import expect

from fourfold.output import files_in
from fourfold.pages.widgets import catalogue
from tests.support import installs
from tests.support.chromium import chromium


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    return installs.from_wheel(tmp_path_factory.mktemp("wheel"))


@pytest.fixture
def git(tmp_path_factory):
    return installs.from_git(tmp_path_factory.mktemp("git"))


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_builds_the_same_site_as_the_checkout(source, request, site, tmp_path):
    request.getfixturevalue(source).run("fourfold build", tmp_path)
    built, wanted = files_in(tmp_path / "site"), files_in(site)
    assert set(built) == set(wanted)
    for path in ("index.html", "metrics/recall.html", "teach/index.html", "assets/fourfold-all.js"):
        assert built[path] == wanted[path], path


def test_a_teacher_makes_an_edition_by_following_the_manual(wheel, tmp_path):
    blocks = installs.code_blocks("edition.md")
    start, finish = [code for language, _, code in blocks if language == "sh"]
    samples = {title: code for _, title, code in blocks}
    wheel.run(start, tmp_path)

    course = tmp_path / "my-course"
    registry = course / "docs/registry.yml"
    text = re.sub(r"(?m)^  cancer:\n(    .*\n)+", samples["A preset"], registry.read_text(encoding="utf-8"))
    registry.write_text(text.replace("\nmetrics:\n", "\nmetrics:\n" + samples["A metric"]), encoding="utf-8")
    (course / "docs/guide/matrix.md").unlink()
    (course / "docs/guide/clinic.md").write_text(samples["docs/guide/clinic.md"])
    wheel.run("export FOURFOLD_SITE_URL=https://course.example/notes\n" + finish, course)

    assert not (course / "site/guide/matrix.html").exists()
    assert "finds 75%" in (course / "site/guide/clinic.html").read_text(encoding="utf-8")
    assert (course / "site/metrics/cost.html").exists()
    cost = json.loads((course / "metrics.json").read_bytes())["metrics"]["cost"]
    assert cost["latex"] == r"\frac{10 \times \text{FN} + \text{FP}}{\text{N}}"
    pages = {f"{kind}.html" for kind in catalogue()}
    assert set(files_in(course / "widgets")) == {"fourfold.js", "fourfold-all.js", *pages}

    with chromium() as browser:
        page = browser.new_page()
        for name in pages:
            page.goto((course / "widgets" / name).as_uri())
            expect(page.locator(".frame .body").first).to_be_visible()
        page.goto((course / "widgets/calculator.html").as_uri() + "#preset=cancer&metrics=recall+cost&v=1")
        page.reload()
        expect(page.locator("[data-metric=recall]")).to_contain_text("0.750")
        expect(page.locator("[data-metric=cost]")).to_contain_text("0.090")
        code = page.locator("fourfold-calculator").evaluate("el => el.embedCode")
        assert code.startswith('<script src="https://course.example/notes/assets/fourfold.js">')
