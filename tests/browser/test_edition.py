import json
import re

from playwright.sync_api import expect

from fourfold.output import files_in
from fourfold.pages.widgets import catalogue
from tests.support import installs


def test_a_teacher_makes_an_edition_by_following_the_manual(from_wheel, new_page, tmp_path):
    blocks = installs.code_blocks("edition.md")
    start, finish = [code for language, _, code in blocks if language == "sh"]
    samples = {title: code for _, title, code in blocks}
    from_wheel.run(start, tmp_path)

    course = tmp_path / "my-course"
    registry = course / "docs/registry.yml"
    text = re.sub(r"(?m)^  cancer:\n(    .*\n)+", samples["A preset"], registry.read_text(encoding="utf-8"))
    registry.write_text(text.replace("\nmetrics:\n", "\nmetrics:\n" + samples["A metric"]), encoding="utf-8")
    (course / "docs/guide/matrix.md").unlink()
    (course / "docs/guide/clinic.md").write_text(samples["docs/guide/clinic.md"])
    from_wheel.run("export FOURFOLD_SITE_URL=https://course.example/notes\n" + finish, course)

    assert not (course / "site/guide/matrix.html").exists()
    assert "finds 75%" in (course / "site/guide/clinic.html").read_text(encoding="utf-8")
    assert (course / "site/metrics/cost.html").exists()
    cost = json.loads((course / "metrics.json").read_bytes())["metrics"]["cost"]
    assert cost["latex"] == r"\frac{10 \times \text{FN} + \text{FP}}{\text{N}}"
    pages = {f"{kind}.html" for kind in catalogue()}
    assert set(files_in(course / "widgets")) == {"fourfold.js", "fourfold-all.js", *pages}

    page = new_page()
    for name in pages:
        page.goto((course / "widgets" / name).as_uri())
        expect(page.locator(".frame .body").first).to_be_visible()
    page.goto((course / "widgets/calculator.html").as_uri() + "#preset=cancer&metrics=recall+cost&v=1")
    page.reload()
    expect(page.locator("[data-metric=recall]")).to_contain_text("0.750")
    expect(page.locator("[data-metric=cost]")).to_contain_text("0.090")
    code = page.locator("fourfold-calculator").evaluate("el => el.embedCode")
    assert code.startswith('<script src="https://course.example/notes/assets/fourfold.js">')
