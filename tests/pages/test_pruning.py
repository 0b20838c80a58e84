import re

import pytest

from fourfold import engine
from fourfold.pruning import Usage
from fourfold.theme_markup import without_indents
from tests.support.commands import files_in


@pytest.mark.parametrize(
    ("css", "kept"),
    [
        (".a{x:1}.gone{x:2}p{x:3}", ".a{x:1}p{x:3}"),
        (".gone,.a>.b,.a .gone{x:1}", ".a>.b{x:1}"),
        (".a:not(.gone),:is(.gone,.b){x:1}", ".a:not(.gone),:is(.gone,.b){x:1}"),
        ("@media print{.gone{x:1}}@media screen{.c{x:.5em}}", "@media screen{.c{x:.5em}}"),
        (
            "[data-tint=red]{x:1}[data-tint=teal],[data-s=scripted],[lang=de]{x:2}",
            "[data-tint=teal],[data-s=scripted],[lang=de]{x:2}",
        ),
        ("@keyframes k{0%{x:1}}", "@keyframes k{0%{x:1}}"),
        (".scripted,.tab--left,.inline{x:1}", ".scripted,.tab--left,.inline{x:1}"),
        (
            """:root{--i:url('data:a');--j:url('data:<b c="d"/>');--k:url('data:e')}"""
            ".a{x:var(--i)}.gone{x:var(--j)}",
            ':root{--i:url("data:a");--k:url("data:e")}.a{x:var(--i)}',
        ),
    ],
)
def test_only_what_cannot_match_is_taken_out(css, kept):
    page = """<p class="a other" data-tint="teal"><i CLASS='b'><b class=c>gone</b>"""
    page += """<script>el.className = "inline"</script>"""
    assert Usage([page], ['add("scripted", `tab--${side}`)']).pruned(css, [".own{x:var(--k)}"]) == kept


def test_a_page_that_starts_to_use_a_feature_gets_its_styles(project, site):
    page = '# Extra\n\n!!! danger\n\n    Mind this.\n\n<p class="copy mermaid"></p>\n'
    (project / "docs/extra.md").write_text(page)
    with (project / "mkdocs.yml").open("a") as config:
        config.write("repo_url: https://example.org/notes\n")
    (project / "docs/latin-1.html").write_bytes(b"caf\xe9")
    engine.build_site(project / "mkdocs.yml", project / "site")
    built = files_in(project / "site")
    sheet = re.search(r"assets/stylesheets/main\.\w+\.min\.css", built["extra.html"].decode())[0]
    assert b"--md-admonition-icon--danger:" in built[sheet]
    assert b".md-source__fact{" in built[sheet]
    script = re.search(r"assets/javascripts/bundle\.\w+\.min\.js", built["extra.html"].decode())[0]
    [stock_script] = site.glob("assets/javascripts/bundle.*.js")
    for cargo in (b"clipboard.js v", b"--md-mermaid-"):
        assert (cargo in built[script], cargo in stock_script.read_bytes()) == (True, False)
    assert built["latin-1.html"] == b"caf\xe9"
    [stock] = site.glob("assets/stylesheets/main.*.css")
    assert stock.name not in sheet
    assert re.findall("danger|md-source|md-version|tabbed-|md-annotation|dir=rtl", stock.read_text()) == []


@pytest.mark.parametrize(
    ("page", "kept"),
    [
        ('<body dir="ltr"><script>{"annotate": null, "version": null}</script>', ["dir=ltr"]),
        ('<body dir="ltr"><p dir="rtl">', ["dir=ltr", "dir=rtl"]),
        ('<div class="annotate">', ["md-annotation", "md-tooltip"]),
        (
            '<script>{"features": ["content.code.annotate"]}</script>',
            ["md-annotation", "md-code__nav", "md-tooltip"],
        ),
        ('<script>{"features": ["content.tooltips"]}</script>', ["md-tooltip"]),
        ("<a data-preview>", ["md-tooltip"]),
        ('<div class="python copy highlight">', ["md-code__nav"]),
        ('<script>{"version": {"provider": "mike"}}</script>', ["md-version"]),
        ('<a class="md-source">', ["md-source__fact"]),
        ('<div data-tabs="1:2">', ["tabbed-control"]),
    ],
)
def test_what_the_themes_script_writes_keeps_its_styles_only_where_a_page_calls_for_it(page, kept):
    names = ["md-annotation", "md-code__nav", "md-source__fact", "md-tooltip", "md-version", "tabbed-control"]
    css = "[dir=ltr]{x:1}[dir=rtl]{x:1}" + "".join(f".{name}{{x:1}}" for name in names)
    pruned = Usage([page], [], [" ".join([*names, "rtl"])]).pruned(css, [])
    assert re.findall(r"[.\[]([\w=-]+)", pruned) == kept


def test_the_themes_indents_go_and_a_pages_own_content_stays_as_it_is():
    own = "<article>\n\n  <p>a</p>\n</article><pre>b\n  c</pre><script>`\n  `</script>"
    assert (
        without_indents(f"<body>\n  \n    <a>x  y</a> \n  {own}\n  </body>")
        == f"<body>\n<a>x  y</a>\n{own}\n</body>"
    )


def test_the_choosers_sheet_is_loaded_by_its_page_alone(site):
    loading = [file.stem for file in site.rglob("*.html") if b"styles/chooser.css" in file.read_bytes()]
    assert loading == ["which-metric"]
