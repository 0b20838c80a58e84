import pytest
import yaml

from fourfold import FourfoldError, evaluate, load_registry, packaged_files

GOOD = """\
version: 1
metrics:
  recall:
    name: Recall
    formula: TP / (TP + FN)
    explanation: The share found.
    aliases: {sensitivity: medicine}
  misses:
    name: Misses
    formula: 1 - recall
    explanation: The share missed.
presets:
  small:
    name: Small
    counts: {tp: 1, fp: 2, fn: 3, tn: 1e6}
    labels: [Yes, No]
"""


@pytest.fixture
def load(tmp_path):
    def load_text(text, encoding="utf-8"):
        (tmp_path / "registry.yml").write_bytes(text.encode(encoding))
        return load_registry(tmp_path / "registry.yml")

    return load_text


def faults(load, text, **options):
    with pytest.raises(FourfoldError) as caught:
        load(text, **options)
    return caught.value.faults


def test_three_fields_make_a_metric(load):
    registry = load(GOOD)
    assert evaluate(tp=3, fp=0, fn=1, tn=0, registry=registry) == {"recall": 0.75, "misses": 0.25}
    assert registry.metrics["misses"].family == "row"


def test_a_formula_may_use_typeset_signs(load):
    registry = load(GOOD.replace("1 - recall", "(10 × FN − TP) ÷ 2"))
    assert evaluate(tp=3, fp=0, fn=1, tn=0, registry=registry)["misses"] == 3.5


def test_scalars_mean_what_their_field_needs(load):
    preset = load(GOOD).presets["small"]
    assert (preset.labels, preset.counts.tn) == (("Yes", "No"), 1_000_000)


def test_a_registry_from_a_windows_editor_is_the_same(load, registry):
    text = (packaged_files.DOCS / "registry.yml").read_text(encoding="utf-8").replace("\n", "\r\n")
    again = load(text, "utf-8-sig")
    assert (again.metrics, again.presets, again.cells) == (registry.metrics, registry.presets, registry.cells)


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("version: 1", "version: 2", 1, "format version 2"),
        ("version: 1", "", 2, "'version' is missing"),
        ("name: Misses", "name: Misses: all", 9, "bad YAML"),
        ("name: Misses", 'name: "Misses', 9, "bad YAML"),
        ("    name: Misses", "\tname: Misses", 9, "a tab"),
        ("    name: Misses", "\xa0\xa0\xa0\xa0name: Misses", 9, "no-break space"),
        ("name: Misses", "name:\xa0Misses", 9, "no-break space"),
        ("name: Misses", "name:Misses", 9, "no space after the colon"),
        ("version: 1", "```yaml\nversion: 1", 1, "code fence"),
        ("  misses:", "misses:", 8, "indent it as far as the other entries"),
        ("{tp: 1, fp: 2, fn: 3, tn: 1e6}", "[1, 2, 3, 4]", 15, "not a mapping"),
        ("name: Misses", "name: Mis\0ses", 9, "control character"),
        ("name: Misses", "name: [a, b]", 9, "not text"),
        ("{tp: 1, fp: 2, fn: 3, tn: 1e6}", "{tp: !1, fp: 2, fn: 3, tn: 1e6}", 15, "bad YAML"),
        ("name: Misses", "name:", 9, "'name' is missing or empty"),
        ("name: Misses", "name: SENSITIVITY", 9, "recall has it on line 7"),
        ("  misses:", "  recall:", 8, "duplicate key 'recall' (first on line 3)"),
        ("  misses:", "  ../misses:", 8, "cannot be a metric's id"),
        ("  misses:", "  index:", 8, "cannot be a metric's id"),
        ("aliases:", "alias:", 7, "Did you mean 'aliases'?"),
        ("aliases: {sensitivity: medicine}", "better: up", 7, "higher, lower, neither"),
        ("aliases: {sensitivity: medicine}", "related: [mises]", 7, "Did you mean 'misses'?"),
        ("aliases: {sensitivity: medicine}", "range: [1, 0]", 7, "lower bound first"),
        ("1 - recall", "1 - recal", 10, "Did you mean 'recall'?"),
        ("1 - recall", "fn / N", 10, "Did you mean 'FN'?"),
        ("1 - recall", "(1 - recall", 10, "brackets"),
        ("1 - recall", "2TP", 10, "product with *"),
        ("1 - recall", "TP ^ 2", 10, "**"),
        ("1 - recall", "TP ** 0.5", 10, "sqrt"),
        ("1 - recall", "9 ** 9 ** 9", 10, "whole number up to 16"),
        ("1 - recall", "((TP ** 16) ** 16) ** 16", 10, "over 300 symbols"),
        ("1 - recall", "log(TP)", 10, "unknown function 'log'"),
        ("1 - recall", "max(TP)", 10, "two or more"),
        ("1 - recall", "TP.real", 10, "not allowed"),
        ("1 - recall", "TP if FP else 0", 10, "not allowed"),
        ("1 - recall", "misses", 10, "cycle: misses -> misses"),
        ("TP / (TP + FN)", "1 - misses", 5, "cycle: recall -> misses -> recall"),
        ("fp: 2", "fp: -2", 15, "whole number"),
        ("fp: 2", "fp: 1.000", 15, "whole number"),
        ("tn: 1e6", "tn: 1,000", 15, "a comma splits the number"),
        ("fp: 2, ", "", 15, "'fp' is missing"),
        ("[Yes, No]", "[Yes]", 16, "two values"),
    ],
)
def test_a_fault_gives_its_line_and_its_mend(load, old, new, line, words):
    [fault] = faults(load, GOOD.replace(old, new))
    assert (fault.file.name, fault.line) == ("registry.yml", line)
    assert words in str(fault)


def test_every_fault_is_listed_at_once(load):
    text = GOOD.replace("aliases:", "alias:").replace("1 - recall", "x").replace("fp: 2", "fp: two")
    assert [fault.line for fault in faults(load, text)] == [7, 10, 15]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_is_named_as_the_cause(load, encoding):
    [fault] = faults(load, GOOD.replace("Misses", "Ratés"), encoding=encoding)
    assert "not UTF-8" in fault.problem


@pytest.mark.parametrize("text", ["", "# nothing\n", "hello", "- a\n- b\n", "version: 1\nmetrics: [a]\n"])
def test_a_file_that_is_no_registry_is_a_fault(load, text):
    assert faults(load, text)[0].line in (1, 2)


def test_yaml_reads_the_same_without_libyaml(load, registry, monkeypatch):
    monkeypatch.setattr(yaml, "__with_libyaml__", False)
    assert (
        load((packaged_files.DOCS / "registry.yml").read_text(encoding="utf-8")).metrics == registry.metrics
    )


def test_an_anchor_repeats_a_text(load):
    text = GOOD.replace("The share found.", "&share A share.").replace("The share missed.", "*share")
    assert load(text).metrics["misses"].explanation == "A share."


@pytest.mark.parametrize("fields", ["[]", ""])
def test_an_alias_with_no_field_is_a_general_one(load, fields):
    [alias] = (
        load(GOOD.replace("{sensitivity: medicine}", f"\n      sensitivity: {fields}"))
        .metrics["recall"]
        .aliases
    )
    assert (alias.name, alias.fields) == ("sensitivity", ("general",))


def test_an_entry_of_only_spaces_is_a_fault(load):
    assert "'name' is missing" in str(faults(load, GOOD + '  other: " "\n')[-1])
