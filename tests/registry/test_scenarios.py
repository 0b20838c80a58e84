import pytest

from fourfold.faults import FourfoldError
from fourfold.pages.project import load_project
from fourfold.registry.scenarios import Scenario, load_stories

SEEDS = """\
version: 1
scenarios:
  seeds:
    setting: A nursery X-rays seeds
    unit: [seed, seeds]
    classes: [viable, dead]
    verdicts: [Yes, No]
    costly: FN
    stakes: Seeds are scarce!
"""


def load(tmp_path, text):
    (tmp_path / "scenarios.yml").write_text(text)
    return load_stories(tmp_path)


def test_a_scenario_is_read_as_text_and_its_sentences_are_ended(tmp_path):
    expected = Scenario(
        setting="A nursery X-rays seeds.",
        unit=("seed", "seeds"),
        classes=("viable", "dead"),
        verdicts=("Yes", "No"),
        costly="fn",
        stakes="Seeds are scarce!",
    )
    assert load(tmp_path, SEEDS).scenarios == (expected,)


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("costly: FN", "costly: TP", 8, "unknown value 'TP'"),
        ("[viable, dead]", "[dead, Dead]", 6, "Write two different words"),
        ("[seed, seeds]", "seed", 5, "two values are needed"),
        ("stakes:", "stake:", 9, "Did you mean 'stakes'?"),
        ("version: 1", "version: 2", 1, "format version 2"),
        (SEEDS[21:], " {}", 2, "there is no scenario"),
    ],
)
def test_a_mistake_is_reported_with_its_line_and_mend(tmp_path, old, new, line, words):
    with pytest.raises(FourfoldError) as error:
        load(tmp_path, SEEDS.replace(old, new))
    assert any(
        f"scenarios.yml:{line}: " in str(fault) and words in str(fault) for fault in error.value.faults
    )


def test_faults_in_scenarios_are_listed_with_those_in_the_registry(project):
    for name in ("scenarios.yml", "registry.yml", "samples.yml"):
        file = project / "docs" / name
        file.write_text(file.read_text().replace("\nversion: 1", "\nversion: 9"))
    with pytest.raises(FourfoldError) as error:
        load_project(project / "docs")
    assert {fault.file.name for fault in error.value.faults} == {
        "scenarios.yml",
        "registry.yml",
        "samples.yml",
    }


def test_settings_with_three_classes_are_the_editions_own_or_else_the_packaged_ones(tmp_path):
    assert load(tmp_path, SEEDS).sortings[0].classes == ("billing", "delivery", "returns")
    own = SEEDS + "sortings:\n  birds: {setting: An app names birds, classes: [wren, robin, tit]}\n"
    assert [each.setting for each in load(tmp_path, own).sortings] == ["An app names birds."]
    with pytest.raises(FourfoldError, match=r"scenarios.yml:11: birds.classes: three different classes"):
        load(tmp_path, own.replace("tit", "Wren"))


TRIAL = """\
tables:
  scan:
    setting: Scans were checked against pathology
    unit: [patient, patients]
    classes: [abnormal, normal]
    verdicts: [called abnormal, called normal]
    counts: {tp: 231, fp: 32, fn: 27, tn: 54}
"""


def test_an_edition_has_tables_of_its_own_beside_its_scenarios(tmp_path):
    stories = load(tmp_path, SEEDS + TRIAL.replace("tp:", "TP:"))
    assert {id: dict(table.counts) for id, table in stories.tables.items()} == {
        "scan": {"tp": 231, "fp": 32, "fn": 27, "tn": 54}
    }
    assert stories.scenario_ids == ("seeds",)
    assert stories.plain.unit == ("case", "cases")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (", tn: 54", "", "16: .*'tn' is missing"),
        ("231", "23.5", "16: .*not a count"),
        ("231", "2000000000", "16: .*out of range"),
        ("scan:", "Liver scan:", "11: .*cannot be a table's id"),
    ],
)
def test_a_fault_in_a_table_is_located(tmp_path, old, new, words):
    with pytest.raises(FourfoldError, match=f"scenarios.yml:{words}"):
        load(tmp_path, SEEDS + TRIAL.replace(old, new))
