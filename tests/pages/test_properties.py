from fourfold.pages.properties import metric_properties
from fourfold.registry.load import load_registry


def having(registry, test):
    return {id for id, properties in metric_properties(registry).items() if test(properties)}


def test_only_metrics_of_row_rates_stay_still_as_prevalence_changes(registry):
    assert having(registry, lambda it: not it.moves_with_prevalence) == {
        *("recall", "specificity", "fnr", "fpr", "balanced_accuracy", "informedness", "g_mean"),
        *("lr_positive", "lr_negative", "dor", "yules_q", "prevalence_threshold"),
    }


def test_these_metrics_ignore_true_negatives(registry):
    assert having(registry, lambda it: not it.reads_tn) == {
        *("recall", "fnr", "precision", "fdr", "f1", "f_beta"),
        *("fowlkes_mallows", "threat_score", "frequency_bias"),
    }


def test_mcc_is_not_alone_in_treating_both_classes_alike(registry):
    assert having(registry, lambda it: it.symmetric) == {
        *("accuracy", "error_rate", "balanced_accuracy", "informedness", "markedness", "mcc", "kappa", "dor"),
        *("no_information_rate", "g_mean", "gilbert_skill_score", "yules_q", "scotts_pi", "gwets_ac1", "p4"),
    }


def test_swapping_the_classes_pairs_up_the_eight_rates(registry):
    pairs = {"recall": "specificity", "fnr": "fpr", "precision": "npv", "fdr": "false_omission_rate"}
    mirrors = {id: it.mirror for id, it in metric_properties(registry).items() if it.mirror}
    assert mirrors == pairs | {second: first for first, second in pairs.items()}


def test_a_property_follows_the_value_and_not_the_spelling(tmp_path):
    formulas = {
        "disguised": "(TP / N) / ((TP + FN) / N)",
        "faint": "TP / (TP + FN) + TN / 100000000000000 ** 2",
        "weighted": "(TP + beta * TN) / N",
    }
    entries = [f"  {id}: {{name: {id}, formula: '{text}', explanation: x}}" for id, text in formulas.items()]
    (tmp_path / "registry.yml").write_text("\n".join(["version: 1", "metrics:", *entries]))
    registry = load_registry(tmp_path / "registry.yml")
    assert having(registry, lambda it: it.reads_tn) == {"faint", "weighted"}
    assert having(registry, lambda it: it.symmetric) == set()
    assert having(registry, lambda it: it.uses_beta) == {"weighted"}
