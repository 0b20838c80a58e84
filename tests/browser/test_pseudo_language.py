"""Finds any word that an edition or a language cannot change, and any number in English form."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from fourfold import engine, packaged_files
from fourfold.bundles import common_attributes, manifests
from fourfold.pages.scenes import VIEWS
from tests.support.figures import FIGURES
from tests.support.guests import KINDS
from tests.support.pseudo import add_language, pseudo, translate_edition

# Notation, and the ids that attributes take, are the same in every language.
NEUTRAL = {"TP", "FP", "FN", "TN", "min", "max"}
# A menu names each language in that language. The pattern for Latin words cuts "Español" at its ñ.
NEUTRAL |= {"English", "Deutsch", "Espa", "ol"}
NEUTRAL |= {
    word
    for attributes in (common_attributes(), *(each.attributes for each in manifests().values()))
    for name, attribute in attributes.items()
    for text in [name, *attribute.options]
    for word in text.split("-")
}

TEXTS = """function texts(root) {
    const found = [];
    for (const node of root.childNodes) {
      if (node.nodeType === Node.TEXT_NODE) found.push(node.data);
      else if (node.matches?.(":not(script, style, code, .formula, textarea[readonly])")) {
        const spoken = ["aria-label", "aria-valuetext", "title", "placeholder", "alt"];
        found.push(...spoken.map((name) => node.getAttribute(name)));
        if (node.matches("input:not([type])")) found.push(node.value);
        found.push(...texts(node), ...(node.shadowRoot ? texts(node.shadowRoot) : []));
      }
    }
    return found;
}"""
SNAPSHOTS = [
    {"name": "", "tp": 0, "fn": 4, "fp": 0, "tn": 0},
    {"name": "", "tp": 9, "fn": 0, "fp": 5, "tn": 7},
]
STATES = {
    "calculator": [
        {"tp": 0, "fn": 3, "fp": 0, "tn": 3, "focus": "mcc"},
        {"tp": 5, "fn": 0, "fp": 0, "tn": 3, "snapshots": json.dumps(SNAPSHOTS)},
        {"tp": 5, "fn": 1, "fp": 0, "tn": 3, "method": "exact", "prevalence": "2%"},
        {"tp": -1},
    ],
    "playground": [{"challenge": "mcc"}, {"challenge": "mcc", "tp": 30, "fp": 0}, {"tp": 99}],
    "prevalence": [
        {"view": "curves"},
        {"subject": "hypotheses", "second": "positive"},
        {"view": "nomogram", "second": "negative", "recall": 1, "specificity": 0},
    ],
    "rebuild": [
        {"prevalence": "0.7", "specificity": "0.6", "pick": 2},
        {"precision": "78.8%", "npv": "2/3", "others": '{"f1": "0.89"}'},
        {"total": 10**6},
        {"total": ""},
        {"lr-positive": -1},
    ],
    "sample-size": [
        {"recall": "97%"},
        {"specificity": "97%", "prevalence": 0.9},
        {"prevalence": 0.5},
        {"margin": 0},
    ],
    "threshold": [{"pinned": 0.3, "focus": "recall"}, {"cases": "[[1, 1]]"}, {"cases": "[[1, 2]]"}],
    "compare": [
        {"presets": "finley cancer", "snapshots": json.dumps(SNAPSHOTS), "cost": 3},
        {"presets": "finley"},
    ],
    "groups": [
        {"equal": "errors", "format": "percent"},
        {"example": "detectors"},
        {"groups": json.dumps(SNAPSHOTS)},
        {"threshold": "1 2 3"},
    ],
    "calibration": [
        {"confidence": 0.2, "threshold": "70%"},
        {"cases": "[[1, 0], [0.5, 1]]", "odds": 4},
        {"cases": "[[2, 1]]"},
    ],
    "multiclass": [
        {"matrix": "[[5, 0], [2, 0]]", "fold": 1, "view": "rows"},
        {"matrix": '[[5, "?"], [2, 0]]'},
    ],
}
TABLES = [
    "ы,ш,щ\n1,0.9,0.1\n0,0.2,0.5\n1,0.4,0.3\n0,0.6,0.9\n,1,1\n1\n",
    "1,1\n0,1\n0,0\n",
    "ы,ш\nа,а\nб,в\nв,б\n",
    "ы,ш\nа,а\nб,а\n",
    "ы\n1\n",
    "ы,ш,щ\nа,а,а\nа,б,а\nб,б,в\nб,а,б\nа,а,б\nб,б,б\n",
]


# A decimal point, unless it could mark German thousands; English thousands; a per cent sign with no space.
ENGLISH_NUMBER = r"\b0\.\d+|\d+\.(?:\d\d?|\d{4,})(?!\d)|\d+,\d{3},\d+|\d+%"


def without_prose(folder):
    docs = packaged_files.DOCS.copy(folder / "docs")
    config = packaged_files.CONFIG.read_text(encoding="utf-8")
    (folder / "mkdocs.yml").write_text(re.sub(r"(?s)\nnav:.*?\n\n", "\n", config), encoding="utf-8")
    shutil.rmtree(docs / "guide")
    for page in docs.rglob("*.md"):
        page.write_text("# Ы\n", encoding="utf-8")
    return docs


@pytest.fixture(scope="module")
def english_site(tmp_path_factory):
    """It publishes the pseudo-language as `de`."""
    folder = tmp_path_factory.mktemp("english")
    docs = without_prose(folder)
    add_language(docs)
    (docs / "forms.md").write_text("{{ builder() }}\n\n{{ worksheet_form() }}\n", encoding="utf-8")
    (docs / "widgets/calculator.md").write_text('{{ widget("calculator") }}\n', encoding="utf-8")
    engine.build_site(folder / "mkdocs.yml", folder / "site")
    return folder / "site"


@pytest.fixture(scope="module")
def pseudo_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pseudo")
    docs = without_prose(folder)
    translate_edition(docs)
    steps = [{"question": "ы", "exits": [("ы", ["f1", "mcc"], "ы", "ы")], "onward": "ы"}]
    figures = FIGURES | {"map": {}, "luck": {"rate": 0.8, "sizes": [10]}, "chooser": {"steps": steps}}
    # What the author of a page gives a figure is theirs to translate.
    calls = re.sub(
        "Test|Ill|Healthy|Well|Screening|patients",
        "ы",
        "".join(f"{{{{ figure({name!r}, **{given!r}) }}}}\n\n" for name, given in figures.items()),
    )
    calls += '{{ cite("newcombe1998", "simel1991", "finley1884") }} {{ value("mcc", [0, 0, 0, 1]) }}\n\n'
    for view in VIEWS:
        calls += f'\n\n{{{{ crowd(scores=[[1, 3], [3, 1]], view="{view}", metrics="recall mcc") }}}}\n\n'
    calls += "{% call steps(crowd([1, 2, 3, 4])) %}{{ step(unchecked=[1, 1]) }}ы{% endcall %}\n\n"
    calls += '{% call guess("ы", ["ы", "ы"], right=1) %}ы{% endcall %}\n\n{{ byline() }}\n\n'
    calls += "{{ all_names()[-1].initial }}\n\n{{ builder() }}\n\n{{ worksheet_form() }}\n"
    (docs / "guide").mkdir()
    (docs / "guide/rows.md").write_text(f"# Ы\n\n{calls}", encoding="utf-8")
    engine.build_site(folder / "mkdocs.yml", folder / "site")
    return folder / "site"


def latin_words(texts):
    """Single letters are symbols, as in "Model A"."""
    text = " ".join(filter(None, texts))
    assert re.search("[а-я]{4}", text)
    return set(re.findall("[A-Za-z]{2,}", text)) - NEUTRAL


def all_of(widget):
    """What is on screen, for a screen reader, and in the exports."""
    return widget.evaluate(
        f"""(el) => {{
          const texts = {TEXTS};
          const hasResults = Object.keys(el.values).length > 0 || el.kind === "quiz";
          const picture = hasResults && el.picture();
          const exported = hasResults ? [...el.tables().flat(2), picture.ariaLabel, ...texts(picture)] : [];
          return [...texts(el.shadowRoot), ...exported];
        }}"""
    )


@pytest.fixture(params=["", "de"], ids=["edition", "language"])
def lang(request):
    return request.param


@pytest.fixture
def built(request, lang):
    return request.getfixturevalue("english_site" if lang else "pseudo_site")


@pytest.fixture
def left_over(lang):
    """What is still English, but for aliases, samples of JSON and the cells of a file."""

    def find(texts):
        if not lang:
            return latin_words(texts)
        own = {cell for table in TABLES for cell in re.split("[,\n]", table)}
        kept = [re.sub(r"(?s)“[^”а-я]*”|\[\[.*?]]", "", text) for text in texts if text and text not in own]
        prose = " ".join(text for text in kept if "\n1," not in text)
        return latin_words(kept) | set(re.findall(ENGLISH_NUMBER, prose))

    return find


@pytest.fixture
def open_widget(built, lang, new_page):
    def open_page(kind):
        page = new_page()
        page.goto((built / f"embed/{kind}.html").as_uri())
        if lang:
            page.evaluate("lang => { document.documentElement.lang = lang; document.title = '' }", lang)
            page.locator(f".frame[lang={lang}]").wait_for()
        return page.locator(f"main > fourfold-{kind}")

    return open_page


@pytest.mark.parametrize("kind", KINDS)
def test_a_widget_has_no_words_of_its_own(open_widget, left_over, kind):
    widget = open_widget(kind)
    texts = [widget.page.title(), *all_of(widget)]
    for state in STATES.get(kind, []):
        widget.evaluate("(el, state) => { el.reset(); el.edit(state); }", state)
        texts += all_of(widget)
    for fragment in ["ы", "v=2", "ы=1&v=1"]:
        widget.evaluate("(el, fragment) => el.open(fragment)", fragment)
        texts += all_of(widget)
    assert left_over(texts) == set()


def test_nor_has_any_kind_of_question_or_its_feedback(open_widget, left_over):
    quiz, texts = open_widget("quiz"), []
    runs = {None: 135, "fairness calibration significance": 15}
    for topic, question in [(topic, place + 1) for topic, length in runs.items() for place in range(length)]:
        quiz.evaluate(
            """(el, [topic, question]) => {
              if (topic) el.setAttribute("topic", topic);
              el.edit({ seed: 1, question, round: 1 });
              const root = el.shadowRoot;
              for (const input of root.querySelectorAll("input")) input.value = "0";
              (root.querySelector(".choices button") ?? root.querySelector(".main")).click();
            }""",
            [topic, question],
        )
        texts += all_of(quiz)
    assert left_over(texts) == set()


def test_nor_has_the_lab_with_data_or_its_report(open_widget, lang, left_over):
    lab, texts = open_widget("lab"), []
    for table in TABLES:
        lab.evaluate("(el, table) => el.load(table)", table)
        texts += all_of(lab)
        while (answers := lab.locator(".asking button:visible")).count():
            asked = lab.locator(".asking p").first.inner_text()
            answers.first.click()
            expect(lab.get_by_text(asked)).to_have_count(0)
            texts += all_of(lab)
    lab.evaluate("(el, table) => el.load(table)", TABLES[0])
    with lab.page.expect_download() as download:
        lab.locator(".report-form > .toolbar button").first.click()
    lab.page.set_content(download.value.path().read_text(encoding="utf-8"))
    assert lab.page.locator("html").get_attribute("lang") == (lang or "en")
    assert left_over(texts + lab.page.evaluate(f"({TEXTS})(document.documentElement)")) == set()


def test_nor_have_the_worksheets_or_the_bank(built, lang, left_over, new_page):
    page = new_page()
    page.add_script_tag(path=built / "assets/fourfold-all.js")
    if lang:
        page.add_script_tag(path=built / f"assets/fourfold-words-{lang}.js")
    sheets = "".join(
        page.evaluate("lang => Fourfold.worksheets({ questions: 30, versions: 2, lang })", lang).values()
    )
    assert left_over([re.sub(r"(?s)<style>.*?</style>|<.*?>", " ", sheets)]) == set()
    bank = page.evaluate("lang => Fourfold.gift({ lang })", lang)
    # A question's name holds the id of its skill, and Moodle reads numerical answers in the neutral form.
    assert re.search(r"=%100%0\.\d+:0\.005#", bank)
    neutral = r"<.*?>|\([\w -]+\)::\[html]|\$CATEGORY: Fourfold|=%\d+%[-\d.:]+"
    assert left_over([re.sub(neutral, " ", bank)]) == set()


def test_nor_have_generated_pages_figures_or_the_teach_forms(pseudo_site, new_page):
    page, texts = new_page(), []
    for file in [
        *pseudo_site.glob("metrics/*"),
        *pseudo_site.glob("cells/*"),
        pseudo_site / "guide/rows.html",
    ]:
        page.goto(file.as_uri())
        texts += page.locator("article").evaluate(f"(article) => ({TEXTS})(article)")
    for kind in KINDS:
        page.locator(".builder [name=widget]").select_option(kind)
        page.locator(f".builder fourfold-{kind}").wait_for()
        texts += page.locator(".builder").evaluate(f"(form) => ({TEXTS})(form)")
    assert latin_words(texts) == set()


@pytest.mark.parametrize("folder", ["widgets", "embed"])
def test_the_sites_pages_load_the_language_that_a_link_asks_for(english_site, new_page, folder):
    page = new_page()
    page.goto((english_site / folder / "calculator.html").as_uri() + "#lang=de-AT&preset=cancer&v=1")
    widget = page.locator("fourfold-calculator")
    expect(widget.locator("[data-metric=recall] .name")).to_have_text(pseudo("Recall"))
    assert re.search(r"(?s)fourfold-words-de.js.*lang=.de-AT", widget.evaluate("el => el.embedCode"))


def test_the_builder_brings_the_language_along(english_site, new_page, tmp_path):
    page = new_page()
    page.goto((english_site / "forms.html").as_uri())
    builder = page.locator(".builder")
    builder.locator("[name=lang]").select_option("de")
    expect(builder.locator("[data-metric=recall] .name")).to_have_text(pseudo("Recall"))
    (tmp_path / "notes.html").write_text(builder.locator("[name=snippet]").input_value())
    for label in ["Save the script", "Save the words", "Download HTML file"]:
        with page.expect_download() as download:
            builder.get_by_role("button", name=label).click()
        download.value.save_as(tmp_path / download.value.suggested_filename)
    for name in ["notes.html", "fourfold-calculator.html"]:
        page.goto((tmp_path / name).as_uri())
        expect(page.locator("[data-metric=recall] .name")).to_have_text(pseudo("Recall"))
    assert (page.title(), page.locator("html").get_attribute("lang")) == (pseudo("Calculator"), "de")


def test_the_worksheet_form_offers_the_language(english_site, new_page):
    page = new_page()
    page.goto((english_site / "forms.html").as_uri())
    page.locator("#worksheet-form [name=lang]").select_option(label="Ыы")
    sheet = page.frame_locator("#worksheet-form iframe")
    expect(sheet.locator("html[lang=de] h1").first).to_have_text(pseudo("The confusion matrix: worksheet 1"))
