import html
import json
import re
import shutil
from urllib.parse import unquote, urlparse

import numpy as np
import pytest

from fourfold import FourfoldError, engine, evaluate
from fourfold.pages.project import load_project
from fourfold.registry.bibliography import load_bibliography
from tests.support.pages import article, plain, rows


def run_code_on_page(site, id, **variables):
    code = re.search(r"<pre.*?<code>(.*?)</code></pre>", article(site, f"metrics/{id}"), re.S)[1]
    *imports, call = html.unescape(re.sub(r"<[^>]+>", "", code)).strip().splitlines()
    exec("\n".join(imports), variables)
    return eval(call, variables)


@pytest.mark.parametrize("counts", [(231, 32, 27, 54), (9, 191, 1, 799), (1, 4, 5, 2)])
def test_the_scikit_learn_code_on_each_page_gives_that_metric(counts, site, registry):
    data = {"y_true": np.repeat([1, 0, 1, 0], counts), "y_pred": np.repeat([1, 1, 0, 0], counts), "beta": 2}
    ours = evaluate(**dict(zip(["tp", "fp", "fn", "tn"], counts, strict=True)), beta=2)
    ids = [id for id, metric in registry.metrics.items() if metric.scikit_learn]
    assert len(ids) >= 15
    assert {id: run_code_on_page(site, id, **data) for id in ids} == pytest.approx(
        {id: ours[id] for id in ids}
    )


def test_the_scikit_learn_code_for_summaries_gives_values_worked_by_hand(site, registry):
    scores = {"y_true": [0, 0, 1, 1], "y_score": [0.1, 0.4, 0.35, 0.8]}
    classes = {"y_true": [0, 0, 0, 1, 1, 2], "y_pred": [0, 0, 1, 1, 2, 2]}
    sizes = [3, 1, 1, 5, 1, 1, 3, 5]
    groups = {
        "y_true": np.repeat([1, 0, 1, 0] * 2, sizes),
        "y_pred": np.repeat([1, 1, 0, 0] * 2, sizes),
        "group": np.repeat(["A", "B"], 10),
    }
    data = {"scores": scores, "classes": classes, "groups": groups}
    found = {id: run_code_on_page(site, id, **data[each.needs]) for id, each in registry.summaries.items()}
    shares, means = found.pop("reliability_diagram")
    assert (list(shares), list(means)) == ([0, 0.5, 1], pytest.approx([0.1, 0.375, 0.8]))
    assert found == pytest.approx(
        {
            "roc_auc": 3 / 4,
            "average_precision": 5 / 6,
            "brier_score": 0.158125,
            "log_loss": -np.log(0.9 * 0.6 * 0.35 * 0.8) / 4,
            "net_benefit": 2 / 4 - 1 / 4 * 1 / 4,
            "demographic_parity": 4 / 10 - 2 / 10,
            "equalized_odds": 3 / 4 - 1 / 4,
            "predictive_parity": 3 / 4 - 1 / 2,
            "macro_average": (4 / 5 + 1 / 2 + 2 / 3) / 3,
            "micro_average": 4 / 6,
            "weighted_average": (3 * 4 / 5 + 2 * 1 / 2 + 2 / 3) / 6,
            "multiclass_mcc": 12 / (24 * 22) ** 0.5,
            "multiclass_kappa": 12 / 24,
        }
    )


