import html
import re

import markdown
import pytest

from fourfold import FourfoldError
from fourfold.pages.markup import as_text
from fourfold.pages.project import load_project
from fourfold.pages.site import render_site
from fourfold.pages.titles import title_of


@pytest.fixture
def render(project):
    def render_page(source):
        (project / "docs/guide/extra.md").write_text(source, encoding="utf-8")
        return render_site(load_project(project / "docs")).files["guide/extra.md"].decode()

    return render_page


def test_macros_give_numbers_and_links(render):
    calls = {
        'value("dor", "cancer", 1)': "126.6",
        'value("f_beta", [1, 0, 1, 0], beta=2)': "0.556",
        'percent("precision", "rare-disease")': "9%",
        'count("TP + FP", "rare-disease")': "1,098",
        'value("precision", at_prevalence("plagiarism", 0.05), 2)': "0.51",
        'metric("recall")': '<a href="../metrics/recall.html">Recall</a>',
        'cite("youden1950")': '(<a href="../bibliography.html&#35;youden1950">Youden 1950</a>)',
        'chapter("f1", "F1")': '<a href="../guide/f1.html">F1</a>',
        'page_link("metrics/f1", "F1")': '<a href="../metrics/f1.html">F1</a>',
        'url("guide/f1.html#top")': "../guide/f1.html&#35;top",
        'url("teach/")': "../teach/",
    }
    assert render("".join(f"{{{{ {call} }}}}\n" for call in calls)).splitlines() == list(calls.values())


@pytest.mark.parametrize(
    ("rate", "size", "middle"), [(0, 10, 5), (1, 10, 95), (0.8, 10, 77), (0.8, 10_000, 77)]
)
def test_the_tallest_bar_of_luck_stands_at_the_true_rate(render, rate, size, middle):
    drawn = render(f'{{{{ figure("luck", rate={rate}, sizes=[{size}]) }}}}')
    bars = re.findall(r'x="([\d.]+)%" width="([\d.]+)%" y="8.0"', drawn)
    assert {round(float(left) + float(width) / 2) for left, width in bars} == {middle}


def test_a_markdown_anchor_is_not_a_comment(render):
    assert render("## Rows {#rows}\n") == "## Rows {#rows}\n"


@pytest.mark.parametrize(
    ("page", "words"),
    [
        ('{{ metric("sensitivity") }}', "Did you mean 'recall'?"),
        ('{{ widget("calculator", metrics="ppv") }}', "Did you mean 'precision'?"),
        ('{{ widget("calculator", "cancer") }}', "Name them"),
        ('{{ widget("threshold", only="score roc") }}', "Did you mean 'scores'?"),
        ('{{ widget("compare", only="roc") }}', "Use one of: matrices, metrics, luck, costs."),
        ('{{ widget("compare", only="") }}', "only names no part"),
        ('{{ widget("lab", only="matrix") }}', "the lab widget has no parts to choose from"),
        ('{{ widget("calculator", preset=cancer) }}', "'cancer' is undefined. Put an id in quotes"),
        ('{{ precent("recall", "cancer") }}', "Did you mean 'percent'?"),
        ("{{ metric(“recall”) }}", "straight quotes"),
        ('{{ value("recall", [1, 2, 3]) }}', "four counts, not 3"),
        ('{{ figure("crowd", preset="cancer") }}', "this figure needs labels="),
        ('{{ figure("matrix", preset=[1, 2, 3, 4]) }}', "takes a preset's id"),
        ('{{ figure("scores", matrices=["cancer"]) }}', "a title for each matrix"),
        ('{{ figure("reading", preset="cancer", metrics="recall precison") }}', "precison"),
        ('{{ figure("luck", rate=80, sizes=[10]) }}', "extra.md:1: rate= takes a number from 0 to 1"),
        ('{{ figure("luck", rate=0.8, sizes=[0]) }}', "sizes= takes a list of whole numbers from 1"),
        ('{{ figure("luck", rate=0.8, sizes=10) }}', "sizes= takes a list"),
        ('{{ figure("odds", preset="cancer", against=-4) }}', "against= takes a number above 0"),
        ('{{ figure("costs", matrices={"A": "cancer"}, prices={"B": (-1, 2)}) }}', "which are 0 or more"),
        ('{{ figure("crowd", preset="cancer", labels="Ill", unit="x") }}', "labels= takes two class names"),
        ('{{ figure("annotated", preset="cancer", stories={"TP": "x"}) }}', "each of TP, FN, FP and TN"),
        ('{{ figure("cells", id="recal") }}', "Did you mean 'recall'?"),
        ('{{ figure("chooser", steps=[{"question": "x"}]) }}', "steps= takes a list of steps"),
        ('{{ figure("scores", matrices={"A": "cancer"}, metrics=[], caption="") }}', "one metric or more"),
        ('{{ figure("tree", preset="cancer", caption="x") }}', "unknown tree argument 'caption'"),
        ('{{ value("recall", "cancer", -1) }}', "digits cannot be -1"),
        ('{{ value("f_beta", "cancer", beta=0) }}', "beta cannot be 0"),
        ('\n{{ styles("nope") }}', "extra.md:2: the site has no 'assets/styles/nope.css' to link to"),
        ('{{ styles("refrence") }}', "Did you mean 'assets/styles/reference.css'?"),
        ('{{ url("notes.pdf") }}', "Add docs/notes.pdf"),
        ('{{ url("guide/f1.md") }}', "Did you mean 'guide/f1.html'?"),
        ('{{ chapter("acuracy", "x") }}', "extra.md:1: unknown chapter 'acuracy'. Did you mean 'accuracy'?"),
        ('{{ page_link("reference/mapp", "x") }}', "Did you mean 'reference/map'?"),
        ('{{ say("core.actually") }}', "Add label= to the call"),
        ('{{ at_prevalence("cancer", 20) }}', "write 0.2"),
        ("{{ at_prevalence([0, 5, 0, 5], 0.2) }}", "this matrix has no positive cases"),
        ("---\norder: 2,5\n---\n", "extra.md:2: '2,5' is not a number"),
        ("---\norder: 2\ntitle: Week 3: rows\n---\n", "extra.md:3: bad YAML"),
    ],
)
def test_a_typical_slip_is_named(render, page, words):
    with pytest.raises(FourfoldError, match=re.escape(words)):
        render(page)


