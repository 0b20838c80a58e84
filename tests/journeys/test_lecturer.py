"""A lecturer prepares a week in Spanish, as the Teach pages tell her to."""

import pandas as pd
import pytest
from playwright.sync_api import expect
from sklearn.metrics import confusion_matrix, roc_auc_score

import fourfold
from fourfold.content import load_content
from fourfold.scripts.linker import Linker
from tests.support.commands import edit
from tests.support.installs import code_blocks
from tests.support.reader import main_widget, press, value_of

CASES = pd.DataFrame(
    {
        "biopsia": ["enferma"] * 4 + ["sana"] * 6,
        "ecografía": ["enferma"] * 3 + ["sana"] + ["enferma"] * 2 + ["sana"] * 4,
        "riesgo": [0.9, 0.8, 0.7, 0.4, 0.6, 0.5, 0.3, 0.2, 0.2, 0.1],
    }
)


def test_she_opens_the_lesson_and_builds_its_widgets_in_spanish(visit):
    page = visit("teach/lesson.html")
    press(page.get_by_role("link", name="the startup investor"))
    page.wait_for_url("**/calculator.html*")
    page.goto(f"{page.url}&lang=es")
    expect(value_of(main_widget(page), "precision")).to_have_text("0,045")

    page = visit("teach/index.html")
    page.get_by_role("combobox", name="Language").select_option("es")
    page.get_by_role("combobox", name="Host").select_option("iframe")
    page.get_by_role("combobox", name="Widget", exact=True).select_option("lab")
    expect(page.get_by_role("button", name="Elegir archivo")).to_be_visible()
    snippet = page.get_by_role("textbox", name="Snippet").input_value()
    assert 'title="Laboratorio" width="100%" height="620"' in snippet


def test_her_notebook_agrees_with_scikit_learn_on_screen_and_on_paper(new_page, tmp_path):
    truth, called, risk = (column for _, column in CASES.items())
    with pytest.raises(ValueError, match=r"the one that you want to detect as positive=$"):
        fourfold.tally(truth, called)
    counts = fourfold.tally(truth, called, positive="enferma")
    assert [counts[cell] for cell in ("tp", "fn", "fp", "tn")] == list(confusion_matrix(truth, called).flat)

    lab = fourfold.lab(truth, called, y_score=risk, positive="enferma")
    with pytest.raises(ValueError, match="'spanish' is no language's tag"):
        lab.using(lang="spanish")
    lab = lab.using(lang="es", terms="medicine")
    assert "Sensibilidad 0,750" in " ".join(str(lab).split())
    (notes := tmp_path / "notes.html").write_text(f"<meta charset=utf-8>{lab._repr_html_()}", "utf-8")
    page = new_page()
    page.goto(notes.as_uri())
    expect(page.get_by_text("Tabla: 10 casos")).to_be_visible()
    area = page.locator("fourfold-lab").evaluate("el => el.values.roc_auc")
    assert area == pytest.approx(roc_auc_score(truth == "enferma", risk))

    printed = " ".join(str(fourfold.widget("quiz", table="swab", lang="es")).split())
    assert "Verdadero positivo 86" in printed
    assert "Enunciado En un ensayo imaginario" in printed


def test_homework_on_her_own_table_is_good_spanish(project, new_page):
    samples = {title: code for _, title, code in code_blocks("languages.md", "own-table")}
    edit(project / "docs/scenarios.yml", "\ntables:\n", "\n" + samples["docs/scenarios.yml"])

    def worksheet():
        page = new_page()
        content = load_content(project / "docs/registry.yml", "es")
        page.add_script_tag(content=Linker(content).script("fourfold-all.js"))
        files = page.evaluate("Fourfold.worksheets({ table: 'eco', topics: 'matrix', questions: 1 })")
        page.set_content(files["worksheet-1.html"])
        return page.locator("body")

    expect(worksheet()).to_contain_text("50 son del grupo «enferma». En total, 61 son del grupo «derivada»")
    (project / "docs/languages").mkdir(exist_ok=True)
    (project / "docs/languages/es.yml").write_text(samples["docs/languages/es.yml"], encoding="utf-8")
    expect(worksheet()).to_contain_text("50 son enfermas. En total, 61 son derivadas, y de estas, 42")
