"""Fourfold: the confusion matrix and its metrics."""

from fourfold.evaluation import evaluate
from fourfold.exports.classes import tally
from fourfold.exports.notebook import Widget, from_sklearn, lab, widget
from fourfold.faults import FourfoldError
from fourfold.registry.load import load_registry
from fourfold.registry.model import Registry

__all__ = [
    "FourfoldError",
    "Registry",
    "Widget",
    "evaluate",
    "from_sklearn",
    "lab",
    "load_registry",
    "tally",
    "widget",
]
