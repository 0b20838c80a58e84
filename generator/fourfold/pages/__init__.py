"""Model + Jinja templates -> {path: bytes}. Nothing here knows the site engine."""
