"""One syntax tree for each formula, and everything that is derived from it."""
