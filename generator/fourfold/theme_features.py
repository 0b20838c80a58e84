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


_CARGO = [
    (
        r"/\*!\n \* clipboard\.js v.*?(\w+)\.exports=.*?\}\)\(\)\.default\}\)",
        r"\1.exports={isSupported:()=>false}",
        [*_SIGNS["md-code__"], "data-clipboard", r"dataset\.clipboard"],
    ),
    (r'"\.node circle,[^"]*--md-mermaid-[^"]*"', '""', ["mermaid"]),
]
"""What the script carries for one feature alone, what stands in for that, and the feature's signs."""


def _has_any(signs: list[str], text: str) -> bool:
    return any(re.search(sign, text) for sign in signs)


def without_idle_cargo(script: str, site_text: str) -> str:
    """The theme's script without the library for copy buttons and the styles of diagrams, if there are none.

    A script that is laid out in another way stays whole.
    """
    for cargo, stand_in, signs in _CARGO:
        if not _has_any(signs, site_text):
            script = re.sub(cargo, stand_in, script, count=1, flags=re.DOTALL)
    return script


def idle_names(markup: str) -> tuple[str, ...]:
    """The beginnings of the names that the theme's script will not use on pages with this markup."""
    return tuple(start for start, signs in _SIGNS.items() if not _has_any(signs, markup))
