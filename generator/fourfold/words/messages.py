"""The placeholders of a message. `widgets/src/ui/speaker.js` fills them in the browser."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from decimal import Decimal
from functools import cache
from itertools import accumulate

from fourfold.faults import Mistake, unknown
from fourfold.words.locales import ENGLISH, conventions
from fourfold.words.phrase import Dressed, Numeral, Phrase, forms_of, undressed


def _nested(depth: int) -> str:
    return rf"(?:[^{{}}]|\{{{_nested(depth - 1)}\}})*" if depth else "[^{}]*"


# A branch may hold a choice, whose own branches may hold placeholders.
_DEEPEST = 5
_IN_BRANCH = _nested(_DEEPEST - 2)
PLACEHOLDER = re.compile(
    rf"\{{(\w+)(?:, (\w+(?: lower)?)(?:,((?:\s*[\w-]+ \{{{_IN_BRANCH}\}})+)\s*)?)?\}}", re.ASCII
)
BRANCH = re.compile(rf"([\w-]+) \{{({_IN_BRANCH})\}}", re.ASCII)
# The start of a placeholder that did not come out whole. Braces in a sample of JSON do not look like this.
_BROKEN = re.compile(r"\{\s*\w+")
_PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
# What any message may use without being given it. A widget has its own, and a page has these.
ALWAYS_GIVEN = frozendict({"layout": "truth-rows", "terms": "general"})
_LAYOUTS = ("truth-rows", "truth-columns", "other")


def filled(
    message: str,
    arguments: Mapping[str, object],
    escape: Callable[[object], str] = str,
    language: str = ENGLISH,
) -> str:
    pieces, end = [], 0
    for found in PLACEHOLDER.finditer(message):
        name, style, branches = found.groups("")
        value = arguments[name] if name in arguments else ALWAYS_GIVEN[name]
        pieces.append(escape(message[end : found.start()]))
        end = found.end()
        if branches:
            options = dict(BRANCH.findall(branches))
            branch = options.get(_choice(undressed(value), style, language), options["other"])
            pieces.append(filled(branch, arguments, escape, language))
        else:
            pieces.append(escape(_styled(value, style, language)))
    return "".join([*pieces, escape(message[end:])])


def _styled(value: object, style: str, language: str) -> str:
    """`lower` is a form too, for a name such as "índice de Youden"."""
    if not isinstance(value, str):
        return conventions(language).number(f"{value:,}")
    if style and isinstance(value, Dressed) and value.bare is not None:
        return value.dress(_styled(value.bare, style, language))
    forms = forms_of(value)
    text = forms.get(style.removesuffix(" lower"), value)
    is_kept = (isinstance(value, Phrase) and value.keeps_case) or style in forms
    return text.lower() if "lower" in style.split() and not is_kept else text


def _choice(value: object, style: str, language: str) -> str:
    if style == "plural" and isinstance(value, Numeral) and re.fullmatch(r"[\d,.]+", value.neutral):
        return conventions(language).plural_form(Decimal(value.neutral.replace(",", "")))
    if style == "plural" and isinstance(value, int | float):
        return conventions(language).plural_form(value)
    return str(value) if style in ("plural", "select") else forms_of(value).get(style, "other")


def every_placeholder(message: str) -> Iterator[tuple[str, str, list[str]]]:
    """Its name, its style and the names of its branches."""
    if "{" not in message:
        return
    if broken := _BROKEN.search(PLACEHOLDER.sub("", message)):
        mend = "Write {name}, {name, lower} or {name, plural, one {…} other {…}}, spaced like these."
        if _depth(message) > _DEEPEST:
            mend = "A branch may hold a choice, but the branches of that one may not."
        raise Mistake(f"the placeholder that starts '{broken[0]}' cannot be read", mend)
    for name, style, branches in PLACEHOLDER.findall(message):
        options = BRANCH.findall(branches)
        yield name, style, [option for option, _ in options]
        for _, branch in options:
            yield from every_placeholder(branch)


def _depth(message: str) -> int:
    return max(accumulate((mark == "{") - (mark == "}") for mark in message))


@cache
def placeholders(message: str) -> tuple[str, ...]:
    """The name in each placeholder that must be given."""
    return tuple(name for name, _, _ in every_placeholder(message) if name not in ALWAYS_GIVEN)


def check_message(
    message: str,
    known: Collection[str],
    forms: Collection[str] = (),
    language: str | None = None,
    implied: Collection[str] = (),
) -> None:
    """Raises a `Mistake` at a bad placeholder. With a language, each plural must have just its branches."""
    for name, style, branches in every_placeholder(message):
        if name not in known and name not in implied:
            if not known:
                raise Mistake("this message takes no placeholder", f"Remove {{{name}}}.")
            raise unknown("placeholder", name, known)
        styles = ["plural", "select" if branches else "lower", *forms]
        if (form := style if branches else style.removesuffix(" lower")) and form not in styles:
            mend = (
                f"Use one of: {', '.join(dict.fromkeys(styles))}. Or give some text that form, as KEY/{form}."
            )
            raise unknown("style or form for this placeholder", form, styles, otherwise=mend)
        if branches and "other" not in branches:
            raise Mistake(f"the choice by '{name}' has no 'other'", "Add other {…} as its last branch.")
        for branch in branches if name == "layout" else ():
            if branch not in _LAYOUTS:
                raise unknown("layout", branch, _LAYOUTS)
        if branches and style == "plural":
            _check_plural(name, branches, language)


def _check_plural(name: str, branches: Collection[str], language: str | None) -> None:
    rules = conventions(language or ENGLISH)
    for form in branches:
        if form not in _PLURAL_FORMS:
            raise unknown("plural form", form, _PLURAL_FORMS)
        if language and form not in rules.plural_forms:
            mend = f"Use only: {', '.join(each for each in _PLURAL_FORMS if each in rules.plural_forms)}."
            raise Mistake(f"'{language}' has no plural form '{form}'", mend)
    for form, count in rules.everyday_plurals.items() if language else ():
        if form not in branches:
            mend = f"Add {form} {{…}}, for counts such as {count}."
            raise Mistake(f"the plural of '{name}' has no '{form}'", mend)
