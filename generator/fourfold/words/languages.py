"""The languages of one edition: the packaged files as far as they fit it, and its own over them."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from fourfold.faults import FourfoldError, Gathering
from fourfold.words import language_files as files
from fourfold.words.catalogue import english, implied_arguments, load_words
from fourfold.words.language_files import LANGUAGES_FOLDER, TEXT, LanguageFile, language_files, read_language
from fourfold.words.locales import ENGLISH, nearest_tag
from fourfold.words.phrase import Phrase

type Texts = Mapping[str, str]

# The words of a story that the quiz's sentences make agree with its unit.
_AGREEING = re.compile(r"((scenarios|tables)\..+|plainScenario)\.(classes|verdicts)\.\d")


@dataclass(frozen=True, kw_only=True)
class Language:
    tag: str
    name: str
    originals: Texts = field(repr=False)
    """Every message and every short text of the content, as the edition has it before translation."""
    texts: Texts = field(repr=False)
    forms: Mapping[str, Texts] = field(repr=False)
    is_own: bool = False
    """The edition has a file for it."""

    @property
    def words(self) -> Texts:
        return frozendict({key: self.texts.get(key, self.originals[key]) for key in english()})

    @property
    def missing(self) -> list[str]:
        return [key for key in self.originals if key not in self.texts]

    def phrase(self, key: str, original: str) -> Phrase:
        return Phrase.of(key, original, self.texts.get(key, original), self.forms.get(key, {}))

    def beneath(self, texts: Texts, forms: Mapping[str, Texts] = frozendict()) -> Language:
        """With these over it. A text that is replaced loses its forms, which are those of another word."""
        kept = {
            key: each for key, each in self.forms.items() if texts.get(key) in (None, self.texts.get(key))
        }
        return replace(
            self,
            texts={**self.texts, **{key: text for key, text in texts.items() if key in self.originals}},
            forms=kept | {key: {**kept.get(key, {}), **each} for key, each in forms.items()},
        )


@cache
def packaged_language(file: Path, packaged_texts: Callable[[], Texts]) -> LanguageFile:
    """A line of it that has a fault is passed over, and a test tells of it."""
    return read_language(file, packaged_texts())


def load_languages(
    folder: Path, wanted: str, content_texts: Texts, packaged_texts: Callable[[], Texts]
) -> tuple[str, Mapping[str, Language]]:
    """The tag of the edition's language, which is English if no file serves for `wanted`, and every language.

    The texts are those of the edition's content and of the packaged guide's.
    """
    packaged = {
        tag: packaged_language(file, packaged_texts)
        for tag, file in language_files(files.PACKAGED_LANGUAGES).items()
    }
    packaged[ENGLISH] = LanguageFile("English", {**english(), **packaged_texts()}, {})
    gathering = Gathering()
    paths = gathering.attempt(language_files, folder / LANGUAGES_FOLDER) or {}
    # A file may come from an edition that has more of the packaged content than this one has kept.
    keys = {*content_texts, *packaged_texts()}
    own = {
        tag: gathering.attempt(_own_language, file, keys, packaged.get(tag)) for tag, file in paths.items()
    }
    tags = sorted({*packaged, *own})
    spoken = nearest_tag(wanted, tags) or ENGLISH
    forms = {name for each in (packaged.get(spoken), own.get(spoken)) if each for name in each.form_names}
    reworded = gathering.attempt(load_words, folder, sorted(forms), implied_arguments(keys))
    gathering.finish()

    # words.yml is in the edition's language, so only in English does it change what the others translate.
    originals = {**english(), **(reworded if spoken == ENGLISH else {}), **content_texts}
    unchanged = {key for key, text in packaged[ENGLISH].texts.items() if originals.get(key) == text}

    def language(tag: str) -> Language:
        below = packaged.get(tag, LanguageFile("", {}, {}))
        made = Language(
            tag=tag,
            name=own.get(tag, below).name,
            originals=originals,
            texts=originals if tag == ENGLISH else {k: v for k, v in below.texts.items() if k in unchanged},
            forms={key: each for key, each in below.forms.items() if key in unchanged},
            is_own=tag in own,
        )
        if tag == spoken:
            # What a teacher has written in the data files is in the edition's language already.
            made = made.beneath({key: text for key, text in content_texts.items() if key not in unchanged})
        made = made.beneath(own[tag].texts, own[tag].forms) if tag in own else made
        made = made.beneath({}, _default_forms(made, below, own.get(tag, below).default_forms))
        return made.beneath(reworded) if tag == spoken else made

    return spoken, frozendict({tag: language(tag) for tag in tags})


def _default_forms(language: Language, packaged: LanguageFile, patterns: Texts) -> dict[str, Texts]:
    """For a teacher's own words, while they have no forms. No code can tell what their plurals are."""
    return {
        key: {form: pattern.replace(TEXT, text) for form, pattern in patterns.items()}
        for key, text in (language.texts.items() if patterns else ())
        if text != packaged.texts.get(key) and key not in language.forms and _AGREEING.fullmatch(key)
    }


def _own_language(file: Path, keys: set[str], below: LanguageFile | None) -> LanguageFile:
    language = read_language(file, keys, below)
    if language.faults:
        raise FourfoldError(language.faults)
    return language