@pytest.mark.parametrize(
    ("name", "phrase"),
    [
        ("metrics/recall", "recall=231231+27=0.895"),
        ("metrics/recall", "TP counted FN in the total Actually negative FP not read"),
        ("metrics/recall", "as sensitivity in medicine and ecology;"),
        ("metrics/recall", "Also called sensitivity, true positive rate, TPR, hit rate, power,"),
        ("metrics/recall", "the scan had found 90%."),
        ("metrics/roc_auc", "as AUC in general use and ecology;"),
        ("metrics/average_precision", "Take care with “PR AUC”."),
        ("metrics/f_beta", "It's only a weight in the denominator."),
        ("metrics/gilbert_skill_score", "random forecasts average 0 only in large samples"),
        ("cells/fn", "Their Type II error rate, β, is the false negative rate."),
        ("cells/tp", "what share was right? Divide the count by that total instead"),
        ("cells/fp", "Their Type I error rate, α, is the false positive rate."),
        ("bibliography", "Bland, J. M. (1994a). Diagnostic tests 1"),
        ("bibliography", "Bland, J. M. (1994b). Diagnostic tests 2"),
        ("bibliography", "Machine bias. ProPublica. www.propublica.org"),
        ("metrics/precision", "Altman and Bland (1994b)"),
        ("guide/rows", "Altman and Bland 1994a"),
        ("guide/columns", "Altman and Bland 1994b"),
        ("metrics/recall", "With classes swapped becomes specificity"),
        ("metrics/precision", "no value when nothing was predicted positive (TP = FP = 0)"),
        ("metrics/mcc", "often reported as 0. That is a convention"),
        ("metrics/mcc", "Range −1 to 1"),
        ("metrics/mcc", "MCC=recall×specificity×precision×NPV−FNR×FPR×FDR×FOR"),
        ("metrics/gilbert_skill_score", "Range −1/3 to 1"),
        ("metrics/prevalence", "In the guide Chapter 3"),
        ("metrics/brier_score", "Press “Try the sample” below"),
        ("metrics/lr_positive", "infinite when there are no false positives (FP = 0)"),
        ("metrics/lr_positive", "Range 0 to ∞"),
        ("metrics/f_beta", "We'll use β = 2"),
        ("metrics/f_beta", "Take care with “β”"),
        ("cells/fn", "Actually positive, but predicted negative"),
        ("cells/fn", "Cancer screening Ill Healthy 2 100"),
        ("reference/a-z", "PPV, see Precision"),
        ("reference/a-z", "equal opportunity, see Equalized odds"),
        ("reference/a-z", "significance level, see False positive rate"),
        ("metrics/equalized_odds", "Also called equal error rates, error rate balance or equalised odds."),
        ("metrics/index", "Predictive parity Is an alarm equally likely"),
        ("metrics/net_benefit", "126500−374500×0.21−0.2=0.065"),
        ("metrics/fdr", "Take care with “p-value”"),
        ("reference/a-z", "false alarm ratio†, see False discovery rate"),
        ("reference/names", "Gilbert score. Gilbert's name is attached to both"),
    ],
)
def test_a_reference_page_says(name, phrase, site):
    assert phrase in plain(article(site, name))


def test_a_page_that_shows_the_liver_scan_says_that_only_some_patients_were_checked(site):
    pages = [f"{file.parent.name}/{file.stem}" for file in [*site.glob("metrics/*"), *site.glob("cells/*")]]
    showing = [article(site, page) for page in pages if 'preset="liver-scan"' in article(site, page)]
    assert len(showing) == 15
    assert all("650 patients were scanned, and these are only the 344" in plain(page) for page in showing)


def test_spectrum_bias_is_named_for_each_metric_that_prevalence_cannot_move(site, registry):
    naming = [id for id in registry.metrics if "spectrum bias" in plain(article(site, f"metrics/{id}"))]
    assert naming == [
        *("recall", "specificity", "fnr", "fpr", "balanced_accuracy", "informedness"),
        *("prevalence_threshold", "lr_positive", "lr_negative", "dor", "g_mean", "yules_q"),
    ]


def test_works_get_a_letter_only_if_they_would_be_cited_alike(tmp_path):
    works = {
        "second": (["Ng, A.", "Li, B.", "Wu, C."], "Zebras"),
        "first": (["Ng, A.", "Ito, D.", "Roy, E."], "Ants"),
        "pair": (["Ng, A.", "Li, B."], "Bees"),
        "alone": (["Ng, A."], "Cats"),
    }
    file = tmp_path / "references.yml"
    file.write_text(
        json.dumps({key: {"authors": a, "year": 2001, "title": t} for key, (a, t) in works.items()})
    )
    years = {key: work.year for key, work in load_bibliography(file).items()}
    assert years == {"second": "2001b", "first": "2001a", "pair": "2001", "alone": "2001"}


