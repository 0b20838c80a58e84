"""What a script needs in order to speak one more language."""

import hashlib
import json
from collections.abc import Mapping
from itertools import chain

from fourfold.bundles import FULL_SCRIPT, bundles, short_key, short_keys
from fourfold.content import Content
from fourfold.scripts.data import content_data, registry_data
from fourfold.scripts.literal import literal
from fourfold.words.phrase import Phrase


def words_file_name(tag: str) -> str:
    return f"fourfold-words-{tag}.js"


def fits(content: Content) -> str:
    """A file of words serves only scripts with the same short keys, and stories in the same places."""
    places = [short_keys(), content.stories.scenario_ids, content.stories.sorting_ids]
    return hashlib.sha256(json.dumps(places).encode()).hexdigest()[:6]


def phrases_in(data: object) -> dict[str, Phrase]:
    """Each text of the content in a script's data, by its path, which is its key in a script."""
    found = {}

    def visit(value: object, path: tuple[object, ...]) -> None:
        if isinstance(value, Phrase):
            found[".".join(map(str, path))] = value
        elif isinstance(value, list | tuple):
            for place, item in enumerate(value):
                visit(item, (*path, place))
        elif isinstance(value, dict | frozendict):
            for name, item in value.items():
                visit(item, (*path, name))

    visit(data, ())
    return found


def forms_in(phrases: Mapping[str, Phrase]) -> dict[str, str]:
    return {f"{path}/{name}": form for path, text in phrases.items() for name, form in text.forms.items()}


def words_file(content: Content, tag: str) -> str:
    """Like a script, it is ASCII and any page can take it inline."""
    spoken, translated = content.in_language(tag), content.languages[tag].texts
    phrases, own = _all_phrases(spoken), _all_phrases(content)
    used = set(chain.from_iterable(bundle.words for bundle in bundles().values()))
    # What the language lacks is left out, unless the script itself has that in some third language.
    messages = {
        short_key(key): text
        for key, text in spoken.words.items()
        if key in used and (key in translated or text != content.words[key])
    }
    texts = {path: text for path, text in phrases.items() if text.key in translated or text != own[path]}
    entry = literal({"fits": fits(content), "words": messages | texts | forms_in(phrases)})
    return (
        f'(window.FourfoldWords??={{}})[{literal(tag)}]={entry};dispatchEvent(new Event("fourfold-words"));\n'
    )


def words_files(content: Content) -> dict[str, str]:
    return {words_file_name(tag): words_file(content, tag) for tag in content.languages}


def _all_phrases(content: Content) -> dict[str, Phrase]:
    return phrases_in(registry_data(content.registry) | content_data(content, bundles()[FULL_SCRIPT]))
