"""No command replaces what Fourfold did not write, or what has been edited since."""

import json

import pytest

from fourfold.output import OutputError
from tests.support.commands import edit, files_in, fourfold, put, snapshot


@pytest.mark.parametrize(
    ("command", "file"),
    [
        ("build", "site/metrics/hits.html"),
        ("export markdown", "fourfold-markdown/docs/metrics/hits.md"),
        ("export widgets", "fourfold-widgets/fourfold.js"),
        ("export metrics", "metrics.json"),
    ],
)
def test_an_edited_output_is_refused_until_it_is_moved_away(tiny, command, file):
    fourfold(*command.split())
    edit(tiny / file, "Hits", "Mine")
    edit(tiny / "docs/registry.yml", "Hits", "Finds")
    before = snapshot(tiny)
    result = fourfold(*command.split())
    assert (result.exit_code, f"{file} has been changed since" in result.stderr) == (1, True)
    assert snapshot(tiny) == before
    (tiny / file).unlink()
    assert fourfold(*command.split()).exit_code == 0
    assert b"Finds" in (tiny / file).read_bytes()


def test_a_teachers_own_file_in_the_site_is_not_replaced_by_one_from_docs(tiny):
    fourfold("build")
    (tiny / "site/syllabus.pdf").write_text("own")
    (tiny / "docs/syllabus.pdf").write_text("other")
    assert "site/syllabus.pdf was not written by Fourfold" in fourfold("build").stderr
    assert (tiny / "site/syllabus.pdf").read_text() == "own"
    (tiny / "docs/syllabus.pdf").write_text("own")
    assert fourfold("build").exit_code == 0


@pytest.mark.parametrize("files", [{"a/b": b"new"}, {"a/c": b"new"}, {"a": b"new"}, {}])
@pytest.mark.parametrize("path", ["a", "a/b"])
def test_nothing_is_written_or_removed_through_a_symbolic_link(tmp_path, path, files):
    put(site := tmp_path / "site", {"a/b": b"old"})
    (site / path).symlink_to((site / path).rename(tmp_path / "precious"))
    before = snapshot(tmp_path)
    with pytest.raises(OutputError, match=f"{path} is a symbolic link"):
        put(site, files)
    assert snapshot(tmp_path) == before


def test_links_that_are_not_in_the_way_and_the_link_that_is_named_are_fine(tmp_path):
    (tmp_path / "www").mkdir()
    (site := tmp_path / "site").symlink_to("www")
    put(site, {"a": b"old"})
    (site / "latest").symlink_to("a")
    put(site, {"a": b"new"})
    assert (tmp_path / "www/latest").read_bytes() == b"new"


def test_an_edited_file_is_not_removed_with_its_source(tmp_path):
    put(tmp_path, {"a": b"old"})
    (tmp_path / "a").write_text("mine")
    with pytest.raises(OutputError, match="a has been changed"):
        put(tmp_path, {})


def test_a_file_and_a_folder_may_change_places_unless_a_file_of_the_teachers_is_there(tmp_path):
    for files in ({"a": b"1"}, {"a/b/c": b"2"}, {"a": b"3"}, {"a/b/c": b"4"}):
        put(tmp_path, files)
        assert files_in(tmp_path) == files
    (tmp_path / "a/mine").touch()
    for files in ({"a": b"5"}, {"a/mine/b": b"5"}):
        with pytest.raises(OutputError, match="was not written by Fourfold"):
            put(tmp_path, files)


def test_line_ends_that_git_has_changed_are_no_edit(tmp_path):
    put(tmp_path, {"a": b"old\n"})
    (tmp_path / "a").write_bytes(b"old\r\n")
    put(tmp_path, {"a": b"new\n"})
    assert files_in(tmp_path) == {"a": b"new\n"}


@pytest.mark.parametrize(
    "manifest",
    [
        "",
        "{",
        "site\n../precious\n",
        json.dumps({"version": 3, "kind": "site"}),
        json.dumps({"version": 2, "kind": "site", "files": ["a"]}),
        json.dumps({"version": 2, "kind": "site", "way_to_edition": 1}),
    ],
)
def test_a_damaged_manifest_vouches_for_nothing(tmp_path, manifest):
    (tmp_path / "precious").touch()
    put(site := tmp_path / "site", {"a": b"old"})
    (site / ".fourfold").write_text(manifest)
    with pytest.raises(OutputError, match="holds no site from Fourfold"):
        put(site, {})
    assert (tmp_path / "precious").exists()
