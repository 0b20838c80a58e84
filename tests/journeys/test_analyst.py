"""An analyst takes a messy export through the lab, and gets scikit-learn's numbers."""

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect
from sklearn import metrics

from tests.journeys.test_split import counts_of, split_by
from tests.support.reader import clipboard_after, main_widget, paste, press_button, retype, saved_text


def test_a_messy_export_is_explored_shared_and_picked_up_again(visit, server, tmp_path):
    random = np.random.default_rng(1)
    churned = random.random(90) < 0.3
    cases = pd.DataFrame(
        {
            "Customer": [f"Person {i}" for i in range(90)],
            "Site": ["Köln", "köln ", "Bonn"] * 30,
            "Status": np.where(churned, ["Left", "LEFT"] * 45, "stayed"),
            "Old": (0.1 * churned + 0.8 * random.random(90)).round(3),
            "New": (0.3 * churned + 0.6 * random.random(90)).round(3),
        }
    )
    table = cases.to_csv(sep=";", decimal=",", index=False).replace("Person 40", ";;;;\nPerson 40")
    total = f"Total;;;{cases.Old.sum():.3f};{cases.New.mean():.3f}".replace(".", ",")
    export = tmp_path / "churn.csv"
    export.write_text(f"Churn, third quarter;;;;\n\n{table}{total}\n", encoding="utf-8-sig")

    lab = main_widget(page := visit("widgets/lab.html"))
    lab.locator("[type=file]").set_input_files(export)
    press_button(lab, "Leave it out, as a total")
    lab.get_by_role("button", name="left").click()
    expect(lab).to_contain_text("1 row left out: line 95 (a total or a mean).")
    lab.get_by_label("Explore").select_option(label="Thresholds of New")
    retype(lab.locator("[name=threshold]"), "0,4")
    values = lab.evaluate("(el) => el.values")
    old, new = (metrics.roc_auc_score(churned, cases[model]) for model in ("Old", "New"))
    assert values["roc_auc"] == pytest.approx(new)
    assert values["f1"] == pytest.approx(metrics.f1_score(churned, cases.New >= 0.4))
    assert values["brier_score"] == pytest.approx(metrics.brier_score_loss(churned, cases.New))
    assert lab.evaluate("(el) => el.comparisons[0].difference") == pytest.approx(old - new)

    split_by(lab, "Site")
    sites = [
        tuple(metrics.confusion_matrix(churned[rows], cases.New[rows] >= 0.4, labels=[True, False]).ravel())
        for rows in (cases.Site != "Bonn", cases.Site == "Bonn")
    ]
    assert counts_of(lab) == [("Köln", *sites[0]), ("Bonn", *sites[1])]
    link = clipboard_after(lab, "Copy link")["text/plain"]
    assert "Bonn" not in link + lab.evaluate("(el) => el.embedCode")
    main_widget(colleague := visit(link.removeprefix(server.root)))
    assert counts_of(colleague) == [("", *counts) for counts in sites]
    expect(main_widget(colleague)).to_contain_text("Group B")
    lab.get_by_label("Put the groups' names in links").check()
    assert "Bonn" in lab.evaluate("(el) => el.link")

    page.goto(f"{server.root}bibliography.html")
    page.go_back()
    page.reload()
    expect(lab).to_contain_text("Open “churn.csv” again")
    assert "Person" not in page.evaluate("JSON.stringify(history.state)")
    lab.locator("[type=file]").set_input_files(export)
    assert counts_of(lab) == [("Köln", *sites[0]), ("Bonn", *sites[1])]

    split_by(lab, "Customer")
    expect(lab).to_contain_text("90 other values")
    expect(lab.get_by_label("Put the groups' names in links")).not_to_be_checked()
    assert "Person" not in saved_text(lab, "Save a report")


def test_a_pivot_table_is_read_as_the_matrix_that_it_is(visit):
    lab = main_widget(visit("widgets/lab.html"))
    press_button(lab, "Paste a table")
    paste(
        lab.get_by_label("Your table"),
        "Count of id\tColumn Labels\t\t\nRow Labels\tNo\tYes\tGrand Total\n"
        "No\t1,400\t50\t1,450\nYes\t30\t120\t150\nGrand Total\t1,430\t170\t1,600\n",
    )
    press_button(lab, "the columns")
    expect(lab).to_contain_text("read with the truth in its columns")
    assert lab.evaluate("(el) => [el.values.recall, el.values.precision]") == [120 / 170, 120 / 150]
