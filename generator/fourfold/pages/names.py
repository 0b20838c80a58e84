"""Every name that leads to a reference page: for the A–Z, the table by field and the search."""

import json
import unicodedata
from collections import Counter
from dataclasses import dataclass

from fourfold.registry.model import Cell, Entry, Measure, Registry

_NO_FIELD = "general"
OTHER_INITIAL = "Symbols"


@dataclass(frozen=True)
class Name:
    text: str
    entry: Entry
    fields: tuple[str, ...]

    @property
    def sort_key(self) -> str:
        return unicodedata.normalize("NFKD", self.text).casefold()

    @property
    def initial(self) -> str:
        letter = self.sort_key[0]
        return letter.upper() if "a" <= letter <= "z" else OTHER_INITIAL


def entries(registry: Registry) -> dict[str, Entry]:
    return {**registry.cells, **registry.measures}


def page_of(entry: Entry) -> str:
    """Its path on the site, without the file ending."""
    return f"cells/{entry.id.lower()}" if isinstance(entry, Cell) else f"metrics/{entry.id}"


def names_of(entry: Entry) -> list[Name]:
    """Its own name first, then a cell's initials, then its aliases; each once."""
    fields = {alias.name.casefold(): alias.fields for alias in entry.aliases}
    texts = [entry.name, *([entry.id] if isinstance(entry, Cell) else []), *(a.name for a in entry.aliases)]
    found: dict[str, Name] = {}
    for text in texts:
        used_in = tuple(field for field in fields.get(text.casefold(), ()) if field != _NO_FIELD)
        found.setdefault(text.casefold(), Name(text, entry, used_in))
    return list(found.values())


def all_names(registry: Registry) -> list[Name]:
    """From A to Z, then those that start with a digit or a symbol."""
    found = [name for entry in entries(registry).values() for name in names_of(entry)]
    return sorted(found, key=lambda name: (name.initial == OTHER_INITIAL, name.sort_key))


def fields_of_study(registry: Registry) -> list[str]:
    """Those with the most names first."""
    tally = Counter(field for name in all_names(registry) for field in name.fields)
    return [field for field, _ in tally.most_common()]


def names_script(registry: Registry) -> str:
    """What `widgets/src/site/named-results.js` reads."""
    pages = [
        {
            "path": f"{page_of(entry)}.html",
            "summary": (isinstance(entry, Measure) and entry.question) or entry.explanation,
            "names": [name.text for name in names_of(entry)],
            "confusedWith": [each.name for each in registry.ambiguous_names if id in each.means],
        }
        for id, entry in entries(registry).items()
    ]
    return f"globalThis.FOURFOLD_NAMES = {json.dumps(pages)};\n"