@pytest.mark.parametrize("end", ["---", "..."])
def test_front_matter_is_read_as_yaml(project, end):
    page = f'---\n# A comment\norder: "0.5"\n{end}\n\n# Our clinic {{#top}}\n'
    (project / "docs/guide/extra.md").write_text(page, encoding="utf-8")
    chapter = render_site(load_project(project / "docs")).chapters["extra"]
    assert (chapter.number, chapter.title) == (1, "Our clinic")


def test_every_fault_in_a_page_is_listed_with_its_line(render):
    page = """# Title
{{ value("recal", "cancer") }}
{{ cite("nobody2000") }}
{{ counts("canser").tp }}
{{ widget("calculator", preset="x") }}
{{ widget("calculator", colour="red") }}
{{ figure("nothing") }}
{{ valeu("recall", "cancer") }}
"""
    with pytest.raises(FourfoldError) as caught:
        render(page)
    expected = ["metric", "citation", "preset", "preset", "attribute", "figure", "valeu"]
    assert [fault.line for fault in caught.value.faults] == [2, 3, 4, 5, 6, 7, 8]
    assert all(word in fault.problem for word, fault in zip(expected, caught.value.faults, strict=True))


@pytest.mark.parametrize("line", ["{{ value( }}", "{{ value() }}", "{% endfor %}", '{{ try_this("x") }}'])
def test_broken_jinja_is_a_fault_at_its_line(render, line):
    with pytest.raises(FourfoldError, match=r"extra\.md:2: "):
        render(f"# Title\n{line}\n")


@pytest.mark.parametrize(
    "text",
    [
        "<b>x</b> &amp;",
        "{{ 1 }} {: .a}",
        "*a* _b_ `c` [d](e) a_b",
        "# a | b",
        "- a",
        "1. a",
        "!!! note",
        "a\\*",
    ],
)
def test_any_text_comes_through_markdown_unchanged(text):
    page = markdown.markdown(as_text(text), extensions=["admonition", "attr_list", "tables"])
    assert html.unescape(re.fullmatch(r"<p>([^<]*)</p>", page)[1]) == text


@pytest.mark.parametrize("above", ["```\n# Code\n```", "<!--\n# Old\n-->", "<div>\n# Raw\n</div>", "Text."])
def test_the_title_is_the_first_heading_that_markdown_sees(above):
    assert title_of(f"{above}\n\n# Our *clinic*\n\n# Later\n") == "Our clinic"


def test_a_chapter_in_a_folder_looks_for_the_readers_terms_at_the_sites_root(project):
    (project / "docs/guide/week").mkdir()
    (project / "docs/guide/week/one.md").write_text("# One\n\n{{ byline() }}\n")
    page = render_site(load_project(project / "docs")).files["guide/week/one.md"].decode()
    assert 'new URL("../..", location)' in page
