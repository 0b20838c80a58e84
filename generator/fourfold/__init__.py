"""Fourfold: the confusion matrix and its metrics."""

from fourfold.evaluation import evaluate
from fourfold.faults import FourfoldError
from fourfold.registry.load import load_registry
from fourfold.registry.model import Registry

__all__ = ["FourfoldError", "Registry", "evaluate", "load_registry"]
