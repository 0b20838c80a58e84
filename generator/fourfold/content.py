"""A registry, with the other data files that stand beside it, in one language."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, reduce
from pathlib import Path

from fourfold import packaged_files
from fourfold.faults import Gathering
from fourfold.registry.challenges import Challenge, load_challenges
from fourfold.registry.data_files import require_in_place
from fourfold.registry.load import REGISTRY_FILE, load_registry
from fourfold.registry.model import GENERAL, Registry
from fourfold.registry.samples import Samples, load_samples
from fourfold.registry.scenarios import Stories, load_stories
from fourfold.words.catalogue import english, implied_arguments, load_words
from fourfold.words.content_keys import content_texts, rephrased
from fourfold.words.languages import Language, load_languages
from fourfold.words.locales import ENGLISH, Conventions, conventions, nearest_tag
from fourfold.words.messages import filled
from fourfold.words.phrase import original_of

_METRIC_NAME = re.compile(r"\{((\w+)(?:Name|Short))\b")


@dataclass(frozen=True)
class Content:
    registry: Registry
    stories: Stories
    samples: Samples
    challenges: Mapping[str, Challenge]
    words: Mapping[str, str] = frozendict()
    language: str = ENGLISH
    """The tag of the language that all the above are in."""
    languages: Mapping[str, Language] = field(default=frozendict(), repr=False)

    @property
    def conventions(self) -> Conventions:
        return conventions(self.language)

    def say(self, key: str, **arguments: object) -> str:
        """A message as plain text."""
        return filled(self.words[key], self.implied(key) | arguments, language=self.language)

    def implied(self, key: str) -> dict[str, object]:
        """What a message uses without being given it, in general terms. A lacking metric has its id."""
        found: dict[str, object] = {"terms": GENERAL}
        for name, id in _METRIC_NAME.findall(self.words[key]):
            found[name] = metric.name if (metric := self.registry.metrics.get(id)) else id
        return found

    def joined(self, texts: Iterable[str]) -> str:
        """a, b, c"""
        first, *rest = list(texts) or [""]
        return reduce(lambda others, last: self.say("core.commaList", others=others, last=last), rest, first)

    def setting_label(self, label: str) -> str:
        """A label in `mkdocs.yml`, translated if it is still one that a new edition starts with."""
        keys = (key for key, text in english().items() if text == label and key.startswith("page.settings."))
        return next(map(self.say, keys), label)

    def other_language(self, wanted: str) -> str | None:
        """The tag of the language that serves for this one, unless that is the content's own."""
        tag = nearest_tag(wanted, self.languages)
        return None if tag == self.language else tag

    def in_language(self, wanted: str) -> Content:
        """It stays as it is if the edition has no language that serves."""
        language = self.languages[self.other_language(wanted) or self.language]
        proper = {f"metrics.{id}.name" for id, metric in self.registry.metrics.items() if metric.keeps_case}

        def translated(key: str, text: str) -> str:
            phrase = language.phrase(key, original_of(text))
            phrase.keeps_case = key in proper
            return phrase

        return replace(rephrased(self, translated), words=language.words, language=language.tag)


def load_content(source: Registry | Path, language: str = ENGLISH) -> Content:
    """Takes a registry or its file. Raises a `FourfoldError` with the faults of all the files."""
    files = Gathering()
    folder = (source.file if isinstance(source, Registry) else source).parent
    files.attempt(require_in_place, folder, folder.glob("*"))
    content = files.attempt(_as_written, source, folder)
    if content:
        loaded = files.attempt(load_languages, folder, language, content_texts(content), packaged_texts)
    elif language == ENGLISH:
        # A language file cannot be checked without the content's keys, but this can.
        files.attempt(load_words, folder, implied=implied_arguments(packaged_texts()))
    files.finish()
    spoken, languages = loaded
    return replace(content, languages=languages).in_language(spoken)


@cache
def packaged_texts() -> Mapping[str, str]:
    """The content's texts that the packaged languages translate."""
    return frozendict(content_texts(_as_written(packaged_files.DOCS / REGISTRY_FILE, packaged_files.DOCS)))


def _as_written(source: Registry | Path, folder: Path) -> Content:
    files = Gathering()
    registry = source if isinstance(source, Registry) else files.attempt(load_registry, source)
    content = Content(
        registry,
        files.attempt(load_stories, folder),
        files.attempt(load_samples, folder),
        files.attempt(load_challenges, folder, registry) if registry else {},
    )
    files.finish()
    return content
