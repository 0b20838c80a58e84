import json

import pytest
from click.testing import CliRunner

from fourfold.cli import main
from tests.support.commands import edit, fourfold


@pytest.fixture
def export(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(main, ["export", *arguments])


def test_the_metrics_are_strict_json_with_latex(export, tmp_path, registry):
    assert export("metrics", "--out", "data/all.json").exit_code == 0
    written = json.loads((tmp_path / "data/all.json").read_bytes(), parse_constant=pytest.fail)
    assert list(written["metrics"]) == list(registry.metrics)
    assert written["metrics"]["recall"]["latex"] == r"\frac{\text{TP}}{\text{TP} + \text{FN}}"
    assert written["metrics"]["recall"]["aliases"]["sensitivity"] == ["medicine", "ecology"]
    assert written["metrics"]["dor"]["range"] == [0, None]
    assert written["summaries"]["roc_auc"]["needs"] == "scores"


def test_metrics_go_into_a_folder_that_is_named(export, tmp_path):
    assert export("metrics", "--out", ".").exit_code == 0
    assert (tmp_path / "metrics.json").exists()


@pytest.mark.parametrize("part", ["metrics", "widgets"])
def test_an_export_replaces_its_own_earlier_output(export, part):
    assert [export(part, "--out", "out").exit_code for _ in range(2)] == [0, 0]


@pytest.mark.parametrize("content", [b'{"metrics": {}}', b"[]", b"\xff\x00notes"])
@pytest.mark.parametrize(("part", "name"), [("metrics", "metrics.json"), ("widgets", "calculator.html")])
def test_an_export_never_overwrites_someone_elses_file(export, tmp_path, part, name, content):
    (tmp_path / name).write_bytes(content)
    for out in (".", name):
        result = export(part, "--out", out)
        assert result.exit_code == 1
        assert "Name a" in result.output
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {name: content}


@pytest.mark.parametrize("part", ["metrics", "widgets"])
def test_a_faulty_registry_exports_nothing(export, project, part):
    registry = project / "docs/registry.yml"
    registry.write_bytes(registry.read_bytes().replace(b"TP / (TP + FN)", b"TP / (TP + FM)"))
    result = export(part, "--out", "out")
    assert "registry.yml:" in result.output
    assert not (project / "out").exists()


def test_an_infinite_convention_is_exported_as_json_can_hold_it(tiny):
    edit(tiny / "docs/registry.yml", "    name: Hits", "    name: Hits\n    convention: .inf")
    assert fourfold("export", "metrics").exit_code == 0
    assert json.loads((tiny / "metrics.json").read_bytes())["metrics"]["hits"]["convention"] is None
