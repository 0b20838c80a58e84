"""Every name that leads to a reference page: for the A–Z, the table by field and the search."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from fourfold.registry.model import GENERAL, Cell, Entry, Measure, Registry, Summary
from fourfold.words.phrase import original_of

# Nobody finds a page by "BA" or by "1 − β".
_SHORTEST_SEARCHED = 3
_SYMBOL = re.compile(r"\b[α-ω]\b")


@dataclass(frozen=True)
class Name:
    text: str
    entry: Entry
    fields: tuple[str, ...]
    initial: str = ""
    """The heading that it stands under in the A–Z."""

    @property
    def sort_key(self) -> str:
        return unicodedata.normalize("NFKD", self.text).casefold()

    @property
    def letter(self) -> str:
        """Its first letter, or nothing if it starts with a digit or a symbol."""
        first = self.sort_key[0]
        # In the registry's own names a Greek letter is a symbol, but a translation may be in any alphabet.
        is_letter = "a" <= first <= "z" or (self.text != original_of(self.text) and first.islower())
        return first.upper() if is_letter else ""


def entries(registry: Registry) -> dict[str, Entry]:
    return {**registry.cells, **registry.measures}


def page_of(entry: Entry) -> str:
    """Its path on the site, without the file ending."""
    return f"cells/{entry.id.lower()}" if isinstance(entry, Cell) else f"metrics/{entry.id}"


def names_of(entry: Entry) -> list[Name]:
    """Its own name first, then a cell's initials, then its aliases and its untranslated name; each once."""
    fields = {alias.name.casefold(): alias.fields for alias in entry.aliases}
    texts = [entry.name, *([entry.id] if isinstance(entry, Cell) else []), *(a.name for a in entry.aliases)]
    found: dict[str, Name] = {}
    for text in (*texts, original_of(entry.name)):
        used_in = tuple(field for field in fields.get(text.casefold(), ()) if field != GENERAL)
        found.setdefault(text.casefold(), Name(text, entry, used_in))
    return list(found.values())


def terms_covered(entry: Entry) -> list[Name]:
    """What else should lead to its page."""
    return [Name(term, entry, ()) for term in entry.covers] if isinstance(entry, Summary) else []


def best_known_names(entry: Entry) -> list[str]:
    """For its title: the first alias that adds to its name, then the one that most fields use.

    If none adds anything, the first term that its page covers.
    """
    chosen: list[str] = []
    most_used = sorted(entry.aliases, key=lambda alias: -len(set(alias.fields) - {GENERAL}))
    for aliases in (entry.aliases, most_used):
        chosen += [alias.name for alias in aliases if _adds_to(alias.name, [entry.name, *chosen])][:1]
    return chosen or [term.text for term in terms_covered(entry)[:1]]


def _adds_to(name: str, others: list[str]) -> bool:
    """Whether someone who searched for this name would miss a title that has only the others."""
    name, others = name.casefold(), [other.casefold() for other in others]
    is_searched = len(name) >= _SHORTEST_SEARCHED and not _SYMBOL.search(name)
    return is_searched and not any(name in other or other in name for other in others)


def names_by_use(
    entry: Entry, field_names: Mapping[str, str], general: str
) -> dict[tuple[str, ...], list[str]]:
    """Its aliases, gathered under the fields that use them. `general` is the wording for no one field."""
    groups: dict[tuple[str, ...], list[str]] = {}
    for alias in entry.aliases:
        fields = tuple(
            general if field == GENERAL else field_names.get(field, field) for field in alias.fields
        )
        groups.setdefault(fields or (general,), []).append(alias.name)
    return groups


def all_names(registry: Registry, other_initial: str = "") -> list[Name]:
    """From A to Z, then those that start with a digit or a symbol."""
    found = [name for entry in entries(registry).values() for name in names_of(entry) + terms_covered(entry)]
    found.sort(key=lambda name: (not name.letter, name.sort_key))
    return [replace(name, initial=name.letter or other_initial) for name in found]


def fields_of_study(registry: Registry) -> list[str]:
    """Those with the most names first."""
    tally = Counter(field for name in all_names(registry) for field in name.fields)
    return [field for field, _ in tally.most_common()]


def named_pages(registry: Registry) -> list[dict[str, object]]:
    """What `widgets/src/site/names.js` reads."""
    return [
        {
            "path": f"{page_of(entry)}.html",
            "summary": (isinstance(entry, Measure) and entry.question) or entry.explanation,
            "names": [name.text for name in names_of(entry)],
            "confusedWith": [
                *(each.name for each in registry.ambiguous_names if id in each.means),
                *(term.text for term in terms_covered(entry)),
            ],
        }
        for id, entry in entries(registry).items()
    ]
