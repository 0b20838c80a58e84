"""One YAML file, read as mappings and records whose faults are gathered with their lines."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ruamel.yaml.nodes import MappingNode, Node

from fourfold.faults import Fault, FourfoldError, Mistake, read_text, unknown
from fourfold.registry.nodes import composed, is_empty, line_of
from fourfold.registry.readers import Reader, format_version, text, unread


def _unknown_field(name: str, value: Node, known: Collection[str]) -> Mistake:
    if name.isdigit() and is_empty(value):
        return Mistake(f"a comma splits the number that ends in {name}", "Write it with no comma.")
    if slip := re.match(r"(\w+) *[:=]\s*(.+)", name):
        return Mistake(f"'{name}' has no ': ' in it", f"Write '{slip[1]}: {slip[2]}'.")
    mistake = unknown("field", name, known)
    if "." in name and "words" in known:
        return Mistake(mistake.problem, "If it is a message, indent it under 'words:'.")
    if isinstance(value, MappingNode) and "name" in [key.value for key, _ in value.value]:
        return Mistake(mistake.problem, "If it is a new entry, indent it as far as the other entries.")
    return mistake


class Source:
    """One YAML file. It gathers faults, so that an author sees all of them at once."""

    def __init__(self, file: Path, content: str = "") -> None:
        self.file = file
        self.faults: list[Fault] = []
        content = content or read_text(file)
        self.lines = content.split("\n")
        self.root = composed(file, content)

    @contextmanager
    def checking(self, node: Node, subject: str = "") -> Iterator[None]:
        """Record a mistake raised in the block as a fault at this node, and go on."""
        try:
            yield
        except Mistake as mistake:
            self.faults.append(mistake.at(self.file, line_of(node), subject))

    def entries(self, node: Node, subject: str = "") -> dict[str, tuple[Node, Node]]:
        """Each key of a mapping, with the nodes of the key and of its value."""
        found: dict[str, tuple[Node, Node]] = {}
        with self.checking(node, subject):
            if not isinstance(node, MappingNode) and not is_empty(node):
                raise Mistake(
                    "this is not a mapping", "Write indented lines of the form 'key: value', with the space."
                )
            for key, value in () if is_empty(node) else node.value:
                with self.checking(key, subject):
                    if (name := text(key)) in found:
                        first = line_of(found[name][0])
                        raise Mistake(
                            f"duplicate key '{name}' (first on line {first})", "Rename or remove one."
                        )
                    found[name] = key, value
        return found

    def record(
        self, node: Node, readers: Mapping[str, Reader[Any]], required: Collection[str], subject: str = ""
    ) -> dict[str, Any]:
        """The fields of a mapping that could be read. A field left empty counts as absent."""
        written = self.entries(node, subject)
        # `TP: 18` is `tp: 18`. Of two spellings of one field, the one with capitals is refused as unknown.
        spellings = Counter(map(str.lower, written))
        entries = {
            name.lower() if name.lower() in readers and spellings[name.lower()] == 1 else name: entry
            for name, entry in written.items()
        }
        fields = {}
        for name, (key, value) in entries.items():
            with self.checking(key, f"{subject}.{name}" if subject and name in readers else subject):
                if name not in readers:
                    raise _unknown_field(name, value, readers)
                if not is_empty(value):
                    fields[name] = readers[name](value)
        # What is no mapping has had its fault, and does not need another for each field.
        for name in required if isinstance(node, MappingNode) or is_empty(node) else ():
            with self.checking(entries[name][0] if name in entries else node, subject):
                if name not in entries or is_empty(entries[name][1]):
                    raise Mistake(f"the field '{name}' is missing or empty", f"Add '{name}:' with a value.")
        return fields

    def sections(self, required: Collection[str], optional: Collection[str] = ()) -> dict[str, Node]:
        """The parts of a file that states its format's version."""
        readers: dict[str, Reader[Any]] = {"version": format_version} | dict.fromkeys(
            [*required, *optional], unread
        )
        return self.record(self.root, readers, ["version", *required])

    def records(
        self,
        node: Node | None,
        kind: str,
        readers: Mapping[str, Reader[Any]],
        optional: Collection[str] = (),
        *,
        has_public_ids: bool = False,
    ) -> dict[str, dict[str, Any]]:
        """One or more records, each under an id."""
        if node is None:
            return {}
        required = [name for name in readers if name not in optional]
        entries = self.entries(node, kind)
        if has_public_ids:
            self.check_ids(entries, kind)
        found = {id: self.record(value, readers, required, id) for id, (_, value) in entries.items()}
        with self.checking(node):
            if not found and not self.faults:
                raise Mistake(f"there is no {kind}", "Add one, or delete the file to use Fourfold's own.")
        return found

    def check_ids(self, entries: Mapping[str, tuple[Node, Node]], kind: str) -> None:
        """These ids are public: they stand in attributes and links."""
        for id, (key, _) in entries.items():
            with self.checking(key):
                if not re.fullmatch(r"[a-z0-9][a-z0-9_-]*", id):
                    raise Mistake(f"'{id}' cannot be a {kind}'s id", "Use a-z, digits and hyphens.")

    def finish(self) -> None:
        if self.faults:
            raise FourfoldError(self.faults)
