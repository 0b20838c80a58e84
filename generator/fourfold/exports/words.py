"""Every message as an edition's `words.yml` takes it, and every key as a language file does."""

import json
import re
from collections.abc import Iterator, Mapping

from fourfold.content import Content
from fourfold.registry.readers import FORMAT_VERSION
from fourfold.words.catalogue import arguments_of, english
from fourfold.words.languages import Language
from fourfold.words.locales import ENGLISH, conventions
from fourfold.words.messages import placeholders

_HEADER = f"""\
# Every message that a reader sees. To change some, copy their lines into docs/words.yml, below
# the two lines that follow. A message that you leave out goes on getting Fourfold's corrections.
version: {FORMAT_VERSION}
words:
"""
_TO_DO = "# TODO "
_LANGUAGE_HEADER = f"""\
# A language of Fourfold. In an edition, it is docs/languages/{{tag}}.yml. teach/languages.md explains it.
# To translate a line that starts with "{_TO_DO}", take that away and replace the English. Until then, readers
# get the English. Its plural forms are: {{plurals}}.
version: {FORMAT_VERSION}
name: {{name}}
words:
"""


def _quoted(text: str) -> str:
    # A string of JSON is one of YAML too, and keeps each message on one line for grep.
    return json.dumps(text, ensure_ascii=False)


def _line(key: str, text: str) -> str:
    return f"{key if re.fullmatch(r'[\w./-]+', key) else _quoted(key)}: {_quoted(text)}"


def words_yaml(words: Mapping[str, str]) -> str:
    return _HEADER + "".join(f"  {_line(key, text)}\n" for key, text in words.items())


def language_yaml(content: Content, tag: str, *, only_missing: bool = False) -> str:
    rules, originals = conventions(tag), content.languages[ENGLISH].originals
    new = Language(tag=tag, name=rules.own_name, originals=originals, texts={}, forms={})
    language = content.languages.get(tag, new)
    plurals = ", ".join(sorted({*rules.everyday_plurals, "other"}, key=lambda form: (form == "other", form)))
    header = _LANGUAGE_HEADER.format(tag=tag, name=_quoted(language.name), plurals=plurals)
    return header + "".join(f"  {line}\n" for line in _lines(language, only_missing))


def _lines(language: Language, only_missing: bool) -> Iterator[str]:
    for key, original in language.originals.items():
        if key not in language.texts:
            yield _TO_DO + _line(key, original) + _unused_arguments(key)
        elif not only_missing:
            yield _line(key, language.texts[key]) + _unused_arguments(key)
        for name, form in () if only_missing else language.forms.get(key, {}).items():
            yield _line(f"{key}/{name}", form)


def _unused_arguments(key: str) -> str:
    if key not in english():
        return ""
    unused = [f"{{{name}}}" for name in arguments_of(key) if name not in placeholders(english()[key])]
    return f" # May also use {', '.join(unused)}" if unused else ""
