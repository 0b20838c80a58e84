"""Parts of a guide, written out for use elsewhere."""
