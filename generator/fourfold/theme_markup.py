"""What is taken out of the HTML that the theme has written."""

import re

_VERBATIM = re.compile(r"(<(article|pre|script|style|textarea)\b[^<]*+(?:<(?!/\2>)[^<]*+)*+</\2>)")
_INDENT = re.compile(r"\n[ \n]*")
_TRAILING_SPACES = re.compile(r" +\n")


def without_indents(page: str) -> str:
    """The theme's templates leave long runs of blank lines around a page's own content."""
    pieces = _VERBATIM.split(page)
    del pieces[2::3]  # The names of the tags.
    pieces[::2] = [_TRAILING_SPACES.sub("\n", _INDENT.sub("\n", markup)) for markup in pieces[::2]]
    return "".join(pieces)


def without_repository_facts(page: str) -> str:
    """With this hook on its link to `repo_url`, Material asks GitHub or GitLab for the number of stars."""
    return page.replace(' class="md-source" data-md-component="source"', ' class="md-source"')
