"""Each language that ships is whole and sound. `-k de.yml` checks one."""

import pytest

from fourfold.content import load_content, packaged_texts
from fourfold.words.catalogue import english
from fourfold.words.language_files import PACKAGED_LANGUAGES, language_files, read_language
from fourfold.words.messages import every_placeholder, placeholders


@pytest.mark.parametrize("file", language_files(PACKAGED_LANGUAGES).values(), ids=lambda file: file.name)
def test_a_packaged_language_has_every_key_and_no_fault(file):
    language = read_language(file, packaged_texts())
    assert not language.faults, "\n".join(map(str, language.faults))
    lacking = [key for key in (*english(), *packaged_texts()) if key not in language.texts]
    assert not lacking, f"Run: fourfold export words --lang {file.stem} --missing"


def dependencies(message):
    """The values that it shows, and whether it follows the layout or speaks in medical terms."""
    found = list(every_placeholder(message))
    shown = {name for name, _, branches in found if not branches}
    return shown | {name for name, _, branches in found if name == "layout" or "medicine" in branches}


@pytest.mark.parametrize("file", language_files(PACKAGED_LANGUAGES).values(), ids=lambda file: file.name)
def test_a_translation_keeps_up_with_what_the_english_depends_on(file):
    texts = read_language(file, packaged_texts()).texts
    behind = {
        key: lacking
        for key, original in {**english(), **packaged_texts()}.items()
        if (lacking := dependencies(original) - dependencies(texts.get(key, original)))
    }
    assert not behind, "The English has changed. Translate these again."


def test_a_translated_challenge_names_only_the_bounds_that_it_sets(registry):
    content = load_content(registry)
    for tag in content.languages:
        for id, challenge in content.in_language(tag).challenges.items():
            bounds = {metric for metric, _, _ in challenge.solved_when}
            for text, given in [
                (challenge.name, set()),
                (challenge.goal, bounds),
                (challenge.lesson, bounds),
            ]:
                assert set(placeholders(text)) & set(registry.metrics) <= given, f"{tag}: {id}"
