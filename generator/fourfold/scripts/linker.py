"""Gives each bundle the data that its code reads, and no more."""

from collections.abc import Iterable, Mapping

from fourfold.bundles import Bundle, bundles, part_address, short_key
from fourfold.content import Content
from fourfold.scripts.data import content_data, named_in, registry_data
from fourfold.scripts.literal import literal
from fourfold.scripts.words_files import fits, forms_in, phrases_in

SHARED_PART = "shared"
_OWN_TEXT = "FOURFOLD_SCRIPT"


class Linker:
    def __init__(self, content: Content, site_url: str | None = None) -> None:
        self._content = content
        self._registry_data = registry_data(content.registry)
        self._site = site_url.rstrip("/") + "/" if site_url else None

    def script(self, name: str) -> str:
        """A self-contained script. It is ASCII and holds no "</script", so any page can take it inline."""
        bundle = bundles()[name]
        code = self.linked(name, self._common([bundle]) | content_data(self._content, bundle), bundle.words)
        # A script that makes SCORM packages puts a copy of itself in each, and may fetch nothing.
        return f"(function {_OWN_TEXT}(){{{code.rstrip()}}})();\n" if _OWN_TEXT in bundle.code else code

    def site_parts(self) -> dict[str, str]:
        """The shared part and each widget's own, by their addresses within `assets/`."""
        shared = bundles()[f"parts/{SHARED_PART}.js"]
        all_parts = [bundle for name, bundle in bundles().items() if name.startswith("parts/")]
        parts = {part_address(SHARED_PART): self.linked(shared.name, self._common(all_parts), shared.words)}
        shared_keys = set(shared.words)
        for bundle in all_parts:
            if bundle is not shared:
                keys = [key for key in bundle.words if key not in shared_keys]
                address = part_address(bundle.name.removeprefix("parts/").removesuffix(".js"))
                parts[address] = self.linked(bundle.name, content_data(self._content, bundle), keys)
        return parts

    def linked(self, name: str, data: Mapping[str, object], keys: Iterable[str]) -> str:
        words = {short_key(key): self._content.words[key] for key in keys} | forms_in(phrases_in(data))
        return f"(FOURFOLD_REGISTRY=>{{{bundles()[name].code}}})({literal({**data, 'words': words})});\n"

    def _common(self, readers: Iterable[Bundle]) -> dict[str, object]:
        return {
            "site": self._site,
            "language": self._content.language,
            "languages": {tag: language.name for tag, language in self._content.languages.items()},
            "fits": fits(self._content),
            **named_in("\n".join(reader.code for reader in readers), self._registry_data),
        }
