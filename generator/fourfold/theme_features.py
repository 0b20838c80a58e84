"""The features whose markup the theme's script writes, and how to tell whether a site has any of each.

That script names the classes of all its features, so a name there is no sign that a page will ever have it.
"""

import re

# Each pattern starts with plain text, which is found many times as fast as a choice or a boundary.
_ANNOTATIONS = r'annotate\b(?<!\wannotate)(?!": null)'

_SIGNS = {
    "md-annotation": [_ANNOTATIONS],
    "md-code__": [r"content\.code\.", r'class="[^"]*\b(copy|select)\b'],
    "md-source": ['class="md-source"'],
    "md-tooltip": [_ANNOTATIONS, r"\.tooltips", r"instant\.preview", "data-preview"],
    "md-version": [r'"version":\s*\{'],
    "tabbed-": ["data-tabs"],
    "rtl": [r"""dir=["']?rtl"""],
}
"""What a feature's names start with, and the signs of which a page that has the feature holds one."""


def idle_names(markup: str) -> tuple[str, ...]:
    """The beginnings of the names that the theme's script will not use on pages with this markup."""
    return tuple(
        start for start, signs in _SIGNS.items() if not any(re.search(sign, markup) for sign in signs)
    )
