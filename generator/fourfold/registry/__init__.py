"""YAML -> a validated, frozen model."""
