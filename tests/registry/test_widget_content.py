"""An edition's challenges, samples and words."""

import re

import pytest
from click.testing import CliRunner

from fourfold import FourfoldError
from fourfold.cli import main
from fourfold.content import load_content
from fourfold.words.catalogue import english
from fourfold.words.messages import filled, placeholders
from tests.support.registries import registry_of

WORDS = "version: 1\nwords:\n  ui.share.link: Share\n"


@pytest.fixture
def load(project):
    """Loads the edition after one replacement in a file."""
    (project / "docs/words.yml").write_text(WORDS)

    def load_edited(name="words.yml", old="", new=""):
        file = project / "docs" / name
        text = file.read_text(encoding="utf-8")
        assert old in text
        file.write_text(text.replace(old, new, 1), encoding="utf-8")
        return load_content(project / "docs/registry.yml")

    return load_edited


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("challenges.yml", "[mcc > 0.5]", "[mmcc > 0.5]", "unknown metric 'mmcc'. Did you mean 'mcc'?"),
        ("challenges.yml", "[mcc > 0.5]", "[mcc > 0,5]", "'5' is not a condition"),
        ("challenges.yml", "[mcc > 0.5]", "[mcc > 50%]", "'mcc > 50%' is not a condition"),
        ("challenges.yml", "[mcc > 0.5]", "[recall >= 90]", "recall runs from 0 to 1"),
        ("challenges.yml", "[mcc > 0.5]", "[recall > 1]", "recall runs from 0 to 1"),
        ("challenges.yml", "[mcc > 0.5]", "[sensitivity = 1]", "Did you mean 'recall'?"),
        ("challenges.yml", "[mcc > 0.5]", "[FN = 0]", "is a count"),
        ("challenges.yml", "[mcc > 0.5]", "[recall = 1, fnr > 0]", "no way of sorting the 100 balls"),
        ("challenges.yml", "[mcc > 0.5]", "[accuracy = 0.955]", "no way of sorting the 100 balls"),
        ("words.yml", "Share", "Share #1", "Put the message in quotes"),
        ("words.yml", "  ui.share", "ui.share", "indent it under 'words:'"),
        ("challenges.yml", "[mcc > 0.5]", "[]", "there is no condition"),
        ("challenges.yml", "positives: 10", "positives: 101", "101 is out of range"),
        ("challenges.yml", "  paradox:", "  The Paradox:", "cannot be a challenge's id"),
        ("samples.yml", "version: 1", "version:\xa01", "a no-break space"),
        ("samples.yml", "separation: 1.7", "separation: 7", "7 is out of range"),
        ("samples.yml", "separation: 1.7", "separation: 1,7", "a comma splits the number"),
        ("samples.yml", "size: 5}", "si.ze: 5}", "Did you mean 'size'?"),
        ("samples.yml", "[Cat, Dog, Fox]", "[Cat, Dog]", "Give 2 rows of 2 counts"),
        ("samples.yml", "[54, 5, 1]", "[54, 5, -1]", "'-1' is not a count"),
        ("samples.yml", "assets/lab-sample.csv", "gone.csv", "there is no file 'gone.csv'"),
        ("samples.yml", "assets/lab-sample.csv", "../mkdocs.yml", "there is no file '../mkdocs.yml'"),
        ("samples.yml", "[91, 119, ", "[119, ", "not of one length"),
        ("samples.yml", "tp: 0, fp: 59, ", "fp: 59, ", "the field 'tp' is missing"),
        ("samples.yml", "tp: 0, fp: 59, fn: 0, tn: 1772", "positives: [1], negatives: [2]", "one form"),
        ("samples.yml", "      - {name: Native", "      # {name: Native", "Give 2 to 8"),
        ("words.yml", "ui.share.link", "ui.share.lnk", "Did you mean 'ui.share.link'?"),
        ("words.yml", "ui.share.link", "zzz", "Run 'fourfold export words'"),
        ("words.yml", "Share", "Share {it}", "takes no placeholder"),
        ("words.yml", "ui.share.link: Share", "ui.showAll: {count}", "in quotes if it starts with {"),
        ("words.yml", "ui.share.link: Share", "ui.showAll: All {cont}", "Did you mean 'count'?"),
        ("words.yml", "ui.share.link: Share", "ui.showAll: All { count }", "cannot be read"),
        ("words.yml", "ui.share.link: Share", "ui.showAll: All {count, plural, one {x}}", "has no 'other'"),
        (
            "words.yml",
            "ui.share.link: Share",
            "ui.showAll: A {count, plural, ones {x} other {y}}",
            "form 'ones'",
        ),
        ("words.yml", "ui.share.link: Share", "ui.showAll: All {count, upper}", "unknown style"),
        ("words.yml", "Share", "A {layout, select, truth-column {x} other {y}}", "mean 'truth-columns'?"),
    ],
)
def test_a_mistake_is_reported_in_its_file_with_its_mend(load, name, old, new, message):
    with pytest.raises(FourfoldError, match=rf"{name}:\d+: .*{re.escape(message)}"):
        load(name, old, new)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("challenges.yml", "  paradox:", "  recall:"),
        ("samples.yml", "  weak:", "  good:"),
        ("registry.yml", "  finley:", "  cancer:"),
    ],
)
def test_a_repeated_id_is_reported_once(load, name, old, new):
    with pytest.raises(FourfoldError) as error:
        load(name, old, new)
    assert str(error.value).count("duplicate key") == 1


