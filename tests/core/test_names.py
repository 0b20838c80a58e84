import json

from fourfold.pages.names import names_script


def test_names_are_found_as_people_type_them(js, registry):
    pages = json.loads(names_script(registry).partition("=")[2].rstrip(";\n"))
    expected = {
        "  YOUDEN’S  j ": ["informedness"],
        "LR-": ["lr_negative"],
        "lr +": ["lr_positive"],
        "1-beta": ["recall"],
        "alpha": ["fpr"],
        "sorensen": ["f1"],
        "fowlkes-mallows": ["fowlkes_mallows"],
        "cohens kappa": ["kappa"],
        "cohen kappa": ["kappa"],
        "type 2 error": ["fn", "fnr"],
        "β": ["fnr", "f_beta"],
        "Gilbert": ["gilbert_skill_score", "threat_score"],
        "banana": [],
        "?": [],
    }
    found = js(
        "site/names.js",
        """(m, [pages, queries]) => queries.map((query) =>
            m.pagesNamed(pages, query).map(({ page }) => page.path.split(/[/.]/)[1]))""",
        [pages, list(expected)],
    )
    assert dict(zip(expected, found, strict=True)) == expected
