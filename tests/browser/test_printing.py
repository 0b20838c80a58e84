import pytest

from fourfold import engine
from tests.support.reader import printed

CHAPTER = """# Far down

<div style="height: 5000px"></div>

{{ widget("calculator", tp=4321, fp=1, fn=1, tn=1, metrics="recall") }}

??? predict "Predict: how many?"

    The hidden answer.

{{ widget("quiz", topic="rows") }}
"""


@pytest.fixture
def chapter(project):
    (project / "docs/guide/far.md").write_text(CHAPTER)
    engine.build_site(project / "mkdocs.yml", project / "site")
    return (project / "site/guide/far.html").as_uri()


@pytest.mark.parametrize("setup", ["", "delete window.requestIdleCallback"], ids=["idle", "as in Safari"])
def test_a_chapter_that_was_never_scrolled_prints_its_widgets_and_answers(setup, chapter, new_page):
    page = new_page()
    page.add_init_script(setup)
    page.goto(chapter)
    page.wait_for_function("!document.querySelector('[data-script]:not(:defined)')")
    text = "".join(printed(page))
    assert page.evaluate("scrollY") == 0
    assert "needs JavaScript" not in text
    assert "4321" in text.replace(",", "")
    assert "The hidden answer." in text
    assert not page.get_by_text("The hidden answer.").is_visible()


def test_answers_print_without_javascript(chapter, new_page):
    page = new_page(java_script_enabled=False)
    page.goto(chapter)
    assert "The hidden answer." in "".join(printed(page))