def test_a_challenge_that_one_board_alone_solves_is_taken(load):
    conditions = "[prevalence = 0.2, recall = 0.55, specificity = 0.9625]"
    assert len(load("challenges.yml", "[mcc > 0.5]", conditions).challenges["mcc"].solved_when) == 3


@pytest.mark.parametrize("command", [["check"], ["export", "widgets"]])
@pytest.mark.parametrize(
    "path", ["docs/words.yaml", "docs/Word.yml", "docs/words.yml.txt", "words.yml", "docs/guide/words.yml"]
)
def test_words_under_the_wrong_name_or_in_the_wrong_folder_are_a_fault(project, path, command):
    (project / path).write_text(WORDS)
    result = CliRunner().invoke(main, command)
    assert (
        f"{path}:1: Fourfold does not read this file. Move what it holds to docs/words.yml" in result.output
    )
    assert result.exit_code == 1


def test_other_yaml_is_not_taken_for_a_misplaced_file(tiny):
    (tiny / "all-words.yml").write_text(WORDS)
    (tiny / "docs/references.yaml").write_text("references:\n- id: pandoc\n")
    assert CliRunner().invoke(main, ["check"]).exit_code == 0


def test_words_may_be_nested_or_dotted_and_the_rest_stay(load):
    words = load(old="Share\n", new="Share\n  quiz:\n    hint: Clue\n    verdict.right: Yes\n").words
    assert [words[key] for key in ("ui.share.link", "quiz.hint", "quiz.verdict.right")] == [
        "Share",
        "Clue",
        "Yes",
    ]
    assert words["quiz.skip"] == "Skip"


def test_the_exported_words_are_a_file_that_an_edition_takes(project):
    printed = CliRunner().invoke(main, ["export", "words"]).stdout_bytes
    (project / "docs/words.yml").write_bytes(printed.replace(b'"Copy link"', b'"Share"'))
    assert load_content(project / "docs/registry.yml").words == {**english(), "ui.share.link": "Share"}


def test_a_registry_alone_gets_the_packaged_content_that_its_metrics_allow(tmp_path):
    content = load_content(registry_of(tmp_path, {"recall": "TP / (TP + FN)", "precision": "TP / (TP + FP)"}))
    assert list(content.challenges) == ["recall"]
    assert content.samples.table["text"].startswith("patient_id,disease")


def test_any_message_may_go_by_the_layout_and_a_page_has_the_default(load):
    content = load("words.yml", "Share", "Share a {layout, select, truth-columns {column} other {row}}")
    assert content.say("ui.share.link") == "Share a row"


def test_pages_fill_a_message_as_widgets_do():
    message = "{n, plural, one {{n} {name, lower}} other {{n} of {name}}} {kind, select, a {x} other {y}}"
    assert list(placeholders(message)) == ["n", "n", "name", "n", "name", "kind"]
    assert filled(message, {"n": 1, "name": "Cat {n}", "kind": "a"}) == "1 cat {n} x"
    assert filled(message, {"n": 1200, "name": "Cat", "kind": "b"}) == "1,200 of Cat y"


@pytest.mark.parametrize("written", ['"Share #1" #agreed', ">\n    Share #1\n  #agreed"])
def test_a_comment_may_follow_a_message_that_it_cannot_be_part_of(load, written):
    assert load("words.yml", "Share", written).say("ui.share.link") == "Share #1"