@pytest.mark.parametrize(
    ("name", "old", "new", "fault"),
    [
        ("references.yml", "url: https://fortune", "url: fortune", "is not a web address"),
        ("registry.yml", "had found {percent}", "had found {percnt}", "Did you mean '{percent}'?"),
        ("samples.yml", "[0.9, 0.8,", "[9, 0.8,", "9 is out of range"),
        ("samples.yml", "[0.05, 20, 180]", "[0.05, 20]", "a level needs three numbers"),
        ("samples.yml", "threshold: 0.2", "threshold: 1", "1 is out of range"),
        ("samples.yml", "- {name: Day,", "# {name: Day,", "two groups are needed, not 1"),
        ("samples.yml", "Day, tp: 12,", "Day, tp: twelve,", "twelve"),
        ("samples.yml", "name: Evening,", "name: Day,", "the two groups have the same name"),
    ],
)
def test_a_slip_in_what_the_reference_is_built_from_is_a_fault(project, name, old, new, fault):
    file = project / "docs" / name
    file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    with pytest.raises(FourfoldError, match=re.escape(fault)):
        load_project(project / "docs")


def test_the_properties_table_shows_what_an_always_negative_model_scores(site):
    table = rows(article(site, "reference/properties"))
    assert table["Accuracy"] == ["Yes", "Yes", "Yes", "0.990"]
    assert table["Recall"] == ["No", "No", "No: becomes specificity", "0.000"]
    assert table["Matthews correlation"] == ["Yes", "Yes", "Yes", "undefined (0 by convention)"]


def test_the_names_table_puts_each_name_under_its_field(site):
    table = rows(article(site, "reference/names"))
    assert dict(zip(table["Here"], table["Recall"], strict=True)) == {
        "Machine learning": "recall; true positive rate",
        "Medicine": "sensitivity",
        "Statistics": "power; 1 − β; statistical power",
        "Signal detection": "true positive rate; hit rate",
        "Forecasting": "hit rate; probability of detection; POD",
        "Retrieval": "recall",
        "Ecology": "sensitivity",
    }


def test_the_map_puts_rates_at_the_end_of_their_row_or_column(site):
    margins = {
        re.search(r"<b>(.*?)</b>", margin)[1]: re.findall(r"metrics/(\w+)", margin)
        for margin in article(site, "reference/map").split('<div class="margin')[1:]
    }
    assert margins["Of the actual positives"] == ["recall", "fnr"]
    assert margins["Of the actual negatives"] == ["specificity", "fpr"]
    assert margins["Of the predicted positives"] == ["precision", "fdr"]
    assert margins["Of the predicted negatives"] == ["npv", "false_omission_rate"]
    assert "dor" in margins["Steady as prevalence changes"]
    assert "f1" in margins["Moving with prevalence, blind to TN"]


def broken_links(site):
    """Links that MkDocs cannot check because they are HTML, and any that would fail under a sub-path."""
    pages = {
        file: file.read_text(encoding="utf-8") for file in site.rglob("*.html") if file.name != "404.html"
    }
    broken = set()
    for file, text in pages.items():
        markup = re.sub(r"(<script[^>]*>).*?</script>", r"\1", text, flags=re.S)
        for link in set(re.findall(r'<\w[^<>]* (?:href|src)="([^"]*)"', markup)):
            url = urlparse(html.unescape(link))
            if url.scheme:
                continue
            target = (file.parent / unquote(url.path)).resolve() if url.path else file
            is_anchor = url.fragment and "=" not in url.fragment
            if not target.is_file() or (is_anchor and f'id="{url.fragment}"' not in pages[target]):
                broken.add((file.name, link))
    return broken


def test_every_link_is_relative_and_leads_somewhere(site):
    assert broken_links(site) == set()


def test_a_registry_of_one_bare_metric_makes_a_whole_reference(project):
    for folder in ["guide", "widgets", "teach"]:
        shutil.rmtree(project / "docs" / folder)
    config = project / "mkdocs.yml"
    config.write_text(
        re.sub(r"  - Tools:.*?\n\n", "\n", config.read_text("utf-8"), count=1, flags=re.S), "utf-8"
    )
    (project / "docs/challenges.yml").unlink()
    (project / "docs/registry.yml").write_text(
        "version: 1\nmetrics:\n  found: {name: Found, formula: TP / (TP + FN), explanation: Those found.}\n"
    )
    site = project / "site"
    engine.build_site(config, site)

    page = article(site, "metrics/found")
    assert re.findall(r"<h2.*?>(.*?)</h2>", page) == ["A worked example", "When it is undefined"]
    assert "Found=4040+10=0.800" in plain(page)
    assert 'metrics="found"' in page
    for name in ["metrics/index", "reference/map", "reference/properties", "reference/a-z"]:
        assert "metrics/found.html" in article(site, name)
    assert broken_links(site) == set()
