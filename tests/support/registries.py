import json

from fourfold import load_registry

# Between them these use every operator, and meet every rule for ∞ and undefined values.
AWKWARD_FORMULAS = {
    "ratio": "TP / FP",
    "other": "TN / FN",
    "difference": "ratio - other",
    "total": "ratio + other",
    "product": "ratio * TN",
    "quotient": "ratio / other",
    "below_zero": "-TP / FP",
    "by_negative": "TP / (FP - FN)",
    "larger": "max(ratio, other, 0.5)",
    "smaller": "min(ratio, other)",
    "root": "sqrt(TP - FP)",
    "root_of_ratio": "sqrt(ratio)",
    "cancelled": "sqrt(TP) * sqrt(TP) - TP",
    "distance": "abs(FP - FN) / N",
    "cube": "(TP - 2 * FP)**3 / N**3",
    "inverse_square": "TP**-2",
    "zeroth": "ratio**0",
    "tenth": "0.1 * TP + 1e-7 * beta",
}


def registry_of(folder, formulas):
    metrics = {
        id: {"name": id, "formula": formula, "explanation": "A test."} for id, formula in formulas.items()
    }
    file = folder / "registry.yml"
    file.write_text(json.dumps({"version": 1, "metrics": metrics}))
    return load_registry(file)
